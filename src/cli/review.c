/* `kodama review`: where a stage traps, where it is hard, and what each leg needs. */

#include "arguments.h"
#include "map.h"
#include "review_report.h"
#include "search_options.h"
#include "stage_paths.h"

#include <kodama/os/path.h>
#include <kodama/os/terminal.h>
#include <kodama/packing/pack_rating.h>
#include <kodama/review/review_marks.h>

#include <stdlib.h>

/* Where the replays of one stage's findings go. */
typedef struct {
    const StageFile *file;
    const Outputs *outputs;
    char *prefix; /* of each path */
    Problems *problems;
} ReplayFolder;

/* Takes the name, which is from malloc. */
static void save_replay(const ReplayFolder *folder, char *name, const Route *route,
                        const Bypass *bypass)
{
    Stage stage = stage_copy(&folder->file->stage);
    Start start = bypass ? bypass_prepare(bypass, &stage) : (Start){0};
    Input input = input_from_ticks(route->held, route->ticks);
    char *path = string_format("%s-%s.csv", folder->prefix, name);
    Replay replay;
    replay_make(&replay, &stage, start, &input);
    if (bypass) {
        replay.without.has[omission_index(bypass->without)] = true;
    }
    outputs_write_replay(folder->outputs, path, &replay, folder->problems);
    replay_free(&replay);
    free(path);
    input_free(&input);
    stage_free(&stage);
    free(name);
}

static char *name_at(const char *what, Cell cell)
{
    return string_format("%s-at-%d-%d", what, cell.x, cell.y);
}

static void save_replays(const ReplayFolder *folder, const Review *review)
{
    save_replay(folder, string_copy("fastest"), &review->fastest, NULL);
    for (int i = 0; i < review->trap_count; i++) {
        const Trap *trap = &review->traps[i];
        save_replay(folder, name_at(trap->lost_mount != 0 ? "loss" : "trap", trap->cell),
                    &trap->route, NULL);
    }
    /* Of two at one cell, the tighter is written last. */
    for (int i = review->hard_spot_count - 1; i >= 0; i--) {
        const HardSpot *spot = &review->hard_spots[i];
        save_replay(folder, name_at("hard", spot->cell), &spot->route, NULL);
    }
    for (int i = 0; i < review->blind_spot_count; i++) {
        const BlindSpot *spot = &review->blind_spots[i];
        save_replay(folder, name_at("blind", spot->cell), &spot->route, NULL);
    }
    for (int i = 0; i < review->leg_count; i++) {
        const Leg *leg = &review->legs[i];
        for (int n = 0; n < leg->bypass_count; n++) {
            const Bypass *bypass = &leg->bypasses[n];
            save_replay(folder,
                        string_format("leg-%d-without-%s", i + 1, omission_name(bypass->without)),
                        &bypass->route, bypass);
        }
    }
}

static void save_results(const Arguments *arguments, const StageFile *file, const Review *review,
                         const Outputs *outputs, Problems *problems)
{
    const char *map_path = arguments_text(arguments, "--map");
    const char *replays = arguments_text(arguments, "--replays");
    if (map_path) {
        Input route = input_from_ticks(review->fastest.held, review->fastest.ticks);
        MarkList found = review_marks(review);
        MapMarks marks = {.route = input_ticks(&route) > 0 ? &route : NULL,
                          .findings = found.items,
                          .finding_count = found.count};
        map_save(file, marks, outputs, map_path, problems);
        free(found.items);
        input_free(&route);
    }
    if (replays && review->verdict == VERDICT_SOLVED && folder_make_or_report(replays, problems)) {
        char *stem = path_stem(file->path);
        ReplayFolder folder = {file, outputs, string_format("%s/%s", replays, stem), problems};
        save_replays(&folder, review);
        free(folder.prefix);
        free(stem);
    }
}

static Review review_file(const Arguments *arguments, const StageFile *file)
{
    SolverOptions limits = search_options(arguments, 0);
    ReviewOptions options = {
        .max_ticks = limits.max_ticks > 0 || limits.seconds > 0 ? limits.max_ticks : REVIEW_TICKS,
        .seconds = limits.seconds,
        .threads = limits.threads,
        .known = route_of_proof(file, limits.cancel),
        .cancel = limits.cancel,
        .on_progress = terminal_shows(stderr) ? review_print_progress : NULL,
        .context = file->path,
    };
    Review review = review_stage(&file->stage, &options);
    free(options.known.held);
    terminal_release_interrupt();
    return review;
}

