/* A long Ogg file that goes round and round, and is decoded as it plays. It may have a layer: a
 * second file of the same length and rate. The two are added before any resampling, frame for
 * frame, so they cannot drift. The layer is decoded only while it is heard. */
#pragma once

#include "ogg_file.h"

typedef struct Stream Stream;

/* NULL, with a warning, on failure. `layer_path` may be NULL; a layer that does not fit is left
 * out, with a warning. */
Stream *stream_open(const char *path, const char *layer_path, Problems *problems);
void stream_close(Stream *stream); /* NULL is fine */

typedef struct {
    float whole;
    float layer; /* within the whole, from 0 to 1 */
} StreamGains;

/* Adds the next frames to a stereo mix at SAMPLE_RATE. The gains slide there from those of the last
 * call. While the whole is at 0, the stream keeps its place. */
void stream_mix(Stream *stream, float *mix, int frames, StreamGains gains);
