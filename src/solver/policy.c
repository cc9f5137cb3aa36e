#include "policy.h"

#include "neighbours.h"
#include "policy_moves.h"

/* clang-format off */
static const PlayStyle STYLES[] = {
    /* The columns are PlayStyle's fields, in their order. */
    {20, 10,   160,  30,    100,     0,   0,     0,     0,   30,    0,     0,    50}, /* runs */
    {13, 10,   140,  20,     85,     5,  25,     3,    30,   20,    0,     0,    50}, /* hurries */
    {14, 14,   180,  24,     70,    10,  10,     3,     8,   70,  100,     5,     0}, /* hops on heads */
    { 4, 30,   300,  60,     65,    12,   5,     4,     0,   97,   60,     5,    20}, /* rides */
    { 8, 10,   300,  90,     50,    30,   5,     8,     0,   90,   30,    70,    20}, /* waits */
    {13, 10,   160,  30,      0,    10,  25,     8,    10,   60,   10,     5,    20}, /* explores */
    {12,  8,   100,  14,     40,    35,  60,    10,    10,   30,   10,    10,    20}, /* climbs */
    { 8,  0,   200,  16,     85,    10,  15,     3,     5,   60,  100,     5,   100}, /* fights */
    { 8,  8,    80,  10,     30,    40,  30,    45,    15,   40,   20,    15,    50}, /* tries every button */
};
/* clang-format on */

enum { SHORTEST_MOVE_TICKS = 2, SIGHT_CELLS = 9 };

static const PlayStyle *pick_style(Rng *rng, bool carried)
{
    int32_t roll = rng_between(rng, 0, 99);
    const PlayStyle *style = STYLES;
    for (; style < &STYLES[COUNT_OF(STYLES) - 1]; style++) {
        roll -= carried ? style->share_carried : style->share;
        if (roll < 0) {
            break;
        }
    }
    return style;
}

static void pick_way(Policy *policy)
{
    policy->follows = policy_chance(policy, policy->style->follows);
    policy->way = policy_chance(policy, EVENLY) ? 1 : -1;
    if (!policy->follows && policy_chance(policy, RARELY)) {
        policy->way = 0;
    }
}

/* Nearer bodies are more likely to be chosen. */
static void pick_chased(Policy *policy, const World *world)
{
    policy->chased = (Handle){0};
    if (!policy_chance(policy, policy->style->chases)) {
        return;
    }
    Neighbours near = neighbours_find(policy->heuristic->task->stage, world, SIGHT_CELLS * CELL);
    if (near.count > 0) {
        int32_t farthest = rng_between(&policy->rng, int_min(1, near.count - 1), near.count - 1);
        int32_t slot = near.slots[rng_between(&policy->rng, 0, farthest)];
        policy->chased = (Handle){slot, world->characters[slot].generation};
    }
}

Policy policy_make(const Heuristic *heuristic, const World *world, PolicyMemory memory,
                   uint64_t seed)
{
    Policy policy = {.heuristic = heuristic,
                     .rng = {seed},
                     .memory = memory,
                     .held = (Buttons)world->run.held,
                     .retries = seed == RETRY_SEED};
    policy.style = pick_style(&policy.rng, hero_carrier(world));
    policy.ticks = rng_between(&policy.rng, policy.style->ticks / 3, policy.style->ticks);
    policy.fights = (world->run.hero.has.abilities & (ABILITY_SLASH | ABILITY_THROW)) &&
                    policy_chance(&policy, policy.style->fights);
    pick_way(&policy);
    pick_chased(&policy, world);
    return policy;
}

/* An enemy that the way leads to is there to be beaten. */
static void fight_if_in_the_way(Policy *policy, const World *world, int32_t slot)
{
    const Character *enemy = world_find(world, (Handle){slot, 1});
    if (policy->fights && enemy &&
        (kind_info((Kind)enemy->kind)->roles & (ROLE_ENEMY | ROLE_BOSS)) == ROLE_ENEMY &&
        vec_longer_side(vec_sub(enemy->position, world_hero(world)->position)) <=
            SIGHT_CELLS * CELL) {
        policy->chased = (Handle){slot, 1};
    }
}

static bool wants_door(Policy *policy, const World *world)
{
    const NavDoor *door =
        nav_grid_door_at(&policy->heuristic->grid, cell_of_feet(world_hero(world)->position));
    if (!door || (policy->held & BUTTON_UP)) {
        return false;
    }
    const int32_t *distances =
        heuristic_estimate(policy->heuristic, world, policy->memory.leg).next->map.distances;
    return policy_chance(policy, distances[door->to] < distances[door->from] ? USUALLY : RARELY);
}

