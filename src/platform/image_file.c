#include <kodama/platform/image_file.h>

#include "indexed_png.h"

#include <kodama/os/file.h>

#include <SDL.h>
#include <SDL_image.h>

#include <stdlib.h>
#include <string.h>

enum { MAX_FILE_BYTES = 64 * 1024 * 1024 };

/* A PNG file starts with a signature and its header chunk, at fixed places. */
static const char PNG_SIGNATURE[] = "\x89PNG\r\n\x1a\n";
enum { PNG_WIDTH_AT = 16, PNG_HEIGHT_AT = 20, PNG_COLOR_TYPE_AT = 25, PNG_PALETTED = 3 };

static uint32_t header_number(Bytes png, size_t at)
{
    uint32_t number = 0;
    memcpy(&number, png.data + at, sizeof number);
    return SDL_SwapBE32(number);
}

static bool check_header(Bytes png, Place place, Problems *problems)
{
    if (png.size <= PNG_COLOR_TYPE_AT ||
        memcmp(png.data, PNG_SIGNATURE, sizeof PNG_SIGNATURE - 1) != 0) {
        problems_error(problems, place, "not a PNG image");
        return false;
    }
    if (header_number(png, PNG_WIDTH_AT) > IMAGE_MAX_SIDE ||
        header_number(png, PNG_HEIGHT_AT) > IMAGE_MAX_SIDE) {
        problems_error(problems, place, "an image may be at most %d pixels wide and high",
                       IMAGE_MAX_SIDE);
        return false;
    }
    if (!png_has_its_end(png)) {
        problems_error(problems, place, "cannot decode the image: it is cut short or damaged");
        return false;
    }
    return true;
}

/* Moves the clear index into the palette's alpha. As a colour key it could also clear another index
 * of the same colour. */
static void clear_index(SDL_Surface *surface)
{
    SDL_Palette *palette = surface->format->palette;
    Uint32 index = 0;
    if (SDL_HasColorKey(surface)) {
        SDL_GetColorKey(surface, &index);
        SDL_SetColorKey(surface, SDL_FALSE, 0);
    }
    for (int i = 0; i < palette->ncolors; i++) {
        if (palette->colors[i].a != SDL_ALPHA_OPAQUE) {
            return;
        }
    }
    if ((int)index < palette->ncolors) {
        SDL_Color color = palette->colors[index];
        color.a = SDL_ALPHA_TRANSPARENT;
        SDL_SetPaletteColors(palette, &color, (int)index, 1);
    }
}

static bool copy_pixels(SDL_Surface *surface, Image *image)
{
    SDL_Surface *plain = SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_RGBA32, 0);
    if (!plain) {
        return false;
    }
    size_t row_size = (size_t)plain->w * sizeof(Color);
    *image = (Image){plain->w, plain->h, malloc(row_size * (size_t)plain->h), 0, NULL};
    for (int y = 0; image->pixels && y < plain->h; y++) {
        memcpy(image->pixels + y * plain->w, (char *)plain->pixels + y * plain->pitch, row_size);
    }
    SDL_FreeSurface(plain);
    if (!image->pixels) {
        SDL_OutOfMemory();
    }
    return image->pixels != NULL;
}

static void report(Place place, const char *verb, Problems *problems)
{
    /* SDL tells the causes apart only by their words. */
    if (strcmp(SDL_GetError(), "Out of memory") == 0) {
        problems_out_of_memory(problems, place.file);
    } else {
        problems_error(problems, place, "cannot %s the image: %s", verb, SDL_GetError());
    }
}

static bool decode(Bytes png, Place place, Image *image, Problems *problems)
{
    SDL_Surface *surface = IMG_LoadTyped_RW(SDL_RWFromConstMem(png.data, (int)png.size), 1, "PNG");
    /* SDL gives a grey image a palette too, and its black must stay black. */
    if (surface && surface->format->palette && png.data[PNG_COLOR_TYPE_AT] == PNG_PALETTED) {
        clear_index(surface);
    }
    bool ok = surface && copy_pixels(surface, image);
    if (!ok) {
        report(place, "decode", problems);
    }
    SDL_FreeSurface(surface);
    return ok;
}

bool image_file_decode(const char *path, Image *image, Problems *problems)
{
    Place place = {.file = path};
    Bytes png = {0};
    if (!file_is_regular_or_report(path, problems)) {
        return false;
    }
    FileError error = file_read(path, MAX_FILE_BYTES, &png);
    if (error) {
        problems_file_error(problems, path, "open", error);
        return false;
    }
    bool ok = check_header(png, place, problems) &&
              (indexed_png_decode(png, image) || decode(png, place, image, problems));
    free(png.data);
    return ok;
}

static SDL_Surface *enlarge(const Image *image, int scale)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(
        0, image->width * scale, image->height * scale, 32, SDL_PIXELFORMAT_RGBA32);
    for (int y = 0; surface && y < surface->h; y++) {
        Color *row = (Color *)((char *)surface->pixels + y * surface->pitch);
        for (int x = 0; x < surface->w; x++) {
            row[x] = image_pixel(image, x / scale, y / scale);
        }
    }
    return surface;
}

/* In memory, so that the file can be written whole or not at all. */
static bool encode(SDL_Surface *surface, Bytes *png)
{
    /* Pixels that do not compress grow by far less than this. */
    size_t room = (size_t)surface->pitch * (size_t)surface->h * 3 / 2 + 4096;
    png->data = room <= INT32_MAX ? malloc(room) : NULL;
    if (!png->data) {
        SDL_OutOfMemory();
        return false;
    }
    SDL_RWops *stream = SDL_RWFromMem(png->data, (int)room);
    if (!stream) {
        return false;
    }
    bool ok = IMG_SavePNG_RW(surface, stream, 0) == 0;
    png->size = (size_t)SDL_RWtell(stream);
    SDL_RWclose(stream);
    return ok;
}

bool image_file_save(const Image *image, int scale, const char *path, Problems *problems)
{
    Place place = {.file = path};
    Bytes png = {0};
    SDL_Surface *surface = enlarge(image, scale);
    bool ok = surface && encode(surface, &png);
    if (!ok) {
        report(place, "encode", problems);
    }
    FileError error = ok ? file_write(path, png.data, png.size) : 0;
    if (error) {
        problems_file_error(problems, path, "write", error);
    }
    free(png.data);
    SDL_FreeSurface(surface);
    return ok && !error;
}
