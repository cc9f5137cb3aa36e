#include "wiring.h"

#include "ambush.h"
#include "arrival.h"
#include "container.h"
#include "manager.h"

#include <string.h>

/* A receiver acts for this long after it is switched, however far away it is. That is enough for
 * the tallest gate to shut. */
enum { SWITCHED_AWAKE_TICKS = 3 * TICKS_PER_SECOND };

/* A key flies to its lock from this far away. */
static const Vec UNLOCKING_REACH = {2 * CELL, CELL};

bool kind_sends_signal(Kind kind)
{
    const CharacterClass *class = KIND_CLASSES[kind];
    return class->signal || (class->info.roles & (ROLE_PICKUP | ROLE_BOSS)) ||
           ((class->info.roles & ROLE_ENEMY) && class->hurt);
}

bool kind_appears(Kind kind)
{
    int32_t roles = kind_info(kind)->roles;
    return (roles & (ROLE_ENEMY | ROLE_PICKUP | ROLE_APPEARS)) &&
           !(roles & (ROLE_SWITCHED | ROLE_SPAWNED_ONLY));
}

bool kind_receives_signals(Kind kind)
{
    return kind_appears(kind) || (kind_info(kind)->roles & ROLE_SWITCHED);
}

static bool watches_parent(const Placement *placement)
{
    return placement->parent != NO_PARENT &&
           (kind_info(placement->kind)->roles & ROLE_NEEDS_PARENT);
}

static Links listed(const Stage *stage, int32_t receiver, SenderList list)
{
    const Placement *placement = &stage->placements[receiver];
    return stage_links(stage, list == SENDERS_ON ? placement->on : placement->off);
}

int32_t signal_sender_count(const Stage *stage, int32_t receiver, SenderList list)
{
    return listed(stage, receiver, list).count +
           (list == SENDERS_ON && watches_parent(&stage->placements[receiver]));
}

int32_t signal_sender(const Stage *stage, int32_t receiver, SenderList list, int32_t index)
{
    Links links = listed(stage, receiver, list);
    if (index < links.count) {
        return links.slots[index];
    }
    /* A lantern opens a gate that has it in `on`, but not one that has it as a parent. */
    int32_t parent = stage->placements[receiver].parent;
    return class_of(&stage->start[parent])->info.roles & ROLE_CHECKPOINT ? NO_SENDER : parent;
}

bool signal_holds(const World *world, int32_t sender)
{
    /* An enemy that a retry has brought back has still been beaten. */
    if (world->characters[sender].done & DONE_REMOVED) {
        return true;
    }
    const Character *placed = world_find(world, (Handle){sender, 1});
    return placed && class_of(placed)->signal && class_of(placed)->signal(placed);
}

bool signal_latches(const Stage *stage, int32_t sender)
{
    const CharacterClass *class = class_of(&stage->start[sender]);
    return !class->latches || class->latches(&stage->placements[sender]);
}

bool signal_list_holds(const World *world, const Stage *stage, int32_t receiver, SenderList list)
{
    bool any = stage->placements[receiver].needs == NEEDS_ANY;
    int32_t count = signal_sender_count(stage, receiver, list);
    for (int32_t i = 0; i < count; i++) {
        if (signal_holds(world, signal_sender(stage, receiver, list, i)) == any) {
            return any;
        }
    }
    return count > 0 && !any;
}

bool receiver_is_on(const World *world, const Stage *stage, int32_t receiver)
{
    const Placement *placement = &stage->placements[receiver];
    if (placement->off != 0) {
        return !signal_list_holds(world, stage, receiver, SENDERS_OFF) ||
               signal_list_holds(world, stage, receiver, SENDERS_ON);
    }
    bool waits = placement->on != 0 || (kind_info(placement->kind)->roles & ROLE_NEEDS_PARENT);
    return !waits || signal_list_holds(world, stage, receiver, SENDERS_ON);
}

bool signal_is_on(const Step *step, const Character *self)
{
    int32_t slot = step_slot(step, self);
    return !world_placement(step->world, step->stage, slot) ||
           receiver_is_on(step->world, step->stage, slot);
}

bool receiver_takes_key(const Stage *stage, int32_t receiver)
{
    for (int32_t i = signal_sender_count(stage, receiver, SENDERS_ON) - 1; i >= 0; i--) {
        Kind kind = stage->placements[signal_sender(stage, receiver, SENDERS_ON, i)].kind;
        if (kind_info(kind)->roles & ROLE_KEY) {
            return true;
        }
    }
    return false;
}

static bool waits_for(const Stage *stage, int32_t receiver, int32_t sender)
{
    for (int32_t i = signal_sender_count(stage, receiver, SENDERS_ON) - 1; i >= 0; i--) {
        if (signal_sender(stage, receiver, SENDERS_ON, i) == sender) {
            return true;
        }
    }
    return false;
}

