#include <kodama/view/sprite_export.h>

#include "art/art_set.h"
#include "scenery/theme.h"

#include <stdlib.h>
#include <string.h>

static bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static Image cut(const Image *atlas, Rect source)
{
    Image image = {.width = source.width, .height = source.height};
    image.pixels = memory_array((size_t)source.width * (size_t)source.height, sizeof(Color));
    for (int y = 0; y < source.height; y++) {
        for (int x = 0; x < source.width; x++) {
            image.pixels[y * source.width + x] = image_pixel(atlas, source.x + x, source.y + y);
        }
    }
    return image;
}

static void cut_all(CutSprites *sprites, const Art *art, const char *prefix)
{
    for (const Art *set = art; set; set = art_next_set(set)) {
        for (const NameEntry *entry = name_table_first(&set->sprites); entry;
             entry = name_table_next(entry)) {
            const Sprite *sprite = entry->value;
            bool is_hidden = set != art && art->under && art_sprite(art, entry->name) != sprite;
            if (starts_with(entry->name, prefix) && !starts_with(entry->name, "font.") &&
                !is_hidden && sprite->source.width > 0 && sprite->source.height > 0) {
                sprites->items = array_reserve(sprites->items, &sprites->capacity,
                                               sprites->count + 1, sizeof(CutSprite));
                sprites->items[sprites->count++] =
                    (CutSprite){string_copy(entry->name),
                                cut(images_get(art->images, sprite->image), sprite->source)};
            }
        }
    }
}

bool sprites_cut(CutSprites *sprites, Art *game, const char *theme, const char *prefix,
                 Problems *problems)
{
    *sprites = (CutSprites){0};
    Theme own = {0};
    ArtHold kinds = {0};
    bool ok = theme ? theme_load(&own, art_images(game), (ThemeSearch){NULL, art_folder(game)},
                                 theme, HOUR_USUAL, problems)
                    : art_hold_all(game, &kinds, problems);
    if (ok) {
        cut_all(sprites, theme ? own.art : game, prefix);
    }
    art_release(game, &kinds);
    theme_free(&own);
    return ok;
}

void cut_sprites_free(CutSprites *sprites)
{
    for (int i = 0; i < sprites->count; i++) {
        free(sprites->items[i].name);
        image_free(&sprites->items[i].image);
    }
    free(sprites->items);
    *sprites = (CutSprites){0};
}
