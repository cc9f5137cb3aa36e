/* Caves from a seed, each proved by the solver. docs/programmers/cave-generator.md explains how
 * they are made.
 *
 *     Cave cave;
 *     if (cave_generate(&cave, &(CaveRequest){.seed = 7, .floor = 1}) == CAVE_MADE) {
 *         file_write("cave.csv", cave.file.data, cave.file.size);
 *     }
 *     cave_free(&cave);
 *
 * A call blocks and shares nothing, so it may run on any thread. */
#pragma once

#include <kodama/os/file.h>

#include <stdatomic.h>
#include <stdint.h>

/* Raised whenever the same request could give another stage. */
enum { CAVES_VERSION = 1 };

enum {
    CAVE_MAX_SEED = 99999999, /* eight digits, so that a date is a seed */
    CAVE_MAX_FLOOR = 9999,
    CAVE_MIN_ROOMS = 2,
    CAVE_MAX_ROOMS = 20,
};

typedef enum { CAVE_MIXED, CAVE_ROUGH, CAVE_ROUND, CAVE_SHAPE_COUNT } CaveShape;

typedef struct {
    int32_t seed;
    int32_t floor; /* from 1 */
    int32_t rooms; /* from the start to the goal, both included; 0 for the floor's usual number */
    CaveShape shape;
    const atomic_bool *cancel; /* set it from any thread to stop soon; may be NULL */
} CaveRequest;

typedef struct {
    Bytes file; /* the text of a stage file */
    int32_t columns, rows;
    int32_t rooms, side_rooms;
    int32_t danger;      /* how much of the floor's budget was spent */
    int32_t route_ticks; /* of the solver's route */
    int32_t attempts;    /* how many were made, this one included */
    int64_t simulated;   /* ticks that the solver tried, on all of them */
} Cave;

typedef enum { CAVE_MADE, CAVE_CANCELLED, CAVE_NONE_PROVED } CaveResult;

/* The request's numbers must be within the limits above. cave_free is safe after any result. */
CaveResult cave_generate(Cave *cave, const CaveRequest *request);
void cave_free(Cave *cave);

const char *cave_shape_name(CaveShape shape);
