/* The kettle lord's own rules, and the gong's. test_boss_*.c have those of every boss. */
#include "boss_test.h"
#include "kinds/kettle_lord/kettle.h"
#include "scenario.h"

enum { SECOND = TICKS_PER_SECOND, FLOOR_PX = 9 * CELL_PX };

/* The number of wounds that he has taken as each round begins. */
enum { MUSHROOM, FROG, BOAR, CROW, LANTERN, UMBRELLA, FIRST_MEDLEY, SECOND_MEDLEY, KETTLE };

static Character *lord(Scenario *s)
{
    return the(s, KIND_KETTLE_LORD);
}

static int wounds(Scenario *s)
{
    return boss_full_health(lord(s)) - lord(s)->hit_points;
}

static void draw_hall(Scenario *s)
{
    STAGE(s, 16, "X", ".", ".", ".", ".", ".", ".", ".", "..P.", "X");
    place(s, KIND_KETTLE_LORD, 8, 8);
}

static void begin(Scenario *s, int round)
{
    draw_hall(s);
    HOLD_UNTIL(s, NOTHING, 4 * SECOND, lord(s)->state == KETTLE_CASTING);
    lord(s)->hit_points -= round;
}

/* His attacks pass through the hero meanwhile, and what they threw has come down by the end. */
static void await_opening(Scenario *s)
{
    for (int waited = 0; lord(s)->state != KETTLE_OPEN || count(s, KIND_TEA_DROP) > 0; waited++) {
        assert_true(waited < 15 * SECOND);
        hero(s)->hurt_ticks = 2;
        hold(s, NOTHING, 1);
    }
    hero(s)->hurt_ticks = 0;
}

static void get_on(Scenario *s)
{
    await_opening(s);
    put(s, hero(s), x_of(lord(s)), fixed_to_px(character_box(lord(s)).top) - 4);
    HOLD_UNTIL(s, NOTHING, SECOND, rides(s, KIND_KETTLE_LORD));
}

static void mount(Scenario *s, int round)
{
    begin(s, round);
    get_on(s);
}

static int toward_gong(Scenario *s)
{
    Fixed way = lord(s)->as.kettle.goal.x - lord(s)->position.x;
    return DOWN | (int_abs(way) < CELL / 2 ? NOTHING : way < 0 ? LEFT : RIGHT);
}

/* As a player would: the crow waits for the steam to rest, the lantern rises over it, and the
 * umbrella stops in it. */
static int with_care(Scenario *s)
{
    if (count(s, KIND_PLUME) == 0) {
        return toward_gong(s);
    }
    Character *plume = the(s, KIND_PLUME);
    int32_t form = lord(s)->as.kettle.form;
    if (form == FORM_CROW) {
        return lord(s)->velocity.x != 0 || poses(s, plume, "rest") ? toward_gong(s) : NOTHING;
    }
    bool is_low = hero(s)->position.y > character_box(plume).top;
    bool is_in_it = int_abs(plume->position.x - lord(s)->position.x) < CELL;
    return is_low && (form == FORM_LANTERN || is_in_it) ? DOWN : toward_gong(s);
}

static void ring_one_gong(Scenario *s)
{
    int rung = s->seen[EVENT_SWITCH];
    HOLD_UNTIL(s, with_care(s), 7 * SECOND, s->seen[EVENT_SWITCH] > rung);
    hold(s, DOWN, 1);
}

SCENARIO(each_form_can_be_ridden_into_its_gong_unhurt)
{
    static const int ROUNDS[FORM_COUNT] = {MUSHROOM, FROG, BOAR, CROW, LANTERN, UMBRELLA, KETTLE};
    for (int form = 0; form < FORM_COUNT; form++) {
        mount(s, ROUNDS[form]);
        assert_int_equal(lord(s)->as.kettle.form, form);
        ring_one_gong(s);
        assert_int_equal(wounds(s), ROUNDS[form] + 1);
        assert_int_equal(hearts(s), HERO_HEARTS);
        assert_int_equal(count(s, KIND_PLUME) + count(s, KIND_TEA_CHESTS), 0);
    }
}

