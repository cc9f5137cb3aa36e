/* The stages that can be added to a pack: those in its folder that it does not have, and then My
 * stages. */

#include "leaving.h"
#include "pack_scene.h"
#include "stage_list/stage_rows.h"

#include <kodama/os/path.h>
#include <kodama/packing/pack_create.h>
#include <kodama/store/reach.h>

enum { NOTE_LINES = 4 };

typedef struct {
    PackScene base;
    Catalog choices;
    RowList rows;
} StagePicker;

static void list_choices(App *app, StagePicker *picker)
{
    const Pack *pack = picker->base.pack;
    PathList spare = pack_list_stage_files(pack);
    const char *heading = phrase(app->setup.art, "maker:spare");
    for (int i = 0; i < spare.count; i++) {
        if (pack_find_place(pack, pack_files_name(&pack->files, spare.paths[i])) < 0) {
            catalog_add(&picker->choices, spare.paths[i], heading);
        }
    }
    path_list_free(&spare);
    Catalog *mine = &app->catalog;
    catalog_hide(mine, stages_out_of_reach(app->setup.stage_folder, app->setup.save_folder));
    catalog_refresh(mine);
    for (int i = 0; i < mine->count; i++) {
        heading = mine->entries[i].heading ? mine->entries[i].heading : heading;
        if (!path_is_inside(mine->entries[i].path, pack->path)) {
            catalog_add(&picker->choices, mine->entries[i].path, heading);
        }
    }
    picker->rows.end = picker->choices.count;
}

static const char *chosen_path(const StagePicker *picker)
{
    return picker->rows.end > 0 ? picker->choices.entries[picker->rows.cursor].path : NULL;
}

static void add_chosen(App *app, StagePicker *picker)
{
    Problems problems = {0};
    if (pack_take_in_stage(picker->base.folder, chosen_path(picker), art_folder(app->setup.art),
                           &problems)) {
        cues_add(&app->cues, SOUND_MENU_CONFIRM);
        app_leave(app);
    }
    pack_scene_follow_change(app, &picker->base, &problems);
}

static void tick_backdrop(App *app, Scene *scene, Intent intent)
{
    (void)intent;
    StagePicker *picker = (StagePicker *)scene;
    preview_tick(&picker->base.backdrop, app->setup.art, chosen_path(picker));
}

static void tick(App *app, Scene *scene, Intent intent)
{
    StagePicker *picker = (StagePicker *)scene;
    tick_backdrop(app, scene, intent);
    if (menu_goes_back(app, intent)) {
        app_leave(app);
    } else if (picker->rows.end > 0) {
        row_list_tick(app, &picker->rows, intent);
        if (intent.pressed & ACTION_CONFIRM) {
            add_chosen(app, picker);
        }
    }
}

static void draw_row(App *app, void *context, RowPlace row, DrawList *list)
{
    stage_row_draw(app, catalog_read(context, row.index), row, list);
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)blend;
    StagePicker *picker = (StagePicker *)scene;
    const Art *art = app->setup.art;
    preview_draw(&picker->base.backdrop, list);
    if (!scene_is_on_top(app, scene)) {
        return;
    }
    const CatalogEntry *entry =
        chosen_path(picker) ? catalog_read(&picker->choices, picker->rows.cursor) : NULL;
    Rect note = row_list_draw(app, &picker->rows, entry ? entry->heading : phrase(art, "list:own"),
                              draw_row, &picker->choices, scene->age, list);
    menu_draw_cut(app, entry ? entry->note : phrase(art, "maker:none_to_add"),
                  (Point){note.x, note.y}, entry && entry->broken ? COLOR_FLAME : COLOR_PAPER,
                  note.width, NOTE_LINES, list);
    menu_draw_hints(app, entry ? "maker:add" : NULL, "menu:back", list);
}

static void release(Scene *scene)
{
    catalog_free(&((StagePicker *)scene)->choices);
    pack_scene_release(scene);
}

static const SceneClass STAGE_PICKER = {
    PACK_SCENE_CLASS, .name = "stage picker",        .tick = tick,
    .draw = draw,     .tick_covered = tick_backdrop, .release = release};

Scene *stage_picker_scene(App *app, const char *folder)
{
    StagePicker *picker = scene_create(&STAGE_PICKER, sizeof *picker);
    picker->base.heading = "maker:add_own";
    picker->choices = catalog_make(NULL, NULL, app->setup.art);
    pack_scene_start(app, &picker->base, folder);
    if (picker->base.pack) {
        list_choices(app, picker);
    }
    return &picker->base.scene;
}
