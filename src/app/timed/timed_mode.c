#include "timed_mode.h"

#include "menu.h"
#include "play/overlays.h"
#include "play/play_scene.h"
#include "problems_card.h"
#include "splits_card.h"

#include <stdlib.h>

typedef struct {
    CampaignState *state;
    Course course;
    int place;
    int32_t time_before, retries_before; /* of the run, as this try at the stage began */
    /* Once the stage is over: the card's title, the run, and the best one before it. */
    const char *verdict;
    TimedRun run, best;
} TimedPlay;

static void enter_stage(App *app, CampaignState *state, Course course, int place);

static TimedRun *under_way(const TimedPlay *play)
{
    return &play->state->save.runs[play->course][RUN_UNDER_WAY];
}

/* The one that a run with these assists is measured against. */
static TimedRun *best_of(CampaignState *state, Course course, Helps helps)
{
    return &state->save.runs[course][helps ? RUN_BEST_ASSISTED : RUN_BEST];
}

static int32_t run_time(const Playthrough *playthrough)
{
    const TimedPlay *play = playthrough->mode_state;
    return int_min(play->time_before + playthrough->history.result.time, INPUT_MAX_TICKS);
}

static bool is_out_of_tries(const Playthrough *playthrough)
{
    const TimedPlay *play = playthrough->mode_state;
    return play->course == COURSE_BOSSES &&
           play->retries_before + playthrough->live.game->world.run.retries + 1 >= BOSS_RUSH_TRIES;
}

static void end_stage(TimedPlay *play, Playthrough *playthrough)
{
    bool is_cleared = playthrough_state(playthrough) == STATE_CLEARED;
    campaign_state_catch_up(play->state); /* the time to beat may be another running game's */
    TimedRun *run = under_way(play);
    TimedRun *best = best_of(play->state, play->course, run->helps);
    if (is_cleared) {
        Split split = {.exit = playthrough->history.result.exit, .time = run->time};
        memcpy(split.stage, play->state->campaign->places[play->place].id, sizeof split.stage);
        timed_run_add_split(run, split);
    }
    timed_run_assign(&play->run, run);
    timed_run_assign(&play->best, best);
    bool goes_on = is_cleared && course_next(play->state, play->course, run).count > 0;
    bool is_best = is_cleared && !goes_on && timed_run_beats(run, best);
    play->verdict = goes_on      ? course_title(play->course)
                    : is_best    ? "timed:new_best"
                    : is_cleared ? "timed:finished"
                                 : "timed:out_of_tries";
    if (is_best) {
        timed_run_assign(best, run);
    }
    if (!goes_on) {
        timed_run_free(run);
    }
    if (!campaign_state_write(play->state)) {
        playthrough_tell(playthrough, "save:failed", true);
    }
}

/* The save always has the clock as it stands, so leaving a stage wins no time back. */
static void follow(Playthrough *playthrough, const Run *before)
{
    TimedPlay *play = playthrough->mode_state;
    if (play->verdict) {
        return;
    }
    TimedRun *run = under_way(play);
    run->time = run_time(playthrough);
    run->retries = play->retries_before + playthrough->live.game->world.run.retries;
    run->helps |= playthrough_helps(playthrough);
    if (before) {
        campaign_state_count_tick(play->state);
    }
    if (playthrough_state(playthrough) == STATE_CLEARED) {
        end_stage(play, playthrough);
    }
}

static void restart(Playthrough *playthrough)
{
    TimedPlay *play = playthrough->mode_state;
    play->time_before = under_way(play)->time;
    play->retries_before = under_way(play)->retries;
    playthrough_start_over(playthrough, (Start){0});
}

/* A boss rush counts its tries, so its menu offers no way back. */
static ModeLabels labels(const Playthrough *playthrough)
{
    const TimedPlay *play = playthrough->mode_state;
    return play->course == COURSE_BOSSES
               ? (ModeLabels){0}
               : (ModeLabels){.retry = "menu:retry", .restart = "menu:restart"};
}

/* The last fall ends the run only here, since until now it could be rewound. */
static Scene *end_card(App *app, Playthrough *playthrough)
{
    (void)app;
    TimedPlay *play = playthrough->mode_state;
    if (!play->verdict) {
        end_stage(play, playthrough);
    }
    return splits_card(playthrough, (SplitsOffer){play->state, play->course, play->verdict,
                                                  &play->run, &play->best, enter_stage});
}

