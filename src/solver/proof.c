#include "proof.h"

#include "flood.h"
#include "haunts.h"
#include "stroll.h"

#include <stdlib.h>

typedef struct {
    const Task *task;
    const Stage *stage;
    Flood *flood;
    /* A rider also takes what its mount walks past, for as far as it overhangs the mount. */
    Fixed overhang;
} Argument;

static int32_t abilities_to_be_had(const Task *task)
{
    int32_t abilities = task->origin->run.hero.has.abilities | task->origin->run.kept.abilities;
    for (int32_t slot = 0; slot < task->stage->placement_count; slot++) {
        abilities |= stage_aid(task->stage, slot).teaches;
    }
    return abilities;
}

static void add_helpers(const Argument *argument)
{
    const Stage *stage = argument->stage;
    /* Water slows a rising body less than gravity does. */
    bool overshoots = stage_has(stage, TILE_WATER);
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        Aid aid = stage_aid(stage, slot);
        if (aid.type == AID_FOOTHOLD) {
            flood_add_foothold(argument->flood, aid.area);
        } else if (aid.type == AID_LAUNCH) {
            flood_add_launch(argument->flood, character_box(&stage->start[slot]),
                             overshoots ? NO_CEILING : aid.area.top);
        }
    }
}

static bool can_touch(const Argument *argument, int32_t slot)
{
    const Character *character = &argument->stage->start[slot];
    /* One that moves may come to the hero. */
    return (character->body & (BODY_ATTACHED | BODY_SOLID)) ||
           stage_aid(argument->stage, slot).type == AID_ANYTHING ||
           flood_touches(argument->flood,
                         box_grown(character_box(character), argument->overhang, 0));
}

/* A retry takes the hero to any lantern that it has touched. True if that adds anything. */
static bool start_at_lanterns(const Argument *argument)
{
    const Stage *stage = argument->stage;
    bool added = false;
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        const Placement *lantern = &stage->placements[slot];
        if ((kind_info(lantern->kind)->roles & ROLE_CHECKPOINT) &&
            (slot == argument->task->origin->run.lantern || can_touch(argument, slot))) {
            /* Where there is no room at a lantern, the hero starts where the stage does. */
            Placement hero = placement_make(stage->placements[HERO_SLOT].kind, lantern->cell);
            added |=
                flood_start_at(argument->flood,
                               stage->start[stage_fits(stage, &hero) ? slot : HERO_SLOT].position);
        }
    }
    return added;
}

/* False if the flood shows nothing. */
static bool spread_from_starts(const Argument *argument)
{
    const World *world = argument->task->origin;
    if (world->run.state == STATE_PLAYING) {
        flood_start_at(argument->flood, world_hero(world)->position);
        flood_start_at(argument->flood, cell_feet(world->run.hero.firm_cell));
    }
    if (world->run.lantern == 0) {
        flood_start_at(argument->flood, argument->stage->start[HERO_SLOT].position);
    }
    while (flood_spread(argument->flood)) {
        if (!start_at_lanterns(argument)) {
            return true;
        }
    }
    return false;
}

static bool reaches_target(const Argument *argument)
{
    const Stage *stage = argument->stage;
    Box edge = {stage->columns * CELL - 1, -CELL, stage->columns * CELL, (stage->rows + 1) * CELL};
    bool reaches = task_aims_at_edge(argument->task) && flood_touches(argument->flood, edge);
    for (int32_t slot = 0; slot < stage->placement_count && !reaches; slot++) {
        reaches = task_aims_at(argument->task, slot) && can_touch(argument, slot);
    }
    return reaches;
}

static bool is_ruled_out(const Task *task, const bool *haunted)
{
    Argument argument = {task, task->stage, flood_create(task, abilities_to_be_had(task), haunted),
                         stage_has_wanderers(task->stage) ? world_hero(task->origin)->size.x : 0};
    if (argument.flood && haunted) {
        add_helpers(&argument);
    }
    bool ruled_out = argument.flood && spread_from_starts(&argument) && !reaches_target(&argument);
    flood_destroy(argument.flood);
    return ruled_out;
}

/* Whether the hero has no speed that a character may have given it. */
static bool is_unaided(const World *world)
{
    const Hero *hero = &world->run.hero;
    return world_hero(world)->velocity.y >= 0 && hero->flare_ticks == 0 && hero->air_speed == 0;
}

Reason proof_find(const Task *task)
{
    if (!stroll_finds_target(task) && is_ruled_out(task, NULL)) {
        return REASON_SEALED_OFF;
    }
    bool *haunted = is_unaided(task->origin) ? haunts_find(task) : NULL;
    bool out_of_reach = haunted && is_ruled_out(task, haunted);
    free(haunted);
    return out_of_reach ? REASON_OUT_OF_REACH : REASON_NONE;
}
