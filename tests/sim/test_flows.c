/* Wind, updrafts, currents, waterfalls and floods. */
#include "scenario.h"

#include <kodama/sim/flow.h>

static Placement *cover(Scenario *s, Kind kind, Cell corner, Cell size)
{
    Placement *area = place(s, kind, corner.x, corner.y);
    set_option(area, "width", size.x);
    set_option(area, "height", size.y);
    return area;
}

static Placement *draw_windy_plain(Scenario *s)
{
    STAGE(s, 40, ".", ".", ".", ".", ".", ".", "..........P.", "X");
    return cover(s, KIND_WIND, (Cell){0, 6}, (Cell){40, 7});
}

static int jump_length(Scenario *s)
{
    int from = x_of(hero(s));
    leap(s, RIGHT | JUMP);
    return x_of(hero(s)) - from;
}

SCENARIO(a_wind_lengthens_a_jump_with_it_and_shortens_one_against_it)
{
    STAGE(s, 40, ".", ".", ".", ".", ".", ".", "..........P.", "X");
    int still = jump_length(s);
    draw_windy_plain(s);
    assert_true(jump_length(s) > still + 2 * CELL_PX);
    draw_windy_plain(s)->facing = -1;
    assert_true(jump_length(s) < still - 2 * CELL_PX);
}

SCENARIO(wind_moves_a_standing_hero_unless_it_crouches_or_has_just_been_put_there)
{
    draw_windy_plain(s);
    int start = x_of(hero(s));
    HOLD_WHILE(s, NOTHING, 30, x_of(hero(s)) == start);
    hold(s, RIGHT, 1);
    hold(s, NOTHING, 40);
    int blown = x_of(hero(s));
    assert_true(blown > start + CELL_PX);
    HOLD_WHILE(s, DOWN, 30, x_of(hero(s)) == blown);
    hold(s, RETRY, 1);
    HOLD_WHILE(s, NOTHING, 60, x_of(hero(s)) == start);
}

SCENARIO(wind_does_not_blow_the_hero_back_into_the_thorns_that_returned_it)
{
    STAGE(s, 20, ".", ".", ".", "..P.", "XXX^", "X");
    cover(s, KIND_WIND, (Cell){0, 4}, (Cell){20, 5});
    HOLD_UNTIL(s, RIGHT, 60, s->seen[EVENT_RETURN] > 0);
    hold(s, NOTHING, 300);
    assert_int_equal(s->seen[EVENT_RETURN], 1);
}

SCENARIO(every_gust_is_announced_and_they_keep_their_rhythm)
{
    Placement *wind = draw_windy_plain(s);
    set_option(wind, "every", 200);
    set_option(wind, "lasts", 50);
    int last_start = 0;
    for (int gust = 0; gust < 3; gust++) {
        HOLD_UNTIL(s, NOTHING, 200, the(s, KIND_WIND)->state == FLOW_RUNNING);
        assert_int_equal(tick(s) - s->last_tick[EVENT_SWELL], FLOW_SWELL_TICKS);
        assert_true(gust == 0 || tick(s) - last_start == 200);
        last_start = tick(s);
        HOLD_UNTIL(s, NOTHING, 60, the(s, KIND_WIND)->state == FLOW_STILL);
        assert_int_equal(tick(s) - last_start, 50);
    }
}

SCENARIO(a_wind_on_a_signal_is_still_until_it_holds)
{
    draw_windy_plain(s);
    set_option(place(s, KIND_SWITCH, 14, 6), "mode", 1);
    placed(s, KIND_WIND)->on = LINKS(s, slot_of(s, KIND_SWITCH));
    HOLD_WHILE(s, LEFT, 20, hero(s)->drift.x == 0);
    HOLD_UNTIL(s, RIGHT, 200, hero(s)->drift.x > 0);
    assert_true(tick(s) - s->last_tick[EVENT_SWITCH] >= FLOW_SWELL_TICKS);
}

static void draw_chimney(Scenario *s, int speed)
{
    STAGE(s, 30, ".", ".", ".", ".", "........X", "........X", "........X", "........X",
          "........X", "........X", "..P.....X", "X");
    set_option(cover(s, KIND_UPDRAFT, (Cell){4, 10}, (Cell){4, 7}), "speed", speed);
}

