#include "campaign_aims.h"

#include <stdlib.h>

enum {
    LEAST_WINDOW = 8,
    LEAST_WINDOW_IN_FIRST_WORLD = 12,
    LONG_ENOUGH_TICKS = 60 * TICKS_PER_SECOND,
    LONGEST_WAIT_TICKS = 3 * TICKS_PER_SECOND,
    MOST_EMPTY_PERCENT = 25,
    MEDIAN_KINDS = 5,
    STAGES_FOR_EACH_ENEMY = 3,
    WORLD_COUNT = 10, /* a world is a digit */
};

const char *aim_name(Aim aim)
{
    static const char *const NAMES[AIM_COUNT] = {"Whole",          "Fair",   "Long enough",
                                                 "About its idea", "Lively", "Mixed",
                                                 "An action game", "A curve"};
    return NAMES[aim];
}

/* Takes over both texts, of which the first may be NULL. */
static char *join(char *text, const char *separator, char *more)
{
    if (!text) {
        return more;
    }
    char *joined = string_format("%s%s%s", text, separator, more);
    free(text);
    free(more);
    return joined;
}

static void miss(Grades *grades, Aim aim, char *how)
{
    grades->misses[aim] = join(grades->misses[aim], "\n", how);
}

static void miss_if_found(Grades *grades, Aim aim, Finding finding, const char *what)
{
    if (finding.count > 0) {
        miss(grades, aim,
             string_format("%s: %d, the first at %d,%d", what, finding.count, finding.cell.x,
                           finding.cell.y));
    }
}

static double seconds(int32_t ticks)
{
    return (double)ticks / TICKS_PER_SECOND;
}

static int world_of(const Figures *stage)
{
    return stage->standard.name[0] - '0';
}

static bool is_ordinary(const Figures *stage)
{
    return !stage->has_boss && stage->standard.type != STAGE_CHALLENGE;
}

static int count_kinds(const Figures *stage)
{
    int count = 0;
    for (Kind kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        count += stage->pace.met[kind];
    }
    return count;
}

/* ---- One stage ---- */

static void grade_whole(Grades *grades, const Figures *stage)
{
    grades->figures[AIM_WHOLE] =
        string_format("%d/%d, %d, %d", stage->is_solved + stage->checks - stage->unsolved.count,
                      1 + stage->checks, stage->dead_ends.count, stage->blind_spots.count);
    if (!stage->is_solved) {
        miss(grades, AIM_WHOLE, string_copy("no route from the start"));
    }
    miss_if_found(grades, AIM_WHOLE, stage->unsolved, "lanterns, bells or exits with no route");
    miss_if_found(grades, AIM_WHOLE, stage->dead_ends, "dead ends");
    miss_if_found(grades, AIM_WHOLE, stage->blind_spots, "blind spots");
}

static void grade_fair(Grades *grades, const Figures *stage)
{
    grades->figures[AIM_FAIR] =
        stage->window > 0 ? string_format("%d", stage->window) : string_format("%d+", HARD_WINDOW);
    if (stage->fair_ticks == 0) {
        miss(grades, AIM_FAIR, string_format("no unhurt route with a hold of %d", FAIR_HOLD));
    }
    int least = world_of(stage) == 1 ? LEAST_WINDOW_IN_FIRST_WORLD : LEAST_WINDOW;
    if (stage->standard.type != STAGE_CHALLENGE && stage->window > 0 && stage->window < least) {
        miss(grades, AIM_FAIR,
             string_format("the window at %d,%d is %d ticks, not %d", stage->window_cell.x,
                           stage->window_cell.y, stage->window, least));
    }
}

