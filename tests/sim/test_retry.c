/* What a retry keeps, what it forgets, and where it puts the hero. */
#include "scenario.h"

#include <kodama/sim/hints.h>
#include <kodama/sim/openings.h>

static void retry(Scenario *s)
{
    hold(s, NOTHING, 1);
    hold(s, RETRY, 1);
}

static void run_to_lantern(Scenario *s, int buttons)
{
    HOLD_UNTIL(s, buttons, 600, game(s)->world.run.lantern != 0);
}

static bool is_open(Scenario *s, int gate)
{
    return nth(s, KIND_GATE, gate)->size.y < CELL;
}

#define assert_stands_in(s, column, row)                             \
    do {                                                             \
        assert_int_equal(cell_of_feet(hero(s)->position).x, column); \
        assert_int_equal(cell_of_feet(hero(s)->position).y, row);    \
        assert_true(grounded(s));                                    \
    } while (0)

static void add_gate(Scenario *s, Kind parent, int parent_x, int gate_x, int y)
{
    int32_t slot = s->stage.placement_count;
    Placement *opener = place(s, parent, parent_x, y);
    if (parent == KIND_SWITCH) {
        set_option(opener, "mode", 1);
    }
    place(s, KIND_GATE, gate_x, y)->parent = slot;
}

SCENARIO(a_latch_from_before_the_lantern_is_kept_and_a_later_one_is_forgotten)
{
    STAGE(s, 20, ".", ".", "P...L.", "X");
    add_gate(s, KIND_SWITCH, 2, 14, 2);
    add_gate(s, KIND_SWITCH, 7, 16, 2);
    HOLD_UNTIL(s, RIGHT, 200, is_open(s, 0) && is_open(s, 1));
    int gate_sounds = s->seen[EVENT_GATE];
    retry(s);
    HOLD_WHILE(s, NOTHING, 60, is_open(s, 0) && !is_open(s, 1));
    assert_true(poses(s, nth(s, KIND_SWITCH, 0), "down") && poses(s, nth(s, KIND_SWITCH, 1), "up"));
    assert_int_equal(s->seen[EVENT_GATE], gate_sounds);

    HOLD_UNTIL(s, RIGHT, 200, is_open(s, 1));
    HOLD_UNTIL(s, LEFT, 200, x_of(hero(s)) < 5 * CELL_PX);
    retry(s);
    assert_true(is_open(s, 0) && is_open(s, 1));
}

SCENARIO(a_switch_that_is_only_held_is_not_kept)
{
    STAGE(s, 20, ".", ".", "P.K.L.....|.", "X");
    set_option(placed(s, KIND_SWITCH), "stay", 600);
    set_parent(s, placed(s, KIND_GATE), placed(s, KIND_SWITCH));
    run_to_lantern(s, RIGHT);
    assert_true(receiver_is_on(&game(s)->world, &s->stage, slot_of(s, KIND_GATE)));
    retry(s);
    HOLD_WHILE(s, NOTHING, 30, !is_open(s, 0));
}

SCENARIO(a_beaten_keeper_comes_back_to_be_ridden_and_its_gate_stays_open)
{
    STAGE(s, 30, ".", ".", "P.....L.", "X");
    add_gate(s, KIND_WALKER, 3, 20, 2);
    for (int i = 0; count(s, KIND_WALKER) > 0; i++) {
        assert_true(i < 200);
        hold(s, i % 2 ? ATTACK : NOTHING, 1);
    }
    run_to_lantern(s, RIGHT);
    for (int retries = 0; retries < 2; retries++) {
        retry(s);
        assert_int_equal(count(s, KIND_WALKER), 1);
        HOLD_WHILE(s, NOTHING, 30, is_open(s, 0));
    }
}

