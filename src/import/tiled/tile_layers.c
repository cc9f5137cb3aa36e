/* Tile layers and image layers. A cell that has a meaning becomes a tile or a character, and any
 * other becomes scenery in a [layer]. */

#include "tiled.h"

#include <stdlib.h>

enum { MAX_PARALLAX = 4, MAX_TILE_SIZE = 4096, PICTURE_CELL_PX = 24, DECORATIONS = MAX_TILESETS };

typedef struct {
    TiledMap *map;
    const TiledLayer *layer;
    Place place;
    Cell shift;
    /* A [layer] has one picture, so there is a plane for each tileset, and one for decorations. */
    int scenery[MAX_TILESETS + 1];
    bool tried[MAX_TILESETS + 1];
    int outside, unnamed;
} LayerReader;

Cell tiled_layer_shift(const TiledMap *map, const TiledLayer *layer)
{
    return (Cell){tiled_round(layer->offset_x / map->tile_width),
                  tiled_round(layer->offset_y / map->tile_height)};
}

static int32_t read_parallax(TiledMap *map, const TiledLayer *layer, double value)
{
    if (value >= 0 && value <= MAX_PARALLAX) {
        const double steps = 1e6; /* the product of several groups' factors has needless digits */
        return parallax_from_number(tiled_round(value * steps) / steps);
    }
    importer_note(map->importer, xml_place(layer->node),
                  "the parallax of the layer \"%s\" was brought inside 0 to 4", layer->name);
    return parallax_from_number(value > 0 ? MAX_PARALLAX : 0);
}

/* This and the next two return the new layer's plane, or 0 with a note. */
static int add_layer(TiledMap *map, const TiledLayer *layer, LayerType type)
{
    Importer *importer = map->importer;
    Place place = xml_place(layer->node);
    int plane = importer_add_layer(importer, place, layer->name, type);
    if (!plane) {
        return 0;
    }
    DesignLayer *added = design_layer(&importer->design, plane);
    added->parallax_x = read_parallax(map, layer, layer->parallax_x);
    added->parallax_y = read_parallax(map, layer, layer->parallax_y);
    const XmlNode *property = tiled_find_property(layer->node, "z");
    int64_t z = 0;
    if (word_integer(tiled_property_value(property), &z) && z >= -LAYER_MAX_Z && z <= LAYER_MAX_Z) {
        added->z = (int32_t)z;
        importer->has_own_z[plane] = true;
    } else if (property) {
        importer_note(importer, xml_place(property),
                      "this z was left out: it is not a whole number from -10,000 to 10,000");
    }
    if (layer->tinted) {
        importer_note(map->importer, place,
                      "the opacity and tint of the layer \"%s\" were left out", layer->name);
    }
    return plane;
}

static int add_layer_with_image(TiledMap *map, const TiledLayer *layer, LayerType type,
                                const XmlNode *image)
{
    bool has_room = map->importer->design.head.layer_count < STAGE_MAX_LAYERS;
    char *path = has_room ? tiled_path(image, "source") : NULL;
    const char *why_not = NULL;
    char *name = path ? pictures_add(map->importer, path, &why_not) : NULL;
    free(path);
    if (why_not) {
        importer_note(map->importer, xml_place(layer->node),
                      "the scenery of the layer \"%s\" was left out: its picture \"%s\" %s",
                      layer->name, xml_attribute(image, "source"), why_not);
        return 0;
    }
    Design *design = &map->importer->design;
    int plane = add_layer(map, layer, type);
    if (plane) {
        design_layer(design, plane)->image = design_intern(design, name);
    }
    free(name);
    if (plane && xml_attribute(image, "trans")[0]) {
        importer_note(
            map->importer, xml_place(image),
            "the transparent colour of \"%s\" was left out; give the PNG an alpha channel",
            xml_attribute(image, "source"));
    }
    return plane;
}

static int read_length(TiledMap *map, const XmlNode *node, const char *attribute)
{
    return int_clamp(tiled_integer(map, node, attribute, 0), 0, MAX_TILE_SIZE);
}

