/* The piece that is streaming, its ride layer, and the jingle that may interrupt them. */
#pragma once

#include "loop_player.h"
#include "voices.h"

typedef struct {
    LoopPlayer piece;
    float gain;           /* the player's volume */
    float layer_level;    /* where the ride layer's fade has got to, from 0 to 1 */
    float linger_seconds; /* for which that layer stays, now that the ride is over */
    SoundBank jingles;
    char *jingle; /* the last one started, until it is no longer wanted */
    Voices *voices;
} Music;

Music music_open(const char *assets, Voices *voices, Problems *problems);
void music_close(Music *music);

/* A jingle of the pack's is preferred to the game's. */
void music_update(Music *music, Soundtrack wanted, SoundBank *pack_jingles, float seconds,
                  Problems *problems);
