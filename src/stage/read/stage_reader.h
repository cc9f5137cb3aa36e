/* The one reader of stage files. It fills in a Design, and notes where each part of it was written.
 *
 * Sections may come in any order, so it first finds them all, and each step then goes back to its
 * own. A step reports what is wrong and carries on, so that one run finds everything. */
#pragma once

#include "design/design_private.h"
#include "file_layout.h"
#include "legend.h"
#include "values.h"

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

/* Where a placement was written, to report on it once its row has been left behind. */
typedef struct {
    CsvMark mark;
    int column, x_column, y_column, parent_column;
    int option_columns[MAX_OPTIONS];
    char parent[WORD_SIZE]; /* a row's number or an id; "" for none */
    bool has_no_place;      /* its x or y could not be read */
    bool is_refused;        /* an error says that it cannot be placed */
} PlacementCells;

typedef struct {
    Csv *csv;
    const char *path, *assets;
    Problems *problems;
    bool for_editing; /* nobody will see the problems, and the file may be written again */

    Design design;
    ThemeFile theme;
    FileLayout layout;
    int setting_lines[STAGE_SETTING_COUNT];

    Section sections[SECTION_LAYER];
    CsvMark layer_headings[STAGE_MAX_LAYERS];
    int layer_count;
    bool has_headings;
    bool is_bare_list;      /* the file is only the rows of [characters] */
    bool may_be_a_grid;     /* a bare list has a numbered kind that only a grid would have */
    bool is_typed_grid;     /* its tiles have no separator between them */
    bool list_lacks_column; /* so that its rows could not be read */

    Legend legend;
    Legend original_legend; /* see legend_make_original; it has the file's own codes too */
    WordMap unknown_words;  /* to how often each has been reported */

    PlacementCells *placement_cells; /* by key, from 1: the grid's, then the list's */
    int placement_cells_capacity;
    int grid_placement_count;
    int32_t player; /* its key, or 0 */
    WordMap ids;    /* to a key */
} StageReader;

/* The caller has set the fields down to `for_editing`, and closes the Csv afterwards. The design
 * shares the texts, unless they are NULL. */
void stage_reader_start(StageReader *reader, Texts *texts);
void stage_reader_free(StageReader *reader);

/* The two halves of reading. The first gives the design no tiles if no grid can be made out. */
void read_what_is_played(StageReader *reader);
void read_layers_and_proof(StageReader *reader);

static inline PlacementCells *cells_of(const StageReader *reader, const DesignPlacement *placement)
{
    return &reader->placement_cells[placement->key];
}

static inline ValueReader value_reader_of(StageReader *reader)
{
    return (ValueReader){reader->csv, &reader->design, &reader->legend};
}

/* A placement at a cell of the present row. NULL, with an error, if there is no room. */
DesignPlacement *stage_reader_add_placement(StageReader *reader, Kind kind, int column);

/* What to add to the report of an unknown word; NULL once it has been reported often enough. */
const char *stage_reader_count_unknown(StageReader *reader, const char *text);

/* find_sections.c */
void find_headed_sections(StageReader *reader);
void find_grid_or_bare_list(StageReader *reader);

/* Makes the section's first row the next to be read. False if there is no such section. */
bool enter_section(StageReader *reader, SectionType type);

/* A CsvKnows, for a StageReader. */
bool is_stage_word(const void *reader, const char *text);

/* Such as `..P..G` or `X X X`: a row of the grid in one cell. "Boss" and "Pit" are not. */
bool looks_like_typed_row(const StageReader *reader, const char *text);

/* read_settings.c */
void read_settings(StageReader *reader);
void read_theme(StageReader *reader); /* the files of the one that they name */
bool is_settings_key(const char *text);

/* For each row of [stage], before all else: in a newer file nothing need mean what it does now. */
void refuse_newer_format(Csv *csv);

/* Each of the other steps has a file of its name. */
void read_legend(StageReader *reader);
void read_tiles(StageReader *reader);
void read_characters(StageReader *reader);
void read_parents(StageReader *reader);
void read_links(StageReader *reader);
void read_layers(StageReader *reader);

/* Offers every id to the suggestion, unless the file has had many errors already. */
void suggest_an_id(const StageReader *reader, Suggestion *suggestion);

/* Reads the present row into the layer. True if it names an image, even one that is not found. */
bool read_layer_heading(StageReader *reader, DesignLayer *layer);

/* Whether the cell after a bare key of a layer's heading is its value, and not the next key. */
bool layer_key_takes_next(const char *key, const char *next);
