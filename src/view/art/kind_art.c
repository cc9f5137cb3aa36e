#include <kodama/view/kind_art.h>

#include "art_set.h"

#include <kodama/csv/csv.h>

#include <stdlib.h>
#include <string.h>

Kind kind_of_art_name(const char *name)
{
    size_t length = strcspn(name, ".");
    for (Kind kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        if (strlen(kind_name(kind)) == length && strncmp(name, kind_name(kind), length) == 0) {
            return kind;
        }
    }
    return KIND_NONE;
}

static Art *owner_of_kinds(Art *art)
{
    return art->game ? art->game : art;
}

static char *file_path(const Art *art, const char *folder, Kind kind)
{
    return string_format("%s/%s/%s.csv", art->folder, folder, kind_name(kind));
}

static bool load_files(Art *art, Kind kind, Problems *problems)
{
    char *atlas = file_path(art, "sprites", kind);
    char *animations = file_path(art, "animations", kind);
    Art *own = art_create(art->images);
    own->common = art;
    bool loaded = (!file_exists(atlas) || art_add_atlas(own, atlas, problems)) &&
                  art_add_animations(own, animations, problems);
    free(atlas);
    free(animations);
    if (!loaded) {
        art_destroy(own);
        return false;
    }
    art->kinds[kind].art = own;
    own->next_loaded = art->next_loaded;
    art->next_loaded = own;
    return true;
}

static void unload_files(Art *art, Kind kind)
{
    Art *own = art->kinds[kind].art;
    Art **link = &art->next_loaded;
    while (*link != own) {
        link = &(*link)->next_loaded;
    }
    *link = own->next_loaded;
    art->kinds[kind].art = NULL;
    art_destroy(own);
}

static bool hold_files(Art *art, ArtHold *hold, Kind kind, Problems *problems)
{
    KindFiles *files = &art->kinds[kind];
    if (!files->exist || hold->files[kind]) {
        return true;
    }
    if (!files->art && !load_files(art, kind, problems)) {
        return false;
    }
    files->holds++;
    hold->files[kind] = true;
    return true;
}

/* A file that cannot be read counts as having it, so that loading it reports the cause. */
static bool file_has_animation(const Art *art, Kind file, const char *name)
{
    char *path = file_path(art, "animations", file);
    Problems ignored = {0};
    Csv *csv = csv_open_asset(path, &ignored);
    int columns[ANIMATION_COLUMNS];
    bool found =
        !csv || !csv_header(csv, ANIMATION_HEADER, ANIMATION_COLUMNS, ANIMATION_COLUMNS, columns);
    while (!found && csv_next(csv)) {
        found = strcmp(csv_cell(csv, columns[ANIMATION_NAME]), name) == 0;
    }
    csv_close(csv);
    problems_free(&ignored);
    free(path);
    return found;
}

bool art_hold_animation(Art *art, ArtHold *hold, const char *name, Problems *problems)
{
    art = owner_of_kinds(art);
    Kind kind = kind_of_art_name(name);
    if (kind == KIND_NONE || name_table_find(&art->animations, name)) {
        return true;
    }
    if (art->kinds[kind].exist) {
        return hold_files(art, hold, kind, problems);
    }
    /* A kind that belongs to a boss, such as an idol, is drawn in that boss's files. */
    for (Kind file = KIND_PLAYER; file < KIND_COUNT; file++) {
        const KindFiles *files = &art->kinds[file];
        if (files->art ? name_table_find(&files->art->animations, name) != NULL
                       : files->exist && file_has_animation(art, file, name)) {
            return hold_files(art, hold, file, problems);
        }
    }
    return true;
}

/* The kinds that the stage places, and those that its burrows send out. */
static void find_kinds(const Stage *stage, bool kinds[KIND_COUNT])
{
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        const Placement *placement = &stage->placements[slot];
        const OptionSpec *options = kind_info(placement->kind)->options;
        kinds[placement->kind] = true;
        for (int i = 0; i < MAX_OPTIONS && options[i].name; i++) {
            if (options[i].type == OPTION_MOUNT) {
                kinds[placement->options[i]] = true;
            }
        }
    }
}

bool art_hold_stage(Art *art, ArtHold *hold, const Stage *stage, Problems *problems)
{
    bool kinds[KIND_COUNT] = {false};
    find_kinds(stage, kinds);
    bool loaded = true;
    for (Kind kind = KIND_PLAYER; kind < KIND_COUNT && loaded; kind++) {
        if (kinds[kind] && !(kind_info(kind)->roles & ROLE_UNSEEN)) {
            char name[ART_NAME_SIZE];
            snprintf(name, sizeof name, "%s.%s", kind_name(kind), kind_info(kind)->poses[0]);
            loaded = art_hold_animation(art, hold, name, problems);
        }
    }
    return loaded;
}

bool art_hold_all(Art *art, ArtHold *hold, Problems *problems)
{
    bool loaded = true;
    for (Kind kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        loaded = hold_files(owner_of_kinds(art), hold, kind, problems) && loaded;
    }
    return loaded;
}

void art_release(Art *art, ArtHold *hold)
{
    art = owner_of_kinds(art);
    for (Kind kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        if (hold->files[kind] && --art->kinds[kind].holds == 0) {
            unload_files(art, kind);
        }
    }
    *hold = (ArtHold){0};
}
