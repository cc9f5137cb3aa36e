/* What is the tengu lord's own. test_boss_*.c have what he shares with the other bosses. */
#include "boss_test.h"
#include "kinds/tengu_lord/tengu_lord.h"
#include "scenario.h"

enum { DECK_PX = 8 * CELL_PX, FLOCK = 5, A_ROUND = 7 * TICKS_PER_SECOND };

static Character *lord(Scenario *s)
{
    return the(s, KIND_TENGU_LORD);
}

static const Fight *fight(Scenario *s)
{
    return &game(s)->world.run.fight;
}

/* His default arena, with the hero on the left ledge as the phase begins. */
static void begin_phase(Scenario *s, int phase)
{
    STAGE(s, 17, ".", ".", ".", ".", ".", ".", ".", "P.......>.", "XX.............XX",
          "XX.............XX", "XX.............XX");
    s->start.abilities = ABILITY_SLASH | ABILITY_THROW | ABILITY_DASH | ABILITY_PLANT;
    HOLD_UNTIL(s, NOTHING, FIGHT_ENTRANCE_TICKS + 2, fight(s)->state == FIGHT_ON);
    lord(s)->hit_points -= phase * boss_full_health(lord(s)) / FIGHT_PHASES;
}

static int wounds(Scenario *s)
{
    return boss_full_health(lord(s)) - lord(s)->hit_points;
}

static void await(Scenario *s, TenguState state)
{
    HOLD_UNTIL(s, NOTHING, A_ROUND, lord(s)->state == (int32_t)state);
}

/* Skips the attack, and lets him settle. */
static void wind_him(Scenario *s)
{
    put(s, hero(s), CELL_PX, DECK_PX);
    enemy_set_state(lord(s), TENGU_WINDED, A_ROUND);
    hold(s, NOTHING, 60);
}

/* Strikes from this far to his left, and this far above his feet. */
static void strike(Scenario *s, int buttons, int left_px, int up_px)
{
    put(s, hero(s), x_of(lord(s)) - left_px, y_of(lord(s)) - up_px);
    hero(s)->facing = 1;
    hold(s, NOTHING, 1);
    hold(s, buttons, 13);
}

static void slash_him(Scenario *s)
{
    strike(s, ATTACK, 70, 40);
}

static void throw_at_him(Scenario *s)
{
    strike(s, THROW, 100, 40);
}

static void pogo_on_him(Scenario *s)
{
    strike(s, DOWN | ATTACK, 0, 150);
}

static void mount_him(Scenario *s)
{
    wind_him(s);
    throw_at_him(s);
    put(s, hero(s), CELL_PX, DECK_PX);
    hold(s, NOTHING, 30);
    pogo_on_him(s);
    HOLD_UNTIL(s, NOTHING, 60, rides(s, KIND_TENGU_LORD));
}

static void ride_into_the_light(Scenario *s)
{
    int before = wounds(s);
    int toward = x_of(the(s, KIND_SUNBEAM)) < x_of(lord(s)) ? LEFT : RIGHT;
    HOLD_UNTIL(s, DOWN | toward, 120, wounds(s) > before);
}

SCENARIO(at_first_the_blade_bites_only_while_he_is_winded)
{
    begin_phase(s, TENGU_BARE);
    await(s, TENGU_WARNING);
    strike(s, ATTACK, 70, 100);
    assert_int_equal(s->seen[EVENT_BLOCK], 1);
    wind_him(s);
    throw_at_him(s);
    pogo_on_him(s);
    assert_int_equal(wounds(s), 0);
    slash_him(s);
    assert_int_equal(wounds(s), 1);
}

SCENARIO(his_ward_turns_the_blade_until_a_charm_bursts_it)
{
    begin_phase(s, TENGU_WARDED);
    wind_him(s);
    slash_him(s);
    assert_int_equal(wounds(s), 3);
    throw_at_him(s);
    assert_true(poses(s, lord(s), "dazed"));
    slash_him(s);
    assert_int_equal(wounds(s), 4);
}

