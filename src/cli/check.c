/* `kodama check`: every problem in some stage files. */

#include "command.h"
#include "json_line.h"

#include <kodama/os/game_folders.h>
#include <kodama/platform/audio.h>
#include <kodama/sim/tile.h>
#include <kodama/stage/proof.h>
#include <kodama/view/scenery.h>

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

static void print_summary(const char *path, const Stage *stage, int errors, int warnings)
{
    if (errors > 0) {
        printf("%s: %s%d error%s", path, errors > MAX_PROBLEMS ? "at least " : "", errors,
               plural(errors));
    } else {
        printf("%s: ok, %d x %d cells, %d character%s", path, stage->columns, stage->rows,
               stage->placement_count, plural(stage->placement_count));
    }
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
        scenery_check_images(&file, &problems);
        char *assets = game_folders_data("assets");
        audio_check_music(&file, assets, &problems);
        free(assets);
        proof_check(&file, NULL, &problems);
    }
    int errors = problems.error_count;
    int warnings = problems.warning_count;
    if (as_json) {
        print_json(path, &file, &problems);
        fflush(stdout);
    }
    ExitCode code = command_finish(&problems);
    if (!as_json) {
        print_summary(path, &file.stage, errors, warnings);
        fflush(stdout);
    }
    stage_file_free(&file);
    return code;
}

static ExitCode run(const Arguments *arguments)
{
    ExitCode worst = EXIT_YES;
    for (int i = 0; i < arguments->file_count; i++) {
        ExitCode code = check_file(arguments->files[i], arguments_text(arguments, "--json"));
        worst = code > worst ? code : worst;
    }
    return worst;
}

const Command check_command = {
    .name = "check",
    .usage = "STAGE... [--json]",
    .summary = "Reports every problem in the files.",
    .min_files = 1,
    .max_files = ANY_NUMBER_OF_FILES,
    .flags = {{"--json", FLAG_SWITCH, "print one line of JSON for each file", false}},
    .run = run,
};
