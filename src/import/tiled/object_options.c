/* An object's properties, as a character's options and links. */

#include "tiled.h"

#include <stdlib.h>
#include <string.h>

static const char *const WAYS[] = {"left", "right", NULL};
static const char *const ROUTE_KEYS[] = {"to", "path", "target", "destination", "end"};

static bool read_choice(const char *const *choices, const char *text, int32_t *value)
{
    for (int32_t i = 0; choices[i]; i++) {
        if (word_equals(text, choices[i])) {
            *value = i;
            return true;
        }
    }
    return false;
}

static bool read_number(const char *text, int32_t shift, int32_t min, int32_t max, int32_t *value)
{
    int64_t number = 0;
    if (!word_integer(text, &number) || number - shift < min || number - shift > max) {
        return false;
    }
    *value = (int32_t)(number - shift);
    return true;
}

static bool read_mount(const char *text, int32_t *value)
{
    Kind kind = meaning_kind(label_exact(text));
    bool is_mount = kind != KIND_NONE && kind_info(kind)->roles & ROLE_MOUNT;
    *value = is_mount ? (int32_t)kind : *value;
    return is_mount;
}

static bool read_value(TiledMap *map, Placement *placement, int index, const char *text)
{
    const OptionSpec *spec = &kind_info(placement->kind)->options[index];
    int32_t *value = &placement->options[index];
    switch (spec->type) {
    case OPTION_NUMBER:
        return read_number(text, 0, spec->min, spec->max, value);
    case OPTION_COLUMN:
        return read_number(text, map->origin.x, -STAGE_MAX_SIDE, STAGE_MAX_SIDE, value);
    case OPTION_ROW:
        return read_number(text, map->origin.y, -STAGE_MAX_SIDE, STAGE_MAX_SIDE, value);
    case OPTION_CHOICE:
        return read_choice(spec->choices, text, value);
    case OPTION_MOUNT:
        return read_mount(text, value);
    case OPTION_TEXT:
        free(placement->text);
        placement->text = string_copy(text);
        if (!placement->text) {
            importer_out_of_memory(map->importer);
        }
        break;
    }
    return true;
}

static int find_option(Kind kind, const char *key)
{
    for (int i = 0; i < MAX_OPTIONS && kind_info(kind)->options[i].name; i++) {
        if (word_equals(key, kind_info(kind)->options[i].name)) {
            return i;
        }
    }
    return -1;
}

void object_set_option(TiledMap *map, MapObject *character, const char *key, const char *value)
{
    Placement *placement = &character->placement;
    const char *kind = kind_name(placement->kind);
    int index = find_option(placement->kind, key);
    const OptionSpec *spec = index < 0 ? NULL : &kind_info(placement->kind)->options[index];
    int32_t way = 0;
    if (word_equals(key, "facing") && read_choice(WAYS, value, &way)) {
        placement->facing = way == 0 ? -1 : 1;
    } else if (!spec && !word_equals(key, "facing")) {
        importer_note(map->importer, character->place,
                      "the property \"%s\" was left out: a %s has no such option", key, kind);
    } else if (spec && read_value(map, placement, index, value)) {
        return;
    } else if (spec && spec->type == OPTION_NUMBER) {
        importer_note(map->importer, character->place,
                      "the %s's %s of \"%s\" was left out: it is a whole number from %d to %d",
                      kind, key, value, spec->min, spec->max);
    } else {
        importer_note(map->importer, character->place,
                      "the %s's %s of \"%s\" was left out: it is not a value that the option takes",
                      kind, key, value);
    }
}

static void read_link(TiledMap *map, MapObject *character, const XmlNode *property, const char *key)
{
    Link link = {.object = tiled_integer(map, property, "value", 0)};
    bool travels = find_option(character->placement.kind, "to_x") >= 0;
    if (link.object == 0) {
        return;
    }
    if (word_equals(key, "parent")) {
        character->parent = link;
    } else if (travels && word_find(key, ROUTE_KEYS, COUNT_OF(ROUTE_KEYS)) >= 0) {
        character->route_end = link;
    } else if (character->child.object) {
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
            object_set_option(map, character, key, value);
        }
    }
}
