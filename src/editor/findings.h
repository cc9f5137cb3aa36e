/* What the editor shows of a review: marks on the stage, a list on the Check page, and replays. */
#pragma once

#include "state.h"

/* findings.c */
void findings_tick(Editor *editor); /* starts the review once the solver has a route */
void findings_toggle(Editor *editor);
void findings_build_marks(Editor *editor, Rect frame);
void findings_build_list(Editor *editor, Rect *column);
void findings_press(Editor *editor, WidgetAction action);

/* Whether the solver has had its say on the stage that is on show. While a gesture shows another,
 * slots mean something else. */
static inline bool findings_are_current(const Editor *editor)
{
    return !checker_is_busy(&editor->checker) && editor->checker.problems.error_count == 0 &&
           editor->checker.report.stage_hash == editor->preview.stage.hash;
}

static inline bool findings_have_obstacle(const Editor *editor)
{
    return findings_are_current(editor) && editor->checker.report.verdict != VERDICT_SOLVED;
}

/* finding_words.c */
PhraseText finding_words(const Editor *editor, const StageMark *mark);
PhraseText finding_words_of_bypass(const Editor *editor, const Leg *leg, const Bypass *bypass);

/* The verdict, with the difficulty or the obstacle. */
PhraseText finding_words_of_status(const Editor *editor, const char *verdict);
