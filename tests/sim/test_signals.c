/* Each sender and each receiver, and what a retry keeps of them. */
#include "kinds/platform/platform.h"
#include "random_stage.h"
#include "written_stage.h"

#include <kodama/os/memory.h>
#include <kodama/sim/omission.h>

#include <stdlib.h>

/* The two ways of coming back to a lantern. */
static void (*const COMEBACKS[])(Scenario *s) = {retry_once, resume};

SCENARIO(each_sender_opens_a_gate_and_a_lantern_keeps_that_only_if_it_came_first)
{
    static const char *const SENDERS[] = {"switch", "key", "coin", "bell", "zone"};
    for (int i = 0; i < 4 * COUNT_OF(SENDERS); i++) {
        bool is_before = i % 2;
        char *sender = string_format("%s,%d,8,,id=it,%s\nlantern,8,8\ngate,16,8,,on=it\n",
                                     SENDERS[i / 4], is_before ? 5 : 12, i < 4 ? "mode=latch" : "");
        make_stage(s, "", sender);
        free(sender);
        HOLD_WHILE(s, NOTHING, 20, gate_is_down(s, 16));
        run_to(s, 18);
        COMEBACKS[i / 2 % 2](s);
        HOLD_WHILE(s, NOTHING, 20, is_before ? gate_is_up(s, 16) : gate_is_down(s, 16));
        run_to(s, 18);
    }
}

SCENARIO(a_lit_lantern_opens_a_gate_and_stays_lit_behind_a_later_one)
{
    for (int i = 0; i < COUNT_OF(COMEBACKS); i++) {
        make_stage(s, "",
                   "lantern,5,8,,id=first\nlantern,9,8\ngate,16,8,,on=first\ngate,18,8,first\n");
        run_to(s, 10);
        COMEBACKS[i](s);
        HOLD_WHILE(s, NOTHING, 20, gate_is_up(s, 16) && gate_is_down(s, 18));
    }
}

SCENARIO(a_two_switch_gate_needs_both_through_a_retry_at_any_lantern)
{
    for (int i = 0; i < 3 * COUNT_OF(COMEBACKS); i++) {
        int lantern = 4 + 4 * (i % 3);
        make_stage(s, "",
                   "lantern,4,8\nswitch,6,8,,id=a,mode=latch\nlantern,8,8\n"
                   "switch,10,8,,id=b,mode=latch\nlantern,12,8\ngate,16,8,,on=a b\n");
        run_to(s, lantern);
        COMEBACKS[i / 3](s);
        HOLD_WHILE(s, NOTHING, 40, lantern == 12 ? gate_is_up(s, 16) : gate_is_down(s, 16));
        run_to(s, 18);
    }
}

SCENARIO(with_needs_any_one_signal_is_enough)
{
    make_stage(s, "",
               "switch,5,8,,id=a\nswitch,40,8,,id=b\ngate,12,8,,on=a b,needs=any\n"
               "gate,14,8,,off=a b,needs=any\ngate,16,8,,off=a b\n");
    assert_true(gate_is_down(s, 12) && gate_is_up(s, 14) && gate_is_up(s, 16));
    run_to(s, 5);
    hold(s, NOTHING, 90);
    assert_true(gate_is_up(s, 12) && gate_is_down(s, 14) && gate_is_up(s, 16));
    run_to(s, 8);
    hold(s, NOTHING, 90);
    assert_true(gate_is_down(s, 12) && gate_is_up(s, 14));
}

SCENARIO(a_zone_covers_cells_to_the_right_and_upward_and_may_hold_only_while_the_hero_is_in_it)
{
    make_stage(s, "",
               "zone,6,10,,id=z,width=30,height=3,mode=hold\nzone,6,6,,id=high,width=9\n"
               "gate,50,8,,on=z\ngate,52,8,,on=high\n");
    s->stage.wake_cells = 3;
    int32_t zone = slot_of(s, KIND_ZONE);
    for (int ticks = 0; ticks < 330; ticks++) {
        hold(s, RIGHT, 1);
        Box box = character_box(hero(s));
        assert_int_equal(signal_holds(&game(s)->world, zone),
                         box.right > 6 * CELL && box.left < 36 * CELL);
    }
    assert_true(x_of(hero(s)) > 37 * CELL_PX && gate_is_down(s, 52));
    assert_int_equal(s->seen[EVENT_SIGNAL], 2);
}

