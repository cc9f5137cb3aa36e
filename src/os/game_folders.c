#include <kodama/os/game_folders.h>

#include "system.h"

#include <kodama/os/memory.h>
#include <kodama/os/path.h>

#include <stdlib.h>

/* Where the data may be, from the executable's folder, best first. */
static const char *const DATA_PLACES[] = {".", KODAMA_INSTALLED_DATA, "..", "../.."};

/* Other programs have folders named assets too, so look for one that only this game's has. */
static char *data_under(const char *folder, const char *name)
{
    char *mark = path_join(folder, "assets/themes/forest");
    char *resolved = folder_exists(mark) ? path_resolve(folder) : NULL;
    char *path = resolved ? path_join(resolved, name) : NULL;
    free(mark);
    free(resolved);
    return path;
}

/* A build may be anywhere, so CMake leaves a note in it of where the checkout is. Were that path in
 * the program, it would be in every package too. */
static char *data_noted_in(const char *folder, const char *name)
{
    char *note_path = path_join(folder, "data-folder.txt");
    Bytes note;
    char *path = NULL;
    if (file_read(note_path, LONGEST_PATH, &note) == 0) {
        note.data[strcspn(note.data, "\r\n")] = '\0';
        path = data_under(note.data, name);
    }
    free(note.data);
    free(note_path);
    return path;
}

char *game_folders_data(const char *name)
{
    char program[LONGEST_PATH];
    char *resolved = uv_exepath(program, &(size_t){sizeof program}) ? NULL : path_resolve(program);
    char *path = NULL;
    for (size_t i = 0; resolved && !path && i < sizeof DATA_PLACES / sizeof *DATA_PLACES; i++) {
        int length = (int)(path_name(resolved) - resolved);
        char *folder = string_format("%.*s%s", length, resolved, DATA_PLACES[i]);
        path = data_under(folder, name);
        path = path ? path : data_noted_in(folder, name);
        free(folder);
    }
    free(resolved);
    return path;
}

char *game_folders_player(const char *name)
{
    char own[LONGEST_PATH];
    if (uv_os_getenv("KODAMA_HOME", own, &(size_t){sizeof own}) == 0 && own[0]) {
        return path_join(own, name);
    }
    char *folder = system_player_folder();
    char *path = folder ? path_join(folder, name) : NULL;
    free(folder);
    return path;
}
