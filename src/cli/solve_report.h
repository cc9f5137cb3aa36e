/* What `kodama solve` prints. */
#pragma once

#include <kodama/solver/solver.h>
#include <kodama/stage/stage_file.h>

/* One search that the command runs, and its answer. */
typedef struct {
    int32_t lantern; /* the slot of the lantern to start at, or 0 */
    int32_t target;
    Solution solution;
    Skipped skipped; /* what the player at the lantern lacks, if that is not solved */
    bool by_proof;   /* the search found no route, and this one is the file's own */
} Query;

/* A SolverOptions.on_progress whose context is the Query. It rewrites one line of a terminal. */
void report_progress(void *query, const SolverProgress *progress);
void report_erase_progress(void);

/* Impossible if any is; otherwise unknown if any is. */
Verdict report_overall(const Query *queries, int32_t count);

void report_text(const StageFile *file, const Query *query);
/* `path` is NULL unless the line is one of several. */
void report_json(const char *path, const Stage *stage, const Query *queries, int32_t count,
                 bool with_each);
