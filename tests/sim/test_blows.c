/* What a blow wins: the dash and the plant, the flare, and loot. And whom it spares. */
#include "scenario.h"

static void tap(Scenario *s, int buttons, int ticks)
{
    hold(s, buttons, 1);
    hold(s, buttons & (LEFT | RIGHT | DOWN), ticks);
}

static int coins(Scenario *s)
{
    return hero_state(s)->has.coins;
}

/* Slashes until one more enemy is beaten, and waits for its loot. */
static void beat_next(Scenario *s)
{
    for (int beaten = s->seen[EVENT_DEFEAT], tries = 0; s->seen[EVENT_DEFEAT] == beaten; tries++) {
        assert_true(tries < 100);
        tap(s, ATTACK, 11);
    }
    HOLD_UNTIL(s, NOTHING, 120, count(s, KIND_LOOT) == 0);
}

SCENARIO(a_slash_or_a_charm_that_lands_in_the_air_gives_back_the_dash_and_the_plant)
{
    const int weapons[] = {ATTACK, THROW};
    for (int i = 0; i < COUNT_OF(weapons); i++) {
        STAGE(s, 8, ".", ".", ".PU.", ".", ".", ".", ".", "X");
        hero_state(s)->dash_spent = hero_state(s)->plant_spent = true;
        HOLD_UNTIL(s, weapons[i], 10, s->seen[EVENT_HIT] == 1);
        assert_false(grounded(s) || hero_state(s)->dash_spent || hero_state(s)->plant_spent);
        assert_int_equal(s->seen[EVENT_RECHARGE], 1);
        assert_int_equal(hero_state(s)->head_count, 1);
    }
}

SCENARIO(a_blow_that_is_turned_or_that_breaks_a_block_gives_nothing_back)
{
    const char *const rows[] = {".PD.", ".PB."};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        STAGE(s, 8, ".", ".", rows[i], "..X.", ".", ".", ".", "X");
        hero_state(s)->plant_spent = true;
        HOLD_UNTIL(s, ATTACK, 10, s->seen[EVENT_BLOCK] + s->seen[EVENT_BREAK] > 0);
        assert_true(hero_state(s)->plant_spent && hero_state(s)->head_count == 0);
    }
}

SCENARIO(a_blow_struck_from_the_stump_gives_back_the_plant)
{
    STAGE(s, 8, ".", ".", ".P.U.", ".", ".", ".", "X");
    tap(s, PLANT, 5);
    assert_true(rides(s, KIND_STUMP) && hero_state(s)->plant_spent);
    HOLD_UNTIL(s, THROW, 20, s->seen[EVENT_HIT] == 1);
    hold(s, NOTHING, 10);
    assert_true(rides(s, KIND_STUMP) && !hero_state(s)->plant_spent);
}

SCENARIO(three_enemies_struck_in_a_row_light_the_flare_and_a_pause_on_the_ground_ends_the_row)
{
    STAGE(s, 20, ".", "P.W.W.W.", "X");
    for (int i = 0; i < 3; i++) {
        assert_int_equal(s->seen[EVENT_FLARE], 0);
        tap(s, THROW, 30);
    }
    assert_true(s->seen[EVENT_HEAD] == 3 && hero_state(s)->flare_ticks > 0);

    STAGE(s, 20, ".", "P.W.", "X");
    tap(s, THROW, FLARE_CHAIN_TICKS);
    assert_int_equal(hero_state(s)->head_count, 1);
    hold(s, NOTHING, 20);
    assert_int_equal(hero_state(s)->head_count, 0);
}

SCENARIO(one_enemy_is_one_head_however_often_it_is_struck)
{
    STAGE(s, 8, ".", "PA.", "X");
    set_option(placed(s, KIND_SPITTER), "delay", 3600);
    beat_next(s);
    assert_true(s->seen[EVENT_HIT] == 3 && s->seen[EVENT_HEAD] == 1 && s->seen[EVENT_FLARE] == 0);
}

