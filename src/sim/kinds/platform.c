/* A raft that shuttles along a straight line, resting at each end. It pushes and crushes, and turns
 * back early at a wall, a stump, a gate or another platform. */
#include "manager.h"

enum { TO_X, TO_Y, SPEED, WIDTH };
enum { OUTWARD, HOMEWARD };
enum { REST_TICKS = 30, DEFAULT_TRAVEL_CELLS = 4 };

static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    (void)stage;
    self->size.x = placement->options[WIDTH] * CELL;
}

static Vec far_end(const Character *self, Vec home, int32_t to_x, int32_t to_y)
{
    if (to_x == OPTION_UNSET && to_y == OPTION_UNSET) {
        return vec(home.x + self->facing * DEFAULT_TRAVEL_CELLS * CELL, home.y);
    }
    return vec(to_x == OPTION_UNSET ? home.x : to_x * CELL + CELL / 2,
               to_y == OPTION_UNSET ? home.y : (to_y + 1) * CELL);
}

static void turn_back(Character *self)
{
    self->state = self->state == OUTWARD ? HOMEWARD : OUTWARD;
    self->timer = REST_TICKS;
}

static void update(Step *step, Character *self)
{
    self->velocity = vec(0, 0);
    if (self->timer > 0) {
        self->timer--;
        return;
    }
    Vec home = manager_start_of(step->stage, step_slot(step, self))->position;
    Vec end =
        far_end(self, home, character_option(step, self, TO_X), character_option(step, self, TO_Y));
    Vec way = vec_sub(self->state == OUTWARD ? end : home, self->position);
    Fixed length = int_max(int_abs(way.x), int_abs(way.y));
    if (length == 0) {
        turn_back(self);
        return;
    }
    int64_t speed = int_min(character_option(step, self, SPEED) * FIXED_ONE, length);
    self->velocity = vec((Fixed)(way.x * speed / length), (Fixed)(way.y * speed / length));
}

static void bump(Step *step, Character *self, Contact contact)
{
    (void)step;
    bool immovable = !contact.other || (contact.other->body & (BODY_PUSHES | BODY_ANCHORED));
    if (immovable && contact.moving && self->timer == 0) {
        turn_back(self);
    }
}

static Aid aid(const Placement *placement, const Character *start)
{
    Vec end = far_end(start, start->position, placement->options[TO_X], placement->options[TO_Y]);
    Box track = box_around(character_box(start), box_on_feet(end, start->size));
    return (Aid){.type = AID_FOOTHOLD, .area = track};
}

const CharacterClass platform_class = {
    .info.code = "M",
    .info.size = {3 * CELL, CELL},
    .info.poses = WORDS("idle"),
    .info.options =
        {
            [TO_X] = {"to_x", OPTION_COLUMN, .fallback = OPTION_UNSET},
            [TO_Y] = {"to_y", OPTION_ROW, .fallback = OPTION_UNSET},
            [SPEED] = {"speed", OPTION_NUMBER, .fallback = 2, .min = 1, .max = 12},
            [WIDTH] = {"width", OPTION_NUMBER, .fallback = 3, .min = 1, .max = 8},
        },
    .body = BODY_SOLID | BODY_PUSHES,
    .setup = setup,
    .update = update,
    .bump = bump,
    .pose = idle_pose,
    .aid = aid,
};
