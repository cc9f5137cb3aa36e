/* An ambush shuts the hero in, and never leaves it with no way on. */
#include "written_stage.h"

#include <kodama/sim/openings.h>

#define AMBUSH(first, second)               \
    "zone,10,8,,id=room,width=8,height=4\n" \
    "gate,7,8,,off=room,on=a b\n"           \
    "gate,20,8,,on=a b\n" first ",14,8,,id=a,on=room\n" second ",17,8,,id=b,on=room\n"

static const Kind FIRST = KIND_MONKEY;
static const Kind SECOND = KIND_CRAB;
#define THE_AMBUSH AMBUSH("monkey", "crab")

static void (*const COMEBACKS[])(Scenario *s) = {retry_once, resume};

static bool has_arrived(const Character *enemy)
{
    return enemy && !(enemy->body & BODY_ARRIVING);
}

static void spring_it(Scenario *s)
{
    run_to(s, 10);
    HOLD_UNTIL(s, NOTHING, 3 * ARRIVAL_TICKS,
               has_arrived(placed_in(s, FIRST, 14)) && has_arrived(placed_in(s, SECOND, 17)));
    assert_true(gate_is_down(s, 7) && gate_is_down(s, 20));
}

static void win_it(Scenario *s)
{
    beat(s, placed_in(s, SECOND, 17));
    HOLD_UNTIL(s, NOTHING, 40, gate_is_up(s, 7) && gate_is_up(s, 20));
}

SCENARIO(an_ambush_shuts_both_gates_until_both_enemies_are_beaten)
{
    make_stage(s, "", THE_AMBUSH);
    HOLD_WHILE(s, NOTHING, 30,
               gate_is_up(s, 7) && gate_is_down(s, 20) && count(s, FIRST) + count(s, SECOND) == 0);
    spring_it(s);
    assert_int_equal(s->seen[EVENT_HURT], 0);
    beat(s, placed_in(s, FIRST, 14));
    HOLD_WHILE(s, LEFT, 60, gate_is_down(s, 7) && gate_is_down(s, 20));
    win_it(s);
    run_to(s, 22);
}

SCENARIO(a_retry_from_before_an_ambush_sets_it_again)
{
    for (int i = 0; i < COUNT_OF(COMEBACKS); i++) {
        make_stage(s, "", THE_AMBUSH "lantern,4,8\n");
        spring_it(s);
        beat(s, placed_in(s, FIRST, 14));
        win_it(s);
        COMEBACKS[i](s);
        HOLD_WHILE(s, NOTHING, 60,
                   gate_is_up(s, 7) && gate_is_down(s, 20) &&
                       count(s, FIRST) + count(s, SECOND) == 0);
        spring_it(s);
    }
}

SCENARIO(a_retry_from_inside_an_ambush_brings_back_only_the_enemies_that_were_left)
{
    for (int i = 0; i < COUNT_OF(COMEBACKS); i++) {
        make_stage(s, "", THE_AMBUSH "lantern,12,8\n");
        spring_it(s);
        beat(s, placed_in(s, FIRST, 14));
        run_to(s, 12);
        COMEBACKS[i](s);
        assert_true(gate_is_down(s, 7) && gate_is_down(s, 20));
        HOLD_UNTIL(s, NOTHING, ARRIVAL_TICKS + 1, has_arrived(placed_in(s, SECOND, 17)));
        assert_int_equal(count(s, FIRST), 0);
        win_it(s);
    }
}

SCENARIO(an_ambush_that_was_won_before_the_lantern_stays_won)
{
    for (int i = 0; i < COUNT_OF(COMEBACKS); i++) {
        make_stage(s, "", THE_AMBUSH "lantern,23,8\n");
        spring_it(s);
        beat(s, placed_in(s, FIRST, 14));
        win_it(s);
        run_to(s, 23);
        COMEBACKS[i](s);
        HOLD_WHILE(s, LEFT, 160,
                   gate_is_up(s, 7) && gate_is_up(s, 20) &&
                       count(s, FIRST) + count(s, SECOND) == 0);
    }
}

SCENARIO(a_wild_enemy_that_was_left_alive_comes_back_and_the_gates_stay_open)
{
    for (int i = 0; i < COUNT_OF(COMEBACKS); i++) {
        make_stage(s, "", THE_AMBUSH "lantern,12,8\n");
        spring_it(s);
        beat(s, placed_in(s, FIRST, 14));
        won(s, placed_in(s, SECOND, 17));
        run_to(s, 12);
        COMEBACKS[i](s);
        HOLD_WHILE(s, NOTHING, 60, gate_is_up(s, 7) && gate_is_up(s, 20));
        assert_true(count(s, FIRST) == 0 && has_arrived(placed_in(s, SECOND, 17)));
    }
}

