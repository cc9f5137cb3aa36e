/* What the view needs of the bone giant, whose body reaches far beyond any character's box. */
#pragma once

#include <kodama/sim/world.h>

/* One for each phase of the fight. */
typedef enum { GIANT_CROUCHED, GIANT_RISEN, GIANT_SCATTERED } GiantForm;

typedef enum { GIANT_MARK_NONE, GIANT_MARK_COLUMN, GIANT_MARK_LANE, GIANT_MARK_JAWS } GiantMark;

#define GIANT_RISEN_CHIN PX(1100) /* above the floor */

enum { GIANT_WHOLLY = 60 };

typedef struct {
    GiantForm form;
    int32_t scattering; /* how far he has flown apart, to GIANT_WHOLLY */
    Vec home;           /* the middle of the floor */
    int32_t hands[2];   /* the slots of those on the left and on the right; 0 for none */
    bool stares;        /* his eyes are open */
    GiantMark mark;     /* the shape of the attack that he is announcing */
    Box marked;         /* and all that it will strike */
    bool aimed;         /* it no longer follows the hero */
} GiantFigure;

/* False for a slot that holds any other kind. */
bool giant_in_slot(const World *world, int32_t slot, GiantFigure *figure);
