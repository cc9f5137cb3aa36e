#include "pack_scene.h"

#include "errors.h"
#include "leaving.h"
#include "problems_card.h"

#include <kodama/os/path.h>
#include <kodama/stage/pack_folder.h>

#include <stdlib.h>

static FileStamp stamp_manifest(const PackScene *scene)
{
    char *path = path_find_under(scene->folder, PACK_FILE_NAME);
    FileStamp stamp = path ? file_stamp(path) : (FileStamp){0};
    free(path);
    return stamp;
}

static void close_pack(PackScene *scene)
{
    pack_close(scene->pack);
    catalog_free(&scene->stages);
    free(scene->fault);
    free(scene->places);
}

static void reopen(App *app, PackScene *scene)
{
    const Art *art = app->setup.art;
    Problems problems = {0};
    close_pack(scene);
    scene->was_left = false;
    scene->folder_stamp = file_stamp(scene->folder);
    scene->manifest_stamp = stamp_manifest(scene);
    const Pack *pack = scene->pack = pack_open(scene->folder, &problems);
    scene->fault = pack ? NULL : errors_describe(art, &problems, 0);
    scene->stages = catalog_make(NULL, NULL, art);
    scene->places = memory_array(PACK_MAX_STAGES, sizeof *scene->places);
    for (int i = 0; pack && i < pack->campaign->place_count; i++) {
        if (pack->places[i].path) {
            scene->places[scene->stages.count] = i;
            catalog_add(&scene->stages, pack->places[i].path, NULL);
        }
    }
    PlainName title = plain_name(pack ? pack->title : path_name(scene->folder), STAGE_NAME_LETTERS);
    scene->subject = phrase_fill(art, "maker:window", title.text, phrase(art, scene->heading));
    problems_free(&problems);
    if (scene->reopened) {
        scene->reopened(app, scene);
    }
}

void pack_scene_start(App *app, PackScene *scene, const char *folder)
{
    scene->folder = string_copy(folder);
    reopen(app, scene);
}

bool pack_scene_refresh(App *app, PackScene *scene)
{
    bool looks = scene->scene.age % (TICKS_PER_SECOND / 2) == 0;
    if (scene->was_left ||
        (looks && !(file_stamp_equal(scene->folder_stamp, file_stamp(scene->folder)) &&
                    file_stamp_equal(scene->manifest_stamp, stamp_manifest(scene))))) {
        reopen(app, scene);
    }
    return scene->pack;
}

bool pack_scene_refresh_or_leave(App *app, PackScene *scene)
{
    if (!pack_scene_refresh(app, scene)) {
        app_leave(app);
    }
    return scene->pack;
}

void pack_scene_follow_change(App *app, PackScene *scene, Problems *problems)
{
    reopen(app, scene);
    if (problems->error_count > 0) {
        app_show_problems(app, problems);
    }
    problems_free(problems);
}

void pack_scene_enter(App *app, PackScene *scene, Scene *next, Problems *problems)
{
    scene->was_left = true;
    app_enter_or_explain(app, next, problems ? problems : &(Problems){0});
}

PlainName pack_scene_place_name(PackScene *scene, int place)
{
    const MapPlace *site = &scene->pack->campaign->places[place];
    const char *name = *site->name ? phrase(scene->stages.art, site->name) : site->id;
    for (int i = 0; i < scene->stages.count; i++) {
        name = scene->places[i] == place ? catalog_read(&scene->stages, i)->name : name;
    }
    PlainName cut = plain_name(name, STAGE_NAME_LETTERS - 1);
    size_t length = strlen(cut.text);
    if (length < strlen(plain_name(name, STAGE_NAME_LETTERS).text)) {
        snprintf(cut.text + length, sizeof cut.text - length, "…");
    }
    return cut;
}

void pack_scene_tick_backdrop(App *app, Scene *scene, Intent intent)
{
    (void)intent;
    preview_tick(&((PackScene *)scene)->backdrop, app->setup.art, NULL);
}

void pack_scene_report(const Scene *scene, AppStatus *status)
{
    status->subject = ((const PackScene *)scene)->subject.text;
}

void pack_scene_release(Scene *scene)
{
    PackScene *pack = (PackScene *)scene;
    close_pack(pack);
    preview_close(&pack->backdrop);
    free(pack->folder);
}
