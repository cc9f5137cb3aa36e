/* A Tiled map as a whole: its size, its properties, and what each of its layers is for. */

#include "tiled.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_MAP_LAYERS = 256 };

/* All but the first say whether the layer is solid. */
static const char *const LAYER_KEYS[] = {"z", "solid", "collides", "collision", "collidable"};

/* What a first pass over the layers finds: the map's extent, and which layer is its ground. */
typedef struct {
    TiledMap *map;
    TiledLayer layers[MAX_MAP_LAYERS];
    int layer_count;
    bool infinite, has_cells;
    Cell first, last; /* the corners of all that is in the map */
    bool has_terrain;
    TiledLayer *current, *fullest;
    int filled, most_filled;
} Overview;

static const XmlNode *next_node(const TiledMap *map, const XmlNode *node)
{
    if (xml_is(node, "group") && node->first_child) {
        return node->first_child;
    }
    while (!node->next && node->parent != map->node) {
        node = node->parent;
    }
    return node->next;
}

/* What the layer, or a group that it is in, says that it is. The innermost to say decides. */
static void read_meaning(TiledLayer *layer, const XmlNode *node)
{
    Meaning meaning = label_of_layer(tiled_class(node));
    meaning = meaning == NO_MEANING ? label_of_layer(xml_attribute(node, "name")) : meaning;
    for (int i = 1; i < COUNT_OF(LAYER_KEYS); i++) {
        const XmlNode *flag = tiled_find_property(node, LAYER_KEYS[i]);
        layer->inert |= flag && !word_equals(tiled_property_value(flag), "true");
        meaning = flag && meaning < 0 ? TILE_SOLID : meaning;
    }
    layer->meaning = layer->meaning == NO_MEANING ? meaning : layer->meaning;
}

static TiledLayer read_layer(TiledMap *map, const XmlNode *node)
{
    TiledLayer layer = {.node = node,
                        .name = xml_attribute(node, "name"),
                        .parallax_x = 1,
                        .parallax_y = 1,
                        .meaning = NO_MEANING};
    for (const XmlNode *each = node; each != map->node; each = each->parent) {
        layer.offset_x += tiled_number(map, each, "offsetx", 0);
        layer.offset_y += tiled_number(map, each, "offsety", 0);
        layer.parallax_x *= tiled_number(map, each, "parallaxx", 1);
        layer.parallax_y *= tiled_number(map, each, "parallaxy", 1);
        layer.hidden |= tiled_number(map, each, "visible", 1) == 0;
        layer.tinted |=
            tiled_number(map, each, "opacity", 1) < 1 || xml_attribute(each, "tintcolor")[0];
        read_meaning(&layer, each);
    }
    layer.inert |= xml_is(node, "layer") && (layer.parallax_x != 1 || layer.parallax_y != 1);
    if (layer.inert) {
        layer.meaning = MEANING_SCENERY;
    }
    /* Painted "platforms" are what one stands on; only objects are the ones that move. */
    if (xml_is(node, "layer") && meaning_kind(layer.meaning) == KIND_PLATFORM) {
        layer.meaning = TILE_SOLID;
    }
    return layer;
}

static void list_layers(Overview *overview)
{
    TiledMap *map = overview->map;
    for (const XmlNode *node = map->node->first_child; node; node = next_node(map, node)) {
        bool is_layer =
            xml_is(node, "layer") || xml_is(node, "objectgroup") || xml_is(node, "imagelayer");
        if (is_layer && overview->layer_count == MAX_MAP_LAYERS) {
            problems_error(map->importer->problems, xml_place(node),
                           "the map is past the limit of 256 layers");
            return;
        }
        if (is_layer) {
            overview->layers[overview->layer_count++] = read_layer(map, node);
        }
        if (is_layer || xml_is(node, "group")) {
            tiled_note_properties(map, node, LAYER_KEYS, COUNT_OF(LAYER_KEYS));
        } else if (!xml_is(node, "tileset") && !xml_is(node, "properties") &&
                   !xml_is(node, "editorsettings")) {
            importer_note(map->importer, xml_place(node), "the element <%s> was left out",
                          node->name);
        }
    }
}

