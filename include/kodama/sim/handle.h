/* How one character refers to another. */
#pragma once

#include <stdint.h>

/* A handle is seen to be stale once its slot is reused. All zero refers to nobody. */
typedef struct {
    int32_t slot, generation;
} Handle;
