/* The traits of tiles whose whole effect the solver models. A tile with any other trait, or with
 * none, is assumed to help the hero: no proof holds in its stage, and the search is drawn to it.
 * Add a trait here only once flood.c and the enemies' reach allow for all that it can do. */
#pragma once

#include <kodama/sim/tile.h>

enum {
    KNOWN_TRAITS = TRAIT_BLOCK | TRAIT_ONE_WAY | TRAIT_SLOPE_UP | TRAIT_SLOPE_DOWN | TRAIT_EMPTY |
                   TRAIT_BREAKS | TRAIT_CRUMBLES | TRAIT_SLIPPERY | TRAITS_THORNS | TRAIT_LIQUID |
                   TRAIT_CLIMBABLE | TRAIT_HIDES | TRAIT_HARD | TRAIT_BURNS,
};

static inline bool traits_are_known(Traits traits)
{
    return traits != 0 && (traits & ~(Traits)KNOWN_TRAITS) == 0;
}
