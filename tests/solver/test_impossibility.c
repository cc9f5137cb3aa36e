/* Each proof, beside the smallest change to the stage after which it must prove nothing. */
#include "solving.h"

#include "solver/known_traits.h"

#include <kodama/sim/hints.h>

static void assert_proof(Scenario *s, Reason expected)
{
    assert_int_equal(proof_from(game(s), TARGET_CLEAR), expected);
}

static void fill(Scenario *s, Cell first, Cell last, Tile tile)
{
    for (int y = first.y; y <= last.y; y++) {
        for (int x = first.x; x <= last.x; x++) {
            stage_set_tile(&s->stage, (Cell){x, y}, tile);
        }
    }
}

/* A floor in row 11, with the hero at its left end and the goal at its right. */
static void draw_field(Scenario *s, int columns, int32_t abilities)
{
    STAGE(s, columns, ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".P.", "X");
    place(s, KIND_GOAL, columns - 1, 10);
    s->stage.abilities = abilities;
}

static void draw_wall(Scenario *s, int height, int32_t abilities)
{
    draw_field(s, 24, abilities);
    fill(s, (Cell){10, 11 - height}, (Cell){13, 10}, TILE_SOLID);
}

static void draw_gap(Scenario *s, int width, int32_t abilities)
{
    draw_field(s, width + 12, abilities);
    fill(s, (Cell){6, 11}, (Cell){5 + width, 11}, TILE_AIR);
}

static void assert_solved(Scenario *s)
{
    assert_proof(s, REASON_NONE);
    Solution solution = solve_and_check(&s->stage, (SolverOptions){0});
    solution_free(&solution);
}

TEST(the_floods_spots_are_half_the_hero_wide)
{
    assert_int_equal(kind_info(KIND_PLAYER)->size.x / 2, CELL / 3);
}

SCENARIO(a_goal_in_a_closed_room_is_sealed_off)
{
    STAGE(s, 12, ".", "......XXXXX.", "......X...X.", ".P.W..X.G.X.", "X");
    assert_proof(s, REASON_SEALED_OFF);
}

SCENARIO(with_no_goal_the_right_edge_is_the_target)
{
    STAGE(s, 12, "X", "..........X.", ".P........X.", "X");
    assert_proof(s, REASON_SEALED_OFF);

    STAGE(s, 12, "X", ".", ".P.", "X");
    assert_solved(s);
}

SCENARIO(a_slot_lower_than_the_hero_is_no_way_in)
{
    STAGE(s, 12, ".", ".....XXXXXX.", ".....XX...X.", ".P......G.X.", "X");
    assert_proof(s, REASON_SEALED_OFF);
}

SCENARIO(the_way_over_the_top_of_the_stage_counts)
{
    STAGE(s, 8, "...X.", "...X.", ".P.X..G.", "X");
    assert_solved(s);
}

SCENARIO(breakable_blocks_seal_only_what_nothing_can_break)
{
    static const char *const ROWS[] = {"X", "..........B.", ".P........B..G.", "X", NULL};
    scenario_draw(s, 16, ROWS);
    s->stage.abilities = 0;
    assert_proof(s, REASON_SEALED_OFF);

    scenario_draw(s, 16, ROWS);
    s->stage.abilities = 0;
    set_option(place(s, KIND_SCROLL, 4, 2), "grants", 0);
    assert_solved(s);
}

SCENARIO(a_lantern_that_can_be_touched_is_a_place_to_start)
{
    /* The hero's head reaches a lantern from which the planks are in reach. */
    static const char *const ROWS[] = {".", "......G.", "...TTT.", ".",   ".", "TTT.", ".",
                                       ".", ".",        ".",       ".P.", "X", NULL};
    scenario_draw(s, 8, ROWS);
    s->stage.abilities = 0;
    assert_proof(s, REASON_OUT_OF_REACH);

    scenario_draw(s, 8, ROWS);
    s->stage.abilities = 0;
    place(s, KIND_LANTERN, 1, 6);
    assert_proof(s, REASON_NONE);
}

