/* The one piece that is streaming, and the jingle that may interrupt it. */
#pragma once

#include "voices.h"

#include <SDL_mixer.h>

typedef struct {
    char *assets;
    char *piece;       /* the last one started, whether or not it loaded */
    Bytes file;        /* that piece, which the mixer decodes from here as it plays */
    Mix_Music *stream; /* NULL for silence */
    float level;       /* where its fade has got to, from 0 to 1 */
    float gain;        /* the player's volume */
    SoundBank jingles;
    char *jingle; /* the last one started, until it is no longer wanted */
    Voices *voices;
} Music;

Music music_open(const char *assets, Voices *voices, Problems *problems);
void music_close(Music *music);

void music_update(Music *music, Soundtrack wanted, float seconds, Problems *problems);

/* If it is still wanted, the next update starts it again. */
void music_stop_piece(Music *music);
