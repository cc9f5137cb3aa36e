#include "scenario.h"

static bool apart(const Character *a, const Character *b)
{
    return !box_overlaps(character_box(a), character_box(b));
}

SCENARIO(walker_turns_at_a_wall)
{
    STAGE(s, 12, ".", "..X..W....P.", "X");
    HOLD_UNTIL(s, NOTHING, 60, the(s, KIND_WALKER)->facing == 1);
    assert_int_equal(character_box(the(s, KIND_WALKER)).left, 3 * CELL);
}

SCENARIO(a_rider_stands_on_every_tick_and_never_drifts)
{
    const Cell ends[] = {{3, 3}, {3, 11}, {12, 7}, {10, 2}, {9, 11}};
    for (int i = 0; i < COUNT_OF(ends); i++) {
        STAGE(s, 16, ".", ".", ".", ".", ".", ".", "...P.", "...M.", ".", ".", ".", ".", "X");
        set_option(placed(s, KIND_PLATFORM), "to_x", ends[i].x);
        set_option(placed(s, KIND_PLATFORM), "to_y", ends[i].y);
        set_option(placed(s, KIND_PLATFORM), "speed", 1 + 2 * i);
        HOLD_UNTIL(s, NOTHING, 1, rides(s, KIND_PLATFORM));
        const Character *platform = the(s, KIND_PLATFORM);
        Fixed seat = hero(s)->position.x - platform->position.x;
        HOLD_WHILE(s, NOTHING, 3000,
                   rides(s, KIND_PLATFORM) && hero(s)->position.x - platform->position.x == seat);
        HOLD_UNTIL(s, NOTHING, 200, platform->velocity.x != 0 || platform->velocity.y != 0);
        hold(s, JUMP, 3);
        assert_int_equal(s->seen[EVENT_JUMP], 1);
        assert_int_equal(hero(s)->footing, FOOTING_AIR);
    }
}

SCENARIO(a_stack_is_carried_whole)
{
    STAGE(s, 14, ".", "...P.", "...A.", "...A.", "...M.", ".", ".", "X");
    set_option(placed(s, KIND_PLATFORM), "to_x", 9);
    set_option(placed(s, KIND_PLATFORM), "to_y", 6);
    set_option(&s->stage.placements[1], "delay", 1000);
    set_option(&s->stage.placements[2], "delay", 1000);
    Vec seat = vec_sub(hero(s)->position, the(s, KIND_PLATFORM)->position);
    for (int i = 0; i < 600; i++) {
        hold(s, NOTHING, 1);
        Vec now = vec_sub(hero(s)->position, the(s, KIND_PLATFORM)->position);
        assert_true(now.x == seat.x && now.y == seat.y && rides(s, KIND_SPITTER));
    }
}

SCENARIO(a_low_roof_scrapes_the_rider_off)
{
    STAGE(s, 14, ".", "XXXXX.", "........P.", "........W.", "X");
    HOLD_UNTIL(s, NOTHING, 10, rides(s, KIND_WALKER));
    HOLD_UNTIL(s, NOTHING, 150, grounded(s));
    assert_int_equal(character_box(hero(s)).left, 5 * CELL);
    assert_true(x_of(the(s, KIND_WALKER)) < 5 * 48);
    assert_int_equal(hearts(s), 3);
}

SCENARIO(a_mount_stops_rising_when_its_rider_meets_a_ceiling)
{
    STAGE(s, 6, "X", ".", ".", ".", "..P.", "..U.", "X");
    hold(s, NOTHING, 200);
    assert_true(rides(s, KIND_FLOATER));
    assert_int_equal(character_box(hero(s)).top, CELL);
    assert_int_equal(hearts(s), 3);
}

SCENARIO(a_platform_pushes_and_crushes_only_what_has_no_room)
{
    STAGE(s, 14, "........X.", ".M..P...X.", "X");
    set_option(placed(s, KIND_PLATFORM), "to_x", 12);
    HOLD_UNTIL(s, NOTHING, 200, character_box(hero(s)).right == 8 * CELL);
    assert_int_equal(outcome(s), STATE_PLAYING);
    hold(s, NOTHING, 1);
    assert_int_equal(outcome(s), STATE_DEAD);
    assert_int_equal(character_box(hero(s)).right, 8 * CELL);
}

