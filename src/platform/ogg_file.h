/* Ogg Vorbis files. Short ones are decoded here and not by SDL2_mixer, which silences the music for
 * as long as it decodes, and makes four times the bytes of a mono sound. */
#pragma once

#include <kodama/csv/problems.h>

#include <stdint.h>

enum { SAMPLE_RATE = 44100 };

typedef struct {
    int16_t *values; /* from malloc; a frame's channels lie together */
    int frames;
    int channels; /* 1 or 2 */
} Samples;

/* Reads a file and checks that it is all there, or warns. The caller frees `bytes` either way. */
bool ogg_file_read(const char *path, Bytes *bytes, Problems *problems);

/* Whether each page has the checksum that it states. The mixer plays a damaged one with no word. */
bool ogg_file_adds_up(Bytes file);

/* At SAMPLE_RATE, or warns. Any thread may call it. */
bool ogg_file_decode(const char *path, Samples *samples, Problems *problems);

void ogg_file_warn(const char *path, const char *cause, Problems *problems);
void ogg_file_warn_damaged(const char *path, Problems *problems);
