/* Figures and icons that pop up to tell the player what the rules have just given, or refused. */
#pragma once

#include "effects.h"

/* The count of heads toward the flare, of so many that light it, over the last of them. */
void popup_head(Effects *effects, int32_t count, int32_t needed, Point place);

/* What a coin is worth in a flare. */
void popup_double_coin(Effects *effects, Point place);

/* A ring round the hero's middle, and an icon for each of the ABILITY_ bits that came back. */
void popup_recharge(Effects *effects, int32_t abilities, Point middle);

/* The stump that was wanted, with a cross if it has no space, or a barred leaf if the plant is
 * spent. */
void popup_refusal(Effects *effects, Refusal reason, Point feet);

/* The coins that a container has given leap out of it. */
void popup_coins(Effects *effects, int32_t coins, Point place);
