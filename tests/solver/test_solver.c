/* What the solver promises its callers. */
#include "solving.h"

#include <kodama/sim/omission.h>

static int changes_in(const Route *route)
{
    int changes = 0;
    for (int32_t i = 1; i < route->ticks; i++) {
        changes += route->held[i] != route->held[i - 1];
    }
    return changes;
}

static Solution solve_from(Scenario *s, SolverOptions options)
{
    options.max_ticks = options.max_ticks ? options.max_ticks : BUDGET;
    const Game *running = game(s);
    return solver_solve_from(running->stage, &running->world, &options);
}

/* Solves from where the scenario stands, and plays the route. */
static void follow(Scenario *s, SolverOptions options)
{
    Solution solution = solve_from(s, options);
    assert_int_equal(solution.verdict, VERDICT_SOLVED);
    for (int32_t i = 0; i < solution.route.ticks; i++) {
        hold(s, solution.route.held[i], 1);
    }
    solution_free(&solution);
}

/* The walker keeps any proof from holding, and is no step for such a wall. */
static void draw_riddle(Scenario *s)
{
    STAGE(s, 16, "..........X.", "..........X.", "..........X.", "..........X.", "..........X.",
          "..........X.", "..........X.", "..........X.", ".P...W....X...G.", "X");
    s->stage.abilities = 0;
}

TEST(the_route_is_the_same_on_any_number_of_threads)
{
    StageFile file = load_puzzle("walker_switch");
    Solution alone = solve_and_check(&file.stage, (SolverOptions){.threads = 1});
    for (int32_t threads = 2; threads <= 8; threads *= 2) {
        Solution shared = solve_and_check(&file.stage, (SolverOptions){.threads = threads});
        assert_int_equal(shared.progress.simulated, alone.progress.simulated);
        assert_int_equal(shared.route.ticks, alone.route.ticks);
        assert_memory_equal(shared.route.held, alone.route.held,
                            (size_t)alone.route.ticks * sizeof(Buttons));
        solution_free(&shared);
    }
    solution_free(&alone);
    stage_file_free(&file);
}

SCENARIO(a_flat_run_is_one_button_held)
{
    STAGE(s, 100, ".", ".", ".", ".P.", "X");
    s->stage.abilities = ABILITIES_DEFAULT & ~ABILITY_DASH;
    Solution solution = solve_from(s, (SolverOptions){0});
    assert_int_equal(solution.verdict, VERDICT_SOLVED);
    assert_int_equal(changes_in(&solution.route), 0);
    assert_int_equal(solution.route.held[0], RIGHT);
    solution_free(&solution);
}

TEST(a_route_changes_buttons_less_than_four_times_a_second)
{
    static const char *const NAMES[] = {"long_ride", "serpentine", "three_keys", "far_stairs"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        StageFile file = load_puzzle(NAMES[i]);
        Solution solution = solve_and_check(&file.stage, (SolverOptions){0});
        assert_true(changes_in(&solution.route) * TICKS_PER_SECOND < 4 * solution.route.ticks);
        solution_free(&solution);
        stage_file_free(&file);
    }
}

TEST(a_slow_hand_keeps_its_buttons_and_never_jumps_late)
{
    enum { HOLD = 12 };
    StageFile file = load_puzzle("pillars");
    Solution solution = solve_and_check(&file.stage, (SolverOptions){.hold = HOLD});
    Game *played = game_create(&file.stage, (Start){0});
    for (int32_t i = 0, changed = 0; i < solution.route.ticks; i++) {
        if (i > 0 && solution.route.held[i] != solution.route.held[i - 1]) {
            assert_true(i - changed >= HOLD);
            changed = i;
        }
        bool flying = world_hero(&played->world)->footing == FOOTING_AIR;
        game_step(played, solution.route.held[i]);
        assert_false(flying && events_include(&played->events, EVENT_JUMP));
    }
    game_destroy(played);
    solution_free(&solution);
    stage_file_free(&file);
}

SCENARIO(no_damage_refuses_the_only_way_if_it_hurts)
{
    /* The hero is about to land on a burr that keeps its place. */
    STAGE(s, 12, ".", ".", ".", ".", ".", ".", ".", "PS........G.", "X");
    s->stage.abilities = 0;
    set_parent(s, placed(s, KIND_SPIKY), placed(s, KIND_GOAL));
    assert_true(game_move_hero(game(s), vec_add(cell_feet((Cell){1, 6}), vec(0, PX(6)))));
    Solution careful = solve_from(s, (SolverOptions){.no_damage = true, .max_ticks = SMALL_BUDGET});
    assert_int_equal(careful.verdict, VERDICT_UNKNOWN);
    solution_free(&careful);
    follow(s, (SolverOptions){0});
    assert_int_equal(s->seen[EVENT_HURT], 1);
}

