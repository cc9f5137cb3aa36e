#include "playthrough.h"

enum { LOST_PLACE_TICKS = 2 * TICKS_PER_SECOND };

bool playthrough_open(Playthrough *playthrough, Art *art, const char *path, Problems *problems)
{
    *playthrough = (Playthrough){.art = art, .watch = watch_start(path)};
    return live_stage_open(&playthrough->live, art, path, problems);
}

void playthrough_close(Playthrough *playthrough)
{
    live_stage_close(&playthrough->live);
    problems_free(&playthrough->errors);
}

PlayState playthrough_state(const Playthrough *playthrough)
{
    return (PlayState)playthrough->live.game->world.run.state;
}

void playthrough_step(Playthrough *playthrough, Buttons held, Cues *cues)
{
    LiveStage *live = &playthrough->live;
    playthrough->ticks += playthrough_state(playthrough) == STATE_PLAYING;
    live_stage_step(live, held);
    for (int i = 0; i < live->game->events.count; i++) {
        const Event *event = &live->game->events.items[i];
        cues_add_event(cues, event, view_locate(live->view, event->position));
    }
}

/* The slot in a new stage of the lantern that was lit last in the old one, or 0. An edit may shift
 * every slot, so it is known by its cell. */
static int32_t same_lantern(const Game *old, const Stage *stage)
{
    int32_t lit = old->world.run.lantern;
    Cell cell = old->stage->placements[lit].cell;
    for (int32_t slot = 1; lit && slot < stage->placement_count; slot++) {
        const Placement *other = &stage->placements[slot];
        if (other->kind == KIND_LANTERN && other->cell.x == cell.x && other->cell.y == cell.y) {
            return slot;
        }
    }
    return 0;
}

/* Starts the new version with what the hero had found, and where it was. */
static void carry_over(Playthrough *playthrough, LiveStage *fresh)
{
    const Game *old = playthrough->live.game;
    const Belongings *has = &old->world.run.hero.has;
    live_stage_restart(fresh, (Start){.lantern = same_lantern(old, fresh->game->stage),
                                      .abilities = has->abilities & ~old->stage->abilities,
                                      .equipment = has->equipment});
    if (playthrough_state(playthrough) == STATE_PLAYING) {
        if (playthrough->lost_place_ticks == 0) {
            playthrough->lost_place = world_hero(&old->world)->position;
        }
        bool kept = game_move_hero(fresh->game, playthrough->lost_place);
        playthrough->lost_place_ticks = kept ? 0 : LOST_PLACE_TICKS;
        view_reset(fresh->view, fresh->game);
    }
}

bool playthrough_follow_file(Playthrough *playthrough, FILE *log)
{
    const char *path = playthrough->live.file->path;
    playthrough->lost_place_ticks = int_max(0, playthrough->lost_place_ticks - 1);
    if (!watch_tick(&playthrough->watch, path)) {
        return false;
    }
    problems_free(&playthrough->errors);
    LiveStage fresh;
    bool loaded = live_stage_open(&fresh, playthrough->art, path, &playthrough->errors);
    problems_print(&playthrough->errors, log);
    if (!loaded) {
        return false;
    }
    if (playthrough_state(playthrough) == STATE_CLEARED) {
        playthrough->ticks = 0;
    } else {
        carry_over(playthrough, &fresh);
    }
    live_stage_close(&playthrough->live);
    playthrough->live = fresh;
    return true;
}
