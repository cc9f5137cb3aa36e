/* Secret rock, pots and chests, and the secret exit. */
#include "scenario.h"

#include <kodama/sim/secrets.h>

static Secret secret_at(Scenario *s, int x, int y)
{
    return stage_secret_at(game(s)->stage, (Cell){x, y});
}

static int coins(Scenario *s)
{
    return hero_state(s)->has.coins;
}

static void put_inside(Scenario *s, Kind container, Kind kind, int x, int y)
{
    Placement *content = place(s, kind, x, y);
    set_parent(s, content, placed(s, container));
}

SCENARIO(secret_rock_is_air_and_each_patch_is_found_once)
{
    STAGE(s, 14, "X", "...ZZZ..ZZ.", ".P.ZZZ..ZZ.", "X");
    HOLD_UNTIL(s, RIGHT, 120, x_of(hero(s)) > 12 * CELL_PX);
    hold(s, LEFT, 120);
    assert_int_equal(s->seen[EVENT_SECRET], 2);
    assert_int_equal(world_secret_entered(&game(s)->world, &s->stage), NO_SECRET);
}

SCENARIO(a_secret_stays_found_if_a_lantern_was_lit_since)
{
    STAGE(s, 14, "X", "X", "...ZZ....ZZ.", ".P.ZZ.L..ZZ.", "X");
    HOLD_UNTIL(s, RIGHT, 120, s->seen[EVENT_SECRET] == 2);
    hold(s, RETRY, 1);
    assert_true(world_has_found(&game(s)->world, secret_at(s, 3, 3)));
    assert_false(world_has_found(&game(s)->world, secret_at(s, 9, 3)));
}

SCENARIO(a_patch_covers_what_it_encloses_and_nothing_in_the_open)
{
    STAGE(s, 12, "...X", "...ZZ$ZOOX", "P.OOZ$TOOX", "XXXXXXXXXX");
    for (int x = 0; x < 10; x++) {
        bool is_inside = x >= 3 && x <= 8;
        for (int y = 1; y <= 2; y++) {
            assert_int_equal(secret_at(s, x, y), is_inside ? secret_at(s, 3, 1) : NO_SECRET);
        }
    }
    assert_int_not_equal(secret_at(s, 3, 1), NO_SECRET);
}

SCENARIO(a_pot_breaks_at_a_slash_a_charm_or_a_dash_and_not_at_a_run)
{
    const int moves[] = {ATTACK, THROW, DASH, RIGHT};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        STAGE(s, 12, ".", ".", ".P.", "X");
        s->stage.abilities = ABILITY_SLASH | ABILITY_THROW | ABILITY_DASH;
        set_option(place(s, KIND_POT, 2, 2), "coins", 3);
        hold(s, moves[i], 30);
        assert_int_equal(coins(s), moves[i] == RIGHT ? 0 : 3);
    }
}

SCENARIO(a_slash_breaks_a_pot_that_the_hero_overlaps)
{
    for (int offset = -32; offset <= 32; offset += 8) {
        STAGE(s, 12, ".", ".", "...P.", "X");
        place(s, KIND_POT, 3, 2);
        put(s, hero(s), x_of(hero(s)) + offset, y_of(hero(s)));
        hold(s, ATTACK, 12);
        assert_int_equal(coins(s), 1);
    }
}

SCENARIO(a_charge_opens_a_pot_and_a_chest)
{
    STAGE(s, 20, ".", ".", "..P.", ".", "..R.", "X");
    placed(s, KIND_CHARGER)->facing = 1;
    place(s, KIND_POT, 8, 4);
    place(s, KIND_CHEST, 12, 4);
    hold(s, DOWN, 120);
    assert_int_equal(coins(s), 2);
}

SCENARIO(a_head_opens_a_chest_once_and_what_shares_its_cell_comes_out_on_top)
{
    STAGE(s, 12, ".", ".", ".", ".", ".", "..P.", "X");
    place(s, KIND_CHEST, 2, 2);
    put_inside(s, KIND_CHEST, KIND_BELL, 2, 2);
    hold(s, NOTHING, 60);
    assert_int_equal(count(s, KIND_BELL), 0);
    for (int i = 0; i < 2; i++) {
        leap(s, JUMP);
        hold(s, NOTHING, 30);
    }
    assert_true(coins(s) == 1 && count(s, KIND_BELL) == 1 && count(s, KIND_CHEST) == 1);
    assert_int_equal(y_of(the(s, KIND_BELL)), 2 * CELL_PX);
}

SCENARIO(a_riders_head_opens_a_chest_too)
{
    STAGE(s, 12, ".", ".", ".", ".", "..P.", "..U.", "X");
    place(s, KIND_CHEST, 2, 1);
    hold(s, NOTHING, 90);
    assert_int_equal(coins(s), 1);
}

SCENARIO(what_is_inside_counts_in_the_stages_coins)
{
    STAGE(s, 12, ".", ".", "P.O.", "X");
    set_option(place(s, KIND_POT, 5, 2), "coins", 7);
    put_inside(s, KIND_POT, KIND_COIN, 5, 1);
    assert_int_equal(stage_coin_count(game(s)->stage), 9);
}

