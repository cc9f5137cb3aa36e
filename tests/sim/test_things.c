/* Springs, switches, gates, burrows, pickups, and the tiles that do something. */
#include "scenario.h"

static int gate_height(Scenario *s)
{
    return fixed_to_px(the(s, KIND_GATE)->size.y);
}

static void link_gate(Scenario *s, Kind parent)
{
    set_parent(s, placed(s, KIND_GATE), placed(s, parent));
}

SCENARIO(a_spring_throws_the_hero_its_height_whatever_is_held_and_recharges_it)
{
    for (int cells = 1; cells <= 12; cells++) {
        STAGE(s, 8, ".", "P.J.", "X");
        set_option(placed(s, KIND_SPRING), "height", cells);
        HOLD_UNTIL(s, RIGHT, 30, s->seen[EVENT_SPRING] == 1);
        assert_false(hero_state(s)->dash_spent);
        HOLD_UNTIL(s, NOTHING, 60, hero(s)->velocity.y >= 0);
        assert_between(96 - y_of(hero(s)), cells * 48 + 12, cells * 48 + 47);
    }
}

SCENARIO(a_spring_throws_a_mount_with_its_rider)
{
    STAGE(s, 20, ".", "..........P.", "........J.W.", "X");
    HOLD_UNTIL(s, NOTHING, 60, s->seen[EVENT_SPRING] == 1);
    HOLD_WHILE(s, NOTHING, 28, rides(s, KIND_WALKER));
    assert_true(y_of(the(s, KIND_WALKER)) < 144 - 6 * 48);
}

SCENARIO(a_spring_under_a_low_roof_does_not_pin_the_hero)
{
    STAGE(s, 8, "X", ".", "P.J.", "X");
    HOLD_UNTIL(s, RIGHT, 30, s->seen[EVENT_SPRING] == 1);
    HOLD_UNTIL(s, NOTHING, 12, grounded(s));
}

SCENARIO(a_gate_is_open_while_its_switch_is_held)
{
    STAGE(s, 12, "X", ".", ".", "P.K...|.", "X");
    link_gate(s, KIND_SWITCH);
    assert_int_equal(gate_height(s), 3 * 48);
    HOLD_UNTIL(s, RIGHT, 30, s->seen[EVENT_SWITCH] == 1);
    hold(s, NOTHING, 60);
    assert_true(gate_height(s) < 12 && character_box(the(s, KIND_GATE)).top == CELL);
    hold(s, LEFT, 60);
    assert_int_equal(gate_height(s), 3 * 48);
    assert_int_equal(y_of(the(s, KIND_GATE)), 4 * 48);
}

SCENARIO(the_stump_and_an_enemy_hold_a_switch)
{
    STAGE(s, 12, "X", ".", ".", "PK....|.", "X");
    link_gate(s, KIND_SWITCH);
    hold(s, PLANT, 40);
    assert_true(gate_height(s) < 12);

    STAGE(s, 12, "X", "...W.", "..X.X.", "P.XKX.|.", "X");
    link_gate(s, KIND_SWITCH);
    put(s, the(s, KIND_WALKER), 168, 150);
    hold(s, NOTHING, 60);
    assert_true(gate_height(s) < 12);
}

SCENARIO(the_stump_alone_herds_a_walker_off_a_ledge_and_on_to_a_switch)
{
    STAGE(s, 14, "X", ".", ".", "X.....W....P.", "X..XXXXXXXXXX", "X.", "X.", "X....K...|.", "X");
    link_gate(s, KIND_SWITCH);
    placed(s, KIND_WALKER)->facing = 1;
    placed(s, KIND_PLAYER)->facing = -1;
    hold(s, PLANT, 1);
    HOLD_UNTIL(s, NOTHING, 20 * TICKS_PER_SECOND, s->seen[EVENT_SWITCH] == 1);
    assert_int_equal(hearts(s), 3);
}

SCENARIO(a_switch_can_stay_down_for_a_while_or_for_good)
{
    for (int latch = 0; latch < 2; latch++) {
        STAGE(s, 30, ".", "P.K.", "X");
        set_option(placed(s, KIND_SWITCH), latch ? "mode" : "stay", latch ? 1 : 100);
        HOLD_UNTIL(s, RIGHT, 60, x_of(hero(s)) >= 120 + 36);
        HOLD_WHILE(s, NOTHING, 99, poses(s, the(s, KIND_SWITCH), "down"));
        hold(s, NOTHING, 1);
        assert_int_equal(poses(s, the(s, KIND_SWITCH), "down"), latch);
    }
}

