#include "solve_report.h"

#include "json_line.h"
#include "obstacle_report.h"

#include <inttypes.h>

#define ERASE_LINE "\r\033[K"

void report_progress(void *query, const SolverProgress *progress)
{
    const Query *running = query;
    const char *subject = running->lantern != 0             ? " from a lantern"
                          : running->target != TARGET_CLEAR ? " for a bell or an exit"
                                                            : "";
    fprintf(stderr, ERASE_LINE "searching%s: %.1f s, %.1f M ticks, as far as x=%d y=%d", subject,
            progress->seconds, (double)progress->simulated / 1e6, progress->farthest.x,
            progress->farthest.y);
    fflush(stderr);
}

void report_erase_progress(void)
{
    fputs(ERASE_LINE, stderr);
    fflush(stderr);
}

Verdict report_overall(const Query *queries, int32_t count)
{
    Verdict overall = VERDICT_SOLVED;
    for (int32_t i = 0; i < count && overall != VERDICT_IMPOSSIBLE; i++) {
        Verdict verdict = queries[i].solution.verdict;
        overall = verdict != VERDICT_SOLVED ? verdict : overall;
    }
    return overall;
}

static void print_end(const char *preposition, const Placement *placement)
{
    printf(" %s the %s at x=%d y=%d", preposition, kind_name(placement->kind), placement->cell.x,
           placement->cell.y);
}

static bool has_obstacle(const Solution *solution)
{
    return solution->verdict != VERDICT_SOLVED && solution->reason != REASON_NO_TARGET;
}

void report_text(const StageFile *file, const Query *query)
{
    const Solution *solution = &query->solution;
    const SolverProgress *progress = &solution->progress;
    printf("%s: %s", file->path, verdict_name(solution->verdict));
    if (query->lantern != 0) {
        print_end("from", &file->stage.placements[query->lantern]);
    }
    for (int32_t i = 0; i < query->skipped.count; i++) {
        print_end(i == 0 ? "for a player who skips" : "and",
                  &file->stage.placements[query->skipped.slots[i]]);
    }
    if (query->target != TARGET_CLEAR) {
        print_end("to", &file->stage.placements[query->target]);
    }
    if (solution->verdict == VERDICT_SOLVED) {
        printf(": a route of %d ticks (%.1f s of play)", solution->route.ticks,
               (double)solution->route.ticks / TICKS_PER_SECOND);
        fputs(query->by_proof ? ", from the file's [proof]" : "", stdout);
    } else {
        printf(": %s; the hero got as far as x=%d y=%d", reason_text(solution->reason),
               progress->farthest.x, progress->farthest.y);
    }
    printf("; tried %" PRId64 " ticks in %.2f s\n", progress->simulated, progress->seconds);
    if (has_obstacle(solution)) {
        obstacle_print(&file->stage, &solution->obstacle);
    }
    fflush(stdout);
}

static void add_solution(json_t *object, const Solution *solution)
{
    const SolverProgress *progress = &solution->progress;
    int32_t ticks = solution->verdict == VERDICT_SOLVED ? solution->route.ticks : 0;
    int64_t milliseconds = (int64_t)(progress->seconds * 1000);
    json_object_set_new(object, "result", json_string(verdict_name(solution->verdict)));
    json_object_set_new(object, "ticks", json_integer(ticks));
    json_object_set_new(object, "seconds", json_real((double)milliseconds / 1000));
    json_object_set_new(object, "simulated", json_integer(progress->simulated));
    json_object_set_new(object, "farthest", json_of_cell(progress->farthest));
    if (solution->reason != REASON_NONE) {
        json_object_set_new(object, "reason", json_string(reason_text(solution->reason)));
    }
    if (has_obstacle(solution)) {
        json_object_set_new(object, "obstacle", json_of_obstacle(&solution->obstacle));
    }
}

static json_t *describe_query(const Stage *stage, const Query *query)
{
    json_t *object = json_object();
    if (query->lantern != 0) {
        json_object_set_new(object, "lantern",
                            json_of_cell(stage->placements[query->lantern].cell));
    }
    if (query->target != TARGET_CLEAR) {
        const Placement *target = &stage->placements[query->target];
        json_object_set_new(object, kind_name(target->kind), json_of_cell(target->cell));
    }
    add_solution(object, &query->solution);
    if (query->skipped.count > 0) {
        json_t *list = json_array();
        for (int32_t i = 0; i < query->skipped.count; i++) {
            const Placement *skipped = &stage->placements[query->skipped.slots[i]];
            json_array_append_new(
                list, json_pack("{s:o}", kind_name(skipped->kind), json_of_cell(skipped->cell)));
        }
        json_object_set_new(object, "skipped", list);
    }
    return object;
}

void report_json(const char *path, const Stage *stage, const Query *queries, int32_t count,
                 bool with_each)
{
    Verdict verdict = report_overall(queries, count);
    const Query *decisive = queries;
    while (decisive->solution.verdict != verdict) {
        decisive++;
    }
    Solution overall = decisive->solution;
    overall.progress.seconds = 0;
    overall.progress.simulated = 0;
    for (int32_t i = 0; i < count; i++) {
        overall.progress.seconds += queries[i].solution.progress.seconds;
        overall.progress.simulated += queries[i].solution.progress.simulated;
    }
    json_t *line = json_object();
    if (path) {
        json_object_set_new(line, "file", json_of_text(path));
    }
    add_solution(line, &overall);
    if (with_each) {
        json_t *checks = json_array();
        for (int32_t i = 0; i < count; i++) {
            json_array_append_new(checks, describe_query(stage, &queries[i]));
        }
        json_object_set_new(line, "checks", checks);
    }
    json_print_line(line);
}
