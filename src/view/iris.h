/* A circle that opens on the hero, so that the eye finds it at once after the camera has cut. */
#pragma once

#include "canvas.h"

enum { IRIS_TICKS = 14 };

/* `middle` is a place in the stage. With no ticks left it draws nothing. */
void iris_draw(const Canvas *canvas, Point middle, int ticks_left);
