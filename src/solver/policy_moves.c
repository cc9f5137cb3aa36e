#include "policy_moves.h"

enum {
    AIMING_TICKS = 3,
    FULL_JUMP_TICKS = 26,
    LONGEST_HOP_TICKS = 16,
    LONGEST_AIR_MOVE_TICKS = 14,
    LONGEST_SLASH_TICKS = 12,
    LONGEST_DASH_TICKS = 9,
    LEAST_LEAD_TICKS = 4, /* how far ahead a chase is aimed */
    LONGEST_POUNCE_CELLS = 6,
};

static const Fixed POGO_HEIGHT = PX(56);
static const Fixed HANGING_SPEED = PX(2);

static Buttons toward(int32_t way)
{
    return way == 0 ? 0 : way < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
}

static void keep_for(Policy *policy, int32_t least_ticks, int32_t most_ticks)
{
    policy->move_ticks = rng_between(&policy->rng, least_ticks, most_ticks);
}

/* Returns the button with this chance, if the hero has its ability and it is not held already. */
static Buttons maybe(Policy *policy, const Sensors *sensors, Buttons button, int32_t percent)
{
    int32_t ability = button == BUTTON_ATTACK  ? ABILITY_SLASH
                      : button == BUTTON_THROW ? ABILITY_THROW
                      : button == BUTTON_DASH  ? ABILITY_DASH
                                               : ABILITY_PLANT;
    bool able = (sensors->world->run.hero.has.abilities & ability) && !(policy->held & button);
    return able && policy_chance(policy, percent) ? button : 0;
}

/* A button that is still held has to be let go first. */
static Buttons jump(Policy *policy)
{
    if (policy->held & BUTTON_JUMP) {
        policy->move_ticks = 1;
        return 0;
    }
    keep_for(policy, 1, LONGEST_HOP_TICKS);
    policy->move_ticks = policy_chance(policy, OFTEN) ? FULL_JUMP_TICKS : policy->move_ticks;
    return BUTTON_JUMP;
}

static bool may_jump_late(const Sensors *sensors)
{
    return sensors->world->run.hero.coyote_ticks > 1 && !sensors->slow_hand;
}

Buttons moves_experiment(Policy *policy, const Sensors *sensors)
{
    int32_t experiments = policy->style->experiments;
    Buttons held = maybe(policy, sensors, BUTTON_ATTACK, experiments);
    if (held && policy_chance(policy, SOMETIMES)) {
        held |= policy_chance(policy, OFTEN) ? BUTTON_DOWN : BUTTON_UP;
    }
    held |= maybe(policy, sensors, BUTTON_THROW, experiments / 2);
    return held | maybe(policy, sensors, BUTTON_PLANT, experiments);
}

/* It mostly follows the way on, but strays, as the way is measured for the hero without a mount. */
static Buttons steer_freely(Policy *policy, const Sensors *sensors)
{
    bool follows = policy->follows && policy_chance(policy, OFTEN);
    int32_t vertical = follows ? policy->heading.y : rng_between(&policy->rng, -1, 1);
    Buttons held = toward(policy_chance(policy, USUALLY) ? policy->way : 0);
    if (vertical < 0) {
        return held | BUTTON_UP;
    }
    return vertical > 0 || !sensors->world->run.hero.holds_reins ? held | BUTTON_DOWN : held;
}

Buttons moves_ride(Policy *policy, const Sensors *sensors, const Character *carrier)
{
    if ((carrier->body & BODY_RIDEABLE) && (carrier->body & BODY_STEERS_FREELY)) {
        return steer_freely(policy, sensors);
    }
    if (carrier->body & BODY_RIDEABLE) {
        if (policy_chance(policy, policy->style->pauses + RARELY)) {
            return 0;
        }
        return BUTTON_DOWN | toward(policy_chance(policy, USUALLY) ? policy->way : 0);
    }
    /* It keeps away from the ends of what it cannot steer. */
    Fixed offset = carrier->position.x - sensors->hero->position.x;
    if (int_abs(offset) > carrier->size.x / 2) {
        policy->move_ticks = 2 * AIMING_TICKS;
        return toward(int_sign(offset));
    }
    return 0;
}

/* A jump from the reins keeps the mount's speed. */
Buttons moves_leap_off(Policy *policy)
{
    return BUTTON_DOWN | toward(policy->way) | jump(policy);
}

static int32_t urge_to_jump(const Policy *policy, const Sensors *sensors, bool barred)
{
    return policy->style->hops +
           (policy->sensed & (SENSED_WALL | SENSED_BRINK | SENSED_DASHING) ? USUALLY : 0) +
           (policy->heading.y < 0 ? SOMETIMES : 0) + (barred ? OFTEN : 0) +
           (sensors->hero->footing == FOOTING_CHARACTER ? EVENLY : 0);
}

