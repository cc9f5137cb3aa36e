/* What a chase is made of, which names its pictures and its sounds. */
#pragma once

#include <kodama/sim/hazards.h>

/* Such as "fire": the one that the stage chose, or else the one that suits the theme. */
const char *chase_element(const Chase *chase, const char *theme);
