/* Takes the place of this folder's other files in a build without SDL2_ttf. */
#include <kodama/platform/system_fonts.h>

GlyphSource system_fonts_open(void)
{
    return (GlyphSource){0};
}
