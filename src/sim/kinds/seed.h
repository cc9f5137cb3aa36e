/* What a statue knows of its seeds. */
#pragma once

typedef enum {
    SEED_SPAT,
    SEED_RETURNED, /* by a slash */
    SEED_AIMED,    /* spat for the statue's rider */
} SeedState;
