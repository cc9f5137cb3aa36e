/* Planting the kodama as a stump. */
#include "amulets/amulets.h"
#include "collision/sweep.h"
#include "harm.h"
#include "hero/hero.h"
#include "manager.h"

/* The gap between the stump and whoever it is planted in front of. */
static const Fixed CLEARANCE = PX(4);
static const Fixed SLIDE_STEP = PX(2);
static const Fixed LEAST_FOOTHOLD = PX(6);

/* Long enough for a seed to get clear of the statue that has just spat it. */
enum { PLANT_BUFFER_TICKS = 30 };

static bool stump_fits(Step *step, const Character *stump)
{
    /* A stump below the stage would be gone by the end of the tick, and meanwhile would count as
     * something to stand on. */
    Box box = character_box(stump);
    return box.top < step->stage->rows * CELL &&
           step_is_free(step, box, manager_find(step, hero_of(step)->stump));
}

/* Tries the places from the stump's own to `most` away, the nearest first, and moves it to the
 * first that fits. */
static bool slide_to_fit(Step *step, Character *stump, Side side, Fixed most, bool both_ways)
{
    for (Fixed distance = 0; distance <= most; distance += SLIDE_STEP) {
        for (int32_t way = 1; way >= (both_ways ? -1 : 1); way -= 2) {
            Character moved = *stump;
            moved.position = vec_add(moved.position, side_vec(side, way * distance));
            if (stump_fits(step, &moved)) {
                *stump = moved;
                return true;
            }
        }
    }
    return false;
}

/* Beside a wall or a body it moves aside, for as far as the hero would still land on it. */
static bool place_underfoot(Step *step, const Character *self, Character *stump)
{
    stump->position = vec(self->position.x, self->position.y + stump->size.y);
    Fixed most = (stump->size.x + self->size.x) / 2 - LEAST_FOOTHOLD;
    return slide_to_fit(step, stump, side_ahead(self), most, true);
}

static void put_beside(Step *step, const Character *base, Box box, int32_t way, Character *stump)
{
    Fixed reach = CLEARANCE + stump->size.x;
    TerrainHit ahead = sweep_tiles(step, base, box, side_of_x(way), reach);
    Fixed front = way < 0 ? box.left : box.right;
    /* Where a wall leaves just enough space for the stump, the gap is given up. */
    Fixed far = ahead.slope ? reach : int_max(ahead.distance, stump->size.x);
    stump->position = vec(front + way * (far - stump->size.x / 2), box.bottom);
    if (ahead.slope) {
        Fixed rise = reach - ahead.distance;
        stump->position.y -= rise;
        stump->position.y +=
            terrain_sweep(step->terrain, character_box(stump), SIDE_BOTTOM, rise, PLANKS_NONE)
                .distance;
    }
}

/* In front of the box, or on top of something low that is there, or else behind. If none of those
 * will do, the stump is left in front, to show where it was wanted. */
static bool place_beside(Step *step, const Character *base, Box box, Character *stump)
{
    put_beside(step, base, box, base->facing, stump);
    if (slide_to_fit(step, stump, SIDE_TOP, stump->size.y, false)) {
        return true;
    }
    Character behind = *stump;
    put_beside(step, base, box, -base->facing, &behind);
    bool fits = stump_fits(step, &behind);
    *stump = fits ? behind : *stump;
    return fits;
}

/* What the stump is planted in front of. */
static const Character *base_of(const World *world)
{
    return hero_mount(world) ? hero_mount(world) : world_hero(world);
}

/* Whether a hero who stands still has only bodies that are moving away in the place in front. That
 * place is the one that it means, so it is worth a short wait. */
static bool front_is_clearing(Step *step, const Character *self)
{
    const Character *base = base_of(step->world);
    if (self->footing == FOOTING_AIR || base->velocity.x != 0) {
        return false;
    }
    Character stump = manager_prepare(step, KIND_STUMP, self->position, self->facing);
    put_beside(step, base, character_box(base), base->facing, &stump);
    SlotList met;
    step_bodies(step, character_box(&stump), &met);
    bool clearing = met.count > 0 && !terrain_overlaps(step->terrain, character_box(&stump));
    for (int32_t i = 0; i < met.count; i++) {
        clearing &= step->world->characters[met.slots[i]].velocity.x * base->facing > 0;
    }
    return clearing;
}

/* Whether to plant on this tick. */
static bool is_due(Step *step, const Character *self)
{
    int32_t *buffer = &hero_of(step)->plant_buffer_ticks;
    if (hero_pressed(step, BUTTON_PLANT, ABILITY_PLANT)) {
        *buffer = PLANT_BUFFER_TICKS;
    } else if (self->footing == FOOTING_AIR) {
        *buffer = 0; /* a jump calls off a press that was waiting */
    }
    if (*buffer == 0 || (*buffer > 1 && front_is_clearing(step, self))) {
        return false;
    }
    *buffer = 0;
    return true;
}

static bool find_place(Step *step, const Character *self, Character *stump)
{
    if (self->footing != FOOTING_AIR) {
        const Character *base = base_of(step->world);
        return place_beside(step, base, character_box(base), stump);
    }
    if (place_underfoot(step, self, stump)) {
        return true;
    }
    /* Just above a floor or in shallow water there is no space underfoot. It goes where it would
     * for a hero who had come down, or beside a swimmer. */
    Box box = character_box(self);
    Hit below = sweep(step, self, box, SIDE_BOTTOM, stump->size.y);
    bool swims = hero_of(step)->in_water;
    Character beside = *stump;
    bool fits =
        (below.blocked || swims) &&
        place_beside(step, self, box_moved(box, vec(0, swims ? 0 : below.distance)), &beside);
    *stump = fits ? beside : *stump;
    return fits;
}

/* NULL if it is refused. */
static Character *try_plant(Step *step, const Character *self)
{
    Character stump = manager_prepare(step, KIND_STUMP, self->position, self->facing);
    bool fits = find_place(step, self, &stump);
    bool spent = hero_of(step)->plant_spent && !twin_allows_plant(step->world);
    if (spent || !fits) {
        Refusal reason = spent ? REFUSAL_SPENT : REFUSAL_NO_SPACE;
        step_emit_at(step, EVENT_REFUSE, self, stump.position, (int32_t)reason);
        return NULL;
    }
    Character *old = manager_find(step, hero_of(step)->stump);
    if (old) {
        harm_pop(step, old);
    }
    return manager_spawn(step, &stump);
}

void hero_plant(Step *step, Character *self)
{
    Hero *hero = hero_of(step);
    const Character *stump = is_due(step, self) ? try_plant(step, self) : NULL;
    if (!stump) {
        return;
    }
    hero->stump = handle_of(step, stump);
    twin_note_plant(step, stump);
    hero->plant_spent = true;
    if (self->footing == FOOTING_AIR && character_box(stump).top == self->position.y) {
        self->velocity.y = 0;
    }
    step_emit(step, EVENT_PLANT, stump, 0);
}
