/* Names one floor of the endless caves. */
#pragma once

#include <stdint.h>

enum { CAVES_MAX_SEED = 99999999, CAVES_MAX_FLOOR = 9999 };

/* A `floor` of 0 is none. */
typedef struct {
    int32_t seed, floor;
} Depth;
