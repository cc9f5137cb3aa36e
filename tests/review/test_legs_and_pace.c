/* What each leg needs, what the player sees and waits for, and the review's own limits. */
#include "solver/solving.h"

#include <kodama/review/review.h>

enum { TICKS = 1500000 };

static Review review_of(Scenario *s)
{
    Review review = review_stage(game(s)->stage, &(ReviewOptions){.max_ticks = TICKS});
    assert_int_equal(review.verdict, VERDICT_SOLVED);
    return review;
}

static bool needs(const Leg *leg, Omission omission)
{
    return leg->needs.has[omission_index(omission)];
}

static const Omission WALKER = {.kind = KIND_WALKER};
static const Omission SLASH = {.ability = ABILITY_SLASH};

/* A ride over thorns, then a lantern, then a walker that is merely passed and a wall to slash. */
static void draw_two_legs(Scenario *s)
{
    STAGE(s, 50, "X", "X", ".......................................XX.",
          ".......................................XX.",
          ".......................................XX.", ".......................................B.",
          ".P....................L........W.......B........G.", "XXXX^^W^^^^^^^^^^^^^X", "X");
    s->stage.abilities = ABILITY_SLASH;
}

SCENARIO(each_leg_needs_only_what_it_cannot_be_done_without)
{
    draw_two_legs(s);
    Review review = review_of(s);
    assert_int_equal(review.leg_count, 2);
    assert_int_equal(review.legs[0].to.x, 22);
    assert_int_equal(review.legs[1].to.x, 48);
    assert_true(needs(&review.legs[0], WALKER) && !needs(&review.legs[0], SLASH));
    assert_true(needs(&review.legs[1], SLASH) && !needs(&review.legs[1], WALKER));

    assert_int_equal(review.legs[1].bypass_count, 1);
    const Bypass *bypass = &review.legs[1].bypasses[0];
    Stage without = stage_copy(&s->stage);
    Game *played = play_route(&without, bypass_prepare(bypass, &without), &bypass->route);
    assert_int_equal(without.placement_count, s->stage.placement_count - 2);
    assert_int_equal(played->world.run.state, STATE_CLEARED);
    game_destroy(played);
    stage_free(&without);

    played = play_route(&s->stage, (Start){0}, &review.fastest);
    assert_int_equal(played->world.run.state, STATE_CLEARED);
    assert_true(review.pace.met[KIND_WALKER] && !review.pace.met[KIND_SPIKY]);
    assert_between(review.pace.empty_percent, 10, 90);
    game_destroy(played);
    review_free(&review);
}

SCENARIO(the_same_ticks_give_the_same_review_on_any_number_of_threads)
{
    draw_two_legs(s);
    Review one = review_stage(game(s)->stage, &(ReviewOptions){.max_ticks = TICKS / 4});
    Review three = review_stage(&s->stage, &(ReviewOptions){.max_ticks = TICKS / 4, .threads = 3});
    assert_true(one.difficulty == three.difficulty);
    assert_int_equal(one.fastest.ticks, three.fastest.ticks);
    assert_int_equal(one.simulated, three.simulated);
    assert_true(one.cut_short[REVIEW_TRAPS] || one.cut_short[REVIEW_LEGS]);
    review_free(&one);
    review_free(&three);
}

/* A ledge, and a landing that is this far below it and four cells out, over a pit. */
static int blind_spots_for_a_drop(Scenario *s, int depth, bool is_safe)
{
    STAGE(s, 24, ".", ".", ".", ".P.", "XXXXXXXX.", ".", ".", ".", ".", ".", ".", ".", ".", ".",
          ".", ".", ".", ".");
    s->stage.abilities = 0;
    for (int x = is_safe ? 0 : 12; x < 24; x++) {
        stage_set_tile(&s->stage, (Cell){x, 4 + depth}, TILE_SOLID);
    }
    place(s, KIND_GOAL, 23, 3 + depth);
    Review review = review_of(s);
    int count = review.blind_spot_count;
    assert_true(count == 0 || review.blind_spots[0].cell.y == 3);
    review_free(&review);
    return count;
}

SCENARIO(a_leap_is_blind_if_its_landing_is_out_of_view_and_it_can_go_wrong)
{
    assert_int_equal(blind_spots_for_a_drop(s, 1, false), 0);
    assert_int_equal(blind_spots_for_a_drop(s, 10, false), 1);
    assert_int_equal(blind_spots_for_a_drop(s, 10, true), 0);
}

SCENARIO(the_longest_wait_is_for_the_ferry)
{
    STAGE(s, 36, ".", ".", ".", ".P................................G.",
          "XXXX........................X");
    s->stage.abilities = 0;
    s->stage.wake_cells = WAKE_ALL;
    set_option(place(s, KIND_PLATFORM, 26, 4), "to_x", 5);
    Review review = review_of(s);
    /* It comes 2 px a tick, and can be jumped onto from about seven cells. */
    assert_between(review.pace.longest_wait, 200, 500);
    assert_true(review.pace.wait_cell.x <= 4);
    review_free(&review);
}

SCENARIO(a_stage_with_no_route_gets_its_obstacle_and_nothing_else)
{
    STAGE(s, 30, ".", ".", ".", ".P..........................G.", "XXXXXX...............X");
    s->stage.abilities = 0;
    Review review = review_stage(game(s)->stage, &(ReviewOptions){.max_ticks = SMALL_BUDGET});
    assert_int_equal(review.verdict, VERDICT_IMPOSSIBLE);
    assert_int_equal(review.obstacle.cause, OBSTACLE_GAP);
    assert_int_equal(review.obstacle.cell.x, 6);
    assert_int_equal(review.obstacle.size, 15);
    assert_int_equal(review.leg_count, 0);
    review_free(&review);
}

SCENARIO(known_buttons_stand_in_for_a_route_that_the_search_does_not_find)
{
    draw_two_legs(s);
    Solution solution = solve_and_check(game(s)->stage, (SolverOptions){0});
    Review without = review_stage(&s->stage, &(ReviewOptions){.max_ticks = 1});
    Review with =
        review_stage(&s->stage, &(ReviewOptions){.max_ticks = 1, .known = solution.route});
    assert_int_equal(without.verdict, VERDICT_UNKNOWN);
    assert_int_equal(with.verdict, VERDICT_SOLVED);
    assert_int_equal(with.fastest.ticks, solution.route.ticks);
    review_free(&without);
    review_free(&with);
    solution_free(&solution);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_leg_needs_only_what_it_cannot_be_done_without),
        cmocka_unit_test(the_same_ticks_give_the_same_review_on_any_number_of_threads),
        cmocka_unit_test(a_leap_is_blind_if_its_landing_is_out_of_view_and_it_can_go_wrong),
        cmocka_unit_test(the_longest_wait_is_for_the_ferry),
        cmocka_unit_test(a_stage_with_no_route_gets_its_obstacle_and_nothing_else),
        cmocka_unit_test(known_buttons_stand_in_for_a_route_that_the_search_does_not_find),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
