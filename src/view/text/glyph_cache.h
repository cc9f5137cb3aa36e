/* Borrowed glyphs, packed into pages as they are first needed. */
#pragma once

#include <kodama/view/glyphs.h>

typedef struct GlyphCache GlyphCache;

/* NULL if the set's source cannot supply it. The cache is not part of the set's constness. */
const Sprite *glyph_cache_find(const Art *art, GlyphRequest request);

void glyph_cache_destroy(GlyphCache *cache); /* NULL is fine */