SCENARIO(a_strong_updraft_lifts_the_hero_onto_a_ledge_level_with_its_top)
{
    for (int speed = 9; speed <= 16; speed++) {
        draw_chimney(s, speed);
        HOLD_UNTIL(s, RIGHT, 500, grounded(s) && y_of(hero(s)) == 4 * CELL_PX);
    }
}

SCENARIO(a_gentle_updraft_leaves_the_hero_standing_and_lifts_a_walker_with_its_rider)
{
    draw_chimney(s, 8);
    HOLD_WHILE(s, RIGHT, 90, grounded(s));
    draw_chimney(s, 8);
    place(s, KIND_WALKER, 2, 10)->facing = 1;
    placed(s, KIND_PLAYER)->cell.y = 8;
    HOLD_UNTIL(s, DOWN, 60, rides(s, KIND_WALKER));
    HOLD_WHILE(s, DOWN | RIGHT, 150, rides(s, KIND_WALKER));
    assert_int_equal(y_of(the(s, KIND_WALKER)), 4 * CELL_PX);
}

SCENARIO(no_updraft_lifts_a_boar)
{
    draw_chimney(s, 16);
    set_option(place(s, KIND_CHARGER, 6, 10), "mode", 1);
    HOLD_WHILE(s, NOTHING, 60, y_of(the(s, KIND_CHARGER)) == 11 * CELL_PX);
}

SCENARIO(a_floater_drifts_on_the_wind_and_carries_its_rider)
{
    draw_windy_plain(s);
    set_option(place(s, KIND_FLOATER, 10, 4), "rise", 1);
    placed(s, KIND_PLAYER)->cell.y = 3;
    HOLD_UNTIL(s, NOTHING, 30, rides(s, KIND_FLOATER));
    HOLD_WHILE(s, NOTHING, 100, rides(s, KIND_FLOATER));
    assert_true(x_of(hero(s)) > 15 * CELL_PX);
}

static void draw_river(Scenario *s)
{
    STAGE(s, 40, ".", ".", ".", "P.", "X~", "X~", "X~", "X~", "X");
    cover(s, KIND_CURRENT, (Cell){0, 7}, (Cell){40, 8});
}

SCENARIO(a_current_carries_a_swimmer_and_nothing_in_the_air)
{
    draw_river(s);
    put(s, hero(s), 5 * CELL_PX, CELL_PX);
    HOLD_WHILE(s, NOTHING, 15, x_of(hero(s)) == 5 * CELL_PX);
    hold(s, NOTHING, 50);
    assert_true(x_of(hero(s)) > 6 * CELL_PX);
}

SCENARIO(what_floats_goes_with_a_current)
{
    draw_river(s);
    place(s, KIND_HOPPER, 12, 4);
    place(s, KIND_WALKER, 8, 4)->facing = -1;
    put(s, hero(s), 3 * CELL_PX, 2 * CELL_PX);
    hold(s, PLANT, 1);
    put(s, the(s, KIND_STUMP), 3 * CELL_PX, 5 * CELL_PX);
    hold(s, NOTHING, 60);
    assert_true(x_of(the(s, KIND_HOPPER)) > 15 * CELL_PX);
    assert_true(x_of(the(s, KIND_WALKER)) > 9 * CELL_PX);
    assert_true(x_of(the(s, KIND_STUMP)) > 6 * CELL_PX);
}

SCENARIO(a_waterfall_presses_a_jump_down_but_does_not_slow_a_walk)
{
    STAGE(s, 40, ".", ".", ".", ".", ".", ".", "..P.", "X");
    int height = leap(s, JUMP);
    STAGE(s, 40, ".", ".", ".", ".", ".", ".", "..P.", "X");
    cover(s, KIND_WATERFALL, (Cell){0, 6}, (Cell){40, 7});
    int pressed = leap(s, JUMP);
    assert_true(pressed > CELL_PX && pressed < height - CELL_PX);
    hold(s, RIGHT, 20);
    assert_true(grounded(s) && hero(s)->velocity.x == run_speed());
}

