/* Which world to play on from next. Several queues take turns, each with its own idea of promise,
 * and in each a place falls behind the more it has been tried. A zeroed Agenda is empty. */
#pragma once

#include "archive.h"
#include "heap.h"

typedef struct {
    Heap queues[MAX_QUEUES];
    int32_t credit[MAX_QUEUES];
} Agenda;

void agenda_free(Agenda *agenda);
size_t agenda_bytes(const Agenda *agenda);

/* For a place that is new, or whose cheapest world has changed. */
void agenda_enter(Agenda *agenda, const Archive *archive, int32_t place);

/* The archive has a place at least. A search that is `stuck` looks more widely. */
const Moment *agenda_next(Agenda *agenda, Archive *archive, Dice *dice, bool stuck);
