/* Saving, leaving and following the file, and what has to be asked on the way. No answer but
 * "Discard" loses anything, and that one only by leaving: the rest can be undone. */

#include "editor.h"
#include "errors.h"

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
} QUESTIONS[] = {
    [ASK_UNSAVED] = {"editor:unsaved_title",
                     "editor:unsaved_text",
                     {ANSWER_SAVE, ANSWER_DISCARD, ANSWER_CANCEL}},
    [ASK_RECOVER] = {"editor:recover_title",
                     "editor:recover_text",
                     {ANSWER_RESTORE, ANSWER_FORGET}},
    [ASK_CHANGED] = {"editor:changed_title",
                     "editor:changed_text",
                     {ANSWER_RELOAD, ANSWER_KEEP_MINE, ANSWER_COPY}},
    [ASK_NOT_SAVED] = {"editor:not_saved_title",
                       "editor:not_saved_text",
                       {ANSWER_COPY, ANSWER_RETRY, ANSWER_CANCEL}},
};

static void ask(Editor *editor, Asking about)
{
    editor->question.about = about;
    editor->question.cursor = 0;
}

static void tell_problem(Editor *editor, Problems *problems)
{
    const Problem *error = errors_find(problems, 0);
    editor_say(editor,
               phrase_fill(editor->ui.art, "editor:unreadable", error ? error->message : "").text,
               true);
    problems_flush(problems, editor->app->setup.log);
}

static void go_on(Editor *editor)
{
    Question question = editor->question;
    editor->question = (Question){0};
    Problems problems = {0};
    if (question.then == THEN_LEAVE) {
        app_leave(editor->app);
    } else if (question.then == THEN_QUIT) {
        app_quit(editor->app);
    } else if (question.then == THEN_OPEN && !editor_open(editor, question.next_path, &problems)) {
        editor->work.spared_version = NO_VERSION;
        tell_problem(editor, &problems);
    }
    problems_free(&problems);
    free(question.next_path);
}

static void stay(Editor *editor)
{
    editor->question.then = THEN_STAY;
    go_on(editor);
}

static void finish_saving(Editor *editor, FileError error)
{
    if (error) {
        editor->question.error = error;
        ask(editor, ASK_NOT_SAVED);
        return;
    }
    editor_say(editor, phrase_fill(editor->ui.art, "editor:saved", editor->work.path).text, false);
    go_on(editor);
}

static bool is_the_games(const Editor *editor)
{
    const AppSetup *setup = &editor->app->setup;
    return setup->own_stage_folder && path_is_inside(editor->work.path, setup->stage_folder);
}

void questions_save(Editor *editor)
{
    if (editor->guards_the_game && is_the_games(editor)) {
        questions_save_copy(editor);
    } else if (work_file_has_changed(&editor->work)) {
        editor->question.saves = true;
        ask(editor, ASK_CHANGED);
    } else {
        finish_saving(editor, work_save(&editor->work));
    }
}

/* Beside the file, or where that cannot be written, among the player's own stages. */
void questions_save_copy(Editor *editor)
{
    const AppSetup *setup = &editor->app->setup;
    Work *work = &editor->work;
    char *folder = is_the_games(editor) ? NULL : path_folder(work->path);
    FileError error = folder ? work_save_copy(work, folder, setup->settings_folder) : EACCES;
    if (error && setup->own_stage_folder) {
        error = work_save_copy(work, setup->own_stage_folder, setup->settings_folder);
    }
    free(folder);
    finish_saving(editor, error);
}

void questions_leave(Editor *editor, Sequel then, const char *next_path)
{
    char *copy = next_path ? string_copy(next_path) : NULL;
    free(editor->question.next_path);
    editor->question = (Question){.then = next_path && !copy ? THEN_STAY : then, .next_path = copy};
    if (work_is_unsaved(&editor->work)) {
        ask(editor, ASK_UNSAVED);
    } else {
        go_on(editor);
    }
}

static void reload(Editor *editor)
{
    Problems problems = {0};
    if (work_reload(&editor->work, &problems)) {
        editor->selection = (Area){0};
        editor->chosen = 0;
        editor_note_step(editor);
        viewport_pan(editor, (Point){0, 0});
        editor_say(editor, "editor:reloaded", false);
    } else {
        editor->work.saved_version = editor->work.spared_version = NO_VERSION;
        tell_problem(editor, &problems);
    }
    problems_free(&problems);
}