SCENARIO(every_mount_that_can_move_answers_a_waterfall)
{
    for (Kind kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        int32_t roles = kind_info(kind)->roles;
        if ((roles & (ROLE_MOUNT | ROLE_STATIONARY | ROLE_SPAWNED_ONLY | ROLE_BOSS)) ==
            ROLE_MOUNT) {
            STAGE(s, 20, ".", ".", ".", ".", ".", ".", ".", ".", ".", "P.", "X");
            place(s, kind, 12, 3);
            cover(s, KIND_WATERFALL, (Cell){8, 9}, (Cell){10, 10});
            hold(s, NOTHING, 4);
            assert_true(the(s, kind)->drift.y > 0);
        }
    }
}

/* A well whose water a latch at the hero's right lets in, five cells deep. */
static Placement *draw_well(Scenario *s)
{
    STAGE(s, 14, ".", ".", ".", ".", "X..........X", "X..........X", "X..........X", "X..........X",
          "X.PKL......X", "X");
    set_option(placed(s, KIND_SWITCH), "mode", 1);
    Placement *flood = cover(s, KIND_FLOOD, (Cell){1, 8}, (Cell){10, 5});
    flood->on = LINKS(s, slot_of(s, KIND_SWITCH));
    return flood;
}

static int depth_px(Scenario *s)
{
    return fixed_to_px(the(s, KIND_FLOOD)->as.flow.depth);
}

SCENARIO(a_flood_rises_on_its_signal_and_the_hero_swims_in_it)
{
    draw_well(s);
    HOLD_WHILE(s, NOTHING, 60, depth_px(s) == 0 && !hero_state(s)->in_water);
    HOLD_UNTIL(s, RIGHT, 30, s->seen[EVENT_SWITCH] > 0);
    HOLD_UNTIL(s, NOTHING, 300, depth_px(s) == 5 * CELL_PX);
    assert_true(hero_state(s)->in_water && s->seen[EVENT_SWELL] == 1);
    for (int stroke = 0; stroke < 40 && x_of(hero(s)) < 12 * CELL_PX; stroke++) {
        hold(s, RIGHT | JUMP, 12);
        hold(s, RIGHT, 1);
    }
    hold(s, NOTHING, 60);
    assert_int_equal(y_of(hero(s)), 4 * CELL_PX);
}

SCENARIO(a_mount_rises_and_falls_with_a_flood_at_every_pace_and_keeps_its_rider)
{
    const int paces[] = {24, 32, 100};
    for (int i = 0; i < COUNT_OF(paces); i++) {
        STAGE(s, 14, ".", ".", ".", ".", "X.X", "X.X", "XPX", "X.X", "XWX", "X");
        Placement *flood = cover(s, KIND_FLOOD, (Cell){1, 8}, (Cell){1, 4});
        set_option(flood, "every", 1200);
        set_option(flood, "lasts", 500);
        set_option(flood, "pace", paces[i]);
        HOLD_UNTIL(s, NOTHING, 300, depth_px(s) > CELL_PX);
        while (depth_px(s) >= CELL_PX) {
            hold(s, NOTHING, 1);
            int draught = y_of(the(s, KIND_WALKER)) - (9 * CELL_PX - depth_px(s));
            assert_true(rides(s, KIND_WALKER) && poses(s, the(s, KIND_WALKER), "swim"));
            assert_true(draught >= 16 && draught <= 24);
        }
        assert_true(tick(s) > 500);
    }
}

SCENARIO(what_floats_catches_up_with_the_fastest_flood)
{
    STAGE(s, 14, ".", ".", ".", ".", ".", ".", ".", "P.", "XXXX.X", "X");
    place(s, KIND_WALKER, 4, 8);
    Placement *flood = cover(s, KIND_FLOOD, (Cell){4, 8}, (Cell){1, 8});
    set_option(flood, "low", 2);
    set_option(flood, "pace", 24);
    set_option(flood, "every", 1000);
    set_option(flood, "lasts", 500);
    HOLD_UNTIL(s, NOTHING, 60, depth_px(s) > 2 * CELL_PX);
    put(s, the(s, KIND_WALKER), 4 * CELL_PX + CELL_PX / 2, 9 * CELL_PX);
    the(s, KIND_WALKER)->facing = -1;
    hold(s, NOTHING, 2);
    assert_true(the(s, KIND_WALKER)->velocity.y < -CELL / 24);
}

