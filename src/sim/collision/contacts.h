/* Contacts are noted while bodies move and told to both parties afterwards, so that nobody reacts
 * to a half-moved world. */
#pragma once

#include "step.h"

/* `other` is NULL for a tile. */
void contacts_note(Step *step, const Character *mover, Side side, const Character *other);
void contacts_note_landing(Step *step, const Character *mover, const Character *support);

void contacts_deliver(Step *step);
