#include "packs_scene.h"

#include "campaign/campaign_scenes.h"
#include "leaving.h"
#include "pack_editor/pack_editor.h"
#include "pack_rows.h"
#include "preview.h"
#include "problems_card.h"
#include "question.h"

#include <kodama/os/path.h>
#include <kodama/packing/pack_create.h>
#include <kodama/store/pack_library.h>

#include <stdlib.h>

enum { MORE_EDIT, MORE_START_OVER, MORE_REMOVE, MORE_BACK };
enum { ANSWER_NO, ANSWER_YES };

/* So that running down the list loads no cover and starts no job. */
enum { SETTLE_TICKS = 7 };

typedef struct {
    Scene scene;
    PackCatalog catalog;
    RowList rows;
    Preview backdrop;
    int still_ticks;   /* since the cursor moved */
    bool chooses_more; /* and not "Play" */
    bool was_left;     /* for a scene that may have changed a pack or its save */
} Packs;

/* NULL on a row that is an action. */
static PackEntry *chosen(const Packs *packs)
{
    int cursor = packs->rows.cursor;
    return cursor < packs->catalog.count ? packs->catalog.entries[cursor] : NULL;
}

/* The cursor stays on its row as others come and go. */
static void refresh(const App *app, Packs *packs, bool afresh)
{
    PackCatalog *catalog = &packs->catalog;
    char *path = chosen(packs) ? string_copy(chosen(packs)->path) : NULL;
    int action = packs->rows.cursor - catalog->count;
    pack_catalog_refresh(catalog, afresh);
    int cursor = path ? pack_catalog_find(catalog, path) : catalog->count + action;
    packs->rows.end = catalog->count + (app->setup.settings_folder ? PACK_ACTION_ROWS : 0);
    packs->rows.cursor =
        int_max(0, int_min(cursor >= 0 ? cursor : packs->rows.cursor, packs->rows.end - 1));
    free(path);
}

static void answer_start_over(App *app, Scene *scene, int item)
{
    Packs *packs = (Packs *)scene;
    Problems problems = {0};
    if (item == ANSWER_YES && !slot_erase(chosen(packs)->save_folder, 0, &problems)) {
        app_show_problems(app, &problems);
    }
    packs->was_left = true;
}

static void answer_remove(App *app, Scene *scene, int item)
{
    Packs *packs = (Packs *)scene;
    Problems problems = {0};
    pack_catalog_rate(&packs->catalog, NULL);
    if (item == ANSWER_YES &&
        !pack_library_remove(app->setup.settings_folder, chosen(packs)->path, &problems)) {
        app_show_problems(app, &problems);
    }
    packs->was_left = true;
}

static void ask_to_start_over(App *app, Packs *packs)
{
    const PackEntry *entry = chosen(packs);
    bool valid = entry->save_state == SAVE_VALID;
    question_ask(app,
                 &(Question){.title = valid ? "pack:start_over" : "save:aside_title",
                             .text = phrase_fill(app->setup.art,
                                                 valid ? "pack:start_over_text" : "pack:aside_text",
                                                 entry->title),
                             .menu.labels = {valid ? "save:keep" : "save:aside_no",
                                             valid ? "save:erase_yes" : "save:aside_yes"},
                             .asker = &packs->scene,
                             .answer = answer_start_over});
}

/* Takes over the path of a folder that has just been made, or NULL. */
static void edit_new_folder(App *app, Packs *packs, char *folder, Problems *problems)
{
    if (folder) {
        refresh(app, packs, true);
        packs->rows.cursor = int_max(0, pack_catalog_find(&packs->catalog, folder));
        packs->chooses_more = false;
        packs->was_left = true;
    }
    app_enter_or_explain(app, folder ? pack_editor_scene(app, folder) : NULL, problems);
    free(folder);
}

static void make_pack(App *app, void *context, const char *title)
{
    Problems problems = {0};
    char *folder =
        pack_create(app->setup.settings_folder, title, app->setup.settings->player.text, &problems);
    edit_new_folder(app, context, folder, &problems);
}

static void make_copy(App *app, void *context, const char *title)
{
    Problems problems = {0};
    char *folder =
        pack_create_copy(app->setup.settings_folder, chosen(context)->path, title, &problems);
    edit_new_folder(app, context, folder, &problems);
}

static bool is_shipped(const App *app, const PackEntry *entry)
{
    return path_is_inside(entry->path, app->setup.stage_folder);
}

static bool is_editable(const App *app, const PackEntry *entry)
{
    return folder_exists(entry->path) && !is_shipped(app, entry);
}

static void edit(App *app, Packs *packs)
{
    const PackEntry *entry = chosen(packs);
    pack_catalog_rate(&packs->catalog, NULL);
    if (is_editable(app, entry)) {
        packs->was_left = true;
        app_enter(app, pack_editor_scene(app, entry->path));
    } else {
        pack_editor_ask_title(app, "maker:edit_copy", entry->title, make_copy, packs);
    }
}

static void answer_more(App *app, Scene *scene, int item)
{
    Packs *packs = (Packs *)scene;
    const PackEntry *entry = chosen(packs);
    if (item == MORE_EDIT) {
        edit(app, packs);
    } else if (item == MORE_START_OVER) {
        ask_to_start_over(app, packs);
    } else if (item == MORE_REMOVE) {
        const char *text =
            folder_exists(entry->path) ? "pack:remove_folder_text" : "pack:remove_text";
        question_ask(app, &(Question){.title = "pack:remove",
                                      .text = phrase_fill(app->setup.art, text, entry->title),
                                      .menu.labels = {"save:keep", "pack:remove"},
                                      .asker = scene,
                                      .answer = answer_remove});
    }
}

