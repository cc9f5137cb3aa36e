#include <kodama/view/pack_art.h>

#include "art_overlay.h"
#include "art_set.h"

#include <kodama/os/path.h>
#include <kodama/stage/pack_folder.h>
#include <kodama/view/image_file.h>

#include <stdlib.h>

static Art *create_empty(Art *game)
{
    game = game->game ? game->game : game;
    Art *art = art_create_over(game);
    art->game = game;
    return art;
}

static bool has_subfolder(const char *folder, const char *name)
{
    char *path = path_join(folder, name);
    bool exists = folder_exists(path);
    free(path);
    return exists;
}

static bool has_own_files(const char *folder)
{
    return has_subfolder(folder, "sprites") || has_subfolder(folder, "animations") ||
           has_subfolder(folder, "text");
}

/* Any kind's sprite may be replaced or shown, so every kind's files are held. */
static bool add_pictures(Art *art, const char *folder, ArtAllowance *allowance, Problems *problems)
{
    if (!has_subfolder(folder, "sprites") && !has_subfolder(folder, "animations")) {
        return true;
    }
    bool ok = art_hold_all(art->game, &art->game_kinds, problems) &&
              art_add_own_folder(art, folder, allowance, problems);
    if (ok) {
        art_warn_of_unused_pictures(art, problems);
    }
    return ok;
}

static Art *open_pack(Art *game, const char *folder, bool with_pictures, Problems *problems)
{
    Art *art = create_empty(game);
    if (path_same_file(folder, art_folder(game))) {
        return art;
    }
    ArtAllowance allowance = {.root = folder};
    bool ok = !with_pictures || add_pictures(art, folder, &allowance, problems);
    if (!languages_load_pack(&art->languages, art->game, folder, &allowance, problems) || !ok) {
        art_destroy(art);
        return NULL;
    }
    return art;
}

Art *art_open_pack(Art *game, const char *pack_folder, Problems *problems)
{
    return open_pack(game, pack_folder, true, problems);
}

Art *art_open_pack_words(Art *game, const char *pack_folder, Problems *problems)
{
    return open_pack(game, pack_folder, false, problems);
}

static Art *open_plain_folder(Art *game, const char *folder, Problems *problems)
{
    Problems own = {0};
    Art *art = art_open_pack(game, folder, &own);
    for (int i = 0; i < own.count; i++) {
        const Problem *problem = &own.items[i];
        problems_warn(problems, (Place){problem->file, problem->line, problem->column}, "%s%s",
                      problem->message,
                      problem->severity == SEVERITY_ERROR ? "; the game's own art is used" : "");
    }
    problems_free(&own);
    return art ? art : create_empty(game);
}

Art *art_open_for_stage(Art *game, const char *stage_path, Problems *problems)
{
    char *folder = stage_has_folder(stage_path) ? pack_folder_of(stage_path) : NULL;
    if (!folder || !has_own_files(folder)) {
        free(folder);
        return create_empty(game);
    }
    char *description = path_find_under(folder, PACK_FILE_NAME);
    Art *art = description ? art_open_pack(game, folder, problems)
                           : open_plain_folder(game, folder, problems);
    free(description);
    free(folder);
    return art;
}

void art_check_for_stage(const char *assets_folder, const char *stage_path, Problems *problems)
{
    char *folder = pack_folder_of(stage_path);
    if (has_own_files(folder)) {
        Art *game = art_load(assets_folder, image_file_decode, problems);
        art_destroy(game ? art_open_for_stage(game, stage_path, problems) : NULL);
        art_destroy(game);
    }
    free(folder);
}
