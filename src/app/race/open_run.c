#include "open_run.h"

#include "errors.h"
#include "message_card.h"
#include "play/play_scene.h"
#include "problems_card.h"
#include "race_mode.h"
#include "scene_stack.h"
#include "stage_search.h"

#include <kodama/caves/caves.h>
#include <kodama/store/shared_run.h>

#include <stdlib.h>

static const char *const REFUSALS[SHARED_RUN_VERDICT_COUNT] = {
    [SHARED_RUN_OTHER_STAGE] = "race:other_version",
    [SHARED_RUN_NOT_WHOLE] = "race:not_whole",
    [SHARED_RUN_TOO_LONG] = "race:too_long",
    [SHARED_RUN_OTHER_RULES] = "race:other_rules",
    [SHARED_RUN_FALSE] = "race:false",
};

static void refuse(App *app, const char *why, const char *subject)
{
    cues_add(&app->cues, SOUND_MENU_ERROR);
    app_open_card(app,
                  message_card("race:refused", phrase_fill(app->setup.art, why, subject), NULL));
}

static void refuse_run(App *app, const char *why, const Replay *run)
{
    const Art *art = app->setup.art;
    const char *name = run->stage_name.text;
    refuse(app, why, *name ? phrase_translate(art, name) : phrase(art, "race:unnamed_stage"));
}

typedef struct {
    CaveRequest request;
    Cave cave;
    CaveResult result;
} FloorJob;

static void generate_floor(void *context, const atomic_bool *cancelled)
{
    FloorJob *job = context;
    job->request.cancel = cancelled;
    job->result = cave_generate(&job->cave, &job->request);
}

/* A floor of the caves has no file, but its seed makes it again. */
static bool open_floor(App *app, Playthrough *playthrough, const Replay *run, Problems *problems)
{
    FloorJob job = {.request = {.seed = run->cave.seed, .floor = run->cave.floor}};
    work_unless_closed(&app->setup, generate_floor, &job);
    PhraseText name = phrase_fill(app->setup.art, "caves:name", number_text(run->cave.seed).text,
                                  number_text(run->cave.floor).text);
    bool is_open =
        job.result == CAVE_MADE &&
        playthrough_open_text(playthrough, &app->setup, name.text, job.cave.file, problems);
    cave_free(&job.cave);
    if (is_open) {
        playthrough->cave = run->cave;
    } else {
        refuse_run(app, "race:no_stage", run);
    }
    return is_open;
}

static bool open_file(App *app, Playthrough *playthrough, FoundStage found, const Replay *run,
                      Problems *problems)
{
    bool is_open = found.path && play_open_file(app, playthrough, found.path, problems);
    if (!found.path) {
        const char *missing = found.has_other_version ? "race:other_version" : "race:no_stage";
        refuse_run(app, found.is_unreached ? "race:unreached" : missing, run);
    } else if (!is_open) {
        app_show_problems(app, problems);
    }
    return is_open;
}

typedef struct {
    Replay *run;
    const Stage *stage;
    SharedRunVerdict verdict;
} VerifyJob;

static void verify(void *context, const atomic_bool *cancelled)
{
    VerifyJob *job = context;
    job->verdict = shared_run_verify(job->run, job->stage, cancelled);
}

/* If it fails, it closes the playthrough and says why. */
static bool is_verified(App *app, Playthrough *playthrough, Replay *run)
{
    VerifyJob job = {.run = run, .stage = playthrough->live.game->stage};
    work_unless_closed(&app->setup, verify, &job);
    if (job.verdict != SHARED_RUN_VERIFIED) {
        playthrough->recorder = NULL; /* nothing was played, so nothing is recorded */
        playthrough_close(playthrough);
        refuse_run(app, REFUSALS[job.verdict], run);
    }
    return job.verdict == SHARED_RUN_VERIFIED;
}

static void start_race(App *app, Replay *run, Problems *problems)
{
    bool is_floor = run->cave.floor > 0;
    FoundStage found = is_floor ? (FoundStage){0} : stage_search(app, run);
    Playthrough playthrough;
    bool is_open = is_floor ? open_floor(app, &playthrough, run, problems)
                            : open_file(app, &playthrough, found, run, problems);
    if (!is_open || !is_verified(app, &playthrough, run)) {
        pack_close(found.pack);
    } else if (stack_base(app)->playthrough) {
        app_replace(app, race_scene(app, &playthrough, found.pack, run));
    } else {
        app_enter(app, race_scene(app, &playthrough, found.pack, run));
    }
    free(found.path);
}

void race_open_run(App *app, const char *path)
{
    if (stack_top(app)->class->closes_for_stage) {
        stack_keep_only(app, app->depth - 1);
    }
    Problems problems = {0};
    Replay run;
    if (!replay_file_load(&run, path, &problems)) {
        char *cause = errors_describe(app->setup.art, &problems, 0);
        refuse(app, "race:damaged", cause);
        free(cause);
    } else {
        start_race(app, &run, &problems);
    }
    replay_free(&run);
    problems_flush(&problems, app->setup.log);
}
