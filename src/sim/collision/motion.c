#include "collision/motion.h"

#include "collision/body.h"
#include "collision/fast_move.h"
#include "manager.h"
#include "turn_order.h"

/* A child that a wall has held back returns to its place at this speed. */
static const Fixed CATCH_UP_SPEED = PX(24);
static const Fixed SLIDE_SPEED = PX(6);
/* A rider drops into the mount that encloses it at this speed, which no mount has for long. */
static const Fixed SEATING_SPEED = PX(30);

/* A body that is not solid may be this far beyond a side of the stage and still sort in its place.
 */
enum { OFF_STAGE = (ORDER_FAR - STAGE_MAX_SIDE * CELL) / 2 };

static bool may_have_leader(const Character *self)
{
    return (self->body & BODY_ATTACHED) || self->footing == FOOTING_CHARACTER;
}

/* The character's leader is what takes it along: its parent, or what it stands on. NULL if it has
 * none. */
static inline Character *leader_of(Step *step, const Character *self)
{
    if (!may_have_leader(self)) {
        return NULL;
    }
    if (self->body & BODY_ATTACHED) {
        return manager_find(step, self->parent);
    }
    Character *support = manager_find(step, self->support);
    /* A character that stands on its own child must not be carried by it, or it would carry
     * itself. */
    return character_travels_with(step, support, self) ? NULL : support;
}

static uint64_t key_x(Step *step, const Character *self, int32_t slot)
{
    const Character *leader = leader_of(step, self);
    bool leftward = self->velocity.x + (leader ? leader->velocity.x : 0) < 0;
    int32_t group = (self->body & BODY_PUSHES ? 0 : 2) + leftward;
    Box box = step->workspace->boxes[slot];
    Fixed from_front = leftward ? box.left : STAGE_MAX_SIDE * CELL - box.right;
    return order_key(self, slot, group * ORDER_FAR + OFF_STAGE + from_front, -box.bottom);
}

/* The move that takes a child back to where it started, relative to its parent. */
static Vec way_to_place(const Step *step, const Character *self, const Character *parent)
{
    const Character *start = step->stage->start;
    Vec offset =
        vec_sub(start[step_slot(step, self)].position, start[step_slot(step, parent)].position);
    Vec way = vec_sub(vec_add(parent->position, offset), self->position);
    if (self->body & BODY_SOLID) {
        way.x = int_clamp(way.x, -CATCH_UP_SPEED, CATCH_UP_SPEED);
        way.y = int_clamp(way.y, -CATCH_UP_SPEED, CATCH_UP_SPEED);
    }
    return way;
}

/* The seat is within the mount's box, so it is never in a wall or another body. If the way to it
 * is, the rider skips the way. */
static void keep_seat_within(Step *step, Character *self, const Character *mount)
{
    Vec way = vec_sub(box_centre(character_box(mount)), box_centre(character_box(self)));
    Vec part = vec(int_approach(0, way.x, SEATING_SPEED), int_approach(0, way.y, SEATING_SPEED));
    Box next = box_moved(character_box(self), part);
    bool is_clear = !terrain_overlaps(step->terrain, next);
    SlotList met;
    step_bodies(step, next, &met);
    for (int32_t i = 0; i < met.count; i++) {
        const Character *other = &step->world->characters[met.slots[i]];
        is_clear &= other == self || other == mount;
    }
    body_shift(step, self, is_clear ? part : way);
    self->velocity = vec(0, 0);
}

static void move_y(Step *step, Character *self, const Character *leader)
{
    if (leader && body_is_enclosed(step->world, self)) {
        return;
    }
    if (leader && (self->body & BODY_ATTACHED)) {
        self->velocity = vec(0, 0);
        body_move_y(step, self, way_to_place(step, self, leader).y);
    } else if (self->velocity.y >= 0) {
        body_move_y(step, self, self->velocity.y + body_gap_to_support(step, self));
    } else {
        body_move_y(step, self, self->velocity.y);
    }
}

static Fixed travelled_x(const Step *step, const Character *character)
{
    int32_t slot = step_slot(step, character);
    bool awake = step->workspace->move_state[slot] != ASLEEP;
    return awake ? character->position.x - step->workspace->start_x[slot] : 0;
}

