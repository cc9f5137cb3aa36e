/* `kodama edit`: the editor. */

#include "command.h"

#include <kodama/app/desktop.h>
#include <kodama/csv/csv.h>
#include <kodama/os/path.h>
#include <kodama/stage/document.h>

#include <errno.h>
#include <stdlib.h>

/* This is asked before a window opens. A file with errors is fine if it holds something of a stage.
 */
static bool can_be_edited(const char *path, Problems *problems)
{
    if (!file_is_regular_or_report(path, problems)) {
        return false;
    }
    Bytes bytes = {0};
    FileError error = file_read(path, CSV_MAX_BYTES, &bytes);
    char *folder = path_folder(path);
    error = error == ENOENT && folder_exists(folder) ? 0 : error;
    free(folder);
    if (error) {
        problems_file_error(problems, path, "open", error);
    }
    Document *document = error ? NULL : document_open(path, bytes, NULL, problems);
    bool readable = document;
    document_close(document);
    free(bytes.data);
    return readable;
}

static ExitCode run(const Arguments *arguments)
{
    Problems problems = {0};
    Launch launch = {.stage_path = arguments->files[0], .edits = true};
    if (!can_be_edited(launch.stage_path, &problems)) {
        return command_finish(&problems);
    }
    if (desktop_play(launch, &problems) != DESKTOP_NOT_STARTED) {
        return EXIT_YES;
    }
    problems_print(&problems, stderr);
    desktop_alert(&problems);
    problems_free(&problems);
    return EXIT_TROUBLE;
}

const Command edit_command = {
    .name = "edit",
    .usage = "STAGE",
    .summary = "Opens the stage in the editor. A new name starts a new stage.",
    .min_files = 1,
    .max_files = 1,
    .run = run,
};
