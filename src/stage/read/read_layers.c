/* The [layer] sections. */

#include "grid_rows.h"
#include "stage_reader.h"
#include "typed_grid.h"

typedef struct {
    StageReader *reader;
    bool checks_names;     /* against the theme's */
    DecorationNames theme; /* once a layer needs them */
    WordMap known;         /* decorations, to the TextId of each one's name */
} LayerReader;

static void load_theme(LayerReader *layers)
{
    StageReader *reader = layers->reader;
    if (!decoration_names_load(&layers->theme, &reader->theme, reader->problems)) {
        csv_give_up(reader->csv);
    }
    for (int i = 0; i < layers->theme.count; i++) {
        const char *name = layers->theme.names[i];
        word_map_put(&layers->known, name, design_intern(&reader->design, name));
    }
}

static void report_unknown_decoration(const LayerReader *layers, CsvValue value)
{
    StageReader *reader = layers->reader;
    const char *remark = stage_reader_count_unknown(reader, value.text);
    if (remark) {
        uint32_t id = 0;
        Suggestion suggestion = {.typed = value.text};
        const char *advice =
            tile_id_read(value.text, &id)
                ? "; for tile ids, the [layer] row must name their tileset as its image"
                : suggestion_among(&suggestion, (const char *const *)layers->theme.names,
                                   layers->theme.count);
        csv_error(reader->csv, value.column, "unknown decoration \"%s\" in the %s theme%s%s",
                  value.text, design_theme(&reader->design), advice, remark);
    }
}

static TextId read_decoration(const LayerReader *layers, CsvValue value)
{
    const int *known = word_map_find(&layers->known, value.text);
    if (known) {
        return *known;
    }
    if (layers->checks_names) {
        report_unknown_decoration(layers, value);
        return 0;
    }
    char word[WORD_SIZE];
    return design_intern(&layers->reader->design, word_fold(value.text, word) ? word : value.text);
}

static int32_t read_tile_id(StageReader *reader, CsvValue value)
{
    uint32_t id = 0;
    if (tile_id_read(value.text, &id)) {
        return tileset_cell(id);
    }
    const char *remark = stage_reader_count_unknown(reader, value.text);
    if (remark) {
        csv_error(reader->csv, value.column,
                  "\"%s\" is not a tile id; a layer with an image holds only numbers, so put "
                  "decorations in a [layer] of their own%s",
                  value.text, remark);
    }
    return CELL_UNREAD;
}

static int32_t read_cell(const LayerReader *layers, int plane, CsvValue value)
{
    Design *design = &layers->reader->design;
    TextId *air = &layers->reader->layout.grids[plane].air;
    if (!value.text[0]) {
        return 0;
    }
    if (word_equals(value.text, tile_code(TILE_AIR)) ||
        word_equals(value.text, tile_name(TILE_AIR)) || word_equals(value.text, "-1")) {
        *air = *air ? *air : design_intern(design, value.text);
        return 0;
    }
    return design_layer(design, plane)->type == LAYER_TILESET ? read_tile_id(layers->reader, value)
                                                              : read_decoration(layers, value);
}

static void read_cells(const LayerReader *layers, int plane, Grid *grid)
{
    StageReader *reader = layers->reader;
    Csv *csv = reader->csv;
    design_reshape(&reader->design, plane, (Area){0, 0, grid->columns, grid->rows});
    while (grid_next(grid, csv, &reader->layout.grids[plane])) {
        for (int x = 0; x < csv_count(csv) && !csv_has_given_up(csv); x++) {
            reader->design.cells[plane][grid->y * grid->columns + x] =
                read_cell(layers, plane, csv_value(csv, x));
        }
    }
}

static bool go_to_heading(Csv *csv, CsvMark heading)
{
    csv_seek(csv, heading);
    return csv_next_any(csv);
}

static void read_layer(LayerReader *layers, CsvMark heading)
{
    StageReader *reader = layers->reader;
    int plane = design_add_layer(&reader->design);
    DesignLayer *layer = design_layer(&reader->design, plane);
    layer->number = reader->design.head.layer_count;
    reader->layout.grids[plane].rows = section_rows_under(heading);
    bool has_image = read_layer_heading(reader, layer);
    typed_grid_detect_layer(reader->csv);
    Grid grid;
    if (!go_to_heading(reader->csv, heading) || !grid_measure(&grid, reader->csv)) {
        return;
    }
    layer->type = !has_image ? LAYER_DECORATIONS : grid.rows > 0 ? LAYER_TILESET : LAYER_PICTURE;
    if (layer->type == LAYER_DECORATIONS && layers->checks_names && !layers->theme.names) {
        load_theme(layers);
    }
    if (grid.rows > 0 && go_to_heading(reader->csv, heading)) {
        read_cells(layers, plane, &grid);
    }
}

void read_layers(StageReader *reader)
{
    LayerReader layers = {.reader = reader, .checks_names = reader->assets && !reader->for_editing};
    for (int i = 0;
         i < reader->layer_count && go_to_heading(reader->csv, reader->layer_headings[i]); i++) {
        read_layer(&layers, reader->layer_headings[i]);
    }
    decoration_names_free(&layers.theme);
    word_map_free(&layers.known);
}
