#include <kodama/store/slots.h>

#include <kodama/os/path.h>

#include <stdlib.h>

static char *slot_path(const char *folder, int slot, const char *ending)
{
    return folder ? string_format("%s/slot-%d%s", folder, slot + 1, ending) : NULL;
}

char *slot_replay_path(const char *folder, int slot, const StageRecord *record, int32_t time,
                       bool assisted)
{
    char *stem = path_stem(record->stage);
    char *path = folder ? string_format("%s/slot-%d/%s.%d%s%s.csv", folder, slot + 1, stem, time,
                                        record->exit == EXIT_SECRET ? ".secret" : "",
                                        assisted ? ".assisted" : "")
                        : NULL;
    free(stem);
    return path;
}

SaveState slot_load(Save *save, const char *folder, int slot, Problems *problems)
{
    *save = (Save){0};
    char *path = slot_path(folder, slot, ".csv");
    SaveState state = path ? save_file_load(save, path, problems) : SAVE_NONE;
    free(path);
    return state;
}

void slot_catch_up(Save *save, const char *folder, int slot)
{
    char *path = slot_path(folder, slot, ".csv");
    Problems told_on_writing = {0};
    if (path) {
        save_file_catch_up(save, path, &told_on_writing);
    }
    problems_free(&told_on_writing);
    free(path);
}

bool slot_write(Save *save, const char *folder, int slot, Problems *problems)
{
    if (!folder) {
        problems_error(problems, (Place){.file = "kodama"},
                       "the system names no folder for saves; set KODAMA_HOME to one");
        return false;
    }
    char *path = slot_path(folder, slot, ".csv");
    bool written = folder_make_or_report(folder, problems) && save_file_write(save, path, problems);
    free(path);
    return written;
}

int slot_latest(const char *folder)
{
    int latest = -1;
    int64_t latest_ns = 0;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        char *path = slot_path(folder, slot, ".csv");
        int64_t changed_ns = path ? file_stamp(path).changed_ns : 0;
        if (changed_ns > latest_ns) {
            latest = slot;
            latest_ns = changed_ns;
        }
        free(path);
    }
    return latest;
}

/* What is left behind belongs to no save, and does no harm. */
static void remove_replays(const char *replays)
{
    PathList files = {0};
    folder_list(replays, ".csv", &files);
    for (int i = 0; i < files.count; i++) {
        file_remove(files.paths[i]);
    }
    path_list_free(&files);
    folder_remove(replays);
}

static FileError set_aside(const char *path, const char *replays)
{
    for (int number = 1;; number++) {
        char *kept = string_format("%s-kept-%d.csv", replays, number);
        char *kept_replays = string_format("%s-kept-%d", replays, number);
        FileError error = 0;
        bool taken = file_exists(kept) || folder_exists(kept_replays);
        if (!taken && (error = file_rename(path, kept)) == 0) {
            file_rename(replays, kept_replays);
        }
        free(kept);
        free(kept_replays);
        if (!taken) {
            return error;
        }
    }
}

bool slot_erase(const char *folder, int slot, Problems *problems)
{
    Save save;
    Problems told_on_loading = {0};
    SaveState state = slot_load(&save, folder, slot, &told_on_loading);
    save_free(&save);
    if (state == SAVE_UNREAD) {
        problems_take_transient_error(problems, &told_on_loading, folder);
    }
    problems_free(&told_on_loading);
    if (state == SAVE_NONE || state == SAVE_UNREAD) {
        return state == SAVE_NONE;
    }
    char *path = slot_path(folder, slot, ".csv");
    char *replays = slot_path(folder, slot, "");
    FileError error = state == SAVE_VALID ? file_remove(path) : set_aside(path, replays);
    if (error) {
        problems_file_error(problems, path, state == SAVE_VALID ? "remove" : "rename", error);
    } else if (state == SAVE_VALID) {
        remove_replays(replays);
    }
    free(path);
    free(replays);
    return !error;
}
