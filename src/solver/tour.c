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

/* Puts the senders that the receiver needs next: all of them in their order, or the nearest if one
 * will do. */
static void set_out_for(const Tour *tour, Pending *pending, int32_t receiver, SenderList list)
{
    const Stage *stage = tour->gates->stage;
    bool one_will_do = stage->placements[receiver].needs == NEEDS_ANY;
    int32_t first = pending->count;
    for (int32_t i = signal_sender_count(stage, receiver, list) - 1; i >= 0; i--) {
        int32_t index = tour->gates->sender_at[signal_sender(stage, receiver, list, i)];
        if (index == NOT_LISTED || !tour->gates->senders[index].map.distances) {
            continue;
        }
        const Landmark *sender = &tour->gates->senders[index];
        if (one_will_do && (tour->visited >> index & 1)) {
            pending->count = first;
            return;
        }
        if (one_will_do && pending->count > first) {
            const Landmark **nearest = &pending->places[first];
            bool is_nearer = landmark_distance(sender, tour->grid, tour->feet) <
                             landmark_distance(*nearest, tour->grid, tour->feet);
            *nearest = is_nearer ? sender : *nearest;
        } else if (pending->count < MAX_PENDING) {
            pending->places[pending->count++] = sender;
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
        set_out_for(tour, pending, stage_appears_with(stage, slot), SENDERS_ON);
    }
}

static void visit_senders(Tour *tour, Pending *pending)
{
    while (pending->count > 0) {
        const Landmark *sender = pending->places[pending->count - 1];
        SenderSet bit = (SenderSet)1 << (sender - tour->gates->senders);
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
