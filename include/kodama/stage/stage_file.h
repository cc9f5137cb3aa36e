/* A stage that is ready to play: what the rules need, and what only the picture needs. It is built
 * from a Design, which stage_file_load reads from a file and checks.
 * docs/makers/stage-format.md describes the file. */
#pragma once

#include <kodama/stage/design.h>

enum { STAGE_FORMAT_VERSION = 1 };

/* A tileset cell's flips, as Tiled writes them. The diagonal one, which swaps x and y, is first. */
#define LAYER_FLIP_X UINT32_C(0x80000000)
#define LAYER_FLIP_Y UINT32_C(0x40000000)
#define LAYER_FLIP_DIAGONAL UINT32_C(0x20000000)
#define LAYER_INDEX_MASK UINT32_C(0x0FFFFFFF)
#define LAYER_EMPTY UINT32_MAX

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
    /* Row by row: an index into StageFile.decorations, a tile id with its flips, or LAYER_EMPTY. */
    uint32_t *cells;
} StageLayer;

typedef struct {
    int32_t number; /* as stage_setting_spec describes it; 0 for a text */
    char *text;     /* as a file would have it */
    int line;       /* of its row in the file, or 0 */
} SettingValue;

typedef struct {
    Stage stage;
    char *path;
    char *name;           /* the file's own, if no setting gives one */
    const char *author;   /* "" if there is none */
    const char *theme;    /* its name */
    ThemeFile theme_file; /* zeroed by design_build, which reads no file */
    /* Tracks, as music.h describes them. `boss_music` is NULL unless the stage chooses one. */
    char *music, *boss_music, *ambience;
    SettingValue settings[STAGE_SETTING_COUNT];
    StageLayer layers[STAGE_MAX_LAYERS]; /* in the file's order */
    int layer_count;
    char **decorations; /* the names of those that the layers use */
    int decoration_count;
    Input proof;    /* as written; not verified */
    int proof_line; /* of its heading in the file, or 0 */
} StageFile;

/* Reports all of the file's problems, and is true if none is an error. After false the StageFile
 * is zeroed. `assets` is the assets folder; with NULL, decorations are not checked against the
 * theme, and images are looked for only beside the stage. */
bool stage_file_load(StageFile *file, const char *path, const char *assets, Problems *problems);

/* The same from memory. The path names the stage and its problems, and locates its images. */
bool stage_file_parse(StageFile *file, const char *path, const char *bytes, size_t size,
                      const char *assets, Problems *problems);

/* The same for the file that design_write would make, so the problems have that file's lines.
 * `file` may be NULL. */
bool design_check(const Design *design, StageFile *file, const char *path, const char *assets,
                  Problems *problems);

/* Builds the design with no check, quickly enough to follow each stroke in the editor. A character
 * that cannot be placed is left out, and a missing hero is added. `keys` may be NULL. It gets the
 * key of the placement in each slot, which is 0 for an added hero. */
void design_build(const Design *design, StageFile *file, const char *path,
                  int32_t keys[MAX_CHARACTERS]);

void stage_file_free(StageFile *file);

/* LAYER_EMPTY outside the grid. */
static inline uint32_t stage_layer_cell(const StageLayer *layer, int x, int y)
{
    bool inside = x >= 0 && x < layer->columns && y >= 0 && y < layer->rows;
    return inside ? layer->cells[y * layer->columns + x] : LAYER_EMPTY;
}
