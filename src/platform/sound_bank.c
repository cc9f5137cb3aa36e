#include "sound_bank.h"

#include <kodama/os/path.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static Take load_take(const char *path, Problems *problems)
{
    Take take = {.name = path_stem(path)};
    if (!take.name) {
        ogg_file_warn(path, file_error_text(ENOMEM), problems);
        return take;
    }
    char *dot = strrchr(take.name, '.');
    if (dot && strspn(dot + 1, "0123456789") == strlen(dot + 1)) {
        *dot = '\0';
    }
    Bytes bytes = {0};
    take.path = ogg_file_read(path, &bytes, problems) ? path : NULL;
    free(bytes.data);
    return take;
}

SoundBank sound_bank_load(const char *assets, const char *folder, Problems *problems)
{
    SoundBank bank = {.folder = path_join(assets, folder)};
    PathList files = {0};
    FileError error = bank.folder ? folder_list(bank.folder, ".ogg", &files) : ENOMEM;
    bank.takes = error ? NULL : calloc((size_t)files.count + 1, sizeof *bank.takes);
    /* Without the folder, each sound that is wanted is named by itself. */
    if (!bank.takes && error != ENOENT) {
        problems_warn(problems, (Place){.file = bank.folder}, "cannot load these sounds: %s",
                      file_error_text(error ? error : ENOMEM));
    }
    for (int i = 0; bank.takes && i < files.count; i++) {
        bank.takes[bank.count++] = load_take(files.paths[i], problems);
    }
    bank.files = files;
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
    return take->name && strcmp(take->name, name) == 0;
}

void sound_bank_expect(const SoundBank *bank, const char *name, Problems *problems)
{
    for (int i = 0; i < bank->count; i++) {
        if (is_named(&bank->takes[i], name)) {
            return;
        }
    }
    char *path = bank->folder ? string_format("%s/%s.ogg", bank->folder, name) : NULL;
    if (path) {
        ogg_file_warn(path, file_error_text(ENOENT), problems);
    }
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
