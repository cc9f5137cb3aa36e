#include "collision/body.h"

#include "collision/contacts.h"
#include "collision/shove.h"
#include "collision/sweep.h"
#include "manager.h"

/* Nothing sinks this far in a tick, so a body whose support is farther off has lost it. */
static const Fixed MAX_SUPPORT_GAP = PX(32);

void body_shift(Step *step, Character *self, Vec by)
{
    self->position = vec_add(self->position, by);
    if ((self->body & BODY_STRETCHES) && by.y != 0) {
        self->size.y += by.y;
        workspace_index(step->workspace, step->world, step_slot(step, self));
    } else {
        workspace_shift(step->workspace, step_slot(step, self), by);
    }
}

Fixed body_gap_to_support(Step *step, const Character *self)
{
    const Character *support = manager_find(step, self->support);
    Fixed gap = support ? box_gap(character_box(self), SIDE_BOTTOM, character_box(support)) : 0;
    return gap > 0 && gap <= MAX_SUPPORT_GAP ? gap : 0;
}

/* Makes the whole move, if it is plain that nothing is in the way. */
static inline bool moves_freely(Step *step, Character *self, Side side, Fixed distance)
{
    if (!sweep_is_surely_clear(step, self, side, distance)) {
        return false;
    }
    body_shift(step, self, side_vec(side, distance));
    return true;
}

/* Sweeps the body, after shoving aside whatever gives way to it. */
static Hit sweep_making_way(Step *step, Character *self, Side side, Fixed distance)
{
    Hit hit = sweep_body(step, self, side, distance);
    for (int32_t i = 0; i < hit.body_count && distance > 0; i++) {
        if (shove_gives_way(step, self, side, &step->world->characters[hit.bodies[i]])) {
            shove_clear_way(step, self, side, distance);
            return sweep_body(step, self, side, distance);
        }
    }
    return hit;
}

/* ---- Standing ---- */

bool body_prefers(const Character *self, const Character *other, const Character *best)
{
    if (!best) {
        return true;
    }
    Fixed nearer = int_abs(best->position.x - self->position.x) -
                   int_abs(other->position.x - self->position.x);
    return nearer != 0 ? nearer > 0 : other->position.x < best->position.x;
}

/* Chooses among several things underfoot: the one that it already stood on, or else the ground,
 * which is NULL, or else the body that it prefers. */
static const Character *choose_support(Step *step, const Character *self, const Hit *hit)
{
    const Character *best = NULL;
    for (int32_t i = 0; i < hit->body_count; i++) {
        const Character *other = &step->world->characters[hit->bodies[i]];
        if (handle_equals(handle_of(step, other), self->support)) {
            return other;
        }
        best = body_prefers(self, other, best) ? other : best;
    }
    return hit->tile ? NULL : best;
}

static void stand_on(Step *step, Character *self, const Hit *hit)
{
    const Character *support = choose_support(step, self, hit);
    Handle handle = support ? handle_of(step, support) : (Handle){0};
    bool landing = self->footing == FOOTING_AIR || !handle_equals(handle, self->support);
    if (landing) {
        contacts_note_landing(step, self, support);
    }
    for (int32_t i = 0; i < hit->body_count; i++) {
        const Character *other = &step->world->characters[hit->bodies[i]];
        if (!landing || other != support) {
            contacts_note(step, self, SIDE_BOTTOM, other);
        }
    }
    self->footing = support ? FOOTING_CHARACTER : FOOTING_GROUND;
    self->support = handle;
    self->velocity.y = 0;
}

/* Most bodies stay on the ground. This check lets them skip the broad phase. */
static bool stays_on_ground(Step *step, Character *self)
{
    if (self->footing != FOOTING_GROUND) {
        return false;
    }
    if (!sweep_is_surely_held(step, self, self->position) &&
        !sweep_tiles(step, self, character_box(self), SIDE_BOTTOM, 0).blocked) {
        return false;
    }
    self->velocity.y = 0;
    return true;
}

/* Most riders likewise stay on their mount. True if it is within reach below, and nothing else is
 * as near. */
