#include "stage_list_scene.h"

#include "editing/editor_scene.h"
#include "free_play.h"
#include "leaving.h"
#include "menu.h"
#include "preview.h"
#include "problems_card.h"
#include "stage_rows.h"
#include <kodama/editor/autosave.h>

#include <kodama/os/memory.h>
#include <kodama/store/reach.h>

#include <stdlib.h>

typedef struct {
    Scene scene;
    Preview preview;
    StageRows rows;
} StageList;

static void move_cursor(App *app, StageList *stages, Intent intent)
{
    StageRows *rows = &stages->rows;
    if (row_list_tick(app, &rows->list, intent)) {
        app->catalog.cursor = int_max(rows->list.cursor, 0);
    }
    if (rows->list.cursor >= 0 && (intent.pressed & (BUTTON_LEFT | BUTTON_RIGHT))) {
        rows->edits = !rows->edits;
        cues_add(&app->cues, SOUND_MENU_MOVE);
    }
}

static void open_folder(App *app)
{
    Problems problems = {0};
    if (!app->setup.show_folder(app->catalog.own_folder, &problems)) {
        app_show_problems(app, &problems);
    }
    problems_free(&problems);
}

static void edit(App *app, const char *path)
{
    Problems problems = {0};
    app_enter_or_explain(app, editor_scene(app, path, true, &problems), &problems);
}

static bool is_taken(const App *app, const char *path)
{
    return file_exists(path) || folder_exists(path) ||
           autosave_exists(path, app->setup.settings_folder);
}

/* Under the first name that no stage has, saved or not. */
static void edit_new(App *app)
{
    char *path = NULL;
    int number = 0;
    do {
        free(path);
        path = string_format("%s/stage-%d.csv", app->catalog.own_folder, ++number);
    } while (is_taken(app, path));
    edit(app, path);
    free(path);
}

static void choose(App *app, const StageRows *rows)
{
    cues_add(&app->cues, SOUND_MENU_CONFIRM);
    if (rows->list.cursor == ROW_RECOVER) {
        edit(app, rows->unsaved);
    } else if (rows->list.cursor == ROW_NEW) {
        edit_new(app);
    } else if (rows->list.cursor == ROW_OPEN_FOLDER) {
        open_folder(app);
    } else if (rows->edits) {
        edit(app, app->catalog.entries[rows->list.cursor].path);
    } else {
        free_play_enter(app, app->catalog.entries[rows->list.cursor].path);
    }
}

/* The catalog's cursor stays on its file as others come and go, and moves on with "Next stage". */
static void follow_catalog(const Catalog *catalog, StageRows *rows)
{
    rows->list.first = stage_rows_first(rows, catalog);
    rows->list.end = catalog->count;
    if (rows->list.cursor >= 0) {
        rows->list.cursor = catalog->count > 0 ? catalog->cursor : stage_rows_first(rows, catalog);
    }
}

static void look_for_unsaved(const App *app, StageRows *rows)
{
    free(rows->unsaved);
    rows->unsaved = autosave_find_stage(app->setup.settings_folder);
    rows->list.cursor = int_max(rows->list.cursor, stage_rows_first(rows, &app->catalog));
}

static void tick(App *app, Scene *scene, Intent intent)
{
    StageList *stages = (StageList *)scene;
    Catalog *catalog = &app->catalog;
    bool refreshes = scene->age % TICKS_PER_SECOND == 0;
    if (refreshes) {
        catalog_refresh(catalog);
    }
    /* During a fade too, since an editor may have just saved the work, or discarded it. */
    if (refreshes || (stages->rows.unsaved && app->fade.darkness > 0)) {
        look_for_unsaved(app, &stages->rows);
    }
    follow_catalog(catalog, &stages->rows);
    if (menu_goes_back(app, intent)) {
        app_leave(app);
        return;
    }
    if (catalog->count == stage_rows_first(&stages->rows, catalog)) {
        return;
    }
    move_cursor(app, stages, intent);
    if (catalog->count > 0) {
        preview_tick(&stages->preview, app->setup.art, catalog->entries[catalog->cursor].path);
    }
    if (intent.pressed & ACTION_CONFIRM) {
        choose(app, &stages->rows);
    }
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)blend;
    StageList *stages = (StageList *)scene;
    preview_draw(&stages->preview, list);
    if (scene_is_on_top(app, scene)) {
        stage_rows_draw(app, &stages->rows, scene->age, list);
        menu_draw_hints(app, "menu:choose", "menu:back", list);
    }
}

static void release(Scene *scene)
{
    preview_close(&((StageList *)scene)->preview);
    free(((StageList *)scene)->rows.unsaved);
}

static const SceneClass STAGE_LIST = {
    .name = "stage list",
    .music = MUSIC_MENU,
    .fills_picture = true,
    .is_menu = true,
    .tick = tick,
    .draw = draw,
    .release = release,
};

Scene *stage_list_scene(App *app)
{
    /* The list tells the player of this folder, so it had better be there. */
    if (app->catalog.own_folder && folder_make(app->catalog.own_folder) != 0) {
        app->catalog.own_folder = NULL;
    }
    catalog_hide(&app->catalog,
                 stages_out_of_reach(app->setup.stage_folder, app->setup.save_folder));
    catalog_refresh(&app->catalog);
    StageList *stages = scene_create(&STAGE_LIST, sizeof *stages);
    stages->rows.list.first_shown = FIRST_ACTION_ROW;
    look_for_unsaved(app, &stages->rows);
    if (stage_rows_first(&stages->rows, &app->catalog) == ROW_RECOVER) {
        stages->rows.list.cursor = ROW_RECOVER;
    }
    follow_catalog(&app->catalog, &stages->rows);
    return &stages->scene;
}
