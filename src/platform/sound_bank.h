/* A folder of short Ogg files, decoded in advance. NAME.2.ogg is a second take of NAME.ogg. */
#pragma once

#include <kodama/format/problems.h>

#include <SDL_mixer.h>

typedef struct {
    char *name;       /* without the number of the take */
    Mix_Chunk *chunk; /* NULL if it could not be loaded */
    int64_t turn;     /* when it was last picked */
} Take;

typedef struct {
    char *folder;
    Take *takes;
    int count;
    int64_t turns;
} SoundBank;

/* The device must be open. For want of memory the bank may lack sounds. */
SoundBank sound_bank_load(const char *assets, const char *folder, Problems *problems);
void sound_bank_free(SoundBank *bank);

/* Warns if the folder had no such file. */
void sound_bank_expect(const SoundBank *bank, const char *name, Problems *problems);

/* The take of that name that has waited longest, or NULL. */
Mix_Chunk *sound_bank_pick(SoundBank *bank, const char *name);

/* Reads a file into `bytes`, which the caller frees, and opens a stream on them; or warns and
 * returns NULL. */
SDL_RWops *sound_file_open(const char *path, Bytes *bytes, Problems *problems);

/* For when the mixer could make nothing of that stream. */
void sound_file_warn_undecoded(const char *path, Problems *problems);