SCENARIO(a_signal_reaches_a_receiver_however_far_away_and_says_where)
{
    make_stage(s, "", "coin,4,8,,id=c\ngate,58,8,,on=c\nplatform,48,6,,on=c\nwalker,55,8,,on=c\n");
    HOLD_UNTIL(s, RIGHT, 60, s->seen[EVENT_SIGNAL] == 2);
    bool tells_of_gate = false;
    for (int i = 0; i < game(s)->events.count; i++) {
        const Event *event = &game(s)->events.items[i];
        tells_of_gate |= event->type == EVENT_SIGNAL && event->value == 1 &&
                         fixed_to_cell(event->position.x) == 58;
    }
    assert_true(tells_of_gate);
    hold(s, NOTHING, 60);
    assert_true(gate_is_up(s, 58) && x_of(the(s, KIND_PLATFORM)) > 50 * CELL_PX);
    assert_int_equal(s->seen[EVENT_ARRIVE], 1);
}

SCENARIO(a_platform_a_burrow_and_a_statue_run_only_while_they_are_on)
{
    make_stage(s, "",
               "switch,5,8,,id=s\nplatform,12,5,,on=s\nburrow,20,8,,on=s\n"
               "spitter,18,8,,on=s,range=2\n");
    int start = x_of(the(s, KIND_PLATFORM));
    HOLD_WHILE(s, NOTHING, 200,
               x_of(the(s, KIND_PLATFORM)) == start && count(s, KIND_WALKER) == 0 &&
                   s->seen[EVENT_WARN] == 0 && count(s, KIND_SPITTER) == 1);
    run_to(s, 5);
    HOLD_UNTIL(s, NOTHING, 80, count(s, KIND_WALKER) == 1 && count(s, KIND_SEED) == 1);
    run_to(s, 2);
    int stopped = x_of(the(s, KIND_PLATFORM));
    int warnings = s->seen[EVENT_WARN];
    assert_int_not_equal(stopped, start);
    HOLD_WHILE(s, NOTHING, 300,
               x_of(the(s, KIND_PLATFORM)) == stopped && s->seen[EVENT_WARN] == warnings);
}

/* A shaft between a floor in row 12 and a ledge in row 4, with a switch and a lantern on each. */
static void draw_shaft(Scenario *s)
{
    STAGE(s, 20, ".", ".", ".", "............K..L.", "..........X", "..........X", "..........X",
          "..........X", "..........X", "..........X", "..........X", ".PL.K.....X", "XXXXXXX...X",
          "X");
    LinkList switches = LINKS(s, slot_of(s, KIND_SWITCH), slot_of(s, KIND_SWITCH) + 3);
    Placement *lift = place(s, KIND_PLATFORM, 8, 4);
    set_option(lift, "to_y", 12);
    set_option(lift, "mode", LIFT);
    set_option(lift, "speed", 5);
    lift->on = switches;
    lift->needs = NEEDS_ANY;
}

static bool lift_is_in_row(Scenario *s, int row)
{
    return y_of(the(s, KIND_PLATFORM)) == (row + 1) * CELL_PX;
}

static void call_and_ride(Scenario *s, int switch_x, int from_row, int to_row)
{
    run_to(s, switch_x);
    run_to(s, switch_x + int_sign(8 - switch_x));
    HOLD_UNTIL(s, NOTHING, 2 * TICKS_PER_SECOND, lift_is_in_row(s, from_row));
    HOLD_WHILE(s, NOTHING, 100, lift_is_in_row(s, from_row));
    run_to(s, 8);
    HOLD_UNTIL(s, NOTHING, 2 * TICKS_PER_SECOND, lift_is_in_row(s, to_row));
    HOLD_WHILE(s, NOTHING, 100, lift_is_in_row(s, to_row) && y_of(hero(s)) == to_row * CELL_PX);
}

