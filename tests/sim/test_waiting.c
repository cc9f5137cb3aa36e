/* Nobody waits for a mount, and a slip does not cost a long ride. */
#include "scenario.h"

enum { LONGEST_WAIT = 3 * TICKS_PER_SECOND };

static int cells_apart(const Character *a, const Character *b)
{
    return int_abs(x_of(a) - x_of(b)) / CELL_PX;
}

SCENARIO(a_burrow_beside_the_start_has_its_mount_out_on_the_first_tick)
{
    STAGE(s, 12, ".", "P..N.", "X");
    hold(s, NOTHING, 1);
    assert_int_equal(count(s, KIND_WALKER), 1);
}

SCENARIO(a_burrow_has_its_mount_at_hand_however_long_the_hero_takes_to_arrive)
{
    for (int dawdle = 0; dawdle < 600; dawdle += 50) {
        STAGE(s, 60, ".", "P.........N.", "X");
        hold(s, NOTHING, dawdle);
        HOLD_UNTIL(s, RIGHT, 100, cells_apart(hero(s), the(s, KIND_BURROW)) == 4);
        hold(s, NOTHING, 1);
        assert_int_equal(count(s, KIND_WALKER), 1);
        assert_true(cells_apart(the(s, KIND_WALKER), the(s, KIND_BURROW)) <= 2);
    }
}

SCENARIO(a_burrow_has_its_mount_at_hand_when_thorns_put_the_hero_back)
{
    STAGE(s, 60, ".", ".", "P.", "XN^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^", "X");
    set_option(placed(s, KIND_BURROW), "range", 100);
    hold(s, NOTHING, 2);
    put(s, hero(s), x_of(the(s, KIND_WALKER)), 150);
    HOLD_UNTIL(s, DOWN, 200, x_of(hero(s)) > 10 * CELL_PX);
    HOLD_UNTIL(s, LEFT, 60, s->seen[EVENT_RETURN] == 1);
    hold(s, NOTHING, 1);
    assert_true(cells_apart(the(s, KIND_WALKER), the(s, KIND_BURROW)) <= 1);
}

SCENARIO(passing_a_burrow_again_leaves_its_mount_where_it_was_put_to_work)
{
    STAGE(s, 40, ".", "..........P.N.", "XXXXXXXXXXXXXXXXXXXX.X", "X");
    set_option(placed(s, KIND_BURROW), "range", 20);
    hold(s, LEFT, 60);
    hold(s, NOTHING, 200);
    HOLD_UNTIL(s, RIGHT, 100, cells_apart(hero(s), the(s, KIND_BURROW)) == 1);
    assert_int_equal(s->seen[EVENT_EMERGE], 1);
}

SCENARIO(a_mount_that_is_on_its_way_below_the_burrow_is_not_taken_back)
{
    STAGE(s, 40, ".", "PN.", "XX.", "X");
    hold(s, NOTHING, 4 * TICKS_PER_SECOND);
    assert_int_equal(s->seen[EVENT_EMERGE], 1);
}

SCENARIO(up_beside_a_burrow_whistles_its_mount_back_at_once)
{
    STAGE(s, 30, ".", "P.N.", "X");
    hold(s, NOTHING, 20);
    assert_int_equal(hero_state(s)->burrow_in_reach, 0);
    hold(s, NOTHING, 100);
    assert_int_equal(hero_state(s)->burrow_in_reach, slot_of(s, KIND_BURROW));
    hold(s, UP, 1);
    assert_true(s->seen[EVENT_WHISTLE] == 1 && count(s, KIND_WALKER) == 1);
    assert_int_equal(x_of(the(s, KIND_WALKER)), x_of(the(s, KIND_BURROW)));
}

SCENARIO(up_is_no_whistle_from_afar_in_the_air_on_a_mount_or_with_a_slash)
{
    const int ways[][2] = {{LEFT, UP}, {JUMP, JUMP | UP}, {NOTHING, UP | ATTACK}};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        STAGE(s, 30, ".", ".", ".", "....P..N.", "X");
        hold(s, NOTHING, 100);
        hold(s, ways[i][0], 16);
        hold(s, ways[i][1], 2);
        assert_int_equal(s->seen[EVENT_WHISTLE], 0);
    }
    STAGE(s, 30, ".", ".", ".", "P.N.", "X");
    hold(s, NOTHING, 60);
    put(s, hero(s), x_of(the(s, KIND_WALKER)), 150);
    hold(s, NOTHING, 10);
    hold(s, UP, 2);
    assert_true(s->seen[EVENT_WHISTLE] == 0 && rides(s, KIND_WALKER));
}

SCENARIO(a_whistle_from_on_the_burrow_brings_the_mount_up_under_the_hero)
{
    STAGE(s, 30, ".", ".", "P.N.", "X");
    hold(s, NOTHING, 100);
    put(s, hero(s), x_of(the(s, KIND_BURROW)), 3 * CELL_PX);
    hold(s, NOTHING, 2);
    HOLD_UNTIL(s, UP, 4, rides(s, KIND_WALKER));
    assert_int_equal(hearts(s), 3);
}

