#include "wake.h"

#include "manager.h"
#include "order.h"

/* What a boss sends out may start from outside its arena. */
static const Fixed ARENA_MARGIN = 8 * CELL;

static void wake(Step *step, const Character *character)
{
    if (!character) {
        return;
    }
    Scratch *scratch = step->scratch;
    int32_t slot = step_slot(step, character);
    if (scratch->progress[slot] == ASLEEP) {
        scratch->progress[slot] = AWAKE;
        scratch->awake.slots[scratch->awake.count++] = slot;
    }
}

static bool area_holds(Box area, Vec point)
{
    return point.x >= area.left && point.x <= area.right && point.y >= area.top &&
           point.y <= area.bottom;
}

static void wake_within(Step *step, Box area)
{
    /* Grown, since feet are on a box's edge, and so may be on the area's. */
    const SlotList *near = scratch_actors(step->scratch, box_grown(area, 1, 1));
    for (int32_t i = 0; i < near->count; i++) {
        const Character *character = &step->world->characters[near->slots[i]];
        if (area_holds(area, character->position)) {
            wake(step, character);
        }
    }
}

static void wake_restless(Step *step, Box area)
{
    const Grid *restless = &step->scratch->restless;
    for (int32_t i = 0; i < restless->count; i++) {
        const Character *character = &step->world->characters[restless->members[i]];
        if (class_of(character)->wakes(character, area)) {
            wake(step, character);
        }
    }
}

static void wake_children(Step *step, int32_t slot)
{
    const Kin *kin = step->stage->kin;
    if (slot >= step->stage->placement_count || kin[slot].first_child == 0 ||
        !world_placement(step->world, step->stage, slot)) {
        return;
    }
    for (int32_t child = kin[slot].first_child; child != 0; child = kin[child].next_sibling) {
        wake(step, world_find(step->world, (Handle){child, 1}));
    }
}

static void wake_riders(Step *step, const Character *mount)
{
    Box saddle = box_beside(character_box(mount), SIDE_TOP, 1);
    const SlotList *near = scratch_bodies(step->scratch, saddle);
    for (int32_t i = 0; i < near->count; i++) {
        const Character *other = &step->world->characters[near->slots[i]];
        if (handle_equals(other->support, handle_of(step, mount))) {
            wake(step, other);
        }
    }
}

/* One that moved while its rider or its child slept would leave it behind. */
static void wake_company(Step *step, Box area)
{
    const SlotList *awake = &step->scratch->awake;
    for (int32_t i = 0; i < awake->count; i++) {
        const Character *character = &step->world->characters[awake->slots[i]];
        wake_children(step, awake->slots[i]);
        if (character->footing == FOOTING_CHARACTER) {
            wake(step, manager_find(step, character->support));
        }
        const Box *box = &step->scratch->boxes[awake->slots[i]];
        bool riders_inside = box->left - CELL >= area.left && box->right + CELL <= area.right &&
                             box->top >= area.top && box->top <= area.bottom;
        if ((character->body & BODY_SOLID) && !riders_inside) {
            wake_riders(step, character);
        }
    }
}

/* Round the hero, and all of an arena. */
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
    step->scratch->awake.count = 0;
    scratch_expect(step->scratch, area, character_box(world_hero(step->world)));
    wake_within(step, area);
    wake_restless(step, area);

    const Hero *hero = &step->world->run.hero;
    wake(step, manager_find(step, hero->stump));
    for (int i = 0; i < MAX_CHARMS; i++) {
        wake(step, manager_find(step, hero->charms[i]));
    }
    wake_company(step, area);
    order_list(step, &step->scratch->awake);
}

void wake_end(Step *step)
{
    Scratch *scratch = step->scratch;
    for (int32_t i = 0; i < scratch->awake.count; i++) {
        scratch->progress[scratch->awake.slots[i]] = ASLEEP;
    }
}
