/* Doors, and the keys that open them. */
#include "written_stage.h"

#define DOORS "door,5,8,,id=near,to=far\ndoor,45,8,,id=far,to=near\n"
#define LOCKED_DOOR                                                                           \
    "lantern,3,8\nkey,6,8,,id=brass\nlantern,9,8\ndoor,14,8,,to=far,on=brass\ndoor,45,8,,id=" \
    "far\nlantern,48,8\n"

static void (*const COMEBACKS[])(Scenario *s) = {retry_once, resume};

static int hero_column(Scenario *s)
{
    return cell_of_feet(hero(s)->position).x;
}

static void press_up(Scenario *s)
{
    hold(s, UP, 1);
    hold(s, NOTHING, DOOR_ENTER_TICKS + 1);
}

static bool carries_key(Scenario *s)
{
    return key_is_carried(&game(s)->world, &s->stage, slot_of(s, KIND_KEY));
}

SCENARIO(up_in_front_of_a_door_goes_through_it_once_however_long_it_is_held)
{
    make_stage(s, "", DOORS);
    press_up(s);
    assert_int_equal(hero_column(s), 2);
    run_to(s, 5);
    hold(s, UP, 120);
    assert_int_equal(hero_column(s), 45);
    assert_int_equal(s->seen[EVENT_DOOR], 1);
    hold(s, NOTHING, 1);
    press_up(s);
    assert_int_equal(hero_column(s), 5);
}

SCENARIO(running_past_with_up_held_or_slashing_overhead_goes_through_no_door)
{
    make_stage(s, "", DOORS);
    hold(s, UP | RIGHT, 60);
    run_to(s, 5);
    hold(s, UP | ATTACK, 1);
    hold(s, NOTHING, 60);
    assert_int_equal(s->seen[EVENT_ENTER], 0);
}

SCENARIO(a_locked_door_rattles_until_its_key_is_brought)
{
    make_stage(s, "", "door,4,8,,to=far,on=brass\nkey,12,8,,id=brass\ndoor,45,8,,id=far\n");
    run_to(s, 4);
    press_up(s);
    assert_int_equal(s->seen[EVENT_LOCKED], 1);
    assert_false(carries_key(s));
    run_to(s, 12);
    assert_true(carries_key(s) && poses(s, placed_in(s, KIND_DOOR, 4), "locked"));
    run_to(s, 4);
    assert_true(!carries_key(s) && poses(s, placed_in(s, KIND_DOOR, 4), "open"));
    assert_int_equal(s->seen[EVENT_UNLOCK], 1);
    press_up(s);
    assert_int_equal(hero_column(s), 45);
    /* The far one has no `to`. */
    press_up(s);
    assert_int_equal(hero_column(s), 45);
}

SCENARIO(a_key_and_its_door_work_through_a_retry_at_any_lantern)
{
    for (int i = 0; i < COUNT_OF(COMEBACKS); i++) {
        make_stage(s, "", LOCKED_DOOR);
        run_to(s, 7);
        COMEBACKS[i](s);
        assert_true(count(s, KIND_KEY) == 1 && !carries_key(s));
        run_to(s, 14);
        COMEBACKS[i](s);
        assert_true(count(s, KIND_KEY) == 0 && carries_key(s));
        run_to(s, 14);
        press_up(s);
        run_to(s, 48);
        COMEBACKS[i](s);
        assert_true(count(s, KIND_KEY) == 0 && !carries_key(s));
        assert_true(hero_column(s) == 48 && poses(s, placed_in(s, KIND_DOOR, 14), "open"));
    }
}

SCENARIO(a_key_is_carried_until_each_of_its_locks_is_open)
{
    make_stage(s, "", "key,4,8,,id=brass\ngate,10,8,brass\ngate,20,8,,on=brass\n");
    run_to(s, 13);
    assert_true(carries_key(s));
    run_to(s, 20);
    assert_false(carries_key(s));
}

SCENARIO(the_hero_comes_out_beside_whatever_stands_in_the_far_door_and_unhurt)
{
    make_stage(s, "", DOORS "spiky,45,8,,facing=right\n");
    run_to(s, 5);
    press_up(s);
    assert_int_equal(hero_column(s), 46);
    HOLD_WHILE(s, NOTHING, 30, s->seen[EVENT_HURT] == 0);
}

SCENARIO(a_mount_and_the_stump_stay_behind)
{
    make_stage(s, "",
               DOORS
               "spitter,5,8,,facing=right,on=plate\nswitch,1,8,,id=plate\ngate,50,8,,on=plate\n");
    hold(s, LEFT, 1);
    hold(s, PLANT, 1);
    put(s, hero(s), x_of(the(s, KIND_SPITTER)), 7 * CELL_PX);
    HOLD_UNTIL(s, NOTHING, 60, rides(s, KIND_SPITTER));
    press_up(s);
    assert_true(hero_column(s) == 45 && grounded(s));
    assert_int_equal(cell_of_feet(the(s, KIND_SPITTER)->position).x, 5);
    HOLD_WHILE(s, NOTHING, 200, count(s, KIND_STUMP) == 1);
    assert_true(gate_is_up(s, 50));
}

SCENARIO(a_retry_on_the_way_through_a_door_forgets_the_door)
{
    make_stage(s, "", DOORS);
    run_to(s, 5);
    hold(s, UP, 3);
    retry_once(s);
    HOLD_WHILE(s, NOTHING, 40, hero_column(s) == 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(up_in_front_of_a_door_goes_through_it_once_however_long_it_is_held),
        cmocka_unit_test(running_past_with_up_held_or_slashing_overhead_goes_through_no_door),
        cmocka_unit_test(a_locked_door_rattles_until_its_key_is_brought),
        cmocka_unit_test(a_key_and_its_door_work_through_a_retry_at_any_lantern),
        cmocka_unit_test(a_key_is_carried_until_each_of_its_locks_is_open),
        cmocka_unit_test(the_hero_comes_out_beside_whatever_stands_in_the_far_door_and_unhurt),
        cmocka_unit_test(a_mount_and_the_stump_stay_behind),
        cmocka_unit_test(a_retry_on_the_way_through_a_door_forgets_the_door),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
