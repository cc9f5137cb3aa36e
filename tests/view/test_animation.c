#include "support/unit.h"

#include <kodama/view/animation.h>

#include <math.h>

static const Frame FRAMES[] = {
    {.duration = 1}, {.duration = 1}, {.duration = 2}, {.duration = 1}, {.duration = 3}};
static const Animation ONCE = {false, 5, FRAMES};
static const Animation LOOP = {true, 5, FRAMES};

/* The frame on show at each tick from now, as digits. */
static void assert_frames(Animator *animator, const char *expected)
{
    char seen[64] = {0};
    for (int i = 0; expected[i]; i++) {
        seen[i] = (char)('0' + animator_frame(animator));
        animator_advance(animator, 1);
    }
    assert_string_equal(seen, expected);
}

TEST(at_a_third_of_the_speed_frames_start_at_0_3_6_12_15_and_end_at_24)
{
    Animator animator = animator_start(&ONCE);
    assert_true(animator_set_speed(&animator, 1.0 / 3));
    assert_frames(&animator, "00011122222233344444444");
    assert_false(animator_ended(&animator));
    animator_advance(&animator, 1);
    assert_true(animator_ended(&animator));
    assert_frames(&animator, "444");
}

TEST(one_long_advance_is_the_same_as_many_short_ones)
{
    Animator animator = animator_start(&LOOP);
    animator_set_speed(&animator, 1.0 / 3);
    animator_advance(&animator, 8);
    assert_int_equal(animator_frame(&animator), 2);
    animator_advance(&animator, 24 * 1000 + 4);
    assert_frames(&animator, "3334");
}

TEST(a_loop_never_ends_and_never_drifts)
{
    Animator animator = animator_start(&LOOP);
    animator_set_speed(&animator, 1.0 / 3);
    for (int i = 0; i < 10000; i++) {
        assert_frames(&animator, "000111222222333444444444");
        assert_false(animator_ended(&animator));
    }
}

TEST(the_total_time_sets_the_speed)
{
    Animator animator = animator_start(&ONCE);
    assert_true(animator_set_total_time(&animator, 16));
    assert_float_equal(animator_total_time(&animator), 16, 1e-6);
    assert_frames(&animator, "0011222233444444");
    assert_true(animator_ended(&animator));
}

TEST(a_speed_or_total_time_of_zero_or_less_is_refused)
{
    Animator animator = animator_start(&LOOP);
    const double bad[] = {0, -1, NAN, INFINITY};
    for (size_t i = 0; i < sizeof bad / sizeof bad[0]; i++) {
        assert_false(animator_set_speed(&animator, bad[i]));
        assert_false(animator_set_total_time(&animator, bad[i]));
    }
    assert_frames(&animator, "012234440");
}

TEST(it_starts_from_a_frame_and_loops_back_to_the_first)
{
    Animator animator = animator_start(&LOOP);
    assert_true(animator_start_from(&animator, 3));
    assert_frames(&animator, "344401");
}

TEST(a_held_frame_stays_until_it_is_started_again)
{
    Animator animator = animator_start(&ONCE);
    assert_true(animator_hold(&animator, 1));
    assert_frames(&animator, "1111111111");
    assert_false(animator_ended(&animator));
    animator_start_from(&animator, 1);
    assert_frames(&animator, "1223");
}

TEST(a_range_loops_or_ends_within_itself)
{
    Animator animator = animator_start(&LOOP);
    assert_true(animator_play_range(&animator, 1, 3));
    assert_frames(&animator, "12231223");
    animator.loops = false;
    assert_frames(&animator, "122333");
    assert_true(animator_ended(&animator));
}

TEST(a_frame_that_is_not_there_is_refused)
{
    Animator animator = animator_start(&LOOP);
    assert_false(animator_hold(&animator, 5));
    assert_false(animator_start_from(&animator, -1));
    assert_false(animator_play_range(&animator, 3, 1));
    assert_false(animator_play_range(&animator, 0, 5));
    assert_frames(&animator, "012234440");
}

TEST(playing_restarts_only_another_animation)
{
    Animator animator = animator_start(&LOOP);
    animator_advance(&animator, 2);
    animator_play(&animator, &LOOP);
    assert_int_equal(animator_frame(&animator), 2);
    animator_play(&animator, &ONCE);
    assert_int_equal(animator_frame(&animator), 0);
}

TEST(a_tagged_layer_shows_only_with_its_tag)
{
    const FrameLayer layers[] = {{{1, {0, 0, 4, 4}, {0, 0}}, EQUIPMENT_CAPE, "cape"},
                                 {{2, {0, 0, 4, 4}, {0, 0}}, NO_TAGS, "body"},
                                 {{3, {0, 0, 4, 4}, {0, 0}}, TAG_FLARE, "flare"}};
    const Frame frame = {1, 3, layers};
    const Animation layered = {true, 1, &frame};
    Animator animator = animator_start(&layered);
    DrawList list = {0};
    animator_draw(&animator, &list, draw_at(0, 0, 0), EQUIPMENT_CAPE | EQUIPMENT_BLADE);
    assert_int_equal(list.count, 2);
    assert_int_equal(list.items[0].sprite.image, 1);
    assert_int_equal(list.items[1].sprite.image, 2);
    draw_list_free(&list);
}

TEST(with_no_animation_it_has_ended_and_draws_nothing)
{
    Animator animator = {0};
    DrawList list = {0};
    animator_advance(&animator, 1);
    animator_draw(&animator, &list, draw_at(0, 0, 0), NO_TAGS);
    assert_true(animator_ended(&animator));
    assert_false(animator_set_total_time(&animator, 5));
    assert_int_equal(list.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_a_third_of_the_speed_frames_start_at_0_3_6_12_15_and_end_at_24),
        cmocka_unit_test(one_long_advance_is_the_same_as_many_short_ones),
        cmocka_unit_test(a_loop_never_ends_and_never_drifts),
        cmocka_unit_test(the_total_time_sets_the_speed),
        cmocka_unit_test(a_speed_or_total_time_of_zero_or_less_is_refused),
        cmocka_unit_test(it_starts_from_a_frame_and_loops_back_to_the_first),
        cmocka_unit_test(a_held_frame_stays_until_it_is_started_again),
        cmocka_unit_test(a_range_loops_or_ends_within_itself),
        cmocka_unit_test(a_frame_that_is_not_there_is_refused),
        cmocka_unit_test(playing_restarts_only_another_animation),
        cmocka_unit_test(a_tagged_layer_shows_only_with_its_tag),
        cmocka_unit_test(with_no_animation_it_has_ended_and_draws_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
