#include <kodama/os/folders.h>

#include "system.h"

#include <kodama/os/file.h>
#include <kodama/os/memory.h>
#include <kodama/os/path.h>

#include <stdlib.h>
#include <string.h>

enum { MAX_NOTE_BYTES = 32768 };

/* Where the data may be, from the executable's folder, best first. */
static const char *const DATA_PLACES[] = {".", KODAMA_INSTALLED_DATA, "..", "../.."};

/* Other programs have folders named assets too, so look for one that only this game's has. */
static char *data_folder_at(const char *base, const char *place)
{
    char *mark = string_format("%s/%s/assets/themes/forest", base, place);
    char *folder = mark && folder_exists(mark) ? path_join(base, place) : NULL;
    char *resolved = folder ? path_resolve(folder) : NULL;
    free(mark);
    free(folder);
    return resolved;
}

/* A build may be anywhere, so CMake leaves a note in it of where the checkout is. Were that path in
 * the program, it would be in every package too. */
static char *data_folder_noted_at(const char *base, const char *place)
{
    char *path = string_format("%s/%s/data-folder.txt", base, place);
    Bytes note = {0};
    char *found = NULL;
    if (path && file_read(path, MAX_NOTE_BYTES, &note) == 0) {
        note.data[strcspn(note.data, "\r\n")] = '\0';
        found = data_folder_at(note.data, ".");
    }
    free(note.data);
    free(path);
    return found;
}

static char *data_folder(void)
{
    char *executable = system_executable_path();
    char *base = executable ? path_folder(executable) : NULL;
    char *found = NULL;
    for (size_t i = 0; base && !found && i < sizeof DATA_PLACES / sizeof *DATA_PLACES; i++) {
        found = data_folder_at(base, DATA_PLACES[i]);
        found = found ? found : data_folder_noted_at(base, DATA_PLACES[i]);
    }
    free(executable);
    free(base);
    return found;
}

static char *user_folder(void)
{
    char *own = system_variable("KODAMA_HOME");
    return own ? own : system_user_folder();
}

static char *join_and_free(char *folder, const char *name)
{
    char *path = folder ? path_join(folder, name) : NULL;
    free(folder);
    return path;
}

char *folders_data(const char *name)
{
    return join_and_free(data_folder(), name);
}

char *folders_user(const char *name)
{
    return join_and_free(user_folder(), name);
}
