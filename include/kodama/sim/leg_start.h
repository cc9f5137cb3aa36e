/* The kinds that a leg of a stage starts at: the player and the lanterns. */
#pragma once

#include <kodama/sim/kind.h>

/* Their one option. Only a review reads it: see kodama/stage/leg_needs.h. */
#define LEG_NEEDS_KEY "leg_needs"

/* The Placement.text of such a kind is that option, and not words for a player. */
static inline bool kind_starts_leg(Kind kind)
{
    return kind == KIND_PLAYER || (kind_info(kind)->roles & ROLE_CHECKPOINT);
}
