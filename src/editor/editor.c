/* The editor as its host sees it. */

#include "findings.h"

#include <stdlib.h>

enum {
    CHECK_DELAY_TICKS = TICKS_PER_SECOND / 4,
    AUTOSAVE_DELAY_TICKS = TICKS_PER_SECOND,
    SEARCH_SECONDS = 15,
    LONG_SEARCH_SECONDS = 120,
    EDGE_SCROLL_ZONE = 8,
    EDGE_SCROLL_SPEED = 6,
};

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

/* Only between gestures, when the design is as it was last committed. */
static void check_and_autosave(Editor *editor)
{
    OpenFile *file = &editor->file;
    if (checker_is_ready(&editor->checker) && editor->idle_ticks >= CHECK_DELAY_TICKS) {
        checker_start(&editor->checker, document_write(file->document, WRITE_QUICKLY), file->path,
                      art_folder(editor->setup.art),
                      editor->searches_long ? LONG_SEARCH_SECONDS : SEARCH_SECONDS);
    }
    if (editor->autosave_due_ticks >= AUTOSAVE_DELAY_TICKS) {
        editor_autosave(editor);
    }
    if (editor->dialog.about == DIALOG_NONE && editor->typing.field == FIELD_NONE &&
        file_watch_tick(&file->watch, file->path)) {
        dialog_follow_file(editor);
    }
}

static void show_look(Editor *editor)
{
    int version = document_version(editor->file.document);
    if (editor->tab != TAB_STAGE || editor->look_version != version) {
        look_preview_destroy(editor->look_preview);
        editor->look_preview = NULL;
    }
    if (editor->tab == TAB_STAGE && !editor->look_preview) {
        editor->look_preview =
            look_preview_create(editor->setup.art, editor_design(editor), editor->file.path);
        editor->look_version = version;
    }
    if (editor->look_preview) {
        look_preview_tick(editor->look_preview);
    }
}

void editor_tick(Editor *editor, Intent intent)
{
    editor->idle_ticks += editor->idle_ticks < INT32_MAX;
    editor->still_ticks += editor->still_ticks < INT32_MAX;
    editor->message_ticks -= editor->message_ticks > 0;
    editor->escape_ticks -= editor->escape_ticks > 0;
    editor->autosave_due_ticks +=
        editor->file.autosaved_version != document_version(editor->file.document);
    checker_tick(&editor->checker);
    findings_tick(editor);
    scroll_at_edges(editor);
    show_look(editor);
    /* The stage may have moved under a mouse that has not. */
    if (editor->mouse_leads) {
        editor_follow_mouse(editor);
    }
    if (editor->gesture.type == GESTURE_NONE) {
        check_and_autosave(editor);
    }
    /* A pad cannot edit, but whoever came in with one can get out. */
    if (controls_device(editor->setup.controls) == DEVICE_PAD) {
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

void editor_draw(Editor *editor, DrawList *list)
{
    const Viewport *viewport = &editor->viewport;
    list->size = viewport->size;
    bars_build(editor);
    editor_view_draw(editor->view,
                     (EditorCamera){viewport->frame, viewport->origin, viewport->cell_side,
                                    editor->hidden_layers},
                     list);
    guides_draw(editor, list);
    draw_list_merge(list, &editor->ui.list, (Point){0, 0}, (float)viewport->scale);
}

void editor_set_window(Editor *editor, Point size)
{
    editor->window = size;
    viewport_fit_window(editor);
}

bool editor_notice(Editor *editor, Notices notices)
{
    /* Events that follow a request to hand over the window are not the editor's. */
    const EditorRequests *asked = &editor->requests;
    for (int i = 0; i < notices.gui_count && !asked->leave && !asked->quit && !asked->playtest;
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
    /* Asked twice, as by a system that is shutting down, it goes; the autosave has the edits. */
    bool objects = open_file_is_unsaved(&editor->file) && editor->dialog.then != THEN_QUIT &&
                   editor->dialog.about != DIALOG_RECOVER;
    if (notices.quit && objects) {
        dialog_leave(editor, THEN_QUIT, NULL);
    }
    return !notices.quit || objects;
}

EditorRequests editor_take_requests(Editor *editor)
{
    EditorRequests requests = editor->requests;
    editor->requests = (EditorRequests){0};
    return requests;
}

const char *editor_path(const Editor *editor)
{
    return editor->file.path;
}

bool editor_is_unsaved(const Editor *editor)
{
    return open_file_is_unsaved(&editor->file);
}

void editor_destroy(Editor *editor)
{
    if (editor->file.document) {
        document_revert(editor->file.document);
        open_file_autosave(&editor->file);
    }
    controls_set_typing(editor->setup.controls, false);
    checker_free(&editor->checker);
    live_review_free(&editor->review);
    editor_view_destroy(editor->view);
    path_list_free(&editor->themes);
    stage_file_free(&editor->preview);
    look_preview_destroy(editor->look_preview);
    links_free(&editor->links);
    open_file_close(&editor->file);
    clip_free(&editor->clip);
    path_trace_free(&editor->played);
    for (int arc = 0; arc < ARC_COUNT; arc++) {
        path_trace_free(&editor->arcs[arc]);
    }
    draw_list_free(&editor->ui.list);
    free(editor->dialog.next_path);
    free(editor);
}

Editor *editor_create(EditorSetup setup, const char *path, Point window, Problems *problems)
{
    Editor *editor = memory_alloc(sizeof *editor);
    editor->setup = setup;
    editor->ui.art = setup.art;
    editor->tool = editor->drawing_tool = TOOL_PENCIL;
    editor->brush = (Swatch){SWATCH_TILE, TILE_SOLID};
    editor->shows_grid = editor->shows_routes = true;
    editor->shows_marks = setup.review_ticks > 0;
    editor->mouse = (Point){-1, -1};
    editor->problem = -1;
    editor_set_window(editor, window);
    if (!editor_open(editor, path, problems)) {
        editor_destroy(editor);
        return NULL;
    }
    return editor;
}
