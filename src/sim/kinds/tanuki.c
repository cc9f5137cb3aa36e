/* A tanuki. It hides as a coin, a sign or a lantern, and pounces belly first on a hero who comes
 * near. That belly turns every blow but while it hides, or sits laughing after a pounce. Won, it
 * lies on its back: its belly is a drum that throws the hero higher on each beat, and it shuffles
 * along to stay underneath. */
#include "collision/sweep.h"
#include "hero/hero.h"
#include "manager.h"
#include "mount_attack.h"
#include "removable_cells.h"
#include "walking.h"
#include "water.h"
#include "wild.h"

static const Fixed WALK_SPEED = PX(1.5);
static const Vec POUNCE_SPEED = {PX(5), PX(11)};
static const Fixed FLOAT_DEPTH = PX(24);
static const Fixed LANDING_MARGIN = PX(2); /* for the hero's steering in its next tick */

static const Fixed SPURRED_SPEED = PX(4);
static const Fixed SHUFFLE_SPEED = PX(11);
static const Fixed HOP_SPEED = PX(10.5);
static const Fixed SOFTEST_BEAT = PX(4); /* a gentler landing, as from a step, sounds none */
static const Vec BOOM_REACH = {PX(84), PX(36)};

enum { AS, HEIGHT };
enum { COIN, SIGN, LANTERN, ITSELF };
enum { WALKING, HIDING, WARNING, POUNCING, LAUGHING, BLOCKING };
enum { LYING, GIVING, DRUMMING };
enum {
    SIGHT_CELLS = 3,
    OUT_OF_SIGHT_CELLS = 9,
    WARN_TICKS = 32,
    LAUGH_TICKS = 90,
    BLOCK_TICKS = 12,
    SPARING_TICKS = 2,
    GIVE_TICKS = 5,
    RECOIL_TICKS = 12,
    BOOM_TICK = 4,
    BOOM_TICKS = 24,
    DRUM_NOTES = 3,
    CELLS_A_BEAT = 2,
    FIRST_BEAT_CELLS = 4,
};

/* ---- Wild ---- */

static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    (void)stage;
    self->as.tanuki.guise = placement->options[AS];
    self->state = self->as.tanuki.guise == ITSELF ? WALKING : HIDING;
}

static void show_itself(Step *step, Character *self, int32_t state)
{
    if (self->state == HIDING) {
        step_emit(step, EVENT_POP, self, 0);
    }
    self->state = state;
}

static void lurk(Step *step, Character *self)
{
    if (enemy_notices_hero(step, self, SIGHT_CELLS)) {
        show_itself(step, self, WARNING);
        enemy_face_hero(step, self);
        enemy_warn(step, self, WARNING, WARN_TICKS);
    } else if (self->state == WALKING) {
        walking_patrol(step, self, self->as.tanuki.afloat ? 0 : WALK_SPEED);
        if (self->as.tanuki.guise != ITSELF && self->footing == FOOTING_GROUND &&
            vec_longer_side(enemy_way_to_hero(step, self)) > OUT_OF_SIGHT_CELLS * CELL) {
            self->state = HIDING;
        }
    }
}

/* It does not pounce off its floor, so that a stage does not lose its ride. */
static bool has_floor_ahead(Step *step, const Character *self)
{
    Box toe = box_moved(box_beside(character_box(self), side_ahead(self), 1),
                        vec(self->facing * POUNCE_SPEED.x, 0));
    return sweep(step, self, toe, SIDE_BOTTOM, 3 * CELL).blocked;
}

static bool is_about_to_be_landed_on(const Step *step, const Character *self)
{
    const Character *hero = world_hero(step->world);
    Box next = box_moved(character_box(hero), vec_add(hero->velocity, vec(0, GRAVITY)));
    return hero->footing == FOOTING_AIR && hero->position.y <= character_box(self).top &&
           box_overlaps(box_grown(next, LANDING_MARGIN, LANDING_MARGIN), character_box(self));
}

static void hunt(Step *step, Character *self)
{
    bool over = enemy_time_is_up(self);
    bool landed = self->footing != FOOTING_AIR || self->as.tanuki.afloat;
    self->as.tanuki.beat = 0;
    if (self->state == HIDING &&
        !world_placement(step->world, step->stage, step_slot(step, self))) {
        /* One that a burrow sends out is a ride that is wanted, and does not hide. */
        self->as.tanuki.guise = ITSELF;
        self->state = WALKING;
    }
    if (self->state == WALKING || self->state == HIDING) {
        lurk(step, self);
    } else if (self->state == POUNCING && landed) {
        enemy_set_state(self, LAUGHING, LAUGH_TICKS);
    } else if (over && self->state == WARNING) {
        self->state = POUNCING;
        self->velocity.y = -POUNCE_SPEED.y;
        step_emit(step, EVENT_ATTACK, self, 0);
    } else if (over && self->state != POUNCING) {
        self->state = WALKING;
    }
    if (self->state != WALKING) {
        bool flies = self->state == POUNCING && has_floor_ahead(step, self);
        walking_go(step, self, flies ? POUNCE_SPEED.x : 0);
    }
    /* A hero who runs into a disguise has had no warning as yet. */
    bool is_harmless =
        self->as.tanuki.guise != ITSELF && (self->state == HIDING || self->state == WARNING);
    enemy_set_body(step, self,
                   (self->body & ~BODY_HURTS_AT_SIDES) | (is_harmless ? 0 : BODY_HURTS_AT_SIDES));
    /* Nor has one who comes down on it, and who is therefore only thrown off. */
    if (is_harmless && is_about_to_be_landed_on(step, self)) {
        self->harmless_ticks = int_max(self->harmless_ticks, SPARING_TICKS);
    }
}

