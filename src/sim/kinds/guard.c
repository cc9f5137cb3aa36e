/* A tengu whose shield stops every blow from the front, and covers its rider from shots too. It
 * shoves a hero who comes close, and is slow to turn on one behind it. */
#include "enemy.h"
#include "harm.h"
#include "walking.h"

static const Fixed WALK_SPEED = PX(1);
static const Fixed RIDDEN_SPEED = PX(2);
static const Fixed SPURRED_SPEED = PX(4);
static const Fixed SHOVE_SPEED = PX(5);
/* The shield reaches past a rider who stands at the very front of its hat. */
static const Fixed SHIELD_DEPTH = PX(48);

enum { WALKING, WARNING, SHOVING, BLOCKING };
enum {
    SHOVE_CELLS = 2,
    HEARING_CELLS = 4,
    TURN_TICKS = 50,
    WARN_TICKS = 28,
    SHOVE_TICKS = 10,
    BLOCK_TICKS = 14,
    REST_TICKS = 50,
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

static void carry(Step *step, Character *self)
{
    Reins reins = enemy_obey_reins(step, self);
    Fixed speed = reins_speed(reins, SPURRED_SPEED, RIDDEN_SPEED);
    if (reins.direction != 0) {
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

static void resolve(Step *step, Character *self)
{
    if (!enemy_is_ridden(step->world, self)) {
        return;
    }
    Box covered = character_box(self);
    covered.top = character_box(world_hero(step->world)).top;
    SlotList shots;
    step_overlaps(step, box_beside(covered, side_ahead(self), SHIELD_DEPTH), &shots);
    for (int32_t i = 0; i < shots.count; i++) {
        Character *shot = step_edit(step, shots.slots[i]);
        Blow blow = {BLOW_SHIELD, self->facing};
        if (harm_strike(step, shot, blow, box_centre(character_box(shot))) != BLOW_MISSED) {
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
    if (blow.direction == -self->facing && blow.type != BLOW_SHIELD) {
        raise_shield(self);
        return BLOW_BLOCKED;
    }
    return enemy_take_hit(step, self, blow);
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    static const char *const POSES[] = {"walk", "warn", "shove", "block"};
    return self->state == WALKING && self->velocity.x == 0 ? "stand" : POSES[self->state];
}

const CharacterClass guard_class = {
    .info.code = "D",
    .info.roles = ROLE_ENEMY | ROLE_MOUNT,
    .info.size = {PX(40), PX(72)},
    .info.poses = WORDS("walk", "stand", "warn", "shove", "block"),
    .body = BODY_MOUNT | BODY_LOOSE,
    .hit_points = 2,
    .update = update,
    .resolve = resolve,
    .bump = bump,
    .hurt = hurt,
    .pose = pose,
    .aid = plain_walking_aid,
};
