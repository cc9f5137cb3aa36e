/* A boar that paws the ground, then charges through blocks and enemies until something stops it. A
 * rider sets it off too, and it does not tire while it has one. One of a herd grazes instead, and
 * runs ahead of any boar that charges up behind it. A rider can make it toss what is ahead. */
#include "enemy.h"
#include "harm.h"
#include "hero/hero.h"
#include "manager.h"
#include "mount_attack.h"
#include "removable_cells.h"
#include "stun.h"
#include "walking.h"

static const Fixed WALK_SPEED = PX(1);
static const Fixed CHARGE_SPEED = PX(8);
static const Fixed SPURRED_SPEED = PX(10);
static const Fixed ACCELERATION = PX(1);
/* Below this speed it breaks nothing and rams nobody. */
static const Fixed SMASHING_SPEED = PX(4);
static const Fixed TUSK_REACH = PX(72);
/* On top of the boar's own speed, so that what it tosses comes down ahead of it. */
static const Vec TOSS_SPEED = {PX(1.5), PX(17)};

/* How near a boar comes before one of a herd bolts, and how near it stays to keep it running. */
static const Fixed STARTLING_GAP = CELL;
static const Fixed DRIVING_GAP = 3 * CELL;

enum { MODE };
enum { LONE, HERD };
enum { WALKING, PAWING, CHARGING, CRASHED };
enum { SIGHT_CELLS = 7, PAW_TICKS = 36, CHARGE_TICKS = 75, CRASH_TICKS = 60, CALM_TICKS = 40 };
enum { LAST_TOSSING_TICK = 10, TOSS_TICKS = 20 };

static void start_charge(Step *step, Character *self)
{
    enemy_set_state(self, CHARGING, CHARGE_TICKS);
    self->as.charger.momentum = self->facing * SMASHING_SPEED;
    step_emit(step, EVENT_ATTACK, self, 0);
}

static void end_charge(Character *self, int32_t state, int32_t ticks)
{
    enemy_set_state(self, state, ticks);
    self->as.charger.momentum = 0;
}

static bool is_of_herd(const Step *step, const Character *self)
{
    return character_option(step, self, MODE) == HERD;
}

/* The speed of the fastest boar that charges the same way within `gap` behind it, or 0. */
static Fixed driven_speed(Step *step, const Character *self, Fixed gap)
{
    Box behind = box_beside(character_box(self), side_opposite(side_ahead(self)), gap);
    const SlotList *near = workspace_bodies(step->workspace, box_grown(behind, 0, gap));
    Fixed speed = 0;
    for (int32_t i = 0; i < near->count; i++) {
        const Character *other = &step->world->characters[near->slots[i]];
        bool follows = (self->position.x - other->position.x) * self->facing > 0;
        if (other->kind == self->kind && other->state == CHARGING && follows) {
            speed = int_max(speed, other->as.charger.momentum * self->facing);
        }
    }
    return speed;
}

static void graze(Step *step, Character *self)
{
    walking_go(step, self, 0);
    if (enemy_is_ridden(step->world, self)) {
        enemy_warn(step, self, PAWING, PAW_TICKS);
    } else if (driven_speed(step, self, STARTLING_GAP) > 0) {
        start_charge(step, self);
    }
}

static void walk(Step *step, Character *self)
{
    walking_patrol(step, self, WALK_SPEED);
    bool calm_over = enemy_time_is_up(self);
    if (enemy_is_ridden(step->world, self) ||
        (calm_over && enemy_sees_hero(step, self, SIGHT_CELLS))) {
        enemy_warn(step, self, PAWING, PAW_TICKS);
    }
}

/* It skids through a turn, and for longer on ice. A flare does not speed it up: its rams light one
 * unasked, and its leaps are made to measure. */
static void charge(Step *step, Character *self, Reins reins)
{
    Fixed driven = is_of_herd(step, self) ? driven_speed(step, self, DRIVING_GAP) : 0;
    Fixed wanted = self->facing * (reins.held ? SPURRED_SPEED : int_max(CHARGE_SPEED, driven));
    Fixed grip = walking_on_ice(step, self) ? ACCELERATION / 4 : ACCELERATION;
    self->as.charger.momentum = int_approach(self->as.charger.momentum, wanted, grip);
    self->velocity.x = self->as.charger.momentum;
    if (enemy_is_ridden(step->world, self) || driven > 0) {
        self->timer = CHARGE_TICKS;
    } else if (enemy_time_is_up(self)) {
        end_charge(self, WALKING, CALM_TICKS);
    }
}

