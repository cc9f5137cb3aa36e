/* Steam, geysers and screens. */
#include "written_stage.h"

#include "enemy.h"

SCENARIO(steam_scalds_along_its_lane_each_way_and_only_after_its_warning)
{
    const char *const jets[] = {"steam,2,8\n", "steam,2,4,,toward=down\n",
                                "steam,0,8,,toward=right\n", "steam,5,8,,toward=left\n"};
    for (int i = 0; i < COUNT_OF(jets); i++) {
        make_stage(s, "", jets[i]);
        HOLD_UNTIL(s, NOTHING, 60, s->seen[EVENT_HURT] == 1);
        assert_int_equal(s->seen[EVENT_SWELL], 1);
        assert_true(tick(s) - s->last_tick[EVENT_SWELL] >= MIN_WARNING_TICKS);
    }
    make_stage(s, "", "steam,6,8,,toward=left\n");
    HOLD_WHILE(s, NOTHING, 200, s->seen[EVENT_HURT] == 0);
}

SCENARIO(a_steady_jet_that_is_switched_on_still_warns)
{
    make_stage(s, "", "zone,4,8,,id=tap\nsteam,8,8,,toward=left,length=6,every=0,on=tap\n");
    HOLD_WHILE(s, NOTHING, 100, s->seen[EVENT_SWELL] == 0);
    run_to(s, 4);
    HOLD_UNTIL(s, NOTHING, 80, s->seen[EVENT_HURT] == 1);
    assert_true(s->last_tick[EVENT_ATTACK] - s->last_tick[EVENT_SWELL] >= MIN_WARNING_TICKS);
}

SCENARIO(the_stump_and_a_screen_stop_a_jet)
{
    make_stage(s, "", "steam,8,8,,toward=left,length=8\n");
    hold(s, PLANT, 1);
    HOLD_WHILE(s, NOTHING, 120, s->seen[EVENT_HURT] == 0);
    make_stage(s, "", "steam,8,8,,toward=left,length=8\nscreen,5,8,,mode=blow\n");
    HOLD_WHILE(s, NOTHING, 120, s->seen[EVENT_HURT] == 0);
}

/* In whole cells above the floor, over one eruption. */
static int height_reached(Scenario *s, const char *option_of_1)
{
    STAGE(s, 10, ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", "..P.", "XX..X", "X");
    Placement *placement = place(s, KIND_GEYSER, 2, 11);
    set_option(placement, option_of_1, 1);
    int top = y_of(hero(s));
    for (int i = 0; i < 120; i++) {
        hold(s, NOTHING, 1);
        top = int_min(top, y_of(hero(s)));
    }
    assert_int_equal(outcome(s), STATE_PLAYING);
    return (11 * CELL_PX - top) / CELL_PX;
}

SCENARIO(a_geyser_lifts_by_its_height_and_throws_by_its_throw_with_a_lid_or_without)
{
    assert_int_equal(height_reached(s, "height"), 1 + 2);
    assert_int_equal(height_reached(s, "throw"), 5 + 1);
    assert_int_equal(height_reached(s, "lid"), 5 + 2);
}

SCENARIO(a_lid_neither_crushes_its_rider_at_a_roof_nor_shuts_the_hero_in_the_well)
{
    make_stage(s, "XX..X", "geyser,2,9,,height=9\n");
    HOLD_WHILE(s, NOTHING, 300, outcome(s) == STATE_PLAYING);

    STAGE(s, 10, ".", ".", ".", ".", ".", ".", "P.", "XX..X", "X");
    place(s, KIND_GEYSER, 2, 7);
    hold(s, NOTHING, 80);
    put(s, hero(s), 3 * CELL_PX, 8 * CELL_PX);
    HOLD_UNTIL(s, NOTHING, 130, y_of(hero(s)) == 7 * CELL_PX);
}

SCENARIO(a_geyser_under_blocks_rises_to_its_full_height_once_one_of_them_is_broken)
{
    STAGE(s, 10, ".", ".", ".", ".", ".", ".", ".", ".", "..P.", "XXBBX", "XX..X", "X");
    set_option(place(s, KIND_GEYSER, 2, 10), "every", 0);
    const Character *geyser = the(s, KIND_GEYSER);
    HOLD_WHILE(s, NOTHING, 60, character_box(geyser).top == 10 * CELL);
    hold(s, JUMP, 8);
    for (int i = 0; i < 40 && s->seen[EVENT_BREAK] == 0; i++) {
        hold(s, i % 2 ? DOWN | ATTACK : DOWN, 1);
    }
    HOLD_UNTIL(s, NOTHING, 60, character_box(geyser).top == 5 * CELL);
    assert_int_equal(s->seen[EVENT_BREAK], 2);
}

SCENARIO(a_screen_pushes_the_hero_and_draws_back_rather_than_crush_or_trap_it)
{
    make_stage(s, "", "zone,2,8,,id=go\nscreen,4,8,,toward=left,range=4,height=5,on=go\n");
    const Character *screen = the(s, KIND_SCREEN);
    HOLD_UNTIL(s, NOTHING, 100, character_box(hero(s)).left == 0);
    HOLD_UNTIL(s, NOTHING, 100, x_of(screen) == 4 * CELL_PX + 24);
    assert_int_equal(outcome(s), STATE_PLAYING);
}

SCENARIO(each_blow_sends_a_screen_to_its_other_end_where_it_signals)
{
    make_stage(s, "", "screen,3,8,,id=door,mode=blow,range=2\ngate,12,8,,on=door\n");
    const Character *screen = the(s, KIND_SCREEN);
    HOLD_WHILE(s, NOTHING, 300, x_of(screen) == 3 * CELL_PX + 24);
    HOLD_UNTIL(s, ATTACK, 100, gate_is_up(s, 12));
    assert_int_equal(x_of(screen), 5 * CELL_PX + 24);
    HOLD_UNTIL(s, THROW, 150, gate_is_down(s, 12));
    assert_int_equal(x_of(screen), 3 * CELL_PX + 24);
}

SCENARIO(a_screen_on_a_beat_warns_and_goes_there_and_back_in_each_cycle)
{
    make_stage(s, "", "screen,8,8\n");
    const Character *screen = the(s, KIND_SCREEN);
    HOLD_UNTIL(s, NOTHING, 240, x_of(screen) == 11 * CELL_PX + 24);
    assert_true(s->last_tick[EVENT_ATTACK] - s->last_tick[EVENT_SWELL] >= MIN_WARNING_TICKS);
    HOLD_UNTIL(s, NOTHING, 125, x_of(screen) == 8 * CELL_PX + 24);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steam_scalds_along_its_lane_each_way_and_only_after_its_warning),
        cmocka_unit_test(a_steady_jet_that_is_switched_on_still_warns),
        cmocka_unit_test(the_stump_and_a_screen_stop_a_jet),
        cmocka_unit_test(
            a_geyser_lifts_by_its_height_and_throws_by_its_throw_with_a_lid_or_without),
        cmocka_unit_test(a_lid_neither_crushes_its_rider_at_a_roof_nor_shuts_the_hero_in_the_well),
        cmocka_unit_test(a_geyser_under_blocks_rises_to_its_full_height_once_one_of_them_is_broken),
        cmocka_unit_test(a_screen_pushes_the_hero_and_draws_back_rather_than_crush_or_trap_it),
        cmocka_unit_test(each_blow_sends_a_screen_to_its_other_end_where_it_signals),
        cmocka_unit_test(a_screen_on_a_beat_warns_and_goes_there_and_back_in_each_cycle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
