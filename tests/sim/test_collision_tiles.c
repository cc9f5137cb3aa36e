#include "scenario.h"

#include "collision/body.h"

/* One move at a speed that no character has, straight through the collision code. */
static void fling(Scenario *s, Character *body, Vec distance)
{
    Game *running = game(s);
    Step step = step_make(&running->world, &s->stage, running->workspace, &running->events);
    body_move_y(&step, body, distance.y);
    body_move_x(&step, body, distance.x);
}

SCENARIO(nothing_tunnels_through_a_wall_or_a_body_at_any_speed)
{
    for (int speed = 200; speed < 5000; speed = speed * 3 / 2 + 1) {
        STAGE(s, 200, "X", ".", ".", "..X...........", "..X..P..A.....", "X");
        fling(s, hero(s), vec(-PX(speed), 0));
        assert_int_equal(character_box(hero(s)).left, 3 * CELL);
        fling(s, hero(s), vec(PX(speed + 100), 0));
        assert_int_equal(character_box(hero(s)).right, character_box(the(s, KIND_SPITTER)).left);
        fling(s, hero(s), vec(0, -PX(speed)));
        assert_int_equal(character_box(hero(s)).top, CELL);
    }
}

SCENARIO(nothing_tunnels_through_a_plank_or_a_head_at_any_speed)
{
    for (int speed = 200; speed < 5000; speed = speed * 3 / 2 + 1) {
        STAGE(s, 9, ".", ".P...W.", ".", "TTT.", ".....A.", "X");
        fling(s, hero(s), vec(0, PX(speed)));
        fling(s, the(s, KIND_WALKER), vec(0, PX(speed)));
        assert_int_equal(y_of(hero(s)), 3 * 48);
        assert_int_equal(y_of(the(s, KIND_WALKER)), 4 * 48);
    }
}

SCENARIO(y_is_resolved_before_x)
{
    /* Falling first takes it below the ledge, so it meets the ledge's side and not its top. */
    STAGE(s, 6, ".", ".", ".P.", "..X.", "..X.", "X");
    put(s, hero(s), 96 - 17, 144 - 2);
    fling(s, hero(s), vec(PX(6), PX(6)));
    assert_int_equal(y_of(hero(s)), 148);
    assert_int_equal(x_of(hero(s)), 80);
}

SCENARIO(running_never_catches_on_a_seam)
{
    STAGE(s, 40, ".", ".P.", "XXXXTTXBBXTXX");
    HOLD_UNTIL(s, RIGHT, 20, hero(s)->velocity.x == run_speed());
    Fixed from = hero(s)->position.x;
    HOLD_WHILE(s, RIGHT, 200, grounded(s) && hero(s)->velocity.x == run_speed());
    assert_int_equal(hero(s)->position.x - from, 200 * run_speed());
}

SCENARIO(sliding_down_a_wall_never_catches_or_pops_on_top)
{
    STAGE(s, 5, ".", ".", ".P.", "..X.", "..X.", "..B.", "..X.", "..I.", "..X.", "X");
    put(s, hero(s), 80, 145);
    for (Fixed last = hero(s)->position.y; !grounded(s); last = hero(s)->position.y) {
        hold(s, RIGHT, 1);
        assert_true(hero(s)->position.y > last);
        assert_int_equal(x_of(hero(s)), 80);
    }
    assert_int_equal(y_of(hero(s)), 9 * 48);
}

SCENARIO(the_hero_fits_two_cells_high_and_one_wide)
{
    STAGE(s, 12, "X", ".", "P.", "XXXXX.X", "XXXXX.X", "XXXXX.X", "X");
    HOLD_UNTIL(s, RIGHT, 60, x_of(hero(s)) >= 5 * 48 + 12);
    hold(s, NOTHING, 40);
    assert_int_equal(y_of(hero(s)), 6 * 48);
}

SCENARIO(the_stages_sides_are_walls_and_its_top_is_open)
{
    STAGE(s, 6, "P...G.", "X");
    hold(s, LEFT, 20);
    assert_int_equal(character_box(hero(s)).left, 0);
    assert_int_equal(leap(s, LEFT | JUMP), 158);
    put(s, hero(s), 270, -200);
    hold(s, RIGHT, 5);
    assert_int_equal(character_box(hero(s)).right, 6 * CELL);
}

SCENARIO(a_plank_never_blocks_from_the_side_or_from_below)
{
    STAGE(s, 12, ".", ".", "TTT..", "....TT.", "P...TT.", "X");
    leap(s, JUMP);
    assert_int_equal(y_of(hero(s)), 2 * 48);
    put(s, hero(s), 24, 5 * 48);
    hold(s, RIGHT, 70);
    assert_true(x_of(hero(s)) > 7 * 48);
    assert_int_equal(y_of(hero(s)), 5 * 48);
}

SCENARIO(a_plank_holds_only_what_was_wholly_above_it)
{
    STAGE(s, 4, ".", ".P.", "T", ".", "X");
    put(s, hero(s), 72, 2 * 48 + 1);
    leap(s, NOTHING);
    assert_int_equal(y_of(hero(s)), 4 * 48);
}

SCENARIO(a_drop_passes_one_plank_and_not_the_next)
{
    STAGE(s, 4, ".", ".P.", "T", "T", "T", "X");
    HOLD_WHILE(s, DOWN | JUMP, 60, y_of(hero(s)) <= 3 * 48);
    assert_int_equal(y_of(hero(s)), 3 * 48);
    assert_int_equal(s->seen[EVENT_DROP], 1);
}

