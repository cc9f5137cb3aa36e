/* The town's rides: how each hunts, and how it carries the hero. */
#include "random_stage.h"
#include "scenario.h"

#include "wild.h"

enum { CLIFF_ROW = 8, FLOOR_ROW = 39 };

/* A ledge 12 cells long, far above a floor. */
static void draw_cliff(Scenario *s)
{
    const char *rows[FLOOR_ROW + 2] = {0};
    for (int y = 0; y < FLOOR_ROW; y++) {
        rows[y] = y < CLIFF_ROW ? "." : "XXXXXXXXXXXX.";
    }
    rows[CLIFF_ROW - 1] = "P.";
    rows[FLOOR_ROW] = "X";
    scenario_draw(s, 200, rows);
    place(s, KIND_UMBRELLA, 8, CLIFF_ROW - 1);
}

static Character *get_on(Scenario *s, Kind kind)
{
    Character *mount = won(s, the(s, kind));
    put(s, hero(s), x_of(mount), fixed_to_px(character_box(mount).top));
    HOLD_UNTIL(s, NOTHING, 15, rides(s, kind));
    return mount;
}

static const Character *take_off(Scenario *s)
{
    const Character *umbrella = get_on(s, KIND_UMBRELLA);
    HOLD_WHILE(s, DOWN | RIGHT, 130, rides(s, KIND_UMBRELLA));
    return umbrella;
}

/* The least y that its feet have while the buttons are held. */
static int highest(Scenario *s, const Character *body, int buttons, int ticks)
{
    int top = y_of(body);
    for (int i = 0; i < ticks; i++) {
        hold(s, buttons, 1);
        top = int_min(top, y_of(body));
    }
    return top;
}

SCENARIO(an_umbrella_glides_over_four_cells_for_each_that_it_sinks)
{
    draw_cliff(s);
    const Character *umbrella = take_off(s);
    Vec from = umbrella->position;
    HOLD_WHILE(s, DOWN | RIGHT, 80, rides(s, KIND_UMBRELLA));
    assert_int_equal(umbrella->position.x - from.x, PX(80 * 9));
    assert_between(umbrella->position.y - from.y, PX(80 * 2), PX(80 * 9 / 4));
}

SCENARIO(an_umbrella_gets_height_back_as_it_slows_and_more_after_a_plunge)
{
    for (int plunges = 0; plunges <= 1; plunges++) {
        draw_cliff(s);
        const Character *umbrella = take_off(s);
        hold(s, DOWN | RIGHT | (plunges ? ATTACK : 0), 16);
        int low = y_of(umbrella);
        int gain = low - highest(s, umbrella, DOWN, 60);
        assert_between(gain, plunges ? 120 : 40, plunges ? 170 : 70);
    }
}

SCENARIO(no_way_of_steering_keeps_an_umbrella_up_in_still_air)
{
    for (uint64_t seed = 1; seed <= 40; seed++) {
        draw_cliff(s);
        s->start.assists = ASSIST_NO_DAMAGE;
        const Character *umbrella = get_on(s, KIND_UMBRELLA);
        hold(s, DOWN | RIGHT, 330);
        int start = y_of(umbrella);
        Random random = {seed};
        Buttons held = 0;
        for (int i = 0; i < 400 && umbrella->footing == FOOTING_AIR; i++) {
            held = random_buttons(&random, held);
            hold(s, DOWN | (held & (LEFT | RIGHT | (seed % 2 ? ATTACK : 0))), 1);
            assert_true(y_of(umbrella) > start - 2 * CELL_PX + i * 9 / 10);
        }
    }
}

SCENARIO(an_umbrella_glides_on_under_a_rider_who_jumps)
{
    draw_cliff(s);
    take_off(s);
    hold(s, DOWN | RIGHT | JUMP, 20);
    HOLD_UNTIL(s, RIGHT, 60, rides(s, KIND_UMBRELLA));
}

