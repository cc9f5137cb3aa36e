/* The start of the stage as the game shows it, with its weather, darkness and parallax. Only the
 * picture moves: the game is never stepped. */
#pragma once

#include <kodama/stage/stage_file.h>
#include <kodama/view/art.h>

typedef struct LookPreview LookPreview;

LookPreview *look_preview_create(Art *art, const Design *design, const char *path);
void look_preview_destroy(LookPreview *preview); /* NULL is fine */

void look_preview_tick(LookPreview *preview);

/* False if the stage cannot be shown, as when a layer's image is missing. */
bool look_preview_picture(const LookPreview *preview, Sprite *picture);
