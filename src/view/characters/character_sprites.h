/* The pictures of every character in view but the hero. Each plays `<kind>.<pose>`, so a new kind
 * needs art and no code here. */
#pragma once

#include "canvas.h"

#include <kodama/sim/game.h>

enum { PIECE_FIRST, PIECE_MIDDLE, PIECE_LAST, PIECE_COUNT };

typedef struct {
    int32_t generation;
    int seen_at; /* the clock when it was last in view */
    const char *pose;
    const Animation *variant; /* in place of the pose's own: hurt, ridden or alert */
    Animator animator;
    const Animation *pieces[PIECE_COUNT]; /* instead, if the stage chooses its size */
    int pose_ticks;
    Track track;
    int32_t hurt_ticks;
    int flash_ticks; /* left; below zero, since it ended */
    int give_ticks;  /* left of giving way under the hero's landing */
} CharacterSprite;

typedef struct {
    const char *theme; /* the stage's, in which a pose may have a picture of its own */
    int clock;
    int32_t count;
    int32_t slots[MAX_CHARACTERS]; /* those in or near the view */
    CharacterSprite items[MAX_CHARACTERS];
} CharacterSprites;

/* Forgets every position, so that no sprite slides from its old place. */
void character_sprites_reset(CharacterSprites *sprites);

/* `area` is the view and a margin. */
void character_sprites_tick(CharacterSprites *sprites, const Art *art, const Game *game, Box area);

/* Where a character's feet are drawn; for one with no picture on this tick, where they are. */
Point character_sprites_feet(const CharacterSprites *sprites, const World *world, int32_t slot,
                             const Canvas *canvas);

/* How many pixels the hero's mount has given way, so that the hero can sink with it. */
int character_sprites_give(const CharacterSprites *sprites, const Game *game);

void character_sprites_draw(const CharacterSprites *sprites, const Game *game,
                            const Canvas *canvas);

/* Advances a character's animation by a tick: at the pace of its feet if it walks or runs, and not
 * at all during a hit-stop. */
void animate_pose(Animator *animator, const char *pose, const Character *character, const Run *run);
