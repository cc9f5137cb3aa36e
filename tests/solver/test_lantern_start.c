/* What a player has when the solver starts at a lantern. */
#include "solving.h"

/* A scroll's `grants`. */
enum { THROW_SCROLL = 1, PLANT_SCROLL = 3 };

enum { LANTERN_BUDGET = 100000 };

static void add_scroll(Scenario *s, int x, int y, int grants)
{
    set_option(place(s, KIND_SCROLL, x, y), "grants", grants);
}

/* A lantern in a pit that only the stump climbs out of. `roof` is the row over the hero's head. */
static void draw_pit(Scenario *s, const char *roof)
{
    STAGE(s, 22, roof, roof, ".", ".P..................G.", "XXXXXXXX..........X",
          "XXXXXXXX..........X", "XXXXXXXX..........X", "XXXXXXXX..........X",
          "XXXXXXXX.L........X", "X");
    s->stage.abilities = 0;
}

static Verdict verdict_from_lantern(Scenario *s, Skipped *skipped)
{
    const Stage *stage = game(s)->stage;
    int32_t lantern = (int32_t)(placed(s, KIND_LANTERN) - stage->placements);
    Solution known = solve_and_check(stage, (SolverOptions){0});
    Solution solution = solver_solve_from_lantern(
        stage, &known.route, lantern, &(SolverOptions){.max_ticks = LANTERN_BUDGET}, skipped);
    Verdict verdict = solution.verdict;
    solution_free(&solution);
    solution_free(&known);
    return verdict;
}

static void assert_solved_from_lantern(Scenario *s)
{
    Skipped skipped;
    assert_string_equal(verdict_name(verdict_from_lantern(s, &skipped)), "solved");
    assert_int_equal(skipped.count, 0);
}

SCENARIO(a_scroll_that_cannot_be_passed_by_is_known_at_the_lantern)
{
    draw_pit(s, "XXXXXXXX.");
    add_scroll(s, 4, 3, PLANT_SCROLL);
    assert_solved_from_lantern(s);
}

SCENARIO(a_scroll_that_can_be_jumped_over_is_not_lent)
{
    draw_pit(s, ".");
    add_scroll(s, 4, 3, PLANT_SCROLL);
    Skipped skipped;
    assert_int_equal(verdict_from_lantern(s, &skipped), VERDICT_IMPOSSIBLE);
    assert_int_equal(skipped.count, 1);
    assert_int_equal(s->stage.placements[skipped.slots[0]].kind, KIND_SCROLL);
}

SCENARIO(a_scroll_that_can_be_fetched_afterwards_may_be_skipped)
{
    STAGE(s, 22, ".", "....................G.", "................X", "................X",
          "................X", "................X", ".P......L.......X", "X");
    s->stage.abilities = 0;
    add_scroll(s, 4, 6, PLANT_SCROLL);
    assert_solved_from_lantern(s);
}

SCENARIO(a_key_from_before_a_drop_is_kept_even_by_a_player_who_skips_a_scroll)
{
    /* The key lies behind the start, so the shortest way to the lantern misses it. */
    STAGE(s, 28, ".", ".", ".", "O.....P.......X", "XXXXXXXXXXXX..X", "XXXXXXXXXXXX.",
          "XXXXXXXXXXXX.", "XXXXXXXXXXXX.", "XXXXXXXXXXXX....L.....|...G.", "X");
    s->stage.abilities = 0;
    for (int y = 0; y < 3; y++) {
        stage_set_tile(&s->stage, (Cell){14, y}, TILE_SOLID);
    }
    set_parent(s, placed(s, KIND_GATE), placed(s, KIND_COIN));
    add_scroll(s, 3, 3, THROW_SCROLL);
    assert_solved_from_lantern(s);
}

SCENARIO(a_lantern_off_the_route_has_the_key_that_the_way_to_it_needs)
{
    STAGE(s, 24, "X", ".", ".L..|...O.....P......G..", "X");
    set_parent(s, placed(s, KIND_GATE), placed(s, KIND_COIN));
    assert_solved_from_lantern(s);
}

SCENARIO(a_lantern_that_nobody_can_get_to_is_still_tried)
{
    STAGE(s, 16, "X", "...X.", ".L.X..P......G..", "X");
    Skipped skipped;
    assert_int_equal(verdict_from_lantern(s, &skipped), VERDICT_IMPOSSIBLE);
    assert_int_equal(skipped.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scroll_that_cannot_be_passed_by_is_known_at_the_lantern),
        cmocka_unit_test(a_scroll_that_can_be_jumped_over_is_not_lent),
        cmocka_unit_test(a_scroll_that_can_be_fetched_afterwards_may_be_skipped),
        cmocka_unit_test(a_key_from_before_a_drop_is_kept_even_by_a_player_who_skips_a_scroll),
        cmocka_unit_test(a_lantern_off_the_route_has_the_key_that_the_way_to_it_needs),
        cmocka_unit_test(a_lantern_that_nobody_can_get_to_is_still_tried),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
