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

Cell tile_pointing(Tile tile)
{
    return (Cell){tile_has(tile, TRAIT_HURTS_RIGHTWARD) - tile_has(tile, TRAIT_HURTS_LEFTWARD),
                  tile_has(tile, TRAIT_HURTS_DOWNWARD) - tile_has(tile, TRAIT_HURTS)};
}

Tile tile_pointed(Tile tile, Cell way)
{
    for (Tile other = TILE_AIR; other < TILE_COUNT && tile_has(tile, TRAITS_THORNS); other++) {
        bool same_sort = ((tile_traits(other) ^ tile_traits(tile)) & ~(Traits)TRAITS_THORNS) == 0;
        if (same_sort && tile_pointing(other).x == way.x && tile_pointing(other).y == way.y) {
            return other;
        }
    }
    return tile;
}

Box tile_thorns_box(Tile tile, Cell cell)
{
    Cell way = tile_pointing(tile);
    Box box = cell_box(cell);
    return box_common(box, box_moved(box, vec(-way.x * CELL / 2, -way.y * CELL / 2)));
}

Tile tile_mirrored(Tile tile)
{
    if (tile_pointing(tile).x != 0) {
        return tile_pointed(tile, (Cell){-tile_pointing(tile).x, 0});
    }
    for (Tile other = TILE_AIR; other < TILE_COUNT && tile_is_slope(tile); other++) {
        if (tile_traits(other) == (tile_traits(tile) ^ TRAITS_SLOPE) &&
            tile_look(other) == tile_look(tile)) {
            return other;
        }
    }
    return tile;
}
