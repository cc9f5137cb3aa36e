/* Slash, pogo, throw, dash, plant, and the power-ups that change them. */
#include "scenario.h"

static void tap(Scenario *s, int buttons, int then_wait)
{
    hold(s, buttons, 1);
    hold(s, NOTHING, then_wait);
}

/* Whether one slash reaches a statue this far from the hero's front. */
static bool slash_reaches(Scenario *s, int gap, int equipment)
{
    STAGE(s, 12, ".", ".P....A.", "X");
    s->start.equipment = equipment;
    put(s, the(s, KIND_SPITTER), 72 + 16 + gap + 22, 96);
    tap(s, ATTACK, 2);
    return s->seen[EVENT_HIT] == 1;
}

SCENARIO(a_slash_is_out_within_3_ticks_and_reaches_48_px)
{
    assert_true(slash_reaches(s, 47, 0));
    assert_false(slash_reaches(s, 48, 0));
}

SCENARIO(the_long_blade_reaches_72_px)
{
    assert_true(slash_reaches(s, 71, EQUIPMENT_BLADE));
    assert_false(slash_reaches(s, 72, EQUIPMENT_BLADE));
}

SCENARIO(the_long_blade_does_not_cut_through_a_wall)
{
    STAGE(s, 8, "..X.", ".PXA.", "X");
    s->start.equipment = EQUIPMENT_BLADE;
    hold(s, RIGHT, 10);
    tap(s, ATTACK, 12);
    assert_int_equal(s->seen[EVENT_HIT], 0);
}

SCENARIO(a_slash_comes_again_every_12_ticks)
{
    STAGE(s, 8, ".", "P.", "X");
    for (int i = 0; i < 25; i++) {
        tap(s, ATTACK, 1);
    }
    assert_int_equal(s->seen[EVENT_SLASH], 5);
    assert_int_equal(s->last_tick[EVENT_SLASH], 49);
}

SCENARIO(a_slash_cuts_blocks_over_the_heros_height_ahead_or_upward)
{
    STAGE(s, 8, "BBBBB.", "B.B.", "BPB.", "X");
    tap(s, ATTACK, 12);
    assert_true(tile_at(s, 2, 1) == TILE_AIR && tile_at(s, 2, 2) == TILE_AIR);
    assert_int_equal(s->seen[EVENT_BREAK], 2);
    tap(s, ATTACK | UP, 12);
    assert_int_equal(tile_at(s, 1, 0), TILE_AIR);
    assert_int_equal(s->seen[EVENT_BREAK], 3);
}

SCENARIO(one_slash_beats_a_walker_and_strikes_a_tougher_enemy_once)
{
    STAGE(s, 8, ".", "PW.", "X");
    placed(s, KIND_WALKER)->facing = 1;
    tap(s, ATTACK, 3);
    assert_true(count(s, KIND_WALKER) == 0 && s->seen[EVENT_DEFEAT] == 1);
    slash_reaches(s, 10, 0);
    hold(s, NOTHING, 20);
    assert_int_equal(the(s, KIND_SPITTER)->hit_points, 2);
}

SCENARIO(a_hit_stops_the_world_briefly_and_keeps_the_presses)
{
    STAGE(s, 12, ".", "PW......W.", "X");
    placed(s, KIND_WALKER)->facing = 1;
    HOLD_UNTIL(s, ATTACK, 5, s->seen[EVENT_HIT] == 1);
    int frozen = x_of(the(s, KIND_WALKER));
    tap(s, JUMP, 3);
    assert_true(x_of(the(s, KIND_WALKER)) == frozen && s->seen[EVENT_JUMP] == 0);
    hold(s, NOTHING, 1);
    assert_true(x_of(the(s, KIND_WALKER)) < frozen && s->seen[EVENT_JUMP] == 1);
}

SCENARIO(a_pogo_bounces_off_every_enemy_at_12_and_recharges_if_it_lands)
{
    for (Kind kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        if ((kind_info(kind)->roles & (ROLE_ENEMY | ROLE_SPAWNED_ONLY | ROLE_BOSS)) != ROLE_ENEMY) {
            continue;
        }
        STAGE(s, 8, ".", "...P.", ".", ".", "X");
        place(s, kind, 3, 3);
        hero_state(s)->dash_spent = hero_state(s)->plant_spent = true;
        put(s, hero(s), 168, fixed_to_px(character_box(the(s, kind)).top) - 30);
        hold(s, DOWN | ATTACK, 1);
        assert_int_equal(hero(s)->velocity.y, -PX(12));
        assert_int_equal(hearts(s), 3);
        assert_int_equal(hero_state(s)->dash_spent, s->seen[EVENT_BLOCK]);
        assert_int_equal(hero_state(s)->plant_spent, s->seen[EVENT_BLOCK]);
    }
}

