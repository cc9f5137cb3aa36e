/* The camera in a stage's camera zones. Each zone says where it would have the camera, and its say
 * grows while the hero is in it and fades afterwards, so the camera never jumps. */
#pragma once

#include <kodama/view/camera.h>

/* Moves `camera->at` from where it follows the hero to where the zones have it. */
void camera_frame_zones(Camera *camera, const Game *game, bool at_once);

/* Keeps the left edge of a wider view within the room too. Both are in art pixels. */
int camera_widen_zones(const Camera *camera, const Stage *stage, int left, int width);
