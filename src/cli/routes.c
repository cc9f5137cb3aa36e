/* `kodama routes`: makes the replays that give a stage its medals and its best route. */

#include "arguments.h"
#include "search_options.h"
#include "stage_paths.h"

#include <kodama/os/terminal.h>
#include <kodama/packing/route_update.h>

static void print_times(const char *path, RouteUpdate update)
{
    MedalTimes times = medal_times_from(update.times[ROUTE_GOLD]);
    printf("%s: best route %s", path, time_text(update.times[ROUTE_BEST]).text);
    for (int medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--) {
        printf(", %s %s", medal_name((Medal)medal), medal_time_text(times, (Medal)medal).text);
    }
    putchar('\n');
}

static ExitCode update_stage(const char *path, RouteUpdateOptions options)
{
    Problems problems = {0};
    StageFile file;
    bool is_whole = false;
    if (command_load_stage(&file, path, &problems)) {
        options.known = &file.proof;
        RouteUpdate update = routes_update(&file.stage, path, &options, &problems);
        route_update_print(update, path, stdout);
        is_whole = route_update_is_whole(update);
        if (is_whole) {
            print_times(path, update);
        }
        fflush(stdout);
        stage_file_free(&file);
    }
    return worse_of(command_finish(&problems), is_whole ? EXIT_YES : EXIT_UNKNOWN);
}

static ExitCode run(const Arguments *arguments)
{
    if (!search_options_are_valid(arguments)) {
        return EXIT_TROUBLE;
    }
    RouteUpdateOptions options = {.improves = arguments_text(arguments, "--improve"),
                                  .search = search_options(arguments, 0)};
    ExitCode code = EXIT_YES;
    for (int i = 0; i < arguments->file_count; i++) {
        Problems problems = {0};
        StagePaths paths = stage_paths_open(arguments->files[i], &problems);
        code = worse_of(code, command_finish(&problems));
        if (paths.pack && paths.pack->mount) {
            usage_error(&routes_command, "\"%s\" is a zip; give the folder that it was made from",
                        arguments->files[i]);
            code = EXIT_TROUBLE;
        } else {
            for (int j = 0; j < paths.stages.count; j++) {
                code = worse_of(code, is_cancelled(options.search.cancel)
                                          ? EXIT_UNKNOWN
                                          : update_stage(paths.stages.paths[j], options));
            }
        }
        stage_paths_close(&paths);
    }
    terminal_release_interrupt();
    return code;
}

const Command routes_command = {
    .name = "routes",
    .usage = "STAGE|FOLDER... [--improve] [--ticks N]",
    .summary = "Makes or updates each stage's best route and medal times, in routes/ beside it.",
    .min_files = 1,
    .max_files = ANY_NUMBER_OF_FILES,
    .flags =
        {
            {"--improve", FLAG_SWITCH, "look for faster routes than those that still clear", false},
            {"--ticks", FLAG_COUNT, "the ticks to try in shortening each (default: 800000)", false},
            THREADS_FLAG,
        },
    .run = run,
};