SCENARIO(a_mount_that_comes_up_beside_the_hero_does_not_bite_before_it_has_been_seen)
{
    STAGE(s, 12, ".", "PN.", "X");
    placed(s, KIND_BURROW)->facing = -1;
    HOLD_WHILE(s, RIGHT, 20, hearts(s) == 3);
    assert_true(x_of(the(s, KIND_WALKER)) - x_of(hero(s)) <= 40);
}

SCENARIO(a_floater_that_has_been_ridden_high_is_back_for_a_hero_below_within_three_seconds)
{
    STAGE(s, 12, ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", "P.......U.",
          "X");
    set_option(placed(s, KIND_FLOATER), "rise", 12);
    Character *floater = the(s, KIND_FLOATER);
    int home = y_of(floater);
    put(s, hero(s), x_of(floater), home - 49);
    HOLD_UNTIL(s, DOWN, 300, y_of(floater) == home - 12 * CELL_PX);
    put(s, hero(s), 24, home);
    HOLD_UNTIL(s, NOTHING, LONGEST_WAIT, y_of(floater) >= home - 2 * CELL_PX);
}

SCENARIO(a_flyer_that_has_been_ridden_far_is_back_for_a_hero_on_the_ground_within_three_seconds)
{
    STAGE(s, 30, ".", ".", ".", "P.F.", ".", ".", "X");
    Character *flyer = the(s, KIND_FLYER);
    put(s, hero(s), x_of(flyer), y_of(flyer) - 29);
    HOLD_UNTIL(s, DOWN | RIGHT, 300, x_of(flyer) > 15 * CELL_PX);
    put(s, hero(s), 2 * CELL_PX, 6 * CELL_PX);
    HOLD_UNTIL(s, NOTHING, LONGEST_WAIT, x_of(flyer) <= 5 * CELL_PX);
}

/* Rides this many cells over thorns, and steps off backward. */
static int slip_after(Scenario *s, int cells)
{
    STAGE(s, 100, ".", ".", "P.", "X^", "X");
    place(s, KIND_WALKER, 2, 3)->facing = 1;
    hold(s, NOTHING, 2);
    put(s, hero(s), x_of(the(s, KIND_WALKER)), 150);
    HOLD_UNTIL(s, DOWN, 700, x_of(hero(s)) > cells * CELL_PX);
    HOLD_UNTIL(s, LEFT, 30, !rides(s, KIND_WALKER));
    int parted = x_of(the(s, KIND_WALKER));
    HOLD_UNTIL(s, LEFT, 60, s->seen[EVENT_RETURN] == 1);
    assert_int_equal(hearts(s), 2);
    return parted;
}

SCENARIO(thorns_after_a_long_ride_put_the_hero_back_on_the_mount_where_they_parted)
{
    int parted = slip_after(s, 73);
    assert_between(x_of(hero(s)), parted - 4, parted);
    HOLD_UNTIL(s, NOTHING, 3, rides(s, KIND_WALKER));
}

SCENARIO(thorns_after_a_short_ride_put_the_hero_back_on_firm_ground)
{
    slip_after(s, 14);
    assert_int_equal(x_of(hero(s)), 24);
}

SCENARIO(a_hero_that_is_put_back_on_a_ride_to_nowhere_can_step_off_again_at_no_cost)
{
    slip_after(s, 30);
    HOLD_UNTIL(s, LEFT, 80, s->seen[EVENT_RETURN] == 2);
    assert_true(x_of(hero(s)) == 24 && hearts(s) == 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_burrow_beside_the_start_has_its_mount_out_on_the_first_tick),
        cmocka_unit_test(a_burrow_has_its_mount_at_hand_however_long_the_hero_takes_to_arrive),
        cmocka_unit_test(a_burrow_has_its_mount_at_hand_when_thorns_put_the_hero_back),
        cmocka_unit_test(passing_a_burrow_again_leaves_its_mount_where_it_was_put_to_work),
        cmocka_unit_test(a_mount_that_is_on_its_way_below_the_burrow_is_not_taken_back),
        cmocka_unit_test(up_beside_a_burrow_whistles_its_mount_back_at_once),
        cmocka_unit_test(up_is_no_whistle_from_afar_in_the_air_on_a_mount_or_with_a_slash),
        cmocka_unit_test(a_whistle_from_on_the_burrow_brings_the_mount_up_under_the_hero),
        cmocka_unit_test(
            a_mount_that_comes_up_beside_the_hero_does_not_bite_before_it_has_been_seen),
        cmocka_unit_test(
            a_floater_that_has_been_ridden_high_is_back_for_a_hero_below_within_three_seconds),
        cmocka_unit_test(
            a_flyer_that_has_been_ridden_far_is_back_for_a_hero_on_the_ground_within_three_seconds),
        cmocka_unit_test(thorns_after_a_long_ride_put_the_hero_back_on_the_mount_where_they_parted),
        cmocka_unit_test(thorns_after_a_short_ride_put_the_hero_back_on_firm_ground),
        cmocka_unit_test(
            a_hero_that_is_put_back_on_a_ride_to_nowhere_can_step_off_again_at_no_cost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