static bool stays_on_mount(Step *step, Character *self, Fixed reach)
{
    if (self->footing != FOOTING_CHARACTER) {
        return false;
    }
    const Character *mount = world_find(step->world, self->support);
    if (!mount || (mount->body & BODY_ATTACHED) ||
        (self->body & (BODY_SOLID | BODY_PUSHES)) != BODY_SOLID) {
        return false;
    }
    Box box = character_box(self);
    Fixed gap = step->workspace->boxes[self->support.slot].top - box.bottom;
    Box below = box_beside(box, SIDE_BOTTOM, gap + 1);
    if (gap < 0 || gap > reach || !terrain_is_open(step->stage, below)) {
        return false;
    }
    const SlotList *near = workspace_bodies(step->workspace, below);
    if (near->count != 1 || near->slots[0] != self->support.slot) {
        return false;
    }
    if (gap > 0) {
        body_shift(step, self, vec(0, gap));
    }
    contacts_note(step, self, SIDE_BOTTOM, mount);
    self->velocity.y = 0;
    return true;
}

static void fall(Step *step, Character *self, Fixed distance)
{
    if (stays_on_ground(step, self) || stays_on_mount(step, self, distance)) {
        return;
    }
    if (self->footing == FOOTING_AIR && moves_freely(step, self, SIDE_BOTTOM, distance)) {
        return;
    }
    Hit hit = sweep_making_way(step, self, SIDE_BOTTOM, distance);
    body_shift(step, self, vec(0, hit.distance));
    /* A child that hangs below it and is falling too holds nothing up. */
    bool on_own_child = hit.distance == distance && !hit.tile && hit.body_count == 1 &&
                        character_travels_with(step, &step->world->characters[hit.bodies[0]], self);
    if (hit.blocked && !on_own_child) {
        stand_on(step, self, &hit);
    } else {
        body_leave_footing(self);
    }
}

/* After a move along X, the body follows a slope or its support down, or finds that it has left a
 * ledge. */
static void keep_footing(Step *step, Character *self, Fixed reach)
{
    if (stays_on_ground(step, self)) {
        return;
    }
    reach += body_gap_to_support(step, self);
    if (stays_on_mount(step, self, reach)) {
        return;
    }
    Hit hit = sweep_body(step, self, SIDE_BOTTOM, reach);
    const Character *support = choose_support(step, self, &hit);
    bool follows = !support || handle_equals(handle_of(step, support), self->support);
    if (hit.blocked && (follows || hit.distance == 0)) {
        body_shift(step, self, vec(0, hit.distance));
        stand_on(step, self, &hit);
    } else {
        body_leave_footing(self);
    }
}

/* ---- Straight moves ---- */

static void note_hit(Step *step, Character *self, Side side, const Hit *hit)
{
    if (hit->tile) {
        contacts_note(step, self, side, NULL);
    }
    for (int32_t i = 0; i < hit->body_count; i++) {
        contacts_note(step, self, side, &step->world->characters[hit->bodies[i]]);
    }
    Fixed *speed = side_is_level(side) ? &self->velocity.x : &self->velocity.y;
    if (int_sign(*speed) == side_sign(side)) {
        *speed = 0;
    }
}

static void advance(Step *step, Character *self, Side side, Fixed distance, const Hit *hit)
{
    body_shift(step, self, side_vec(side, hit->distance));
    /* A body that it has just shoved, or a slope that it has just climbed, is touching it too. */
    if (hit->distance < distance || (hit->tile && !hit->slope)) {
        note_hit(step, self, side, hit);
    }
    if (hit->overlapped >= 0) {
        contacts_note(step, self, side, &step->world->characters[hit->overlapped]);
    }
}

/* The least sideways move after which the way is clear, or 0. */
static Fixed slip_needed(Step *step, Character *self, Side across, Side side, Fixed distance)
{
    Box box = character_box(self);
    Fixed clearance = sweep(step, self, box, across, CORNER_SLIP).distance;
    Fixed needed = 0;
    for (Fixed slip = clearance; slip > 0; slip -= PX(1)) {
        Box moved = box_moved(box, side_vec(across, slip));
        if (sweep(step, self, moved, side, distance).distance < distance) {
            break;
        }
        needed = slip;
    }
    return needed;
}

bool body_slip_round_corner(Step *step, Character *self, Side side, Fixed distance)
{
    if (!(self->body & BODY_NIMBLE)) {
        return false;
    }
    const Side ways[] = {side_ahead(self), side_opposite(side_ahead(self))};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        Fixed slip = slip_needed(step, self, ways[i], side, distance);
        if (slip > 0) {
            body_shift(step, self, side_vec(ways[i], slip));
            return true;
        }
    }
    return false;
}

