/* The kettle lord's poses: those of his own shape, a set for each form, and one for each height of
 * the geyser. */
#include "kettle.h"

#define FORM_POSES(form) \
    form "_warn", form "_attack", form "_open", form "_ridden", form "_spurred", form "_simmer"

enum { POSE_WARN, POSE_ATTACK, POSE_OPEN, POSE_RIDDEN, POSE_SPURRED, POSE_SIMMER, POSES_A_FORM };
enum { FIRST_GEYSER_POSE = FORM_COUNT * POSES_A_FORM };

/* clang-format off */
const char *const KETTLE_POSES[] = {
    FORM_POSES("mushroom"), FORM_POSES("frog"), FORM_POSES("boar"), FORM_POSES("crow"),
    FORM_POSES("lantern"), FORM_POSES("umbrella"), FORM_POSES("kettle"),
    "geyser_1", "geyser_2", "geyser_3", "geyser_4", "geyser_5", "geyser_6", "geyser_7",
    "geyser_8", "geyser_9", "geyser_10", "geyser_11", "geyser_12", "geyser_13",
    "hide", "enter", "cast", "smoke", "swap", "rattle", "boil", "dazed", "rage", "beaten", NULL,
};
/* clang-format on */

static const char *const OWN_POSES[KETTLE_STATE_COUNT] = {
    [KETTLE_HIDING] = "hide", [KETTLE_ENTERING] = "enter", [KETTLE_CASTING] = "cast",
    [KETTLE_SMOKE] = "smoke", [KETTLE_SWAPPING] = "swap",  [KETTLE_BOILING] = "boil",
    [KETTLE_DAZED] = "dazed", [KETTLE_RAGING] = "rage",    [KETTLE_BEATEN] = "beaten",
};

static int32_t pose_in_form(const Character *self)
{
    bool is_frog = self->as.kettle.form == FORM_FROG;
    bool airborne = self->position.y < self->as.kettle.floor_y;
    if (self->state == KETTLE_ATTACKING) {
        return is_frog && !airborne ? POSE_WARN : POSE_ATTACK;
    }
    if (self->state != KETTLE_OPEN) {
        return self->state == KETTLE_WARNING ? POSE_WARN : POSE_SIMMER;
    }
    if (!self->as.kettle.bears_hero) {
        return POSE_OPEN;
    }
    return (is_frog ? airborne : self->velocity.x != 0) ? POSE_SPURRED : POSE_RIDDEN;
}

const char *kettle_pose(const World *world, const Character *self)
{
    (void)world;
    int32_t geyser_steps = (self->size.y - KETTLE_HEIGHT) / GEYSER_STEP;
    if (geyser_steps > 0) {
        return KETTLE_POSES[FIRST_GEYSER_POSE + geyser_steps - 1];
    }
    if (OWN_POSES[self->state]) {
        return OWN_POSES[self->state];
    }
    if (self->state == KETTLE_OPEN && kettle_lid_rattles(self)) {
        return "rattle";
    }
    return KETTLE_POSES[self->as.kettle.form * POSES_A_FORM + pose_in_form(self)];
}