SCENARIO(an_enemy_comes_out_with_a_warning_and_then_goes_its_own_way)
{
    STAGE(s, 20, ".", ".", ".P.", "X");
    place(s, KIND_POT, 2, 2);
    put_inside(s, KIND_POT, KIND_WALKER, 2, 2);
    placed(s, KIND_WALKER)->facing = 1;
    hold(s, ATTACK, 120);
    assert_true(s->last_tick[EVENT_ARRIVE] - s->last_tick[EVENT_OPEN] >= 20);
    assert_true(x_of(the(s, KIND_WALKER)) > 4 * CELL_PX && hearts(s) == HERO_HEARTS);
}

SCENARIO(a_container_and_what_was_in_it_each_send_a_signal)
{
    STAGE(s, 20, ".", ".", ".P.", "X");
    place(s, KIND_POT, 2, 2);
    put_inside(s, KIND_POT, KIND_KEY, 4, 2);
    int32_t pot = slot_of(s, KIND_POT);
    int32_t key = slot_of(s, KIND_KEY);
    hold(s, RIGHT, 40);
    HOLD_UNTIL(s, LEFT, 60, x_of(hero(s)) < 3 * CELL_PX + 20);
    assert_false(signal_holds(&game(s)->world, pot) || signal_holds(&game(s)->world, key));
    hold(s, ATTACK, 40);
    assert_true(signal_holds(&game(s)->world, pot) && !signal_holds(&game(s)->world, key));
    hold(s, RIGHT, 30);
    assert_true(signal_holds(&game(s)->world, key));
}

/* A pot of three coins and a bell, with the lantern lit at each stage of opening and taking it. */
SCENARIO(a_retry_neither_loses_nor_doubles_what_is_inside)
{
    enum { UNOPENED, OPENED, TAKEN };
    for (int kept = UNOPENED; kept <= TAKEN; kept++) {
        STAGE(s, 20, ".", ".", ".", "L.P.", "X");
        set_option(place(s, KIND_POT, 3, 3), "coins", 3);
        put_inside(s, KIND_POT, KIND_BELL, 6, 3);
        for (int stage = UNOPENED; stage <= TAKEN; stage++) {
            put(s, hero(s), (stage == TAKEN ? 6 : 2) * CELL_PX + 24, 4 * CELL_PX);
            hold(s, stage == OPENED ? ATTACK : NOTHING, 40);
            if (stage == kept) {
                put(s, hero(s), 24, 4 * CELL_PX);
                hold(s, NOTHING, 2);
            }
        }
        hold(s, RETRY, 1);
        hold(s, NOTHING, 40);
        assert_int_equal(coins(s), kept >= OPENED ? 3 : 0);
        assert_int_equal(count(s, KIND_BELL), kept == OPENED);
        put(s, hero(s), 2 * CELL_PX + 24, 4 * CELL_PX);
        hold(s, ATTACK, 40);
        hold(s, RIGHT, 60);
        assert_true(coins(s) == 3 && hero_state(s)->has.bells == 1);
    }
}

SCENARIO(the_run_says_by_which_exit_it_was_cleared)
{
    for (int way = -1; way <= 1; way += 2) {
        STAGE(s, 12, ".", ".", ".G..P..G.", "X");
        set_option(placed(s, KIND_GOAL), "exit", EXIT_SECRET);
        HOLD_UNTIL(s, way < 0 ? LEFT : RIGHT, 60, outcome(s) == STATE_CLEARED);
        assert_int_equal(game(s)->world.run.exit, way < 0 ? EXIT_SECRET : EXIT_MAIN);
    }
}

SCENARIO(with_only_a_secret_goal_the_right_edge_is_still_the_main_exit)
{
    STAGE(s, 8, ".", ".", ".G..P.", "X");
    set_option(placed(s, KIND_GOAL), "exit", EXIT_SECRET);
    HOLD_UNTIL(s, RIGHT, 60, outcome(s) == STATE_CLEARED);
    assert_int_equal(game(s)->world.run.exit, EXIT_MAIN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(secret_rock_is_air_and_each_patch_is_found_once),
        cmocka_unit_test(a_secret_stays_found_if_a_lantern_was_lit_since),
        cmocka_unit_test(a_patch_covers_what_it_encloses_and_nothing_in_the_open),
        cmocka_unit_test(a_pot_breaks_at_a_slash_a_charm_or_a_dash_and_not_at_a_run),
        cmocka_unit_test(a_slash_breaks_a_pot_that_the_hero_overlaps),
        cmocka_unit_test(a_charge_opens_a_pot_and_a_chest),
        cmocka_unit_test(a_head_opens_a_chest_once_and_what_shares_its_cell_comes_out_on_top),
        cmocka_unit_test(a_riders_head_opens_a_chest_too),
        cmocka_unit_test(what_is_inside_counts_in_the_stages_coins),
        cmocka_unit_test(an_enemy_comes_out_with_a_warning_and_then_goes_its_own_way),
        cmocka_unit_test(a_container_and_what_was_in_it_each_send_a_signal),
        cmocka_unit_test(a_retry_neither_loses_nor_doubles_what_is_inside),
        cmocka_unit_test(the_run_says_by_which_exit_it_was_cleared),
        cmocka_unit_test(with_only_a_secret_goal_the_right_edge_is_still_the_main_exit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
