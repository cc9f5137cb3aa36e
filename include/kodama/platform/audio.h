/* Sound effects, through SDL2_mixer. The mix is made in floating point and then limited, so that no
 * number of sounds can clip. */
#pragma once

#include <kodama/format/problems.h>

/* Foreground sounds have voices of their own, which no din around them can take. The background
 * shares its loudness among however many of its sounds are playing. */
typedef enum { SOUND_FOREGROUND, SOUND_BACKGROUND } SoundLayer;

typedef struct {
    int sound; /* an index into the names given to audio_open */
    SoundLayer layer;
    float volume; /* 0 to 1 */
    float pan;    /* -1 left to 1 right */
} Cue;

typedef struct Audio Audio;

/* Loads `folder`/NAME.wav for each name. Every problem is only a warning: a sound that cannot be
 * loaded is silent, and with no sound device the result is NULL, which plays on in silence. */
Audio *audio_open(const char *folder, const char *const *names, int count, Problems *problems);
void audio_close(Audio *audio);

void audio_play(Audio *audio, Cue cue);
