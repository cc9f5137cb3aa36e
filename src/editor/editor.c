#include "editor.h"

#include <kodama/os/path.h>

#include <stdlib.h>

enum {
    CHECK_DELAY_TICKS = TICKS_PER_SECOND / 4,
    AUTOSAVE_DELAY_TICKS = TICKS_PER_SECOND,
    MESSAGE_TICKS = 3 * TICKS_PER_SECOND,
    SEARCH_SECONDS = 15,
    LONG_SEARCH_SECONDS = 120,
    EDGE_SCROLL_ZONE = 8,
    EDGE_SCROLL_SPEED = 6,
};

void editor_touch(Editor *editor)
{
    editor->preview_is_stale = editor->arcs_are_stale = true;
}

void editor_note_step(Editor *editor)
{
    const Design *design = editor_design(editor);
    editor_touch(editor);
    checker_outdate(&editor->checker);
    editor->idle_ticks = 0;
    editor->searches_long = false;
    editor->plane = int_min(editor->plane, design->head.layer_count);
    editor->last_layer = int_min(editor->last_layer, design->head.layer_count);
    editor->chosen = editor_chosen(editor) ? editor->chosen : 0;
}

void editor_commit(Editor *editor)
{
    if (document_commit(editor->file.document)) {
        editor_note_step(editor);
    }
    editor_touch(editor);
}

void editor_revert(Editor *editor)
{
    document_revert(editor->file.document);
    editor_touch(editor);
}

void editor_show_message(Editor *editor, const char *text, bool is_bad)
{
    snprintf(editor->message.text, sizeof editor->message.text, "%s",
             phrase(editor->app->setup.art, text));
    editor->message_is_bad = is_bad;
    editor->message_ticks = is_bad ? 2 * MESSAGE_TICKS : MESSAGE_TICKS;
    if (is_bad) {
        cues_add(&editor->app->cues, SOUND_MENU_ERROR);
    }
}

/* If the new theme cannot be loaded, the old one's art stands in. */
static void follow_theme(Editor *editor, Problems *problems)
{
    const char *theme = design_theme(editor_design(editor));
    EditorView *view = theme == editor->view_theme
                           ? NULL
                           : editor_view_create(editor->app->setup.art, theme, problems);
    editor->view_theme = theme;
    if (view) {
        editor_view_destroy(editor->view);
        editor->view = view;
    }
}

void editor_refresh(Editor *editor)
{
    if (!editor->preview_is_stale) {
        return;
    }
    Problems problems = {0};
    follow_theme(editor, &problems);
    problems_flush(&problems, editor->app->setup.log);
    stage_file_free(&editor->preview);
    design_build(editor_design(editor), &editor->preview, editor->file.path, editor->preview_keys);
    editor->has_preview = editor_view_show(editor->view, &editor->preview);
    editor->preview_is_stale = false;
}

static void offer_unsaved_work(Editor *editor)
{
    if (editor->file.recovered) {
        editor->dialog.about = DIALOG_RECOVER;
        return;
    }
    char *other = autosave_find_stage(editor->app->setup.settings_folder);
    if (other) {
        editor_show_message(
            editor,
            phrase_fill(editor->app->setup.art, "editor:other_unsaved", path_name(other)).text,
            true);
    }
    free(other);
}

bool editor_open(Editor *editor, const char *path, Problems *problems)
{
    const AppSetup *setup = &editor->app->setup;
    OpenFile file;
    if (!open_file_open(&file, path, art_folder(setup->art), setup->settings_folder, problems)) {
        return false;
    }
    checker_free(&editor->checker);
    path_trace_free(&editor->played);
    clip_free(&editor->clip); /* its texts were the old document's */
    open_file_close(&editor->file);
    editor->file = file;
    editor->selection = (Area){0};
    editor->chosen = editor->plane = editor->last_layer = 0;
    editor->hidden_layers = 0;
    offer_unsaved_work(editor);
    follow_theme(editor, problems);
    if (!editor->view) {
        return false;
    }
    editor_note_step(editor);
    editor_refresh(editor);
    viewport_show_start(editor);
    return true;
}

/* A drag that reaches the frame's edge scrolls on. */
static void scroll_at_edges(Editor *editor)
{
    GestureType type = editor->gesture.type;
    Rect inner = rect_inset(editor->viewport.frame, EDGE_SCROLL_ZONE * editor->viewport.scale);
    Point at = editor->mouse;
    Point way = {(at.x < inner.x) - (at.x >= inner.x + inner.width),
                 (at.y < inner.y) - (at.y >= inner.y + inner.height)};
    if (type >= GESTURE_RECTANGLE && type <= GESTURE_EDGE && (way.x || way.y) &&
        editor->mouse_leads) {
        int speed = EDGE_SCROLL_SPEED * editor->viewport.scale;
        viewport_pan(editor, (Point){way.x * speed, way.y * speed});
    }
}

void editor_autosave(Editor *editor)
{
    editor->autosave_due_ticks = 0;
    FileError error = open_file_autosave(&editor->file);
    if (error) {
        editor_show_message(
            editor,
            phrase_fill(editor->app->setup.art, "editor:no_spare", file_error_text(error)).text,
            true);
    }
}

