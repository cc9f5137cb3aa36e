#include "random_stage.h"
#include "scenario.h"

#include <kodama/sim/hazards.h>

enum { STAYS = 1, FLOOR_PX = 4 * CELL_PX };

static int32_t add(Scenario *s, Kind kind, int x, int y)
{
    place(s, kind, x, y);
    return s->stage.placement_count - 1;
}

static Placement *the_chase(Scenario *s)
{
    return placed(s, KIND_CHASE);
}

/* Four rows of characters: a zone at column 8 starts a chase from column 2 to column 100. */
static void corridor(Scenario *s, const char *row)
{
    STAGE(s, 120, ".", ".", ".", row, "X");
    int32_t zone = add(s, KIND_ZONE, 8, 3);
    int32_t end = add(s, KIND_MARKER, 100, 3);
    add(s, KIND_CHASE, 2, 3);
    the_chase(s)->on = LINKS(s, zone);
    set_option(the_chase(s), "path", LINKS(s, end));
}

static Chase chase(Scenario *s)
{
    Chase found;
    assert_true(chase_in_slot(&game(s)->world, &s->stage, slot_of(s, KIND_CHASE), &found));
    return found;
}

typedef struct {
    Box box, last;
    bool is_covered;
} Cover;

static void note_leg(void *context, ChaseLeg leg)
{
    Cover *cover = context;
    cover->is_covered |= box_overlaps(cover->box, leg.box);
    cover->last = leg.box;
}

static Cover cover_of(Scenario *s, Box box)
{
    Cover cover = {.box = box};
    chase_visit_legs(&game(s)->world, &s->stage, slot_of(s, KIND_CHASE), note_leg, &cover);
    return cover;
}

static bool covers(Scenario *s, int x, int y)
{
    return cover_of(s, box_grown(cell_box((Cell){x, y}), -1, -1)).is_covered;
}

static Fixed front(Scenario *s)
{
    return cover_of(s, (Box){0}).last.right;
}

static Fixed gap(Scenario *s)
{
    return character_box(hero(s)).left - front(s);
}

static void set_it_off(Scenario *s)
{
    HOLD_UNTIL(s, RIGHT, 100, s->seen[EVENT_SURGE]);
}

static void expect_fair_start(Scenario *s)
{
    hold(s, NOTHING, 1);
    assert_true(gap(s) >= 5 * CELL);
    Fixed waiting_at = front(s);
    HOLD_WHILE(s, NOTHING, 50, front(s) == waiting_at);
    HOLD_UNTIL(s, NOTHING, 20, front(s) > waiting_at);
}

SCENARIO(a_chase_waits_for_its_signal_and_then_gives_a_moments_grace)
{
    corridor(s, "....P.");
    HOLD_WHILE(s, NOTHING, 100, chase(s).strength == 0);
    set_it_off(s);
    hold(s, NOTHING, 5);
    expect_fair_start(s);
}

SCENARIO(a_runner_is_never_caught_and_never_loses_it_and_it_dies_down_at_its_end)
{
    corridor(s, "....P.");
    set_it_off(s);
    hold(s, RIGHT, 200);
    HOLD_WHILE(s, RIGHT, 500, gap(s) > 3 * CELL && gap(s) < 7 * CELL);
    HOLD_UNTIL(s, RIGHT, 130, chase(s).nearness == 0);
    assert_int_equal(front(s), cell_feet((Cell){100, 3}).x);
    HOLD_UNTIL(s, LEFT, 100, chase(s).strength == 0);
    HOLD_WHILE(s, LEFT, 200, hearts(s) == 3 && chase(s).strength == 0);
    assert_true(s->seen[EVENT_ROAR] > 20);
}

SCENARIO(with_a_long_lead_it_keeps_a_steady_pace_and_with_no_path_it_goes_the_way_it_faces)
{
    STAGE(s, 120, ".", ".", ".", "....................P.", "X");
    Placement *placement = place(s, KIND_CHASE, 30, 3);
    placement->facing = -1;
    set_option(placement, "lead", 500);
    hold(s, LEFT, 70);
    Fixed before = cover_of(s, (Box){0}).last.left;
    hold(s, LEFT, 50);
    assert_int_equal(before - cover_of(s, (Box){0}).last.left, 50 * PX(4));
}

SCENARIO(each_catch_costs_one_heart_and_leaves_time_to_run)
{
    corridor(s, "....P.");
    set_it_off(s);
    for (int left = 2; left > 0; left--) {
        HOLD_UNTIL(s, NOTHING, 200, hearts(s) == left);
        hold(s, NOTHING, 55);
        assert_true(gap(s) >= 3 * CELL && hearts(s) == left);
    }
    HOLD_UNTIL(s, NOTHING, 200, outcome(s) == STATE_DEAD);
}

