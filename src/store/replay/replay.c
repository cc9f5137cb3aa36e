/* Making a replay, and checking one against a stage. */
#include "marks.h"

#include <kodama/sim/snapshot.h>

#include <stdlib.h>

static bool has_ended(RunResult result, const Input *input)
{
    return result.state == STATE_CLEARED || result.ticks >= input_ticks(input);
}

static void record(Replay *replay, Game *game, const Input *input)
{
    Marker marker = {0};
    for (;;) {
        int32_t tick = replay->result.ticks;
        bool ended = has_ended(replay->result, input);
        if (tick <= REPLAY_MAX_MARKED_TICKS) {
            TickMark mark = marker_next(&marker, game);
            mark.hash = ended || tick % REPLAY_HASH_INTERVAL == 0 ? mark.hash : 0;
            marks_append(replay, mark);
        }
        if (ended) {
            return;
        }
        Buttons held = input_held(input, tick);
        input_append(&replay->input, held, 1);
        run_step(&replay->result, game, held);
    }
}

void replay_make(Replay *replay, const Stage *stage, Start start, const Input *input)
{
    *replay = (Replay){.start = start, .rules_version = RULES_VERSION, .stage_hash = stage->hash};
    Game *game = game_create(stage, start);
    replay->start.lantern = game->world.run.lantern;
    replay->lantern_cell = stage->placements[replay->start.lantern].cell;
    record(replay, game, input);
    game_destroy(game);
}

void replay_free(Replay *replay)
{
    input_free(&replay->input);
    free(replay->marks);
    *replay = (Replay){0};
}

bool replay_is_current(const Replay *replay, const Stage *stage)
{
    return replay->stage_hash == stage->hash && replay->rules_version == RULES_VERSION;
}

Start replay_start(const Replay *replay, const Stage *stage)
{
    Start start = replay->start;
    if (start.lantern != 0 && replay->stage_hash != stage->hash) {
        start.lantern = stage_checkpoint_at(stage, replay->lantern_cell);
    }
    return start;
}

void replay_warn_of_origin(const Replay *replay, const char *path, const Stage *stage,
                           Problems *problems)
{
    Place place = {.file = path};
    if (replay->stage_hash != 0 && replay->stage_hash != stage->hash) {
        problems_warn(problems, place,
                      "this replay was made for another stage, or another version of this one");
    }
    if (replay->rules_version != 0 && replay->rules_version != RULES_VERSION) {
        problems_warn(problems, place,
                      "this replay was made with version %d of the rules, and this Kodama has "
                      "version %d",
                      (int)replay->rules_version, RULES_VERSION);
    }
    if (replay->start.lantern != 0 && replay_start(replay, stage).lantern == 0) {
        problems_warn(problems, place,
                      "it starts at a lantern at %d,%d, and the stage has none there",
                      (int)replay->lantern_cell.x, (int)replay->lantern_cell.y);
    }
}

static void compare(ReplayReport *report, TickMark now, TickMark recorded, bool is_current)
{
    bool world_differs =
        now.world != recorded.world || (recorded.hash && now.hash != recorded.hash);
    if (report->hero_differs == NO_TICK && now.hero != recorded.hero) {
        report->hero_differs = report->result.ticks;
    }
    if (report->world_differs == NO_TICK && is_current && world_differs) {
        report->world_differs = report->result.ticks;
    }
}

void replay_verify(const Replay *replay, const Stage *stage, const atomic_bool *cancelled,
                   ReplayReport *report)
{
    *report = (ReplayReport){.hero_differs = NO_TICK, .world_differs = NO_TICK};
    Game *game = game_create(stage, replay_start(replay, stage));
    Marker marker = {0};
    for (;;) {
        int32_t tick = report->result.ticks;
        if (tick < replay->mark_count) {
            compare(report, marker_next(&marker, game), replay->marks[tick],
                    replay_is_current(replay, stage));
        }
        if (has_ended(report->result, &replay->input) || is_cancelled(cancelled)) {
            break;
        }
        run_step(&report->result, game, input_held(&replay->input, tick));
    }
    report->retries = game->world.run.retries;
    report->last_cell = cell_of_feet(world_hero(&game->world)->position);
    report->hash = world_hash(&game->world, stage);
    game_destroy(game);
}

TimeText time_text(int32_t ticks)
{
    TimeText time;
    int seconds = ticks / TICKS_PER_SECOND;
    snprintf(time.text, sizeof time.text, "%d:%02d.%02d", seconds / 60, seconds % 60,
             (int)(ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND));
    return time;
}
