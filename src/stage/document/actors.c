/* Edits of a design's characters, and of areas that have some in them. */

#include "parts.h"

#include <kodama/csv/words.h>

#include <stdlib.h>
#include <string.h>

Actor actor_make(Kind kind, Cell cell)
{
    Placement usual = placement_make(kind, cell);
    Actor actor = {.kind = (int32_t)kind, .cell = cell, .facing = usual.facing};
    memcpy(actor.options, usual.options, sizeof actor.options);
    return actor;
}

/* Keys rise along the list. */
Actor *design_actor(const Design *design, int32_t key)
{
    int low = 0;
    int high = design->head.actor_count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (design->actors[middle].key < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < design->head.actor_count && design->actors[low].key == key ? &design->actors[low]
                                                                            : NULL;
}

Actor *design_actor_at(const Design *design, Cell cell)
{
    for (int i = design->head.actor_count - 1; i >= 0; i--) {
        if (design->actors[i].cell.x == cell.x && design->actors[i].cell.y == cell.y) {
            return &design->actors[i];
        }
    }
    return NULL;
}

static Actor *find_player(const Design *design)
{
    for (int i = 0; i < design->head.actor_count; i++) {
        if (design->actors[i].kind == KIND_PLAYER) {
            return &design->actors[i];
        }
    }
    return NULL;
}

/* A copy of the actor at the end of the list, with a key of its own. NULL if memory runs out. */
static Actor *design_append_actor(Design *design, Actor actor)
{
    int count = design->head.actor_count;
    Actor *actors = realloc(design->actors, (size_t)(count + 1) * sizeof *actors);
    if (!actors) {
        design->failed = true;
        return NULL;
    }
    actor.key = count > 0 ? actors[count - 1].key + 1 : 1;
    actors[design->head.actor_count++] = actor;
    design->actors = actors;
    return &actors[count];
}

static bool is_full(const Design *design)
{
    int count = design->head.actor_count;
    return count >= STAGE_MAX_PLACED && count - (find_player(design) != NULL) >= STAGE_MAX_PLACED;
}

Actor *design_put_actor(Design *design, Kind kind, Cell cell)
{
    int32_t tile = design_cell(design, PLANE_TILES, cell);
    if (!area_contains(design_area(design), cell) || (tile > 0 && tile_is_block((Tile)tile))) {
        return NULL;
    }
    Actor *there = design_actor_at(design, cell);
    if (there && (there->kind == (int32_t)kind || there->kind == KIND_PLAYER)) {
        return there->kind == (int32_t)kind ? there : NULL;
    }
    if (there) {
        design_remove_actor(design, there->key);
    }
    design_set_cell(design, PLANE_TILES, cell, int_max(tile, TILE_AIR));
    Actor *player = kind == KIND_PLAYER ? find_player(design) : NULL;
    if (player) {
        player->cell = cell;
        return player;
    }
    return kind != KIND_PLAYER && is_full(design)
               ? NULL
               : design_append_actor(design, actor_make(kind, cell));
}

void design_remove_actor(Design *design, int32_t key)
{
    int kept = 0;
    for (int i = 0; i < design->head.actor_count; i++) {
        Actor actor = design->actors[i];
        actor.parent = actor.parent == key ? 0 : actor.parent;
        if (actor.key != key) {
            design->actors[kept++] = actor;
        }
    }
    design->head.actor_count = kept;
}

/* A file may give any number at all. */
static int32_t moved_within(int32_t at, int32_t by, int32_t length)
{
    return int_clamp(int_clamp(at, -STAGE_MAX_SIDE, 2 * STAGE_MAX_SIDE) + by, 0, length - 1);
}

void design_move_actor(Design *design, Actor *actor, Cell by)
{
    Area stage = design_area(design);
    actor->cell = (Cell){moved_within(actor->cell.x, by.x, stage.columns),
                         moved_within(actor->cell.y, by.y, stage.rows)};
    for (int i = 0; i < MAX_OPTIONS; i++) {
        OptionType type = kind_info((Kind)actor->kind)->options[i].type;
        if (type == OPTION_COLUMN && actor->options[i] != OPTION_UNSET) {
            actor->options[i] = moved_within(actor->options[i], by.x, stage.columns);
        } else if (type == OPTION_ROW && actor->options[i] != OPTION_UNSET) {
            actor->options[i] = moved_within(actor->options[i], by.y, stage.rows);
        }
    }
}

static bool id_is_taken(const Design *design, const char *id)
{
    for (int i = 0; i < design->head.actor_count; i++) {
        if (design->actors[i].id && word_equals(design_text(design, design->actors[i].id), id)) {
            return true;
        }
    }
    return false;
}

static void give_id(Design *design, Actor *actor)
{
    for (int number = actor->key; !actor->id && !design->failed; number++) {
        char id[WORD_SIZE];
        snprintf(id, sizeof id, "%s_%d", kind_name((Kind)actor->kind), number);
        actor->id = id_is_taken(design, id) ? 0 : design_intern(design, id);
    }
}

bool design_set_parent(Design *design, int32_t child, int32_t parent)
{
    Actor *actor = design_actor(design, child);
    Actor *chosen = design_actor(design, parent);
    for (const Actor *above = chosen; above; above = design_actor(design, above->parent)) {
        if (above == actor) {
            return false;
        }
    }
    if (!actor || (chosen && actor->kind == KIND_PLAYER)) {
        return false;
    }
    actor->parent = chosen ? parent : 0;
    if (chosen) {
        give_id(design, chosen);
    }
    return true;
}

Clip design_copy(const Design *design, int plane, Area area)
{
    Clip clip = {
        .area = area,
        .of_tiles = plane == PLANE_TILES,
        .cells = calloc((size_t)area.columns * (size_t)area.rows + 1, sizeof *clip.cells),
        .actors = calloc((size_t)design->head.actor_count + 1, sizeof *clip.actors),
    };
    if (!clip.cells || !clip.actors) {
        clip_free(&clip);
        return clip;
    }
    for (int32_t i = 0; i < area.columns * area.rows; i++) {
        Cell cell = {area.x + i % area.columns, area.y + i / area.columns};
        clip.cells[i] = int_max(0, design_cell(design, plane, cell));
    }
    for (int i = 0; clip.of_tiles && i < design->head.actor_count; i++) {
        if (area_contains(area, design->actors[i].cell)) {
            clip.actors[clip.actor_count++] = design->actors[i];
        }
    }
    return clip;
}

void clip_free(Clip *clip)
{
    free(clip->cells);
    free(clip->actors);
    *clip = (Clip){0};
}

static void paste_cells(Design *design, int plane, const Clip *clip, Cell corner)
{
    for (int32_t i = clip->area.columns * clip->area.rows - 1; i >= 0; i--) {
        Cell cell = {corner.x + i % clip->area.columns, corner.y + i / clip->area.columns};
        if (clip->cells[i] != 0) {
            design_set_cell(design, plane, cell, clip->cells[i]);
        }
    }
}

/* The copy's key, or 0 if there is no place for it. */
static int32_t paste_actor(Design *design, Actor actor, Cell by)
{
    Cell cell = {actor.cell.x + by.x, actor.cell.y + by.y};
    bool unwanted = actor.kind == KIND_PLAYER ? find_player(design) != NULL : is_full(design);
    if (unwanted || !area_contains(design_area(design), cell)) {
        return 0;
    }
    actor.parent = actor.listed = 0;
    actor.id = id_is_taken(design, design_text(design, actor.id)) ? 0 : actor.id;
    design_move_actor(design, &actor, by);
    const Actor *copy = design_append_actor(design, actor);
    return copy ? copy->key : 0;
}

void design_paste(Design *design, int plane, const Clip *clip, Cell corner)
{
    int32_t *keys = calloc((size_t)clip->actor_count + 1, sizeof *keys);
    design->failed |= !keys;
    if (keys && clip->of_tiles == (plane == PLANE_TILES)) {
        paste_cells(design, plane, clip, corner);
        Cell by = {corner.x - clip->area.x, corner.y - clip->area.y};
        for (int i = 0; i < clip->actor_count; i++) {
            keys[i] = paste_actor(design, clip->actors[i], by);
        }
        const Design copied = {.head.actor_count = clip->actor_count, .actors = clip->actors};
        for (int i = 0; i < clip->actor_count; i++) {
            const Actor *parent = design_actor(&copied, clip->actors[i].parent);
            design_set_parent(design, keys[i], parent ? keys[parent - clip->actors] : 0);
        }
    }
    free(keys);
}

void design_clear(Design *design, int plane, Area area)
{
    design_paint_area(design, plane, area, 0);
    for (int i = plane == PLANE_TILES ? design->head.actor_count - 1 : -1; i >= 0; i--) {
        if (area_contains(area, design->actors[i].cell)) {
            design_remove_actor(design, design->actors[i].key);
        }
    }
}

void design_move(Design *design, int plane, Area area, Cell by)
{
    if (by.x == 0 && by.y == 0) {
        return;
    }
    Clip clip = design_copy(design, plane, area);
    design->failed |= !clip.cells;
    design_paint_area(design, plane, area, 0);
    paste_cells(design, plane, &clip, (Cell){area.x + by.x, area.y + by.y});
    for (int i = 0; i < clip.actor_count; i++) {
        design_move_actor(design, design_actor(design, clip.actors[i].key), by);
    }
    clip_free(&clip);
}
