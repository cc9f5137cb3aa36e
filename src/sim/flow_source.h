/* What wind, updrafts, currents, waterfalls and floods have in common: each covers an area, and
 * runs while it is on, steadily or at intervals. It always swells first, as a warning.
 *
 * Its `state` is a FlowPhase. Such a kind is FLOW_SOURCE, its options, and a `flow`. */
#pragma once

#include "step.h"

enum { FLOW_EVERY = FIRST_OPTION_AFTER_AREA, FLOW_LASTS, FLOW_DELAY, FIRST_OPTION_AFTER_FLOW };

#define FLOW_OPTIONS(width, height)                                                      \
    AREA_OPTIONS(width, height),                                                         \
        [FLOW_EVERY] = {"every", OPTION_NUMBER, .fallback = 0, .min = 0, .max = 3600},   \
        [FLOW_LASTS] = {"lasts", OPTION_NUMBER, .fallback = 90, .min = 20, .max = 3600}, \
        [FLOW_DELAY] = {"delay", OPTION_NUMBER, .fallback = 0, .min = 0, .max = 3600}

#define ROLES_OF_A_FLOW (ROLE_FLOW | ROLE_UNSEEN | ROLE_AREA | ROLE_SWITCHED | ROLE_STATIONARY)

/* The members of the class of a kind that does nothing but make a flow. */
#define FLOW_SOURCE                                                                        \
    .info.roles = ROLES_OF_A_FLOW, .info.size = {CELL, CELL}, .info.poses = WORDS("idle"), \
    .body = BODY_WAKES_ITSELF, .setup = flow_source_setup, .update = flow_source_update,   \
    .wakes = flow_source_wakes, .restore = flow_source_restore, .pose = idle_pose

void flow_source_setup(const Stage *stage, const Placement *placement, Character *self);
void flow_source_restore(const World *world, const Stage *stage, Character *self);
bool flow_source_wakes(const Character *self, Box area);

/* Moves it through its phases, and lets it be heard while it runs. */
void flow_source_update(Step *step, Character *self);

/* The two halves of that. */
void flow_source_advance(Step *step, Character *self);
void flow_source_sound(Step *step, const Character *self);
