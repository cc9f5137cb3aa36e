#include "agenda.h"

enum {
    FOOT = 1 << PLACE_FOOT,
    RIDE = 1 << PLACE_RIDE,
    AIR = 1 << PLACE_AIR,
    THING = 1 << PLACE_THING,
    LEAST_TRIED_FIRST = 1 << 22,
};

typedef struct {
    int32_t types;
    int estimate;
    int32_t fatigue;            /* what one try adds to a place's rank */
    int32_t turns, turns_stuck; /* its share */
} Queue;

static const Queue QUEUES[MAX_QUEUES] = {
    {FOOT | RIDE, GUIDED, 30, 14, 4}, {FOOT | RIDE, GUIDED, 400, 3, 5},
    {FOOT | RIDE, DIRECT, 150, 1, 3}, {FOOT | RIDE, GUIDED, LEAST_TRIED_FIRST, 1, 5},
    {RIDE, GUIDED, 100, 3, 4},        {AIR, GUIDED, 60, 8, 5},
    {AIR, GUIDED, 2000, 1, 3},        {THING, GUIDED, 3000, 1, 3},
};

void agenda_free(Agenda *agenda)
{
    for (int i = 0; i < MAX_QUEUES; i++) {
        heap_free(&agenda->queues[i]);
    }
    *agenda = (Agenda){0};
}

size_t agenda_bytes(const Agenda *agenda)
{
    size_t bytes = 0;
    for (int i = 0; i < MAX_QUEUES; i++) {
        bytes += (size_t)agenda->queues[i].capacity * sizeof(HeapEntry);
    }
    return bytes;
}

static int64_t priority_in(int queue, const Place *place)
{
    const Record *record = &place->seats[SEAT_CHEAPEST].moment->record;
    return record_rank(record, QUEUES[queue].estimate) +
           (int64_t)QUEUES[queue].fatigue * place->tries[queue];
}

void agenda_enter(Agenda *agenda, const Archive *archive, int32_t place)
{
    const Place *entered = archive_place(archive, place);
    for (int i = 0; i < MAX_QUEUES; i++) {
        if (QUEUES[i].types >> entered->type & 1) {
            heap_push(&agenda->queues[i], priority_in(i, entered), place);
        }
    }
}

/* Weighted round robin among the queues that have anything in them. */
static int next_queue(Agenda *agenda, bool stuck)
{
    int best = -1;
    int32_t total = 0;
    for (int i = 0; i < MAX_QUEUES; i++) {
        if (agenda->queues[i].count > 0) {
            int32_t turns = stuck ? QUEUES[i].turns_stuck : QUEUES[i].turns;
            agenda->credit[i] += turns;
            total += turns;
            best = best < 0 || agenda->credit[i] > agenda->credit[best] ? i : best;
        }
    }
    agenda->credit[best] -= total;
    return best;
}

static Seat *pick_seat(Place *place, Dice *dice, bool stuck)
{
    Seat *seat = &place->seats[dice_roll(dice, 0, SEAT_COUNT - 1)];
    if (!seat->moment) {
        seat = &place->seats[dice_roll(dice, 0, MERIT_SEATS - 1)];
    }
    return dice_chance(dice, stuck ? 15 : 70) ? &place->seats[SEAT_CHEAPEST] : seat;
}

const Moment *agenda_next(Agenda *agenda, Archive *archive, Dice *dice, bool stuck)
{
    int queue = next_queue(agenda, stuck);
    Heap *heap = &agenda->queues[queue];
    /* A place that changes is entered again, and its older entries are dropped here. */
    HeapEntry entry = heap_pop(heap);
    while (heap->count > 0 &&
           entry.priority != priority_in(queue, archive_place(archive, entry.item))) {
        entry = heap_pop(heap);
    }
    Place *place = archive_place(archive, entry.item);
    place->tries[queue]++;
    heap_push(heap, priority_in(queue, place), entry.item);
    Seat *seat = pick_seat(place, dice, stuck);
    seat->tries++;
    return seat->moment;
}
