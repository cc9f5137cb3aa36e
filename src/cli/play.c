/* The command with no name: the game itself. */

#include "command.h"

#include <kodama/app/desktop.h>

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

static ExitCode run(const Arguments *arguments)
{
    const char *path = arguments->file_count > 0 ? arguments->files[0] : NULL;
    Problems problems = {0};
    bool playable = !path || stage_is_playable(path, &problems);
    if (playable && desktop_play(path, &problems)) {
        return EXIT_YES;
    }
    ExitCode code = playable || problems.file_failed ? EXIT_TROUBLE : EXIT_NO;
    problems_print(&problems, stderr);
    desktop_alert(&problems);
    problems_free(&problems);
    return code;
}

const Command play_command = {
    .usage = "[STAGE]",
    .summary = "Starts the game, or plays one stage and reloads it whenever the file is saved.",
    .max_files = 1,
    .run = run,
};