SCENARIO(walls_are_ruled_out_from_the_first_height_that_cannot_be_jumped)
{
    static const int32_t CASES[][2] = {
        {0, 3}, {ABILITY_DASH, 3}, {ABILITY_PLANT, 6}, {ABILITIES_DEFAULT, 6}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        draw_wall(s, CASES[i][1], CASES[i][0]);
        assert_solved(s);
        draw_wall(s, CASES[i][1] + 1, CASES[i][0]);
        assert_proof(s, REASON_OUT_OF_REACH);
    }
}

SCENARIO(gaps_are_ruled_out_only_beyond_the_widest_that_can_be_crossed)
{
    static const int32_t CASES[][3] = {
        {0, 7, 9}, {ABILITY_DASH, 15, 19}, {ABILITY_PLANT, 14, 19}, {ABILITIES_DEFAULT, 22, 33}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        draw_gap(s, CASES[i][1], CASES[i][0]);
        assert_solved(s);
        draw_gap(s, CASES[i][2], CASES[i][0]);
        assert_proof(s, REASON_OUT_OF_REACH);
    }
}

SCENARIO(a_higher_ledge_reaches_farther)
{
    draw_gap(s, 9, 0);
    fill(s, (Cell){3, 8}, (Cell){3, 8}, TILE_PLANK);
    fill(s, (Cell){4, 5}, (Cell){4, 5}, TILE_PLANK);
    fill(s, (Cell){5, 2}, (Cell){5, 2}, TILE_PLANK);
    assert_solved(s);
}

SCENARIO(a_ledge_far_from_a_wall_is_no_help)
{
    draw_field(s, 60, 0);
    fill(s, (Cell){4, 8}, (Cell){5, 10}, TILE_SOLID);
    fill(s, (Cell){40, 6}, (Cell){41, 10}, TILE_SOLID);
    assert_proof(s, REASON_OUT_OF_REACH);
}

SCENARIO(a_fall_cannot_be_climbed_back)
{
    STAGE(s, 12, "XXXXXXX.", "....X.", ".P..X.....G.", "XX..X..XXXXX", "XX..X..X", "XX..X..X",
          "XX..X..X", "XX.....X", "XX.....X", "X");
    s->stage.abilities = 0;
    assert_proof(s, REASON_OUT_OF_REACH);
}

SCENARIO(thorns_are_no_foothold)
{
    draw_field(s, 30, 0);
    fill(s, (Cell){6, 10}, (Cell){20, 10}, TILE_THORNS);
    assert_proof(s, REASON_OUT_OF_REACH);
}

SCENARIO(every_tile_that_can_be_a_step_is_counted)
{
    static const Tile STEPS[] = {TILE_PLANK,     TILE_SLOPE_UP, TILE_SLOPE_DOWN, TILE_CRUMBLING,
                                 TILE_BREAKABLE, TILE_ICE,      TILE_WATER};
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        draw_wall(s, 4, 0);
        stage_set_tile(&s->stage, (Cell){8, 9}, STEPS[i]);
        assert_solved(s);
    }
}

SCENARIO(every_body_that_the_hero_can_meet_is_counted)
{
    for (Kind kind = KIND_PLAYER + 1; kind < KIND_COUNT; kind++) {
        int32_t roles = kind_info(kind)->roles;
        if (((roles & ROLE_ENEMY) && !(roles & ROLE_SPAWNED_ONLY)) || kind == KIND_BURROW ||
            kind == KIND_PLATFORM || kind == KIND_SPRING) {
            draw_wall(s, 4, ABILITY_SLASH);
            place(s, kind, 6, 10);
            assert_proof(s, REASON_NONE);
        }
    }
}

