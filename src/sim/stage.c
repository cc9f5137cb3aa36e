#include "character_class.h"
#include "collision/body.h"
#include "container.h"
#include "secrets.h"
#include "wiring.h"

#include <kodama/os/memory.h>
#include <kodama/sim/hash.h>

#include <stdlib.h>
#include <string.h>

bool stage_init(Stage *stage, int32_t columns, int32_t rows)
{
    *stage = (Stage){.abilities = ABILITIES_DEFAULT, .wake_cells = WAKE_DEFAULT};
    if (columns < 1 || rows < 1 || columns > STAGE_MAX_SIDE || rows > STAGE_MAX_SIDE ||
        columns * rows > STAGE_MAX_CELLS) {
        return false;
    }
    stage->tiles = memory_array((size_t)columns, (size_t)rows);
    stage->columns = columns;
    stage->rows = rows;
    return true;
}

void stage_free(Stage *stage)
{
    for (int32_t i = 0; i < stage->placement_count; i++) {
        free(stage->placements[i].text);
    }
    for (int32_t i = 0; i < stage->label_count; i++) {
        free(stage->labels[i]);
    }
    free(stage->labels);
    free(stage->placements);
    free(stage->links);
    free(stage->secrets);
    free(stage->tiles);
    free(stage->start);
    free(stage->lists);
    *stage = (Stage){0};
}

Stage stage_copy(const Stage *stage)
{
    Stage copy = {.columns = stage->columns,
                  .rows = stage->rows,
                  .tiles = memory_copy(stage->tiles, (size_t)stage->columns * (size_t)stage->rows),
                  .abilities = stage->abilities,
                  .wake_cells = stage->wake_cells};
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        Placement *placement = stage_place(&copy, KIND_PLAYER, (Cell){0});
        *placement = stage->placements[slot];
        placement->text = NULL;
    }
    copy.link_count = copy.link_capacity = stage->link_count;
    copy.links = stage->links
                     ? memory_copy(stage->links, (size_t)stage->link_count * sizeof *stage->links)
                     : NULL;
    stage_finish(&copy);
    return copy;
}

void stage_set_tile(Stage *stage, Cell cell, Tile tile)
{
    if (stage_contains(stage, cell)) {
        stage->tiles[cell.y * stage->columns + cell.x] = (uint8_t)tile;
    }
}

Placement *stage_place(Stage *stage, Kind kind, Cell cell)
{
    if (stage->placement_count > STAGE_MAX_PLACED) {
        return NULL;
    }
    stage->placements = array_reserve(stage->placements, &stage->placement_capacity,
                                      stage->placement_count + 1, sizeof *stage->placements);
    Placement *placement = &stage->placements[stage->placement_count++];
    *placement = placement_make(kind, cell);
    return placement;
}

LinkList stage_add_links(Stage *stage, const int32_t *slots, int32_t count)
{
    if (count == 0) {
        return 0;
    }
    LinkList list = stage->link_count + 1;
    stage->link_count = list + count;
    stage->links =
        array_reserve(stage->links, &stage->link_capacity, stage->link_count, sizeof *slots);
    stage->links[list - 1] = count;
    memcpy(&stage->links[list], slots, (size_t)count * sizeof *slots);
    return list;
}

int32_t stage_add_label(Stage *stage, const char *text)
{
    stage->labels = array_reserve(stage->labels, &stage->label_capacity, stage->label_count + 1,
                                  sizeof *stage->labels);
    stage->labels[stage->label_count++] = string_copy(text);
    return stage->label_count;
}

Box placement_area(const Placement *placement)
{
    Box area = cell_box(placement->cell);
    area.right = area.left + placement->options[AREA_WIDTH] * CELL;
    area.top = area.bottom - placement->options[AREA_HEIGHT] * CELL;
    return area;
}

/* The character that a placement starts as. False if it is inside a wall. */
static bool start_character(const Stage *stage, const Placement *placement, Character *character)
{
    *character = character_make(stage, placement, cell_feet(placement->cell));
    if (!(character->body & BODY_SOLID)) {
        return (kind_info(placement->kind)->roles & (ROLE_AREA | ROLE_MARKER | ROLE_GHOST)) ||
               !tile_is_block(stage_tile(stage, placement->cell));
    }
    return terrain_move_out_of_wall(stage_terrain(stage), character);
}

bool stage_fits(const Stage *stage, const Placement *placement)
{
    Character character;
    return start_character(stage, placement, &character);
}

