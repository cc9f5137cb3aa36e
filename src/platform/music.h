/* The one piece that is streaming, and the jingle that may interrupt it. */
#pragma once

#include "sound_bank.h"

#include <kodama/platform/audio.h>

typedef struct {
    char *assets;
    char *piece;       /* the last one started, whether or not it loaded */
    Bytes file;        /* still compressed: the mixer decodes as it goes */
    Mix_Music *stream; /* NULL for silence */
    float level;       /* where its fade has got to, from 0 to 1 */
    float gain;        /* the player's volume */
    SoundBank jingles;
    char *jingle; /* the last one started, until it is no longer wanted */
    int jingle_voice;
} Music;

/* The device must be open. `jingle_voice` is a channel that nothing else uses. */
Music music_open(const char *assets, int jingle_voice, Problems *problems);
void music_close(Music *music);

void music_steer(Music *music, Soundtrack wanted, float seconds, Problems *problems);