static void include_cell(Overview *overview, Cell cell)
{
    Cell first = overview->has_cells ? overview->first : cell;
    Cell last = overview->has_cells ? overview->last : cell;
    overview->first = (Cell){int_min(first.x, cell.x), int_min(first.y, cell.y)};
    overview->last = (Cell){int_max(last.x, cell.x), int_max(last.y, cell.y)};
    overview->has_cells = true;
}

static void scan_tile(void *context, Cell cell, uint32_t gid)
{
    Overview *overview = context;
    const TiledLayer *layer = overview->current;
    const TileInfo *info = tilesets_find(overview->map, layer->node, gid).info;
    Cell shift = tiled_layer_shift(overview->map, layer);
    include_cell(overview, (Cell){cell.x + shift.x, cell.y + shift.y});
    overview->filled += !info || (info->meaning == NO_MEANING && info->decoration == 0);
    overview->has_terrain |= info && info->meaning >= 0 && meaning_kind(info->meaning) == KIND_NONE;
}

static void scan_layer(Overview *overview, TiledLayer *layer)
{
    overview->current = layer;
    overview->filled = 0;
    if (xml_is(layer->node, "layer")) {
        tile_data_visit(overview->map, layer->node, scan_tile, overview);
    }
    for (const XmlNode *object = xml_child(layer->node, "object");
         object && !importer_has_failed(overview->map->importer);
         object = xml_next(object, "object")) {
        include_cell(overview, object_cell(overview->map, layer, object));
        overview->filled += layer->meaning == TILE_SOLID;
    }
    overview->has_terrain |= layer->meaning == TILE_SOLID && overview->filled > 0;
    if (layer->meaning == NO_MEANING && overview->filled > overview->most_filled) {
        overview->fullest = layer;
        overview->most_filled = overview->filled;
    }
}

/* People often hide their collision layer, so a hidden layer is kept if it has a meaning. */
static bool is_left_out(const TiledLayer *layer)
{
    return layer->hidden && (layer->meaning < 0 || xml_is(layer->node, "imagelayer"));
}

static void measure_layers(const Overview *overview)
{
    for (int i = 0; i < overview->layer_count && !importer_has_failed(overview->map->importer);
         i++) {
        const TiledLayer *layer = &overview->layers[i];
        if (xml_is(layer->node, "layer") && !is_left_out(layer)) {
            tile_data_measure(overview->map, layer->node);
        }
    }
}

/* An infinite map's size is known only from its cells, and more layers cannot make it smaller. */
static bool has_outgrown_limits(const Overview *overview)
{
    int64_t columns = (int64_t)overview->last.x - overview->first.x + 1;
    int64_t rows = (int64_t)overview->last.y - overview->first.y + 1;
    return overview->infinite &&
           (columns > STAGE_MAX_SIDE || rows > STAGE_MAX_SIDE || columns * rows > STAGE_MAX_CELLS);
}

static void scan_layers(Overview *overview)
{
    Importer *importer = overview->map->importer;
    for (int i = 0; i < overview->layer_count && !importer_has_failed(importer) &&
                    !has_outgrown_limits(overview);
         i++) {
        if (!is_left_out(&overview->layers[i])) {
            scan_layer(overview, &overview->layers[i]);
        }
    }
    if (!overview->has_terrain && overview->fullest) {
        overview->fullest->meaning = TILE_SOLID;
        importer_note(
            importer, xml_place(overview->fullest->node),
            "no layer says that it is solid, so the fullest, \"%s\", was taken; to choose, "
            "give a layer the property solid = true",
            overview->fullest->name);
    }
}

static bool read_size(TiledMap *map, const Overview *overview)
{
    Place place = xml_place(map->node);
    if (!overview->infinite) {
        return importer_set_size(map->importer, place, tiled_integer(map, map->node, "width", 0),
                                 tiled_integer(map, map->node, "height", 0));
    }
    /* One more row at the top leaves room for the head of whatever stands highest. */
    map->importer->origin = (Cell){overview->first.x, overview->first.y - 1};
    return importer_set_size(map->importer, place,
                             (int64_t)overview->last.x - map->importer->origin.x + 1,
                             (int64_t)overview->last.y - map->importer->origin.y + 1);
}

