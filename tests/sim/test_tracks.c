/* Platforms on paths and circles. */
#include "scenario.h"

enum { SHUTTLE, LOOP, ONE_WAY, SWITCHED };

static int32_t marker(Scenario *s, int x, int y)
{
    place(s, KIND_MARKER, x, y);
    return s->stage.placement_count - 1;
}

/* The hero starts on the platform. Its path goes right, steeply up, and down a long slant. */
static void ride_a_path(Scenario *s, int mode, int speed)
{
    STAGE(s, 24, ".", ".", ".", ".", ".", ".", ".", ".", "...P.", "...M.", ".", "X");
    int32_t first = marker(s, 9, 9);
    int32_t second = marker(s, 10, 3);
    int32_t last = marker(s, 19, 7);
    set_option(placed(s, KIND_PLATFORM), "path", LINKS(s, first, second, last));
    set_option(placed(s, KIND_PLATFORM), "mode", mode);
    set_option(placed(s, KIND_PLATFORM), "speed", speed);
}

static bool is_at(Scenario *s, int x, int y)
{
    Vec miss = vec_sub(the(s, KIND_PLATFORM)->position, cell_feet((Cell){x, y}));
    return vec_both_sides(miss) == 0;
}

static bool sits_still(Scenario *s)
{
    return rides(s, KIND_PLATFORM) && hero(s)->position.x == the(s, KIND_PLATFORM)->position.x;
}

SCENARIO(a_rider_on_a_path_stands_on_every_tick_and_never_drifts)
{
    for (int speed = 1; speed <= 12; speed++) {
        ride_a_path(s, speed % 2 ? SHUTTLE : LOOP, speed);
        HOLD_WHILE(s, NOTHING, 1500, sits_still(s));
    }
}

SCENARIO(a_rider_on_a_circle_stands_on_every_tick_and_never_drifts)
{
    for (int speed = 1; speed <= 12; speed++) {
        STAGE(s, 16, ".", ".", ".......P.", ".", ".", ".", ".......M.", ".", ".", ".", ".", "X");
        set_option(placed(s, KIND_PLATFORM), "radius", 3);
        set_option(placed(s, KIND_PLATFORM), "speed", speed);
        placed(s, KIND_PLATFORM)->facing = speed % 2 ? 1 : -1;
        hold(s, NOTHING, 5);
        assert_int_equal(int_sign(x_of(hero(s)) - 360), speed % 2 ? 1 : -1);
        HOLD_WHILE(s, NOTHING, 1500, sits_still(s));
    }
}

SCENARIO(a_shuttle_rests_exactly_at_each_end_of_its_path)
{
    ride_a_path(s, SHUTTLE, 7);
    HOLD_UNTIL(s, NOTHING, 200, is_at(s, 19, 7));
    HOLD_WHILE(s, NOTHING, 30, is_at(s, 19, 7));
    HOLD_UNTIL(s, NOTHING, 200, is_at(s, 3, 9));
}

SCENARIO(a_one_way_platform_waits_for_a_rider_and_comes_back_for_one_that_it_has_lost)
{
    ride_a_path(s, ONE_WAY, 6);
    HOLD_UNTIL(s, NOTHING, 200, is_at(s, 19, 7));
    HOLD_WHILE(s, NOTHING, 300, is_at(s, 19, 7));
    HOLD_UNTIL(s, LEFT, 80, grounded(s));
    HOLD_UNTIL(s, NOTHING, 3 * TICKS_PER_SECOND, is_at(s, 3, 9));
    HOLD_WHILE(s, NOTHING, 200, is_at(s, 3, 9));
}

static void work_by_a_switch(Scenario *s, int mode)
{
    STAGE(s, 16, ".", "........M.", ".", ".", "P.K.", "X");
    set_option(placed(s, KIND_PLATFORM), "mode", mode);
    set_option(placed(s, KIND_PLATFORM), "to_x", 12);
    placed(s, KIND_PLATFORM)->on = LINKS(s, slot_of(s, KIND_SWITCH));
    HOLD_WHILE(s, NOTHING, 60, is_at(s, 8, 1));
    put(s, hero(s), 120, 240);
    HOLD_UNTIL(s, NOTHING, 120, is_at(s, 12, 1));
}

SCENARIO(a_switched_platform_is_at_its_end_while_on_and_at_home_while_off)
{
    work_by_a_switch(s, SWITCHED);
    HOLD_WHILE(s, NOTHING, 100, is_at(s, 12, 1));
    HOLD_UNTIL(s, LEFT, 130, is_at(s, 8, 1));
}

