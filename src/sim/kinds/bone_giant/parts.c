/* What the bone giant's hands, ribs and loose bones have in common. */
#include "giant.h"
#include "harm.h"
#include "hero/hero.h"
#include "manager.h"

void part_spawn(Step *step, const Character *giant, Kind kind, int32_t index, Vec feet)
{
    Character part = manager_prepare(step, kind, feet, 1);
    part.parent = handle_of(step, giant);
    part.as.giant_part.index = index;
    manager_spawn(step, &part);
}

const Character *part_owner(Step *step, Character *self)
{
    const Character *giant = world_find(step->world, self->parent);
    if (!giant) {
        harm_pop(step, self);
    }
    return giant;
}

void part_head_for(Character *self, Vec place, int32_t ease, Fixed most)
{
    Vec way = vec_sub(place, self->position);
    /* The last pixel is not eased, so that it does arrive. */
    ease = vec_longer_side(way) <= FIXED_ONE ? 1 : ease;
    self->velocity =
        vec(int_clamp(way.x / ease, -most, most), int_clamp(way.y / ease, -most, most));
}

/* A hero who is falling past its end must not meet its side. */
static bool is_under_hero(const Character *self, const Character *hero)
{
    Box box = character_box(self);
    Box feet = character_box(hero);
    Fixed gap = box.top - feet.bottom;
    bool is_over = feet.left < box.right && box.left < feet.right;
    return gap >= 0 &&
           (is_over || hero->footing != FOOTING_AIR || gap >= hero->velocity.y - self->velocity.y);
}

/* Nothing may hold a bone back, so it breaks the stump and passes through anything else. */
static bool clear_way(Step *step, const Character *self)
{
    Box box = character_box(self);
    Box way = box_around(box, box_moved(box, self->velocity));
    if (terrain_overlaps(step->terrain, way)) {
        return false;
    }
    if (!hero_is_on_stump(step->world) && vec_longer_side(self->velocity) > 0) {
        enemy_destroy_stump(step, way);
    }
    SlotList met;
    step_bodies(step, way, &met);
    for (int32_t i = 0; i < met.count; i++) {
        if (met.slots[i] != HERO_SLOT && met.slots[i] != step_slot(step, self)) {
            return false;
        }
    }
    return true;
}

void part_bear(Step *step, Character *self, bool bears)
{
    bears = bears && is_under_hero(self, world_hero(step->world)) && clear_way(step, self);
    enemy_set_body(step, self, bears ? BODY_SOLID | BODY_ANCHORED : 0);
}