SCENARIO(a_gate_opens_once_its_parent_enemy_is_beaten_and_blocks_until_then)
{
    STAGE(s, 14, "X", ".", ".", "P....W|.", "X");
    link_gate(s, KIND_WALKER);
    HOLD_WHILE(s, NOTHING, 30, gate_height(s) == 3 * 48);
    hold(s, THROW, 60);
    assert_true(gate_height(s) < 12);

    STAGE(s, 14, "X", ".", ".", "P.....|.", "X");
    hold(s, RIGHT, 100);
    assert_int_equal(character_box(hero(s)).right, 6 * CELL);
}

SCENARIO(a_closing_gate_crushes_the_hero_and_a_stump_props_it_open)
{
    for (int propped = 0; propped < 2; propped++) {
        STAGE(s, 14, "X", ".", ".", "....PK|.", "X");
        link_gate(s, KIND_SWITCH);
        put(s, hero(s), 5 * 48 + 20, 192);
        hold(s, NOTHING, 40);
        put(s, hero(s), 6 * 48 - 20, 192);
        hold(s, NOTHING, 1);
        hold(s, propped ? PLANT : NOTHING, 1);
        put(s, hero(s), propped ? 24 : 6 * 48 + 24, 192);
        hold(s, NOTHING, 60);
        assert_int_equal(outcome(s), propped ? STATE_PLAYING : STATE_DEAD);
        assert_int_equal(gate_height(s), propped ? 2 * 48 : 3 * 48 - 80);
    }
}

SCENARIO(a_burrow_sends_one_mount_at_a_time_and_another_when_it_is_gone)
{
    STAGE(s, 30, ".", "P...X....N..X.", "X");
    HOLD_UNTIL(s, NOTHING, 60, count(s, KIND_WALKER) == 1);
    HOLD_WHILE(s, NOTHING, 300, count(s, KIND_WALKER) == 1);
    put(s, the(s, KIND_WALKER), 300, 500);
    HOLD_UNTIL(s, NOTHING, 60, s->seen[EVENT_EMERGE] == 2);
    assert_int_equal(count(s, KIND_WALKER), 1);
}

SCENARIO(a_burrow_replaces_a_mount_that_has_strayed_and_can_send_any_mount)
{
    for (Kind kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        if (kind_info(kind)->roles & ROLE_MOUNT) {
            STAGE(s, 60, ".", ".", "P.XN.", "X");
            placed(s, KIND_BURROW)->facing = 1;
            set_option(placed(s, KIND_BURROW), "mount", (int32_t)kind);
            HOLD_UNTIL(s, NOTHING, 60, count(s, kind) == 1);
            put(s, the(s, kind), 50 * 48, 144);
            HOLD_UNTIL(s, NOTHING, 60, s->seen[EVENT_EMERGE] == 2);
            assert_true(count(s, kind) == 1 && x_of(the(s, kind)) < 5 * 48);
        }
    }
}

SCENARIO(a_burrow_replaces_a_mount_that_is_stuck_in_a_hole)
{
    STAGE(s, 12, ".", "P..N.", "XXXXX.X", "XXXXX.X", "X");
    HOLD_UNTIL(s, NOTHING, 200, count(s, KIND_WALKER) == 1 && y_of(the(s, KIND_WALKER)) == 4 * 48);
    HOLD_UNTIL(s, NOTHING, 3 * TICKS_PER_SECOND, s->seen[EVENT_EMERGE] == 2);
    assert_int_equal(count(s, KIND_WALKER), 1);
}

SCENARIO(coins_and_bells_are_counted_and_a_heart_waits_until_it_is_needed)
{
    STAGE(s, 20, ".", "POOE?*.^.", "X");
    HOLD_UNTIL(s, RIGHT, 100, hearts(s) == 2);
    assert_true(hero_state(s)->has.coins == 2 && hero_state(s)->has.bells == 1);
    assert_int_equal(count(s, KIND_HEART), 1);
    HOLD_UNTIL(s, LEFT, 60, hearts(s) == 3);
    assert_int_equal(count(s, KIND_HEART), 0);
}

