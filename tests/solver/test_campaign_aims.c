/* The campaign's table marks each miss, and only a miss. */
#include "campaign_aims.h"

#include <support/unit.h>

#include <string.h>

/* It reaches every aim with nothing to spare, and meets every enemy. */
static Figures barely_good(const char *name, double difficulty)
{
    Figures stage = {.standard.ride = KIND_WALKER,
                     .is_solved = true,
                     .fair_ticks = 60 * TICKS_PER_SECOND,
                     .window = 12,
                     .declaring_legs = 1,
                     .needs_ride = true,
                     .pace = {.longest_wait = 3 * TICKS_PER_SECOND, .empty_percent = 25},
                     .needs_weapon = true,
                     .difficulty = difficulty};
    snprintf(stage.standard.name, sizeof stage.standard.name, "%s", name);
    for (Kind kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        stage.pace.met[kind] = kind_info(kind)->roles & ROLE_ENEMY;
    }
    return stage;
}

/* That aim alone is missed, with these words; or with AIM_COUNT, none is. */
static void expect_miss(Grades grades, Aim missed, const char *words)
{
    for (Aim aim = AIM_WHOLE; aim < AIM_COUNT; aim++) {
        const char *how = grades.misses[aim] ? grades.misses[aim] : "";
        if (aim == missed ? !strstr(how, words) : *how) {
            fail_msg("%s has the misses \"%s\"", aim_name(aim), how);
        }
    }
    grades_free(&grades);
}

#define EXPECT_MISS(change, aim, words)               \
    do {                                              \
        Figures stage = barely_good("1-1", 1);        \
        change;                                       \
        expect_miss(grade_stage(&stage), aim, words); \
    } while (0)

TEST(a_stage_misses_the_aim_whose_figure_falls_short)
{
    EXPECT_MISS(stage.window = 0, AIM_COUNT, "");
    EXPECT_MISS(stage.is_solved = false, AIM_WHOLE, "no route from the start");
    EXPECT_MISS(stage.unsolved.count = 1, AIM_WHOLE, "with no route: 1");
    EXPECT_MISS(stage.dead_ends.count = 2, AIM_WHOLE, "dead ends: 2");
    EXPECT_MISS(stage.blind_spots.count = 1, AIM_WHOLE, "blind spots: 1");
    EXPECT_MISS(stage.window--, AIM_FAIR, "11 ticks, not 12");
    EXPECT_MISS(stage.fair_ticks -= 6, AIM_LONG_ENOUGH, "59.9 s");
    EXPECT_MISS(stage.repeat.found = true, AIM_LONG_ENOUGH, "is there again");
    EXPECT_MISS(stage.declaring_legs = 0, AIM_IDEA, "no leg declares");
    EXPECT_MISS((stage.bypassed_legs.count = 1, stage.bypassed.kind = KIND_BAT), AIM_IDEA,
                "no bat");
    EXPECT_MISS(stage.needs_ride = false, AIM_IDEA, "no walker");
    EXPECT_MISS(stage.rhythm.found = true, AIM_IDEA, "holding right");
    EXPECT_MISS(stage.pace.longest_wait++, AIM_LIVELY, "a wait");
    EXPECT_MISS(stage.pace.empty_percent++, AIM_LIVELY, "26%");
}

TEST(less_is_asked_of_a_later_world_a_puzzle_a_challenge_and_a_boss)
{
    Figures later = barely_good("2-1", 1);
    later.window = 8;
    expect_miss(grade_stage(&later), AIM_COUNT, "");
    later.window = 7;
    expect_miss(grade_stage(&later), AIM_FAIR, "7 ticks, not 8");
    later.standard.type = STAGE_CHALLENGE;
    later.fair_ticks = 1;
    expect_miss(grade_stage(&later), AIM_COUNT, "");
    later.fair_ticks = 0;
    expect_miss(grade_stage(&later), AIM_FAIR, "no unhurt route");
    EXPECT_MISS((stage.standard.type = STAGE_PUZZLE, stage.pace.empty_percent = 90), AIM_COUNT, "");
    EXPECT_MISS((stage.has_boss = true, stage.declaring_legs = 0, stage.fair_ticks = 1), AIM_COUNT,
                "");
}

TEST(difficulty_must_rise_in_a_world_but_for_rests_and_from_world_to_world)
{
    Figures stages[] = {barely_good("1-1", 2), barely_good("1-2", 1), barely_good("1-3", 3),
                        barely_good("2-1", 2.1)};
    expect_miss(grade_campaign(stages, COUNT_OF(stages)), AIM_CURVE,
                "1-2 rates 1.0, under the 2.0 of 1-1");
    stages[1].standard.type = STAGE_REST;
    expect_miss(grade_campaign(stages, COUNT_OF(stages)), AIM_COUNT, "");
    stages[3].difficulty = 2;
    expect_miss(grade_campaign(stages, COUNT_OF(stages)), AIM_CURVE, "world 2 is no harder");
}

TEST(half_of_the_ordinary_stages_must_need_a_weapon)
{
    Figures stages[] = {barely_good("1-1", 1), barely_good("1-2", 2), barely_good("1-x", 3)};
    stages[2].standard.type = STAGE_CHALLENGE;
    stages[0].needs_weapon = false;
    expect_miss(grade_campaign(stages, COUNT_OF(stages)), AIM_COUNT, "");
    stages[1].needs_weapon = false;
    expect_miss(grade_campaign(stages, COUNT_OF(stages)), AIM_ACTION, "fewer than half");
}

TEST(a_rare_enemy_and_a_low_median_of_kinds_are_named)
{
    Figures stages[] = {barely_good("1-1", 1), barely_good("1-2", 2), barely_good("1-3", 3)};
    stages[0].pace.met[KIND_CRAB] = false;
    expect_miss(grade_campaign(stages, COUNT_OF(stages)), AIM_MIXED, "stages: crab 2");
    stages[0].pace = stages[2].pace = (Pace){.met[KIND_CRAB] = true};
    expect_miss(grade_campaign(stages, COUNT_OF(stages)), AIM_MIXED, "the median is 1 kinds");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stage_misses_the_aim_whose_figure_falls_short),
        cmocka_unit_test(less_is_asked_of_a_later_world_a_puzzle_a_challenge_and_a_boss),
        cmocka_unit_test(difficulty_must_rise_in_a_world_but_for_rests_and_from_world_to_world),
        cmocka_unit_test(half_of_the_ordinary_stages_must_need_a_weapon),
        cmocka_unit_test(a_rare_enemy_and_a_low_median_of_kinds_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