static void read_settings(TiledMap *map)
{
    for (const XmlNode *property = tiled_first_property(map->node); property;
         property = xml_next(property, "property")) {
        importer_set_setting(map->importer, xml_place(property), xml_attribute(property, "name"),
                             tiled_property_value(property));
    }
    if (tiled_number(map, map->node, "parallaxoriginx", 0) != 0 ||
        tiled_number(map, map->node, "parallaxoriginy", 0) != 0) {
        importer_note(map->importer, xml_place(map->node),
                      "the map's parallax origin was left out");
    }
}

static bool read_grid(TiledMap *map)
{
    const char *orientation = xml_attribute(map->node, "orientation");
    map->tile_width = tiled_integer(map, map->node, "tilewidth", 0);
    map->tile_height = tiled_integer(map, map->node, "tileheight", 0);
    if (orientation[0] && strcmp(orientation, "orthogonal") != 0) {
        problems_error(map->importer->problems, xml_place(map->node),
                       "the map is %s, and only an orthogonal one can be a stage", orientation);
    } else if (map->tile_width < 1 || map->tile_height < 1) {
        problems_error(map->importer->problems, xml_place(map->node),
                       "the map needs a tilewidth and a tileheight of 1 or more");
    } else if (map->tile_width != map->tile_height) {
        importer_note(map->importer, xml_place(map->node), "the map's cells were made square");
    }
    return !importer_has_failed(map->importer);
}

static void read_layers(TiledMap *map)
{
    Overview overview = {.map = map, .infinite = tiled_integer(map, map->node, "infinite", 0)};
    list_layers(&overview);
    /* Unpacking the layers is slow, so what their sizes alone can refuse is refused first. */
    if (importer_has_failed(map->importer) || (!overview.infinite && !read_size(map, &overview))) {
        return;
    }
    measure_layers(&overview);
    scan_layers(&overview);
    if (importer_has_failed(map->importer) || (overview.infinite && !read_size(map, &overview))) {
        return;
    }
    for (int i = 0; i < overview.layer_count && !importer_has_failed(map->importer); i++) {
        const TiledLayer *layer = &overview.layers[i];
        if (is_left_out(layer)) {
            importer_note(map->importer, xml_place(layer->node),
                          "the hidden layer \"%s\" was left out", layer->name);
        } else if (xml_is(layer->node, "layer")) {
            tiled_read_tile_layer(map, layer);
        } else if (xml_is(layer->node, "imagelayer")) {
            tiled_read_image_layer(map, layer);
        } else {
            objects_read(map, layer);
        }
    }
}

/* The map needs every file that it names, even one that the import has no use for. The nodes are
 * gone through from the newest back to `end`. */
static void protect_named_files(TiledMap *map, const XmlNode *end)
{
    Outputs *outputs = &map->importer->import->outputs;
    for (const XmlNode *node = map->files->last_made; node != end; node = node->made_before) {
        const char *attribute = xml_is(node, "object") ? "template" : "source";
        if (!node->parent) {
            outputs_protect(outputs, node->file);
        } else if (xml_attribute(node, attribute)[0]) {
            char *path = tiled_path(node, attribute);
            outputs_protect(outputs, file_exists(path) ? path : NULL);
            free(path);
        }
    }
}

void tiled_read(Importer *importer, const char *path)
{
    XmlFiles files = {0};
    TiledMap map = {.importer = importer,
                    .files = &files,
                    .node = xml_load(&files, path, "map", importer->problems)};
    if (map.node && read_grid(&map)) {
        read_settings(&map);
        tilesets_read(&map);
        /* Before a picture's copy is given a name, and again for the templates of objects. */
        protect_named_files(&map, NULL);
        const XmlNode *last_protected = files.last_made;
        read_layers(&map);
        protect_named_files(&map, last_protected);
    }
    tilesets_free(&map);
    xml_free(&files);
}