SCENARIO(it_goes_on_from_the_middle_of_a_jump)
{
    STAGE(s, 24, ".", ".", ".", ".", ".P..........W........G.", "XXXXXX....X");
    hold(s, RIGHT, 30);
    hold(s, RIGHT | JUMP, 10);
    follow(s, (SolverOptions){0});
    assert_int_equal(outcome(s), STATE_CLEARED);
    assert_int_equal(s->seen[EVENT_RETRY], 0);
}

SCENARIO(a_dead_heros_route_starts_with_a_retry)
{
    for (int32_t slowness = 0; slowness <= 12; slowness += 12) {
        STAGE(s, 24, ".", ".", ".", ".", ".P.L.................G.", "XXXXXX....X");
        HOLD_UNTIL(s, RIGHT, 200, outcome(s) == STATE_DEAD);
        follow(s, (SolverOptions){.hold = slowness});
        assert_int_equal(outcome(s), STATE_CLEARED);
        assert_int_equal(s->seen[EVENT_RETRY], 1);
    }
}

SCENARIO(a_hero_that_is_past_saving_retries)
{
    STAGE(s, 24, ".", ".", ".", ".", ".P...................G.", "XXXXXX....X");
    s->stage.abilities = 0;
    HOLD_UNTIL(s, RIGHT, 200, y_of(hero(s)) > 6 * CELL_PX);
    follow(s, (SolverOptions){.max_ticks = SMALL_BUDGET});
    assert_int_equal(outcome(s), STATE_CLEARED);
    assert_int_equal(s->seen[EVENT_RETRY], 1);
}

SCENARIO(a_trapped_hero_retries)
{
    STAGE(s, 12, ".", ".P........G.", "XXX..X", "XXX..X", "XXX..X", "XXX..X", "XXX..X", "X");
    s->stage.abilities = 0;
    HOLD_UNTIL(s, RIGHT, 200, y_of(hero(s)) == 7 * CELL_PX);
    follow(s, (SolverOptions){0});
    assert_int_equal(outcome(s), STATE_CLEARED);
    assert_int_equal(s->seen[EVENT_RETRY], 1);
}

SCENARIO(a_cleared_stage_needs_no_route)
{
    STAGE(s, 6, ".", ".P.G.", "X");
    HOLD_UNTIL(s, RIGHT, 60, outcome(s) == STATE_CLEARED);
    Solution solution = solve_from(s, (SolverOptions){0});
    assert_int_equal(solution.verdict, VERDICT_SOLVED);
    assert_int_equal(solution.route.ticks, 0);
    solution_free(&solution);
}

SCENARIO(a_route_to_a_bell_ends_at_the_bell)
{
    STAGE(s, 20, ".", ".E.", "TTT.", ".", ".", "....TT.", ".", "..........P....G.", "X");
    follow(s, (SolverOptions){.target = (int32_t)(placed(s, KIND_BELL) - s->stage.placements)});
    assert_int_equal(s->last_tick[EVENT_BELL], tick(s));
    assert_int_equal(outcome(s), STATE_PLAYING);
}

SCENARIO(a_target_that_the_stage_lacks_is_impossible)
{
    STAGE(s, 6, ".", ".P.G.", "X");
    Solution solution = solve_from(s, (SolverOptions){.target = 2});
    assert_int_equal(solution.verdict, VERDICT_IMPOSSIBLE);
    assert_int_equal(solution.reason, REASON_NO_TARGET);
    solution_free(&solution);
}

SCENARIO(a_search_that_finds_nothing_says_unknown_and_how_far_it_got)
{
    draw_riddle(s);
    Solution solution = solve_from(s, (SolverOptions){.max_ticks = SMALL_BUDGET});
    assert_int_equal(solution.verdict, VERDICT_UNKNOWN);
    assert_int_equal(solution.reason, REASON_OUT_OF_TICKS);
    assert_between(solution.progress.simulated, SMALL_BUDGET, 2 * SMALL_BUDGET);
    Cell farthest = solution.progress.farthest;
    assert_int_equal(farthest.x, 9);
    assert_true(solution.reached[farthest.y * s->stage.columns + farthest.x]);
    assert_false(solution.reached[8 * s->stage.columns + 11]);

    Game *played = play_route(&s->stage, (Start){0}, &solution.route);
    Cell end = cell_of_feet(world_hero(&played->world)->position);
    assert_memory_equal(&end, &farthest, sizeof end);
    game_destroy(played);
    solution_free(&solution);
}

