/* A stage maker at the harness: the editor under a mouse and keys. A failure fails the test. */
#pragma once

#include "harness.h"

#include <editing/editor_scene.h>
#include <editor/commands.h>

/* Opens a file under the harness's folder. */
Editor *gui_open(Harness *harness, const char *name);

Editor *gui_editor(const Harness *harness); /* the one that is open */

/* Each sends its events, and lets a tick pass. */
void gui_send(Harness *harness, GuiEvent event);
void gui_key(Harness *harness, int key, int with);
void gui_type(Harness *harness, const char *text);
void gui_drag(Harness *harness, Cell from, Cell to, MouseButton button);
void gui_click(Harness *harness, Cell cell);
void gui_press(Harness *harness, Verb verb, int what,
               int step);                   /* the control on show that does that */
void gui_take(Harness *harness, Kind kind); /* from the palette */

/* Where that control is. */
Rect gui_find(const Harness *harness, Verb verb, int what, int step);

/* Until `check` and the solver have had their say. */
void gui_await_check(Harness *harness);

/* The file's text, until the next call. */
const char *gui_read(Harness *harness, const char *name);
