/* Whether a pack's proofs hold, and how hard it is. */
#pragma once

#include <kodama/solver/solver.h>
#include <kodama/stage/stage_file.h>
#include <kodama/store/pack.h>

#include <stdatomic.h>

/* The buttons of the file's proof, up to the tick that clears the stage; or none, if none does. */
Route route_of_proof(const StageFile *file, const atomic_bool *cancel);

/* The difficulty that a review gives, in tenths; NOT_RATED if no route is known or found, or if it
 * is cancelled. */
int stage_rate(const Stage *stage, Route known, int threads, const atomic_bool *cancel);

/* Another thread may read it while it is filled in. Start from a zeroed one. */
typedef struct {
    atomic_int proved, failed, broken; /* stages: any other has no proof */
    atomic_int bells;
    atomic_bool has_proofs;             /* those four are final */
    atomic_int rated, easiest, hardest; /* so far; the last two in tenths */
    atomic_bool is_done;
} PackRating;

/* Plays every proof, and then rates each stage that pack.csv does not. It keeps to one core. */
void pack_rate(const Pack *pack, const char *assets, PackRating *rating, const atomic_bool *cancel);