static void take_heading(Policy *policy, const World *world)
{
    if (policy_chance(policy, policy->style->turns)) {
        pick_way(policy);
    }
    policy->heading = (Cell){0, 0};
    if (policy->follows) {
        Estimate estimate = heuristic_estimate(policy->heuristic, world, policy->memory.leg);
        policy->heading = distance_map_heading(&estimate.next->map, &policy->heuristic->grid,
                                               world_hero(world)->position);
        fight_if_in_the_way(policy, world, estimate.next->slot);
        policy->way = policy->heading.x != 0 || policy_chance(policy, EVENLY) ? policy->heading.x
                                                                              : policy->way;
    }
}

static Buttons move(Policy *policy, const Sensors *sensors, const Character *carrier)
{
    if (carrier && policy_chance(policy, SOMETIMES)) {
        return moves_leap_off(policy);
    }
    bool is_keen = sensors->world->run.hero.climbing || policy->heading.y != 0;
    if ((policy->sensed & SENSED_LADDER) && policy_chance(policy, is_keen ? USUALLY : EVENLY)) {
        return moves_climb(policy, sensors);
    }
    if (policy->sensed & SENSED_WATER) {
        return moves_swim(policy, sensors);
    }
    return policy->sensed & SENSED_STANDING ? moves_walk(policy, sensors)
                                            : moves_in_air(policy, sensors);
}

static Buttons decide(Policy *policy, const Sensors *sensors)
{
    const World *world = sensors->world;
    policy->move_ticks =
        rng_between(&policy->rng, SHORTEST_MOVE_TICKS, policy->style->longest_move);
    take_heading(policy, world);
    if (wants_door(policy, world)) {
        policy->move_ticks = SHORTEST_MOVE_TICKS;
        return BUTTON_UP;
    }
    Buttons blow = policy->fights ? moves_strike(policy, sensors) : 0;
    if (blow) {
        return blow;
    }
    const Character *carrier = hero_carrier(world);
    bool stays = carrier && policy_chance(policy, policy->style->stays);
    bool has_caught = (carrier && carrier == world_find(world, policy->chased)) ||
                      (!policy->fights && (policy->held & BUTTON_ATTACK));
    if (!stays && has_caught) {
        pick_chased(policy, world);
    }
    const Character *chased = world_find(world, policy->chased);
    if (!stays && chased && chased != carrier) {
        bool is_foe = policy->fights && (kind_info((Kind)chased->kind)->roles & ROLE_ENEMY) &&
                      chased->tame_ticks == 0;
        return is_foe ? moves_close_in(policy, sensors, chased)
                      : moves_chase(policy, sensors, chased);
    }
    /* These are two statements, so that the compiler cannot reorder their random numbers. */
    Buttons held = stays ? moves_ride(policy, sensors, carrier) : move(policy, sensors, carrier);
    return held | moves_experiment(policy, sensors);
}

static Buttons retry(Policy *policy)
{
    /* A button that is held already has to be let go before it can be pressed. */
    policy->retries = policy->held & BUTTON_RETRY;
    policy->memory.leg = policy->heuristic->retry_leg;
    return policy->retries ? 0 : BUTTON_RETRY;
}

/* Any change in what is sensed calls for a new decision, unless the policy has just caused it. */
static bool should_decide_again(const Policy *policy, const Sensors *sensors, int32_t sensed)
{
    bool took_off = (policy->sensed & ~sensed & SENSED_STANDING) && sensors->hero->velocity.y < 0;
    bool dashed = sensed & ~policy->sensed & SENSED_DASHING;
    return sensed != policy->sensed && !took_off && !dashed;
}

Buttons policy_press(Policy *policy, const Game *game)
{
    const World *world = &game->world;
    const Task *task = policy->heuristic->task;
    Sensors sensors = {task->stage, world, game->workspace, world_hero(world),
                       task->options.hold > 0};
    PolicyMemory *memory = &policy->memory;
    Buttons before = policy->held;
    int32_t sensed = sensors_read(&sensors, &policy->heuristic->grid);
    sensed |= policy->fights && sensors_target(&sensors).enemy ? SENSED_TARGET : 0;
    policy->move_ticks = should_decide_again(policy, &sensors, sensed) ? 0 : policy->move_ticks;
    policy->sensed = sensed;
    memory->leg = heuristic_leg(policy->heuristic, world, memory->leg);
    if (policy->move_ticks == 0 && memory->held_for >= task->options.hold) {
        policy->held = policy->retries ? retry(policy) : decide(policy, &sensors);
    }
    policy->move_ticks -= policy->move_ticks > 0;
    bool changed = policy->held != before || memory->held_for == NEVER_PRESSED;
    memory->held_for = changed ? 1 : memory->held_for + 1;
    return policy->held;
}
