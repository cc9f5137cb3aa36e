/* Flame jets, paper that burns, folding panels and sliding mats. */
#include "scenario.h"

#include "enemy.h"

static bool is_paper(Scenario *s, int x, int y)
{
    return tile_at(s, x, y) == TILE_PAPER;
}

SCENARIO(a_flame_warns_and_then_wounds)
{
    STAGE(s, 20, ".", ".", ".", ".", ".....P.", "X");
    place(s, KIND_FLAME, 5, 4);
    HOLD_UNTIL(s, NOTHING, 60, hearts(s) == 2);
    assert_true(s->seen[EVENT_SWELL] == 1 &&
                tick(s) - s->last_tick[EVENT_SWELL] >= MIN_WARNING_TICKS);
}

SCENARIO(fire_creeps_at_its_pace_however_far_the_hero_is_and_stops_at_a_gap)
{
    STAGE(s, 60, "P.", "X.", "....ppppppppppppppppppppppppppppppppppppppppppppppppppXp.", ".");
    set_option(place(s, KIND_FIRE, 4, 2), "pace", 5);
    HOLD_UNTIL(s, NOTHING, 60, !is_paper(s, 4, 2));
    int start = tick(s);
    HOLD_UNTIL(s, NOTHING, 300, !is_paper(s, 53, 2));
    assert_int_equal(tick(s) - start, 49 * 5);
    hold(s, NOTHING, 100);
    assert_true(is_paper(s, 55, 2) && count(s, KIND_FIRE) == 0);
}

SCENARIO(each_cell_of_a_sheet_is_lit_once)
{
    STAGE(s, 20, "P.", "X.", "....pppp.", "....pppp.", "....pppp.", ".");
    place(s, KIND_FIRE, 5, 3);
    hold(s, NOTHING, 200);
    assert_int_equal(s->seen[EVENT_POP], 12);
    assert_false(is_paper(s, 7, 4));
}

SCENARIO(paper_scorches_before_it_wounds_and_a_retry_brings_it_back)
{
    STAGE(s, 20, ".", ".", "...P.", "..ppp.", ".", ".", "X");
    place(s, KIND_FIRE, 3, 3);
    HOLD_WHILE(s, NOTHING, MIN_WARNING_TICKS, hearts(s) == 3);
    HOLD_UNTIL(s, NOTHING, 20, hearts(s) == 2);
    hold(s, NOTHING, 100);
    assert_false(is_paper(s, 2, 3));
    hold(s, RETRY, 1);
    assert_true(is_paper(s, 2, 3));
}

SCENARIO(burnt_paper_comes_back_even_at_a_later_lantern)
{
    STAGE(s, 20, ".", ".", "P..L.", "XXXXXXpp.");
    place(s, KIND_FIRE, 7, 3);
    HOLD_UNTIL(s, NOTHING, 100, !is_paper(s, 6, 3));
    HOLD_UNTIL(s, RIGHT, 60, s->seen[EVENT_LANTERN] == 1);
    hold(s, RETRY, 1);
    assert_true(is_paper(s, 6, 3) && is_paper(s, 7, 3));
}

SCENARIO(a_jet_a_wild_wheel_a_floaters_flame_and_a_signal_light_paper_and_a_slash_does_not)
{
    STAGE(s, 20, "P.", "X.", ".", ".", "........p.", "X");
    set_option(place(s, KIND_FLAME, 6, 4), "toward", SIDE_RIGHT);
    HOLD_UNTIL(s, NOTHING, 120, !is_paper(s, 8, 4));

    STAGE(s, 20, "P.", "X.", ".", ".", "........p.", "X");
    place(s, KIND_WHEEL, 11, 4);
    HOLD_UNTIL(s, NOTHING, 120, !is_paper(s, 8, 4));

    STAGE(s, 20, ".", ".", ".", ".", "........P.", "........U.", ".", "........p.", "X");
    HOLD_UNTIL(s, NOTHING, 10, rides(s, KIND_FLOATER));
    HOLD_UNTIL(s, DOWN | ATTACK, 120, !is_paper(s, 8, 7));

    STAGE(s, 20, ".", ".", "...Pp.", "X");
    place(s, KIND_ZONE, 1, 2);
    place(s, KIND_FIRE, 4, 2)->on = LINKS(s, slot_of(s, KIND_ZONE));
    HOLD_WHILE(s, ATTACK, 100, is_paper(s, 4, 2));
    HOLD_UNTIL(s, LEFT, 100, !is_paper(s, 4, 2));
}

SCENARIO(paper_under_water_does_not_burn)
{
    STAGE(s, 20, "P.", "X.......~.", "....ppppppp.", ".");
    place(s, KIND_FIRE, 4, 2);
    hold(s, NOTHING, 200);
    assert_true(!is_paper(s, 7, 2) && is_paper(s, 8, 2) && is_paper(s, 9, 2));
}