bool key_is_carried(const World *world, const Stage *stage, int32_t key)
{
    if (!(kind_info(stage->placements[key].kind)->roles & ROLE_KEY) || !signal_holds(world, key)) {
        return false;
    }
    bool opens_something = false;
    FOR_EACH_WIRED (slot, stage) {
        if (!kind_appears(stage->placements[slot].kind) && waits_for(stage, slot, key)) {
            opens_something = true;
            if (!(world->characters[slot].done & DONE_UNLOCKED)) {
                return true;
            }
        }
    }
    return !opens_something;
}

int32_t stage_appears_with(const Stage *stage, int32_t slot)
{
    for (;; slot = stage->placements[slot].parent) {
        const Placement *placement = &stage->placements[slot];
        if ((placement_is_wired(placement) && kind_appears(placement->kind)) ||
            stage_container_of(stage, slot) != NO_PARENT) {
            return slot;
        }
        if (!(stage->start[slot].body & BODY_ATTACHED)) {
            return HERO_SLOT;
        }
    }
}

static void add_all(uint64_t *set, Links links)
{
    for (int32_t i = 0; i < links.count; i++) {
        bits_add(set, links.slots[i]);
    }
}

void signals_index(Stage *stage)
{
    memset(stage->appearing, 0, sizeof stage->appearing);
    memset(stage->heard, 0, sizeof stage->heard);
    for (int32_t slot = HERO_SLOT + 1; slot < stage->placement_count; slot++) {
        add_all(stage->heard, listed(stage, slot, SENDERS_ON));
        add_all(stage->heard, listed(stage, slot, SENDERS_OFF));
        if (stage_appears_with(stage, slot) != HERO_SLOT) {
            bits_add(stage->appearing, slot);
        }
    }
    for (int32_t slot = stage->placement_count - 1; slot > HERO_SLOT; slot--) {
        bool is_enemy = class_of(&stage->start[slot])->info.roles & ROLE_ENEMY;
        if (placement_is_wired(&stage->placements[slot]) || bits_has(stage->appearing, slot) ||
            (is_enemy && bits_has(stage->heard, slot)) || receiver_takes_key(stage, slot)) {
            stage->lists[slot].next_wired = stage->lists[HERO_SLOT].next_wired;
            stage->lists[HERO_SLOT].next_wired = slot;
        }
    }
}

void signals_settle(World *world, const Stage *stage)
{
    FOR_EACH_WIRED (slot, stage) {
        if (world_find(world, (Handle){slot, 1})) {
            world->characters[slot].is_on = receiver_is_on(world, stage, slot);
            bits_add(world->touched, slot);
        }
    }
}

void signals_start(World *world, const Stage *stage)
{
    FOR_EACH_WIRED (slot, stage) {
        Character *self = &world->characters[slot];
        bits_add(world->touched, slot);
        if (bits_has(stage->appearing, slot)) {
            *self = (Character){.done = self->done, .kept = self->kept};
            bits_remove(world->live, slot);
        } else if (class_of(self)->restore) {
            class_of(self)->restore(world, stage, self);
        }
    }
    signals_settle(world, stage);
}

static void follow_signals(Step *step, Character *self)
{
    int32_t is_on = signal_is_on(step, self);
    self->signal_ticks -= self->signal_ticks > 0;
    if (is_on != self->is_on) {
        self->is_on = is_on;
        self->signal_ticks = SWITCHED_AWAKE_TICKS;
        /* Speech and the camera tell of themselves. */
        if (!(class_of(self)->info.roles & (ROLE_SPEAKS | ROLE_CAMERA))) {
            step_emit_at(step, EVENT_SIGNAL, self, box_centre(character_box(self)), is_on);
        }
    }
}

static void unlock_if_reached(Step *step, Character *self)
{
    int32_t slot = step_slot(step, self);
    /* A gate that has drawn up is reached where it stood. */
    Box place = character_box(self->body & BODY_STRETCHES ? &step->stage->start[slot] : self);
    if (!(self->done & DONE_UNLOCKED) &&
        box_overlaps(box_grown(place, UNLOCKING_REACH.x, UNLOCKING_REACH.y),
                     character_box(world_hero(step->world))) &&
        signal_list_holds(step->world, step->stage, slot, SENDERS_ON) &&
        receiver_takes_key(step->stage, slot)) {
        self->done |= DONE_UNLOCKED;
        step_emit(step, EVENT_UNLOCK, self, 0);
    }
}

void signals_tick(Step *step)
{
    if (step->stage->lists[HERO_SLOT].next_wired == 0) {
        return;
    }
    FOR_EACH_WIRED (slot, step->stage) {
        Character *self = manager_find(step, (Handle){slot, 1});
        if (self && (class_of(self)->info.roles & ROLE_SWITCHED) && !(self->body & BODY_ARRIVING)) {
            follow_signals(step, self);
            unlock_if_reached(step, self);
        }
    }
    arrivals_tick(step);
    ambush_recall_strays(step);
}