/* ---- The drum ---- */

static int32_t last_beat(const Step *step, const Character *self)
{
    return (character_option(step, self, HEIGHT) - FIRST_BEAT_CELLS + 1) / CELLS_A_BEAT + 1;
}

/* A jump as the belly gives is worth a beat more. The last beat is also its attack. */
static void throw_hero(Step *step, Character *self, bool with_jump)
{
    int32_t beat = int_min(self->as.tanuki.beat + 1 + with_jump, last_beat(step, self));
    int32_t cells =
        int_min(FIRST_BEAT_CELLS + (beat - 1) * CELLS_A_BEAT, character_option(step, self, HEIGHT));
    walking_launch(step, step_hero(step), self->position.y - cells * CELL + LAUNCH_MARGIN / 2);
    step_hero(step)->velocity.y += GRAVITY; /* the hero has had its turn, and its fall, already */
    hero_lose_momentum(step);
    self->as.tanuki.beat = beat;
    enemy_set_state(self, DRUMMING, RECOIL_TICKS);
    step_emit(step, EVENT_ATTACK, self, int_min(beat, DRUM_NOTES));
    if (beat == last_beat(step, self)) {
        mount_attack_start(step, self);
    }
}

static void give(Step *step, Character *self, bool over)
{
    const Character *hero = world_hero(step->world);
    if (enemy_is_reined(step->world, self)) {
        self->state = LYING;
    } else if (!enemy_is_ridden(step->world, self)) {
        self->state = LYING;
        if (hero_of(step)->jumping && hero->velocity.y < 0) {
            throw_hero(step, self, true);
        }
    } else if (over) {
        throw_hero(step, self, false);
    }
}

/* Whether the hero has left it for the air, and has stood nowhere since. */
static bool awaits_hero(const World *world, const Character *self)
{
    const Hero *hero = &world->run.hero;
    return handle_names(world, hero->last_ride.mount, self) &&
           world_hero(world)->footing == FOOTING_AIR && !hero_is_held(hero);
}

static void shuffle(Step *step, Character *self)
{
    Fixed way = enemy_way_to_hero(step, self).x + world_hero(step->world)->velocity.x;
    self->facing = way != 0 ? int_sign(way) : self->facing;
    self->velocity.x = walking_at_brink(step, self, self->as.tanuki.afloat)
                           ? 0
                           : int_clamp(way, -SHUFFLE_SPEED, SHUFFLE_SPEED);
}

static void drum(Step *step, Character *self)
{
    bool over = enemy_time_is_up(self);
    if (self->state == GIVING) {
        give(step, self, over);
    }
    if (awaits_hero(step->world, self)) {
        shuffle(step, self);
        return;
    }
    if (self->state != GIVING) {
        self->state = LYING;
        self->as.tanuki.beat = 0;
    }
    wild_seat_rider(step, self);
    Reins reins = enemy_obey_reins(step, self);
    walking_go(step, self, reins.direction != 0 ? reins_speed(reins, SPURRED_SPEED, 0) : 0);
    if (self->state == GIVING) {
        self->velocity.x = 0;
        step_hero(step)->velocity.x /= 2; /* or a hero who steers on would run off the belly */
    }
}

/* The boom strikes all round it, and shakes off every disguise in sight. */
static void attack(Step *step, Character *self, int32_t age)
{
    if (age != BOOM_TICK) {
        return;
    }
    Box box = character_box(self);
    cells_break(step, box_grown(box_stretched(box, SIDE_TOP, 2 * CELL), CELL, 0));
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        Box wave = box_stretched(box_beside(box, side, BOOM_REACH.x), SIDE_TOP, BOOM_REACH.y);
        mount_attack_strike(step, self, wave, side_sign(side));
    }
    SlotList near;
    step_bodies(step, box_grown(box, 6 * CELL, 4 * CELL), &near);
    for (int32_t i = 0; i < near.count; i++) {
        Character *other = step_edit(step, near.slots[i]);
        if (other->kind == self->kind && !wild_is_tame(other) && other->state == HIDING) {
            show_itself(step, other, LAUGHING);
            other->timer = LAUGH_TICKS;
        }
    }
}