static void rise(Step *step, Character *self, Fixed distance)
{
    body_leave_footing(self);
    if (moves_freely(step, self, SIDE_TOP, distance)) {
        return;
    }
    Hit hit = sweep_making_way(step, self, SIDE_TOP, distance);
    if (hit.distance < distance && body_slip_round_corner(step, self, SIDE_TOP, distance)) {
        hit = sweep_body(step, self, SIDE_TOP, distance);
    }
    advance(step, self, SIDE_TOP, distance, &hit);
}

static bool collides(const Character *self)
{
    return self->body & (BODY_SOLID | BODY_SHOT);
}

void body_move_y(Step *step, Character *self, Fixed distance)
{
    if (!collides(self) || (distance < 0 && (self->body & BODY_STRETCHES))) {
        body_shift(step, self, vec(0, distance));
    } else if (distance < 0) {
        rise(step, self, -distance);
    } else if (self->body & BODY_LOOSE) {
        fall(step, self, distance);
    } else if (distance > 0) {
        Hit hit = sweep_making_way(step, self, SIDE_BOTTOM, distance);
        advance(step, self, SIDE_BOTTOM, distance, &hit);
    }
    self->body &= ~BODY_DROPPING;
}

/* ---- Slopes and steps ---- */

static bool hit_only_heads(const Step *step, const Hit *hit)
{
    for (int32_t i = 0; i < hit->body_count; i++) {
        if (!(step->world->characters[hit->bodies[i]].body & BODY_RIDEABLE)) {
            return false;
        }
    }
    return !hit->tile;
}

/* The most that the body may rise to get over what it has hit. */
static Fixed climb_allowed(const Step *step, const Character *self, Side side, Fixed distance,
                           const Hit *hit)
{
    if (hit->slope) {
        return distance - hit->distance;
    }
    bool walking_into_it = int_sign(self->velocity.x) == side_sign(side);
    bool steps = self->footing == FOOTING_CHARACTER || hit_only_heads(step, hit);
    return (self->body & BODY_NIMBLE) && walking_into_it && steps ? STEP_UP : 0;
}

/* Lifts the body and its riders just enough to go on, and returns by how much. */
static Fixed climb(Step *step, Character *self, Side side, Fixed distance, const Hit *hit)
{
    Fixed allowed = climb_allowed(step, self, side, distance, hit);
    if (allowed == 0) {
        return 0;
    }
    Box raised = box_moved(character_box(self), vec(0, -allowed));
    /* Bodies are left out on a slope: its own riders are in the way until they are lifted. */
    Fixed reach = hit->slope ? sweep_tiles(step, self, raised, side, distance).distance
                             : sweep(step, self, raised, side, distance).distance;
    if (reach <= hit->distance) {
        return 0;
    }
    Box arrived = box_moved(raised, side_vec(side, reach));
    Fixed needed = allowed - sweep(step, self, arrived, SIDE_BOTTOM, allowed).distance;
    Fixed risen = sweep_making_way(step, self, SIDE_TOP, needed).distance;
    body_shift(step, self, vec(0, -risen));
    return risen;
}

void body_move_x(Step *step, Character *self, Fixed distance)
{
    if (!collides(self)) {
        body_shift(step, self, vec(distance, 0));
        return;
    }
    Side side = side_of_x(distance);
    Fixed length = int_abs(distance);
    Fixed risen = 0;
    if (length > 0 && !moves_freely(step, self, side, length)) {
        Hit hit = sweep_making_way(step, self, side, length);
        if (hit.distance < length && (self->body & BODY_LOOSE)) {
            risen = climb(step, self, side, length, &hit);
            hit = risen > 0 ? sweep_body(step, self, side, length) : hit;
        }
        advance(step, self, side, length, &hit);
    }
    bool standing = self->footing != FOOTING_AIR || risen > 0;
    if ((self->body & BODY_LOOSE) && standing && self->velocity.y >= 0) {
        Fixed travelled = self->position.x - step->workspace->start_x[step_slot(step, self)];
        keep_footing(step, self, int_max(int_abs(travelled), risen));
    }
}
