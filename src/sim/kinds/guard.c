/* A tengu whose shield stops every blow from the front, and covers its rider from shots too. It
 * shoves a hero who comes close, and is slow to turn on one behind it. Its rider can make it bash.
 */
#include "enemy.h"
#include "harm.h"
#include "hero/hero.h"
#include "mount_attack.h"
#include "removable_cells.h"
#include "stun.h"
#include "walking.h"

static const Fixed WALK_SPEED = PX(1);
static const Fixed RIDDEN_SPEED = PX(2);
static const Fixed SPURRED_SPEED = PX(4);
static const Fixed SHOVE_SPEED = PX(5);
/* The shield reaches past a rider who stands at the very front of its hat. */
static const Fixed SHIELD_DEPTH = PX(48);
static const Fixed BASH_SPEED = PX(9);
static const Vec KNOCK_SPEED = {PX(11), PX(5)};

enum { WALKING, WARNING, SHOVING, BLOCKING };
enum {
    SHOVE_CELLS = 2,
    HEARING_CELLS = 4,
    TURN_TICKS = 50,
    WARN_TICKS = 28,
    SHOVE_TICKS = 10,
    BLOCK_TICKS = 14,
    REST_TICKS = 50,
    FIRST_BASHING_TICK = 3,
    LAST_BASHING_TICK = 10,
    BASH_TICKS = 24,
};

static void turn_on_hero_behind(Step *step, Character *self)
{
    Vec way = enemy_way_to_hero(step, self);
    Fixed behind = -way.x * self->facing;
    bool uneasy = behind > 0 && behind <= HEARING_CELLS * CELL && int_abs(way.y) < CELL;
    self->as.guard.uneasy_ticks = uneasy ? self->as.guard.uneasy_ticks + 1 : 0;
    if (self->as.guard.uneasy_ticks == TURN_TICKS) {
        self->facing = -self->facing;
    }
}

static void walk(Step *step, Character *self)
{
    turn_on_hero_behind(step, self);
    walking_patrol(step, self, WALK_SPEED);
    if (enemy_time_is_up(self) && enemy_sees_hero(step, self, SHOVE_CELLS)) {
        enemy_warn(step, self, WARNING, WARN_TICKS);
    }
}

static bool is_bashing(int32_t age)
{
    return age >= FIRST_BASHING_TICK && age <= LAST_BASHING_TICK;
}

static void carry(Step *step, Character *self)
{
    Reins reins = enemy_obey_reins(step, self);
    Fixed speed = reins_speed(reins, SPURRED_SPEED, RIDDEN_SPEED);
    if (self->attack_ticks > 0 && is_bashing(mount_attack_age(self))) {
        walking_go(step, self,
                   reins.direction != 0 || !walking_at_ledge(step, self) ? BASH_SPEED : 0);
    } else if (reins.direction != 0) {
        walking_go(step, self, speed);
    } else {
        walking_patrol(step, self, speed);
    }
    if (self->state != BLOCKING || enemy_time_is_up(self)) {
        enemy_set_state(self, WALKING, REST_TICKS);
    }
}

static void update(Step *step, Character *self)
{
    if (enemy_is_ridden(step->world, self) || enemy_keeps_pace(step->world, self)) {
        carry(step, self);
    } else if (self->state == WALKING) {
        walk(step, self);
    } else {
        bool lunges = self->state == SHOVING && !walking_at_ledge(step, self);
        walking_go(step, self, lunges ? SHOVE_SPEED : 0);
        bool over = enemy_time_is_up(self);
        if (over && self->state == WARNING) {
            enemy_set_state(self, SHOVING, SHOVE_TICKS);
            step_emit(step, EVENT_ATTACK, self, 0);
        } else if (over) {
            enemy_set_state(self, WALKING, self->state == SHOVING ? REST_TICKS : 0);
        }
    }
    walking_fall(step, self);
}

