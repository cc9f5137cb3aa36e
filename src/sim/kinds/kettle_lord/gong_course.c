/* The kettle lord's opening: the gong and what stands in its way, the time that the hero has, and
 * what the gong does to him. */
#include "harm.h"
#include "hero/hero.h"
#include "kettle.h"
#include "manager.h"

typedef enum { WAY_CLEAR, WAY_CHESTS, WAY_PULSING_STEAM, WAY_STEADY_STEAM } Way;

/* Where each form's gong is, from his feet. Only that form's own way of moving gets him there. */
static const struct {
    Fixed distance, height;
    Way way;
    Fixed obstacle_distance;
} COURSES[FORM_COUNT] = {
    [FORM_MUSHROOM] = {PX(264), PX(12), WAY_CLEAR, 0},
    [FORM_FROG] = {PX(216), PX(228), WAY_CLEAR, 0},
    [FORM_BOAR] = {PX(324), PX(12), WAY_CHESTS, PX(168)},
    [FORM_CROW] = {PX(324), PX(128), WAY_PULSING_STEAM, PX(168)},
    [FORM_LANTERN] = {PX(300), PX(228), WAY_STEADY_STEAM, PX(144)},
    [FORM_UMBRELLA] = {PX(324), PX(228), WAY_STEADY_STEAM, PX(168)},
    [FORM_KETTLE] = {PX(240), PX(228), WAY_CLEAR, 0},
};

static const Vec THROW = {PX(5), PX(11)};
static const Vec BOIL_REACH = {PX(28), PX(72)};

enum {
    OPEN_TICKS = 200,
    RIDE_TICKS = 7 * TICKS_PER_SECOND, /* for each gong */
    SWAP_TICKS = 30,
    SIMMER_TICKS = 50,
    BOIL_TICKS = 24,
    DAZED_TICKS = 90,
    THROWN_TICKS = 16,
    CHEST_STACKS = 2,
};

static void stack_chests(Step *step, Vec feet, int32_t way)
{
    for (int32_t i = 0; i < CHEST_STACKS; i++) {
        Character chests = manager_prepare(step, KIND_TEA_CHESTS, feet, way);
        chests.position.x += i * way * chests.size.x;
        if (step_is_free(step, character_box(&chests), NULL)) {
            manager_spawn(step, &chests);
        }
    }
}

/* The course runs toward the middle of the arena, where there is room for it. */
static void lay_course(Step *step, Character *self)
{
    int32_t form = self->as.kettle.form;
    int32_t way = self->position.x < box_centre(boss_fight(step)->arena).x ? 1 : -1;
    Fixed floor_y = self->as.kettle.floor_y;
    Vec place =
        vec(kettle_within_arena(step, self, self->position.x + way * COURSES[form].distance),
            floor_y - COURSES[form].height);
    Character made = manager_prepare(step, KIND_GONG, place, 1);
    const Character *gong = manager_spawn(step, &made);
    self->as.kettle.gong = gong ? handle_of(step, gong) : (Handle){0};
    self->as.kettle.goal = place;
    self->facing = way;

    Vec obstacle = vec(self->position.x + way * COURSES[form].obstacle_distance, floor_y);
    if (COURSES[form].way == WAY_CHESTS) {
        stack_chests(step, obstacle, way);
    } else if (COURSES[form].way != WAY_CLEAR) {
        plume_open(step, obstacle,
                   COURSES[form].way == WAY_STEADY_STEAM ? PLUME_STEADY : PLUME_ON_A_BEAT);
    }
}

/* A gong that has rung stays to be seen, and goes by itself. */
static void clear_course(Step *step, Character *self)
{
    Character *gong = manager_find(step, self->as.kettle.gong);
    if (gong && !gong_has_rung(gong)) {
        harm_pop(step, gong);
    }
    self->as.kettle.gong = (Handle){0};
    FOR_EACH_BIT (slot, step->world->live, SLOT_WORDS) {
        int32_t kind = step->world->characters[slot].kind;
        if (kind == KIND_PLUME || kind == KIND_TEA_CHESTS) {
            harm_pop(step, step_edit(step, slot));
        }
    }
    self->velocity = vec(0, 0);
    self->as.kettle.beat_ticks = 0;
    self->as.kettle.bears_hero = false;
}

void kettle_start_opening(Step *step, Character *self)
{
    enemy_set_state(self, KETTLE_OPEN, OPEN_TICKS);
    self->velocity = vec(0, 0);
    self->as.kettle.was_mounted = false;
    lay_course(step, self);
}

static void end_opening(Step *step, Character *self, KettleState state, int32_t ticks)
{
    clear_course(step, self);
    enemy_set_state(self, (int32_t)state, ticks);
    self->size.y = KETTLE_HEIGHT;
    workspace_index(step->workspace, step->world, step_slot(step, self));
}

void kettle_stay_open(Step *step, Character *self)
{
    self->as.kettle.bears_hero = kettle_bears_hero(step->world, self);
    if (self->state == KETTLE_SWAPPING) {
        if (enemy_time_is_up(self)) {
            enemy_set_state(self, KETTLE_OPEN, RIDE_TICKS);
            lay_course(step, self);
        }
        return;
    }
    if (self->state == KETTLE_OPEN && self->as.kettle.bears_hero && !self->as.kettle.was_mounted) {
        self->as.kettle.was_mounted = true;
        self->timer = RIDE_TICKS;
    }
    kettle_move_as_ride(step, self);
    if (!enemy_time_is_up(self)) {
        return;
    }
    if (self->state == KETTLE_OPEN) {
        boss_warn(step, self, ATTACK_BOIL_OVER, KETTLE_SIMMERING, SIMMER_TICKS);
    } else {
        end_opening(step, self, KETTLE_BOILING, BOIL_TICKS);
        boss_attack(step, self, ATTACK_BOIL_OVER);
    }
}

void kettle_boil_over(Step *step, Character *self)
{
    Box steam = box_grown(character_box(self), BOIL_REACH.x, 0);
    steam = box_stretched(steam, SIDE_TOP, BOIL_REACH.y);
    if (box_overlaps(steam, character_box(world_hero(step->world)))) {
        hero_take_hit(step, self->position.x);
    }
    if (enemy_time_is_up(self)) {
        kettle_start_casting(step, self);
    }
}

void kettle_hear_gong(Step *step, Character *self)
{
    const Character *gong = world_find(step->world, self->as.kettle.gong);
    if (!gong || !gong_has_rung(gong)) {
        return;
    }
    /* Some other mount has rung it, so he needs a new one. */
    if (!box_overlaps(character_box(gong), character_box(self))) {
        clear_course(step, self);
        lay_course(step, self);
        return;
    }
    const KettleRound *round = kettle_round(self);
    if (++self->as.kettle.gongs_rung < round->gong_count) {
        end_opening(step, self, KETTLE_SWAPPING, SWAP_TICKS);
        self->as.kettle.form = (int32_t)round->forms[self->as.kettle.gongs_rung];
        self->as.kettle.bears_hero = true;
        step_emit(step, EVENT_EMERGE, self, 0);
        return;
    }
    end_opening(step, self, KETTLE_DAZED, DAZED_TICKS);
    self->as.kettle.gongs_rung = self->as.kettle.decoy_is_over = 0;
    step_emit(step, EVENT_CRASH, self, 0);
    hero_lose_control(step, step_hero(step), vec(-self->facing * THROW.x, -THROW.y), THROWN_TICKS);
    boss_wound(step, self);
}
