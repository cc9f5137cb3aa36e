#pragma once

#include <kodama/store/pack.h>

/* Fills in the pack's campaign and places: from its map, or from its [stages], or else from the
 * names of its files. */
bool pack_find_places(Pack *pack, Problems *problems);

/* The words cut to fit, and a hash of them all, as a name for a file or a place. On the heap. */
char *pack_unique_name(const char *words);
