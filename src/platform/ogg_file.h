/* Ogg Vorbis files. Short ones are decoded here and not by SDL2_mixer, which silences the music for
 * as long as it decodes, and makes four times the bytes of a mono sound. */
#pragma once

#include <kodama/csv/problems.h>

#include <stdint.h>

enum { SAMPLE_RATE = 44100 };

typedef struct {
    int16_t *values; /* on the heap; a frame's channels lie together */
    int frames;
    int channels; /* 1 or 2 */
} Samples;

/* Reads a file and checks that every page is there and intact, or warns. The caller frees `bytes`
 * either way. */
bool ogg_file_read(const char *path, Bytes *bytes, Problems *problems);

/* The same, and that what the pages hold is Vorbis. It keeps nothing. */
bool ogg_file_check(const char *path, Problems *problems);

/* Decodes a whole file at SAMPLE_RATE, or warns. Any thread may call it. */
bool ogg_file_decode(const char *path, Samples *samples, Problems *problems);

void ogg_file_warn(const char *path, const char *cause, Problems *problems);
