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
    /* A [layer] has one picture, so there is one for each tileset, and one for decorations. */
    DraftLayer *scenery[MAX_TILESETS + 1];
    bool tried[MAX_TILESETS + 1];
    int outside, unnamed;
} LayerReader;

Cell tiled_layer_shift(const TiledMap *map, const TiledLayer *layer)
{
    return (Cell){tiled_round(layer->offset_x / map->tile_width),
                  tiled_round(layer->offset_y / map->tile_height)};
}

static double read_parallax(TiledMap *map, const TiledLayer *layer, double value)
{
    if (value >= 0 && value <= MAX_PARALLAX) {
        return value;
    }
    importer_note(map->importer, xml_place(layer->node),
                  "the parallax of the layer \"%s\" was brought inside 0 to 4", layer->name);
    return value > 0 ? MAX_PARALLAX : 0;
}

static DraftLayer *add_layer(TiledMap *map, const TiledLayer *layer, LayerType type)
{
    Place place = xml_place(layer->node);
    DraftLayer *added = importer_add_layer(map->importer, place, layer->name, type);
    if (!added) {
        return NULL;
    }
    added->layer.parallax_x = read_parallax(map, layer, layer->parallax_x);
    added->layer.parallax_y = read_parallax(map, layer, layer->parallax_y);
    const XmlNode *property = tiled_find_property(layer->node, "z");
    int64_t z = 0;
    added->has_own_z =
        word_integer(tiled_property_value(property), &z) && z >= -LAYER_MAX_Z && z <= LAYER_MAX_Z;
    added->layer.z = added->has_own_z ? (int)z : 0;
    if (property && !added->has_own_z) {
        importer_note(map->importer, xml_place(property),
                      "this z was left out: it is not a whole number from -10,000 to 10,000");
    }
    if (layer->tinted) {
        importer_note(map->importer, place,
                      "the opacity and tint of the layer \"%s\" were left out", layer->name);
    }
    return added;
}

static DraftLayer *add_layer_with_image(TiledMap *map, const TiledLayer *layer, LayerType type,
                                        const XmlNode *image)
{
    bool has_room = map->importer->layer_count < STAGE_MAX_LAYERS;
    char *path = has_room ? tiled_path(image, "source") : NULL;
    const char *why_not = NULL;
    char *name = path ? pictures_add(map->importer, path, &why_not) : NULL;
    free(path);
    if (why_not) {
        importer_note(map->importer, xml_place(layer->node),
                      "the scenery of the layer \"%s\" was left out: its picture \"%s\" %s",
                      layer->name, xml_attribute(image, "source"), why_not);
        return NULL;
    }
    DraftLayer *added = add_layer(map, layer, type);
    if (!added) {
        free(name);
        return NULL;
    }
    added->layer.image = name;
    if (xml_attribute(image, "trans")[0]) {
        importer_note(
            map->importer, xml_place(image),
            "the transparent colour of \"%s\" was left out; give the PNG an alpha channel",
            xml_attribute(image, "source"));
    }
    return added;
}

static int read_length(TiledMap *map, const XmlNode *node, const char *attribute)
{
    return int_clamp(tiled_integer(map, node, attribute, 0), 0, MAX_TILE_SIZE);
}

static DraftLayer *add_tileset_layer(const LayerReader *reader, const Tileset *tileset)
{
    TiledMap *map = reader->map;
    const XmlNode *image = xml_child(tileset->node, "image");
    if (!image || tileset->tile_width > MAX_TILE_SIZE || tileset->tile_height > MAX_TILE_SIZE) {
        importer_note(map->importer, reader->place,
                      "the scenery of the layer \"%s\" was left out: its tileset %s",
                      reader->layer->name,
                      tileset->missing ? "is missing" : "is not one picture cut into tiles");
        return NULL;
    }
    DraftLayer *added = add_layer_with_image(map, reader->layer, LAYER_TILESET, image);
    if (!added) {
        return NULL;
    }
    added->layer.tile_width = tiled_round(tileset->tile_width);
    added->layer.tile_height = tiled_round(tileset->tile_height);
    added->layer.margin = read_length(map, tileset->node, "margin");
    added->layer.spacing = read_length(map, tileset->node, "spacing");
    if (tileset->tile_width != map->tile_width || tileset->tile_height != map->tile_height ||
        tileset->offset_x != 0 || tileset->offset_y != 0) {
        importer_note(map->importer, xml_place(tileset->node),
                      "each tile of the tileset \"%s\" was made to cover exactly one cell",
                      xml_attribute(tileset->node, "name"));
    }
    return added;
}