void questions_follow_file(Editor *editor)
{
    Work *work = &editor->work;
    if (!file_exists(work->path) && work->known.data) {
        work_overrule_file(work);
        editor_say(editor, "editor:file_gone", true);
    } else if (!work_file_has_changed(work)) {
        return;
    } else if (work_is_unsaved(work)) {
        ask(editor, ASK_CHANGED);
    } else {
        reload(editor);
    }
}

void questions_answer(Editor *editor, int answer)
{
    Work *work = &editor->work;
    switch (answer < 0 ? ANSWER_CANCEL : QUESTIONS[editor->question.about].answers[answer]) {
    case ANSWER_SAVE:
    case ANSWER_RETRY:
        questions_save(editor);
        break;
    case ANSWER_DISCARD:
        work_drop_spare(work);
        go_on(editor);
        break;
    case ANSWER_RESTORE:
        stay(editor);
        if (work_file_has_changed(work)) {
            ask(editor, ASK_CHANGED);
        }
        break;
    case ANSWER_FORGET:
        work_forget_recovered(work);
        editor_note_step(editor);
        editor_spare(editor);
        stay(editor);
        break;
    case ANSWER_RELOAD:
        reload(editor);
        stay(editor);
        break;
    case ANSWER_KEEP_MINE:
        work_overrule_file(work);
        if (editor->question.saves) {
            questions_save(editor);
        } else {
            stay(editor);
        }
        break;
    case ANSWER_COPY:
        questions_save_copy(editor);
        break;
    default:
        stay(editor);
        break;
    }
}

static int answer_count(const Question *question)
{
    return QUESTIONS[question->about].answers[MAX_ANSWERS - 1] ? MAX_ANSWERS : MAX_ANSWERS - 1;
}

void questions_take_key(Editor *editor, int key)
{
    Question *question = &editor->question;
    int count = answer_count(question);
    if (key == GUI_ESCAPE || (key && question->about == ASK_HELP)) {
        questions_answer(editor, -1);
    } else if (key == GUI_ENTER) {
        questions_answer(editor, question->cursor);
    } else if (key == GUI_LEFT || key == GUI_RIGHT || key == GUI_TAB) {
        question->cursor = (question->cursor + (key == GUI_LEFT ? count - 1 : 1)) % count;
    }
}

void questions_build(Editor *editor)
{
    Ui *ui = &editor->ui;
    const Question *question = &editor->question;
    Rect all = {0, 0, ui->list.size.x, ui->list.size.y};
    ui_fill(ui, all, color_faded(COLOR_INK, 0.6F));
    ui_spot(ui, all, question->about == ASK_HELP ? (Deed){VERB_ANSWER, -1, 0} : (Deed){0}, NULL);
    if (question->about == ASK_HELP) {
        help_build(editor);
        return;
    }
    PhraseText text = phrase_fill(ui->art, QUESTIONS[question->about].text,
                                  path_name(editor->work.path), file_error_text(question->error));
    int width = int_min(WIDTH, all.width);
    int text_height = ui_paragraph_height(ui, text.text, width - 2 * PADDING);
    int height = 3 * PADDING + UI_ROW + UI_GAP + text_height + BUTTON_HEIGHT;
    Rect card = {(all.width - width) / 2, (all.height - height) / 2, width, height};
    panel_draw(ui->art, &ui->list, PANEL_MENU, card, COLOR_WHITE, Z_UI);
    Rect body = rect_inset(card, PADDING);
    ui_label(ui, QUESTIONS[question->about].title, cut_top(&body, UI_ROW - UI_GAP), COLOR_GOLD,
             ALIGN_LEFT);
    ui_paragraph(ui, text.text, (Point){body.x, body.y + 2 * UI_GAP}, body.width, COLOR_PAPER);
    cut_top(&body, body.height - BUTTON_HEIGHT);
    int count = answer_count(question);
    int each = (body.width + UI_GAP) / count - UI_GAP;
    for (int i = 0; i < count; i++) {
        ui_button(ui, cut_left(&body, each),
                  (UiButton){.label = LABELS[QUESTIONS[question->about].answers[i]],
                             .deed = {VERB_ANSWER, i, 0},
                             .chosen = i == question->cursor,
                             .raised = true});
        cut_left(&body, UI_GAP);
    }
}