SCENARIO(a_lift_is_called_ridden_and_called_again_through_a_retry_at_either_end)
{
    for (int i = 0; i < COUNT_OF(COMEBACKS); i++) {
        draw_shaft(s);
        HOLD_WHILE(s, NOTHING, 100, lift_is_in_row(s, 4));
        call_and_ride(s, 4, 12, 4);
        COMEBACKS[i](s);
        call_and_ride(s, 4, 12, 4);
        run_to(s, 15);
        COMEBACKS[i](s);
        call_and_ride(s, 12, 4, 12);
        /* The hero gets to the top some other way, and leaves the lift at the bottom. */
        put(s, hero(s), 13 * CELL_PX + CELL_PX / 2, 3 * CELL_PX);
        call_and_ride(s, 12, 4, 12);
    }
}

SCENARIO(a_lift_backs_off_from_a_caller_who_has_run_under_it_and_then_comes_down)
{
    draw_shaft(s);
    run_to(s, 8);
    HOLD_WHILE(s, NOTHING, 400, outcome(s) == STATE_PLAYING && !lift_is_in_row(s, 12));
    HOLD_UNTIL(s, LEFT | (tick(s) % 20 < 10 ? JUMP : 0), 120, x_of(hero(s)) < 6 * CELL_PX);
    HOLD_UNTIL(s, NOTHING, 3 * TICKS_PER_SECOND, lift_is_in_row(s, 12));
}

SCENARIO(what_appears_is_not_there_before_keeps_its_slot_and_stays_once_it_has_come)
{
    for (int i = 0; i < COUNT_OF(COMEBACKS); i++) {
        make_stage(s, "", "coin,3,8,,on=s\nburrow,20,8\nswitch,6,8,,id=s\nlantern,9,8\n");
        HOLD_UNTIL(s, NOTHING, 100, count(s, KIND_WALKER) == 1);
        assert_false(character_alive(&game(s)->world.characters[slot_of(s, KIND_COIN)]));
        run_to(s, 9);
        assert_int_equal(count(s, KIND_COIN), 1);
        assert_int_equal(hero_state(s)->has.coins, 0);
        COMEBACKS[i](s);
        hold(s, NOTHING, ARRIVAL_TICKS);
        assert_int_equal(s->seen[EVENT_SWITCH], 2);
        assert_int_equal(count(s, KIND_COIN), 1);
        run_to(s, 3);
        assert_int_equal(hero_state(s)->has.coins, 1);
    }
}

SCENARIO(an_enemy_that_would_appear_in_the_hero_comes_beside_it_after_a_fresh_warning)
{
    make_stage(s, "", "zone,2,8,,id=z\nspiky,2,8,,on=z\n");
    HOLD_WHILE(s, NOTHING, 2 * ARRIVAL_TICKS - 2,
               s->seen[EVENT_ARRIVE] == 0 && s->seen[EVENT_HURT] == 0);
    HOLD_UNTIL(s, NOTHING, 10, s->seen[EVENT_ARRIVE] == 1);
    assert_true(s->last_tick[EVENT_ARRIVE] - s->last_tick[EVENT_APPEAR] >= 20);
    assert_false(box_overlaps(character_box(hero(s)), character_box(the(s, KIND_SPIKY))));
}

SCENARIO(a_child_appears_with_its_parent_and_beside_one_that_has_moved)
{
    make_stage(s, "",
               "zone,6,8,,id=z\nwalker,20,8,,id=w,on=z\ncoin,20,6,w\n"
               "platform,12,6,,id=p\nbell,12,5,p,on=z\n");
    HOLD_WHILE(s, NOTHING, 30, count(s, KIND_COIN) == 0);
    run_to(s, 6);
    hold(s, NOTHING, 2 * ARRIVAL_TICKS);
    assert_true(x_of(the(s, KIND_WALKER)) < 20 * CELL_PX);
    assert_int_equal(x_of(the(s, KIND_COIN)), x_of(the(s, KIND_WALKER)));
    assert_int_equal(x_of(the(s, KIND_BELL)), x_of(the(s, KIND_PLATFORM)));
}

