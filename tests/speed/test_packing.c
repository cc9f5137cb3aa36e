/* The fast ways to decode and paint, against the plain ones. */
#include <support/temp_folder.h>
#include <support/unit.h>

#include <kodama/os/path.h>
#include <kodama/view/image_file.h>
#include <kodama/view/painter.h>

#include <png.h>

#include <stdlib.h>
#include <string.h>

enum { PIXELS = TARGET_WIDTH * TARGET_HEIGHT };

static const char SOFT_AND_CRISP[] = PROJECT_DIR "/assets/themes/caves/sprites/things.png";

static int roll(uint32_t *seed, int least, int most)
{
    *seed = *seed * 1664525 + 1013904223;
    return least + (int)(*seed >> 8) % (most - least + 1);
}

static void assert_packed_as_libpng_reads_it(const char *path)
{
    Problems problems = {0};
    Image image = {0};
    assert_true(image_file_decode(path, &image, &problems));
    if (!image.packed) {
        fail_msg("%s has no plain palette, so it takes ten times the memory", path);
    }
    png_image plain = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&plain, path));
    plain.format = PNG_FORMAT_RGBA;
    Color *pixels = memory_array((size_t)image.width * (size_t)image.height, sizeof *pixels);
    assert_true(png_image_finish_read(&plain, NULL, pixels, 0, NULL));
    int wrong = 0;
    for (int y = 0; y < image.height; y += 7) {
        for (int x = 0; x < image.width; x++) {
            Color color = image_pixel(&image, x, y);
            wrong += memcmp(&color, &pixels[y * image.width + x], sizeof color) != 0;
        }
    }
    assert_int_equal(wrong, 0);
    free(pixels);
    image_free(&image);
}

TEST(every_atlas_is_packed_with_the_pixels_that_libpng_reads)
{
    PathList owners;
    assert_int_equal(folder_list_folders(PROJECT_DIR "/assets/themes", &owners), 0);
    path_list_add(&owners, PROJECT_DIR "/assets");
    path_list_add(&owners, PROJECT_DIR "/assets/map");
    path_list_add(&owners, PROJECT_DIR "/assets/story");
    for (int i = 0; i < owners.count; i++) {
        char *folder = string_format("%s/sprites", owners.paths[i]);
        PathList files = {0};
        folder_list(folder, ".png", &files);
        assert_true(files.count > 0);
        for (int file = 0; file < files.count; file++) {
            assert_packed_as_libpng_reads_it(files.paths[file]);
        }
        path_list_free(&files);
        free(folder);
    }
    path_list_free(&owners);
}

TEST(an_atlas_that_is_cut_short_or_has_a_wrong_byte_in_its_pixels_is_refused)
{
    TempFolder folder = temp_folder_make();
    const char *path = temp_path(&folder, "damaged.png");
    Bytes png;
    assert_int_equal(file_read(PROJECT_DIR "/assets/sprites/font.png", INT32_MAX, &png), 0);
    size_t pixels_at = 0;
    while (memcmp(png.data + pixels_at, "IDAT", strlen("IDAT")) != 0) {
        pixels_at++;
    }
    for (size_t at = pixels_at; at < png.size; at += png.size / 40) {
        for (int cut = 0; cut <= 1; cut++) {
            Problems problems = {0};
            Image image = {0};
            png.data[at] ^= 1;
            assert_int_equal(file_write(path, png.data, cut ? at : png.size), 0);
            png.data[at] ^= 1;
            assert_false(image_file_decode(path, &image, &problems));
            assert_int_equal(problems.error_count, 1);
            problems_free(&problems);
        }
    }
    free(png.data);
    temp_folder_remove(&folder);
}

static ImageId unpack(Images *images, ImageId id)
{
    const Image *packed = images_get(images, id);
    ImageId copy = images_add_blank(images, packed->width, packed->height);
    Color *pixels = images_edit(images, copy)->pixels;
    for (int i = 0; i < packed->width * packed->height; i++) {
        pixels[i] = image_pixel(packed, i % packed->width, i / packed->width);
    }
    return copy;
}

static void add_random_sprite(DrawList *list, ImageId id, const Image *image, uint32_t *seed)
{
    Rect source = {.width = roll(seed, 1, 150), .height = roll(seed, 1, 60)};
    source.x = roll(seed, 0, image->width - source.width);
    source.y = roll(seed, 0, image->height - source.height);
    Draw draw = draw_at(roll(seed, -50, TARGET_WIDTH), roll(seed, -30, TARGET_HEIGHT), 0);
    draw.flip_x = roll(seed, 0, 2) == 0;
    draw.flip_y = roll(seed, 0, 4) == 0;
    draw.additive = roll(seed, 0, 4) == 0;
    draw.scale_y = roll(seed, 0, 4) == 0 ? 1.3F : 1;
    draw.tint.g = (uint8_t)int_min(roll(seed, 0, 1000), UINT8_MAX);
    draw.tint.a = (uint8_t)int_min(roll(seed, 1, 1000), UINT8_MAX);
    draw_list_add(list, (Sprite){.image = id, .source = source}, draw);
}

TEST(packed_pixels_paint_just_what_plain_ones_do)
{
    static Pixel fast[PIXELS];
    static Pixel plain[PIXELS];
    Problems problems = {0};
    Images *images = images_create(image_file_decode);
    ImageId packed = images_load(images, SOFT_AND_CRISP, &problems);
    ImageId copy = unpack(images, packed);
    DrawList list = {0};
    for (uint32_t round = 0, seed = 1; round < 30; round++) {
        draw_list_clear(&list);
        for (int i = 0; i < 60; i++) {
            add_random_sprite(&list, packed, images_get(images, packed), &seed);
        }
        painter_paint(fast, images, &list);
        for (int i = 0; i < list.count; i++) {
            list.items[i].sprite.image = copy;
        }
        painter_paint(plain, images, &list);
        int lit = 0;
        int wrong = 0;
        for (int i = 0; i < PIXELS; i++) {
            lit += fast[i] << 8 != 0;
            wrong += fast[i] << 8 != plain[i] << 8;
        }
        assert_true(lit > 1000);
        assert_int_equal(wrong, 0);
    }
    draw_list_free(&list);
    images_destroy(images);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_atlas_is_packed_with_the_pixels_that_libpng_reads),
        cmocka_unit_test(an_atlas_that_is_cut_short_or_has_a_wrong_byte_in_its_pixels_is_refused),
        cmocka_unit_test(packed_pixels_paint_just_what_plain_ones_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
