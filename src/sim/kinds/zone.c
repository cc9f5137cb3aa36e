/* An unseen area that sends a signal once the hero has been in it, or while the hero is. */
#include "manager.h"

enum { MODE = FIRST_OPTION_AFTER_AREA };
enum { LATCH, HOLD };
enum { EMPTY, ENTERED };

static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    (void)stage;
    self->as.zone.area = box_moved(placement_area(placement), vec_sub(vec(0, 0), self->position));
}

static Box area_of(const Character *self)
{
    return box_moved(self->as.zone.area, self->position);
}

static bool latches(const Placement *placement)
{
    return placement->options[MODE] == LATCH;
}

static void resolve(Step *step, Character *self)
{
    bool inside = box_overlaps(area_of(self), character_box(world_hero(step->world)));
    if (character_option(step, self, MODE) == HOLD) {
        self->state = inside ? ENTERED : EMPTY;
    } else if (inside) {
        self->done |= DONE_LATCHED;
    }
}

/* It must notice a hero at its far end, and one that a door has taken away. */
static bool wakes(const Character *self, Box area)
{
    return self->state == ENTERED ||
           box_overlaps(area_of(self), box_grown(area, 2 * CELL, 2 * CELL));
}

static bool is_entered(const Character *self)
{
    return self->state == ENTERED || (self->done & DONE_LATCHED);
}

const CharacterClass zone_class = {
    .info.roles = ROLE_UNSEEN | ROLE_AREA,
    .info.size = {CELL, CELL},
    .info.poses = WORDS("idle"),
    .info.options = {AREA_OPTIONS(1, 1), [MODE] = {"mode", OPTION_CHOICE, .fallback = LATCH,
                                                   .choices = WORDS("latch", "hold")}},
    .body = BODY_WAKES_ITSELF,
    .setup = setup,
    .resolve = resolve,
    .wakes = wakes,
    .signal = is_entered,
    .latches = latches,
    .pose = idle_pose,
    .aid = no_aid,
    .trigger = TRIGGER_HERO,
};
