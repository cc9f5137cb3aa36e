/* Lightning marks a column of its area, and then strikes the highest thing in that column: the
 * hero, an enemy, the stump, or the ground. It sends a signal once it has struck the stump. */
#include "enemy.h"
#include "hazard.h"
#include "hero/hero.h"
#include "manager.h"
#include "water.h"
#include "wiring.h"

enum { SPREAD = FIRST_OPTION_AFTER_AREA, EVERY, PHASE };
enum { CALM, MARKING, STRIKING };
enum { MARK_TICKS = 60, STRIKE_TICKS = 16, START_BEAT = 10 };

static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    (void)stage;
    self->as.lightning.area = placement_area(placement);
}

/* The column is as near to the hero as the area allows. */
static Box column_over_hero(const Step *step, const Character *self)
{
    Box area = self->as.lightning.area;
    Fixed width = int_min(character_option(step, self, SPREAD) * CELL, area.right - area.left);
    Fixed left =
        int_clamp(world_hero(step->world)->position.x - width / 2, area.left, area.right - width);
    return (Box){left, area.top, left + width, area.bottom};
}

/* Of two points at one height, it prefers the one nearer to the column's middle. */
static bool draws_more(Box column, Vec point, Vec best)
{
    Fixed middle = box_centre(column).x;
    return point.y != best.y ? point.y < best.y
                             : int_abs(point.x - middle) < int_abs(best.x - middle);
}

static Vec highest_ground(const Step *step, Box column)
{
    Vec best = vec(box_centre(column).x, column.bottom);
    for (Fixed left = column.left; left < column.right; left += CELL / 2) {
        Box strip = {left, column.top - 1, left + CELL / 2, column.top};
        Fixed drop =
            terrain_sweep(step->terrain, strip, SIDE_BOTTOM, column.bottom - column.top, PLANKS_ALL)
                .distance;
        Vec point = vec(box_centre(strip).x, column.top);
        point.y = water_surface_below(step->terrain, point, drop);
        best = draws_more(column, point, best) ? point : best;
    }
    return best;
}

/* Notes where the bolt would fall now, and returns the body that is there, or NULL. */
static Character *aim(Step *step, Character *self)
{
    Box column = self->as.lightning.column;
    Vec best = highest_ground(step, column);
    int32_t struck = -1;
    SlotList bodies;
    step_bodies(step, column, &bodies);
    for (int32_t i = 0; i < bodies.count; i++) {
        const Character *body = &step->world->characters[bodies.slots[i]];
        Vec top =
            vec(int_clamp(body->position.x, column.left, column.right), character_box(body).top);
        if (draws_more(column, top, best)) {
            best = top;
            struck = bodies.slots[i];
        }
    }
    self->as.lightning.target = best;
    return struck < 0 ? NULL : step_edit(step, struck);
}

static void strike(Step *step, Character *self, Character *target)
{
    Vec point = self->as.lightning.target;
    enemy_set_state(self, STRIKING, STRIKE_TICKS);
    step_emit_at(step, EVENT_CRASH, self, point, 0);
    if (!target) {
        return;
    }
    if (step_slot(step, target) == HERO_SLOT) {
        hero_take_hit(step, box_centre(self->as.lightning.column).x);
    } else if (handle_names(step->world, hero_of(step)->stump, target)) {
        self->done |= DONE_LATCHED;
    } else {
        hazard_strike_enemies(step, character_box(target), 0);
    }
}

static void resolve(Step *step, Character *self)
{
    const int32_t *options = step->stage->placements[step_slot(step, self)].options;
    bool over = enemy_time_is_up(self);
    if (self->state == MARKING) {
        Character *target = aim(step, self);
        if (over) {
            strike(step, self, target);
        }
    } else if (over) {
        self->state = CALM;
    }
    if (self->state == CALM && signal_is_on(step, self) &&
        beat_at(step->world->run.beat_ticks, options[EVERY], options[PHASE]) == START_BEAT) {
        enemy_set_state(self, MARKING, MARK_TICKS);
        self->as.lightning.column = column_over_hero(step, self);
        aim(step, self);
        step_emit_at(step, EVENT_WARN, self, self->as.lightning.target, 0);
    }
}

static bool wakes(const Character *self, Box area)
{
    return self->state != CALM || box_overlaps(self->as.lightning.area, area);
}

static bool has_struck_stump(const Character *self)
{
    return self->done & DONE_LATCHED;
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    if (has_struck_stump(self)) {
        return "charged";
    }
    return self->state == CALM ? "idle" : "stir";
}

bool lightning_in_slot(const World *world, int32_t slot, Lightning *lightning)
{
    const Character *self = &world->characters[slot];
    if (self->kind != KIND_LIGHTNING || self->state == CALM) {
        return false;
    }
    int32_t ticks = self->state == MARKING ? MARK_TICKS : STRIKE_TICKS;
    *lightning =
        (Lightning){self->as.lightning.column, self->as.lightning.target, self->state == STRIKING,
                    LIGHTNING_DONE * (ticks - self->timer) / ticks};
    return true;
}

/* Its blow throws the hero, no farther than a foothold there would. */
static Aid aid(const Placement *placement, const Character *start)
{
    (void)start;
    return hazard_pogo_aid(placement_area(placement));
}

const CharacterClass lightning_class = {
    .info.roles = ROLE_SWITCHED | ROLE_AREA | ROLE_SCENERY | ROLE_STATIONARY,
    .info.size = {CELL, CELL},
    .info.poses = WORDS("idle", "stir", "charged"),
    .info.options =
        {
            AREA_OPTIONS(3, 10),
            [SPREAD] = {"spread", OPTION_NUMBER, .fallback = 3, .min = 1, .max = 12},
            [EVERY] = {"every", OPTION_NUMBER, .fallback = 180, .min = 90, .max = 3600},
            [PHASE] = PHASE_OPTION,
        },
    .body = BODY_WAKES_ITSELF,
    .keeps_beat = true,
    .setup = setup,
    .resolve = resolve,
    .wakes = wakes,
    .signal = has_struck_stump,
    .latches = always_latches,
    .pose = pose,
    .aid = aid,
};
