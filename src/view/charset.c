#include <kodama/view/charset.h>

enum { FRAME_WIDTH = 24, FRAME_HEIGHT = 32, FRAMES = 3, FIGURES_ACROSS = 4 };

Sprite charset_sprite(ImageId charset, int figure, Heading heading, int stride)
{
    static const int WALK[] = {1, 0, 1, 2};
    int column = figure % FIGURES_ACROSS * FRAMES + WALK[stride % COUNT_OF(WALK)];
    int row = figure / FIGURES_ACROSS * HEADING_COUNT + (int)heading;
    return (Sprite){charset,
                    {column * FRAME_WIDTH, row * FRAME_HEIGHT, FRAME_WIDTH, FRAME_HEIGHT},
                    {FRAME_WIDTH / 2, FRAME_HEIGHT}};
}

ImageId charset_load(Images *images, const char *path, Problems *problems)
{
    ImageId id = images_load(images, path, problems);
    const Image *image = id == NO_IMAGE ? NULL : images_get(images, id);
    if (image && (image->width != CHARSET_WIDTH || image->height != CHARSET_HEIGHT)) {
        problems_error(problems, (Place){.file = path}, "a charset is %dx%d pixels, not %dx%d",
                       CHARSET_WIDTH, CHARSET_HEIGHT, image->width, image->height);
        images_remove(images, id);
        return NO_IMAGE;
    }
    return id;
}
