/* Shortens the review's fastest route, by solving again from points along it. */
#pragma once

#include "reviewer.h"

void fastest_improve(Reviewer *reviewer);