static void move_x(Step *step, Character *self, const Character *leader)
{
    if (leader && (self->body & BODY_ATTACHED)) {
        body_move_x(step, self, way_to_place(step, self, leader).x);
        return;
    }
    if (leader && body_is_enclosed(step->world, self)) {
        keep_seat_within(step, self, leader);
        return;
    }
    if (leader && (leader->body & BODY_SHEDS_RIDERS)) {
        int32_t downhill = int_sign(self->position.x - leader->position.x);
        body_move_x(step, self, (downhill ? downhill : leader->facing) * SLIDE_SPEED);
        return;
    }
    Fixed carried = leader ? travelled_x(step, leader) : 0;
    carried += leader && class_of(leader)->belt_speed ? class_of(leader)->belt_speed(leader) : 0;
    /* A rider that was shoved along with its mount has had that much of the ride already. */
    carried -= int_clamp(travelled_x(step, self), int_min(carried, 0), int_max(carried, 0));
    body_move_x(step, self, self->velocity.x + carried);
}

typedef struct {
    MoveState from, to;
    void (*move)(Step *step, Character *self, const Character *leader);
} Pass;

static inline void move_after_leaders(Step *step, const Pass *pass, int32_t slot)
{
    Workspace *workspace = step->workspace;
    int32_t length = 0;
    while (workspace->move_state[slot] == pass->from) {
        workspace->move_state[slot] = pass->to;
        workspace->chain[length++] = slot;
        const Character *leader = leader_of(step, &step->world->characters[slot]);
        slot = leader ? step_slot(step, leader) : slot;
    }
    while (length > 0) {
        Character *self = &step->world->characters[workspace->chain[--length]];
        if (character_alive(self)) {
            pass->move(step, self, leader_of(step, self));
        }
    }
}

/* Whether it neither moves nor can be moved, like a spring, a switch or a burrow. */
static bool is_inert(const Character *self)
{
    return !(self->body & (BODY_SOLID | BODY_ATTACHED)) && self->velocity.x == 0 &&
           self->velocity.y == 0;
}

static void move_all_y(Step *step)
{
    static const Pass ALONG_Y = {AWAKE, MOVED_Y, move_y};
    Workspace *workspace = step->workspace;
    Character *characters = step->world->characters;
    for (int32_t i = 0, count = workspace->awake.count; i < count; i++) {
        int32_t slot = workspace->awake.slots[i];
        Character *self = &characters[slot];
        if (workspace->move_state[slot] != AWAKE) {
            continue;
        }
        if (is_inert(self)) {
            workspace->start_x[slot] = self->position.x;
            workspace->move_state[slot] = MOVED_X;
        } else if (may_have_leader(self)) {
            move_after_leaders(step, &ALONG_Y, slot);
        } else {
            workspace->move_state[slot] = MOVED_Y;
            if (!fast_move_y(step, self, slot)) {
                body_move_y(step, self, self->velocity.y);
            }
        }
    }
}

/* Whether it has no speed along X and no footing to lose, like a gate or a hovering crow. */
static bool needs_no_turn_x(const Character *self)
{
    return self->velocity.x == 0 && !(self->body & BODY_LOOSE) && !may_have_leader(self);
}

/* Appends a sort key for each character in the list that is not yet queued, and returns the new
 * count. */
static int32_t enqueue_x(Step *step, const SlotList *list, int32_t count)
{
    Workspace *workspace = step->workspace;
    const Character *characters = step->world->characters;
    for (int32_t i = 0, end = list->count; i < end; i++) {
        int32_t slot = list->slots[i];
        if (workspace->move_state[slot] == MOVED_Y) {
            const Character *self = &characters[slot];
            workspace->start_x[slot] = self->position.x;
            if (needs_no_turn_x(self)) {
                workspace->move_state[slot] = MOVED_X;
            } else {
                workspace->move_state[slot] = QUEUED_X;
                workspace->order[count++] = key_x(step, self, slot);
            }
        }
    }
    return count;
}

static void move_all_x(Step *step)
{
    static const Pass ALONG_X = {QUEUED_X, MOVED_X, move_x};
    Workspace *workspace = step->workspace;
    Character *characters = step->world->characters;
    /* Starting from the last tick's queue leaves little to sort. */
    int32_t count = enqueue_x(step, &workspace->queue_x, 0);
    count = enqueue_x(step, &workspace->awake, count);
    order_keys(workspace, count, &workspace->queue_x);
    for (int32_t i = 0; i < count; i++) {
        int32_t slot = workspace->queue_x.slots[i];
        Character *self = &characters[slot];
        if (may_have_leader(self)) {
            move_after_leaders(step, &ALONG_X, slot);
        } else if (workspace->move_state[slot] == QUEUED_X) {
            workspace->move_state[slot] = MOVED_X;
            if (!fast_move_x(step, self, slot)) {
                body_move_x(step, self, self->velocity.x);
            }
        }
    }
}

void motion_move_all(Step *step)
{
    move_all_y(step);
    move_all_x(step);
}
