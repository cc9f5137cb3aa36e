/* Object layers. An object becomes a character, or an area of one tile. */

#include "tiled.h"

#include <kodama/os/path.h>
#include <kodama/stage/design_edit.h>

#include <stdlib.h>
#include <string.h>

/* An object with all that it inherits. Lengths are in cells. */
typedef struct {
    const XmlNode *node, *template;
    bool lacks_template;
    TileRef tile;
    bool mirrored;
    double left, bottom, width, height;
} Object;

/* Whichever of the object and its template gives the attribute. */
static const XmlNode *node_with(const Object *object, const char *attribute)
{
    return xml_attribute(object->node, attribute)[0] ? object->node : object->template;
}

static const XmlNode *find_shape(const Object *object, const char *name)
{
    const XmlNode *shape = xml_child(object->node, name);
    return shape ? shape : xml_child(object->template, name);
}

static void read_tile(TiledMap *map, Object *object)
{
    const XmlNode *node = node_with(object, "gid");
    uint32_t gid = tiled_gid(map, node, "gid");
    object->mirrored = gid & LAYER_FLIP_X;
    if (gid && node == object->node) {
        object->tile = tilesets_find(map, node, gid);
    } else if (gid && xml_child(node->parent, "tileset")) {
        const XmlNode *reference = xml_child(node->parent, "tileset");
        uint32_t id = (gid & LAYER_INDEX_MASK) - tiled_gid(map, reference, "firstgid");
        object->tile = tileset_tile(tilesets_open(map, reference), id);
    }
}

/* The object's point is the tile's bottom left corner, unless its tileset names another. */
static void align_tile(Object *object, const Tileset *tileset)
{
    const char *corner = xml_attribute(tileset->node, "objectalignment");
    if (corner[0] && strcmp(corner, "unspecified") != 0) {
        object->left -= object->width * (strstr(corner, "left")    ? 0
                                         : strstr(corner, "right") ? 1
                                                                   : 0.5);
        object->bottom += object->height * (strstr(corner, "bottom") ? 0
                                            : strstr(corner, "top")  ? 1
                                                                     : 0.5);
    }
    /* The offset puts a tall picture's foot in its cell, and is not the object's own place. */
    object->left += tileset->offset_x * object->width / tileset->tile_width;
}

static Object read_object(TiledMap *map, const TiledLayer *layer, const XmlNode *node)
{
    Object object = {.node = node};
    if (xml_attribute(node, "template")[0]) {
        object.template = xml_child(tiled_load_linked(map, node, "template", "template"), "object");
        object.lacks_template = !object.template;
    }
    read_tile(map, &object);
    /* Most templates are tiles, so a missing one is given the size of a tile. */
    const Tileset *tileset = object.tile.tileset;
    double width = tileset ? tileset->tile_width : object.lacks_template * map->tile_width;
    double height = tileset ? tileset->tile_height : object.lacks_template * map->tile_height;
    object.width = tiled_number(map, node_with(&object, "width"), "width", width) / map->tile_width;
    object.height =
        tiled_number(map, node_with(&object, "height"), "height", height) / map->tile_height;
    object.left = (tiled_number(map, node, "x", 0) + layer->offset_x) / map->tile_width;
    object.bottom = (tiled_number(map, node, "y", 0) + layer->offset_y) / map->tile_height;
    if (tileset) {
        align_tile(&object, tileset);
    } else if (!object.lacks_template) {
        object.bottom += object.height;
    }
    return object;
}

/* A box stands on the line nearest its bottom. A point on a line is in the cell above it. */
static Cell cell_of(const Object *object)
{
    return (Cell){tiled_round(object->left + object->width / 2 - 0.5),
                  object->height > 0 ? tiled_round(object->bottom) - 1
                                     : -tiled_round(-object->bottom - 0.5) - 1};
}

Cell object_cell(TiledMap *map, const TiledLayer *layer, const XmlNode *node)
{
    Object object = read_object(map, layer, node);
    return cell_of(&object);
}

/* Puts in `label` the word that gave the meaning or, with no meaning, the likeliest word. */
static Meaning identify(const Object *object, char label[WORD_SIZE])
{
    const TileInfo *tile = object->tile.info;
    char file[WORD_SIZE];
    importer_copy_name(file, path_name(xml_attribute(object->node, "template")));
    file[strcspn(file, ".")] = '\0';
    const char *own_class = tiled_class(object->node);
    const char *const words[] = {
        own_class[0] ? own_class : tiled_class(object->template),
        tile && tile->word ? tile->word : "",
        find_shape(object, "text") ? kind_name(KIND_SIGN) : "",
        xml_attribute(node_with(object, "name"), "name"),
        file,
    };
    label[0] = '\0';
    for (int i = 0; i < COUNT_OF(words); i++) {
        Meaning meaning = label_of_object(words[i]);
        if (meaning != NO_MEANING || !label[0]) {
            importer_copy_name(label, words[i]);
        }
        if (meaning != NO_MEANING) {
            return meaning;
        }
    }
    return NO_MEANING;
}

