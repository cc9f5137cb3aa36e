/* `./run bench campaign [--ticks N] [STAGE...]`: whether each ordinary stage of the campaign is
 * fair, long enough, about its idea and quick to prove. tests/stages/measures.csv lists the stages.
 * Every search has a budget in ticks, so only the seconds of processor time differ between
 * machines. */
#include "stages/measures.h"

#include <kodama/os/team.h>
#include <kodama/sim/omission.h>
#include <kodama/solver/solver.h>

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { DEFAULT_TICKS = 10000000, QUICK_SECONDS = 10, RHYTHM_STEP = 4, EXIT_USAGE = 2 };

typedef struct {
    int64_t max_ticks;
    const char *name; /* of the stage being measured */
    Problems failures;
} Bench;

static void print_cell(int width, bool passes, const char *format, ...) PRINTF_LIKE(3, 4);

static void print_cell(int width, bool passes, const char *format, ...)
{
    char text[WORD_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    printf("%*s%c", width, text, passes ? ' ' : '!');
    fflush(stdout);
}

static Place place_of(const Bench *bench)
{
    return (Place){.file = bench->name};
}

static Solution solve(const Bench *bench, const Stage *stage, Start start, SolverOptions options)
{
    options.max_ticks = bench->max_ticks;
    options.threads = options.threads ? options.threads : team_core_count();
    return solver_solve(stage, start, &options);
}

static double seconds_of(const Solution *solution)
{
    return (double)solution->route.ticks / TICKS_PER_SECOND;
}

static double millions(int64_t ticks)
{
    return (double)ticks / 1e6;
}

/* Prints the time that it takes, and returns the solution for the lanterns to start from. */
static Solution measure_plain(Bench *bench, const Stage *stage)
{
    clock_t before = clock();
    Solution plain = solve(bench, stage, (Start){0}, (SolverOptions){.threads = 1});
    double busy = (double)(clock() - before) / CLOCKS_PER_SEC;
    bool passes = plain.verdict == VERDICT_SOLVED && busy <= QUICK_SECONDS;
    print_cell(6, passes, "%.2f", busy);
    print_cell(7, true, "%.2f", millions(plain.progress.simulated));
    if (!passes) {
        problems_error(&bench->failures, place_of(bench),
                       "not quick to prove: %s after %.1f s, at x=%d y=%d",
                       verdict_name(plain.verdict), busy, plain.progress.farthest.x,
                       plain.progress.farthest.y);
    }
    return plain;
}

static void measure_all(Bench *bench, const Stage *stage, const Route *route)
{
    int asked = 0;
    int solved = 0;
    int64_t most_ticks = 0;
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        const Placement *placement = &stage->placements[slot];
        int32_t roles = kind_info(placement->kind)->roles;
        if (!(roles & (ROLE_CHECKPOINT | ROLE_PRIZE))) {
            continue;
        }
        bool is_start = roles & ROLE_CHECKPOINT;
        Skipped skipped;
        Solution solution =
            is_start ? solver_solve_from_lantern(stage, route, slot,
                                                 &(SolverOptions){.max_ticks = bench->max_ticks},
                                                 &skipped)
                     : solve(bench, stage, (Start){0}, (SolverOptions){.target = slot});
        asked++;
        solved += solution.verdict == VERDICT_SOLVED;
        if (solution.progress.simulated > most_ticks) {
            most_ticks = solution.progress.simulated;
        }
        if (solution.verdict != VERDICT_SOLVED) {
            problems_error(&bench->failures, place_of(bench), "no route %s the %s at x=%d y=%d",
                           is_start ? "from" : "to", kind_name(placement->kind), placement->cell.x,
                           placement->cell.y);
        }
        solution_free(&solution);
    }
    print_cell(9, solved == asked, "%d/%d", solved, asked);
    print_cell(7, true, "%.2f", millions(most_ticks));
}

static void measure_fair(Bench *bench, const Stage *stage, int hold)
{
    Solution fair =
        solve(bench, stage, (Start){0}, (SolverOptions){.hold = hold, .no_damage = true});
    if (fair.verdict != VERDICT_SOLVED) {
        print_cell(9, false, "no route");
        problems_error(&bench->failures, place_of(bench),
                       "not fair: unhurt with a hold of %d, the hero got as far as x=%d y=%d", hold,
                       fair.progress.farthest.x, fair.progress.farthest.y);
    } else {
        print_cell(9, fair.route.ticks >= SHORTEST_ROUTE_TICKS, "%.1f s", seconds_of(&fair));
        if (fair.route.ticks < SHORTEST_ROUTE_TICKS) {
            problems_error(&bench->failures, place_of(bench), "too short: %.1f s with a hold of %d",
                           seconds_of(&fair), hold);
        }
    }
    solution_free(&fair);
}

