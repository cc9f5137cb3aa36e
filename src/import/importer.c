#include "importer.h"

#include <kodama/csv/utf8.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MIN_COLUMNS = 2 };

bool importer_has_failed(const Importer *importer)
{
    return importer->problems->error_count > importer->errors_before;
}

void importer_out_of_memory(Importer *importer)
{
    if (!importer_has_failed(importer)) {
        problems_out_of_memory(importer->problems, importer->import->path);
    }
}

void importer_note(Importer *importer, Place place, const char *format, ...)
{
    Note note = {.place = place, .times = 1};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note.text, sizeof note.text, format, arguments);
    va_end(arguments);
    for (int i = importer->note_count - 1; i >= 0; i--) {
        if (strcmp(importer->notes[i].text, note.text) == 0) {
            importer->notes[i].times++;
            return;
        }
    }
    if (importer->note_count == MAX_NOTES) {
        importer->notes_past_limit++;
        return;
    }
    Note *notes = array_reserve(importer->notes, &importer->note_capacity, importer->note_count + 1,
                                sizeof *notes);
    if (!notes) {
        importer_out_of_memory(importer);
        return;
    }
    importer->notes = notes;
    notes[importer->note_count++] = note;
}

bool importer_set_size(Importer *importer, Place place, int64_t columns, int64_t rows)
{
    const char *fault = NULL;
    if (columns < MIN_COLUMNS || rows < 1) {
        fault = "too small for a stage, which has at least 2 columns and a row";
    } else if (columns > STAGE_MAX_SIDE || rows > STAGE_MAX_SIDE) {
        fault = "past the limit of 4,096 columns or rows";
    } else if (columns * rows > STAGE_MAX_CELLS) {
        fault = "past the limit of 1,048,576 cells";
    }
    if (fault) {
        problems_error(importer->problems, place,
                       "at %" PRId64 " x %" PRId64 " cells, the map is %s", columns, rows, fault);
    } else if (!stage_init(&importer->stage, (int32_t)columns, (int32_t)rows)) {
        importer_out_of_memory(importer);
    }
    return !importer_has_failed(importer);
}

/* Asks the stage reader what it makes of some rows, so that its rules are written only once. */
static bool try_rows(const Importer *importer, const char *rows, StageFile *file,
                     Problems *problems)
{
    char *text = string_format("sep=,\n.,.\nP,.\nX,X\n%s", rows);
    bool read = text && stage_file_parse(file, importer->import->path, text, strlen(text),
                                         importer->import->assets, problems);
    if (!text) {
        problems_out_of_memory(problems, importer->import->path);
    }
    free(text);
    return read;
}

/* NULL if no row is at fault, so that memory must have run out. */
static const char *find_objection(const Problems *problems)
{
    for (int i = 0; i < problems->count; i++) {
        if (problems->items[i].severity == SEVERITY_ERROR && problems->items[i].line > 0) {
            return problems->items[i].message;
        }
    }
    return NULL;
}

void importer_set(Importer *importer, Place place, Setting setting)
{
    CsvWriter rows = {0};
    csv_write_heading(&rows, "[stage]");
    for (int i = 0; i <= importer->setting_count; i++) {
        Setting each = i < importer->setting_count ? importer->settings[i] : setting;
        csv_write_text(&rows, each.key);
        csv_write_text(&rows, each.value);
        csv_write_end_row(&rows);
    }
    StageFile file = {0};
    Problems objections = {0};
    if (!rows.failed && try_rows(importer, rows.text, &file, &objections) &&
        importer->setting_count < MAX_SETTINGS) {
        importer->settings[importer->setting_count++] = setting;
    } else if (!objections.machine_error && find_objection(&objections)) {
        const char *message = find_objection(&objections);
        const char *after_cell = strstr(message, ": ");
        importer_note(importer, place, "the map's \"%s\" was left out: %s", setting.key,
                      after_cell ? after_cell + 2 : message);
    } else if (!problems_take_machine_error(importer->problems, &objections, place.file)) {
        importer_out_of_memory(importer);
    }
    problems_free(&objections);
    stage_file_free(&file);
    csv_writer_free(&rows);
}

