/* The great boar's own rules. test_boss_*.c have those of every boss. */
#include "boss_test.h"
#include "kinds/boar_lord/boar.h"
#include "scenario.h"

enum { SECOND = TICKS_PER_SECOND, FLOOR_PX = 9 * CELL_PX, REACTION_TICKS = 18 };

static Character *boar(Scenario *s)
{
    return the(s, KIND_BOAR_LORD);
}

static bool is(Scenario *s, const char *pose)
{
    return poses(s, boar(s), pose);
}

/* A bare arena of the default size, as the entrance ends. */
static void begin(Scenario *s, int phase)
{
    STAGE(s, 20, "X", ".", ".", ".", ".", ".", ".", ".", "...P.", "X");
    place(s, KIND_BOAR_LORD, 10, 8);
    HOLD_UNTIL(s, NOTHING, 4 * SECOND, boar(s)->state == BOAR_STALKING);
    boar(s)->hit_points -= phase * boss_full_health(boar(s)) / FIGHT_PHASES;
}

static void mount(Scenario *s, int phase, int x_px)
{
    begin(s, phase);
    hold(s, NOTHING, 1);
    enemy_set_state(boar(s), BOAR_WINDED, SECOND);
    boar(s)->as.boar.momentum = 0;
    put(s, hero(s), x_px, fixed_to_px(character_box(boar(s)).top) - 4);
    put(s, boar(s), x_px, FLOOR_PX);
    HOLD_UNTIL(s, NOTHING, 10, boar(s)->state == BOAR_RIDDEN);
}

static int wounds(Scenario *s)
{
    return boss_full_health(boar(s)) - boar(s)->hit_points;
}

static void stop_a_charge(Scenario *s)
{
    begin(s, 0);
    HOLD_UNTIL(s, NOTHING, 4 * SECOND, is(s, "paw"));
    hold(s, PLANT, 1);
    HOLD_UNTIL(s, NOTHING, 3 * SECOND, is(s, "dazed"));
}

SCENARIO(its_hide_turns_the_blade_even_while_it_is_dazed)
{
    stop_a_charge(s);
    put(s, hero(s), x_of(the(s, KIND_STUMP)), FLOOR_PX - CELL_PX);
    hold(s, ATTACK, 10);
    assert_int_equal(s->seen[EVENT_BLOCK], 1);
    assert_int_equal(wounds(s), 0);
}

SCENARIO(the_stump_stops_a_charge_and_is_then_the_step_to_its_back)
{
    stop_a_charge(s);
    hold(s, JUMP | RIGHT, 6);
    HOLD_UNTIL(s, RIGHT, SECOND, rides(s, KIND_STUMP));
    leap(s, JUMP | RIGHT);
    assert_true(rides(s, KIND_BOAR_LORD));
    assert_int_equal(hearts(s), 3);
    assert_int_equal(wounds(s), 0);
}

SCENARIO(a_jump_from_the_floor_falls_short_of_its_back_and_does_no_harm)
{
    stop_a_charge(s);
    put(s, hero(s), x_of(boar(s)) + 130, FLOOR_PX);
    hold(s, NOTHING, 2);
    leap(s, JUMP | LEFT);
    assert_true(grounded(s));
    assert_int_equal(hearts(s), 3);
}

SCENARIO(a_stump_planted_in_the_air_against_its_flank_has_room)
{
    stop_a_charge(s);
    put(s, hero(s), x_of(boar(s)) + 130, FLOOR_PX);
    hold(s, NOTHING, 2);
    hold(s, JUMP | LEFT, 20);
    hold(s, PLANT | LEFT, 2);
    assert_true(rides(s, KIND_STUMP));
}

SCENARIO(left_to_itself_it_stops_short_of_the_wall)
{
    begin(s, 0);
    put(s, hero(s), 16, FLOOR_PX);
    HOLD_UNTIL(s, NOTHING, 8 * SECOND, is(s, "winded"));
    assert_true(character_box(boar(s)).left >= CELL + hero(s)->size.x);
    assert_int_equal(hearts(s), 3);
}