SCENARIO(a_walker_behind_the_wall_is_no_help_unless_it_can_rise)
{
    draw_wall(s, 4, 0);
    place(s, KIND_WALKER, 18, 10);
    assert_proof(s, REASON_OUT_OF_REACH);

    draw_wall(s, 4, 0);
    place(s, KIND_WALKER, 18, 10);
    place(s, KIND_SPRING, 15, 10);
    assert_proof(s, REASON_NONE);
}

SCENARIO(a_walled_in_idol_sends_its_fry_through_the_wall)
{
    STAGE(s, 16, "XXX.", "XXX.", "XXX.", "XXX...........G.", "XXX.........X", "XXX.........X",
          "XXX.........X", "X.X.........X", "X.X.P.......X", "X");
    s->stage.abilities = 0;
    set_option(place(s, KIND_CATFISH_IDOL, 1, 8), "sends", 1);
    assert_solved(s);
}

SCENARIO(a_gentle_gate_that_a_platform_shoves_is_a_step_wherever_it_ends_up)
{
    draw_field(s, 40, 0);
    fill(s, (Cell){4, 8}, (Cell){4, 8}, TILE_PLANK);
    fill(s, (Cell){30, 4}, (Cell){31, 10}, TILE_SOLID);
    set_option(place(s, KIND_GATE, 7, 10), "mode", 1);
    set_option(placed(s, KIND_GATE), "height", 5);
    set_option(place(s, KIND_PLATFORM, 4, 10), "to_x", 27);
    assert_solved(s);
}

SCENARIO(a_kind_that_declares_nothing_may_even_open_a_closed_room)
{
    int undeclared = 0;
    for (Kind kind = KIND_PLAYER + 1; kind < KIND_COUNT; kind++) {
        /* The bell is farther in than any mount can fetch from. */
        STAGE(s, 24, ".", "......XXXXXXXXXXXXXXXXXX", "......X...........X....X",
              ".P....X.....E.....X....X", "X");
        place(s, kind, 21, 3);
        if (stage_aid(game(s)->stage, 2).type == AID_UNKNOWN) {
            assert_int_equal(proof_from(game(s), 1), REASON_NONE);
            undeclared++;
        } else {
            assert_int_equal(proof_from(game(s), 1), REASON_SEALED_OFF);
        }
    }
    assert_true(undeclared > 0);
}

static void draw_closed_room(Scenario *s)
{
    STAGE(s, 12, ".", "......XXXXX.", "......X...X.", ".P....X.G.X.", "X");
}

SCENARIO(a_tile_that_declares_nothing_is_assumed_to_help)
{
    /* The next tile to be added has no traits yet. */
    const Tile next = TILE_COUNT;
    draw_wall(s, 4, 0);
    assert_proof(s, REASON_OUT_OF_REACH);
    draw_wall(s, 4, 0);
    stage_set_tile(&s->stage, (Cell){8, 10}, next);
    assert_proof(s, REASON_NONE);

    draw_closed_room(s);
    assert_proof(s, REASON_SEALED_OFF);
    draw_closed_room(s);
    stage_set_tile(&s->stage, (Cell){4, 3}, next);
    assert_proof(s, REASON_NONE);
}

SCENARIO(a_trait_that_the_proofs_do_not_know_is_assumed_to_help)
{
    for (int bit = 0; bit < 32; bit++) {
        Traits trait = (Traits)1 << bit;
        draw_wall(s, 4, 0);
        game(s);
        s->stage.traits |= trait;
        /* Burning paper can throw the hero, so only walls are proved of its stage. */
        assert_proof(s, trait & KNOWN_TRAITS & ~(Traits)TRAIT_BURNS ? REASON_OUT_OF_REACH
                                                                    : REASON_NONE);
    }
}

SCENARIO(a_scroll_counts_only_if_the_hero_can_get_to_it)
{
    enum { PLANT_SCROLL = 3 };
    draw_wall(s, 5, 0);
    set_option(place(s, KIND_SCROLL, 4, 10), "grants", PLANT_SCROLL);
    assert_solved(s);

    draw_wall(s, 5, 0);
    set_option(place(s, KIND_SCROLL, 18, 10), "grants", PLANT_SCROLL);
    assert_proof(s, REASON_OUT_OF_REACH);
}

