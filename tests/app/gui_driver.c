#include "gui_driver.h"

#include <kodama/csv/utf8.h>
#include <kodama/os/clock.h>

#include <stdlib.h>
#include <string.h>

Editor *desk_editor(const Rig *rig)
{
    assert_true(rig->app->depth > 0);
    int level = 0;
    while (strcmp(rig->app->scenes[level]->class->name, "editor") != 0) {
        assert_true(++level < rig->app->depth);
    }
    return (Editor *)rig->app->scenes[level];
}

Editor *desk_open(Rig *rig, const char *name)
{
    rig_launch(rig, (Launch){.stage_path = temp_path(&rig->folder, name), .edits = true});
    rig_hold(rig, 0, 1);
    assert_scene(rig, "editor");
    return desk_editor(rig);
}

void desk_send(Rig *rig, GuiEvent event)
{
    app_notice(rig->app, (Notices){.gui = &event, .gui_count = 1});
    rig_hold(rig, 0, 1);
}

void desk_key(Rig *rig, int key, int with)
{
    desk_send(rig, (GuiEvent){GUI_KEY, with, .key = key});
    desk_send(rig, (GuiEvent){GUI_KEY_UP, with, .key = key});
}

void desk_type(Rig *rig, const char *text)
{
    while (*text) {
        desk_send(rig, (GuiEvent){GUI_TEXT, .letter = utf8_next(&text)});
    }
    desk_key(rig, GUI_ENTER, 0);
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

void desk_drag(Rig *rig, Cell from, Cell to, MouseButton button)
{
    const Viewport *view = &desk_editor(rig)->view;
    drag(rig, viewport_rect(view, (Area){from.x, from.y, 1, 1}),
         viewport_rect(view, (Area){to.x, to.y, 1, 1}), button);
}

void desk_click(Rig *rig, Cell cell)
{
    desk_drag(rig, cell, cell, MOUSE_LEFT);
}

void desk_press(Rig *rig, Verb verb, int what, int step)
{
    const Ui *ui = &desk_editor(rig)->ui;
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->count; widget++) {
        if (widget->deed.verb == verb && widget->deed.what == what && widget->deed.step == step) {
            drag(rig, widget->rect, widget->rect, MOUSE_LEFT);
            return;
        }
    }
    fail_msg("no control on show has the verb %d for %d", verb, what);
}

void desk_await_check(Rig *rig)
{
    while (checker_is_busy(&desk_editor(rig)->checker)) {
        rig_hold(rig, 0, 1);
        clock_sleep_ns(NS_PER_SECOND / 500);
    }
}

const char *desk_read(Rig *rig, const char *name)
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