int importer_find_decoration(Importer *importer, const char *name)
{
    if (!importer->decorations.names && importer->import->assets &&
        !importer_has_failed(importer)) {
        decoration_names_load(&importer->decorations, importer->import->assets, STAGE_THEMES[0],
                              importer->problems);
    }
    return word_find(name, (const char *const *)importer->decorations.names,
                     importer->decorations.count);
}

MapObject *importer_add_object(Importer *importer, Place place, Kind kind, Cell cell)
{
    if (importer->object_count == MAX_OBJECTS) {
        if (!importer_has_failed(importer)) {
            problems_error(importer->problems, place,
                           "the map is past the limit of 16,384 objects and characters, of which "
                           "a stage may place 4,000");
        }
        return NULL;
    }
    MapObject *objects = array_reserve(importer->objects, &importer->object_capacity,
                                       importer->object_count + 1, sizeof *objects);
    if (!objects) {
        importer_out_of_memory(importer);
        return NULL;
    }
    importer->objects = objects;
    MapObject *character = &objects[importer->object_count++];
    *character = (MapObject){.placement = {.cell = cell, .parent = NO_PARENT}, .place = place};
    if (kind != KIND_NONE) {
        character->placement = placement_make(kind, cell);
        importer->behind_count = importer->layer_count;
    }
    return character;
}

void importer_paint(Importer *importer, Place place, Cell cell, Meaning meaning, bool mirrored)
{
    Kind kind = meaning_kind(meaning);
    Tile tile = meaning_tile(meaning);
    if (kind != KIND_NONE) {
        MapObject *character = importer_add_object(importer, place, kind, cell);
        if (character) {
            character->painted = true;
            character->placement.facing *= mirrored ? -1 : 1;
        }
        return;
    }
    if (mirrored && tile_is_slope(tile)) {
        tile = tile == TILE_SLOPE_UP ? TILE_SLOPE_DOWN : TILE_SLOPE_UP;
    }
    Tile under = stage_tile(&importer->stage, cell);
    if (under != TILE_AIR && under != tile) {
        /* Ground is often drawn over a sheet of water, or under one. */
        bool stays = tile == TILE_WATER || tile == TILE_AIR;
        Tile lost = stays ? tile : under;
        tile = stays ? under : tile;
        if (!importer->met[tile][lost]) {
            importer_note(
                importer, place,
                "a cell holds one tile, so %s was kept and %s was left out where they meet, "
                "first at x = %d, y = %d",
                tile_name(tile), tile_name(lost), cell.x, cell.y);
        }
        importer->met[tile][lost] = true;
    }
    stage_set_tile(&importer->stage, cell, tile);
    importer->behind_count = importer->layer_count;
}

void importer_copy_name(char name[WORD_SIZE], const char *text)
{
    snprintf(name, WORD_SIZE, "%s", text);
    name[utf8_valid_length(name)] = '\0';
}

DraftLayer *importer_add_layer(Importer *importer, Place place, const char *name, LayerType type)
{
    if (importer->layer_count == STAGE_MAX_LAYERS) {
        importer_note(importer, place, "the layer \"%s\" was left out: a stage has at most 16",
                      name);
        return NULL;
    }
    StageLayer layer = {.type = type, .parallax_x = 1, .parallax_y = 1};
    if (type != LAYER_PICTURE) {
        layer.columns = importer->stage.columns;
        layer.rows = importer->stage.rows;
        layer.cells = malloc((size_t)(layer.columns * layer.rows) * sizeof *layer.cells);
        if (!layer.cells) {
            importer_out_of_memory(importer);
            return NULL;
        }
        for (int i = 0; i < layer.columns * layer.rows; i++) {
            layer.cells[i] = LAYER_EMPTY;
        }
    }
    DraftLayer *added = &importer->layers[importer->layer_count++];
    *added = (DraftLayer){.layer = layer};
    importer_copy_name(added->name, name);
    return added;
}

void importer_free(Importer *importer)
{
    for (int i = 0; i < importer->object_count; i++) {
        free(importer->objects[i].placement.text);
    }
    for (int i = 0; i < importer->layer_count; i++) {
        free(importer->layers[i].layer.image);
        free(importer->layers[i].layer.cells);
    }
    free(importer->objects);
    free(importer->notes);
    stage_free(&importer->stage);
    decoration_names_free(&importer->decorations);
}