SCENARIO(a_spring_lifts_only_so_high)
{
    draw_wall(s, 9, 0);
    set_option(place(s, KIND_SPRING, 8, 10), "height", 9);
    assert_solved(s);

    draw_wall(s, 9, 0);
    set_option(place(s, KIND_SPRING, 8, 10), "height", 6);
    assert_proof(s, REASON_OUT_OF_REACH);
}

SCENARIO(a_platform_helps_only_along_its_track)
{
    draw_gap(s, 30, 0);
    set_option(place(s, KIND_PLATFORM, 8, 11), "to_x", 28);
    assert_solved(s);

    draw_gap(s, 30, 0);
    set_option(place(s, KIND_PLATFORM, 8, 11), "to_x", 18);
    assert_proof(s, REASON_OUT_OF_REACH);
}

SCENARIO(a_helper_that_travels_with_a_parent_may_be_anywhere)
{
    draw_wall(s, 4, 0);
    set_parent(s, place(s, KIND_SPRING, 16, 10), &s->stage.placements[HERO_SLOT]);
    assert_proof(s, REASON_NONE);
}

SCENARIO(a_hero_in_a_pit_can_still_retry)
{
    STAGE(s, 12, ".", ".P........G.", "XXX..X", "XXX..X", "XXX..X", "XXX..X", "XXX..X", "X");
    s->stage.abilities = 0;
    assert_true(game_move_hero(game(s), cell_feet((Cell){3, 6})));
    assert_proof(s, REASON_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_floods_spots_are_half_the_hero_wide),
        cmocka_unit_test(a_goal_in_a_closed_room_is_sealed_off),
        cmocka_unit_test(with_no_goal_the_right_edge_is_the_target),
        cmocka_unit_test(a_slot_lower_than_the_hero_is_no_way_in),
        cmocka_unit_test(the_way_over_the_top_of_the_stage_counts),
        cmocka_unit_test(breakable_blocks_seal_only_what_nothing_can_break),
        cmocka_unit_test(a_lantern_that_can_be_touched_is_a_place_to_start),
        cmocka_unit_test(walls_are_ruled_out_from_the_first_height_that_cannot_be_jumped),
        cmocka_unit_test(gaps_are_ruled_out_only_beyond_the_widest_that_can_be_crossed),
        cmocka_unit_test(a_higher_ledge_reaches_farther),
        cmocka_unit_test(a_ledge_far_from_a_wall_is_no_help),
        cmocka_unit_test(a_fall_cannot_be_climbed_back),
        cmocka_unit_test(thorns_are_no_foothold),
        cmocka_unit_test(every_tile_that_can_be_a_step_is_counted),
        cmocka_unit_test(every_body_that_the_hero_can_meet_is_counted),
        cmocka_unit_test(a_walker_behind_the_wall_is_no_help_unless_it_can_rise),
        cmocka_unit_test(a_walled_in_idol_sends_its_fry_through_the_wall),
        cmocka_unit_test(a_gentle_gate_that_a_platform_shoves_is_a_step_wherever_it_ends_up),
        cmocka_unit_test(a_kind_that_declares_nothing_may_even_open_a_closed_room),
        cmocka_unit_test(a_tile_that_declares_nothing_is_assumed_to_help),
        cmocka_unit_test(a_trait_that_the_proofs_do_not_know_is_assumed_to_help),
        cmocka_unit_test(a_scroll_counts_only_if_the_hero_can_get_to_it),
        cmocka_unit_test(a_spring_lifts_only_so_high),
        cmocka_unit_test(a_platform_helps_only_along_its_track),
        cmocka_unit_test(a_helper_that_travels_with_a_parent_may_be_anywhere),
        cmocka_unit_test(a_hero_in_a_pit_can_still_retry),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
