/* An imagined walk from the hero to one landmark after another, which adds up its ticks. It goes by
 * way of the senders of each shut gate that it meets, and of whatever has yet to appear. */
#pragma once

#include "gates.h"

/* What one step toward beating something is worth. */
enum { BLOW_TICKS = 200 };

typedef struct {
    const Gates *gates;
    const NavGrid *grid;
    const World *world;
    GateSet open;      /* the gates that are open, or whose senders it has set out for */
    SenderSet visited; /* the senders that hold, or that it has been to */
    SenderSet called;  /* those whose own senders it has set out for */
    Vec feet;
    int64_t ticks;
    const Landmark *first; /* where it went first */
} Tour;

Tour tour_begin(const Gates *gates, const NavGrid *grid, const World *world);

void tour_walk_to(Tour *tour, const Landmark *destination);

/* Goes to the senders of the gate with this index, unless it is open. */
void tour_open_gate(Tour *tour, int32_t gate);

/* The steps that are left in beating the character placed in this slot. */
int32_t placed_resistance(const World *world, const Stage *stage, int32_t slot);
