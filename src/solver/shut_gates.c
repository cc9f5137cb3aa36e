#include "shut_gates.h"

#include "enemy_reach.h"

#include <kodama/sim/signals.h>

/* Whether the hero is, or may be put, so near that it could be inside the gate and walk out. */
static bool may_hold_hero(const Task *task, Box gate)
{
    const Stage *stage = task->stage;
    const World *world = task->origin;
    Box firm = box_on_feet(cell_feet(world->run.hero.firm_cell), world_hero(world)->size);
    bool may = box_overlaps(gate, character_box(world_hero(world))) || box_overlaps(gate, firm);
    for (int32_t slot = 0; slot < stage->placement_count && !may; slot++) {
        int32_t roles = kind_info(stage->placements[slot].kind)->roles;
        may = (slot == HERO_SLOT || (roles & (ROLE_CHECKPOINT | ROLE_DOOR))) &&
              box_overlaps(gate, character_box(&stage->start[slot]));
    }
    return may;
}

ShutGates shut_gates_find(const Task *task)
{
    const Stage *stage = task->stage;
    ShutGates gates = {0};
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        const Character *start = &stage->start[slot];
        const Character *now = world_find(task->origin, (Handle){slot, 1});
        /* A gentle gate does not push, so a platform can shove it aside. */
        if ((kind_info((Kind)start->kind)->roles & ROLE_NEEDS_PARENT) &&
            (start->body & BODY_PUSHES) && stage->placements[slot].off == 0 && now &&
            now->size.y == start->size.y && !may_hold_hero(task, character_box(start))) {
            bits_add(gates.slots, slot);
        }
    }
    return gates;
}

void shut_gates_add_to(const ShutGates *gates, Flood *flood, const Stage *stage)
{
    FOR_EACH_BIT (slot, gates->slots, SLOT_WORDS) {
        flood_add_wall(flood, character_box(&stage->start[slot]));
    }
}

/* What the senders' signals depend on, besides the flood. */
typedef struct {
    const Task *task;
    const Flood *flood;
    bool has_wanderers;
    Fixed fetch;
} Senders;

static bool has_foothold_in(const Stage *stage, Box box)
{
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        Aid aid = stage_aid(stage, slot);
        if ((aid.type == AID_FOOTHOLD && box_overlaps(aid.area, box)) ||
            (aid.type == AID_LAUNCH && (stage->start[slot].body & BODY_SOLID))) {
            return true;
        }
    }
    return false;
}

static bool may_hold(const Senders *senders, int32_t slot)
{
    const Stage *stage = senders->task->stage;
    if (slot == NO_SENDER) {
        return false;
    }
    Box place = stage_place_box(stage, slot);
    Trigger trigger = stage_trigger(stage, slot);
    if (trigger == TRIGGER_UNKNOWN || signal_holds(senders->task->origin, slot)) {
        return true;
    }
    if (trigger == TRIGGER_HERO) {
        /* A rider takes what its mount walks past, too. */
        Fixed below = senders->has_wanderers ? FETCH_REACH : 0;
        return flood_touches(senders->flood, box_grown(place, senders->fetch, below));
    }
    return senders->has_wanderers || has_foothold_in(stage, place) ||
           flood_touches(senders->flood, box_grown(place, STUMP_REACH, STUMP_REACH));
}

static bool may_open(const Senders *senders, int32_t gate)
{
    const Stage *stage = senders->task->stage;
    int32_t count = signal_sender_count(stage, gate, SENDERS_ON);
    int32_t holding = 0;
    for (int32_t i = 0; i < count; i++) {
        holding += may_hold(senders, signal_sender(stage, gate, SENDERS_ON, i));
    }
    return holding > 0 && (holding == count || stage->placements[gate].needs == NEEDS_ANY);
}

bool shut_gates_release(ShutGates *gates, const Flood *flood, const Task *task)
{
    Senders senders = {task, flood, stage_has_wanderers(task->stage),
                       stage_fetch_reach(task->stage)};
    ShutGates before = *gates;
    bool released = false;
    FOR_EACH_BIT (slot, before.slots, SLOT_WORDS) {
        if (may_open(&senders, slot)) {
            bits_remove(gates->slots, slot);
            released = true;
        }
    }
    return released;
}
