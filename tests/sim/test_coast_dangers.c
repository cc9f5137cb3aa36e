/* Breakers, boats and lightning. */
#include "scenario.h"

#include <kodama/sim/hazards.h>

enum { SURFACE = 6 * CELL_PX, BEACH_END = 12 * CELL_PX };

#define SKY ".", ".", ".", ".", "."
#define SEA "XXXXXXXXXXXX~"

/* A beach on the left, and one breaker from the right. */
static Placement *draw_shore(Scenario *s)
{
    STAGE(s, 30, SKY, "..........P.", SEA, SEA, SEA, SEA, "X");
    Placement *wave = place(s, KIND_WAVE, 24, 6);
    wave->facing = -1;
    set_option(wave, "every", 3600);
    return wave;
}

static void see_breaker_out(Scenario *s)
{
    HOLD_UNTIL(s, NOTHING, 30, count(s, KIND_BREAKER) == 1);
    HOLD_UNTIL(s, NOTHING, 400, count(s, KIND_BREAKER) == 0);
}

SCENARIO(a_breaker_sweeps_the_hero_a_few_cells_back_unhurt)
{
    draw_shore(s);
    int from = x_of(hero(s));
    see_breaker_out(s);
    assert_between(from - x_of(hero(s)), 2 * CELL_PX, 6 * CELL_PX);
    assert_int_equal(hearts(s), 3);
}

SCENARIO(a_breaker_runs_as_far_up_the_shore_as_the_stage_says)
{
    for (int cells = 2; cells <= 8; cells += 6) {
        set_option(draw_shore(s), "shore", cells);
        HOLD_UNTIL(s, NOTHING, 30, count(s, KIND_BREAKER) == 1);
        int last = 0;
        while (count(s, KIND_BREAKER) == 1) {
            last = x_of(the(s, KIND_BREAKER));
            hold(s, NOTHING, 1);
        }
        assert_between(BEACH_END - last, (cells - 1) * CELL_PX - 8, cells * CELL_PX);
    }
}

SCENARIO(a_breaker_passes_over_a_diver)
{
    draw_shore(s);
    put(s, hero(s), 16 * CELL_PX, SURFACE + 90);
    see_breaker_out(s);
    assert_int_equal(x_of(hero(s)), 16 * CELL_PX);
}

SCENARIO(a_breaker_breaks_on_the_stump_and_on_a_gate)
{
    for (int gated = 0; gated <= 1; gated++) {
        draw_shore(s);
        if (gated) {
            place(s, KIND_SWITCH, 1, 5);
            place(s, KIND_GATE, 11, 5)->on = LINKS(s, slot_of(s, KIND_SWITCH));
        }
        int from = x_of(hero(s));
        hold(s, gated ? NOTHING : PLANT, 1);
        see_breaker_out(s);
        assert_int_equal(x_of(hero(s)), from);
    }
}

SCENARIO(a_breaker_sweeps_a_kappa_back_with_its_rider_seated)
{
    draw_shore(s);
    place(s, KIND_KAPPA, 19, 6);
    const Character *kappa = won(s, the(s, KIND_KAPPA));
    put(s, hero(s), x_of(kappa), y_of(kappa) - 41);
    hold(s, UP, 20);
    int from = x_of(kappa);
    HOLD_WHILE(s, NOTHING, 150, rides(s, KIND_KAPPA));
    assert_true(from - x_of(kappa) > 3 * CELL_PX);
}

SCENARIO(a_wave_that_is_off_sends_nothing)
{
    draw_shore(s);
    place(s, KIND_SWITCH, 1, 5);
    placed(s, KIND_WAVE)->on = LINKS(s, slot_of(s, KIND_SWITCH));
    HOLD_WHILE(s, NOTHING, 60, count(s, KIND_BREAKER) == 0);
}

static const Character *board(Scenario *s, int offset_px)
{
    const Character *boat = the(s, KIND_BOAT);
    put(s, hero(s), x_of(boat) + offset_px, y_of(boat) - 37);
    HOLD_UNTIL(s, NOTHING, 10, hero(s)->footing == FOOTING_CHARACTER);
    return boat;
}

SCENARIO(a_boat_carries_the_hero_over_a_breaker_of_any_height_and_speed_and_settles)
{
    for (int i = 0; i < 6; i++) {
        Placement *wave = draw_shore(s);
        set_option(wave, "height", 1 + i / 2);
        set_option(wave, "speed", i % 2 ? 10 : 2);
        set_option(place(s, KIND_BOAT, 18, 6), "mode", 1);
        const Character *boat = board(s, 0);
        int rest = y_of(boat);
        int highest = rest;
        for (int t = 0; t < 330; t++) {
            HOLD_WHILE(s, NOTHING, 1, hero(s)->footing == FOOTING_CHARACTER);
            highest = int_min(highest, y_of(boat));
        }
        assert_between(rest - highest, (1 + i / 2) * CELL_PX - 8, (1 + i / 2) * CELL_PX);
        assert_int_equal(y_of(boat), rest);
        assert_int_equal(s->seen[EVENT_ATTACK], 0);
    }
}

SCENARIO(a_boat_goes_with_a_current_unless_it_is_moored)
{
    for (int moored = 0; moored <= 1; moored++) {
        STAGE(s, 30, SKY, "P.", "X~", "X~", "X");
        set_option(place(s, KIND_BOAT, 5, 6), "mode", moored);
        set_option(place(s, KIND_CURRENT, 1, 7), "width", 25);
        int from = x_of(board(s, 0));
        hold(s, NOTHING, 60);
        int drifted = x_of(hero(s)) - from;
        assert_true(moored ? drifted < 4 : drifted > 3 * CELL_PX);
    }
}

