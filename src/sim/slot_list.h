#pragma once

#include <kodama/sim/character.h>

typedef struct {
    int32_t count;
    int32_t slots[MAX_CHARACTERS];
} SlotList;
