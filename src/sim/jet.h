/* A jet: a nozzle that blows along a lane in one of four directions, steadily or on the stage's
 * beat, while it is on. It warns first. Walls, the stump and whatever else cannot be shoved cut it
 * short. What it does to those in it is its kind's business: see kinds/steam.c.
 *
 * The view draws the nozzle as KIND.left, .right, .up or .down. It draws the jet with the frames
 * of KIND.puff, from the nozzle to the tip, and the warning with those of KIND.wisp. KIND.rim,
 * if there is one, goes behind all the puffs, and so outlines the whole jet. */
#pragma once

#include "hazard.h"

enum { JET_WARNING_TICKS = 36 };

/* A kind's own options start at FIRST_OPTION_AFTER_JET, or after the beat if it has only that. */
enum { JET_EVERY, JET_STAY, JET_PHASE, FIRST_OPTION_AFTER_JET_BEAT };
enum { JET_TOWARD = FIRST_OPTION_AFTER_JET_BEAT, JET_LENGTH, FIRST_OPTION_AFTER_JET };

/* With an `every` of 0 it never pauses. */
#define JET_BEAT_OPTIONS(every, stay)                                                   \
    [JET_EVERY] = {"every", OPTION_NUMBER, .fallback = (every), .min = 0, .max = 3600}, \
    [JET_STAY] = {"stay", OPTION_NUMBER, .fallback = (stay), .min = 1, .max = 3600},    \
    [JET_PHASE] = PHASE_OPTION

#define JET_OPTIONS(every, stay, length)                                                       \
    JET_BEAT_OPTIONS(every, stay),                                                             \
        [JET_TOWARD] = {"toward", OPTION_CHOICE, .fallback = SIDE_TOP, .choices = SIDE_WORDS}, \
        [JET_LENGTH] = {"length", OPTION_NUMBER, .fallback = (length), .min = 1, .max = 24}

/* All of a jet's class but its options, its `resolve` and its `aid`. */
#define JET_CLASS                                                                     \
    .info.roles = ROLE_SWITCHED | ROLE_JET, .info.size = {CELL, CELL},                \
    .info.poses = WORDS("up", "down", "left", "right"), .body = BODY_WAKES_ITSELF,    \
    .keeps_beat = true, .setup = jet_setup, .update = jet_update, .wakes = jet_wakes, \
    .danger = jet_lane, .pose = jet_pose

/* Sets `state` to a JetPhase by the beat and the signal, and reports each warning and each start.
 * It uses `timer`. jet_update calls it. */
void jet_keep_beat(Step *step, Character *self);

void jet_setup(const Stage *stage, const Placement *placement, Character *self);
void jet_update(Step *step, Character *self);
bool jet_wakes(const Character *self, Box area);
const char *jet_pose(const World *world, const Character *self);

/* A scald throws the hero a little, so the solver takes its lane for a foothold. */
Aid jet_aid(const Placement *placement, const Character *start);

/* All that it can cover. */
Box jet_lane(const Character *self);

/* What it covers now. False unless it blows. */
bool jet_blast(const Character *self, Box *blast);