static Placement *lay_fold(Scenario *s, const char *row)
{
    STAGE(s, 24, ".", ".", ".", ".", ".", ".", ".", ".", row, "XXXXX...X", "X");
    Placement *fold = place(s, KIND_FOLD, 7, 9);
    fold->facing = -1;
    return fold;
}

SCENARIO(a_fold_warns_and_flips_its_rider_over_the_wall_that_it_becomes)
{
    const char *const rows[] = {".....P.", "......P.", ".......P."};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        lay_fold(s, rows[i]);
        HOLD_UNTIL(s, NOTHING, 160, hero(s)->velocity.y < 0);
        assert_true(tick(s) - s->last_tick[EVENT_SWELL] >= MIN_WARNING_TICKS);
        assert_between(leap(s, NOTHING), 5 * 48, 6 * 48);
        const Character *fold = the(s, KIND_FOLD);
        assert_true(x_of(hero(s)) > x_of(fold) && hearts(s) == 3);
        HOLD_UNTIL(s, LEFT, 60, character_box(hero(s)).left == character_box(fold).right);
        HOLD_UNTIL(s, LEFT, 120, x_of(hero(s)) < 5 * 48);
        assert_int_equal(y_of(hero(s)), 9 * 48);
    }
}

SCENARIO(a_fold_follows_its_signal_and_is_never_solid_inside_a_body)
{
    lay_fold(s, "P.");
    place(s, KIND_ZONE, 3, 8);
    placed(s, KIND_FOLD)->off = LINKS(s, slot_of(s, KIND_ZONE));
    const Character *fold = the(s, KIND_FOLD);
    HOLD_WHILE(s, NOTHING, 300, fold->size.y == 3 * CELL && (fold->body & BODY_SOLID));
    HOLD_UNTIL(s, RIGHT, 60, s->seen[EVENT_SWELL] == 1);
    put(s, hero(s), 6 * 48, 10 * 48);
    hero(s)->velocity.x = 0;
    hold(s, NOTHING, 100);
    assert_true(fold->size.x == 3 * CELL && !(fold->body & BODY_SOLID));
    put(s, hero(s), 12 * 48, 9 * 48);
    HOLD_UNTIL(s, NOTHING, 2, fold->body & BODY_SOLID);
}

static Placement *lay_mats(Scenario *s, const char *above, const char *on)
{
    STAGE(s, 24, ".", ".", above, on, "XXXX..........X", "X");
    Placement *mats = place(s, KIND_TATAMI, 4, 4);
    set_option(mats, "width", 10);
    return mats;
}

static int carried_in(Scenario *s, int ticks)
{
    int x = x_of(hero(s));
    hold(s, NOTHING, ticks);
    return x_of(hero(s)) - x;
}

SCENARIO(mats_carry_what_stands_on_them_off_their_end_riders_and_all)
{
    lay_mats(s, ".", ".....P.");
    hold(s, NOTHING, 2);
    assert_int_equal(carried_in(s, 20), 40);
    hold(s, NOTHING, 300);
    assert_true(hero(s)->footing == FOOTING_GROUND && carried_in(s, 5) == 0);

    set_option(lay_mats(s, ".....P.", ".....A."), "speed", 1);
    HOLD_UNTIL(s, NOTHING, 10, rides(s, KIND_SPITTER));
    assert_int_equal(carried_in(s, 20), 80);
}

SCENARIO(mats_on_a_beat_pause_and_turn_and_those_that_are_off_stand_still)
{
    set_option(lay_mats(s, ".", "........P."), "every", 200);
    hold(s, NOTHING, 70);
    assert_int_equal(carried_in(s, 29), 0);
    assert_int_equal(carried_in(s, 10), -20);

    lay_mats(s, ".", "........P.");
    place(s, KIND_ZONE, 1, 3);
    placed(s, KIND_TATAMI)->on = LINKS(s, slot_of(s, KIND_ZONE));
    assert_int_equal(carried_in(s, 30), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flame_warns_and_then_wounds),
        cmocka_unit_test(fire_creeps_at_its_pace_however_far_the_hero_is_and_stops_at_a_gap),
        cmocka_unit_test(each_cell_of_a_sheet_is_lit_once),
        cmocka_unit_test(paper_scorches_before_it_wounds_and_a_retry_brings_it_back),
        cmocka_unit_test(burnt_paper_comes_back_even_at_a_later_lantern),
        cmocka_unit_test(
            a_jet_a_wild_wheel_a_floaters_flame_and_a_signal_light_paper_and_a_slash_does_not),
        cmocka_unit_test(paper_under_water_does_not_burn),
        cmocka_unit_test(a_fold_warns_and_flips_its_rider_over_the_wall_that_it_becomes),
        cmocka_unit_test(a_fold_follows_its_signal_and_is_never_solid_inside_a_body),
        cmocka_unit_test(mats_carry_what_stands_on_them_off_their_end_riders_and_all),
        cmocka_unit_test(mats_on_a_beat_pause_and_turn_and_those_that_are_off_stand_still),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
