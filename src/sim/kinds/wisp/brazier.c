/* An iron basket that only a wisp can light. It then burns for good, and sends its signal. */
#include "brazier.h"

static const Fixed REACH = 2 * CELL + CELL / 2; /* from the hero's box, through walls too */
static const Fixed BOWL_HEIGHT = PX(52);
static const Fixed LIGHT_RADIUS = 5 * CELL;

static bool is_lit(const Character *self)
{
    return self->done & DONE_LATCHED;
}

const Character *brazier_find_cold(Step *step)
{
    const Character *hero = world_hero(step->world);
    SlotList near;
    step_non_solids(step, box_grown(character_box(hero), REACH, REACH), &near);
    const Character *nearest = NULL;
    Fixed least = INT32_MAX;
    for (int32_t i = 0; i < near.count; i++) {
        const Character *other = &step->world->characters[near.slots[i]];
        Fixed distance = vec_both_sides(vec_sub(other->position, hero->position));
        if (other->kind == KIND_BRAZIER && !is_lit(other) && distance < least) {
            nearest = other;
            least = distance;
        }
    }
    return nearest;
}

Vec brazier_bowl(const Character *self)
{
    return vec(self->position.x, self->position.y - BOWL_HEIGHT);
}

void brazier_light(Step *step, Character *self)
{
    if (!is_lit(self)) {
        self->done |= DONE_LATCHED;
        step_emit(step, EVENT_LANTERN, self, 0);
    }
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    return is_lit(self) ? "burning" : "cold";
}

static Light light(const World *world, const Character *self)
{
    return is_lit(self) ? (Light){.radius = LIGHT_RADIUS, .cold = true} : glimmer(world, self);
}

const CharacterClass brazier_class = {
    .info.roles = ROLE_SCENERY,
    .info.size = {PX(40), PX(72)},
    .info.poses = WORDS("cold", "burning"),
    .signal = is_lit,
    .latches = always_latches,
    .pose = pose,
    .light = light,
    .aid = no_aid,
};
