#include "impossibility.h"

#include "enemy_reach.h"
#include "known_traits.h"
#include "quick_flood.h"
#include "shut_gates.h"

/* Each round opens at least one more gate, and floods the stage anew. */
enum { MAX_ROUNDS = 8 };

typedef struct {
    const Task *task;
    const Stage *stage;
    Flood *flood;
    Fixed fetch; /* from stage_fetch_reach */
} Prover;

static Prover prover_make(const Task *task, Flood *flood)
{
    return (Prover){task, task->stage, flood, stage_fetch_reach(task->stage)};
}

static void add_helpers(const Prover *prover)
{
    const Stage *stage = prover->stage;
    /* Water slows a rising body less than gravity does. */
    bool overshoots = stage_has(stage, TRAIT_LIQUID);
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        Aid aid = stage_aid(stage, slot);
        int32_t roles = kind_info(stage->placements[slot].kind)->roles;
        /* A gate is stood on only at its top, which never moves. */
        aid.area.bottom = roles & ROLE_NEEDS_PARENT ? aid.area.top + 1 : aid.area.bottom;
        if (aid.type == AID_FOOTHOLD || (roles & ROLE_DOOR)) {
            flood_add_foothold(prover->flood, aid.area);
        } else if (aid.type == AID_LAUNCH) {
            flood_add_launch(prover->flood, character_box(&stage->start[slot]),
                             overshoots ? NO_CEILING : aid.area.top);
        }
    }
}

static bool can_touch(const Prover *prover, int32_t slot)
{
    const Character *character = &prover->stage->start[slot];
    AidType type = stage_aid(prover->stage, slot).type;
    /* A character that moves may come to the hero. */
    return (character->body & (BODY_ATTACHED | BODY_SOLID)) ||
           (type != AID_NONE && type != AID_LAUNCH) ||
           flood_touches(prover->flood, box_grown(character_box(character), prover->fetch, 0));
}

/* Thorns may put the hero back as a retry does, if its ground is taken. */
static bool may_retry(const Prover *prover)
{
    return !prover->task->options.no_retry || stage_has(prover->stage, TRAITS_THORNS) ||
           prover->task->origin->run.state != STATE_PLAYING;
}

/* Floods from each lantern that has been touched, since a retry goes there. True if that adds
 * anything. */
static bool start_at_lanterns(const Prover *prover)
{
    const Stage *stage = prover->stage;
    bool added = false;
    for (int32_t slot = 0; slot < stage->placement_count && may_retry(prover); slot++) {
        const Placement *lantern = &stage->placements[slot];
        if ((kind_info(lantern->kind)->roles & ROLE_CHECKPOINT) &&
            (slot == prover->task->origin->run.lantern || can_touch(prover, slot))) {
            Placement hero = placement_make(KIND_PLAYER, lantern->cell);
            bool is_safe = stage_lantern_is_safe(stage, slot);
            if (is_safe || stage_fits(stage, &hero)) {
                added |= flood_start_at(prover->flood, stage->start[slot].position);
            }
            /* With no safe place near a lantern, the hero starts where the stage does. */
            if (!is_safe) {
                added |= flood_start_at(prover->flood, stage->start[HERO_SLOT].position);
            }
        }
    }
    return added;
}

/* Floods from the far side of each door that has been reached, locked or not. True if that adds
 * anything. */
static bool start_beyond_doors(const Prover *prover)
{
    const Stage *stage = prover->stage;
    bool added = false;
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        int32_t destination = stage_destination(stage, slot);
        if (destination != 0 && can_touch(prover, slot)) {
            added |= flood_start_at(prover->flood, stage->start[destination].position);
        }
    }
    return added;
}

/* At an unsafe lantern a retry moves the hero to ground nearby. That is never through a wall, so a
 * flood without gravity covers it once it touches the lantern; but it may be across a gap. */
static bool retry_may_escape(const Prover *prover, bool with_gravity)
{
    const Stage *stage = prover->stage;
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        if ((kind_info(stage->placements[slot].kind)->roles & ROLE_CHECKPOINT) &&
            (slot == prover->task->origin->run.lantern ||
             ((with_gravity || (stage->start[slot].body & BODY_ATTACHED)) &&
              can_touch(prover, slot))) &&
            !stage_lantern_is_safe(stage, slot)) {
            return true;
        }
    }
    return false;
}

