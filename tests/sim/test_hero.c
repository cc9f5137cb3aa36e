/* Running, jumping, harm and retry. */
#include "scenario.h"

SCENARIO(the_run_gains_1_a_tick_up_to_6_and_stops_within_6_ticks)
{
    STAGE(s, 30, ".", "P.", "X");
    for (int i = 1; i <= 8; i++) {
        hold(s, RIGHT, 1);
        assert_int_equal(hero(s)->velocity.x, PX(int_min(i, 6)));
    }
    hold(s, NOTHING, 6);
    assert_int_equal(hero(s)->velocity.x, 0);
    hold(s, JUMP, 1);
    hold(s, JUMP | RIGHT, 2);
    assert_int_equal(hero(s)->velocity.x, PX(1.5));
}

SCENARIO(left_with_right_is_no_direction_and_the_hero_faces_its_last_way)
{
    STAGE(s, 10, ".", "....P.", "X");
    HOLD_WHILE(s, LEFT | RIGHT, 20, x_of(hero(s)) == 216);
    hold(s, LEFT, 2);
    HOLD_WHILE(s, NOTHING, 20, hero(s)->facing == -1);
}

SCENARIO(a_full_jump_is_158_px_high_and_49_ticks_long)
{
    STAGE(s, 30, ".", "P.", "X");
    hold(s, RIGHT, 10);
    Fixed from = hero(s)->position.x;
    assert_int_equal(leap(s, RIGHT | JUMP), 158);
    assert_int_equal(tick(s), 10 + 49);
    assert_int_equal(hero(s)->position.x - from, 49 * run_speed());
    assert_true(s->seen[EVENT_JUMP] == 1 && s->seen[EVENT_LAND] == 1);
}

SCENARIO(a_tap_jumps_56_px_and_holding_does_not_jump_again)
{
    STAGE(s, 4, ".", "P.", "X");
    hold(s, JUMP, 1);
    int first = 96 - y_of(hero(s));
    assert_between(first + leap(s, NOTHING), 55, 57);
    hold(s, JUMP, 200);
    assert_int_equal(s->seen[EVENT_JUMP], 2);
}

SCENARIO(the_fastest_fall_is_14_and_a_fall_out_ends_the_try)
{
    STAGE(s, 4, "P.", ".", ".", ".", ".", ".", ".", ".");
    hold(s, NOTHING, 25);
    assert_int_equal(hero(s)->velocity.y, PX(14));
    HOLD_UNTIL(s, NOTHING, 30, outcome(s) == STATE_DEAD);
    assert_true(character_box(hero(s)).top >= 8 * CELL);
}

SCENARIO(a_jump_works_6_ticks_after_leaving_a_ledge)
{
    for (int late = 1; late <= 8; late++) {
        STAGE(s, 9, ".", "P.", "XX.", ".", ".", ".");
        HOLD_UNTIL(s, RIGHT, 40, !grounded(s));
        hold(s, RIGHT, late - 1);
        hold(s, RIGHT | JUMP, 1);
        assert_int_equal(s->seen[EVENT_JUMP], late <= 6);
    }
}

SCENARIO(a_jump_pressed_6_ticks_before_landing_works)
{
    STAGE(s, 4, "P.", ".", ".", ".", "X");
    HOLD_UNTIL(s, NOTHING, 40, grounded(s));
    int landing = tick(s);
    for (int early = 0; early <= 8; early++) {
        STAGE(s, 4, "P.", ".", ".", ".", "X");
        hold(s, NOTHING, landing - early - 1);
        hold(s, JUMP, early + 5);
        assert_int_equal(s->seen[EVENT_JUMP], early <= 6);
    }
}

SCENARIO(an_enemys_side_costs_a_heart_knocks_back_and_gives_90_safe_ticks)
{
    STAGE(s, 12, ".", "....P.XAX", "X");
    stage_set_tile(&s->stage, (Cell){6, 1}, TILE_AIR);
    set_option(placed(s, KIND_SPITTER), "delay", 3600);
    HOLD_UNTIL(s, RIGHT, 40, hearts(s) == 2);
    int hit = tick(s);
    int where = x_of(hero(s));
    hold(s, RIGHT, 12);
    assert_true(x_of(hero(s)) < where - 30);
    HOLD_UNTIL(s, RIGHT, 100, hearts(s) == 1);
    assert_int_equal(tick(s) - hit, 90);
    HOLD_UNTIL(s, RIGHT, 100, outcome(s) == STATE_DEAD);
    assert_int_equal(s->seen[EVENT_DEATH], 1);
}

