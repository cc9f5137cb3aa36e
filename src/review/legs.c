#include "legs.h"

#include "route.h"

#include <kodama/os/memory.h>
#include <kodama/stage/leg_needs.h>

#include <stdlib.h>

enum {
    LANTERN_RADIUS = 5 * CELL, /* a lantern that the way passes within this is on it */
    OFFER_RADIUS = 10 * CELL,
    LEAST_TICKS = 150000,
    MOST_TICKS = 1500000,
};

static int compare_ticks(const void *a, const void *b)
{
    const LegStart *first = a;
    const LegStart *second = b;
    return first->tick != second->tick ? first->tick - second->tick
                                       : first->lantern - second->lantern;
}

/* Gives each lantern the first tick at which the way is nearest to it. */
static int list_starts(Reviewer *reviewer, LegStart *starts)
{
    const Stage *stage = reviewer->stage;
    Game *game = reviewer->game;
    Fixed *nearest = memory_array((size_t)stage->placement_count, sizeof *nearest);
    int count = 1;
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        if (kind_info(stage->placements[slot].kind)->roles & ROLE_CHECKPOINT) {
            nearest[count] = LANTERN_RADIUS;
            starts[count++] = (LegStart){slot, -1};
        }
    }
    game_restart(game, (Start){0});
    for (int32_t tick = 0; tick < reviewer->way.ticks; tick++) {
        reviewer_step(reviewer, game, reviewer->way.held[tick]);
        for (int i = 1; i < count; i++) {
            Vec way = vec_sub(stage->start[starts[i].lantern].position,
                              world_hero(&game->world)->position);
            Fixed distance =
                game->world.run.lantern == starts[i].lantern ? 0 : vec_longer_side(way);
            starts[i].tick = distance < nearest[i] ? tick + 1 : starts[i].tick;
            nearest[i] = int_min(nearest[i], distance);
        }
    }
    int kept = 1;
    for (int i = 1; i < count; i++) {
        starts[kept] = starts[i];
        kept += starts[i].tick >= 0;
    }
    qsort(starts, (size_t)kept, sizeof *starts, compare_ticks);
    free(nearest);
    return kept;
}

/* The goal that the game's hero has touched, or else where the hero is. */
static Cell end_cell(const Game *game)
{
    const Character *hero = world_hero(&game->world);
    for (int32_t slot = 0; slot < game->stage->placement_count; slot++) {
        if (stage_ends_at(game->stage, slot) &&
            box_overlaps(character_box(hero), character_box(&game->stage->start[slot]))) {
            return game->stage->placements[slot].cell;
        }
    }
    return cell_of_feet(hero->position);
}

void legs_cut(Reviewer *reviewer)
{
    const Stage *stage = reviewer->stage;
    Review *review = reviewer->review;
    reviewer->starts = memory_array((size_t)stage->placement_count, sizeof(LegStart));
    int count = list_starts(reviewer, reviewer->starts);
    review->legs = memory_array((size_t)count, sizeof(Leg));
    review->leg_count = count;
    for (int i = 0; i < count; i++) {
        const Placement *start = &stage->placements[reviewer->starts[i].lantern];
        review->legs[i].from = start->cell;
        review->legs[i].declared = leg_needs_of(start);
        review->legs[i].to = i + 1 < count ? stage->placements[reviewer->starts[i + 1].lantern].cell
                                           : end_cell(reviewer->game);
    }
}

static void offer(OmissionSet *offered, Omission omission)
{
    offered->has[omission_index(omission)] = true;
}

/* A kind counts if it can carry, throw or bear the hero. Gates only stand in the way. */
static void offer_near(const Game *game, OmissionSet *offered)
{
    int32_t slots[MAX_CHARACTERS];
    Box near = box_grown(character_box(world_hero(&game->world)), OFFER_RADIUS, OFFER_RADIUS);
    for (int32_t i = 0, count = workspace_query(game->workspace, near, slots); i < count; i++) {
        Kind kind = (Kind)game->world.characters[slots[i]].kind;
        int32_t roles = kind_info(kind)->roles;
        bool helps = world_placement(&game->world, game->stage, slots[i])
                         ? (roles & ROLE_ENEMY) || stage_aid(game->stage, slots[i]).area.right != 0
                         : roles & ROLE_MOUNT;
        if (helps && !(roles & (ROLE_SPAWNED_ONLY | ROLE_NEEDS_PARENT | ROLE_BOSS | ROLE_DOOR))) {
            offer(offered, (Omission){.kind = kind});
        }
    }
}

/* A leg, as a question that can be put with anything taken out. */
typedef struct {
    int32_t lantern, abilities;
    Cell target; /* of the lantern at its end */
    bool is_last;
    Route known; /* buttons that are likely to get through */
} LegQuestion;

Start bypass_prepare(const Bypass *bypass, Stage *stage)
{
    Cell lantern = stage->placements[bypass->lantern].cell;
    stage_omit(stage, bypass->without);
    return (Start){.lantern = bypass->lantern != 0 ? stage_checkpoint_at(stage, lantern) : 0,
                   .abilities = bypass->abilities & ~bypass->without.ability};
}

