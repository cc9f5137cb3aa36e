/* Attributes, properties and links, as Tiled writes them. */

#include "map.h"

#include <kodama/os/path.h>

#include <stdlib.h>
#include <string.h>

/* Each layer is read twice, so this is 32 of the largest. */
enum { MAX_SPENT_CELLS = 32 * STAGE_MAX_CELLS };

static const double LARGEST = 1e8;

static void refuse(Map *map, const XmlNode *node, const char *attribute, const char *wanted)
{
    problems_error(map->draft->problems, xml_place(node), "the %s of this <%s> is \"%s\", not %s",
                   attribute, node->name, xml_attribute(node, attribute), wanted);
}

double map_number(Map *map, const XmlNode *node, const char *attribute, double fallback)
{
    const char *text = xml_attribute(node, attribute);
    double value = fallback;
    if (text[0] && !(word_number(text, &value) && value >= -LARGEST && value <= LARGEST)) {
        refuse(map, node, attribute, "a number of up to 100,000,000 either way");
        return fallback;
    }
    return value;
}

int32_t map_round(double value)
{
    double held = value > LARGEST ? LARGEST : value > -LARGEST ? value : -LARGEST;
    int32_t whole = (int32_t)(held + 0.5);
    return whole - (whole > held + 0.5);
}

int32_t map_integer(Map *map, const XmlNode *node, const char *attribute, int32_t fallback)
{
    double value = map_number(map, node, attribute, fallback);
    if (value != map_round(value)) {
        refuse(map, node, attribute, "a whole number");
    }
    return map_round(value);
}

uint32_t map_gid(Map *map, const XmlNode *node, const char *attribute)
{
    const char *text = xml_attribute(node, attribute);
    uint32_t gid = 0;
    if (text[0] && !tile_id_read(text, &gid)) {
        refuse(map, node, attribute, "a tile's number");
    }
    return gid;
}

/* Tiled 1.9 wrote "class" where every other version writes "type". */
const char *map_class(const XmlNode *node)
{
    const char *type = xml_attribute(node, "type");
    return type[0] ? type : xml_attribute(node, "class");
}

bool map_spend_cells(Map *map, const XmlNode *node, int64_t cells)
{
    map->spent_cells += cells;
    if (map->spent_cells > MAX_SPENT_CELLS) {
        problems_error(map->draft->problems, xml_place(node),
                       "the layers are past the limit of 33,554,432 cells in all");
    }
    return map->spent_cells <= MAX_SPENT_CELLS;
}

const XmlNode *map_first_property(const XmlNode *node)
{
    return xml_child(xml_child(node, "properties"), "property");
}

const XmlNode *map_find_property(const XmlNode *node, const char *name)
{
    const XmlNode *property = map_first_property(node);
    while (property && !word_equals(xml_attribute(property, "name"), name)) {
        property = xml_next(property, "property");
    }
    return property;
}

/* A value of several lines is the element's text. */
const char *map_property_value(const XmlNode *property)
{
    const char *value = xml_attribute(property, "value");
    return value[0] ? value : xml_text(property);
}

void map_note_properties(Map *map, const XmlNode *node, const char *const *read, int read_count)
{
    for (const XmlNode *property = map_first_property(node); property;
         property = xml_next(property, "property")) {
        const char *name = xml_attribute(property, "name");
        const char *value = map_property_value(property);
        bool no_link =
            strcmp(xml_attribute(property, "type"), "object") == 0 && strcmp(value, "0") == 0;
        if (value[0] && !no_link && word_find(name, read, read_count) < 0) {
            draft_note(map->draft, xml_place(property), "the %s property \"%s\" was left out",
                       node->name, name);
        }
    }
}

char *map_path(Map *map, const XmlNode *node, const char *attribute)
{
    const char *name = xml_attribute(node, attribute);
    char *folder = path_is_absolute(name) ? string_copy("") : path_folder(node->file);
    char *path = folder ? path_join(folder, name) : NULL;
    for (char *slash = path ? strchr(path + strlen(folder), '\\') : NULL; slash;
         slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    free(folder);
    if (!path) {
        draft_out_of_memory(map->draft);
    }
    return path;
}

/* Only what could be one of Tiled's files, so that a map cannot name a pipe or a device. */
static bool is_there(const char *path)
{
    bool is_xml = path && (path_has_suffix(path, ".tsx") || path_has_suffix(path, ".tx") ||
                           path_has_suffix(path, ".xml"));
    return is_xml && file_exists(path) && file_stamp(path).size > 0;
}

const XmlNode *map_load_linked(Map *map, const XmlNode *node, const char *attribute,
                               const char *name)
{
    const char *assets = map->draft->import->assets;
    char *path = map_path(map, node, attribute);
    if (path && assets && !is_there(path)) {
        /* A map that was moved away from Kodama's own tilesets still finds them. */
        char *own = string_format("%s/tiled/%s", assets, path_name(path));
        free(path);
        path = own;
    }
    const XmlNode *root =
        is_there(path) ? xml_load(map->files, path, name, map->draft->problems) : NULL;
    free(path);
    return root;
}
