/* The command with no name: the game itself. */

#include "arguments.h"
#include "stage_paths.h"

#include <kodama/app/desktop.h>
#include <kodama/os/game_folders.h>
#include <kodama/store/best_run.h>
#include <kodama/store/shared_run.h>

#include <stdlib.h>

/* When the game could not start and the stage has errors, those take the place of any other cause,
 * such as having no display. Returns whether they did. */
static bool prefer_stage_errors(const char *path, Problems *problems)
{
    StageFile file = {0};
    StagePaths paths = {0};
    Problems own = {0};
    if (pack_is_named(path)) {
        paths = stage_paths_open(path, &own);
    } else if (!pack_is_described_by(path)) {
        command_load_stage(&file, path, &own);
    }
    stage_paths_close(&paths);
    stage_file_free(&file);
    if (own.error_count == 0) {
        problems_free(&own);
        return false;
    }
    problems_free(problems);
    *problems = own;
    return true;
}

static void protect_players_file(Outputs *outputs, const char *name)
{
    char *path = game_folders_player(name);
    outputs_protect(outputs, path);
    free(path);
}

/* The game tells the stage's problems when it loads it. A pipe can be read only that once. */
static void protect_stage_and_best_run(Outputs *outputs, const char *path)
{
    StageFile file;
    Problems ignored = {0};
    if (file_is_regular(path) && command_load_stage(&file, path, &ignored)) {
        char *best_run = best_run_path("replays", &file.stage, EXIT_MAIN, 1);
        protect_players_file(outputs, best_run);
        outputs_protect_stage(outputs, &file);
        free(best_run);
        stage_file_free(&file);
    }
    problems_free(&ignored);
}

/* Whatever can be refused now is, so that nobody plays a run that cannot be saved. */
static bool can_record(const Arguments *arguments, const char *path, Problems *problems)
{
    Outputs outputs = command_outputs(arguments);
    protect_players_file(&outputs, "settings.csv");
    protect_players_file(&outputs, "gamecontrollerdb.txt");
    protect_players_file(&outputs, "saves");
    protect_stage_and_best_run(&outputs, arguments->files[0]);
    outputs_protect(&outputs, arguments_text(arguments, "--ghost"));
    Output output = {.path = path, .type = OUTPUT_CLEARED_REPLAY};
    bool allowed = outputs_check(&outputs, &output, 1, problems);
    if (allowed && output_holds_cleared_replay(path)) {
        problems_warn(problems, (Place){.file = path},
                      "this replay cleared its stage, so only a run that clears will replace it");
        problems_flush(problems, stderr);
    }
    outputs_free(&outputs);
    return allowed;
}

/* The stage's warnings are left for the game to tell. */
static bool load_rival(Replay *rival, const char *path, const char *stage_path, Problems *problems)
{
    StageFile file;
    if (!file_is_regular_or_report(stage_path, problems) ||
        !command_load_stage(&file, stage_path, problems)) {
        return false;
    }
    problems_free(problems);
    SharedRunVerdict verdict = replay_file_load(rival, path, problems)
                                   ? shared_run_verify(rival, &file.stage, NULL)
                                   : SHARED_RUN_VERIFIED;
    if (verdict != SHARED_RUN_VERIFIED) {
        problems_error(problems, (Place){.file = path}, "this run cannot be raced: %s",
                       shared_run_refusal(verdict));
    }
    stage_file_free(&file);
    return problems->error_count == 0;
}

static ExitCode play(const Arguments *arguments, Launch launch)
{
    Problems problems = {0};
    if (launch.record_path && !can_record(arguments, launch.record_path, &problems)) {
        return command_finish(&problems);
    }
    DesktopResult result = desktop_play(launch, &problems);
    if (result != DESKTOP_NOT_STARTED) {
        return result == DESKTOP_PLAYED ? EXIT_YES : EXIT_TROUBLE;
    }
    bool stage_has_errors = launch.stage_path && prefer_stage_errors(launch.stage_path, &problems);
    ExitCode code = !stage_has_errors || problems.file_failed || problems.transient_error
                        ? EXIT_TROUBLE
                        : EXIT_NO;
    problems_print(&problems, stderr);
    desktop_alert(&problems);
    problems_free(&problems);
    return code;
}

static ExitCode race(const Arguments *arguments, Launch launch)
{
    Problems problems = {0};
    Replay rival = {0};
    bool is_verified =
        load_rival(&rival, arguments_text(arguments, "--ghost"), launch.stage_path, &problems);
    ExitCode code = command_finish(&problems);
    if (is_verified) {
        launch.rival = &rival;
        code = play(arguments, launch);
    }
    replay_free(&rival);
    return code;
}

static ExitCode run(const Arguments *arguments)
{
    const char *file = arguments->file_count > 0 ? arguments->files[0] : NULL;
    bool is_run = file && shared_run_is_file(file);
    Launch launch = {.stage_path = is_run ? NULL : file,
                     .run_path = is_run ? file : NULL,
                     .record_path = arguments_text(arguments, "--record"),
                     .force = arguments_text(arguments, "--force")};
    bool races = arguments_text(arguments, "--ghost");
    if ((launch.record_path || races) && (!launch.stage_path || pack_is_named(launch.stage_path))) {
        usage_error(&play_command, "%s needs a stage to play", races ? "--ghost" : "--record");
        return EXIT_TROUBLE;
    }
    return races ? race(arguments, launch) : play(arguments, launch);
}

const Command play_command = {
    .usage = "[PACK | RUN | STAGE [--ghost REPLAY] [--record FILE [--force]]]",
    .summary = "Starts the game, or plays a pack, or one stage that reloads whenever it is saved.",
    .max_files = 1,
    .flags = {{"--ghost", FLAG_FILE, "race this run, once it is verified", false},
              {"--record", FLAG_FILE, "save the run as a replay", false},
              FORCE_FLAG},
    .run = run,
};
