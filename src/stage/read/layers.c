/* The [layer] sections. */

#include "codes.h"
#include "grid.h"
#include "layer_heading.h"
#include "typed_grid.h"

#include <stdlib.h>

static bool add_decoration(Loader *loader, const char *name, int *capacity)
{
    StageFile *file = loader->file;
    char **names =
        array_reserve(file->decorations, capacity, file->decoration_count + 1, sizeof *names);
    if (!names) {
        return false;
    }
    file->decorations = names;
    int index = file->decoration_count++;
    names[index] = string_copy(name);
    return names[index] && word_map_put(&loader->decorations, name, index);
}

static void load_decorations(Loader *loader)
{
    char *path = string_format("%s/themes/%s/decorations.csv", loader->assets, loader->file->theme);
    Csv *csv = path ? csv_open(path, loader->problems) : NULL;
    bool enough_memory = path;
    int capacity = 0;
    for (bool has_header = csv && csv_next(csv); has_header && enough_memory && csv_next(csv);) {
        enough_memory = add_decoration(loader, csv_cell(csv, 0), &capacity);
    }
    if (!enough_memory) {
        csv_out_of_memory(loader->csv);
    }
    if (!csv_close(csv)) {
        csv_give_up(loader->csv);
    }
    free(path);
}

static uint32_t read_decoration(Loader *loader, int column)
{
    const StageFile *file = loader->file;
    const char *text = csv_cell(loader->csv, column);
    const int *index = word_map_find(&loader->decorations, text);
    if (index || !loader->assets) {
        return index ? (uint32_t)*index : LAYER_EMPTY;
    }
    const char *remark = codes_count_unknown(loader, text);
    if (remark) {
        uint32_t id = 0;
        Suggestion suggestion = {.typed = text};
        const char *advice =
            tile_id_read(text, &id)
                ? "; for tile ids, the [layer] row must name their tileset as its image"
                : suggestion_among(&suggestion, (const char *const *)file->decorations,
                                   file->decoration_count);
        csv_error(loader->csv, column, "unknown decoration \"%s\" in the %s theme%s%s", text,
                  file->theme, advice, remark);
    }
    return LAYER_EMPTY;
}

static uint32_t read_tile_id(Loader *loader, int column)
{
    const char *text = csv_cell(loader->csv, column);
    uint32_t id = LAYER_EMPTY;
    const char *remark = tile_id_read(text, &id) ? NULL : codes_count_unknown(loader, text);
    if (remark) {
        csv_error(loader->csv, column,
                  "\"%s\" is not a tile id; a layer with an image holds only numbers, so put "
                  "decorations in a [layer] of their own%s",
                  text, remark);
    }
    return id;
}

static uint32_t read_cell(Loader *loader, LayerType type, int column)
{
    const char *text = csv_cell(loader->csv, column);
    if (!text[0] || word_equals(text, tile_code(TILE_AIR)) ||
        word_equals(text, tile_name(TILE_AIR)) || word_equals(text, "-1")) {
        return LAYER_EMPTY;
    }
    return type == LAYER_TILESET ? read_tile_id(loader, column) : read_decoration(loader, column);
}

static void read_cells(Loader *loader, StageLayer *layer, Grid *grid)
{
    Csv *csv = loader->csv;
    int count = grid->columns * grid->rows;
    layer->cells = malloc((size_t)count * sizeof *layer->cells);
    if (!layer->cells) {
        csv_out_of_memory(loader->csv);
        return;
    }
    layer->columns = grid->columns;
    layer->rows = grid->rows;
    for (int i = 0; i < count; i++) {
        layer->cells[i] = LAYER_EMPTY;
    }
    while (grid_next(grid, csv)) {
        for (int x = 0; x < csv_count(csv) && !csv_has_given_up(csv); x++) {
            layer->cells[grid->y * grid->columns + x] = read_cell(loader, layer->type, x);
        }
    }
}

static bool enter_layer(Loader *loader, int index)
{
    csv_seek(loader->csv, loader->layer_headings[index]);
    return csv_next_any(loader->csv);
}

void layers_read(Loader *loader)
{
    StageFile *file = loader->file;
    for (int i = 0; i < loader->layer_count && enter_layer(loader, i); i++) {
        StageLayer *layer = &file->layers[file->layer_count++];
        bool has_image = layer_heading_read(loader, layer);
        typed_grid_detect_layer(loader->csv);
        Grid grid;
        if (!enter_layer(loader, i) || !grid_measure(&grid, loader->csv)) {
            return;
        }
        layer->type = !has_image      ? LAYER_DECORATIONS
                      : grid.rows > 0 ? LAYER_TILESET
                                      : LAYER_PICTURE;
        if (layer->type == LAYER_DECORATIONS && loader->assets && !file->decorations) {
            load_decorations(loader);
        }
        if (grid.rows > 0 && enter_layer(loader, i)) {
            read_cells(loader, layer, &grid);
        }
    }
}
