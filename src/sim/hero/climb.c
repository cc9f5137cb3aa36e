/* Ladders and ropes. A hero that holds one is in the air to the rest of the rules, but jumps,
 * dashes and plants as it does from the ground. */
#include "collision/body.h"
#include "hero/hero.h"

static const Fixed CLIMB_SPEED = PX(4);
static const Fixed SLIDE_SPEED = PX(6);
static const Fixed ACROSS_SPEED = PX(3); /* along a wall of them */
static const Fixed CENTRING_SPEED = PX(6);
static const Fixed LEAVING_SPEED = PX(6);
static const Fixed HAND_HEIGHT = PX(66);
static const Fixed ARM_REACH = PX(8); /* into the next cell */
static const Fixed STEP_OFF_DEPTH = PX(24);
static const Fixed RUNG_SPACING = PX(48); /* of the rungs that are heard */

enum { REGRAB_TICKS = 10 };

static Tile tile_at(const Step *step, Fixed x, Fixed y)
{
    return terrain_tile_at(step->terrain, vec(x, y));
}

static bool is_landing(Tile tile)
{
    return tile_has(tile, TRAIT_CLIMBABLE) && tile_is_floor(tile);
}

/* Whether a hero with its feet here has something to hold. Over the top of a ladder its legs do. */
static bool has_hold(const Step *step, Vec feet)
{
    return tile_has(tile_at(step, feet.x, feet.y - HAND_HEIGHT), TRAIT_CLIMBABLE) ||
           is_landing(tile_at(step, feet.x, feet.y - CELL)) ||
           is_landing(tile_at(step, feet.x, feet.y - 1));
}

static bool is_on_landing(const Step *step, Vec feet)
{
    return feet.y % CELL == 0 && is_landing(tile_at(step, feet.x, feet.y));
}

/* The x, in the hero's own column or just within its reach, at which it can start or go on
 * climbing. */
static bool find_hold(const Step *step, const Character *self, Fixed *x)
{
    const Fixed reaches[] = {0, self->facing * ARM_REACH, -self->facing * ARM_REACH};
    for (int i = 0; i < COUNT_OF(reaches); i++) {
        Vec feet = vec(self->position.x + reaches[i], self->position.y);
        bool descends = step_vertical_direction(step) > 0;
        bool found = self->footing != FOOTING_AIR && descends ? is_on_landing(step, feet)
                                                              : has_hold(step, feet);
        if (found) {
            *x = cell_feet(cell_of_feet(feet)).x;
            return true;
        }
    }
    return false;
}

static bool wants_hold(Step *step, const Character *self)
{
    const Hero *hero = hero_of(step);
    int32_t way = step_vertical_direction(step);
    if (hero->climbing) {
        return self->footing == FOOTING_AIR || way != 0;
    }
    /* In the air, down is for the pogo, and on a mount it is for the reins. */
    bool asks = way < 0 || (way > 0 && self->footing == FOOTING_GROUND);
    return asks && hero->regrab_ticks == 0 && hero->dash_ticks == 0 && hero->slash_ticks == 0;
}

void hero_let_go(Step *step)
{
    Hero *hero = hero_of(step);
    if (hero->climbing) {
        hero->climbing = false;
        hero->regrab_ticks = REGRAB_TICKS;
    }
}

/* How far it can rise: until its feet are on a landing, or its hands at the end of a rope. */
static Fixed rise_allowed(const Step *step, Vec feet)
{
    if (has_hold(step, vec(feet.x, feet.y - CLIMB_SPEED))) {
        return CLIMB_SPEED;
    }
    Fixed to_landing = feet.y - fixed_to_cell(feet.y - 1) * CELL;
    return is_landing(tile_at(step, feet.x, feet.y - 1)) ? to_landing : 0;
}

/* Whether there is a floor beside the ladder, at about the level of the hero's feet. */
static bool can_step_off(const Step *step, const Character *self, int32_t direction)
{
    Box beside = box_moved(character_box(self), vec(direction * CELL / 2, 0));
    return !terrain_overlaps(step->terrain, beside) &&
           terrain_sweep(step->terrain, beside, SIDE_BOTTOM, STEP_OFF_DEPTH, PLANKS_ALL).blocked;
}

static void move_on_hold(Step *step, Character *self, Fixed hold_x)
{
    const Hero *hero = hero_of(step);
    bool strikes = hero->slash_ticks > 0 || hero->throw_ticks > 0;
    int32_t direction = step_direction(step);
    int32_t way = strikes ? 0 : step_vertical_direction(step);
    Vec feet = vec(hold_x, self->position.y);
    bool crosses = direction != 0 && has_hold(step, vec(hold_x + direction * CELL, feet.y));
    self->facing = direction && !strikes ? direction : self->facing;
    self->velocity.x = crosses ? (strikes ? 0 : direction * ACROSS_SPEED)
                               : int_approach(0, hold_x - self->position.x, CENTRING_SPEED);
    self->velocity.y = way < 0 ? -rise_allowed(step, feet) : way * SLIDE_SPEED;
    if (way > 0 && is_on_landing(step, feet)) {
        self->body |= BODY_DROPPING;
    }
    if (floor_div(feet.y + self->velocity.y, RUNG_SPACING) != floor_div(feet.y, RUNG_SPACING)) {
        step_emit(step, EVENT_CLIMB, self, 0);
    }
    if (direction != 0 && way == 0 && !strikes && !crosses && can_step_off(step, self, direction)) {
        hero_let_go(step);
        self->velocity.x = direction * LEAVING_SPEED;
    }
}

/* With down it drops, and otherwise hero_jump makes the jump. */
static void jump_off(Step *step, Character *self)
{
    hero_let_go(step);
    self->velocity.x = step_direction(step) * LEAVING_SPEED;
    if (step_vertical_direction(step) > 0) {
        hero_of(step)->coyote_ticks = 0;
        self->velocity.y = int_max(self->velocity.y, 0);
        step->pressed &= (Buttons)~BUTTON_JUMP;
    }
}

void hero_climb(Step *step, Character *self)
{
    Hero *hero = hero_of(step);
    if (!stage_has(step->stage, TRAIT_CLIMBABLE)) {
        return;
    }
    hero->regrab_ticks -= hero->regrab_ticks > 0;
    Fixed hold_x = 0;
    if (!wants_hold(step, self) || !find_hold(step, self, &hold_x)) {
        /* Over the top of a ladder it steps off, and does not hop. */
        self->velocity.y = hero->climbing ? int_max(self->velocity.y, 0) : self->velocity.y;
        hero->climbing = false;
        return;
    }
    if (!hero->climbing) {
        hero->climbing = true;
        hero->jumping = false;
        hero->holds_reins = false;
        hero->jump_buffer_ticks = 0;
        hero_lose_momentum(step);
        step_emit(step, EVENT_GRAB, self, 0);
    }
    hero_recharge(step);
    hero_allow_jump(step);
    /* Up has been taken for climbing, so no door, speaker or burrow may answer it. */
    step->pressed &= (Buttons)~BUTTON_UP;
    hero->door_spent = true;
    if (step->pressed & BUTTON_JUMP) {
        jump_off(step, self);
    } else {
        move_on_hold(step, self, hold_x);
    }
}
