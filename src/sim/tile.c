/* The tables of tiles, generated from the list. */
#include <kodama/sim/tile.h>

_Static_assert((int)TILE_COUNT < (int)MAX_TILES, "a tile fits in a byte, with one value to spare");

#define X(id, name, code, look, traits) [TILE_##id] = (traits),
const Traits TILE_TRAITS[MAX_TILES] = {TILE_LIST(X)};
#undef X

#define X(id, name, code, look, traits) [TILE_##id] = (look),
const TileLook TILE_LOOKS[MAX_TILES] = {TILE_LIST(X)};
#undef X

const char *tile_name(Tile tile)
{
#define X(id, name, code, look, traits) name,
    static const char *const NAMES[] = {TILE_LIST(X)};
#undef X
    return NAMES[tile];
}

const char *tile_code(Tile tile)
{
#define X(id, name, code, look, traits) code,
    static const char *const CODES[] = {TILE_LIST(X)};
#undef X
    return CODES[tile];
}

Tile tile_mirrored(Tile tile)
{
    for (Tile other = TILE_AIR; other < TILE_COUNT && tile_is_slope(tile); other++) {
        if (tile_traits(other) == (tile_traits(tile) ^ TRAITS_SLOPE) &&
            tile_look(other) == tile_look(tile)) {
            return other;
        }
    }
    return tile;
}
