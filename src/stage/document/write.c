/* A design over its source, section by section. */

#include "parts.h"
#include "patches.h"

#include <kodama/csv/utf8.h>

#include <stdlib.h>
#include <string.h>

static void name_abilities(int32_t abilities, Buffer *names)
{
    for (int i = 0; i < ABILITY_COUNT; i++) {
        if (abilities & 1 << i) {
            buffer_add_text(names, names->size > 0 ? " " : "");
            buffer_add_text(names, ability_name(i));
        }
    }
    buffer_add_text(names, abilities ? "" : "none");
}

static void spell_setting(const Design *design, SettingRow key, Buffer *value)
{
    const DesignHead *head = &design->head;
    char number[WORD_SIZE];
    snprintf(number, sizeof number, "%d", head->wake_cells);
    if (key == SETTING_ROW_ABILITIES) {
        name_abilities(head->abilities, value);
    } else if (key == SETTING_ROW_WAKE) {
        buffer_add_text(value, head->wake_cells >= WAKE_ALL ? "all" : number);
    } else {
        const TextId texts[] = {head->name, head->author, head->theme};
        buffer_add_text(value, design_text(design, texts[key]));
    }
}

static void write_setting(Patches *patches, SettingRow key, const char *value, Opening *opening)
{
    int number = patches->source->setting_rows[key];
    Row row = row_of(patches->source, number);
    for (int column = 2; column < row.count; column++) {
        row_set(&row, column, "", AS_TEXT);
    }
    if (number != NO_ROW && !word_equals(row_text(&row, 0), SETTING_ROW_KEYS[key])) {
        char *joined = string_format("%s=%s", SETTING_ROW_KEYS[key], value);
        row.failed |= !joined;
        row_set(&row, 0, joined ? joined : "", AS_TEXT);
        row_set(&row, 1, "", AS_TEXT);
        free(joined);
    } else {
        row_set(&row, 1, value, AS_TEXT);
    }
    if (number != NO_ROW) {
        patches_add_row(patches, PATCH_REPLACE, number, &row, (Spot){0});
        return;
    }
    if (opening->row == NO_ROW) {
        *opening = patches_open(patches, &patches->source->settings, "[stage]");
    }
    row_set(&row, 0, SETTING_ROW_KEYS[key], AS_TEXT);
    patches_add_row(patches, opening->type, opening->row, &row, (Spot){0});
}

static void write_settings(Patches *patches)
{
    Opening opening = {.row = NO_ROW};
    for (int key = 0; key < SETTING_ROW_COUNT; key++) {
        Buffer value = {0};
        Buffer old = {0};
        spell_setting(patches->design, (SettingRow)key, &value);
        spell_setting(&patches->source->design, (SettingRow)key, &old);
        patches->texts.failed |= value.failed || old.failed;
        if (value.text && old.text && strcmp(value.text, old.text) != 0) {
            write_setting(patches, (SettingRow)key, value.text, &opening);
        }
        free(value.text);
        free(old.text);
    }
}

static bool fits_a_cell(const Actor *actor)
{
    Actor usual = actor_make((Kind)actor->kind, actor->cell);
    usual.key = actor->key;
    return memcmp(actor, &usual, sizeof usual) == 0;
}

/* Among tile ids, a letter would be taken for a slip, and among typed letters a name has no room.
 */
static bool has_a_fitting_code(const Patches *patches, const Actor *actor)
{
    const Source *source = patches->source;
    uint32_t id = 0;
    const char *code = design_text(patches->design, source->codes[TILE_COUNT + actor->kind]);
    const char *rest = code;
    utf8_next(&rest);
    bool too_long = source->grids[PLANE_TILES].spacing.pitch > 0 && *rest;
    return !too_long && (!source->has_only_ids || tile_id_read(code, &id));
}

static void write_tiles_and_list(Patches *patches)
{
    const Source *source = patches->source;
    const Design *design = patches->design;
    Area size = design_area(design);
    size_t bytes = (size_t)size.columns * (size_t)size.rows * sizeof(int32_t);
    int32_t *meanings = malloc(bytes);
    bool *in_grid = calloc((size_t)design->head.actor_count + 1, sizeof *in_grid);
    patches->texts.failed |= !meanings || !in_grid;
    if (meanings && in_grid) {
        memcpy(meanings, design->cells[PLANE_TILES], bytes);
        for (int i = 0; i < design->head.actor_count; i++) {
            const Actor *actor = &design->actors[i];
            in_grid[i] = fits_a_cell(actor) && area_contains(size, actor->cell) &&
                         has_a_fitting_code(patches, actor) &&
                         meanings[actor->cell.y * size.columns + actor->cell.x] == TILE_AIR;
            if (in_grid[i]) {
                meanings[actor->cell.y * size.columns + actor->cell.x] = TILE_COUNT + actor->kind;
            }
        }
        const SourceRows *rows = &source->grids[PLANE_TILES].rows;
        Area old = design_area(&source->design);
        bool is_still_flat = rows->count == 0 && !patches->in_full && size.rows == old.rows &&
                             size.columns == old.columns &&
                             memcmp(meanings, source->meanings, bytes) == 0;
        if (!is_still_flat) {
            write_grid(patches, PLANE_TILES, PLANE_TILES, meanings,
                       patches_open(patches, rows, "[tiles]"));
        }
        write_list(patches, in_grid);
    }
    free(meanings);
    free(in_grid);
}