SCENARIO(any_pickup_that_opened_a_gate_keeps_it_open_even_a_heart_that_comes_back)
{
    static const Kind PICKUPS[] = {KIND_COIN, KIND_BELL, KIND_SCROLL, KIND_STRAW_CAPE, KIND_HEART};
    for (int i = 0; i < COUNT_OF(PICKUPS); i++) {
        STAGE(s, 20, ".", ".", "P...L.", "X");
        add_gate(s, PICKUPS[i], 2, 14, 2);
        hero(s)->hit_points = 1;
        run_to_lantern(s, RIGHT);
        retry(s);
        assert_true(is_open(s, 0));
        assert_int_equal(count(s, PICKUPS[i]), PICKUPS[i] == KIND_HEART);
    }
}

SCENARIO(a_lantern_is_no_key_to_a_gate)
{
    STAGE(s, 20, ".", ".", "P...L...|.", "X");
    set_parent(s, placed(s, KIND_GATE), placed(s, KIND_LANTERN));
    run_to_lantern(s, RIGHT);
    retry(s);
    HOLD_WHILE(s, NOTHING, 30, !is_open(s, 0));
}

SCENARIO(what_a_statue_held_stays_free_but_what_a_walker_carried_is_carried_again)
{
    static const Kind PARENTS[] = {KIND_SPITTER, KIND_WALKER};
    for (int i = 0; i < COUNT_OF(PARENTS); i++) {
        STAGE(s, 30, ".", "..........M.", ".", ".", "P.....L.", "X");
        Placement *parent = place(s, PARENTS[i], 3, 4);
        set_parent(s, placed(s, KIND_PLATFORM), parent);
        for (int t = 0; count(s, PARENTS[i]) > 0; t++) {
            assert_true(t < 400);
            hold(s, t % 2 ? THROW : NOTHING, 1);
        }
        run_to_lantern(s, RIGHT);
        retry(s);
        bool attached = the(s, KIND_PLATFORM)->body & BODY_ATTACHED;
        assert_int_equal(attached, PARENTS[i] == KIND_WALKER);
    }
}

SCENARIO(an_idols_stair_is_there_again_without_a_visit_to_the_idol)
{
    STAGE(s, 30, ".", ".", ".", ".", ".", ".", ".", "..............P.....L.", "X");
    Placement *idol = place(s, KIND_CATFISH_IDOL, 14, 7);
    set_option(idol, "sends", 1);
    idol->facing = -1;
    run_to_lantern(s, RIGHT);
    retry(s);
    hold(s, NOTHING, 60);
    assert_int_equal(count(s, KIND_CATFISH_FRY), 3);
}

static void slash_along(Scenario *s, int column)
{
    for (int i = 0; x_of(hero(s)) < column * CELL_PX; i++) {
        assert_true(i < 600);
        hold(s, i % 2 ? RIGHT | ATTACK : RIGHT, 1);
    }
}

SCENARIO(a_wall_broken_before_the_lantern_stays_broken_and_a_later_one_comes_back)
{
    STAGE(s, 20, "X", "..B......B.", "P.B..L...B.", "X");
    slash_along(s, 11);
    retry(s);
    assert_true(tile_at(s, 2, 1) == TILE_AIR && tile_at(s, 2, 2) == TILE_AIR);
    assert_true(tile_at(s, 9, 1) == TILE_BREAKABLE && tile_at(s, 9, 2) == TILE_BREAKABLE);
}

SCENARIO(a_block_that_is_a_step_comes_back_for_a_hero_that_can_break_it_again)
{
    STAGE(s, 20, ".", "..B.", "P.B..L.", "X");
    slash_along(s, 6);
    retry(s);
    assert_true(tile_at(s, 2, 1) == TILE_BREAKABLE && tile_at(s, 2, 2) == TILE_BREAKABLE);
}

SCENARIO(what_a_boar_broke_stays_broken_for_a_hero_with_no_slash)
{
    STAGE(s, 40, ".", ".", "......B.", "..R...B..L.", "X");
    s->stage.abilities = 0;
    placed(s, KIND_CHARGER)->facing = 1;
    put(s, hero(s), 2 * CELL_PX + 24, 3 * CELL_PX);
    run_to_lantern(s, DOWN);
    retry(s);
    assert_true(tile_at(s, 6, 2) == TILE_AIR && tile_at(s, 6, 3) == TILE_AIR);
}