static void ask_for_more(App *app, Packs *packs)
{
    const PackEntry *entry = chosen(packs);
    const char *editing = is_editable(app, entry)                       ? "list:edit"
                          : app->setup.settings_folder && !entry->fault ? "maker:edit_copy"
                                                                        : NULL;
    const char *file =
        strcmp(entry->title, path_name(entry->path)) != 0 ? path_name(entry->path) : "";
    question_ask(
        app,
        &(Question){.title = "pack:more",
                    .text = phrase_fill(app->setup.art, "pack:file", entry->title, file),
                    .menu.labels = {[MORE_EDIT] = editing,
                                    [MORE_START_OVER] =
                                        entry->save_state != SAVE_NONE ? "pack:start_over" : NULL,
                                    [MORE_REMOVE] = is_shipped(app, entry) ? NULL : "pack:remove",
                                    [MORE_BACK] = "menu:back"},
                    .menu.cursor = editing ? MORE_EDIT : MORE_BACK,
                    .asker = &packs->scene,
                    .answer = answer_more});
}

static void open_folder(App *app)
{
    Problems problems = {0};
    char *folder = pack_library_folder(app->setup.settings_folder);
    if (!folder_make_or_report(folder, &problems) || !app->setup.show_folder(folder, &problems)) {
        app_show_problems(app, &problems);
    }
    problems_free(&problems);
    free(folder);
}

static void choose(App *app, Packs *packs)
{
    PackEntry *entry = chosen(packs);
    Problems problems = {0};
    cues_add(&app->cues, SOUND_MENU_CONFIRM);
    if (packs->rows.cursor == packs->catalog.count + PACK_ROW_NEW) {
        pack_editor_ask_title(app, "maker:new", NULL, make_pack, packs);
        return;
    }
    if (!entry) {
        open_folder(app);
        return;
    }
    pack_entry_read(entry, &app->setup);
    if (packs->chooses_more) {
        ask_for_more(app, packs);
    } else if (!entry->fault && entry->stages == 0 && is_editable(app, entry)) {
        edit(app, packs);
    } else if (entry->save_state == SAVE_DAMAGED || entry->save_state == SAVE_NEWER) {
        ask_to_start_over(app, packs);
    } else {
        app_enter_or_explain(app, pack_play_scene(app, entry->path, 0, &problems), &problems);
    }
}

static void tick_backdrop(App *app, Scene *scene, Intent intent)
{
    (void)intent;
    preview_tick(&((Packs *)scene)->backdrop, app->setup.art, NULL);
}

static void tick(App *app, Scene *scene, Intent intent)
{
    Packs *packs = (Packs *)scene;
    if (packs->was_left || scene->age % TICKS_PER_SECOND == 0) {
        refresh(app, packs, packs->was_left);
        packs->was_left = false;
    }
    tick_backdrop(app, scene, intent);
    bool moved = packs->rows.end > 0 && row_list_tick(app, &packs->rows, intent);
    packs->still_ticks = moved ? 0 : int_min(packs->still_ticks + 1, SETTLE_TICKS);
    packs->chooses_more &= !moved;
    PackEntry *entry = chosen(packs);
    if (entry && (intent.pressed & (BUTTON_LEFT | BUTTON_RIGHT))) {
        packs->chooses_more = !packs->chooses_more;
        cues_add(&app->cues, SOUND_MENU_MOVE);
    }
    if (menu_goes_back(app, intent)) {
        app_leave(app);
    } else if ((intent.pressed & ACTION_CONFIRM) && packs->rows.end > 0) {
        choose(app, packs);
    }
    packs->was_left |= app->fade.leaving;
    bool is_settled = entry && packs->still_ticks == SETTLE_TICKS && !app->fade.leaving;
    if (is_settled) {
        pack_entry_load_cover(entry, &app->setup);
    }
    pack_catalog_rate(&packs->catalog, is_settled ? entry : NULL);
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)blend;
    Packs *packs = (Packs *)scene;
    preview_draw(&packs->backdrop, list);
    if (scene_is_on_top(app, scene)) {
        pack_rows_draw(app, &packs->catalog, packs->rows.cursor, packs->rows.end,
                       packs->chooses_more, scene->age, list);
        menu_draw_hints(app, "menu:choose", "menu:back", list);
    }
}

static void release(Scene *scene)
{
    pack_catalog_free(&((Packs *)scene)->catalog);
    preview_close(&((Packs *)scene)->backdrop);
}

/* Whatever is dropped on the window is played without this scene's job behind it. */
static bool notice(App *app, Scene *scene, Notices notices)
{
    (void)app;
    if (notices.dropped_file) {
        pack_catalog_rate(&((Packs *)scene)->catalog, NULL);
        ((Packs *)scene)->was_left = true;
    }
    return false;
}

static void report(const Scene *scene, AppStatus *status)
{
    status->subject = phrase(((const Packs *)scene)->catalog.setup->art, "pack:title");
}

static const SceneClass PACKS = {
    .name = "packs",
    .music = MUSIC_MENU,
    .fills_picture = true,
    .is_menu = true,
    .tick = tick,
    .draw = draw,
    .tick_covered = tick_backdrop,
    .release = release,
    .notice = notice,
    .report = report,
};

Scene *packs_scene(App *app, const char *path)
{
    Packs *packs = scene_create(&PACKS, sizeof *packs);
    packs->catalog.setup = &app->setup;
    refresh(app, packs, true);
    packs->rows.cursor = path ? int_max(0, pack_catalog_find(&packs->catalog, path)) : 0;
    packs->still_ticks = SETTLE_TICKS;
    packs->was_left = path;
    return &packs->scene;
}
