/* What the two ways in which a platform moves have in common. */
#pragma once

#include "hazard.h"

enum { TO_X, TO_Y, SPEED, WIDTH, PATH, MODE, RADIUS, PHASE };
enum { SHUTTLE, LOOP, ONE_WAY, SWITCHED, LIFT };
enum { OUTWARD, HOMEWARD };
enum { REST_TICKS = 30 };

/* ---- platform.c ---- */
Vec platform_far_end(const Placement *placement, Vec home);
void platform_turn_back(Character *self);

/* ---- platform_track.c ---- */
bool platform_has_track(const Placement *placement);
void platform_start_on_track(const Stage *stage, const Placement *placement, Character *self);
void platform_follow_track(Step *step, Character *self);
