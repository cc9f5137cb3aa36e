/* The command with no name: the game itself. */

#include "arguments.h"

#include <kodama/app/desktop.h>
#include <kodama/os/path.h>

#include <errno.h>
#include <stdlib.h>

/* When the game has not started: a stage's errors are told in place of any other cause, such as
 * having no display. */
static bool blame_stage(const char *path, Problems *problems)
{
    StageFile file;
    Problems own = {0};
    if (command_load_stage(&file, path, &own)) {
        stage_file_free(&file);
        problems_free(&own);
        return false;
    }
    problems_free(problems);
    *problems = own;
    return true;
}

/* Better told now than when the run is over. */
static bool can_record(const Arguments *arguments, const char *path, Problems *problems)
{
    char *folder = path_folder(path);
    FileError error = folder && !folder_exists(folder) ? ENOENT : 0;
    error = folder_exists(path) ? EISDIR : error;
    free(folder);
    if (error) {
        problems_file_error(problems, path, "write", error);
    }
    return !error && command_may_write(arguments, "--record", problems);
}

static ExitCode run(const Arguments *arguments)
{
    Launch launch = {.stage_path = arguments->file_count > 0 ? arguments->files[0] : NULL,
                     .record_path = arguments_text(arguments, "--record")};
    if (launch.record_path && !launch.stage_path) {
        usage_error(&play_command, "--record needs a stage to play");
        return EXIT_TROUBLE;
    }
    Problems problems = {0};
    if (launch.record_path && !can_record(arguments, launch.record_path, &problems)) {
        return command_finish(&problems);
    }
    DesktopResult result = desktop_play(launch, &problems);
    if (result != DESKTOP_NOT_STARTED) {
        return result == DESKTOP_PLAYED ? EXIT_YES : EXIT_TROUBLE;
    }
    bool blamed = launch.stage_path && blame_stage(launch.stage_path, &problems);
    ExitCode code =
        !blamed || problems.file_failed || problems.machine_error ? EXIT_TROUBLE : EXIT_NO;
    problems_print(&problems, stderr);
    desktop_alert(&problems);
    problems_free(&problems);
    return code;
}

const Command play_command = {
    .usage = "[STAGE [--record FILE]]",
    .summary = "Starts the game, or plays one stage and reloads it whenever the file is saved.",
    .max_files = 1,
    .flags = {{"--record", FLAG_FILE, "save the run as a replay", false}},
    .run = run,
};
