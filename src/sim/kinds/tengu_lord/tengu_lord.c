/* The tengu lord, who has put out the sun. He flies through everything, and is winded after each
 * attack. At first the blade bites then. Next he has a ward of wind, which the stump or a charm
 * must burst. Last he has a crown under the ward: a pogo knocks it off, and he is ridden into the
 * light. */
#include "tengu_lord.h"

#include "harm.h"
#include "hero/hero.h"
#include "manager.h"

/* The heights of his feet above the deck. */
static const Fixed ALOFT = PX(104);
static const Fixed OUT_OF_REACH = PX(88);
static const Fixed SKIMMING = PX(4);
static const Fixed SLUMPED = PX(-20);

static const Fixed FLIGHT_SPEED = PX(9);
static const Fixed DIVE_SPEED = PX(9);
static const Fixed SPURRED_SPEED = PX(3.5);
static const Fixed SHYING_SPEED = PX(1.5);
static const Fixed TOSS_SPEED = PX(11);

static const Fixed STAND_OFF = 4 * CELL + CELL / 2; /* from the hero, and within the view */
static const Fixed WALL_MARGIN = 5 * CELL;          /* so that no blade reaches him from a ledge */
static const Fixed BEAM_DISTANCE = 5 * CELL;
static const Fixed BEAM_FOOT = 3 * CELL;
static const Fixed DIVE_SWEEP = PX(56); /* above and below him, in which a stump trips the dive */
static const Fixed GRAZE = PX(16);      /* of his box, which does no harm */

enum {
    EASE = 10, /* he covers one part in this many of the way, each tick */
    CIRCLE_TICKS = 60,
    WINDED_TICKS = 170,
    DAZED_TICKS = 210,
    TAME_TICKS = 330,
    RECOIL_TICKS = 45,
    RAGE_TICKS = 110,
    FLOCK_REFILL_TICKS = 30,
    STEPS_A_WOUND = 6,
};

/* ---- Flight ---- */

static Fixed eased(Fixed way)
{
    return int_approach(0, way, int_clamp(int_abs(way) / EASE, PX(0.5), FLIGHT_SPEED));
}

static void fly_to_goal(Step *step, Character *self, Fixed height)
{
    Vec way = vec_sub(vec(self->as.tengu.goal_x, tengu_deck(step) - height), self->position);
    self->velocity = vec(eased(way.x), eased(way.y));
}

static void set_goal(Step *step, Character *self, Fixed x)
{
    Box arena = boss_fight(step)->arena;
    Fixed margin = int_min(WALL_MARGIN, (arena.right - arena.left) / 3);
    self->as.tengu.goal_x = int_clamp(x, arena.left + margin, arena.right - margin);
}

/* The direction from `x` in which more of the arena lies. */
static int32_t wider_side(Step *step, Fixed x)
{
    return x < box_centre(boss_fight(step)->arena).x ? 1 : -1;
}

static void face_hero(const Step *step, Character *self)
{
    self->facing = enemy_way_to_hero(step, self).x < 0 ? -1 : 1;
}

/* ---- The round: circle, warn, attack, rest ---- */

static Fixed attack_height(const Character *self)
{
    return tengu_next_attack(self) == TENGU_DIVE ? 0 : ALOFT;
}

static void circle(Step *step, Character *self)
{
    /* He settles on a place in time to be there for the warning. */
    if (self->timer > CIRCLE_TICKS / 2) {
        Fixed x = world_hero(step->world)->position.x;
        set_goal(step, self, x + wider_side(step, x) * STAND_OFF);
    }
    fly_to_goal(step, self, attack_height(self));
    face_hero(step, self);
    if (enemy_time_is_up(self)) {
        self->velocity = vec(0, 0);
        tengu_warn(step, self);
    }
}

static void press_attack(Step *step, Character *self)
{
    Box bounds = box_grown(boss_fight(step)->arena, -CELL, 0);
    bool at_wall =
        self->facing < 0 ? self->position.x < bounds.left : self->position.x > bounds.right;
    self->velocity.x = tengu_is_diving(self) ? self->facing * DIVE_SPEED : 0;
    if (enemy_time_is_up(self) || (tengu_is_diving(self) && at_wall)) {
        set_goal(step, self, self->position.x);
        enemy_set_state(self, TENGU_WINDED, WINDED_TICKS);
    }
}