static void grade_length(Grades *grades, const Figures *stage)
{
    grades->figures[AIM_LONG_ENOUGH] = stage->fair_ticks > 0
                                           ? string_format("%.1f s", seconds(stage->fair_ticks))
                                           : string_copy("no route");
    if (is_ordinary(stage) && stage->fair_ticks < LONG_ENOUGH_TICKS) {
        miss(grades, AIM_LONG_ENOUGH,
             stage->fair_ticks > 0
                 ? string_format("its fair route takes %.1f s, not %.0f",
                                 seconds(stage->fair_ticks), seconds(LONG_ENOUGH_TICKS))
                 : string_copy("it has no fair route to time"));
    }
    if (stage->repeat.found) {
        miss(grades, AIM_LONG_ENOUGH,
             string_format("the stretch at %d is there again at %d", stage->repeat.first,
                           stage->repeat.second));
    }
}

static void grade_idea(Grades *grades, const Figures *stage)
{
    grades->figures[AIM_IDEA] = string_format(
        "%d/%d", stage->declaring_legs - stage->bypassed_legs.count, stage->declaring_legs);
    if (stage->declaring_legs == 0) {
        miss(grades, AIM_IDEA, string_copy("no leg declares what it needs"));
    }
    if (stage->bypassed_legs.count > 0) {
        miss(grades, AIM_IDEA,
             string_format("legs with a bypass: %d; that from %d,%d needs no %s",
                           stage->bypassed_legs.count, stage->bypassed_legs.cell.x,
                           stage->bypassed_legs.cell.y, omission_name(stage->bypassed)));
    }
    if (!stage->needs_ride) {
        miss(grades, AIM_IDEA,
             string_format("it can be cleared with no %s", kind_name(stage->standard.ride)));
    }
    if (stage->rhythm.found) {
        miss(grades, AIM_IDEA,
             string_format("holding right clears it, with jump down for %d ticks and up for %d",
                           stage->rhythm.jump_ticks, stage->rhythm.rest_ticks));
    }
}

static void grade_pace(Grades *grades, const Figures *stage)
{
    const Pace *pace = &stage->pace;
    grades->figures[AIM_LIVELY] =
        string_format("%.1f s, %d%%", seconds(pace->longest_wait), pace->empty_percent);
    if (pace->longest_wait > LONGEST_WAIT_TICKS) {
        miss(grades, AIM_LIVELY,
             string_format("a wait of %.1f s at %d,%d", seconds(pace->longest_wait),
                           pace->wait_cell.x, pace->wait_cell.y));
    }
    if (stage->standard.type != STAGE_PUZZLE && pace->empty_percent > MOST_EMPTY_PERCENT) {
        miss(grades, AIM_LIVELY,
             string_format("no enemy is in view for %d%% of the way, and %d%% is the most",
                           pace->empty_percent, MOST_EMPTY_PERCENT));
    }
}

Grades grade_stage(const Figures *stage)
{
    Grades grades = {0};
    grade_whole(&grades, stage);
    grade_fair(&grades, stage);
    grade_length(&grades, stage);
    if (!stage->has_boss && stage->is_solved) {
        grade_idea(&grades, stage);
        grade_pace(&grades, stage);
        grades.figures[AIM_MIXED] = string_format("%d", count_kinds(stage));
        grades.figures[AIM_ACTION] =
            is_ordinary(stage) ? string_copy(stage->needs_weapon ? "yes" : "no") : NULL;
        grades.figures[AIM_CURVE] = string_format("%.1f", stage->difficulty);
    }
    return grades;
}

/* ---- The campaign ---- */

