/* The [layer] sections: each one's heading, and then its grid. */

#include "read/stage_reader.h"
#include "stage_writer.h"

#include <stdlib.h>

/* A heading's `key,value`, `key=value` or bare key. */
typedef struct {
    int column; /* of its key; past the last filled cell if there is no such pair */
    bool exists;
    bool has_value_cell;
} Pair;

static Pair find_pair(const CsvRow *row, const char *wanted)
{
    int end = csv_row_count(row);
    while (end > 1 && !csv_row_text(row, end - 1)[0]) {
        end--;
    }
    int column = 1;
    while (column < end) {
        char key[WORD_SIZE];
        const char *text = csv_row_text(row, column);
        bool is_joined = word_split(text, key);
        bool has_value_cell =
            !is_joined && text[0] && layer_key_takes_next(text, csv_row_text(row, column + 1));
        if (word_equals(is_joined ? key : text, wanted)) {
            return (Pair){column, true, has_value_cell};
        }
        column += 1 + has_value_cell;
    }
    return (Pair){column, false, true};
}

/* With "", it takes the pair out. */
static void set_pair(CsvRow *row, const char *key, const char *value, CsvCellType type)
{
    Pair pair = find_pair(row, key);
    if (!pair.has_value_cell) {
        char *joined = string_format("%s=%s", key, value);
        csv_row_set(row, pair.column, value[0] ? joined : "", CSV_TEXT);
        free(joined);
        return;
    }
    if (!value[0] || !pair.exists) {
        csv_row_set(row, pair.column, value[0] ? key : "", CSV_TEXT);
    }
    csv_row_set(row, pair.column + 1, value, type);
}

static void set_number(CsvRow *row, const char *key, int32_t value, int32_t old)
{
    if (value != old) {
        char text[WORD_SIZE];
        snprintf(text, sizeof text, "%d", value);
        set_pair(row, key, text, CSV_CODE);
    }
}

static void set_parallax(const StageWriter *writer, CsvRow *row, const char *key, int32_t parallax)
{
    char text[WORD_SIZE];
    char mark = csv_original_decimal_mark(writer->original);
    int length = snprintf(text, sizeof text, "%d%c%08d", parallax / PARALLAX_ONE, mark,
                          parallax % PARALLAX_ONE);
    while (text[length - 1] == '0') {
        length--;
    }
    text[length - (text[length - 1] == mark)] = '\0';
    set_pair(row, key, text, CSV_CODE);
}

static void write_heading(const StageWriter *writer, CsvRow *row, const DesignLayer *layer,
                          const DesignLayer *old)
{
    static const char *const REPEATS[] = {"", "x", "y", "both"};
    if (layer->name != old->name) {
        set_pair(row, "name", design_text(writer->design, layer->name), CSV_TEXT);
    }
    set_number(row, "z", layer->z, old->z);
    if (layer->parallax_x != old->parallax_x || layer->parallax_y != old->parallax_y) {
        set_pair(row, "parallax_x", "", CSV_CODE);
        set_pair(row, "parallax_y", "", CSV_CODE);
        set_parallax(writer, row, "parallax", layer->parallax_x);
        if (layer->parallax_y != layer->parallax_x) {
            set_parallax(writer, row, "parallax_y", layer->parallax_y);
        }
    }
    if (layer->repeat_x != old->repeat_x || layer->repeat_y != old->repeat_y) {
        set_pair(row, "repeat", REPEATS[layer->repeat_x + 2 * layer->repeat_y], CSV_TEXT);
    }
    if (layer->image != old->image) {
        set_pair(row, "image", design_text(writer->design, layer->image), CSV_TEXT);
    }
    if (layer->type == LAYER_TILESET) {
        set_number(row, "tile_width", layer->tile_width, old->tile_width);
        set_number(row, "tile_height", layer->tile_height, old->tile_height);
        set_number(row, "margin", layer->margin, old->margin);
        set_number(row, "spacing", layer->spacing, old->spacing);
    }
}

static void write_old_layer(StageWriter *writer, const DesignLayer *layer, GridChange change)
{
    change.old_plane = PLANE_FIRST_LAYER + layer->number - 1;
    change.old_cells = writer->old->cells[change.old_plane];
    const SectionRows *rows = &writer->layout->grids[change.old_plane].rows;
    change.gap = (CsvGap){rows->end, RANK_OLD_SECTION};
    CsvRow *heading = csv_row_read(writer->original, rows->heading);
    write_heading(writer, heading, layer, &writer->old->head.layers[layer->number - 1]);
    csv_edit_replace(writer->edit, rows->heading, heading, 0);
    write_grid(writer, change);
}

static void write_new_layer(StageWriter *writer, const DesignLayer *layer, GridChange change)
{
    /* No layer has this z or this size of tile, so those are always written. */
    static const DesignLayer UNWRITTEN = {
        .z = LAYER_MAX_Z + 1, .parallax_x = PARALLAX_ONE, .parallax_y = PARALLAX_ONE};
    change.gap = stage_writer_end(writer);
    CsvRow *heading = csv_row_read(writer->original, CSV_NO_ROW);
    csv_row_set(heading, 0, "[layer]", CSV_TEXT);
    write_heading(writer, heading, layer, &UNWRITTEN);
    csv_edit_insert(writer->edit, change.gap, heading, 0);
    write_grid(writer, change);
}

void write_layers(StageWriter *writer)
{
    const Design *design = writer->design;
    bool kept[STAGE_MAX_LAYERS + 1] = {0}; /* by number */
    for (int i = 0; i < design->head.layer_count; i++) {
        const DesignLayer *layer = &design->head.layers[i];
        int plane = PLANE_FIRST_LAYER + i;
        GridChange change = {.plane = plane, .cells = design->cells[plane], .old_plane = -1};
        if (layer->number > 0 && layer->number <= writer->old->head.layer_count) {
            write_old_layer(writer, layer, change);
            kept[layer->number] = true;
        } else {
            write_new_layer(writer, layer, change);
        }
    }
    for (int i = 0; i < writer->old->head.layer_count; i++) {
        const SectionRows *rows = &writer->layout->grids[PLANE_FIRST_LAYER + i].rows;
        if (!kept[i + 1]) {
            csv_edit_drop(writer->edit, rows->heading);
            stage_writer_drop_rows(writer, rows);
        }
    }
}
