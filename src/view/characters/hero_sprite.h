/* The hero's picture: its pose and equipment, squash and stretch, the blade's arc, what it leaves
 * in its wake, and its fall or its victory once the rules have stopped. */
#pragma once

#include "effects.h"
#include "hero_pose.h"

typedef struct {
    Track track;
    Animator body;
    Animator arc;
    bool arc_flipped;
    bool cutting;
    float stretch; /* above zero tall and thin, below it short and wide */
    HeroPose pose;
    Point shift; /* of the picture from the feet: a recoil, or a step back from an edge */
    int sink;    /* with the mount that gives under it */
    int stride_ticks;
    /* These are used once the hero has died or cleared the stage. */
    int ending_ticks;
    Vec feet, velocity;
    bool settled;
} HeroSprite;

void hero_sprite_reset(HeroSprite *sprite, const Game *game);
void hero_sprite_tick(HeroSprite *sprite, const Art *worn, const Game *game, Effects *effects);

/* In place of a tick, while the game stands still for a speech. */
void hero_sprite_listen(HeroSprite *sprite, const Art *worn);

void hero_sprite_draw(const HeroSprite *sprite, const Game *game, const Canvas *canvas);
