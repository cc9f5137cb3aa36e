#include "support/program.h"
#include "support/unit.h"

#include <kodama/view/image_file.h>

#include <stdlib.h>

#define IMAGES PROJECT_DIR "/tests/view/images/"

/* Each of these files is three pixels wide. Those with a palette hold its indexes 0, 1 and 2, of
 * which 0 and 2 are the same colour. */
static void assert_alphas(const char *path, int first, int second, int third)
{
    Problems problems = {0};
    Image image = {0};
    assert_true(image_file_decode(path, &image, &problems));
    assert_int_equal(image.width, 3);
    assert_int_equal(image_pixel(&image, 0, 0).a, first);
    assert_int_equal(image_pixel(&image, 1, 0).a, second);
    assert_int_equal(image_pixel(&image, 2, 0).a, third);
    image_free(&image);
}

static void assert_refused(const char *path, const char *cause)
{
    Problems problems = {0};
    Image image = {0};
    assert_false(image_file_decode(path, &image, &problems));
    assert_int_equal(problems.count, 1);
    assert_string_equal(problems.items[0].file, path);
    assert_contains(problems.items[0].message, cause);
    problems_free(&problems);
}

TEST(only_index_zero_is_clear_in_a_palette_with_no_alpha)
{
    assert_alphas(IMAGES "palette.png", 0, 255, 255);
    assert_alphas(IMAGES "palette_2_bit.png", 0, 255, 255);
}

TEST(a_palette_with_alpha_keeps_its_own)
{
    assert_alphas(IMAGES "palette_key.png", 255, 0, 255);
    assert_alphas(IMAGES "palette_alpha.png", 255, 128, 0);
}

TEST(black_in_a_grey_image_is_not_clear)
{
    assert_alphas(IMAGES "grey.png", 255, 255, 255);
}

TEST(a_bad_image_is_named_with_its_cause)
{
    assert_refused(IMAGES "missing.png", "cannot open");
    assert_refused(PROJECT_DIR "/LICENSE", "not a PNG");
    assert_refused(IMAGES "cut_short.png", "cannot decode");
    assert_refused(IMAGES "too_wide.png", "at most 8192");
}

TEST(a_saved_image_reads_back_enlarged)
{
    Color pixels[] = {{1, 2, 3, 255}, {200, 100, 50, 128}};
    Problems problems = {0};
    Image read = {0};
    TempFolder folder = temp_folder_make();
    const char *path = temp_path(&folder, "enlarged.png");
    assert_true(image_file_save(&(Image){2, 1, pixels, 0, NULL}, 2, path, &problems));
    assert_true(image_file_decode(path, &read, &problems));
    assert_int_equal(read.width, 4);
    assert_int_equal(read.height, 2);
    for (int i = 0; i < 8; i++) {
        assert_memory_equal(&read.pixels[i], &pixels[i % 4 / 2], sizeof(Color));
    }
    free(read.pixels);
    temp_folder_remove(&folder);
}

TEST(a_file_that_cannot_be_written_is_reported)
{
    Color pixel = {0};
    Problems problems = {0};
    assert_false(image_file_save(&(Image){1, 1, &pixel, 0, NULL}, 1, "no/folder/a.png", &problems));
    assert_true(problems.file_failed);
    problems_free(&problems);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_index_zero_is_clear_in_a_palette_with_no_alpha),
        cmocka_unit_test(a_palette_with_alpha_keeps_its_own),
        cmocka_unit_test(black_in_a_grey_image_is_not_clear),
        cmocka_unit_test(a_bad_image_is_named_with_its_cause),
        cmocka_unit_test(a_saved_image_reads_back_enlarged),
        cmocka_unit_test(a_file_that_cannot_be_written_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