SCENARIO(a_rowed_boat_goes_toward_the_end_where_the_hero_stands)
{
    for (int end = -1; end <= 1; end++) {
        STAGE(s, 30, SKY, "P.", "X~", "X~", "X");
        set_option(place(s, KIND_BOAT, 15, 6), "mode", 2);
        const Character *boat = board(s, end * 40);
        hold(s, NOTHING, 40);
        assert_int_equal(boat->velocity.x, end * PX(4));
    }
}

SCENARIO(a_flood_lifts_a_boat_from_the_ground)
{
    STAGE(s, 14, SKY, ".P.", "X");
    place(s, KIND_BOAT, 6, 5);
    Placement *flood = place(s, KIND_FLOOD, 4, 5);
    set_option(flood, "width", 6);
    set_option(flood, "height", 3);
    HOLD_UNTIL(s, NOTHING, 300, y_of(the(s, KIND_BOAT)) == 3 * CELL_PX + 20);
}

static Placement *draw_storm(Scenario *s, const char *above_ground)
{
    STAGE(s, 20, SKY, ".", above_ground, above_ground, above_ground, ".....P.", "X");
    return place(s, KIND_LIGHTNING, 4, 9);
}

static void wait_for_bolt(Scenario *s)
{
    HOLD_UNTIL(s, NOTHING, 200, s->seen[EVENT_CRASH] == 1);
}

SCENARIO(lightning_marks_its_column_for_a_second_and_then_strikes_a_hero_in_the_open)
{
    draw_storm(s, ".");
    wait_for_bolt(s);
    assert_int_equal(s->last_tick[EVENT_CRASH] - s->last_tick[EVENT_WARN], 60);
    assert_int_equal(hearts(s), 2);
}

SCENARIO(anything_taller_in_the_column_draws_the_bolt_and_nothing_outside_it_does)
{
    const char *const posts[] = {"....X.", "......X.", "...X.", ".......X."};
    for (int i = 0; i < COUNT_OF(posts); i++) {
        draw_storm(s, posts[i]);
        wait_for_bolt(s);
        assert_int_equal(hearts(s), i < 2 ? 3 : 2);
    }
}

SCENARIO(a_stump_above_the_hero_is_a_rod_and_sends_the_signal_and_one_on_the_ground_is_not)
{
    for (int high = 0; high <= 1; high++) {
        draw_storm(s, ".");
        place(s, KIND_GATE, 12, 9)->on = LINKS(s, slot_of(s, KIND_LIGHTNING));
        hold(s, PLANT, 1);
        put(s, the(s, KIND_STUMP), 6 * CELL_PX + 24, (10 - 2 * high) * CELL_PX);
        wait_for_bolt(s);
        hold(s, NOTHING, 60);
        assert_int_equal(hearts(s), 2 + high);
        assert_int_equal(the(s, KIND_GATE)->size.y < CELL, high);
    }
}

SCENARIO(lightning_beats_an_enemy_and_spares_a_diver)
{
    STAGE(s, 20, SKY, "P....A.", "X");
    placed(s, KIND_SPITTER)->facing = 1;
    place(s, KIND_LIGHTNING, 4, 5);
    wait_for_bolt(s);
    assert_int_equal(count(s, KIND_SPITTER), 0);

    STAGE(s, 20, SKY, "P.", "X~", "X~", "X~", "X");
    place(s, KIND_LIGHTNING, 4, 8);
    put(s, hero(s), 5 * CELL_PX, 9 * CELL_PX);
    wait_for_bolt(s);
    assert_int_equal(hearts(s), 3);
}

SCENARIO(in_a_wide_area_it_marks_where_the_hero_is_and_does_not_follow)
{
    set_option(draw_storm(s, "."), "width", 15);
    put(s, hero(s), 10 * CELL_PX, 10 * CELL_PX);
    HOLD_UNTIL(s, NOTHING, 30, s->seen[EVENT_WARN] == 1);
    hold(s, RIGHT, 25);
    Lightning lightning;
    assert_true(lightning_in_slot(&game(s)->world, slot_of(s, KIND_LIGHTNING), &lightning));
    assert_int_equal(box_centre(lightning.column).x, 10 * CELL);
    wait_for_bolt(s);
    assert_int_equal(hearts(s), 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_breaker_sweeps_the_hero_a_few_cells_back_unhurt),
        cmocka_unit_test(a_breaker_runs_as_far_up_the_shore_as_the_stage_says),
        cmocka_unit_test(a_breaker_passes_over_a_diver),
        cmocka_unit_test(a_breaker_breaks_on_the_stump_and_on_a_gate),
        cmocka_unit_test(a_breaker_sweeps_a_kappa_back_with_its_rider_seated),
        cmocka_unit_test(a_wave_that_is_off_sends_nothing),
        cmocka_unit_test(
            a_boat_carries_the_hero_over_a_breaker_of_any_height_and_speed_and_settles),
        cmocka_unit_test(a_boat_goes_with_a_current_unless_it_is_moored),
        cmocka_unit_test(a_rowed_boat_goes_toward_the_end_where_the_hero_stands),
        cmocka_unit_test(a_flood_lifts_a_boat_from_the_ground),
        cmocka_unit_test(
            lightning_marks_its_column_for_a_second_and_then_strikes_a_hero_in_the_open),
        cmocka_unit_test(anything_taller_in_the_column_draws_the_bolt_and_nothing_outside_it_does),
        cmocka_unit_test(
            a_stump_above_the_hero_is_a_rod_and_sends_the_signal_and_one_on_the_ground_is_not),
        cmocka_unit_test(lightning_beats_an_enemy_and_spares_a_diver),
        cmocka_unit_test(in_a_wide_area_it_marks_where_the_hero_is_and_does_not_follow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
