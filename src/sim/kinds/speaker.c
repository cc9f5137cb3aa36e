/* Someone to talk to. The rules ignore it: the view shows what it says. */
#include "character_class.h"

#include <kodama/sim/speaker.h>

/* A stage's hash holds a face's place in this list, so new ones go at the end. Each is also in the
 * list of voice.c. */
#define PEOPLE                                                                                     \
    "elder", "maiden", "woodcutter", "granny", "child", "monk", "shepherd", "hunter",              \
        "bamboo_cutter", "miller", "watchman", "lamplighter", "ferryman", "gem_cutter", "miner",   \
        "shrine_keeper", "well_digger", "lantern_maker", "stone_carver", "porter", "ice_cutter",   \
        "stargazer", "mountain_guide", "weaver", "umbrella_maker", "noodle_seller", "bath_keeper", \
        "innkeeper", "egg_boiler", "stoker", "pearl_diver", "carp_keeper", "shipwright",           \
        "lighthouse_keeper", "sea_princess", "fisherman", "kite_maker", "cart_driver", "scribe",   \
        "paper_folder", "cook", "lantern_bearer"

static void setup(const Stage *stage, const Placement *placement, Character *self)
{
    (void)stage;
    self->state = placement->options[SPEAKER_WHO];
}

const CharacterClass speaker_class = {
    .info.roles = ROLE_SCENERY | ROLE_SPEAKS | ROLE_SWITCHED,
    .info.size = {PX(40), PX(84)},
    .info.poses = WORDS(PEOPLE),
    .info.options = {[SPEAKER_WHO] = {"who", OPTION_CHOICE, .choices = WORDS(PEOPLE)},
                     [SPEAKER_TEXT] = {.name = "text", .type = OPTION_TEXT},
                     [SPEAKER_SELLS] = {"sells", OPTION_CHOICE,
                                        .choices =
                                            WORDS("nothing", "hearts", "amulets", "clothes")},
                     [SPEAKER_AFTER] = {.name = "after", .type = OPTION_LABEL},
                     [SPEAKER_UNTIL] = {.name = "until", .type = OPTION_LABEL}},
    .setup = setup,
    .pose = state_pose,
    .light = glimmer,
    .aid = no_aid,
};