/* Whether an object with no meaning of its own is what its layer is. In a layer of enemies it is,
 * but a point in a layer of platforms is the end of a route. */
static bool inherits_from_layer(const TiledLayer *layer, const Object *object, const char *label)
{
    Kind kind = meaning_kind(layer->meaning);
    if (kind != KIND_NONE && kind_info(kind)->roles & ROLE_ENEMY) {
        return label[0] || object->width > 0;
    }
    return layer->meaning >= 0 && !label[0] && (kind != KIND_PLATFORM || object->width > 0);
}

static Cell in_stage(const TiledMap *map, Cell cell)
{
    return (Cell){cell.x - map->importer->origin.x, cell.y - map->importer->origin.y};
}

/* The cells that it mostly covers. A thin one still has those along its middle. */
static Area covered_area(const TiledMap *map, const Object *object)
{
    Cell middle = {cell_of(object).x, -tiled_round(object->height / 2 - object->bottom - 0.5) - 1};
    Cell first = {int_min(middle.x, tiled_round(object->left)),
                  int_min(middle.y, tiled_round(object->bottom - object->height))};
    Cell last = {int_max(middle.x, tiled_round(object->left + object->width) - 1),
                 int_max(middle.y, tiled_round(object->bottom) - 1)};
    return area_between(in_stage(map, first), in_stage(map, last));
}

/* The part of it that is in the stage, with a note if that is not all. It may have no cells. */
static Area area_in_stage(const TiledMap *map, const Object *object, const char *what)
{
    Area area = covered_area(map, object);
    Area stage = design_area(&map->importer->design);
    Area kept = {int_max(area.x, 0), int_max(area.y, 0), 0, 0};
    kept.columns = int_max(0, int_min(area.x + area.columns, stage.columns) - kept.x);
    kept.rows = int_max(0, int_min(area.y + area.rows, stage.rows) - kept.y);
    if (kept.columns != area.columns || kept.rows != area.rows) {
        importer_note(map->importer, xml_place(object->node),
                      "an area of %s was cut off at the map's edge", what);
    }
    return kept;
}

static void fill_area(TiledMap *map, const Object *object, Meaning tile)
{
    Importer *importer = map->importer;
    Place place = xml_place(object->node);
    if (find_shape(object, "polygon") || find_shape(object, "polyline")) {
        importer_note(importer, place,
                      "a polygon of %s was left out; draw it with rectangles or tiles",
                      meaning_name(tile));
        return;
    }
    if (find_shape(object, "ellipse")) {
        importer_note(importer, place, "an ellipse of %s became a rectangle", meaning_name(tile));
    }
    Area area = area_in_stage(map, object, meaning_name(tile));
    for (int y = area.y;
         y < area.y + area.rows && tiled_count_cells(map, object->node, area.columns); y++) {
        for (int x = area.x; x < area.x + area.columns; x++) {
            importer_paint(importer, place, (Cell){x, y}, tile, object->mirrored);
        }
    }
}

/* A text object floats in the air, but the hero reads a sign from the ground. */
static void stand_on_ground(const Design *design, DesignPlacement *placement)
{
    for (Cell below = {placement->cell.x, placement->cell.y + 1};
         area_contains(design_area(design), below); below.y++) {
        if (design_cell(design, PLANE_TILES, below) != TILE_AIR) {
            placement->cell.y = below.y - 1;
            return;
        }
    }
}

/* Each is `x,y` in pixels from the object's own place, and spaces part them. */
static void read_points(TiledMap *map, MapObject *line, const Object *object)
{
    const XmlNode *shape = find_shape(object, "polyline");
    shape = shape ? shape : find_shape(object, "polygon");
    const char *text = xml_attribute(shape, "points");
    for (text += strspn(text, " "); *text; text += strspn(text, " ")) {
        char pair[2 * WORD_SIZE];
        snprintf(pair, sizeof pair, "%.*s", (int)strcspn(text, " "), text);
        text += strcspn(text, " ");
        char *comma = strchr(pair, ',');
        double x = 0;
        double y = 0;
        if (comma) {
            *comma = '\0';
        }
        if (!comma || !word_number(pair, &x) || !word_number(comma + 1, &y)) {
            importer_note(map->importer, line->place,
                          "a line was cut short at a point that is not x,y");
            return;
        }
        Object point = {.left = object->left + x / map->tile_width,
                        .bottom = object->bottom - object->height + y / map->tile_height};
        line->points = array_reserve(line->points, &line->point_capacity, line->point_count + 1,
                                     sizeof *line->points);
        line->points[line->point_count++] = in_stage(map, cell_of(&point));
    }
}