SCENARIO(in_a_flare_a_coin_counts_twice_and_a_spurred_mount_is_a_quarter_faster)
{
    STAGE(s, 40, ".", "P.", "W.....O.", "X");
    placed(s, KIND_WALKER)->facing = 1;
    HOLD_UNTIL(s, DOWN, 20, hero_state(s)->holds_reins);
    Fixed spurred = the(s, KIND_WALKER)->velocity.x;
    hero_state(s)->flare_ticks = FLARE_TICKS;
    HOLD_UNTIL(s, DOWN, 60, s->seen[EVENT_COIN] == 1);
    assert_int_equal(the(s, KIND_WALKER)->velocity.x, spurred * 5 / 4);
    assert_true(coins(s) == 2 && hero_state(s)->has.bonus_coins == 1);
}

SCENARIO(a_beaten_enemy_drops_coins_that_fly_to_the_hero_even_across_a_pit)
{
    STAGE(s, 12, ".", "P.......W.", "XX.....X");
    tap(s, THROW, 0);
    HOLD_UNTIL(s, NOTHING, 60, count(s, KIND_LOOT) == 2);
    HOLD_UNTIL(s, NOTHING, 90, count(s, KIND_LOOT) == 0);
    assert_true(coins(s) == 2 && hero_state(s)->has.bonus_coins == 2);
}

SCENARIO(every_third_enemy_that_a_hurt_hero_beats_drops_a_heart)
{
    STAGE(s, 30, ".", "P..W...W...W...W...W.", "X");
    beat_next(s);
    hero(s)->hit_points = 1;
    const int expected[] = {1, 1, 2, 2};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        beat_next(s);
        assert_int_equal(hearts(s), expected[i]);
    }
}

SCENARIO(a_mount_from_a_burrow_drops_nothing)
{
    STAGE(s, 12, ".", "P..N.", "X");
    placed(s, KIND_BURROW)->facing = -1;
    for (int i = 0; i < 4; i++) {
        beat_next(s);
    }
    assert_int_equal(coins(s), 0);
}

SCENARIO(an_enemy_pays_once_however_the_hero_retries)
{
    STAGE(s, 20, ".", "P..W.....L.", "X");
    beat_next(s);
    tap(s, RETRY, 1);
    assert_int_equal(coins(s), 0);
    beat_next(s);
    HOLD_UNTIL(s, RIGHT, 200, s->seen[EVENT_LANTERN] == 1);
    tap(s, RETRY, 1);
    assert_true(coins(s) == 2 && count(s, KIND_WALKER) == 1);
    tap(s, LEFT, 0);
    beat_next(s);
    assert_int_equal(coins(s), 2);
}

static bool is_mount(Kind kind)
{
    return kind_info(kind)->roles & ROLE_MOUNT;
}

static void mount(Scenario *s, Kind kind)
{
    STAGE(s, 80, ".", ".", ".", ".", ".", ".", ".", ".", ".", "P.", ".", "X");
    place(s, kind, 30, 10)->facing = 1;
    Character *ride = won(s, the(s, kind));
    put(s, hero(s), x_of(ride), fixed_to_px(character_box(ride).top) - 1);
    HOLD_UNTIL(s, NOTHING, 40, rides(s, kind));
}

SCENARIO(no_blow_harms_the_mount_under_the_reins_at_any_moment_of_a_jump)
{
    for (Kind kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        for (int moment = 0; moment < 50 && is_mount(kind); moment += 3) {
            mount(s, kind);
            hold(s, DOWN, 4);
            int health = the(s, kind)->hit_points;
            hold(s, DOWN | JUMP, 1 + moment);
            hold(s, DOWN | ATTACK | THROW, 1);
            /* A hopper leaps its own way, and is anybody's once the hero is on the ground. */
            for (int i = 0; i < 12 && !grounded(s); i++) {
                assert_true(count(s, kind) == 1 && the(s, kind)->hit_points == health);
                hold(s, DOWN, 1);
            }
            assert_int_equal(s->seen[EVENT_POGO], 0);
        }
    }
}

SCENARIO(a_charm_spares_the_leaping_mount_that_it_is_thrown_from)
{
    for (int moment = 0; moment < 24; moment++) {
        mount(s, KIND_HOPPER);
        HOLD_UNTIL(s, NOTHING, 100, the(s, KIND_HOPPER)->velocity.y < 0);
        hold(s, NOTHING, moment);
        hold(s, THROW, 1);
        assert_int_equal(count(s, KIND_CHARM), 1);
        HOLD_WHILE(s, NOTHING, 12, rides(s, KIND_HOPPER));
    }
}