SCENARIO(a_wall_at_full_gallop_wounds_it_and_throws_the_rider_clear)
{
    for (int seat = -100; seat <= 100; seat += 50) {
        mount(s, 0, 480);
        put(s, hero(s), x_of(boar(s)) + seat, y_of(hero(s)));
        HOLD_UNTIL(s, DOWN | RIGHT, 2 * SECOND, wounds(s) == 1);
        HOLD_UNTIL(s, DOWN | RIGHT, 2 * SECOND, grounded(s));
        assert_int_equal(hearts(s), 3);
    }
}

SCENARIO(a_wall_with_no_run_up_does_not_wound_it_but_the_far_one_does)
{
    mount(s, 0, 220);
    hold(s, DOWN | LEFT, 2 * SECOND);
    assert_int_equal(wounds(s), 0);
    assert_int_equal(s->seen[EVENT_BLOCK], 1);
    HOLD_UNTIL(s, DOWN | RIGHT, 2 * SECOND, wounds(s) == 1);
}

SCENARIO(no_wall_wounds_it_while_it_has_a_buck_left)
{
    for (int bucks = 0; bucks <= 1; bucks++) {
        mount(s, 1, 20 * CELL_PX - 150);
        boar(s)->as.boar.bucks = bucks;
        boar(s)->facing = 1;
        boar(s)->as.boar.momentum = 2 * BOAR_RAMMING_SPEED;
        int before = wounds(s);
        HOLD_UNTIL(s, DOWN | RIGHT, 12, s->seen[EVENT_BLOCK] + s->seen[EVENT_CRASH] > 0);
        assert_int_equal(wounds(s) - before, bucks);
    }
}

SCENARIO(a_rider_that_never_takes_the_reins_is_warned_and_then_pricked)
{
    mount(s, 0, 480);
    HOLD_UNTIL(s, NOTHING, 7 * SECOND, is(s, "quiver"));
    HOLD_WHILE(s, NOTHING, 45, hearts(s) == 3);
    HOLD_UNTIL(s, NOTHING, 10, hearts(s) == 2);
    assert_int_equal(wounds(s), 0);
}

SCENARIO(from_the_second_phase_a_buck_throws_a_rider_that_only_hangs_on)
{
    mount(s, 1, 480);
    HOLD_UNTIL(s, DOWN | RIGHT, 3 * SECOND, grounded(s));
    assert_int_equal(wounds(s), 2);
    assert_int_equal(hearts(s), 3);
}

SCENARIO(a_jump_early_or_late_in_the_crouch_clears_a_buck_whatever_else_is_held)
{
    const int also_held[] = {NOTHING, DOWN, DOWN | RIGHT, DOWN | LEFT, RIGHT};
    for (int i = 0; i < COUNT_OF(also_held); i++) {
        for (int wait = 8; wait <= 32; wait += 8) {
            mount(s, 1, 480);
            HOLD_UNTIL(s, DOWN, SECOND, is(s, "crouch"));
            hold(s, DOWN, wait);
            leap(s, also_held[i] | JUMP);
            assert_true(rides(s, KIND_BOAR_LORD));
            assert_int_equal(boar(s)->as.boar.bucks, 1);
        }
    }
}

SCENARIO(a_stamp_uproots_the_stump_and_from_the_second_phase_brings_down_the_roof)
{
    for (int phase = 0; phase < 2; phase++) {
        begin(s, phase);
        game(s)->world.run.assists = ASSIST_NO_DAMAGE;
        HOLD_UNTIL(s, NOTHING, 20 * SECOND, is(s, "rear"));
        hold(s, PLANT, 1);
        assert_int_equal(count(s, KIND_STUMP), 1);
        HOLD_UNTIL(s, NOTHING, SECOND, is(s, "stamp"));
        assert_int_equal(count(s, KIND_STUMP), 0);
        assert_int_equal(count(s, KIND_TREMOR), 2);
        assert_int_equal(count(s, KIND_BOULDER) > 0, phase > 0);
    }
}

