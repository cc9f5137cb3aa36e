#include "pilot.h"

#include "neighbours.h"

/* The chances are in percent, for each time that the pilot thinks. */
struct Temperament {
    int32_t share, share_riding; /* of all pilots that start on foot, and on a character */
    int32_t ticks;               /* it plays for between a third of this and all of it */
    int32_t longest_move;
    int32_t follows; /* the chance that it goes the guide's way */
    int32_t wavers;  /* that it picks a way anew */
    int32_t hops;    /* that it jumps with nothing in the way */
    int32_t tricks;  /* that it slashes, throws or plants on a whim */
    int32_t dashes;
    int32_t stays;  /* that it stays on whatever carries it */
    int32_t hunts;  /* that it makes for a nearby body */
    int32_t pauses; /* that it stands still */
};

static const Temperament TEMPERAMENTS[] = {
    /* share riding ticks move follows wavers hops tricks dashes stays hunts pauses */
    {22, 10, 160, 30, 100, 0, 0, 0, 0, 30, 0, 0},     /* runs the guide's way */
    {14, 10, 140, 20, 85, 5, 25, 3, 30, 20, 0, 0},    /* leaps and dashes */
    {16, 14, 180, 24, 70, 10, 10, 3, 8, 70, 100, 5},  /* goes from head to head */
    {4, 30, 300, 60, 65, 12, 5, 4, 0, 97, 60, 5},     /* rides */
    {8, 10, 300, 90, 50, 30, 5, 8, 0, 90, 30, 70},    /* waits */
    {14, 10, 160, 30, 0, 10, 25, 8, 10, 60, 10, 5},   /* explores */
    {12, 8, 100, 14, 40, 35, 60, 10, 10, 30, 10, 10}, /* climbs */
    {10, 8, 80, 10, 30, 40, 30, 45, 15, 40, 20, 15},  /* tries everything */
};

/* What makes the pilot think again before its move is over. */
enum {
    CUE_STANDING = 1 << 0,
    CUE_FALLING = 1 << 1,
    CUE_BRINK = 1 << 2,
    CUE_WALL = 1 << 3,
    CUE_WATER = 1 << 4,
    CUE_DASHING = 1 << 5,
};

enum { SHORTEST_MOVE = 2, AIMING_TICKS = 3, FULL_JUMP_TICKS = 26, SIGHT_CELLS = 9 };

static const Fixed POGO_HEIGHT = PX(56);
static const Fixed STRIKING_DISTANCE = PX(110);

static const Temperament *pick_temperament(Dice *dice, bool riding)
{
    int32_t roll = dice_roll(dice, 0, 99);
    const Temperament *temperament = TEMPERAMENTS;
    for (; temperament < &TEMPERAMENTS[COUNT_OF(TEMPERAMENTS) - 1]; temperament++) {
        roll -= riding ? temperament->share_riding : temperament->share;
        if (roll < 0) {
            break;
        }
    }
    return temperament;
}

static bool chance(Pilot *pilot, int32_t percent)
{
    return dice_chance(&pilot->dice, percent);
}

static void pick_way(Pilot *pilot)
{
    pilot->follows = chance(pilot, pilot->temperament->follows);
    pilot->way = chance(pilot, 50) ? 1 : -1;
    if (!pilot->follows && chance(pilot, 15)) {
        pilot->way = 0;
    }
}

static void pick_quarry(Pilot *pilot, const World *world)
{
    pilot->quarry = (Handle){0};
    if (!chance(pilot, pilot->temperament->hunts)) {
        return;
    }
    Neighbours near = neighbours_find(world, SIGHT_CELLS * CELL);
    if (near.count > 0) {
        int32_t slot = near.slots[dice_roll(
            &pilot->dice, 0, dice_roll(&pilot->dice, int_min(1, near.count - 1), near.count - 1))];
        pilot->quarry = (Handle){slot, world->characters[slot].generation};
    }
}