SCENARIO(a_platform_crushes_against_a_ceiling_a_floor_and_the_stages_edge)
{
    STAGE(s, 5, "X", ".", ".", "..P.", "..M.", "X");
    set_option(placed(s, KIND_PLATFORM), "to_y", 1);
    HOLD_UNTIL(s, NOTHING, 100, outcome(s) == STATE_DEAD);
    assert_int_equal(character_box(hero(s)).top, CELL);

    STAGE(s, 5, "..M.", ".", ".", "..P.", "X");
    set_option(placed(s, KIND_PLATFORM), "to_y", 3);
    HOLD_UNTIL(s, NOTHING, 100, outcome(s) == STATE_DEAD);
    assert_int_equal(y_of(hero(s)), 4 * 48);

    STAGE(s, 8, ".", ".P..M.", "X");
    set_option(placed(s, KIND_PLATFORM), "to_x", 0);
    HOLD_UNTIL(s, NOTHING, 100, outcome(s) == STATE_DEAD);
    assert_int_equal(character_box(hero(s)).left, 0);
}

SCENARIO(in_a_pushed_row_the_one_at_the_wall_is_crushed_first)
{
    STAGE(s, 14, "........X.", ".M..P.A.X.", "X");
    set_option(placed(s, KIND_PLATFORM), "to_x", 12);
    placed(s, KIND_SPITTER)->facing = 1;
    s->start.assists = ASSIST_NO_DAMAGE;
    HOLD_UNTIL(s, NOTHING, 300, count(s, KIND_SPITTER) == 0);
    assert_int_equal(outcome(s), STATE_PLAYING);
}

SCENARIO(a_body_pushed_onto_a_slope_goes_up_it)
{
    STAGE(s, 14, ".", ".", ".M..P./X", "X");
    set_option(placed(s, KIND_PLATFORM), "to_x", 12);
    hold(s, NOTHING, 120);
    assert_int_equal(outcome(s), STATE_PLAYING);
    assert_true(y_of(hero(s)) < 3 * 48 - 24);
}

SCENARIO(a_walker_does_not_push_or_crush)
{
    STAGE(s, 8, ".", "P.W.", "X");
    put(s, hero(s), 16, 96);
    hero(s)->hurt_ticks = 500;
    HOLD_WHILE(s, NOTHING, 100, x_of(hero(s)) == 16 && apart(hero(s), the(s, KIND_WALKER)));
    assert_int_equal(the(s, KIND_WALKER)->facing, 1);
}

SCENARIO(a_platform_turns_back_at_a_wall)
{
    STAGE(s, 14, ".", ".M....X...P.", "X");
    set_option(placed(s, KIND_PLATFORM), "to_x", 12);
    HOLD_UNTIL(s, NOTHING, 200, the(s, KIND_PLATFORM)->velocity.x < 0);
    HOLD_UNTIL(s, NOTHING, 200, x_of(the(s, KIND_PLATFORM)) == 72);
}

SCENARIO(landing_on_two_enemies_hurts_no_more_than_one)
{
    const char *const pairs[] = {"XXWWX", "XXSSX", "XXSWX"};
    const int hearts_left[] = {3, 2, 2};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        STAGE(s, 6, ".", "..P.", ".", pairs[i], "X");
        put(s, &game(s)->world.characters[1], 144 - 20, 192);
        put(s, &game(s)->world.characters[2], 144 + 20, 192);
        put(s, hero(s), 144, 151);
        hold(s, NOTHING, 10);
        assert_int_equal(hearts(s), hearts_left[i]);
    }
}

SCENARIO(landing_on_a_rising_enemy_is_a_landing)
{
    for (int height = 0; height < 60; height++) {
        STAGE(s, 12, ".", ".", ".", ".", ".", "P...H.", "X");
        HOLD_UNTIL(s, NOTHING, 100, the(s, KIND_HOPPER)->velocity.y < 0);
        const Character *frog = the(s, KIND_HOPPER);
        put(s, hero(s), x_of(frog) - 8, y_of(frog) - 37 - height);
        HOLD_UNTIL(s, NOTHING, 12, rides(s, KIND_HOPPER));
        HOLD_WHILE(s, NOTHING, 40, rides(s, KIND_HOPPER) && hearts(s) == 3);
    }
}

