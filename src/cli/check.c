/* `kodama check`: every problem in some stage files. */

#include "command.h"
#include "json.h"

#include <kodama/platform/image_file.h>
#include <kodama/sim/tile.h>
#include <kodama/stage/proof.h>
#include <kodama/view/scenery.h>

static void write_tiles(Json *json, const Stage *stage)
{
    int counts[TILE_COUNT] = {0};
    for (int i = 0; i < stage->columns * stage->rows; i++) {
        counts[stage->tiles[i]]++;
    }
    json_open_object(json, "tiles");
    for (int tile = 0; tile < TILE_COUNT; tile++) {
        if (tile != TILE_AIR && counts[tile] > 0) {
            json_int(json, tile_name((Tile)tile), counts[tile]);
        }
    }
    json_close_object(json);
}

/* In the order of their first slots. */
static void write_characters(Json *json, const Stage *stage)
{
    int counts[KIND_COUNT] = {0};
    for (int i = 0; i < stage->placement_count; i++) {
        counts[stage->placements[i].kind]++;
    }
    json_open_object(json, "characters");
    for (int i = 0; i < stage->placement_count; i++) {
        Kind kind = stage->placements[i].kind;
        if (counts[kind] > 0) {
            json_int(json, kind_name(kind), counts[kind]);
            counts[kind] = 0;
        }
    }
    json_close_object(json);
}

static void write_problems(Json *json, const Problems *problems)
{
    json_open_array(json, "problems");
    for (int i = 0; i < problems->count; i++) {
        const Problem *problem = &problems->items[i];
        json_open_object(json, NULL);
        json_string(json, "severity", severity_name(problem->severity));
        json_int(json, "line", problem->line);
        json_int(json, "column", problem->column);
        json_string(json, "message", problem->message);
        json_close_object(json);
    }
    json_close_array(json);
}

/* A file that did not load is zeroed, and gives the same keys. */
static void write_report(const char *path, const StageFile *file, const Problems *problems)
{
    Json json = {.stream = stdout};
    json_open_object(&json, NULL);
    json_string(&json, "file", path);
    json_string(&json, "name", file->name);
    json_int(&json, "columns", file->stage.columns);
    json_int(&json, "rows", file->stage.rows);
    if (problems->error_count == 0) {
        json_hash(&json, "stage_hash", file->stage.hash);
    } else {
        json_null(&json, "stage_hash");
    }
    write_tiles(&json, &file->stage);
    write_characters(&json, &file->stage);
    write_problems(&json, problems);
    json_close_object(&json);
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
        scenery_check_images(&file, image_file_decode, &problems);
        proof_check(&file, NULL, &problems);
    }
    int errors = problems.error_count;
    int warnings = problems.warning_count;
    if (as_json) {
        write_report(path, &file, &problems);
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