SCENARIO(an_enemys_underside_costs_a_heart)
{
    STAGE(s, 12, "......W.", ".", ".", ".....P.", "X");
    HOLD_UNTIL(s, NOTHING, 30, hearts(s) == 2);
    assert_true(y_of(the(s, KIND_WALKER)) <= 4 * 48 - 84);
}

SCENARIO(whatever_lands_on_the_heros_head_costs_one_heart_and_slides_off)
{
    for (Kind kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        STAGE(s, 20, ".", ".", ".", ".", "..........P.", "X");
        Character *enemy = NULL;
        if (kind_info(kind)->roles & ROLE_MOUNT) {
            place_undisguised(s, kind, 10, 2);
            enemy = the(s, kind);
        }
        if (enemy && (enemy->body & BODY_LOOSE)) {
            print_message("%s\n", kind_name(kind));
            HOLD_UNTIL(s, NOTHING, 60, hearts(s) == 2);
            HOLD_UNTIL(s, NOTHING, 80, enemy->footing == FOOTING_GROUND);
            assert_int_equal(hearts(s), 2);
        }
    }
}

SCENARIO(thorns_end_the_try_at_once_if_there_is_no_firm_ground_to_go_back_to)
{
    STAGE(s, 12, ".", ".....P.", ".....C.", "^", "X");
    HOLD_UNTIL(s, NOTHING, 60, outcome(s) == STATE_DEAD);
    assert_true(s->seen[EVENT_HURT] == 1 && s->seen[EVENT_RETURN] == 0);
}

SCENARIO(thorns_cost_a_heart_and_put_the_hero_back_during_safety_too)
{
    STAGE(s, 12, ".", "P...^^^.", "X");
    HOLD_UNTIL(s, RIGHT, 60, hearts(s) == 2);
    assert_int_equal(x_of(hero(s)), 3 * 48 + 24);
    assert_true(grounded(s));
    HOLD_UNTIL(s, RIGHT, 60, s->seen[EVENT_RETURN] == 2);
    assert_int_equal(x_of(hero(s)), 3 * 48 + 24);
    assert_int_equal(hearts(s), 2);
}

SCENARIO(thorns_hurt_in_the_lower_half_of_their_cell)
{
    STAGE(s, 6, ".", "P.", "X^", "X");
    put(s, hero(s), 120, 96 + 23);
    hold(s, NOTHING, 1);
    assert_int_equal(hearts(s), 3);
    hold(s, NOTHING, 1);
    assert_int_equal(hearts(s), 2);
}

SCENARIO(thorns_never_put_the_hero_back_on_crumbling_ground_or_inside_a_body)
{
    STAGE(s, 12, ".", ".", "P.....^^^", "XXXCCCX");
    HOLD_UNTIL(s, RIGHT, 80, hearts(s) == 2);
    assert_int_equal(cell_of_feet(hero(s)->position).x, 2);

    STAGE(s, 12, ".", ".", "P...^^^..A.", "X");
    HOLD_UNTIL(s, RIGHT, 60, x_of(hero(s)) > 3 * 48 + 20);
    put(s, hero(s), 5 * 48, 100);
    put(s, the(s, KIND_SPITTER), 3 * 48 + 24, 144);
    HOLD_UNTIL(s, NOTHING, 30, s->seen[EVENT_RETURN] == 1);
    assert_false(box_overlaps(character_box(hero(s)), character_box(the(s, KIND_SPITTER))));
}

SCENARIO(a_retry_starts_at_the_last_lantern_with_the_characters_restored)
{
    STAGE(s, 30, ".", "P.O.L.O.B..W.", "XXXXXXXXXXXXXX.");
    for (int i = 0; outcome(s) == STATE_PLAYING; i++) {
        assert_true(i < 100);
        hold(s, RIGHT | ATTACK, 6);
        hold(s, RIGHT, 6);
    }
    assert_true(hero_state(s)->has.coins - hero_state(s)->has.bonus_coins == 2 &&
                count(s, KIND_WALKER) == 0);
    assert_int_equal(tile_at(s, 8, 1), TILE_AIR);
    HOLD_WHILE(s, RIGHT | JUMP, 20, outcome(s) == STATE_DEAD);
    hold(s, RETRY, 1);
    assert_int_equal(outcome(s), STATE_PLAYING);
    assert_true(x_of(hero(s)) == 4 * 48 + 24 && hearts(s) == 3);
    assert_int_equal(x_of(the(s, KIND_WALKER)), 11 * 48 + 24);
    assert_int_equal(tile_at(s, 8, 1), TILE_BREAKABLE);
    assert_true(poses(s, the(s, KIND_LANTERN), "lit"));
    /* The coin before the lantern stays collected; the one after it is back. */
    assert_true(hero_state(s)->has.coins == 1 && count(s, KIND_COIN) == 1);
    hold(s, RETRY, 5);
    assert_int_equal(game(s)->world.run.retries, 1);
}

