/* Listens to the real mixer, through SDL's driver that writes to a file, and measures what it
 * hears. Anything that goes wrong here fails the test. */
#pragma once

#include <support/temp_folder.h>

#include <kodama/platform/audio.h>

#define ASSETS PROJECT_DIR "/assets"

/* The mixer starts a sound only at the start of a block. */
enum { RATE = 44100, BLOCK = 512 };

typedef enum { LEFT, RIGHT } Ear;

typedef struct {
    float (*frames)[2]; /* from malloc */
    int count;
} Sound;

typedef struct {
    TempFolder folder;
    const char *path;
    Audio *audio;
    Problems problems;
} Recording;

/* Sends what this process or its children play from now on to that file. */
void recording_direct(const char *path);

Recording recording_start(const char *assets, const char *const *names, int count);
void recording_wait(const char *path, float seconds); /* until that much more has been played */

/* Until every sound that was asked for has started. */
void recording_await_decoding(const Recording *recording);
Sound recording_finish(Recording *recording); /* frees it, after half a second more */

Sound sound_read(const char *recording_path);

/* As libvorbisfile decodes it, with none of the game's code. It must be at RATE. */
Sound sound_decode(const char *path);

Sound sound_part(Sound sound, int first, int count); /* not a copy */
float sound_peak(Sound sound, Ear ear);
double sound_power(Sound sound, Ear ear); /* the mean square */

typedef struct {
    int frame;
    double likeness; /* 1 for the same waveform, about 0 for another */
    double gain;
} Match;

/* Where `part` fits best in the left ear, of the frames `first`, `first + step` and so on. */
Match sound_find(Sound sound, Sound part, int first, int step);