SCENARIO(a_crumbled_cell_always_comes_back)
{
    STAGE(s, 20, ".", ".", "P.........L.", "XXCX");
    run_to_lantern(s, RIGHT);
    assert_int_equal(tile_at(s, 2, 3), TILE_AIR);
    retry(s);
    assert_int_equal(tile_at(s, 2, 3), TILE_CRUMBLING);
}

SCENARIO(a_list_of_openings_opens_the_same_in_a_run_that_starts_at_the_lantern)
{
    STAGE(s, 30, "X", "......B.", "P.....B..L.", "X");
    add_gate(s, KIND_SWITCH, 2, 20, 2);
    add_gate(s, KIND_COIN, 4, 22, 2);
    add_gate(s, KIND_SWITCH, 12, 24, 2);
    slash_along(s, 14);
    Openings openings = openings_of(game(s));
    assert_int_equal(openings.count, 4);
    int32_t lantern = game(s)->world.run.lantern;
    game_restart(game(s), (Start){.lantern = lantern});
    assert_true(openings_apply(&openings, game(s)));
    assert_true(is_open(s, 0) && is_open(s, 1) && !is_open(s, 2) && tile_at(s, 6, 2) == TILE_AIR);
    assert_int_equal(count(s, KIND_COIN), 1);
    openings_free(&openings);

    openings = openings_guess(&s->stage, lantern);
    game_restart(game(s), (Start){.lantern = lantern});
    assert_true(openings_apply(&openings, game(s)));
    retry(s);
    assert_true(is_open(s, 0) && is_open(s, 1) && !is_open(s, 2));
    openings_free(&openings);
}

/* Lights the lantern from this place, as a hero that has jumped there from the start. */
static void light_from(Scenario *s, int x_px, int y_px)
{
    put(s, hero(s), x_px, y_px);
    hold(s, NOTHING, 1);
    assert_int_not_equal(game(s)->world.run.lantern, 0);
}

SCENARIO(a_lantern_over_danger_or_weak_ground_starts_the_hero_on_the_nearest_firm_ground)
{
    static const char *const FLOORS[][2] = {{"XXXX....X", "XXXX....X"},
                                            {"XXXX^^^^X", "X"},
                                            {"XXXX~~~~X", "XXXX~~~~X"},
                                            {"XXXXCCCCX", "XXXX....X"}};
    for (int i = 0; i < COUNT_OF(FLOORS); i++) {
        for (int x = 5; x <= 6; x++) {
            STAGE(s, 12, ".", ".", "P.", FLOORS[i][0], FLOORS[i][1], i == 2 ? "X" : ".");
            place(s, KIND_LANTERN, x, 2);
            light_from(s, x * CELL_PX, 2 * CELL_PX);
            retry(s);
            assert_stands_in(s, x == 5 ? 3 : 8, 2);
            HOLD_WHILE(s, NOTHING, 120, hearts(s) == HERO_HEARTS && grounded(s));
        }
    }
}

SCENARIO(a_lantern_in_the_air_or_on_a_slope_starts_the_hero_on_the_ground_under_it)
{
    STAGE(s, 12, ".", ".....L.", ".", "P.", "X");
    light_from(s, 5 * CELL_PX, 2 * CELL_PX);
    retry(s);
    assert_stands_in(s, 5, 3);
    STAGE(s, 12, ".", ".", ".....L.", "P..../X", "X");
    run_to_lantern(s, RIGHT);
    retry(s);
    assert_stands_in(s, 5, 3);
}

SCENARIO(a_lantern_over_a_deep_hole_starts_the_hero_on_the_rim_even_if_the_bottom_is_nearer)
{
    const char *hole = "XX.............X";
    STAGE(s, 20, ".", ".", "P......L.", hole, hole, hole, hole, "X");
    light_from(s, 7 * CELL_PX, 2 * CELL_PX);
    retry(s);
    assert_stands_in(s, 1, 2);
}