Buttons moves_walk(Policy *policy, const Sensors *sensors)
{
    const PlayStyle *style = policy->style;
    bool on_ground = sensors->hero->footing == FOOTING_GROUND;
    bool dashing = policy->sensed & SENSED_DASHING;
    if (on_ground && !dashing && policy_chance(policy, style->pauses)) {
        return 0;
    }
    Buttons held = toward(policy->way);
    Tile floor = sensors_tile_below(sensors, 0);
    if (on_ground && tile_has(floor, TRAIT_ONE_WAY) &&
        policy_chance(policy, policy->heading.y > 0 ? OFTEN : style->experiments)) {
        return held | BUTTON_DOWN | jump(policy);
    }
    if (tile_has(floor, TRAIT_BREAKS) && policy->heading.y > 0) {
        return jump(policy);
    }
    bool barred = sensors_body(sensors, policy->way);
    int32_t urge_to_slash = tile_has(sensors_tile_ahead(sensors), TRAIT_BREAKS)
                                ? USUALLY
                                : barred * 2 * style->experiments;
    if (maybe(policy, sensors, BUTTON_ATTACK, urge_to_slash)) {
        keep_for(policy, AIMING_TICKS, LONGEST_SLASH_TICKS);
        return held | BUTTON_ATTACK;
    }
    if (!dashing && maybe(policy, sensors, BUTTON_DASH, style->dashes)) {
        keep_for(policy, 1, LONGEST_DASH_TICKS);
        return held | BUTTON_DASH;
    }
    return policy_chance(policy, urge_to_jump(policy, sensors, barred)) ? held | jump(policy)
                                                                        : held;
}

/* The last ticks in which a jump still counts make the longest one. */
static Buttons jump_late(Policy *policy, const Sensors *sensors)
{
    int32_t spare_ticks = sensors->world->run.hero.coyote_ticks - 2;
    if (spare_ticks > 0 && policy_chance(policy, EVENLY)) {
        keep_for(policy, 1, spare_ticks);
        return 0;
    }
    return jump(policy);
}

static Buttons fall(Policy *policy, const Sensors *sensors, bool has_floor)
{
    const Hero *state = &sensors->world->run.hero;
    bool blocked = tile_is_block(sensors_tile_ahead(sensors));
    int32_t urge_to_plant = has_floor ? policy->style->hops / 3 : SOMETIMES;
    if (!state->plant_spent && maybe(policy, sensors, BUTTON_PLANT,
                                     blocked || policy->heading.y < 0 ? OFTEN : urge_to_plant)) {
        /* A slow hand has no time to press jump after it has landed on the stump. */
        return BUTTON_PLANT | (sensors->slow_hand ? jump(policy) : 0);
    }
    if (!state->dash_spent && !blocked &&
        maybe(policy, sensors, BUTTON_DASH, has_floor ? policy->style->dashes : SOMETIMES)) {
        return BUTTON_DASH;
    }
    if (policy->heading.y > 0 && tile_has(sensors_tile_below(sensors, POGO_HEIGHT), TRAIT_BREAKS)) {
        return BUTTON_DOWN | maybe(policy, sensors, BUTTON_ATTACK, USUALLY);
    }
    keep_for(policy, AIMING_TICKS, LONGEST_AIR_MOVE_TICKS);
    return sensors->hero->velocity.y < HANGING_SPEED && !has_floor ? policy->held & BUTTON_JUMP : 0;
}

Buttons moves_in_air(Policy *policy, const Sensors *sensors)
{
    Buttons held = toward(policy->way);
    bool has_floor = sensors_floor(sensors);
    if (may_jump_late(sensors) &&
        policy_chance(policy, has_floor || policy->heading.y > 0 ? SOMETIMES : USUALLY)) {
        return held | jump_late(policy, sensors);
    }
    if (sensors->hero->velocity.y < 0) {
        return policy_chance(policy, EVENLY) ? held | (policy->held & BUTTON_JUMP) : held;
    }
    return held | fall(policy, sensors, has_floor);
}

Buttons moves_swim(Policy *policy, const Sensors *sensors)
{
    bool can_dash = !sensors->world->run.hero.dash_spent && !(policy->sensed & SENSED_DASHING);
    if (can_dash && maybe(policy, sensors, BUTTON_DASH, policy->style->dashes)) {
        keep_for(policy, 1, LONGEST_DASH_TICKS);
        return toward(policy->way) | BUTTON_DASH;
    }
    int32_t urge = policy->heading.y < 0 ? USUALLY : policy->heading.y > 0 ? RARELY / 2 : EVENLY;
    return toward(policy->way) | (policy_chance(policy, urge) ? jump(policy) : 0);
}

