/* The solver finds one way through. This asks about all the other places: whether a modest hero
 * could go on from wherever it may land, and could fetch every prize. */
#pragma once

#include "cavern.h"

typedef enum { SURVEY_SOUND, SURVEY_TRAP, SURVEY_LOST_PRIZE, SURVEY_NO_MEMORY } Survey;

Survey survey_cave(const Cavern *cavern);
