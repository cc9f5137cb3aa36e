/* The one model of a stage: grids of cells, the placed characters, settings and a proof. The reader
 * makes one from a file, the editor changes one, and the importer and the caves make their own.
 * Unlike a Stage it may be unfinished or wrong, as with a character in a wall.
 *
 *     Design design = design_make(40, 14);
 *     design_set_cell(&design, PLANE_TILES, (Cell){2, 11}, TILE_SOLID);
 *     design_add_placement(&design, KIND_PLAYER, (Cell){2, 10});
 *     Bytes file = design_write(&design);           and design_build, in stage_file.h
 *     design_free(&design);
 *
 * Every field is an int32_t, so that an edit can be kept as the numbers that differ. Texts are
 * numbers too. Fields that have no function here are simply set. design_edit.h has the editor's
 * tools, and document.h edits a file that already exists. */
#pragma once

#include <kodama/csv/words.h>
#include <kodama/sim/stage.h>
#include <kodama/stage/input.h>
#include <kodama/stage/schema.h>
#include <kodama/stage/theme_file.h>

enum {
    STAGE_MAX_LAYERS = 16,
    LAYER_MAX_Z = 10000, /* either way */
    PARALLAX_ONE = 100000000,
    DESIGN_MIN_SIDE = 2,
};

/* Equal texts have equal ids, and 0 is "". */
typedef int32_t TextId;
typedef struct Texts Texts;

/* A plane is a grid: the tiles, or a layer's cells. A cell of the tiles holds a Tile. One of a
 * layer holds the TextId of a decoration's name, or a tileset_cell. 0 is empty. */
enum { PLANE_TILES, PLANE_FIRST_LAYER, PLANE_COUNT = PLANE_FIRST_LAYER + STAGE_MAX_LAYERS };

/* The file has something in this cell that could not be read. */
enum { CELL_UNREAD = -1 };

typedef struct {
    int32_t x, y, columns, rows;
} Area;

enum {
    PARENT_LOST = -1, /* the file names one that is not there */
    LISTED_NEW = -1,
};

typedef struct {
    int32_t key; /* above 0; it stays while others come and go */
    int32_t kind;
    Cell cell;
    int32_t facing;
    int32_t parent;               /* a key, 0 or PARENT_LOST */
    int32_t options[MAX_OPTIONS]; /* as option_spec describes them */
    TextId id;
    /* Its number in the file's [characters], or LISTED_NEW to have it written there. With 0 it goes
     * in the grid if a code there can say all of it. Slots go to the player, then to those in the
     * grid, row by row, then to the others in the order that they were added. */
    int32_t listed;
    TextId comment; /* lines to write above its new row */
} DesignPlacement;

typedef enum {
    LAYER_DECORATIONS,
    LAYER_PICTURE, /* the image, whole; no cells */
    LAYER_TILESET, /* tiles of the image, counted row by row from 0 */
} LayerType;

typedef struct {
    int32_t number; /* among the file's layers, from 1; 0 for a new one */
    int32_t type;   /* LayerType */
    TextId name;
    TextId image;      /* as the file names it */
    TextId image_path; /* where it was found, or 0 */
    int32_t z, parallax_x, parallax_y, repeat_x, repeat_y;
    int32_t tile_width, tile_height, margin, spacing; /* in the image's pixels */
} DesignLayer;

/* All of a design that has a fixed size. */
typedef struct {
    int32_t source;                        /* which of a document's files it was read from */
    int32_t settings[STAGE_SETTING_COUNT]; /* as stage_setting_spec describes them */
    int32_t stated_settings;               /* a bit for each that is written even at its fallback */
    TextId comment_above, comment_below;   /* lines for the top and the end of a new file */
    int32_t placement_count, layer_count, proof_count;
    DesignLayer layers[STAGE_MAX_LAYERS];
    Area planes[PLANE_COUNT]; /* each one's size, and where the file's first cell now lies */
} DesignHead;

typedef struct {
    DesignHead head;
    DesignPlacement *placements;
    int32_t *cells[PLANE_COUNT]; /* row by row */
    int32_t *proof;              /* for each span of buttons, its end tick and what is held */
    Texts *texts;
} Design;

