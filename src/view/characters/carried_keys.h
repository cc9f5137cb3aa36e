/* The keys that the hero has taken. Each floats behind the hero until it has opened all that it
 * opens, and flies to each lock as the hero comes near. */
#pragma once

#include "effects.h"

/* Any more wait their turn unseen. */
enum { MAX_SHOWN_KEYS = 6 };

typedef struct {
    int32_t slot;
    FloatPoint place;
    Track track;
} CarriedKey;

/* A zeroed one has none, and finds them on its next tick. */
typedef struct {
    int count, clock;
    CarriedKey items[MAX_SHOWN_KEYS];
} CarriedKeys;

void carried_keys_tick(CarriedKeys *keys, const Game *game, Track hero, Effects *effects);
void carried_keys_draw(const CarriedKeys *keys, const Canvas *canvas);
