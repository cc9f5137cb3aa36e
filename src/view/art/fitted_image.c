#include <kodama/view/fitted_image.h>

#include <kodama/sim/geometry.h>
#include <kodama/view/image_file.h>

#include <math.h>

static Color average(const Image *image, Rect area)
{
    int64_t r = 0;
    int64_t g = 0;
    int64_t b = 0;
    int64_t alpha = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            Color color = image_pixel(image, x, y);
            r += (int64_t)color.r * color.a;
            g += (int64_t)color.g * color.a;
            b += (int64_t)color.b * color.a;
            alpha += color.a;
        }
    }
    return alpha == 0 ? (Color){0}
                      : (Color){(uint8_t)(r / alpha), (uint8_t)(g / alpha), (uint8_t)(b / alpha),
                                (uint8_t)(alpha / area.width / area.height)};
}

static double scale_for(const Image *image, Point room, Fit fit)
{
    double across = (double)room.x / image->width;
    double down = (double)room.y / image->height;
    double scale = fit == FIT_COVER ? fmax(across, down) : fmin(across, down);
    return fit == FIT_INSIDE && scale > 1 ? floor(scale) : scale;
}

/* The source's pixels that one of the result's covers, along one axis. */
static void span_of(int at, int size, int source_size, double scale, int *start, int *length)
{
    double from = (source_size - size / scale) / 2 + at / scale;
    *start = int_clamp((int)from, 0, source_size - 1);
    *length = int_clamp((int)(from + 1 / scale) - *start, 1, source_size - *start);
}

ImageId image_fit(Images *images, const Image *from, Point room, Fit fit)
{
    double scale = scale_for(from, room, fit);
    ImageId id = images_add_blank(images, int_clamp((int)lround(from->width * scale), 1, room.x),
                                  int_clamp((int)lround(from->height * scale), 1, room.y));
    Image *to = images_edit(images, id);
    for (int y = 0; y < to->height; y++) {
        for (int x = 0; x < to->width; x++) {
            Rect area;
            span_of(x, to->width, from->width, scale, &area.x, &area.width);
            span_of(y, to->height, from->height, scale, &area.y, &area.height);
            to->pixels[y * to->width + x] = average(from, area);
        }
    }
    return id;
}

int64_t image_measure_for_fit(const char *path, Problems *problems)
{
    ImageFileSize size;
    if (image_file_measure(path, &size, problems) && size.pixels > FITTED_MAX_PIXELS) {
        problems_error(problems, (Place){.file = path},
                       "a cover or a page's picture can have %d pixels at most", FITTED_MAX_PIXELS);
        return 0;
    }
    return size.pixels;
}

ImageId image_load_fitted(Images *images, const char *path, Point room, Fit fit, Problems *problems)
{
    Image whole = {0};
    bool is_read = image_measure_for_fit(path, problems) > 0 &&
                   image_file_decode_as_it_is(path, &whole, problems);
    ImageId fitted = is_read ? image_fit(images, &whole, room, fit) : NO_IMAGE;
    image_free(&whole);
    return fitted;
}

void image_draw_centred(const Images *images, ImageId image, Draw draw, DrawList *list)
{
    if (image != NO_IMAGE) {
        const Image *found = images_get(images, image);
        draw_list_add(list,
                      (Sprite){image,
                               {0, 0, found->width, found->height},
                               {found->width / 2, found->height / 2}},
                      draw);
    }
}