/* Only between gestures, when the design is as it was last committed. */
static void check_and_autosave(Editor *editor)
{
    OpenFile *file = &editor->file;
    if (checker_is_ready(&editor->checker) && editor->idle_ticks >= CHECK_DELAY_TICKS) {
        checker_start(&editor->checker, document_write(file->document, WRITE_QUICKLY), file->path,
                      art_folder(editor->app->setup.art),
                      editor->searches_long ? LONG_SEARCH_SECONDS : SEARCH_SECONDS);
    }
    if (editor->autosave_due_ticks >= AUTOSAVE_DELAY_TICKS) {
        editor_autosave(editor);
    }
    if (editor->dialog.about == DIALOG_NONE && editor->typing.field == FIELD_NONE &&
        watch_tick(&file->watch, file->path)) {
        dialog_follow_file(editor);
    }
}

static void tick(App *app, Scene *scene, Intent intent)
{
    Editor *editor = (Editor *)scene;
    editor->idle_ticks += editor->idle_ticks < INT32_MAX;
    editor->still_ticks += editor->still_ticks < INT32_MAX;
    editor->message_ticks -= editor->message_ticks > 0;
    editor->escape_ticks -= editor->escape_ticks > 0;
    editor->autosave_due_ticks +=
        editor->file.autosaved_version != document_version(editor->file.document);
    checker_tick(&editor->checker);
    scroll_at_edges(editor);
    /* The stage may have moved under a mouse that has not. */
    if (editor->mouse_leads) {
        editor_follow_mouse(editor);
    }
    if (editor->gesture.type == GESTURE_NONE) {
        check_and_autosave(editor);
    }
    /* A pad cannot edit, but whoever came in with one can get out. */
    if (controls_device(app->setup.controls) == DEVICE_PAD) {
        Actions pressed = intent.pressed;
        int key = pressed & ACTION_BACK      ? GUI_ESCAPE
                  : pressed & ACTION_CONFIRM ? GUI_ENTER
                  : pressed & BUTTON_LEFT    ? GUI_LEFT
                  : pressed & BUTTON_RIGHT   ? GUI_RIGHT
                                             : 0;
        if (key == GUI_ESCAPE || (key && editor->dialog.about != DIALOG_NONE)) {
            editor_take_event(editor, (GuiEvent){GUI_KEY, .key = key});
        }
    }
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)app;
    (void)blend;
    Editor *editor = (Editor *)scene;
    const Viewport *viewport = &editor->viewport;
    viewport_fit_window(editor);
    list->size = viewport->size;
    layout_build(editor);
    editor_view_draw(editor->view,
                     (EditorCamera){viewport->frame, viewport->origin, viewport->cell_side,
                                    editor->hidden_layers},
                     list);
    guides_draw(editor, list);
    draw_list_merge(list, &editor->ui.list, (Point){0, 0}, (float)viewport->scale);
}

static bool notice(App *app, Scene *scene, Notices notices)
{
    Editor *editor = (Editor *)scene;
    viewport_fit_window(editor);
    for (int i = 0; i < notices.gui_count && scene_is_on_top(app, scene) && !app->fade.leaving;
         i++) {
        editor_take_event(editor, notices.gui[i]);
    }
    if (notices.focus_lost || notices.dropped_file || notices.quit) {
        editor_end_gesture(editor);
        editor_autosave(editor);
    }
    if (notices.dropped_file && editor->dialog.about == DIALOG_NONE) {
        dialog_leave(editor, THEN_OPEN, notices.dropped_file);
    }
    /* Asked twice, as by a system that is shutting down, it goes; the spare file has the edits. */
    bool objects = open_file_is_unsaved(&editor->file) && editor->dialog.then != THEN_QUIT &&
                   editor->dialog.about != DIALOG_RECOVER;
    if (notices.quit && objects) {
        dialog_leave(editor, THEN_QUIT, NULL);
    }
    return !notices.quit || objects;
}

static void report(const Scene *scene, AppStatus *status)
{
    const Editor *editor = (const Editor *)scene;
    status->stage_name = path_name(editor->file.path);
    status->unsaved = open_file_is_unsaved(&editor->file);
}

static void release(Scene *scene)
{
    Editor *editor = (Editor *)scene;
    if (editor->file.document) {
        document_revert(editor->file.document);
        open_file_autosave(&editor->file);
    }
    controls_set_typing(editor->app->setup.controls, false);
    checker_free(&editor->checker);
    editor_view_destroy(editor->view);
    stage_file_free(&editor->preview);
    open_file_close(&editor->file);
    clip_free(&editor->clip);
    path_trace_free(&editor->played);
    for (int arc = 0; arc < ARC_COUNT; arc++) {
        path_trace_free(&editor->arcs[arc]);
    }
    draw_list_free(&editor->ui.list);
    free(editor->dialog.next_path);
}

static const SceneClass EDITOR = {
    .name = "editor",
    .music = MUSIC_MAP,
    .fills_picture = true,
    .fills_window = true,
    .tick = tick,
    .draw = draw,
    .release = release,
    .notice = notice,
    .report = report,
};

Scene *editor_scene(App *app, const char *path, bool guards_the_game, Problems *problems)
{
    if (!art_add_bosses(app->setup.art, problems)) {
        return NULL;
    }
    Editor *editor = scene_create(&EDITOR, sizeof *editor);
    if (!editor) {
        problems_out_of_memory(problems, path);
        return NULL;
    }
    editor->app = app;
    editor->guards_the_game = guards_the_game;
    editor->ui.art = app->setup.art;
    editor->tool = editor->drawing_tool = TOOL_PENCIL;
    editor->brush = (Swatch){SWATCH_TILE, TILE_SOLID};
    editor->shows_grid = editor->shows_routes = true;
    editor->mouse = (Point){-1, -1};
    editor->problem = -1;
    viewport_fit_window(editor);
    if (!editor_open(editor, path, problems)) {
        scene_destroy(&editor->scene);
        return NULL;
    }
    return &editor->scene;
}
