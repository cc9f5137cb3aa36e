/* The spring: with up held, the stump throws the hero two cells higher than a jump goes. */
#include "amulets/amulets.h"
#include "hero/hero.h"

static const Fixed SPRING_SPEED = PX(19.5);

Fixed spring_jump_speed(Step *step, Fixed plain)
{
    if (!world_wears(step->world, AMULET_SPRING) || !(step->held & BUTTON_UP) ||
        !hero_is_on_stump(step->world)) {
        return plain;
    }
    amulet_emit(step, AMULET_SPRING, world_hero(step->world)->position);
    return SPRING_SPEED;
}