SCENARIO(a_lantern_on_a_platform_on_a_spring_or_under_a_crusher_starts_the_hero_clear_of_them)
{
    STAGE(s, 16, ".", ".", "P....L.", "XXXX.M.....X");
    light_from(s, 5 * CELL_PX, 3 * CELL_PX);
    retry(s);
    assert_stands_in(s, 3, 2);

    STAGE(s, 16, ".", ".", "P....L.", "X");
    place(s, KIND_SPRING, 5, 2);
    run_to_lantern(s, RIGHT);
    retry(s);
    assert_stands_in(s, 4, 2);

    STAGE(s, 16, ".....M.", ".", "P....L.", "X");
    set_option(placed(s, KIND_PLATFORM), "to_y", 2);
    light_from(s, 5 * CELL_PX, 3 * CELL_PX);
    retry(s);
    assert_stands_in(s, 3, 2);
    HOLD_WHILE(s, NOTHING, 200, outcome(s) == STATE_PLAYING);
}

SCENARIO(a_lantern_where_an_enemy_starts_puts_the_hero_beside_it)
{
    STAGE(s, 16, ".", ".", "P....L.", "X");
    place(s, KIND_SPIKY, 5, 2)->facing = 1;
    hold(s, NOTHING, 90);
    run_to_lantern(s, RIGHT);
    retry(s);
    assert_stands_in(s, 4, 2);
}

SCENARIO(a_lantern_in_a_shut_gate_starts_the_hero_on_the_side_where_it_last_was)
{
    for (int passes = 0; passes < 2; passes++) {
        STAGE(s, 16, "X", ".", ".", "P.K..L.", "X");
        set_option(placed(s, KIND_SWITCH), "stay", 600);
        Placement *gate = place(s, KIND_GATE, 5, 3);
        set_parent(s, gate, placed(s, KIND_SWITCH));
        run_to_lantern(s, RIGHT);
        hold(s, RIGHT, passes * 30);
        hold(s, RETRY, 1);
        assert_stands_in(s, passes ? 6 : 4, 3);
        retry(s);
        assert_stands_in(s, passes ? 6 : 4, 3);
    }
}

SCENARIO(a_nearer_place_behind_a_wall_or_a_shut_gate_is_not_taken)
{
    for (int is_gate = 0; is_gate < 2; is_gate++) {
        const char *wall = is_gate ? "." : "........X.";
        STAGE(s, 16, ".", wall, wall, wall, wall, "XX......X");
        s->stage.placements[HERO_SLOT].cell = (Cell){0, 4};
        place(s, KIND_LANTERN, 7, 4);
        if (is_gate) {
            place(s, KIND_GATE, 8, 4);
        }
        light_from(s, 7 * CELL_PX, 4 * CELL_PX);
        retry(s);
        assert_stands_in(s, 1, 4);
    }
}

SCENARIO(a_lantern_under_a_low_roof_starts_the_hero_beside_it_or_on_the_roof_where_it_was_lit)
{
    STAGE(s, 16, ".", ".", ".....X.", "P....L.", "X");
    s->start.lantern = 1;
    assert_stands_in(s, 4, 3);
    light_from(s, 5 * CELL_PX + 24, 2 * CELL_PX);
    retry(s);
    assert_stands_in(s, 5, 1);
}

SCENARIO(a_lantern_with_no_ground_in_reach_starts_the_hero_where_it_last_stood)
{
    STAGE(s, 80, ".", ".", "P.", "XXXXX.");
    place(s, KIND_LANTERN, 60, 2);
    hold(s, RIGHT, 30);
    int column = cell_of_feet(hero(s)->position).x;
    light_from(s, 60 * CELL_PX, 2 * CELL_PX);
    retry(s);
    assert_stands_in(s, column, 2);
}

