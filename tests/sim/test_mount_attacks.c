/* What each mount does when its rider attacks with the reins held, and the stun. */
#include "scenario.h"
#include "stun.h"

/* The mount is the first of its kind, and is turned to the right. */
static Character *take_reins(Scenario *s, Kind kind)
{
    placed(s, kind)->facing = 1;
    Character *mount = the(s, kind);
    put(s, hero(s), x_of(mount), fixed_to_px(character_box(mount).top) - 1);
    HOLD_UNTIL(s, DOWN, 40, hero_state(s)->holds_reins);
    return mount;
}

static void attack(Scenario *s, int ticks)
{
    hold(s, DOWN | ATTACK, 1);
    hold(s, DOWN, ticks);
}

static bool is_ordinary_enemy(Kind kind)
{
    int32_t roles = kind_info(kind)->roles;
    return (roles & (ROLE_ENEMY | ROLE_BOSS | ROLE_SPAWNED_ONLY)) == ROLE_ENEMY;
}

SCENARIO(every_mount_attacks_with_a_pose_of_its_own_and_only_under_the_reins_of_a_hero_with_a_sword)
{
    for (Kind kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        for (int lacks = 0; lacks < 3 && (kind_info(kind)->roles & ROLE_MOUNT); lacks++) {
            STAGE(s, 30, ".", ".", ".", ".", ".", "P.", ".", "X");
            s->stage.abilities = lacks == 1 ? ABILITY_THROW : ABILITY_SLASH;
            place(s, kind, 5, 6);
            Character *mount = won(s, the(s, kind));
            put(s, hero(s), x_of(mount), fixed_to_px(character_box(mount).top) - 1);
            HOLD_UNTIL(s, DOWN, 40, hero_state(s)->holds_reins);
            const char *before = character_pose(&game(s)->world, mount);
            hero_state(s)->holds_reins = lacks != 2; /* some reins would stay in the hand */
            hold(s, lacks == 2 ? ATTACK : DOWN | ATTACK, 2);
            assert_int_equal(s->seen[EVENT_MOUNT_ATTACK], lacks == 0);
            assert_int_equal(s->seen[EVENT_SLASH], lacks != 1);
            HOLD_UNTIL(s, DOWN, 20, lacks > 0 || !poses(s, mount, before));
        }
    }
}

SCENARIO(any_enemy_that_is_stunned_stands_still_and_harms_nobody_for_three_seconds)
{
    for (Kind kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        if (!is_ordinary_enemy(kind)) {
            continue;
        }
        STAGE(s, 12, ".", ".", ".", "P.....X.", "X");
        place(s, kind, 3, 3);
        Character *enemy = the(s, kind);
        assert_true(stun_affects(enemy));
        stun_start(enemy, STUN_TICKS);
        int x = x_of(enemy);
        HOLD_WHILE(s, RIGHT, STUN_TICKS - 1, x_of(enemy) == x && hearts(s) == 3);
        assert_true(enemy->stun_ticks == 1 && s->seen[EVENT_WARN] == 0);
    }
}

SCENARIO(a_rider_that_lands_on_a_stunned_mount_wakes_it)
{
    STAGE(s, 12, "...P.", ".", "...W.", "X");
    stun_start(the(s, KIND_WALKER), STUN_TICKS);
    HOLD_UNTIL(s, NOTHING, 30, rides(s, KIND_WALKER));
    hold(s, NOTHING, 2);
    assert_int_not_equal(the(s, KIND_WALKER)->velocity.x, 0);
}

SCENARIO(a_walkers_spores_stun_and_under_the_reins_it_bowls_the_stunned_over)
{
    STAGE(s, 30, ".", "P.", ".", "W..S.", "X");
    Character *walker = take_reins(s, KIND_WALKER);
    attack(s, 6);
    assert_true(the(s, KIND_SPIKY)->stun_ticks > 0 && the(s, KIND_SPIKY)->hit_points == 2);
    hold(s, DOWN, 30);
    assert_true(count(s, KIND_SPIKY) == 0 && walker->facing == 1 && rides(s, KIND_WALKER));
    assert_int_equal(s->seen[EVENT_STUN], 1);
}

SCENARIO(a_walker_with_no_reins_turns_at_a_stunned_enemy_and_leaves_it_be)
{
    STAGE(s, 30, ".", "P.", ".", "W..S.", "X");
    Character *walker = take_reins(s, KIND_WALKER);
    attack(s, 3);
    HOLD_UNTIL(s, NOTHING, 60, walker->facing == -1);
    assert_true(the(s, KIND_SPIKY)->stun_ticks > 0);
}

SCENARIO(no_spore_and_no_tongue_goes_through_a_wall)
{
    const char *const rows[] = {"WXS.", "HXS."};
    const Kind kinds[] = {KIND_WALKER, KIND_HOPPER};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        STAGE(s, 8, "P.", ".X.", ".X.", ".X.", ".X.", ".X.", rows[i], "X");
        take_reins(s, kinds[i]);
        hold(s, DOWN | RIGHT | ATTACK, 20);
        assert_true(s->seen[EVENT_MOUNT_ATTACK] == 1 &&
                    s->seen[EVENT_STUN] + s->seen[EVENT_HIT] == 0);
    }
}

