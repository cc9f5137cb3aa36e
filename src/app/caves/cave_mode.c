#include "cave_mode.h"

#include "cave_cards.h"
#include "play/overlays.h"
#include "play/play_cards.h"
#include "play/play_scene.h"
#include "problems_card.h"

static void follow(Playthrough *playthrough, const Run *before)
{
    (void)before;
    cave_run_follow(playthrough->mode_state, playthrough);
}

static void restart(Playthrough *playthrough)
{
    cave_run_restart_floor(playthrough->mode_state, playthrough);
}

/* Going back costs a try, unless a death has just cost one. */
static ModeLabels labels(const Playthrough *playthrough)
{
    const CaveRun *cave_run = playthrough->mode_state;
    const char *keep = cave_run_keep_label(cave_run);
    if (playthrough_state(playthrough) == STATE_DEAD) {
        return (ModeLabels){"menu:retry", "caves:restart", keep};
    }
    return cave_run->now.tries > 1 ? (ModeLabels){"caves:retry", "caves:restart_for_try", keep}
                                   : (ModeLabels){.keep = keep};
}

static bool is_out_of_tries(const Playthrough *playthrough)
{
    const CaveRun *cave_run = playthrough->mode_state;
    return cave_run->now.tries <= 0;
}

static Scene *end_card(App *app, Playthrough *playthrough)
{
    return floor_end_card(app, playthrough, playthrough->mode_state, cave_mode_descend);
}

static void keep(Playthrough *playthrough)
{
    cave_run_keep_floor(playthrough->mode_state, playthrough);
}

static void draw_tag(const Playthrough *playthrough, DrawList *list)
{
    const Art *art = playthrough->setup->art;
    const CaveRun *cave_run = playthrough->mode_state;
    int32_t tries = cave_run->now.tries;
    PhraseText tag = phrase_fill(art, "caves:tag", number_text(cave_run->top.at.floor).text,
                                 number_text(tries).text);
    overlay_draw_tag(art, tag.text, tries > 1 ? COLOR_GOLD : COLOR_RED, list);
}

static const PlayMode CAVE_FLOOR = {
    .follow = follow,
    .restart = restart,
    .labels = labels,
    .end_card = end_card,
    .is_out_of_tries = is_out_of_tries,
    .keep = keep,
    .draw_tag = draw_tag,
};

static void enter_floor(App *app, CaveRun *cave_run)
{
    Problems problems = {0};
    Playthrough playthrough;
    if (!cave_run_enter(cave_run, &playthrough, &problems)) {
        app_show_problems(app, &problems);
        return;
    }
    problems_free(&problems);
    playthrough.mode = &CAVE_FLOOR;
    playthrough.mode_state = cave_run;
    play_go_on_to(app, &playthrough);
}

void cave_mode_descend(App *app, CaveRun *cave_run)
{
    if (cave_run_is_ready(cave_run)) {
        enter_floor(app, cave_run);
    } else {
        app_open_card(app, wait_card(cave_run, enter_floor));
    }
}
