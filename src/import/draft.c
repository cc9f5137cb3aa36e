#include "draft.h"

#include <kodama/csv/utf8.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MIN_COLUMNS = 2 };

bool draft_has_failed(const Draft *draft)
{
    return draft->problems->error_count > draft->errors_before;
}

void draft_out_of_memory(Draft *draft)
{
    if (!draft_has_failed(draft)) {
        problems_out_of_memory(draft->problems, draft->import->path);
    }
}

void draft_note(Draft *draft, Place place, const char *format, ...)
{
    Note note = {.place = place, .times = 1};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note.text, sizeof note.text, format, arguments);
    va_end(arguments);
    for (int i = draft->note_count - 1; i >= 0; i--) {
        if (strcmp(draft->notes[i].text, note.text) == 0) {
            draft->notes[i].times++;
            return;
        }
    }
    if (draft->note_count == MAX_NOTES) {
        draft->notes_past_limit++;
        return;
    }
    Note *notes =
        array_reserve(draft->notes, &draft->note_capacity, draft->note_count + 1, sizeof *notes);
    if (!notes) {
        draft_out_of_memory(draft);
        return;
    }
    draft->notes = notes;
    notes[draft->note_count++] = note;
}

bool draft_set_size(Draft *draft, Place place, int64_t columns, int64_t rows)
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
        problems_error(draft->problems, place, "at %" PRId64 " x %" PRId64 " cells, the map is %s",
                       columns, rows, fault);
    } else if (!stage_init(&draft->stage, (int32_t)columns, (int32_t)rows)) {
        draft_out_of_memory(draft);
    }
    return !draft_has_failed(draft);
}

