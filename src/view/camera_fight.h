/* In a fight, the camera leaves the place from which it would follow the hero. */
#pragma once

#include <kodama/view/camera.h>

/* Keeps `at` as `unframed`, and moves it toward a view of the arena and the boss. */
void camera_frame_fight(Camera *camera, const Game *game, bool at_once);
