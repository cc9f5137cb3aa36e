/* Borrowed glyphs, packed into pages as they are first needed. */
#pragma once

#include <kodama/view/glyphs.h>

typedef struct GlyphCache GlyphCache;

/* Returns NULL if the glyph source cannot supply it. The cache may change, although the Art is
 * const. */
const Sprite *glyph_cache_find(const Art *art, GlyphRequest request);

void glyph_cache_destroy(GlyphCache *cache); /* NULL is fine */
