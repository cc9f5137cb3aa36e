/* The bat as a threat, as a leap and as a bridge. */
#include "random_stage.h"
#include "solver/solving.h"

#include <kodama/sim/signals.h>

enum { EDGE = 5, PIT_CELLS = 40, BAT_ROW = 7, SPACING = 5, BATS = 7 };

/* A hero on a long floor, and a row of bats that hang ahead of it. */
static void under_bats(Scenario *s, int bats)
{
    STAGE(s, 60, "X", ".", ".", ".", "..........P.", "X");
    for (int i = 0; i < bats; i++) {
        place(s, KIND_BAT, 11 + i % 3 - i / 3 * 4, 1);
    }
}

static void at_the_pit(Scenario *s)
{
    STAGE(s, 52, ".", ".", ".", ".", ".", ".", ".", ".P.",
          "XXXXX........................................X", ".");
    for (int i = 1; i <= BATS; i++) {
        place(s, KIND_BAT, EDGE + i * SPACING, BAT_ROW);
    }
}

static bool is_across(Scenario *s)
{
    return grounded(s) && x_of(hero(s)) > (EDGE + PIT_CELLS - 1) * CELL_PX;
}

static int count_posing(Scenario *s, const char *pose)
{
    int posing = 0;
    for (int i = 0; i < count(s, KIND_BAT); i++) {
        posing += poses(s, nth(s, KIND_BAT, i), pose);
    }
    return posing;
}

static bool bat_is_within(Scenario *s, int px)
{
    Box reach = box_grown(character_box(hero(s)), PX(px), PX(px));
    for (int i = 0; i < count(s, KIND_BAT); i++) {
        const Character *bat = nth(s, KIND_BAT, i);
        if ((bat->body & BODY_AIRY) && box_overlaps(reach, character_box(bat))) {
            return true;
        }
    }
    return false;
}

SCENARIO(a_bat_hangs_from_rock_and_hovers_in_the_open)
{
    STAGE(s, 30, "X", ".", ".", "P.", "X");
    place(s, KIND_BAT, 10, 1);
    place(s, KIND_BAT, 12, 2);
    hold(s, NOTHING, 100);
    assert_true(poses(s, nth(s, KIND_BAT, 0), "hang") && poses(s, nth(s, KIND_BAT, 1), "hover"));
}

SCENARIO(a_bat_swoops_three_times_with_a_warning_for_each_and_flies_home)
{
    under_bats(s, 1);
    s->start.assists = ASSIST_NO_DAMAGE;
    Vec roost = the(s, KIND_BAT)->position;
    for (int swoop = 1; swoop <= 3; swoop++) {
        HOLD_UNTIL(s, NOTHING, 200, s->seen[EVENT_ATTACK] == swoop);
        assert_int_equal(s->seen[EVENT_WARN], swoop);
        assert_true(tick(s) - s->last_tick[EVENT_WARN] >= 20);
    }
    HOLD_UNTIL(s, NOTHING, 300, count_posing(s, "hang") == 1);
    assert_int_equal(s->seen[EVENT_ATTACK], 3);
    assert_memory_equal(&the(s, KIND_BAT)->position, &roost, sizeof roost);
    assert_true(s->seen[EVENT_HURT] > 0);
}

SCENARIO(bats_set_off_one_by_one_and_three_at_most)
{
    under_bats(s, 5);
    s->start.assists = ASSIST_NO_DAMAGE;
    HOLD_WHILE(s, NOTHING, 15, s->seen[EVENT_WARN] == 1);
    hold(s, NOTHING, 30);
    HOLD_WHILE(s, NOTHING, 100, count_posing(s, "hang") == 2);
}

SCENARIO(a_bat_does_not_see_through_a_wall)
{
    STAGE(s, 20, "X", "....X.", "....X.", "...PX.", "X");
    place(s, KIND_BAT, 5, 1);
    HOLD_WHILE(s, NOTHING, 200, s->seen[EVENT_WARN] == 0);
}

static void gallop_at_a_bat(Scenario *s)
{
    STAGE(s, 120, ".", ".", ".", "..P.", "..W.", "X");
    place(s, KIND_BAT, 16, 0);
    HOLD_UNTIL(s, NOTHING, 15, rides(s, KIND_WALKER));
}

SCENARIO(a_bat_catches_the_head_of_a_galloping_rider)
{
    gallop_at_a_bat(s);
    HOLD_UNTIL(s, DOWN | RIGHT, 200, hearts(s) == 2);
    assert_true(poses(s, the(s, KIND_BAT), "swoop"));
    assert_true(y_of(the(s, KIND_BAT)) < y_of(hero(s)) - 20);
}

