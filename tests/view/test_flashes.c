/* No animation flashes more than three times a second. As in the web's accessibility guidelines, a
 * flash is a rise and a fall of relative luminance by a tenth of white's; here, of a frame's mean.
 */
#include "art/art_set.h"
#include "shipped_art.h"
#include "support/unit.h"

#include <kodama/sim/geometry.h>

#include <math.h>

enum { MOST_FLASHES = 3, WATCHED_TICKS = 6 * TICKS_PER_SECOND };

static const double SWING = 0.1;

/* A spark or an ember has too few pixels to flash. */
enum { LEAST_AREA = 64 };

static double linear(uint8_t channel)
{
    return pow(channel / (double)UINT8_MAX, 2.2);
}

static double luminance(const Images *images, const Frame *frame)
{
    double sum = 0;
    int area = 0;
    for (int i = 0; i < frame->layer_count; i++) {
        const Image *image = images_get(images, frame->layers[i].sprite.image);
        Rect part = frame->layers[i].sprite.source;
        for (int n = 0; n < part.width * part.height; n++) {
            Color pixel = image_pixel(image, part.x + n % part.width, part.y + n / part.width);
            if (pixel.a > 0) {
                sum +=
                    0.2126 * linear(pixel.r) + 0.7152 * linear(pixel.g) + 0.0722 * linear(pixel.b);
                area++;
            }
        }
    }
    return sum / int_max(area, LEAST_AREA);
}

/* In the second that starts at `levels`. */
static int count_flashes(const double *levels)
{
    int turns = 0;
    double heading = 0;
    double extreme = levels[0];
    for (int tick = 1; tick < TICKS_PER_SECOND; tick++) {
        double change = levels[tick] - extreme;
        if (change * heading > 0) {
            extreme = levels[tick];
        } else if (fabs(change) >= SWING) {
            turns++;
            heading = change;
            extreme = levels[tick];
        }
    }
    return turns / 2;
}

static int worst_second(const Images *images, const Animation *animation)
{
    double levels[WATCHED_TICKS];
    Animator animator = animator_start(animation);
    for (int tick = 0, shown = 0; tick < WATCHED_TICKS; tick++) {
        int frame = animator_frame(&animator);
        levels[tick] = tick > 0 && frame == shown ? levels[tick - 1]
                                                  : luminance(images, &animation->frames[frame]);
        shown = frame;
        animator_advance(&animator, 1);
    }
    int worst = 0;
    for (int tick = 0; tick + TICKS_PER_SECOND <= WATCHED_TICKS; tick++) {
        worst = int_max(worst, count_flashes(&levels[tick]));
    }
    return worst;
}

TEST(a_strobe_is_counted)
{
    const Art *art = *state;
    Frame frames[] = {art_animation(art, "floater.ridden")->frames[0],
                      art_animation(art, "floater.warn")->frames[0]};
    frames[0].duration = frames[1].duration = 3;
    assert_between(worst_second(art->images, &(Animation){true, 2, frames}), 9, 10);
}

TEST(no_animation_flashes_more_than_three_times_a_second)
{
    const Art *art = *state;
    int strobes = 0;
    for (const NameEntry *entry = name_table_first(&art->animations); entry;
         entry = name_table_next(entry)) {
        int flashes = worst_second(art->images, entry->value);
        if (flashes > MOST_FLASHES) {
            print_error("%s flashes %d times in a second\n", entry->name, flashes);
            strobes++;
        }
    }
    assert_int_equal(strobes, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_strobe_is_counted),
        cmocka_unit_test(no_animation_flashes_more_than_three_times_a_second),
    };
    return cmocka_run_group_tests(tests, load_shipped_art, free_shipped_art);
}