SCENARIO(a_pogo_at_the_last_moment_still_saves_the_hero)
{
    STAGE(s, 8, ".", "...P.", ".", "..XSX.", "X");
    put(s, hero(s), 168, 152 - 5);
    hero(s)->velocity.y = PX(14);
    hold(s, DOWN | ATTACK, 12);
    assert_true(hearts(s) == 3 && y_of(hero(s)) < 120 && count(s, KIND_SPIKY) == 1);
}

SCENARIO(a_pogo_does_not_bounce_off_thorns)
{
    STAGE(s, 8, ".", "P.", "X^", "X");
    put(s, hero(s), 168, 100);
    HOLD_UNTIL(s, DOWN | ATTACK, 12, hearts(s) == 2);
    assert_int_equal(s->seen[EVENT_POGO], 0);
}

SCENARIO(a_charm_flies_straight_28_px_above_the_feet_three_at_most)
{
    STAGE(s, 30, ".", "P.", "X");
    for (int i = 0; i < 5; i++) {
        tap(s, THROW, 1);
    }
    assert_int_equal(count(s, KIND_CHARM), 3);
    assert_int_equal(box_centre(character_box(the(s, KIND_CHARM))).y, PX(96 - 28));
    HOLD_UNTIL(s, NOTHING, 60, count(s, KIND_CHARM) == 0);
    tap(s, THROW, 1);
    assert_int_equal(count(s, KIND_CHARM), 1);
}

SCENARIO(a_charm_stops_at_a_wall_or_the_first_enemy_unless_it_pierces)
{
    for (int pierces = 0; pierces < 2; pierces++) {
        STAGE(s, 30, ".", "P...W.W.X.W.", "X");
        s->start.equipment = pierces ? EQUIPMENT_CHARM : 0;
        tap(s, THROW, 50);
        assert_int_equal(count(s, KIND_WALKER), pierces ? 1 : 2);
        assert_int_equal(count(s, KIND_CHARM), 0);
    }
}

SCENARIO(a_dash_is_14_a_tick_for_10_level_ticks_once_in_the_air)
{
    STAGE(s, 30, ".", "P.", "X");
    hold(s, JUMP, 8);
    Vec from = hero(s)->position;
    HOLD_WHILE(s, DASH, 10, hero(s)->position.y == from.y);
    assert_int_equal(hero(s)->position.x - from.x, PX(140));
    tap(s, NOTHING, 0);
    assert_true(hero(s)->velocity.x <= run_speed() && hero(s)->position.y > from.y);
    tap(s, DASH, 0);
    assert_int_equal(s->seen[EVENT_DASH], 1);
    leap(s, NOTHING);
    tap(s, DASH, 0);
    assert_int_equal(s->seen[EVENT_DASH], 2);
}

SCENARIO(dashes_on_the_ground_are_20_ticks_apart)
{
    STAGE(s, 60, ".", "P.", "X");
    for (int i = 0; i < 21; i++) {
        tap(s, DASH, 1);
    }
    assert_true(s->seen[EVENT_DASH] == 3 && s->last_tick[EVENT_DASH] == 41);
}

SCENARIO(a_jump_out_of_a_ground_dash_flies_at_9_until_it_lands)
{
    STAGE(s, 40, ".", "P.", "X");
    hold(s, RIGHT | DASH, 3);
    int from = x_of(hero(s));
    assert_int_equal(leap(s, RIGHT | JUMP), 158);
    assert_int_equal(x_of(hero(s)) - from, 9 * 49);
    hold(s, RIGHT, 4);
    assert_int_equal(hero(s)->velocity.x, run_speed());
}

SCENARIO(a_dash_jump_leaves_the_dash_in_the_air_unspent)
{
    STAGE(s, 40, ".", "P.", "X");
    hold(s, RIGHT | DASH | JUMP, 1);
    hold(s, RIGHT | JUMP, 10);
    hold(s, RIGHT | DASH, 1);
    assert_int_equal(s->seen[EVENT_DASH], 2);
}

SCENARIO(the_stump_goes_in_front_on_the_ground_and_planting_again_moves_it)
{
    STAGE(s, 12, ".", "....P.", "X");
    tap(s, PLANT, 1);
    Box stump = character_box(the(s, KIND_STUMP));
    assert_true(stump.right - stump.left == CELL && stump.top == CELL && stump.bottom == 2 * CELL);
    assert_between(stump.left - character_box(hero(s)).right, 0, PX(8));
    tap(s, LEFT, 5);
    tap(s, PLANT, 1);
    assert_int_equal(count(s, KIND_STUMP), 1);
    assert_true(x_of(the(s, KIND_STUMP)) < x_of(hero(s)));
}

