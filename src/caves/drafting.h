/* One try at a cave, up to the point where the solver takes over. */
#pragma once

#include "cavern.h"

/* The order's `number`th draft. `spare` is working space. False if its rooms would not fit. */
bool drafting_make(Cavern *cavern, Cavern *spare, const CaveOrder *order, int32_t number);
