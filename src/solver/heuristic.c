#include "heuristic.h"

#include "rng.h"
#include "tour.h"

#include <kodama/os/memory.h>

#include <stdlib.h>

enum {
    ABILITY_TICKS = 400,
    ARENA_CELLS = 8, /* within this distance of a boss's start, nearer is no better */
};

static const Fixed WAYPOINT_RADIUS = CELL;

static int32_t roles_of(const Heuristic *heuristic, int32_t slot)
{
    return kind_info(heuristic->task->stage->placements[slot].kind)->roles;
}

static bool can_afford_map(const Heuristic *heuristic)
{
    return landmark_is_affordable(&heuristic->grid,
                                  heuristic->stop_count + heuristic->gates.sender_count) &&
           task_interruption(heuristic->task) == REASON_NONE;
}

DistanceMap heuristic_map_to_target(const Heuristic *heuristic, MapCosts costs)
{
    const Stage *stage = heuristic->task->stage;
    Box *boxes = memory_array((size_t)stage->placement_count + 1, sizeof *boxes);
    int32_t count = 0;
    if (task_aims_at_edge(heuristic->task)) {
        boxes[count++] = (Box){(stage->columns - 1) * CELL, -CELL, stage->columns * CELL,
                               (stage->rows - 1) * CELL};
    }
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        if (task_aims_at(heuristic->task, slot)) {
            boxes[count++] = character_box(&stage->start[slot]);
        }
    }
    DistanceMap map;
    distance_map_init(&map, &heuristic->grid, boxes, count, costs);
    free(boxes);
    return map;
}

static void find_target(Heuristic *heuristic, Landmark *target)
{
    const Stage *stage = heuristic->task->stage;
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        if (!task_aims_at(heuristic->task, slot)) {
            continue;
        }
        target->slot = slot;
        target->feet = stage->start[slot].position;
        if (heuristic->task->options.target == TARGET_CLEAR &&
            (roles_of(heuristic, slot) & ROLE_ENEMY) && heuristic->boss_count < MAX_BOSSES) {
            heuristic->bosses[heuristic->boss_count++] = slot;
        }
    }
    target->map = heuristic_map_to_target(heuristic, (MapCosts){.gravity = true});
    heuristic->direct = heuristic_map_to_target(heuristic, (MapCosts){0});
}

static bool are_in_reading_order(const Heuristic *heuristic)
{
    for (int32_t i = 1; i < heuristic->stop_count; i++) {
        Vec step = vec_sub(heuristic->stops[i].feet, heuristic->stops[i - 1].feet);
        if (step.y < 0 || (step.y == 0 && step.x < 0)) {
            return false;
        }
    }
    return true;
}

static void order_nearest_first(Heuristic *heuristic)
{
    Landmark *stops = heuristic->stops;
    Vec from = heuristic->task->stage->start[HERO_SLOT].position;
    for (int32_t i = 0; i < heuristic->stop_count; i++) {
        for (int32_t j = i + 1; j < heuristic->stop_count; j++) {
            if (landmark_distance(&stops[j], &heuristic->grid, from) <
                landmark_distance(&stops[i], &heuristic->grid, from)) {
                Landmark nearer = stops[j];
                stops[j] = stops[i];
                stops[i] = nearer;
            }
        }
        from = stops[i].feet;
    }
}

/* A waypoint with children is there to hold them in place, not to mark the route. */
static bool marks_route(const Heuristic *heuristic, int32_t slot)
{
    const Stage *stage = heuristic->task->stage;
    bool marks = roles_of(heuristic, slot) & ROLE_WAYPOINT;
    for (int32_t child = 0; child < stage->placement_count && marks; child++) {
        marks = stage->placements[child].parent != slot;
    }
    return marks;
}

/* Waypoints from a list keep their order. Those from a grid come row by row, which says nothing of
 * the route, so each then leads to the nearest one left. */