static void shake_off_rider(Step *step, Character *self)
{
    if (enemy_is_ridden(step->world, self)) {
        hero_bounce(step, step_hero(step), TOSS_SPEED);
    }
    enemy_set_body(step, self, 0);
}

static void recover_in_time(Step *step, Character *self)
{
    if (enemy_time_is_up(self)) {
        shake_off_rider(step, self);
        self->as.tengu.turn++;
        enemy_set_state(self, TENGU_CIRCLING, CIRCLE_TICKS);
    }
}

static void rest(Step *step, Character *self, Fixed height)
{
    fly_to_goal(step, self, height);
    if (self->state == TENGU_WINDED) {
        face_hero(step, self);
    }
    recover_in_time(step, self);
}

/* ---- Bringing him down ---- */

static void wound(Step *step, Character *self)
{
    shake_off_rider(step, self);
    bool new_phase = boss_wound(step, self);
    self->as.tengu.turn = new_phase ? -1 : self->as.tengu.turn;
    set_goal(step, self, self->position.x - self->facing * CELL);
    enemy_set_state(self, TENGU_RAGING, new_phase ? RAGE_TICKS : RECOIL_TICKS);
    if (self->hit_points == 0) {
        flock_catch_hero(step);
    }
}

static void burst_ward(Step *step, Character *self)
{
    set_goal(step, self, self->position.x - self->facing * CELL / 2);
    enemy_set_state(self, boss_phase(self) == TENGU_CROWNED ? TENGU_BOWED : TENGU_DAZED,
                    DAZED_TICKS);
    step_emit(step, EVENT_CRASH, self, 0);
}

static void lose_crown(Step *step, Character *self)
{
    Fixed x = self->position.x + wider_side(step, self->position.x) * BEAM_DISTANCE;
    set_goal(step, self, x);
    self->as.tengu.seated = false;
    enemy_set_state(self, TENGU_TAME, TAME_TICKS);
    Vec foot = vec(self->as.tengu.goal_x,
                   int_min(tengu_deck(step) + BEAM_FOOT, boss_fight(step)->arena.bottom));
    Character beam = manager_prepare(step, KIND_SUNBEAM, foot, 1);
    const Character *spawned = manager_spawn(step, &beam);
    if (spawned) {
        step_emit(step, EVENT_EMERGE, spawned, 0);
    }
}

/* He turns solid once he is clear of the flock. Under a rider who does not steer, he moves away
 * from the sunbeam. */
static void be_tame(Step *step, Character *self)
{
    Fixed climb = tengu_deck(step) - SKIMMING - self->position.y;
    Fixed to_beam = self->as.tengu.goal_x - self->position.x;
    self->velocity = vec(0, int_approach(0, climb, SPURRED_SPEED));
    enemy_destroy_stump(step, box_grown(character_box(self), SPURRED_SPEED, 0));
    if (self->body == 0 && climb == 0 && step_is_free(step, character_box(self), self)) {
        enemy_set_body(step, self, BODY_SOLID | BODY_RIDEABLE);
    }
    if (enemy_is_ridden(step->world, self)) {
        self->as.tengu.seated = true;
        if (int_abs(to_beam) < self->size.x / 4) {
            wound(step, self);
            return;
        }
        Reins reins = enemy_obey_reins(step, self);
        self->facing = reins.direction ? reins.direction : -int_sign(to_beam);
        self->velocity.x = self->facing * (reins.direction ? SPURRED_SPEED : SHYING_SPEED);
    }
    recover_in_time(step, self);
}

static BlowResult hurt(Step *step, Character *self, Blow blow)
{
    if (blow.type == BLOW_SHIELD || self->hurt_ticks > 0) {
        return BLOW_MISSED;
    }
    bool winded = self->state == TENGU_WINDED;
    bool bare = boss_phase(self) == TENGU_BARE;
    if (blow.type == BLOW_SLASH && ((winded && bare) || self->state == TENGU_DAZED)) {
        wound(step, self);
    } else if (blow.type == BLOW_CHARM && winded && !bare) {
        burst_ward(step, self);
    } else if (blow.type == BLOW_POGO && self->state == TENGU_BOWED) {
        lose_crown(step, self);
    } else {
        return self->hit_points > 0 ? BLOW_BLOCKED : BLOW_MISSED;
    }
    return BLOW_LANDED;
}

