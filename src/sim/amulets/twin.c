/* The twin: a second plant in the air, which comes back with the first. */
#include "amulets/amulets.h"

bool twin_allows_plant(const World *world)
{
    return world_has_twin_plant(world) && world_hero(world)->footing == FOOTING_AIR;
}

void twin_note_plant(Step *step, const Character *stump)
{
    if (step->world->run.hero.plant_spent) {
        amulet_state(step)->twin_spent = true;
        amulet_emit(step, AMULET_TWIN, stump->position);
    }
}
