/* Where the rooms go: a path that winds down from the entrance to the shrine, and side rooms. */
#pragma once

#include "generator.h"

/* False if the rooms would not fit. */
bool layout_dig(Generator *generator, CaveRng *rng);