SCENARIO(a_retry_keeps_water_that_had_risen_by_the_lantern_and_drains_the_rest)
{
    draw_well(s);
    HOLD_UNTIL(s, RIGHT, 30, s->seen[EVENT_SWITCH] > 0);
    hold(s, LEFT, 100);
    assert_true(depth_px(s) > 0 && s->seen[EVENT_LANTERN] == 0);
    hold(s, RETRY, 1);
    assert_int_equal(depth_px(s), 0);
    HOLD_UNTIL(s, RIGHT, 60, s->seen[EVENT_LANTERN] > 0);
    hold(s, RETRY, 1);
    HOLD_WHILE(s, NOTHING, 100, depth_px(s) == 5 * CELL_PX && outcome(s) == STATE_PLAYING);
}

SCENARIO(a_retry_at_a_lantern_reached_by_swimming_starts_where_the_hero_can_swim_up_again)
{
    draw_well(s);
    placed(s, KIND_LANTERN)->cell = (Cell){6, 3};
    HOLD_UNTIL(s, RIGHT, 60, x_of(hero(s)) > 6 * CELL_PX);
    HOLD_UNTIL(s, NOTHING, 300, depth_px(s) == 5 * CELL_PX);
    HOLD_UNTIL(s, tick(s) % 12 ? JUMP : NOTHING, 300, s->seen[EVENT_LANTERN] > 0);
    hold(s, RETRY, 1);
    assert_true(grounded(s) && depth_px(s) == 5 * CELL_PX);
    HOLD_UNTIL(s, tick(s) % 12 ? JUMP : NOTHING, 300, y_of(hero(s)) < 4 * CELL_PX);
}

SCENARIO(a_flood_fills_only_the_open_cells_of_its_area)
{
    STAGE(s, 8, ".", "P.", "X", "...X.", "X");
    cover(s, KIND_FLOOD, (Cell){1, 3}, (Cell){4, 1});
    for (int x = 0; x < 8; x++) {
        Fixed level = flood_level_in(&game(s)->world, &s->stage, (Cell){x, 3});
        assert_int_equal(level, x == 1 || x == 2 || x == 4 ? 3 * CELL : NO_WATER);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wind_lengthens_a_jump_with_it_and_shortens_one_against_it),
        cmocka_unit_test(wind_moves_a_standing_hero_unless_it_crouches_or_has_just_been_put_there),
        cmocka_unit_test(wind_does_not_blow_the_hero_back_into_the_thorns_that_returned_it),
        cmocka_unit_test(every_gust_is_announced_and_they_keep_their_rhythm),
        cmocka_unit_test(a_wind_on_a_signal_is_still_until_it_holds),
        cmocka_unit_test(a_strong_updraft_lifts_the_hero_onto_a_ledge_level_with_its_top),
        cmocka_unit_test(
            a_gentle_updraft_leaves_the_hero_standing_and_lifts_a_walker_with_its_rider),
        cmocka_unit_test(no_updraft_lifts_a_boar),
        cmocka_unit_test(a_floater_drifts_on_the_wind_and_carries_its_rider),
        cmocka_unit_test(a_current_carries_a_swimmer_and_nothing_in_the_air),
        cmocka_unit_test(what_floats_goes_with_a_current),
        cmocka_unit_test(a_waterfall_presses_a_jump_down_but_does_not_slow_a_walk),
        cmocka_unit_test(every_mount_that_can_move_answers_a_waterfall),
        cmocka_unit_test(a_flood_rises_on_its_signal_and_the_hero_swims_in_it),
        cmocka_unit_test(a_mount_rises_and_falls_with_a_flood_at_every_pace_and_keeps_its_rider),
        cmocka_unit_test(what_floats_catches_up_with_the_fastest_flood),
        cmocka_unit_test(a_retry_keeps_water_that_had_risen_by_the_lantern_and_drains_the_rest),
        cmocka_unit_test(
            a_retry_at_a_lantern_reached_by_swimming_starts_where_the_hero_can_swim_up_again),
        cmocka_unit_test(a_flood_fills_only_the_open_cells_of_its_area),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
