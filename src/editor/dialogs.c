/* Saving, leaving and following the file, and what has to be asked on the way. No answer but
 * "Discard" loses anything, and that one only by leaving: the rest can be undone. */

#include "state.h"

#include <kodama/os/path.h>
#include <kodama/view/panel.h>

#include <errno.h>
#include <stdlib.h>

enum { MAX_ANSWERS = 3, WIDTH = 330, PADDING = 16, BUTTON_HEIGHT = 20 };

typedef enum {
    ANSWER_NONE,
    ANSWER_CANCEL,
    ANSWER_SAVE,
    ANSWER_DISCARD,
    ANSWER_RESTORE,
    ANSWER_FORGET,
    ANSWER_RELOAD,
    ANSWER_KEEP_MINE,
    ANSWER_COPY,
    ANSWER_RETRY,
} Answer;

static const char *const LABELS[] = {
    [ANSWER_CANCEL] = "editor:cancel",       [ANSWER_SAVE] = "editor:save",
    [ANSWER_DISCARD] = "editor:discard",     [ANSWER_RESTORE] = "editor:restore",
    [ANSWER_FORGET] = "editor:discard",      [ANSWER_RELOAD] = "editor:reload",
    [ANSWER_KEEP_MINE] = "editor:keep_mine", [ANSWER_COPY] = "editor:save_copy",
    [ANSWER_RETRY] = "menu:retry",
};

static const struct {
    const char *title, *text;
    Answer answers[MAX_ANSWERS];
} DIALOGS[] = {
    [DIALOG_UNSAVED] = {"editor:unsaved_title",
                        "editor:unsaved_text",
                        {ANSWER_SAVE, ANSWER_DISCARD, ANSWER_CANCEL}},
    [DIALOG_RECOVER] = {"editor:recover_title",
                        "editor:recover_text",
                        {ANSWER_RESTORE, ANSWER_FORGET}},
    [DIALOG_CHANGED] = {"editor:changed_title",
                        "editor:changed_text",
                        {ANSWER_RELOAD, ANSWER_KEEP_MINE, ANSWER_COPY}},
    [DIALOG_NOT_SAVED] = {"editor:not_saved_title",
                          "editor:not_saved_text",
                          {ANSWER_COPY, ANSWER_RETRY, ANSWER_CANCEL}},
};

static void ask(Editor *editor, DialogType about)
{
    editor->dialog.about = about;
    editor->dialog.cursor = 0;
}

static void show_problem(Editor *editor, Problems *problems)
{
    const Problem *error = problems_find_error(problems, 0);
    editor_show_message(
        editor, phrase_fill(editor->ui.art, "editor:unreadable", error ? error->message : "").text,
        true);
    problems_flush(problems, editor->setup.log);
}

static void take_next_step(Editor *editor)
{
    Dialog dialog = editor->dialog;
    editor->dialog = (Dialog){0};
    Problems problems = {0};
    if (dialog.then == THEN_LEAVE) {
        editor->requests.leave = true;
    } else if (dialog.then == THEN_QUIT) {
        editor->requests.quit = true;
    } else if (dialog.then == THEN_OPEN && !editor_open(editor, dialog.next_path, &problems)) {
        editor->file.autosaved_version = NO_VERSION;
        show_problem(editor, &problems);
    }
    problems_free(&problems);
    free(dialog.next_path);
}

static void stay(Editor *editor)
{
    editor->dialog.then = THEN_STAY;
    take_next_step(editor);
}

static void finish_saving(Editor *editor, FileError error)
{
    if (error) {
        editor->dialog.error = error;
        ask(editor, DIALOG_NOT_SAVED);
        return;
    }
    editor_show_message(editor, phrase_fill(editor->ui.art, "editor:saved", editor->file.path).text,
                        false);
    take_next_step(editor);
}

static bool is_the_games(const Editor *editor)
{
    const EditorSetup *setup = &editor->setup;
    return setup->own_stage_folder && path_is_inside(editor->file.path, setup->game_stage_folder);
}

void dialog_save(Editor *editor)
{
    if (editor->setup.guards_the_game && is_the_games(editor)) {
        dialog_save_copy(editor);
    } else if (open_file_has_changed(&editor->file)) {
        editor->dialog.saves = true;
        ask(editor, DIALOG_CHANGED);
    } else {
        finish_saving(editor, open_file_save(&editor->file));
    }
}

/* Beside the file, or where that cannot be written, among the player's own stages. */
void dialog_save_copy(Editor *editor)
{
    const EditorSetup *setup = &editor->setup;
    OpenFile *file = &editor->file;
    char *folder = is_the_games(editor) ? NULL : path_folder(file->path);
    FileError error = folder ? open_file_save_copy(file, folder) : EACCES;
    if (error && setup->own_stage_folder) {
        error = open_file_save_copy(file, setup->own_stage_folder);
    }
    free(folder);
    finish_saving(editor, error);
}

void dialog_leave(Editor *editor, NextStep then, const char *next_path)
{
    char *copy = next_path ? string_copy(next_path) : NULL;
    free(editor->dialog.next_path);
    editor->dialog = (Dialog){.then = next_path && !copy ? THEN_STAY : then, .next_path = copy};
    if (open_file_is_unsaved(&editor->file)) {
        ask(editor, DIALOG_UNSAVED);
    } else {
        take_next_step(editor);
    }
}