static void paint_scenery(LayerReader *reader, Cell cell, TileRef tile, uint32_t gid)
{
    bool is_decoration = tile.info && tile.info->decoration >= 0;
    ptrdiff_t index = is_decoration ? DECORATIONS : tile.tileset - reader->map->tilesets;
    if (!reader->tried[index]) {
        reader->tried[index] = true;
        reader->scenery[index] = is_decoration
                                     ? add_layer(reader->map, reader->layer, LAYER_DECORATIONS)
                                     : add_tileset_layer(reader, tile.tileset);
    }
    uint32_t flips = gid & (LAYER_FLIP_X | LAYER_FLIP_Y | LAYER_FLIP_DIAGONAL);
    if (reader->scenery[index]) {
        StageLayer *layer = &reader->scenery[index]->layer;
        layer->cells[cell.y * layer->columns + cell.x] =
            is_decoration ? (uint32_t)tile.info->decoration : tile.id | flips;
    }
    if (is_decoration && flips) {
        importer_note(reader->map->importer, reader->place, "a decoration's flip was left out");
    }
}

/* A slope is known by the corner that it lacks, and each flip moves that corner. */
static Meaning turn_slope(const LayerReader *reader, Meaning slope, bool upside_down, uint32_t gid)
{
    bool right = slope == TILE_SLOPE_DOWN;
    bool swapped = gid & LAYER_FLIP_DIAGONAL;
    bool lacks_right = (swapped ? upside_down : right) != !!(gid & LAYER_FLIP_X);
    bool lacks_bottom = (swapped ? right : upside_down) != !!(gid & LAYER_FLIP_Y);
    if (lacks_bottom) {
        importer_note(reader->map->importer, reader->place, "a slope of the ceiling became solid");
        return TILE_SOLID;
    }
    return lacks_right ? TILE_SLOPE_DOWN : TILE_SLOPE_UP;
}

/* What a cell becomes: a tile or a character, or scenery if the result is negative. */
static Meaning choose_meaning(LayerReader *reader, const TileInfo *info)
{
    Meaning of_layer = reader->layer->meaning;
    /* Ledges that are jumped through are often drawn in the background. */
    bool overrides_layer =
        info && (info->is_named || info->behaviour == TILE_PLANK) && !reader->layer->inert;
    if ((of_layer == MEANING_SCENERY && !overrides_layer) || (info && info->decoration >= 0)) {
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
    if (!tile.tileset || !stage_contains(&importer->stage, cell)) {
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
        if (meaning != TILE_SOLID && gid & (LAYER_FLIP_Y | LAYER_FLIP_DIAGONAL)) {
            importer_note(importer, reader->place, "a turned tile of %s was set upright",
                          meaning_name(meaning));
        }
        importer_paint(importer, reader->place, cell, meaning, gid & LAYER_FLIP_X);
    }
}

void tiled_read_tile_layer(TiledMap *map, const TiledLayer *layer)
{
    Cell shift = tiled_layer_shift(map, layer);
    LayerReader reader = {.map = map,
                          .layer = layer,
                          .place = xml_place(layer->node),
                          .shift = {shift.x - map->origin.x, shift.y - map->origin.y}};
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
    DraftLayer *added = image ? add_layer_with_image(map, layer, LAYER_PICTURE, image) : NULL;
    if (!added) {
        return;
    }
    added->layer.repeat_x = tiled_integer(map, layer->node, "repeatx", 0);
    added->layer.repeat_y = tiled_integer(map, layer->node, "repeaty", 0);
    double bottom = layer->offset_y + tiled_number(map, image, "height", 0);
    if (map->tile_width != PICTURE_CELL_PX || layer->offset_x != map->origin.x * map->tile_width ||
        bottom != (map->origin.y + map->importer->stage.rows) * map->tile_height) {
        importer_note(
            map->importer, xml_place(layer->node),
            "the picture of the layer \"%s\" now stands in the stage's bottom left corner, at "
            "24 pixels to a cell",
            layer->name);
    }
}
