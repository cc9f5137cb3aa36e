/* The system's fonts, through SDL2_ttf, as a source of the letters that the pixel font lacks. No
 * font is looked for until a letter is needed. It needs no display, and no SDL_Init. */
#pragma once

#include <kodama/view/glyphs.h>

/* The source has no letters if the game was built without SDL2_ttf. */
GlyphSource system_fonts_open(void);