static void find_waypoints(Heuristic *heuristic)
{
    for (int32_t slot = 0; slot < heuristic->task->stage->placement_count; slot++) {
        if (heuristic->stop_count < MAX_WAYPOINTS && marks_route(heuristic, slot) &&
            can_afford_map(heuristic)) {
            heuristic->stops[heuristic->stop_count++] = landmark_make(&heuristic->grid, slot, 0);
        }
    }
    if (are_in_reading_order(heuristic)) {
        order_nearest_first(heuristic);
    }
}

static int32_t straight_distance(Vec a, Vec b)
{
    return vec_both_sides(vec_sub(a, b));
}

/* Returns the leg that passes nearest the feet, by the detour in straight lines. */
static int32_t leg_nearest(const Heuristic *heuristic, Vec end, Vec feet)
{
    int32_t best = 0;
    int32_t least = INT32_MAX;
    Vec from = heuristic->task->stage->start[HERO_SLOT].position;
    for (int32_t leg = 0; leg <= heuristic->stop_count; leg++) {
        Vec to = leg < heuristic->stop_count ? heuristic->stops[leg].feet : end;
        int32_t detour = straight_distance(from, feet) + straight_distance(feet, to) -
                         straight_distance(from, to);
        if (detour < least) {
            least = detour;
            best = leg;
        }
        from = to;
    }
    return best;
}

/* Where the stage itself ends. */
static Vec end_of(const Heuristic *heuristic)
{
    const Stage *stage = heuristic->task->stage;
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        if (stage_ends_at(stage, slot)) {
            return stage->start[slot].position;
        }
    }
    return cell_feet((Cell){stage->columns - 1, stage->rows / 2});
}

/* Waypoints beyond a target that lies along the way, and those behind the hero, are left out. */
static void add_target(Heuristic *heuristic, Landmark target)
{
    const World *origin = heuristic->task->origin;
    Vec end = end_of(heuristic);
    int32_t last_leg = heuristic->task->options.target == TARGET_CLEAR
                           ? heuristic->stop_count
                           : leg_nearest(heuristic, end, target.feet);
    Vec lantern = heuristic->task->stage->start[origin->run.lantern].position;
    heuristic->first_leg =
        int_min(leg_nearest(heuristic, end, world_hero(origin)->position), last_leg);
    heuristic->retry_leg = int_min(leg_nearest(heuristic, end, lantern), last_leg);
    while (heuristic->stop_count > last_leg) {
        distance_map_free(&heuristic->stops[--heuristic->stop_count].map);
    }
    heuristic->stops[heuristic->stop_count++] = target;
}

static void measure_fixed_legs(Heuristic *heuristic)
{
    heuristic->fixed_legs[heuristic->stop_count] = (FixedLegs){.end = heuristic->stop_count};
    for (int32_t leg = heuristic->stop_count - 1; leg > 0; leg--) {
        const DistanceMap *map = &heuristic->stops[leg].map;
        int32_t from =
            nav_grid_index(&heuristic->grid, cell_of_feet(heuristic->stops[leg - 1].feet));
        FixedLegs rest = heuristic->fixed_legs[leg + 1];
        bool is_fixed = map->gates[from] == NO_GATE &&
                        !bits_has(heuristic->task->stage->appearing, heuristic->stops[leg].slot);
        heuristic->fixed_legs[leg] = is_fixed
                                         ? (FixedLegs){rest.end, rest.ticks + map->distances[from]}
                                         : (FixedLegs){.end = leg};
    }
}

Heuristic *heuristic_create(const Task *task)
{
    Heuristic *heuristic = memory_alloc(sizeof *heuristic);
    heuristic->task = task;
    nav_grid_init(&heuristic->grid, task->stage, task->origin->run.hero.has.abilities);
    gates_init(&heuristic->gates, &heuristic->grid, task);
    Landmark target = {0};
    find_target(heuristic, &target);
    find_waypoints(heuristic);
    add_target(heuristic, target);
    measure_fixed_legs(heuristic);
    return heuristic;
}

