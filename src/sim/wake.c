#include "wake.h"

#include "manager.h"
#include "turn_order.h"
#include "wiring.h"

/* What a boss sends out may start from outside its arena. */
static const Fixed ARENA_MARGIN = 8 * CELL;

static inline void wake_slot(Step *step, int32_t slot)
{
    Workspace *workspace = step->workspace;
    workspace->move_state[slot] = AWAKE;
    workspace->awake.slots[workspace->awake.count++] = slot;
    workspace->wakers.slots[workspace->wakers.count++] = slot;
    step_edit(step, slot);
}

static void wake(Step *step, const Character *character)
{
    if (character && !(character->body & BODY_ARRIVING) &&
        step->workspace->move_state[step_slot(step, character)] == ASLEEP) {
        wake_slot(step, step_slot(step, character));
    }
}

static bool area_holds(Box area, Vec point)
{
    return (uint32_t)(point.x - area.left) <= (uint32_t)(area.right - area.left) &&
           (uint32_t)(point.y - area.top) <= (uint32_t)(area.bottom - area.top);
}

static bool acts_within(const Step *step, int32_t slot, Box area)
{
    return area_holds(area, step->world->characters[slot].position) &&
           (step->workspace->index_flags[slot] & INDEXED_ACTOR);
}

/* Whether it is so far inside the area that its riders are too. */
static inline bool is_well_within(Box box, Box area)
{
    return box_contains(box_grown(area, -CELL, 0), box);
}

static inline bool has_children(const Stage *stage, int32_t slot)
{
    return slot < stage->placement_count && stage->lists[slot].first_child != 0;
}

static bool may_wake_others(const Step *step, int32_t slot, Box area)
{
    return !is_well_within(step->workspace->boxes[slot], area) ||
           step->world->characters[slot].footing == FOOTING_CHARACTER ||
           has_children(step->stage, slot);
}

/* Those that stay awake keep the last tick's order, which leaves little to sort. */
static void keep_awake_within(Step *step, Box area)
{
    Workspace *workspace = step->workspace;
    int32_t kept = 0;
    int32_t wakers = 0;
    for (int32_t i = 0, count = workspace->awake.count; i < count; i++) {
        int32_t slot = workspace->awake.slots[i];
        if (workspace->move_state[slot] == ASLEEP || !acts_within(step, slot, area)) {
            workspace->move_state[slot] = ASLEEP;
            continue;
        }
        workspace->move_state[slot] = AWAKE;
        workspace->awake.slots[kept++] = slot;
        if (may_wake_others(step, slot, area)) {
            workspace->wakers.slots[wakers++] = slot;
        }
    }
    workspace->awake.count = kept;
    workspace->wakers.count = wakers;
}

static void wake_within(Step *step, Box area)
{
    const Workspace *workspace = step->workspace;
    const SlotList *near = &workspace->wake_candidates.list;
    for (int32_t i = 0, count = near->count; i < count; i++) {
        int32_t slot = near->slots[i];
        if (workspace->move_state[slot] == ASLEEP && acts_within(step, slot, area)) {
            wake_slot(step, slot);
        }
    }
}

static void wake_those_that_ask(Step *step, Box area)
{
    const SpatialHash *self_waking = &step->workspace->self_waking;
    for (int32_t i = 0; i < self_waking->count; i++) {
        const Character *character = &step->world->characters[self_waking->members[i]];
        if (class_of(character)->wakes(character, area)) {
            wake(step, character);
        }
    }
}

static void wake_those_just_switched(Step *step)
{
    FOR_EACH_WIRED (slot, step->stage) {
        const Character *receiver = world_find(step->world, (Handle){slot, 1});
        if (receiver && receiver->signal_ticks > 0 &&
            (class_of(receiver)->info.roles & ROLE_SWITCHED)) {
            wake(step, receiver);
        }
    }
}

static void wake_children(Step *step, int32_t slot)
{
    const PlacementLists *lists = step->stage->lists;
    if (!has_children(step->stage, slot) || !world_placement(step->world, step->stage, slot)) {
        return;
    }
    for (int32_t child = lists[slot].first_child; child != 0; child = lists[child].next_sibling) {
        wake(step, world_find(step->world, (Handle){child, 1}));
    }
}

static void wake_riders(Step *step, const Character *mount)
{
    Box saddle = box_beside(character_box(mount), SIDE_TOP, 1);
    const SlotList *near = workspace_bodies(step->workspace, saddle);
    for (int32_t i = 0; i < near->count; i++) {
        const Character *other = &step->world->characters[near->slots[i]];
        if (handle_equals(other->support, handle_of(step, mount))) {
            wake(step, other);
        }
    }
}

/* Wakes the children, mounts and riders of those that are awake. Otherwise they would be left
 * behind when those move. */
static void wake_stacks_and_children(Step *step, Box area)
{
    const SlotList *wakers = &step->workspace->wakers;
    for (int32_t i = 0; i < wakers->count; i++) {
        int32_t slot = wakers->slots[i];
        const Character *character = &step->world->characters[slot];
        wake_children(step, slot);
        if (character->footing == FOOTING_CHARACTER) {
            wake(step, manager_find(step, character->support));
        }
        if ((character->body & BODY_SOLID) && !is_well_within(step->workspace->boxes[slot], area)) {
            wake_riders(step, character);
        }
    }
}

/* The area in which characters act: round the hero, and all of the arena during a fight. */
static Box waking_area(const Step *step)
{
    Vec feet = world_hero(step->world)->position;
    Fixed distance = step->stage->wake_cells * CELL;
    Box area = box_grown((Box){feet.x, feet.y, feet.x, feet.y}, distance, distance);
    const Fight *fight = &step->world->run.fight;
    if (fight->state == FIGHT_NONE) {
        return area;
    }
    Box arena = box_grown(fight->arena, ARENA_MARGIN, ARENA_MARGIN);
    return box_around(area, arena);
}

void wake_begin(Step *step)
{
    Box area = waking_area(step);
    workspace_focus(step->workspace, area, character_box(world_hero(step->world)));
    keep_awake_within(step, area);
    wake_within(step, area);
    wake_those_that_ask(step, area);
    wake_those_just_switched(step);

    const Hero *hero = &step->world->run.hero;
    wake(step, manager_find(step, hero->stump));
    for (int i = 0; i < MAX_CHARMS; i++) {
        wake(step, manager_find(step, hero->charms[i]));
    }
    wake_stacks_and_children(step, area);
    order_list(step, &step->workspace->awake);
}