static void raise_shield(Character *self)
{
    if (self->state == WALKING || self->state == BLOCKING) {
        enemy_set_state(self, BLOCKING, BLOCK_TICKS);
    }
}

/* What the shield covers, which is the rider too. */
static Box shield_box(const Step *step, const Character *self)
{
    Box covered = character_box(self);
    if (enemy_is_ridden(step->world, self)) {
        covered.top = character_box(world_hero(step->world)).top;
    }
    return box_beside(covered, side_ahead(self), SHIELD_DEPTH);
}

/* It breaks blocks, sends shots back as a slash does, and knocks an enemy away, stunned. The stun
 * comes first, so that another shield is down for the blow. */
static void bash(Step *step, Character *self, int32_t age)
{
    if (!is_bashing(age)) {
        return;
    }
    Box shield = shield_box(step, self);
    cells_break(step, shield);
    SlotList met;
    mount_attack_targets(step, self, shield, &met);
    for (int32_t i = 0; i < met.count; i++) {
        Character *other = step_edit(step, met.slots[i]);
        bool is_enemy = stun_affects(other);
        bool has_been_met = is_enemy ? !mount_attack_can_stun(self, other)
                                     : other->facing == self->facing && (other->body & BODY_SOLID);
        if (has_been_met) {
            continue;
        }
        if (is_enemy) {
            stun_by_hero(step, other, vec(self->facing * KNOCK_SPEED.x, -KNOCK_SPEED.y));
        }
        Blow blow = {is_enemy ? BLOW_MOUNT : BLOW_SLASH, self->facing};
        Vec point = box_centre(box_common(shield, character_box(other)));
        if (hero_strike(step, other, blow, point) == BLOW_LANDED) {
            harm_hit_stop(step);
        }
    }
}

static void resolve(Step *step, Character *self)
{
    if (!enemy_is_ridden(step->world, self)) {
        return;
    }
    SlotList shots;
    step_overlaps(step, shield_box(step, self), &shots);
    for (int32_t i = 0; i < shots.count; i++) {
        Character *shot = step_edit(step, shots.slots[i]);
        Blow blow = {BLOW_SHIELD, self->facing};
        bool is_sent_back = self->attack_ticks > 0 && shot->facing == self->facing;
        if (!is_sent_back &&
            harm_strike(step, shot, blow, box_centre(character_box(shot))) != BLOW_MISSED) {
            raise_shield(self);
        }
    }
}

/* It stands its ground against the hero and against what its shield stops. */
static void bump(Step *step, Character *self, Contact contact)
{
    bool stands_ground = !contact.moving || contact.other == world_hero(step->world);
    if (self->state == WALKING && !stands_ground && contact.side == side_ahead(self) &&
        !enemy_is_steered(step, self)) {
        walking_turn(step, self, true);
    }
}

static BlowResult hurt(Step *step, Character *self, Blow blow)
{
    if (blow.direction == -self->facing && blow.type != BLOW_SHIELD && self->stun_ticks == 0) {
        raise_shield(self);
        return BLOW_BLOCKED;
    }
    return enemy_take_hit(step, self, blow);
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    if (self->attack_ticks > 0) {
        return "bash";
    }
    static const char *const POSES[] = {"walk", "warn", "shove", "block"};
    return self->state == WALKING && self->velocity.x == 0 ? "stand" : POSES[self->state];
}

const CharacterClass guard_class = {
    .info.code = "D",
    .info.roles = ROLE_ENEMY | ROLE_MOUNT,
    .info.size = {PX(40), PX(72)},
    .info.poses = WORDS("walk", "stand", "warn", "shove", "block", "bash"),
    .body = BODY_MOUNT | BODY_LOOSE,
    .hit_points = 2,
    .attack_ticks = BASH_TICKS,
    .update = update,
    .resolve = resolve,
    .bump = bump,
    .hurt = hurt,
    .attack = bash,
    .pose = pose,
    .aid = plain_walking_aid,
};
