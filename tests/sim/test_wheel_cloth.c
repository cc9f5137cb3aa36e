/* What is the wheel's own and the cloth's own. test_wild.c has what they share with the others. */
#include "random_stage.h"
#include "scenario.h"

#include "wild.h"

#include <kodama/sim/hazards.h>

enum { ROLL = DOWN | RIGHT };

static Character *board(Scenario *s, Kind kind)
{
    Character *mount = won(s, the(s, kind));
    put(s, hero(s), x_of(mount), fixed_to_px(character_box(mount).top));
    HOLD_UNTIL(s, NOTHING, 15, rides(s, kind));
    hold(s, DOWN, 1);
    hold(s, NOTHING, 6);
    return mount;
}

static bool is_inside(Scenario *s, const Character *wheel)
{
    return rides(s, KIND_WHEEL) && box_contains(character_box(wheel), character_box(hero(s)));
}

static bool grips(const Character *wheel, Side side)
{
    return wheel->as.wheel.grips && wheel->as.wheel.side == (int32_t)side;
}

static Character *board_in_room(Scenario *s, const char *ceiling, const char *wall)
{
    STAGE(s, 14, ceiling, wall, wall, wall, wall, wall, wall, "X.P..........X", "X");
    place(s, KIND_WHEEL, 6, 7);
    return board(s, KIND_WHEEL);
}

static const char WALLS[] = "X............X";

SCENARIO(one_held_direction_takes_a_wheel_round_every_inner_corner)
{
    const Side clockwise[] = {SIDE_RIGHT, SIDE_TOP, SIDE_LEFT, SIDE_BOTTOM};
    const Side counter[] = {SIDE_LEFT, SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM};
    for (int way = 0; way < 2; way++) {
        const Character *wheel = board_in_room(s, "X", WALLS);
        for (int i = 0; i < 8; i++) {
            HOLD_UNTIL(s, DOWN | (way ? LEFT : RIGHT), 100,
                       grips(wheel, (way ? counter : clockwise)[i % 4]));
            assert_true(is_inside(s, wheel));
        }
    }
}

SCENARIO(it_goes_round_every_outer_corner_of_a_single_block_and_its_rim_stays_on_it)
{
    STAGE(s, 14, "P.", "X.", ".", ".", ".", ".", "......X.", ".", ".", ".", ".");
    place(s, KIND_WHEEL, 6, 5);
    const Character *wheel = board(s, KIND_WHEEL);
    Box block = cell_box((Cell){6, 6});
    int sides = 0;
    for (int i = 0; i < 300; i++) {
        hold(s, ROLL, 1);
        assert_true(wheel->as.wheel.grips && is_inside(s, wheel));
        sides |= 1 << wheel->as.wheel.side;
        Vec offset;
        assert_true(wheel_rim_offset(wheel, &offset));
        Vec hub = vec_add(box_centre(character_box(wheel)), offset);
        Vec nearest = vec(int_clamp(hub.x, block.left, block.right),
                          int_clamp(hub.y, block.top, block.bottom));
        assert_between(fixed_to_px(vec_length(vec_sub(hub, nearest))), 45, 46);
    }
    assert_int_equal(sides, 15);
}

SCENARIO(it_keeps_hold_over_slopes_both_ways)
{
    STAGE(s, 30, ".", ".", ".", ".", "............/X\\.", "P........../XXX\\.", "X");
    place(s, KIND_WHEEL, 5, 5);
    const Character *wheel = board(s, KIND_WHEEL);
    HOLD_WHILE(s, ROLL, 110, grips(wheel, SIDE_BOTTOM) && is_inside(s, wheel));
    assert_true(x_of(wheel) > 19 * 48);
    HOLD_WHILE(s, DOWN | LEFT, 110, grips(wheel, SIDE_BOTTOM));
    assert_true(x_of(wheel) < 9 * 48);
}

SCENARIO(with_no_buttons_it_brakes_and_hangs_and_a_new_press_goes_the_way_that_it_looks)
{
    const Character *wheel = board_in_room(s, "X", WALLS);
    HOLD_UNTIL(s, ROLL, 200, grips(wheel, SIDE_TOP) && x_of(wheel) < 8 * 48);
    hold(s, NOTHING, 10);
    int x = x_of(wheel);
    HOLD_WHILE(s, NOTHING, 400, x_of(wheel) == x && grips(wheel, SIDE_TOP));
    hold(s, ROLL, 10);
    assert_true(x_of(wheel) > x);
}