void heuristic_destroy(Heuristic *heuristic)
{
    for (int32_t i = 0; i < heuristic->stop_count; i++) {
        distance_map_free(&heuristic->stops[i].map);
    }
    gates_free(&heuristic->gates);
    distance_map_free(&heuristic->direct);
    nav_grid_free(&heuristic->grid);
    free(heuristic);
}

/* One waypoint may be missed, so that a badly placed one does not hold up the rest. */
int32_t heuristic_leg(const Heuristic *heuristic, const World *world, int32_t leg)
{
    Box hero = box_grown(character_box(world_hero(world)), WAYPOINT_RADIUS, WAYPOINT_RADIUS);
    for (int32_t next = leg; next <= leg + 1 && next < heuristic->stop_count - 1; next++) {
        if (box_overlaps(
                hero, character_box(&heuristic->task->stage->start[heuristic->stops[next].slot]))) {
            return next + 1;
        }
    }
    return leg;
}

/* Opens each gate that the task wants opened, whether or not it is in the way. */
static void open_required_gates(Tour *tour, const LanternTerms *terms)
{
    for (int32_t i = 0; terms && i < terms->gate_count; i++) {
        for (int32_t gate = 0; gate < tour->gates->gate_count; gate++) {
            if (tour->gates->gates[gate].slot == terms->gates[i]) {
                tour_open_gate(tour, gate);
            }
        }
    }
}

Estimate heuristic_estimate(const Heuristic *heuristic, const World *world, int32_t leg)
{
    Tour tour = tour_begin(&heuristic->gates, &heuristic->grid, world);
    open_required_gates(&tour, heuristic->task->terms);
    for (int32_t stop = leg; stop < heuristic->stop_count;) {
        tour_walk_to(&tour, &heuristic->stops[stop]);
        FixedLegs plain = heuristic->fixed_legs[stop + 1];
        tour.ticks += plain.ticks;
        tour.feet = heuristic->stops[plain.end - 1].feet;
        stop = plain.end;
    }
    if (heuristic->boss_count > 0 && tour.ticks < ARENA_CELLS * TICKS_A_CELL) {
        tour.ticks = ARENA_CELLS * TICKS_A_CELL;
    }
    for (int32_t i = 0; i < heuristic->boss_count; i++) {
        tour.ticks +=
            placed_resistance(world, heuristic->task->stage, heuristic->bosses[i]) * BLOW_TICKS;
    }
    for (int32_t i = 0; i < ABILITY_COUNT; i++) {
        tour.ticks += world->run.hero.has.abilities >> i & 1 ? 0 : ABILITY_TICKS;
    }
    return (Estimate){tour.ticks < INT32_MAX ? (int32_t)tour.ticks : INT32_MAX, tour.first};
}

static uint64_t mix_lost_mounts(uint64_t hash, const Stage *stage, const World *world)
{
    FOR_EACH_BIT (slot, world->touched, SLOT_WORDS) {
        hash = world_has_lost_mount(world, stage, slot) ? splitmix(hash, slot) : hash;
    }
    return hash;
}

uint64_t heuristic_milestone(const Heuristic *heuristic, const World *world, int32_t leg)
{
    const Gates *gates = &heuristic->gates;
    SenderSet holding = gates_senders_holding(gates, world);
    uint64_t milestone = splitmix(holding, 0);
    if (heuristic->task->explores) {
        milestone = mix_lost_mounts(splitmix(milestone, world->run.lantern), gates->stage, world);
    }
    int32_t resistance = 0;
    for (int32_t i = 0; i < gates->sender_count; i++) {
        if (!(holding >> i & 1)) {
            resistance += placed_resistance(world, heuristic->task->stage, gates->senders[i].slot);
        }
    }
    for (int32_t i = 0; i < heuristic->boss_count; i++) {
        resistance += placed_resistance(world, heuristic->task->stage, heuristic->bosses[i]);
    }
    return splitmix(splitmix(splitmix(milestone, leg), world->run.hero.has.abilities), resistance);
}
