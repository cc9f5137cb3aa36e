#include <support/unit.h>

#include <kodama/app/loop.h>
#include <kodama/os/clock.h>
#include <kodama/sim/geometry.h>

#define MS (NS_PER_SECOND / 1000)

typedef struct {
    int true_millihertz, stated_hz;
    bool vsync_waits;
} Display;

typedef struct {
    int ticks, frames;
    int64_t slept_ns;
} Tally;

/* Plays one minute on a make-believe display, where a frame takes 2 ms of work. */
static Tally play_a_minute(Display display)
{
    int64_t period = NS_PER_SECOND * 1000 / display.true_millihertz;
    Loop loop = loop_start(0);
    Tally tally = {0};
    for (int64_t now = 0; now < 60 * NS_PER_SECOND; tally.frames++) {
        tally.ticks += loop_advance(&loop, now);
        now += 2 * MS;
        if (display.vsync_waits) {
            now += period - now % period;
        }
        int64_t rest = loop_rest_ns(&loop, now, display.stated_hz);
        tally.slept_ns += rest;
        now += rest;
    }
    return tally;
}

static const int RATES[] = {30, 60, 75, 144};

TEST(the_game_runs_at_one_speed_at_every_refresh_rate)
{
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        for (int vsync = 0; vsync <= 1; vsync++) {
            Tally tally = play_a_minute((Display){RATES[i] * 1000, RATES[i], vsync});
            assert_between(tally.ticks, 3600 - 2, 3600);
        }
    }
}

TEST(without_vsync_it_sleeps_and_draws_at_about_the_displays_rate)
{
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Tally tally = play_a_minute((Display){RATES[i] * 1000, RATES[i], false});
        assert_between(tally.frames, 60 * RATES[i], 60 * (RATES[i] + 3));
        assert_true(tally.slept_ns > 40 * NS_PER_SECOND);
    }
}

TEST(a_display_of_unknown_rate_is_paced_like_one_of_60_hz)
{
    assert_between(play_a_minute((Display){60000, 0, false}).frames, 3600, 3780);
}

TEST(a_working_vsync_is_left_to_do_the_waiting)
{
    const Display displays[] = {{59940, 59, true}, {60050, 60, true}, {143981, 143, true}};
    for (int i = 0; i < COUNT_OF(displays); i++) {
        assert_int_equal(play_a_minute(displays[i]).slept_ns, 0);
    }
}

TEST(it_does_not_race_after_a_stall)
{
    Loop loop = loop_start(0);
    int64_t now = 8 * 3600 * NS_PER_SECOND;
    assert_int_equal(loop_advance(&loop, now), LOOP_MAX_TICKS_A_FRAME);
    assert_int_equal(loop_rest_ns(&loop, now, 60), 0);
    assert_int_equal(loop_advance(&loop, now + MS), 0);
    assert_true(loop_rest_ns(&loop, now + MS, 60) > 10 * MS);
}

TEST(idle_time_is_slept_and_never_owed)
{
    Loop loop = loop_start(0);
    int64_t now = 0;
    for (int i = 0; i < 100; i++) {
        now += loop_idle_ns(&loop, now);
    }
    assert_true(now >= 5 * NS_PER_SECOND);
    Loop woken_early = loop;
    assert_int_equal(loop_advance(&loop, now + MS), 0);
    assert_int_equal(loop_advance(&woken_early, now - 90 * MS), 0);
    assert_true(loop_blend(&woken_early) >= 0);
}

TEST(ticks_and_blend_together_follow_the_clock)
{
    Loop loop = loop_start(0);
    int ticks = 0;
    for (int64_t now = 0; now < NS_PER_SECOND; now += 7 * MS) {
        ticks += loop_advance(&loop, now);
        assert_true(loop_blend(&loop) >= 0 && loop_blend(&loop) <= 1);
        assert_float_equal(ticks + loop_blend(&loop), now * 60.0 / NS_PER_SECOND, 0.001);
    }
}

TEST(a_slower_speed_gives_that_share_of_the_ticks)
{
    for (int speed = 50; speed <= 100; speed += 10) {
        Loop loop = loop_start(0);
        loop.speed = speed;
        int ticks = 0;
        for (int64_t now = 0; now <= 60 * NS_PER_SECOND; now += 10 * MS) {
            ticks += loop_advance(&loop, now);
        }
        assert_int_equal(ticks, 36 * speed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_game_runs_at_one_speed_at_every_refresh_rate),
        cmocka_unit_test(without_vsync_it_sleeps_and_draws_at_about_the_displays_rate),
        cmocka_unit_test(a_display_of_unknown_rate_is_paced_like_one_of_60_hz),
        cmocka_unit_test(a_working_vsync_is_left_to_do_the_waiting),
        cmocka_unit_test(it_does_not_race_after_a_stall),
        cmocka_unit_test(idle_time_is_slept_and_never_owed),
        cmocka_unit_test(ticks_and_blend_together_follow_the_clock),
        cmocka_unit_test(a_slower_speed_gives_that_share_of_the_ticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
