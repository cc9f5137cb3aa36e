#include "glyph_cache.h"

#include "art/art_set.h"

#include <kodama/sim/geometry.h>

#include <stdlib.h>
#include <string.h>

enum { PAGE_SIDE = 256, SHELF_HEIGHT = 16, MAX_PAGES = 64 };

struct GlyphCache {
    GlyphSource source;
    Images *images;
    NameTable glyphs; /* of Sprite; one with no width is known to be missing */
    ImageId pages[MAX_PAGES];
    int page_count;
    Point next; /* on the last page */
};

void art_borrow_glyphs(Art *art, GlyphSource source)
{
    glyph_cache_destroy(art->glyphs);
    art->glyphs =
        memory_copy(&(GlyphCache){.source = source, .images = art->images}, sizeof *art->glyphs);
}

void glyph_cache_destroy(GlyphCache *cache)
{
    if (!cache) {
        return;
    }
    for (int i = 0; i < cache->page_count; i++) {
        images_remove(cache->images, cache->pages[i]);
    }
    if (cache->source.close) {
        cache->source.close(cache->source.context);
    }
    name_table_free(&cache->glyphs, free);
    free(cache);
}

/* Moves `next` to a free place of that width. Returns false once every page is full. */
static bool find_free_place(GlyphCache *cache, int width)
{
    if (cache->next.x + width > PAGE_SIDE) {
        cache->next = (Point){0, cache->next.y + SHELF_HEIGHT};
    }
    if (cache->page_count > 0 && cache->next.y < PAGE_SIDE) {
        return true;
    }
    if (cache->page_count == MAX_PAGES) {
        return false;
    }
    cache->pages[cache->page_count++] = images_add_blank(cache->images, PAGE_SIDE, PAGE_SIDE);
    cache->next = (Point){0, 0};
    return true;
}

static Rect inked_part(const Image *image)
{
    Point least = {image->width, image->height};
    Point most = {-1, -1};
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            if (image->pixels[y * image->width + x].a > 0) {
                least = (Point){int_min(least.x, x), int_min(least.y, y)};
                most = (Point){int_max(most.x, x), int_max(most.y, y)};
            }
        }
    }
    if (most.x < 0) {
        return (Rect){0, 0, image->width, 0};
    }
    return (Rect){least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

static Sprite store(GlyphCache *cache, const GlyphPicture *picture, Script script)
{
    const Image *image = &picture->image;
    Rect part = inked_part(image);
    /* Square letters keep their pitch, less the gap that follows every glyph. The rest are spaced
     * by their ink, as the pixel font's are. */
    if (script.square) {
        part.width = int_max(part.x + part.width, image->width - 1);
        part.x = 0;
    }
    part.width = int_min(part.width, PAGE_SIDE);
    part.height = int_min(part.height, SHELF_HEIGHT);
    if (!find_free_place(cache, part.width)) {
        return (Sprite){0};
    }
    ImageId id = cache->pages[cache->page_count - 1];
    Image *page = images_edit(cache->images, id);
    Point at = cache->next;
    for (int y = 0; y < part.height; y++) {
        memcpy(&page->pixels[(at.y + y) * page->width + at.x],
               &image->pixels[(part.y + y) * image->width + part.x],
               (size_t)part.width * sizeof(Color));
    }
    cache->next.x += part.width;
    return (Sprite){id, {at.x, at.y, part.width, part.height}, {0, picture->baseline - part.y}};
}

const Sprite *glyph_cache_find(const Art *art, GlyphRequest request)
{
    GlyphCache *cache = art_game(art)->glyphs;
    if (!cache || !cache->source.paint) {
        return NULL;
    }
    Sprite *glyph = name_table_find(&cache->glyphs, request.text);
    if (!glyph) {
        glyph = name_table_add(&cache->glyphs, request.text, sizeof *glyph);
        GlyphPicture picture = {0};
        if (cache->source.paint(cache->source.context, request, &picture)) {
            *glyph = store(cache, &picture, request.script);
            free(picture.image.pixels);
        }
    }
    return glyph->source.width > 0 ? glyph : NULL;
}
