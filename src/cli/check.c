/* `kodama check`: every problem in some stages or packs. */

#include "json_line.h"
#include "stage_paths.h"

#include <kodama/os/game_folders.h>
#include <kodama/os/path.h>
#include <kodama/packing/pack_check.h>
#include <kodama/sim/tile.h>

#include <stdlib.h>

static json_t *count_tiles(const Stage *stage)
{
    int counts[TILE_COUNT] = {0};
    for (int i = 0; i < stage->columns * stage->rows; i++) {
        counts[stage->tiles[i]]++;
    }
    json_t *tiles = json_object();
    for (int tile = 0; tile < TILE_COUNT; tile++) {
        if (tile != TILE_AIR && counts[tile] > 0) {
            json_object_set_new(tiles, tile_name((Tile)tile), json_integer(counts[tile]));
        }
    }
    return tiles;
}

/* The kinds come in the order of their first slots. */
static json_t *count_characters(const Stage *stage)
{
    json_t *counts = json_object();
    for (int i = 0; i < stage->placement_count; i++) {
        const char *kind = kind_name(stage->placements[i].kind);
        json_int_t so_far = json_integer_value(json_object_get(counts, kind));
        json_object_set_new(counts, kind, json_integer(so_far + 1));
    }
    return counts;
}

static json_t *list_problems(const Problems *problems)
{
    json_t *list = json_array();
    for (int i = 0; i < problems->count; i++) {
        const Problem *problem = &problems->items[i];
        json_t *item = json_object();
        json_object_set_new(item, "severity", json_string(severity_name(problem->severity)));
        json_object_set_new(item, "line", json_integer(problem->line));
        json_object_set_new(item, "column", json_integer(problem->column));
        json_object_set_new(item, "message", json_of_text(problem->message));
        json_array_append_new(list, item);
    }
    return list;
}

/* A file that did not load is zeroed, and gives the same keys. */
static void print_json(const char *path, const StageFile *file, const Problems *problems)
{
    const Stage *stage = &file->stage;
    json_t *report = json_object();
    json_object_set_new(report, "file", json_of_text(path));
    json_object_set_new(report, "name", json_of_text(file->name));
    json_object_set_new(report, "columns", json_integer(stage->columns));
    json_object_set_new(report, "rows", json_integer(stage->rows));
    json_object_set_new(report, "stage_hash",
                        problems->error_count == 0 ? json_of_hash(stage->hash) : json_null());
    json_object_set_new(report, "tiles", count_tiles(stage));
    json_object_set_new(report, "characters", count_characters(stage));
    json_object_set_new(report, "problems", list_problems(problems));
    json_print_line(report);
}

/* It takes over `contents`, which is what is said of a file with no error. */
static void print_summary(const char *path, char *contents, int errors, int warnings)
{
    if (errors > 0) {
        printf("%s: %s%d error%s", path, errors > MAX_PROBLEMS ? "at least " : "", errors,
               plural(errors));
    } else {
        printf("%s: ok, %s", path, contents);
    }
    free(contents);
    if (warnings > 0) {
        printf(", %d warning%s", warnings, plural(warnings));
    }
    putchar('\n');
}

static ExitCode check_file(const char *path, bool as_json)
{
    Problems problems = {0};
    StageFile file;
    if (command_load_stage(&file, path, &problems)) {
        char *assets = game_folders_data("assets");
        stage_check_files(&file, assets, &problems);
        free(assets);
    }
    int errors = problems.error_count;
    int warnings = problems.warning_count;
    if (as_json) {
        print_json(path, &file, &problems);
        fflush(stdout);
    }
    ExitCode code = command_finish(&problems);
    if (!as_json) {
        const Stage *stage = &file.stage;
        print_summary(path,
                      string_format("%d x %d cells, %d character%s", stage->columns, stage->rows,
                                    stage->placement_count, plural(stage->placement_count)),
                      errors, warnings);
        fflush(stdout);
    }
    stage_file_free(&file);
    return code;
}

/* JSON has a line for each stage, and one for the pack itself only if that has errors. */
static ExitCode check_pack(const char *path, const Pack *pack, bool as_json, Problems *problems)
{
    char *assets = game_folders_data("assets");
    if (pack && assets) {
        pack_check(pack, assets, problems);
    }
    free(assets);
    int errors = problems->error_count;
    int warnings = problems->warning_count;
    if (as_json && errors > 0) {
        print_json(path, &(StageFile){0}, problems);
    }
    ExitCode code = command_finish(problems);
    if (!as_json) {
        int count = pack ? pack_stage_count(pack) : 0;
        print_summary(path, string_format("a pack of %d stage%s", count, plural(count)), errors,
                      warnings);
    }
    fflush(stdout);
    return code;
}

/* A pack.csv or a map stands for all of its pack but the stages. */
static ExitCode check_argument(const char *argument, bool as_json)
{
    Problems problems = {0};
    bool is_part = pack_is_described_by(argument);
    char *path = is_part ? path_folder(argument) : string_copy(argument);
    StagePaths paths = stage_paths_open(path, &problems);
    ExitCode code =
        pack_is_named(path) ? check_pack(argument, paths.pack, as_json, &problems) : EXIT_YES;
    for (int i = 0; !is_part && i < paths.stages.count; i++) {
        code = worse_of(code, check_file(paths.stages.paths[i], as_json));
    }
    stage_paths_close(&paths);
    free(path);
    return code;
}

static ExitCode run(const Arguments *arguments)
{
    ExitCode code = EXIT_YES;
    for (int i = 0; i < arguments->file_count; i++) {
        code = worse_of(code,
                        check_argument(arguments->files[i], arguments_text(arguments, "--json")));
    }
    return code;
}

const Command check_command = {
    .name = "check",
    .usage = "STAGE|PACK... [--json]",
    .summary = "Reports every problem in the files.",
    .min_files = 1,
    .max_files = ANY_NUMBER_OF_FILES,
    .flags = {{"--json", FLAG_SWITCH, "print one line of JSON for each stage", false}},
    .run = run,
};