/* False if the flood proves nothing. */
static bool spread_from_starts(const Prover *prover)
{
    const World *world = prover->task->origin;
    if (world->run.state == STATE_PLAYING) {
        flood_start_at(prover->flood, world_hero(world)->position);
        flood_start_at(prover->flood, cell_feet(world->run.hero.firm_cell));
    }
    if (world->run.lantern == 0 && may_retry(prover)) {
        flood_start_at(prover->flood, prover->stage->start[HERO_SLOT].position);
    }
    while (flood_spread(prover->flood)) {
        if (!start_at_lanterns(prover) && !start_beyond_doors(prover)) {
            return true;
        }
    }
    return false;
}

static bool reaches_target(const Prover *prover)
{
    const Stage *stage = prover->stage;
    Box edge = {stage->columns * CELL - 1, -CELL, stage->columns * CELL, (stage->rows + 1) * CELL};
    bool reaches = task_aims_at_edge(prover->task) && flood_touches(prover->flood, edge);
    for (int32_t slot = 0; slot < stage->placement_count && !reaches; slot++) {
        reaches = task_aims_at(prover->task, slot) && can_touch(prover, slot);
    }
    return reaches;
}

/* The abilities that are taught by what the flood touches. */
static int32_t abilities_in_reach(const Prover *prover)
{
    int32_t abilities = 0;
    for (int32_t slot = 0; slot < prover->stage->placement_count; slot++) {
        int32_t teaches = stage_aid(prover->stage, slot).teaches;
        abilities |= teaches != 0 && can_touch(prover, slot) ? teaches : 0;
    }
    return abilities;
}

/* Whether the stage holds a kind or a tile whose way of helping the hero is not known. */
static bool has_unknown_help(const Stage *stage)
{
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        if (stage_aid(stage, slot).type == AID_UNKNOWN) {
            return true;
        }
    }
    return !traits_are_known(stage->traits);
}

/* Whether the hero has no speed that a character may have given it. */
static bool is_unaided(const World *world)
{
    const Hero *hero = &world->run.hero;
    return world_hero(world)->velocity.y >= 0 && hero->flare_ticks == 0 && hero->air_speed == 0;
}

/* NULL if it proves nothing. */
static Flood *flood_once(const Task *task, FloodRules rules, const ShutGates *gates)
{
    Prover prover = prover_make(task, flood_create(task, rules));
    shut_gates_add_to(gates, prover.flood, task->stage);
    if (rules.with_gravity) {
        add_helpers(&prover);
    }
    if (spread_from_starts(&prover) && !retry_may_escape(&prover, rules.with_gravity)) {
        return prover.flood;
    }
    flood_destroy(prover.flood);
    return NULL;
}

Flood *impossibility_flood(const Task *task, bool with_gravity)
{
    /* A wound from burning paper throws the hero, and it may come wherever there is paper. */
    bool can_be_thrown = !is_unaided(task->origin) || stage_has(task->stage, TRAIT_BURNS);
    if (has_unknown_help(task->stage) || (with_gravity && can_be_thrown)) {
        return NULL;
    }
    const Run *run = &task->origin->run;
    FloodRules rules = {run->hero.has.abilities | run->kept.abilities, with_gravity, 0};
    ShutGates gates = shut_gates_find(task);
    /* Each scroll and each key that the flood reaches makes it start again, able to do more. */
    for (int32_t round = 0;; round++) {
        gates = round < MAX_ROUNDS ? gates : (ShutGates){0};
        Flood *flood = flood_once(task, rules, &gates);
        if (!flood && with_gravity) {
            FloodRules lifted = {rules.abilities, true,
                                 enemy_lift_bound(task->stage, rules.abilities)};
            flood = lifted.enemy_lift != 0 ? flood_once(task, lifted, &gates) : NULL;
        }
        if (!flood) {
            return NULL;
        }
        Prover prover = prover_make(task, flood);
        int32_t learnt = abilities_in_reach(&prover) & ~rules.abilities;
        learnt &= task->terms ? ~task->terms->forbidden : ~0;
        if (!shut_gates_release(&gates, flood, task) && learnt == 0) {
            return flood;
        }
        rules.abilities |= learnt;
        flood_destroy(flood);
    }
}

static bool is_ruled_out(const Task *task, bool with_gravity)
{
    Prover prover = prover_make(task, impossibility_flood(task, with_gravity));
    bool ruled_out = prover.flood && !reaches_target(&prover);
    flood_destroy(prover.flood);
    return ruled_out;
}

Reason impossibility_prove(const Task *task)
{
    if (!quick_flood_finds_target(task) && is_ruled_out(task, false)) {
        return REASON_SEALED_OFF;
    }
    return is_ruled_out(task, true) ? REASON_OUT_OF_REACH : REASON_NONE;
}
