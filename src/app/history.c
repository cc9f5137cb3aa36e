#include <kodama/app/history.h>

#include <kodama/sim/snapshot.h>

#include <stdlib.h>
#include <string.h>

static Keyframe *keyframe_at(History *history, int index)
{
    return &history->keyframes[(history->oldest + index) % MAX_KEYFRAMES];
}

static Keyframe *newest(History *history)
{
    return keyframe_at(history, history->keyframe_count - 1);
}

static void drop_keyframes_after(History *history, int32_t tick)
{
    while (history->keyframe_count > 0 && newest(history)->result.ticks > tick) {
        free(newest(history)->bytes);
        history->keyframe_count--;
    }
}

void history_free(History *history)
{
    drop_keyframes_after(history, NO_TICK);
    input_free(&history->input);
    free(history->packing);
    *history = (History){0};
}

void history_begin(History *history, Game *game, Start start)
{
    history_free(history);
    game_restart(game, start);
    history->start = start;
    history->replayable = true;
    history->packing = malloc(world_pack_bound(game->stage));
}

/* Without the memory for one, going back only has more ticks to play. */
static void add_keyframe(History *history, const Game *game)
{
    size_t size = history->packing ? world_pack(&game->world, game->stage, history->packing) : 0;
    uint8_t *bytes = size > 0 ? malloc(size) : NULL;
    if (!bytes) {
        return;
    }
    if (history->keyframe_count == MAX_KEYFRAMES) {
        free(keyframe_at(history, 0)->bytes);
        history->oldest = (history->oldest + 1) % MAX_KEYFRAMES;
        history->keyframe_count--;
    }
    history->keyframe_count++;
    *newest(history) = (Keyframe){history->result, memcpy(bytes, history->packing, size)};
}

void history_step(History *history, Game *game, Buttons held)
{
    if (game->world.run.state != STATE_CLEARED) {
        if (history->keyframe_count == 0 ||
            history->result.ticks - newest(history)->result.ticks >= KEYFRAME_TICKS) {
            add_keyframe(history, game);
        }
        if (input_ticks(&history->input) < history->result.ticks ||
            !input_append(&history->input, held, 1)) {
            /* With a button missing, nothing from here on can be played again. */
            history->replayable = false;
            drop_keyframes_after(history, NO_TICK);
        }
    }
    run_step(&history->result, game, held);
}

static bool go_back(History *history, Game *game, int32_t ticks)
{
    if (history->keyframe_count == 0) {
        return false;
    }
    int32_t tick = int_max(history->result.ticks - ticks, keyframe_at(history, 0)->result.ticks);
    if (tick >= history->result.ticks) {
        return false;
    }
    drop_keyframes_after(history, tick);
    world_unpack(&game->world, game->stage, game->scratch, newest(history)->bytes);
    history->result = newest(history)->result;
    while (history->result.ticks < tick) {
        run_step(&history->result, game, input_held(&history->input, history->result.ticks));
    }
    input_cut(&history->input, tick);
    return true;
}

bool history_rewind(History *history, Game *game, int32_t ticks)
{
    bool moved = go_back(history, game, ticks);
    while (game->world.run.state == STATE_DEAD && go_back(history, game, 1)) {
    }
    game->events.count = 0;
    return moved;
}