static bool is_inside_a_body(Scenario *s)
{
    static int32_t slots[MAX_CHARACTERS];
    int32_t met = workspace_query(game(s)->workspace, character_box(hero(s)), slots);
    int bodies = 0;
    for (int32_t i = 0; i < met; i++) {
        bodies += (game(s)->world.characters[slots[i]].body & BODY_SOLID) != 0;
    }
    return bodies > 1;
}

/* Drops the hero into the thorns of column 14, with its last firm ground in column 12. */
static void fall_into_thorns(Scenario *s)
{
    hero_state(s)->firm_cell = (Cell){12, 2};
    put(s, hero(s), 14 * CELL_PX + 24, 4 * CELL_PX);
    hold(s, NOTHING, 1);
}

SCENARIO(thorns_put_the_hero_past_a_row_of_enemies_and_never_inside_one)
{
    STAGE(s, 16, "X", ".", "P.......AAAAA.", "XXXXXXXXXXXXX^", "X");
    fall_into_thorns(s);
    assert_int_equal(s->seen[EVENT_RETURN], 1);
    assert_false(is_inside_a_body(s));
    assert_stands_in(s, 7, 2);
}

SCENARIO(thorns_never_put_the_hero_through_a_shut_gate)
{
    STAGE(s, 16, "X", ".", "P..........|A.", "XXXXXXXXXXXXX^", "X");
    fall_into_thorns(s);
    assert_int_equal(outcome(s), STATE_DEAD);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_latch_from_before_the_lantern_is_kept_and_a_later_one_is_forgotten),
        cmocka_unit_test(a_switch_that_is_only_held_is_not_kept),
        cmocka_unit_test(a_beaten_keeper_comes_back_to_be_ridden_and_its_gate_stays_open),
        cmocka_unit_test(any_pickup_that_opened_a_gate_keeps_it_open_even_a_heart_that_comes_back),
        cmocka_unit_test(a_lantern_is_no_key_to_a_gate),
        cmocka_unit_test(what_a_statue_held_stays_free_but_what_a_walker_carried_is_carried_again),
        cmocka_unit_test(an_idols_stair_is_there_again_without_a_visit_to_the_idol),
        cmocka_unit_test(a_wall_broken_before_the_lantern_stays_broken_and_a_later_one_comes_back),
        cmocka_unit_test(a_block_that_is_a_step_comes_back_for_a_hero_that_can_break_it_again),
        cmocka_unit_test(what_a_boar_broke_stays_broken_for_a_hero_with_no_slash),
        cmocka_unit_test(a_crumbled_cell_always_comes_back),
        cmocka_unit_test(a_list_of_openings_opens_the_same_in_a_run_that_starts_at_the_lantern),
        cmocka_unit_test(
            a_lantern_over_danger_or_weak_ground_starts_the_hero_on_the_nearest_firm_ground),
        cmocka_unit_test(a_lantern_in_the_air_or_on_a_slope_starts_the_hero_on_the_ground_under_it),
        cmocka_unit_test(
            a_lantern_over_a_deep_hole_starts_the_hero_on_the_rim_even_if_the_bottom_is_nearer),
        cmocka_unit_test(
            a_lantern_on_a_platform_on_a_spring_or_under_a_crusher_starts_the_hero_clear_of_them),
        cmocka_unit_test(a_lantern_where_an_enemy_starts_puts_the_hero_beside_it),
        cmocka_unit_test(a_lantern_in_a_shut_gate_starts_the_hero_on_the_side_where_it_last_was),
        cmocka_unit_test(a_nearer_place_behind_a_wall_or_a_shut_gate_is_not_taken),
        cmocka_unit_test(
            a_lantern_under_a_low_roof_starts_the_hero_beside_it_or_on_the_roof_where_it_was_lit),
        cmocka_unit_test(a_lantern_with_no_ground_in_reach_starts_the_hero_where_it_last_stood),
        cmocka_unit_test(thorns_put_the_hero_past_a_row_of_enemies_and_never_inside_one),
        cmocka_unit_test(thorns_never_put_the_hero_through_a_shut_gate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