SCENARIO(a_hoppers_tongue_fetches_what_is_within_three_cells)
{
    STAGE(s, 12, "P.", ".", ".", ".", ".", ".", ".", "HOOEO.", "X");
    take_reins(s, KIND_HOPPER);
    attack(s, 18);
    assert_true(hero_state(s)->has.coins == 2 && hero_state(s)->has.bells == 1);
    assert_int_equal(count(s, KIND_COIN), 1);
}

SCENARIO(a_hoppers_tongue_strikes_the_first_enemy_once_and_no_other)
{
    STAGE(s, 12, "P.", ".", ".", ".", ".", ".", ".", "H.SS.", "X");
    take_reins(s, KIND_HOPPER);
    attack(s, 22);
    assert_int_equal(nth(s, KIND_SPIKY, 0)->hit_points, 1);
    assert_int_equal(nth(s, KIND_SPIKY, 1)->hit_points, 2);
}

SCENARIO(a_flyer_dives_with_its_rider_and_goes_no_farther_for_it)
{
    STAGE(s, 60, "P.", ".", ".", ".F.", ".", ".", ".", ".", ".", "X");
    Character *flyer = take_reins(s, KIND_FLYER);
    int x = x_of(flyer);
    int y = y_of(flyer);
    attack(s, 11);
    assert_true(y_of(flyer) - y > 3 * CELL_PX / 2 && rides(s, KIND_FLYER));
    HOLD_UNTIL(s, DOWN, 30, flyer->attack_ticks == 0);
    assert_true(rides(s, KIND_FLYER));
    assert_between(y_of(flyer) - y, (x_of(flyer) - x) / 12, CELL_PX / 2);
}

SCENARIO(a_flyer_that_strikes_comes_out_of_its_dive_higher_and_one_that_meets_the_floor_does_not)
{
    const char *const rows[] = {".", "...D."};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        STAGE(s, 60, "P.", ".", ".", ".", ".F.", ".", rows[i], "X");
        Character *flyer = take_reins(s, KIND_FLYER);
        int y = y_of(flyer);
        attack(s, 0);
        HOLD_UNTIL(s, DOWN, 60, flyer->attack_ticks == 0);
        assert_int_equal(s->seen[EVENT_HIT], i);
        assert_int_equal(y_of(flyer) < y, i);
    }
}

SCENARIO(a_shield_stops_a_chargers_ram_but_not_its_toss)
{
    for (int tosses = 0; tosses <= 1; tosses++) {
        STAGE(s, 40, "P.", ".", ".", ".", ".", ".", "R.......D.", "X");
        Character *boar = take_reins(s, KIND_CHARGER);
        HOLD_UNTIL(s, DOWN, 80, x_of(the(s, KIND_GUARD)) - x_of(boar) < 140);
        hold(s, tosses ? DOWN | ATTACK : DOWN, 20);
        assert_int_equal(s->seen[EVENT_CRASH], !tosses);
        assert_int_equal(boar->stun_ticks > 0, !tosses);
        assert_int_equal(y_of(the(s, KIND_GUARD)) < 4 * CELL_PX, tosses);
        hold(s, DOWN, 80);
        assert_true(!tosses || (count(s, KIND_GUARD) == 0 && rides(s, KIND_CHARGER)));
    }
}

SCENARIO(an_enemy_that_is_tossed_strikes_what_it_flies_into)
{
    STAGE(s, 40, "P.", ".", ".", ".", ".", ".", "R.S.", "X");
    set_option(place(s, KIND_FLYER, 3, 3), "to_x", 3);
    take_reins(s, KIND_CHARGER);
    attack(s, 25);
    assert_int_equal(count(s, KIND_FLYER), 0);
}

SCENARIO(a_spitter_spits_at_once_and_as_often_as_it_is_asked_and_its_seed_slows_to_a_ride)
{
    STAGE(s, 30, "P.", ".", ".", "A.", "X");
    set_option(placed(s, KIND_SPITTER), "delay", 3600);
    take_reins(s, KIND_SPITTER);
    for (int i = 1; i <= 3; i++) {
        attack(s, 0);
        assert_int_equal(count(s, KIND_SEED), i);
        hold(s, DOWN, 19);
    }
    assert_int_equal(s->seen[EVENT_POP], 0);
    assert_int_equal(nth(s, KIND_SEED, 0)->velocity.x, PX(2));
    assert_true(nth(s, KIND_SEED, 2)->velocity.x > PX(2));
}

SCENARIO(a_seed_under_the_reins_bursts_the_seeds_that_it_meets_and_keeps_its_rider)
{
    const int ways[] = {RIGHT, LEFT};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        STAGE(s, 40, ".", ".", ".", "PA.", "X");
        placed(s, KIND_SPITTER)->facing = 1;
        set_option(placed(s, KIND_SPITTER), "every", 60);
        HOLD_UNTIL(s, NOTHING, 400, count(s, KIND_SEED) == 4);
        Character *seed = nth(s, KIND_SEED, 1);
        put(s, hero(s), x_of(seed), fixed_to_px(character_box(seed).top) - 1);
        HOLD_UNTIL(s, DOWN | ways[i], 60, s->seen[EVENT_POP] > 0);
        HOLD_WHILE(s, DOWN | ways[i], 5, rides(s, KIND_SEED));
    }
}

