/* The player's fastest run of a stage, kept as a replay that is named for the stage's hash. A run
 * to a secret exit is kept apart, as HASH-secret.csv.
 *
 * A file there that is damaged, or is from a newer Kodama, is never written over: the run goes
 * under the next name, HASH-2.csv and so on. */
#pragma once

#include <kodama/store/replay_file.h>

/* A zeroed BestRun is none. */
typedef struct {
    int32_t time; /* in ticks */
    Input input;  /* empty if the run was made under earlier rules, and no longer clears */
    Helps helps;
    Exit exit;
} BestRun;

/* The file of the stage's best run, from malloc. Its number is 1, unless files that had to be left
 * alone have the lower numbers. */
char *best_run_path(const char *folder, const Stage *stage, Exit exit, int number);

/* `folder` may be NULL. Files that were passed over are warnings. */
void best_run_load(BestRun *best, const char *folder, const Stage *stage, Exit exit,
                   const atomic_bool *cancelled, Problems *problems);
void best_run_free(BestRun *best);

/* Its buttons, if they show that the stage can be beaten; otherwise none. */
const Input *best_run_proof(const BestRun *best);

/* Saves a run that clears the stage from its start, if none faster by its exit is saved. Returns
 * the time that was the best until now, or 0. */
int32_t best_run_offer(const char *folder, const Stage *stage, const Input *run, Helps helps,
                       Problems *problems);

/* Makes the folder if need be. */
void best_run_save(const Replay *replay, const char *folder, const char *path, Problems *problems);