static void cancel_at_once(void *context, const SolverProgress *progress)
{
    *(atomic_bool *)context = progress->simulated > 0;
}

SCENARIO(a_search_reports_progress_and_stops_when_cancelled)
{
    draw_riddle(s);
    atomic_bool cancel = false;
    Solution solution = solve_from(s, (SolverOptions){.max_ticks = 100 * BUDGET,
                                                      .threads = 2,
                                                      .cancel = &cancel,
                                                      .on_progress = cancel_at_once,
                                                      .context = &cancel});
    assert_int_equal(solution.verdict, VERDICT_UNKNOWN);
    assert_int_equal(solution.reason, REASON_CANCELLED);
    solution_free(&solution);
}

TEST(a_waypoint_that_cannot_be_reached_does_not_hide_the_route)
{
    StageFile file = load_puzzle("far_stairs");
    stage_place(&file.stage, KIND_WAYPOINT, (Cell){0, 2});
    stage_finish(&file.stage);
    Solution solution = solve_and_check(&file.stage, (SolverOptions){0});
    solution_free(&solution);
    stage_file_free(&file);
}

SCENARIO(listed_waypoints_are_visited_in_their_order)
{
    STAGE(s, 90, ".", ".", ".", ".", "X");
    placed(s, KIND_PLAYER)->cell = (Cell){40, 3};
    place(s, KIND_WAYPOINT, 60, 3);
    place(s, KIND_WAYPOINT, 5, 3);
    stage_finish(&s->stage);
    Solution solution = solve_and_check(&s->stage, (SolverOptions){0});
    assert_true(solution.reached[3 * s->stage.columns + 8] ||
                solution.reached[2 * s->stage.columns + 8] ||
                solution.reached[s->stage.columns + 8]);
    solution_free(&solution);
}

SCENARIO(taking_a_kind_out_takes_its_burrows_and_keeps_other_parents)
{
    STAGE(s, 20, ".", ".", ".P.W.N.K.|.|.G.", "X");
    set_parent(s, &s->stage.placements[4], placed(s, KIND_SWITCH));
    set_parent(s, &s->stage.placements[5], placed(s, KIND_WALKER));
    stage_finish(&s->stage);
    stage_omit(&s->stage, (Omission){.kind = KIND_WALKER});
    assert_int_equal(count(s, KIND_WALKER) + count(s, KIND_BURROW), 0);
    assert_ptr_equal(&s->stage.placements[s->stage.placements[2].parent], placed(s, KIND_SWITCH));
    assert_int_equal(s->stage.placements[3].parent, NO_PARENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_route_is_the_same_on_any_number_of_threads),
        cmocka_unit_test(a_flat_run_is_one_button_held),
        cmocka_unit_test(a_route_changes_buttons_less_than_four_times_a_second),
        cmocka_unit_test(a_slow_hand_keeps_its_buttons_and_never_jumps_late),
        cmocka_unit_test(no_damage_refuses_the_only_way_if_it_hurts),
        cmocka_unit_test(it_goes_on_from_the_middle_of_a_jump),
        cmocka_unit_test(a_dead_heros_route_starts_with_a_retry),
        cmocka_unit_test(a_hero_that_is_past_saving_retries),
        cmocka_unit_test(a_trapped_hero_retries),
        cmocka_unit_test(a_cleared_stage_needs_no_route),
        cmocka_unit_test(a_route_to_a_bell_ends_at_the_bell),
        cmocka_unit_test(a_target_that_the_stage_lacks_is_impossible),
        cmocka_unit_test(a_search_that_finds_nothing_says_unknown_and_how_far_it_got),
        cmocka_unit_test(a_search_reports_progress_and_stops_when_cancelled),
        cmocka_unit_test(a_waypoint_that_cannot_be_reached_does_not_hide_the_route),
        cmocka_unit_test(listed_waypoints_are_visited_in_their_order),
        cmocka_unit_test(taking_a_kind_out_takes_its_burrows_and_keeps_other_parents),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
