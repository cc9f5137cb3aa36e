#include "solve_report.h"

#include "json.h"

#include <inttypes.h>

#define ERASE_LINE "\r\033[K"

void report_progress(void *question, const SolverProgress *progress)
{
    const Question *asked = question;
    const char *subject = asked->lantern != 0             ? " from a lantern"
                          : asked->target != TARGET_CLEAR ? " for a bell"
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

Verdict report_overall(const Question *questions, int32_t count)
{
    Verdict overall = VERDICT_SOLVED;
    for (int32_t i = 0; i < count && overall != VERDICT_IMPOSSIBLE; i++) {
        Verdict verdict = questions[i].solution.verdict;
        overall = verdict != VERDICT_SOLVED ? verdict : overall;
    }
    return overall;
}

static void print_end(const char *preposition, const Placement *placement)
{
    printf(" %s the %s at x=%d y=%d", preposition, kind_name(placement->kind), placement->cell.x,
           placement->cell.y);
}

void report_text(const StageFile *file, const Question *question)
{
    const Solution *solution = &question->solution;
    const SolverProgress *progress = &solution->progress;
    printf("%s: %s", file->path, verdict_name(solution->verdict));
    if (question->lantern != 0) {
        print_end("from", &file->stage.placements[question->lantern]);
    }
    for (int32_t i = 0; i < question->skipped.count; i++) {
        print_end(i == 0 ? "for a player who skips" : "and",
                  &file->stage.placements[question->skipped.slots[i]]);
    }
    if (question->target != TARGET_CLEAR) {
        print_end("to", &file->stage.placements[question->target]);
    }
    if (solution->verdict == VERDICT_SOLVED) {
        printf(": a route of %d ticks (%.1f s of play)", solution->route.ticks,
               (double)solution->route.ticks / TICKS_PER_SECOND);
        fputs(question->by_proof ? ", from the file's [proof]" : "", stdout);
    } else {
        printf(": %s; the hero got as far as x=%d y=%d", reason_text(solution->reason),
               progress->farthest.x, progress->farthest.y);
    }
    printf("; tried %" PRId64 " ticks in %.2f s\n", progress->simulated, progress->seconds);
    fflush(stdout);
}

static void write_cell(Json *json, const char *key, Cell cell)
{
    json_ints(json, key, (const int32_t[]){cell.x, cell.y}, 2);
}

static void write_solution(Json *json, const Solution *solution)
{
    json_string(json, "result", verdict_name(solution->verdict));
    json_int(json, "ticks", solution->verdict == VERDICT_SOLVED ? solution->route.ticks : 0);
    json_decimal(json, "seconds", solution->progress.seconds);
    json_int(json, "simulated", solution->progress.simulated);
    write_cell(json, "farthest", solution->progress.farthest);
    if (solution->reason != REASON_NONE) {
        json_string(json, "reason", reason_text(solution->reason));
    }
}

static void write_question(Json *json, const Stage *stage, const Question *question)
{
    json_open_object(json, NULL);
    if (question->lantern != 0) {
        write_cell(json, "lantern", stage->placements[question->lantern].cell);
    }
    if (question->target != TARGET_CLEAR) {
        const Placement *target = &stage->placements[question->target];
        write_cell(json, kind_name(target->kind), target->cell);
    }
    write_solution(json, &question->solution);
    if (question->skipped.count > 0) {
        json_open_array(json, "skipped");
        for (int32_t i = 0; i < question->skipped.count; i++) {
            const Placement *skipped = &stage->placements[question->skipped.slots[i]];
            json_open_object(json, NULL);
            write_cell(json, kind_name(skipped->kind), skipped->cell);
            json_close_object(json);
        }
        json_close_array(json);
    }
    json_close_object(json);
}

void report_json(const Stage *stage, const Question *questions, int32_t count, bool with_each)
{
    Verdict verdict = report_overall(questions, count);
    const Question *decisive = questions;
    while (decisive->solution.verdict != verdict) {
        decisive++;
    }
    Solution overall = decisive->solution;
    overall.progress.seconds = 0;
    overall.progress.simulated = 0;
    for (int32_t i = 0; i < count; i++) {
        overall.progress.seconds += questions[i].solution.progress.seconds;
        overall.progress.simulated += questions[i].solution.progress.simulated;
    }
    Json json = {.stream = stdout};
    json_open_object(&json, NULL);
    write_solution(&json, &overall);
    if (with_each) {
        json_open_array(&json, "checks");
        for (int32_t i = 0; i < count; i++) {
            write_question(&json, stage, &questions[i]);
        }
        json_close_array(&json);
    }
    json_close_object(&json);
}
