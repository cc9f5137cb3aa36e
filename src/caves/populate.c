#include "populate.h"

#include "room.h"

enum {
    FIRST_BUDGET = 12,
    BUDGET_PER_FLOOR = 4,
    BUDGET_ROOMS = 8,    /* with --rooms, the budget is for this many, and scaled */
    LANTERN_SPACING = 5, /* on the first floor. A room counts for its danger, plus 1 */
    FLOORS_PER_REROLL = 12,
    MAX_REROLLS = 3,
    START_CLEARANCE = 12,
    LANTERN_CLEARANCE = 7,
};

typedef struct {
    Kind kind;
    SpotType spot_type;
    int32_t first_floor, last_floor;
    int32_t danger;
} EnemyChoice;

/* The easiest enemies have a last floor, so that deep floors get the harder ones. */
static const EnemyChoice ENEMIES[] = {
    {KIND_WALKER, SPOT_GROUND, 1, 7, 1},
    {KIND_SPIKY, SPOT_GROUND, 1, CAVE_MAX_FLOOR, 2},
    {KIND_HOPPER, SPOT_GROUND, 3, CAVE_MAX_FLOOR, 3},
    {KIND_GUARD, SPOT_GROUND, 5, CAVE_MAX_FLOOR, 3},
    {KIND_SPITTER, SPOT_GROUND, 6, CAVE_MAX_FLOOR, 4},
    {KIND_CHARGER, SPOT_GROUND, 8, CAVE_MAX_FLOOR, 5},
    {KIND_FLOATER, SPOT_AIR, 2, 12, 2},
    {KIND_FLYER, SPOT_AIR, 4, CAVE_MAX_FLOOR, 3},
    {KIND_WALKER, SPOT_WATER, 1, 5, 1},
    {KIND_HOPPER, SPOT_WATER, 3, CAVE_MAX_FLOOR, 3},
};
enum { ENEMY_COUNT = COUNT_OF(ENEMIES) };

int32_t danger_budget(const Generator *generator)
{
    int32_t budget = FIRST_BUDGET + BUDGET_PER_FLOOR * (generator->request.floor - 1);
    return generator->request.rooms ? budget * generator->request.rooms / BUDGET_ROOMS : budget;
}

/* A lantern stands before the room that would bring the danger since the last one over the limit.
 * Other doorways may get a heart. */
static void place_lanterns(Generator *generator, CaveRng *rng)
{
    int32_t limit = LANTERN_SPACING + int_min(generator->request.floor, 2 * MAX_DIFFICULTY) / 2;
    int32_t since_lantern = 0;
    for (int32_t i = 2; i <= generator->newest; i++) {
        const Region *region = &generator->regions[i];
        if (!region->type || region->is_optional) {
            continue;
        }
        Cell doorway = cell_moved(region->entry, region->heading, 0);
        int32_t own = region->type->danger + 1;
        bool is_last = generator_find_near(generator, KIND_GOAL, region->exit, CORE_CELLS) != NULL;
        if (since_lantern > 0 && since_lantern + own > limit && !is_last) {
            generator_place(generator, KIND_LANTERN, doorway, 0);
            since_lantern = 0;
        } else if (since_lantern > 3 && !is_last &&
                   cave_rng_percent(rng, 70 - 4 * generator->difficulty)) {
            generator_place(generator, KIND_HEART, cell_moved(doorway, 0, -1), 0);
        }
        since_lantern += own;
        generator_place(generator, KIND_WAYPOINT, region->entry, 0);
    }
}

static bool is_free(const Generator *generator, const CaveSpot *spot)
{
    Tile tile = generator_tile(generator, spot->cell);
    for (int32_t x = -1; x <= 1; x++) {
        for (int32_t y = -1; y <= 0; y++) {
            Tile beside = generator_tile(generator, cell_moved(spot->cell, x, y));
            if (beside != TILE_AIR && !tile_has(beside, TRAIT_LIQUID)) {
                return false;
            }
        }
    }
    return tile_has(tile, TRAIT_LIQUID) == (spot->type == SPOT_WATER) &&
           !generator->regions[spot->region].is_optional &&
           !generator_find_near(generator, KIND_PLAYER, spot->cell, START_CLEARANCE) &&
           !generator_find_near(generator, KIND_LANTERN, spot->cell, LANTERN_CLEARANCE);
}

static void try_enemy_at(Generator *generator, CaveRng *rng, const CaveSpot *spot)
{
    const EnemyChoice *fitting[ENEMY_COUNT];
    int32_t count = 0;
    for (int32_t i = 0; i < ENEMY_COUNT; i++) {
        const EnemyChoice *enemy = &ENEMIES[i];
        if (enemy->spot_type == spot->type && enemy->first_floor <= generator->request.floor &&
            enemy->last_floor >= generator->request.floor &&
            generator->danger + enemy->danger <= danger_budget(generator)) {
            fitting[count++] = enemy;
        }
    }
    if (count == 0 || !is_free(generator, spot)) {
        return;
    }
    /* A deep floor has more budget than spots, so it takes the worst of several choices. */
    const EnemyChoice *enemy = fitting[cave_rng_range(rng, 0, count - 1)];
    for (int32_t i = int_min(generator->request.floor / FLOORS_PER_REROLL, MAX_REROLLS); i > 0;
         i--) {
        const EnemyChoice *other = fitting[cave_rng_range(rng, 0, count - 1)];
        enemy = other->danger > enemy->danger ? other : enemy;
    }
    DesignPlacement *placement =
        generator_place(generator, enemy->kind, spot->cell, int_sign(spot->to.x - spot->cell.x));
    if (enemy->kind == KIND_SPITTER) {
        placement_set_option(placement, "range", LANTERN_CLEARANCE - 1);
    }
    generator->danger += enemy->danger;
}

void populate_cave(Generator *generator, CaveRng *rng)
{
    place_lanterns(generator, rng);
    /* The spots are shuffled, so that the budget does not run out in the first rooms. */
    int32_t order[MAX_SPOTS] = {0};
    for (int32_t i = 0; i < generator->spot_count; i++) {
        int32_t other = cave_rng_range(rng, 0, i);
        order[i] = order[other];
        order[other] = i;
    }
    for (int32_t i = 0; i < generator->spot_count; i++) {
        try_enemy_at(generator, rng, &generator->spots[order[i]]);
    }
}
