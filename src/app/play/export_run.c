#include "export_run.h"

#include "errors.h"
#include "message_card.h"
#include "options/name_card.h"

#include <kodama/os/path.h>
#include <kodama/store/shared_run.h>

#include <stdlib.h>

const char *export_run_label(const Playthrough *playthrough)
{
    const History *history = &playthrough->history;
    bool is_whole = history->replayable && shared_run_is_whole(history->start, &history->input);
    return is_whole && playthrough_state(playthrough) == STATE_CLEARED ? "race:export" : NULL;
}

static void write_run(App *app, void *context)
{
    const Playthrough *playthrough = context;
    const History *history = &playthrough->history;
    const Art *art = app->setup.art;
    const char *folder = app->setup.run_folder;
    Replay run;
    replay_make(&run, playthrough->live.game->stage, history->start, &history->input);
    run.helps = playthrough_helps(playthrough);
    run.player = app->setup.settings->player;
    run.stage_name = plain_name(playthrough->live.file->name, STAGE_NAME_LETTERS);
    run.cave = playthrough->cave;
    Problems problems = {0};
    char *path = shared_run_export(&run, folder, &problems);
    if (path) {
        PhraseText where = phrase_fill(art, "race:exported_to", path_name(path), folder);
        app_open_card(app, message_card("race:exported", where, folder));
    } else {
        char *cause = errors_summary(&problems);
        cues_add(&app->cues, SOUND_MENU_ERROR);
        app_open_card(app, message_card("race:not_exported", phrase_fill(art, "{1}", cause), NULL));
        free(cause);
    }
    problems_flush(&problems, app->setup.log);
    free(path);
    replay_free(&run);
}

static void write_named_run(App *app, void *context, const char *name)
{
    name_keep(app, NULL, name);
    write_run(app, context);
}

void export_run(App *app, Playthrough *playthrough)
{
    if (*app->setup.settings->player.text) {
        write_run(app, playthrough);
    } else {
        TextRequest request = name_request(app);
        request.answer = write_named_run;
        request.context = playthrough;
        app_open_card(app, text_card(app, request));
    }
}
