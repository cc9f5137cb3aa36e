#include "guide.h"

#include "dice.h"

#include <kodama/os/memory.h>

#include <stdlib.h>

enum {
    MAX_FIELD_PLACES = 8 << 20, /* over all fields, to bound their memory and their time */
    BLOW_TICKS = 200,           /* what one step toward beating something is worth */
    ABILITY_TICKS = 400,
    ARENA_CELLS = 8, /* this near to where a foe starts, nearer is no better */
};

static const Fixed WAYPOINT_RADIUS = CELL;

static int32_t roles_of(const Guide *guide, int32_t slot)
{
    return kind_info(guide->task->stage->placements[slot].kind)->roles;
}

static bool has_room_for_field(const Guide *guide)
{
    int64_t fields = guide->stop_count + guide->door_count + 1;
    return fields * guide->chart.columns * guide->chart.rows <= MAX_FIELD_PLACES &&
           task_interruption(guide->task) == REASON_NONE;
}

static void landmark_init(Landmark *landmark, const Guide *guide, int32_t slot)
{
    const Character *start = &guide->task->stage->start[slot];
    Box box = character_box(start);
    *landmark = (Landmark){.slot = slot, .feet = start->position};
    field_init(&landmark->field, &guide->chart, &box, 1, true);
}

static int32_t distance_to(const Guide *guide, const Landmark *landmark, Vec feet)
{
    return landmark->field.distances[chart_index(&guide->chart, cell_of_feet(feet))];
}

static void find_doors(Guide *guide)
{
    const Stage *stage = guide->task->stage;
    int32_t slots[MAX_GATES];
    int32_t count = 0;
    for (int32_t slot = 0; slot < stage->placement_count && count < MAX_GATES; slot++) {
        if ((roles_of(guide, slot) & ROLE_NEEDS_PARENT) &&
            stage->placements[slot].parent != NO_PARENT) {
            slots[count++] = slot;
            chart_add_door(&guide->chart, character_box(&stage->start[slot]), count);
        }
    }
    for (int32_t i = 0; i < count; i++) {
        bool fits = has_room_for_field(guide);
        Door *door = &guide->doors[guide->door_count++];
        door->slot = slots[i];
        door->key.slot = stage->placements[slots[i]].parent;
        if (fits) {
            landmark_init(&door->key, guide, door->key.slot);
        }
    }
}

static void find_target(Guide *guide, Landmark *target)
{
    const Stage *stage = guide->task->stage;
    Box *boxes = memory_array((size_t)stage->placement_count + 1, sizeof *boxes);
    int32_t count = 0;
    if (task_aims_at_edge(guide->task)) {
        boxes[count++] = (Box){(stage->columns - 1) * CELL, -CELL, stage->columns * CELL,
                               (stage->rows - 1) * CELL};
    }
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        if (!task_aims_at(guide->task, slot)) {
            continue;
        }
        target->feet = stage->start[slot].position;
        boxes[count++] = character_box(&stage->start[slot]);
        if (guide->task->options.target == TARGET_CLEAR && (roles_of(guide, slot) & ROLE_ENEMY) &&
            guide->foe_count < MAX_FOES) {
            guide->foes[guide->foe_count++] = slot;
        }
    }
    field_init(&target->field, &guide->chart, boxes, count, true);
    field_init(&guide->direct, &guide->chart, boxes, count, false);
    free(boxes);
}

static bool are_in_reading_order(const Guide *guide)
{
    for (int32_t i = 1; i < guide->stop_count; i++) {
        Vec step = vec_sub(guide->stops[i].feet, guide->stops[i - 1].feet);
        if (step.y < 0 || (step.y == 0 && step.x < 0)) {
            return false;
        }
    }
    return true;
}

static void order_nearest_first(Guide *guide)
{
    Landmark *stops = guide->stops;
    Vec from = guide->task->stage->start[HERO_SLOT].position;
    for (int32_t i = 0; i < guide->stop_count; i++) {
        for (int32_t j = i + 1; j < guide->stop_count; j++) {
            if (distance_to(guide, &stops[j], from) < distance_to(guide, &stops[i], from)) {
                Landmark nearer = stops[j];
                stops[j] = stops[i];
                stops[i] = nearer;
            }
        }
        from = stops[i].feet;
    }
}

/* One with children is there to hold them in place, not to mark the route. */
static bool marks_route(const Guide *guide, int32_t slot)
{
    const Stage *stage = guide->task->stage;
    bool marks = roles_of(guide, slot) & ROLE_WAYPOINT;
    for (int32_t child = 0; child < stage->placement_count && marks; child++) {
        marks = stage->placements[child].parent != slot;
    }
    return marks;
}

