/* The values that the panels show and set: the stage's, the layer's in use, and the chosen
 * character's. Each change is one step to undo. */
#pragma once

#include "state.h"

/* Draws its label and its control, if it applies now. Returns whether it does. */
bool field_build(Editor *editor, FieldId id, Rect row);

/* Its phrase, or its key if the language has none. */
const char *field_setting_label(const Editor *editor, const ValueSpec *spec);

void field_step(Editor *editor, FieldId id, int steps);

/* For a parent or a place that is chosen by pointing. */
void field_aim(Editor *editor, FieldId id, Cell cell);

void field_start_typing(Editor *editor, FieldId id);
void field_end_typing(Editor *editor, bool keeps);

/* While typing, a key or a letter. */
void field_take_event(Editor *editor, GuiEvent event);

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
} Field;

Field field_describe(const Editor *editor, FieldId id);

/* An empty text puts an option back to its usual value. */
void field_set_text(Editor *editor, FieldId id, const char *text);