SCENARIO(level_steam_does_not_blow_an_umbrella_out_from_under_a_rider_who_jumps)
{
    draw_cliff(s);
    for (int row = CLIFF_ROW; row < CLIFF_ROW + 8; row++) {
        Placement *steam = place(s, KIND_STEAM, 32, row);
        set_option(steam, "every", 0);
        set_option(steam, "length", 24);
        set_option(steam, "toward", SIDE_RIGHT);
    }
    const Character *umbrella = get_on(s, KIND_UMBRELLA);
    HOLD_UNTIL(s, DOWN | RIGHT, 300, x_of(umbrella) > 30 * CELL_PX);
    hold(s, DOWN | RIGHT | JUMP, 20);
    HOLD_UNTIL(s, RIGHT, 60, rides(s, KIND_UMBRELLA));
    HOLD_UNTIL(s, DOWN | RIGHT, 10, umbrella->velocity.x > PX(13));
}

SCENARIO(steam_lifts_an_umbrella_to_its_top_and_spares_the_rider_even_in_a_jump)
{
    STAGE(s, 12, ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", "P.", "X");
    place(s, KIND_UMBRELLA, 3, 12);
    Placement *steam = place(s, KIND_STEAM, 6, 12);
    set_option(steam, "every", 0);
    set_option(steam, "length", 6);
    const Character *umbrella = get_on(s, KIND_UMBRELLA);
    HOLD_UNTIL(s, DOWN | RIGHT, 60, umbrella->footing == FOOTING_AIR);
    hold(s, DOWN, 6);
    hold(s, JUMP, 4);
    HOLD_WHILE(s, NOTHING, 300, hearts(s) == 3);
    assert_true(rides(s, KIND_UMBRELLA));
    assert_between(y_of(umbrella), 7 * CELL_PX - 12, 7 * CELL_PX + 4);
    assert_between(s->seen[EVENT_FLOW], 1, 2);
}

SCENARIO(a_plunge_rebounds_from_the_enemy_that_it_beats)
{
    STAGE(s, 20, ".", ".", ".", ".", ".", ".", ".", ".", ".", "P.", "X");
    place(s, KIND_UMBRELLA, 10, 5);
    place(s, KIND_FLOATER, 10, 8);
    const Character *umbrella = get_on(s, KIND_UMBRELLA);
    hold(s, DOWN, 2);
    HOLD_UNTIL(s, DOWN | ATTACK, 20, count(s, KIND_FLOATER) == 0);
    int low = y_of(umbrella);
    assert_true(low - highest(s, umbrella, DOWN, 60) > 3 * CELL_PX);
}

SCENARIO(either_ride_climbs_a_step_and_crosses_water_to_a_level_bank)
{
    const Kind kinds[] = {KIND_UMBRELLA, KIND_TANUKI};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        STAGE(s, 30, ".", ".", ".", ".", ".", "P.", "......XXX~~~~~~~~~~~X",
              "XXXXXXXXX~~~~~~~~~~~X", "X");
        place(s, kinds[i], 3, 6);
        const Character *mount = get_on(s, kinds[i]);
        HOLD_UNTIL(s, DOWN | RIGHT, 500, x_of(mount) > 23 * CELL_PX);
        assert_true(rides(s, kinds[i]));
    }
}

SCENARIO(thorns_tear_an_umbrella)
{
    STAGE(s, 20, ".", ".", ".", ".", "P.....^^^^.", "X");
    place(s, KIND_UMBRELLA, 3, 4);
    get_on(s, KIND_UMBRELLA);
    HOLD_UNTIL(s, DOWN | RIGHT, 60, count(s, KIND_UMBRELLA) == 0);
}