/* What carries the hero, unless that is its own stump. */
static const Character *carrier_of(const World *world)
{
    const Character *support = world_find(world, world_hero(world)->support);
    return support != world_find(world, world->run.hero.stump) ? support : NULL;
}

Pilot pilot_make(const Guide *guide, const World *world, Bearing bearing, uint64_t seed)
{
    Pilot pilot = {.guide = guide,
                   .dice = {seed},
                   .bearing = bearing,
                   .held = (Buttons)world->run.held,
                   .cues = -1};
    pilot.temperament = pick_temperament(&pilot.dice, carrier_of(world));
    pilot.ticks = dice_roll(&pilot.dice, pilot.temperament->ticks / 3, pilot.temperament->ticks);
    pick_way(&pilot);
    pick_quarry(&pilot, world);
    if (seed == RETRY_SEED) {
        /* A button that is held already has to be let go before it can be pressed. */
        pilot.held = (Buttons)(~world->run.held & BUTTON_RETRY);
        pilot.bearing = (Bearing){0};
    }
    return pilot;
}

static Tile tile_at(const Pilot *pilot, const World *world, Vec point)
{
    return world_tile(world, pilot->guide->task->stage,
                      (Cell){fixed_to_cell(point.x), fixed_to_cell(point.y)});
}

static bool is_at_brink(const Pilot *pilot, const World *world, const Character *hero)
{
    /* A slow hand may not jump late, so it has to see the edge coming. */
    Fixed lead = pilot->guide->task->options.hold > 0 ? 2 * hero->velocity.x : 0;
    Vec heel = vec(hero->position.x - hero->facing * hero->size.x / 2 + lead, hero->position.y);
    Vec toe = vec(hero->position.x + hero->facing * hero->size.x / 2 + 2 * hero->velocity.x,
                  hero->position.y - 1);
    if (hero->footing != FOOTING_GROUND || hero->position.y % CELL != 0) {
        return false;
    }
    return tile_at(pilot, world, toe) == TILE_THORNS ||
           (lead != 0 && !tile_bears(tile_at(pilot, world, heel)) &&
            !tile_bears(tile_at(pilot, world, vec(toe.x, heel.y))));
}

static Tile tile_ahead(const Pilot *pilot, const World *world, const Character *hero)
{
    Fixed x = hero->position.x + hero->facing * (hero->size.x / 2 + 1) + 6 * hero->velocity.x;
    Tile low = tile_at(pilot, world, vec(x, hero->position.y - CELL / 2));
    bool on_slope = hero->footing == FOOTING_GROUND && hero->position.y % CELL != 0;
    return on_slope             ? TILE_AIR
           : tile_is_block(low) ? low
                                : tile_at(pilot, world, vec(x, hero->position.y - hero->size.y));
}

static int32_t read_cues(const Pilot *pilot, const World *world)
{
    const Character *hero = world_hero(world);
    bool standing = hero->footing != FOOTING_AIR;
    return (standing ? CUE_STANDING : 0) | (hero->velocity.y > 0 ? CUE_FALLING : 0) |
           (is_at_brink(pilot, world, hero) ? CUE_BRINK : 0) |
           (standing && tile_is_block(tile_ahead(pilot, world, hero)) ? CUE_WALL : 0) |
           (world->run.hero.in_water ? CUE_WATER : 0) |
           (world->run.hero.dash_ticks > 0 ? CUE_DASHING : 0);
}

static Buttons toward(int32_t way)
{
    return way == 0 ? 0 : way < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
}

/* A press, if the hero has the ability and the dice agree. */
static Buttons maybe(Pilot *pilot, const World *world, Buttons button, int32_t ability,
                     int32_t percent)
{
    bool able = (world->run.hero.has.abilities & ability) && !(pilot->held & button);
    return able && chance(pilot, percent) ? button : 0;
}

