/* `replay`, `map`, and what `solve`, `sim` and `check` do with replays and proofs. */
#include "kodama.h"

#include <kodama/view/image_file.h>
#include <kodama/view/stage_map.h>

#include <stdlib.h>
#include <string.h>

#define SKY ".,.,.,.,.,.,.,.,.,.,.,.\n"
#define FLOOR "X,X,X,X,X,X,X,X,X,X,X,X\n"
#define OPEN SKY SKY "P,.,.,.,.,.,.,.,L,.,.,G\n" FLOOR
#define WALL ".,.,.,.,.,.,X,X,.,.,.,.\n"
#define WALLED FLOOR WALL "P,.,.,.,.,.,X,X,L,.,.,G\n" FLOOR

static Image load(const char *path)
{
    Problems problems = {0};
    Image image;
    assert_true(image_file_decode(path, &image, &problems));
    return image;
}

/* The last column of cells in which two maps differ, or -1. */
static int last_marked_column(const char *path, const char *other_path)
{
    Image one = load(path);
    Image other = load(other_path);
    int last = -1;
    for (int i = 0; i < one.width * one.height; i++) {
        if (memcmp(&one.pixels[i], &other.pixels[i], sizeof(Color)) != 0) {
            last = int_max(last, i % one.width / CELL_ART_PX);
        }
    }
    free(one.pixels);
    free(other.pixels);
    return last;
}

TEST(a_solved_route_is_a_replay_that_says_where_an_edit_broke_it)
{
    TempFolder folder = temp_folder_make();
    const char *stage = temp_write(&folder, "stage.csv", OPEN);
    const char *replay = temp_path(&folder, "replay.csv");
    assert_says(RUN(0, "solve", stage, "-o", replay), "solved", "");
    assert_says(RUN(0, "replay", stage, replay), "clears the stage in 0:0", "");
    assert_says(RUN(0, "replay", stage, replay, "--json"),
                "\"hero_differs\":null,\"world_differs\":null", "");
    assert_says(RUN(0, "sim", stage, "--input", replay), "\"cleared\"", "");

    temp_write(&folder, "stage.csv", WALLED);
    assert_says(RUN(1, "replay", stage, replay),
                "When it was recorded, it cleared the stage in 0:0", "another version of this one");
    assert_says(RUN(1, "replay", stage, replay), "first differs from the recording at tick", "");
    temp_folder_remove(&folder);
}

TEST(a_replay_starts_as_it_says_wherever_it_is_taken)
{
    TempFolder folder = temp_folder_make();
    const char *stage = temp_write(&folder, "stage.csv", OPEN);
    const char *plain = temp_write(&folder, "plain.csv", "30,right\n");
    const char *replay =
        temp_write(&folder, "replay.csv", "[replay]\nrules,99\nlantern,1,8,2\n[input]\n30,right\n");
    assert_says(RUN(1, "replay", stage, plain), "does not clear", "");
    assert_says(RUN(0, "replay", stage, replay), "It starts at a lantern",
                "version 99 of the rules");
    assert_says(RUN(0, "sim", stage, "--input", replay), "\"cleared\"", "");
    const char *one = temp_path(&folder, "one.png");
    const char *other = temp_path(&folder, "other.png");
    assert_says(RUN(0, "shot", stage, "--input", plain, "--ticks", "0", "-o", one), "", "");
    assert_says(RUN(0, "shot", stage, "--input", replay, "--ticks", "0", "-o", other), "", "");
    assert_int_not_equal(last_marked_column(one, other), -1);
    temp_folder_remove(&folder);
}

TEST(check_warns_once_an_embedded_proof_no_longer_clears)
{
    TempFolder folder = temp_folder_make();
    const char *stage = temp_write(&folder, "stage.csv", OPEN);
    assert_says(RUN(0, "solve", stage, "--embed"), "solved", "");
    assert_says(RUN(0, "check", stage, "--json"), "\"problems\":[]", "");
    Bytes bytes;
    assert_int_equal(file_read(stage, SIZE_MAX, &bytes), 0);
    assert_memory_equal(bytes.data, OPEN "[proof]\n", strlen(OPEN "[proof]\n"));
    memcpy(bytes.data, WALLED, strlen(WALLED));
    temp_write(&folder, "stage.csv", bytes.data);
    assert_says(RUN(0, "check", stage), "ok", ":5:1: warning: the proof no longer clears");
    free(bytes.data);
    temp_folder_remove(&folder);
}

