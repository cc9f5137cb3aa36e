/* CSV files that hold one layer each. A cell is a name, if Tiled's tile had one; a bare number says
 * only that something is there, and the file's name must say what. */

#include "importer.h"

#include <kodama/csv/csv.h>
#include <kodama/os/path.h>

#include <stdlib.h>
#include <string.h>

enum { MAX_CSV_LAYERS = 64 };

typedef struct {
    const char *path;
    Csv *csv;
    int decorations; /* the plane that holds them, or 0 */
    char name[WORD_SIZE];
    Meaning meaning; /* of its numbers */
    int columns, rows;
    int zeros, others, names; /* how many cells of each sort */
    bool has_minus_one, has_ids_above_one;
    int painted;
} CsvLayer;

static void count_cell(Importer *importer, CsvLayer *layer, int column)
{
    const char *text = csv_cell(layer->csv, column);
    uint32_t id = 0;
    if (tile_id_read(text, &id)) {
        layer->has_minus_one |= id == TILE_ID_NONE;
        layer->has_ids_above_one |= id != TILE_ID_NONE && (id & LAYER_INDEX_MASK) > 1;
        layer->zeros += id == 0;
        layer->others += id != 0 && id != TILE_ID_NONE;
    } else if (column == 0 && text[0] == '[') {
        csv_error(layer->csv, column,
                  "this is a stage file with sections, not a layer; it needs no import");
        csv_give_up(layer->csv);
    } else if (label_exact(text) != NO_MEANING || label_whole(text) != NO_MEANING ||
               importer_find_decoration(importer, text)) {
        layer->names++;
    } else if (text[0]) {
        csv_error(layer->csv, column,
                  "\"%s\" is neither a tile id nor the name of a tile, a kind or a decoration",
                  text);
    }
}

static void count_cells(Importer *importer, CsvLayer *layer)
{
    Csv *csv = layer->csv;
    for (int y = 0; csv_next_any(csv); y += !csv_is_comment(csv)) {
        for (int x = 0; !csv_is_comment(csv) && x < csv_count(csv) && !csv_has_given_up(csv); x++) {
            count_cell(importer, layer, x);
            layer->columns = int_max(layer->columns, x + 1);
            layer->rows = y + 1;
        }
    }
    if (layer->rows == 0 && !csv_has_errors(csv)) {
        problems_error(importer->problems, (Place){.file = layer->path}, "the file has no cells");
    }
}

/* Tiled names the files MAP_LAYER.csv. The map's name is cut off, so that no word of it is taken
 * for the layer's meaning. */
static size_t shared_prefix(const CsvLayer *layers, int count)
{
    const char *first = path_name(layers[0].path);
    size_t length = count > 1 ? strlen(first) : 0;
    for (int i = 1; i < count; i++) {
        while (strncmp(first, path_name(layers[i].path), length) != 0) {
            length--;
        }
    }
    while (length > 0 && !strchr("_- ", first[length - 1])) {
        length--;
    }
    return length;
}

static void choose_meanings(CsvLayer *layers, int count, bool zero_is_air)
{
    size_t prefix = shared_prefix(layers, count);
    bool has_terrain = false;
    CsvLayer *fullest = NULL;
    for (CsvLayer *layer = layers; layer < layers + count; layer++) {
        importer_copy_name(layer->name, path_name(layer->path) + prefix);
        char *suffix = strrchr(layer->name, '.');
        if (suffix) {
            *suffix = '\0';
        }
        Meaning meaning = count > 1 ? label_of_layer(layer->name) : NO_MEANING;
        layer->meaning = meaning_kind(meaning) == KIND_PLATFORM ? TILE_SOLID : meaning;
        layer->others += zero_is_air ? 0 : layer->zeros;
        has_terrain |= layer->meaning == TILE_SOLID || (layer->names > 0 && count > 1);
        if (layer->meaning == NO_MEANING && (!fullest || layer->others > fullest->others)) {
            fullest = layer;
        }
    }
    if (!has_terrain && fullest) {
        fullest->meaning = TILE_SOLID;
    }
}

static void paint_name(Importer *importer, CsvLayer *layer, Place place, Cell cell,
                       const char *text)
{
    Meaning meaning = label_exact(text);
    TextId decoration = meaning == NO_MEANING ? importer_find_decoration(importer, text) : 0;
    if (!decoration) {
        if (meaning == NO_MEANING) {
            meaning = label_whole(text);
            importer_note(importer, place, "\"%s\" became %s", text, meaning_name(meaning));
        }
        if (meaning != TILE_AIR) {
            importer_paint(importer, place, cell, meaning, false);
        }
        return;
    }
    if (!layer->decorations) {
        layer->decorations = importer_add_layer(importer, place, layer->name, LAYER_DECORATIONS);
    }
    if (layer->decorations) {
        design_set_cell(&importer->design, layer->decorations, cell, decoration);
    }
}

