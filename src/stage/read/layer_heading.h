/* The keys and values that follow `[layer]` in its row. */
#pragma once

#include "loader.h"

/* Reads the present row into the layer. True if it names an image, even one that is not found. */
bool layer_heading_read(Loader *loader, StageLayer *layer);

/* Whether the cell after a bare key is its value, and not the next key. */
bool layer_heading_takes_next(const char *key, const char *next);