static void update(Step *step, Character *self)
{
    Reins reins = self->state == CRASHED ? (Reins){0} : enemy_obey_reins(step, self);
    if (self->state == WALKING && is_of_herd(step, self)) {
        graze(step, self);
    } else if (self->state == WALKING) {
        walk(step, self);
    } else if (self->state == CHARGING) {
        charge(step, self, reins);
    } else {
        walking_go(step, self, 0);
        bool over = enemy_time_is_up(self);
        if (self->state == PAWING && (over || reins.held)) {
            start_charge(step, self);
        } else if (over) {
            if (!is_of_herd(step, self)) {
                walking_turn(step, self, false);
            }
            enemy_set_state(self, WALKING, CALM_TICKS);
        }
    }
    walking_fall(step, self);
}

static bool smashes(const Character *self, Side side)
{
    return self->state == CHARGING && self->stun_ticks == 0 && side_is_level(side) &&
           self->as.charger.momentum * side_sign(side) >= SMASHING_SPEED;
}

/* Breaks the blocks that it would meet on the next tick, high enough for its rider to pass. */
static void resolve(Step *step, Character *self)
{
    Side side = side_of_x(self->as.charger.momentum);
    if (smashes(self, side)) {
        Box box = character_box(self);
        if (enemy_is_ridden(step->world, self)) {
            box.top = character_box(world_hero(step->world)).top;
        }
        cells_break(step, box_beside(box, side, SPURRED_SPEED + PX(1)));
    }
}

static void crash(Step *step, Character *self)
{
    end_charge(self, CRASHED, 0);
    stun_start(self, CRASH_TICKS);
    step_emit(step, EVENT_CRASH, self, 0);
}

static void ram(Step *step, Character *self, Contact contact)
{
    Box box = character_box(self);
    if (!contact.other) {
        if (terrain_sweep(step->terrain, box, contact.side, 0, PLANKS_NONE).blocked) {
            crash(step, self);
        }
    } else if (contact.other == world_hero(step->world)) {
        end_charge(self, WALKING, 2 * CALM_TICKS);
    } else if (contact.other->kind == self->kind && is_of_herd(step, contact.other)) {
        /* A herd piles up, and none of it is hurt. */
        if (contact.other->state == CRASHED || contact.other->facing != self->facing) {
            crash(step, self);
        }
    } else {
        Blow blow = {BLOW_RAM, side_sign(contact.side)};
        Vec point = box_centre(box_beside(box, contact.side, 0));
        BlowResult result = enemy_is_ridden(step->world, self)
                                ? hero_strike(step, contact.other, blow, point)
                                : harm_strike(step, contact.other, blow, point);
        if (result != BLOW_LANDED) {
            crash(step, self);
        }
    }
}

static void bump(Step *step, Character *self, Contact contact)
{
    if (smashes(self, contact.side)) {
        ram(step, self, contact);
    } else if (self->state == WALKING && contact.side == side_ahead(self) &&
               !is_of_herd(step, self)) {
        walking_turn(step, self, true);
    }
}

/* A toss gets under a shield, and meets another boar's charge. */
static void toss(Step *step, Character *self, int32_t age)
{
    if (age <= LAST_TOSSING_TICK) {
        Fixed along = self->as.charger.momentum + self->facing * TOSS_SPEED.x;
        Box tusks = box_beside(character_box(self), side_ahead(self), TUSK_REACH);
        mount_attack_stun(step, self, tusks, vec(along, -TOSS_SPEED.y));
    }
}

/* Two boars that meet head on stun each other. */
static BlowResult hurt(Step *step, Character *self, Blow blow)
{
    if (blow.type == BLOW_RAM && smashes(self, side_of_x(-blow.direction))) {
        crash(step, self);
        return BLOW_BLOCKED;
    }
    return enemy_take_hit(step, self, blow);
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    if (self->attack_ticks > 0) {
        return "toss";
    }
    static const char *const POSES[] = {"walk", "paw", "charge", "stunned"};
    return self->state == WALKING && self->velocity.x == 0 ? "stand" : POSES[self->state];
}

const CharacterClass charger_class = {
    .info.code = "R",
    .info.roles = ROLE_ENEMY | ROLE_MOUNT,
    .info.size = {PX(64), PX(44)},
    .info.poses = WORDS("walk", "stand", "paw", "charge", "stunned", "toss"),
    .info.options = {[MODE] = {"mode", OPTION_CHOICE, .fallback = LONE,
                               .choices = WORDS("lone", "herd")}},
    .body = BODY_MOUNT | BODY_LOOSE,
    .hit_points = 3,
    .attack_ticks = TOSS_TICKS,
    .update = update,
    .resolve = resolve,
    .bump = bump,
    .hurt = hurt,
    .attack = toss,
    .pose = pose,
    .aid = plain_walking_aid,
};