SCENARIO(the_stump_goes_underfoot_in_the_air_hangs_there_and_is_no_triple_jump)
{
    STAGE(s, 12, ".", "....P.", "X");
    hold(s, JUMP, 12);
    hold(s, DASH, 11);
    tap(s, PLANT, 0);
    assert_true(rides(s, KIND_STUMP));
    int height = y_of(hero(s));
    HOLD_WHILE(s, NOTHING, 60, y_of(hero(s)) == height);
    hold(s, JUMP, 20);
    tap(s, PLANT | DASH, 0);
    assert_true(s->seen[EVENT_PLANT] == 1 && s->seen[EVENT_DASH] == 1);
}

SCENARIO(no_height_in_a_pit_gives_a_second_plant)
{
    for (int depth = -60; depth < 84; depth++) {
        STAGE(s, 12, ".", "P.", "X.");
        put(s, hero(s), 300, 3 * 48 + depth);
        for (int hop = 0; hop < 3; hop++) {
            tap(s, PLANT, 2);
            hold(s, JUMP, 20);
        }
        assert_int_equal(s->seen[EVENT_PLANT], depth < 0);
    }
}

SCENARIO(standing_on_the_stump_spends_the_plant_and_a_head_recharges_it)
{
    STAGE(s, 12, ".", "....P...A.", "X");
    placed(s, KIND_SPITTER)->facing = 1;
    tap(s, PLANT, 1);
    assert_false(hero_state(s)->plant_spent);
    put(s, hero(s), x_of(the(s, KIND_STUMP)), 40);
    leap(s, NOTHING);
    assert_true(rides(s, KIND_STUMP) && hero_state(s)->plant_spent);
    put(s, hero(s), x_of(the(s, KIND_SPITTER)), 40);
    leap(s, NOTHING);
    assert_false(hero_state(s)->plant_spent);
}

SCENARIO(with_no_space_anywhere_near_nothing_is_planted_or_spent)
{
    STAGE(s, 12, ".", ".", "...X.X.", "...XPX.", "X");
    tap(s, PLANT, 0);
    hold(s, JUMP, 2);
    hold(s, JUMP | PLANT, 1);
    assert_true(count(s, KIND_STUMP) == 0 && s->seen[EVENT_REFUSE] == 2);
    hold(s, JUMP, 18);
    tap(s, PLANT, 0);
    assert_int_equal(count(s, KIND_STUMP), 1);
}

SCENARIO(a_stump_with_no_space_where_it_is_wanted_goes_to_the_nearest_place_that_fits)
{
    /* On top of a step, and behind a hero at a wall. */
    const struct {
        const char *above, *row;
        int x, y;
    } cases[] = {{".", "....PX.", 5 * 48 + 24 - 8, 48},
                 {".....X.", "....PX.", 4 * 48 + 24 - 44, 96}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        STAGE(s, 12, cases[i].above, cases[i].row, "X");
        tap(s, PLANT, 0);
        assert_int_equal(x_of(the(s, KIND_STUMP)), cases[i].x);
        assert_int_equal(y_of(the(s, KIND_STUMP)), cases[i].y);
    }
}

SCENARIO(a_plant_just_above_the_floor_stands_on_it_and_does_not_cut_the_jump_short)
{
    STAGE(s, 12, ".", ".", ".", ".", "....P.", "X");
    hold(s, JUMP, 2);
    hold(s, JUMP | PLANT, 1);
    assert_int_equal(y_of(the(s, KIND_STUMP)), 5 * 48);
    assert_true(hero(s)->velocity.y < -PX(12));
}

SCENARIO(a_plant_over_the_edge_of_something_moves_aside_and_still_holds_the_hero)
{
    STAGE(s, 12, ".", "....P.", ".", ".....X.", ".", ".", "X");
    put(s, hero(s), 5 * 48 - 2, 3 * 48 - 20);
    tap(s, PLANT, 3);
    assert_true(rides(s, KIND_STUMP));
}

SCENARIO(a_plant_from_a_statue_waits_for_its_seed_to_get_clear_and_then_stands_on_the_floor)
{
    for (int delay = 1; delay < 30; delay += 4) {
        STAGE(s, 12, ".", ".P.", ".A.", "X");
        placed(s, KIND_SPITTER)->facing = 1;
        HOLD_UNTIL(s, NOTHING, 60, count(s, KIND_SEED) == 1);
        hold(s, NOTHING, delay);
        hold(s, PLANT, 1);
        HOLD_UNTIL(s, NOTHING, 30, count(s, KIND_STUMP) == 1);
        assert_int_equal(y_of(the(s, KIND_STUMP)), 3 * 48);
        assert_true(x_of(the(s, KIND_STUMP)) > x_of(hero(s)) && count(s, KIND_SEED) == 1);
    }
}