SCENARIO(a_rider_who_does_not_steer_wounds_him_in_no_round_and_is_scalded)
{
    for (int round = MUSHROOM; round <= KETTLE; round++) {
        mount(s, round);
        HOLD_UNTIL(s, NOTHING, 9 * SECOND, hearts(s) < HERO_HEARTS);
        assert_true(poses(s, lord(s), "boil"));
        assert_int_equal(wounds(s), round);
        assert_int_equal(count(s, KIND_GONG), 0);
    }
}

SCENARIO(each_attack_finds_a_hero_who_stands_still)
{
    for (int round = MUSHROOM; round <= KETTLE; round++) {
        begin(s, round);
        lord(s)->as.kettle.decoy_is_over = true;
        HOLD_UNTIL(s, NOTHING, 4 * SECOND, lord(s)->state == KETTLE_ATTACKING);
        assert_int_equal(hearts(s), HERO_HEARTS);
        HOLD_UNTIL(s, NOTHING, 3 * SECOND, hearts(s) < HERO_HEARTS);
    }
}

SCENARIO(neither_the_hero_nor_the_blade_rings_a_gong)
{
    begin(s, MUSHROOM);
    await_opening(s);
    put(s, hero(s), x_of(the(s, KIND_GONG)), FLOOR_PX);
    hold(s, ATTACK, 20);
    assert_int_equal(s->seen[EVENT_BLOCK], 1);
    assert_true(poses(s, the(s, KIND_GONG), "wait"));
    assert_int_equal(wounds(s), 0);
}

SCENARIO(the_stump_stops_the_boar_and_opens_him_at_once)
{
    begin(s, BOAR);
    HOLD_UNTIL(s, NOTHING, 3 * SECOND, lord(s)->state == KETTLE_WARNING);
    hold(s, PLANT, 1);
    HOLD_UNTIL(s, NOTHING, 3 * SECOND, lord(s)->state == KETTLE_OPEN);
    assert_int_equal(hearts(s), HERO_HEARTS);
    assert_int_equal(count(s, KIND_STUMP), 0);
}

SCENARIO(a_flying_form_hovers_above_a_plain_jump_and_within_one_from_the_stump)
{
    begin(s, CROW);
    await_opening(s);
    put(s, hero(s), x_of(the(s, KIND_GONG)), FLOOR_PX);
    hold(s, NOTHING, SECOND);
    int lid_px = FLOOR_PX - fixed_to_px(character_box(lord(s)).top);
    assert_between(lid_px - fixed_to_px(hero_reach(0).rise), CELL_PX / 3, CELL_PX * 2 / 3);
}

SCENARIO(steam_scalds_a_rider_who_takes_the_lantern_through_it_before_it_has_risen)
{
    begin(s, LANTERN);
    await_opening(s);
    put(s, hero(s), x_of(lord(s)), FLOOR_PX);
    hold(s, NOTHING, SECOND);
    get_on(s);
    HOLD_UNTIL(s, toward_gong(s), SECOND, hearts(s) < HERO_HEARTS);
}

SCENARIO(steady_steam_rests_while_it_would_part_the_hero_from_him)
{
    begin(s, UMBRELLA);
    await_opening(s);
    put(s, hero(s), x_of(the(s, KIND_GONG)), FLOOR_PX);
    HOLD_WHILE(s, NOTHING, SECOND, poses(s, the(s, KIND_PLUME), "rest"));
    put(s, hero(s), x_of(lord(s)), FLOOR_PX);
    HOLD_UNTIL(s, NOTHING, SECOND, poses(s, the(s, KIND_PLUME), "blow"));
}

SCENARIO(in_a_medley_he_changes_under_his_rider_and_only_the_third_gong_wounds)
{
    for (int round = FIRST_MEDLEY; round <= SECOND_MEDLEY; round++) {
        mount(s, round);
        for (int gong = 1; gong < MOST_GONGS; gong++) {
            int32_t form = lord(s)->as.kettle.form;
            ring_one_gong(s);
            HOLD_UNTIL(s, DOWN, SECOND, lord(s)->state == KETTLE_OPEN);
            assert_true(rides(s, KIND_KETTLE_LORD));
            assert_int_not_equal(lord(s)->as.kettle.form, form);
            assert_int_equal(wounds(s), round);
        }
        ring_one_gong(s);
        assert_int_equal(wounds(s), round + 1);
        assert_int_equal(hearts(s), HERO_HEARTS);
    }
}

