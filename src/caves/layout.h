/* Where the rooms go: a way that winds down from the entrance to the shrine, and rooms beside it.
 */
#pragma once

#include "cavern.h"

/* `spare` is working space. False if the rooms would not fit. */
bool layout_dig(Cavern *cavern, Cavern *spare, Chance *chance);
