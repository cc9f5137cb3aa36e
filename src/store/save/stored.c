#include "stored.h"

#include <kodama/os/file.h>

SaveState stored_load(StoredReader *read, void *into, const char *path, Problems *problems)
{
    if (!file_exists(path)) {
        return SAVE_NONE;
    }
    Csv *csv = file_is_regular_or_report(path, problems) ? csv_open(path, problems) : NULL;
    SaveState state = csv ? read(into, csv) : SAVE_DAMAGED;
    csv_close(csv);
    return state != SAVE_VALID && problems->transient_error ? SAVE_UNREAD : state;
}

bool stored_may_replace(SaveState state, Problems *own, const char *noun, const char *path,
                        Problems *problems)
{
    bool may = state == SAVE_NONE || state == SAVE_VALID;
    if (!may && !problems_take_transient_error(problems, own, path)) {
        problems_error(problems, (Place){.file = path}, "this %s is %s, so it is left as it is",
                       noun, state == SAVE_NEWER ? "from a newer Kodama" : "damaged");
    }
    problems_free(own);
    return may;
}