static Buttons jump(Pilot *pilot)
{
    if (pilot->held & BUTTON_JUMP) {
        pilot->move_ticks = 1;
        return 0;
    }
    pilot->move_ticks = chance(pilot, 70) ? FULL_JUMP_TICKS : dice_roll(&pilot->dice, 1, 16);
    return BUTTON_JUMP;
}

static Buttons whims(Pilot *pilot, const World *world)
{
    int32_t tricks = pilot->temperament->tricks;
    Buttons held = maybe(pilot, world, BUTTON_ATTACK, ABILITY_SLASH, tricks);
    if (held && chance(pilot, 40)) {
        held |= chance(pilot, 70) ? BUTTON_DOWN : BUTTON_UP;
    }
    held |= maybe(pilot, world, BUTTON_THROW, ABILITY_THROW, tricks / 2);
    return held | maybe(pilot, world, BUTTON_PLANT, ABILITY_PLANT, tricks);
}

static Buttons ride(Pilot *pilot, const World *world, const Character *carrier)
{
    if (carrier->body & BODY_RIDEABLE) {
        return chance(pilot, pilot->temperament->pauses + 10)
                   ? 0
                   : BUTTON_DOWN | toward(chance(pilot, 85) ? pilot->way : 0);
    }
    /* It keeps away from the ends of what it cannot steer. */
    Fixed offset = carrier->position.x - world_hero(world)->position.x;
    if (int_abs(offset) > carrier->size.x / 2) {
        pilot->move_ticks = 2 * AIMING_TICKS;
        return toward(int_sign(offset));
    }
    return 0;
}

/* The nearest body, if it is just ahead. */
static bool is_barred(const World *world, int32_t way)
{
    Neighbours near = neighbours_find(world, 2 * STRIKING_DISTANCE);
    for (int32_t i = 0; i < near.count; i++) {
        Vec gap = vec_sub(world->characters[near.slots[i]].position, world_hero(world)->position);
        if (gap.x * way > 0 && gap.y < CELL / 2 && gap.y > -2 * CELL) {
            return true;
        }
    }
    return false;
}

static Buttons walk(Pilot *pilot, const World *world, int32_t cues, Cell heading)
{
    const Temperament *temperament = pilot->temperament;
    const Character *hero = world_hero(world);
    bool on_ground = hero->footing == FOOTING_GROUND;
    if (on_ground && !(cues & CUE_DASHING) && chance(pilot, temperament->pauses)) {
        return 0;
    }
    Buttons held = toward(pilot->way);
    if (on_ground && tile_at(pilot, world, hero->position) == TILE_PLANK &&
        chance(pilot, heading.y > 0 ? 60 : temperament->tricks)) {
        return held | BUTTON_DOWN | jump(pilot);
    }
    if (tile_at(pilot, world, hero->position) == TILE_BREAKABLE && heading.y > 0) {
        pilot->way = chance(pilot, 70) ? 0 : pilot->way;
        return toward(pilot->way) | jump(pilot);
    }
    bool barred = is_barred(world, pilot->way);
    Buttons slash = maybe(pilot, world, BUTTON_ATTACK, ABILITY_SLASH,
                          tile_ahead(pilot, world, hero) == TILE_BREAKABLE ? 80
                          : barred                                         ? 2 * temperament->tricks
                                                                           : 0);
    if (slash) {
        pilot->move_ticks = dice_roll(&pilot->dice, 4, 12);
        return held | slash;
    }
    if (!(cues & CUE_DASHING) &&
        maybe(pilot, world, BUTTON_DASH, ABILITY_DASH, temperament->dashes)) {
        pilot->move_ticks = dice_roll(&pilot->dice, 1, 9);
        return held | BUTTON_DASH;
    }
    int32_t urge = temperament->hops;
    urge += cues & (CUE_WALL | CUE_BRINK | CUE_DASHING) ? 85 : 0;
    urge += (heading.y < 0 ? 40 : 0) + (barred ? 60 : 0) + (on_ground ? 0 : 50);
    return chance(pilot, urge) ? held | jump(pilot) : held;
}