SCENARIO(a_sender_that_is_taken_out_of_the_stage_never_sends)
{
    make_stage(s, "", "walker,40,8,,id=w\nzone,2,8,,id=z\ngate,9,8,,on=w z\ngate,11,8,,on=z\n");
    stage_omit(&s->stage, (Omission){.kind = KIND_WALKER});
    hold(s, NOTHING, 60);
    assert_true(gate_is_down(s, 9) && gate_is_up(s, 11));
}

TEST(in_random_stages_a_retry_keeps_just_the_signals_that_had_latched_at_the_lantern)
{
    int kept = 0;
    int forgotten = 0;
    for (uint64_t seed = 1; seed <= 120; seed++) {
        Random random = {seed};
        Stage stage;
        random_stage(&stage, &random);
        stage_place(&stage, KIND_LANTERN, stage.placements[HERO_SLOT].cell);
        random_wiring(&stage, &random);
        Game *played = game_create(&stage, (Start){.assists = ASSIST_NO_DAMAGE});
        World *world = &played->world;
        bool at_lantern[MAX_CHARACTERS] = {false};
        bool later[MAX_CHARACTERS] = {false};
        Buttons held = 0;
        for (int ticks = 0; ticks < 400; ticks++) {
            held = random_buttons(&random, held) & (Buttons)~BUTTON_RETRY;
            game_step(played, held);
        }
        for (int32_t slot = 1; slot < stage.placement_count; slot++) {
            at_lantern[slot] = world->characters[slot].kept & (DONE_LATCHED | DONE_REMOVED);
            later[slot] = signal_holds(world, slot);
        }
        game_step(played, BUTTON_RETRY);
        for (int32_t slot = 1; slot < stage.placement_count && world->run.retries > 0; slot++) {
            if (kind_sends_signal(stage.placements[slot].kind) && signal_latches(&stage, slot)) {
                assert_int_equal(signal_holds(world, slot), at_lantern[slot]);
                kept += at_lantern[slot];
                forgotten += later[slot] && !at_lantern[slot];
            }
        }
        game_destroy(played);
        stage_free(&stage);
    }
    assert_true(kept > 50 && forgotten > 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_sender_opens_a_gate_and_a_lantern_keeps_that_only_if_it_came_first),
        cmocka_unit_test(a_lit_lantern_opens_a_gate_and_stays_lit_behind_a_later_one),
        cmocka_unit_test(a_two_switch_gate_needs_both_through_a_retry_at_any_lantern),
        cmocka_unit_test(with_needs_any_one_signal_is_enough),
        cmocka_unit_test(
            a_zone_covers_cells_to_the_right_and_upward_and_may_hold_only_while_the_hero_is_in_it),
        cmocka_unit_test(a_signal_reaches_a_receiver_however_far_away_and_says_where),
        cmocka_unit_test(a_platform_a_burrow_and_a_statue_run_only_while_they_are_on),
        cmocka_unit_test(
            what_appears_is_not_there_before_keeps_its_slot_and_stays_once_it_has_come),
        cmocka_unit_test(
            an_enemy_that_would_appear_in_the_hero_comes_beside_it_after_a_fresh_warning),
        cmocka_unit_test(a_lift_is_called_ridden_and_called_again_through_a_retry_at_either_end),
        cmocka_unit_test(a_child_appears_with_its_parent_and_beside_one_that_has_moved),
        cmocka_unit_test(a_sender_that_is_taken_out_of_the_stage_never_sends),
        cmocka_unit_test(
            in_random_stages_a_retry_keeps_just_the_signals_that_had_latched_at_the_lantern),
        cmocka_unit_test(a_lift_backs_off_from_a_caller_who_has_run_under_it_and_then_comes_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
