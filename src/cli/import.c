/* `kodama import`: a stage from Tiled's or LDtk's files. */

#include "command.h"

#include <kodama/import/import.h>
#include <kodama/os/game_folders.h>
#include <kodama/view/scenery.h>

#include <stdlib.h>

static void print_summary(const Import *import, int warnings)
{
    for (int i = 0; i < import->picture_count; i++) {
        const ImportedPicture *copy = &import->pictures[i];
        if (!copy->is_up_to_date) {
            printf("%s: a copy of %s\n", copy->to, copy->from);
        }
    }
    printf("%s: written, %d x %d cells, %d character%s", import->path, import->columns,
           import->rows, import->character_count, plural(import->character_count));
    if (import->layer_count > 0) {
        printf(", %d layer%s", import->layer_count, plural(import->layer_count));
    }
    if (warnings > 0) {
        printf(", %d warning%s", warnings, plural(warnings));
    }
    putchar('\n');
}

/* The importer looks only at the start of a picture. One that is damaged further on would keep the
 * stage from being played, so the user hears of it now. */
static void warn_of_damaged_pictures(const Import *import, Problems *problems)
{
    StageFile file;
    Problems found = {0};
    if (import->layer_count > 0 && stage_file_parse(&file, import->path, import->text.data,
                                                    import->text.size, import->assets, &found)) {
        scenery_check_images(&file, &found);
        stage_file_free(&file);
    }
    for (int i = 0; i < found.count; i++) {
        const Problem *problem = &found.items[i];
        if (problem->severity == SEVERITY_ERROR) {
            problems_warn(problems, (Place){problem->file, problem->line, problem->column}, "%s",
                          problem->message);
        }
    }
    problems_free(&found);
}

static ExitCode run(const Arguments *arguments)
{
    Problems problems = {0};
    Import import;
    char *assets = game_folders_data("assets");
    bool saved = import_read(&import, (const char *const *)arguments->files, arguments->file_count,
                             arguments_text(arguments, "-o"), assets, &problems) &&
                 import_save(&import, arguments_text(arguments, "--force"), &problems);
    if (saved) {
        warn_of_damaged_pictures(&import, &problems);
    }
    int warnings = problems.warning_count;
    ExitCode code = command_finish(&problems);
    if (saved) {
        print_summary(&import, warnings);
    }
    import_free(&import);
    free(assets);
    return code;
}

const Command import_command = {
    .name = "import",
    .usage = "FILE... -o STAGE [--force]",
    .summary = "Makes a stage from a Tiled .tmx map, or from Tiled's or LDtk's CSV layers.",
    .min_files = 1,
    .max_files = ANY_NUMBER_OF_FILES,
    .flags = {{"-o", FLAG_FILE, "the stage file to write", true}, FORCE_FLAG},
    .run = run,
};
