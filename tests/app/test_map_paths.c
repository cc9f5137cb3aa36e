/* Where the camera goes when a clear opens more than one way on the game's own map. */
#include "campaign/map_paths.h"

#include <support/unit.h>

#include <stdlib.h>

/* Clears the stages in turn, and the last of them by that exit. */
static void assert_spark_leads(const char *const *stages, int count, Exit exit, const char *to)
{
    Problems problems = {0};
    Campaign *campaign = campaign_load(PROJECT_DIR "/stages/map.csv", &problems);
    StageSummary *summaries = memory_array((size_t)campaign->place_count, sizeof *summaries);
    for (int i = 0; i < campaign->place_count; i++) {
        summaries[i].path = campaign->places[i].file;
    }
    CampaignState state = {.campaign = campaign, .stages = summaries};
    for (int i = 0; i < count - 1; i++) {
        save_edit_record(&state.save, stages[i])->cleared = true;
    }
    MapPaths paths;
    map_paths_start(&paths, &state);
    const char *last = stages[count - 1];
    save_edit_record(&state.save, last)->cleared = true;
    save_edit_exit_record(&state.save, last, exit)->cleared = true;
    map_paths_catch_up(&paths, &state, campaign->places[campaign_find(campaign, last)].cell);
    assert_int_equal(campaign_place_at(campaign, paths.route[paths.route_steps]),
                     campaign_find(campaign, to));
    map_paths_free(&paths);
    save_free(&state.save);
    free(summaries);
    campaign_destroy(campaign);
}

static const char *const FOREST[] = {"1-1.csv", "1-2.csv", "1-3.csv",
                                     "1-5.csv", "1-7.csv", "1-4.csv"};
static const char *const CAVES[] = {"1-1.csv", "1-2.csv", "1-3.csv", "1-5.csv",
                                    "1-7.csv", "1-4.csv", "2-1.csv", "2-2.csv",
                                    "2-3.csv", "2-6.csv", "2-7.csv", "2-4.csv"};

static const char *const SUMMIT[] = {"3-1.csv", "3-2.csv", "3-3.csv", "3-5.csv"};

TEST(the_camera_follows_the_way_on_and_not_a_longer_one_to_a_challenge_or_back_down)
{
    (void)state;
    assert_spark_leads(FOREST, 3, EXIT_MAIN, "1-6.csv");
    assert_spark_leads(FOREST, COUNT_OF(FOREST), EXIT_MAIN, "2-1.csv");
    assert_spark_leads(CAVES, COUNT_OF(CAVES), EXIT_MAIN, "3-1.csv");
    assert_spark_leads(SUMMIT, 3, EXIT_MAIN, "3-6.csv");
}

TEST(the_camera_follows_the_short_cut_that_a_secret_exit_opens)
{
    (void)state;
    assert_spark_leads(FOREST, 4, EXIT_MAIN, "1-7.csv");
    assert_spark_leads(FOREST, 4, EXIT_SECRET, "1-4.csv");
    assert_spark_leads(CAVES, 10, EXIT_MAIN, "2-7.csv");
    assert_spark_leads(CAVES, 10, EXIT_SECRET, "2-4.csv");
    assert_spark_leads(SUMMIT, 4, EXIT_MAIN, "3-7.csv");
    assert_spark_leads(SUMMIT, 4, EXIT_SECRET, "3-4.csv");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_camera_follows_the_way_on_and_not_a_longer_one_to_a_challenge_or_back_down),
        cmocka_unit_test(the_camera_follows_the_short_cut_that_a_secret_exit_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
