/* Opening a stage, in place of any that is open. */

#include "state.h"

#include <kodama/os/path.h>

#include <stdlib.h>

static void offer_unsaved_work(Editor *editor)
{
    if (editor->file.recovered) {
        editor->dialog.about = DIALOG_RECOVER;
        return;
    }
    char *other = autosave_find_stage(editor->setup.user_folder);
    if (other) {
        editor_show_message(
            editor, phrase_fill(editor->setup.art, "editor:other_unsaved", path_name(other)).text,
            true);
    }
    free(other);
}

bool editor_open(Editor *editor, const char *path, Problems *problems)
{
    const EditorSetup *setup = &editor->setup;
    OpenFile file;
    if (!open_file_open(&file, path, art_folder(setup->art), setup->user_folder, problems)) {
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
    editor_load_theme(editor, problems);
    if (!editor->view) {
        return false;
    }
    editor_note_step(editor);
    editor_refresh(editor);
    viewport_show_start(editor);
    editor->look_version = -1;
    return true;
}
