/* What there is to see of some characters besides their boxes. Each function is in its kind's file,
 * and answers false for a slot that holds any other kind. */
#pragma once

#include <kodama/sim/path.h>
#include <kodama/sim/world.h>

/* The line that a platform's feet follow. A plain platform has none. */
bool platform_track(const Stage *stage, int32_t slot, Path *track);

typedef struct {
    Vec hub;
    Fixed length; /* of its whole chain */
    bool circles;
} Pivot;

bool pendulum_pivot(const World *world, const Stage *stage, int32_t slot, Pivot *pivot);

/* The ground that an oni will shake, while it crouches or leaps. */
bool oni_landing(const World *world, const Stage *stage, int32_t slot, Box *quake);

/* The `state` of a jet or a geyser. */
typedef enum { JET_RESTING, JET_WARNING, JET_BLOWING } JetPhase;

typedef struct {
    JetPhase phase;
    Vec mouth;
    Cell heading; /* as a step of one cell */
    Fixed length; /* that it blows, or is about to */
} Jet;

bool jet_in_slot(const World *world, int32_t slot, Jet *jet);

enum { LIGHTNING_DONE = 100 };

typedef struct {
    Box column;
    Vec target;       /* the top of the highest thing in the column */
    bool strikes;     /* until then, it marks the column */
    int32_t progress; /* of the marking or the strike, to LIGHTNING_DONE */
} Lightning;

/* False too between one strike and the next marking. */
bool lightning_in_slot(const World *world, int32_t slot, Lightning *lightning);
bool sea_monk_lightning(const World *world, int32_t slot, Lightning *lightning);

/* A geyser's water, from the foot of its well to its crest. */
bool geyser_well(const World *world, int32_t slot, Box *column);

typedef struct {
    Box lane; /* all that it slides through */
    bool is_level;
    const char *mode; /* "beat", "signal" or "blow" */
    bool rattles;     /* it is about to slide */
} Screen;

bool screen_in_slot(const World *world, int32_t slot, Screen *screen);

/* A wheel is round and its box is not. This is how far its picture must move for its rim to touch
 * the corner that it is turning. */
bool wheel_rim_offset(const Character *self, Vec *offset);

bool cloth_wraps_hero(const Character *self);

typedef struct {
    Vec hinge;
    Fixed length;
    int32_t angle; /* see vec_at_angle */
    bool trembles;
} Panel;

bool fold_panel(const Character *self, Panel *panel);

enum { CHASE_FULL = 100 };

typedef struct {
    const char *element; /* such as "fire"; NULL for the theme's own */
    int32_t strength;    /* to CHASE_FULL; less as it begins or dies down, and 0 with none to see */
    int32_t nearness;    /* to the hero, to CHASE_FULL; 0 unless it is on its way */
    Cell heading;        /* of its front, as a step of one cell */
} Chase;

bool chase_in_slot(const World *world, const Stage *stage, int32_t slot, Chase *chase);

/* What a chase has covered of one leg of its path. */
typedef struct {
    Box box;
    Cell heading;
} ChaseLeg;

/* Calls `visit` for each leg that the chase in the slot has reached. */
void chase_visit_legs(const World *world, const Stage *stage, int32_t slot,
                      void (*visit)(void *context, ChaseLeg leg), void *context);
