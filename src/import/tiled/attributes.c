/* Attributes, properties and links, as Tiled writes them. */

#include "tiled.h"

#include <kodama/os/path.h>

#include <stdlib.h>
#include <string.h>

/* This is as much as 32 layers of the largest stage. */
enum { MAX_COUNTED_CELLS = 32 * STAGE_MAX_CELLS };

static const double LARGEST = 1e8;

static void refuse(TiledMap *map, const XmlNode *node, const char *attribute, const char *wanted)
{
    problems_error(map->importer->problems, xml_place(node),
                   "the %s of this <%s> is \"%s\", not %s", attribute, node->name,
                   xml_attribute(node, attribute), wanted);
}

double tiled_number(TiledMap *map, const XmlNode *node, const char *attribute, double fallback)
{
    const char *text = xml_attribute(node, attribute);
    double value = fallback;
    if (text[0] && !(word_number(text, &value) && value >= -LARGEST && value <= LARGEST)) {
        refuse(map, node, attribute, "a number of up to 100,000,000 either way");
        return fallback;
    }
    return value;
}

int32_t tiled_round(double value)
{
    double held = value > LARGEST ? LARGEST : value > -LARGEST ? value : -LARGEST;
    int32_t whole = (int32_t)(held + 0.5);
    return whole - (whole > held + 0.5);
}

int32_t tiled_integer(TiledMap *map, const XmlNode *node, const char *attribute, int32_t fallback)
{
    double value = tiled_number(map, node, attribute, fallback);
    if (value != tiled_round(value)) {
        refuse(map, node, attribute, "a whole number");
    }
    return tiled_round(value);
}

uint32_t tiled_gid(TiledMap *map, const XmlNode *node, const char *attribute)
{
    const char *text = xml_attribute(node, attribute);
    uint32_t gid = 0;
    if (text[0] && !tile_id_read(text, &gid)) {
        refuse(map, node, attribute, "a tile's number");
    }
    return gid;
}

/* Tiled 1.9 wrote "class" where every other version writes "type". */
const char *tiled_class(const XmlNode *node)
{
    const char *type = xml_attribute(node, "type");
    return type[0] ? type : xml_attribute(node, "class");
}

bool tiled_count_cells(TiledMap *map, const XmlNode *node, int64_t cells)
{
    map->counted_cells += cells;
    if (map->counted_cells > MAX_COUNTED_CELLS) {
        problems_error(map->importer->problems, xml_place(node),
                       "the layers are past the limit of 33,554,432 cells in all");
    }
    return map->counted_cells <= MAX_COUNTED_CELLS;
}

const XmlNode *tiled_first_property(const XmlNode *node)
{
    return xml_child(xml_child(node, "properties"), "property");
}

const XmlNode *tiled_find_property(const XmlNode *node, const char *name)
{
    const XmlNode *property = tiled_first_property(node);
    while (property && !word_equals(xml_attribute(property, "name"), name)) {
        property = xml_next(property, "property");
    }
    return property;
}

/* A value of several lines is the element's text. */
const char *tiled_property_value(const XmlNode *property)
{
    const char *value = xml_attribute(property, "value");
    return value[0] ? value : xml_text(property);
}

void tiled_note_properties(TiledMap *map, const XmlNode *node, const char *const *read,
                           int read_count)
{
    for (const XmlNode *property = tiled_first_property(node); property;
         property = xml_next(property, "property")) {
        const char *name = xml_attribute(property, "name");
        const char *value = tiled_property_value(property);
        bool no_link =
            strcmp(xml_attribute(property, "type"), "object") == 0 && strcmp(value, "0") == 0;
        if (value[0] && !no_link && word_find(name, read, read_count) < 0) {
            importer_note(map->importer, xml_place(property), "the %s property \"%s\" was left out",
                          node->name, name);
        }
    }
}

char *tiled_path(const XmlNode *node, const char *attribute)
{
    const char *name = xml_attribute(node, attribute);
    char *folder = path_is_absolute(name) ? string_copy("") : path_folder(node->file);
    char *path = path_join(folder, name);
    for (char *slash = strchr(path + strlen(folder), '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    free(folder);
    return path;
}

/* A pipe or a device has no size, so a map cannot make the import wait on one. */
static bool is_tiled_file(const char *path)
{
    bool is_xml = path_has_suffix(path, ".tsx") || path_has_suffix(path, ".tx") ||
                  path_has_suffix(path, ".xml");
    return is_xml && file_exists(path) && file_stamp(path).size > 0;
}

const XmlNode *tiled_load_linked(TiledMap *map, const XmlNode *node, const char *attribute,
                                 const char *name)
{
    const char *assets = map->importer->import->assets;
    char *path = tiled_path(node, attribute);
    if (assets && !is_tiled_file(path)) {
        /* A map that was moved away from Kodama's own tilesets still finds them. */
        char *own = string_format("%s/tiled/%s", assets, path_name(path));
        free(path);
        path = own;
    }
    const XmlNode *root =
        is_tiled_file(path) ? xml_load(map->files, path, name, map->importer->problems) : NULL;
    free(path);
    return root;
}
