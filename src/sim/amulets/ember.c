/* The ember: the flare lights a head sooner (see world_flare_heads), and a ride keeps it full. */
#include "amulets/amulets.h"
#include "hero/hero.h"

/* To fill it after a shorter leap than this is not worth a sound. */
enum { NOTICED_TICKS = TICKS_PER_SECOND };

void ember_feed_flare(Step *step)
{
    Hero *hero = hero_of(step);
    if (hero->flare_ticks == 0 || !hero_mount(step->world)) {
        return;
    }
    if (hero->flare_ticks < FLARE_TICKS - NOTICED_TICKS) {
        amulet_emit(step, AMULET_EMBER, world_hero(step->world)->position);
    }
    hero->flare_ticks = FLARE_TICKS;
}

void ember_note_flare(Step *step)
{
    if (hero_of(step)->head_count < FLARE_HEADS) {
        amulet_emit(step, AMULET_EMBER, world_hero(step->world)->position);
    }
}
