#include "container.h"

#include <kodama/sim/signals.h>

#include "hazard.h"
#include "hero/hero.h"

bool container_is_open(const Character *self)
{
    return self->done & DONE_LATCHED;
}

bool container_open(Step *step, Character *self)
{
    if (container_is_open(self)) {
        return false;
    }
    int32_t coins = step->stage->placements[step_slot(step, self)].options[CONTAINER_COINS];
    self->done |= DONE_LATCHED;
    hero_gain_coins(step, coins, false);
    step_emit(step, EVENT_OPEN, self, coins);
    return true;
}

BlowResult container_take_hit(Step *step, Character *self, Blow blow)
{
    return blow.type != BLOW_SHIELD && container_open(step, self) ? BLOW_LANDED : BLOW_MISSED;
}

Aid container_aid(const Placement *placement, const Character *start)
{
    (void)placement;
    return hazard_pogo_aid(character_box(start));
}

const char *container_pose(const World *world, const Character *self)
{
    (void)world;
    return container_is_open(self) ? "open" : "idle";
}

int32_t stage_container_of(const Stage *stage, int32_t slot)
{
    int32_t parent = stage->placements[slot].parent;
    bool is_inside = parent != NO_PARENT && (stage->start[slot].body & BODY_ATTACHED) &&
                     (class_of(&stage->start[parent])->info.roles & ROLE_CONTAINER);
    return is_inside ? parent : NO_PARENT;
}

/* On top if the hero can stand there, or else below or at a side. */
static void move_out_of(const Stage *stage, Character *content, Box container)
{
    Vec middle = box_centre(container);
    Fixed aside = (container.right - container.left + content->size.x) / 2;
    Vec size = vec(content->size.x, int_max(content->size.y, kind_info(KIND_PLAYER)->size.y));
    const Box places[] = {
        box_on_feet(vec(middle.x, container.top), size),
        box_on_feet(vec(middle.x, container.bottom + content->size.y), content->size),
        box_on_feet(vec(middle.x - aside, container.bottom), content->size),
        box_on_feet(vec(middle.x + aside, container.bottom), content->size),
    };
    for (int i = 0; i < COUNT_OF(places); i++) {
        if (!terrain_overlaps(stage_terrain(stage), places[i])) {
            content->position = vec(box_centre(places[i]).x, places[i].bottom);
            return;
        }
    }
}

void containers_index(Stage *stage)
{
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        int32_t container = stage_container_of(stage, slot);
        if (container == NO_PARENT || !(stage->start[container].body & BODY_SOLID)) {
            continue;
        }
        Box box = character_box(&stage->start[container]);
        if (box_overlaps(box, character_box(&stage->start[slot]))) {
            move_out_of(stage, &stage->start[slot], box);
        }
    }
}
