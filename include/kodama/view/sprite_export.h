/* The game's sprites as pictures of their own, for a maker to draw over. */
#pragma once

#include <kodama/view/art.h>

typedef struct {
    char *name;
    Image image; /* with plain pixels */
} CutSprite;

typedef struct {
    CutSprite *items;
    int count, capacity;
} CutSprites;

/* Cuts out each sprite whose name starts with the prefix, but for empty ones and the font's. They
 * are those of this theme of the game's, or with NULL those that a pack can replace. The list is
 * for cut_sprites_free either way. */
bool sprites_cut(CutSprites *sprites, Art *game, const char *theme, const char *prefix,
                 Problems *problems);
void cut_sprites_free(CutSprites *sprites);