static int add_tileset_layer(const LayerReader *reader, const Tileset *tileset)
{
    TiledMap *map = reader->map;
    const XmlNode *image = xml_child(tileset->node, "image");
    if (!image || tileset->tile_width > MAX_TILE_SIZE || tileset->tile_height > MAX_TILE_SIZE) {
        importer_note(map->importer, reader->place,
                      "the scenery of the layer \"%s\" was left out: its tileset %s",
                      reader->layer->name,
                      tileset->missing ? "is missing" : "is not one picture cut into tiles");
        return 0;
    }
    int plane = add_layer_with_image(map, reader->layer, LAYER_TILESET, image);
    if (!plane) {
        return 0;
    }
    DesignLayer *added = design_layer(&map->importer->design, plane);
    added->tile_width = tiled_round(tileset->tile_width);
    added->tile_height = tiled_round(tileset->tile_height);
    added->margin = read_length(map, tileset->node, "margin");
    added->spacing = read_length(map, tileset->node, "spacing");
    if (tileset->tile_width != map->tile_width || tileset->tile_height != map->tile_height ||
        tileset->offset_x != 0 || tileset->offset_y != 0) {
        importer_note(map->importer, xml_place(tileset->node),
                      "each tile of the tileset \"%s\" was made to cover exactly one cell",
                      xml_attribute(tileset->node, "name"));
    }
    return plane;
}

static void paint_scenery(LayerReader *reader, Cell cell, TileRef tile, uint32_t gid)
{
    bool is_decoration = tile.info && tile.info->decoration;
    ptrdiff_t index = is_decoration ? DECORATIONS : tile.tileset - reader->map->tilesets;
    if (!reader->tried[index]) {
        reader->tried[index] = true;
        reader->scenery[index] = is_decoration
                                     ? add_layer(reader->map, reader->layer, LAYER_DECORATIONS)
                                     : add_tileset_layer(reader, tile.tileset);
    }
    uint32_t flips = gid & (LAYER_FLIP_X | LAYER_FLIP_Y | LAYER_FLIP_DIAGONAL);
    if (reader->scenery[index]) {
        design_set_cell(&reader->map->importer->design, reader->scenery[index], cell,
                        is_decoration ? tile.info->decoration : tileset_cell(tile.id | flips));
    }
    if (is_decoration && flips) {
        importer_note(reader->map->importer, reader->place, "a decoration's flip was left out");
    }
}

/* A slope is known by the corner that it lacks, and each flip moves that corner. */
static Meaning turn_slope(const LayerReader *reader, Meaning slope, bool upside_down, uint32_t gid)
{
    bool right = tile_has(meaning_tile(slope), TRAIT_SLOPE_DOWN);
    bool swapped = gid & LAYER_FLIP_DIAGONAL;
    bool lacks_right = (swapped ? upside_down : right) != !!(gid & LAYER_FLIP_X);
    bool lacks_bottom = (swapped ? right : upside_down) != !!(gid & LAYER_FLIP_Y);
    if (lacks_bottom) {
        importer_note(reader->map->importer, reader->place, "a slope of the ceiling became solid");
        return TILE_SOLID;
    }
    return lacks_right == right ? slope : (Meaning)tile_mirrored(meaning_tile(slope));
}

/* What a cell becomes: a tile or a character, or scenery if the result is negative. */
static Meaning choose_meaning(LayerReader *reader, const TileInfo *info)
{
    Meaning of_layer = reader->layer->meaning;
    /* Ledges that are jumped through are often drawn in the background. */
    bool overrides_layer =
        info && (info->is_named || tile_has(meaning_tile(info->behaviour), TRAIT_ONE_WAY)) &&
        !reader->layer->inert;
    if ((of_layer == MEANING_SCENERY && !overrides_layer) || (info && info->decoration)) {
        return MEANING_SCENERY;
    }
    Meaning own = !info                         ? NO_MEANING
                  : info->meaning != NO_MEANING ? info->meaning
                                                : info->behaviour;
    if (own == NO_MEANING || (info->meaning == NO_MEANING && of_layer > TILE_SOLID)) {
        reader->unnamed += of_layer >= 0;
        return of_layer;
    }
    return own;
}

