/* A coin or a heart that a beaten enemy drops. It springs out, and then flies to the hero through
 * anything, so that nobody has to stop for it or loses it in a pit. */
#include "loot.h"

#include "hero/hero.h"
#include "manager.h"

#include <kodama/sim/path.h>

static const Fixed SPRING_SPEED = PX(9);
static const Fixed SPREAD_SPEED = PX(1.25);
static const Fixed LOOT_GRAVITY = PX(0.6);
static const Fixed HOMING_GAIN = PX(1);
static const Fixed FASTEST_HOMING = PX(24);

enum { COIN, HEART };
enum {
    SPRING_TICKS = 22,
    MOST_COINS = 4,
    ENEMIES_A_HEART = 3, /* counted only while the hero has a heart to gain */
};

static void spring_out(Step *step, Box box, int32_t what, Fixed sideways)
{
    Character loot = manager_prepare(step, KIND_LOOT, box_centre(box), 1);
    loot.state = what;
    loot.velocity = vec(sideways, -SPRING_SPEED + int_abs(sideways) / 2);
    manager_spawn(step, &loot);
}

void loot_drop(Step *step, const CharacterClass *class, Box box)
{
    Hero *hero = hero_of(step);
    int32_t coins = int_min(1 + class->hit_points, MOST_COINS);
    for (int32_t i = 0; i < coins; i++) {
        spring_out(step, box, COIN, (2 * i + 1 - coins) * SPREAD_SPEED);
    }
    if (world_hero(step->world)->hit_points < world_full_hearts(step->world) &&
        ++hero->beaten_while_hurt == ENEMIES_A_HEART) {
        hero->beaten_while_hurt = 0;
        spring_out(step, box_moved(box, vec(0, -CELL / 2)), HEART, 0);
    }
}

static void update(Step *step, Character *self)
{
    if (++self->timer <= SPRING_TICKS) {
        self->velocity.y += LOOT_GRAVITY;
        return;
    }
    Vec way = vec_sub(box_centre(character_box(world_hero(step->world))), self->position);
    int64_t length = int_max(vec_length(way), 1);
    int64_t speed = int_min(self->timer - SPRING_TICKS, FASTEST_HOMING / HOMING_GAIN) * HOMING_GAIN;
    self->velocity = vec((Fixed)(way.x * speed / length), (Fixed)(way.y * speed / length));
}

static void touch(Step *step, Character *self)
{
    if (self->timer <= SPRING_TICKS) {
        return;
    }
    Character *hero = step_hero(step);
    if (self->state == HEART) {
        hero->hit_points = int_min(hero->hit_points + 1, world_full_hearts(step->world));
        step_emit(step, EVENT_HEART, self, 0);
    } else {
        hero_gain_coins(step, 1, true);
        step_emit(step, EVENT_COIN, self, hero_of(step)->has.coins);
    }
    manager_remove(step, self);
}

const CharacterClass loot_class = {
    .info.roles = ROLE_SPAWNED_ONLY,
    .info.size = {PX(20), PX(20)},
    .info.poses = WORDS([COIN] = "coin", [HEART] = "heart"),
    .update = update,
    .touch = touch,
    .pose = state_pose,
    .aid = no_aid,
};
