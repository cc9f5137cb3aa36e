/* A stage file, read: what the rules need, and what only the picture needs.
 * docs/makers/stage-format.md describes the file. */
#pragma once

#include <kodama/sim/stage.h>
#include <kodama/stage/input.h>

enum {
    STAGE_FORMAT_VERSION = 1,
    STAGE_MAX_LAYERS = 16,
    LAYER_MAX_Z = 10000, /* either way */
    STAGE_THEME_COUNT = 3,
};

/* The first is the default. */
extern const char *const STAGE_THEMES[STAGE_THEME_COUNT];

/* A tileset cell's flips, as Tiled writes them. The diagonal one, which swaps x and y, is first. */
#define LAYER_FLIP_X UINT32_C(0x80000000)
#define LAYER_FLIP_Y UINT32_C(0x40000000)
#define LAYER_FLIP_DIAGONAL UINT32_C(0x20000000)
#define LAYER_INDEX_MASK UINT32_C(0x0FFFFFFF)
#define LAYER_EMPTY UINT32_MAX

typedef enum {
    LAYER_DECORATIONS, /* a cell is an index into StageFile.decorations */
    LAYER_PICTURE,     /* the image, whole; no cells */
    LAYER_TILESET,     /* a cell is a tile of the image, counted row by row from 0, with flips */
} LayerType;

typedef struct {
    LayerType type;
    int line; /* of its heading in the file, or 0 */
    int z;
    double parallax_x, parallax_y; /* 0 to 4: 1 moves with the tiles, 0 not at all */
    bool repeat_x, repeat_y;
    char *image; /* the path of a file that exists, or NULL */
    /* In the image's pixels. Whatever its size there, a tile covers one cell of the stage. */
    int tile_width, tile_height, margin, spacing;
    int columns, rows;
    uint32_t *cells; /* row by row; LAYER_EMPTY where there is nothing */
} StageLayer;

/* How the file is written, for editing it in place. A line is 0 if there is no such thing. */
typedef struct {
    char separator;
    int proof_line;     /* of the [proof] heading */
    int bare_list_line; /* of the first row of a file that is only a list of characters */
} StageSource;

typedef struct {
    Stage stage;
    char *path, *name;
    char *author;                        /* "" if there is none */
    const char *theme;                   /* the name of a folder in assets/themes */
    StageLayer layers[STAGE_MAX_LAYERS]; /* in the file's order */
    int layer_count;
    char **decorations; /* the theme's names for them, if any layer has one */
    int decoration_count;
    Input proof; /* as written; not verified */
    StageSource source;
} StageFile;

/* Reports all of the file's problems, and is true if none is an error. After false the StageFile
 * is zeroed. `assets` is the assets folder; with NULL, decorations are not checked against the
 * theme and are left out. */
bool stage_file_load(StageFile *file, const char *path, const char *assets, Problems *problems);

/* The same from memory. The path names the stage and its problems, and locates its images. */
bool stage_file_parse(StageFile *file, const char *path, const char *bytes, size_t size,
                      const char *assets, Problems *problems);

void stage_file_free(StageFile *file);

/* LAYER_EMPTY outside the grid. */
static inline uint32_t stage_layer_cell(const StageLayer *layer, int x, int y)
{
    bool inside = x >= 0 && x < layer->columns && y >= 0 && y < layer->rows;
    return inside ? layer->cells[y * layer->columns + x] : LAYER_EMPTY;
}
