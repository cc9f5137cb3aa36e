#include "recolor.h"

#include "art/art_set.h"

#include <stdlib.h>

enum { ALPHA_SHIFT = 24, RED_SHIFT = 16, GREEN_SHIFT = 8 };

typedef struct {
    ColorChange changes[THEME_MAX_CHANGES]; /* sorted by `from` */
    int count;
    bool is_hour; /* whose `from` has the alpha too, above the red */
} Recoloring;

static Rgb rgb_of(Color color)
{
    return (Rgb)color.r << RED_SHIFT | (Rgb)color.g << GREEN_SHIFT | color.b;
}

static Rgb key_of(const Recoloring *recoloring, Color color)
{
    return rgb_of(color) | (recoloring->is_hour ? (Rgb)color.a << ALPHA_SHIFT : 0);
}

static int compare_changes(const void *first, const void *second)
{
    Rgb a = ((const ColorChange *)first)->from;
    Rgb b = ((const ColorChange *)second)->from;
    return (a > b) - (a < b);
}

/* The first change of a colour wins. */
static void add_change(Recoloring *recoloring, ColorChange change)
{
    for (int i = 0; i < recoloring->count; i++) {
        if (recoloring->changes[i].from == change.from) {
            return;
        }
    }
    recoloring->changes[recoloring->count++] = change;
}

static void recolor_image(const Recoloring *recoloring, Image *image)
{
    Color *colors = image->packed ? image->packed->palette : image->pixels;
    int count = image->packed ? image->packed->color_count : image->width * image->height;
    for (int i = 0; i < count; i++) {
        ColorChange wanted = {key_of(recoloring, colors[i]), 0};
        const ColorChange *change = bsearch(&wanted, recoloring->changes, (size_t)recoloring->count,
                                            sizeof wanted, compare_changes);
        if (change) {
            colors[i] =
                (Color){(uint8_t)(change->to >> RED_SHIFT), (uint8_t)(change->to >> GREEN_SHIFT),
                        (uint8_t)change->to, colors[i].a};
        }
    }
}

static void apply(Recoloring *recoloring, Art *const *sets, int set_count)
{
    qsort(recoloring->changes, (size_t)recoloring->count, sizeof(ColorChange), compare_changes);
    for (int i = 0; recoloring->count > 0 && i < set_count; i++) {
        for (int j = 0; j < sets[i]->atlas_count; j++) {
            const Atlas *atlas = &sets[i]->atlases[j];
            if (!recoloring->is_hour || !atlas->keeps_colors) {
                recolor_image(recoloring, images_edit(sets[i]->images, atlas->image));
            }
        }
    }
}

void recolor_sets(Art *const *sets, int set_count, const ColorChange *changes, int change_count)
{
    Recoloring recoloring = {0};
    for (int i = 0; i < change_count; i++) {
        add_change(&recoloring, changes[i]);
    }
    apply(&recoloring, sets, set_count);
}

void recolor_sets_by_table(Art *const *sets, int set_count, const Sprite *table)
{
    Recoloring recoloring = {.is_hour = true};
    const Image *image = images_get(sets[0]->images, table->image);
    Rect rows = table->source;
    for (int x = rows.x; x < rows.x + rows.width; x++) {
        add_change(&recoloring,
                   (ColorChange){key_of(&recoloring, image_pixel(image, x, rows.y)),
                                 rgb_of(image_pixel(image, x, rows.y + rows.height - 1))});
    }
    apply(&recoloring, sets, set_count);
}
