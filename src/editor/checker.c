#include "checker.h"

#include <kodama/os/job.h>
#include <kodama/os/memory.h>
#include <kodama/os/team.h>
#include <kodama/platform/audio.h>
#include <kodama/stage/proof.h>
#include <kodama/view/scenery.h>

#include <stdlib.h>
#include <string.h>

enum { MOST_THREADS = 4 };

typedef struct Check {
    Written written;
    char *path;
    const char *assets;
    int seconds;
    Input last_route;
    uint64_t settled_hash; /* of a stage that there is no point in searching again */
    Job *job;
    const atomic_bool *cancelled; /* the job's flag */
    atomic_bool checked;
    bool problems_taken;
    /* The thread's own until it has checked, and until it has ended. */
    Problems problems;
    SolverReport report;
    bool keeps_report;
} Check;

static void report_free(SolverReport *report)
{
    input_free(&report->route);
    path_trace_free(&report->trace);
    free(report->reached);
    *report = (SolverReport){0};
}

static bool take_route(Check *check, const Stage *stage, const Input *route)
{
    SolverReport *report = &check->report;
    bool clears =
        input_ticks(route) > 0 && proof_play(stage, route, check->cancelled).state == STATE_CLEARED;
    if (clears) {
        report->route = input_copy(route);
    }
    report->verdict = clears ? VERDICT_SOLVED : VERDICT_UNKNOWN;
    return clears;
}

static void search(Check *check, const Stage *stage)
{
    /* One core is left to the editor. */
    SolverOptions options = {.seconds = check->seconds,
                             .threads = int_clamp(team_core_count() - 1, 1, MOST_THREADS),
                             .cancel = check->cancelled};
    Solution solution = solver_solve(stage, (Start){0}, &options);
    SolverReport *report = &check->report;
    report->verdict = solution.verdict;
    report->reason = solution.reason;
    report->obstacle = solution.obstacle;
    report->farthest = solution.progress.farthest;
    report->route = input_from_ticks(solution.route.held, solution.route.ticks);
    if (solution.verdict != VERDICT_SOLVED) {
        report->reached = solution.reached;
        solution.reached = NULL;
    }
    solution_free(&solution);
}

/* Most edits leave the last route open, and then there is nothing to search for. */
static void solve(Check *check, const StageFile *file)
{
    const Stage *stage = &file->stage;
    SolverReport *report = &check->report;
    *report = (SolverReport){stage->hash, .columns = stage->columns, .rows = stage->rows};
    report->is_the_proof = take_route(check, stage, &file->proof);
    if (!report->is_the_proof && !take_route(check, stage, &check->last_route)) {
        check->keeps_report = stage->hash == check->settled_hash;
        if (!check->keeps_report) {
            search(check, stage);
        }
    }
    report->trace = path_trace_of_route(stage, &report->route, check->cancelled);
}

static void run(void *context, const atomic_bool *cancelled)
{
    Check *check = context;
    check->cancelled = cancelled;
    Bytes bytes = check->written.bytes;
    StageFile file;
    bool valid = stage_file_parse(&file, check->path, bytes.data, bytes.size, check->assets,
                                  &check->problems);
    if (valid) {
        scenery_check_images(&file, &check->problems);
        audio_check_music(&file, check->assets, &check->problems);
        proof_check(&file, check->cancelled, &check->problems);
    }
    atomic_store(&check->checked, true);
    if (valid) {
        solve(check, &file);
    }
    stage_file_free(&file);
}

static void end(Check *check)
{
    job_wait(check->job);
    written_free(&check->written);
    input_free(&check->last_route);
    problems_free(&check->problems);
    report_free(&check->report);
    free(check->path);
    free(check);
}

void checker_outdate(Checker *checker)
{
    checker->outdated = true;
    if (checker->running) {
        job_cancel(checker->running->job);
    }
}

bool checker_is_ready(const Checker *checker)
{
    return checker->outdated && !checker->running;
}

void checker_start(Checker *checker, Written written, const char *path, const char *assets,
                   int seconds)
{
    checker->outdated = false;
    Check *check = memory_alloc(sizeof *check);
    check->written = written;
    check->path = string_copy(path);
    check->assets = assets;
    check->seconds = seconds;
    if (checker->report.verdict == VERDICT_SOLVED) {
        check->last_route = input_copy(&checker->report.route);
    } else {
        check->settled_hash = checker->report.stage_hash;
    }
    check->job = job_start(run, check);
    checker->running = check;
}

void checker_tick(Checker *checker)
{
    Check *check = checker->running;
    bool has_ended = check && job_is_done(check->job);
    if (check && !checker->outdated && !check->problems_taken && atomic_load(&check->checked)) {
        problems_free(&checker->problems);
        checker->problems = check->problems;
        check->problems = (Problems){0};
        check->problems_taken = true;
        for (int i = 0; i < checker_location_count(checker); i++) {
            /* One in the theme or the pack's art has a line of that file. */
            const Problem *problem = &checker->problems.items[i];
            bool is_here = problem->file && strcmp(problem->file, check->path) == 0;
            checker->locations[i] =
                is_here ? written_locate(&check->written, problem) : (Location){0};
        }
    }
    if (has_ended) {
        if (!checker->outdated && !check->keeps_report) {
            report_free(&checker->report);
            checker->report = check->report;
            check->report = (SolverReport){0};
        }
        end(check);
        checker->running = NULL;
    }
}

void checker_free(Checker *checker)
{
    checker_outdate(checker);
    if (checker->running) {
        end(checker->running);
    }
    problems_free(&checker->problems);
    report_free(&checker->report);
    *checker = (Checker){0};
}

const char *problem_words(const Problem *problem)
{
    const char *colon = strstr(problem->message, ": ");
    return colon && strncmp(problem->message, "cell ", strlen("cell ")) == 0 ? colon + 2
                                                                             : problem->message;
}
