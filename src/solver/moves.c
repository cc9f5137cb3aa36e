#include "moves.h"

enum {
    AIMING_TICKS = 3,
    FULL_JUMP_TICKS = 26,
    LONGEST_HOP_TICKS = 16,
    LONGEST_AIR_MOVE_TICKS = 14,
    LONGEST_SLASH_TICKS = 12,
    LONGEST_DASH_TICKS = 9,
    LEAST_LEAD_TICKS = 4, /* how far ahead a hunter thinks */
    LONGEST_POUNCE_CELLS = 6,
};

static const Fixed POGO_HEIGHT = PX(56);
static const Fixed HANGING_SPEED = PX(2);

static Buttons toward(int32_t way)
{
    return way == 0 ? 0 : way < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
}

static void keep_for(Pilot *pilot, int32_t least_ticks, int32_t most_ticks)
{
    pilot->move_ticks = dice_roll(&pilot->dice, least_ticks, most_ticks);
}

/* A fresh press, if the hero has the ability and the dice agree. */
static Buttons maybe(Pilot *pilot, const Senses *senses, Buttons button, int32_t percent)
{
    int32_t ability = button == BUTTON_ATTACK  ? ABILITY_SLASH
                      : button == BUTTON_THROW ? ABILITY_THROW
                      : button == BUTTON_DASH  ? ABILITY_DASH
                                               : ABILITY_PLANT;
    bool able = (senses->world->run.hero.has.abilities & ability) && !(pilot->held & button);
    return able && pilot_chance(pilot, percent) ? button : 0;
}

/* A button that is still held has to be let go first. */
static Buttons jump(Pilot *pilot)
{
    if (pilot->held & BUTTON_JUMP) {
        pilot->move_ticks = 1;
        return 0;
    }
    keep_for(pilot, 1, LONGEST_HOP_TICKS);
    pilot->move_ticks = pilot_chance(pilot, OFTEN) ? FULL_JUMP_TICKS : pilot->move_ticks;
    return BUTTON_JUMP;
}

static bool may_jump_late(const Senses *senses)
{
    return senses->world->run.hero.coyote_ticks > 1 && !senses->slow_hand;
}

Buttons moves_whims(Pilot *pilot, const Senses *senses)
{
    int32_t tricks = pilot->temperament->tricks;
    Buttons held = maybe(pilot, senses, BUTTON_ATTACK, tricks);
    if (held && pilot_chance(pilot, SOMETIMES)) {
        held |= pilot_chance(pilot, OFTEN) ? BUTTON_DOWN : BUTTON_UP;
    }
    held |= maybe(pilot, senses, BUTTON_THROW, tricks / 2);
    return held | maybe(pilot, senses, BUTTON_PLANT, tricks);
}

Buttons moves_ride(Pilot *pilot, const Senses *senses, const Character *carrier)
{
    if (carrier->body & BODY_RIDEABLE) {
        if (pilot_chance(pilot, pilot->temperament->pauses + RARELY)) {
            return 0;
        }
        return BUTTON_DOWN | toward(pilot_chance(pilot, USUALLY) ? pilot->way : 0);
    }
    /* It keeps away from the ends of what it cannot steer. */
    Fixed offset = carrier->position.x - senses->hero->position.x;
    if (int_abs(offset) > carrier->size.x / 2) {
        pilot->move_ticks = 2 * AIMING_TICKS;
        return toward(int_sign(offset));
    }
    return 0;
}

/* A jump from the reins keeps the mount's speed. */
Buttons moves_leap_off(Pilot *pilot)
{
    return BUTTON_DOWN | toward(pilot->way) | jump(pilot);
}

static int32_t urge_to_jump(const Pilot *pilot, const Senses *senses, bool barred)
{
    return pilot->temperament->hops +
           (pilot->cues & (CUE_WALL | CUE_BRINK | CUE_DASHING) ? USUALLY : 0) +
           (pilot->heading.y < 0 ? SOMETIMES : 0) + (barred ? OFTEN : 0) +
           (senses->hero->footing == FOOTING_CHARACTER ? EVENLY : 0);
}

Buttons moves_walk(Pilot *pilot, const Senses *senses)
{
    const Temperament *temperament = pilot->temperament;
    bool on_ground = senses->hero->footing == FOOTING_GROUND;
    bool dashing = pilot->cues & CUE_DASHING;
    if (on_ground && !dashing && pilot_chance(pilot, temperament->pauses)) {
        return 0;
    }
    Buttons held = toward(pilot->way);
    Tile floor = senses_tile_below(senses, 0);
    if (on_ground && tile_has(floor, TRAIT_ONE_WAY) &&
        pilot_chance(pilot, pilot->heading.y > 0 ? OFTEN : temperament->tricks)) {
        return held | BUTTON_DOWN | jump(pilot);
    }
    if (tile_has(floor, TRAIT_BREAKS) && pilot->heading.y > 0) {
        return jump(pilot);
    }
    bool barred = senses_body(senses, pilot->way);
    int32_t urge_to_slash = tile_has(senses_tile_ahead(senses), TRAIT_BREAKS)
                                ? USUALLY
                                : barred * 2 * temperament->tricks;
    if (maybe(pilot, senses, BUTTON_ATTACK, urge_to_slash)) {
        keep_for(pilot, AIMING_TICKS, LONGEST_SLASH_TICKS);
        return held | BUTTON_ATTACK;
    }
    if (!dashing && maybe(pilot, senses, BUTTON_DASH, temperament->dashes)) {
        keep_for(pilot, 1, LONGEST_DASH_TICKS);
        return held | BUTTON_DASH;
    }
    return pilot_chance(pilot, urge_to_jump(pilot, senses, barred)) ? held | jump(pilot) : held;
}

