/* The sea monk's fist. It comes out of the sea, hangs over one end of a skiff, and falls on it. */
#include "hero/hero.h"
#include "manager.h"
#include "monk.h"

static const Fixed HOVER_HEIGHT = PX(170);
static const Fixed WIND_UP_SPEED = PX(2);
static const Fixed FALL_SPEED = PX(26);
static const Fixed LEAVING_SPEED = PX(11);

enum { RAISED, FALLING, LANDED };
enum { RISE_EASE = 7, WIND_UP_TICKS = 20, REST_TICKS = 16, LEAVING_TICKS = 30 };

void fist_raise(Step *step, Character *monk, Character *skiff, int32_t end, int32_t ticks)
{
    Vec in_sea = vec_add(skiff->position, vec(end * SKIFF_END, 3 * CELL));
    Character *fist = monk_send(step, monk, KIND_MONK_FIST, in_sea, -end);
    if (fist) {
        fist->timer = ticks;
        fist->as.monk_part.skiff = handle_of(step, skiff);
        skiff->facing = -end;
        enemy_set_state(skiff,
                        boss_phase(monk) == MONK_HATTED ? SKIFF_AIMED_FOR_STUMP : SKIFF_AIMED,
                        ticks + WIND_UP_TICKS);
        monk_warn(step, monk, MONK_FIST, in_sea.x);
    }
}

/* The blow shakes the stump loose wherever it is, unless the skiff throws it or it is a rod. */
static void land(Step *step, Character *self, Character *monk, Character *skiff)
{
    enemy_set_state(self, LANDED, REST_TICKS + LEAVING_TICKS);
    step_emit(step, EVENT_CRASH, self, 0);
    if (stump_is_loaded(step, skiff)) {
        stump_fling(step, monk);
    } else if (monk->state != MONK_DREADING) {
        boss_destroy_stump(step);
    }
    monk_finish_round(monk, skiff_tip(step, skiff));
}

static void update(Step *step, Character *self)
{
    Character *monk = manager_find(step, self->parent);
    Character *skiff = manager_find(step, self->as.monk_part.skiff);
    bool over = enemy_time_is_up(self);
    if (!monk || !skiff || (over && self->state == LANDED)) {
        manager_remove(step, self);
        return;
    }
    Fixed to_deck = character_box(skiff).top - self->position.y;
    if (self->state == RAISED && over) {
        self->state = FALLING;
        boss_attack(step, monk, MONK_FIST);
    } else if (self->state == FALLING && to_deck == 0) {
        land(step, self, monk, skiff);
    }
    if (self->state == RAISED) {
        self->velocity.y =
            self->timer > WIND_UP_TICKS ? (to_deck - HOVER_HEIGHT) / RISE_EASE : -WIND_UP_SPEED;
    } else if (self->state == FALLING) {
        self->velocity.y = int_approach(0, to_deck, FALL_SPEED);
    } else {
        self->velocity.y = self->timer > LEAVING_TICKS ? 0 : LEAVING_SPEED;
    }
}

static void resolve(Step *step, Character *self)
{
    if (self->state == FALLING &&
        box_overlaps(character_box(self), character_box(world_hero(step->world)))) {
        hero_take_hit(step, self->position.x + self->facing * self->size.x);
    }
}

const CharacterClass monk_fist_class = {
    .info.roles = ROLE_ENEMY | ROLE_SPAWNED_ONLY | ROLE_SCENERY,
    .info.size = {PX(88), PX(80)},
    .info.poses = WORDS([RAISED] = "raised", [FALLING] = "fall", [LANDED] = "landed"),
    .update = update,
    .resolve = resolve,
    .pose = state_pose,
};