/* Whether there is something to land on within a short drop, a little way ahead. */
static bool sees_floor(const Pilot *pilot, const World *world, const Character *hero)
{
    for (Fixed depth = 0; depth <= 4 * CELL; depth += CELL) {
        Tile tile = tile_at(
            pilot, world, vec(hero->position.x + 12 * hero->velocity.x, hero->position.y + depth));
        if (tile != TILE_AIR) {
            return tile != TILE_THORNS;
        }
    }
    return false;
}

static Buttons fly(Pilot *pilot, const World *world, Cell heading)
{
    const Hero *state = &world->run.hero;
    const Character *hero = world_hero(world);
    Buttons held = toward(pilot->way);
    bool has_floor = sees_floor(pilot, world, hero);
    if (state->jump_grace > 1 && pilot->guide->task->options.hold == 0 &&
        chance(pilot, has_floor || heading.y > 0 ? 35 : 85)) {
        if (state->jump_grace > 2 && chance(pilot, 50)) {
            pilot->move_ticks = dice_roll(&pilot->dice, 1, state->jump_grace - 2);
            return held;
        }
        return held | jump(pilot);
    }
    if (hero->velocity.y < 0) {
        return chance(pilot, 50) ? held | (pilot->held & BUTTON_JUMP) : held;
    }
    bool blocked = tile_is_block(tile_ahead(pilot, world, hero));
    int32_t need = blocked || heading.y < 0 ? 65 : has_floor ? pilot->temperament->hops / 3 : 30;
    if (!state->plant_spent && maybe(pilot, world, BUTTON_PLANT, ABILITY_PLANT, need)) {
        /* A slow hand has no time to press jump after it has landed on the stump. */
        bool early = pilot->guide->task->options.hold > 0 && !(pilot->held & BUTTON_JUMP);
        return held | BUTTON_PLANT | (early ? jump(pilot) : 0);
    }
    if (!state->dash_spent && !blocked &&
        maybe(pilot, world, BUTTON_DASH, ABILITY_DASH,
              has_floor ? pilot->temperament->dashes : 30)) {
        return held | BUTTON_DASH;
    }
    if (tile_at(pilot, world, vec(hero->position.x, hero->position.y + POGO_HEIGHT)) ==
            TILE_BREAKABLE &&
        heading.y > 0) {
        return held | BUTTON_DOWN | maybe(pilot, world, BUTTON_ATTACK, ABILITY_SLASH, 80);
    }
    pilot->move_ticks = dice_roll(&pilot->dice, SHORTEST_MOVE, 14);
    return held | (hero->velocity.y < PX(2) && !has_floor ? pilot->held & BUTTON_JUMP : 0);
}

static Buttons swim(Pilot *pilot, Cell heading)
{
    bool rises = chance(pilot, !pilot->follows ? 50 : heading.y < 0 ? 90 : heading.y > 0 ? 5 : 40);
    return toward(pilot->way) | (rises ? jump(pilot) : 0);
}

