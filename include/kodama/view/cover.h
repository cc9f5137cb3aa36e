/* The picture that stands for a pack. */
#pragma once

#include <kodama/store/pack.h>
#include <kodama/view/art.h>

enum { COVER_WIDTH = 160, COVER_HEIGHT = 90 };

/* Its `cover`, which is a PNG file or a stage; or else the start of its first stage. The caller
 * owns the image. NO_IMAGE if the pack has no stage yet, or on failure. */
ImageId cover_load(Art *art, const Pack *pack, Problems *problems);
