/* What shows of wind, updrafts, currents and waterfalls, and how high a flood can rise.
 *
 * Streaks and motes travel the way that a flow runs, and are more, longer and faster in a stronger
 * one. A windsock or a vent marks its place while it is still, and stirs as it swells. */
#pragma once

#include "scenery_frame.h"
#include "theme.h"

enum { STREAK_LENGTHS = 3, SOCK_POSES = 3 };

typedef struct {
    /* Each is drawn to run to the right, and then upward. */
    const Animation *streaks[2][STREAK_LENGTHS], *ripples[2][STREAK_LENGTHS];
    const Animation *mote, *bubble, *vent, *socks[SOCK_POSES];
    const Animation *fall, *fall_edge, *fall_crest, *foam, *trickle, *tidemark;
    /* How far each slot's flow is shown to have died down, in ticks. */
    uint8_t lulls[MAX_CHARACTERS];
} Flows;

/* Until its first tick it shows every flow running, as the editor and the map do. */
bool flows_load(Flows *flows, const Theme *theme, Problems *problems);

/* With `at_once`, nothing fades. */
void flows_tick(Flows *flows, const World *world, const Stage *stage, bool at_once);

void flows_draw(const Flows *flows, const SceneryFrame *frame);
