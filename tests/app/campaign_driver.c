#include "campaign_driver.h"

#include <kodama/os/path.h>

#include <kodama/store/reach.h>

#include <stdlib.h>
#include <string.h>

enum {
    REVEAL_TICKS = 200,
    HURRIED_SPARK_TICKS = 2,
    DRAWN_EVERY = 120,
    SLOWEST_STEP_TICKS = 64,
    SPEECH_OPENING_TICKS = 30
};

static void pass(Harness *harness, Actions held, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        app_tick(harness->app, (Intent){held, held & ~harness->held});
        harness->held = held;
    }
}

void driver_open_map(Harness *harness)
{
    harness_start(harness, NULL);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "slots");
    harness_tap(harness, ACTION_CONFIRM);
    if (strcmp(harness_status(harness).scene, "opening") == 0) {
        pass(harness, 0, TICKS_PER_SECOND);
        harness_tap(harness, ACTION_PAUSE);
    }
    assert_scene(harness, "map");
}

void driver_enter_stage(Harness *harness)
{
    harness_hold(harness, ACTION_CONFIRM, 1);
    for (int tick = 0;
         tick < TICKS_PER_SECOND && strcmp(harness_status(harness).scene, "play") != 0; tick++) {
        pass(harness, 0, 1);
    }
    if (strcmp(harness_status(harness).scene, "story") == 0) {
        pass(harness, 0, TICKS_PER_SECOND);
        pass(harness, ACTION_PAUSE, 1);
    }
    harness_hold_until(harness, 0, "play");
}

static const Cell AHEAD[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

int *driver_steps_to(const Campaign *campaign, const Save *save, int place)
{
    bool cleared[MAP_MAX_PLACES] = {0};
    bool left_secretly[MAP_MAX_PLACES] = {0};
    for (int i = 0; i < campaign->place_count; i++) {
        cleared[i] = save_record(save, campaign->places[i].id).cleared;
        left_secretly[i] = save_exit_record(save, campaign->places[i].id, EXIT_SECRET).cleared;
    }
    int *open = campaign_open_ways(campaign, cleared, left_secretly);
    int cells = campaign->columns * campaign->rows;
    int *steps = memory_array((size_t)cells, sizeof *steps);
    Cell *queue = memory_array((size_t)cells, sizeof *queue);
    for (int i = 0; i < cells; i++) {
        steps[i] = NOT_ON_MAP;
    }
    queue[0] = campaign->places[place].cell;
    steps[campaign_cell(campaign, queue[0])] = 0;
    int queued = open[campaign_cell(campaign, queue[0])] >= 0;
    for (int next = 0; next < queued; next++) {
        for (int i = 0; i < COUNT_OF(AHEAD); i++) {
            Cell cell = {queue[next].x + AHEAD[i].x, queue[next].y + AHEAD[i].y};
            int index = campaign_cell(campaign, cell);
            if (index >= 0 && open[index] >= 0 && steps[index] < 0) {
                steps[index] = steps[campaign_cell(campaign, queue[next])] + 1;
                queue[queued++] = cell;
            }
        }
    }
    free(queue);
    free(open);
    return steps;
}

/* The camera may follow a spark to the farthest open cell, and that must be waited out. */
static int longest_reveal_ticks(const Campaign *campaign, const Save *save)
{
    int *steps = ways_open_to(campaign, save);
    int farthest = 0;
    for (int i = 0; i < campaign->columns * campaign->rows; i++) {
        farthest = int_max(farthest, steps[i]);
    }
    free(steps);
    return REVEAL_TICKS + farthest * HURRIED_SPARK_TICKS;
}

void driver_walk(Harness *harness, const Campaign *campaign, int from, int to)
{
    static const Actions BUTTONS[] = {BUTTON_UP, BUTTON_RIGHT, BUTTON_DOWN, BUTTON_LEFT};
    Save save = driver_load_save(harness);
    pass(harness, BUTTON_DASH, longest_reveal_ticks(campaign, &save));
    int *steps = driver_steps_to(campaign, &save, to);
    Cell cell = campaign->places[from].cell;
    assert_true(steps[campaign_cell(campaign, cell)] >= 0);
    for (int left = steps[campaign_cell(campaign, cell)]; left > 0; left--) {
        for (int i = 0; i < COUNT_OF(AHEAD); i++) {
            Cell next = {cell.x + AHEAD[i].x, cell.y + AHEAD[i].y};
            int index = campaign_cell(campaign, next);
            if (index >= 0 && steps[index] == left - 1) {
                harness_hold(harness, BUTTONS[i], 1);
                pass(harness, 0, SLOWEST_STEP_TICKS);
                cell = next;
                break;
            }
        }
    }
    free(steps);
    save_free(&save);
}

/* False if the game stood still in the middle of play, as it does for a speech. */
static bool play_tick(Harness *harness, const Input *input, int32_t tick)
{
    int32_t before = harness_status(harness).game->world.run.tick;
    (tick % DRAWN_EVERY == 0 ? harness_hold : pass)(harness, input_held(input, tick), 1);
    return strcmp(harness_status(harness).scene, "play") != 0 ||
           harness_status(harness).game->world.run.state != STATE_PLAYING ||
           harness_status(harness).game->world.run.tick != before;
}

static void skip_speech(Harness *harness)
{
    pass(harness, 0, SPEECH_OPENING_TICKS);
    pass(harness, BUTTON_DASH, 1);
    harness->held = 0;
}

void driver_play(Harness *harness, const Input *input, int32_t from, int32_t to)
{
    for (int32_t tick = from; tick < to; tick++) {
        if (!play_tick(harness, input, tick)) {
            skip_speech(harness);
            assert_true(play_tick(harness, input, tick));
        }
    }
}

Save driver_load_save(Harness *harness)
{
    Save save;
    Problems problems = {0};
    char *path = path_join(harness->folder.path, "saves/slot-1.csv");
    assert_int_equal(save_file_load(&save, path, &problems), SAVE_VALID);
    free(path);
    return save;
}