SCENARIO(a_jump_with_the_reins_is_the_wheels_and_one_without_is_the_heros)
{
    const Character *wheel = board_in_room(s, "X", WALLS);
    int floor = y_of(wheel);
    hold(s, DOWN | JUMP, 1);
    HOLD_WHILE(s, NOTHING, 19, is_inside(s, wheel));
    assert_between(floor - y_of(wheel), 130, 144);
    HOLD_UNTIL(s, NOTHING, 40, grips(wheel, SIDE_BOTTOM));
    hold(s, JUMP, 15);
    assert_true(y_of(wheel) == floor && character_box(hero(s)).bottom < character_box(wheel).top);
}

SCENARIO(a_leap_from_a_wall_takes_hold_of_the_one_opposite)
{
    const char *shaft = "X......X";
    STAGE(s, 8, shaft, shaft, shaft, shaft, shaft, shaft, shaft, shaft, "XP.....X", "X");
    place(s, KIND_WHEEL, 4, 8);
    const Character *wheel = board(s, KIND_WHEEL);
    HOLD_UNTIL(s, ROLL, 60, grips(wheel, SIDE_RIGHT));
    hold(s, ROLL | JUMP, 1);
    HOLD_UNTIL(s, ROLL, 30, grips(wheel, SIDE_LEFT));
    assert_true(wheel->velocity.y < 0);
}

SCENARIO(it_cannot_hold_ice_and_thorns_on_any_side_wound_its_rider)
{
    const Character *wheel = board_in_room(s, "I", WALLS);
    HOLD_WHILE(s, ROLL, 200, !grips(wheel, SIDE_TOP));
    board_in_room(s, "X", "X...........{X");
    HOLD_UNTIL(s, ROLL, 100, hearts(s) == 2);
    STAGE(s, 14, "X", "X......_.....X", WALLS, WALLS, WALLS, WALLS, "X.P..........X", "X");
    place(s, KIND_WHEEL, 6, 6);
    board(s, KIND_WHEEL);
    HOLD_UNTIL(s, ROLL, 150, hearts(s) == 2);
}

SCENARIO(it_stops_on_the_wall_of_a_bottomless_pit_and_climbs_out_again)
{
    STAGE(s, 20, ".", ".", ".", ".", "P.", "XXXXXXXX.", "XXXXXXXX.", "XXXXXXXX.");
    place(s, KIND_WHEEL, 5, 4);
    const Character *wheel = board(s, KIND_WHEEL);
    HOLD_WHILE(s, ROLL, 200, is_inside(s, wheel));
    HOLD_UNTIL(s, DOWN | LEFT, 60, grips(wheel, SIDE_BOTTOM));
}

SCENARIO(a_spring_throws_the_wheel_with_its_rider_inside)
{
    STAGE(s, 30, ".", ".", ".", ".", ".", ".", ".", ".", ".", "P.........J.", "X");
    place(s, KIND_WHEEL, 5, 9);
    const Character *wheel = board(s, KIND_WHEEL);
    HOLD_UNTIL(s, ROLL, 80, y_of(wheel) < 5 * 48);
    assert_true(is_inside(s, wheel));
}

SCENARIO(an_enemy_stops_it_until_it_blazes)
{
    STAGE(s, 30, ".", ".", ".", ".", "P.........S.", "X");
    place(s, KIND_WHEEL, 5, 4);
    const Character *wheel = board(s, KIND_WHEEL);
    HOLD_WHILE(s, ROLL, 50, hearts(s) == 3 && x_of(wheel) < x_of(the(s, KIND_SPIKY)));
    HOLD_UNTIL(s, ROLL | ATTACK, 10, count(s, KIND_SPIKY) == 0);
}

SCENARIO(a_rush_turns_a_blow_but_a_stump_ends_it_and_water_wins_the_wheel)
{
    STAGE(s, 30, ".", ".", ".", ".", "...P.", "X");
    place(s, KIND_WHEEL, 9, 4);
    const Character *wheel = the(s, KIND_WHEEL);
    HOLD_UNTIL(s, NOTHING, 60, s->seen[EVENT_ATTACK] == 1);
    assert_true(tick(s) - s->last_tick[EVENT_WARN] >= MIN_WARNING_TICKS);
    HOLD_UNTIL(s, THROW, 30, s->seen[EVENT_BLOCK] == 1);
    HOLD_UNTIL(s, PLANT, 40, poses(s, wheel, "spent"));
    assert_int_equal(hearts(s), 3);

    STAGE(s, 30, "P.", "X.", ".", ".", "........~~~.", "X");
    place(s, KIND_WHEEL, 14, 4);
    HOLD_UNTIL(s, NOTHING, 200, wild_is_tame(the(s, KIND_WHEEL)));
}

