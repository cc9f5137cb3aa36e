/* A pack's whole way from its maker to a friend, in real windows, under real keys.
 *
 * A slow frame takes all the keys that came during it as one press of each. So each step has at
 * most one direction and one Enter, and the next waits until the window shows its outcome. */

#include <support/unit.h>

#include "x_screen.h"

#include <kodama/os/file.h>
#include <kodama/store/pack.h>
#include <kodama/store/slots.h>
#include <kodama/view/colors.h>
#include <kodama/view/draw_list.h>

#include <stdlib.h>

#define EXPORTED "maker/exports/far-hills.kodama"

/* Parts of the picture in which only the chosen row has gold words. */
static const Rect TITLE_MENU = {280, 220, 80, 260};
static const Rect PACK_LIST = {40, 50, 200, 380};
static const Rect STAGE_LIST = {330, 50, 260, 250};

enum { LEAST_GOLD = 8, ROW_GAP = 16, NO_ROW = -1 };

typedef struct {
    Fixture *fixture;
    Rect area;
    int row; /* the top of the chosen one, in pixels */
} Cursor;

static bool is_titled(void *title)
{
    return xdotool("search", "--onlyvisible", "--name", title);
}

static void await_title(Fixture *fixture, const char *title)
{
    char *pattern = string_format("^Kodama: %s$", title);
    assert_true(screen_wait(&fixture->screen, is_titled, pattern));
    free(pattern);
}

/* With no delay, so that no key is ever held long enough to repeat. */
static void press(const char *key)
{
    assert_true(xdotool("key", "--delay", "0", key));
}

/* `direction` may be NULL. */
static void choose(Fixture *fixture, const char *direction, const char *next_title)
{
    if (direction) {
        press(direction);
    }
    press("Return");
    await_title(fixture, next_title);
}

static void type(Fixture *fixture, const char *text, const char *next_title)
{
    assert_true(xdotool("type", "--delay", "0", text));
    choose(fixture, NULL, next_title);
}

static int find_gold_row(const Picture *picture, Rect area)
{
    const Color gold = COLOR_GOLD;
    for (int y = area.y; y < area.y + area.height; y++) {
        int count = 0;
        for (int x = area.x; x < area.x + area.width; x++) {
            count += (picture->pixels[y][x] & 0xFFFFFF) ==
                     (uint32_t)(gold.r << 16 | gold.g << 8 | gold.b);
        }
        if (count >= LEAST_GOLD) {
            return y;
        }
    }
    return NO_ROW;
}

static bool is_on_another_row(void *context)
{
    Cursor *cursor = context;
    assert_true(screen_grab(&cursor->fixture->now));
    int row = find_gold_row(&cursor->fixture->now, cursor->area);
    bool has_moved = row != NO_ROW && (cursor->row == NO_ROW || abs(row - cursor->row) >= ROW_GAP);
    cursor->row = has_moved ? row : cursor->row;
    return has_moved;
}

static Cursor await_cursor(Fixture *fixture, Rect area)
{
    Cursor cursor = {fixture, area, NO_ROW};
    assert_true(screen_wait(&fixture->screen, is_on_another_row, &cursor));
    return cursor;
}

static void move(Cursor *cursor, const char *direction)
{
    press(direction);
    assert_true(screen_wait(&cursor->fixture->screen, is_on_another_row, cursor));
}

static bool is_dark(void *context)
{
    Fixture *fixture = context;
    assert_true(screen_grab(&fixture->now));
    return find_gold_row(&fixture->now, (Rect){0, 0, PICTURE_WIDTH, PICTURE_HEIGHT}) == NO_ROW;
}

/* The last game's picture must have left the screen first. */
static void start_as(Fixture *fixture, const char *player, const char *file)
{
    assert_true(screen_wait(&fixture->screen, is_dark, fixture));
    assert_int_equal(folder_make(player), 0);
    setenv("KODAMA_HOME", player, 1);
    screen_start_game(&fixture->screen, file);
}

static void open_packs(Fixture *fixture)
{
    Cursor cursor = await_cursor(fixture, TITLE_MENU);
    move(&cursor, "Up");
    move(&cursor, "Up");
    choose(fixture, "Up", "Packs");
}

static void make_pack(Fixture *fixture)
{
    static const char *const STAGES[][2] = {
        {"Meadow", "meadow.csv"}, {"Ford", "ford.csv"}, {"Climb", "climb.csv"}};
    start_as(fixture, "maker", NULL);
    open_packs(fixture);
    Cursor cursor = await_cursor(fixture, PACK_LIST);
    move(&cursor, "Up");
    choose(fixture, "Up", "New pack");
    type(fixture, "Far Hills", "Far Hills - Edit pack");
    choose(fixture, NULL, "Far Hills - Stages");
    for (int i = 0; i < COUNT_OF(STAGES); i++) {
        choose(fixture, i > 0 ? "Down" : NULL, "New stage");
        type(fixture, STAGES[i][0], STAGES[i][1]);
        press("ctrl+q");
        await_title(fixture, "Far Hills - Stages");
    }
    press("Escape");
    await_title(fixture, "Far Hills - Edit pack");
    choose(fixture, "Up", "Exported");
    assert_true(screen_stop_game(&fixture->screen));
}

static bool has_cleared_the_first(void *folder)
{
    Save save;
    Problems problems = {0};
    slot_load(&save, folder, 0, &problems);
    bool cleared = save_record(&save, "meadow.csv").cleared;
    save_free(&save);
    problems_free(&problems);
    return cleared;
}

TEST(a_pack_made_in_the_game_is_played_by_a_friend_whose_progress_outlasts_a_restart)
{
    Fixture *fixture = *state;
    make_pack(fixture);
    Pack *pack = pack_open(EXPORTED, &(Problems){0});
    assert_non_null(pack);
    assert_int_equal(pack_stage_count(pack), 3);
    char *saves = pack_save_folder(pack, "friend/saves");
    pack_close(pack);

    start_as(fixture, "friend", EXPORTED);
    await_cursor(fixture, STAGE_LIST);
    choose(fixture, NULL, "Meadow");
    assert_true(xdotool("keydown", "Right"));
    assert_true(screen_wait(&fixture->screen, has_cleared_the_first, saves));
    assert_true(xdotool("keyup", "Right"));
    screen_kill_game(&fixture->screen);
    free(saves);

    /* The pack is the friend's own by now, and only that clear has opened its second stage. */
    assert_int_equal(file_remove(EXPORTED), 0);
    start_as(fixture, "friend", NULL);
    open_packs(fixture);
    press("Return");
    assert_true(screen_wait(&fixture->screen, is_titled, "^Kodama$"));
    await_cursor(fixture, STAGE_LIST);
    choose(fixture, "Down", "Ford");
    assert_true(screen_stop_game(&fixture->screen));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(
            a_pack_made_in_the_game_is_played_by_a_friend_whose_progress_outlasts_a_restart,
            fixture_set_up, fixture_tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