/* The ticks of the known buttons after which the hero is through, or 0. */
static int32_t ticks_to_get_through(Reviewer *reviewer, const Game *from, const Route *known,
                                    int32_t target)
{
    Game *game = game_create_at(from->stage, &from->world);
    int32_t tick = 0;
    bool is_through = false;
    while (tick < known->ticks && !is_through && game->world.run.state == STATE_PLAYING) {
        reviewer_step(reviewer, game, known->held[tick++]);
        is_through = target == TARGET_CLEAR ? game->world.run.state == STATE_CLEARED
                                            : game->world.run.lantern == target;
    }
    game_destroy(game);
    return is_through ? tick : 0;
}

/* Gives the bypass its route, if one is found. */
static Verdict try_bypass(Reviewer *reviewer, const LegQuestion *question, Bypass *bypass,
                          int64_t max_ticks)
{
    Stage stage = stage_copy(reviewer->stage);
    Game *game = game_create(&stage, bypass_prepare(bypass, &stage));
    SolverOptions options = reviewer_search_options(reviewer, max_ticks);
    options.target =
        question->is_last ? TARGET_CLEAR : stage_checkpoint_at(&stage, question->target);
    int32_t ticks = ticks_to_get_through(reviewer, game, &question->known, options.target);
    Solution solution = ticks > 0 ? (Solution){.verdict = VERDICT_SOLVED}
                                  : reviewer_solve(reviewer, game, &options);
    Verdict verdict = solution.verdict;
    if (verdict == VERDICT_SOLVED) {
        bypass->route = ticks > 0 ? route_head(&question->known, ticks)
                                  : route_head(&solution.route, solution.route.ticks);
    }
    solution_free(&solution);
    game_destroy(game);
    stage_free(&stage);
    return verdict;
}

static LegQuestion question_of(Reviewer *reviewer, int index, OmissionSet *offered)
{
    Game *game = reviewer->game;
    const Leg *leg = &reviewer->review->legs[index];
    bool is_last = index + 1 == reviewer->review->leg_count;
    int32_t end = is_last ? reviewer->way.ticks : reviewer->starts[index + 1].tick;
    reviewer_play(reviewer, &reviewer->way, reviewer->starts[index].tick);
    LegQuestion question = {
        reviewer->starts[index].lantern, game->world.run.hero.has.abilities, leg->to, is_last, {0}};
    *offered = leg->declared;
    for (int32_t tick = reviewer->starts[index].tick; tick < end; tick++) {
        reviewer_step(reviewer, game, reviewer->way.held[tick]);
        if (tick % TICKS_PER_SECOND == 0 || tick + 1 == end) {
            offer_near(game, offered);
        }
    }
    for (int i = 0; i < ABILITY_COUNT; i++) {
        offered->has[i] |= game->world.run.hero.has.abilities >> i & 1;
    }
    /* A run that starts at a lantern lacks the keys from before it. If it needs them, the leg is
     * tried from the stage's start. */
    Bypass plain = {.lantern = question.lantern, .abilities = question.abilities};
    if (question.lantern != 0 &&
        try_bypass(reviewer, &question, &plain, MOST_TICKS / 2) == VERDICT_SOLVED) {
        question.known = plain.route;
    } else {
        question = (LegQuestion){0, 0, leg->to, is_last, route_head(&reviewer->way, end)};
    }
    return question;
}

static void find_needs(Reviewer *reviewer, int index)
{
    Leg *leg = &reviewer->review->legs[index];
    /* About two things in a leg are needed, and only those use up their whole search. */
    int64_t max_ticks = reviewer_share(reviewer, 2 * (reviewer->review->leg_count - index),
                                       LEAST_TICKS, MOST_TICKS);
    OmissionSet offered;
    LegQuestion question = question_of(reviewer, index, &offered);
    for (int i = 0; i < OMISSION_COUNT; i++) {
        if (!offered.has[i] || !reviewer_may_go_on(reviewer)) {
            continue;
        }
        Bypass bypass = {omission_at(i), question.lantern, question.abilities, {0}};
        Verdict verdict = try_bypass(reviewer, &question, &bypass, max_ticks);
        leg->needs.has[i] = verdict == VERDICT_IMPOSSIBLE ||
                            (verdict == VERDICT_UNKNOWN && reviewer_may_go_on(reviewer));
        if (verdict == VERDICT_SOLVED) {
            leg->bypasses = array_reserve(leg->bypasses, &leg->bypass_capacity,
                                          leg->bypass_count + 1, sizeof bypass);
            leg->bypasses[leg->bypass_count++] = bypass;
        }
    }
    route_free(&question.known);
    reviewer_report(reviewer);
}

void legs_find_needs(Reviewer *reviewer)
{
    for (int i = 0; i < reviewer->review->leg_count && reviewer_may_go_on(reviewer); i++) {
        find_needs(reviewer, i);
    }
}

bool leg_misses_declared(const Leg *leg, const Bypass *bypass)
{
    return leg->declared.has[omission_index(bypass->without)];
}
