#include "small_campaign.h"

#include <stdlib.h>

static const char STORYBOARD[] = "row,name,x,y,to_x,to_y,start,end,look\n"
                                 "page,One,,,,,,420\npage,Two,,,,,,420\npage,Three,,,,,,420\n";

void open_campaign(Harness *harness)
{
    harness_write(harness, "game/pack.csv",
                  "[story]\nwhen,file\nstart,opening.csv\nend,ending.csv\n");
    harness_write(harness, "game/opening.csv", STORYBOARD);
    harness_write(harness, "game/ending.csv", STORYBOARD);
    harness_write(harness, "game/map.csv", MAP("forest.path"));
    harness_write(harness, "game/a.csv", FIRST("L,."));
    harness_write(harness, "game/b.csv", EASY_STAGE("B"));
}

void enter_first(Harness *harness)
{
    open_campaign(harness);
    driver_open_map(harness);
    harness_tap(harness, ACTION_CONFIRM);
    assert_stage(harness, "A");
}

const Run *run_of(const Harness *harness)
{
    return &harness_status(harness).game->world.run;
}

void run_to_lantern(Harness *harness)
{
    while (!run_of(harness)->lantern) {
        assert_scene(harness, "play");
        harness_hold(harness, BUTTON_RIGHT, 1);
    }
}

int32_t run_to_goal(Harness *harness)
{
    harness_hold_until(harness, BUTTON_RIGHT, "stage clear");
    return harness_status(harness).time;
}

void play_again(Harness *harness)
{
    harness_tap(harness, BUTTON_DOWN);
    harness_hold(harness, ACTION_CONFIRM, 1);
    harness_hold_until(harness, 0, "play");
}

void go_on_to_second(Harness *harness)
{
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "map");
    harness_hold(harness, BUTTON_RIGHT, 2 * TICKS_PER_SECOND);
}

void resume(Harness *harness)
{
    driver_open_map(harness);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "question");
    harness_tap(harness, ACTION_CONFIRM);
}

StageRecord saved_first(Harness *harness)
{
    Save save = driver_load_save(harness);
    StageRecord record = save_record(&save, "a.csv");
    save_free(&save);
    return record;
}

bool has_file(Harness *harness, const char *name)
{
    return file_exists(temp_path(&harness->folder, name));
}

void assert_best_replay(Harness *harness, int32_t time)
{
    char *path = string_format("%s/saves/slot-1/a.%d.csv", harness->folder.path, time);
    Problems problems = {0};
    Replay replay;
    ReplayReport report;
    assert_true(replay_file_load(&replay, path, &problems));
    replay_verify(&replay, harness_status(harness).game->stage, NULL, &report);
    assert_int_equal(report.result.state, STATE_CLEARED);
    assert_int_equal(report.result.time, time);
    replay_free(&replay);
    free(path);
}

int count_replays(Harness *harness)
{
    PathList files = {0};
    folder_list(temp_path(&harness->folder, "saves/slot-1"), ".csv", &files);
    int count = files.count;
    path_list_free(&files);
    return count;
}