SCENARIO(a_stump_planted_from_a_crow_trips_his_dive)
{
    begin_phase(s, TENGU_WARDED);
    put(s, hero(s), 288, DECK_PX - 2); /* on one that faces away from him */
    await(s, TENGU_WARNING);
    assert_true(rides(s, KIND_WHITE_CROW));
    hold(s, PLANT, 1);
    await(s, TENGU_DAZED);
    assert_int_equal(hearts(s), HERO_HEARTS);
    assert_int_equal(count(s, KIND_STUMP), 0);
}

SCENARIO(in_the_last_phase_the_blade_never_bites_and_the_crown_pricks)
{
    begin_phase(s, TENGU_CROWNED);
    wind_him(s);
    pogo_on_him(s);
    assert_int_equal(lord(s)->state, TENGU_WINDED);
    throw_at_him(s);
    slash_him(s);
    assert_int_equal(lord(s)->state, TENGU_BOWED);
    assert_int_equal(wounds(s), 6);
    hold(s, NOTHING, 20);
    strike(s, NOTHING, 0, 130);
    assert_int_equal(hearts(s), HERO_HEARTS - 1);
}

SCENARIO(he_enters_the_sunbeam_only_under_the_reins)
{
    begin_phase(s, TENGU_CROWNED);
    mount_him(s);
    await(s, TENGU_CIRCLING);
    assert_int_equal(wounds(s), 6);
    mount_him(s);
    ride_into_the_light(s);
    assert_false(rides(s, KIND_TENGU_LORD));
}

SCENARIO(night_falls_as_he_enters_and_the_sun_rises_with_each_wound_of_the_last_phase)
{
    begin_phase(s, TENGU_CROWNED);
    assert_int_equal(fight(s)->daylight, -FULL_DAYLIGHT);
    while (lord(s)->hit_points > 0) {
        int32_t before = fight(s)->daylight;
        mount_him(s);
        ride_into_the_light(s);
        hold(s, NOTHING, 30);
        assert_true(fight(s)->daylight > before);
    }
    HOLD_UNTIL(s, NOTHING, FIGHT_DEFEAT_TICKS, outcome(s) == STATE_CLEARED);
    assert_int_equal(fight(s)->daylight, FULL_DAYLIGHT);
    assert_true(rides(s, KIND_WHITE_CROW));
}

static int hearts_after_gust(Scenario *s, int phase, int buttons)
{
    begin_phase(s, phase);
    lord(s)->as.tengu.turn = 1;
    await(s, TENGU_ATTACKING);
    HOLD_UNTIL(s, NOTHING, 90, x_of(the(s, KIND_WHIRLWIND)) - x_of(hero(s)) < 90);
    hold(s, buttons, 1);
    HOLD_UNTIL(s, buttons & JUMP, 60, count(s, KIND_WHIRLWIND) == 0);
    return hearts(s);
}

SCENARIO(a_jump_or_the_stump_answers_a_gust_but_a_gale_takes_a_dash)
{
    assert_int_equal(hearts_after_gust(s, TENGU_BARE, NOTHING), HERO_HEARTS - 1);
    assert_int_equal(hearts_after_gust(s, TENGU_BARE, JUMP), HERO_HEARTS);
    assert_int_equal(hearts_after_gust(s, TENGU_CROWNED, JUMP), HERO_HEARTS - 1);
    assert_int_equal(hearts_after_gust(s, TENGU_CROWNED, DASH), HERO_HEARTS);
    assert_int_equal(hearts_after_gust(s, TENGU_CROWNED, PLANT), HERO_HEARTS - 1);
    assert_int_equal(hearts_after_gust(s, TENGU_BARE, PLANT), HERO_HEARTS);
}

SCENARIO(every_attack_leaves_him_winded_for_over_two_seconds)
{
    for (int phase = 0; phase < FIGHT_PHASES; phase++) {
        begin_phase(s, phase);
        game(s)->world.run.assists = ASSIST_NO_DAMAGE;
        for (int turn = 0; turn < 4; turn++) {
            await(s, TENGU_ATTACKING);
            HOLD_UNTIL(s, NOTHING, A_ROUND, lord(s)->state != TENGU_ATTACKING);
            HOLD_WHILE(s, NOTHING, 150, lord(s)->state == TENGU_WINDED);
        }
    }
}