Buttons moves_climb(Policy *policy, const Sensors *sensors)
{
    bool holds = sensors->world->run.hero.climbing;
    bool is_stuck = holds && sensors->hero->velocity.y == 0;
    if (holds && policy_chance(policy, policy->heading.y == 0 || is_stuck ? EVENLY : RARELY / 2)) {
        return toward(policy->way) | jump(policy);
    }
    bool descends = policy->heading.y > 0 || (!policy->follows && policy_chance(policy, SOMETIMES));
    return descends && (holds || (policy->sensed & SENSED_STANDING)) ? BUTTON_DOWN : BUTTON_UP;
}

static Buttons pounce(Policy *policy, Fixed gap)
{
    bool near = int_abs(gap) < rng_between(&policy->rng, 2, LONGEST_POUNCE_CELLS) * CELL;
    Buttons held = near || (policy->sensed & (SENSED_WALL | SENSED_BRINK)) ? jump(policy) : 0;
    policy->move_ticks = int_min(policy->move_ticks, 3 * AIMING_TICKS);
    return held;
}

Buttons moves_chase(Policy *policy, const Sensors *sensors, const Character *chased)
{
    const Character *hero = sensors->hero;
    int32_t lead = LEAST_LEAD_TICKS + policy->heuristic->task->options.hold / 3;
    Fixed above = character_box(chased).top - hero->position.y;
    Fixed beside = chased->position.x - hero->position.x;
    Fixed gap = beside + lead * (chased->velocity.x - hero->velocity.x);
    Buttons held = int_abs(gap) > chased->size.x / 3 ? toward(int_sign(gap)) : 0;
    if (policy->sensed & (SENSED_STANDING | SENSED_WATER)) {
        return held | pounce(policy, gap);
    }
    policy->move_ticks = AIMING_TICKS;
    if (may_jump_late(sensors) && above < CELL) {
        return held | jump(policy);
    }
    bool over = hero->velocity.y > 0 && above > 0 &&
                above < POGO_HEIGHT + lead * hero->velocity.y && int_abs(beside) < chased->size.x;
    if (over && maybe(policy, sensors, BUTTON_ATTACK,
                      chased->body & BODY_HURTS_ON_TOP ? USUALLY : policy->style->experiments)) {
        return held | BUTTON_DOWN | BUTTON_ATTACK;
    }
    bool needs_height = above < CELL / 2 || int_abs(gap) > 2 * CELL;
    return held | (hero->velocity.y < 0 && needs_height ? policy->held & BUTTON_JUMP : 0);
}

Buttons moves_close_in(Policy *policy, const Sensors *sensors, const Character *enemy)
{
    const Character *hero = sensors->hero;
    Vec way = vec_sub(enemy->position, hero->position);
    /* Some enemies are open only from above or behind. */
    if (hero->footing == FOOTING_AIR || way.y < -hero->size.y ||
        (policy->sensed & (SENSED_WALL | SENSED_BRINK)) || policy_chance(policy, RARELY)) {
        return moves_chase(policy, sensors, enemy);
    }
    policy->move_ticks = 2 * AIMING_TICKS;
    bool faces = way.x * hero->facing > 0;
    bool is_near = int_abs(way.x) < enemy->size.x / 2 + CELL;
    return (faces && is_near ? 0 : toward(int_sign(way.x))) |
           maybe(policy, sensors, BUTTON_THROW, faces && int_abs(way.y) < CELL ? SOMETIMES : 0);
}

Buttons moves_strike(Policy *policy, const Sensors *sensors)
{
    Target target = sensors_target(sensors);
    if (!target.enemy || !maybe(policy, sensors, BUTTON_ATTACK, USUALLY)) {
        return 0;
    }
    keep_for(policy, AIMING_TICKS, 2 * AIMING_TICKS);
    if (target.aim == SLASH_AHEAD) {
        int32_t side = int_sign(target.enemy->position.x - sensors->hero->position.x);
        bool stands = sensors->hero->footing != FOOTING_AIR && side == sensors->hero->facing;
        return BUTTON_ATTACK | (stands ? 0 : toward(side)) | (policy->held & BUTTON_JUMP);
    }
    return BUTTON_ATTACK | toward(policy->way) | (target.aim == SLASH_UP ? BUTTON_UP : BUTTON_DOWN);
}
