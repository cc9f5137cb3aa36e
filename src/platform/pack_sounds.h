/* The effects and jingles that a pack brings in place of the game's. */
#pragma once

#include "sound_bank.h"

/* A zeroed one is the game's own: it has no sounds. */
typedef struct {
    char *folder;
    SoundBank effects, jingles;
} PackSounds;

/* A file that is bad, or past a limit, is left out with a warning. */
PackSounds pack_sounds_load(const char *pack_folder, Problems *problems);
void pack_sounds_free(PackSounds *sounds);
