/* The text over a stage in play: a banner for the stage's name or for a pickup, and the speech
 * bubble of a sign that the hero is near. */
#pragma once

#include "bubble.h"
#include "characters/character_sprites.h"
#include "text/button_names.h"

typedef struct {
    const char *title, *hint; /* of the banner; the hint may be NULL */
    int banner_ticks;         /* left */
    int banner_age;
    int32_t speaker;  /* the slot whose text is in the bubble */
    int bubble_ticks; /* how far open it is */
} Captions;

/* `title` must outlive the banner; with NULL there is none. */
void captions_reset(Captions *captions, const char *title);

void captions_prepare(const Art *art, const Stage *stage); /* see view_prepare_texts */

void captions_tick(Captions *captions, const Game *game, const CharacterSprites *sprites);

/* Each joins the obstacles. */
void captions_draw_banner(const Captions *captions, const ButtonNames *names, Obstacles *obstacles,
                          const Canvas *canvas);
void captions_draw_bubble(const Captions *captions, const Game *game,
                          const CharacterSprites *sprites, const ButtonNames *names,
                          Obstacles *obstacles, const Canvas *canvas);