SCENARIO(a_breakable_block_is_solid_until_it_is_cut)
{
    STAGE(s, 8, ".", ".", ".P.", "XBX", ".", ".", "X");
    HOLD_WHILE(s, NOTHING, 60, grounded(s));
    hold(s, JUMP, 1);
    hold(s, DOWN | ATTACK, 80);
    assert_int_equal(y_of(hero(s)), 6 * 48);
}

SCENARIO(a_crumbling_cell_shakes_gives_way_and_comes_back)
{
    STAGE(s, 8, ".", ".P.", "XCX", ".", ".", "X");
    HOLD_WHILE(s, NOTHING, 30, grounded(s) && world_cell_shaking(&game(s)->world, (Cell){1, 2}));
    hold(s, NOTHING, 1);
    assert_int_equal(tile_at(s, 1, 2), TILE_AIR);
    HOLD_UNTIL(s, NOTHING, 200, tile_at(s, 1, 2) == TILE_CRUMBLING);
    assert_int_equal(y_of(hero(s)), 5 * 48);
}

SCENARIO(a_crumbled_cell_waits_for_its_place_to_be_free)
{
    STAGE(s, 8, ".", ".P.", "XCX", "X");
    hold(s, NOTHING, 400);
    assert_int_equal(tile_at(s, 1, 2), TILE_AIR);
}

SCENARIO(a_long_crumbling_bridge_falls_behind_a_rider_all_the_way)
{
    STAGE(s, 90, ".", ".P.", ".R.", "XXXC");
    placed(s, KIND_CHARGER)->facing = 1;
    HOLD_UNTIL(s, DOWN, 500, x_of(hero(s)) > 85 * 48);
    assert_true(s->seen[EVENT_CRACK] >= 83);
    assert_int_equal(tile_at(s, 75, 3), TILE_AIR);
}

SCENARIO(ice_is_slow_to_start_on_and_to_stop_on_for_enemies_too)
{
    STAGE(s, 40, ".", "P..............W.", "I");
    hold(s, RIGHT, 6);
    assert_true(hero(s)->velocity.x < PX(2));
    assert_true(x_of(the(s, KIND_WALKER)) > 15 * 48 + 24 - 12);
    hold(s, RIGHT, 24);
    int from = x_of(hero(s));
    HOLD_UNTIL(s, NOTHING, 100, hero(s)->velocity.x == 0);
    assert_true(x_of(hero(s)) - from > 2 * 48);
}

static void draw_pool(Scenario *s)
{
    STAGE(s, 20, ".", ".", "P.", "XX~~~~~~~~~~~~~~~~XX", "XX~", "XX~", "XX~", "XX~", "X");
}

SCENARIO(the_hero_sinks_slowly_in_water_and_jumps_in_it_and_out_of_it)
{
    draw_pool(s);
    put(s, hero(s), 130, 100);
    HOLD_UNTIL(s, NOTHING, 30, s->seen[EVENT_SPLASH] == 1);
    hold(s, NOTHING, 10);
    HOLD_WHILE(s, NOTHING, 30, hero(s)->velocity.y == PX(2) && poses(s, hero(s), "swim"));
    for (int stroke = 0; !grounded(s); stroke++) {
        assert_true(stroke < 8);
        hold(s, LEFT | JUMP, 18);
        hold(s, LEFT, 2);
    }
    assert_int_equal(y_of(hero(s)), 3 * 48);
}

SCENARIO(walkers_and_hoppers_float_with_a_rider_and_heavier_enemies_sink)
{
    draw_pool(s);
    place(s, KIND_WALKER, 14, 6);
    place(s, KIND_HOPPER, 16, 6);
    place(s, KIND_SPIKY, 3, 3);
    hold(s, NOTHING, 120);
    const Character *walker = the(s, KIND_WALKER);
    assert_true(y_of(walker) == 144 + 20 && poses(s, walker, "swim"));
    assert_int_equal(y_of(the(s, KIND_HOPPER)), 144 + 18);
    assert_int_equal(y_of(the(s, KIND_SPIKY)), 8 * 48);
    put(s, hero(s), x_of(walker), 123);
    hold(s, NOTHING, 2);
    HOLD_WHILE(s, DOWN | LEFT, 30, rides(s, KIND_WALKER) && y_of(walker) == 144 + 20);
}

