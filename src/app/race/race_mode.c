#include "race_mode.h"

#include "leaving.h"
#include "menu.h"
#include "play/overlays.h"
#include "play/play_cards.h"
#include "play/play_scene.h"

#include <stdlib.h>

typedef struct {
    Replay run;
    Pack *pack;
} Race;

/* NULL once an edit has made the stage another than the one that was run. */
static const Replay *rival_of(const Playthrough *playthrough)
{
    const Replay *run = &((const Race *)playthrough->mode_state)->run;
    return run->stage_hash == playthrough->live.game->stage->hash ? run : NULL;
}

static void follow(Playthrough *playthrough, const Run *before)
{
    if (before && before->state != STATE_CLEARED &&
        playthrough_state(playthrough) == STATE_CLEARED) {
        playthrough_offer_best(playthrough);
    }
}

/* Both runners start with the same equipment, amulets and hearts. */
static Start start_beside(const Replay *rival)
{
    return (Start){.equipment = rival->start.equipment,
                   .amulets = rival->start.amulets,
                   .extra_hearts = rival->start.extra_hearts};
}

static void restart(Playthrough *playthrough)
{
    const Replay *run = &((const Race *)playthrough->mode_state)->run;
    playthrough_start_over(playthrough, start_beside(run));
}

static ModeLabels labels(const Playthrough *playthrough)
{
    (void)playthrough;
    return (ModeLabels){.retry = "menu:retry", .restart = "menu:restart"};
}

static void race_again(App *app, Playthrough *playthrough)
{
    restart(playthrough);
    app_close_cards(app);
}

static Scene *end_card(App *app, Playthrough *playthrough)
{
    return stage_clear_card(playthrough, (ClearChoices){.counts = playthrough_counts(playthrough),
                                                        .rival = rival_of(playthrough),
                                                        .leave_label = app_leave_label(app),
                                                        .again = race_again});
}

static void load_ghost(Playthrough *playthrough)
{
    const Replay *run = rival_of(playthrough);
    ghost_destroy(playthrough->ghost);
    playthrough->ghost =
        run ? ghost_create(playthrough->live.game->stage, run->start, &run->input, NULL) : NULL;
    if (!run) {
        playthrough_tell(playthrough, "race:stage_changed", true);
    }
}

static void draw_tag(const Playthrough *playthrough, DrawList *list)
{
    const Art *art = playthrough->setup->art;
    const Replay *run = rival_of(playthrough);
    if (run) {
        PhraseText tag = phrase_fill(art, run->helps ? "race:tag_assisted" : "race:tag",
                                     rival_name(art, run), time_text(run->result.time).text);
        bool can_win = playthrough->history.result.time <= run->result.time;
        overlay_draw_tag(art, tag.text, can_win ? COLOR_FROST : COLOR_RED, list);
    }
}

static void release(void *mode_state)
{
    Race *race = mode_state;
    replay_free(&race->run);
    pack_close(race->pack);
    free(race);
}

static const PlayMode RACE = {
    .is_race = true,
    .follow = follow,
    .restart = restart,
    .labels = labels,
    .end_card = end_card,
    .reloaded = load_ghost,
    .draw_tag = draw_tag,
    .release = release,
};

Scene *race_scene(App *app, Playthrough *playthrough, Pack *pack, const Replay *run)
{
    Race race = {*run, pack};
    race.run.input = input_copy(&run->input);
    race.run.marks = NULL;
    race.run.mark_count = race.run.mark_capacity = 0;
    playthrough->mode = &RACE;
    playthrough->mode_state = memory_copy(&race, sizeof race);
    playthrough_restart(playthrough, start_beside(run));
    load_ghost(playthrough);
    app->unattended =
        true; /* the rival waits for the first press, since a hand may be on the mouse */
    return play_scene(app, playthrough);
}

Scene *race_scene_of_file(App *app, const char *path, const Replay *run, Problems *problems)
{
    Playthrough playthrough;
    return play_open_file(app, &playthrough, path, problems)
               ? race_scene(app, &playthrough, NULL, run)
               : NULL;
}
