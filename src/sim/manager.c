#include "manager.h"

#include "ambush.h"

#include <string.h>

static int32_t first_free_slot(const World *world, const Stage *stage)
{
    for (int32_t word = 0; word < SLOT_WORDS; word++) {
        uint64_t taken = world->live[word] | stage->appearing[word];
        if (~taken) {
            return word * 64 + __builtin_ctzll(~taken);
        }
    }
    return -1;
}

void manager_replace(World *world, Workspace *workspace, int32_t slot, const Character *character)
{
    world->characters[slot] = *character;
    bits_add(world->touched, slot);
    if (character_alive(character)) {
        bits_add(world->live, slot);
    } else {
        bits_remove(world->live, slot);
    }
    workspace->move_state[slot] = ASLEEP;
    workspace_index(workspace, world, slot);
}

Character *manager_spawn(Step *step, const Character *character)
{
    int32_t slot = first_free_slot(step->world, step->stage);
    if (slot < 0) {
        return NULL;
    }
    Character *home = &step->world->characters[slot];
    Character spawned = *character;
    spawned.generation = home->generation + 1;
    spawned.done = home->done;
    spawned.kept = home->kept;
    manager_replace(step->world, step->workspace, slot, &spawned);
    return home;
}

Character manager_prepare(const Step *step, Kind kind, Vec feet, int32_t facing)
{
    Placement placement = placement_make(kind, cell_of_feet(feet));
    placement.facing = facing;
    return character_make(step->stage, &placement, feet);
}

void manager_remove(Step *step, Character *character)
{
    int32_t slot = step_slot(step, character);
    bool placed = world_placement(step->world, step->stage, slot) != NULL;
    if (placed && ambush_enemy_stays_beaten(step->stage, slot)) {
        character->done |= DONE_COLLECTED;
    }
    Character vacant = {.generation = character->generation,
                        .done = character->done | (placed ? DONE_REMOVED : 0),
                        .kept = character->kept};
    manager_replace(step->world, step->workspace, slot, &vacant);
}

const Character *manager_start_of(const Stage *stage, int32_t slot)
{
    static const Character VACANT = {0};
    return slot < stage->placement_count ? &stage->start[slot] : &VACANT;
}

bool character_equals(const Character *a, const Character *b)
{
    /* Every byte counts: there is no padding, and what a kind does not use of the union is zero. */
    return memcmp((const uint8_t *)a, (const uint8_t *)b, sizeof *a) == 0;
}

bool character_travels_with(const Step *step, const Character *character, const Character *ancestor)
{
    while (character && (character->body & BODY_ATTACHED)) {
        character = world_find(step->world, character->parent);
        if (character == ancestor) {
            return true;
        }
    }
    return false;
}

int32_t character_option(const Step *step, const Character *character, int option)
{
    const Placement *placement =
        world_placement(step->world, step->stage, step_slot(step, character));
    return placement ? placement->options[option]
                     : class_of(character)->info.options[option].fallback;
}

int32_t world_next_live(const World *world, int32_t slot)
{
    return bits_next(world->live, SLOT_WORDS, slot);
}

const Placement *world_placement(const World *world, const Stage *stage, int32_t slot)
{
    bool placed = slot < stage->placement_count && world->characters[slot].generation == 1;
    return placed ? &stage->placements[slot] : NULL;
}
