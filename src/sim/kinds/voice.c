/* Words with no body: on a signal, or else when the hero enters its area. The rules ignore it. */
#include "character_class.h"

enum { WHO = FIRST_OPTION_AFTER_AREA };

/* A stage's hash holds a face's place in this list, so new ones go at the end. */
#define FACES                                                                                     \
    "kodama", "hero", "elder", "maiden", "woodcutter", "granny", "child", "monk", "shepherd",     \
        "hunter", "bamboo_cutter", "miller", "watchman", "boar", "lamplighter", "ferryman",       \
        "gem_cutter", "miner", "shrine_keeper", "well_digger", "catfish", "lantern_maker",        \
        "stone_carver", "porter", "ice_cutter", "stargazer", "mountain_guide", "weaver", "tengu", \
        "umbrella_maker", "noodle_seller", "bath_keeper", "innkeeper", "egg_boiler", "stoker",    \
        "pearl_diver", "carp_keeper", "shipwright", "lighthouse_keeper", "sea_princess",          \
        "fisherman", "kite_maker", "cart_driver", "scribe", "paper_folder", "cook",               \
        "lantern_bearer", "old_lantern", "giant", "kettle", "sea_monk"

const CharacterClass voice_class = {
    .info.roles = ROLE_UNSEEN | ROLE_AREA | ROLE_SPEAKS | ROLE_SWITCHED,
    .info.size = {CELL, CELL},
    .info.poses = WORDS("idle"),
    .info.options = {AREA_OPTIONS(1, 6),
                     [WHO] = {"who", OPTION_CHOICE, .choices = WORDS(FACES)},
                     {.name = "text", .type = OPTION_TEXT}},
    .pose = idle_pose,
    .aid = no_aid,
};
