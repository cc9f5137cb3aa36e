/* A maker's cover or story picture, made to fit. */
#include <support/unit.h>

#include <kodama/view/fitted_image.h>
#include <kodama/view/image_file.h>

TEST(a_picture_keeps_its_shape_inside_its_room_or_is_cropped_to_cover_it)
{
    const Color black = {0, 0, 0, 255};
    const Color grey = {200, 200, 200, 255};
    Color pixels[] = {black, black, grey, black, black, black, black, grey, black, black};
    const Image wide = {.width = 5, .height = 2, .pixels = pixels};
    Images *images = images_create(image_file_decode);
    const Image *fitted = images_get(images, image_fit(images, &wide, (Point){19, 19}, FIT_INSIDE));
    assert_true(fitted->width == 15 && fitted->height == 6);
    assert_int_equal(image_pixel(fitted, 7, 5).r, grey.r);
    fitted = images_get(images, image_fit(images, &wide, (Point){1, 2}, FIT_COVER));
    assert_true(fitted->width == 1 && fitted->height == 2);
    assert_int_equal(image_pixel(fitted, 0, 0).r, grey.r);
    fitted = images_get(images, image_fit(images, &wide, (Point){1, 1}, FIT_INSIDE));
    assert_int_equal(image_pixel(fitted, 0, 0).r, grey.r / 5);
    images_destroy(images);
}

TEST(a_picture_with_a_palette_loses_no_colour)
{
    Images *images = images_create(image_file_decode);
    ImageId id = image_load_fitted(images, PROJECT_DIR "/stages/examples/lantern-road/cover.png",
                                   (Point){160, 90}, FIT_COVER, &(Problems){0});
    const Image *cover = images_get(images, id);
    for (int i = 0; i < cover->width * cover->height; i++) {
        assert_int_equal(cover->pixels[i].a, UINT8_MAX);
    }
    images_destroy(images);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_keeps_its_shape_inside_its_room_or_is_cropped_to_cover_it),
        cmocka_unit_test(a_picture_with_a_palette_loses_no_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
