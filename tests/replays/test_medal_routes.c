/* Medal times, and the routes that the campaign's stages keep in stages/routes. */
#include <stages/shipped.h>
#include <support/unit.h>

#include <kodama/os/memory.h>
#include <kodama/packing/route_update.h>
#include <kodama/solver/shorten.h>

#include <stdlib.h>

enum { SECOND = TICKS_PER_SECOND };

TEST(medal_times_are_round_seconds_in_order_and_the_route_itself_wins_gold)
{
    for (int32_t time = 1; time <= ROUTE_MAX_TICKS; time += 1 + time / 97) {
        MedalTimes times = medal_times_from(time);
        assert_int_equal(medal_for(times, time), MEDAL_GOLD);
        for (int medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
            int32_t limit = times.ticks[medal];
            assert_int_equal(limit % (limit > 30 * SECOND ? 5 * SECOND : SECOND), 0);
            assert_int_equal(medal_for(times, limit), medal);
            assert_int_equal(medal_for(times, limit + 1), medal - 1);
        }
    }
    MedalTimes minute = medal_times_from(60 * SECOND);
    assert_string_equal(medal_time_text(minute, MEDAL_GOLD).text, "1:05");
    assert_string_equal(medal_time_text(minute, MEDAL_SILVER).text, "1:25");
    assert_string_equal(medal_time_text(minute, MEDAL_BRONZE).text, "2:00");
    assert_int_equal(medal_for(minute, 0), MEDAL_NONE);
    assert_int_equal(medal_for(medal_times_from(0), 1), MEDAL_NONE);
}

static bool keeps_to(const Stage *stage, const Input *input, int hold)
{
    Route route = {input_to_ticks(input, input_ticks(input)), input_ticks(input)};
    bool keeps = solver_accepts(stage, &route, &(SolverOptions){.hold = hold, .no_damage = true});
    free(route.held);
    return keeps;
}

/* 0, with a message, if the route will not do. */
static int32_t checked_time(const Shipped *shipped, RouteKind kind, int hold)
{
    const Stage *stage = &shipped->file.stage;
    char *path = stage_route_path(shipped->file.path, kind);
    Problems problems = {0};
    Replay route = {0};
    const char *fault = replay_file_load(&route, path, &problems) ? stage_route_fault(&route, stage)
                                                                  : "cannot be read";
    if (!fault && !keeps_to(stage, &route.input, hold)) {
        fault = "is hurt, or changes its buttons too fast";
    }
    if (fault) {
        print_error("%s %s. `./run routes %s` remakes it.\n", path, fault, shipped->name);
    }
    int32_t time = fault ? 0 : route.result.time;
    replay_free(&route);
    problems_free(&problems);
    free(path);
    return time;
}

static void count_fault(const Shipped *shipped, void *faults)
{
    int32_t gold = checked_time(shipped, ROUTE_GOLD, GOLD_ROUTE_HOLD);
    int32_t best = checked_time(shipped, ROUTE_BEST, BEST_ROUTE_HOLD);
    *(int *)faults += gold == 0 || best == 0;
    if (gold > 0) {
        Input unhurried = shipped_route(shipped->name);
        assert_true(best <= gold);
        assert_true(medal_for(medal_times_from(gold), input_ticks(&unhurried)) >= MEDAL_BRONZE);
        input_free(&unhurried);
    }
}

TEST(each_stage_of_the_campaign_has_a_current_best_route_and_a_slow_hand_that_wins_gold_unhurt)
{
    int faults = 0;
    shipped_for_each(shipped_is_campaign, count_fault, &faults);
    assert_int_equal(faults, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(medal_times_are_round_seconds_in_order_and_the_route_itself_wins_gold),
        cmocka_unit_test(
            each_stage_of_the_campaign_has_a_current_best_route_and_a_slow_hand_that_wins_gold_unhurt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