static void measure_layout(Bench *bench, const Stage *stage)
{
    Repeat repeat = stage_find_repeat(stage);
    print_cell(9, !repeat.found, "%s", repeat.found ? "found" : "none");
    if (repeat.found) {
        problems_error(&bench->failures, place_of(bench), "the stretch at %d is there again at %d",
                       repeat.first, repeat.second);
    }
    Rhythm rhythm = stage_find_clearing_rhythm(stage, RHYTHM_STEP);
    print_cell(9, !rhythm.found, "%s", rhythm.found ? "found" : "none");
    if (rhythm.found) {
        problems_error(&bench->failures, place_of(bench),
                       "holding right clears it, with jump down for %d ticks and up for %d",
                       rhythm.jump_ticks, rhythm.rest_ticks);
    }
}

/* This takes the ride out of the stage for good. */
static void measure_idea(Bench *bench, Stage *stage, Kind ride)
{
    stage_omit(stage, (Omission){.kind = ride});
    Solution solution = solve(bench, stage, (Start){0}, (SolverOptions){0});
    if (solution.verdict == VERDICT_SOLVED) {
        printf("  %s: solved!", kind_name(ride));
        problems_error(&bench->failures, place_of(bench), "it can be cleared with no %s",
                       kind_name(ride));
    } else {
        printf("  %s: stops at x=%d y=%d", kind_name(ride), solution.progress.farthest.x,
               solution.progress.farthest.y);
    }
    solution_free(&solution);
}

static void measure(Bench *bench, const Standard *standard)
{
    StageFile file;
    char *path = standard_stage_path(standard);
    bench->name = standard->name;
    if (stage_file_load(&file, path, PROJECT_DIR "/assets", &bench->failures)) {
        printf("%-6s", standard->name);
        Solution plain = measure_plain(bench, &file.stage);
        measure_all(bench, &file.stage, &plain.route);
        solution_free(&plain);
        measure_fair(bench, &file.stage, FAIR_HOLD);
        if (standard->hold > FAIR_HOLD) {
            measure_fair(bench, &file.stage, standard->hold);
        } else {
            print_cell(9, true, "-");
        }
        measure_layout(bench, &file.stage);
        measure_idea(bench, &file.stage, standard->ride);
        putchar('\n');
    }
    stage_file_free(&file);
    free(path);
}

/* Marks the stages that are named. Returns how many, or -1 after saying what is wrong. */
static int read_arguments(int argc, char **argv, const Standards *standards, bool *chosen,
                          int64_t *max_ticks)
{
    int count = 0;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--ticks") == 0) {
            if (++i == argc || !word_integer(argv[i], max_ticks) || *max_ticks < 1) {
                fputs("--ticks needs a number, 1 or more\n", stderr);
                return -1;
            }
            continue;
        }
        int row = 0;
        while (row < standards->count && !word_equals(argv[i], standards->rows[row].name)) {
            row++;
        }
        if (row == standards->count) {
            fprintf(stderr, "\"%s\" is neither --ticks nor a stage in tests/stages/measures.csv\n",
                    argv[i]);
            return -1;
        }
        chosen[row] = true;
        count++;
    }
    return count;
}

int main(int argc, char **argv)
{
    Bench bench = {.max_ticks = DEFAULT_TICKS};
    Standards standards;
    bool chosen[MAX_MEASURED] = {0};
    int named = standards_load(&standards, &bench.failures)
                    ? read_arguments(argc, argv, &standards, chosen, &bench.max_ticks)
                    : -1;
    if (named >= 0) {
        printf("Each search may try %.1f million ticks. A measure that fails is marked with !.\n\n"
               "         plain solve    lanterns, bells   unhurt, with hold  repeated  clearing\n"
               "stage      s M ticks    solved  most M         8   slowest   stretch    rhythm"
               "   without its ride\n",
               millions(bench.max_ticks));
    }
    for (int i = 0; i < standards.count && named >= 0; i++) {
        if (named == 0 || chosen[i]) {
            measure(&bench, &standards.rows[i]);
        }
    }
    fflush(stdout);
    problems_print(&bench.failures, stderr);
    bool failed = bench.failures.error_count + bench.failures.warning_count > 0;
    problems_free(&bench.failures);
    return named < 0 ? EXIT_USAGE : failed;
}