SCENARIO(the_stump_floats_up_with_the_hero_on_it)
{
    draw_pool(s);
    put(s, hero(s), 300, 300);
    hold(s, PLANT, 2);
    HOLD_WHILE(s, NOTHING, 150, rides(s, KIND_STUMP));
    assert_int_equal(y_of(hero(s)), 144 - 16);
}

SCENARIO(a_gentle_gate_rests_on_the_hero_and_shuts_once_the_way_is_clear)
{
    STAGE(s, 14, "X", ".", ".", "....PK|.", "X");
    link_gate(s, KIND_SWITCH);
    set_option(placed(s, KIND_GATE), "mode", 1);
    put(s, hero(s), 5 * 48 + 20, 192);
    hold(s, NOTHING, 40);
    put(s, hero(s), 6 * 48 + 24, 192);
    HOLD_WHILE(s, NOTHING, 60, outcome(s) == STATE_PLAYING && hearts(s) == 3);
    assert_int_equal(character_box(the(s, KIND_GATE)).bottom, character_box(hero(s)).top);
    hold(s, RIGHT, 60);
    assert_true(x_of(hero(s)) > 7 * 48);
    assert_int_equal(gate_height(s), 3 * 48);
}

SCENARIO(a_platform_that_rises_under_a_gentle_gate_opens_it_and_no_more)
{
    STAGE(s, 14, ".", ".", ".", ".", ".", ".", ".", "P.", "X");
    set_option(place(s, KIND_PLATFORM, 7, 7), "to_y", 0);
    set_option(place(s, KIND_GATE, 7, 5), "mode", 1);
    HOLD_UNTIL(s, NOTHING, 6 * TICKS_PER_SECOND, gate_height(s) <= 24);
    HOLD_WHILE(s, NOTHING, TICKS_PER_SECOND, gate_height(s) > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_platform_that_rises_under_a_gentle_gate_opens_it_and_no_more),
        cmocka_unit_test(a_spring_throws_the_hero_its_height_whatever_is_held_and_recharges_it),
        cmocka_unit_test(a_spring_throws_a_mount_with_its_rider),
        cmocka_unit_test(a_spring_under_a_low_roof_does_not_pin_the_hero),
        cmocka_unit_test(a_gate_is_open_while_its_switch_is_held),
        cmocka_unit_test(the_stump_and_an_enemy_hold_a_switch),
        cmocka_unit_test(the_stump_alone_herds_a_walker_off_a_ledge_and_on_to_a_switch),
        cmocka_unit_test(a_switch_can_stay_down_for_a_while_or_for_good),
        cmocka_unit_test(a_gate_opens_once_its_parent_enemy_is_beaten_and_blocks_until_then),
        cmocka_unit_test(a_closing_gate_crushes_the_hero_and_a_stump_props_it_open),
        cmocka_unit_test(a_burrow_sends_one_mount_at_a_time_and_another_when_it_is_gone),
        cmocka_unit_test(a_burrow_replaces_a_mount_that_has_strayed_and_can_send_any_mount),
        cmocka_unit_test(a_burrow_replaces_a_mount_that_is_stuck_in_a_hole),
        cmocka_unit_test(coins_and_bells_are_counted_and_a_heart_waits_until_it_is_needed),
        cmocka_unit_test(a_breakable_block_is_solid_until_it_is_cut),
        cmocka_unit_test(a_crumbling_cell_shakes_gives_way_and_comes_back),
        cmocka_unit_test(a_crumbled_cell_waits_for_its_place_to_be_free),
        cmocka_unit_test(a_long_crumbling_bridge_falls_behind_a_rider_all_the_way),
        cmocka_unit_test(ice_is_slow_to_start_on_and_to_stop_on_for_enemies_too),
        cmocka_unit_test(the_hero_sinks_slowly_in_water_and_jumps_in_it_and_out_of_it),
        cmocka_unit_test(walkers_and_hoppers_float_with_a_rider_and_heavier_enemies_sink),
        cmocka_unit_test(the_stump_floats_up_with_the_hero_on_it),
        cmocka_unit_test(a_gentle_gate_rests_on_the_hero_and_shuts_once_the_way_is_clear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
