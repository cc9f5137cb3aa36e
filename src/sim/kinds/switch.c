/* A floor plate that any body holds down. Its signal holds while it is down. */
#include "enemy.h"
#include "manager.h"

enum { STAY, MODE };
enum { HOLD, LATCH };
enum { UP, DOWN };

static bool is_down(const Character *self)
{
    return self->state == DOWN || (self->done & DONE_LATCHED);
}

static void resolve(Step *step, Character *self)
{
    if (self->done & DONE_LATCHED) {
        return;
    }
    if (step_has_body(step, character_box(self), NULL)) {
        self->timer = character_option(step, self, STAY) + 1;
    } else {
        self->timer -= self->timer > 0;
    }
    bool down = self->timer > 0;
    if (down == (self->state == DOWN)) {
        return;
    }
    self->state = down ? DOWN : UP;
    if (character_option(step, self, MODE) == LATCH) {
        self->done |= DONE_LATCHED;
    } else {
        enemy_set_body(step, self,
                       down ? self->body | BODY_WAKES_ITSELF : self->body & ~BODY_WAKES_ITSELF);
    }
    step_emit(step, EVENT_SWITCH, self, down);
}

static bool latches(const Placement *placement)
{
    return placement->options[MODE] == LATCH;
}

/* One that is down must come up on time, wherever the hero has gone. */
static bool wakes(const Character *self, Box area)
{
    (void)area;
    return is_down(self);
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    return is_down(self) ? "down" : "up";
}

const CharacterClass switch_class = {
    .info.code = "K",
    .info.roles = ROLE_SCENERY,
    .info.size = {PX(40), PX(12)},
    .info.poses = WORDS("up", "down"),
    .info.options =
        {
            [STAY] = {"stay", OPTION_NUMBER, .fallback = 0, .min = 0, .max = 3600},
            [MODE] = {"mode", OPTION_CHOICE, .fallback = HOLD, .choices = WORDS("hold", "latch")},
        },
    .resolve = resolve,
    .wakes = wakes,
    .signal = is_down,
    .latches = latches,
    .pose = pose,
    .aid = no_aid,
    .trigger = TRIGGER_BODY,
};
