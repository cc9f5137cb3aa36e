#include "stock.h"

#include "room.h"

enum {
    FIRST_BUDGET = 12,
    BUDGET_A_FLOOR = 4,
    BUDGET_ROOMS = 8,   /* with --rooms, the budget is for this many, and scaled */
    LANTERN_STRAIN = 5, /* between lanterns on the first floor: each room's danger, and 1 more */
    FLOORS_A_DRAW = 12,
    MOST_DRAWS = 3,
    START_CLEARANCE = 12,
    LANTERN_CLEARANCE = 7,
};

typedef struct {
    Kind kind;
    MarkType haunt;
    int32_t first_floor, last_floor;
    int32_t danger;
} Foe;

/* The tamest leave the deep floors to the others. */
static const Foe FOES[] = {
    {KIND_WALKER, MARK_GROUND, 1, 7, 1},
    {KIND_SPIKY, MARK_GROUND, 1, CAVE_MAX_FLOOR, 2},
    {KIND_HOPPER, MARK_GROUND, 3, CAVE_MAX_FLOOR, 3},
    {KIND_GUARD, MARK_GROUND, 5, CAVE_MAX_FLOOR, 3},
    {KIND_SPITTER, MARK_GROUND, 6, CAVE_MAX_FLOOR, 4},
    {KIND_CHARGER, MARK_GROUND, 8, CAVE_MAX_FLOOR, 5},
    {KIND_FLOATER, MARK_AIR, 2, 12, 2},
    {KIND_FLYER, MARK_AIR, 4, CAVE_MAX_FLOOR, 3},
    {KIND_WALKER, MARK_WATER, 1, 5, 1},
    {KIND_HOPPER, MARK_WATER, 3, CAVE_MAX_FLOOR, 3},
};
enum { FOE_COUNT = COUNT_OF(FOES) };

int32_t stock_budget(const Cavern *cavern)
{
    int32_t budget = FIRST_BUDGET + BUDGET_A_FLOOR * (cavern->order.floor - 1);
    return cavern->order.rooms ? budget * cavern->order.rooms / BUDGET_ROOMS : budget;
}

/* A lantern stands before the room that would take the strain since the last one past the limit. */
static void light_the_way(Cavern *cavern, Chance *chance)
{
    int32_t limit = LANTERN_STRAIN + int_min(cavern->order.floor, 2 * MAX_LEVEL) / 2;
    int32_t strain = 0;
    for (int32_t i = 2; i <= cavern->newest; i++) {
        const Piece *piece = &cavern->pieces[i];
        if (!piece->theme || piece->is_aside) {
            continue;
        }
        Cell porch = cell_moved(piece->entry, piece->heading, 0);
        int32_t own = piece->theme->danger + 1;
        bool is_last = cavern_find_near(cavern, KIND_GOAL, piece->exit, CORE) != NULL;
        if (strain > 0 && strain + own > limit && !is_last) {
            cavern_put(cavern, KIND_LANTERN, porch, 0);
            strain = 0;
        } else if (strain > 3 && !is_last && chance_of(chance, 70 - 4 * cavern->level)) {
            cavern_put(cavern, KIND_HEART, cell_moved(porch, 0, -1), 0);
        }
        strain += own;
        cavern_put(cavern, KIND_WAYPOINT, piece->entry, 0);
    }
}

static bool is_free(const Cavern *cavern, const Mark *mark)
{
    Tile tile = cavern_tile(cavern, mark->cell);
    for (int32_t x = -1; x <= 1; x++) {
        for (int32_t y = -1; y <= 0; y++) {
            Tile beside = cavern_tile(cavern, cell_moved(mark->cell, x, y));
            if (beside != TILE_AIR && beside != TILE_WATER) {
                return false;
            }
        }
    }
    return (tile == TILE_WATER) == (mark->type == MARK_WATER) &&
           !cavern->pieces[mark->piece].is_aside &&
           !cavern_find_near(cavern, KIND_PLAYER, mark->cell, START_CLEARANCE) &&
           !cavern_find_near(cavern, KIND_LANTERN, mark->cell, LANTERN_CLEARANCE);
}

static void try_haunt(Cavern *cavern, Chance *chance, const Mark *mark)
{
    const Foe *fitting[FOE_COUNT];
    int32_t count = 0;
    for (int32_t i = 0; i < FOE_COUNT; i++) {
        const Foe *foe = &FOES[i];
        if (foe->haunt == mark->type && foe->first_floor <= cavern->order.floor &&
            foe->last_floor >= cavern->order.floor &&
            cavern->danger + foe->danger <= stock_budget(cavern)) {
            fitting[count++] = foe;
        }
    }
    if (count == 0 || !is_free(cavern, mark)) {
        return;
    }
    /* Deep down there is more budget than haunts, so the worst of several draws is taken. */
    const Foe *foe = fitting[chance_roll(chance, 0, count - 1)];
    for (int32_t i = int_min(cavern->order.floor / FLOORS_A_DRAW, MOST_DRAWS); i > 0; i--) {
        const Foe *other = fitting[chance_roll(chance, 0, count - 1)];
        foe = other->danger > foe->danger ? other : foe;
    }
    Thing *thing = cavern_put(cavern, foe->kind, mark->cell, int_sign(mark->to.x - mark->cell.x));
    if (foe->kind == KIND_SPITTER) {
        thing_set(thing, "range", LANTERN_CLEARANCE - 1);
    }
    cavern->danger += foe->danger;
}

void stock_cave(Cavern *cavern, Chance *chance)
{
    light_the_way(cavern, chance);
    int32_t order[MAX_MARKS] = {0};
    for (int32_t i = 0; i < cavern->mark_count; i++) {
        int32_t other = chance_roll(chance, 0, i);
        order[i] = order[other];
        order[other] = i;
    }
    for (int32_t i = 0; i < cavern->mark_count; i++) {
        try_haunt(cavern, chance, &cavern->marks[order[i]]);
    }
}