/* ---- Both ---- */

static void update(Step *step, Character *self)
{
    if (wild_is_tame(self) && awaits_hero(step->world, self)) {
        self->tame_ticks = WILD_STUN_TICKS;
    }
    if (wild_update(step, self) == WILD_HUNTING) {
        hunt(step, self);
    } else {
        drum(step, self);
    }
    /* A false coin hangs in the air as a true one does. */
    if (wild_is_tame(self) || self->state != HIDING || self->as.tanuki.guise != COIN) {
        walking_fall(step, self);
        self->as.tanuki.afloat = water_float(step, self, FLOAT_DEPTH);
    }
}

static void bump(Step *step, Character *self, Contact contact)
{
    if (!wild_is_tame(self)) {
        if (self->state == WALKING && contact.side == side_ahead(self)) {
            walking_turn(step, self, true);
        }
    } else if (enemy_is_stopped(step, self, contact, self->facing) && contact.moving &&
               (self->footing != FOOTING_AIR || self->as.tanuki.afloat)) {
        /* It heaves itself up a step, or onto a bank. */
        Box raised = box_moved(character_box(self), vec(self->facing, -CELL - FLOAT_DEPTH));
        self->velocity.y = step_is_free(step, raised, world_hero(step->world)) && !contact.other
                               ? -HOP_SPEED
                               : self->velocity.y;
    }
}

/* Notes the speed of the hero's fall, which its landing takes away. */
static void resolve(Step *step, Character *self)
{
    bool is_ridden = enemy_is_ridden(step->world, self);
    if (is_ridden && self->as.tanuki.hero_fall >= SOFTEST_BEAT) {
        enemy_set_state(self, GIVING, GIVE_TICKS);
    }
    self->as.tanuki.hero_fall =
        is_ridden || !wild_is_tame(self) ? 0 : world_hero(step->world)->velocity.y;
}

static BlowResult hurt(Step *step, Character *self, Blow blow)
{
    bool open = wild_is_tame(self) || self->state == HIDING || self->state == LAUGHING ||
                self->stun_ticks > 0 || blow.type == BLOW_SHIELD || blow.type == BLOW_RAM ||
                blow.direction == self->facing;
    if (!open) {
        if (self->state == WALKING) {
            enemy_set_state(self, BLOCKING, BLOCK_TICKS);
        }
        return BLOW_BLOCKED;
    }
    if (!wild_is_tame(self) && self->state == HIDING && blow.type != BLOW_SHIELD) {
        show_itself(step, self, LAUGHING);
    }
    return wild_take_hit(step, self, blow);
}

static const char *pose(const World *world, const Character *self)
{
    static const char *const POSES[] = {"walk", NULL, "warn", "pounce", "laugh", "block"};
    static const char *const GUISES[] = {"coin", "sign", "lantern"};
    if (!wild_is_tame(self) && self->state == HIDING) {
        /* One that has just come out of a burrow, or out of a stun, is seen for what it is. */
        return self->harmless_ticks > 0 ? "stand" : GUISES[self->as.tanuki.guise];
    }
    if (!wild_is_tame(self)) {
        return self->state == WALKING && self->velocity.x == 0 ? "stand" : POSES[self->state];
    }
    if (self->attack_ticks > 0) {
        return "boom";
    }
    if (self->state == GIVING) {
        return "give";
    }
    if (self->state == DRUMMING && self->timer > 0) {
        return "beat";
    }
    if (self->velocity.x != 0) {
        return "shuffle";
    }
    return awaits_hero(world, self) ? "ridden" : wild_pose(world, self);
}

const CharacterClass tanuki_class = {
    .info.roles = ROLES_OF_A_WILD_ENEMY,
    .info.size = {PX(60), PX(48)},
    .info.poses = WORDS("stand", "walk", "coin", "sign", "lantern", "warn", "pounce", "laugh",
                        "block", "give", "beat", "shuffle", "boom", WILD_POSES),
    .info.attacks = WORDS("tanuki_low", "tanuki_middle", "tanuki_high"),
    .info.options =
        {
            [AS] = {"as", OPTION_CHOICE, .fallback = COIN,
                    .choices = WORDS("coin", "sign", "lantern", "itself")},
            [HEIGHT] = {"height", OPTION_NUMBER, .fallback = 8, .min = 5, .max = 12},
        },
    .body = BODY_WILD | BODY_LOOSE,
    .hit_points = 1,
    .attack_ticks = BOOM_TICKS,
    .setup = setup,
    .update = update,
    .resolve = resolve,
    .bump = bump,
    .hurt = hurt,
    .attack = attack,
    .pose = pose,
    .aid = roaming_aid,
    .resistance = wild_resistance,
};
