/* The words that a stage's grids hold: the codes and names of tiles and kinds, other editors' tile
 * ids, and the names of decorations. */
#pragma once

#include <kodama/csv/problems.h>
#include <kodama/sim/kind.h>
#include <kodama/sim/tile.h>
#include <kodama/stage/theme_file.h>

/* What a cell of [tiles] stands for: a Tile, or TILE_COUNT plus a Kind. */
typedef int Meaning;
enum { NO_MEANING = -1, MEANING_COUNT = TILE_COUNT + KIND_COUNT };

static inline Meaning meaning_of_kind(Kind kind)
{
    return TILE_COUNT + (Meaning)kind;
}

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

enum { MAX_DECORATIONS = 512 };

/* The decorations that a theme has. A zeroed list is empty. */
typedef struct {
    char **names;
    int count, capacity;
} DecorationNames;

/* With those of its bases. The list is for decoration_names_free either way. */
bool decoration_names_load(DecorationNames *list, const ThemeFile *theme, Problems *problems);
void decoration_names_free(DecorationNames *list);
