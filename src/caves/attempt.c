#include "attempt.h"

#include "decorate.h"
#include "layout.h"
#include "populate.h"

bool attempt_generate(Generator *generator, int32_t number)
{
    CaveRng rng = {0};
    cave_rng_mix(&rng, generator->request.seed);
    cave_rng_mix(&rng, generator->request.floor);
    cave_rng_mix(&rng, number);
    if (!layout_dig(generator, &rng)) {
        return false;
    }
    populate_cave(generator, &rng);
    decorate_cave(generator, &rng);
    return !generator->overflowed;
}
