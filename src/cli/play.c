/* The command with no name: the game itself. */

#include "arguments.h"

#include <kodama/app/desktop.h>
#include <kodama/os/path.h>

#include <errno.h>
#include <stdlib.h>

/* Read before any window opens, so that a stage's errors are told even where there is none. Its
 * warnings are dropped here, since the game reads it again. */
static bool stage_is_playable(const char *path, Problems *problems)
{
    StageFile file;
    if (!command_load_stage(&file, path, problems)) {
        return false;
    }
    stage_file_free(&file);
    problems_free(problems);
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
    bool playable = !launch.stage_path || stage_is_playable(launch.stage_path, &problems);
    DesktopResult result = playable ? desktop_play(launch, &problems) : DESKTOP_NOT_STARTED;
    if (result != DESKTOP_NOT_STARTED) {
        return result == DESKTOP_PLAYED ? EXIT_YES : EXIT_TROUBLE;
    }
    ExitCode code =
        playable || problems.file_failed || problems.machine_error ? EXIT_TROUBLE : EXIT_NO;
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