SCENARIO(no_drop_while_a_foot_is_on_solid_ground)
{
    STAGE(s, 4, ".", ".P.", "XT", ".", "X");
    put(s, hero(s), 48 + 15, 96);
    hold(s, NOTHING, 1);
    HOLD_WHILE(s, DOWN | JUMP, 60, y_of(hero(s)) <= 96);
    assert_int_equal(s->seen[EVENT_JUMP], 1);
}

static void draw_hills(Scenario *s)
{
    STAGE(s, 30, ".", ".", ".", ".", "......./X\\...../\\.", "....../XXX\\.../XX\\.",
          ".P.../XXXXX\\/XXXXX\\.", "X");
}

SCENARIO(slopes_join_with_no_bump_stall_or_tick_in_the_air)
{
    draw_hills(s);
    for (int way = 0; way < 2; way++) {
        int button = way == 0 ? RIGHT : LEFT;
        hold(s, button, 12);
        for (int i = 0; i < PX(990) / run_speed(); i++) {
            Vec before = hero(s)->position;
            hold(s, button, 1);
            assert_true(grounded(s));
            assert_int_equal(int_abs(hero(s)->position.x - before.x), run_speed());
            assert_true(int_abs(hero(s)->position.y - before.y) <= run_speed());
        }
        assert_int_equal(y_of(hero(s)), 7 * 48);
    }
}

SCENARIO(a_dash_follows_slopes_too)
{
    draw_hills(s);
    while (x_of(hero(s)) < 20 * 48) {
        HOLD_WHILE(s, RIGHT | DASH, 10, grounded(s) && hero(s)->velocity.x == PX(14));
        hold(s, RIGHT, 11);
    }
}

SCENARIO(a_rider_stays_put_over_slopes_at_any_pace)
{
    const int paces[] = {NOTHING, DOWN};
    for (int i = 0; i < COUNT_OF(paces); i++) {
        draw_hills(s);
        placed(s, KIND_PLAYER)->cell.y = 5;
        place(s, KIND_WALKER, 1, 6)->facing = 1;
        HOLD_UNTIL(s, NOTHING, 10, rides(s, KIND_WALKER));
        const Character *walker = the(s, KIND_WALKER);
        Fixed seat = hero(s)->position.x - walker->position.x;
        while (x_of(walker) < 21 * 48) {
            hold(s, paces[i], 1);
            assert_true(rides(s, KIND_WALKER) && walker->footing == FOOTING_GROUND);
            assert_int_equal(hero(s)->position.x - walker->position.x, seat);
            assert_int_equal(walker->facing, 1);
        }
    }
}

SCENARIO(the_hero_rests_on_a_slope_and_jumps_from_it)
{
    draw_hills(s);
    HOLD_UNTIL(s, RIGHT, 90, y_of(hero(s)) < 6 * 48);
    hold(s, NOTHING, 10);
    Vec rest = hero(s)->position;
    HOLD_WHILE(s, NOTHING, 30, hero(s)->position.x == rest.x && hero(s)->position.y == rest.y);
    assert_int_equal(leap(s, JUMP), 158);
}

SCENARIO(a_slopes_back_is_a_wall)
{
    STAGE(s, 8, ".", "P..\\.", "X");
    hold(s, RIGHT, 60);
    assert_int_equal(character_box(hero(s)).right, 3 * CELL);
}

SCENARIO(a_ceiling_ends_the_rise_at_once)
{
    STAGE(s, 4, "X", ".", ".", ".P.", "X");
    HOLD_UNTIL(s, JUMP, 10, character_box(hero(s)).top == CELL);
    hold(s, JUMP, 1);
    assert_true(character_box(hero(s)).top > CELL);
}

SCENARIO(a_head_slides_round_a_corner_of_12_px_and_no_more)
{
    for (int overlap = 1; overlap <= 14; overlap++) {
        for (int side = -1; side <= 1; side += 2) {
            STAGE(s, 7, ".", "...X.", ".", ".", ".P.", "X");
            put(s, hero(s), 168 + side * (40 - overlap), 240);
            hold(s, NOTHING, 1);
            assert_int_equal(leap(s, JUMP), overlap <= 12 ? 158 : 60);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_tunnels_through_a_wall_or_a_body_at_any_speed),
        cmocka_unit_test(nothing_tunnels_through_a_plank_or_a_head_at_any_speed),
        cmocka_unit_test(y_is_resolved_before_x),
        cmocka_unit_test(running_never_catches_on_a_seam),
        cmocka_unit_test(sliding_down_a_wall_never_catches_or_pops_on_top),
        cmocka_unit_test(the_hero_fits_two_cells_high_and_one_wide),
        cmocka_unit_test(the_stages_sides_are_walls_and_its_top_is_open),
        cmocka_unit_test(a_plank_never_blocks_from_the_side_or_from_below),
        cmocka_unit_test(a_plank_holds_only_what_was_wholly_above_it),
        cmocka_unit_test(a_drop_passes_one_plank_and_not_the_next),
        cmocka_unit_test(no_drop_while_a_foot_is_on_solid_ground),
        cmocka_unit_test(slopes_join_with_no_bump_stall_or_tick_in_the_air),
        cmocka_unit_test(a_dash_follows_slopes_too),
        cmocka_unit_test(a_rider_stays_put_over_slopes_at_any_pace),
        cmocka_unit_test(the_hero_rests_on_a_slope_and_jumps_from_it),
        cmocka_unit_test(a_slopes_back_is_a_wall),
        cmocka_unit_test(a_ceiling_ends_the_rise_at_once),
        cmocka_unit_test(a_head_slides_round_a_corner_of_12_px_and_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
