#include "tour.h"

enum { MAX_PENDING = 4 * MAX_SENDERS };

/* The places that the tour has yet to go to, the next one last. */
typedef struct {
    const Landmark *places[MAX_PENDING];
    int32_t count;
} Pending;

int32_t placed_resistance(const World *world, const Stage *stage, int32_t slot)
{
    const Character *character = receiver_is_awaited(world, stage, slot)
                                     ? &stage->start[slot]
                                     : world_find(world, (Handle){slot, 1});
    if (!character) {
        return 0;
    }
    bool boss = kind_info((Kind)character->kind)->roles & ROLE_BOSS;
    return character_resistance(character) + (boss ? fight_seconds_to_wait(&world->run.fight) : 0);
}

Tour tour_begin(const Gates *gates, const NavGrid *grid, const World *world)
{
    return (Tour){.gates = gates,
                  .grid = grid,
                  .world = world,
                  .open = gates_open(gates, world),
                  .visited = gates_senders_holding(gates, world),
                  .feet = world_hero(world)->position};
}

/* NULL if the tour cannot go to it. */
static const Landmark *sender_in(const Tour *tour, int32_t slot)
{
    int32_t index = slot > HERO_SLOT ? tour->gates->sender_at[slot] : NOT_LISTED;
    return index != NOT_LISTED && tour->gates->senders[index].map.distances
               ? &tour->gates->senders[index]
               : NULL;
}

static SenderSet bit_of(const Tour *tour, const Landmark *sender)
{
    return (SenderSet)1 << (sender - tour->gates->senders);
}

static void put_next(Pending *pending, const Landmark *sender)
{
    if (sender && pending->count < MAX_PENDING) {
        pending->places[pending->count++] = sender;
    }
}

/* Puts the senders that the receiver needs next: all of them in their order, or the nearest if one
 * will do. */
static void set_out_for(const Tour *tour, Pending *pending, int32_t receiver, SenderList list)
{
    const Stage *stage = tour->gates->stage;
    bool one_will_do = stage->placements[receiver].needs == NEEDS_ANY;
    int32_t first = pending->count;
    for (int32_t i = signal_sender_count(stage, receiver, list) - 1; i >= 0; i--) {
        const Landmark *sender = sender_in(tour, signal_sender(stage, receiver, list, i));
        if (!sender) {
            continue;
        }
        if (one_will_do && (tour->visited & bit_of(tour, sender))) {
            pending->count = first;
            return;
        }
        if (one_will_do && pending->count > first) {
            const Landmark **nearest = &pending->places[first];
            bool is_nearer = landmark_distance(sender, tour->grid, tour->feet) <
                             landmark_distance(*nearest, tour->grid, tour->feet);
            *nearest = is_nearer ? sender : *nearest;
        } else {
            put_next(pending, sender);
        }
    }
}

static void set_out_to_open(Tour *tour, Pending *pending, int32_t index)
{
    tour->open |= (GateSet)1 << index;
    const Gate *gate = &tour->gates->gates[index];
    set_out_for(tour, pending, gate->slot, gate->opened_by);
}

/* Returns the index of the first gate on the way that is shut, or -1. */
static int32_t gate_in_the_way(const Tour *tour, const DistanceMap *map)
{
    int32_t gate = map->gates[nav_grid_index(tour->grid, cell_of_feet(tour->feet))];
    while (gate != NO_GATE && (tour->open >> (gate - 1) & 1)) {
        gate = map->gate_after[gate];
    }
    return gate - 1;
}

static void arrive(Tour *tour, const Landmark *place)
{
    tour->ticks += tour->first ? landmark_distance(place, tour->grid, tour->feet)
                               : distance_map_at(&place->map, tour->grid, tour->feet);
    tour->first = tour->first ? tour->first : place;
    tour->feet = place->feet;
}

static void call_up(const Tour *tour, Pending *pending, int32_t slot)
{
    const Stage *stage = tour->gates->stage;
    if (receiver_is_awaited(tour->world, stage, slot)) {
        int32_t receiver = stage_appears_with(stage, slot);
        set_out_for(tour, pending, receiver, SENDERS_ON);
        put_next(pending, sender_in(tour, stage_container_of(stage, receiver)));
    }
}

static void visit_senders(Tour *tour, Pending *pending)
{
    while (pending->count > 0) {
        const Landmark *sender = pending->places[pending->count - 1];
        SenderSet bit = bit_of(tour, sender);
        int32_t gate = gate_in_the_way(tour, &sender->map);
        if (tour->visited & bit) {
            pending->count--;
        } else if (!(tour->called & bit)) {
            tour->called |= bit;
            call_up(tour, pending, sender->slot);
        } else if (gate >= 0) {
            set_out_to_open(tour, pending, gate);
        } else {
            arrive(tour, sender);
            tour->visited |= bit;
            tour->ticks +=
                placed_resistance(tour->world, tour->gates->stage, sender->slot) * BLOW_TICKS;
        }
    }
}

void tour_open_gate(Tour *tour, int32_t gate)
{
    if (!(tour->open >> gate & 1)) {
        Pending pending;
        pending.count = 0;
        set_out_to_open(tour, &pending, gate);
        visit_senders(tour, &pending);
    }
}

void tour_walk_to(Tour *tour, const Landmark *destination)
{
    Pending pending;
    pending.count = 0;
    call_up(tour, &pending, destination->slot);
    visit_senders(tour, &pending);
    for (int32_t gate; (gate = gate_in_the_way(tour, &destination->map)) >= 0;) {
        tour_open_gate(tour, gate);
    }
    arrive(tour, destination);
}