static int by_size(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static double median_kinds(const Figures *stages, int count)
{
    int *kinds = memory_array((size_t)count, sizeof *kinds);
    int listed = 0;
    for (int i = 0; i < count; i++) {
        if (is_ordinary(&stages[i])) {
            kinds[listed++] = count_kinds(&stages[i]);
        }
    }
    qsort(kinds, (size_t)listed, sizeof *kinds, by_size);
    int middle_two = listed > 0 ? kinds[(listed - 1) / 2] + kinds[listed / 2] : 0;
    free(kinds);
    return middle_two / 2.0;
}

static void grade_mix(Grades *grades, const Figures *stages, int count)
{
    double median = median_kinds(stages, count);
    if (median < MEDIAN_KINDS) {
        miss(grades, AIM_MIXED,
             string_format("the median is %g kinds, not %d", median, MEDIAN_KINDS));
    }
    int enemies = 0;
    int common = 0;
    char *rare = NULL;
    for (Kind kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        if ((kind_info(kind)->roles & (ROLE_ENEMY | ROLE_BOSS | ROLE_SPAWNED_ONLY)) != ROLE_ENEMY) {
            continue;
        }
        int met = 0;
        for (int i = 0; i < count; i++) {
            met += stages[i].pace.met[kind];
        }
        enemies++;
        common += met >= STAGES_FOR_EACH_ENEMY;
        if (met < STAGES_FOR_EACH_ENEMY) {
            rare = join(rare, ", ", string_format("%s %d", kind_name(kind), met));
        }
    }
    if (rare) {
        miss(grades, AIM_MIXED,
             join(string_format("met in fewer than %d stages", STAGES_FOR_EACH_ENEMY), ": ", rare));
    }
    grades->figures[AIM_MIXED] =
        string_format("a median of %g kinds; %d of %d enemies are in %d stages or more", median,
                      common, enemies, STAGES_FOR_EACH_ENEMY);
}

static void grade_action(Grades *grades, const Figures *stages, int count)
{
    int ordinary = 0;
    int armed = 0;
    for (int i = 0; i < count; i++) {
        ordinary += is_ordinary(&stages[i]);
        armed += is_ordinary(&stages[i]) && stages[i].needs_weapon;
    }
    grades->figures[AIM_ACTION] =
        string_format("%d of %d ordinary stages need a weapon", armed, ordinary);
    if (2 * armed < ordinary) {
        miss(grades, AIM_ACTION,
             string_copy("fewer than half of the ordinary stages need a weapon"));
    }
}

/* Returns the mean difficulty of the world's ordinary stages, or -1 if it has none. */
static double grade_world(Grades *grades, const Figures *stages, int count, int world)
{
    const Figures *before = NULL;
    double sum = 0;
    int ordinary = 0;
    for (const Figures *stage = stages; stage < stages + count; stage++) {
        if (world_of(stage) != world || stage->has_boss) {
            continue;
        }
        sum += is_ordinary(stage) ? stage->difficulty : 0;
        ordinary += is_ordinary(stage);
        if (stage->standard.type == STAGE_REST || stage->standard.type == STAGE_PUZZLE) {
            continue;
        }
        if (before && stage->difficulty < before->difficulty) {
            miss(grades, AIM_CURVE,
                 string_format("%s rates %.1f, under the %.1f of %s", stage->standard.name,
                               stage->difficulty, before->difficulty, before->standard.name));
        }
        before = stage;
    }
    return ordinary > 0 ? sum / ordinary : -1;
}

static void grade_curve(Grades *grades, const Figures *stages, int count)
{
    double before = -1;
    for (int world = 0; world < WORLD_COUNT; world++) {
        double mean = grade_world(grades, stages, count, world);
        if (mean < 0) {
            continue;
        }
        grades->figures[AIM_CURVE] = join(grades->figures[AIM_CURVE], ", ",
                                          string_format("world %d rates %.2f", world, mean));
        if (mean <= before) {
            miss(grades, AIM_CURVE,
                 string_format("world %d is no harder than the one before it", world));
        }
        before = mean;
    }
}

Grades grade_campaign(const Figures *stages, int count)
{
    Grades grades = {0};
    grade_mix(&grades, stages, count);
    grade_action(&grades, stages, count);
    grade_curve(&grades, stages, count);
    return grades;
}

void grades_free(Grades *grades)
{
    for (Aim aim = AIM_WHOLE; aim < AIM_COUNT; aim++) {
        free(grades->figures[aim]);
        free(grades->misses[aim]);
    }
}