static ExitCode code_of(const Review *review)
{
    return review->verdict == VERDICT_UNKNOWN ? EXIT_UNKNOWN
           : review->verdict == VERDICT_IMPOSSIBLE || review_dead_end_count(review) > 0 ? EXIT_NO
                                                                                        : EXIT_YES;
}

static bool has_several(const Arguments *arguments)
{
    return arguments->file_count > 1 || pack_is_named(arguments->files[0]);
}

/* Adds the stage's row to the table, if it could be reviewed. */
static ExitCode run_one(const Arguments *arguments, const char *path, PathList *table)
{
    Problems problems = {0};
    StageFile file;
    Outputs outputs = command_outputs(arguments);
    Output map = {.path = arguments_text(arguments, "--map"), .type = OUTPUT_PICTURE};
    ExitCode code = EXIT_YES;
    bool loaded = command_load_stage(&file, path, &problems);
    outputs_protect_stage(&outputs, &file);
    if (outputs_check(&outputs, &map, 1, &problems) && loaded) {
        /* The stage's warnings are printed before the long wait. */
        command_finish(&problems);
        Review review = review_file(arguments, &file);
        if (arguments_text(arguments, "--json")) {
            review_print_json(&review, has_several(arguments) ? path : NULL);
        } else {
            review_print_text(&file, &review);
        }
        fflush(stdout);
        save_results(arguments, &file, &review, &outputs, &problems);
        char *row = review_table_row(&file, &review);
        path_list_add(table, row);
        free(row);
        code = code_of(&review);
        review_free(&review);
    }
    stage_file_free(&file);
    outputs_free(&outputs);
    return worse_of(code, command_finish(&problems));
}

static ExitCode run(const Arguments *arguments)
{
    if (!search_options_are_valid(arguments)) {
        return EXIT_TROUBLE;
    }
    if (has_several(arguments) && arguments_text(arguments, "--map")) {
        usage_error(&review_command, "--map draws one stage, but several are given");
        return EXIT_TROUBLE;
    }
    PathList table = {0};
    const atomic_bool *interrupted = terminal_catch_interrupt();
    ExitCode code = EXIT_YES;
    for (int i = 0; i < arguments->file_count; i++) {
        /* A pattern for all of a folder's CSV files takes in its pack.csv and its map. */
        if (arguments->file_count > 1 && pack_is_described_by(arguments->files[i])) {
            continue;
        }
        Problems problems = {0};
        StagePaths paths = stage_paths_open(arguments->files[i], &problems);
        code = worse_of(code, command_finish(&problems));
        for (int n = 0; n < paths.stages.count; n++) {
            code = worse_of(code, *interrupted ? EXIT_UNKNOWN
                                               : run_one(arguments, paths.stages.paths[n], &table));
        }
        stage_paths_close(&paths);
    }
    if (table.count > 0 && has_several(arguments) && !arguments_text(arguments, "--json")) {
        review_print_table_heading();
        for (int i = 0; i < table.count; i++) {
            puts(table.paths[i]);
        }
    }
    path_list_free(&table);
    return code;
}

const Command review_command = {
    .name = "review",
    .usage = "STAGE|PACK... [--json] [--map FILE.png] [--replays FOLDER] [--seconds N | --ticks N] "
             "[--force]",
    .summary = "Finds where a stage traps, where it is hard, and what each of its legs needs.",
    .min_files = 1,
    .max_files = ANY_NUMBER_OF_FILES,
    .flags =
        {
            {"--json", FLAG_SWITCH, "print each stage's review as one line of JSON", false},
            {"--map", FLAG_FILE, "draw the hard spots, traps and blind spots on a map", false},
            {"--replays", FLAG_FILE, "write a replay of each finding into this folder", false},
            {"--ticks", FLAG_COUNT, "how many to try for each stage (default: 20 million)", false},
            {"--seconds", FLAG_NUMBER, "or how long to take over each", false},
            THREADS_FLAG,
            FORCE_FLAG,
        },
    .run = run,
};
