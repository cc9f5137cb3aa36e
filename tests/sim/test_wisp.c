/* The wisp as a threat and as a light, and the brazier that it kindles. */
#include "scenario.h"

#include <kodama/sim/light.h>
#include <kodama/sim/openings.h>
#include <kodama/sim/signals.h>

static Character *wisp(Scenario *s)
{
    return the(s, KIND_WISP);
}

static int cells_behind(Scenario *s)
{
    return vec_longer_side(vec_sub(hero(s)->position, wisp(s)->position)) / CELL;
}

static bool burns(Scenario *s)
{
    return poses(s, the(s, KIND_BRAZIER), "burning");
}

/* A wisp in front of the hero, a lantern, and farther on a brazier that is walled in overhead. */
static void before_a_brazier(Scenario *s)
{
    STAGE(s, 60, "...................XXX.", "...................X.X.", "...................XXX.",
          ".", ".P.......L.", "X");
    place(s, KIND_WISP, 2, 4);
    place(s, KIND_BRAZIER, 20, 1);
    place(s, KIND_GATE, 30, 4)->on = LINKS(s, slot_of(s, KIND_BRAZIER));
}

SCENARIO(a_wisp_comes_out_of_rock_and_warns_before_it_lunges)
{
    STAGE(s, 20, "....X", "....X", ".P..X", "X");
    place(s, KIND_WISP, 7, 1);
    HOLD_UNTIL(s, NOTHING, 300, s->seen[EVENT_ATTACK] == 1);
    assert_true(hearts(s) == 3 && tick(s) - s->last_tick[EVENT_WARN] >= 20);
    HOLD_UNTIL(s, NOTHING, 32, hearts(s) == 2);
}

SCENARIO(a_wisp_lurks_until_the_hero_is_within_its_range)
{
    STAGE(s, 20, ".", ".", ".P.", "X");
    set_option(place(s, KIND_WISP, 6, 2), "range", 3);
    HOLD_WHILE(s, NOTHING, 60, poses(s, wisp(s), "lurk"));
    HOLD_UNTIL(s, RIGHT, 30, poses(s, wisp(s), "follow"));
}

SCENARIO(a_jump_avoids_the_lunge)
{
    STAGE(s, 20, ".", ".", ".", ".", ".P.", "X");
    place(s, KIND_WISP, 6, 4);
    HOLD_UNTIL(s, NOTHING, 300, s->seen[EVENT_ATTACK] == 1);
    leap(s, JUMP);
    assert_true(hearts(s) == 3 && poses(s, wisp(s), "gutter"));
}

static void gallop_from_a_wisp(Scenario *s)
{
    STAGE(s, 120, ".", ".", "......P.", "......W.", "X");
    place(s, KIND_WISP, 1, 1);
    HOLD_UNTIL(s, NOTHING, 15, rides(s, KIND_WALKER));
}

SCENARIO(no_gallop_outruns_a_wisp)
{
    gallop_from_a_wisp(s);
    HOLD_UNTIL(s, DOWN | RIGHT, 300, hearts(s) == 2);
}

SCENARIO(a_rider_can_slash_a_wisp_that_lunges_from_behind)
{
    gallop_from_a_wisp(s);
    HOLD_UNTIL(s, DOWN | RIGHT, 300, x_of(hero(s)) - x_of(wisp(s)) < 70);
    HOLD_WHILE(s, DOWN | RIGHT | ATTACK, 60, rides(s, KIND_WALKER) && hearts(s) == 3);
    assert_true(poses(s, wisp(s), "trail"));
}

SCENARIO(a_slash_or_a_charm_wins_a_wisp_which_then_trails_and_shines_and_is_left_alone)
{
    const int blows[] = {ATTACK, THROW};
    for (int i = 0; i < COUNT_OF(blows); i++) {
        before_a_brazier(s);
        Fixed glimmer = character_light(&game(s)->world, wisp(s)).radius;
        HOLD_UNTIL(s, blows[i], 10, poses(s, wisp(s), "trail"));
        assert_true(signal_holds(&game(s)->world, slot_of(s, KIND_WISP)));
        assert_true(character_light(&game(s)->world, wisp(s)).radius > 3 * glimmer);
        HOLD_WHILE(s, RIGHT, 80, cells_behind(s) <= 3);
        for (int slash = 0; slash < 10; slash++) {
            hold(s, slash % 2 ? LEFT : RIGHT, 14);
            hold(s, UP | ATTACK, 6);
        }
        assert_true(hearts(s) == 3 && s->seen[EVENT_HIT] == 1);
    }
}

