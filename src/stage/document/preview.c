/* A design as a StageFile, straight from memory: quick enough to follow every stroke. */

#include "read/codes.h"
#include "texts.h"

#include <stdlib.h>
#include <string.h>

static bool place(const Design *design, const Actor *actor, Stage *stage, int32_t *slots)
{
    Placement *placement = stage_place(stage, (Kind)actor->kind, actor->cell);
    if (!placement) {
        return false;
    }
    slots[stage->placement_count - 1] = actor->key;
    placement->facing = actor->facing;
    memcpy(placement->options, actor->options, sizeof placement->options);
    placement->text = actor->text ? string_copy(design_text(design, actor->text)) : NULL;
    return placement->text || !actor->text;
}

static bool can_show(const Design *design, const Actor *actor)
{
    return area_contains(design_area(design), actor->cell) &&
           !(kind_info((Kind)actor->kind)->roles & ROLE_SPAWNED_ONLY);
}

/* Nothing moves in a preview, so nobody needs a parent. */
static bool place_all(const Design *design, Stage *stage, int32_t *slots)
{
    Actor player = {.kind = KIND_PLAYER, .facing = 1};
    for (int i = design->head.actor_count - 1; i >= 0; i--) {
        const Actor *actor = &design->actors[i];
        player = actor->kind == KIND_PLAYER && can_show(design, actor) ? *actor : player;
    }
    player.cell = player.key ? player.cell : stage_default_start(stage);
    bool placed = place(design, &player, stage, slots);
    for (int i = 0; placed && i < design->head.actor_count; i++) {
        const Actor *actor = &design->actors[i];
        if (actor->kind != KIND_PLAYER && can_show(design, actor)) {
            placed = place(design, actor, stage, slots);
        }
    }
    return placed;
}

static bool show_layer(const Design *design, int index, const char *const *decorations,
                       int decoration_count, StageLayer *layer)
{
    const DesignLayer *own = &design->head.layers[index];
    Area size = design->head.planes[PLANE_FIRST_LAYER + index];
    const int32_t *cells = design->cells[PLANE_FIRST_LAYER + index];
    bool image_is_missing = own->type != LAYER_DECORATIONS && !own->image;
    *layer = (StageLayer){
        .type = image_is_missing ? LAYER_DECORATIONS : (LayerType)own->type,
        .z = own->z,
        .parallax_x = (double)own->parallax_x / PARALLAX_ONE,
        .parallax_y = (double)own->parallax_y / PARALLAX_ONE,
        .repeat_x = own->repeat_x,
        .repeat_y = own->repeat_y,
        .image = own->image ? string_copy(design_text(design, own->image)) : NULL,
        .tile_width = own->tile_width,
        .tile_height = own->tile_height,
        .margin = own->margin,
        .spacing = own->spacing,
        .columns = size.columns,
        .rows = size.rows,
        .cells = malloc(((size_t)size.columns * (size_t)size.rows + 1) * sizeof *layer->cells),
    };
    /* What each text stands for, plus 2, once that is known. */
    int64_t *known = calloc((size_t)design->texts->count + 1, sizeof *known);
    bool has_memory = known && layer->cells && (layer->image || !own->image);
    for (int32_t i = 0; has_memory && i < size.columns * size.rows; i++) {
        if (!known[cells[i]]) {
            const char *text = design_text(design, cells[i]);
            uint32_t code = LAYER_EMPTY;
            if (layer->type == LAYER_TILESET) {
                tile_id_read(text, &code);
            } else {
                code = (uint32_t)word_find(text, decorations, decoration_count);
            }
            known[cells[i]] = (int64_t)code + 2;
        }
        layer->cells[i] = (uint32_t)(known[cells[i]] - 2);
    }
    free(known);
    return has_memory;
}

bool design_preview(const Design *design, const char *const *decorations, int decoration_count,
                    StageFile *file, int32_t slots[MAX_CHARACTERS])
{
    const DesignHead *head = &design->head;
    Stage *stage = &file->stage;
    *file = (StageFile){.theme = design_text(design, head->theme)};
    if (!stage_init(stage, design_area(design).columns, design_area(design).rows)) {
        return false;
    }
    stage->abilities = head->abilities;
    stage->wake_cells = head->wake_cells;
    for (int32_t i = 0; i < stage->columns * stage->rows; i++) {
        stage->tiles[i] = (uint8_t)int_max(design->cells[PLANE_TILES][i], TILE_AIR);
    }
    bool built = place_all(design, stage, slots) && stage_finish(stage);
    for (int i = 0; built && i < head->layer_count; i++) {
        built = show_layer(design, i, decorations, decoration_count,
                           &file->layers[file->layer_count++]);
    }
    return built;
}