SCENARIO(a_gate_neither_crushes_nor_shuts_out_a_hero_who_turns_back_at_the_zones_edge)
{
    for (int ticks_back = 0; ticks_back < 50; ticks_back++) {
        make_stage(s, "",
                   "lantern,4,8\nzone,8,8,,id=room,width=8,height=4\ngate,7,8,,off=room,on=a\n"
                   "spitter,17,8,,id=a,facing=right\n");
        HOLD_UNTIL(s, RIGHT, 200, s->seen[EVENT_SIGNAL] == 1);
        hold(s, LEFT, ticks_back);
        hold(s, NOTHING, 60);
        assert_int_equal(outcome(s), STATE_PLAYING);
        /* By now the lantern may have kept the zone, with the hero outside. */
        retry_once(s);
        run_to(s, 11);
        HOLD_UNTIL(s, NOTHING, 30, gate_is_down(s, 7));
    }
}

SCENARIO(a_guess_at_what_a_lantern_kept_opens_gates_and_shuts_none)
{
    make_stage(s, "", THE_AMBUSH "lantern,23,8\nzone,22,5,,id=alarm\ngate,30,8,,off=alarm\n");
    s->start.lantern = slot_of(s, KIND_LANTERN);
    game(s);
    Openings guessed = openings_guess(&s->stage, s->start.lantern);
    openings_apply(&guessed, game(s));
    openings_free(&guessed);
    HOLD_WHILE(s, NOTHING, 60, gate_is_up(s, 7) && gate_is_up(s, 20) && gate_is_up(s, 30));
}

SCENARIO(an_enemy_that_falls_into_a_pit_counts_as_beaten)
{
    make_stage(s, "XXXXXXXXXXXX..", AMBUSH("walker", "walker"));
    run_to(s, 10);
    HOLD_UNTIL(s, NOTHING, 400, gate_is_up(s, 20) && gate_is_up(s, 7));
}

SCENARIO(an_enemy_that_leaves_the_room_is_brought_back_with_its_wounds)
{
    static const Cell AWAY[] = {{24, 8}, {4, 8}, {12, 13}};
    for (int i = 0; i < COUNT_OF(AWAY); i++) {
        make_stage(s, "XXXXXXXXXXXXu",
                   "zone,10,8,,id=room,width=8,height=4\ngate,7,8,,off=room,on=a b\n"
                   "gate,20,8,,on=a b\nspiky,14,8,,id=a,on=room\nguard,17,8,,id=b\n");
        run_to(s, 10);
        hold(s, NOTHING, ARRIVAL_TICKS + 1);
        Character *strays[] = {placed_in(s, KIND_SPIKY, 14), placed_in(s, KIND_GUARD, 17)};
        Character *stray = strays[i % 2];
        stray->hit_points = 1;
        put(s, stray, AWAY[i].x * CELL_PX + CELL_PX / 2, (AWAY[i].y + 1) * CELL_PX);
        beat(s, strays[1 - i % 2]);
        HOLD_UNTIL(s, NOTHING, 5 * TICKS_PER_SECOND, s->seen[EVENT_ARRIVE] == 2);
        assert_int_equal(cell_of_feet(stray->position).x, i % 2 ? 17 : 14);
        assert_int_equal(stray->hit_points, 1);
        assert_true(gate_is_down(s, 20));
    }
}

SCENARIO(an_enemy_that_stays_in_the_room_is_left_alone)
{
    make_stage(s, "", AMBUSH("walker", "spiky"));
    run_to(s, 10);
    hold(s, NOTHING, 15 * TICKS_PER_SECOND);
    assert_int_equal(s->seen[EVENT_APPEAR], 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_ambush_shuts_both_gates_until_both_enemies_are_beaten),
        cmocka_unit_test(a_retry_from_before_an_ambush_sets_it_again),
        cmocka_unit_test(a_retry_from_inside_an_ambush_brings_back_only_the_enemies_that_were_left),
        cmocka_unit_test(an_ambush_that_was_won_before_the_lantern_stays_won),
        cmocka_unit_test(
            a_gate_neither_crushes_nor_shuts_out_a_hero_who_turns_back_at_the_zones_edge),
        cmocka_unit_test(a_guess_at_what_a_lantern_kept_opens_gates_and_shuts_none),
        cmocka_unit_test(a_wild_enemy_that_was_left_alive_comes_back_and_the_gates_stay_open),
        cmocka_unit_test(an_enemy_that_falls_into_a_pit_counts_as_beaten),
        cmocka_unit_test(an_enemy_that_leaves_the_room_is_brought_back_with_its_wounds),
        cmocka_unit_test(an_enemy_that_stays_in_the_room_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
