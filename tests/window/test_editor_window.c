/* The real editor, in a real window, under a real mouse. */

#include <support/unit.h>

#include "x_screen.h"

#include <kodama/os/file.h>
#include <kodama/view/draw_list.h>

#include <stdio.h>
#include <stdlib.h>

#define SAVED "^Kodama: mine.csv$"
#define UNSAVED "^Kodama: mine.csv .not saved.$"

/* Places in a 640x480 window that shows a new stage, whose ground starts in row 11. */
static const Point WINDOW = {80, 60}; /* on the screen */
static const Point FIRST_CELL = {188, 87};
static const Point PLANK = {76, 97};
static const Point PICKUPS = {48, 55};
static const Point COIN = {18, 97}; /* the first of its group, so new kinds do not move it */
static const Point RECTANGLE = {198, 11};
static const Point UNDO = {63, 11};
static const Point REDO = {84, 11};
static const Point SAVE = {33, 11};
static const Point TOP_BAR = {360, 1};
static const uint32_t BAR_COLOR = 0x282447;

static bool is_titled(void *title)
{
    return xdotool("search", "--onlyvisible", "--name", title);
}

static bool shows_editor(void *context)
{
    Fixture *fixture = context;
    assert_true(screen_grab(&fixture->now));
    const uint32_t *row = fixture->now.pixels[TOP_BAR.y];
    return (row[TOP_BAR.x] & 0xFFFFFF) == BAR_COLOR && (row[0] & 0xFFFFFF) == BAR_COLOR &&
           (row[PICTURE_WIDTH - 1] & 0xFFFFFF) == BAR_COLOR;
}

static bool shows_play(void *fixture)
{
    return !shows_editor(fixture);
}

static bool has_an_autosave(void *context)
{
    (void)context;
    PathList files = {0};
    bool found = folder_list("unsaved", ".csv", &files) == 0 && files.count > 0;
    path_list_free(&files);
    return found;
}

static Point cell(int x, int y)
{
    return (Point){FIRST_CELL.x + x * CELL_ART_PX, FIRST_CELL.y + y * CELL_ART_PX};
}

static void mouse(Point at, const char *action, const char *button)
{
    char x[16];
    char y[16];
    snprintf(x, sizeof x, "%d", WINDOW.x + at.x);
    snprintf(y, sizeof y, "%d", WINDOW.y + at.y);
    assert_true(xdotool("mousemove", x, y, action, button));
}

static void click(Point at)
{
    mouse(at, "click", "1");
}

static void drag(Point from, Point to, const char *button)
{
    mouse(from, "mousedown", button);
    mouse(to, "mouseup", button);
}

static void start_editor(Fixture *fixture, const char *title)
{
    screen_start(&fixture->screen, WORDS(KODAMA, "edit", "mine.csv"));
    assert_true(screen_wait(&fixture->screen, is_titled, (void *)title));
}

static void await_title(Fixture *fixture, const char *title)
{
    assert_true(screen_wait(&fixture->screen, is_titled, (void *)title));
}

static void assert_file_has(const char *part)
{
    Bytes bytes;
    assert_int_equal(file_read("mine.csv", SIZE_MAX, &bytes), 0);
    assert_contains(bytes.data, part);
    free(bytes.data);
}

TEST(a_stage_built_with_the_mouse_is_played_saved_and_solved)
{
    Fixture *fixture = *state;
    start_editor(fixture, SAVED);
    assert_true(screen_wait(&fixture->screen, shows_editor, fixture));
    /* A pit, a bridge over it, and coins on that. */
    click(RECTANGLE);
    drag(cell(5, 11), cell(8, 13), "3");
    click(PLANK);
    drag(cell(5, 11), cell(8, 11), "1");
    click(PICKUPS);
    click(COIN);
    drag(cell(6, 10), cell(7, 10), "1");
    await_title(fixture, UNSAVED);

    for (int i = 0; i < 3; i++) {
        click(UNDO);
    }
    await_title(fixture, SAVED);
    click(REDO);
    click(REDO);
    assert_true(xdotool("key", "ctrl+y"));
    await_title(fixture, UNSAVED);

    /* Only clearing the stage brings the editor back by itself. */
    mouse(cell(3, 10), "key", "Tab");
    assert_true(screen_wait(&fixture->screen, shows_play, fixture));
    assert_true(xdotool("keydown", "Right"));
    assert_true(screen_wait(&fixture->screen, shows_editor, fixture));
    assert_true(xdotool("keyup", "Right"));

    click(SAVE);
    await_title(fixture, SAVED);
    assert_true(screen_stop_game(&fixture->screen));
    assert_file_has("\n.,.,P,.,.,.,O,O,.,.,");
    assert_file_has("\nX,X,X,X,X,T,T,T,T,X,");
    assert_file_has("\nX,X,X,X,X,.,.,.,.,X,");
    assert_true(screen_run(WORDS(KODAMA, "solve", "mine.csv")));
}

TEST(an_editor_that_is_killed_offers_its_work_at_the_next_start)
{
    Fixture *fixture = *state;
    start_editor(fixture, SAVED);
    assert_true(screen_wait(&fixture->screen, shows_editor, fixture));
    drag(cell(0, 2), cell(2, 2), "1");
    assert_true(screen_wait(&fixture->screen, has_an_autosave, NULL));
    screen_kill_game(&fixture->screen);
    assert_false(file_exists("mine.csv"));

    start_editor(fixture, UNSAVED);
    assert_true(xdotool("key", "Return", "ctrl+s"));
    await_title(fixture, SAVED);
    assert_file_has("\nX,X,X,.,.,");
    assert_false(has_an_autosave(NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_stage_built_with_the_mouse_is_played_saved_and_solved,
                                        fixture_set_up, fixture_tear_down),
        cmocka_unit_test_setup_teardown(an_editor_that_is_killed_offers_its_work_at_the_next_start,
                                        fixture_set_up, fixture_tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
