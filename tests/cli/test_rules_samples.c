/* Small stages whose results follow from the rules, played through `kodama sim`. */

#include "kodama.h"
#include "support/temp_folder.h"

#include <kodama/os/memory.h>

#include <stdlib.h>
#include <string.h>

enum { LEFT, TOP, WIDTH, HEIGHT };
enum { MAX_TICKS = 1500, HERO = 0, WALKER = 1, STANDING_TOP = 348 };

typedef struct {
    Outcome outcome;
    const char *ticks[MAX_TICKS + 1]; /* a line of JSON each */
    const char *last;
    int count;
} Trace;

/* `input` may be NULL. */
static Trace trace_of(const char *stage, const char *input, const char *ticks)
{
    char *stage_path = string_format(SAMPLES "/rules/%s.csv", stage);
    char *input_flag =
        input ? string_format("--input=" SAMPLES "/rules/input/%s.csv", input) : NULL;
    Trace trace = {.outcome = RUN(0, "sim", stage_path, "--trace", "--ticks", ticks, input_flag)};
    for (char *line = strtok(trace.outcome.out, "\n"); line; line = strtok(NULL, "\n")) {
        trace.last = trace.ticks[trace.count++] = line;
    }
    free(stage_path);
    free(input_flag);
    return trace;
}

static const char *character(const char *line, int id)
{
    char *key = string_format("{\"id\":%d,", id);
    assert_contains(line, key);
    const char *found = strstr(line, key);
    free(key);
    return found;
}

static int box(const char *line, int id, int part)
{
    return json_number(character(line, id), "box", part);
}

static int highest_top(const Trace *trace)
{
    int top = STANDING_TOP;
    for (int tick = 0; tick < trace->count; tick++) {
        int now = box(trace->ticks[tick], HERO, TOP);
        top = now < top ? now : top;
    }
    return top;
}

static void assert_never_overlap(const Trace *trace, int a, int b)
{
    for (int tick = 0; tick < trace->count; tick++) {
        const char *line = trace->ticks[tick];
        bool apart = false;
        for (int side = LEFT; side <= TOP; side++) {
            apart |= box(line, a, side) + box(line, a, side + WIDTH) <= box(line, b, side) ||
                     box(line, b, side) + box(line, b, side + WIDTH) <= box(line, a, side);
        }
        assert_true(apart);
    }
}

static void assert_hero_stands_at(Trace trace, const char *expected)
{
    assert_json(character(trace.last, HERO), "box", expected);
    assert_json(character(trace.last, HERO), "on", "\"ground\"");
    outcome_free(&trace.outcome);
}

TEST(a_listed_hero_falls_and_a_listed_walker_walks)
{
    Trace trace = trace_of("character_list", NULL, "60");
    assert_json(character(trace.ticks[0], HERO), "box", "[152,204,32,84]");
    assert_json(character(trace.ticks[0], WALKER), "box", "[484,392,40,40]");
    assert_json(character(trace.last, WALKER), "box", "[364,392,40,40]");
    assert_hero_stands_at(trace, "[152,348,32,84]");
}

TEST(the_camera_scrolls_from_end_to_end_and_never_back)
{
    Trace trace = trace_of("scroll", "right", "1500");
    assert_json(trace.ticks[0], "camera", "[0,0]");
    for (int tick = 1; tick < trace.count; tick++) {
        assert_true(json_number(trace.ticks[tick], "camera", 0) >=
                    json_number(trace.ticks[tick - 1], "camera", 0));
        assert_int_equal(json_number(trace.ticks[tick], "camera", 1), 0);
    }
    assert_json(trace.last, "camera", "[5792,0]");
    assert_json(trace.last, "state", "\"cleared\"");
    outcome_free(&trace.outcome);
}

TEST(left_with_right_is_no_direction)
{
    assert_hero_stands_at(trace_of("scroll", "both_ways", "60"), "[152,348,32,84]");
}

TEST(a_jump_rises_over_three_cells_and_leaves_the_camera_still)
{
    Trace trace = trace_of("scroll", "jump", "100");
    assert_between(STANDING_TOP - highest_top(&trace), 150, 166);
    for (int tick = 0; tick < trace.count; tick++) {
        assert_json(trace.ticks[tick], "camera", "[0,0]");
    }
    assert_hero_stands_at(trace, "[152,348,32,84]");
}

TEST(a_wall_and_a_ceiling_stop_the_hero_and_a_plank_holds_it)
{
    assert_hero_stands_at(trace_of("wall", "right", "200"), "[352,348,32,84]");
    assert_hero_stands_at(trace_of("plank", "jump", "100"), "[152,204,32,84]");
    Trace trace = trace_of("ceiling", "jump", "100");
    assert_int_equal(highest_top(&trace), 288);
    outcome_free(&trace.outcome);
}

TEST(a_pit_is_deadly)
{
    Trace trace = trace_of("pit", "right", "300");
    assert_json(trace.last, "state", "\"dead\"");
    outcome_free(&trace.outcome);
}

