#include "cave_job.h"

#include <kodama/os/thread.h>

#include <stdlib.h>

_Static_assert((int)CAVES_MAX_SEED == CAVE_MAX_SEED && (int)CAVES_MAX_FLOOR == CAVE_MAX_FLOOR,
               "whatever the records hold can be dug");

struct Dig {
    Depth depth;
    Thread *thread;
    atomic_bool cancelled, ended;
    CaveResult result; /* these two are the thread's own until it has ended */
    Cave cave;
};

static void run(void *context)
{
    Dig *dig = context;
    CaveOrder order = {
        .seed = dig->depth.seed, .floor = dig->depth.floor, .cancel = &dig->cancelled};
    dig->result = cave_generate(&dig->cave, &order);
    atomic_store(&dig->ended, true);
}

Dig *dig_start(Depth depth)
{
    Dig *dig = calloc(1, sizeof *dig);
    if (!dig) {
        return NULL;
    }
    dig->depth = depth;
    atomic_init(&dig->cancelled, false);
    atomic_init(&dig->ended, false);
    dig->thread = thread_start(run, dig);
    if (!dig->thread) {
        free(dig);
        return NULL;
    }
    return dig;
}

bool dig_is_for(const Dig *dig, Depth depth)
{
    return dig && dig->depth.seed == depth.seed && dig->depth.floor == depth.floor;
}

bool dig_has_ended(const Dig *dig)
{
    return !dig || atomic_load(&dig->ended);
}

CaveResult dig_finish(Dig **dig, Cave *cave)
{
    *cave = (Cave){0};
    if (!*dig) {
        return CAVE_NO_MEMORY;
    }
    thread_join((*dig)->thread);
    CaveResult result = (*dig)->result;
    *cave = (*dig)->cave;
    free(*dig);
    *dig = NULL;
    return result;
}

void dig_cancel(Dig **dig)
{
    if (*dig) {
        atomic_store(&(*dig)->cancelled, true);
    }
    Cave cave;
    dig_finish(dig, &cave);
    cave_free(&cave);
}
