/* The flame that a floater drops for its rider. It burns through a block that can be broken,
 * lights paper, lies burning on any other floor for a while, and spends itself on the first enemy
 * that it meets. */
#include "enemy.h"
#include "fire.h"
#include "harm.h"
#include "hero/hero.h"
#include "removable_cells.h"
#include "walking.h"
#include "water.h"

static const Fixed LIGHT_RADIUS = 3 * CELL;

enum { FALLING, BURNING };
enum { LIFE_TICKS = 3 * TICKS_PER_SECOND };

static void update(Step *step, Character *self)
{
    self->velocity.y = int_min(self->velocity.y + GRAVITY, FASTEST_FALL);
    self->state = FALLING;
    if (++self->timer > LIFE_TICKS || water_at(step, box_centre(character_box(self)))) {
        harm_pop(step, self);
    }
}

static void resolve(Step *step, Character *self)
{
    Box box = character_box(self);
    fire_light(step, box_grown(box, 1, 1));
    bool used_up = false;
    SlotList met;
    step_overlaps(step, box, &met);
    for (int32_t i = 0; i < met.count; i++) {
        Character *other = step_edit(step, met.slots[i]);
        used_up |= hero_strike(step, other, (Blow){BLOW_MOUNT, 0}, box_centre(box)) != BLOW_MISSED;
    }
    if (used_up) {
        harm_pop(step, self);
    }
}

static void bump(Step *step, Character *self, Contact contact)
{
    if (contact.side != SIDE_BOTTOM) {
        return;
    }
    self->velocity.x = 0;
    self->state = BURNING;
    cells_break(step, box_beside(character_box(self), SIDE_BOTTOM, 1));
    if (!terrain_holds(step->terrain, character_box(self))) {
        harm_pop(step, self);
    }
}

static Light light(const World *world, const Character *self)
{
    (void)world;
    (void)self;
    return (Light){.radius = LIGHT_RADIUS};
}

const CharacterClass fireball_class = {
    .info.roles = ROLE_SPAWNED_ONLY,
    .info.size = {PX(32), PX(32)},
    .info.poses = WORDS([FALLING] = "fall", [BURNING] = "burn"),
    .body = BODY_SHOT,
    .update = update,
    .resolve = resolve,
    .bump = bump,
    .pose = state_pose,
    .light = light,
};