SCENARIO(a_floaters_flame_falls_on_what_is_below_and_waits_on_the_floor_for_what_comes)
{
    const char *const rows[] = {"...D.", "......W."};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        STAGE(s, 12, "P.", ".", ".", "...U.", ".", ".", rows[i], "X");
        set_option(placed(s, KIND_FLOATER), "rise", 1);
        take_reins(s, KIND_FLOATER);
        attack(s, 0);
        HOLD_UNTIL(s, DOWN, 90, s->seen[EVENT_HIT] == 1);
        assert_true(count(s, KIND_FIREBALL) == 0 && rides(s, KIND_FLOATER));
    }
}

SCENARIO(a_floaters_flame_burns_through_one_block_and_goes_out_in_water)
{
    const char *const rows[] = {"XXXBX", "XXX~X"};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        STAGE(s, 12, "P.", ".", ".", "...U.", ".", rows[i], "XXXBX", "X");
        take_reins(s, KIND_FLOATER);
        attack(s, 40);
        assert_true(count(s, KIND_FIREBALL) == 0 && s->seen[EVENT_POP] == 1);
        assert_int_equal(s->seen[EVENT_BREAK], i == 0);
    }
}

SCENARIO(a_guards_bash_gets_through_a_shield_and_knocks_one_enemy_into_the_next)
{
    STAGE(s, 20, "P.", ".", ".", ".", "D.D..W.", "X");
    take_reins(s, KIND_GUARD);
    attack(s, 36);
    const Character *other = nth(s, KIND_GUARD, 1);
    assert_true(other->hit_points == 1 && other->stun_ticks > 0);
    assert_int_equal(count(s, KIND_WALKER), 0);
}

SCENARIO(a_guards_bash_breaks_a_wall_high_enough_for_its_rider)
{
    STAGE(s, 20, "P.", "..B.", "..B.", "..B.", "D.B.", "X");
    Character *guard = take_reins(s, KIND_GUARD);
    attack(s, 50);
    assert_true(x_of(guard) > 4 * CELL_PX && rides(s, KIND_GUARD));
}

SCENARIO(a_guards_bash_sends_a_seed_back)
{
    STAGE(s, 20, "P.", ".", ".", ".", "D.........A.", "X");
    Character *guard = take_reins(s, KIND_GUARD);
    HOLD_UNTIL(s, DOWN, 200,
               count(s, KIND_SEED) == 1 && x_of(the(s, KIND_SEED)) - x_of(guard) < 125);
    attack(s, 40);
    assert_int_equal(the(s, KIND_SPITTER)->hit_points, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            every_mount_attacks_with_a_pose_of_its_own_and_only_under_the_reins_of_a_hero_with_a_sword),
        cmocka_unit_test(any_enemy_that_is_stunned_stands_still_and_harms_nobody_for_three_seconds),
        cmocka_unit_test(a_rider_that_lands_on_a_stunned_mount_wakes_it),
        cmocka_unit_test(a_walkers_spores_stun_and_under_the_reins_it_bowls_the_stunned_over),
        cmocka_unit_test(a_walker_with_no_reins_turns_at_a_stunned_enemy_and_leaves_it_be),
        cmocka_unit_test(no_spore_and_no_tongue_goes_through_a_wall),
        cmocka_unit_test(a_hoppers_tongue_fetches_what_is_within_three_cells),
        cmocka_unit_test(a_hoppers_tongue_strikes_the_first_enemy_once_and_no_other),
        cmocka_unit_test(a_flyer_dives_with_its_rider_and_goes_no_farther_for_it),
        cmocka_unit_test(
            a_flyer_that_strikes_comes_out_of_its_dive_higher_and_one_that_meets_the_floor_does_not),
        cmocka_unit_test(a_shield_stops_a_chargers_ram_but_not_its_toss),
        cmocka_unit_test(an_enemy_that_is_tossed_strikes_what_it_flies_into),
        cmocka_unit_test(
            a_spitter_spits_at_once_and_as_often_as_it_is_asked_and_its_seed_slows_to_a_ride),
        cmocka_unit_test(a_seed_under_the_reins_bursts_the_seeds_that_it_meets_and_keeps_its_rider),
        cmocka_unit_test(
            a_floaters_flame_falls_on_what_is_below_and_waits_on_the_floor_for_what_comes),
        cmocka_unit_test(a_floaters_flame_burns_through_one_block_and_goes_out_in_water),
        cmocka_unit_test(a_guards_bash_gets_through_a_shield_and_knocks_one_enemy_into_the_next),
        cmocka_unit_test(a_guards_bash_breaks_a_wall_high_enough_for_its_rider),
        cmocka_unit_test(a_guards_bash_sends_a_seed_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
