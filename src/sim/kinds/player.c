/* The hero. This file puts its moves in order and chooses its pose. The moves themselves are in
 * src/sim/hero/. */
#include "amulets/amulets.h"
#include "fight.h"
#include "hero/hero.h"

#include <kodama/sim/leg_start.h>

static const Fixed APEX_POSE_SPEED = PX(3);
static const Drifting DRIFTING = {{100, 100, 100}, .standing_percent = 50, .sink_speed = PX(8)};

static void count_down(Hero *hero)
{
    int32_t *const timers[] = {
        &hero->coyote_ticks,        &hero->jump_buffer_ticks,  &hero->stun_ticks,
        &hero->slash_ticks,         &hero->slash_buffer_ticks, &hero->throw_ticks,
        &hero->dash_cooldown_ticks, &hero->flare_ticks,        &hero->chain_ticks,
        &hero->remount_ticks,       &hero->plant_buffer_ticks};
    for (int i = 0; i < COUNT_OF(timers); i++) {
        *timers[i] -= *timers[i] > 0;
    }
}

static void update(Step *step, Character *self)
{
    count_down(hero_of(step));
    hero_of(step)->burrow_in_reach = 0; /* a burrow that is near says so again */
    if (hero_of(step)->stun_ticks == 0) {
        hero_take_reins(step, self);
        if (!world_steers_freely(step->world)) {
            hero_climb(step, self);
        }
        hero_run(step, self);
        if (!gallop_takes_dash(step)) {
            hero_dash(step, self);
        }
        hero_plant(step, self);
        hero_jump(step, self);
        hero_slash(step, self);
        hero_throw(step, self);
    }
    hero_fall(step, self);
    if (fight_is_won(step->world)) {
        /* An arena may have no floor, so a hero who has won stops falling at its bottom. */
        Fixed clearance = step->world->run.fight.arena.bottom - self->position.y;
        self->velocity.y = int_min(self->velocity.y, int_max(clearance, 0));
    }
}

static void bump(Step *step, Character *self, Contact contact)
{
    if (contact.other && step->world->run.state == STATE_PLAYING) {
        hero_meet_enemy(step, self, contact);
    }
    if (contact.landing && step->world->run.state == STATE_PLAYING) {
        hero_land(step, self, contact);
    }
}

static void launched(Step *step, Character *self)
{
    hero_bounce(step, self, -self->velocity.y);
    hero_recharge(step);
}

static const char *slash_pose(const Hero *hero, const Character *self)
{
    if (hero->slash_aim == SLASH_AHEAD) {
        return self->footing == FOOTING_AIR ? "slash_air" : "slash";
    }
    return hero->slash_aim == SLASH_UP ? "slash_up" : "pogo";
}

static const char *climbing_pose(const Hero *hero, const Character *self)
{
    if (hero->slash_ticks > 0 && hero->slash_aim != SLASH_DOWN) {
        return hero->slash_aim == SLASH_UP ? "hang_slash_up" : "hang_slash";
    }
    if (hero->slash_ticks > 0 || hero->throw_ticks > 0) {
        return hero->slash_ticks > 0 ? "hang_slash_down" : "hang_throw";
    }
    if (self->velocity.y > 0) {
        return "slide";
    }
    return self->velocity.x != 0 || self->velocity.y != 0 ? "climb" : "hang";
}

static const char *airborne_pose(const Hero *hero, const Character *self)
{
    if (hero->in_water) {
        return "swim";
    }
    if (int_abs(self->velocity.y) < APEX_POSE_SPEED) {
        return "apex";
    }
    return self->velocity.y < 0 ? "rise" : "fall";
}

static const char *standing_pose(const World *world, const Character *self)
{
    bool steering =
        ((world->run.held & BUTTON_LEFT) != 0) != ((world->run.held & BUTTON_RIGHT) != 0);
    if (world->run.hero.holds_reins) {
        return "reins";
    }
    if (self->velocity.x * self->facing < 0) {
        return "turn";
    }
    if (self->velocity.x != 0 && steering) {
        return "run";
    }
    return hero_mount(world) ? "ride" : "idle";
}

static const char *pose(const World *world, const Character *self)
{
    const Hero *hero = &world->run.hero;
    if (world->run.state != STATE_PLAYING) {
        return world->run.state == STATE_DEAD ? "dead" : "victory";
    }
    if (hero->stun_ticks > 0) {
        return "hurt";
    }
    if (hero->climbing) {
        return climbing_pose(hero, self);
    }
    if (hero->slash_ticks > 0) {
        return slash_pose(hero, self);
    }
    if (hero->dash_ticks > 0) {
        return "dash";
    }
    if (hero->throw_ticks > 0) {
        return "throw";
    }
    return self->footing == FOOTING_AIR ? airborne_pose(hero, self) : standing_pose(world, self);
}

const CharacterClass player_class = {
    .info.code = "P",
    .info.size = {PX(32), PX(84)},
    .info.poses =
        WORDS("idle", "run", "turn", "rise", "apex", "fall", "swim", "ride", "reins", "slash",
              "slash_air", "slash_up", "pogo", "throw", "dash", "hurt", "dead", "victory", "climb",
              "slide", "hang", "hang_slash", "hang_slash_up", "hang_slash_down", "hang_throw"),
    .info.options = {{.name = LEG_NEEDS_KEY, .type = OPTION_TEXT}},
    .body = BODY_SOLID | BODY_LOOSE | BODY_NIMBLE | BODY_SHEDS_RIDERS,
    .hit_points = HERO_HEARTS,
    .drifting = &DRIFTING,
    .update = update,
    .resolve = hero_resolve_slash,
    .bump = bump,
    .perish = hero_die,
    .launched = launched,
    .pose = pose,
    .aid = no_aid,
};
