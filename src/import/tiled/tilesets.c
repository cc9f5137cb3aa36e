/* Tilesets, and what each tile's name, class, properties and shape say that it is. */

#include "tiled.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_DESCRIBED_TILES = 100000, TRIANGLE = 3 };

/* The corners of a tile, as bits. */
enum { TOP_LEFT = 1, TOP_RIGHT = 2, BOTTOM_LEFT = 4, BOTTOM_RIGHT = 8, ALL_CORNERS = 15 };

/* The corner that a point of a shape is at, or 0. */
static int corner_at(const Tileset *tileset, double x, double y)
{
    const int steps = 4; /* a point within an eighth of a tile counts as at the corner */
    int32_t column = tiled_round(x * steps / tileset->tile_width);
    int32_t row = tiled_round(y * steps / tileset->tile_height);
    bool at_corner = (column == 0 || column == steps) && (row == 0 || row == steps);
    return at_corner ? 1 << ((column > 0) + 2 * (row > 0)) : 0;
}

/* A collision shape that is half of the tile, cut along a diagonal, is a slope. */
static void read_shape(TiledMap *map, const Tileset *tileset, TileInfo *tile)
{
    const XmlNode *shape = xml_child(xml_child(tile->node, "objectgroup"), "object");
    const char *points = xml_attribute(xml_child(shape, "polygon"), "points");
    double left = tiled_number(map, shape, "x", 0);
    double top = tiled_number(map, shape, "y", 0);
    int missing = ALL_CORNERS;
    int count = 0;
    for (char across[WORD_SIZE], down[WORD_SIZE];
         word_next(&points, across) && word_next(&points, down); count++) {
        double x = 0;
        double y = 0;
        if (word_number(across, &x) && word_number(down, &y)) {
            missing &= ~corner_at(tileset, left + x, top + y);
        }
    }
    if (count == TRIANGLE && (missing & (missing - 1)) == 0) {
        tile->behaviour = missing & (TOP_LEFT | BOTTOM_LEFT) ? TILE_SLOPE_UP : TILE_SLOPE_DOWN;
        tile->upside_down = missing & (BOTTOM_LEFT | BOTTOM_RIGHT);
        tile->word = meaning_name(tile->behaviour);
    }
}

static void read_flags(TileInfo *tile)
{
    for (const XmlNode *property = tiled_first_property(tile->node); property;
         property = xml_next(property, "property")) {
        const char *name = xml_attribute(property, "name");
        bool is_on = word_equals(tiled_property_value(property), "true");
        Meaning meaning = is_on ? label_whole(name) : NO_MEANING;
        /* A tile that is "solid" and "oneway" is a plank. */
        if (meaning_tile(meaning) != TILE_AIR && tile->behaviour <= TILE_SOLID) {
            tile->behaviour = meaning;
            tile->word = name;
        }
    }
}

static TileInfo read_tile(TiledMap *map, const Tileset *tileset, const XmlNode *node)
{
    TileInfo tile = {.id = tiled_gid(map, node, "id"),
                     .node = node,
                     .meaning = NO_MEANING,
                     .behaviour = NO_MEANING};
    const char *name = tiled_property_value(tiled_find_property(node, "name"));
    const char *class = tiled_class(node);
    if (word_equals(class, "decoration")) {
        tile.decoration = importer_find_decoration(map->importer, name);
        return tile;
    }
    tile.meaning = label_exact(name);
    if (tile.meaning != NO_MEANING) {
        tile.word = meaning_name(tile.meaning);
        tile.is_named = true;
        return tile;
    }
    tile.word = class[0] ? class : name;
    Meaning meaning = label_whole(tile.word);
    if (meaning != NO_MEANING && (meaning_kind(meaning) || label_is_own(tile.word, meaning))) {
        tile.meaning = meaning;
        return tile;
    }
    tile.behaviour = meaning;
    read_shape(map, tileset, &tile);
    read_flags(&tile);
    return tile;
}

static int compare_tiles(const void *a, const void *b)
{
    uint32_t first = ((const TileInfo *)a)->id;
    uint32_t second = ((const TileInfo *)b)->id;
    return (first > second) - (first < second);
}

