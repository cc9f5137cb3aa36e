/* Each enemy as a threat, as a ride, under the reins, and against the others. */
#include "scenario.h"

/* The hero on one enemy, in the middle of a long floor, with plenty of sky. */
static Character *mount(Scenario *s, Kind kind, int row)
{
    STAGE(s, 80, ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", "X");
    place(s, kind, 40, row);
    Character *enemy = won(s, the(s, kind));
    put(s, hero(s), x_of(enemy), fixed_to_px(character_box(enemy).top));
    HOLD_UNTIL(s, NOTHING, 15, rides(s, kind));
    return enemy;
}

/* How far the mount goes, with the hero on it unhurt all the way. */
static Vec ride(Scenario *s, const Character *enemy, int buttons, int ticks)
{
    Vec from = enemy->position;
    HOLD_WHILE(s, buttons, ticks, rides(s, (Kind)enemy->kind) && hearts(s) == 3);
    return vec(fixed_to_px(enemy->position.x - from.x), fixed_to_px(enemy->position.y - from.y));
}

SCENARIO(every_enemy_hurts_a_hero_that_stands_in_its_way)
{
    for (Kind kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        if ((kind_info(kind)->roles & (ROLE_ENEMY | ROLE_SPAWNED_ONLY | ROLE_BOSS)) == ROLE_ENEMY) {
            STAGE(s, 20, ".", ".", ".", ".", ".....P.", "X");
            place(s, kind, 8, kind == KIND_FLYER ? 1 : 4);
            HOLD_UNTIL(s, NOTHING, 400, hearts(s) == 2);
        }
    }
}

SCENARIO(every_attack_is_announced_20_ticks_ahead)
{
    const Kind attackers[] = {KIND_HOPPER, KIND_FLYER, KIND_CHARGER, KIND_SPITTER,
                              KIND_GUARD,  KIND_CRAB,  KIND_WEASEL,  KIND_ONI};
    for (int i = 0; i < COUNT_OF(attackers); i++) {
        STAGE(s, 20, ".", ".", ".", ".", ".....P.", "X");
        s->start.assists = ASSIST_NO_DAMAGE;
        place(s, attackers[i], 9, attackers[i] == KIND_FLYER ? 1 : 4);
        for (int attack = 1; attack <= 2; attack++) {
            HOLD_UNTIL(s, NOTHING, 1500, s->seen[EVENT_ATTACK] == attack);
            assert_int_equal(s->seen[EVENT_WARN], attack);
            assert_true(tick(s) - s->last_tick[EVENT_WARN] >= 20);
        }
    }
}

SCENARIO(the_reins_steer_every_mount_and_keep_the_hero_in_its_seat)
{
    for (Kind kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        if (kind_info(kind)->roles & ROLE_MOUNT) {
            const Character *enemy = mount(s, kind, 9);
            Fixed seat = hero(s)->position.x - enemy->position.x;
            assert_true(ride(s, enemy, DOWN | RIGHT, 60).x >= 0 && enemy->facing == 1);
            assert_true(ride(s, enemy, DOWN | LEFT, 60).x <= 0 && enemy->facing == -1);
            assert_int_equal(hero(s)->position.x - enemy->position.x, seat);
        }
    }
}

SCENARIO(the_reins_pull_a_hero_in_from_the_very_edge_and_an_idle_one_stays_there)
{
    const Character *walker = mount(s, KIND_WALKER, 9);
    put(s, hero(s), x_of(walker) - 33, y_of(hero(s)));
    ride(s, walker, NOTHING, 30);
    assert_int_equal(x_of(walker) - x_of(hero(s)), 33);
    ride(s, walker, DOWN, 30);
    assert_int_equal(x_of(walker) - x_of(hero(s)), 14);
}

SCENARIO(a_walker_carries_at_2_and_is_spurred_to_7)
{
    const Character *walker = mount(s, KIND_WALKER, 9);
    assert_int_equal(ride(s, walker, NOTHING, 10).x, -20);
    assert_int_equal(ride(s, walker, DOWN, 10).x, -70);
    assert_int_equal(ride(s, walker, DOWN | RIGHT, 10).x, 70);
    assert_int_equal(ride(s, walker, NOTHING, 10).x, 20);
}

SCENARIO(a_walker_is_a_parachute)
{
    const Character *walker = mount(s, KIND_WALKER, 2);
    assert_int_equal(ride(s, walker, NOTHING, 50).y, 200);
    assert_true(poses(s, walker, "glide"));
}

SCENARIO(a_walker_wades_through_thorns_with_its_rider_above_them)
{
    STAGE(s, 20, ".", "..........P.", "..^^^^^^..W.", "X");
    HOLD_UNTIL(s, NOTHING, 10, rides(s, KIND_WALKER));
    assert_int_equal(ride(s, the(s, KIND_WALKER), NOTHING, 200).x, -400);
}

SCENARIO(a_rider_takes_the_coins_that_its_mount_walks_through)
{
    STAGE(s, 20, ".", "......P.", "..OOO.W.", "X");
    HOLD_UNTIL(s, NOTHING, 120, hero_state(s)->has.coins == 3);
    assert_true(rides(s, KIND_WALKER));
}

SCENARIO(a_walker_steered_into_a_wall_keeps_facing_it)
{
    STAGE(s, 20, ".", "...P.", ".X.W.", "X");
    HOLD_UNTIL(s, NOTHING, 10, rides(s, KIND_WALKER));
    HOLD_WHILE(s, DOWN | LEFT, 40, the(s, KIND_WALKER)->facing == -1);
}

SCENARIO(a_spurred_mount_keeps_pace_under_a_jump)
{
    const Kind gallopers[] = {KIND_WALKER, KIND_CHARGER, KIND_FLYER, KIND_GUARD, KIND_FLOATER};
    for (int i = 0; i < 2 * COUNT_OF(gallopers); i++) {
        const Character *enemy = mount(s, gallopers[i / 2], 9);
        ride(s, enemy, DOWN | RIGHT, 30);
        Fixed speed = enemy->velocity.x;
        hold(s, DOWN | RIGHT | JUMP, 1);
        assert_int_equal(hero(s)->velocity.x, speed);
        leap(s, JUMP | (i % 2 ? RIGHT : NOTHING));
        assert_true(rides(s, gallopers[i / 2]));
    }
}

SCENARIO(a_riders_toe_against_a_slightly_higher_head_does_not_hurt)
{
    STAGE(s, 20, ".", "..........P.", "......A...W.", "X");
    put(s, hero(s), x_of(the(s, KIND_WALKER)) - 14, 104);
    HOLD_WHILE(s, NOTHING, 120, hearts(s) == 3);
    assert_int_equal(the(s, KIND_WALKER)->facing, 1);
}

SCENARIO(the_reins_take_a_floater_16_cells_from_home_and_no_farther)
{
    const Character *lantern = mount(s, KIND_FLOATER, 9);
    assert_int_equal(ride(s, lantern, DOWN | RIGHT, 400).x, 16 * 48);
    assert_int_equal(ride(s, lantern, DOWN | LEFT, 10).x, -30);
}

SCENARIO(a_rider_off_centre_is_carried_off_a_thorny_ledge_unhurt)
{
    for (int seat = -20; seat <= 20; seat += 4) {
        STAGE(s, 20, ".", "..........P.", "......^^^.W.", "......X", ".", ".", ".", "X");
        put(s, hero(s), x_of(the(s, KIND_WALKER)) + seat, 104);
        HOLD_WHILE(s, NOTHING, 170, hearts(s) == 3);
        assert_true(rides(s, KIND_WALKER) && y_of(hero(s)) > 4 * 48);
    }
}

SCENARIO(a_spiky_turns_at_ledges_but_not_at_slopes)
{
    STAGE(s, 20, "P.", "X.", "......../\\.", ".....S./XX\\.", "....XXXXXXXXXX.", ".");
    int leftmost = 9999;
    int rightmost = 0;
    for (int i = 0; i < 1500; i++) {
        hold(s, NOTHING, 1);
        const Character *spiky = the(s, KIND_SPIKY);
        assert_int_equal(spiky->footing, FOOTING_GROUND);
        leftmost = int_min(leftmost, x_of(spiky));
        rightmost = int_max(rightmost, x_of(spiky));
    }
    assert_between(leftmost, 4 * 48 + 16, 4 * 48 + 22);
    assert_between(rightmost, 14 * 48 - 22, 14 * 48 - 16);
}

SCENARIO(a_spiky_on_a_pillar_stands_still)
{
    STAGE(s, 8, ".", "P...S.", "X...X.");
    hold(s, NOTHING, 10);
    int x = x_of(the(s, KIND_SPIKY));
    HOLD_WHILE(s, NOTHING, 60, x_of(the(s, KIND_SPIKY)) == x);
}

SCENARIO(a_spiky_is_no_ride_even_during_safety)
{
    STAGE(s, 8, "...P.", "..X.X.", "..X.X.", "..XSX.", "X");
    HOLD_WHILE(s, NOTHING, 80, !rides(s, KIND_SPIKY));
    assert_int_equal(hearts(s), 2);
}

SCENARIO(a_hopper_leaps_toward_the_hero)
{
    STAGE(s, 20, ".", "....H....P.", "X");
    HOLD_UNTIL(s, NOTHING, 60, s->seen[EVENT_ATTACK] == 1);
    hold(s, NOTHING, 20);
    assert_true(x_of(the(s, KIND_HOPPER)) > 5 * 48 && y_of(the(s, KIND_HOPPER)) < 96 - 140);
}

SCENARIO(a_jump_at_the_top_of_a_hoppers_leap_goes_twice_as_high)
{
    const Character *frog = mount(s, KIND_HOPPER, 9);
    int seat = y_of(hero(s));
    HOLD_UNTIL(s, NOTHING, 100, frog->velocity.y < 0);
    HOLD_UNTIL(s, NOTHING, 100, frog->velocity.y >= 0);
    int lift = seat - y_of(hero(s));
    assert_between(lift + leap(s, JUMP), 2 * 158, 2 * 158 + 12);
}

SCENARIO(a_reined_hopper_leaps_straight_up_unless_steered)
{
    const Character *frog = mount(s, KIND_HOPPER, 9);
    Vec way = ride(s, frog, DOWN, 45);
    assert_true(way.x == 0 && way.y < -140);
    assert_int_equal(ride(s, frog, DOWN | RIGHT, 10).x, 50);
}

SCENARIO(a_flyer_patrols_swoops_and_climbs_back)
{
    STAGE(s, 30, "..........F.", ".", ".", ".", "P.", "X");
    set_option(placed(s, KIND_FLYER), "to_x", 14);
    const Character *crow = the(s, KIND_FLYER);
    HOLD_WHILE(s, NOTHING, 400, y_of(crow) == 48 && x_of(crow) >= 502 && x_of(crow) <= 698);
    put(s, hero(s), 8 * 48, 240);
    HOLD_UNTIL(s, NOTHING, 400, y_of(crow) > 140);
    put(s, hero(s), 24, 240);
    HOLD_UNTIL(s, NOTHING, 200, y_of(crow) == 48);
}

SCENARIO(a_flyer_swoops_only_on_a_hero_that_stands)
{
    STAGE(s, 30, "..........F.", ".", ".", ".", ".", ".", "P.", "X");
    for (int i = 0; i < 400; i++) {
        put(s, hero(s), 8 * 48, 240);
        hero(s)->velocity.y = 0;
        hold(s, NOTHING, 1);
    }
    assert_int_equal(s->seen[EVENT_WARN], 0);
    HOLD_UNTIL(s, NOTHING, 400, s->seen[EVENT_WARN] == 1);
}

SCENARIO(a_flyer_is_a_ferry_that_sinks_under_any_weight)
{
    const Character *crow = mount(s, KIND_FLYER, 3);
    Vec way = ride(s, crow, NOTHING, 200);
    assert_true(way.x == -500 && way.y == 100);
    assert_int_equal(ride(s, crow, DOWN | RIGHT, 20).x, 120);

    STAGE(s, 30, "..........A.", "..........F.", ".", ".", ".", "P.", "X");
    hold(s, NOTHING, 60);
    assert_true(y_of(the(s, KIND_FLYER)) > 96 + 15);
}

SCENARIO(a_ridden_charger_smashes_blocks_and_enemies_and_is_stunned_by_a_wall)
{
    STAGE(s, 40, ".", "X.........BB.", "X.........BB............P.", "X....S..A.BB...W........R.",
          "X");
    placed(s, KIND_SPITTER)->facing = -1;
    HOLD_UNTIL(s, NOTHING, 10, rides(s, KIND_CHARGER));
    HOLD_UNTIL(s, NOTHING, 300, s->seen[EVENT_CRASH] == 1 || !rides(s, KIND_CHARGER));
    assert_true(rides(s, KIND_CHARGER) && hearts(s) == 3);
    assert_int_equal(count(s, KIND_WALKER) + count(s, KIND_SPIKY) + count(s, KIND_SPITTER), 0);
    assert_int_equal(s->seen[EVENT_BREAK], 6);
    assert_int_equal(character_box(the(s, KIND_CHARGER)).left, CELL);
    assert_true(poses(s, the(s, KIND_CHARGER), "stunned"));
}

SCENARIO(a_charger_is_the_fastest_ride)
{
    const Character *boar = mount(s, KIND_CHARGER, 9);
    ride(s, boar, NOTHING, 60);
    assert_int_equal(ride(s, boar, NOTHING, 100).x, -800);
    ride(s, boar, DOWN | RIGHT, 30);
    assert_int_equal(ride(s, boar, DOWN | RIGHT, 10).x, 100);
}

SCENARIO(the_stump_and_a_guards_shield_stop_a_charger)
{
    STAGE(s, 20, ".", "..P.....R.", "X");
    hold(s, PLANT, 1);
    HOLD_UNTIL(s, NOTHING, 120, s->seen[EVENT_CRASH] == 1);
    assert_true(hearts(s) == 3 && count(s, KIND_STUMP) == 1);

    for (int facing = -1; facing <= 1; facing += 2) {
        STAGE(s, 30, ".", "................P.", ".........D......R.", "X");
        placed(s, KIND_GUARD)->facing = facing;
        HOLD_UNTIL(s, NOTHING, 200, s->seen[EVENT_CRASH] + s->seen[EVENT_DEFEAT] > 0);
        assert_int_equal(count(s, KIND_GUARD), facing == 1);
    }
}

SCENARIO(chargers_that_meet_head_on_stun_each_other)
{
    STAGE(s, 20, ".", "....R....P....R.", "X");
    placed(s, KIND_CHARGER)->facing = 1;
    HOLD_UNTIL(s, NOTHING, 60, s->seen[EVENT_ATTACK] == 2);
    put(s, hero(s), 24, 96);
    HOLD_UNTIL(s, NOTHING, 60, s->seen[EVENT_CRASH] == 2);
    assert_int_equal(count(s, KIND_CHARGER), 2);
}

SCENARIO(a_spitters_seeds_are_moving_steps_with_reins)
{
    STAGE(s, 40, ".", "........................P.A.", "........................XXX.", ".");
    HOLD_UNTIL(s, NOTHING, 40, count(s, KIND_SEED) == 1);
    const Character *seed = the(s, KIND_SEED);
    put(s, hero(s), x_of(seed) - 4, y_of(seed) - 21);
    HOLD_UNTIL(s, NOTHING, 5, rides(s, KIND_SEED));
    Vec way = ride(s, seed, NOTHING, 100);
    assert_true(way.x == -200 && way.y == 0);
    assert_int_equal(ride(s, seed, DOWN, 20).x, -100);
    HOLD_UNTIL(s, NOTHING, 400, !rides(s, KIND_SEED));
    assert_between(x_of(hero(s)), 5 * 48, 7 * 48);
}

SCENARIO(a_spitter_keeps_its_rhythm_and_the_reins_hurry_it)
{
    mount(s, KIND_SPITTER, 9);
    hold(s, NOTHING, 480);
    assert_int_equal(s->seen[EVENT_ATTACK], 4);
    hold(s, DOWN, 480);
    assert_true(s->seen[EVENT_ATTACK] >= 4 + 10);
}

SCENARIO(a_slash_knocks_a_seed_back_at_its_spitter)
{
    STAGE(s, 20, ".", "..P.....A.", "X");
    HOLD_UNTIL(s, NOTHING, 200, count(s, KIND_SEED) > 0 && x_of(the(s, KIND_SEED)) < 190);
    HOLD_UNTIL(s, ATTACK, 60, the(s, KIND_SPITTER)->hit_points == 2 || s->seen[EVENT_POP] > 0);
    assert_true(hearts(s) == 3 && the(s, KIND_SPITTER)->hit_points == 2);
}

SCENARIO(a_floater_lifts_6_cells_or_what_the_stage_says_however_the_hero_hops)
{
    const Character *lantern = mount(s, KIND_FLOATER, 9);
    ride(s, lantern, NOTHING, 300);
    assert_int_equal(y_of(lantern), (10 - 6) * 48);
    leap(s, JUMP);
    ride(s, lantern, DOWN, 100);
    assert_int_equal(y_of(lantern), (10 - 6) * 48);
    put(s, hero(s), 25 * 48, 480);
    HOLD_UNTIL(s, NOTHING, 400, y_of(lantern) == 480);

    STAGE(s, 4, ".", ".P.", ".U.", "X");
    set_option(placed(s, KIND_FLOATER), "rise", 10);
    hold(s, DOWN, 300);
    assert_int_equal(y_of(the(s, KIND_FLOATER)), (3 - 10) * 48);
}

SCENARIO(a_guard_blocks_slashes_and_charms_from_the_front_only)
{
    const int attacks[] = {ATTACK, THROW};
    for (int i = 0; i < 4; i++) {
        bool from_front = i < 2;
        STAGE(s, 20, ".", "..PD.", "X");
        s->start.equipment = EQUIPMENT_CHARM;
        placed(s, KIND_GUARD)->facing = from_front ? -1 : 1;
        hold(s, attacks[i % 2], 12);
        assert_int_equal(the(s, KIND_GUARD)->hit_points, from_front ? 2 : 1);
        assert_int_equal(s->seen[EVENT_BLOCK], from_front);
    }
}

SCENARIO(a_guard_turns_on_a_hero_behind_it_but_only_after_50_ticks)
{
    STAGE(s, 20, ".", "..P.D.", "X");
    placed(s, KIND_GUARD)->facing = 1;
    HOLD_WHILE(s, NOTHING, 49, the(s, KIND_GUARD)->facing == 1);
    hold(s, NOTHING, 1);
    assert_int_equal(the(s, KIND_GUARD)->facing, -1);
}

SCENARIO(a_guard_carries_its_rider_past_seeds_at_every_height)
{
    STAGE(s, 30, ".", ".", "..P.............A.", "................X.", "..D..............A.", "X");
    placed(s, KIND_GUARD)->facing = 1;
    HOLD_UNTIL(s, NOTHING, 20, rides(s, KIND_GUARD));
    ride(s, the(s, KIND_GUARD), NOTHING, 290);
    assert_true(s->seen[EVENT_BLOCK] >= 4 && the(s, KIND_GUARD)->hit_points == 2);
}

SCENARIO(a_seed_beats_a_walker)
{
    STAGE(s, 30, "P.", "X.", "....W.......A.", "X");
    placed(s, KIND_WALKER)->facing = 1;
    HOLD_UNTIL(s, NOTHING, 200, count(s, KIND_WALKER) == 0);
}

static void place_herd_boar(Scenario *s, int column)
{
    Placement *boar = place(s, KIND_CHARGER, column, 3);
    boar->facing = 1;
    set_option(boar, "mode", 1);
}

SCENARIO(a_boar_of_a_herd_grazes_and_leaves_the_hero_alone)
{
    STAGE(s, 20, ".", ".", ".", "........P.", "X");
    place_herd_boar(s, 5);
    int start = x_of(the(s, KIND_CHARGER));
    HOLD_WHILE(s, NOTHING, 300, x_of(the(s, KIND_CHARGER)) == start && hearts(s) == 3);
}

SCENARIO(a_herd_runs_ahead_of_a_ridden_boar_and_piles_up_unhurt_at_a_wall)
{
    const int paces[] = {NOTHING, DOWN | RIGHT};
    for (int i = 0; i < COUNT_OF(paces); i++) {
        STAGE(s, 60, ".", ".", "..P.", ".", "X");
        place(s, KIND_CHARGER, 2, 3)->facing = 1;
        place_herd_boar(s, 8);
        place_herd_boar(s, 11);
        place_herd_boar(s, 18);
        HOLD_UNTIL(s, NOTHING, 15, rides(s, KIND_CHARGER));
        HOLD_UNTIL(s, paces[i], 400, s->seen[EVENT_CRASH] > 0);
        hold(s, paces[i], 30);
        assert_true(rides(s, KIND_CHARGER) && hearts(s) == 3);
        assert_int_equal(count(s, KIND_CHARGER), 4);
        assert_int_equal(s->seen[EVENT_CRASH], 4);
        for (int boar = 0; boar < 4; boar++) {
            assert_int_equal(x_of(nth(s, KIND_CHARGER, boar)), 60 * 48 - 32 - (3 - boar) * 64);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_enemy_hurts_a_hero_that_stands_in_its_way),
        cmocka_unit_test(every_attack_is_announced_20_ticks_ahead),
        cmocka_unit_test(the_reins_steer_every_mount_and_keep_the_hero_in_its_seat),
        cmocka_unit_test(the_reins_pull_a_hero_in_from_the_very_edge_and_an_idle_one_stays_there),
        cmocka_unit_test(a_walker_carries_at_2_and_is_spurred_to_7),
        cmocka_unit_test(a_walker_is_a_parachute),
        cmocka_unit_test(a_walker_wades_through_thorns_with_its_rider_above_them),
        cmocka_unit_test(a_rider_takes_the_coins_that_its_mount_walks_through),
        cmocka_unit_test(a_walker_steered_into_a_wall_keeps_facing_it),
        cmocka_unit_test(a_spurred_mount_keeps_pace_under_a_jump),
        cmocka_unit_test(a_riders_toe_against_a_slightly_higher_head_does_not_hurt),
        cmocka_unit_test(the_reins_take_a_floater_16_cells_from_home_and_no_farther),
        cmocka_unit_test(a_rider_off_centre_is_carried_off_a_thorny_ledge_unhurt),
        cmocka_unit_test(a_spiky_turns_at_ledges_but_not_at_slopes),
        cmocka_unit_test(a_spiky_on_a_pillar_stands_still),
        cmocka_unit_test(a_spiky_is_no_ride_even_during_safety),
        cmocka_unit_test(a_hopper_leaps_toward_the_hero),
        cmocka_unit_test(a_jump_at_the_top_of_a_hoppers_leap_goes_twice_as_high),
        cmocka_unit_test(a_reined_hopper_leaps_straight_up_unless_steered),
        cmocka_unit_test(a_flyer_patrols_swoops_and_climbs_back),
        cmocka_unit_test(a_flyer_swoops_only_on_a_hero_that_stands),
        cmocka_unit_test(a_flyer_is_a_ferry_that_sinks_under_any_weight),
        cmocka_unit_test(a_ridden_charger_smashes_blocks_and_enemies_and_is_stunned_by_a_wall),
        cmocka_unit_test(a_charger_is_the_fastest_ride),
        cmocka_unit_test(the_stump_and_a_guards_shield_stop_a_charger),
        cmocka_unit_test(chargers_that_meet_head_on_stun_each_other),
        cmocka_unit_test(a_spitters_seeds_are_moving_steps_with_reins),
        cmocka_unit_test(a_spitter_keeps_its_rhythm_and_the_reins_hurry_it),
        cmocka_unit_test(a_slash_knocks_a_seed_back_at_its_spitter),
        cmocka_unit_test(a_floater_lifts_6_cells_or_what_the_stage_says_however_the_hero_hops),
        cmocka_unit_test(a_guard_blocks_slashes_and_charms_from_the_front_only),
        cmocka_unit_test(a_guard_turns_on_a_hero_behind_it_but_only_after_50_ticks),
        cmocka_unit_test(a_guard_carries_its_rider_past_seeds_at_every_height),
        cmocka_unit_test(a_seed_beats_a_walker),
        cmocka_unit_test(a_boar_of_a_herd_grazes_and_leaves_the_hero_alone),
        cmocka_unit_test(a_herd_runs_ahead_of_a_ridden_boar_and_piles_up_unhurt_at_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