/* ---- The tick ---- */

static void fight_hero(Step *step, Character *self)
{
    switch ((TenguState)self->state) {
    case TENGU_CIRCLING:
        circle(step, self);
        break;
    case TENGU_WARNING:
        if (enemy_time_is_up(self)) {
            tengu_attack(step, self);
        }
        break;
    case TENGU_ATTACKING:
        press_attack(step, self);
        break;
    case TENGU_WINDED:
        rest(step, self, boss_phase(self) == TENGU_WARDED ? OUT_OF_REACH : SKIMMING);
        break;
    case TENGU_DAZED:
    case TENGU_BOWED:
        rest(step, self, self->state == TENGU_DAZED ? SKIMMING : SLUMPED);
        break;
    case TENGU_TAME:
        be_tame(step, self);
        break;
    case TENGU_RAGING:
        rest(step, self, ALOFT);
        break;
    }
}

static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    (void)stage;
    (void)placement;
    self->as.tengu.goal_x = self->position.x;
    enemy_set_state(self, TENGU_CIRCLING, CIRCLE_TICKS);
}

static void update(Step *step, Character *self)
{
    FightState state = boss_fight_state(step->world, self);
    if (state == FIGHT_NONE) {
        return;
    }
    Fight *fight = boss_fight(step);
    tengu_move_sun(fight, self);
    if (fight->ticks % FLOCK_REFILL_TICKS == 1) {
        flock_refill(step);
    }
    if (state == FIGHT_ON) {
        fight_hero(step, self);
    } else {
        fly_to_goal(step, self, ALOFT);
    }
}

static bool pricks(const Character *self, const Character *hero)
{
    Box crown = box_beside(box_moved(character_box(self), vec(0, GRAZE)), SIDE_TOP, GRAZE);
    return self->state == TENGU_BOWED && hero->velocity.y > 0 && hero->position.y <= crown.bottom &&
           box_overlaps(crown, character_box(hero));
}

static void resolve(Step *step, Character *self)
{
    if (boss_fight_state(step->world, self) == FIGHT_NONE) {
        return;
    }
    const Character *hero = world_hero(step->world);
    Box box = character_box(self);
    bool rams = self->state == TENGU_ATTACKING &&
                box_overlaps(box_grown(box, -GRAZE, -GRAZE), character_box(hero));
    if (tengu_is_diving(self) && enemy_destroy_stump(step, box_grown(box, 0, DIVE_SWEEP))) {
        burst_ward(step, self);
        harm_hit_stop(step);
    } else if (rams || pricks(self, hero)) {
        hero_take_hit(step, self->position.x);
    }
    boss_catch_fall(step);
}

/* He can be crushed only while he is tame and solid. He then stops being solid instead. */
static void perish(Step *step, Character *self)
{
    shake_off_rider(step, self);
}

static int32_t steps_toward_wound(const Character *self)
{
    if (self->state == TENGU_TAME) {
        Fixed to_beam = int_abs(self->as.tengu.goal_x - self->position.x);
        return self->as.tengu.seated ? 3 + (to_beam < 4 * CELL) + (to_beam < 2 * CELL) : 2;
    }
    return self->state == TENGU_DAZED || self->state == TENGU_BOWED;
}

static int32_t resistance(const Character *self)
{
    return self->hit_points * STEPS_A_WOUND - steps_toward_wound(self);
}

enum { WOUNDS = 9 };

const CharacterClass tengu_lord_class = {
    .info.code = ">",
    .info.roles = ROLES_OF_A_BOSS,
    .info.size = {PX(64), PX(120)},
    .info.poses = TENGU_POSES,
    .info.options = {BOSS_OPTIONS(17, 7, 3, WOUNDS)},
    .info.attacks = WORDS("tengu_feathers", "tengu_gust", "tengu_dive", "tengu_rain"),
    .hit_points = WOUNDS,
    .setup = setup,
    .update = update,
    .resolve = resolve,
    .hurt = hurt,
    .perish = perish,
    .pose = tengu_pose,
    .check_site = tengu_check_site,
    .resistance = resistance,
};
