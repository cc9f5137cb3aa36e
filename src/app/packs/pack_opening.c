#include "pack_opening.h"

#include "campaign/campaign_scenes.h"
#include "leaving.h"
#include "packs_scene.h"
#include "scene_stack.h"
#include "title/title_scene.h"

#include <kodama/os/path.h>
#include <kodama/packing/pack_check.h>
#include <kodama/store/pack_library.h>

#include <stdlib.h>

bool is_a_pack(const char *path)
{
    return pack_is_named(path) || pack_is_described_by(path);
}

/* The path to play, or NULL. */
static char *take_in(App *app, const char *path, Problems *problems)
{
    Pack *pack = pack_open(path, problems);
    bool is_sound = pack && pack_expect_stages(pack, problems) && pack_verify(pack, problems) &&
                    (!pack->mount || pack_check(pack, art_folder(app->setup.art), problems));
    char *to_play = is_sound ? pack_library_add(app->setup.settings_folder, pack, problems) : NULL;
    pack_close(pack);
    return to_play;
}

bool pack_open_from_outside(App *app, const char *path, Problems *problems)
{
    /* The save comes first, since the new scene may read it. */
    if (app->depth > 0 && !app_save_from(app, 0, problems)) {
        return false;
    }
    char *whole = pack_is_named(path) ? string_copy(path) : path_folder(path);
    bool is_games_own = path_same_file(whole, app->setup.stage_folder);
    char *to_play = is_games_own ? NULL : take_in(app, whole, problems);
    Scene *pack = is_games_own
                      ? slots_scene(app, int_max(0, slot_latest(app->setup.save_folder)), problems)
                  : to_play ? pack_play_scene(app, to_play, 0, problems)
                            : NULL;
    Scene *title = pack ? title_scene(app, problems) : NULL;
    if (title) {
        scene_destroy(app->fade.next);
        app->fade = (Fade){.darkness = FADE_TICKS};
        stack_keep_only(app, 0);
        stack_push(app, title);
        stack_push(app, is_games_own ? NULL : packs_scene(app, to_play));
        stack_push(app, pack);
    } else {
        scene_destroy(pack);
    }
    free(to_play);
    free(whole);
    return title;
}
