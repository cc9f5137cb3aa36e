/* What every part of the editor does after it has changed the design. */

#include "state.h"

enum { MESSAGE_TICKS = 3 * TICKS_PER_SECOND };

void editor_touch(Editor *editor)
{
    editor->preview_is_stale = editor->arcs_are_stale = true;
}

void editor_note_step(Editor *editor)
{
    const Design *design = editor_design(editor);
    editor_touch(editor);
    checker_outdate(&editor->checker);
    live_review_outdate(&editor->review);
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
             phrase(editor->setup.art, text));
    editor->message_is_bad = is_bad;
    editor->message_ticks = is_bad ? 2 * MESSAGE_TICKS : MESSAGE_TICKS;
    if (is_bad) {
        editor->requests.error_sound = true;
    }
}

const char *editor_name_of(const Editor *editor, int32_t key)
{
    const DesignPlacement *placement = design_placement(editor_design(editor), key);
    return !placement      ? ""
           : placement->id ? design_text(editor_design(editor), placement->id)
                           : kind_name((Kind)placement->kind);
}

void editor_autosave(Editor *editor)
{
    editor->autosave_due_ticks = 0;
    FileError error = open_file_autosave(&editor->file);
    if (error) {
        editor_show_message(
            editor, phrase_fill(editor->setup.art, "editor:no_spare", file_error_text(error)).text,
            true);
    }
}

/* If the theme cannot be loaded, the old one's art is used, or else the game's usual one. */
void editor_load_theme(Editor *editor, Problems *problems)
{
    const Design *design = editor_design(editor);
    Art *art = editor->setup.art;
    editor->view_theme = design->head.settings[STAGE_SETTING_THEME];
    editor->view_hour = (Hour)design->head.settings[STAGE_SETTING_HOUR];
    path_list_free(&editor->themes);
    editor->themes = theme_names((ThemeSearch){editor->file.path, art_folder(art)});
    EditorView *view = editor_view_create(art, editor->file.path, design_theme(design),
                                          editor->view_hour, problems);
    if (!view && !editor->view) {
        Problems told_already = {0};
        view = editor_view_create(art, "", THEME_USUAL, HOUR_USUAL, &told_already);
        problems_free(&told_already);
    }
    if (view) {
        editor_view_destroy(editor->view);
        editor->view = view;
    }
}

void editor_follow_theme(Editor *editor, Problems *problems)
{
    const int32_t *settings = editor_design(editor)->head.settings;
    if (settings[STAGE_SETTING_THEME] != editor->view_theme ||
        (Hour)settings[STAGE_SETTING_HOUR] != editor->view_hour) {
        editor_load_theme(editor, problems);
    }
}

void editor_refresh(Editor *editor)
{
    if (!editor->preview_is_stale) {
        return;
    }
    Problems problems = {0};
    editor_follow_theme(editor, &problems);
    problems_flush(&problems, editor->setup.log);
    stage_file_free(&editor->preview);
    design_build(editor_design(editor), &editor->preview, editor->file.path, editor->preview_keys);
    editor_view_show(editor->view, &editor->preview);
    links_free(&editor->links);
    editor->links =
        links_collect(editor_design(editor), &editor->preview.stage, editor->preview_keys);
    editor->preview_is_stale = false;
}
