/* The hero's moves. src/sim/kinds/player.c puts them in order. */
#pragma once

#include "step.h"

#define POGO_SPEED PX(12)

static inline Hero *hero_of(Step *step)
{
    return &step->world->run.hero;
}

/* Whether the move's button has just been pressed by a hero that has the ability. */
static inline bool hero_pressed(Step *step, Buttons button, int32_t ability)
{
    return (step->pressed & button) && (hero_of(step)->has.abilities & ability);
}

/* The mount that the hero stands on, or NULL. */
const Character *hero_mount(const World *world);

bool hero_is_on_stump(const World *world);

/* ---- movement.c ---- */
void hero_take_reins(Step *step, Character *self);
void hero_lose_momentum(Step *step);
void hero_run(Step *step, Character *self);
void hero_dash(Step *step, Character *self);
/* Lets the hero jump now, or a moment late, as from the ground. */
void hero_allow_jump(Step *step);
void hero_jump(Step *step, Character *self);
void hero_fall(Step *step, Character *self);
/* Throws the hero upward in a way that the jump button does not cut short. */
void hero_bounce(Step *step, Character *self, Fixed speed);

/* ---- climb.c ---- */
void hero_climb(Step *step, Character *self);
void hero_let_go(Step *step);

/* ---- attack.c ---- */
void hero_slash(Step *step, Character *self);
/* Whether a slash has started, and does not cut as yet. */
bool hero_is_winding_up(const World *world);
void hero_throw(Step *step, Character *self);
void hero_resolve_slash(Step *step, Character *self);

/* ---- blows.c ---- */
/* Deals a blow of the hero's, by whatever means. One that lands on an enemy is rewarded. */
BlowResult hero_strike(Step *step, Character *target, Blow blow, Vec point);
/* Gives back the dash and the plant, and counts the enemy, which may be gone, toward the flare. */
void hero_reward_blow(Step *step, Handle enemy, Box box);
/* Whether a blow was rewarded on the last tick. Ask in a character's `update`. */
static inline bool hero_has_just_struck(const World *world)
{
    return world->run.hero.chain_ticks == FLARE_CHAIN_TICKS - 1;
}
/* Whether it is the mount under the hero's reins or a stolen one, which no blow of the hero's
 * touches. */
bool hero_spares(const World *world, const Character *character);

/* ---- flare.c ---- */
void hero_count_head(Step *step, Handle enemy, Box box);
/* Starts the count again, unless a blow has just landed. */
void hero_forget_heads(Hero *hero);
/* A coin counts twice while the flare burns. A bonus coin is one that the stage did not place. */
void hero_gain_coins(Step *step, int32_t count, bool is_bonus);

/* ---- plant.c ---- */
void hero_plant(Step *step, Character *self);

/* ---- surroundings.c ---- */
void hero_land(Step *step, Character *self, Contact contact);
/* Ends the hero's tick: it meets what it stands on, stands in and touches. */
void hero_meet_surroundings(Step *step);
void hero_recharge(Step *step);

/* ---- doors.c ---- */
void hero_try_door(Step *step, Character *self);
/* Begins the first tick after the hero has stepped into one. */
void hero_come_out_of_door(Step *step, Character *self);

/* ---- damage.c ---- */
void hero_meet_enemy(Step *step, Character *self, Contact contact);
/* Wounds the hero with an attack that is not a solid body. False if the hero cannot be hurt just
 * now. */
bool hero_take_hit(Step *step, Fixed from_x);
/* Throws the hero, unhurt, and ignores its buttons for a while. */
void hero_lose_control(Step *step, Character *self, Vec velocity, int32_t ticks);
void hero_meet_thorns(Step *step, Character *self);
void hero_die(Step *step, Character *self);
/* Puts the hero there, at rest, if the place is free of walls, thorns and bodies. */
bool hero_try_place(Step *step, Vec feet);
