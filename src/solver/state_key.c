#include "state_key.h"

#include "neighbours.h"
#include "sensors.h"

/* How many ticks it is worth spending to come one tick nearer. */
enum { GREED = 4, COMPANY_CELLS = 3, WATCHED_CELLS = 40, CYCLE_CELLS = 3 };

static const Fixed FAST = PX(7);

int64_t run_stats_rank(const RunStats *stats, int estimate)
{
    return (int64_t)GREED * stats->left[estimate] + stats->cost;
}

void run_stats_assess(RunStats *stats, const Heuristic *heuristic, const World *world)
{
    uint64_t milestone = heuristic_milestone(heuristic, world, stats->memory.leg);
    stats->milestone_ticks = milestone == stats->milestone ? stats->milestone_ticks : 0;
    stats->milestone = milestone;
    stats->left[GUIDED] = heuristic_estimate(heuristic, world, stats->memory.leg).left;
    stats->left[DIRECT] =
        distance_map_at(&heuristic->direct, &heuristic->grid, world_hero(world)->position);
}

/* Characters made in play take whichever slot is free, so they are told apart only by kind. */
static int32_t identity_of(const Stage *stage, const World *world, int32_t slot)
{
    return world_placement(world, stage, slot) ? slot : -world->characters[slot].kind;
}

static uint64_t mix_cell(uint64_t hash, Cell cell)
{
    return splitmix(hash, (int64_t)cell.y * 2 * STAGE_MAX_SIDE + cell.x);
}

/* Adds what a character is doing, and which way it faces, to the hash. */
static uint64_t mix_activity(uint64_t hash, const Character *character)
{
    /* A wild enemy's states mean something else once it has been won. */
    hash += character->tame_ticks > 0;
    return splitmix(hash, (int64_t)character->state * 2 + (character->facing > 0));
}

static int32_t variety_entry_for(uint64_t variety)
{
    return SCORE_ENTRIES + (int32_t)(variety % (ENTRY_COUNT - SCORE_ENTRIES));
}

static int32_t moves_left(const Hero *hero)
{
    return hero->dash_spent + 2 * hero->plant_spent;
}

static uint64_t flight_key(uint64_t key, const World *world)
{
    const Character *hero = world_hero(world);
    int32_t climb = hero->velocity.y < -FAST ? 0 : hero->velocity.y < FAST / 2 ? 1 : 2;
    int32_t drift = int_sign(hero->velocity.x) * (int_abs(hero->velocity.x) > FAST ? 2 : 1);
    key = splitmix(splitmix(key, climb), drift);
    return splitmix(splitmix(key, moves_left(&world->run.hero)), hero->footing);
}

/* Identifies a ride that is near the hero, since being there with it is another node than being
 * there alone. */
static int32_t nearby_ride(const Stage *stage, const World *world, const Neighbours *near)
{
    for (int32_t i = 0; i < near->count && near->distances[i] <= COMPANY_CELLS * CELL; i++) {
        if (!(world->characters[near->slots[i]].body & BODY_STRETCHES)) {
            return identity_of(stage, world, near->slots[i]);
        }
    }
    return HERO_SLOT;
}

static int64_t lateness(const World *world, const RunStats *stats)
{
    return (world_full_hearts(world) - world_hero(world)->hit_points) * PATIENCE_TICKS -
           stats->ticks;
}

static Candidate hero_candidate(const Stage *stage, const World *world, const RunStats *stats,
                                const Neighbours *near)
{
    const Character *hero = world_hero(world);
    const Character *carrier = hero_carrier(world);
    Candidate candidate = {.key = mix_cell(stats->milestone, cell_of_feet(hero->position))};
    if (carrier) {
        candidate.type = NODE_RIDE;
        candidate.key = mix_activity(
            splitmix(candidate.key, identity_of(stage, world, hero->support.slot)), carrier);
    } else if (hero->footing == FOOTING_GROUND || hero_is_held(&world->run.hero)) {
        candidate.type = NODE_FOOT;
        candidate.key = splitmix(candidate.key, nearby_ride(stage, world, near));
    } else {
        candidate.type = NODE_AIR;
        candidate.key = flight_key(candidate.key, world);
    }
    candidate.key = splitmix(candidate.key, candidate.type);

    uint64_t variety = splitmix((uint64_t)hero->facing, hero->position.x / (CELL / 2));
    for (int32_t i = 0; i < int_min(near->count, 2); i++) {
        variety = mix_cell(variety, cell_of_feet(world->characters[near->slots[i]].position));
    }
    candidate.variety_entry = variety_entry_for(variety);

    /* A world is better placed if the hero is farther on, higher up and rising faster. This is in
     * px. */
    int64_t placing = (int64_t)stats->left[GUIDED] * (CELL_PX / TICKS_A_CELL) +
                      (hero->position.y + 3 * hero->velocity.y) / FIXED_ONE;
    int32_t wounds = (world_full_hearts(world) - hero->hit_points) * CELL_PX;
    candidate.scores[ENTRY_CHEAPEST] = run_stats_rank(stats, GUIDED);
    candidate.scores[ENTRY_BEST_PLACED] = placing + wounds;
    candidate.scores[ENTRY_QUICKEST] =
        (int64_t)stats->milestone_ticks + stats->left[GUIDED] + wounds;
    candidate.scores[ENTRY_LATEST] = lateness(world, stats);
    return candidate;
}

static Candidate body_candidate(const Stage *stage, const World *world, const RunStats *stats,
                                int32_t slot)
{
    const Character *body = &world->characters[slot];
    const Character *hero = world_hero(world);
    uint64_t key = splitmix(splitmix(stats->milestone, NODE_BODY), identity_of(stage, world, slot));
    const Character *carrier = hero_carrier(world);
    if (carrier && carrier != body && !((carrier->body | body->body) & BODY_RIDEABLE)) {
        /* Two platforms meet only when their cycles fall into step, so the key has both of them. */
        Cell cell = cell_of_feet(carrier->position);
        key = mix_activity(mix_cell(key, (Cell){cell.x / CYCLE_CELLS, cell.y / CYCLE_CELLS}),
                           carrier);
    }
    Vec way = vec_sub(body->position, hero->position);
    return (Candidate){
        .key = mix_activity(mix_cell(key, cell_of_feet(body->position)), body),
        .type = NODE_BODY,
        .variety_entry = variety_entry_for(mix_cell(0, cell_of_feet(hero->position))),
        .scores = {run_stats_rank(stats, GUIDED), vec_both_sides(way) / CELL,
                   stats->left[GUIDED] / TICKS_A_CELL, lateness(world, stats)},
    };
}

int32_t state_key_candidates(const Stage *stage, const World *world, const RunStats *stats,
                             bool with_bodies, Candidate *candidates)
{
    Neighbours near = neighbours_find(stage, world, WATCHED_CELLS * CELL);
    int32_t count = 0;
    candidates[count++] = hero_candidate(stage, world, stats, &near);
    for (int32_t i = 0; i < near.count && with_bodies && candidates[0].type != NODE_AIR; i++) {
        candidates[count++] = body_candidate(stage, world, stats, near.slots[i]);
    }
    return count;
}
