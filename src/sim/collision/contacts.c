#include "collision/contacts.h"

#include "manager.h"
#include "stun.h"

static void note(Step *step, const Character *mover, Side side, const Character *other,
                 bool landing)
{
    Workspace *workspace = step->workspace;
    if (workspace->contact_count < MAX_CONTACTS) {
        workspace->contacts[workspace->contact_count++] = (PendingContact){
            .mover = handle_of(step, mover),
            .other = other ? handle_of(step, other) : (Handle){0},
            .side = side,
            .landing = landing,
            .speed = landing ? mover->velocity.y : 0,
        };
    }
}

void contacts_note(Step *step, const Character *mover, Side side, const Character *other)
{
    note(step, mover, side, other, false);
}

void contacts_note_landing(Step *step, const Character *mover, const Character *support)
{
    note(step, mover, SIDE_BOTTOM, support, true);
}

/* A character that has been removed since the contact is not told of it, and nor is the other
 * party. */
static void tell(Step *step, Handle listener, Handle met, Contact contact)
{
    Character *self = manager_find(step, listener);
    contact.other = manager_find(step, met);
    bool tile = met.generation == 0;
    if (!self || !(tile || contact.other)) {
        return;
    }
    if (self->stun_ticks > 0) {
        stun_bump(step, self, contact);
    } else if (class_of(self)->bump) {
        class_of(self)->bump(step, self, contact);
    }
}

void contacts_deliver(Step *step)
{
    Workspace *workspace = step->workspace;
    for (int32_t i = 0; i < workspace->contact_count; i++) {
        const PendingContact *pending = &workspace->contacts[i];
        Contact felt = {pending->side, NULL, true, pending->landing, pending->speed};
        Contact answer = {.side = side_opposite(pending->side)};
        /* The hero is told first, so that a seed which bursts on it still hurts. */
        if (pending->other.slot == HERO_SLOT) {
            tell(step, pending->other, pending->mover, answer);
        }
        tell(step, pending->mover, pending->other, felt);
        if (pending->other.slot != HERO_SLOT) {
            tell(step, pending->other, pending->mover, answer);
        }
    }
    workspace->contact_count = 0;
}