SCENARIO(only_a_wisp_that_is_won_lights_a_brazier_even_through_rock)
{
    before_a_brazier(s);
    s->start.assists = ASSIST_NO_DAMAGE;
    put(s, hero(s), 6 * CELL_PX, 5 * CELL_PX);
    HOLD_UNTIL(s, RIGHT, 200, x_of(hero(s)) > 20 * CELL_PX);
    HOLD_WHILE(s, NOTHING, 500, !burns(s));

    before_a_brazier(s);
    hold(s, ATTACK, 10);
    HOLD_UNTIL(s, RIGHT, 400, x_of(hero(s)) > 32 * CELL_PX);
    assert_true(burns(s));
}

SCENARIO(a_retry_keeps_a_wisp_only_if_it_was_won_before_the_lantern)
{
    before_a_brazier(s);
    hold(s, ATTACK, 10);
    hold(s, RETRY, 1);
    assert_true(poses(s, wisp(s), "lurk"));
    hold(s, ATTACK, 10);
    HOLD_UNTIL(s, RIGHT, 400, burns(s));
    hold(s, RETRY, 1);
    assert_true(!burns(s) && poses(s, wisp(s), "trail"));
    HOLD_UNTIL(s, RIGHT, 400, burns(s));
}

SCENARIO(a_saved_game_keeps_a_wisp_that_nothing_is_wired_to)
{
    before_a_brazier(s);
    hold(s, ATTACK, 10);
    HOLD_UNTIL(s, RIGHT, 200, s->seen[EVENT_LANTERN] == 1);
    Openings kept = openings_of(game(s));
    before_a_brazier(s);
    s->start.lantern = slot_of(s, KIND_LANTERN);
    assert_true(openings_apply(&kept, game(s)));
    openings_free(&kept);
    HOLD_UNTIL(s, RIGHT, 400, burns(s));
}

SCENARIO(a_wisp_that_appeared_on_a_signal_still_trails_after_a_retry)
{
    STAGE(s, 40, ".", ".", ".PK.......L.", "X");
    place(s, KIND_WISP, 5, 2)->on = LINKS(s, slot_of(s, KIND_SWITCH));
    HOLD_UNTIL(s, RIGHT, 30, count(s, KIND_WISP) == 1);
    HOLD_UNTIL(s, NOTHING, 100, s->seen[EVENT_WARN] == 1);
    HOLD_UNTIL(s, THROW, 30, poses(s, wisp(s), "trail"));
    HOLD_UNTIL(s, RIGHT, 200, s->seen[EVENT_LANTERN] == 1);
    hold(s, RETRY, 1);
    hold(s, NOTHING, 120);
    assert_true(poses(s, wisp(s), "trail") && cells_behind(s) <= 3 && hearts(s) == 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wisp_comes_out_of_rock_and_warns_before_it_lunges),
        cmocka_unit_test(a_wisp_lurks_until_the_hero_is_within_its_range),
        cmocka_unit_test(a_jump_avoids_the_lunge),
        cmocka_unit_test(no_gallop_outruns_a_wisp),
        cmocka_unit_test(a_rider_can_slash_a_wisp_that_lunges_from_behind),
        cmocka_unit_test(
            a_slash_or_a_charm_wins_a_wisp_which_then_trails_and_shines_and_is_left_alone),
        cmocka_unit_test(only_a_wisp_that_is_won_lights_a_brazier_even_through_rock),
        cmocka_unit_test(a_retry_keeps_a_wisp_only_if_it_was_won_before_the_lantern),
        cmocka_unit_test(a_saved_game_keeps_a_wisp_that_nothing_is_wired_to),
        cmocka_unit_test(a_wisp_that_appeared_on_a_signal_still_trails_after_a_retry),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
