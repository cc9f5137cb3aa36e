#include <kodama/view/images.h>

#include <kodama/os/memory.h>

#include <stdlib.h>

struct Images {
    ImageDecoder decode;
    Image **items; /* by id; NULL where one was removed */
    int capacity;
    uint32_t last_revision;
};

void image_free(Image *image)
{
    free(image->pixels);
    packed_image_destroy(image->packed);
    *image = (Image){0};
}

Images *images_create(ImageDecoder decode)
{
    Images *images = calloc(1, sizeof *images);
    if (images) {
        images->decode = decode;
    }
    return images;
}

void images_destroy(Images *images)
{
    if (!images) {
        return;
    }
    for (ImageId id = 0; id < images->capacity; id++) {
        images_remove(images, id);
    }
    free((void *)images->items);
    free(images);
}

/* Takes the pixels over, whether or not it succeeds. */
static ImageId adopt(Images *images, Image image)
{
    ImageId id = 0;
    while (images_get(images, id)) {
        id++;
    }
    Image **items =
        array_reserve((void *)images->items, &images->capacity, id + 1, sizeof(Image *));
    if (items) {
        images->items = items;
        items[id] = malloc(sizeof image);
    }
    if (!items || !items[id]) {
        image_free(&image);
        return NO_IMAGE;
    }
    image.revision = ++images->last_revision;
    *items[id] = image;
    return id;
}

ImageId images_load(Images *images, const char *path, Problems *problems)
{
    Image image = {0};
    if (!images->decode(path, &image, problems)) {
        return NO_IMAGE;
    }
    ImageId id = adopt(images, image);
    if (id == NO_IMAGE) {
        problems_out_of_memory(problems, path);
    }
    return id;
}

ImageId images_add_blank(Images *images, int width, int height)
{
    if (width <= 0 || height <= 0) {
        return NO_IMAGE;
    }
    Color *pixels = calloc((size_t)width * (size_t)height, sizeof *pixels);
    return pixels ? adopt(images, (Image){width, height, pixels, 0, NULL}) : NO_IMAGE;
}

void images_remove(Images *images, ImageId id)
{
    if (images_get(images, id)) {
        image_free(images->items[id]);
        free(images->items[id]);
        images->items[id] = NULL;
    }
}

const Image *images_get(const Images *images, ImageId id)
{
    return id >= 0 && id < images->capacity ? images->items[id] : NULL;
}

Image *images_edit(Images *images, ImageId id)
{
    if (!images_get(images, id)) {
        return NULL;
    }
    images->items[id]->revision = ++images->last_revision;
    return images->items[id];
}