SCENARIO(after_a_slash_in_a_jump_from_the_reins_the_hero_comes_down_on_the_mount)
{
    mount(s, KIND_WALKER);
    hold(s, DOWN, 20);
    hold(s, DOWN | JUMP, 12);
    hold(s, DOWN, 15);
    hold(s, DOWN | ATTACK, 2);
    assert_int_equal(hero_state(s)->slash_aim, SLASH_AHEAD);
    HOLD_UNTIL(s, DOWN, 50, rides(s, KIND_WALKER));
}

SCENARIO(a_mount_that_was_left_without_the_reins_can_still_be_beaten_by_a_pogo)
{
    mount(s, KIND_SPITTER);
    hold(s, JUMP, 2);
    HOLD_UNTIL(s, DOWN | ATTACK, 10, s->seen[EVENT_POGO] == 1);
    assert_int_equal(the(s, KIND_SPITTER)->hit_points, 2);
}

SCENARIO(a_mount_does_not_hurt_for_half_a_second_after_the_hero_has_left_it)
{
    mount(s, KIND_SPITTER);
    Character *statue = the(s, KIND_SPITTER);
    statue->state = 0;
    statue->timer = 3600;
    int left = tick(s);
    put(s, hero(s), x_of(statue) + 40, y_of(statue));
    HOLD_UNTIL(s, LEFT, 60, hearts(s) == 2);
    assert_int_equal(tick(s) - left, TICKS_PER_SECOND / 2 + 1);
}

SCENARIO(a_rider_that_is_scraped_off_and_runs_on_is_not_bitten_at_once)
{
    STAGE(s, 20, ".", ".", "P....XXXXX.", ".", "W.", "X");
    placed(s, KIND_WALKER)->facing = 1;
    HOLD_UNTIL(s, NOTHING, 30, rides(s, KIND_WALKER));
    HOLD_UNTIL(s, NOTHING, 200, !rides(s, KIND_WALKER));
    HOLD_WHILE(s, RIGHT, TICKS_PER_SECOND / 2 - 1, hearts(s) == 3);
    assert_true(x_of(the(s, KIND_WALKER)) - x_of(hero(s)) <= 40);
}

SCENARIO(a_statue_hurts_from_the_front_and_never_from_behind)
{
    for (int facing = -1; facing <= 1; facing += 2) {
        STAGE(s, 8, ".", "P.A.", "X");
        placed(s, KIND_SPITTER)->facing = facing;
        set_option(placed(s, KIND_SPITTER), "delay", 3600);
        hold(s, RIGHT, 60);
        assert_int_equal(hearts(s), facing > 0 ? 3 : 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_slash_or_a_charm_that_lands_in_the_air_gives_back_the_dash_and_the_plant),
        cmocka_unit_test(a_blow_that_is_turned_or_that_breaks_a_block_gives_nothing_back),
        cmocka_unit_test(a_blow_struck_from_the_stump_gives_back_the_plant),
        cmocka_unit_test(
            three_enemies_struck_in_a_row_light_the_flare_and_a_pause_on_the_ground_ends_the_row),
        cmocka_unit_test(one_enemy_is_one_head_however_often_it_is_struck),
        cmocka_unit_test(in_a_flare_a_coin_counts_twice_and_a_spurred_mount_is_a_quarter_faster),
        cmocka_unit_test(a_beaten_enemy_drops_coins_that_fly_to_the_hero_even_across_a_pit),
        cmocka_unit_test(every_third_enemy_that_a_hurt_hero_beats_drops_a_heart),
        cmocka_unit_test(a_mount_from_a_burrow_drops_nothing),
        cmocka_unit_test(an_enemy_pays_once_however_the_hero_retries),
        cmocka_unit_test(no_blow_harms_the_mount_under_the_reins_at_any_moment_of_a_jump),
        cmocka_unit_test(a_charm_spares_the_leaping_mount_that_it_is_thrown_from),
        cmocka_unit_test(after_a_slash_in_a_jump_from_the_reins_the_hero_comes_down_on_the_mount),
        cmocka_unit_test(a_mount_that_was_left_without_the_reins_can_still_be_beaten_by_a_pogo),
        cmocka_unit_test(a_mount_does_not_hurt_for_half_a_second_after_the_hero_has_left_it),
        cmocka_unit_test(a_rider_that_is_scraped_off_and_runs_on_is_not_bitten_at_once),
        cmocka_unit_test(a_statue_hurts_from_the_front_and_never_from_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
