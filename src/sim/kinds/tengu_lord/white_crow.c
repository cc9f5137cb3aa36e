/* A crow of the flock that the tengu lord is fought across. It does no harm and takes none. It
 * hovers at its perch, sinks under the hero, and flies back; one that is lost is replaced. */
#include "harm.h"
#include "manager.h"
#include "tengu_lord.h"

static const Fixed SINK_SPEED = PX(0.375);
static const Fixed SPURRED_SPEED = PX(5);
static const Fixed HOMING_SPEED = PX(3);
static const Fixed CATCHING_SPEED = PX(10);

static const Fixed PERCH_SPACING = 2 * CELL + CELL / 2;
static const Fixed WALL_MARGIN = 3 * CELL; /* with no perch in it */

enum { NO_PERCH = -1, MAX_PERCHES = 32, LOST_TICKS = 4 * TICKS_PER_SECOND };

static int32_t perch_count(Box arena)
{
    Fixed span = arena.right - arena.left - 2 * WALL_MARGIN;
    return int_clamp(span / PERCH_SPACING + 1, 1, MAX_PERCHES);
}

/* Where a perch is. A crow there has its back level with the deck. */
static Vec perch_place(Step *step, int32_t perch)
{
    Box arena = boss_fight(step)->arena;
    Fixed aside = (2 * perch + 1 - perch_count(arena)) * PERCH_SPACING / 2;
    return vec(box_centre(arena).x + aside, tengu_deck(step) + white_crow_class.info.size.y);
}

static bool send(Step *step, Vec feet, int32_t perch)
{
    Character crow = manager_prepare(step, KIND_WHITE_CROW, feet, perch % 2 == 0 ? 1 : -1);
    crow.as.white_crow.perch = perch;
    return step_is_free(step, character_box(&crow), NULL) && manager_spawn(step, &crow);
}

void flock_refill(Step *step)
{
    Box arena = boss_fight(step)->arena;
    uint32_t kept = 0;
    SlotList near;
    step_overlaps(step, box_grown(arena, CELL, CELL), &near);
    for (int32_t i = 0; i < near.count; i++) {
        const Character *crow = &step->world->characters[near.slots[i]];
        if (crow->kind == KIND_WHITE_CROW && crow->as.white_crow.perch != NO_PERCH) {
            kept |= UINT32_C(1) << crow->as.white_crow.perch;
        }
    }
    for (int32_t perch = 0; perch < perch_count(arena); perch++) {
        Vec place = perch_place(step, perch);
        /* It flies up from the bottom of the arena, if there is space there. */
        if (!(kept >> perch & 1) && !send(step, vec(place.x, arena.bottom), perch)) {
            send(step, place, perch);
        }
    }
}

void flock_catch_hero(Step *step)
{
    send(step, vec(world_hero(step->world)->position.x, tengu_deck(step) - PX(4)), NO_PERCH);
}

static void go_home(Step *step, Character *self)
{
    Vec way = vec_sub(perch_place(step, self->as.white_crow.perch), self->position);
    self->velocity =
        vec(int_approach(0, way.x, HOMING_SPEED), int_approach(0, way.y, HOMING_SPEED));
    self->facing = way.x == 0 ? self->facing : int_sign(way.x);
    self->timer = way.x == 0 && way.y == 0 ? 0 : self->timer + 1;
    if (self->timer > LOST_TICKS) {
        harm_pop(step, self); /* something is in its way for good */
    }
}

static void update(Step *step, Character *self)
{
    const Fight *fight = boss_fight(step);
    if (enemy_is_ridden(step->world, self) || enemy_keeps_pace(step->world, self)) {
        Reins reins = enemy_obey_reins(step, self);
        self->velocity = vec(reins.direction * reins_speed(reins, SPURRED_SPEED, 0),
                             fight->state == FIGHT_ON ? SINK_SPEED : 0);
        /* It turns with its rider, so that the stump is planted on the side that the rider
         * faces. */
        self->facing = reins.held ? self->facing : world_hero(step->world)->facing;
        self->timer = 0;
    } else if (self->as.white_crow.perch == NO_PERCH) {
        self->velocity = vec(int_approach(0, enemy_way_to_hero(step, self).x, CATCHING_SPEED), 0);
    } else {
        go_home(step, self);
    }
}

static void resolve(Step *step, Character *self)
{
    if (character_box(self).top > boss_fight(step)->arena.bottom) {
        harm_pop(step, self);
    }
}

/* It ducks a slash that is meant for the lord. */
static BlowResult hurt(Step *step, Character *self, Blow blow)
{
    (void)step;
    (void)self;
    return blow.type == BLOW_POGO ? BLOW_BLOCKED : BLOW_MISSED;
}

static const char *pose(const World *world, const Character *self)
{
    return enemy_is_ridden(world, self) ? "ridden" : "fly";
}

const CharacterClass white_crow_class = {
    .info.roles = ROLE_SPAWNED_ONLY,
    .info.size = {PX(52), PX(28)},
    .info.poses = WORDS("fly", "ridden"),
    .body = BODY_SOLID | BODY_RIDEABLE,
    .update = update,
    .resolve = resolve,
    .hurt = hurt,
    .perish = harm_pop,
    .pose = pose,
};
