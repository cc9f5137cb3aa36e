/* The bodies that must give way form a group. Each has a slack, which is how far the mover travels
 * before that body has to move too. The group can go as far as the smallest sum of a body's slack
 * and its own clearance. */
#include "collision/shove.h"

#include "collision/body.h"
#include "collision/sweep.h"
#include "harm.h"
#include "manager.h"
#include "turn_order.h"

enum { OUTSIDE, WAITING, EXAMINED };

/* A body that slips aside may jam again. After this many tries it is crushed. */
enum { MAX_SLIPS = 8 };

typedef struct {
    Step *step;
    const Character *mover;
    Side side;
    Fixed distance;
    Fixed clearance;
    int32_t jammed; /* the slot of the body that limits the clearance, or -1 */
    int32_t queue_head, queue_length;
} Shove;

bool shove_gives_way(const Step *step, const Character *mover, Side side, const Character *other)
{
    if (character_travels_with(step, other, mover)) {
        return true;
    }
    if (mover->body & BODY_PUSHES) {
        /* A gate that is pushed up grows shorter, and must not come to nothing. */
        bool is_squeezed =
            side == SIDE_TOP && (other->body & BODY_STRETCHES) && other->size.y <= CELL / 2;
        return !(other->body & (BODY_PUSHES | BODY_ANCHORED)) && !is_squeezed;
    }
    return side == SIDE_TOP && (other->body & BODY_LOOSE);
}

static void join(Shove *shove, int32_t slot, Fixed slack)
{
    Workspace *workspace = shove->step->workspace;
    if (workspace->shove_state[slot] == OUTSIDE) {
        workspace->shoved.slots[workspace->shoved.count++] = slot;
    } else if (workspace->slack[slot] <= slack) {
        return;
    }
    workspace->slack[slot] = slack;
    if (workspace->shove_state[slot] != WAITING) {
        workspace->shove_state[slot] = WAITING;
        workspace->shove_queue[(shove->queue_head + shove->queue_length++) % MAX_CHARACTERS] = slot;
    }
}

/* Notes that this body stops the group after `clearance`. If several jam at once the mover is
 * chosen, because then nobody is crushed. */
static void limit(Shove *shove, int32_t slot, Fixed clearance)
{
    int32_t mover = step_slot(shove->step, shove->mover);
    bool wins_tie =
        shove->jammed >= 0 && shove->jammed != mover &&
        (slot == mover || order_of(shove->step, slot) < order_of(shove->step, shove->jammed));
    if (clearance < shove->clearance || (clearance == shove->clearance && wins_tie)) {
        shove->clearance = clearance;
        shove->jammed = slot;
    }
}

static void examine(Shove *shove, int32_t slot)
{
    Step *step = shove->step;
    const Character *body = &step->world->characters[slot];
    Box box = character_box(body);
    Fixed slack = step->workspace->slack[slot];
    Fixed travel = shove->distance - slack;
    limit(shove, slot, slack + sweep_tiles(step, body, box, shove->side, travel).distance);

    Box path = box_beside(box, shove->side, travel);
    const SlotList *near = workspace_bodies(step->workspace, path);
    for (int32_t i = 0; i < near->count; i++) {
        const Character *other = &step->world->characters[near->slots[i]];
        Fixed gap = box_gap(box, shove->side, character_box(other));
        if (gap < 0 || other == body) {
            continue;
        }
        if (shove_gives_way(step, shove->mover, shove->side, other)) {
            join(shove, near->slots[i], slack + gap);
        } else {
            limit(shove, slot, slack + gap);
        }
    }
}

static Shove gather(Step *step, const Character *mover, Side side, Fixed distance)
{
    Workspace *workspace = step->workspace;
    Shove shove = {step, mover, side, distance, .clearance = distance, .jammed = -1};
    workspace->shoved.count = 0;
    join(&shove, step_slot(step, mover), 0);
    while (shove.queue_length > 0) {
        int32_t slot = workspace->shove_queue[shove.queue_head];
        shove.queue_head = (shove.queue_head + 1) % MAX_CHARACTERS;
        shove.queue_length--;
        workspace->shove_state[slot] = EXAMINED;
        examine(&shove, slot);
    }
    for (int32_t i = 0; i < workspace->shoved.count; i++) {
        workspace->shove_state[workspace->shoved.slots[i]] = OUTSIDE;
    }
    return shove;
}

static void move_group(const Shove *shove)
{
    Workspace *workspace = shove->step->workspace;
    /* The first of the group is the mover. */
    for (int32_t i = 1; i < workspace->shoved.count; i++) {
        int32_t slot = workspace->shoved.slots[i];
        Fixed travel = shove->clearance - workspace->slack[slot];
        if (travel > 0) {
            body_shift(shove->step, step_edit(shove->step, slot), side_vec(shove->side, travel));
        }
    }
}

/* Lets a jammed body out up a slope, or round a corner. */
static bool slip(Step *step, Character *body, Side side, Fixed travel)
{
    if (!side_is_level(side)) {
        return body_slip_round_corner(step, body, side, travel);
    }
    Hit ahead = sweep_body(step, body, side, travel);
    Fixed rise = travel - ahead.distance;
    if (!ahead.slope || sweep_body(step, body, SIDE_TOP, rise).distance < rise) {
        return false;
    }
    body_shift(step, body, vec(0, -rise));
    return true;
}

void shove_clear_way(Step *step, const Character *mover, Side side, Fixed distance)
{
    Shove shove = gather(step, mover, side, distance);
    int32_t slips = 0;
    while ((mover->body & (BODY_PUSHES | BODY_NEVER_CRUSHES)) == BODY_PUSHES && shove.jammed >= 0) {
        Character *jammed = step_edit(step, shove.jammed);
        if (jammed == mover) {
            break;
        }
        Fixed travel = distance - step->workspace->slack[shove.jammed];
        if (slips < MAX_SLIPS && slip(step, jammed, side, travel)) {
            slips++;
        } else {
            harm_perish(step, jammed);
        }
        shove = gather(step, mover, side, distance);
    }
    move_group(&shove);
}