SCENARIO(overlapped_walkers_part_without_flickering)
{
    for (int walkers = 2; walkers <= 4; walkers++) {
        STAGE(s, 30, "P.", "X.", ".", "X");
        for (int i = 0; i < walkers; i++) {
            place(s, KIND_WALKER, 15, 2);
        }
        int turns = 0;
        for (int i = 0; i < 100; i++) {
            int32_t facing = nth(s, KIND_WALKER, 1)->facing;
            hold(s, NOTHING, 1);
            turns += facing != nth(s, KIND_WALKER, 1)->facing;
        }
        assert_between(turns, 0, 2);
        for (int a = 0; a < walkers; a++) {
            for (int b = 0; b < a; b++) {
                assert_true(apart(nth(s, KIND_WALKER, a), nth(s, KIND_WALKER, b)));
            }
        }
    }
}

SCENARIO(walkers_that_meet_both_turn)
{
    for (int gap = 0; gap < 8; gap++) {
        STAGE(s, 20, "P.", "X.", "........W.W.", "X");
        placed(s, KIND_WALKER)->facing = 1;
        put(s, nth(s, KIND_WALKER, 1), 8 * 48 + 24 + 40 + gap, 144);
        HOLD_WHILE(s, NOTHING, 10, apart(nth(s, KIND_WALKER, 0), nth(s, KIND_WALKER, 1)));
        assert_int_equal(nth(s, KIND_WALKER, 0)->facing, -1);
        assert_int_equal(nth(s, KIND_WALKER, 1)->facing, 1);
    }
}

SCENARIO(a_boxed_in_walker_stands_still)
{
    STAGE(s, 8, ".", "P..XWX.", "X");
    hold(s, NOTHING, 5);
    Character before = *the(s, KIND_WALKER);
    HOLD_WHILE(s, NOTHING, 60,
               the(s, KIND_WALKER)->facing == before.facing &&
                   x_of(the(s, KIND_WALKER)) == x_of(&before));
}

SCENARIO(walkers_in_single_file_do_not_trip_on_each_other)
{
    for (int way = -1; way <= 1; way += 2) {
        STAGE(s, 20, "P.", "X.", "........WWW.", "X");
        for (int i = 1; i <= 3; i++) {
            s->stage.placements[i].facing = way;
        }
        put(s, nth(s, KIND_WALKER, 0), 9 * 48 + 24 - 40, 144);
        put(s, nth(s, KIND_WALKER, 2), 9 * 48 + 24 + 40, 144);
        hold(s, NOTHING, 50);
        for (int i = 0; i < 3; i++) {
            assert_int_equal(x_of(nth(s, KIND_WALKER, i)), 9 * 48 + 24 + (i - 1) * 40 + way * 100);
        }
    }
}

SCENARIO(the_hero_steps_from_a_sunken_head_onto_the_ground)
{
    STAGE(s, 8, ".", "..P.", "XXWX", "X");
    HOLD_UNTIL(s, NOTHING, 10, rides(s, KIND_WALKER));
    hold(s, RIGHT, 20);
    assert_true(grounded(s) && x_of(hero(s)) > 4 * 48);
}

SCENARIO(a_child_travels_with_its_parent_and_is_freed_when_it_goes)
{
    STAGE(s, 20, "..........O.", ".", "....P.....W..S.", "X");
    set_parent(s, placed(s, KIND_COIN), placed(s, KIND_WALKER));
    set_parent(s, placed(s, KIND_SPIKY), placed(s, KIND_WALKER));
    const Character *walker = the(s, KIND_WALKER);
    HOLD_WHILE(s, NOTHING, 100,
               x_of(the(s, KIND_COIN)) == x_of(walker) && y_of(the(s, KIND_COIN)) == 48 &&
                   x_of(the(s, KIND_SPIKY)) == x_of(walker) + 3 * 48);
    hold(s, ATTACK, 12);
    assert_int_equal(count(s, KIND_WALKER), 0);
    int coin = x_of(the(s, KIND_COIN));
    int spiky = x_of(the(s, KIND_SPIKY));
    hold(s, NOTHING, 10);
    assert_int_equal(x_of(the(s, KIND_COIN)), coin);
    assert_int_equal(x_of(the(s, KIND_SPIKY)), spiky - 15);
}

