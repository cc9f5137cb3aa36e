/* A long boat that is a see-saw: a blow on one end throws what is on the other. The sea monk
 * launches his own, and a `novice` hops on one so that a stage can teach the throw first. */
#include "hero/hero.h"
#include "manager.h"
#include "monk.h"
#include "water.h"

static const Fixed DRAFT = PX(10); /* a swimmer passes under it in water 2 cells deep */
static const Fixed BERTH = 6 * CELL;
static const Fixed THROW_SPEED = PX(23);
static const Fixed THROWN_HEIGHT = CELL; /* a hero who has just jumped is thrown too */

enum { TIP_TICKS = 30, SWAMPED_TICKS = 100, SURFACING_TICKS = 20 };

void skiffs_launch(Step *step, const Character *monk)
{
    Box arena = monk_arena(step, monk);
    int32_t count = (arena.right - arena.left + 2 * CELL) / BERTH;
    for (int32_t i = 0; i < count; i++) {
        Vec keel = vec(box_centre(arena).x + (2 * i + 1 - count) * (BERTH / 2),
                       monk->as.monk.sea_y + DRAFT);
        if (water_at(step, keel)) {
            monk_send(step, monk, KIND_SKIFF, keel, 1);
        }
    }
}

/* Of two that are as near, the left one counts, so that their slots do not decide. */
static bool is_nearer(const Character *skiff, const Character *other, Fixed x)
{
    Fixed farther = int_abs(skiff->position.x - x) - int_abs(other->position.x - x);
    return farther != 0 ? farther < 0 : skiff->position.x < other->position.x;
}

Character *skiff_nearest(Step *step, const Character *monk, Fixed x, const Character *except)
{
    Character *nearest = NULL;
    int32_t slot = 0;
    for (Character *skiff = monk_next_part(step, monk, KIND_SKIFF, &slot); skiff;
         skiff = monk_next_part(step, monk, KIND_SKIFF, &slot)) {
        if (skiff != except && skiff->state != SKIFF_SWAMPED &&
            (!nearest || is_nearer(skiff, nearest, x))) {
            nearest = skiff;
        }
    }
    return nearest;
}

Box skiff_throwing_end(const Character *self)
{
    Vec deck = vec(self->position.x + self->facing * SKIFF_END, character_box(self).top);
    return box_on_feet(deck, vec(self->size.x - 2 * SKIFF_END, THROWN_HEIGHT));
}

static bool is_loaded(const Step *step, const Character *self)
{
    const Character *hero = world_hero(step->world);
    return box_overlaps(skiff_throwing_end(self), character_box(hero)) && hero->body != 0 &&
           !step->world->run.hero.in_water;
}

bool skiff_tip(Step *step, Character *self)
{
    enemy_set_state(self, SKIFF_TIPPED, TIP_TICKS);
    water_splash(step, NULL, vec_sub(self->position, vec(self->facing * self->size.x / 2, 0)));
    if (!is_loaded(step, self)) {
        return false;
    }
    hero_bounce(step, step_hero(step), THROW_SPEED);
    hero_recharge(step);
    step_emit_at(step, EVENT_SPRING, self, world_hero(step->world)->position, 0);
    return true;
}

void skiff_swamp(Step *step, Character *self)
{
    if (self->state == SKIFF_AFLOAT) {
        enemy_set_state(self, SKIFF_SWAMPED, SWAMPED_TICKS);
        water_splash(step, NULL, self->position);
    }
}

static void update(Step *step, Character *self)
{
    if (enemy_time_is_up(self)) {
        bool was_under = self->state == SKIFF_SWAMPED;
        enemy_set_state(self, was_under ? SKIFF_SURFACING : SKIFF_AFLOAT,
                        was_under * SURFACING_TICKS);
    }
    foothold_update(step, self, self->state != SKIFF_SWAMPED);
}

const CharacterClass skiff_class = {
    .info.roles = ROLE_SPAWNED_ONLY,
    .info.size = {4 * CELL, PX(28)},
    .info.poses = WORDS([SKIFF_AFLOAT] = "idle", [SKIFF_AIMED] = "aimed",
                        [SKIFF_AIMED_FOR_STUMP] = "aimed_for_stump", [SKIFF_TIPPED] = "tip",
                        [SKIFF_SWAMPED] = "sink", [SKIFF_SURFACING] = "surface"),
    .update = update,
    .pose = state_pose,
};

/* ---- The novice ---- */

enum { HOP_TICKS = 40 };

/* It starts afloat, whether it was placed in the water's top cell or just above it. */
static void set_up_novice(const Stage *stage, const Placement *placement, Character *self)
{
    if (tile_has(stage_tile(stage, placement->cell), TRAIT_LIQUID)) {
        self->position.y -= CELL - DRAFT;
    }
}

static void update_novice(Step *step, Character *self)
{
    bool over = enemy_time_is_up(self);
    if (self->state == SKIFF_AFLOAT && is_loaded(step, self)) {
        enemy_set_state(self, SKIFF_AIMED, HOP_TICKS);
        step_emit(step, EVENT_SWELL, self, 0);
    } else if (over && self->state == SKIFF_AIMED) {
        skiff_tip(step, self);
    } else if (over) {
        self->state = SKIFF_AFLOAT;
    }
    foothold_update(step, self, true);
}

static const char *novice_pose(const World *world, const Character *self)
{
    (void)world;
    static const char *const POSES[][2] = {[SKIFF_AFLOAT] = {"idle", "idle_left"},
                                           [SKIFF_AIMED] = {"hop", "hop_left"},
                                           [SKIFF_TIPPED] = {"tip", "tip_left"}};
    return POSES[self->state][self->facing < 0];
}

const CharacterClass novice_class = {
    .info.size = {4 * CELL, PX(28)},
    .info.poses = WORDS("idle", "hop", "tip", "idle_left", "hop_left", "tip_left"),
    .setup = set_up_novice,
    .update = update_novice,
    .pose = novice_pose,
    .aid = wall_passing_aid,
};