static void note_first_use(TiledMap *map, TileInfo *info, Meaning meaning)
{
    Place place = xml_place(info->node);
    bool by_its_word = meaning >= 0 && (meaning == info->meaning || meaning == info->behaviour);
    const char *const read[] = {"name", by_its_word ? info->word : ""};
    info->used = true;
    tiled_note_properties(map, info->node, read, COUNT_OF(read));
    if (by_its_word && !label_is_own(info->word, meaning)) {
        importer_note(map->importer, place, "a tile marked \"%s\" became %s", info->word,
                      meaning_name(meaning));
    }
    if (xml_child(xml_child(info->node, "objectgroup"), "object") &&
        !tile_is_slope(meaning_tile(meaning))) {
        importer_note(map->importer, place, "a tile's collision shape was left out");
    }
    if (meaning < 0 && xml_child(info->node, "animation")) {
        importer_note(map->importer, place, "a tile's animation was left out");
    }
}

static void paint_cell(void *context, Cell at, uint32_t gid)
{
    LayerReader *reader = context;
    Importer *importer = reader->map->importer;
    Cell cell = {at.x + reader->shift.x, at.y + reader->shift.y};
    TileRef tile = tilesets_find(reader->map, reader->layer->node, gid);
    if (!tile.tileset || !area_contains(design_area(&importer->design), cell)) {
        reader->outside++;
        return;
    }
    Meaning meaning = choose_meaning(reader, tile.info);
    if (tile.info && !tile.info->used) {
        note_first_use(reader->map, tile.info, meaning);
    }
    if (meaning < 0) {
        paint_scenery(reader, cell, tile, gid);
    } else if (tile_is_slope(meaning_tile(meaning))) {
        meaning = turn_slope(reader, meaning, tile.info && tile.info->upside_down, gid);
        importer_paint(importer, reader->place, cell, meaning, false);
    } else {
        bool can_turn = meaning == TILE_SOLID || tile_has(meaning_tile(meaning), TRAITS_THORNS);
        if (!can_turn && gid & (LAYER_FLIP_Y | LAYER_FLIP_DIAGONAL)) {
            importer_note(importer, reader->place, "a turned tile of %s was set upright",
                          meaning_name(meaning));
        }
        importer_paint(importer, reader->place, cell, importer_turn_thorns(meaning, gid),
                       gid & LAYER_FLIP_X);
    }
}

void tiled_read_tile_layer(TiledMap *map, const TiledLayer *layer)
{
    Cell shift = tiled_layer_shift(map, layer);
    LayerReader reader = {
        .map = map,
        .layer = layer,
        .place = xml_place(layer->node),
        .shift = {shift.x - map->importer->origin.x, shift.y - map->importer->origin.y}};
    tile_data_visit(map, layer->node, paint_cell, &reader);
    if (reader.unnamed > 0) {
        importer_note(
            map->importer, reader.place,
            "the layer \"%s\" became %s (cells: %d), which the game draws with its own art",
            layer->name, meaning_name(layer->meaning), reader.unnamed);
    }
    if (reader.outside > 0) {
        importer_note(map->importer, reader.place,
                      "what the layer \"%s\" has outside the map was left out (cells: %d)",
                      layer->name, reader.outside);
    }
    if (shift.x * map->tile_width != layer->offset_x ||
        shift.y * map->tile_height != layer->offset_y) {
        importer_note(map->importer, reader.place,
                      "the offset of the layer \"%s\" was rounded to whole cells", layer->name);
    }
}

void tiled_read_image_layer(TiledMap *map, const TiledLayer *layer)
{
    const XmlNode *image = xml_child(layer->node, "image");
    int plane = image ? add_layer_with_image(map, layer, LAYER_PICTURE, image) : 0;
    if (!plane) {
        return;
    }
    DesignLayer *added = design_layer(&map->importer->design, plane);
    added->repeat_x = tiled_integer(map, layer->node, "repeatx", 0) != 0;
    added->repeat_y = tiled_integer(map, layer->node, "repeaty", 0) != 0;
    double bottom = layer->offset_y + tiled_number(map, image, "height", 0);
    if (map->tile_width != PICTURE_CELL_PX ||
        layer->offset_x != map->importer->origin.x * map->tile_width ||
        bottom != (map->importer->origin.y + design_area(&map->importer->design).rows) *
                      map->tile_height) {
        importer_note(
            map->importer, xml_place(layer->node),
            "the picture of the layer \"%s\" now stands in the stage's bottom left corner, at "
            "24 pixels to a cell",
            layer->name);
    }
}
