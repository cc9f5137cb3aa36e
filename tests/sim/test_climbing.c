/* Ladders and ropes. */
#include "scenario.h"

static bool climbs(Scenario *s)
{
    return hero_state(s)->climbing;
}

static void draw_tower(Scenario *s)
{
    STAGE(s, 12, ".", ".", ".", "XXX$X", "...$.", "...$.", "...$.", "..P$.", "X");
}

static void draw_ropes(Scenario *s)
{
    STAGE(s, 16, ".", ".", "..:...:.", "..:...:.", "..:...:.", "..:...:.", "..:.", "..:.", ".P:.",
          "X");
}

static void climb_to(Scenario *s, int x, int y)
{
    HOLD_UNTIL(s, RIGHT, 60, x_of(hero(s)) >= x * CELL_PX + 8);
    HOLD_UNTIL(s, UP, 200, y_of(hero(s)) <= y);
}

SCENARIO(up_climbs_a_ladder_through_a_floor_and_ends_standing_on_its_top)
{
    draw_tower(s);
    climb_to(s, 3, 3 * CELL_PX);
    HOLD_WHILE(s, UP, 30, y_of(hero(s)) == 3 * CELL_PX);
    assert_true(grounded(s) && !climbs(s));
    assert_int_equal(x_of(hero(s)), 3 * CELL_PX + CELL_PX / 2);
    assert_int_equal(y_of(hero(s)), 3 * CELL_PX);
    assert_int_equal(s->seen[EVENT_GRAB], 1);
}

SCENARIO(down_climbs_from_the_top_to_the_ground_from_anywhere_over_the_hole)
{
    for (int offset = -20; offset <= 20; offset += 10) {
        draw_tower(s);
        put(s, hero(s), 3 * CELL_PX + CELL_PX / 2 + offset, 3 * CELL_PX);
        hold(s, NOTHING, 2);
        hold(s, DOWN, 60);
        assert_true(grounded(s) && !climbs(s));
        assert_int_equal(y_of(hero(s)), 8 * CELL_PX);
    }
}

SCENARIO(only_a_ladders_top_and_its_way_through_a_floor_hold_anything_up)
{
    STAGE(s, 12, ".", ".", "...$.", "...$.", "...$.", "P..$.", "XXX$X", "...$.", "...$.", "X");
    put(s, hero(s), 3 * CELL_PX + CELL_PX / 2, 2 * CELL_PX + 10);
    hold(s, NOTHING, 60);
    assert_int_equal(y_of(hero(s)), 6 * CELL_PX);
    hold(s, DOWN, 40);
    assert_int_equal(y_of(hero(s)), 9 * CELL_PX);
    hold(s, UP, 120);
    assert_int_equal(y_of(hero(s)), 2 * CELL_PX);
}

SCENARIO(a_walker_crosses_the_top_of_a_ladder)
{
    STAGE(s, 12, ".", ".", ".....W.", "XXX$X", "...$.", "...$......P.", "X");
    HOLD_WHILE(s, NOTHING, 100, y_of(the(s, KIND_WALKER)) == 3 * CELL_PX);
    assert_true(x_of(the(s, KIND_WALKER)) < 2 * CELL_PX);
}

SCENARIO(a_hero_that_lets_go_of_the_buttons_hangs_where_it_is)
{
    draw_ropes(s);
    climb_to(s, 2, 6 * CELL_PX);
    int y = y_of(hero(s));
    HOLD_WHILE(s, NOTHING, 60, climbs(s) && y_of(hero(s)) == y);
    hold(s, LEFT, 5);
    assert_true(poses(s, hero(s), "hang") && hero(s)->facing < 0 && y_of(hero(s)) == y);
}

SCENARIO(a_rope_is_climbed_until_the_hands_are_at_its_top)
{
    draw_ropes(s);
    climb_to(s, 2, 6 * CELL_PX);
    hold(s, UP, 120);
    assert_true(climbs(s) && poses(s, hero(s), "hang"));
    assert_true(y_of(hero(s)) > 3 * CELL_PX && y_of(hero(s)) < 4 * CELL_PX);
}

SCENARIO(a_jump_with_up_held_leaves_one_rope_and_catches_the_next)
{
    draw_ropes(s);
    climb_to(s, 2, 6 * CELL_PX);
    hold(s, UP | RIGHT | JUMP, 2);
    assert_false(climbs(s));
    HOLD_UNTIL(s, UP | RIGHT | JUMP, 60, climbs(s));
    hold(s, NOTHING, 10);
    assert_int_equal(x_of(hero(s)), 6 * CELL_PX + CELL_PX / 2);
}

SCENARIO(down_and_jump_drops_from_a_rope)
{
    draw_ropes(s);
    climb_to(s, 2, 5 * CELL_PX);
    HOLD_WHILE(s, DOWN | JUMP, 10, !climbs(s) && hero(s)->velocity.y > 0);
    assert_int_equal(s->seen[EVENT_JUMP], 0);
}

SCENARIO(a_pogo_falls_past_a_rope)
{
    draw_ropes(s);
    put(s, hero(s), 2 * CELL_PX + CELL_PX / 2, CELL_PX);
    hold(s, DOWN, 60);
    assert_int_equal(s->seen[EVENT_GRAB], 0);
}

