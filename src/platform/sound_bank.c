#include "sound_bank.h"

#include <kodama/os/path.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SOUND_BYTES = 32 << 20 };

static void warn(const char *path, const char *cause, Problems *problems)
{
    problems_warn(problems, (Place){.file = path}, "cannot load this sound: %s", cause);
}

SDL_RWops *sound_file_open(const char *path, Bytes *bytes, Problems *problems)
{
    static const char OGG_MARK[] = "OggS";
    FileError error = file_read(path, MAX_SOUND_BYTES, bytes);
    if (error) {
        warn(path, file_error_text(error), problems);
    } else if (bytes->size == 0) {
        warn(path, "the file is empty", problems);
    } else if (strncmp(bytes->data, OGG_MARK, strlen(OGG_MARK)) != 0) {
        warn(path, "it is not an Ogg file", problems);
    } else {
        SDL_ClearError();
        return SDL_RWFromConstMem(bytes->data, (int)bytes->size);
    }
    return NULL;
}

void sound_file_warn_undecoded(const char *path, Problems *problems)
{
    const char *detail = SDL_GetError();
    problems_warn(problems, (Place){.file = path},
                  "cannot load this sound: it is cut short, damaged or not Vorbis (%s)",
                  *detail ? detail : "no samples");
}

static Take load_take(const char *path, Problems *problems)
{
    Take take = {.name = path_stem(path)};
    char *dot = take.name ? strrchr(take.name, '.') : NULL;
    if (dot && strspn(dot + 1, "0123456789") == strlen(dot + 1)) {
        *dot = '\0';
    }
    Bytes bytes = {0};
    SDL_RWops *stream = sound_file_open(path, &bytes, problems);
    take.chunk = stream ? Mix_LoadWAV_RW(stream, SDL_TRUE) : NULL;
    if (stream && (!take.chunk || take.chunk->alen == 0)) {
        sound_file_warn_undecoded(path, problems);
    }
    free(bytes.data);
    return take;
}

SoundBank sound_bank_load(const char *assets, const char *folder, Problems *problems)
{
    SoundBank bank = {.folder = path_join(assets, folder)};
    PathList files = {0};
    if (bank.folder && folder_list(bank.folder, ".ogg", &files) == 0 && files.count > 0) {
        bank.takes = calloc((size_t)files.count, sizeof *bank.takes);
    }
    for (int i = 0; bank.takes && i < files.count; i++) {
        bank.takes[bank.count++] = load_take(files.paths[i], problems);
    }
    path_list_free(&files);
    return bank;
}

void sound_bank_free(SoundBank *bank)
{
    for (int i = 0; i < bank->count; i++) {
        Mix_FreeChunk(bank->takes[i].chunk);
        free(bank->takes[i].name);
    }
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
        warn(path, file_error_text(ENOENT), problems);
    }
    free(path);
}

Mix_Chunk *sound_bank_pick(SoundBank *bank, const char *name)
{
    Take *next = NULL;
    for (int i = 0; i < bank->count; i++) {
        Take *take = &bank->takes[i];
        if (take->chunk && is_named(take, name) && (!next || take->turn < next->turn)) {
            next = take;
        }
    }
    if (!next) {
        return NULL;
    }
    next->turn = ++bank->turns;
    return next->chunk;
}