SCENARIO(a_parent_turns_when_the_child_ahead_of_it_meets_a_wall)
{
    STAGE(s, 20, "P.", "X.", "....X...SW.", "X");
    set_parent(s, placed(s, KIND_SPIKY), placed(s, KIND_WALKER));
    HOLD_WHILE(s, NOTHING, 150, apart(the(s, KIND_SPIKY), the(s, KIND_WALKER)));
    assert_int_equal(the(s, KIND_WALKER)->facing, 1);
    assert_int_equal(x_of(the(s, KIND_WALKER)) - x_of(the(s, KIND_SPIKY)), 48);
}

SCENARIO(a_parent_on_top_of_its_child_falls_with_it_and_keeps_its_pace)
{
    STAGE(s, 40, "P..................W.", "X..................A.", ".", ".", "X");
    set_parent(s, placed(s, KIND_SPITTER), placed(s, KIND_WALKER));
    set_option(placed(s, KIND_SPITTER), "delay", 1000);
    hold(s, NOTHING, 100);
    assert_int_equal(y_of(the(s, KIND_SPITTER)), 4 * 48);
    assert_int_equal(x_of(the(s, KIND_WALKER)), 19 * 48 + 24 - 200);
    assert_int_equal(x_of(the(s, KIND_SPITTER)), x_of(the(s, KIND_WALKER)));
}

SCENARIO(a_child_on_a_platform_keeps_its_place_and_can_be_ridden)
{
    STAGE(s, 14, ".", ".", ".", "...P.", "...W.", "...M.", "X");
    set_parent(s, placed(s, KIND_WALKER), placed(s, KIND_PLATFORM));
    set_option(placed(s, KIND_PLATFORM), "to_x", 9);
    set_option(placed(s, KIND_PLATFORM), "to_y", 2);
    HOLD_UNTIL(s, NOTHING, 10, rides(s, KIND_WALKER));
    const Character *platform = the(s, KIND_PLATFORM);
    const Character *walker = the(s, KIND_WALKER);
    HOLD_WHILE(s, NOTHING, 500,
               rides(s, KIND_WALKER) && walker->position.x == platform->position.x &&
                   walker->position.y == platform->position.y - CELL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walker_turns_at_a_wall),
        cmocka_unit_test(a_rider_stands_on_every_tick_and_never_drifts),
        cmocka_unit_test(a_stack_is_carried_whole),
        cmocka_unit_test(a_low_roof_scrapes_the_rider_off),
        cmocka_unit_test(a_mount_stops_rising_when_its_rider_meets_a_ceiling),
        cmocka_unit_test(a_platform_pushes_and_crushes_only_what_has_no_room),
        cmocka_unit_test(a_platform_crushes_against_a_ceiling_a_floor_and_the_stages_edge),
        cmocka_unit_test(in_a_pushed_row_the_one_at_the_wall_is_crushed_first),
        cmocka_unit_test(a_body_pushed_onto_a_slope_goes_up_it),
        cmocka_unit_test(a_walker_does_not_push_or_crush),
        cmocka_unit_test(a_platform_turns_back_at_a_wall),
        cmocka_unit_test(landing_on_two_enemies_hurts_no_more_than_one),
        cmocka_unit_test(landing_on_a_rising_enemy_is_a_landing),
        cmocka_unit_test(overlapped_walkers_part_without_flickering),
        cmocka_unit_test(walkers_that_meet_both_turn),
        cmocka_unit_test(a_boxed_in_walker_stands_still),
        cmocka_unit_test(walkers_in_single_file_do_not_trip_on_each_other),
        cmocka_unit_test(the_hero_steps_from_a_sunken_head_onto_the_ground),
        cmocka_unit_test(a_child_travels_with_its_parent_and_is_freed_when_it_goes),
        cmocka_unit_test(a_parent_turns_when_the_child_ahead_of_it_meets_a_wall),
        cmocka_unit_test(a_parent_on_top_of_its_child_falls_with_it_and_keeps_its_pace),
        cmocka_unit_test(a_child_on_a_platform_keeps_its_place_and_can_be_ridden),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
