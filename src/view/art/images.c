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
    Images *images = memory_alloc(sizeof *images);
    images->decode = decode;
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

ImageId images_add(Images *images, Image image)
{
    ImageId id = 0;
    while (images_get(images, id)) {
        id++;
    }
    image.revision = ++images->last_revision;
    images->items =
        (Image **)array_reserve((void *)images->items, &images->capacity, id + 1, sizeof(Image *));
    images->items[id] = memory_copy(&image, sizeof image);
    return id;
}

ImageId images_load(Images *images, const char *path, Problems *problems)
{
    Image image = {0};
    return images->decode(path, &image, problems) ? images_add(images, image) : NO_IMAGE;
}

ImageId images_add_blank(Images *images, int width, int height)
{
    Color *pixels = memory_array((size_t)width * (size_t)height, sizeof *pixels);
    return images_add(images, (Image){.width = width, .height = height, .pixels = pixels});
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