/* A list gives waypoints an order. A grid does not: it yields them row by row. */
static void find_waypoints(Guide *guide)
{
    for (int32_t slot = 0; slot < guide->task->stage->placement_count; slot++) {
        if (guide->stop_count < MAX_WAYPOINTS && marks_route(guide, slot) &&
            has_room_for_field(guide)) {
            landmark_init(&guide->stops[guide->stop_count++], guide, slot);
        }
    }
    if (are_in_reading_order(guide)) {
        order_nearest_first(guide);
    }
}

static int32_t crow_distance(Vec a, Vec b)
{
    return vec_both_sides(vec_sub(a, b));
}

/* The leg that passes nearest a place, by the detour in straight lines. */
static int32_t leg_nearest(const Guide *guide, Vec end, Vec feet)
{
    int32_t best = 0;
    int32_t least = INT32_MAX;
    Vec from = guide->task->stage->start[HERO_SLOT].position;
    for (int32_t leg = 0; leg <= guide->stop_count; leg++) {
        Vec to = leg < guide->stop_count ? guide->stops[leg].feet : end;
        int32_t detour =
            crow_distance(from, feet) + crow_distance(feet, to) - crow_distance(from, to);
        if (detour < least) {
            least = detour;
            best = leg;
        }
        from = to;
    }
    return best;
}

/* Where the stage itself ends. */
static Vec end_of(const Guide *guide)
{
    const Stage *stage = guide->task->stage;
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        if (roles_of(guide, slot) & ROLE_ENDS_STAGE) {
            return stage->start[slot].position;
        }
    }
    return cell_feet((Cell){stage->columns - 1, stage->rows / 2});
}

/* Waypoints beyond a target that lies along the way, and those behind the hero, are left out. */
static void add_target(Guide *guide, Landmark target)
{
    const World *origin = guide->task->origin;
    Vec end = end_of(guide);
    int32_t last_leg = guide->task->options.target == TARGET_CLEAR
                           ? guide->stop_count
                           : leg_nearest(guide, end, target.feet);
    Vec lantern = guide->task->stage->start[origin->run.lantern].position;
    guide->first_leg = int_min(leg_nearest(guide, end, world_hero(origin)->position), last_leg);
    guide->retry_leg = int_min(leg_nearest(guide, end, lantern), last_leg);
    while (guide->stop_count > last_leg) {
        field_free(&guide->stops[--guide->stop_count].field);
    }
    guide->stops[guide->stop_count++] = target;
}

static void measure_stretches(Guide *guide)
{
    guide->stretches[guide->stop_count] = (Stretch){.end = guide->stop_count};
    for (int32_t leg = guide->stop_count - 1; leg > 0; leg--) {
        const Field *field = &guide->stops[leg].field;
        int32_t from = chart_index(&guide->chart, cell_of_feet(guide->stops[leg - 1].feet));
        Stretch rest = guide->stretches[leg + 1];
        guide->stretches[leg] = field->doors[from] == NO_DOOR
                                    ? (Stretch){rest.end, rest.ticks + field->distances[from]}
                                    : (Stretch){.end = leg};
    }
}

Guide *guide_create(const Task *task)
{
    Guide *guide = memory_alloc(sizeof *guide);
    guide->task = task;
    chart_init(&guide->chart, task->stage, task->origin->run.hero.has.abilities);
    find_doors(guide);
    Landmark target = {0};
    find_target(guide, &target);
    find_waypoints(guide);
    add_target(guide, target);
    measure_stretches(guide);
    return guide;
}

void guide_destroy(Guide *guide)
{
    for (int32_t i = 0; i < guide->stop_count; i++) {
        field_free(&guide->stops[i].field);
    }
    for (int32_t i = 0; i < guide->door_count; i++) {
        field_free(&guide->doors[i].key.field);
    }
    field_free(&guide->direct);
    chart_free(&guide->chart);
    free(guide);
}

/* One waypoint may be missed, so that a badly placed one does not hold up the rest. */
int32_t guide_leg(const Guide *guide, const World *world, int32_t leg)
{
    Box hero = box_grown(character_box(world_hero(world)), WAYPOINT_RADIUS, WAYPOINT_RADIUS);
    for (int32_t next = leg; next <= leg + 1 && next < guide->stop_count - 1; next++) {
        if (box_overlaps(hero,
                         character_box(&guide->task->stage->start[guide->stops[next].slot]))) {
            return next + 1;
        }
    }
    return leg;
}

static int32_t resistance_of(const World *world, int32_t slot)
{
    const Character *character = world_find(world, (Handle){slot, 1});
    if (!character) {
        return 0;
    }
    bool boss = kind_info((Kind)character->kind)->roles & ROLE_BOSS;
    return character_resistance(character) + (boss ? fight_seconds_to_wait(&world->run.fight) : 0);
}

