/* The torii that ends a stage. A secret one is another exit, which a campaign can tell apart. */
#include "manager.h"

enum { EXIT };

static Exit exit_of(const Placement *placement)
{
    return (Exit)placement->options[EXIT];
}

static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    (void)stage;
    self->state = (int32_t)exit_of(placement);
}

static void touch(Step *step, Character *self)
{
    if (step->world->run.state == STATE_PLAYING) {
        step->world->run.exit = self->state;
        step_clear_stage(step);
    }
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    return self->state == EXIT_SECRET ? "secret" : "idle";
}

const CharacterClass goal_class = {
    .info.code = "G",
    .info.roles = ROLE_ENDS_STAGE | ROLE_SCENERY,
    .info.size = {PX(48), PX(96)},
    .info.poses = WORDS("idle", "secret"),
    .info.options = {[EXIT] = {"exit", OPTION_CHOICE, .fallback = EXIT_MAIN,
                               .choices = EXIT_NAMES}},
    .setup = setup,
    .touch = touch,
    .pose = pose,
    .exit = exit_of,
    .light = glimmer,
    .aid = no_aid,
};