/* All air, with the default settings. The size must be within the limits of sim/stage.h. */
Design design_make(int32_t columns, int32_t rows);
void design_free(Design *design); /* a zeroed one is fine */

/* As a new, tidy stage file, on the heap and with a zero after it. It is UTF-8, with the byte order
 * mark that Excel needs if it goes beyond ASCII. */
Bytes design_write(const Design *design);

/* Texts. */
const char *design_text(const Design *design, TextId id);
TextId design_intern(Design *design, const char *text); /* trimmed, as the reader would */

/* Adds a line to a comment. Every earlier form of it is kept too, so give one of thousands of lines
 * to design_intern whole. */
void design_add_comment(Design *design, TextId *comment, const char *format, ...) PRINTF_LIKE(3, 4);

/* Values, from and to the words of a file. If the reader would refuse the text, each setter is
 * false, changes nothing, and gives the reader's message on the heap, unless `why_not` is NULL. An
 * option may also be `facing` or `id`. */
bool design_set_setting(Design *design, StageSetting setting, const char *text, char **why_not);
bool design_set_option(Design *design, DesignPlacement *placement, const char *key,
                       const char *text, char **why_not);

typedef struct {
    char text[FLAG_SET_MAX * WORD_SIZE];
} ValueText;

/* The result may point into `buffer`. */
const char *design_value_text(const Design *design, const ValueSpec *spec, int32_t value,
                              ValueText *buffer);

static inline const char *design_theme(const Design *design)
{
    TextId name = design->head.settings[STAGE_SETTING_THEME];
    return name ? design_text(design, name) : THEME_USUAL;
}

/* Cells. A layer that repeats does so here too, and another grows to hold what is put in it.
 * Nothing is put outside the stage. */
int32_t design_cell(const Design *design, int plane, Cell cell);
void design_set_cell(Design *design, int plane, Cell cell, int32_t value);

/* Between a tileset layer's cell and a tile id with Tiled's flips. An id of -1 is an empty cell. */
int32_t tileset_cell(uint32_t tile_id);
uint32_t tileset_cell_id(int32_t cell);

/* A layer's cell as a file has it; "" if it is empty or unread. It may point into `buffer`. */
const char *design_layer_cell_text(const Design *design, int plane, int32_t cell,
                                   ValueText *buffer);

static inline Area design_area(const Design *design)
{
    return (Area){0, 0, design->head.planes[PLANE_TILES].columns,
                  design->head.planes[PLANE_TILES].rows};
}

static inline bool area_contains(Area area, Cell cell)
{
    return cell.x >= area.x && cell.x < area.x + area.columns && cell.y >= area.y &&
           cell.y < area.y + area.rows;
}

/* Layers. A new one is of decorations, and has no cells. Returns its plane, or 0 if there is no
 * room for it. */
int design_add_layer(Design *design);
void design_remove_layer(Design *design, int plane);

/* Cuts or extends a grid at its right and bottom. False past a limit, and for a picture. */
bool design_size_plane(Design *design, int plane, int32_t columns, int32_t rows);

static inline DesignLayer *design_layer(Design *design, int plane)
{
    return &design->head.layers[plane - PLANE_FIRST_LAYER];
}

/* For DesignLayer, where 1 moves with the tiles. */
int32_t parallax_from_number(double parallax);

/* Placed characters. A pointer lasts until one is added or removed, and is NULL if there is none.
 */
DesignPlacement *design_placement(const Design *design, int32_t key);
DesignPlacement *design_placement_at(const Design *design, Cell cell);
DesignPlacement *design_find_id(const Design *design, const char *id);
DesignPlacement *design_player(const Design *design);

/* With the kind's defaults, but in no design yet, so it has no key. The kind may be KIND_NONE. */
DesignPlacement design_placement_make(Kind kind, Cell cell);

/* With the kind's defaults, whatever else is in the cell. */
DesignPlacement *design_add_placement(Design *design, Kind kind, Cell cell);
void design_remove_placement(Design *design, int32_t key);

/* Both are keys, and the parent is 0 for none. It gets an id if it has none. False for the player,
 * and for a circle. */
bool design_set_parent(Design *design, int32_t child, int32_t parent);

/* The buttons under [proof]. The result is for input_free. */
void design_set_proof(Design *design, const Input *proof);
Input design_proof(const Design *design);
