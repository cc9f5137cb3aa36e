#include "gui_driver.h"

#include <kodama/csv/utf8.h>
#include <kodama/os/clock.h>

#include <stdlib.h>
#include <string.h>

Editor *gui_editor(const Harness *harness)
{
    assert_true(harness->app->depth > 0);
    int level = 0;
    while (strcmp(harness->app->scenes[level]->class->name, "editor") != 0) {
        assert_true(++level < harness->app->depth);
    }
    return ((EditorScene *)harness->app->scenes[level])->editor;
}

Editor *gui_open(Harness *harness, const char *name)
{
    harness_launch(harness,
                   (Launch){.stage_path = temp_path(&harness->folder, name), .edits = true});
    harness_hold(harness, 0, 1);
    assert_scene(harness, "editor");
    return gui_editor(harness);
}

void gui_send(Harness *harness, GuiEvent event)
{
    app_notice(harness->app, (Notices){.gui = &event, .gui_count = 1});
    harness_hold(harness, 0, 1);
}

void gui_key(Harness *harness, int key, int with)
{
    gui_send(harness, (GuiEvent){GUI_KEY, with, .key = key});
    gui_send(harness, (GuiEvent){GUI_KEY_UP, with, .key = key});
}

void gui_type(Harness *harness, const char *text)
{
    while (*text) {
        gui_send(harness, (GuiEvent){GUI_TEXT, .letter = utf8_next(&text)});
    }
    gui_key(harness, GUI_ENTER, 0);
}

static void drag(Harness *harness, Rect from, Rect to, MouseButton button)
{
    Point first = {from.x + from.width / 2, from.y + from.height / 2};
    Point last = {to.x + to.width / 2, to.y + to.height / 2};
    const GuiEvent events[] = {{GUI_MOVE, .at = first},
                               {GUI_PRESS, .at = first, .button = button},
                               {GUI_MOVE, .at = last},
                               {GUI_RELEASE, .at = last, .button = button}};
    app_notice(harness->app, (Notices){.gui = events, .gui_count = COUNT_OF(events)});
    harness_hold(harness, 0, 1);
}

void gui_drag(Harness *harness, Cell from, Cell to, MouseButton button)
{
    const Viewport *viewport = &gui_editor(harness)->viewport;
    drag(harness, viewport_rect(viewport, (Area){from.x, from.y, 1, 1}),
         viewport_rect(viewport, (Area){to.x, to.y, 1, 1}), button);
}

void gui_click(Harness *harness, Cell cell)
{
    gui_drag(harness, cell, cell, MOUSE_LEFT);
}

Rect gui_find(const Harness *harness, Verb verb, int what, int step)
{
    const Ui *ui = &gui_editor(harness)->ui;
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->count; widget++) {
        if (widget->action.verb == verb && widget->action.what == what &&
            widget->action.step == step) {
            return widget->rect;
        }
    }
    fail_msg("no control on show has the verb %d for %d", verb, what);
    return (Rect){0};
}

void gui_press(Harness *harness, Verb verb, int what, int step)
{
    Rect rect = gui_find(harness, verb, what, step);
    drag(harness, rect, rect, MOUSE_LEFT);
}

void gui_take(Harness *harness, Kind kind)
{
    gui_key(harness, '1', 0);
    gui_press(harness, VERB_GROUP, palette_group(TILE_COUNT + (int)kind), 0);
    gui_press(harness, VERB_BRUSH, TILE_COUNT + (int)kind, 0);
}

void gui_await_check(Harness *harness)
{
    while (checker_is_busy(&gui_editor(harness)->checker)) {
        harness_hold(harness, 0, 1);
        clock_sleep_ns(NS_PER_SECOND / 500);
    }
}

const char *gui_read(Harness *harness, const char *name)
{
    static char text[8192];
    char *path = string_format("%s/%s", harness->folder.path, name);
    Bytes bytes = {0};
    assert_int_equal(file_read(path, sizeof text - 1, &bytes), 0);
    snprintf(text, sizeof text, "%s", bytes.data);
    free(bytes.data);
    free(path);
    return text;
}