TEST(a_map_shows_a_route_or_a_search_as_far_as_it_got)
{
    TempFolder folder = temp_folder_make();
    const char *stage = temp_write(&folder, "stage.csv", WALLED);
    const char *input = temp_write(&folder, "input.csv", "20,right\n");
    const char *bare = temp_path(&folder, "bare.png");
    const char *marked = temp_path(&folder, "marked.png");
    assert_says(RUN(0, "map", stage, "-o", bare), "", "");
    Image image = load(bare);
    assert_int_equal(image.width, 12 * CELL_ART_PX);
    assert_int_equal(image.height, TARGET_HEIGHT);
    free(image.pixels);
    assert_says(RUN(0, "map", stage, "--replay", input, "-o", marked), "", "");
    assert_between(last_marked_column(bare, marked), 2, 3);
    assert_says(RUN(1, "solve", stage, "--map", marked), "impossible", "");
    assert_between(last_marked_column(bare, marked), 5, 6);
    temp_folder_remove(&folder);
}

TEST(the_map_of_a_very_long_stage_is_shrunk_to_fit)
{
    TempFolder folder = temp_folder_make();
    char text[2 * 1500 + 8] = "P\n";
    for (int x = 0; x < 1500; x++) {
        memcpy(text + 2 + 2 * x, "X,", 3);
    }
    const char *picture = temp_path(&folder, "map.png");
    assert_says(RUN(0, "map", temp_write(&folder, "stage.csv", text), "-o", picture), "", "");
    Bytes png;
    assert_int_equal(file_read(picture, SIZE_MAX, &png), 0);
    const uint8_t *width = (const uint8_t *)png.data + 16; /* big-endian, in the header */
    assert_int_equal(width[0] | width[1], 0);
    assert_between(width[2] << 8 | width[3], STAGE_MAP_MAX_SIDE / 2, STAGE_MAP_MAX_SIDE);
    free(png.data);
    temp_folder_remove(&folder);
}

TEST(a_recording_needs_a_stage)
{
    assert_says(RUN(2, "--record", "run.csv"), "", "needs a stage");
}

TEST(a_ghost_is_verified_before_a_window_opens)
{
    TempFolder folder = temp_folder_make();
    const char *stage = temp_write(&folder, "open.csv", OPEN);
    const char *run = temp_path(&folder, "run.csv");
    assert_says(RUN(0, "solve", stage, "-o", run), "", "");
    assert_says(RUN(1, temp_write(&folder, "walled.csv", WALLED), "--ghost", run), "",
                "another version of this one");
    assert_says(RUN(1, stage, "--ghost", temp_write(&folder, "short.csv", "9,right\n")), "",
                "do not clear the stage");
    assert_says(RUN(2, stage, "--ghost", temp_path(&folder, "gone.csv")), "", "gone.csv");
    assert_says(RUN(2, stage, "--ghost", run, "--record", run, "--force"), "", "run.csv");
    assert_says(RUN(2, "--ghost", run), "", "needs a stage");
    temp_folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solved_route_is_a_replay_that_says_where_an_edit_broke_it),
        cmocka_unit_test(a_replay_starts_as_it_says_wherever_it_is_taken),
        cmocka_unit_test(check_warns_once_an_embedded_proof_no_longer_clears),
        cmocka_unit_test(a_map_shows_a_route_or_a_search_as_far_as_it_got),
        cmocka_unit_test(the_map_of_a_very_long_stage_is_shrunk_to_fit),
        cmocka_unit_test(a_recording_needs_a_stage),
        cmocka_unit_test(a_ghost_is_verified_before_a_window_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
