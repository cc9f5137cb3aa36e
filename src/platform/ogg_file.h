/* Ogg Vorbis files, decoded from memory by libvorbisfile. Any of them may be a stranger's, and
 * docs/makers/sounds.md states the limits. Every problem is a warning. */
#pragma once

#include <kodama/csv/problems.h>

#include <stdint.h>

enum { SAMPLE_RATE = 44100 };

/* A short sound is decoded whole, and a loop as it plays. */
typedef enum { OGG_SHORT, OGG_LOOP } OggUse;

enum { OGG_SHORTEST_LOOP_FRAMES = 4096 };

typedef struct {
    int64_t frames;
    int rate;
    int channels; /* 1 or 2 */
} OggFormat;

typedef struct OggFile OggFile;

OggFile *ogg_file_open(const char *path, OggUse use, Problems *problems); /* NULL on failure */
void ogg_file_close(OggFile *file);                                       /* NULL is fine */

OggFormat ogg_file_format(const OggFile *file);

/* The value of a comment such as LOOPSTART=441000, or -1. */
int64_t ogg_file_tag(OggFile *file, const char *name);

/* A frame's channels lie together. Returns fewer frames only at the end, or at damage. */
int ogg_file_read(OggFile *file, int16_t *values, int frames);
bool ogg_file_seek(OggFile *file, int64_t frame);

/* Only that a short sound's pages are intact, which is quick enough for all of the game's. */
bool ogg_file_check_pages(const char *path, Problems *problems);

typedef struct {
    int16_t *values; /* on the heap; a frame's channels lie together */
    int frames;
    int channels; /* 1 or 2 */
} Samples;

/* Decodes a short sound at SAMPLE_RATE. Any thread may call it. */
bool ogg_file_decode(const char *path, Samples *samples, Problems *problems);

void ogg_file_warn(const char *path, const char *cause, Problems *problems);
