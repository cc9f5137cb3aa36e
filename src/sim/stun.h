/* The stun, which any enemy obeys with no code of its own. While its `stun_ticks` last, the calls
 * here take the place of its `update`, `resolve`, `bump` and `touch`. It does not hurt the hero,
 * and a rider who lands on it wakes it. */
#pragma once

#include "step.h"

enum { STUN_TICKS = 3 * TICKS_PER_SECOND };

/* Whether it is an enemy that can be stunned. A boss cannot be, nor a shot, nor one that is away.
 */
bool stun_affects(const Character *character);

void stun_start(Character *self, int32_t ticks);

/* Stuns the enemy as a blow of the hero's, and sends it off at this velocity. One that is sent
 * flying strikes the enemies that it meets. */
void stun_by_hero(Step *step, Character *enemy, Vec velocity);

void stun_update(Step *step, Character *self);
void stun_bump(Step *step, Character *self, Contact contact);
