/* Cuts the way at its lanterns, and tries each leg without each thing that it offers. */
#pragma once

#include "reviewer.h"

/* Fills in the review's legs and the reviewer's `starts`. */
void legs_cut(Reviewer *reviewer);

void legs_find_needs(Reviewer *reviewer);