SCENARIO(a_rope_gives_back_the_dash_and_the_plant)
{
    draw_ropes(s);
    put(s, hero(s), 6 * CELL_PX + CELL_PX / 2, 4 * CELL_PX);
    hero_state(s)->dash_spent = hero_state(s)->plant_spent = true;
    hold(s, UP, 2);
    assert_true(climbs(s) && !hero_state(s)->dash_spent && !hero_state(s)->plant_spent);
}

SCENARIO(the_hero_slashes_and_throws_from_a_rope_without_letting_go)
{
    draw_ropes(s);
    s->stage.abilities = ABILITY_SLASH | ABILITY_THROW;
    place(s, KIND_POT, 3, 4);
    place(s, KIND_POT, 9, 4);
    climb_to(s, 2, 5 * CELL_PX);
    HOLD_WHILE(s, ATTACK, 20, climbs(s));
    assert_int_equal(s->seen[EVENT_OPEN], 1);
    HOLD_WHILE(s, THROW, 40, climbs(s));
    assert_int_equal(s->seen[EVENT_OPEN], 2);
}

SCENARIO(a_wound_knocks_the_hero_off)
{
    draw_ropes(s);
    set_option(place(s, KIND_FLYER, 8, 4), "to_x", 0);
    climb_to(s, 2, 5 * CELL_PX);
    HOLD_UNTIL(s, NOTHING, 400, s->seen[EVENT_HURT] > 0);
    assert_false(climbs(s));
}

SCENARIO(a_direction_steps_off_onto_a_floor_beside_the_ladder)
{
    STAGE(s, 12, ".", "..$.", "..$.", "..$.", "..$X", "..$X", ".P$X", "X");
    climb_to(s, 2, 4 * CELL_PX - 8);
    hold(s, RIGHT, 20);
    assert_true(grounded(s) && y_of(hero(s)) == 4 * CELL_PX);
}

SCENARIO(ladders_side_by_side_are_crossed_as_a_wall)
{
    STAGE(s, 12, ".", "..$$$.", "..$$$.", "..$$$.", "..$$$.", "..$.", ".P$.", "X");
    climb_to(s, 2, 4 * CELL_PX);
    HOLD_WHILE(s, RIGHT, 60, climbs(s));
    assert_int_equal(x_of(hero(s)), 4 * CELL_PX + CELL_PX / 2);
}

SCENARIO(a_ladder_that_stands_in_a_pool_is_under_water)
{
    STAGE(s, 8, ".", ".", ".P$.", "X~$X", "X~$X", "X~$X", "X");
    HOLD_UNTIL(s, NOTHING, 60, hero_state(s)->in_water);
    hold(s, NOTHING, 30);
    HOLD_WHILE(s, RIGHT, 30, hero_state(s)->in_water);
    hold(s, UP, 90);
    assert_true(grounded(s) && y_of(hero(s)) == 2 * CELL_PX);
}

SCENARIO(the_up_that_climbs_opens_no_door_at_the_top_but_a_new_press_does)
{
    draw_tower(s);
    int32_t far_door = s->stage.placement_count;
    place(s, KIND_DOOR, 10, 7);
    set_option(place(s, KIND_DOOR, 3, 2), "to", LINKS(s, far_door));
    climb_to(s, 3, 3 * CELL_PX);
    hold(s, UP, 30);
    assert_int_equal(s->seen[EVENT_DOOR], 0);
    hold(s, NOTHING, 1);
    hold(s, UP, 30);
    assert_int_equal(s->seen[EVENT_DOOR], 1);
}

SCENARIO(the_up_that_climbs_whistles_for_no_mount)
{
    for (int x = 12; x <= 13; x++) {
        STAGE(s, 30, ".", ".............$.", ".............$.", "...........N.$.", "X");
        placed(s, KIND_PLAYER)->cell = (Cell){x, 3};
        placed(s, KIND_BURROW)->facing = -1;
        hold(s, NOTHING, 2 * TICKS_PER_SECOND);
        hold(s, UP, 10);
        assert_int_equal(s->seen[EVENT_WHISTLE], !climbs(s));
        assert_int_equal(climbs(s), x == 13);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(up_climbs_a_ladder_through_a_floor_and_ends_standing_on_its_top),
        cmocka_unit_test(down_climbs_from_the_top_to_the_ground_from_anywhere_over_the_hole),
        cmocka_unit_test(only_a_ladders_top_and_its_way_through_a_floor_hold_anything_up),
        cmocka_unit_test(a_walker_crosses_the_top_of_a_ladder),
        cmocka_unit_test(a_hero_that_lets_go_of_the_buttons_hangs_where_it_is),
        cmocka_unit_test(a_rope_is_climbed_until_the_hands_are_at_its_top),
        cmocka_unit_test(a_jump_with_up_held_leaves_one_rope_and_catches_the_next),
        cmocka_unit_test(down_and_jump_drops_from_a_rope),
        cmocka_unit_test(a_pogo_falls_past_a_rope),
        cmocka_unit_test(a_rope_gives_back_the_dash_and_the_plant),
        cmocka_unit_test(the_hero_slashes_and_throws_from_a_rope_without_letting_go),
        cmocka_unit_test(a_wound_knocks_the_hero_off),
        cmocka_unit_test(a_direction_steps_off_onto_a_floor_beside_the_ladder),
        cmocka_unit_test(ladders_side_by_side_are_crossed_as_a_wall),
        cmocka_unit_test(a_ladder_that_stands_in_a_pool_is_under_water),
        cmocka_unit_test(the_up_that_climbs_opens_no_door_at_the_top_but_a_new_press_does),
        cmocka_unit_test(the_up_that_climbs_whistles_for_no_mount),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
