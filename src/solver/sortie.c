#include "sortie.h"

#include <kodama/os/memory.h>
#include <kodama/sim/snapshot.h>

#include <stdlib.h>
#include <string.h>

enum {
    LOOK_TICKS = 6,         /* between two looks at where it has got to */
    LOOKS_A_THING_LOOK = 3, /* other bodies are slower */
    OVERTIME_TICKS = 60,    /* to land in, or to go on while it finds new places */
    CHANGE_COST = 3,
    WOUND_COST = 900,
    CLOCK_TICKS = 64,
    MAX_SNAPSHOT_BYTES = 512 << 10,
};

void cockpit_init(Cockpit *cockpit, const Task *task)
{
    *cockpit = (Cockpit){task_new_game(task), memory_alloc(world_pack_bound(task->stage))};
}

void cockpit_free(Cockpit *cockpit)
{
    game_destroy(cockpit->game);
    free(cockpit->packed);
}

Moment *cockpit_moment(Cockpit *cockpit, const Guide *guide, Bearing bearing)
{
    Record record = {.bearing = bearing};
    record_assess(&record, guide, &cockpit->game->world);
    size_t size = world_pack(&cockpit->game->world, cockpit->game->stage, cockpit->packed);
    return moment_create(&record, NO_TRAIL, cockpit->packed, (int32_t)size);
}

static void keep_snapshot(Sortie *sortie, Cockpit *cockpit, Find *find)
{
    find->offset = sortie->snapshot_bytes;
    find->size = (int32_t)world_pack(&cockpit->game->world, cockpit->game->stage, cockpit->packed);
    sortie->snapshots =
        array_reserve(sortie->snapshots, &sortie->snapshot_capacity, find->offset + find->size, 1);
    memcpy(sortie->snapshots + find->offset, cockpit->packed, (size_t)find->size);
    sortie->snapshot_bytes += find->size;
}

/* Standing still, a pilot would offer the same place at every look. */
static bool was_just_claimed(const Sortie *sortie, const Claim *claim)
{
    if (sortie->find_count == 0) {
        return false;
    }
    const Find *last = &sortie->finds[sortie->find_count - 1];
    for (int32_t i = 0; i < last->claim_count; i++) {
        if (last->claims[i].key == claim->key &&
            last->claims[i].variety_seat == claim->variety_seat) {
            return true;
        }
    }
    return false;
}

/* Keeps the world if it would win a seat. True if the hero is in a place that is new. */
static bool look(Sortie *sortie, Cockpit *cockpit, const Archive *archive, const Record *record,
                 bool with_things)
{
    Find *find = &sortie->finds[sortie->find_count];
    int32_t count = situation_claims(cockpit->game->stage, &cockpit->game->world, record,
                                     with_things, find->claims);
    bool is_new = false;
    find->claim_count = 0;
    for (int32_t i = 0; i < count; i++) {
        const Claim *claim = &find->claims[i];
        int32_t place = archive_find(archive, claim->key);
        if (archive_seats_won(archive, place, claim) != 0 && !was_just_claimed(sortie, claim)) {
            is_new |= i == 0 && place == NO_PLACE;
            find->claims[find->claim_count++] = *claim;
        }
    }
    if (find->claim_count > 0) {
        keep_snapshot(sortie, cockpit, find);
        find->record = *record;
        find->ticks = sortie->ticks;
        sortie->find_count++;
    }
    return is_new;
}

static void reset(Sortie *sortie)
{
    sortie->arrived = false;
    sortie->ticks = 0;
    sortie->cell_count = 0;
    sortie->find_count = 0;
    sortie->snapshot_bytes = 0;
}

static bool has_room(const Sortie *sortie)
{
    return sortie->ticks < MAX_SORTIE_TICKS && sortie->find_count < MAX_FINDS &&
           sortie->snapshot_bytes < MAX_SNAPSHOT_BYTES;
}

void sortie_fly(Sortie *sortie, Cockpit *cockpit, const Guide *guide, const Archive *archive)
{
    Game *game = cockpit->game;
    const Character *hero = world_hero(&game->world);
    world_unpack(&game->world, game->stage, game->workspace, sortie->from->snapshot);
    Record record = sortie->from->record;
    Pilot pilot = pilot_make(guide, &game->world, record.bearing, sortie->seed);
    reset(sortie);
    int32_t looks = 0;
    int32_t next_look = LOOK_TICKS;
    int32_t end = pilot.ticks;
    while (has_room(sortie) &&
           sortie->ticks < end + (hero->footing == FOOTING_AIR ? OVERTIME_TICKS : 0)) {
        if (sortie->ticks % CLOCK_TICKS == 0 && task_interruption(guide->task) != REASON_NONE) {
            return;
        }
        bool was_flying = hero->footing == FOOTING_AIR;
        int32_t hearts = hero->hit_points;
        RunState state = task_step(guide->task, game, pilot_press(&pilot, &game->world));
        sortie->ticks++;
        if (state == RUN_FAILED) {
            return;
        }
        sortie->cells[sortie->cell_count++] = cell_of_feet(hero->position);
        if (state == RUN_ARRIVED) {
            sortie->arrived = true;
            sortie->cost = record.cost;
            return;
        }
        record.bearing = pilot.bearing;
        record.ticks++;
        record.chapter_ticks++;
        record.cost += 1 + (pilot.bearing.held_for == 1 ? CHANGE_COST : 0) +
                       (hearts - hero->hit_points) * WOUND_COST;
        if (game->world.run.state == STATE_PLAYING &&
            (sortie->ticks >= next_look || (was_flying && hero->footing != FOOTING_AIR))) {
            next_look = sortie->ticks + LOOK_TICKS;
            record_assess(&record, guide, &game->world);
            if (look(sortie, cockpit, archive, &record, looks++ % LOOKS_A_THING_LOOK == 0) &&
                hero->footing != FOOTING_AIR) {
                end = int_max(
                    end, int_min(sortie->ticks + 3 * LOOK_TICKS, pilot.ticks + OVERTIME_TICKS));
            }
        }
    }
}

void sortie_stay(Sortie *sortie, Cockpit *cockpit, const Archive *archive, const Moment *moment)
{
    Game *game = cockpit->game;
    world_unpack(&game->world, game->stage, game->workspace, moment->snapshot);
    reset(sortie);
    look(sortie, cockpit, archive, &moment->record, false);
}
