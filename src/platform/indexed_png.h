/* The kind of PNG file that the game's atlases are: a palette, a byte a pixel, and no filters. It
 * is packed row by row as it is inflated. SDL2_image takes twice as long, and makes four bytes of
 * each pixel if any colour is half clear. */
#pragma once

#include <kodama/os/file.h>
#include <kodama/view/images.h>

/* False for any other kind, for a damaged file and for want of memory; SDL2_image then has its
 * turn, and tells what is wrong. The header must have been checked for a sane size. */
bool indexed_png_decode(Bytes png, Image *image);

/* For a PNG file of any kind. SDL2_image does not notice the end of a file, and can read one that
 * is cut short for ever. */
bool png_has_its_end(Bytes png);
