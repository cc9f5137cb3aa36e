#include "font_list.h"

#include <kodama/os/memory.h>

#include <fontconfig/fontconfig.h>

#include <stdlib.h>

/* DejaVu Sans is hinted for small sizes, where it is much like the pixel font. */
static const FcChar8 WISH[] = "DejaVu Sans,sans-serif:scalable=true:color=false";

struct FontList {
    FcConfig *config;
    FcFontSet *fonts;
};

FontList *font_list_create(void)
{
    FontList *list = memory_alloc(sizeof *list);
    list->config = FcInitLoadConfigAndFonts();
    FcPattern *wish = list->config ? FcNameParse(WISH) : NULL;
    if (wish) {
        FcResult result = FcResultMatch;
        FcConfigSubstitute(list->config, wish, FcMatchPattern);
        FcDefaultSubstitute(wish);
        list->fonts = FcFontSort(list->config, wish, FcFalse, NULL, &result);
        FcPatternDestroy(wish);
    }
    return list;
}

void font_list_destroy(FontList *list)
{
    if (list->fonts) {
        FcFontSetDestroy(list->fonts);
    }
    if (list->config) {
        FcConfigDestroy(list->config);
    }
    free(list);
}

int font_list_count(const FontList *list)
{
    return list->fonts ? list->fonts->nfont : 0;
}

bool font_list_offer(const FontList *list, int index, uint32_t letter, FontFile *file)
{
    const FcPattern *font = list->fonts->fonts[index];
    FcCharSet *letters = NULL;
    FcChar8 *path = NULL;
    if (FcPatternGetCharSet(font, FC_CHARSET, 0, &letters) != FcResultMatch ||
        !FcCharSetHasChar(letters, letter) ||
        FcPatternGetString(font, FC_FILE, 0, &path) != FcResultMatch) {
        return false;
    }
    *file = (FontFile){.path = (const char *)path};
    FcPatternGetInteger(font, FC_INDEX, 0, &file->face);
    return true;
}
