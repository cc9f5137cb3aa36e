/* `kodama solve`: can the stage be beaten? */

#include "arguments.h"
#include "map.h"
#include "search_options.h"
#include "solve_report.h"
#include "stage_paths.h"

#include <kodama/csv/words.h>
#include <kodama/os/terminal.h>
#include <kodama/packing/pack_rating.h>
#include <kodama/sim/omission.h>
#include <kodama/stage/proof.h>

#include <stdlib.h>

enum { DEFAULT_SECONDS = 30 };

/* What the command was given. */
typedef struct {
    const Arguments *arguments;
    const char *path;
    StageFile file;
    OmissionSet without;
    Outputs outputs;
} Request;

static bool read_omission(const char *name, OmissionSet *set)
{
    Omission omission = {0};
    Suggestion suggestion = {.typed = name};
    for (int i = 0; i < OMISSION_COUNT; i++) {
        if (word_equals(name, omission_name(omission_at(i)))) {
            omission = omission_at(i);
            set->has[i] = true;
        }
        suggestion_offer(&suggestion, omission_name(omission_at(i)));
    }
    int32_t roles = omission.kind != KIND_NONE ? kind_info(omission.kind)->roles : 0;
    if (omission.kind == KIND_PLAYER || (roles & ROLE_ENDS_STAGE)) {
        usage_error(&solve_command, "a route needs the %s, so it cannot be taken out", name);
    } else if (roles & ROLE_SPAWNED_ONLY) {
        usage_error(&solve_command,
                    "a %s is made during play; take out the ability or the kind that makes it",
                    name);
    } else if (omission.kind == KIND_NONE && omission.ability == 0) {
        usage_error(&solve_command, "\"%s\" is neither a kind nor an ability%s", name,
                    suggestion_text(&suggestion));
    } else {
        return true;
    }
    return false;
}

static void omit(StageFile *file, const OmissionSet *set, Problems *problems)
{
    for (int i = 0; i < OMISSION_COUNT; i++) {
        if (!set->has[i]) {
            continue;
        }
        uint64_t before = file->stage.hash;
        stage_omit(&file->stage, omission_at(i));
        if (file->stage.hash == before) {
            problems_warn(problems, (Place){.file = file->path}, "the stage has no %s to take out",
                          omission_name(omission_at(i)));
        }
    }
}

static bool can_embed(const char *path, Problems *problems)
{
    FileError error = file_exists(path) ? file_check_write(path) : 0;
    if (error) {
        problems_file_error(problems, path, "write", error);
    }
    return !error;
}

static bool check_outputs(Request *request, Problems *problems)
{
    const Arguments *arguments = request->arguments;
    const Output list[] = {{.path = arguments_text(arguments, "-o"), .type = OUTPUT_CLEARED_REPLAY},
                           {.path = arguments_text(arguments, "--map"), .type = OUTPUT_PICTURE}};
    outputs_protect_stage(&request->outputs, &request->file);
    return outputs_check(&request->outputs, list, COUNT_OF(list), problems) &&
           (!arguments_text(arguments, "--embed") || can_embed(request->path, problems));
}

static SolverOptions options_of(const Arguments *arguments)
{
    SolverOptions options = search_options(arguments, DEFAULT_SECONDS);
    options.hold = arguments_count(arguments, "--hold", 0);
    options.no_damage = arguments_text(arguments, "--no-damage");
    options.on_progress = terminal_shows(stderr) ? report_progress : NULL;
    return options;
}

/* `known` is the route from the stage's start, which a query about a lantern follows. */
static void run_query(Query *query, const Stage *stage, const Route *known, SolverOptions options)
{
    options.target = query->target;
    options.context = query;
    query->solution = query->lantern != 0 ? solver_solve_from_lantern(stage, known, query->lantern,
                                                                      &options, &query->skipped)
                                          : solver_solve(stage, (Start){0}, &options);
    if (options.on_progress) {
        report_erase_progress();
    }
}

