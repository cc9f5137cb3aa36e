/* remake_routes [NAME...]: brings the stored routes up to date, for all stages or such as 1-2.
 *
 * Buttons that still meet their stage's requirements are kept, and only recorded again. Otherwise
 * the solver looks for others. A replay whose stage or exit has gone is removed.
 *
 * A stage of the campaign also has its gold and best routes, in stages/routes. With
 * `--improve TICKS` first, those that still clear are searched on too, each for so many ticks. */
#include "route_search.h"

#include <kodama/csv/words.h>
#include <kodama/os/memory.h>
#include <kodama/os/path.h>
#include <kodama/packing/route_update.h>
#include <kodama/store/input_file.h>
#include <kodama/store/replay_file.h>

#include <stdlib.h>
#include <string.h>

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
static bool remake(const Shipped *shipped, Exit exit)
{
    const Stage *stage = &shipped->file.stage;
    Requirements required = requirements_of(shipped, exit);
    char *path = shipped_route_path(shipped->name, exit);
    const char *name = path + strlen(REPLAYS "/");
    Input route = {0};
    Replay old = {0};
    Problems ignored = {0};
    char *shortfall = input_file_load(&route, path, &ignored)
                          ? requirements_check(&required, stage, &route)
                          : string_copy("there is no route to read");
    char *fault = replay_file_load(&old, path, &ignored) ? shipped_replay_fault(&old, stage)
                                                         : string_copy("is only rows of buttons");
    bool done = true;
    if (shortfall) {
        printf("%s: searching, because %s\n", name, shortfall);
        char *failure = route_search(stage, &required, &route);
        done = !failure && save_route(stage, &route, path);
        printf("%s: %s\n", name, done ? "has a new route" : "FAILED");
        free(failure);
    } else if (fault) {
        printf("%s: recorded again with the same buttons, because it %s\n", name, fault);
        done = save_route(stage, &route, path);
    }
    free(fault);
    free(shortfall);
    problems_free(&ignored);
    replay_free(&old);
    input_free(&route);
    free(path);
    return done;
}

static void remove_route(const char *name, Exit exit)
{
    char *path = shipped_route_path(name, exit);
    if (file_exists(path) && file_remove(path) == 0) {
        printf("%s: its stage or its exit has gone, so it is removed\n",
               path + strlen(REPLAYS "/"));
    }
    free(path);
}

static void remove_orphans(void)
{
    PathList names = shipped_names(REPLAYS);
    for (int i = 0; i < names.count; i++) {
        char *name = names.paths[i];
        name[strcspn(name, ".")] = '\0';
        char *stage = string_format(STAGES "/%s.csv", name);
        for (Exit exit = EXIT_MAIN; exit < EXIT_COUNT && !file_exists(stage); exit++) {
            remove_route(name, exit);
        }
        free(stage);
    }
    path_list_free(&names);
}

static bool remake_medal_routes(const Shipped *shipped, int64_t improving_ticks)
{
    Input known = shipped_route(shipped->name);
    RouteUpdateOptions options = {.known = &known,
                                  .improves = improving_ticks > 0,
                                  .is_strict = true,
                                  .search.max_ticks = improving_ticks};
    Problems problems = {0};
    RouteUpdate update =
        routes_update(&shipped->file.stage, shipped->file.path, &options, &problems);
    problems_flush(&problems, stderr);
    route_update_print(update, shipped->name, stdout);
    input_free(&known);
    return route_update_is_whole(update);
}

static bool remake_stage(const char *name, int64_t improving_ticks)
{
    Shipped shipped = shipped_open(name);
    bool done = true;
    for (Exit exit = EXIT_MAIN; exit < EXIT_COUNT; exit++) {
        if (shipped_has_exit(&shipped, exit)) {
            done &= remake(&shipped, exit);
        } else {
            remove_route(name, exit);
        }
    }
    if (done && shipped_is_campaign(&shipped)) {
        done = remake_medal_routes(&shipped, improving_ticks);
    }
    shipped_close(&shipped);
    return done;
}

int main(int argc, char **argv)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    int64_t improving_ticks = 0;
    if (argc > 2 && strcmp(argv[1], "--improve") == 0 && word_integer(argv[2], &improving_ticks)) {
        argc -= 2;
        argv += 2;
    }
    PathList all = shipped_names(STAGES);
    char **names = argc > 1 ? argv + 1 : all.paths;
    int count = argc > 1 ? argc - 1 : all.count;
    int failures = 0;
    for (int i = 0; i < count; i++) {
        failures += !remake_stage(names[i], improving_ticks);
    }
    if (argc == 1) {
        remove_orphans();
    }
    path_list_free(&all);
    printf("the routes of %d of %d stages are up to date\n", count - failures, count);
    return failures > 0;
}