static void set_parallax(Row *heading, const char *key, int32_t parallax)
{
    char text[WORD_SIZE];
    char mark = heading->source->separator == ';' ? ',' : '.';
    int length = snprintf(text, sizeof text, "%d%c%03d", parallax / PARALLAX_ONE, mark,
                          parallax % PARALLAX_ONE);
    while (text[length - 1] == '0') {
        length--;
    }
    text[length - (text[length - 1] == mark)] = '\0';
    row_set_pair(heading, key, text, AS_CODE);
}

static void write_heading(const Design *design, Row *heading, const DesignLayer *layer,
                          const DesignLayer *old)
{
    static const char *const REPEATS[] = {NULL, "x", "y", "both"};
    if (layer->name != old->name) {
        row_set_pair(heading, "name", layer->name ? design_text(design, layer->name) : NULL,
                     AS_TEXT);
    }
    if (layer->z != old->z) {
        char z[WORD_SIZE];
        snprintf(z, sizeof z, "%d", layer->z);
        row_set_pair(heading, "z", z, AS_CODE);
    }
    if (layer->parallax_x != old->parallax_x || layer->parallax_y != old->parallax_y) {
        row_set_pair(heading, "parallax_x", NULL, AS_CODE);
        row_set_pair(heading, "parallax_y", NULL, AS_CODE);
        set_parallax(heading, "parallax", layer->parallax_x);
        if (layer->parallax_y != layer->parallax_x) {
            set_parallax(heading, "parallax_y", layer->parallax_y);
        }
    }
    if (layer->repeat_x != old->repeat_x || layer->repeat_y != old->repeat_y) {
        row_set_pair(heading, "repeat", REPEATS[layer->repeat_x + 2 * layer->repeat_y], AS_TEXT);
    }
}

static void write_layer(Patches *patches, int index)
{
    static const DesignLayer NEW = {
        .z = LAYER_MAX_Z + 1, .parallax_x = PARALLAX_ONE, .parallax_y = PARALLAX_ONE};
    const Source *source = patches->source;
    const DesignLayer *layer = &patches->design->head.layers[index];
    int plane = PLANE_FIRST_LAYER + index;
    int own = layer->number > 0 ? PLANE_FIRST_LAYER + layer->number - 1 : -1;
    Row heading = row_of(source, own >= 0 ? source->grids[own].rows.heading : NO_ROW);
    Opening opening = {PATCH_SECTION, source->end};
    if (own >= 0) {
        const SourceRows *rows = &source->grids[own].rows;
        write_heading(patches->design, &heading, layer,
                      &source->design.head.layers[layer->number - 1]);
        patches_add_row(patches, PATCH_REPLACE, rows->heading, &heading, (Spot){0});
        opening = (Opening){PATCH_INSERT, rows->end};
    } else {
        row_set(&heading, 0, "[layer]", AS_TEXT);
        write_heading(patches->design, &heading, layer, &NEW);
        patches_add_row(patches, opening.type, opening.row, &heading, (Spot){0});
    }
    write_grid(patches, plane, own, patches->design->cells[plane], opening);
}

static void drop_rows(Patches *patches, const SourceRows *rows)
{
    for (int i = 0; i < rows->count; i++) {
        patches_add(patches, PATCH_DROP, rows->rows[i], (Spot){0});
    }
}

static void write_layers(Patches *patches)
{
    bool kept[STAGE_MAX_LAYERS + 1] = {0};
    for (int i = 0; i < patches->design->head.layer_count; i++) {
        write_layer(patches, i);
        kept[patches->design->head.layers[i].number] = true;
    }
    for (int i = 0; i < patches->source->design.head.layer_count; i++) {
        const SourceRows *rows = &patches->source->grids[PLANE_FIRST_LAYER + i].rows;
        if (!kept[i + 1]) {
            patches_add(patches, PATCH_DROP, rows->heading, (Spot){0});
            drop_rows(patches, rows);
        }
    }
}

static void write_proof(Patches *patches)
{
    const char *text = design_text(patches->design, patches->design->head.proof);
    if (!text[0]) {
        return;
    }
    drop_rows(patches, &patches->source->proof);
    Opening opening = patches_open(patches, &patches->source->proof, "[proof]");
    for (; *text; text++) {
        buffer_add(&patches->texts, *text == ',' ? &patches->source->separator : text, 1);
    }
    patches_add(patches, opening.type, opening.row, (Spot){0});
}

/* Rows with no heading are told apart by their looks, and only in a file with no section. */
static void head_loose_rows(Patches *patches)
{
    const Source *source = patches->source;
    const SourceRows *grid = &source->grids[PLANE_TILES].rows;
    bool adds_section = false;
    for (int i = 0; i < patches->count; i++) {
        adds_section |= patches->items[i].type == PATCH_SECTION;
    }
    bool is_bare_list = source->list.heading == NO_ROW && source->list.count > 0;
    bool heads_grid = patches->in_full && grid->heading == NO_ROW && grid->count > 0;
    if ((is_bare_list && adds_section) || heads_grid) {
        int first = heads_grid                      ? grid->rows[0]
                    : source->list_header != NO_ROW ? source->list_header
                                                    : source->list.rows[0];
        patches_add_words(patches, PATCH_INSERT, first,
                          (const char *const[]){heads_grid ? "[tiles]" : "[characters]", NULL});
        if (!patches->texts.failed) {
            patches->items[patches->count - 1].order = -1;
        }
    }
}

Written write_design(const Source *source, const Design *design, bool in_full)
{
    Patches patches = {.source = source, .design = design, .in_full = in_full};
    write_settings(&patches);
    write_tiles_and_list(&patches);
    write_layers(&patches);
    write_proof(&patches);
    head_loose_rows(&patches);
    return patches_apply(&patches);
}
