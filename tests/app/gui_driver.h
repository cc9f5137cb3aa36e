/* A stage maker at the rig: the editor under a mouse and keys. A failure fails the test. */
#pragma once

#include "rig.h"

#include <editing/editor_scene.h>
#include <editor/commands.h>

/* Opens a file under the rig's folder. */
Editor *gui_open(Rig *rig, const char *name);

Editor *gui_editor(const Rig *rig); /* the one that is open */

/* Each sends its events, and lets a tick pass. */
void gui_send(Rig *rig, GuiEvent event);
void gui_key(Rig *rig, int key, int with);
void gui_type(Rig *rig, const char *text);
void gui_drag(Rig *rig, Cell from, Cell to, MouseButton button);
void gui_click(Rig *rig, Cell cell);
void gui_press(Rig *rig, Verb verb, int what, int step); /* the control on show that does that */

/* Until `check` and the solver have had their say. */
void gui_await_check(Rig *rig);

/* The file's text, until the next call. */
const char *gui_read(Rig *rig, const char *name);
