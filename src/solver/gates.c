#include "gates.h"

#include <string.h>

static int32_t roles_of(const Stage *stage, int32_t slot)
{
    return kind_info(stage->placements[slot].kind)->roles;
}

static void list_sender(Gates *gates, int32_t slot)
{
    if (slot > HERO_SLOT && gates->sender_at[slot] == NOT_LISTED &&
        gates->sender_count < MAX_SENDERS) {
        gates->sender_at[slot] = (int8_t)gates->sender_count;
        gates->senders[gates->sender_count++].slot = slot;
    }
}

static void list_senders(Gates *gates, int32_t receiver, SenderList list)
{
    for (int32_t i = 0; i < signal_sender_count(gates->stage, receiver, list); i++) {
        list_sender(gates, signal_sender(gates->stage, receiver, list, i));
    }
}

/* Lists what must happen before the character of this slot is there. */
static void list_callers(Gates *gates, int32_t slot)
{
    int32_t receiver = stage_appears_with(gates->stage, slot);
    list_senders(gates, receiver, SENDERS_ON);
    list_sender(gates, stage_container_of(gates->stage, receiver));
}

static int32_t add_gate(Gates *gates, int32_t slot, SenderList opened_by)
{
    gates->gates[gates->gate_count++] = (Gate){slot, opened_by};
    list_senders(gates, slot, opened_by);
    return gates->gate_count;
}

static void consider(Gates *gates, NavGrid *grid, int32_t slot)
{
    const Stage *stage = gates->stage;
    const Character *start = &stage->start[slot];
    int32_t roles = roles_of(stage, slot);
    bool waits = signal_sender_count(stage, slot, SENDERS_ON) > 0;
    if (roles & ROLE_DOOR) {
        if (waits && stage_destination(stage, slot) != 0) {
            nav_grid_lock_door(grid, slot, add_gate(gates, slot, SENDERS_ON));
        }
    } else if (roles & ROLE_NEEDS_PARENT) {
        if (waits) {
            nav_grid_add_barrier(grid, character_box(start), add_gate(gates, slot, SENDERS_ON));
        }
    } else if (stage_aid(stage, slot).type != AID_NONE) {
        if (waits) {
            nav_grid_add_help(grid, slot, add_gate(gates, slot, SENDERS_ON));
        } else if (stage->placements[slot].off != 0 && (start->body & BODY_SOLID)) {
            nav_grid_add_barrier(grid, character_box(start), add_gate(gates, slot, SENDERS_OFF));
        }
    }
}

/* The gates that cannot open before this sender's signal holds. */
static GateSet gates_that_need(const Gates *gates, int32_t sender)
{
    const Stage *stage = gates->stage;
    GateSet set = 0;
    for (int32_t i = 0; i < gates->gate_count; i++) {
        Gate gate = gates->gates[i];
        const Placement *placement = &stage->placements[gate.slot];
        int32_t count = signal_sender_count(stage, gate.slot, gate.opened_by);
        bool starts_open = gate.opened_by == SENDERS_ON && placement->off != 0;
        if (starts_open || (placement->needs == NEEDS_ANY && count > 1)) {
            continue;
        }
        for (int32_t j = 0; j < count; j++) {
            set |= (GateSet)(signal_sender(stage, gate.slot, gate.opened_by, j) == sender) << i;
        }
    }
    return set;
}

void gates_init(Gates *gates, NavGrid *grid, const Task *task)
{
    const Stage *stage = task->stage;
    *gates = (Gates){.stage = stage};
    memset(gates->sender_at, NOT_LISTED, sizeof gates->sender_at);
    for (int32_t slot = 0; slot < stage->placement_count && gates->gate_count < MAX_GATES; slot++) {
        if (roles_of(stage, slot) & ROLE_SWITCHED) {
            consider(gates, grid, slot);
        }
    }
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        if (task_aims_at(task, slot)) {
            list_callers(gates, slot);
        }
    }
    /* The list grows as it is read, since a sender may itself wait for another. */
    for (int32_t i = 0; i < gates->sender_count; i++) {
        Landmark *sender = &gates->senders[i];
        list_callers(gates, sender->slot);
        if (landmark_is_affordable(grid, i) && task_interruption(task) == REASON_NONE) {
            *sender = landmark_make(grid, sender->slot, gates_that_need(gates, sender->slot));
        }
    }
}

void gates_free(Gates *gates)
{
    for (int32_t i = 0; i < gates->sender_count; i++) {
        distance_map_free(&gates->senders[i].map);
    }
}

GateSet gates_open(const Gates *gates, const World *world)
{
    GateSet open = 0;
    for (int32_t i = 0; i < gates->gate_count; i++) {
        Gate gate = gates->gates[i];
        bool is_open = gate.opened_by == SENDERS_ON
                           ? gate_is_open(world, gates->stage, gate.slot)
                           : !receiver_is_on(world, gates->stage, gate.slot);
        open |= (GateSet)is_open << i;
    }
    return open;
}

SenderSet gates_senders_holding(const Gates *gates, const World *world)
{
    SenderSet holding = 0;
    for (int32_t i = 0; i < gates->sender_count; i++) {
        holding |= (SenderSet)signal_holds(world, gates->senders[i].slot) << i;
    }
    return holding;
}
