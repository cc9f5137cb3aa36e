#include "shipped.h"

#include "support/unit.h"

#include <support/packs.h>

#include <kodama/os/memory.h>
#include <kodama/store/input_file.h>

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static void expect_no_problems(Problems *problems)
{
    problems_print(problems, stderr);
    int count = problems->error_count + problems->warning_count;
    problems_free(problems);
    assert_int_equal(count, 0);
}

PathList shipped_names(const char *folder)
{
    PathList names = {0};
    PathList folders;
    folder_list_tree(folder, &folders);
    for (int i = 0; i < folders.count; i++) {
        PathList files;
        assert_int_equal(folder_list(folders.paths[i], ".csv", &files), 0);
        for (int j = 0; j < files.count; j++) {
            if (strcmp(folder, STAGES) == 0 && !is_stage_under(folder, files.paths[j])) {
                continue;
            }
            char *name = string_copy(files.paths[j] + strlen(folder) + 1);
            *strrchr(name, '.') = '\0';
            names.paths = array_reserve(names.paths, &names.capacity, names.count + 1, sizeof name);
            names.paths[names.count++] = name;
        }
        path_list_free(&files);
    }
    path_list_free(&folders);
    return names;
}

Shipped shipped_open(const char *name)
{
    Shipped shipped = {.name = string_copy(name)};
    char *path = string_format(STAGES "/%s.csv", name);
    Problems problems = {0};
    stage_file_load(&shipped.file, path, PROJECT_DIR "/assets", &problems);
    free(path);
    expect_no_problems(&problems);
    return shipped;
}

void shipped_close(Shipped *shipped)
{
    stage_file_free(&shipped->file);
    free(shipped->name);
}

bool shipped_has_exit(const Shipped *shipped, Exit exit)
{
    return exit == EXIT_MAIN || shipped->file.stage.has_secret_exit;
}

char *shipped_route_path(const char *name, Exit exit)
{
    return string_format(REPLAYS "/%s%s.csv", name, exit == EXIT_SECRET ? ".secret" : "");
}

Input shipped_route(const char *name)
{
    return shipped_route_to(name, EXIT_MAIN);
}

Input shipped_route_to(const char *name, Exit exit)
{
    char *path = shipped_route_path(name, exit);
    Input route = {0};
    Problems problems = {0};
    if (!input_file_load(&route, path, &problems)) {
        print_error("%s is missing. `./run routes` makes it.\n", path);
    }
    free(path);
    expect_no_problems(&problems);
    return route;
}

char *shipped_replay_fault(const Replay *replay, const Stage *stage)
{
    if (replay->stage_hash != stage->hash || replay->rules_version != RULES_VERSION) {
        return string_copy("was made for another version of the stage or of the rules");
    }
    if (!start_is_plain(replay->start) || replay->mark_count != input_ticks(&replay->input) + 1) {
        return string_copy("does not cover the whole stage");
    }
    ReplayReport report;
    replay_verify(replay, stage, NULL, &report);
    int32_t differs = report.world_differs != NO_TICK ? report.world_differs : report.hero_differs;
    if (differs != NO_TICK) {
        return string_format("differs from its recording on tick %d; if released rules have "
                             "changed, raise RULES_VERSION",
                             (int)differs);
    }
    return report.result.state == STATE_CLEARED ? NULL : string_copy("does not clear the stage");
}

void shipped_for_each(bool (*filter)(const Shipped *shipped),
                      void (*visit)(const Shipped *shipped, void *context), void *context)
{
    PathList names = shipped_names(STAGES);
    int visited = 0;
    for (int i = 0; i < names.count; i++) {
        Shipped shipped = shipped_open(names.paths[i]);
        if (!filter || filter(&shipped)) {
            visit(&shipped, context);
            visited++;
        }
        shipped_close(&shipped);
    }
    path_list_free(&names);
    assert_true(visited > 0);
}

Shipped shipped_find(bool (*filter)(const Shipped *shipped))
{
    PathList names = shipped_names(STAGES);
    Shipped found = {0};
    for (int i = 0; i < names.count && !found.name; i++) {
        Shipped shipped = shipped_open(names.paths[i]);
        if (filter(&shipped)) {
            found = shipped;
        } else {
            shipped_close(&shipped);
        }
    }
    path_list_free(&names);
    assert_non_null(found.name);
    return found;
}

bool shipped_is_campaign(const Shipped *shipped)
{
    return isdigit((unsigned char)shipped->name[0]) && shipped->name[1] == '-';
}

bool shipped_is_example(const Shipped *shipped)
{
    return strncmp(shipped->name, "examples/", strlen("examples/")) == 0;
}

bool shipped_has_boss(const Shipped *shipped)
{
    return stage_boss_kind(&shipped->file.stage) != KIND_NONE;
}

Kind stage_boss_kind(const Stage *stage)
{
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        if (kind_info(stage->placements[slot].kind)->roles & ROLE_BOSS) {
            return stage->placements[slot].kind;
        }
    }
    return KIND_NONE;
}