SCENARIO(with_no_damage_it_never_swallows_the_hero_even_one_who_walks_into_it)
{
    corridor(s, "....P.");
    s->start.assists = ASSIST_NO_DAMAGE;
    set_it_off(s);
    hold(s, RIGHT, 200);
    HOLD_WHILE(s, NOTHING, 600, gap(s) > -CELL / 2);
    HOLD_WHILE(s, LEFT, 600, gap(s) > -CELL);
    assert_true(s->seen[EVENT_HURT] > 3 && outcome(s) == STATE_PLAYING);
}

SCENARIO(a_retry_at_any_lantern_puts_it_a_fair_way_behind_and_the_stage_can_still_be_cleared)
{
    static const int LANTERNS[] = {6, 9, 30, 70, 99, 112};
    for (int at = 0; at < COUNT_OF(LANTERNS); at++) {
        corridor(s, "....P.");
        for (int i = 0; i < COUNT_OF(LANTERNS); i++) {
            place(s, KIND_LANTERN, LANTERNS[i], 3);
        }
        assert_true(s->stage.placement_count < 15);
        HOLD_UNTIL(s, RIGHT, 1000, x_of(hero(s)) > LANTERNS[at] * CELL_PX + 24);
        hold(s, RETRY, 1);
        assert_int_equal(x_of(hero(s)), LANTERNS[at] * CELL_PX + 24);
        if (LANTERNS[at] > 8 && LANTERNS[at] < 100) {
            expect_fair_start(s);
            assert_true(gap(s) < 10 * CELL);
        } else {
            HOLD_WHILE(s, NOTHING, 200, chase(s).strength == 0);
        }
        HOLD_UNTIL(s, RIGHT, 1000, outcome(s) == STATE_CLEARED);
        assert_int_equal(hearts(s), 3);
    }
}

SCENARIO(thorns_never_put_the_hero_back_into_it)
{
    corridor(s, "....P...............^^^^^^^^.");
    set_it_off(s);
    HOLD_UNTIL(s, RIGHT, 200, x_of(hero(s)) > 19 * CELL_PX);
    HOLD_UNTIL(s, NOTHING, 200, gap(s) < CELL);
    HOLD_UNTIL(s, RIGHT | JUMP, 80, s->seen[EVENT_RETURN]);
    expect_fair_start(s);
    assert_int_equal(hearts(s), 2);
}

SCENARIO(a_door_never_leads_into_it)
{
    corridor(s, "....P.");
    int32_t back = add(s, KIND_DOOR, 12, 3);
    int32_t ahead = add(s, KIND_DOOR, 40, 3);
    set_option(&s->stage.placements[ahead], "to", LINKS(s, back));
    set_it_off(s);
    HOLD_UNTIL(s, RIGHT, 400, x_of(hero(s)) > 40 * CELL_PX);
    HOLD_UNTIL(s, UP, 40, x_of(hero(s)) < 13 * CELL_PX);
    assert_true(gap(s) >= 5 * CELL);
    HOLD_WHILE(s, NOTHING, 90, hearts(s) == 3);
}

SCENARIO(one_that_stays_halts_while_it_is_off_and_is_still_a_wall)
{
    corridor(s, "....P.........................K.");
    set_option(placed(s, KIND_SWITCH), "stay", 200);
    set_option(the_chase(s), "end", STAYS);
    the_chase(s)->on = 0;
    the_chase(s)->off = LINKS(s, slot_of(s, KIND_SWITCH));
    HOLD_UNTIL(s, RIGHT, 300, s->seen[EVENT_SWITCH]);
    hold(s, NOTHING, 2);
    Fixed halted_at = front(s);
    HOLD_WHILE(s, NOTHING, 300, front(s) == halted_at && chase(s).strength == CHASE_FULL);
    HOLD_UNTIL(s, LEFT, 100, hearts(s) == 2);
    HOLD_UNTIL(s, NOTHING, 300, front(s) > halted_at);
}

/* Right along the floor, up the right side and back left along the top, 6 cells wide. */
static void corners(Scenario *s)
{
    STAGE(s, 40, ".", ".", ".", ".", "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX.", ".", ".", ".", ".", ".",
          "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX.", ".", ".", ".", ".", ".", ".", ".", "........P.", "X");
    int32_t foot = add(s, KIND_MARKER, 33, 17);
    int32_t head = add(s, KIND_MARKER, 33, 2);
    int32_t end = add(s, KIND_MARKER, 6, 2);
    add(s, KIND_GOAL, 39, 18);
    add(s, KIND_CHASE, 1, 17);
    set_option(the_chase(s), "path", LINKS(s, foot, head, end));
    set_option(the_chase(s), "width", 6);
    hold(s, NOTHING, 1);
}

