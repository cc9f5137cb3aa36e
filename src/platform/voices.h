/* The short sounds that are playing. Decoded, all the game's would take more memory than the rest
 * of it, so a thread decodes each when a voice first needs it, in a millisecond or two, and only
 * those heard last are kept. Starting a voice neither allocates nor waits for the disk. */
#pragma once

#include "sound_bank.h"

#include <kodama/platform/audio.h>

enum { VOICES_A_LAYER = 12, JINGLE_VOICE = 2 * VOICES_A_LAYER, WEATHER_VOICE, VOICE_COUNT };

typedef struct Voices Voices;

Voices *voices_create(void);         /* NULL if memory or threads run out */
void voices_destroy(Voices *voices); /* before the banks of its takes; NULL is fine */

/* Replaces what the voice was playing. `pan` runs from -1, left, to 1, right. */
void voices_start(Voices *voices, int voice, Take *take, float volume, float pan);
/* Plays the take round and round. If the voice is already doing so, only its volume changes. */
void voices_loop(Voices *voices, int voice, Take *take, float volume);
void voices_stop(Voices *voices, int voice);
void voices_fade_out(Voices *voices, int voice, float seconds);
bool voices_is_playing(Voices *voices, int voice);

/* Stops and drops all of the bank's takes, so that it can be freed. It waits for one that is being
 * decoded. */
void voices_forget(Voices *voices, const SoundBank *bank);

/* For one layer, these count the voices that are playing, pick a free voice or else the oldest, and
 * turn down the voices that are louder than `most`. */
int voices_count(Voices *voices, SoundLayer layer);
int voices_pick(Voices *voices, SoundLayer layer);
void voices_cap_volume(Voices *voices, SoundLayer layer, float most);

/* The mixer's thread calls this to add the voices' next frames to a stereo mix. */
void voices_mix(Voices *voices, float *mix, int frames);

/* Passes on the warnings about takes that have turned out to be damaged. */
void voices_report(Voices *voices, Problems *problems);

AudioCache voices_cache(Voices *voices);
