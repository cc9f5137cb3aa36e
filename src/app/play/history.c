#include <kodama/app/history.h>

#include <kodama/os/memory.h>
#include <kodama/sim/snapshot.h>

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 8 << 20, /* what is never written takes no real memory */
    FIRST_SPANS = 1 << 14,    /* an hour of four changes of buttons a second */
};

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
        history->used = newest(history)->start;
        history->keyframe_count--;
    }
}

void history_free(History *history)
{
    input_free(&history->input);
    free(history->bytes);
    *history = (History){0};
}

static void reserve(History *history, size_t needed)
{
    if (needed > history->capacity) {
        history->capacity = needed > 2 * history->capacity ? needed : 2 * history->capacity;
        history->bytes = memory_resize(history->bytes, history->capacity, 1);
    }
}

void history_begin(History *history, Game *game, Start start)
{
    Input input = history->input;
    input.spans = array_reserve(input.spans, &input.capacity, FIRST_SPANS, sizeof *input.spans);
    input.count = 0;
    *history = (History){.start = start,
                         .input = input,
                         .replayable = true,
                         .bytes = history->bytes,
                         .capacity = history->capacity};
    reserve(history, FIRST_CAPACITY);
    game_restart(game, start);
}

/* Moves the snapshots to the front, once those that are forgotten take as much space as they do. */
static void compact(History *history)
{
    size_t gap = history->keyframe_count > 0 ? keyframe_at(history, 0)->start : history->used;
    if (gap == 0 || gap < history->used - gap) {
        return;
    }
    history->used -= gap;
    memmove(history->bytes, history->bytes + gap, history->used);
    for (int i = 0; i < history->keyframe_count; i++) {
        keyframe_at(history, i)->start -= gap;
    }
}

static void add_keyframe(History *history, const Game *game)
{
    compact(history);
    reserve(history, history->used + world_pack_bound(game->stage));
    if (history->keyframe_count == MAX_KEYFRAMES) {
        history->oldest = (history->oldest + 1) % MAX_KEYFRAMES;
        history->keyframe_count--;
    }
    history->keyframe_count++;
    *newest(history) = (Keyframe){history->result, history->used};
    history->used += world_pack(&game->world, game->stage, history->bytes + history->used);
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
            /* The input is as long as one can be, so nothing from here on can be played again. */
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
    world_unpack(&game->world, game->stage, game->workspace,
                 history->bytes + newest(history)->start);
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
