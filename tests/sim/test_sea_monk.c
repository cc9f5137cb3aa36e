/* The sea monk's own rules. What holds of every boss is in test_boss_*.c. */
#include "boss_test.h"
#include "kinds/sea_monk/monk.h"
#include "scenario.h"

#define MONK_TEST(name)                               \
    static void name##_body(BossTest *test);          \
    TEST(name)                                        \
    {                                                 \
        boss_test_own_stage("sea_monk", name##_body); \
    }                                                 \
    static void name##_body(BossTest *test)

#define STEP_UNTIL(test, buttons, limit, condition) \
    for (int waited = 0; !(condition); waited++) {  \
        assert_true(waited < (limit));              \
        boss_test_step(test, (Buttons)(buttons));   \
    }

enum { MOMENT_TICKS = 3 * TICKS_PER_SECOND };

static const Character *hero_in(const BossTest *test)
{
    return world_hero(&test->game->world);
}

static bool monk_is(const BossTest *test, MonkState state)
{
    return boss_test_boss(test)->state == (int32_t)state;
}

static bool has_seen(const BossTest *test, EventType type)
{
    return events_include(&test->game->events, type);
}

static const Character *find(const BossTest *test, Kind kind, int32_t state)
{
    for (int32_t slot = 0; slot < NEAR_SLOTS; slot++) {
        const Character *character = &test->game->world.characters[slot];
        if (character->kind == (int32_t)kind && character->state == state) {
            return character;
        }
    }
    return NULL;
}

static bool stands_on(const BossTest *test, Kind kind)
{
    const Character *under = world_find(&test->game->world, hero_in(test)->support);
    return under && under->kind == (int32_t)kind;
}

static Buttons toward(const BossTest *test, Fixed x)
{
    Fixed way = x - hero_in(test)->position.x;
    return int_abs(way) < PX(12) ? 0 : way < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
}

static void put_hero(BossTest *test, Vec feet)
{
    assert_true(game_move_hero(test->game, feet));
    test->game->world.characters[HERO_SLOT].hurt_ticks = 0;
    test->game->world.run.hero.stun_ticks = 0;
}

/* Waits for the fist, and puts the hero this far along the skiff toward the end that throws. */
static const Character *board(BossTest *test, MonkPhase phase, Fixed along)
{
    SkiffState aimed = phase == MONK_HATTED ? SKIFF_AIMED_FOR_STUMP : SKIFF_AIMED;
    boss_test_enter_phase(test, (int)phase);
    STEP_UNTIL(test, 0, TRY_TICKS, find(test, KIND_SKIFF, aimed));
    const Character *skiff = find(test, KIND_SKIFF, aimed);
    put_hero(test, vec(skiff->position.x + skiff->facing * along, character_box(skiff).top));
    return skiff;
}

static void put_on_crown(BossTest *test, MonkPhase phase)
{
    boss_test_enter_phase(test, (int)phase);
    STEP_UNTIL(test, 0, TRY_TICKS,
               monk_is(test, MONK_ATTACKING) && boss_test_boss(test)->velocity.y == 0);
    put_hero(test, vec_sub(monk_crown(boss_test_boss(test)), vec(0, PX(20))));
    STEP_UNTIL(test, 0, MOMENT_TICKS, stands_on(test, KIND_MONK_CROWN));
}

static int32_t wounds_in_phase(const BossTest *test)
{
    const Character *monk = boss_test_boss(test);
    return (boss_full_health(monk) - monk->hit_points) % (boss_full_health(monk) / FIGHT_PHASES);
}

MONK_TEST(the_fist_hurts_on_its_own_end_and_throws_from_the_other)
{
    const Character *skiff = board(test, MONK_BARE, -SKIFF_END);
    STEP_UNTIL(test, 0, MOMENT_TICKS, has_seen(test, EVENT_HURT));

    board(test, MONK_BARE, SKIFF_END);
    STEP_UNTIL(test, 0, MOMENT_TICKS, has_seen(test, EVENT_SPRING));
    STEP_UNTIL(test, 0, MOMENT_TICKS, hero_in(test)->velocity.y >= 0);
    assert_true(skiff->position.y - hero_in(test)->position.y >= 8 * CELL);
    assert_int_equal(hero_in(test)->hurt_ticks, 0);
}

MONK_TEST(a_throw_wounds_him_only_if_it_is_steered_onto_his_crown)
{
    for (int steers = 0; steers <= 1; steers++) {
        board(test, MONK_BARE, SKIFF_END);
        STEP_UNTIL(test, 0, MOMENT_TICKS, monk_is(test, MONK_STARTLED));
        STEP_UNTIL(test, steers ? toward(test, boss_test_boss(test)->position.x) : 0, MOMENT_TICKS,
                   !monk_is(test, MONK_STARTLED));
        assert_int_equal(wounds_in_phase(test), steers);
    }
}

MONK_TEST(his_crown_is_a_platform_in_every_phase_and_standing_on_it_is_no_wound)
{
    for (MonkPhase phase = MONK_BARE; phase <= MONK_TOWERING; phase++) {
        put_on_crown(test, phase);
        boss_test_step(test, 0);
        assert_int_equal(wounds_in_phase(test), 0);
    }
}

MONK_TEST(his_hat_comes_off_for_a_thrown_stump_and_not_for_a_thrown_hero)
{
    for (int plants = 0; plants <= 1; plants++) {
        const Character *skiff = board(test, MONK_HATTED, PX(20));
        boss_test_step(test, skiff->facing < 0 ? BUTTON_LEFT : BUTTON_RIGHT);
        boss_test_step(test, plants ? BUTTON_PLANT : 0);
        STEP_UNTIL(test, 0, MOMENT_TICKS, monk_is(test, MONK_SMITING));
        STEP_UNTIL(test, toward(test, boss_test_boss(test)->position.x), MOMENT_TICKS,
                   !monk_is(test, MONK_SMITING) && !monk_is(test, MONK_DAZED));
        assert_int_equal(wounds_in_phase(test), plants);
    }
}

MONK_TEST(the_lightning_wounds_him_only_if_the_hero_steps_away_from_the_stump)
{
    for (int steps = 0; steps <= 1; steps++) {
        put_on_crown(test, MONK_TOWERING);
        boss_test_step(test, BUTTON_PLANT);
        STEP_UNTIL(test, 0, 2, monk_is(test, MONK_DREADING));
        Fixed x = hero_in(test)->position.x - steps * hero_in(test)->facing * CELL;
        STEP_UNTIL(test, toward(test, x), MOMENT_TICKS,
                   has_seen(test, EVENT_HURT) || has_seen(test, EVENT_HIT));
        assert_int_equal(wounds_in_phase(test), steps);
        assert_int_equal(has_seen(test, EVENT_HURT), !steps);
    }
}

MONK_TEST(a_swimmer_jumps_up_through_a_skiff_onto_its_deck)
{
    boss_test_enter_phase(test, MONK_BARE);
    const Character *skiff = find(test, KIND_SKIFF, SKIFF_AFLOAT);
    put_hero(test, vec(skiff->position.x, boss_test_boss(test)->as.monk.sea_y + 2 * CELL));
    STEP_UNTIL(test, waited % 20 < 18 ? BUTTON_JUMP : 0, MOMENT_TICKS, stands_on(test, KIND_SKIFF));
}

MONK_TEST(a_swamped_skiff_is_back_within_two_seconds)
{
    boss_test_enter_phase(test, MONK_BARE);
    STEP_UNTIL(test, 0, TRY_TICKS, find(test, KIND_SKIFF, SKIFF_SWAMPED));
    const Character *skiff = find(test, KIND_SKIFF, SKIFF_SWAMPED);
    STEP_UNTIL(test, 0, 2 * TICKS_PER_SECOND, skiff->state != SKIFF_SWAMPED);
}

static bool offers_a_throw(const BossTest *test)
{
    return find(test, KIND_SKIFF, SKIFF_AIMED) || find(test, KIND_SKIFF, SKIFF_AIMED_FOR_STUMP);
}

MONK_TEST(whatever_the_hero_has_done_another_throw_comes)
{
    boss_test_random_runs(test, offers_a_throw, TRY_TICKS);
}

SCENARIO(a_novice_throws_a_hero_who_stands_on_the_far_end_and_no_other)
{
    for (int facing = -1; facing <= 1; facing += 2) {
        STAGE(s, 9, ".", ".", ".", ".....P.", ".", "~", "~", "X");
        place(s, KIND_NOVICE, 4, 5)->facing = facing;
        int throws = s->seen[EVENT_SPRING];
        hold(s, NOTHING, 80);
        assert_int_equal(s->seen[EVENT_SPRING] - throws, facing > 0);
        assert_int_equal(hearts(s), HERO_HEARTS);
    }
}

SCENARIO(he_finds_a_skiff_that_has_taken_the_slot_of_a_coin)
{
    STAGE(s, 100, ".", ".", ".", ".", "POOO.", "XXXXXX~", "XXXXXX~", "X");
    place(s, KIND_SEA_MONK, 88, 4);
    HOLD_UNTIL(s, RIGHT, MOMENT_TICKS, count(s, KIND_COIN) == 0);
    assert_int_equal(count(s, KIND_SKIFF), 0);
    put(s, hero(s), 88 * CELL_PX, 3 * CELL_PX);
    HOLD_UNTIL(s, NOTHING, 2 * MOMENT_TICKS, count(s, KIND_MONK_FIST) == 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fist_hurts_on_its_own_end_and_throws_from_the_other),
        cmocka_unit_test(a_throw_wounds_him_only_if_it_is_steered_onto_his_crown),
        cmocka_unit_test(his_crown_is_a_platform_in_every_phase_and_standing_on_it_is_no_wound),
        cmocka_unit_test(his_hat_comes_off_for_a_thrown_stump_and_not_for_a_thrown_hero),
        cmocka_unit_test(the_lightning_wounds_him_only_if_the_hero_steps_away_from_the_stump),
        cmocka_unit_test(a_swimmer_jumps_up_through_a_skiff_onto_its_deck),
        cmocka_unit_test(a_swamped_skiff_is_back_within_two_seconds),
        cmocka_unit_test(whatever_the_hero_has_done_another_throw_comes),
        cmocka_unit_test(a_novice_throws_a_hero_who_stands_on_the_far_end_and_no_other),
        cmocka_unit_test(he_finds_a_skiff_that_has_taken_the_slot_of_a_coin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
