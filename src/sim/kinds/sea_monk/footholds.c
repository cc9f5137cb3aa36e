/* The parts of the sea monk that can be stood on: his crown, and the prayer beads that circle his
 * head in the last phase. */
#include "harm.h"
#include "manager.h"
#include "monk.h"

#include <kodama/sim/path.h>

static const Vec RING_RADIUS = {PX(224), PX(150)};
static const Fixed RING_DROP = PX(200); /* from his crown to its middle */
static const Fixed FASTEST_FOLLOW = CELL;

enum { BEADS = 8 };

void foothold_update(Step *step, Character *self, bool holds)
{
    Box box = character_box(self);
    holds &= world_hero(step->world)->position.y <= box.top;
    if (holds) {
        enemy_destroy_stump(step, box_around(box, box_moved(box, self->velocity)));
        holds = (self->body & BODY_SOLID) || step_is_free(step, box, self);
    }
    enemy_set_body(step, self, holds ? BODY_SOLID | BODY_ANCHORED : 0);
}

/* Keeps the middle of its top at a place on the monk. */
static void follow(Step *step, Character *self, const Character *monk, Vec top)
{
    Vec way = vec_sub(vec_add(top, vec(0, self->size.y)), self->position);
    self->velocity =
        vec(int_approach(0, way.x, FASTEST_FOLLOW), int_approach(0, way.y, FASTEST_FOLLOW));
    foothold_update(step, self, monk_is_steady(monk));
}

static void update_crown(Step *step, Character *self)
{
    const Character *monk = world_find(step->world, self->parent);
    if (monk) {
        follow(step, self, monk, monk_crown(monk));
    } else {
        manager_remove(step, self);
    }
}

static Vec place_on_ring(const Character *monk, int32_t bead)
{
    int32_t angle = (monk->as.monk.ring_angle + bead * (ANGLE_TURN / BEADS)) % ANGLE_TURN;
    return vec_add(monk_crown(monk), vec(vec_at_angle(angle, RING_RADIUS.x).x,
                                         vec_at_angle(angle, RING_RADIUS.y).y + RING_DROP));
}

void beads_string(Step *step, const Character *monk)
{
    for (int32_t i = 0; i < BEADS; i++) {
        Vec in_sea = vec(place_on_ring(monk, i).x, monk->as.monk.sea_y + CELL);
        Character *bead = monk_send(step, monk, KIND_MONK_BEAD, in_sea, 1);
        if (bead) {
            bead->as.monk_part.index = i;
        }
    }
}

static void update_bead(Step *step, Character *self)
{
    const Character *monk = world_find(step->world, self->parent);
    if (monk && monk->state != MONK_SINKING) {
        follow(step, self, monk, place_on_ring(monk, self->as.monk_part.index));
    } else {
        harm_defeat(step, self);
    }
}

static const char *bead_pose(const World *world, const Character *self)
{
    const Character *monk = world_find(world, self->parent);
    return monk && monk_is_steady(monk) ? "idle" : "faint";
}

const CharacterClass monk_crown_class = {
    .info.roles = ROLE_SPAWNED_ONLY | ROLE_UNSEEN,
    .info.size = {PX(144), PX(16)},
    .info.poses = WORDS("idle"),
    .update = update_crown,
    .pose = idle_pose,
};

const CharacterClass monk_bead_class = {
    .info.roles = ROLE_SPAWNED_ONLY,
    .info.size = {PX(64), PX(40)},
    .info.poses = WORDS("idle", "faint"),
    .update = update_bead,
    .pose = bead_pose,
};