/* Asks the stage reader what it makes of some rows, so that its rules are written only once. */
static bool try_rows(const Draft *draft, const char *rows, StageFile *file, Problems *problems)
{
    char *text = string_format("sep=,\n.,.\nP,.\nX,X\n%s", rows);
    bool read = text && stage_file_parse(file, draft->import->path, text, strlen(text),
                                         draft->import->assets, problems);
    if (!text) {
        problems_out_of_memory(problems, draft->import->path);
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

void draft_set(Draft *draft, Place place, Setting setting)
{
    CsvWriter rows = {0};
    csv_write_heading(&rows, "[stage]");
    for (int i = 0; i <= draft->setting_count; i++) {
        Setting each = i < draft->setting_count ? draft->settings[i] : setting;
        csv_write_text(&rows, each.key);
        csv_write_text(&rows, each.value);
        csv_write_end_row(&rows);
    }
    StageFile file = {0};
    Problems objections = {0};
    if (!rows.failed && try_rows(draft, rows.text, &file, &objections) &&
        draft->setting_count < MAX_SETTINGS) {
        draft->settings[draft->setting_count++] = setting;
    } else if (!objections.machine_error && find_objection(&objections)) {
        const char *message = find_objection(&objections);
        const char *after_cell = strstr(message, ": ");
        draft_note(draft, place, "the map's \"%s\" was left out: %s", setting.key,
                   after_cell ? after_cell + 2 : message);
    } else if (!problems_take_machine_error(draft->problems, &objections, place.file)) {
        draft_out_of_memory(draft);
    }
    problems_free(&objections);
    stage_file_free(&file);
    csv_writer_free(&rows);
}

int draft_find_decoration(Draft *draft, const char *name)
{
    if (!draft->scenery.path && !draft_has_failed(draft)) {
        Problems faults = {0};
        if (!try_rows(draft, "[layer]\n.\n", &draft->scenery, &faults) &&
            !problems_take_machine_error(draft->problems, &faults, draft->import->assets)) {
            problems_error(draft->problems, (Place){.file = draft->import->assets},
                           "the names of the decorations cannot be read: %s",
                           faults.items[0].message);
        }
        problems_free(&faults);
    }
    return word_find(name, (const char *const *)draft->scenery.decorations,
                     draft->scenery.decoration_count);
}

Actor *draft_add_actor(Draft *draft, Place place, Kind kind, Cell cell)
{
    if (draft->actor_count == MAX_ACTORS) {
        if (!draft_has_failed(draft)) {
            problems_error(draft->problems, place,
                           "the map is past the limit of 16,384 objects and characters, of which "
                           "a stage may place 4,000");
        }
        return NULL;
    }
    Actor *actors = array_reserve(draft->actors, &draft->actor_capacity, draft->actor_count + 1,
                                  sizeof *actors);
    if (!actors) {
        draft_out_of_memory(draft);
        return NULL;
    }
    draft->actors = actors;
    Actor *actor = &actors[draft->actor_count++];
    *actor = (Actor){.placement = {.cell = cell, .parent = NO_PARENT}, .place = place};
    if (kind != KIND_NONE) {
        actor->placement = placement_make(kind, cell);
        draft->behind_count = draft->layer_count;
    }
    return actor;
}

void draft_paint(Draft *draft, Place place, Cell cell, Meaning meaning, bool mirrored)
{
    Kind kind = meaning_kind(meaning);
    Tile tile = meaning_tile(meaning);
    if (kind != KIND_NONE) {
        Actor *actor = draft_add_actor(draft, place, kind, cell);
        if (actor) {
            actor->painted = true;
            actor->placement.facing *= mirrored ? -1 : 1;
        }
        return;
    }
    if (mirrored && tile_is_slope(tile)) {
        tile = tile == TILE_SLOPE_UP ? TILE_SLOPE_DOWN : TILE_SLOPE_UP;
    }
    Tile under = stage_tile(&draft->stage, cell);
    if (under != TILE_AIR && under != tile) {
        /* Ground is often drawn over a sheet of water, or under one. */
        bool stays = tile == TILE_WATER || tile == TILE_AIR;
        Tile lost = stays ? tile : under;
        tile = stays ? under : tile;
        if (!draft->met[tile][lost]) {
            draft_note(draft, place,
                       "a cell holds one tile, so %s was kept and %s was left out where they meet, "
                       "first at x = %d, y = %d",
                       tile_name(tile), tile_name(lost), cell.x, cell.y);
        }
        draft->met[tile][lost] = true;
    }
    stage_set_tile(&draft->stage, cell, tile);
    draft->behind_count = draft->layer_count;
}

void draft_copy_name(char name[WORD_SIZE], const char *text)
{
    snprintf(name, WORD_SIZE, "%s", text);
    name[utf8_valid_length(name)] = '\0';
}

DraftLayer *draft_add_layer(Draft *draft, Place place, const char *name, LayerType type)
{
    if (draft->layer_count == STAGE_MAX_LAYERS) {
        draft_note(draft, place, "the layer \"%s\" was left out: a stage has at most 16", name);
        return NULL;
    }
    StageLayer layer = {.type = type, .parallax_x = 1, .parallax_y = 1};
    if (type != LAYER_PICTURE) {
        layer.columns = draft->stage.columns;
        layer.rows = draft->stage.rows;
        layer.cells = malloc((size_t)(layer.columns * layer.rows) * sizeof *layer.cells);
        if (!layer.cells) {
            draft_out_of_memory(draft);
            return NULL;
        }
        for (int i = 0; i < layer.columns * layer.rows; i++) {
            layer.cells[i] = LAYER_EMPTY;
        }
    }
    DraftLayer *added = &draft->layers[draft->layer_count++];
    *added = (DraftLayer){.layer = layer};
    draft_copy_name(added->name, name);
    return added;
}

void draft_free(Draft *draft)
{
    for (int i = 0; i < draft->actor_count; i++) {
        free(draft->actors[i].placement.text);
    }
    for (int i = 0; i < draft->layer_count; i++) {
        free(draft->layers[i].layer.image);
        free(draft->layers[i].layer.cells);
    }
    free(draft->actors);
    free(draft->notes);
    stage_free(&draft->stage);
    stage_file_free(&draft->scenery);
}
