/* All that a key or a button can ask of the editor. One table gives the keys, the tips and the page
 * of shortcuts. */
#pragma once

#include "state.h"

typedef enum {
    COMMAND_TOOL,
    COMMAND_SAVE = COMMAND_TOOL + TOOL_COUNT,
    COMMAND_SAVE_COPY,
    COMMAND_UNDO,
    COMMAND_REDO,
    COMMAND_COPY,
    COMMAND_CUT,
    COMMAND_PASTE,
    COMMAND_SELECT_ALL,
    COMMAND_DELETE,
    COMMAND_TURN,
    COMMAND_LAST_BRUSH,
    COMMAND_NEXT_BRUSH,
    COMMAND_NEXT_PLANE,
    COMMAND_PLAY,
    COMMAND_PLAY_START,
    COMMAND_ARCS,
    COMMAND_ROUTES,
    COMMAND_MARKS,
    COMMAND_GRID,
    COMMAND_NEXT_PROBLEM,
    COMMAND_ZOOM_IN,
    COMMAND_ZOOM_OUT,
    COMMAND_SHOW_ALL,
    COMMAND_SHOW_START,
    COMMAND_HELP,
    COMMAND_LEAVE,
    /* The page of shortcuts lists those above. */
    COMMAND_TAB,
    COMMAND_ADD_LAYER = COMMAND_TAB + TAB_COUNT,
    COMMAND_REMOVE_LAYER,
    COMMAND_KEEP_PROOF,
    COMMAND_SEARCH_LONG,
    COMMAND_COUNT
} EditorCommand;

typedef struct {
    const char *label, *icon;
    int key, with;
    const char *key_name; /* NULL if it has no key */
} CommandInfo;

const CommandInfo *command_info(EditorCommand command);

/* COMMAND_COUNT if the key has none. */
EditorCommand command_of_key(int key, int with);

bool command_is_possible(const Editor *editor, EditorCommand command);
void command_run(Editor *editor, EditorCommand command);

/* Goes to one of the checker's problems. */
void command_show_problem(Editor *editor, int index);

/* With its key in its tip. */
void command_build(Editor *editor, EditorCommand command, Rect rect, bool labelled);