SCENARIO(a_boulder_trembles_for_most_of_a_second_and_then_strikes_a_hero_that_stays)
{
    begin(s, 1);
    HOLD_UNTIL(s, NOTHING, 5 * SECOND, is(s, "stamp"));
    hold(s, PLANT, 1);
    HOLD_UNTIL(s, NOTHING, SECOND, s->seen[EVENT_CRACK] == 1);
    HOLD_WHILE(s, NOTHING, 50, hearts(s) == 3 && the(s, KIND_BOULDER)->velocity.y == 0);
    HOLD_UNTIL(s, NOTHING, SECOND, hearts(s) == 2);
}

SCENARIO(a_piglet_bowls_over_the_stump)
{
    begin(s, 2);
    HOLD_UNTIL(s, NOTHING, 5 * SECOND, count(s, KIND_PIGLET) == 1);
    hold(s, PLANT, 1);
    assert_int_equal(count(s, KIND_STUMP), 1);
    HOLD_UNTIL(s, NOTHING, 2 * SECOND, count(s, KIND_STUMP) == 0);
    assert_true(is(s, "call"));
}

SCENARIO(a_piglet_is_a_step_to_its_fathers_back)
{
    begin(s, 2);
    HOLD_UNTIL(s, NOTHING, 5 * SECOND, count(s, KIND_PIGLET) == 1);
    put(s, hero(s), x_of(the(s, KIND_PIGLET)) - 8, FLOOR_PX - 40);
    hold(s, NOTHING, 10);
    HOLD_UNTIL(s, DOWN | RIGHT, 2 * SECOND, is(s, "winded"));
    hold(s, NOTHING, 1);
    assert_true(rides(s, KIND_PIGLET));
    leap(s, JUMP | RIGHT);
    assert_true(rides(s, KIND_BOAR_LORD));
}

/* ---- A whole fight, by a player who needs 0.3 s to answer each new pose ---- */

typedef struct {
    int32_t seen,
        seen_for; /* the boar's state as the player knows it, and for how long it is not */
    int way;      /* that it has chosen to ride */
    int held;
} Player;

static int toward(int offset)
{
    return offset < 0 ? LEFT : RIGHT;
}

static int tap(const Player *player, int button)
{
    return button & ~player->held;
}

/* The offset in px to the first of the kind that is within reach, or INT32_MAX. */
static int nearby(Scenario *s, Kind kind, int reach)
{
    for (int i = 0; i < count(s, kind); i++) {
        const Character *other = nth(s, kind, i);
        int offset = x_of(other) - x_of(hero(s));
        if (int_abs(offset) < reach && (kind == KIND_BOULDER || offset * other->facing < 0)) {
            return offset;
        }
    }
    return INT32_MAX;
}

static int play_in_the_saddle(Scenario *s, Player *player)
{
    if (!player->way || player->seen == BOAR_BUCKING) {
        player->way = toward(10 * CELL_PX - x_of(boar(s)));
    }
    if (hero(s)->footing == FOOTING_AIR) {
        return player->held;
    }
    bool jumps = player->seen == BOAR_CROUCHING && boar(s)->state == BOAR_CROUCHING;
    return DOWN | player->way | (jumps ? tap(player, JUMP) : 0);
}

static int play_the_opening(Scenario *s, const Player *player, int offset)
{
    if (hero(s)->footing != FOOTING_AIR) {
        return toward(offset) | (int_abs(offset) < 220 ? tap(player, JUMP) : 0);
    }
    bool falls_short = hero(s)->velocity.y > PX(4) && y_of(hero(s)) > FLOOR_PX - 170;
    return toward(offset) | JUMP | (falls_short ? tap(player, PLANT) : 0);
}