SCENARIO(a_wild_wheel_on_a_round_track_circles_its_island)
{
    STAGE(s, 20, "P.", "X.", ".", ".", ".", "........XXX.", ".", ".", ".");
    set_option(place(s, KIND_WHEEL, 9, 4), "track", 1);
    const Character *wheel = the(s, KIND_WHEEL);
    HOLD_UNTIL(s, NOTHING, 300, grips(wheel, SIDE_TOP));
    HOLD_UNTIL(s, NOTHING, 300, grips(wheel, SIDE_BOTTOM));
}

/* Every tick of a scenario checks that no body is in a wall. */
SCENARIO(no_ride_among_random_rocks_puts_the_hero_in_one_or_out_of_its_seat)
{
    const Tile tiles[] = {TILE_SOLID,    TILE_SOLID,      TILE_SOLID, TILE_PLANK,    TILE_ICE,
                          TILE_SLOPE_UP, TILE_SLOPE_DOWN, TILE_PAPER, TILE_CRUMBLING};
    Random random = {1};
    int overhead_ticks = 0;
    for (int round = 0; round < 60; round++) {
        const char *row = "X..................X";
        STAGE(s, 20, "X", row, row, row, row, row, row, row, row, row, row, "XP.................X",
              "X");
        for (int i = 0; i < 14; i++) {
            Cell cell = {random_range(&random, 6, 18), 0};
            cell.y = random_range(&random, 1, 11);
            stage_set_tile(&s->stage, cell, tiles[random_range(&random, 0, COUNT_OF(tiles) - 1)]);
        }
        s->start.assists = ASSIST_NO_DAMAGE;
        place(s, KIND_WHEEL, 3, 11);
        const Character *wheel = board(s, KIND_WHEEL);
        Buttons held = 0;
        for (int i = 0; i < 600; i++) {
            held = random_buttons(&random, held);
            hold(s, DOWN | (held & (LEFT | RIGHT | JUMP | ATTACK)), 1);
            assert_true(is_inside(s, wheel) || s->seen[EVENT_HURT] > 0);
            overhead_ticks += grips(wheel, SIDE_TOP);
        }
    }
    assert_true(overhead_ticks > 1000);
}

/* ---- The cloth ---- */

static void get_wrapped(Scenario *s)
{
    STAGE(s, 30, ".", ".", ".", ".", ".....P.", "X");
    place(s, KIND_CLOTH, 9, 2);
    HOLD_UNTIL(s, NOTHING, 100, cloth_wraps_hero(the(s, KIND_CLOTH)));
    assert_true(s->last_tick[EVENT_ATTACK] - s->last_tick[EVENT_WARN] >= MIN_WARNING_TICKS);
    assert_int_equal(hearts(s), 3);
}

SCENARIO(a_cloth_holds_its_prey_and_squeezes_unless_it_struggles)
{
    get_wrapped(s);
    int x = x_of(hero(s));
    HOLD_WHILE(s, LEFT, 60, x_of(hero(s)) == x);
    HOLD_UNTIL(s, NOTHING, 30, hearts(s) == 2);

    get_wrapped(s);
    for (int i = 0; i < 4; i++) {
        hold(s, ATTACK, 8);
        hold(s, NOTHING, 8);
    }
    assert_true(wild_is_tame(the(s, KIND_CLOTH)) && hearts(s) == 3);
}

static Character *board_in_sky(Scenario *s)
{
    const char *air = ".";
    STAGE(s, 90, air, air, air, air, air, air, air, air, air, air, air, air, air, air, air, air,
          air, air, air, "P.", "XX.");
    place(s, KIND_CLOTH, 8, 18);
    return board(s, KIND_CLOTH);
}

static Vec fly_to_the_end(Scenario *s, int buttons)
{
    Vec start = hero(s)->position;
    HOLD_UNTIL(s, buttons, 400, count(s, KIND_CLOTH) == 0);
    Vec way = vec_sub(hero(s)->position, start);
    return vec(way.x / CELL, way.y / CELL);
}

SCENARIO(it_flies_33_cells_level_or_11_up_and_warns_before_it_is_gone)
{
    board_in_sky(s);
    assert_int_equal(fly_to_the_end(s, RIGHT).x, 33);
    assert_true(tick(s) - s->last_tick[EVENT_WARN] >= 2 * MIN_WARNING_TICKS);
    board_in_sky(s);
    assert_int_equal(fly_to_the_end(s, UP).y, -11);
}