/* A layer for the player often marks the end of the level too, with a second tile. */
static bool marks_the_goal(const CsvLayer *layer, uint32_t id)
{
    return meaning_kind(layer->meaning) == KIND_PLAYER && layer->others == 2 && layer->zeros == 1 &&
           id != 0;
}

static void paint_number(Importer *importer, CsvLayer *layer, Place place, Cell cell, uint32_t id)
{
    Meaning meaning = layer->meaning;
    if (marks_the_goal(layer, id)) {
        importer_note(importer, place, "the second mark in the layer \"%s\" became the goal",
                      layer->name);
        meaning = meaning_of_kind(KIND_GOAL);
    }
    if (meaning >= 0) {
        importer_paint(importer, place, cell, importer_turn_thorns(meaning, id), id & LAYER_FLIP_X);
    }
    layer->painted++;
}

static void paint(Importer *importer, CsvLayer *layer, bool zero_is_air)
{
    Csv *csv = layer->csv;
    csv_seek(csv, (CsvMark){0});
    for (int y = 0; csv_next_any(csv) && !importer_has_failed(importer);
         y += !csv_is_comment(csv)) {
        for (int x = 0; !csv_is_comment(csv) && x < csv_count(csv); x++) {
            const char *text = csv_cell(csv, x);
            Place place = {layer->path, csv_mark(csv).line, x + 1};
            uint32_t id = TILE_ID_NONE;
            if (text[0] && !tile_id_read(text, &id)) {
                paint_name(importer, layer, place, (Cell){x, y}, text);
            } else if (id != TILE_ID_NONE && (id != 0 || !zero_is_air)) {
                paint_number(importer, layer, place, (Cell){x, y}, id);
            }
        }
    }
}

static void note_guesses(Importer *importer, const CsvLayer *layer, bool zero_is_air)
{
    Place place = {.file = layer->path};
    Meaning meaning = layer->meaning;
    if (layer->painted > 0 && meaning < 0) {
        importer_note(
            importer, place,
            "the layer \"%s\" was left out (cells filled: %d): a CSV file has no pictures; "
            "import the .tmx, or name the file for a tile or a kind, as in level_coins.csv",
            layer->name, layer->painted);
    } else if (layer->painted > 0 && !label_is_own(layer->name, meaning)) {
        importer_note(importer, place,
                      "every tile id in the layer \"%s\" became %s (cells filled: %d)", layer->name,
                      meaning_name(meaning), layer->painted);
    }
    if (zero_is_air && layer->zeros > 0 && layer->has_ids_above_one) {
        importer_note(importer, place,
                      "no layer has a -1, so 0 was read as air, though it may be a tile");
    }
    Area stage = design_area(&importer->design);
    if (layer->columns != stage.columns || layer->rows != stage.rows) {
        importer_note(
            importer, place,
            "the layer \"%s\" is %d x %d cells in a stage of %d x %d, and was put at its top "
            "left; if the map is infinite, import the .tmx",
            layer->name, layer->columns, layer->rows, stage.columns, stage.rows);
    }
}

static void note_ldtk_entities(Importer *importer, const char *path)
{
    char *folder = path_folder(path);
    char *data = path_join(folder, "data.json");
    if (file_exists(data)) {
        importer_note(
            importer, (Place){.file = path},
            "LDtk's entities, in data.json beside this file, were left out; to keep them, "
            "import the .tmx of LDtk's Tiled export");
    }
    free(data);
    free(folder);
}

static void join_layers(Importer *importer, CsvLayer *layers, int count)
{
    int columns = 0;
    int rows = 0;
    bool zero_is_air = true;
    for (int i = 0; i < count; i++) {
        columns = int_max(columns, layers[i].columns);
        rows = int_max(rows, layers[i].rows);
        zero_is_air &= !layers[i].has_minus_one;
    }
    if (!importer_set_size(importer, (Place){.file = layers[0].path}, columns, rows)) {
        return;
    }
    choose_meanings(layers, count, zero_is_air);
    for (int i = 0; i < count; i++) {
        paint(importer, &layers[i], zero_is_air);
        note_guesses(importer, &layers[i], zero_is_air);
    }
    /* The files come in no order that says what was in front. */
    importer->layers_behind = importer->design.head.layer_count;
    note_ldtk_entities(importer, layers[0].path);
}

void csv_layers_read(Importer *importer, const char *const *paths, int count)
{
    if (count > MAX_CSV_LAYERS) {
        problems_error(importer->problems, (Place){.file = paths[MAX_CSV_LAYERS]},
                       "this file is past the limit of 64 layers");
        return;
    }
    CsvLayer layers[MAX_CSV_LAYERS] = {{0}};
    for (int i = 0; i < count; i++) {
        layers[i] = (CsvLayer){.path = paths[i], .csv = csv_open(paths[i], importer->problems)};
        if (layers[i].csv) {
            count_cells(importer, &layers[i]);
        }
    }
    if (count > 0 && !importer_has_failed(importer)) {
        join_layers(importer, layers, count);
    }
    for (int i = 0; i < count; i++) {
        csv_close(layers[i].csv);
    }
}
