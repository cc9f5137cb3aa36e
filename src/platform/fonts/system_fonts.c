#include <kodama/platform/system_fonts.h>

#include "font_list.h"

#include <kodama/csv/utf8.h>
#include <kodama/view/colors.h>

#include <SDL_ttf.h>

#include <stdlib.h>

/* At 9 pixels, capitals are as high as the pixel font's. Ideographs need 12 to be told apart. */
enum { ALPHABET_SIZE = 9, JOINED_SIZE = 11, SQUARE_SIZE = 12, MAX_HEIGHT = 3 * SQUARE_SIZE };

/* Coverage is stretched between these, which keeps thin strokes and loses their haze. */
enum { FAINTEST = 48, SOLID = 176 };

typedef struct {
    FontList *list;
    TTF_Font **opened; /* by place in the list; those that have supplied a letter */
} SystemFonts;

static bool start(SystemFonts *fonts)
{
    if (!fonts->list && TTF_Init() == 0) {
        fonts->list = font_list_create();
        fonts->opened =
            (TTF_Font **)memory_array((size_t)font_list_count(fonts->list), sizeof(TTF_Font *));
    }
    return fonts->list != NULL;
}

static void close_fonts(void *context)
{
    SystemFonts *fonts = context;
    if (fonts->list) {
        for (int i = 0; i < font_list_count(fonts->list); i++) {
            TTF_CloseFont(fonts->opened[i]);
        }
        font_list_destroy(fonts->list);
        TTF_Quit();
    }
    free((void *)fonts->opened);
    free(fonts);
}

/* Sets the font up for the request, if it can draw all of it. */
static bool suits(TTF_Font *font, GlyphRequest request)
{
    for (const char *at = request.text; *at;) {
        if (!TTF_GlyphIsProvided32(font, utf8_next(&at))) {
            return false;
        }
    }
    Script script = request.script;
    int size = script.joined ? JOINED_SIZE : ALPHABET_SIZE;
    TTF_SetFontHinting(font, script.square ? TTF_HINTING_LIGHT : TTF_HINTING_MONO);
    TTF_SetFontDirection(font, script.right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    TTF_SetFontScriptName(font, script.code);
    /* A font of coloured pictures comes in one large size, whatever is asked for. */
    return TTF_SetFontSize(font, script.square ? SQUARE_SIZE : size) == 0 &&
           TTF_FontHeight(font) <= MAX_HEIGHT;
}

static TTF_Font *find_font(SystemFonts *fonts, GlyphRequest request)
{
    const char *text = request.text;
    uint32_t letter = utf8_next(&text);
    for (int i = 0; i < font_list_count(fonts->list); i++) {
        FontFile file;
        if (!font_list_offer(fonts->list, i, letter, &file)) {
            continue;
        }
        TTF_Font *font = fonts->opened[i];
        font = font ? font : TTF_OpenFontIndex(file.path, SQUARE_SIZE, file.face);
        if (font && suits(font, request)) {
            fonts->opened[i] = font;
            return font;
        }
        if (font != fonts->opened[i]) {
            TTF_CloseFont(font);
        }
    }
    return NULL;
}

/* The surface has a byte a pixel, which is `full` where a stroke covers all of it. */
static Image copy_coverage(const SDL_Surface *surface, int full)
{
    Color *pixels = memory_array((size_t)surface->w * (size_t)surface->h, sizeof *pixels);
    for (int y = 0; y < surface->h; y++) {
        const uint8_t *row = (const uint8_t *)surface->pixels + (ptrdiff_t)y * surface->pitch;
        for (int x = 0; x < surface->w; x++) {
            int coverage = row[x] * UINT8_MAX / full;
            pixels[y * surface->w + x] =
                color_faded(COLOR_WHITE, (float)(coverage - FAINTEST) / (SOLID - FAINTEST));
        }
    }
    return (Image){.width = surface->w, .height = surface->h, .pixels = pixels};
}

static bool paint(void *context, GlyphRequest request, GlyphPicture *picture)
{
    static const SDL_Color WHITE = {255, 255, 255, 255};
    static const SDL_Color BLACK = {0, 0, 0, 255};

    TTF_Font *font = start(context) ? find_font(context, request) : NULL;
    if (!font) {
        return false;
    }
    /* Alphabets are sharp, like the pixel font. Denser scripts would lose strokes that way. */
    bool sharp = !request.script.square && !request.script.joined;
    SDL_Surface *surface = sharp ? TTF_RenderUTF8_Solid(font, request.text, WHITE)
                                 : TTF_RenderUTF8_Shaded(font, request.text, WHITE, BLACK);
    if (!surface) {
        return false;
    }
    picture->image = copy_coverage(surface, sharp ? 1 : UINT8_MAX);
    /* A square letter is lowered, to be centred on the pixel font's capitals. */
    picture->baseline = TTF_FontAscent(font) - request.script.square;
    SDL_FreeSurface(surface);
    return true;
}

GlyphSource system_fonts_open(void)
{
    return (GlyphSource){memory_alloc(sizeof(SystemFonts)), paint, close_fonts};
}
