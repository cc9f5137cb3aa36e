/* `kodama pack`: a folder of stages as one file for a friend. */

#include "arguments.h"
#include "search_options.h"
#include "solve_report.h"

#include <kodama/os/game_folders.h>
#include <kodama/os/terminal.h>
#include <kodama/packing/pack_export.h>

#include <stdlib.h>

enum { DEFAULT_SECONDS = 30, MOST_NAMED = 8, KILOBYTE = 1000 };

static void print_stage(void *context, const ExportedStage *stage)
{
    (void)context;
    const Solution *solution = stage->solution;
    if (solution->verdict != VERDICT_SOLVED) {
        report_text(stage->file, &(Query){.solution = *solution});
    } else {
        printf("%s: %s, %.1f s of play", stage->file->path,
               stage->had_proof ? "its proof holds" : "proved",
               (double)solution->route.ticks / TICKS_PER_SECOND);
        if (stage->difficulty != NOT_RATED) {
            printf(", difficulty %d.%d", stage->difficulty / 10, stage->difficulty % 10);
        }
        putchar('\n');
    }
    fflush(stdout);
}

static void print_summary(const char *path, const Pack *pack, const Export *export)
{
    const PathList *left_out = &export->left_out;
    for (int i = 0; i < int_min(left_out->count, MOST_NAMED); i++) {
        printf("%s: left out, since nothing in the pack uses it\n", left_out->paths[i]);
    }
    if (left_out->count > MOST_NAMED) {
        printf("and so are %d more\n", left_out->count - MOST_NAMED);
    }
    int count = pack_stage_count(pack);
    printf("%s: %d stage%s, %d kB\n", path, count, plural(count),
           (int)(export->zip.size / KILOBYTE + 1));
}

static ExportState write_pack(const Arguments *arguments, const Pack *pack, Problems *problems)
{
    Outputs outputs = {.force = arguments_text(arguments, "--force"),
                       .assets = game_folders_data("assets")};
    Output output = {.path = arguments_text(arguments, "-o"), .type = OUTPUT_PACK};
    Export export = {0};
    outputs_protect(&outputs, pack->mount ? pack->path : NULL);
    if (!outputs.assets) {
        problems_error(problems, (Place){0}, "cannot find the game's assets folder");
    } else if (outputs_check(&outputs, &output, 1, problems)) {
        ExportOptions options = {outputs.assets, search_options(arguments, DEFAULT_SECONDS),
                                 print_stage, NULL};
        export = pack_export(pack, &options, problems);
        terminal_release_interrupt();
    }
    for (int i = 0; i < export.used.count; i++) {
        outputs_protect(&outputs, export.used.paths[i]);
    }
    if (export.zip.data && outputs_write(&outputs, output, export.zip, problems)) {
        print_summary(output.path, pack, &export);
    }
    ExportState state = export.state;
    export_free(&export);
    outputs_free(&outputs);
    return state;
}

static ExitCode run(const Arguments *arguments)
{
    const char *folder = arguments->files[0];
    if (!search_options_are_valid(arguments)) {
        return EXIT_TROUBLE;
    }
    if (!zip_is_named(arguments_text(arguments, "-o"))) {
        usage_error(&pack_command, "the name after -o must end in .kodama or .zip");
        return EXIT_TROUBLE;
    }
    if (!pack_is_named(folder) && file_exists(folder)) {
        usage_error(&pack_command, "\"%s\" is a file; give the folder that holds the stages",
                    folder);
        return EXIT_TROUBLE;
    }
    Problems problems = {0};
    Pack *pack = pack_open(folder, &problems);
    ExportState state = pack ? write_pack(arguments, pack, &problems) : EXPORT_HAS_ERRORS;
    pack_close(pack);
    ExitCode code = command_finish(&problems);
    return code == EXIT_NO && state == EXPORT_UNPROVED ? EXIT_UNKNOWN : code;
}

const Command pack_command = {
    .name = "pack",
    .usage = "FOLDER -o FILE.kodama [--seconds N | --ticks N] [--force]",
    .summary = "Checks a pack, proves each stage, and writes it as one file with all that it uses.",
    .min_files = 1,
    .max_files = 1,
    .flags =
        {
            {"-o", FLAG_FILE, "the file to write", true},
            {"--seconds", FLAG_NUMBER, "give each search up after this long (default: 30)", false},
            {"--ticks", FLAG_COUNT, "or after trying this many ticks, on any machine", false},
            THREADS_FLAG,
            FORCE_FLAG,
        },
    .run = run,
};