SCENARIO(a_refused_plant_says_why)
{
    STAGE(s, 12, "...X.X.", "...XPX.", "X");
    for (Refusal reason = REFUSAL_SPENT; reason <= REFUSAL_NO_SPACE; reason++) {
        hold(s, NOTHING, 1);
        hero_state(s)->plant_spent = reason == REFUSAL_SPENT;
        hold(s, PLANT, 1);
        const Event *event = &game(s)->events.items[0];
        assert_true(event->type == EVENT_REFUSE && event->value == (int32_t)reason);
    }
}

SCENARIO(the_stump_can_be_planted_against_a_wall_and_on_a_slope)
{
    STAGE(s, 6, "..X", "..X", "..X", "..X", ".PX", "X");
    hold(s, RIGHT | JUMP, 22);
    tap(s, PLANT, 0);
    assert_true(rides(s, KIND_STUMP));

    STAGE(s, 8, ".", ".", "..../X", ".../X", ".P/X", "X");
    hold(s, RIGHT, 8);
    tap(s, PLANT, 0);
    assert_true(y_of(the(s, KIND_STUMP)) < y_of(hero(s)));
}

SCENARIO(the_stump_appears_in_front_of_the_mount_and_turns_it)
{
    STAGE(s, 12, ".", "......P.", "......W.", "X");
    HOLD_UNTIL(s, NOTHING, 10, rides(s, KIND_WALKER));
    tap(s, PLANT, 5);
    assert_true(x_of(the(s, KIND_STUMP)) < x_of(the(s, KIND_WALKER)));
    assert_true(the(s, KIND_WALKER)->facing == 1 && rides(s, KIND_WALKER));
}

SCENARIO(the_stump_stops_shots)
{
    STAGE(s, 12, ".", ".P......A.", "X");
    tap(s, PLANT, 1);
    tap(s, THROW, 400);
    assert_true(hearts(s) == 3 && the(s, KIND_SPITTER)->hit_points == 3);
    assert_true(s->seen[EVENT_POP] >= 3);
}

SCENARIO(each_move_needs_its_ability_and_a_scroll_grants_it)
{
    const int buttons[ABILITY_COUNT] = {ATTACK, THROW, DASH, PLANT};
    const EventType events[ABILITY_COUNT] = {EVENT_SLASH, EVENT_THROW, EVENT_DASH, EVENT_PLANT};
    for (int i = 0; i < ABILITY_COUNT; i++) {
        STAGE(s, 20, ".", "P.", "X");
        s->stage.abilities = ABILITIES_DEFAULT & ~(1 << i);
        set_option(place(s, KIND_SCROLL, 2, 1), "grants", i);
        assert_true(poses(s, the(s, KIND_SCROLL), ability_name(i)));
        tap(s, buttons[i], 1);
        assert_int_equal(s->seen[events[i]], 0);
        HOLD_UNTIL(s, RIGHT, 30, s->seen[EVENT_LEARN] == 1);
        tap(s, buttons[i], 1);
        assert_int_equal(s->seen[events[i]], 1);
    }
}

static void land_on(Scenario *s, int column)
{
    put(s, hero(s), column * 48 + 24, 30);
    leap(s, NOTHING);
}

SCENARIO(three_different_heads_without_the_ground_light_the_flare_for_ten_seconds)
{
    STAGE(s, 200, ".", "P.AXAXAX.", "X");
    const int not_enough[] = {2, 4, 2, 4, 9, 6, 4};
    for (int i = 0; i < COUNT_OF(not_enough); i++) {
        land_on(s, not_enough[i]);
    }
    assert_int_equal(s->seen[EVENT_FLARE], 0);
    land_on(s, 2);
    int lit = tick(s);
    assert_int_equal(s->seen[EVENT_FLARE], 1);
    land_on(s, 9);
    hold(s, RIGHT, 10);
    hold(s, RIGHT | ATTACK, 3);
    Box blade;
    assert_true(world_slash_box(&game(s)->world, &blade) && blade.right - blade.left > PX(48));
    assert_true(hero(s)->velocity.x > PX(6));
    HOLD_UNTIL(s, RIGHT, 700, hero(s)->velocity.x < PX(7));
    assert_int_equal(tick(s) - lit, 600);
}

