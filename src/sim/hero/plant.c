/* Planting the kodama as a stump. */
#include "collision/sweep.h"
#include "harm.h"
#include "hero/hero.h"
#include "manager.h"

/* The gap between the stump and whoever it is planted in front of. */
static const Fixed CLEARANCE = PX(4);

static bool stump_fits(Step *step, const Character *stump)
{
    /* A stump below the stage would be gone by the end of the tick, and meanwhile would count as
     * something to stand on. */
    Box box = character_box(stump);
    return box.top < step->stage->rows * CELL &&
           step_is_free(step, box, manager_find(step, hero_of(step)->stump));
}

/* The stump is wider than the hero, so against a boss's flank it moves out by the difference. */
static bool place_beside_boss(Step *step, const Character *self, Character *stump)
{
    const Fight *fight = &step->world->run.fight;
    if (fight->state == FIGHT_NONE) {
        return false;
    }
    int32_t away = int_sign(self->position.x - step->world->characters[fight->boss].position.x);
    Character moved = *stump;
    moved.position.x += away * (stump->size.x - self->size.x) / 2;
    if (!stump_fits(step, &moved)) {
        return false;
    }
    *stump = moved;
    return true;
}

static bool place_underfoot(Step *step, const Character *self, Character *stump)
{
    stump->position = vec(self->position.x, self->position.y + stump->size.y);
    if (stump_fits(step, stump) || place_beside_boss(step, self, stump)) {
        return true;
    }
    /* Beside a wall it lines up with the cell. */
    stump->position.x = cell_feet(cell_of_feet(self->position)).x;
    return int_abs(stump->position.x - self->position.x) <= (stump->size.x - self->size.x) / 2 &&
           stump_fits(step, stump);
}

static bool place_in_front(Step *step, const Character *base, int32_t facing, Character *stump)
{
    Box box = character_box(base);
    Fixed reach = CLEARANCE + stump->size.x;
    TerrainHit ahead = sweep_tiles(step, base, box, side_of_x(facing), reach);
    Fixed front = facing < 0 ? box.left : box.right;
    /* Where a wall leaves just enough space for the stump, the gap is given up. */
    Fixed far = ahead.slope ? reach : int_max(ahead.distance, stump->size.x);
    stump->position = vec(front + facing * (far - stump->size.x / 2), box.bottom);
    if (ahead.slope) {
        Fixed rise = reach - ahead.distance;
        stump->position.y -= rise;
        stump->position.y +=
            terrain_sweep(step->terrain, character_box(stump), SIDE_BOTTOM, rise, PLANKS_NONE)
                .distance;
    }
    return stump_fits(step, stump);
}

static bool find_place(Step *step, const Character *self, Character *stump)
{
    if (self->footing == FOOTING_AIR) {
        /* In shallow water there is no space underfoot, so it goes in front. */
        return place_underfoot(step, self, stump) ||
               (hero_of(step)->in_water && place_in_front(step, self, self->facing, stump));
    }
    const Character *mount = hero_mount(step->world);
    const Character *base = mount ? mount : self;
    return place_in_front(step, base, base->facing, stump);
}

/* NULL if it is refused. */
static Character *try_plant(Step *step, const Character *self)
{
    Character stump = manager_prepare(step, KIND_STUMP, self->position, self->facing);
    bool fits = find_place(step, self, &stump);
    bool spent = hero_of(step)->plant_spent;
    if (spent || !fits) {
        Refusal reason = spent ? REFUSAL_SPENT : REFUSAL_NO_SPACE;
        step_emit_at(step, EVENT_REFUSE, self, stump.position, reason);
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
    const Character *stump =
        hero_pressed(step, BUTTON_PLANT, ABILITY_PLANT) ? try_plant(step, self) : NULL;
    if (!stump) {
        return;
    }
    hero->stump = handle_of(step, stump);
    hero->plant_spent = true;
    if (self->footing == FOOTING_AIR) {
        self->velocity.y = 0;
    }
    step_emit(step, EVENT_PLANT, stump, 0);
}
