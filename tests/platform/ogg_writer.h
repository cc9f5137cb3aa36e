/* Makes Ogg Vorbis files as an encoder does, and as none should. */
#pragma once

#include <support/temp_folder.h>

#include <ogg/ogg.h>

typedef struct {
    int frames;
    float hertz;  /* at the start; it rises, so that no two moments are alike */
    int rate;     /* 0 for 44,100 */
    int channels; /* 0 for mono */
    float quality;
    const char *comment; /* such as "LOOPSTART=100", or NULL */
    int serial;
    void (*spoil)(ogg_packet *packet); /* may change any packet's bytes and granule; or NULL */
} Tone;

Bytes tone_encode(Tone tone);
const char *tone_write(TempFolder *folder, const char *name, Tone tone);