static void read_tiles(TiledMap *map, Tileset *tileset)
{
    for (const XmlNode *node = xml_child(tileset->node, "tile"); node;
         node = xml_next(node, "tile")) {
        if (++map->described_tiles > MAX_DESCRIBED_TILES) {
            problems_error(map->importer->problems, xml_place(node),
                           "the tilesets are past the limit of 100,000 <tile> elements");
            return;
        }
        tileset->tiles = array_reserve(tileset->tiles, &tileset->tile_capacity,
                                       tileset->tile_count + 1, sizeof *tileset->tiles);
        tileset->tiles[tileset->tile_count++] = read_tile(map, tileset, node);
    }
    if (tileset->tiles) {
        qsort(tileset->tiles, (size_t)tileset->tile_count, sizeof *tileset->tiles, compare_tiles);
    }
}

static void refuse_more_tilesets(TiledMap *map, const XmlNode *reference)
{
    problems_error(map->importer->problems, xml_place(reference),
                   "the map is past the limit of 256 tilesets");
}

Tileset *tilesets_open(TiledMap *map, const XmlNode *reference)
{
    const char *source = xml_attribute(reference, "source");
    const XmlNode *root =
        source[0] ? tiled_load_linked(map, reference, "source", "tileset") : reference;
    const XmlNode *node = root ? root : reference;
    for (int i = 0; i < map->tileset_count; i++) {
        if (map->tilesets[i].node == node) {
            return &map->tilesets[i];
        }
    }
    if (map->tileset_count == MAX_TILESETS) {
        refuse_more_tilesets(map, reference);
    }
    if (importer_has_failed(map->importer)) {
        return NULL;
    }
    if (!root) {
        importer_note(map->importer, xml_place(reference),
                      "the tileset \"%s\" is missing, or is not a .tsx file, so its tiles have no "
                      "pictures and no classes",
                      source);
    }
    const XmlNode *offset = xml_child(node, "tileoffset");
    Tileset *tileset = &map->tilesets[map->tileset_count++];
    *tileset = (Tileset){
        .node = node,
        .missing = !root,
        .tile_width =
            int_max(1, tiled_integer(map, node, "tilewidth", tiled_round(map->tile_width))),
        .tile_height =
            int_max(1, tiled_integer(map, node, "tileheight", tiled_round(map->tile_height))),
        .offset_x = tiled_number(map, offset, "x", 0),
        .offset_y = tiled_number(map, offset, "y", 0),
    };
    tiled_note_properties(map, node, NULL, 0);
    read_tiles(map, tileset);
    return importer_has_failed(map->importer) ? NULL : tileset;
}

void tilesets_read(TiledMap *map)
{
    for (const XmlNode *node = xml_child(map->node, "tileset"); node;
         node = xml_next(node, "tileset")) {
        if (map->range_count == MAX_TILESETS) {
            refuse_more_tilesets(map, node);
            return;
        }
        Tileset *tileset = tilesets_open(map, node);
        if (!tileset) {
            return;
        }
        uint32_t first = tiled_gid(map, node, "firstgid");
        map->ranges[map->range_count++] = (TileRange){first > 0 ? first : 1, tileset};
    }
}

TileRef tileset_tile(Tileset *tileset, uint32_t id)
{
    TileRef tile = {tileset, id, NULL};
    if (tileset && tileset->tiles) {
        tile.info = bsearch(&(TileInfo){.id = id}, tileset->tiles, (size_t)tileset->tile_count,
                            sizeof *tileset->tiles, compare_tiles);
    }
    return tile;
}

TileRef tilesets_find(TiledMap *map, const XmlNode *user, uint32_t gid)
{
    uint32_t number = gid & LAYER_INDEX_MASK;
    TileRange best = {0};
    for (int i = 0; i < map->range_count; i++) {
        if (map->ranges[i].first_gid <= number && map->ranges[i].first_gid > best.first_gid) {
            best = map->ranges[i];
        }
    }
    if (!best.tileset && !importer_has_failed(map->importer)) {
        problems_error(map->importer->problems, xml_place(user),
                       "this <%s> uses tile %u, which is in none of the map's tilesets", user->name,
                       (unsigned)number);
    }
    return tileset_tile(best.tileset, number - best.first_gid);
}

void tilesets_free(TiledMap *map)
{
    for (int i = 0; i < map->tileset_count; i++) {
        free(map->tilesets[i].tiles);
    }
}
