/* remake_routes [NAME...]: brings the stored routes up to date, for all stages or such as 1-2.
 *
 * Buttons that still meet their stage's requirements are kept, and only recorded again. Otherwise
 * the solver looks for others. A replay whose stage has gone is removed. */
#include "route_search.h"

#include <kodama/os/memory.h>
#include <kodama/os/path.h>
#include <kodama/store/replay_file.h>

#include <stdlib.h>

static bool save_route(const Stage *stage, const Input *route, const char *path)
{
    Replay replay;
    replay_make(&replay, stage, (Start){0}, route);
    char *folder = path_folder(path);
    folder_make(folder);
    Problems problems = {0};
    bool saved = replay_file_save(&replay, path, &problems);
    problems_print(&problems, stderr);
    problems_free(&problems);
    replay_free(&replay);
    free(folder);
    return saved;
}

/* Returns false, and leaves the file as it was, if no route is found. */
static bool remake(const Shipped *shipped)
{
    const Stage *stage = &shipped->file.stage;
    Requirements required = requirements_of(shipped);
    char *path = shipped_route_path(shipped->name);
    Replay old = {0};
    Problems ignored = {0};
    bool loaded = replay_file_load(&old, path, &ignored);
    char *shortfall = loaded ? requirements_check(&required, stage, &old.input)
                             : string_copy("there is no route to read");
    char *fault = shortfall ? NULL : shipped_replay_fault(&old, stage);
    bool done = true;
    if (shortfall) {
        printf("%s: searching, because %s\n", shipped->name, shortfall);
        Input route = {0};
        char *failure = route_search(stage, &required, &route);
        done = !failure && save_route(stage, &route, path);
        printf("%s: %s\n", shipped->name, done ? "has a new route" : "FAILED");
        input_free(&route);
        free(failure);
    } else if (fault) {
        printf("%s: recorded again with the same buttons, because it %s\n", shipped->name, fault);
        done = save_route(stage, &old.input, path);
    }
    free(fault);
    free(shortfall);
    problems_free(&ignored);
    replay_free(&old);
    free(path);
    return done;
}

static void remove_orphans(void)
{
    PathList names = shipped_names(REPLAYS);
    for (int i = 0; i < names.count; i++) {
        char *stage = string_format(STAGES "/%s.csv", names.paths[i]);
        char *replay = shipped_route_path(names.paths[i]);
        if (!file_exists(stage) && file_remove(replay) == 0) {
            printf("%s: the stage has gone, so its route is removed\n", names.paths[i]);
        }
        free(replay);
        free(stage);
    }
    path_list_free(&names);
}

int main(int argc, char **argv)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    PathList all = shipped_names(STAGES);
    char **names = argc > 1 ? argv + 1 : all.paths;
    int count = argc > 1 ? argc - 1 : all.count;
    int failures = 0;
    for (int i = 0; i < count; i++) {
        Shipped shipped = shipped_open(names[i]);
        failures += !remake(&shipped);
        shipped_close(&shipped);
    }
    if (argc == 1) {
        remove_orphans();
    }
    path_list_free(&all);
    printf("%d of %d routes are up to date\n", count - failures, count);
    return failures > 0;
}
