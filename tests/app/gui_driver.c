#include "gui_driver.h"

#include <kodama/csv/utf8.h>
#include <kodama/os/clock.h>

#include <stdlib.h>
#include <string.h>

Editor *gui_editor(const Rig *rig)
{
    assert_true(rig->app->depth > 0);
    int level = 0;
    while (strcmp(rig->app->scenes[level]->class->name, "editor") != 0) {
        assert_true(++level < rig->app->depth);
    }
    return ((EditorScene *)rig->app->scenes[level])->editor;
}

Editor *gui_open(Rig *rig, const char *name)
{
    rig_launch(rig, (Launch){.stage_path = temp_path(&rig->folder, name), .edits = true});
    rig_hold(rig, 0, 1);
    assert_scene(rig, "editor");
    return gui_editor(rig);
}

void gui_send(Rig *rig, GuiEvent event)
{
    app_notice(rig->app, (Notices){.gui = &event, .gui_count = 1});
    rig_hold(rig, 0, 1);
}

void gui_key(Rig *rig, int key, int with)
{
    gui_send(rig, (GuiEvent){GUI_KEY, with, .key = key});
    gui_send(rig, (GuiEvent){GUI_KEY_UP, with, .key = key});
}

void gui_type(Rig *rig, const char *text)
{
    while (*text) {
        gui_send(rig, (GuiEvent){GUI_TEXT, .letter = utf8_next(&text)});
    }
    gui_key(rig, GUI_ENTER, 0);
}

static void drag(Rig *rig, Rect from, Rect to, MouseButton button)
{
    Point first = {from.x + from.width / 2, from.y + from.height / 2};
    Point last = {to.x + to.width / 2, to.y + to.height / 2};
    const GuiEvent events[] = {{GUI_MOVE, .at = first},
                               {GUI_PRESS, .at = first, .button = button},
                               {GUI_MOVE, .at = last},
                               {GUI_RELEASE, .at = last, .button = button}};
    app_notice(rig->app, (Notices){.gui = events, .gui_count = COUNT_OF(events)});
    rig_hold(rig, 0, 1);
}

void gui_drag(Rig *rig, Cell from, Cell to, MouseButton button)
{
    const Viewport *viewport = &gui_editor(rig)->viewport;
    drag(rig, viewport_rect(viewport, (Area){from.x, from.y, 1, 1}),
         viewport_rect(viewport, (Area){to.x, to.y, 1, 1}), button);
}

void gui_click(Rig *rig, Cell cell)
{
    gui_drag(rig, cell, cell, MOUSE_LEFT);
}

void gui_press(Rig *rig, Verb verb, int what, int step)
{
    const Ui *ui = &gui_editor(rig)->ui;
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->count; widget++) {
        if (widget->action.verb == verb && widget->action.what == what &&
            widget->action.step == step) {
            drag(rig, widget->rect, widget->rect, MOUSE_LEFT);
            return;
        }
    }
    fail_msg("no control on show has the verb %d for %d", verb, what);
}

void gui_await_check(Rig *rig)
{
    while (checker_is_busy(&gui_editor(rig)->checker)) {
        rig_hold(rig, 0, 1);
        clock_sleep_ns(NS_PER_SECOND / 500);
    }
}

const char *gui_read(Rig *rig, const char *name)
{
    static char text[8192];
    char *path = string_format("%s/%s", rig->folder.path, name);
    Bytes bytes = {0};
    assert_int_equal(file_read(path, sizeof text - 1, &bytes), 0);
    snprintf(text, sizeof text, "%s", bytes.data);
    free(bytes.data);
    free(path);
    return text;
}
