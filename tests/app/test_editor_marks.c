/* The review's marks in the editor. */

#include "gui_driver.h"

#include <editor/findings.h>

#include <kodama/os/clock.h>

#include <support/program.h>

#define SKY ".,.,.,.,.,.,.,.,.,.\n"
#define SHAFT "X,X,X,.,.,.,X,X,X,X\n"
#define PIT                                               \
    "[stage]\nabilities,slash\n[tiles]\n" SKY SKY SKY     \
    ".,.,.,.,.,.,.,.,.,G\n" SHAFT SHAFT SHAFT SHAFT SHAFT \
    "X,X,X,X,X,X,X,X,X,X\n[characters]\nkind,x,y,parent,options\nplayer,0,3\n"

enum { SMALL_BUDGET = 300000, PIT_FLOOR = 8, REPLAY_TICKS = 5 * TICKS_PER_SECOND };

static void await_review(Harness *harness)
{
    gui_await_check(harness);
    do {
        clock_sleep_ns(NS_PER_SECOND / 100);
        harness_hold(harness, 0, 1);
    } while (gui_editor(harness)->review.running);
}

static Editor *open_pit(Harness *harness)
{
    harness->review_ticks = SMALL_BUDGET;
    harness_write(harness, "mine.csv", PIT);
    Editor *editor = gui_open(harness, "mine.csv");
    await_review(harness);
    return editor;
}

static int badge_count(const Editor *editor)
{
    int count = 0;
    for (int i = 0; i < editor->ui.count; i++) {
        count += editor->ui.widgets[i].action.verb == VERB_MARK;
    }
    return count;
}

static const char *hover(Harness *harness, MarkType type)
{
    Rect badge = gui_find(harness, VERB_MARK, (int)type, 0);
    gui_send(harness, (GuiEvent){GUI_MOVE, .at = {badge.x + 1, badge.y + 1}});
    return gui_editor(harness)->ui.tip.text;
}

APP_TEST(a_trap_is_marked_and_explained_and_a_click_plays_the_way_into_it)
{
    Editor *editor = open_pit(harness);
    assert_contains(finding_words_of_status(editor, "Beatable").text, "Beatable, difficulty ");
    assert_contains(hover(harness, MARK_TRAP), "A retry frees the hero");
    gui_press(harness, VERB_MARK, MARK_TRAP, 0);
    assert_scene(harness, "playtest");
    harness_hold(harness, 0, REPLAY_TICKS);
    assert_int_equal(cell_of_feet(harness_hero(harness)).y, PIT_FLOOR);
    assert_false(editor_is_unsaved(editor));
}

APP_TEST(an_edit_drops_the_marks_and_a_mended_trap_stays_away)
{
    Editor *editor = open_pit(harness);
    assert_int_equal(editor->review.found.trap_count, 1);
    gui_key(harness, 'm', 0);
    assert_int_equal(badge_count(editor), 0);
    gui_drag(harness, (Cell){3, 4}, (Cell){5, 4}, MOUSE_LEFT);
    gui_key(harness, 'm', 0);
    assert_int_equal(editor->review.marks.count, 0);
    await_review(harness);
    assert_true(review_is_rated(&editor->review.found));
    assert_int_equal(editor->review.found.trap_count, 0);
}

APP_TEST(an_edit_cancels_a_review_that_is_under_way)
{
    Editor *editor = open_pit(harness);
    live_review_outdate(&editor->review);
    findings_tick(editor);
    assert_non_null(editor->review.running);
    editor_note_step(editor);
    while (editor->review.running) {
        live_review_tick(&editor->review);
    }
    assert_int_equal(editor->review.marks.count, 0);
}

APP_TEST(with_no_route_the_obstacle_is_named_and_marked)
{
    Editor *editor = open_pit(harness);
    gui_drag(harness, (Cell){8, 0}, (Cell){8, 3}, MOUSE_LEFT);
    await_review(harness);
    assert_contains(finding_words_of_status(editor, "No").text, "No: wall at 8,");
    assert_contains(hover(harness, MARK_OBSTACLE), "This wall");
    assert_int_equal(badge_count(editor), 1);
}

APP_TEST(a_need_is_typed_on_the_card_and_its_bypass_plays_without_it)
{
    Editor *editor = open_pit(harness);
    gui_key(harness, 's', 0);
    gui_click(harness, (Cell){0, 3});
    gui_press(harness, VERB_TYPE_FIELD, FIELD_OPTION, 1);
    gui_type(harness, "slsah");
    assert_contains(editor->message.text, "did you mean \"slash\"?");
    assert_false(editor_is_unsaved(editor));
    gui_press(harness, VERB_TYPE_FIELD, FIELD_OPTION, 1);
    gui_type(harness, "slash");
    await_review(harness);
    const Leg *leg = &editor->review.found.legs[0];
    assert_int_equal(leg->bypass_count, 1);
    assert_contains(finding_words_of_bypass(editor, leg, leg->bypasses).text,
                    "meant to need slash");
    gui_key(harness, '5', 0);
    gui_press(harness, VERB_BYPASS, 0, 0);
    assert_int_equal(harness_status(harness).game->stage->abilities, 0);
    harness_hold_until_state(harness, 0, STATE_CLEARED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trap_is_marked_and_explained_and_a_click_plays_the_way_into_it),
        cmocka_unit_test(an_edit_drops_the_marks_and_a_mended_trap_stays_away),
        cmocka_unit_test(an_edit_cancels_a_review_that_is_under_way),
        cmocka_unit_test(with_no_route_the_obstacle_is_named_and_marked),
        cmocka_unit_test(a_need_is_typed_on_the_card_and_its_bypass_plays_without_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
