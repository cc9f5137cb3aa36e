#include "pack_sounds.h"

#include <kodama/os/path.h>

#include <stdlib.h>

enum { MAX_FILES = 1000, MAX_MEGABYTES = 32 };

typedef struct {
    int files;
    int64_t bytes;
} Spent;

static bool can_afford(Spent *spent, const char *path)
{
    spent->files++;
    spent->bytes += file_stamp(path).size;
    return spent->files <= MAX_FILES && spent->bytes <= (int64_t)MAX_MEGABYTES << 20;
}

static bool is_playable(const char *pack_folder, const char *inner, const char *path,
                        Problems *problems)
{
    char *name = path_join(inner, path_name(path));
    char *inside = path_find_under(pack_folder, name);
    OggFile *file = inside ? ogg_file_open(path, OGG_SHORT, problems) : NULL;
    bool is_open = file != NULL;
    if (!inside) {
        ogg_file_warn(path, "it is a link that leads out of the pack", problems);
    }
    ogg_file_close(file);
    free(inside);
    free(name);
    return is_open;
}

static SoundBank load_bank(const char *pack_folder, const char *inner, Spent *spent,
                           Problems *problems)
{
    SoundBank bank = sound_bank_list(pack_folder, inner, problems);
    for (int i = 0; i < bank.count; i++) {
        const char *path = bank.files.paths[i];
        if (!can_afford(spent, path)) {
            problems_warn(problems, (Place){.file = path},
                          "a pack can have %d sounds, of %d MB in all; this one and those after it "
                          "are left out",
                          MAX_FILES, MAX_MEGABYTES);
            break;
        }
        bank.takes[i].path = is_playable(pack_folder, inner, path, problems) ? path : NULL;
    }
    return bank;
}

PackSounds pack_sounds_load(const char *pack_folder, Problems *problems)
{
    Spent spent = {0};
    PackSounds sounds = {.folder = string_copy(pack_folder)};
    sounds.jingles = load_bank(pack_folder, JINGLES_FOLDER, &spent, problems);
    sounds.effects = load_bank(pack_folder, EFFECTS_FOLDER, &spent, problems);
    return sounds;
}

void pack_sounds_free(PackSounds *sounds)
{
    sound_bank_free(&sounds->effects);
    sound_bank_free(&sounds->jingles);
    free(sounds->folder);
    *sounds = (PackSounds){0};
}