SCENARIO(a_crow_sinks_until_the_wind_throws_the_hero_back_and_is_then_replaced)
{
    begin_phase(s, TENGU_BARE);
    enemy_set_state(lord(s), TENGU_WINDED, 3 * A_ROUND);
    put(s, hero(s), 168, DECK_PX - 2);
    HOLD_UNTIL(s, NOTHING, 2 * A_ROUND, s->seen[EVENT_RETURN] == 1);
    assert_int_equal(hearts(s), HERO_HEARTS - 1);
    assert_int_equal(y_of(hero(s)), DECK_PX);
    HOLD_UNTIL(s, NOTHING, 60, count(s, KIND_WHITE_CROW) == FLOCK);
}

SCENARIO(a_hero_who_leapt_into_the_arena_is_thrown_back_onto_its_ledge)
{
    STAGE(s, 21, ".", ".", ".", ".", ".", ".", ".", "P...........>.", "XXXXXX.............XX",
          "XXXXXX.............XX", "XXXXXX.............XX");
    put(s, hero(s), 5 * CELL_PX + 24, 2 * CELL_PX);
    hold(s, NOTHING, 1);
    put(s, hero(s), 6 * CELL_PX + 20, DECK_PX + 100);
    HOLD_UNTIL(s, NOTHING, 60, s->seen[EVENT_HURT] == 1);
    assert_int_equal(outcome(s), STATE_PLAYING);
    assert_int_equal(y_of(hero(s)), DECK_PX);
}

SCENARIO(in_a_cramped_room_he_breaks_no_rule)
{
    STAGE(s, 6, "X", "X....X", "XP.>.X", "X");
    s->start = (Start){.abilities = ABILITY_SLASH | ABILITY_THROW | ABILITY_PLANT,
                       .assists = ASSIST_NO_DAMAGE};
    const int moves[] = {RIGHT | ATTACK, JUMP | THROW, DOWN | ATTACK, LEFT | PLANT, NOTHING};
    for (int i = 0; i < 600; i++) {
        hold(s, moves[i % COUNT_OF(moves)], 7);
    }
    assert_true(s->seen[EVENT_ATTACK] > 3);
}

static bool has_flock(const BossTest *test)
{
    const World *world = &test->game->world;
    int crows = 0;
    for (int32_t slot = 0; slot >= 0; slot = world_next_live(world, slot + 1)) {
        crows += world->characters[slot].kind == KIND_WHITE_CROW;
    }
    return crows == FLOCK && boss_test_boss(test)->state == TENGU_WINDED;
}

static void expect_the_flock(BossTest *test)
{
    boss_test_random_runs(test, has_flock, 3 * A_ROUND);
}

TEST(after_random_buttons_the_flock_and_an_opening_come_back)
{
    boss_test_each_of(KIND_TENGU_LORD, expect_the_flock);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_first_the_blade_bites_only_while_he_is_winded),
        cmocka_unit_test(his_ward_turns_the_blade_until_a_charm_bursts_it),
        cmocka_unit_test(a_stump_planted_from_a_crow_trips_his_dive),
        cmocka_unit_test(in_the_last_phase_the_blade_never_bites_and_the_crown_pricks),
        cmocka_unit_test(he_enters_the_sunbeam_only_under_the_reins),
        cmocka_unit_test(
            night_falls_as_he_enters_and_the_sun_rises_with_each_wound_of_the_last_phase),
        cmocka_unit_test(a_jump_or_the_stump_answers_a_gust_but_a_gale_takes_a_dash),
        cmocka_unit_test(every_attack_leaves_him_winded_for_over_two_seconds),
        cmocka_unit_test(a_crow_sinks_until_the_wind_throws_the_hero_back_and_is_then_replaced),
        cmocka_unit_test(a_hero_who_leapt_into_the_arena_is_thrown_back_onto_its_ledge),
        cmocka_unit_test(in_a_cramped_room_he_breaks_no_rule),
        cmocka_unit_test(after_random_buttons_the_flock_and_an_opening_come_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
