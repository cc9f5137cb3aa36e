#include "pilot.h"

#include "moves.h"
#include "neighbours.h"

/* clang-format off */
static const Temperament TEMPERAMENTS[] = {
/*   share   ticks move follows wavers hops tricks dashes stays hunts pauses */
    {22, 10,   160,  30,    100,     0,   0,     0,     0,   30,    0,     0}, /* runs */
    {14, 10,   140,  20,     85,     5,  25,     3,    30,   20,    0,     0}, /* hurries */
    {16, 14,   180,  24,     70,    10,  10,     3,     8,   70,  100,     5}, /* hops on heads */
    { 4, 30,   300,  60,     65,    12,   5,     4,     0,   97,   60,     5}, /* rides */
    { 8, 10,   300,  90,     50,    30,   5,     8,     0,   90,   30,    70}, /* waits */
    {14, 10,   160,  30,      0,    10,  25,     8,    10,   60,   10,     5}, /* explores */
    {12,  8,   100,  14,     40,    35,  60,    10,    10,   30,   10,    10}, /* climbs */
    {10,  8,    80,  10,     30,    40,  30,    45,    15,   40,   20,    15}, /* all thumbs */
};
/* clang-format on */

enum { SHORTEST_MOVE_TICKS = 2, SIGHT_CELLS = 9 };

static const Temperament *pick_temperament(Dice *dice, bool carried)
{
    int32_t roll = dice_roll(dice, 0, 99);
    const Temperament *temperament = TEMPERAMENTS;
    for (; temperament < &TEMPERAMENTS[COUNT_OF(TEMPERAMENTS) - 1]; temperament++) {
        roll -= carried ? temperament->share_carried : temperament->share;
        if (roll < 0) {
            break;
        }
    }
    return temperament;
}

static void pick_way(Pilot *pilot)
{
    pilot->follows = pilot_chance(pilot, pilot->temperament->follows);
    pilot->way = pilot_chance(pilot, EVENLY) ? 1 : -1;
    if (!pilot->follows && pilot_chance(pilot, RARELY)) {
        pilot->way = 0;
    }
}

/* The nearer bodies are the likelier. */
static void pick_quarry(Pilot *pilot, const World *world)
{
    pilot->quarry = (Handle){0};
    if (!pilot_chance(pilot, pilot->temperament->hunts)) {
        return;
    }
    Neighbours near = neighbours_find(pilot->guide->task->stage, world, SIGHT_CELLS * CELL);
    if (near.count > 0) {
        int32_t farthest = dice_roll(&pilot->dice, int_min(1, near.count - 1), near.count - 1);
        int32_t slot = near.slots[dice_roll(&pilot->dice, 0, farthest)];
        pilot->quarry = (Handle){slot, world->characters[slot].generation};
    }
}

Pilot pilot_make(const Guide *guide, const World *world, Bearing bearing, uint64_t seed)
{
    Pilot pilot = {.guide = guide,
                   .dice = {seed},
                   .bearing = bearing,
                   .held = (Buttons)world->run.held,
                   .retries = seed == RETRY_SEED};
    pilot.temperament = pick_temperament(&pilot.dice, hero_carrier(world));
    pilot.ticks = dice_roll(&pilot.dice, pilot.temperament->ticks / 3, pilot.temperament->ticks);
    pick_way(&pilot);
    pick_quarry(&pilot, world);
    return pilot;
}

static void take_heading(Pilot *pilot, const World *world)
{
    if (pilot_chance(pilot, pilot->temperament->wavers)) {
        pick_way(pilot);
    }
    pilot->heading = (Cell){0, 0};
    if (pilot->follows) {
        Advice advice = guide_advise(pilot->guide, world, pilot->bearing.leg);
        pilot->heading =
            field_heading(advice.field, &pilot->guide->chart, world_hero(world)->position);
        pilot->way =
            pilot->heading.x != 0 || pilot_chance(pilot, EVENLY) ? pilot->heading.x : pilot->way;
    }
}

static Buttons move(Pilot *pilot, const Senses *senses, const Character *carrier)
{
    if (carrier && pilot_chance(pilot, SOMETIMES)) {
        return moves_leap_off(pilot);
    }
    if (pilot->cues & CUE_WATER) {
        return moves_swim(pilot, senses);
    }
    return pilot->cues & CUE_STANDING ? moves_walk(pilot, senses) : moves_fly(pilot, senses);
}

static Buttons think(Pilot *pilot, const Senses *senses)
{
    const World *world = senses->world;
    pilot->move_ticks =
        dice_roll(&pilot->dice, SHORTEST_MOVE_TICKS, pilot->temperament->longest_move);
    take_heading(pilot, world);
    const Character *carrier = hero_carrier(world);
    bool stays = carrier && pilot_chance(pilot, pilot->temperament->stays);
    bool has_caught =
        (carrier && carrier == world_find(world, pilot->quarry)) || (pilot->held & BUTTON_ATTACK);
    if (!stays && has_caught) {
        pick_quarry(pilot, world);
    }
    const Character *quarry = world_find(world, pilot->quarry);
    if (!stays && quarry && quarry != carrier) {
        return moves_hunt(pilot, senses, quarry);
    }
    /* Two statements, because the order of the dice must not be the compiler's choice. */
    Buttons held = stays ? moves_ride(pilot, senses, carrier) : move(pilot, senses, carrier);
    return held | moves_whims(pilot, senses);
}

static Buttons retry(Pilot *pilot)
{
    /* A button that is held already has to be let go before it can be pressed. */
    pilot->retries = pilot->held & BUTTON_RETRY;
    pilot->bearing.leg = pilot->guide->retry_leg;
    return pilot->retries ? 0 : BUTTON_RETRY;
}

/* What the pilot has just done itself is no surprise. */
static bool is_surprised(const Pilot *pilot, const Senses *senses, int32_t cues)
{
    bool took_off = (pilot->cues & ~cues & CUE_STANDING) && senses->hero->velocity.y < 0;
    bool dashed = cues & ~pilot->cues & CUE_DASHING;
    return cues != pilot->cues && !took_off && !dashed;
}

Buttons pilot_press(Pilot *pilot, const World *world)
{
    const Task *task = pilot->guide->task;
    Senses senses = {task->stage, world, world_hero(world), task->options.hold > 0};
    Bearing *bearing = &pilot->bearing;
    Buttons before = pilot->held;
    int32_t cues = senses_cues(&senses);
    pilot->move_ticks = is_surprised(pilot, &senses, cues) ? 0 : pilot->move_ticks;
    pilot->cues = cues;
    bearing->leg = guide_leg(pilot->guide, world, bearing->leg);
    if (pilot->move_ticks == 0 && bearing->held_for >= task->options.hold) {
        pilot->held = pilot->retries ? retry(pilot) : think(pilot, &senses);
    }
    pilot->move_ticks -= pilot->move_ticks > 0;
    bool changed = pilot->held != before || bearing->held_for == NEVER_PRESSED;
    bearing->held_for = changed ? 1 : bearing->held_for + 1;
    return pilot->held;
}
