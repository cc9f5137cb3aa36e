/* A stage as an editor holds it: grids of cells, a list of characters, and settings. Unlike a Stage
 * it may be unfinished or wrong, as with a character in a wall. A Document (document.h) owns it,
 * and remembers its past.
 *
 * Every field is an int32_t, so that a change can be kept as the numbers that differ. Texts are
 * numbers too. Fields that have no function here are simply set. */
#pragma once

#include <kodama/stage/stage_file.h>

/* Equal texts have equal ids, and 0 is "". */
typedef int32_t TextId;
typedef struct Texts Texts;

/* A plane is a grid: the tiles, or a layer's cells. A cell of the first holds a Tile or
 * CELL_UNREAD; one of a layer holds the TextId of a decoration or of a tile id. 0 is empty. */
enum { PLANE_TILES, PLANE_FIRST_LAYER, PLANE_COUNT = PLANE_FIRST_LAYER + STAGE_MAX_LAYERS };

enum {
    CELL_UNREAD = -1, /* the file has an unknown code there */
    PARENT_LOST = -1, /* the file names one that is not there */
    PARALLAX_ONE = 1000,
    DESIGN_MIN_SIDE = 2,
};

typedef struct {
    int32_t x, y, columns, rows;
} Area;

typedef struct {
    int32_t key; /* above 0; it stays while others come and go */
    int32_t kind;
    Cell cell;
    int32_t facing;
    int32_t parent; /* a key, 0 or PARENT_LOST */
    int32_t options[MAX_OPTIONS];
    TextId text, id;
    int32_t listed; /* its number in the file's [characters], or 0 */
} Actor;

typedef struct {
    int32_t number; /* among the file's layers, from 1; 0 for a new one */
    int32_t type;   /* LayerType */
    TextId name, image;
    int32_t z, parallax_x, parallax_y, repeat_x, repeat_y;
    int32_t tile_width, tile_height, margin, spacing;
} DesignLayer;

typedef struct {
    int32_t source; /* which of the document's files it was read from */
    TextId name, author, theme;
    TextId proof; /* rows to take the place of the file's own */
    int32_t abilities, wake_cells;
    int32_t actor_count, layer_count;
    DesignLayer layers[STAGE_MAX_LAYERS];
    Area planes[PLANE_COUNT]; /* each one's size, and where the file's first cell now lies */
} DesignHead;

typedef struct {
    DesignHead head;
    Actor *actors;
    int32_t *cells[PLANE_COUNT]; /* row by row */
    Texts *texts;
    bool failed; /* memory ran out, so the edit will be dropped */
} Design;

const char *design_text(const Design *design, TextId id);

/* Trimmed, as the reader would. */
TextId design_intern(Design *design, const char *text);

static inline bool area_contains(Area area, Cell cell)
{
    return cell.x >= area.x && cell.x < area.x + area.columns && cell.y >= area.y &&
           cell.y < area.y + area.rows;
}

/* With both corners in it. */
static inline Area area_between(Cell a, Cell b)
{
    return (Area){int_min(a.x, b.x), int_min(a.y, b.y), int_abs(a.x - b.x) + 1,
                  int_abs(a.y - b.y) + 1};
}

static inline Area design_area(const Design *design)
{
    return (Area){0, 0, design->head.planes[PLANE_TILES].columns,
                  design->head.planes[PLANE_TILES].rows};
}

/* Cells. A layer that repeats does so here too, and another grows to hold what is put in it.
 * Nothing is put outside the stage. */
int32_t design_cell(const Design *design, int plane, Cell cell);
void design_set_cell(Design *design, int plane, Cell cell, int32_t value);

/* As design_set_cell, but a block takes the place of the characters in its cell. */
void design_paint(Design *design, int plane, Cell cell, int32_t value);
void design_paint_area(Design *design, int plane, Area area, int32_t value);

/* Sets the cell and all like it that it joins edge to edge, inside `limit`. */
void design_fill(Design *design, int plane, Cell cell, int32_t value, Area limit);

/* Adds so many columns or rows on each side; less than 0 cuts. Characters and the places in their
 * options move with the tiles. Those that are cut off go, but for the player, who steps inside.
 * False, with nothing changed, if the size would be past a limit. */
typedef struct {
    int32_t left, top, right, bottom;
} Margins;

bool design_resize(Design *design, Margins margins);

/* Layers. The new one's plane, or 0 if there is no room for it. */
int design_add_layer(Design *design);
void design_remove_layer(Design *design, int plane);
bool design_size_layer(Design *design, int plane, int32_t columns, int32_t rows);

/* Characters. A pointer lasts until the next edit; each is NULL if there is none. */
Actor *design_actor(const Design *design, int32_t key);
Actor *design_actor_at(const Design *design, Cell cell);

/* In place of any other kind in the cell; the player is moved there. NULL in a block, outside the
 * stage, and when the stage is full. */
Actor *design_put_actor(Design *design, Kind kind, Cell cell);
void design_remove_actor(Design *design, int32_t key);

/* With the places in its options, as far as the stage allows. */
void design_move_actor(Design *design, Actor *actor, Cell by);

/* 0 for none. The parent gets an id if it has none. False for the player, and for a circle. */
bool design_set_parent(Design *design, int32_t child, int32_t parent);

/* A copy of a part of one plane; with the tiles come the characters. A zeroed Clip is empty. */
typedef struct {
    Area area; /* where it was taken from */
    bool of_tiles;
    int32_t *cells;
    Actor *actors;
    int actor_count;
} Clip;

Clip design_copy(const Design *design, int plane, Area area);
void clip_free(Clip *clip);

/* Empty cells leave what is under them. Parents that were copied too are the copies' parents. */
void design_paste(Design *design, int plane, const Clip *clip, Cell corner);
void design_clear(Design *design, int plane, Area area);
void design_move(Design *design, int plane, Area area, Cell by);

/* Builds what can be shown of the design, whatever is wrong with it, with `decorations` for its
 * layers to index. `slots` gets the key of each placement; 0 for a hero that nobody placed. The
 * file is for stage_file_free either way. False if memory runs out. */
bool design_preview(const Design *design, const char *const *decorations, int decoration_count,
                    StageFile *file, int32_t slots[MAX_CHARACTERS]);
