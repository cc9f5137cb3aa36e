/* A folder of short Ogg files. NAME.2.ogg is a second take of NAME.ogg. They are only checked here;
 * voices.h decodes each when it is wanted. */
#pragma once

#include "ogg_file.h"

#define EFFECTS_FOLDER "sounds"
#define JINGLES_FOLDER "music/jingles"

typedef struct Take {
    char *name;       /* without the number of the take */
    const char *path; /* NULL if the file is no good */
    int64_t turn;     /* when it was last picked */
    struct {
        Samples samples;
        bool failed;
        int64_t used;
        struct Take *next;
    } cache; /* belongs to the voices, and is under their lock */
} Take;

typedef struct {
    char *folder;
    PathList files;
    Take *takes;
    int count;
    int64_t turns;
} SoundBank;

/* Only names the takes: none can be picked until it has been given its path. */
SoundBank sound_bank_list(const char *root, const char *folder, Problems *problems);

SoundBank sound_bank_load(const char *assets, const char *folder, Problems *problems);
void sound_bank_free(SoundBank *bank);

/* Warns if the folder had no such file. */
void sound_bank_expect(const SoundBank *bank, const char *name, Problems *problems);

/* Returns the take of that name that has waited longest, or NULL. */
Take *sound_bank_pick(SoundBank *bank, const char *name);
