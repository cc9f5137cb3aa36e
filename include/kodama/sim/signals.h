/* Signals: how one placed character works another.
 *
 * A sender's signal holds or does not: a switch is down, an enemy is beaten, a key is taken. A
 * receiver lists senders in its `on` and `off`. Whether it is on follows from their signals alone,
 * so a retry need only put the senders back.
 *
 *     only `on`     it is on while that list holds
 *     only `off`    it is on unless that list holds
 *     both          it is on unless `off` holds, and also whenever `on` holds
 *
 * A list holds when all of its signals do, or with `needs=any` when one does. The parent of a gate
 * counts as one more sender in its `on`. All of these take slots, and the slot may be empty. */
#pragma once

#include <kodama/sim/world.h>

bool kind_sends_signal(Kind kind);
bool kind_receives_signals(Kind kind);

/* Whether, for this receiver, on means there. Otherwise it means open or running. */
bool kind_appears(Kind kind);

typedef enum { SENDERS_ON, SENDERS_OFF } SenderList;

int32_t signal_sender_count(const Stage *stage, int32_t receiver, SenderList list);

/* The slot of one of them, which may be NO_SENDER. */
int32_t signal_sender(const Stage *stage, int32_t receiver, SenderList list, int32_t index);

bool signal_holds(const World *world, int32_t sender);

/* Whether the signal, once it holds, does so until a retry. */
bool signal_latches(const Stage *stage, int32_t sender);

/* An empty list never holds. */
bool signal_list_holds(const World *world, const Stage *stage, int32_t receiver, SenderList list);

/* One that nothing is wired to is on, except for a gate, which stays shut. */
bool receiver_is_on(const World *world, const Stage *stage, int32_t receiver);

/* Whether the character placed in this slot has yet to appear. */
static inline bool receiver_is_awaited(const World *world, const Stage *stage, int32_t slot)
{
    return bits_has(stage->appearing, slot) && world->characters[slot].generation == 0;
}

/* The slots that have an `on` or an `off`, those that appear with one, and the enemies named. */
#define FOR_EACH_WIRED(slot, stage)                                        \
    for (int32_t slot = (stage)->lists[HERO_SLOT].next_wired; (slot) != 0; \
         (slot) = (stage)->lists[slot].next_wired)

/* Whether its `on` names a key. */
bool receiver_takes_key(const Stage *stage, int32_t receiver);

/* Whether the hero has taken this key, and has yet to bring it to everything that it opens. */
bool key_is_carried(const World *world, const Stage *stage, int32_t key);

/* The slot of the door that the hero stands in front of, or 0. */
int32_t world_door_in_reach(const World *world, const Stage *stage, const Workspace *workspace);

/* Whether pressing up there would take the hero somewhere. */
bool door_is_open(const World *world, const Stage *stage, int32_t door);

/* The receiver whose `on` brings in the character of this slot: itself, or one that it travels
 * with. If it is there from the start, the hero's slot, which has no senders. */
int32_t stage_appears_with(const Stage *stage, int32_t slot);

/* The slot of the container that the character placed in this slot is in, or NO_PARENT. */
int32_t stage_container_of(const Stage *stage, int32_t slot);

/* A character with BODY_ARRIVING is all there once its `signal_ticks` have run down from this. */
enum { ARRIVAL_TICKS = 36 };

/* A pickup that leaps out of a pot or a chest starts from this. */
enum { POP_OUT_TICKS = 20 };
