/* Frames of scenery against the pictures in golden/. No character or interface is drawn, so their
 * art is free to change. docs/programmers/assets.md says how to renew the pictures. */

#include "scenery_fixture.h"
#include "support/unit.h"

#include <kodama/os/memory.h>
#include <kodama/view/image_file.h>

#include <stdlib.h>

enum { TOLERANCE = 4 }; /* SDL's blitters round translucent pixels in different ways */

/* Every tile, across the joins of the terrain's patches. */
static const char TILES[] = "[legend]\ni,ice\nw,water\nc,crumbling\n"
                            "[tiles]\n"
                            "X,X,X,X,X,X,.,.,.,.,.,.,.,.,.,P\n"
                            "X,X,X,X,X,.,.,.,.,.,.,.,.,.,.,.\n"
                            "X,X,.,.,.,.,.,.,c,c,c,.,.,.,.,.\n"
                            "X,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.\n"
                            "X,.,.,.,.,.,T,T,.,.,.,.,B,B,.,.\n"
                            "X,.,/,X,\\,.,.,.,.,.,.,i,i,i,i,.\n"
                            "X,X,X,X,X,X,^,^,^,X,w,w,w,i,i,X\n"
                            "X,X,X,X,X,X,X,X,X,X,\\,w,w,w,X,X\n"
                            "X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X\n"
                            "X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X\n"
                            "X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X\n"
                            "X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X\n";

/* Out of order, so that only sorting by z gives the picture. */
static const char LAYERS[] = "[layer],z,2,parallax,1.5,repeat,x\n.\n.\n.\n.\n.\n.\n.\n.\n.\n"
                             ".,grass,.,.,.,.,.,.,.\n"
                             "[layer],z,-20,parallax,0.3,repeat,x\n.\n.\n.\n.\n.\n.\n.\n"
                             "cedar,.,.,pagoda,.,.,.\n"
                             "[layer],z,0,repeat,x\n.\n.\n.\n.\n.\n.\n.\n.\n"
                             ".,.,shrine,fence,fence,.,.,.\n"
                             "[layer],z,-10,parallax,0.6,repeat,x\n.\n.\n.\n.\n.\n.\n.\n.\n"
                             ".,maple,.,.,.\n";

static int count_differences(const Image *a, const Image *b)
{
    int count = 0;
    for (int i = 0; i < a->width * a->height; i++) {
        Color p = a->pixels[i];
        Color q = b->pixels[i];
        count +=
            abs(p.r - q.r) > TOLERANCE || abs(p.g - q.g) > TOLERANCE || abs(p.b - q.b) > TOLERANCE;
    }
    return count;
}

/* Saves the frame under the build folder, and returns how many of its pixels are not golden. */
static int compare(SceneryFixture *fixture, const char *name)
{
    char *drawn_path = string_format("%s/golden/%s.png", OUTPUT_DIR, name);
    char *golden_path = string_format("%s/%s.png", GOLDEN_DIR, name);
    assert_true(image_file_save(&fixture->frame, 1, drawn_path, &fixture->problems));
    Image golden = {0};
    bool comparable = image_file_decode(golden_path, &golden, &fixture->problems) &&
                      golden.width == TARGET_WIDTH && golden.height == TARGET_HEIGHT;
    int count =
        comparable ? count_differences(&fixture->frame, &golden) : TARGET_WIDTH * TARGET_HEIGHT;
    if (count > 0) {
        print_error("%d pixels of %s differ from %s\n", count, drawn_path, golden_path);
    }
    free(golden.pixels);
    free(golden_path);
    free(drawn_path);
    return count;
}

TEST(tiles_join_as_in_the_golden_picture_of_each_theme)
{
    int differences = 0;
    for (int i = 0; i < COUNT_OF(THEMES); i++) {
        SceneryFixture *fixture = fixture_open_in(THEMES[i], TILES);
        fixture_render(fixture, 31, 17);
        differences += compare(fixture, THEMES[i]);
        fixture_close(fixture);
    }
    assert_int_equal(differences, 0);
}

TEST(layers_stack_and_slide_as_in_the_golden_pictures)
{
    char *text = flat_stage_text("", 60, 10, LAYERS);
    SceneryFixture *fixture = fixture_open(text);
    free(text);
    fixture_render(fixture, 0, 0);
    int differences = compare(fixture, "layers-at-rest");
    fixture_render(fixture, 333, 6);
    differences += compare(fixture, "layers-moved");
    fixture_close(fixture);
    assert_int_equal(differences, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_join_as_in_the_golden_picture_of_each_theme),
        cmocka_unit_test(layers_stack_and_slide_as_in_the_golden_pictures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