SCENARIO(a_wild_umbrella_drips_from_above_and_never_leaves_its_roof)
{
    STAGE(s, 20, ".", ".", ".", ".", ".", ".", ".....P.", "....XX.XXX.", ".", ".");
    s->start.assists = ASSIST_NO_DAMAGE;
    place(s, KIND_UMBRELLA, 8, 6);
    const Character *umbrella = the(s, KIND_UMBRELLA);
    HOLD_UNTIL(s, NOTHING, 200, count(s, KIND_DRIP) > 0);
    assert_true(y_of(umbrella) < y_of(hero(s)) - 2 * CELL_PX);
    HOLD_WHILE(s, NOTHING, 400, y_of(umbrella) <= 7 * CELL_PX);
}

static void draw_hall(Scenario *s)
{
    STAGE(s, 60, ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", "P.",
          "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX.");
}

SCENARIO(a_disguise_holds_until_the_hero_is_near_and_a_charm_wins_it_outright)
{
    const char *const guises[] = {"coin", "sign", "lantern"};
    for (int i = 0; i < COUNT_OF(guises); i++) {
        draw_hall(s);
        set_option(place(s, KIND_TANUKI, 5, 13), "as", i);
        HOLD_WHILE(s, NOTHING, 60, poses(s, the(s, KIND_TANUKI), guises[i]));
        HOLD_UNTIL(s, THROW, 40, wild_is_tame(the(s, KIND_TANUKI)));
    }
}

SCENARIO(a_hero_who_runs_into_a_disguise_is_warned_before_it_is_hurt)
{
    draw_hall(s);
    place(s, KIND_TANUKI, 8, 13);
    HOLD_UNTIL(s, RIGHT, 200, hearts(s) == 2);
    assert_true(tick(s) - s->last_tick[EVENT_WARN] >= MIN_WARNING_TICKS);
}

SCENARIO(a_hero_who_comes_down_on_a_disguise_is_thrown_off_unhurt)
{
    for (int height = 60; height <= 420; height += 40) {
        for (int aside = -40; aside <= 40; aside += 20) {
            draw_hall(s);
            place(s, KIND_TANUKI, 8, 13);
            const Character *tanuki = the(s, KIND_TANUKI);
            put(s, hero(s), x_of(tanuki) + aside, y_of(tanuki) - height);
            HOLD_UNTIL(s, NOTHING, 60, hero(s)->velocity.y < 0);
            assert_int_equal(hearts(s), 3);
        }
    }
}

SCENARIO(a_tanukis_belly_turns_blows_until_it_laughs)
{
    draw_hall(s);
    s->start.assists = ASSIST_NO_DAMAGE;
    place(s, KIND_TANUKI, 3, 13);
    const Character *tanuki = the(s, KIND_TANUKI);
    HOLD_UNTIL(s, THROW, 30, s->seen[EVENT_BLOCK] == 1);
    HOLD_UNTIL(s, NOTHING, 200, poses(s, tanuki, "laugh"));
    put(s, hero(s), x_of(tanuki) + 60, y_of(tanuki));
    hold(s, NOTHING, 20);
    hold(s, LEFT, 1);
    HOLD_UNTIL(s, THROW, 30, wild_is_tame(tanuki));
}

static const Character *drop_on_drum(Scenario *s)
{
    const Character *tanuki = won(s, the(s, KIND_TANUKI));
    put(s, hero(s), x_of(tanuki), y_of(tanuki) - 120);
    HOLD_UNTIL(s, NOTHING, 30, rides(s, KIND_TANUKI));
    return tanuki;
}

/* In whole cells above the floor. */
static int next_beat(Scenario *s, int buttons)
{
    HOLD_UNTIL(s, buttons, 10, !rides(s, KIND_TANUKI));
    int top = y_of(hero(s));
    for (int i = 0; !rides(s, KIND_TANUKI); i++) {
        assert_true(i < 120);
        top = int_min(top, highest(s, hero(s), buttons & ~JUMP, 1));
    }
    return (14 * CELL_PX - top) / CELL_PX;
}

