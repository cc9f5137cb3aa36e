/* The dark over a stage, with pools of light round the hero's flame and whatever else gives light.
 *
 * It lies over the scenery and under the characters, the thorns and the effects. Those are only
 * dimmed, and thorns not at all, so nothing that hurts is ever hidden. */
#pragma once

#include "characters/character_sprites.h"
#include "scenery/lights.h"

#include <kodama/stage/look.h>

typedef struct {
    DarkLevel level;
    Images *images;
    ImageId picture;
    int32_t count;
    int32_t slots[MAX_CHARACTERS]; /* those near enough for their light to show */
    int16_t radii[MAX_CHARACTERS]; /* in art pixels; each grows or shrinks toward its light's */
} Darkness;

/* The struct must start zeroed. */
void darkness_init(Darkness *darkness, DarkLevel level, Images *images);
void darkness_free(Darkness *darkness);

/* `area` is the view. With `at_once`, each light has its full size. */
void darkness_tick(Darkness *darkness, const Game *game, Box area, bool at_once);

/* Call this once all of the stage is in the list, from index `first` on. `lights` has the
 * scenery's own, and `hero` is where the hero's feet are drawn. */
void darkness_draw(Darkness *darkness, const Game *game, const Lights *lights, Track hero,
                   const Canvas *canvas, int first);
