#include "sound_bank.h"

#include <kodama/csv/words.h>
#include <kodama/os/path.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static Take name_take(const char *path)
{
    char *stem = path_stem(path);
    char folded[WORD_SIZE];
    word_fold(stem, folded);
    free(stem);
    Take take = {.name = string_copy(folded)};
    char *dot = strrchr(take.name, '.');
    if (dot && strspn(dot + 1, "0123456789") == strlen(dot + 1)) {
        *dot = '\0';
    }
    return take;
}

SoundBank sound_bank_list(const char *root, const char *folder, Problems *problems)
{
    SoundBank bank = {.folder = path_join(root, folder)};
    FileError error = folder_list(bank.folder, ".ogg", &bank.files);
    /* If the folder is missing, sound_bank_expect names each sound that is wanted. */
    if (error && error != ENOENT && error != ENOTDIR) {
        problems_warn(problems, (Place){.file = bank.folder}, "cannot load these sounds: %s",
                      file_error_text(error));
    }
    bank.takes = memory_array((size_t)bank.files.count, sizeof *bank.takes);
    for (int i = 0; i < bank.files.count; i++) {
        bank.takes[bank.count++] = name_take(bank.files.paths[i]);
    }
    return bank;
}

SoundBank sound_bank_load(const char *assets, const char *folder, Problems *problems)
{
    SoundBank bank = sound_bank_list(assets, folder, problems);
    for (int i = 0; i < bank.count; i++) {
        const char *path = bank.files.paths[i];
        bank.takes[i].path = ogg_file_check_pages(path, problems) ? path : NULL;
    }
    return bank;
}

void sound_bank_free(SoundBank *bank)
{
    for (int i = 0; i < bank->count; i++) {
        free(bank->takes[i].name);
    }
    path_list_free(&bank->files);
    free(bank->takes);
    free(bank->folder);
}

static bool is_named(const Take *take, const char *name)
{
    return strcmp(take->name, name) == 0;
}

void sound_bank_expect(const SoundBank *bank, const char *name, Problems *problems)
{
    for (int i = 0; i < bank->count; i++) {
        if (is_named(&bank->takes[i], name)) {
            return;
        }
    }
    char *path = string_format("%s/%s.ogg", bank->folder, name);
    ogg_file_warn(path, file_error_text(ENOENT), problems);
    free(path);
}

Take *sound_bank_pick(SoundBank *bank, const char *name)
{
    Take *next = NULL;
    for (int i = 0; i < bank->count; i++) {
        Take *take = &bank->takes[i];
        if (take->path && is_named(take, name) && (!next || take->turn < next->turn)) {
            next = take;
        }
    }
    if (!next) {
        return NULL;
    }
    next->turn = ++bank->turns;
    return next;
}
