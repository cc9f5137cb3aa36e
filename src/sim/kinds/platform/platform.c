/* A raft that shuttles along a straight line, resting at each end. It pushes and crushes, and turns
 * back early at a wall, a stump, a gate or another platform. One with a track moves as
 * platform_track.c says. */
#include "platform.h"

#include "manager.h"
#include "wiring.h"

enum { DEFAULT_TRAVEL_CELLS = 4 };

/* How far round it one on a track counts as soon to arrive. */
static const Fixed SOON = 4 * CELL;

Vec platform_far_end(const Placement *placement, Vec home)
{
    int32_t to_x = placement->options[TO_X];
    int32_t to_y = placement->options[TO_Y];
    if (to_x == OPTION_UNSET && to_y == OPTION_UNSET) {
        return vec(home.x + placement->facing * DEFAULT_TRAVEL_CELLS * CELL, home.y);
    }
    return vec(to_x == OPTION_UNSET ? home.x : to_x * CELL + CELL / 2,
               to_y == OPTION_UNSET ? home.y : (to_y + 1) * CELL);
}

static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    self->size.x = placement->options[WIDTH] * CELL;
    if (platform_has_track(placement)) {
        platform_start_on_track(stage, placement, self);
        return;
    }
    terrain_move_out_of_wall(stage_terrain(stage), self);
    Vec home = self->position;
    Vec end = platform_far_end(placement, home);
    self->as.platform.home = home;
    self->as.platform.far_end = end;
    if (int_max(int_abs(end.x - home.x), int_abs(end.y - home.y)) > stage->wake_cells * CELL / 2) {
        self->body |= BODY_WAKES_ITSELF;
    }
}

static Vec end_of(const Character *self, int32_t leg)
{
    return leg == OUTWARD ? self->as.platform.far_end : self->as.platform.home;
}

static bool is_on_track(const Character *self)
{
    return self->as.platform.length > 0;
}

static Box bounds_of(const Character *self)
{
    if (is_on_track(self)) {
        return self->as.platform.bounds;
    }
    return box_around(box_on_feet(end_of(self, OUTWARD), self->size),
                      box_on_feet(end_of(self, HOMEWARD), self->size));
}

/* A track may go round a lantern, so not all that is within its bounds is dangerous. */
static Box danger(const Character *self)
{
    return is_on_track(self)
               ? box_common(bounds_of(self), box_grown(character_box(self), SOON, SOON))
               : bounds_of(self);
}

/* A long ferry comes back for a hero who waits anywhere along its track. */
static bool wakes(const Character *self, Box area)
{
    return box_overlaps(bounds_of(self), area);
}

void platform_turn_back(Character *self)
{
    self->state = self->state == OUTWARD ? HOMEWARD : OUTWARD;
    self->timer = REST_TICKS;
}

static void update(Step *step, Character *self)
{
    self->velocity = vec(0, 0);
    if (is_on_track(self)) {
        platform_follow_track(step, self);
        return;
    }
    if (!signal_is_on(step, self)) {
        return;
    }
    if (self->timer > 0) {
        self->timer--;
        return;
    }
    Vec way = vec_sub(end_of(self, self->state), self->position);
    Fixed length = vec_longer_side(way);
    if (length == 0) {
        platform_turn_back(self);
        return;
    }
    int64_t speed = int_min(character_option(step, self, SPEED) * FIXED_ONE, length);
    self->velocity = vec((Fixed)(way.x * speed / length), (Fixed)(way.y * speed / length));
}

static void bump(Step *step, Character *self, Contact contact)
{
    (void)step;
    bool immovable = !contact.other || (contact.other->body & (BODY_PUSHES | BODY_ANCHORED));
    if (immovable && contact.moving && self->timer == 0 && !is_on_track(self)) {
        platform_turn_back(self);
    }
}

static Aid aid(const Placement *placement, const Character *start)
{
    (void)placement;
    return (Aid){.type = AID_FOOTHOLD, .area = bounds_of(start)};
}

const CharacterClass platform_class = {
    .info.code = "M",
    .info.roles = ROLE_SWITCHED,
    .info.size = {3 * CELL, CELL},
    .info.poses = WORDS("idle"),
    .info.options =
        {
            [TO_X] = {"to_x", OPTION_COLUMN, .fallback = OPTION_UNSET},
            [TO_Y] = {"to_y", OPTION_ROW, .fallback = OPTION_UNSET},
            [SPEED] = {"speed", OPTION_NUMBER, .fallback = 2, .min = 1, .max = 12},
            [WIDTH] = {"width", OPTION_NUMBER, .fallback = 3, .min = 1, .max = 8},
            [PATH] = PATH_OPTION,
            [MODE] = {"mode", OPTION_CHOICE, .fallback = SHUTTLE,
                      .choices = WORDS("shuttle", "loop", "one_way", "switched", "lift")},
            [RADIUS] = {"radius", OPTION_NUMBER, .fallback = 0, .min = 0, .max = 16},
            [PHASE] = PHASE_OPTION,
        },
    .body = BODY_SOLID | BODY_PUSHES,
    .setup = setup,
    .update = update,
    .bump = bump,
    .wakes = wakes,
    .danger = danger,
    .pose = idle_pose,
    .aid = aid,
};