static bool is_open_floor(const Stage *stage, Cell cell)
{
    Tile tile = stage_tile(stage, cell);
    return tile_is_level_floor(tile) && !tile_has(tile, TRAIT_CLIMBABLE) &&
           !tile_is_block(stage_tile(stage, (Cell){cell.x, cell.y - 1}));
}

bool stage_has_landing(const Stage *stage, Cell cell)
{
    return tile_is_floor(stage_tile(stage, cell)) &&
           (stage_tile(stage, (Cell){cell.x, cell.y - 1}) != stage_tile(stage, cell) ||
            (is_open_floor(stage, (Cell){cell.x - 1, cell.y}) &&
             is_open_floor(stage, (Cell){cell.x + 1, cell.y})));
}

bool stage_is_wet_climb(const Stage *stage, Cell cell)
{
    return tile_has(stage_tile(stage, cell), TRAIT_CLIMBABLE) &&
           (tile_has(stage_tile(stage, (Cell){cell.x - 1, cell.y}), TRAIT_LIQUID) ||
            tile_has(stage_tile(stage, (Cell){cell.x + 1, cell.y}), TRAIT_LIQUID));
}

static bool can_stand_in(const Stage *stage, Cell cell)
{
    Terrain terrain = stage_terrain(stage);
    Box box = box_on_feet(cell_feet(cell), kind_info(KIND_PLAYER)->size);
    Tile floor = terrain_tile(terrain, (Cell){cell.x, cell.y + 1});
    return tile_is_level_floor(floor) && !terrain_overlaps(terrain, box) &&
           !terrain_thorns_touch(terrain, box);
}

Cell stage_default_start(const Stage *stage)
{
    for (int32_t x = 0; x < stage->columns; x++) {
        for (int32_t y = stage->rows - 2; y >= 0; y--) {
            if (can_stand_in(stage, (Cell){x, y})) {
                return (Cell){x, y};
            }
        }
    }
    for (int32_t x = 0; x < stage->columns; x++) {
        if (can_stand_in(stage, (Cell){x, -1})) {
            return (Cell){x, -1};
        }
    }
    return (Cell){0, -1};
}

static uint64_t hash_numbers(uint64_t hash, const int32_t *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        hash = hash_add(hash, (uint32_t)numbers[i]);
    }
    return hash;
}

/* An empty list adds nothing. `mark` tells it from the placement's other lists. */
static uint64_t hash_links(uint64_t hash, int32_t mark, Links links)
{
    if (links.count == 0) {
        return hash;
    }
    hash = hash_numbers(hash, (const int32_t[]){mark, links.count}, 2);
    return hash_numbers(hash, links.slots, links.count);
}

static uint64_t hash_placement(uint64_t hash, const Stage *stage, const Placement *placement)
{
    const int32_t numbers[] = {(int32_t)placement->kind, placement->cell.x, placement->cell.y,
                               placement->facing, placement->parent};
    hash = hash_numbers(hash, numbers, COUNT_OF(numbers));
    /* An option that is left at its default adds nothing. So a new one, put after a kind's others,
     * changes no hash. */
    for (int32_t i = 0; i < MAX_OPTIONS; i++) {
        const OptionSpec *spec = &kind_info(placement->kind)->options[i];
        if (spec->type == OPTION_IDS) {
            hash = hash_links(hash, -1 - i, stage_links(stage, placement->options[i]));
        } else if (spec->type != OPTION_TEXT && spec->type != OPTION_LABEL &&
                   placement->options[i] != spec->fallback) {
            hash = hash_numbers(hash, (const int32_t[]){-1 - i, placement->options[i]}, 2);
        }
    }
    int32_t mark = INT32_MIN + 2 * (int32_t)placement->needs;
    hash = hash_links(hash, mark, stage_links(stage, placement->on));
    return hash_links(hash, mark + 1, stage_links(stage, placement->off));
}

static uint64_t hash_stage(const Stage *stage)
{
    const int32_t numbers[] = {stage->columns, stage->rows, stage->abilities, stage->wake_cells,
                               stage->placement_count};
    uint64_t hash = hash_numbers(HASH_SEED, numbers, COUNT_OF(numbers));
    for (int32_t i = 0; i < stage->columns * stage->rows; i++) {
        hash = hash_add(hash, stage->tiles[i]);
    }
    for (int32_t i = 0; i < stage->placement_count; i++) {
        hash = hash_placement(hash, stage, &stage->placements[i]);
    }
    return hash;
}