SCENARIO(a_medley_goes_on_from_the_gong_that_was_missed)
{
    mount(s, FIRST_MEDLEY);
    ring_one_gong(s);
    HOLD_UNTIL(s, NOTHING, 10 * SECOND, lord(s)->state == KETTLE_WARNING);
    assert_int_equal(lord(s)->as.kettle.form, FORM_FROG);
    assert_int_equal(lord(s)->as.kettle.gongs_rung, 1);
}

SCENARIO(with_three_hits_his_last_form_is_still_his_own)
{
    draw_hall(s);
    set_option(placed(s, KIND_KETTLE_LORD), "hits", 3);
    HOLD_UNTIL(s, NOTHING, 4 * SECOND, lord(s)->state == KETTLE_CASTING);
    lord(s)->hit_points = 1;
    await_opening(s);
    assert_int_equal(lord(s)->as.kettle.form, FORM_KETTLE);
}

SCENARIO(a_placed_gong_signals_only_for_a_ridden_mount_and_stays_rung)
{
    STAGE(s, 12, ".", ".", ".", ".", "P.", "X");
    place(s, KIND_WALKER, 4, 4)->facing = 1;
    place(s, KIND_GONG, 5, 4);
    hold(s, NOTHING, SECOND / 3);
    assert_true(poses(s, the(s, KIND_GONG), "wait"));
    put(s, hero(s), x_of(the(s, KIND_WALKER)), 4 * CELL_PX);
    HOLD_UNTIL(s, NOTHING, SECOND / 4, poses(s, the(s, KIND_GONG), "ring"));
    hold(s, NOTHING, SECOND);
    assert_true(poses(s, the(s, KIND_GONG), "rung"));
    assert_true(the(s, KIND_GONG)->done & DONE_LATCHED);
}

static bool offers_a_gong(const BossTest *test)
{
    const Character *boss = boss_test_boss(test);
    return (boss->body & BODY_RIDEABLE) && world_find(&test->game->world, boss->as.kettle.gong);
}

/* He stays no ride while an idle hero stands inside him, so a gong alone counts then. */
static bool has_opened(const BossTest *test)
{
    const Character *boss = boss_test_boss(test);
    return offers_a_gong(test) ||
           (kettle_is_open(boss) &&
            box_overlaps(character_box(boss), character_box(world_hero(&test->game->world))));
}

static void play_at_random(BossTest *test)
{
    boss_test_random_runs(test, has_opened, 15 * SECOND);
}

TEST(whatever_the_hero_does_another_opening_comes)
{
    boss_test_each_of(KIND_KETTLE_LORD, play_at_random);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_form_can_be_ridden_into_its_gong_unhurt),
        cmocka_unit_test(a_rider_who_does_not_steer_wounds_him_in_no_round_and_is_scalded),
        cmocka_unit_test(each_attack_finds_a_hero_who_stands_still),
        cmocka_unit_test(neither_the_hero_nor_the_blade_rings_a_gong),
        cmocka_unit_test(the_stump_stops_the_boar_and_opens_him_at_once),
        cmocka_unit_test(a_flying_form_hovers_above_a_plain_jump_and_within_one_from_the_stump),
        cmocka_unit_test(steam_scalds_a_rider_who_takes_the_lantern_through_it_before_it_has_risen),
        cmocka_unit_test(steady_steam_rests_while_it_would_part_the_hero_from_him),
        cmocka_unit_test(in_a_medley_he_changes_under_his_rider_and_only_the_third_gong_wounds),
        cmocka_unit_test(a_medley_goes_on_from_the_gong_that_was_missed),
        cmocka_unit_test(with_three_hits_his_last_form_is_still_his_own),
        cmocka_unit_test(a_placed_gong_signals_only_for_a_ridden_mount_and_stays_rung),
        cmocka_unit_test(whatever_the_hero_does_another_opening_comes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
