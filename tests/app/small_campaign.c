#include "small_campaign.h"

#include <stdlib.h>

void open_campaign(Rig *rig)
{
    rig_write(rig, "map.csv", MAP("forest.path"));
    rig_write(rig, "game/a.csv", FIRST("L,."));
    rig_write(rig, "game/b.csv", EASY_STAGE("B"));
    rig->campaign_path = temp_path(&rig->folder, "map.csv");
}

void enter_first(Rig *rig)
{
    open_campaign(rig);
    travel_to_map(rig);
    rig_tap(rig, ACTION_CONFIRM);
    assert_stage(rig, "A");
}

const Run *run_of(const Rig *rig)
{
    return &rig_status(rig).game->world.run;
}

void run_to_lantern(Rig *rig)
{
    while (!run_of(rig)->lantern) {
        assert_scene(rig, "play");
        rig_hold(rig, BUTTON_RIGHT, 1);
    }
}

int32_t run_to_goal(Rig *rig)
{
    rig_hold_until(rig, BUTTON_RIGHT, "stage clear");
    return rig_status(rig).time;
}

void play_again(Rig *rig)
{
    rig_tap(rig, BUTTON_DOWN);
    rig_hold(rig, ACTION_CONFIRM, 1);
    rig_hold_until(rig, 0, "play");
}

void go_on_to_second(Rig *rig)
{
    rig_tap(rig, ACTION_CONFIRM);
    assert_scene(rig, "map");
    rig_hold(rig, BUTTON_RIGHT, 2 * TICKS_PER_SECOND);
}

void resume(Rig *rig)
{
    travel_to_map(rig);
    rig_tap(rig, ACTION_CONFIRM);
    assert_scene(rig, "question");
    rig_tap(rig, ACTION_CONFIRM);
}

StageRecord saved_first(Rig *rig)
{
    Save save = travel_saved(rig);
    StageRecord record = save_record(&save, "a.csv");
    save_free(&save);
    return record;
}

bool has_file(Rig *rig, const char *name)
{
    return file_exists(temp_path(&rig->folder, name));
}

void assert_best_replay(Rig *rig, int32_t time)
{
    char *path = string_format("%s/saves/slot-1/a.%d.csv", rig->folder.path, time);
    Problems problems = {0};
    Replay replay;
    ReplayReport report;
    assert_true(replay_file_load(&replay, path, &problems));
    assert_true(replay_verify(&replay, rig_status(rig).game->stage, NULL, &report));
    assert_int_equal(report.result.state, STATE_CLEARED);
    assert_int_equal(report.result.time, time);
    replay_free(&replay);
    free(path);
}

int count_replays(Rig *rig)
{
    PathList files = {0};
    folder_list(temp_path(&rig->folder, "saves/slot-1"), ".csv", &files);
    int count = files.count;
    path_list_free(&files);
    return count;
}
