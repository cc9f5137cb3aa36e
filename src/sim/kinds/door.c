/* A door to another door. Going through it is the hero's move, in hero/doors.c. */
#include "arrival.h"
#include "wiring.h"

enum { TO };
enum { NO_LOCK, PADLOCK, BAR, NO_WAY_IN };

static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    Links on = stage_links(stage, placement->on);
    self->as.door.lock = placement_is_wired(placement) ? BAR : NO_LOCK;
    for (int32_t i = 0; i < on.count && placement->off == 0; i++) {
        if (kind_info(stage->placements[on.slots[i]].kind)->roles & ROLE_KEY) {
            self->as.door.lock = PADLOCK;
        }
    }
    if (placement->options[TO] == 0) {
        self->as.door.lock = NO_WAY_IN;
    }
}

/* The padlock stays on until the hero comes near with the key. */
static const char *pose(const World *world, const Character *self)
{
    (void)world;
    int32_t lock = self->as.door.lock;
    if (lock == NO_WAY_IN) {
        return "shut";
    }
    if (lock == PADLOCK && !(self->done & DONE_UNLOCKED)) {
        return "locked";
    }
    return lock == NO_LOCK || self->is_on ? "open" : "barred";
}

/* One that travels may take the hero anywhere. */
static Aid aid(const Placement *placement, const Character *start)
{
    (void)placement;
    Box doorway = box_on_feet(start->position, vec(CELL, ASIDE_CELLS * CELL));
    return (Aid){.type = start->body & BODY_ATTACHED ? AID_UNKNOWN : AID_NONE,
                 .area = box_grown(doorway, ASIDE_CELLS * CELL, 0)};
}

const CharacterClass door_class = {
    .info.roles = ROLE_DOOR | ROLE_SWITCHED | ROLE_SCENERY,
    .info.size = {PX(56), PX(96)},
    .info.poses = WORDS("open", "locked", "barred", "shut"),
    .info.options = {[TO] = {"to", OPTION_IDS, .max = 1, .choices = WORDS("door")}},
    .setup = setup,
    .light = glimmer,
    .pose = pose,
    .aid = aid,
};
