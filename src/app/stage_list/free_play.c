#include "free_play.h"

#include "leaving.h"
#include "play/play_cards.h"
#include "play/play_scene.h"
#include "problems_card.h"
#include "scene_stack.h"

#include <kodama/os/path.h>

static void follow(Playthrough *playthrough, const Run *before)
{
    if (!before || before->state == STATE_CLEARED ||
        playthrough_state(playthrough) != STATE_CLEARED) {
        return;
    }
    const Input *run = &playthrough->history.input;
    if (playthrough_is_whole(playthrough) && !(playthrough->helps & HELP_NO_DAMAGE)) {
        badge_take_run(&playthrough->badge, playthrough->live.file, run, playthrough->helped);
    }
    playthrough_offer_best(playthrough);
}

static void restart(Playthrough *playthrough)
{
    playthrough_start_over(playthrough, (Start){0});
}

static ModeLabels labels(const Playthrough *playthrough)
{
    return (ModeLabels){"menu:retry", "menu:restart", badge_keep_label(&playthrough->badge)};
}

static void play_next(App *app, Playthrough *playthrough)
{
    int next = catalog_next(&app->catalog, playthrough->live.file->path);
    if (next >= 0) {
        app->catalog.cursor = next;
        free_play_enter(app, app->catalog.entries[next].path);
    }
}

static void play_again(App *app, Playthrough *playthrough)
{
    free_play_enter(app, playthrough->live.file->path);
}

static Scene *end_card(App *app, Playthrough *playthrough)
{
    bool has_next = catalog_next(&app->catalog, playthrough->live.file->path) >= 0;
    return stage_clear_card(playthrough,
                            (ClearChoices){.counts = playthrough_counts(playthrough),
                                           .next_label = has_next ? "clear:next" : NULL,
                                           .leave_label = app_leave_label(app),
                                           .next = play_next,
                                           .again = play_again});
}

static void open_badge(Playthrough *playthrough)
{
    badge_open(&playthrough->badge, playthrough->live.file, best_run_proof(&playthrough->best));
}

static void draw_tag(const Playthrough *playthrough, DrawList *list)
{
    badge_draw(&playthrough->badge, playthrough->setup->art, list);
}

static const PlayMode FREE_PLAY = {
    .always_assists = true,
    .follow = follow,
    .restart = restart,
    .labels = labels,
    .end_card = end_card,
    .keep = playthrough_keep_proof,
    .reloaded = open_badge,
    .draw_tag = draw_tag,
};

Scene *free_play_scene(App *app, const char *path, Problems *problems)
{
    Playthrough playthrough;
    if (!play_open_file(app, &playthrough, path, problems)) {
        return NULL;
    }
    playthrough.mode = &FREE_PLAY;
    /* The game's own stages are known to be beatable, until one is edited. */
    if (!path_is_inside(path, app->setup.stage_folder)) {
        open_badge(&playthrough);
    }
    return play_scene(app, &playthrough);
}

void free_play_enter(App *app, const char *path)
{
    if (stack_top(app)->class->closes_for_stage) {
        stack_keep_only(app, app->depth - 1);
    }
    Problems problems = {0};
    Scene *play =
        file_is_regular_or_report(path, &problems) ? free_play_scene(app, path, &problems) : NULL;
    if (!play) {
        app_show_problems(app, &problems);
    } else if (stack_base(app)->playthrough) {
        app_replace(app, play);
    } else {
        app_enter(app, play);
    }
    problems_flush(&problems, app->setup.log);
}