static void reload(Editor *editor)
{
    Problems problems = {0};
    if (open_file_reload(&editor->file, &problems)) {
        editor->selection = (Area){0};
        editor->chosen = 0;
        editor_note_step(editor);
        viewport_pan(editor, (Point){0, 0});
        editor_show_message(editor, "editor:reloaded", false);
    } else {
        editor->file.saved_version = editor->file.autosaved_version = NO_VERSION;
        show_problem(editor, &problems);
    }
    problems_free(&problems);
}

void dialog_follow_file(Editor *editor)
{
    OpenFile *file = &editor->file;
    if (!file_exists(file->path) && file->known.data) {
        open_file_accept_change(file);
        editor_show_message(editor, "editor:file_gone", true);
    } else if (!open_file_has_changed(file)) {
        return;
    } else if (open_file_is_unsaved(file)) {
        ask(editor, DIALOG_CHANGED);
    } else {
        reload(editor);
    }
}

static void discard_recovered(Editor *editor)
{
    Problems problems = {0};
    open_file_discard_recovered(&editor->file, &problems);
    problems_flush(&problems, editor->setup.log);
    editor_note_step(editor);
    stay(editor);
    if (editor->file.recovered) {
        ask(editor, DIALOG_RECOVER);
    }
}

void dialog_answer(Editor *editor, int answer)
{
    OpenFile *file = &editor->file;
    switch (answer < 0 ? ANSWER_CANCEL : DIALOGS[editor->dialog.about].answers[answer]) {
    case ANSWER_SAVE:
    case ANSWER_RETRY:
        dialog_save(editor);
        break;
    case ANSWER_DISCARD:
        open_file_drop_autosave(file);
        take_next_step(editor);
        break;
    case ANSWER_RESTORE:
        stay(editor);
        if (open_file_has_changed(file)) {
            ask(editor, DIALOG_CHANGED);
        }
        break;
    case ANSWER_FORGET:
        discard_recovered(editor);
        break;
    case ANSWER_RELOAD:
        reload(editor);
        stay(editor);
        break;
    case ANSWER_KEEP_MINE:
        open_file_accept_change(file);
        if (editor->dialog.saves) {
            dialog_save(editor);
        } else {
            stay(editor);
        }
        break;
    case ANSWER_COPY:
        dialog_save_copy(editor);
        break;
    default:
        stay(editor);
        break;
    }
}

static int answer_count(const Dialog *dialog)
{
    return DIALOGS[dialog->about].answers[MAX_ANSWERS - 1] ? MAX_ANSWERS : MAX_ANSWERS - 1;
}

void dialog_take_key(Editor *editor, int key)
{
    Dialog *dialog = &editor->dialog;
    int count = answer_count(dialog);
    if (key == GUI_ESCAPE || (key && dialog->about == DIALOG_HELP)) {
        dialog_answer(editor, -1);
    } else if (key == GUI_ENTER) {
        dialog_answer(editor, dialog->cursor);
    } else if (key == GUI_LEFT || key == GUI_RIGHT || key == GUI_TAB) {
        dialog->cursor = (dialog->cursor + (key == GUI_LEFT ? count - 1 : 1)) % count;
    }
}

void dialog_build(Editor *editor)
{
    Ui *ui = &editor->ui;
    const Dialog *dialog = &editor->dialog;
    Rect all = {0, 0, ui->list.size.x, ui->list.size.y};
    ui_fill(ui, all, color_faded(COLOR_INK, 0.6F));
    ui_hit_area(ui, all,
                dialog->about == DIALOG_HELP ? (WidgetAction){VERB_ANSWER, -1, 0}
                                             : (WidgetAction){0},
                NULL);
    if (dialog->about == DIALOG_HELP) {
        return; /* its page is help_build's */
    }
    PhraseText text = phrase_fill(ui->art, DIALOGS[dialog->about].text,
                                  path_name(editor->file.path), file_error_text(dialog->error));
    int width = int_min(WIDTH, all.width);
    int text_height = ui_paragraph_height(ui, text.text, width - 2 * PADDING);
    int height = 3 * PADDING + UI_ROW + UI_GAP + text_height + BUTTON_HEIGHT;
    Rect card = {(all.width - width) / 2, (all.height - height) / 2, width, height};
    panel_draw(ui->art, &ui->list, PANEL_MENU, card, COLOR_WHITE, Z_UI);
    Rect body = rect_inset(card, PADDING);
    ui_label(ui, DIALOGS[dialog->about].title, cut_top(&body, UI_ROW - UI_GAP), COLOR_GOLD,
             ALIGN_LEFT);
    ui_paragraph(ui, text.text, (Point){body.x, body.y + 2 * UI_GAP}, body.width, COLOR_PAPER);
    cut_top(&body, body.height - BUTTON_HEIGHT);
    int count = answer_count(dialog);
    int each = (body.width + UI_GAP) / count - UI_GAP;
    for (int i = 0; i < count; i++) {
        ui_button(ui, cut_left(&body, each),
                  (UiButton){.label = LABELS[DIALOGS[dialog->about].answers[i]],
                             .action = {VERB_ANSWER, i, 0},
                             .chosen = i == dialog->cursor,
                             .raised = true});
        cut_left(&body, UI_GAP);
    }
}