SCENARIO(equipment_is_picked_up_and_the_cape_takes_one_hit)
{
    STAGE(s, 20, ".", "P......^.", "X");
    place(s, KIND_STRAW_CAPE, 1, 1);
    place(s, KIND_LONG_BLADE, 2, 1);
    place(s, KIND_PIERCING_CHARM, 3, 1);
    HOLD_UNTIL(s, RIGHT, 40, s->seen[EVENT_EQUIP] == 3);
    assert_int_equal(hero_state(s)->has.equipment,
                     EQUIPMENT_CAPE | EQUIPMENT_BLADE | EQUIPMENT_CHARM);
    HOLD_UNTIL(s, RIGHT, 60, s->seen[EVENT_HURT] == 1);
    assert_true(hearts(s) == 3 && !(hero_state(s)->has.equipment & EQUIPMENT_CAPE));
    HOLD_UNTIL(s, RIGHT, 200, hearts(s) == 2);
}

SCENARIO(nothing_can_be_planted_below_the_stage)
{
    STAGE(s, 4, "P.", ".", ".");
    HOLD_UNTIL(s, NOTHING, 60, y_of(hero(s)) >= 3 * CELL_PX);
    hold(s, PLANT, 1);
    assert_int_equal(s->seen[EVENT_PLANT], 0);
    assert_int_equal(s->seen[EVENT_REFUSE], 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slash_is_out_within_3_ticks_and_reaches_48_px),
        cmocka_unit_test(the_long_blade_reaches_72_px),
        cmocka_unit_test(the_long_blade_does_not_cut_through_a_wall),
        cmocka_unit_test(a_slash_comes_again_every_12_ticks),
        cmocka_unit_test(a_slash_cuts_blocks_over_the_heros_height_ahead_or_upward),
        cmocka_unit_test(one_slash_beats_a_walker_and_strikes_a_tougher_enemy_once),
        cmocka_unit_test(a_hit_stops_the_world_briefly_and_keeps_the_presses),
        cmocka_unit_test(a_pogo_bounces_off_every_enemy_at_12_and_recharges_if_it_lands),
        cmocka_unit_test(a_pogo_at_the_last_moment_still_saves_the_hero),
        cmocka_unit_test(a_pogo_does_not_bounce_off_thorns),
        cmocka_unit_test(a_charm_flies_straight_28_px_above_the_feet_three_at_most),
        cmocka_unit_test(a_charm_stops_at_a_wall_or_the_first_enemy_unless_it_pierces),
        cmocka_unit_test(a_dash_is_14_a_tick_for_10_level_ticks_once_in_the_air),
        cmocka_unit_test(dashes_on_the_ground_are_20_ticks_apart),
        cmocka_unit_test(a_jump_out_of_a_ground_dash_flies_at_9_until_it_lands),
        cmocka_unit_test(a_dash_jump_leaves_the_dash_in_the_air_unspent),
        cmocka_unit_test(the_stump_goes_in_front_on_the_ground_and_planting_again_moves_it),
        cmocka_unit_test(the_stump_goes_underfoot_in_the_air_hangs_there_and_is_no_triple_jump),
        cmocka_unit_test(no_height_in_a_pit_gives_a_second_plant),
        cmocka_unit_test(standing_on_the_stump_spends_the_plant_and_a_head_recharges_it),
        cmocka_unit_test(with_no_space_anywhere_near_nothing_is_planted_or_spent),
        cmocka_unit_test(
            a_stump_with_no_space_where_it_is_wanted_goes_to_the_nearest_place_that_fits),
        cmocka_unit_test(a_plant_just_above_the_floor_stands_on_it_and_does_not_cut_the_jump_short),
        cmocka_unit_test(a_plant_over_the_edge_of_something_moves_aside_and_still_holds_the_hero),
        cmocka_unit_test(
            a_plant_from_a_statue_waits_for_its_seed_to_get_clear_and_then_stands_on_the_floor),
        cmocka_unit_test(a_refused_plant_says_why),
        cmocka_unit_test(the_stump_can_be_planted_against_a_wall_and_on_a_slope),
        cmocka_unit_test(the_stump_appears_in_front_of_the_mount_and_turns_it),
        cmocka_unit_test(the_stump_stops_shots),
        cmocka_unit_test(each_move_needs_its_ability_and_a_scroll_grants_it),
        cmocka_unit_test(three_different_heads_without_the_ground_light_the_flare_for_ten_seconds),
        cmocka_unit_test(equipment_is_picked_up_and_the_cape_takes_one_hit),
        cmocka_unit_test(nothing_can_be_planted_below_the_stage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
