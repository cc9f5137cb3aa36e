/* A loose bone of the giant's. Four are the floor of his arena, until he lets it fall. The rest
 * make the rings of his whirl, and bear the hero while they pass in front. */
#include "giant.h"
#include "manager.h"
#include "walking.h"

#include <kodama/sim/path.h>

enum { LYING, SHAKING, FALLING, BEHIND, IN_FRONT, LEAVING };
enum { FLOOR_BONES = 4, RINGS = 4, BONES_IN_A_RING = 4 };

static const Fixed LOWEST_RING = PX(84);
static const Fixed RING_RADIUS = PX(196);
static const Fixed RING_FLARE = PX(12);    /* by which each ring is wider than the one below */
static const Fixed LEAVING_DEPTH = PX(84); /* in front of the axis, from which it flickers */
static const Fixed FLYING_SPEED = PX(14);
static const Fixed LOST_DEPTH = 5 * CELL;

/* A ring is seen from a little above, so its near side is lower by this part of its radius. */
enum { RING_TILT = 12 };

static Vec floor_place(const Character *giant, int32_t index)
{
    Vec size = giant_bone_class.info.size;
    return giant_place(giant, (2 * index + 1 - FLOOR_BONES) * size.x / 2, -size.y);
}

void floor_lay(Step *step, const Character *giant, Fixed depth)
{
    for (int32_t i = 0; i < FLOOR_BONES; i++) {
        part_spawn(step, giant, KIND_GIANT_BONE, i, vec_add(floor_place(giant, i), vec(0, depth)));
    }
}

void whirl_spawn(Step *step, const Character *giant)
{
    for (int32_t i = 0; i < RINGS * BONES_IN_A_RING; i++) {
        Vec from = vec(giant->position.x + (i % 2 ? CELL : -CELL), giant->position.y + i * CELL);
        part_spawn(step, giant, KIND_GIANT_BONE, FLOOR_BONES + i, from);
    }
}

static void fall(Step *step, Character *self, const Character *giant)
{
    self->state = FALLING;
    self->velocity = vec(0, int_min(self->velocity.y + GRAVITY / 2, FASTEST_FALL));
    part_bear(step, self, false);
    if (self->position.y > giant->as.giant.home.y + LOST_DEPTH) {
        manager_remove(step, self);
    }
}

static void lie(Step *step, Character *self, const Character *giant)
{
    bool doomed = giant->as.giant.form == GIANT_SCATTERED && giant->state != GIANT_BEATEN;
    if (self->state == FALLING || (doomed && giant->state != GIANT_CHANGING)) {
        fall(step, self, giant);
        return;
    }
    self->state = doomed && giant->timer <= GIANT_SHAKING_TICKS ? SHAKING : LYING;
    part_head_for(self, floor_place(giant, self->as.giant_part.index), 1, FLYING_SPEED);
    part_bear(step, self, vec_longer_side(self->velocity) == 0);
}

static void whirl(Step *step, Character *self, const Character *giant)
{
    int32_t index = self->as.giant_part.index - FLOOR_BONES;
    int32_t ring = index / BONES_IN_A_RING;
    int32_t way = ring % 2 ? -1 : 1;
    int32_t angle = way * giant->as.giant.angle + index * ANGLE_TURN / BONES_IN_A_RING +
                    ring / 2 * ANGLE_TURN / (2 * BONES_IN_A_RING);
    /* As seen from above, so y is how far in front it is. */
    Vec out = vec_at_angle((angle + ANGLE_TURN) % ANGLE_TURN, RING_RADIUS + ring * RING_FLARE);
    Vec place = giant_place(giant, out.x,
                            LOWEST_RING + ring * GIANT_STOREY - out.y / RING_TILT - self->size.y);
    bool has_arrived = vec_longer_side(vec_sub(place, self->position)) <= FLYING_SPEED;
    bool is_outbound = way * giant->as.giant.spin * int_sign(out.x) < 0;
    self->state = out.y < 0 || !has_arrived              ? BEHIND
                  : out.y < LEAVING_DEPTH && is_outbound ? LEAVING
                                                         : IN_FRONT;
    part_head_for(self, place, 1, FLYING_SPEED);
    part_bear(step, self, self->state != BEHIND);
}

static void update(Step *step, Character *self)
{
    const Character *giant = part_owner(step, self);
    if (!giant) {
        return;
    }
    if (self->as.giant_part.index < FLOOR_BONES) {
        lie(step, self, giant);
    } else if (giant->state == GIANT_BEATEN) {
        fall(step, self, giant);
    } else {
        whirl(step, self, giant);
    }
}

const CharacterClass giant_bone_class = {
    .info.roles = ROLE_SPAWNED_ONLY,
    .info.size = {PX(108), PX(24)},
    .info.poses = WORDS([LYING] = "lie", [SHAKING] = "shake", [FALLING] = "fall",
                        [BEHIND] = "behind", [IN_FRONT] = "front", [LEAVING] = "leave"),
    .update = update,
    .pose = state_pose,
};