/* The last ticks in which a jump still counts make the longest one. */
static Buttons jump_late(Pilot *pilot, const Senses *senses)
{
    int32_t spare_ticks = senses->world->run.hero.coyote_ticks - 2;
    if (spare_ticks > 0 && pilot_chance(pilot, EVENLY)) {
        keep_for(pilot, 1, spare_ticks);
        return 0;
    }
    return jump(pilot);
}

static Buttons fall(Pilot *pilot, const Senses *senses, bool has_floor)
{
    const Hero *state = &senses->world->run.hero;
    bool blocked = tile_is_block(senses_tile_ahead(senses));
    int32_t urge_to_plant = has_floor ? pilot->temperament->hops / 3 : SOMETIMES;
    if (!state->plant_spent && maybe(pilot, senses, BUTTON_PLANT,
                                     blocked || pilot->heading.y < 0 ? OFTEN : urge_to_plant)) {
        /* A slow hand has no time to press jump after it has landed on the stump. */
        return BUTTON_PLANT | (senses->slow_hand ? jump(pilot) : 0);
    }
    if (!state->dash_spent && !blocked &&
        maybe(pilot, senses, BUTTON_DASH, has_floor ? pilot->temperament->dashes : SOMETIMES)) {
        return BUTTON_DASH;
    }
    if (pilot->heading.y > 0 && tile_has(senses_tile_below(senses, POGO_HEIGHT), TRAIT_BREAKS)) {
        return BUTTON_DOWN | maybe(pilot, senses, BUTTON_ATTACK, USUALLY);
    }
    keep_for(pilot, AIMING_TICKS, LONGEST_AIR_MOVE_TICKS);
    return senses->hero->velocity.y < HANGING_SPEED && !has_floor ? pilot->held & BUTTON_JUMP : 0;
}

Buttons moves_fly(Pilot *pilot, const Senses *senses)
{
    Buttons held = toward(pilot->way);
    bool has_floor = senses_floor(senses);
    if (may_jump_late(senses) &&
        pilot_chance(pilot, has_floor || pilot->heading.y > 0 ? SOMETIMES : USUALLY)) {
        return held | jump_late(pilot, senses);
    }
    if (senses->hero->velocity.y < 0) {
        return pilot_chance(pilot, EVENLY) ? held | (pilot->held & BUTTON_JUMP) : held;
    }
    return held | fall(pilot, senses, has_floor);
}

Buttons moves_swim(Pilot *pilot, const Senses *senses)
{
    bool can_dash = !senses->world->run.hero.dash_spent && !(pilot->cues & CUE_DASHING);
    if (can_dash && maybe(pilot, senses, BUTTON_DASH, pilot->temperament->dashes)) {
        keep_for(pilot, 1, LONGEST_DASH_TICKS);
        return toward(pilot->way) | BUTTON_DASH;
    }
    int32_t urge = pilot->heading.y < 0 ? USUALLY : pilot->heading.y > 0 ? RARELY / 2 : EVENLY;
    return toward(pilot->way) | (pilot_chance(pilot, urge) ? jump(pilot) : 0);
}

static Buttons pounce(Pilot *pilot, Fixed gap)
{
    bool near = int_abs(gap) < dice_roll(&pilot->dice, 2, LONGEST_POUNCE_CELLS) * CELL;
    Buttons held = near || (pilot->cues & (CUE_WALL | CUE_BRINK)) ? jump(pilot) : 0;
    pilot->move_ticks = int_min(pilot->move_ticks, 3 * AIMING_TICKS);
    return held;
}

Buttons moves_hunt(Pilot *pilot, const Senses *senses, const Character *quarry)
{
    const Character *hero = senses->hero;
    int32_t lead = LEAST_LEAD_TICKS + pilot->guide->task->options.hold / 3;
    Fixed above = character_box(quarry).top - hero->position.y;
    Fixed beside = quarry->position.x - hero->position.x;
    Fixed gap = beside + lead * (quarry->velocity.x - hero->velocity.x);
    Buttons held = int_abs(gap) > quarry->size.x / 3 ? toward(int_sign(gap)) : 0;
    if (pilot->cues & (CUE_STANDING | CUE_WATER)) {
        return held | pounce(pilot, gap);
    }
    pilot->move_ticks = AIMING_TICKS;
    if (may_jump_late(senses) && above < CELL) {
        return held | jump(pilot);
    }
    bool over = hero->velocity.y > 0 && above > 0 &&
                above < POGO_HEIGHT + lead * hero->velocity.y && int_abs(beside) < quarry->size.x;
    if (over && maybe(pilot, senses, BUTTON_ATTACK,
                      quarry->body & BODY_HURTS_ON_TOP ? USUALLY : pilot->temperament->tricks)) {
        return held | BUTTON_DOWN | BUTTON_ATTACK;
    }
    bool needs_height = above < CELL / 2 || int_abs(gap) > 2 * CELL;
    return held | (hero->velocity.y < 0 && needs_height ? pilot->held & BUTTON_JUMP : 0);
}
