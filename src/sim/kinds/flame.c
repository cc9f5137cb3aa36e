/* A jet of fire. It wounds the hero on foot or on any ride, and lights the paper that it reaches.
 */
#include "fire.h"
#include "jet.h"

static void resolve(Step *step, Character *self)
{
    Box blast;
    if (jet_blast(self, &blast)) {
        hazard_hurt_hero(step, blast);
        fire_light(step, box_stretched(blast, (Side)self->as.jet.side, 1));
    }
}

const CharacterClass flame_class = {
    JET_CLASS,
    .info.options = {JET_OPTIONS(150, 50, 3)},
    .resolve = resolve,
    .aid = jet_aid,
};
