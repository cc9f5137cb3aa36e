#include "ambush.h"

#include "arrival.h"
#include "enemy.h"
#include "manager.h"
#include "wiring.h"

#include <string.h>

static const Fixed LETTING_IN_DISTANCE = 3 * CELL;

/* The room reaches this far beyond the zone and the enemy's start, unless a gate comes first. */
static const Vec ROOM_MARGIN = {12 * CELL, 6 * CELL};
static const Fixed ROOM_DEPTH = CELL + CELL / 2;

/* An enemy this near the hero is being fought, wherever it is. */
static const Fixed FIGHTING_DISTANCE = 2 * CELL;

enum { STRAY_TICKS = 3 * TICKS_PER_SECOND };

int32_t ambush_zone_of(const Stage *stage, const Placement *gate)
{
    Links off = stage_links(stage, gate->off);
    for (int32_t i = 0; i < off.count; i++) {
        const Placement *sender = &stage->placements[off.slots[i]];
        const CharacterClass *class = KIND_CLASSES[sender->kind];
        if ((class->info.roles & ROLE_AREA) && class->latches && class->latches(sender)) {
            return off.slots[i];
        }
    }
    return 0;
}

bool ambush_enemy_stays_beaten(const Stage *stage, int32_t slot)
{
    return bits_has(stage->appearing, slot) && bits_has(stage->heard, slot) &&
           (class_of(&stage->start[slot])->info.roles & ROLE_ENEMY);
}

/* Whether the gate stands between the point and the middle of the zone. */
static bool is_beyond(Box gate, Box zone, Fixed x)
{
    return box_centre(zone).x > box_centre(gate).x ? x < gate.right : x > gate.left;
}

bool ambush_gate_is_in_the_way(const Step *step, const Character *gate)
{
    const Stage *stage = step->stage;
    int32_t slot = step_slot(step, gate);
    int32_t zone = ambush_zone_of(stage, &stage->placements[slot]);
    if (zone == 0 || !signal_holds(step->world, zone)) {
        return false;
    }
    Box shut = character_box(&stage->start[slot]);
    Box hero = character_box(world_hero(step->world));
    return box_overlaps(shut, hero) ||
           (box_overlaps(box_grown(shut, LETTING_IN_DISTANCE, 0), hero) &&
            is_beyond(shut, placement_area(&stage->placements[zone]), box_centre(hero).x));
}

static bool has_strayed(const Step *step, Box gate, Box zone, int32_t slot)
{
    const Character *enemy = world_find(step->world, (Handle){slot, 1});
    const Character *start = &step->stage->start[slot];
    if (!enemy || signal_holds(step->world, slot) || enemy_is_ridden(step->world, enemy)) {
        return false;
    }
    Box inner = box_around(zone, character_box(start));
    Box room = box_grown(inner, ROOM_MARGIN.x, ROOM_MARGIN.y);
    room.bottom = int_max(inner.bottom, gate.bottom) + ROOM_DEPTH;
    const Character *hero = world_hero(step->world);
    if (!box_overlaps(room, character_box(hero)) || is_beyond(gate, zone, hero->position.x)) {
        return false;
    }
    if (is_beyond(gate, zone, enemy->position.x) && !is_beyond(gate, zone, start->position.x)) {
        return true;
    }
    bool is_outside = !box_overlaps(room, character_box(enemy)) || enemy->position.y > room.bottom;
    return is_outside && vec_longer_side(enemy_way_to_hero(step, enemy)) > FIGHTING_DISTANCE;
}

/* The enemies that the ambushes are waiting for. */
typedef struct {
    uint64_t wanted[SLOT_WORDS], strays[SLOT_WORDS];
    int32_t zones[MAX_CHARACTERS]; /* set only for those that are wanted */
} Enemies;

/* How many senders it is waiting for, if it is a gate that is off. */
static int32_t wanted_count(const Step *step, int32_t slot)
{
    bool is_shut =
        (step->stage->start[slot].body & BODY_STRETCHES) && !step->world->characters[slot].is_on;
    return is_shut ? signal_sender_count(step->stage, slot, SENDERS_ON) : 0;
}

static void note_wanted(const Step *step, int32_t gate, Enemies *enemies)
{
    int32_t zone = ambush_zone_of(step->stage, &step->stage->placements[gate]);
    for (int32_t i = zone != 0 ? wanted_count(step, gate) - 1 : -1; i >= 0; i--) {
        int32_t slot = signal_sender(step->stage, gate, SENDERS_ON, i);
        bits_add(enemies->wanted, slot);
        enemies->zones[slot] = zone;
    }
}

/* The gate at the room's far end need not name the zone, and is a wall of it all the same. */
static void note_strays(const Step *step, int32_t gate, Enemies *enemies)
{
    const Stage *stage = step->stage;
    for (int32_t i = wanted_count(step, gate) - 1; i >= 0; i--) {
        int32_t slot = signal_sender(stage, gate, SENDERS_ON, i);
        if (bits_has(enemies->wanted, slot) &&
            has_strayed(step, character_box(&stage->start[gate]),
                        placement_area(&stage->placements[enemies->zones[slot]]), slot)) {
            bits_add(enemies->strays, slot);
        }
    }
}

/* Whether it goes about by itself, and has no other use for its `signal_ticks`. */
static bool can_be_recalled(const Character *enemy)
{
    int32_t roles = class_of(enemy)->info.roles;
    return (roles & (ROLE_ENEMY | ROLE_BOSS | ROLE_SWITCHED)) == ROLE_ENEMY &&
           !(enemy->body & (BODY_ARRIVING | BODY_ATTACHED));
}

void ambush_recall_strays(Step *step)
{
    Enemies enemies;
    memset(enemies.wanted, 0, sizeof enemies.wanted);
    memset(enemies.strays, 0, sizeof enemies.strays);
    FOR_EACH_WIRED (slot, step->stage) {
        note_wanted(step, slot, &enemies);
    }
    FOR_EACH_WIRED (slot, step->stage) {
        note_strays(step, slot, &enemies);
    }
    FOR_EACH_WIRED (slot, step->stage) {
        Character *enemy = manager_find(step, (Handle){slot, 1});
        if (enemy && can_be_recalled(enemy)) {
            enemy->signal_ticks = bits_has(enemies.strays, slot) ? enemy->signal_ticks + 1 : 0;
            if (enemy->signal_ticks > STRAY_TICKS) {
                arrival_recall(step, enemy);
            }
        }
    }
}
