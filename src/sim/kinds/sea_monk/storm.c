/* The lightning of the sea monk's last phase. It marks a column and strikes the highest thing in
 * it, as placed lightning does. It hunts the hero, until the stump on his crown draws it to him. */
#include "harm.h"
#include "hero/hero.h"
#include "monk.h"

#include <kodama/sim/path.h>

static const Vec COLUMN = {2 * CELL, 20 * CELL};
static const Vec ROD_REACH = {PX(200), 4 * CELL}; /* the space over his crown */

enum { WINCE_TICKS = 4 }; /* so that the shock shows while the hero is still up there */
enum { MARK_TICKS = 60, STRIKE_TICKS = 16, RING_TICKS = 14 * TICKS_PER_SECOND };

static Box column_of(const Character *self)
{
    return box_on_feet(vec(self->as.monk.bolt_x, self->as.monk.sea_y + 2 * CELL), COLUMN);
}

void storm_mark(Step *step, Character *self, Vec target)
{
    self->as.monk.bolt_x = target.x;
    self->as.monk.bolt_target = target;
    self->as.monk.bolt_ticks = MARK_TICKS + STRIKE_TICKS;
    monk_warn(step, self, MONK_BOLT, target.x);
}

/* The stump, if it is on his crown or just over it. */
static const Character *find_rod(Step *step, const Character *self)
{
    const Character *stump = world_find(step->world, hero_of(step)->stump);
    return stump && box_overlaps(character_box(stump), box_on_feet(monk_crown(self), ROD_REACH))
               ? stump
               : NULL;
}

/* Notes where the bolt would fall now, and returns the hero or the stump if one is there. */
static const Character *aim(Step *step, Character *self)
{
    const Character *bodies[] = {world_hero(step->world),
                                 world_find(step->world, hero_of(step)->stump)};
    const Character *highest = NULL;
    Vec *target = &self->as.monk.bolt_target;
    *target = vec(self->as.monk.bolt_x, self->as.monk.sea_y);
    for (int i = 0; i < COUNT_OF(bodies); i++) {
        Box box = bodies[i] ? character_box(bodies[i]) : (Box){0};
        if (bodies[i] && box_overlaps(box, column_of(self)) && box.top < target->y) {
            highest = bodies[i];
            *target = vec(highest->position.x, box.top);
        }
    }
    return highest;
}

static void strike(Step *step, Character *self, const Character *struck)
{
    boss_attack(step, self, MONK_BOLT);
    if (struck == world_hero(step->world)) {
        hero_take_hit(step, self->as.monk.bolt_x);
    } else if (struck) {
        if (struck == find_rod(step, self)) {
            step_emit_at(step, EVENT_HIT, self, monk_crown(self), 0);
            self->as.monk.turn++;
            monk_take_wound(step, self);
            self->hurt_ticks = int_min(self->hurt_ticks, WINCE_TICKS);
        }
        boss_destroy_stump(step);
    }
}

void storm_update(Step *step, Character *self)
{
    int32_t *ticks = &self->as.monk.bolt_ticks;
    if (boss_phase(self) != MONK_TOWERING) {
        return;
    }
    /* He tells his beads the other way round after each wound, and faster as the phase goes on. */
    int32_t pace = (ANGLE_TURN / RING_TICKS) * (2 + int_min(self->as.monk.turn, 4) / 2) / 2;
    self->as.monk.ring_angle =
        (self->as.monk.ring_angle + ANGLE_TURN + (self->hit_points % 2 ? pace : -pace)) %
        ANGLE_TURN;

    if (self->state == MONK_SHOCKED) {
        boss_destroy_stump(step); /* or the hero could wait on it beside his crown */
    }
    const Character *rod = monk_is_steady(self) ? find_rod(step, self) : NULL;
    if (rod && self->state != MONK_DREADING) {
        storm_mark(step, self, rod->position);
        enemy_set_state(self, MONK_DREADING, MARK_TICKS + STRIKE_TICKS);
    }
    *ticks -= *ticks > 0;
    if (*ticks >= STRIKE_TICKS) {
        const Character *highest = aim(step, self);
        if (*ticks == STRIKE_TICKS) {
            strike(step, self, highest);
        }
    }
}

bool sea_monk_lightning(const World *world, int32_t slot, Lightning *lightning)
{
    const Character *self = &world->characters[slot];
    if (self->kind != KIND_SEA_MONK || self->as.monk.bolt_ticks == 0) {
        return false;
    }
    int32_t ticks = self->as.monk.bolt_ticks;
    bool strikes = ticks <= STRIKE_TICKS;
    int32_t done = strikes ? LIGHTNING_DONE * (STRIKE_TICKS - ticks) / STRIKE_TICKS
                           : LIGHTNING_DONE * (MARK_TICKS + STRIKE_TICKS - ticks) / MARK_TICKS;
    *lightning = (Lightning){column_of(self), self->as.monk.bolt_target, strikes, done};
    return true;
}
