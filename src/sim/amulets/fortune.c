/* The lucky cat: coins in plain sight come to the hero, and its bell chimes near a bell or a secret
 * that has yet to be found, the faster the nearer. */
#include "amulets/amulets.h"

#include <kodama/sim/path.h>
#include <kodama/sim/secrets.h>

static const Fixed COIN_REACH = 5 * CELL / 2; /* from the hero's box */
static const Fixed CHIME_REACH = 8 * CELL;

enum { FASTEST_CHIME_TICKS = 40, CHIME_TICKS_A_CELL = 12, LISTENING_TICKS = 10 };

static bool is_hidden(const Step *step, Cell cell)
{
    Secret secret = stage_secret_at(step->stage, cell);
    return secret != NO_SECRET && !world_has_found(step->world, secret);
}

/* A coin that sends a signal stays, or it could shut a gate before the hero was through. */
static bool can_be_beckoned(const Step *step, const Character *coin, Vec hero)
{
    int32_t slot = step_slot(step, coin);
    if (coin->kind != KIND_COIN || bits_has(step->stage->heard, slot) ||
        (world_placement(step->world, step->stage, slot) &&
         step->stage->lists[slot].first_child != 0)) {
        return false;
    }
    Vec middle = box_centre(character_box(coin));
    Box between = box_around((Box){hero.x, hero.y, hero.x + 1, hero.y + 1},
                             (Box){middle.x, middle.y, middle.x + 1, middle.y + 1});
    return !is_hidden(step, cell_of_feet(coin->position)) &&
           !terrain_overlaps(step->terrain, between);
}

static void draw_coins(Step *step, Box hero)
{
    SlotList near;
    step_non_solids(step, box_grown(hero, COIN_REACH, COIN_REACH), &near);
    for (int32_t i = 0; i < near.count; i++) {
        const Character *coin = &step->world->characters[near.slots[i]];
        if (can_be_beckoned(step, coin, box_centre(hero))) {
            class_of(coin)->touch(step, step_edit(step, near.slots[i]));
        }
    }
}

typedef struct {
    Vec place;
    Fixed distance;
} Find;

static Find nearer(Find best, Vec place, Vec hero)
{
    Fixed distance = vec_length(vec_sub(place, hero));
    return distance < best.distance ? (Find){place, distance} : best;
}

/* Its distance is CHIME_REACH if there is none. */
static Find nearest_find(const Step *step, Vec hero)
{
    Find best = {.distance = CHIME_REACH};
    Box area = box_grown((Box){hero.x, hero.y, hero.x, hero.y}, CHIME_REACH, CHIME_REACH);
    SlotList near;
    step_non_solids(step, area, &near);
    for (int32_t i = 0; i < near.count; i++) {
        const Character *thing = &step->world->characters[near.slots[i]];
        if (class_of(thing)->info.roles & ROLE_PRIZE) {
            best = nearer(best, box_centre(character_box(thing)), hero);
        }
    }
    CellRange range = terrain_cells(step->terrain, area);
    for (Cell cell = range.first; step->stage->secrets && cell.y <= range.last.y; cell.y++) {
        for (cell.x = range.first.x; cell.x <= range.last.x; cell.x++) {
            if (is_hidden(step, cell)) {
                best = nearer(best, vec_sub(cell_feet(cell), vec(0, CELL / 2)), hero);
            }
        }
    }
    return best;
}

static void chime(Step *step, Vec hero)
{
    int32_t *ticks = &amulet_state(step)->chime_ticks;
    if (--*ticks > 0) {
        return;
    }
    Find find = nearest_find(step, hero);
    *ticks = LISTENING_TICKS;
    if (find.distance < CHIME_REACH) {
        *ticks = FASTEST_CHIME_TICKS + find.distance * CHIME_TICKS_A_CELL / CELL;
        amulet_emit(step, AMULET_FORTUNE, find.place);
    }
}

void fortune_beckon(Step *step)
{
    Box hero = character_box(world_hero(step->world));
    draw_coins(step, hero);
    chime(step, box_centre(hero));
}
