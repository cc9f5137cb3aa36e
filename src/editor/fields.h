/* The values that the panels show and set: the stage's, the layer's in use, and the chosen
 * character's. Each change is one step to undo. */
#pragma once

#include "state.h"

/* Draws its label and its control, if it applies now. Returns whether it does. */
bool field_build(Editor *editor, FieldId id, Rect row);

/* Its phrase, or its key if the language has none. */
const char *field_setting_label(const Editor *editor, const ValueSpec *spec);

void field_step(Editor *editor, FieldId id, int steps);

/* For a link or a place, which is then chosen by pointing. */
void field_begin_aiming(Editor *editor, FieldId id);

void field_start_typing(Editor *editor, FieldId id);
void field_end_typing(Editor *editor, bool keeps);

/* While typing, a key or a letter. */
void field_take_event(Editor *editor, GuiEvent event);

/* What is being typed, with what an input method is composing at the caret. Places are in bytes. */
enum { SHOWN_SIZE = sizeof(Typing) + COMPOSITION_SIZE };

typedef struct {
    char text[SHOWN_SIZE];
    int caret, composed_start, composed_end;
} ShownText;

/* typing.c: a user's text is never looked up as a phrase. */
ShownText typing_shown(const Editor *editor);
void typing_insert(Typing *typing, const char *bytes); /* unless there is no room for all */
int typing_width(const Ui *ui, const char *start, const char *end);
void typing_draw_words(Ui *ui, const char *text, Rect box, Color color);
void typing_draw_line(Editor *editor, Rect box);
void typing_place_input_method(const Editor *editor, Rect box);

/* text_box.c: all but the first are for while it is open. */
typedef enum { TEXT_BOX_BODY, TEXT_BOX_PAGE, TEXT_BOX_REPLY, TEXT_BOX_LANGUAGE } TextBoxPart;

bool text_box_is_open(const Editor *editor);
void text_box_build(Editor *editor);
void text_box_press(Editor *editor, TextBoxPart part, int language);
void text_box_move_caret(Editor *editor, int lines);

/* What one is now; between fields.c and field_controls.c. */
typedef struct {
    enum {
        CONTROL_TYPE_NONE,
        CONTROL_TYPE_TEXT,
        CONTROL_TYPE_NUMBER,
        CONTROL_TYPE_CHOICE,
        CONTROL_TYPE_SWITCH,
        CONTROL_TYPE_STEPS,
        CONTROL_TYPE_AIM
    } control;
    const char *label, *tip;
    const char *text; /* in place of the number */
    int32_t value, min, max, step;
    bool can_aim, is_usual;
    bool is_prose; /* words for a player, which are typed in the text box */
} Field;

Field field_describe(const Editor *editor, FieldId id);

/* An empty text puts an option back to its usual value. */
void field_set_text(Editor *editor, FieldId id, const char *text);