/* A proof says only that the stage can be cleared as it is, by any hand. */
static bool asks_plainly(const Arguments *arguments, const SolverOptions *options)
{
    return !arguments_text(arguments, "--without") && options->hold == 0 && !options->no_damage;
}

static void answer_from_proof(Query *query, const StageFile *file, const atomic_bool *cancel)
{
    Solution *solution = &query->solution;
    if (solution->verdict == VERDICT_SOLVED) {
        return;
    }
    Route route = route_of_proof(file, cancel);
    if (!route.held) {
        return;
    }
    free(solution->route.held);
    solution->route = route;
    solution->verdict = VERDICT_SOLVED;
    solution->reason = REASON_NONE;
    query->by_proof = true;
}

/* The stage from its start; then, with `all`, from each lantern and to each bell and secret exit.
 */
static int32_t list_queries(const Stage *stage, bool all, Query *queries)
{
    int32_t count = 0;
    queries[count++] = (Query){0};
    for (int32_t slot = 0; slot < stage->placement_count && all; slot++) {
        if (kind_info(stage->placements[slot].kind)->roles & ROLE_CHECKPOINT) {
            queries[count++] = (Query){.lantern = slot};
        }
    }
    for (int32_t slot = 0; slot < stage->placement_count && all; slot++) {
        if ((kind_info(stage->placements[slot].kind)->roles & ROLE_PRIZE) ||
            stage_is_secret_exit(stage, slot)) {
            queries[count++] = (Query){.target = slot};
        }
    }
    return count;
}

static void save_replay(const Request *request, const Input *route, const char *path,
                        Problems *problems)
{
    Replay replay;
    replay_make(&replay, &request->file.stage, (Start){0}, route);
    replay.without = request->without;
    outputs_write_replay(&request->outputs, path, &replay, problems);
    replay_free(&replay);
}

static void save_results(const Request *request, const Solution *solution, Problems *problems)
{
    const char *replay_path = arguments_text(request->arguments, "-o");
    const char *map_path = arguments_text(request->arguments, "--map");
    bool solved = solution->verdict == VERDICT_SOLVED;
    Input route = input_from_ticks(solution->route.held, solution->route.ticks);
    if (solved && replay_path) {
        save_replay(request, &route, replay_path, problems);
    }
    if (solved && arguments_text(request->arguments, "--embed")) {
        proof_embed(request->file.path, &route, NULL, problems);
    }
    if (map_path) {
        StageMark obstacle = {MARK_OBSTACLE, .cell = solution->obstacle.cell};
        MapMarks marks = {.route = &route,
                          .reached = solved ? NULL : solution->reached,
                          .findings = &obstacle,
                          .finding_count = solved ? 0 : 1};
        map_save(&request->file, marks, &request->outputs, map_path, problems);
    }
    input_free(&route);
}

static Verdict solve(const Request *request, Problems *problems)
{
    const Arguments *arguments = request->arguments;
    const StageFile *file = &request->file;
    const Stage *stage = &file->stage;
    Query *queries = memory_array((size_t)stage->placement_count, sizeof *queries);
    SolverOptions options = options_of(arguments);
    bool as_json = arguments_text(arguments, "--json");
    int32_t count = list_queries(stage, arguments_text(arguments, "--all"), queries);
    for (int32_t i = 0; i < count; i++) {
        Query *query = &queries[i];
        run_query(query, stage, &queries[0].solution.route, options);
        if (i == 0 && asks_plainly(arguments, &options)) {
            answer_from_proof(query, file, options.cancel);
        }
        if (!as_json) {
            report_text(file, query);
        }
        if (i == 0) {
            /* Saving plays the route again, which takes long if it is a long proof. */
            terminal_release_interrupt();
            save_results(request, &query->solution, problems);
            terminal_catch_interrupt();
        } else {
            /* Only the figures are needed from here on, and a stage may have thousands of bells. */
            free(query->solution.reached);
            query->solution.reached = NULL;
        }
    }
    if (as_json) {
        report_json(pack_is_named(arguments->files[0]) ? file->path : NULL, stage, queries, count,
                    arguments_text(arguments, "--all"));
    }
    Verdict verdict = report_overall(queries, count);
    for (int32_t i = 0; i < count; i++) {
        solution_free(&queries[i].solution);
    }
    free(queries);
    return verdict;
}

