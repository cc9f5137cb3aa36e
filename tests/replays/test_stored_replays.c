/* Each stage under stages/ has a replay here, under the same name. remake.sh writes them. */
#include <support/unit.h>

#include <kodama/stage/stage_file.h>
#include <kodama/store/replay_file.h>

#include <stdlib.h>
#include <string.h>

#define STAGES PROJECT_DIR "/stages"
#define REPLAYS PROJECT_DIR "/tests/replays"

static const char *fault_of(const Replay *replay, const Stage *stage, ReplayReport *report)
{
    if (replay->stage_hash != stage->hash || replay->rules_version != RULES_VERSION) {
        return "was made for another version of the stage or of the rules";
    }
    if (!start_is_plain(replay->start) || replay->mark_count != input_ticks(&replay->input) + 1) {
        return "does not cover the whole stage";
    }
    assert_true(replay_verify(replay, stage, report));
    if (report->world_differs != NO_TICK || report->hero_differs != NO_TICK) {
        return "differs from its recording; if the rules have changed, raise RULES_VERSION";
    }
    return report->result.state == STATE_CLEARED ? NULL : "does not clear the stage";
}

static bool replays_as_recorded(const char *stage_path)
{
    char *path = string_format(REPLAYS "%s", stage_path + strlen(STAGES));
    Problems problems = {0};
    StageFile file;
    Replay replay = {0};
    ReplayReport report = {.world_differs = NO_TICK};
    bool loaded = stage_file_load(&file, stage_path, NULL, &problems) &&
                  replay_file_load(&replay, path, &problems);
    const char *fault = loaded ? fault_of(&replay, &file.stage, &report) : "cannot be played";
    if (fault) {
        problems_print(&problems, stderr);
        print_error("%s %s. tests/replays/remake.sh makes it anew.\n", path, fault);
    }
    if (report.world_differs != NO_TICK) {
        print_error("The first tick that differs is %d.\n", (int)report.world_differs);
    }
    replay_free(&replay);
    stage_file_free(&file);
    problems_free(&problems);
    free(path);
    return !fault;
}

TEST(every_stage_is_cleared_by_its_replay_with_the_recorded_hash_on_every_tick)
{
    PathList folders = {0};
    int count = 0;
    int faults = 0;
    assert_int_equal(folder_list_tree(STAGES, &folders), 0);
    for (int i = 0; i < folders.count; i++) {
        PathList stages = {0};
        assert_int_equal(folder_list(folders.paths[i], ".csv", &stages), 0);
        for (int j = 0; j < stages.count; j++, count++) {
            faults += !replays_as_recorded(stages.paths[j]);
        }
        path_list_free(&stages);
    }
    path_list_free(&folders);
    print_message("%d of %d replays are as recorded\n", count - faults, count);
    assert_true(count > 0);
    assert_int_equal(faults, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_stage_is_cleared_by_its_replay_with_the_recorded_hash_on_every_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