/* One that is placed on a platform or a head rides it from the first tick. */
static void find_footing(const Stage *stage, Character *self)
{
    if (!(self->body & BODY_LOOSE)) {
        return;
    }
    Box box = character_box(self);
    if (terrain_holds(stage_terrain(stage), box)) {
        self->footing = FOOTING_GROUND;
        return;
    }
    Box sole = box_beside(box, SIDE_BOTTOM, 1);
    const Character *support = NULL;
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        const Character *other = &stage->start[slot];
        if (other->position.y - other->size.y == box.bottom && (other->body & BODY_SOLID) &&
            !bits_has(stage->appearing, slot) && box_overlaps(sole, character_box(other)) &&
            body_prefers(self, other, support)) {
            support = other;
            self->footing = FOOTING_CHARACTER;
            self->support = (Handle){slot, other->generation};
        }
    }
}

static Traits traits_in(const Stage *stage)
{
    Traits all = 0;
    for (int32_t i = 0; i < stage->columns * stage->rows; i++) {
        Traits traits = tile_traits((Tile)stage->tiles[i]);
        all |= traits != 0 ? traits : TRAIT_UNDECLARED;
    }
    return all;
}

bool stage_is_secret_exit(const Stage *stage, int32_t slot)
{
    const CharacterClass *class = class_of(&stage->start[slot]);
    return class->exit && class->exit(&stage->placements[slot]) == EXIT_SECRET;
}

/* Notes what few stages have, so that the others need never look for it. */
static void index_features(Stage *stage)
{
    stage->has_flows = stage->has_secret_exit = false;
    stage->first_flood = 0;
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        const CharacterClass *class = class_of(&stage->start[slot]);
        stage->has_secret_exit |= stage_is_secret_exit(stage, slot);
        stage->has_flows |= class->flow != NULL;
        if (class->info.roles & ROLE_FLOOD) {
            stage->lists[slot].next_flood = stage->first_flood;
            stage->first_flood = slot;
        }
    }
}

void stage_finish(Stage *stage)
{
    size_t count = (size_t)stage->placement_count;
    free(stage->start);
    free(stage->lists);
    stage->start = memory_array(count, sizeof *stage->start);
    stage->lists = memory_array(count, sizeof *stage->lists);
    stage->edge_clears = true;
    stage->keeps_beat = false;
    memset(stage->solid, 0, sizeof stage->solid);
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        const Placement *placement = &stage->placements[slot];
        int32_t roles = kind_info(placement->kind)->roles;
        Character *character = &stage->start[slot];
        start_character(stage, placement, character);
        character->generation = 1;
        if (character->body & BODY_SOLID) {
            bits_add(stage->solid, slot);
        }
        if (placement->parent != NO_PARENT) {
            character->parent = (Handle){placement->parent, 1};
            stage->lists[slot].next_sibling = stage->lists[placement->parent].first_child;
            stage->lists[placement->parent].first_child = slot;
            character->body |= roles & ROLE_NEEDS_PARENT ? 0 : BODY_ATTACHED;
        }
        stage->keeps_beat |= class_of(character)->keeps_beat;
        if (roles & ROLE_BOSS) {
            stage->lists[slot].next_boss = stage->lists[HERO_SLOT].next_boss;
            stage->lists[HERO_SLOT].next_boss = slot;
        }
    }
    index_features(stage);
    containers_index(stage);
    signals_index(stage);
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        find_footing(stage, &stage->start[slot]);
        stage->edge_clears &= !stage_ends_at(stage, slot) || stage_is_secret_exit(stage, slot);
    }
    stage->traits = traits_in(stage);
    secrets_index(stage);
    stage->hash = hash_stage(stage);
}

int32_t stage_checkpoint_at(const Stage *stage, Cell cell)
{
    for (int32_t slot = 1; slot < stage->placement_count; slot++) {
        const Placement *placement = &stage->placements[slot];
        if ((kind_info(placement->kind)->roles & ROLE_CHECKPOINT) && placement->cell.x == cell.x &&
            placement->cell.y == cell.y) {
            return slot;
        }
    }
    return 0;
}

int32_t stage_coin_count(const Stage *stage)
{
    int32_t count = 0;
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        const Placement *placement = &stage->placements[slot];
        bool is_container = kind_info(placement->kind)->roles & ROLE_CONTAINER;
        count += is_container ? placement->options[CONTAINER_COINS] : placement->kind == KIND_COIN;
    }
    return count;
}
