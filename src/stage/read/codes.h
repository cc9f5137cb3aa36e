/* What a code, a name or a tile id stands for. */
#pragma once

#include "loader.h"

/* A Tile, or TILE_COUNT plus a Kind. */
typedef int Meaning;
enum { NO_MEANING = -1 };

static inline Tile meaning_tile(Meaning meaning)
{
    return meaning >= 0 && meaning < TILE_COUNT ? (Tile)meaning : TILE_AIR;
}

static inline Kind meaning_kind(Meaning meaning)
{
    return meaning >= TILE_COUNT ? (Kind)(meaning - TILE_COUNT) : KIND_NONE;
}

const char *meaning_name(Meaning meaning);
const char *meaning_code(Meaning meaning); /* NULL if only its name will do */

/* What a built-in name or code stands for, or NO_MEANING. */
Meaning meaning_find(const char *text);

/* The first is 0, and after the last comes NO_MEANING. */
Meaning meaning_next(Meaning meaning);

/* Another editor's number for a tile, with Tiled's flip flags, or TILE_ID_NONE for -1. */
#define TILE_ID_NONE UINT32_MAX
bool tile_id_read(const char *text, uint32_t *id);

/* Each is NO_MEANING if it is neither built in nor in the legend. */
Meaning codes_find(const Loader *loader, const char *text);
Meaning codes_find_id(const Loader *loader, uint32_t id);

/* A code or a tile id: something that a grid can hold. */
bool codes_is_cell(const Loader *loader, const char *text);

/* The kind that a name, a code, 0 or 1 stands for. KIND_NONE, with an error, if there is none. */
Kind codes_read_kind(Loader *loader, int column, const char *text);

/* An error for a cell of the present row, with the likeliest repair. */
void codes_report_unknown(Loader *loader, int column);

/* What to add to the report of an unknown word; NULL once it has been reported often enough. */
const char *codes_count_unknown(Loader *loader, const char *text);
