/* The stage editor. docs/makers/editor.md is its manual.
 *
 * It knows nothing of scenes, sound or the window. Whoever hosts it passes on events and ticks,
 * draws it, and after each call does what it has asked for:
 *
 *     each frame:  editor_notice(editor, notices);   then editor_take_requests(editor)
 *     each tick:   editor_tick(editor, intent);      then editor_take_requests(editor)
 *     each frame:  editor_draw(editor, &list); */
#pragma once

#include <kodama/platform/controls.h>
#include <kodama/view/live_stage.h>

/* All of it must outlive the editor. */
typedef struct {
    Art *art;
    Controls *controls; /* for typing; the editor does not poll them */
    FILE *log;
    const char *user_folder; /* for autosaves; may be NULL */
    const char *game_stage_folder;
    const char *own_stage_folder; /* the player's; may be NULL */
    bool guards_the_game; /* one of the game's own stages is saved as a copy, among the player's */
    int64_t review_ticks; /* to simulate after each edit; with 0 there are no marks */
} EditorSetup;

typedef struct Editor Editor;
typedef struct Playtest Playtest;

/* A file that is not there is a new stage, until it is saved. `window` is in pixels. NULL on
 * failure. */
Editor *editor_create(EditorSetup setup, const char *path, Point window, Problems *problems);
void editor_destroy(Editor *editor); /* unsaved edits stay in its autosave */

void editor_set_window(Editor *editor, Point size);

/* False if the notices ask to quit and the editor does not object. */
bool editor_notice(Editor *editor, Notices notices);
void editor_tick(Editor *editor, Intent intent);
void editor_draw(Editor *editor, DrawList *list); /* it sets the list's size */

typedef struct {
    bool leave, quit;
    bool error_sound;
    Playtest *playtest; /* the host's to run in the editor's place, and to destroy; or NULL */
} EditorRequests;

/* What has been asked for since the last call. */
EditorRequests editor_take_requests(Editor *editor);

const char *editor_path(const Editor *editor);
bool editor_is_unsaved(const Editor *editor);

/* A playtest plays the stage as it would be saved, and leaves the hero's path in the editor, which
 * must outlive it. */
const LiveStage *playtest_stage(const Playtest *playtest);

/* True if the game took a step. While it is `paused` it takes none. */
bool playtest_tick(Playtest *playtest, Buttons held, bool paused);

void playtest_restart(Playtest *playtest); /* from where it began */

/* It also ends by itself, a moment after the goal. */
void playtest_end(Playtest *playtest);
bool playtest_has_ended(const Playtest *playtest);
void playtest_destroy(Playtest *playtest);
