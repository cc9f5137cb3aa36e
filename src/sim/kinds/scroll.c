/* Teaches the hero an ability in mid-stage. */
#include "hero/hero.h"
#include "pickup.h"

enum { GRANTS };

/* In the order of the ABILITY_ bits. */
static const char *const ABILITIES[] = {"slash", "throw", "dash", "plant", NULL};

static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    (void)stage;
    self->state = placement->options[GRANTS];
}

static void touch(Step *step, Character *self)
{
    int32_t ability = 1 << self->state;
    hero_of(step)->has.abilities |= ability;
    pickup_collect(step, self, EVENT_LEARN, ability);
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    return ABILITIES[self->state];
}

static Aid aid(const Placement *placement, const Character *start)
{
    (void)start;
    return (Aid){.type = AID_NONE, .teaches = 1 << placement->options[GRANTS]};
}

const CharacterClass scroll_class = {
    .info.code = "Q",
    .info.roles = ROLE_PICKUP,
    .info.size = {PX(40), PX(48)},
    .info.poses = ABILITIES,
    .info.options = {[GRANTS] = {"grants", OPTION_CHOICE, .choices = ABILITIES}},
    .setup = setup,
    .touch = touch,
    .pose = pose,
    .aid = aid,
};
