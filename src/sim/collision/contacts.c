#include "collision/contacts.h"

#include "manager.h"

static void note(Step *step, const Character *mover, Side side, const Character *other,
                 bool landing)
{
    Scratch *scratch = step->scratch;
    if (scratch->meeting_count < MAX_CONTACTS) {
        scratch->meetings[scratch->meeting_count++] = (Meeting){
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

/* A character that has gone since, such as one just cut down, neither feels nor is felt. */
static void tell(Step *step, Handle listener, Handle met, Contact contact)
{
    Character *self = manager_find(step, listener);
    contact.other = manager_find(step, met);
    bool tile = met.generation == 0;
    if (self && (tile || contact.other) && class_of(self)->bump) {
        class_of(self)->bump(step, self, contact);
    }
}

void contacts_deliver(Step *step)
{
    Scratch *scratch = step->scratch;
    for (int32_t i = 0; i < scratch->meeting_count; i++) {
        const Meeting *meeting = &scratch->meetings[i];
        Contact felt = {meeting->side, NULL, true, meeting->landing, meeting->speed};
        Contact answer = {.side = side_opposite(meeting->side)};
        /* The hero is told first: a seed that bursts on it must still hurt. */
        if (meeting->other.slot == HERO_SLOT) {
            tell(step, meeting->other, meeting->mover, answer);
        }
        tell(step, meeting->mover, meeting->other, felt);
        if (meeting->other.slot != HERO_SLOT) {
            tell(step, meeting->other, meeting->mover, answer);
        }
    }
    scratch->meeting_count = 0;
}