static void read_area(TiledMap *map, MapObject *character, const Object *object)
{
    DesignPlacement *placement = &character->placement;
    Area area = area_in_stage(map, object, kind_name((Kind)placement->kind));
    if (area.columns == 0 || area.rows == 0) {
        return;
    }
    design_set_placement_area(placement, area);
    Area kept = design_placement_area(placement);
    if (kept.columns != area.columns || kept.rows != area.rows) {
        importer_note(map->importer, character->place, "the %s was cut to %d x %d cells",
                      kind_name((Kind)placement->kind), kept.columns, kept.rows);
    }
}

/* One that is drawn as a line starts at its first point, and goes round a polygon if it can. */
static void read_own_path(TiledMap *map, MapObject *character, const Object *object)
{
    DesignPlacement *placement = &character->placement;
    if (path_option_of((Kind)placement->kind) < 0) {
        importer_note(map->importer, character->place, "the %s's polygon was left out",
                      kind_name((Kind)placement->kind));
        return;
    }
    placement->cell = character->points[0];
    if (find_shape(object, "polygon")) {
        importer_set_option(map->importer, character, "mode", "loop");
    }
}

static void read_character(TiledMap *map, MapObject *character, const Object *object)
{
    DesignPlacement *placement = &character->placement;
    const XmlNode *text = find_shape(object, "text");
    placement->facing *= object->mirrored ? -1 : 1;
    if (text) {
        importer_set_option(map->importer, character, "text", xml_text(text));
        stand_on_ground(&map->importer->design, placement);
    }
    if (placement->kind == KIND_PLATFORM && node_with(object, "width") && object->width >= 1) {
        char width[WORD_SIZE];
        snprintf(width, sizeof width, "%d", tiled_round(object->width));
        importer_set_option(map->importer, character, "width", width);
    }
    if (character->point_count > 0) {
        read_own_path(map, character, object);
    } else if (kind_info((Kind)placement->kind)->roles & ROLE_AREA && !object->tile.tileset &&
               object->width > 0 && object->height > 0) {
        read_area(map, character, object);
    }
    object_read_options(map, character, object->tile.info ? object->tile.info->node : NULL);
    object_read_options(map, character, object->template);
    object_read_options(map, character, object->node);
}

static void add_object(TiledMap *map, const Object *object, Kind kind, const char *label)
{
    MapObject *character = importer_add_object(map->importer, xml_place(object->node), kind,
                                               in_stage(map, cell_of(object)));
    if (!character) {
        return;
    }
    character->number = tiled_integer(map, object->node, "id", 0);
    importer_copy_name(character->name, xml_attribute(node_with(object, "name"), "name"));
    read_points(map, character, object);
    if (kind == KIND_NONE) {
        importer_copy_name(character->label, label[0] ? label : "(no class or name)");
    } else {
        read_character(map, character, object);
    }
}

static void add_object_or_area(TiledMap *map, const TiledLayer *layer, const Object *object)
{
    Importer *importer = map->importer;
    Place place = xml_place(object->node);
    char label[WORD_SIZE];
    Meaning meaning = identify(object, label);
    if (meaning == NO_MEANING && inherits_from_layer(layer, object, label)) {
        meaning = layer->meaning;
        if (!label[0]) {
            importer_copy_name(label, layer->name);
        }
    }
    if (meaning != NO_MEANING && !label_is_own(label, meaning)) {
        importer_note(importer, place, "the object \"%s\" became %s", label, meaning_name(meaning));
    }
    if (object->lacks_template) {
        importer_note(
            importer, place,
            "the template \"%s\" is missing, so its class, size and properties are unknown",
            xml_attribute(object->node, "template"));
    }
    if (meaning != NO_MEANING &&
        tiled_number(map, node_with(object, "rotation"), "rotation", 0) != 0) {
        importer_note(importer, place, "an object's rotation was left out");
    }
    if (meaning != NO_MEANING && meaning_kind(meaning) == KIND_NONE) {
        tiled_note_properties(map, object->template, NULL, 0);
        tiled_note_properties(map, object->node, NULL, 0);
        fill_area(map, object, meaning);
    } else {
        add_object(map, object, meaning_kind(meaning), label);
    }
}

void objects_read(TiledMap *map, const TiledLayer *layer)
{
    if (layer->parallax_x != 1 || layer->parallax_y != 1) {
        importer_note(map->importer, xml_place(layer->node),
                      "the parallax of the objects in \"%s\" was left out", layer->name);
    }
    int count = 0;
    for (const XmlNode *node = xml_child(layer->node, "object");
         node && !importer_has_failed(map->importer); node = xml_next(node, "object")) {
        Object object = read_object(map, layer, node);
        if (++count > MAX_OBJECTS) {
            problems_error(map->importer->problems, xml_place(node),
                           "the layer is past the limit of 16,384 objects");
        } else if (tiled_integer(map, node_with(&object, "visible"), "visible", 1) == 0) {
            importer_note(map->importer, xml_place(node), "a hidden object was left out");
        } else if (object.tile.info && object.tile.info->decoration) {
            importer_note(map->importer, xml_place(node),
                          "a decoration among the objects was left out; paint it in a tile layer");
        } else {
            add_object_or_area(map, layer, &object);
        }
    }
}
