/* A hand of the giant's. It slams and sweeps, lifts the hero to his face, and covers the ember. */
#include "giant.h"

enum { RESTING, RAISED, SLAMMING, CLAWING, OFFERED, BEARING, COVERING };
enum { EASE = 7 };

static const Fixed FASTEST = PX(30);
static const Fixed LIFTING_SPEED = PX(4);

/* Across and up from the floor. */
static const Vec SLEEPING_PLACE = {PX(190), PX(-150)};
static const Vec BEATEN_PLACE = {PX(190), PX(12)};
static const Vec LIFTED_PLACE = {PX(150), PX(110)};
static const Vec RESTING_PLACE = {PX(236), PX(170)};

/* Across and down from the ember, when he has risen. */
static const Vec COVERING_PLACE = {PX(34), PX(14)};
static const Vec DROOPING_PLACE = {PX(290), PX(60)};

static int32_t side_of(const Character *self)
{
    return self->as.giant_part.index ? 1 : -1;
}

/* Does the giant's bidding, if he has any for this hand. */
static bool work(Step *step, Character *self, const Character *giant)
{
    bool slams = giant_is_making(giant, GIANT_SLAM);
    bool holds_up = giant->as.giant.form == GIANT_CROUCHED &&
                    (giant->state == GIANT_LIFTING || giant->state == GIANT_OPEN);
    if (slams || giant_is_making(giant, GIANT_SWEEP)) {
        bool strikes = giant->state == GIANT_STRIKING;
        self->state = !slams ? CLAWING : strikes ? SLAMMING : RAISED;
        part_head_for(self, giant->as.giant.aim, strikes ? 1 : EASE, FASTEST);
    } else if (giant->state == GIANT_OFFERING) {
        self->state = OFFERED;
        part_head_for(self, giant->as.giant.aim, 1, FASTEST);
    } else if (holds_up) {
        self->state = BEARING;
        part_head_for(self, giant_place(giant, side_of(self) * LIFTED_PLACE.x, LIFTED_PLACE.y),
                      EASE, LIFTING_SPEED);
    } else {
        return false;
    }
    part_bear(step, self, self->state == OFFERED || self->state == BEARING);
    return true;
}

static void rest(Step *step, Character *self, const Character *giant)
{
    int32_t side = side_of(self);
    bool is_down = giant->state == GIANT_SLEEPING || giant->state == GIANT_BEATEN;
    Vec offset = giant->state == GIANT_SLEEPING ? SLEEPING_PLACE
                 : is_down                      ? BEATEN_PLACE
                                                : RESTING_PLACE;
    Vec place = giant_place(giant, side * offset.x, offset.y);
    self->state = RESTING;
    if (!is_down && giant->as.giant.form == GIANT_RISEN) {
        bool covers = giant->state != GIANT_OPEN && giant->state != GIANT_REELING;
        self->state = covers ? COVERING : RESTING;
        offset = covers ? COVERING_PLACE : DROOPING_PLACE;
        place = vec_add(ember_place(giant), vec(side * offset.x, offset.y));
    } else if (!is_down && giant->as.giant.form == GIANT_SCATTERED) {
        place = vec_add(giant->position, vec(side * RESTING_PLACE.x, -CELL));
    }
    part_head_for(self, place, is_down ? 4 * EASE : EASE, FASTEST);
    part_bear(step, self, false);
}

static void update(Step *step, Character *self)
{
    const Character *giant = part_owner(step, self);
    if (!giant) {
        return;
    }
    self->facing = -side_of(self);
    if (giant->as.giant.side != side_of(self) || !work(step, self, giant)) {
        rest(step, self, giant);
    }
}

const CharacterClass giant_hand_class = {
    .info.roles = ROLE_SPAWNED_ONLY,
    .info.size = {PX(144), PX(60)},
    .info.poses =
        WORDS([RESTING] = "rest", [RAISED] = "raise", [SLAMMING] = "slam", [CLAWING] = "claw",
              [OFFERED] = "offer", [BEARING] = "bear", [COVERING] = "cover"),
    .update = update,
    .pose = state_pose,
};
