#include <kodama/sim/openings.h>

#include "ambush.h"
#include "retry.h"

#include <kodama/os/memory.h>
#include <kodama/sim/signals.h>

#include <stdlib.h>

void openings_add(Openings *openings, Cell cell)
{
    openings->cells =
        array_reserve(openings->cells, &openings->capacity, openings->count + 1, sizeof cell);
    openings->cells[openings->count++] = cell;
}

Openings openings_copy(const Openings *openings)
{
    Openings copy = {0};
    for (int i = 0; i < openings->count; i++) {
        openings_add(&copy, openings->cells[i]);
    }
    return copy;
}

void openings_free(Openings *openings)
{
    free(openings->cells);
    *openings = (Openings){0};
}

/* The DONE_ flags by which the character placed in this slot opens something, or 0. */
static int32_t opening_flags(const Stage *stage, int32_t slot)
{
    const CharacterClass *class = class_of(&stage->start[slot]);
    int32_t roles = class->info.roles;
    bool is_heard = bits_has(stage->heard, slot);
    if (class->latches) {
        return class->latches(&stage->placements[slot]) ? DONE_LATCHED : 0;
    }
    if (roles & ROLE_CHECKPOINT) {
        return is_heard ? DONE_LATCHED : 0;
    }
    if ((roles & ROLE_KEY) || ((roles & ROLE_BOSS) && !stage_ends_at(stage, slot))) {
        return DONE_REMOVED | DONE_COLLECTED;
    }
    bool can_be_removed = (class->hurt || class->touch) && !(roles & ROLE_ENDS_STAGE);
    if (can_be_removed && (is_heard || stage->lists[slot].first_child != 0)) {
        return DONE_REMOVED;
    }
    if (bits_has(stage->appearing, slot)) {
        return DONE_APPEARED;
    }
    return receiver_takes_key(stage, slot) ? DONE_UNLOCKED : 0;
}

/* Counts them, and adds them to the list if there is one. */
static int list_kept(const Game *game, Openings *list)
{
    const Stage *stage = game->stage;
    int count = 0;
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        int32_t kept = game->world.characters[slot].kept;
        int times = ((kept & opening_flags(stage, slot)) != 0) +
                    ((kept & DONE_COLLECTED) && ambush_enemy_stays_beaten(stage, slot));
        count += times;
        while (list && times-- > 0) {
            openings_add(list, stage->placements[slot].cell);
        }
    }
    Cell cell;
    for (int32_t cursor = 0; cell_set_next(&game->world.kept_gone, stage, &cursor, &cell);) {
        if (tile_has(stage_tile(stage, cell), TRAIT_BREAKS)) {
            count++;
            if (list) {
                openings_add(list, cell);
            }
        }
    }
    return count;
}

Openings openings_of(const Game *game)
{
    Openings openings = {0};
    list_kept(game, &openings);
    return openings;
}

int openings_count(const Game *game)
{
    return list_kept(game, NULL);
}

static Fixed distance_between(const Stage *stage, int32_t slot, int32_t other)
{
    return vec_both_sides(vec_sub(stage->start[slot].position, stage->start[other].position));
}

static Fixed distance_to_end(const Stage *stage, int32_t slot)
{
    for (int32_t end = 0; end < stage->placement_count; end++) {
        if (stage_ends_at(stage, end)) {
            return distance_between(stage, slot, end);
        }
    }
    return stage->columns * CELL - stage->start[slot].position.x;
}

/* The senders that shut a gate or a door. */
static void find_shutters(const Stage *stage, uint64_t *shutters)
{
    FOR_EACH_WIRED (slot, stage) {
        bool bars_the_way =
            class_of(&stage->start[slot])->info.roles & (ROLE_NEEDS_PARENT | ROLE_DOOR);
        for (int32_t i = 0; bars_the_way && i < signal_sender_count(stage, slot, SENDERS_OFF);
             i++) {
            bits_add(shutters, signal_sender(stage, slot, SENDERS_OFF, i));
        }
    }
}

/* In doubt it opens, since a gate that is wrongly shut may trap the hero. */
Openings openings_guess(const Stage *stage, int32_t lantern)
{
    Openings openings = {0};
    uint64_t shutters[SLOT_WORDS] = {0};
    find_shutters(stage, shutters);
    Fixed come = distance_between(stage, HERO_SLOT, lantern);
    Fixed left = distance_to_end(stage, lantern);
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        if (opening_flags(stage, slot) != 0 && !bits_has(shutters, slot) &&
            (distance_between(stage, HERO_SLOT, slot) <= come ||
             distance_to_end(stage, slot) >= left)) {
            openings_add(&openings, stage->placements[slot].cell);
        }
    }
    return openings;
}

bool openings_apply(const Openings *openings, Game *game)
{
    const Stage *stage = game->stage;
    Step step = step_make(&game->world, stage, game->workspace, &game->events);
    CellSet *listed = memory_alloc(sizeof *listed);
    CellSet *listed_twice = memory_alloc(sizeof *listed_twice);
    bool opened = false;
    for (int i = 0; i < openings->count; i++) {
        Cell cell = openings->cells[i];
        if (tile_has(stage_tile(stage, cell), TRAIT_BREAKS)) {
            cell_set_put(&game->world.kept_gone, stage, cell, true);
            opened = true;
        } else if (stage_contains(stage, cell)) {
            cell_set_put(cell_set_has(listed, stage, cell) ? listed_twice : listed, stage, cell,
                         true);
        }
    }
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        int32_t flag = opening_flags(stage, slot);
        Cell cell = stage->placements[slot].cell;
        if (ambush_enemy_stays_beaten(stage, slot) && cell_set_has(listed_twice, stage, cell)) {
            flag |= DONE_COLLECTED;
        }
        if (flag != 0 && cell_set_has(listed, stage, cell)) {
            step_edit(&step, slot)->kept |= flag;
            opened = true;
        }
    }
    free(listed);
    free(listed_twice);
    if (opened) {
        retry_restore(&step);
    }
    return opened;
}