static uint64_t open_doors(const Guide *guide, const World *world)
{
    uint64_t open = 0;
    for (int32_t i = 0; i < guide->door_count; i++) {
        open |= (uint64_t)gate_is_open(world, guide->doors[i].slot) << i;
    }
    return open;
}

/* A walk through the stage in thought. */
typedef struct {
    const Guide *guide;
    const World *world;
    uint64_t open; /* doors that are open, or whose keys it has set out for */
    Vec feet;
    int64_t ticks;
    const Field *first;
} Errand;

/* The first door on the way that is shut and has a key to go to, or -1. */
static int32_t door_in_the_way(const Errand *errand, const Field *field)
{
    const Guide *guide = errand->guide;
    Vec feet = errand->feet;
    for (int32_t passed = 0; passed < guide->door_count; passed++) {
        int32_t door = field->doors[chart_index(&guide->chart, cell_of_feet(feet))] - 1;
        if (door < 0 || (!(errand->open >> door & 1) && guide->doors[door].key.field.distances)) {
            return door;
        }
        feet = guide->task->stage->start[guide->doors[door].slot].position;
    }
    return -1;
}

static void walk_to(Errand *errand, const Landmark *destination)
{
    const Landmark *pending[MAX_GATES + 1] = {destination};
    for (int32_t count = 1; count > 0;) {
        const Landmark *next = pending[count - 1];
        int32_t door = door_in_the_way(errand, &next->field);
        if (door >= 0) {
            errand->open |= UINT64_C(1) << door;
            pending[count++] = &errand->guide->doors[door].key;
            errand->ticks += resistance_of(errand->world, pending[count - 1]->slot) * BLOW_TICKS;
            continue;
        }
        errand->ticks += errand->first
                             ? distance_to(errand->guide, next, errand->feet)
                             : field_distance(&next->field, &errand->guide->chart, errand->feet);
        errand->first = errand->first ? errand->first : &next->field;
        errand->feet = next->feet;
        count--;
    }
}

/* Goes to the key of each gate that the task wants opened, whether or not it is in the way. */
static void fetch_required_keys(Errand *errand)
{
    const Guide *guide = errand->guide;
    const LanternTerms *terms = guide->task->terms;
    for (int32_t i = 0; terms && i < terms->gate_count; i++) {
        for (int32_t door = 0; door < guide->door_count; door++) {
            const Landmark *key = &guide->doors[door].key;
            if (guide->doors[door].slot == terms->gates[i] && !(errand->open >> door & 1) &&
                key->field.distances) {
                errand->open |= UINT64_C(1) << door;
                errand->ticks += resistance_of(errand->world, key->slot) * BLOW_TICKS;
                walk_to(errand, key);
            }
        }
    }
}

Advice guide_advise(const Guide *guide, const World *world, int32_t leg)
{
    Errand errand = {guide, world, open_doors(guide, world), world_hero(world)->position, 0, NULL};
    fetch_required_keys(&errand);
    for (int32_t stop = leg; stop < guide->stop_count;) {
        walk_to(&errand, &guide->stops[stop]);
        Stretch plain = guide->stretches[stop + 1];
        errand.ticks += plain.ticks;
        errand.feet = guide->stops[plain.end - 1].feet;
        stop = plain.end;
    }
    if (guide->foe_count > 0 && errand.ticks < ARENA_CELLS * TICKS_A_CELL) {
        errand.ticks = ARENA_CELLS * TICKS_A_CELL;
    }
    for (int32_t i = 0; i < guide->foe_count; i++) {
        errand.ticks += resistance_of(world, guide->foes[i]) * BLOW_TICKS;
    }
    for (int32_t i = 0; i < ABILITY_COUNT; i++) {
        errand.ticks += world->run.hero.has.abilities >> i & 1 ? 0 : ABILITY_TICKS;
    }
    return (Advice){errand.ticks < INT32_MAX ? (int32_t)errand.ticks : INT32_MAX, errand.first};
}

uint64_t guide_chapter(const Guide *guide, const World *world, int32_t leg)
{
    uint64_t chapter = mix(open_doors(guide, world), 0);
    int32_t resistance = 0;
    for (int32_t i = 0; i < guide->door_count; i++) {
        resistance += resistance_of(world, guide->doors[i].key.slot);
    }
    for (int32_t i = 0; i < guide->foe_count; i++) {
        resistance += resistance_of(world, guide->foes[i]);
    }
    return mix(mix(mix(chapter, leg), world->run.hero.has.abilities), resistance);
}
