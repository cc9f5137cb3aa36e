/* A way through the stage: straight legs from a start through markers, or a circle.
 *
 *     Path path = path_through(stage, placement, PATH);
 *     Vec place = path_place(&path, travelled);
 *
 * A marker stands for the feet of its cell, as the stage starts. Each call costs one step for each
 * marker. */
#pragma once

#include <kodama/sim/stage.h>

typedef struct {
    const Stage *stage;
    Vec start;
    Links markers;
    Vec end;      /* the second point of a path that has no markers */
    bool loops;   /* a last leg leads back to the start */
    Fixed radius; /* if above 0, it is a circle about `start`, clockwise from the top */
} Path;

/* A longer path ends here, so that the sum of two distances cannot overflow. */
enum { LONGEST_PATH = INT32_MAX / 2 };

/* From the placement's own cell through those that one of its OPTION_IDS names. */
Path path_through(const Stage *stage, const Placement *placement, int option);

/* Leg `n` runs from point `n` to point `n + 1`. A circle has no legs. */
int32_t path_leg_count(const Path *path);
Vec path_point(const Path *path, int32_t index);

Fixed path_length(const Path *path);

/* A loop or a circle goes round again, either way. Any other path stops at its ends. */
Vec path_place(const Path *path, Fixed distance);

/* The distance along the legs of their nearest place to the point. */
Fixed path_nearest(const Path *path, Vec point);

/* The smallest box that holds all of its places. */
Box path_bounds(const Path *path);

Fixed vec_length(Vec way);

/* Angles count clockwise from straight up, and a whole turn is this many. */
enum { ANGLE_TURN = 1 << 16 };

Vec vec_at_angle(int32_t angle, Fixed length);