SCENARIO(a_kept_coin_stays_gone_though_its_slot_was_reused)
{
    STAGE(s, 30, ".", "PO.L.", "X");
    HOLD_UNTIL(s, RIGHT, 60, s->seen[EVENT_LANTERN] == 1);
    hold(s, PLANT, 1);
    assert_ptr_equal(the(s, KIND_STUMP), &game(s)->world.characters[1]);
    hold(s, RETRY, 1);
    assert_int_equal(count(s, KIND_STUMP) + count(s, KIND_COIN), 0);
}

SCENARIO(a_run_can_start_at_a_lantern_with_gear)
{
    STAGE(s, 30, ".", "P.O.L.", "X");
    s->stage.abilities = 0;
    s->start = (Start){.lantern = 2, .abilities = ABILITY_DASH, .equipment = EQUIPMENT_CAPE};
    assert_int_equal(x_of(hero(s)), 4 * 48 + 24);
    assert_int_equal(hero_state(s)->has.abilities, ABILITY_DASH);
    assert_int_equal(hero_state(s)->has.equipment, EQUIPMENT_CAPE);

    STAGE(s, 30, ".", "P.O.L.", "X");
    s->start.lantern = 1;
    assert_int_equal(x_of(hero(s)), 24);
}

SCENARIO(the_goal_clears_the_stage_and_so_does_the_edge_if_there_is_none)
{
    STAGE(s, 10, ".", "P...G.", "X");
    HOLD_UNTIL(s, RIGHT, 60, outcome(s) == STATE_CLEARED);
    uint64_t hash = world_hash(&game(s)->world, &s->stage);
    hold(s, LEFT | RETRY, 5);
    assert_int_equal(world_hash(&game(s)->world, &s->stage), hash);

    STAGE(s, 6, ".", "G.P.", "X");
    HOLD_WHILE(s, RIGHT, 60, outcome(s) == STATE_PLAYING);
    STAGE(s, 6, ".", "..P.", "X");
    HOLD_UNTIL(s, RIGHT, 60, outcome(s) == STATE_CLEARED);
    assert_int_equal(character_box(hero(s)).right, 6 * CELL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_run_gains_1_a_tick_up_to_6_and_stops_within_6_ticks),
        cmocka_unit_test(left_with_right_is_no_direction_and_the_hero_faces_its_last_way),
        cmocka_unit_test(a_full_jump_is_158_px_high_and_49_ticks_long),
        cmocka_unit_test(a_tap_jumps_56_px_and_holding_does_not_jump_again),
        cmocka_unit_test(the_fastest_fall_is_14_and_a_fall_out_ends_the_try),
        cmocka_unit_test(a_jump_works_6_ticks_after_leaving_a_ledge),
        cmocka_unit_test(a_jump_pressed_6_ticks_before_landing_works),
        cmocka_unit_test(an_enemys_side_costs_a_heart_knocks_back_and_gives_90_safe_ticks),
        cmocka_unit_test(an_enemys_underside_costs_a_heart),
        cmocka_unit_test(whatever_lands_on_the_heros_head_costs_one_heart_and_slides_off),
        cmocka_unit_test(thorns_end_the_try_at_once_if_there_is_no_firm_ground_to_go_back_to),
        cmocka_unit_test(thorns_cost_a_heart_and_put_the_hero_back_during_safety_too),
        cmocka_unit_test(thorns_hurt_in_the_lower_half_of_their_cell),
        cmocka_unit_test(thorns_never_put_the_hero_back_on_crumbling_ground_or_inside_a_body),
        cmocka_unit_test(a_retry_starts_at_the_last_lantern_with_the_characters_restored),
        cmocka_unit_test(a_kept_coin_stays_gone_though_its_slot_was_reused),
        cmocka_unit_test(a_run_can_start_at_a_lantern_with_gear),
        cmocka_unit_test(the_goal_clears_the_stage_and_so_does_the_edge_if_there_is_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
