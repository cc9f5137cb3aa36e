/* The cards of the options. A change takes effect at once, behind them. */
#pragma once

#include "scene.h"

Scene *options_card(void);
Scene *controls_card(void);