static ExitCode run_one(Request request)
{
    static const ExitCode CODES[] = {[VERDICT_SOLVED] = EXIT_YES,
                                     [VERDICT_IMPOSSIBLE] = EXIT_NO,
                                     [VERDICT_UNKNOWN] = EXIT_UNKNOWN};
    Problems problems = {0};
    Verdict verdict = VERDICT_UNKNOWN;
    request.outputs = command_outputs(request.arguments);
    bool loaded = command_load_stage(&request.file, request.path, &problems);
    if (check_outputs(&request, &problems) && loaded) {
        omit(&request.file, &request.without, &problems);
        /* The stage's warnings are printed before the long wait. */
        command_finish(&problems);
        verdict = solve(&request, &problems);
        fflush(stdout);
    }
    stage_file_free(&request.file);
    outputs_free(&request.outputs);
    ExitCode code = command_finish(&problems);
    return code == EXIT_YES ? CODES[verdict] : code;
}

static bool suits_a_pack(const Arguments *arguments)
{
    if (arguments_text(arguments, "-o") || arguments_text(arguments, "--map")) {
        usage_error(&solve_command, "-o and --map are for one stage, such as %s/1.csv",
                    arguments->files[0]);
    } else if (arguments_text(arguments, "--embed") && !folder_exists(arguments->files[0])) {
        usage_error(&solve_command, "--embed cannot write in a zip; kodama pack proves each stage");
    } else {
        return true;
    }
    return false;
}

static ExitCode run(const Arguments *arguments)
{
    Request request = {.arguments = arguments};
    for (int i = 0; i < arguments->name_count; i++) {
        if (!read_omission(arguments->names[i], &request.without)) {
            return EXIT_TROUBLE;
        }
    }
    if (!arguments_in_range(arguments, "--hold", 0, SOLVER_MAX_HOLD) ||
        !search_options_are_valid(arguments) ||
        (pack_is_named(arguments->files[0]) && !suits_a_pack(arguments))) {
        return EXIT_TROUBLE;
    }
    Problems problems = {0};
    StagePaths paths = stage_paths_open(arguments->files[0], &problems);
    ExitCode code = command_finish(&problems);
    for (int i = 0; i < paths.stages.count; i++) {
        request.path = paths.stages.paths[i];
        code =
            worse_of(code, i > 0 && *terminal_catch_interrupt() ? EXIT_UNKNOWN : run_one(request));
    }
    stage_paths_close(&paths);
    return code;
}

const Command solve_command = {
    .name = "solve",
    .usage = "STAGE|PACK [-o REPLAY] [--embed] [--map FILE.png] [--without NAME]... [--seconds N] "
             "[--hold N] [--no-damage] [--all] [--json] [--force]",
    .summary = "Searches for a way to clear the stage: solved (0), impossible (1) or unknown (3).",
    .min_files = 1,
    .max_files = 1,
    .flags =
        {
            {"-o", FLAG_FILE, "write the route to this file, as a replay", false},
            {"--embed", FLAG_SWITCH, "write it into the stage file, under [proof]", false},
            {"--map", FLAG_FILE, "draw it on a map; with no route, draw where the search got to",
             false},
            {"--without", FLAG_NAMES, "with this kind or ability taken out; it can be repeated",
             false},
            {"--hold", FLAG_COUNT,
             "a slow hand: buttons change once in N ticks at most; no late jumps", false},
            {"--no-damage", FLAG_SWITCH, "never get hurt", false},
            {"--all", FLAG_SWITCH, "also from each lantern, and to each bell", false},
            {"--seconds", FLAG_NUMBER, "give each search up after this long (default: 30)", false},
            {"--ticks", FLAG_COUNT, "or after trying this many ticks, on any machine", false},
            THREADS_FLAG,
            {"--json", FLAG_SWITCH, "print the answer as one line of JSON", false},
            FORCE_FLAG,
        },
    .run = run,
};
