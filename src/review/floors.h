/* What the hero stands on. A floor is a stretch of ground that can be walked from end to end with
 * no jump, slopes included. */
#pragma once

#include <kodama/sim/world.h>

typedef struct {
    int32_t first_x, last_x;
} Floor;

typedef struct {
    const Stage *stage;
    int32_t *cells; /* for each cell, the number from 1 of the floor that feet there are on */
    Floor *floors;  /* by number */
    int count, capacity;
} Floors;

typedef enum {
    SUPPORT_NONE, /* the air, or the hero's own stump */
    SUPPORT_FLOOR,
    SUPPORT_CHARACTER,
    SUPPORT_BOUNCE, /* a spring, or a blow that gives a leap */
    SUPPORT_HOLD,   /* water or a ladder, where the hero moves freely */
} SupportType;

typedef struct {
    SupportType type;
    /* A floor's number, or a placed character's slot. One made in play has its kind, negated. */
    int32_t id;
} Support;

Floors floors_find(const Stage *stage);
void floors_free(Floors *floors);

int32_t floors_at(const Floors *floors, Cell cell);

/* The x on the floor with this number that is nearest to `x`. */
Fixed floors_nearest_x(const Floors *floors, int32_t number, Fixed x);

/* `events` are those of the tick that has just been played, or NULL. */
Support floors_support(const Floors *floors, const World *world, const Events *events);

/* The cell of the hero's feet; or, where they overhang a ledge, the last cell of its floor. */
Cell floors_standing_cell(const Floors *floors, const World *world);

static inline bool support_equals(Support a, Support b)
{
    return a.type == b.type && a.id == b.id;
}

static inline bool support_is_firm(Support support)
{
    return support.type == SUPPORT_FLOOR || support.type == SUPPORT_CHARACTER;
}
