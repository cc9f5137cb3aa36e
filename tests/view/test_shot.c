/* `kodama shot`, run as a user runs it. */
#include "support/program.h"
#include "support/unit.h"

#include <kodama/view/image_file.h>

#include <stdlib.h>

typedef struct {
    TempFolder folder;
    const char *stage, *input, *picture;
} Files;

#define SHOT(files, ...) WORDS(KODAMA_PROGRAM, "shot", (files)->stage, __VA_ARGS__)

static int set_up(void **state)
{
    Files *files = calloc(1, sizeof *files);
    assert_non_null(files);
    files->folder = temp_folder_make();
    files->stage =
        temp_write(&files->folder, "a.csv", ".,.,.,.,.\n.,.,.,.,.\nP,.,.,.,G\nX,X,X,X,X\n");
    files->input = temp_write(&files->folder, "input.csv", "ticks,buttons\n20,right\n");
    files->picture = temp_path(&files->folder, "a.png");
    *state = files;
    /* It needs no display, so a video driver that cannot start must not matter. */
    return setenv("SDL_VIDEODRIVER", "none", 1);
}

static int tear_down(void **state)
{
    temp_folder_remove(&((Files *)*state)->folder);
    free(*state);
    return 0;
}

static void assert_exits(const char *const *words, int code, const char *message)
{
    Outcome outcome = program_run((Program){.words = words});
    assert_contains(outcome.err, message);
    assert_int_equal(outcome.code, code);
    outcome_free(&outcome);
}

static Image take(const Files *files, const char *const *words)
{
    Problems problems = {0};
    Image image = {0};
    assert_exits(words, 0, "");
    assert_true(image_file_decode(files->picture, &image, &problems));
    return image;
}

TEST(the_picture_is_640_by_480_and_follows_the_input)
{
    const Files *files = *state;
    size_t size = sizeof(Color) * 640 * 480;
    Image moved = take(files, SHOT(files, "--input", files->input, "-o", files->picture));
    Image again =
        take(files, SHOT(files, "--input", files->input, "--ticks", "20", "-o", files->picture));
    Image still = take(files, SHOT(files, "--ticks", "20", "-o", files->picture));
    assert_int_equal(moved.width, 640);
    assert_int_equal(moved.height, 480);
    assert_memory_equal(moved.pixels, again.pixels, size);
    assert_memory_not_equal(moved.pixels, still.pixels, size);
    free(moved.pixels);
    free(again.pixels);
    free(still.pixels);
}

TEST(a_contact_sheet_has_a_frame_for_each_step)
{
    enum { GAP = 4 };
    const Files *files = *state;
    Image sheet = take(files, SHOT(files, "--from", "10", "--every", "5", "--ticks", "24", "--crop",
                                   "100", "-o", files->picture));
    assert_int_equal(sheet.width, 3 * 100 + 2 * GAP);
    assert_int_equal(sheet.height, 100);
    free(sheet.pixels);
}

TEST(each_of_the_frames_is_the_picture_of_its_tick)
{
    Files *files = *state;
    Image alone =
        take(files, SHOT(files, "--input", files->input, "--ticks", "15", "-o", files->picture));
    const char *folder = temp_path(&files->folder, "film");
    files->picture = temp_path(&files->folder, "film/0000015.png");
    Image frame = take(files, SHOT(files, "--input", files->input, "--from", "10", "--every", "5",
                                   "--frames", "-o", folder));
    assert_memory_equal(frame.pixels, alone.pixels, sizeof(Color) * 640 * 480);
    assert_true(file_exists(temp_path(&files->folder, "film/0000020.png")));
    assert_exits(SHOT(files, "--every", "5", "--frames", "-o", files->stage), 2, files->stage);
    free(alone.pixels);
    free(frame.pixels);
}

TEST(wrong_usage_exits_2_and_writes_nothing)
{
    const Files *files = *state;
    assert_exits(SHOT(files, "--ticks", "1"), 2, "-o");
    assert_exits(SHOT(files, "--every", "0", "-o", files->picture), 2, "--every");
    assert_exits(SHOT(files, "--every", "1", "--from", "9", "-o", files->picture), 2, "--from");
    assert_exits(SHOT(files, "--every", "1", "--ticks", "200", "-o", files->picture), 2, "at most");
    assert_exits(SHOT(files, "--every", "1", "--crop", "3", "-o", files->picture), 2, "--crop");
    assert_false(file_exists(files->picture));
}

TEST(a_stage_with_errors_exits_1_and_an_unwritable_picture_2)
{
    Files *files = *state;
    const char *nowhere = temp_path(&files->folder, "a.csv/a.png");
    assert_exits(SHOT(files, "-o", nowhere), 2, nowhere);
    files->stage = temp_write(&files->folder, "bad.csv", "P,wlaker\nX,X\n");
    assert_exits(SHOT(files, "-o", files->picture), 1, "bad.csv:1:2");
    assert_false(file_exists(files->picture));
}

#define WITH_FILES(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_FILES(the_picture_is_640_by_480_and_follows_the_input),
        WITH_FILES(a_contact_sheet_has_a_frame_for_each_step),
        WITH_FILES(each_of_the_frames_is_the_picture_of_its_tick),
        WITH_FILES(wrong_usage_exits_2_and_writes_nothing),
        WITH_FILES(a_stage_with_errors_exits_1_and_an_unwritable_picture_2),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