TEST(a_rider_does_not_slide_on_its_walker)
{
    Trace trace = trace_of("ride", NULL, "200");
    int seat = box(trace.last, HERO, LEFT) - box(trace.last, WALKER, LEFT);
    for (int tick = 20; tick < trace.count; tick++) {
        const char *line = trace.ticks[tick];
        assert_int_equal(box(line, HERO, LEFT) - box(line, WALKER, LEFT), seat);
    }
    assert_json(character(trace.last, HERO), "hp", "3,\"on\":1}");
    assert_json(character(trace.last, WALKER), "box", "[84,392,40,40]");
    outcome_free(&trace.outcome);
}

TEST(a_walkers_side_costs_a_heart)
{
    Trace trace = trace_of("side_hit", NULL, "100");
    assert_json(character(trace.last, HERO), "hp", "2,");
    assert_never_overlap(&trace, HERO, WALKER);
    outcome_free(&trace.outcome);
}

TEST(two_walkers_that_meet_both_turn)
{
    Trace trace = trace_of("walkers_meet", NULL, "100");
    const int left = 2; /* after the hero and the goal */
    const int right = 3;
    assert_true(box(trace.last, left, LEFT) < box(trace.ticks[99], left, LEFT));
    assert_true(box(trace.last, right, LEFT) > box(trace.ticks[99], right, LEFT));
    assert_true(box(trace.last, right, LEFT) - box(trace.last, left, LEFT) > 200);
    assert_never_overlap(&trace, left, right);
    outcome_free(&trace.outcome);
}

TEST(the_camera_stands_still_in_a_stage_smaller_than_the_view)
{
    Trace trace = trace_of("small", "right", "20");
    assert_int_equal(trace.count, 21);
    for (int tick = 0; tick < trace.count; tick++) {
        assert_json(trace.ticks[tick], "camera", "[-176,-288]");
    }
    outcome_free(&trace.outcome);
}

#define FAULT(name) SAMPLES "/faults/" name ".csv", SAMPLES "/faults/" name ".input.csv"

TEST(a_retry_behind_a_one_way_drop_finds_the_gate_of_a_latch_or_a_keeper_open)
{
    assert_says(RUN(0, "replay", FAULT("latch")),
                "clears the stage in 0:03.01 (181 ticks, 1 retry)", "");
    assert_says(RUN(0, "replay", FAULT("keeper")),
                "clears the stage in 0:05.71 (343 ticks, 1 retry)", "");
}

TEST(a_retry_at_a_lantern_over_a_pit_leaves_the_hero_alive_on_the_rim)
{
    assert_says(RUN(1, "replay", FAULT("lantern_over_pit")), "it ends with the hero at 6,3", "");
}

/* Plays the rows, retries, and waits for a second. */
static void assert_retry_ends_at(const char *stage, const char *rows, const char *place)
{
    TempFolder folder = temp_folder_make();
    char *input = string_format("ticks,buttons\n%s1,retry\n60,\n", rows);
    assert_says(RUN(1, "replay", stage, temp_write(&folder, "input.csv", input)), place, "");
    free(input);
    temp_folder_remove(&folder);
}

TEST(a_retry_at_a_lantern_in_a_gate_or_under_a_low_roof_is_at_the_nearest_safe_place)
{
    assert_retry_ends_at(SAMPLES "/faults/lantern_in_gate.csv", "55,right\n", "the hero at 6,4");
    assert_retry_ends_at(SAMPLES "/faults/lantern_low_roof.csv", "45,right\n30,right jump\n",
                         "the hero at 8,1");
}

TEST(a_replay_of_earlier_rules_is_said_to_take_the_course_that_it_does)
{
#define RELEASED PROJECT_DIR "/tests/released/0.1.0/"
    Outcome outcome = RUN(0, "replay", RELEASED "stages/gates.csv", RELEASED "gates.replay.csv");
    assert_null(strstr(outcome.out, "differs"));
    assert_says(outcome, "The hero's course is as recorded, up to tick 217.",
                "made with version 1 of the rules");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_listed_hero_falls_and_a_listed_walker_walks),
        cmocka_unit_test(the_camera_scrolls_from_end_to_end_and_never_back),
        cmocka_unit_test(left_with_right_is_no_direction),
        cmocka_unit_test(a_jump_rises_over_three_cells_and_leaves_the_camera_still),
        cmocka_unit_test(a_wall_and_a_ceiling_stop_the_hero_and_a_plank_holds_it),
        cmocka_unit_test(a_pit_is_deadly),
        cmocka_unit_test(a_rider_does_not_slide_on_its_walker),
        cmocka_unit_test(a_walkers_side_costs_a_heart),
        cmocka_unit_test(two_walkers_that_meet_both_turn),
        cmocka_unit_test(the_camera_stands_still_in_a_stage_smaller_than_the_view),
        cmocka_unit_test(a_retry_behind_a_one_way_drop_finds_the_gate_of_a_latch_or_a_keeper_open),
        cmocka_unit_test(a_retry_at_a_lantern_over_a_pit_leaves_the_hero_alive_on_the_rim),
        cmocka_unit_test(
            a_retry_at_a_lantern_in_a_gate_or_under_a_low_roof_is_at_the_nearest_safe_place),
        cmocka_unit_test(a_replay_of_earlier_rules_is_said_to_take_the_course_that_it_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