SCENARIO(it_goes_round_corners_and_covers_only_its_own_way)
{
    corners(s);
    put(s, hero(s), 4 * CELL_PX, FLOOR_PX);
    HOLD_UNTIL(s, NOTHING, 300, chase(s).heading.y < 0);
    assert_true(covers(s, 29, 18) && !covers(s, 33, 18) && !covers(s, 20, 3));
    HOLD_UNTIL(s, NOTHING, 300, chase(s).heading.x < 0);
    assert_true(covers(s, 33, 18) && covers(s, 33, 8) && !covers(s, 20, 3));
    HOLD_UNTIL(s, NOTHING, 400, chase(s).strength < CHASE_FULL);
    assert_true(covers(s, 7, 3) && !covers(s, 5, 3) && !covers(s, 20, 9));
    assert_int_equal(hearts(s), 3);
}

SCENARIO(it_leaves_the_way_back_from_a_side_room_open)
{
    corners(s);
    hold(s, RIGHT, 100);
    int left_at = x_of(hero(s)) / CELL_PX;
    put(s, hero(s), 10 * CELL_PX, 10 * CELL_PX);
    HOLD_WHILE(s, NOTHING, 600, !covers(s, left_at - 2, 18) && hearts(s) == 3);
}

SCENARIO(rising_it_throws_the_hero_upward)
{
    corners(s);
    put(s, hero(s), 33 * CELL_PX, 19 * CELL_PX);
    HOLD_UNTIL(s, NOTHING, 600, hearts(s) == 2);
    assert_true(chase(s).heading.y < 0 && hero(s)->velocity.y < -PX(10));
    assert_int_equal(hero(s)->velocity.x, 0);
}

/* How many ticks in a row the hero's middle is under a chase that is after it. */
static int ticks_swallowed(const Game *played, int32_t slot, int so_far)
{
    Chase found;
    Vec middle = box_centre(character_box(world_hero(&played->world)));
    Cover cover = {.box = {middle.x, middle.y, middle.x + 1, middle.y + 1}};
    if (chase_in_slot(&played->world, played->stage, slot, &found) && found.nearness > 0 &&
        played->world.run.state == STATE_PLAYING) {
        chase_visit_legs(&played->world, played->stage, slot, note_leg, &cover);
    }
    return cover.is_covered ? so_far + 1 : 0;
}

TEST(in_random_play_no_chase_holds_the_hero_for_more_than_a_moment)
{
    int catches = 0;
    for (uint64_t seed = 1; seed <= 60; seed++) {
        Stage stage;
        Random random = {seed * 7919};
        random_stage(&stage, &random);
        int32_t slot = stage.placement_count;
        Cell corner = {seed % 2 ? 0 : stage.columns - 1, stage.rows - 1};
        stage_place(&stage, KIND_CHASE, corner)->facing = seed % 2 ? 1 : -1;
        random_wiring(&stage, &random);
        Game *played = game_create(&stage, (Start){.assists = ASSIST_NO_DAMAGE});
        Buttons held = 0;
        for (int i = 0, swallowed = 0; i < 600; i++) {
            held = random_buttons(&random, held);
            game_step(played, held);
            swallowed = ticks_swallowed(played, slot, swallowed);
            catches += swallowed == 1;
            if (swallowed > 30) {
                fail_msg("seed %d, tick %d", (int)seed, i);
            }
        }
        game_destroy(played);
        stage_free(&stage);
    }
    assert_true(catches > 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chase_waits_for_its_signal_and_then_gives_a_moments_grace),
        cmocka_unit_test(a_runner_is_never_caught_and_never_loses_it_and_it_dies_down_at_its_end),
        cmocka_unit_test(
            with_a_long_lead_it_keeps_a_steady_pace_and_with_no_path_it_goes_the_way_it_faces),
        cmocka_unit_test(each_catch_costs_one_heart_and_leaves_time_to_run),
        cmocka_unit_test(with_no_damage_it_never_swallows_the_hero_even_one_who_walks_into_it),
        cmocka_unit_test(
            a_retry_at_any_lantern_puts_it_a_fair_way_behind_and_the_stage_can_still_be_cleared),
        cmocka_unit_test(thorns_never_put_the_hero_back_into_it),
        cmocka_unit_test(a_door_never_leads_into_it),
        cmocka_unit_test(one_that_stays_halts_while_it_is_off_and_is_still_a_wall),
        cmocka_unit_test(it_goes_round_corners_and_covers_only_its_own_way),
        cmocka_unit_test(it_leaves_the_way_back_from_a_side_room_open),
        cmocka_unit_test(rising_it_throws_the_hero_upward),
        cmocka_unit_test(in_random_play_no_chase_holds_the_hero_for_more_than_a_moment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