SCENARIO(each_beat_throws_higher_up_to_its_height_and_it_keeps_under_a_hero_who_steers)
{
    draw_hall(s);
    set_option(place(s, KIND_TANUKI, 5, 13), "height", 9);
    drop_on_drum(s);
    const int heights[] = {4, 6, 8, 9, 9, 9};
    for (int i = 0; i < COUNT_OF(heights); i++) {
        assert_int_equal(next_beat(s, i % 3 == 2 ? LEFT : RIGHT), heights[i]);
    }
}

SCENARIO(a_jump_on_the_beat_is_worth_a_beat_more_and_the_reins_stop_the_drum)
{
    draw_hall(s);
    place(s, KIND_TANUKI, 5, 13);
    drop_on_drum(s);
    assert_int_equal(next_beat(s, JUMP), 6);
    HOLD_WHILE(s, DOWN, 30, rides(s, KIND_TANUKI));
    hold(s, JUMP, 20);
    HOLD_UNTIL(s, NOTHING, 60, rides(s, KIND_TANUKI));
    assert_int_equal(next_beat(s, NOTHING), 4);
}

SCENARIO(a_drum_does_not_follow_the_hero_off_a_ledge)
{
    draw_hall(s);
    place(s, KIND_TANUKI, 37, 13);
    const Character *tanuki = drop_on_drum(s);
    hold(s, NOTHING, 8);
    HOLD_WHILE(s, RIGHT, 60, tanuki->footing == FOOTING_GROUND);
    assert_true(x_of(tanuki) > 39 * CELL_PX);
}

SCENARIO(a_boom_strikes_both_sides_and_shakes_off_disguises)
{
    draw_hall(s);
    place(s, KIND_TANUKI, 10, 13);
    place(s, KIND_TANUKI, 15, 13);
    place(s, KIND_WALKER, 8, 13);
    place(s, KIND_WALKER, 12, 13);
    get_on(s, KIND_TANUKI);
    hold(s, DOWN | ATTACK, 16);
    assert_int_equal(count(s, KIND_WALKER), 0);
    assert_true(poses(s, nth(s, KIND_TANUKI, 1), "laugh"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_umbrella_glides_over_four_cells_for_each_that_it_sinks),
        cmocka_unit_test(an_umbrella_gets_height_back_as_it_slows_and_more_after_a_plunge),
        cmocka_unit_test(no_way_of_steering_keeps_an_umbrella_up_in_still_air),
        cmocka_unit_test(an_umbrella_glides_on_under_a_rider_who_jumps),
        cmocka_unit_test(level_steam_does_not_blow_an_umbrella_out_from_under_a_rider_who_jumps),
        cmocka_unit_test(steam_lifts_an_umbrella_to_its_top_and_spares_the_rider_even_in_a_jump),
        cmocka_unit_test(a_plunge_rebounds_from_the_enemy_that_it_beats),
        cmocka_unit_test(either_ride_climbs_a_step_and_crosses_water_to_a_level_bank),
        cmocka_unit_test(thorns_tear_an_umbrella),
        cmocka_unit_test(a_wild_umbrella_drips_from_above_and_never_leaves_its_roof),
        cmocka_unit_test(a_disguise_holds_until_the_hero_is_near_and_a_charm_wins_it_outright),
        cmocka_unit_test(a_hero_who_runs_into_a_disguise_is_warned_before_it_is_hurt),
        cmocka_unit_test(a_hero_who_comes_down_on_a_disguise_is_thrown_off_unhurt),
        cmocka_unit_test(a_tanukis_belly_turns_blows_until_it_laughs),
        cmocka_unit_test(
            each_beat_throws_higher_up_to_its_height_and_it_keeps_under_a_hero_who_steers),
        cmocka_unit_test(a_jump_on_the_beat_is_worth_a_beat_more_and_the_reins_stop_the_drum),
        cmocka_unit_test(a_drum_does_not_follow_the_hero_off_a_ledge),
        cmocka_unit_test(a_boom_strikes_both_sides_and_shakes_off_disguises),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