SCENARIO(a_rider_that_slashes_a_bat_stays_in_the_saddle)
{
    gallop_at_a_bat(s);
    HOLD_UNTIL(s, DOWN | RIGHT, 200, s->seen[EVENT_ATTACK] == 1 && bat_is_within(s, 40));
    HOLD_WHILE(s, DOWN | RIGHT | ATTACK, 30, rides(s, KIND_WALKER) && hearts(s) == 3);
    assert_int_equal(count_posing(s, "gone"), 1);
}

SCENARIO(a_slash_of_any_aim_in_the_air_is_a_leap_above_the_bat)
{
    static const struct {
        int aim;
        int x, y; /* of the hero's feet, from the bat's */
    } SLASHES[] = {{NOTHING, -70, 0}, {UP, 0, 85}, {DOWN, 0, -70}, {NOTHING, 50, 0}};
    for (int i = 0; i < COUNT_OF(SLASHES); i++) {
        STAGE(s, 20, ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", "P.", "X");
        place(s, KIND_BAT, 10, 6);
        int bat_y = y_of(the(s, KIND_BAT));
        put(s, hero(s), x_of(the(s, KIND_BAT)) + SLASHES[i].x, bat_y + SLASHES[i].y);
        hero_state(s)->dash_spent = hero_state(s)->plant_spent = true;
        HOLD_UNTIL(s, SLASHES[i].aim | ATTACK, 6, s->seen[EVENT_LEAP] == 1);
        assert_true(!hero_state(s)->dash_spent && !hero_state(s)->plant_spent);
        HOLD_UNTIL(s, NOTHING, 40, hero(s)->velocity.y >= 0);
        assert_between(bat_y - y_of(hero(s)), 40, 175);
        assert_int_equal(hearts(s), 3);
    }
}

SCENARIO(a_charm_passes_a_bat_and_gives_nothing_back)
{
    STAGE(s, 30, ".", ".", "P.", "X");
    place(s, KIND_BAT, 7, 2);
    HOLD_UNTIL(s, THROW, 40, count_posing(s, "dodge") == 1);
    HOLD_UNTIL(s, NOTHING, 20, count_posing(s, "hover") == 1);
    assert_true(count(s, KIND_CHARM) == 1 && s->seen[EVENT_HIT] == 0);
}

SCENARIO(a_beaten_bat_sends_its_signal_and_is_back_within_three_seconds_however_far_the_hero_is)
{
    STAGE(s, 60, ".", ".", ".P.", "X");
    place(s, KIND_BAT, 2, 2);
    int slot = slot_of(s, KIND_BAT);
    assert_false(signal_holds(&game(s)->world, slot));
    HOLD_UNTIL(s, ATTACK, 6, count_posing(s, "gone") == 1);
    put(s, hero(s), 55 * CELL_PX, 3 * CELL_PX);
    HOLD_UNTIL(s, NOTHING, 3 * TICKS_PER_SECOND, count_posing(s, "hover") == 1);
    assert_true(signal_holds(&game(s)->world, slot));
}

SCENARIO(a_bat_that_is_coming_back_is_harmless_for_20_ticks)
{
    STAGE(s, 20, ".", ".", ".P.", "X");
    place(s, KIND_BAT, 2, 2);
    HOLD_UNTIL(s, ATTACK, 6, count_posing(s, "gone") == 1);
    put(s, hero(s), x_of(the(s, KIND_BAT)), 3 * CELL_PX);
    HOLD_UNTIL(s, NOTHING, 200, count_posing(s, "arrive") == 1);
    HOLD_WHILE(s, NOTHING, 20, hearts(s) == 3);
    HOLD_UNTIL(s, NOTHING, 20, hearts(s) == 2);
}

SCENARIO(a_bat_that_comes_once_can_appear_on_a_signal_and_stays_beaten)
{
    STAGE(s, 20, ".", ".", ".", "..K.P.", "X");
    Placement *bat = place(s, KIND_BAT, 5, 1);
    set_option(bat, "mode", 1);
    bat->on = LINKS(s, slot_of(s, KIND_SWITCH));
    HOLD_WHILE(s, NOTHING, 60, count(s, KIND_BAT) == 0);
    HOLD_UNTIL(s, LEFT, 30, count(s, KIND_BAT) == 1);
    HOLD_UNTIL(s, NOTHING, 200, s->seen[EVENT_ATTACK] == 1 && bat_is_within(s, 20));
    HOLD_UNTIL(s, ATTACK, 8, count(s, KIND_BAT) == 0);
    HOLD_WHILE(s, NOTHING, 300, count(s, KIND_BAT) == 0 && hearts(s) == 3);
}

static bool is_over(Scenario *s)
{
    return outcome(s) != STATE_PLAYING || is_across(s);
}

/* Right, until the hero is over it. */
static int way_to_bat(Scenario *s, int index)
{
    return x_of(hero(s)) < x_of(nth(s, KIND_BAT, index)) - 24 ? RIGHT : NOTHING;
}

/* Jumps from the edge, and starts each slash so many ticks after the last leap.
 * False unless each is a leap, with no wound. */
static bool leaps_with(Scenario *s, const int *waits, int slashes)
{
    at_the_pit(s);
    HOLD_UNTIL(s, RIGHT, 60, x_of(hero(s)) >= EDGE * CELL_PX);
    for (int i = 0; i < slashes; i++) {
        for (int wait = 0; wait < waits[i]; wait++) {
            hold(s, JUMP | way_to_bat(s, i), 1);
        }
        for (int age = 0; age < 8 && s->seen[EVENT_LEAP] == i; age++) {
            hold(s, JUMP | ATTACK | way_to_bat(s, i), 1);
        }
    }
    return s->seen[EVENT_LEAP] == slashes && hearts(s) == 3;
}

SCENARIO(plain_slashes_cross_a_pit_of_40_cells_and_each_has_a_fifth_of_a_second)
{
    /* One hand is early every time, one is late, and one is each by turns. */
    for (int hand = 0; hand < 3; hand++) {
        int waits[BATS];
        for (int bat = 0; bat < BATS; bat++) {
            int window = 0;
            int last = 0;
            for (waits[bat] = 16; waits[bat] < 60; waits[bat]++) {
                if (leaps_with(s, waits, bat + 1)) {
                    window++;
                    last = waits[bat];
                }
            }
            assert_between(window, 12, 24);
            bool is_late = hand == 2 ? bat % 2 : hand;
            waits[bat] = is_late ? last - 2 : last - window + 3;
        }
        assert_true(leaps_with(s, waits, BATS));
        hold(s, RIGHT, 20);
        HOLD_UNTIL(s, RIGHT | DASH, 100, is_over(s));
        assert_true(is_across(s));
    }
}

SCENARIO(the_solver_crosses_that_pit_unhurt_with_a_slow_hand_and_not_without_the_slash)
{
    at_the_pit(s);
    place(s, KIND_GOAL, EDGE + PIT_CELLS + 3, BAT_ROW);
    stage_finish(&s->stage);
    Solution slow = solve_and_check(
        &s->stage, (SolverOptions){.hold = 8, .no_damage = true, .max_ticks = BUDGET});
    solution_free(&slow);
    s->stage.abilities &= ~ABILITY_SLASH;
    Solution unarmed =
        solver_solve(&s->stage, (Start){0}, &(SolverOptions){.max_ticks = 5 * SMALL_BUDGET});
    assert_int_not_equal(unarmed.verdict, VERDICT_SOLVED);
    solution_free(&unarmed);
}

SCENARIO(no_throwing_dashing_planting_or_knocking_about_crosses_that_pit)
{
    Random random = {2};
    int knocks = 0;
    for (int trial = 0; trial < 60; trial++) {
        at_the_pit(s);
        s->start.assists = ASSIST_NO_DAMAGE;
        HOLD_UNTIL(s, RIGHT, 60, x_of(hero(s)) >= EDGE * CELL_PX);
        for (Buttons held = JUMP; tick(s) < 600 && !is_over(s);) {
            hold(s, (held & (JUMP | THROW | DASH | PLANT)) | RIGHT, 1);
            held = random_buttons(&random, held);
            assert_true(x_of(hero(s)) < (EDGE + 26) * CELL_PX);
        }
        knocks += s->seen[EVENT_HURT];
        assert_int_equal(s->seen[EVENT_RECHARGE] + s->seen[EVENT_LEAP], 0);
    }
    assert_true(knocks > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bat_hangs_from_rock_and_hovers_in_the_open),
        cmocka_unit_test(a_bat_swoops_three_times_with_a_warning_for_each_and_flies_home),
        cmocka_unit_test(bats_set_off_one_by_one_and_three_at_most),
        cmocka_unit_test(a_bat_does_not_see_through_a_wall),
        cmocka_unit_test(a_bat_catches_the_head_of_a_galloping_rider),
        cmocka_unit_test(a_rider_that_slashes_a_bat_stays_in_the_saddle),
        cmocka_unit_test(a_slash_of_any_aim_in_the_air_is_a_leap_above_the_bat),
        cmocka_unit_test(a_charm_passes_a_bat_and_gives_nothing_back),
        cmocka_unit_test(
            a_beaten_bat_sends_its_signal_and_is_back_within_three_seconds_however_far_the_hero_is),
        cmocka_unit_test(a_bat_that_is_coming_back_is_harmless_for_20_ticks),
        cmocka_unit_test(a_bat_that_comes_once_can_appear_on_a_signal_and_stays_beaten),
        cmocka_unit_test(plain_slashes_cross_a_pit_of_40_cells_and_each_has_a_fifth_of_a_second),
        cmocka_unit_test(
            the_solver_crosses_that_pit_unhurt_with_a_slow_hand_and_not_without_the_slash),
        cmocka_unit_test(no_throwing_dashing_planting_or_knocking_about_crosses_that_pit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
