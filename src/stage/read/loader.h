/* The state of reading one stage file, and the steps of it, in the order that they run.
 *
 * Sections may come in any order, so the file is outlined first and each step then goes back to
 * its own section. A step reports what is wrong and carries on, so that one run finds everything.
 */
#pragma once

#include <kodama/csv/word_map.h>

#include <kodama/csv/cells.h>
#include <kodama/stage/stage_file.h>

typedef enum {
    SECTION_STAGE,
    SECTION_TILES,
    SECTION_LEGEND,
    SECTION_CHARACTERS,
    SECTION_PROOF,
    SECTION_LAYER,
    SECTION_COUNT
} SectionType;

typedef struct {
    bool present;
    CsvMark heading; /* all zero for the rows above the first heading */
    CsvMark title;   /* the last title row before its own rows, or all zero */
} Section;

/* A character as the file gives it, before it has a slot. */
typedef struct {
    Placement placement; /* of KIND_NONE if its kind is unknown */
    bool at_fault;       /* reported, and not to be placed */
    bool has_no_place;   /* its x or y could not be read */
    CsvMark mark;
    int column, x_column, y_column, parent_column; /* of its cells in that row */
    int option_columns[MAX_OPTIONS];
    char parent[WORD_SIZE]; /* a row's number or id; "" for none */
    char id[WORD_SIZE];     /* "" for none */
    int parent_member;      /* what that turned out to be, or NO_PARENT */
    int slot;               /* -1 until it is placed */
} Member;

typedef struct {
    Csv *csv;
    StageFile *file;
    const char *path, *assets;
    Problems *problems;

    Section sections[SECTION_LAYER];
    CsvMark layer_headings[STAGE_MAX_LAYERS];
    int layer_count;
    bool has_headings;
    bool bare_list;
    bool typed_grid;
    bool may_be_a_grid;            /* a bare list has a numbered kind that only a grid would have */
    int32_t abilities, wake_cells; /* until there is a stage to hold them */

    WordMap codes;       /* built in and from the legend, to a Meaning */
    WordMap tile_ids;    /* from the legend, to a Meaning */
    WordMap decorations; /* to an index in the file's */
    WordMap unknown;     /* to how often each has been reported */

    Member *members; /* the grid's, then the list's */
    int member_count, member_capacity;
    int first_listed;
    int player;         /* its index in members, or -1 */
    WordMap member_ids; /* to an index in members */
} Loader;

/* outline.c */
void outline_find_sections(Loader *loader);
void outline_place_loose_rows(Loader *loader);
bool outline_knows_word(const void *loader, const char *text);

/* Such as `..P..G` or `X X X`: a row of the grid in one cell. "Boss" and "Pit" are not. */
bool outline_is_run_together(const Loader *loader, const char *text);

/* Makes the section's first row the next to be read. False if there is no such section. */
bool outline_enter(Loader *loader, SectionType type);

/* settings.c */
void settings_read(Loader *loader);
bool settings_has_key(const char *text);

/* The key and the value of the present row, as `key,value`, `key=value` or `key: value`. */
CsvValue settings_split(const Csv *csv, char key[WORD_SIZE]);

/* For each row of [stage], before all else: in a newer file nothing need mean what it does now. */
void settings_refuse_newer_format(Csv *csv);

/* codes.c */
void codes_add_built_in(Loader *loader);
void codes_read_legend(Loader *loader);

/* tiles.c */
void tiles_read(Loader *loader);

/* layers.c */
void layers_read(Loader *loader);

/* characters.c */
void characters_read(Loader *loader);
bool characters_is_header(const Csv *csv);

/* cast.c */
void cast_place(Loader *loader);

/* A new member at a cell of the present row. NULL, with an error, if there is no room. */
Member *cast_add(Loader *loader, Kind kind, int column);

/* parents.c */
void parents_resolve(Loader *loader);

/* advice.c; for a finished stage */
void advice_give(Loader *loader);

/* Reads a file through, however many errors it has, and shows the loader to `inspect`. False if no
 * stage can be made out, or if that says so. */
bool loader_inspect(const char *path, Bytes bytes, const char *assets,
                    bool (*inspect)(Loader *loader, void *context), void *context,
                    Problems *problems);

/* Reports it, and ends the reading. */

/* NULL, with an error, if memory runs out. */
char *loader_copy_text(Loader *loader, const char *text);