SCENARIO(a_blow_that_lands_weaves_some_of_it_back)
{
    STAGE(s, 90, ".", ".", ".", ".", ".", "P.", "XX.");
    place(s, KIND_CLOTH, 8, 4);
    place(s, KIND_FLOATER, 30, 3);
    const Character *cloth = board(s, KIND_CLOTH);
    HOLD_UNTIL(s, RIGHT, 200, x_of(the(s, KIND_FLOATER)) - x_of(cloth) < 140);
    int32_t weave = cloth->as.cloth.weave;
    hold(s, RIGHT | ATTACK, 12);
    assert_int_equal(count(s, KIND_FLOATER), 0);
    assert_between(cloth->as.cloth.weave - weave, 80, 90);
}

SCENARIO(it_keeps_its_rider_in_the_stage_and_off_planks_and_does_not_wear_on_the_ground)
{
    const Character *cloth = board_in_sky(s);
    HOLD_WHILE(s, DOWN, 100, y_of(cloth) <= 21 * 48 && rides(s, KIND_CLOTH));
    STAGE(s, 30, ".", ".", ".", ".", "......TTTTT.", ".", "P.", "X");
    place(s, KIND_CLOTH, 8, 2);
    cloth = board(s, KIND_CLOTH);
    HOLD_WHILE(s, UP, 20, character_box(hero(s)).top >= 0);
    HOLD_WHILE(s, DOWN, 50, rides(s, KIND_CLOTH));
    HOLD_UNTIL(s, DOWN | RIGHT, 80, y_of(cloth) == 7 * 48);
    int32_t weave = cloth->as.cloth.weave;
    HOLD_WHILE(s, DOWN, 100, cloth->as.cloth.weave == weave);
}

SCENARIO(a_wheel_gives_the_plant_back_only_on_a_floor)
{
    STAGE(s, 40, ".", ".", ".", ".", ".", ".", ".P.", "X");
    place(s, KIND_WHEEL, 6, 6);
    Character *wheel = board(s, KIND_WHEEL);
    hold(s, DOWN | JUMP, 8);
    hold(s, DOWN | PLANT, 2);
    assert_true(is_inside(s, wheel) && wheel->footing == FOOTING_AIR);
    assert_true(hero_state(s)->plant_spent);
    HOLD_UNTIL(s, ROLL, 240, wheel->footing == FOOTING_GROUND);
    hold(s, ROLL, 1);
    assert_false(hero_state(s)->plant_spent);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wheel_gives_the_plant_back_only_on_a_floor),
        cmocka_unit_test(one_held_direction_takes_a_wheel_round_every_inner_corner),
        cmocka_unit_test(
            it_goes_round_every_outer_corner_of_a_single_block_and_its_rim_stays_on_it),
        cmocka_unit_test(it_keeps_hold_over_slopes_both_ways),
        cmocka_unit_test(
            with_no_buttons_it_brakes_and_hangs_and_a_new_press_goes_the_way_that_it_looks),
        cmocka_unit_test(a_jump_with_the_reins_is_the_wheels_and_one_without_is_the_heros),
        cmocka_unit_test(a_leap_from_a_wall_takes_hold_of_the_one_opposite),
        cmocka_unit_test(it_cannot_hold_ice_and_thorns_on_any_side_wound_its_rider),
        cmocka_unit_test(it_stops_on_the_wall_of_a_bottomless_pit_and_climbs_out_again),
        cmocka_unit_test(a_spring_throws_the_wheel_with_its_rider_inside),
        cmocka_unit_test(an_enemy_stops_it_until_it_blazes),
        cmocka_unit_test(a_rush_turns_a_blow_but_a_stump_ends_it_and_water_wins_the_wheel),
        cmocka_unit_test(a_wild_wheel_on_a_round_track_circles_its_island),
        cmocka_unit_test(no_ride_among_random_rocks_puts_the_hero_in_one_or_out_of_its_seat),
        cmocka_unit_test(a_cloth_holds_its_prey_and_squeezes_unless_it_struggles),
        cmocka_unit_test(it_flies_33_cells_level_or_11_up_and_warns_before_it_is_gone),
        cmocka_unit_test(a_blow_that_lands_weaves_some_of_it_back),
        cmocka_unit_test(
            it_keeps_its_rider_in_the_stage_and_off_planks_and_does_not_wear_on_the_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