/* Its lamp is red once the best run had cleared this stage. */
static void draw_tag(const Playthrough *playthrough, DrawList *list)
{
    const Art *art = playthrough->setup->art;
    const TimedPlay *play = playthrough->mode_state;
    const TimedRun *run = under_way(play);
    const Split *rival = timed_run_split(best_of(play->state, play->course, run->helps),
                                         play->state->campaign->places[play->place].id);
    Color lamp = rival && run->time > rival->time ? COLOR_RED : COLOR_MOSS;
    /* A boss's bar takes the foot of the picture. */
    if (play->verdict || playthrough->live.game->world.run.fight.state == FIGHT_ON) {
        return;
    }
    if (play->course == COURSE_BOSSES) {
        int32_t tries = int_max(1, BOSS_RUSH_TRIES - run->retries);
        overlay_draw_tag(art, phrase_fill(art, "timed:tries", number_text(tries).text).text, lamp,
                         list);
    } else if (rival) {
        overlay_draw_tag(art, phrase_fill(art, "timed:split", time_text(rival->time).text).text,
                         lamp, list);
    }
}

static void release(void *mode_state)
{
    TimedPlay *play = mode_state;
    timed_run_free(&play->run);
    timed_run_free(&play->best);
    free(play);
}

static const PlayMode TIMED = {
    .leave_label = "timed:rest",
    .pause_stays_open = true,
    .skips_speech = true,
    .follow = follow,
    .restart = restart,
    .labels = labels,
    .end_card = end_card,
    .is_out_of_tries = is_out_of_tries,
    .clock = run_time,
    .draw_tag = draw_tag,
    .release = release,
};

/* The way to the arena is skipped, unless a scroll lies on it that the fight may need. */
static void start_near_boss(Playthrough *playthrough)
{
    const Stage *stage = playthrough->live.game->stage;
    Cell boss = stage->placements[stage->lists[0].next_boss].cell;
    int32_t nearest = 0;
    int32_t least = INT32_MAX;
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        const Placement *placement = &stage->placements[slot];
        int32_t apart = int_abs(placement->cell.x - boss.x) + int_abs(placement->cell.y - boss.y);
        if (placement->kind == KIND_SCROLL) {
            return;
        }
        if ((kind_info(placement->kind)->roles & ROLE_CHECKPOINT) && apart < least) {
            nearest = slot;
            least = apart;
        }
    }
    if (nearest) {
        Openings behind = openings_guess(stage, nearest);
        playthrough_start_over(playthrough, (Start){.lantern = nearest});
        playthrough_reopen(playthrough, &behind);
        openings_free(&behind);
    }
}

static void enter_stage(App *app, CampaignState *state, Course course, int place)
{
    const char *path = state->stages[place].path;
    const TimedRun *run = &state->save.runs[course][RUN_UNDER_WAY];
    Problems problems = {0};
    Playthrough playthrough;
    if (!file_is_regular_or_report(path, &problems) ||
        !play_open_file(app, &playthrough, path, &problems)) {
        app_show_problems(app, &problems);
        return;
    }
    problems_free(&problems);
    TimedPlay play = {.state = state,
                      .course = course,
                      .place = place,
                      .time_before = run->time,
                      .retries_before = run->retries};
    playthrough_dress(&playthrough, state->save.inventory.outfit);
    if (course == COURSE_BOSSES) {
        start_near_boss(&playthrough);
    }
    playthrough.mode = &TIMED;
    playthrough.mode_state = memory_copy(&play, sizeof play);
    play_go_on_to(app, &playthrough);
}

Scene *timed_run_card(CampaignState *state, Course course)
{
    const TimedRun *run = &state->save.runs[course][RUN_UNDER_WAY];
    const TimedRun *best = best_of(state, course, run->helps);
    if (!timed_run_exists(run) && !timed_run_exists(best)) {
        best = &state->save.runs[course][RUN_BEST_ASSISTED];
    }
    return splits_card(NULL,
                       (SplitsOffer){state, course, course_title(course), run, best, enter_stage});
}