SCENARIO(a_loop_runs_only_while_it_is_on)
{
    work_by_a_switch(s, LOOP);
    hold(s, LEFT, 20);
    int x = x_of(the(s, KIND_PLATFORM));
    HOLD_WHILE(s, NOTHING, 100, x_of(the(s, KIND_PLATFORM)) == x);
}

SCENARIO(a_shuttle_turns_back_at_a_wall_but_not_at_one_that_it_only_brushes)
{
    STAGE(s, 12, ".....X.", ".", ".......X.", ".......X.", ".M.....X.", ".", "P.", "X");
    int32_t corner = marker(s, 5, 4);
    int32_t top = marker(s, 5, 0);
    set_option(placed(s, KIND_PLATFORM), "path", LINKS(s, corner, top));
    HOLD_UNTIL(s, NOTHING, 200, is_at(s, 5, 1));
    HOLD_UNTIL(s, NOTHING, 220, is_at(s, 1, 4));
}

static Vec middle_of_both(Scenario *s)
{
    Vec sum = vec_add(nth(s, KIND_PLATFORM, 0)->position, nth(s, KIND_PLATFORM, 1)->position);
    return vec(sum.x / 2, sum.y / 2);
}

SCENARIO(a_wheel_that_a_stump_has_jammed_spaces_itself_out_again)
{
    STAGE(s, 16, ".", ".", ".", ".", ".", ".", ".", ".", ".......P.", "X");
    s->stage.abilities |= ABILITY_PLANT;
    for (int phase = 0; phase <= 50; phase += 50) {
        Placement *platform = place(s, KIND_PLATFORM, 8, 3);
        set_option(platform, "radius", 3);
        set_option(platform, "width", 1);
        set_option(platform, "phase", phase);
    }
    Vec hub = cell_feet((Cell){8, 3});
    hold(s, PLANT, 1);
    put(s, the(s, KIND_STUMP), 552, 192);
    HOLD_UNTIL(s, NOTHING, 200, vec_both_sides(vec_sub(middle_of_both(s), hub)) > CELL);
    hold(s, PLANT, 1);
    hold(s, NOTHING, 200);
    HOLD_WHILE(s, NOTHING, 500, vec_both_sides(vec_sub(middle_of_both(s), hub)) < PX(1));
}

SCENARIO(a_platform_on_a_track_crushes_only_a_body_with_no_room_left)
{
    STAGE(s, 12, "X", ".", ".", ".", "...P.", "...M.", "X");
    int32_t top = marker(s, 3, 1);
    set_option(placed(s, KIND_PLATFORM), "path", LINKS(s, top));
    HOLD_UNTIL(s, NOTHING, 100, outcome(s) == STATE_DEAD);
    assert_int_equal(y_of(hero(s)) - 84, CELL_PX);
}

SCENARIO(a_retry_starts_at_a_lantern_that_a_track_goes_round)
{
    STAGE(s, 24, ".", ".", ".", ".", ".", ".", ".", ".", ".", "..........PL.", "..........XX.", ".",
          ".", ".", ".", ".", ".", ".", ".");
    set_option(place(s, KIND_PLATFORM, 11, 9), "radius", 8);
    HOLD_UNTIL(s, RIGHT, 30, s->seen[EVENT_LANTERN]);
    hold(s, RETRY, 1);
    assert_int_equal(x_of(hero(s)), x_of(the(s, KIND_LANTERN)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rider_on_a_path_stands_on_every_tick_and_never_drifts),
        cmocka_unit_test(a_rider_on_a_circle_stands_on_every_tick_and_never_drifts),
        cmocka_unit_test(a_shuttle_rests_exactly_at_each_end_of_its_path),
        cmocka_unit_test(
            a_one_way_platform_waits_for_a_rider_and_comes_back_for_one_that_it_has_lost),
        cmocka_unit_test(a_switched_platform_is_at_its_end_while_on_and_at_home_while_off),
        cmocka_unit_test(a_loop_runs_only_while_it_is_on),
        cmocka_unit_test(a_shuttle_turns_back_at_a_wall_but_not_at_one_that_it_only_brushes),
        cmocka_unit_test(a_wheel_that_a_stump_has_jammed_spaces_itself_out_again),
        cmocka_unit_test(a_platform_on_a_track_crushes_only_a_body_with_no_room_left),
        cmocka_unit_test(a_retry_starts_at_a_lantern_that_a_track_goes_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