static int play_on_foot(Scenario *s, const Player *player)
{
    int offset = x_of(boar(s)) - x_of(hero(s));
    bool faces = (offset < 0) == (hero(s)->facing < 0);
    int piglet = nearby(s, KIND_PIGLET, 84);
    int boulder = nearby(s, KIND_BOULDER, 50);
    if (grounded(s) && nearby(s, KIND_TREMOR, 110) != INT32_MAX) {
        return tap(player, JUMP);
    }
    if (grounded(s) && piglet != INT32_MAX) {
        return (piglet < 0) == (hero(s)->facing < 0) ? tap(player, ATTACK) : toward(piglet);
    }
    if (player->seen == BOAR_WINDED || player->seen == BOAR_DAZED) {
        return play_the_opening(s, player, offset);
    }
    if (boulder != INT32_MAX) {
        return toward(boulder ? -boulder : offset) | (player->held & JUMP);
    }
    if (player->seen == BOAR_PAWING && count(s, KIND_STUMP) == 0) {
        return faces ? tap(player, PLANT) : toward(offset);
    }
    return grounded(s) ? NOTHING : player->held & JUMP;
}

SCENARIO(a_player_with_slow_reactions_wins_unhurt_in_one_to_two_minutes)
{
    begin(s, 0);
    Player player = {.seen = BOAR_STALKING};
    while (outcome(s) == STATE_PLAYING && tick(s) < 120 * SECOND) {
        int32_t state = boar(s)->state;
        player.seen_for = state == player.seen ? 0 : player.seen_for + 1;
        player.seen = player.seen_for >= REACTION_TICKS ? state : player.seen;
        bool astride = state >= BOAR_RIDDEN && state <= BOAR_BUCKING;
        player.way = astride ? player.way : 0;
        player.held = astride ? play_in_the_saddle(s, &player) : play_on_foot(s, &player);
        hold(s, player.held, 1);
    }
    assert_int_equal(outcome(s), STATE_CLEARED);
    assert_true(tick(s) >= 60 * SECOND);
    assert_int_equal(hearts(s), 3);
}

static bool can_be_mounted(const BossTest *test)
{
    const Character *boss = boss_test_boss(test);
    return (boss->state == BOAR_WINDED || boss->state == BOAR_DAZED) &&
           boss->as.boar.patience_ticks > 0 && boss->footing == FOOTING_GROUND &&
           !test->game->world.run.hero.plant_spent;
}

static void expect_an_opening(BossTest *test)
{
    boss_test_random_runs(test, can_be_mounted, 30 * SECOND);
}

TEST(after_random_buttons_an_opening_and_the_stump_come_back)
{
    boss_test_each_of(KIND_BOAR_LORD, expect_an_opening);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_hide_turns_the_blade_even_while_it_is_dazed),
        cmocka_unit_test(the_stump_stops_a_charge_and_is_then_the_step_to_its_back),
        cmocka_unit_test(a_jump_from_the_floor_falls_short_of_its_back_and_does_no_harm),
        cmocka_unit_test(a_stump_planted_in_the_air_against_its_flank_has_room),
        cmocka_unit_test(left_to_itself_it_stops_short_of_the_wall),
        cmocka_unit_test(a_wall_at_full_gallop_wounds_it_and_throws_the_rider_clear),
        cmocka_unit_test(a_wall_with_no_run_up_does_not_wound_it_but_the_far_one_does),
        cmocka_unit_test(no_wall_wounds_it_while_it_has_a_buck_left),
        cmocka_unit_test(a_rider_that_never_takes_the_reins_is_warned_and_then_pricked),
        cmocka_unit_test(from_the_second_phase_a_buck_throws_a_rider_that_only_hangs_on),
        cmocka_unit_test(a_jump_early_or_late_in_the_crouch_clears_a_buck_whatever_else_is_held),
        cmocka_unit_test(a_stamp_uproots_the_stump_and_from_the_second_phase_brings_down_the_roof),
        cmocka_unit_test(
            a_boulder_trembles_for_most_of_a_second_and_then_strikes_a_hero_that_stays),
        cmocka_unit_test(a_piglet_bowls_over_the_stump),
        cmocka_unit_test(a_piglet_is_a_step_to_its_fathers_back),
        cmocka_unit_test(a_player_with_slow_reactions_wins_unhurt_in_one_to_two_minutes),
        cmocka_unit_test(after_random_buttons_an_opening_and_the_stump_come_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