/* Steers to come down on the quarry, and bounces off it if it is not for riding. */
static Buttons hunt(Pilot *pilot, const World *world, const Character *quarry)
{
    const Character *hero = world_hero(world);
    Fixed above = character_box(quarry).top - hero->position.y;
    int32_t lead = int_max(4, pilot->guide->task->options.hold / 2 + 3);
    Fixed gap =
        quarry->position.x - hero->position.x + lead * (quarry->velocity.x - hero->velocity.x);
    Buttons held = int_abs(gap) > quarry->size.x / 3 ? toward(int_sign(gap)) : 0;
    if (hero->footing != FOOTING_AIR || world->run.hero.in_water) {
        bool near = int_abs(gap) < dice_roll(&pilot->dice, 2, 6) * CELL;
        held |= near || (pilot->cues & (CUE_WALL | CUE_BRINK)) ? jump(pilot) : 0;
        pilot->move_ticks = int_min(pilot->move_ticks, 3 * AIMING_TICKS);
        return held;
    }
    pilot->move_ticks = AIMING_TICKS;
    if (world->run.hero.jump_grace > 1 && pilot->guide->task->options.hold == 0 && above < CELL) {
        return held | jump(pilot);
    }
    bool over = hero->velocity.y > 0 && above > 0 &&
                above < POGO_HEIGHT + lead * hero->velocity.y &&
                int_abs(quarry->position.x - hero->position.x) < quarry->size.x;
    if (over && maybe(pilot, world, BUTTON_ATTACK, ABILITY_SLASH,
                      quarry->body & BODY_HURTS_ON_TOP ? 90 : pilot->temperament->tricks)) {
        pick_quarry(pilot, world);
        return held | BUTTON_DOWN | BUTTON_ATTACK;
    }
    bool needs_height = above < CELL / 2 || int_abs(gap) > 2 * CELL;
    return held | (hero->velocity.y < 0 && needs_height ? pilot->held & BUTTON_JUMP : 0);
}

static Buttons think(Pilot *pilot, const World *world, int32_t cues)
{
    const Temperament *temperament = pilot->temperament;
    const Character *hero = world_hero(world);
    pilot->move_ticks = dice_roll(&pilot->dice, SHORTEST_MOVE, temperament->longest_move);
    if (chance(pilot, temperament->wavers)) {
        pick_way(pilot);
    }
    Cell heading = {0, 0};
    if (pilot->follows) {
        Advice advice = guide_advise(pilot->guide, world, pilot->bearing.leg);
        heading = field_heading(advice.field, &pilot->guide->chart, hero->position);
        pilot->way = heading.x != 0 || chance(pilot, 50) ? heading.x : pilot->way;
    }
    const Character *carrier = carrier_of(world);
    if (carrier && chance(pilot, temperament->stays)) {
        return ride(pilot, world, carrier) | whims(pilot, world);
    }
    if (carrier && carrier == world_find(world, pilot->quarry)) {
        pick_quarry(pilot, world);
    }
    const Character *quarry = world_find(world, pilot->quarry);
    if (quarry && quarry != carrier) {
        return hunt(pilot, world, quarry);
    }
    if (carrier && chance(pilot, 40)) {
        /* A jump from the reins keeps the mount's speed. */
        return BUTTON_DOWN | toward(pilot->way) | jump(pilot);
    }
    Buttons held = cues & CUE_WATER      ? swim(pilot, heading)
                   : cues & CUE_STANDING ? walk(pilot, world, cues, heading)
                                         : fly(pilot, world, heading);
    return held | whims(pilot, world);
}

Buttons pilot_press(Pilot *pilot, const World *world)
{
    Bearing *bearing = &pilot->bearing;
    bearing->leg = guide_leg(pilot->guide, world, bearing->leg);
    Buttons before = pilot->held;
    int32_t cues = read_cues(pilot, world);
    bool took_off = (pilot->cues & ~cues & CUE_STANDING) && world_hero(world)->velocity.y < 0;
    if (cues != pilot->cues && !took_off && !(cues & ~pilot->cues & CUE_DASHING)) {
        pilot->move_ticks = 0;
    }
    pilot->cues = cues;
    bool retrying = bearing->held_for == 0;
    if (!retrying && pilot->move_ticks == 0 &&
        bearing->held_for >= pilot->guide->task->options.hold) {
        pilot->held = world->run.state == STATE_DEAD ? BUTTON_RETRY : think(pilot, world, cues);
    }
    pilot->move_ticks -= pilot->move_ticks > 0;
    bearing->held_for = pilot->held == before ? bearing->held_for + 1 : 1;
    return pilot->held;
}
