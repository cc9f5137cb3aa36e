/* An object's properties, as a character's options and links. */

#include "tiled.h"

#include <string.h>

static const char *const ROUTE_KEYS[] = {"to", "path", "target", "destination", "end"};

/* The option that lists ids, or -1. A property holds one object, so `on2` and so on hold more. */
static int find_list(Kind kind, const char *key)
{
    char word[WORD_SIZE];
    word_fold(key, word);
    size_t length = strlen(word);
    while (length > 0 && strchr("0123456789_ ", word[length - 1])) {
        word[--length] = '\0';
    }
    int option = option_find(kind, word);
    return option >= 0 && option_spec(kind, option).type == VALUE_IDS ? option : -1;
}

static void read_link(TiledMap *map, MapObject *character, const XmlNode *property, const char *key)
{
    Link link = {.number = tiled_integer(map, property, "value", 0)};
    bool travels = option_find((Kind)character->placement.kind, "to_x") >= 0;
    int list = find_list((Kind)character->placement.kind, key);
    if (link.number == 0) {
        return;
    }
    if (word_equals(key, "parent")) {
        character->parent = link;
    } else if (list >= 0) {
        object_add_link(character, list, link);
    } else if (travels && word_find(key, ROUTE_KEYS, COUNT_OF(ROUTE_KEYS)) >= 0) {
        character->route_end = link;
    } else if (character->child.number) {
        importer_note(map->importer, character->place,
                      "the link \"%s\" was left out; give each child a property named parent", key);
    } else {
        character->child = link;
    }
}

void object_read_options(TiledMap *map, MapObject *character, const XmlNode *node)
{
    for (const XmlNode *property = tiled_first_property(node); property;
         property = xml_next(property, "property")) {
        const char *key = xml_attribute(property, "name");
        const char *value = tiled_property_value(property);
        if (strcmp(xml_attribute(property, "type"), "object") == 0) {
            read_link(map, character, property, key);
        } else if (!value[0] || (xml_is(node, "tile") && word_equals(key, "name"))) {
            continue;
        } else if (word_equals(key, "id")) {
            importer_copy_name(character->name, value);
        } else if (word_equals(key, "parent")) {
            character->parent = (Link){0};
            importer_copy_name(character->parent.name, value);
        } else {
            importer_set_option(map->importer, character, key, value);
        }
    }
}
