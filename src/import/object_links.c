/* Turns the links that the map's objects ask for into lists of ids, and their lines into paths. */

#include "importer.h"

#include <kodama/sim/signals.h>
#include <kodama/stage/design_edit.h>
#include <kodama/stage/design_links.h>

static bool link_names(const Link *link, const MapObject *object)
{
    return link->number ? object->number == link->number
                        : object->name[0] && word_equals(object->name, link->name);
}

MapObject *importer_find_linked(const Importer *importer, const Link *link)
{
    for (int i = 0; link_is_set(link) && i < importer->object_count; i++) {
        if (link_names(link, &importer->objects[i])) {
            return &importer->objects[i];
        }
    }
    return NULL;
}

int path_option_of(Kind kind)
{
    for (int option = 0; option < option_own_count(kind); option++) {
        ValueSpec spec = option_spec(kind, option);
        if (spec.type == VALUE_IDS && value_can_name(&spec, KIND_MARKER)) {
            return option;
        }
    }
    return -1;
}

void object_add_link(MapObject *object, int option, Link link)
{
    object->links = array_reserve(object->links, &object->link_capacity, object->link_count + 1,
                                  sizeof *object->links);
    object->links[object->link_count++] = (OptionLink){option, link};
}

void object_find_route_end(const Importer *importer, MapObject *object)
{
    Kind kind = (Kind)object->placement.kind;
    bool travels = option_find(kind, "to_x") >= 0;
    for (int i = 0; travels && i < object->link_count; i++) {
        const MapObject *end = importer_find_linked(importer, &object->links[i].link);
        if (object->links[i].option == path_option_of(kind) && end && end->point_count == 0 &&
            end->placement.kind != KIND_MARKER) {
            object->route_end = object->links[i].link;
            object->links[i].option = -1;
        }
    }
}

/* One list of one object, as it is put together. */
typedef struct {
    Importer *importer;
    const MapObject *owner;
    ValueSpec spec;
    KeyList keys;
} List;

static void leave_out(const List *list, const char *why, const char *detail)
{
    importer_note(list->importer, list->owner->place,
                  "a link in the %s's \"%s\" was left out: %s%s",
                  kind_name((Kind)list->owner->placement.kind), list->spec.key, why, detail);
}

static bool is_full(const List *list)
{
    return list->spec.max > 0 && list->keys.count >= list->spec.max;
}

/* A line that starts where its follower does has no need of a marker there. */
static void add_line(List *list, const MapObject *line)
{
    Design *design = &list->importer->design;
    Cell start = list->owner->placement.cell;
    for (int i = line == list->owner; i < line->point_count; i++) {
        Cell cell = line->points[i];
        if (!area_contains(design_area(design), cell)) {
            leave_out(list, "a point of its line is outside the map", "");
        } else if (is_full(list)) {
            leave_out(list, "the list is full", "");
        } else if (!design_has_room_for(design, KIND_MARKER)) {
            leave_out(list, "a stage may place only 4,000 characters", "");
        } else if (i > 0 || cell.x != start.x || cell.y != start.y) {
            DesignPlacement *marker = design_add_placement(design, KIND_MARKER, cell);
            marker->listed = LISTED_NEW;
            key_list_add(&list->keys, marker->key);
            list->importer->import->character_count++;
        }
    }
}

static void add_object(List *list, MapObject *named)
{
    Kind kind = (Kind)named->placement.kind;
    if (named->point_count > 0 && value_can_name(&list->spec, KIND_MARKER)) {
        named->is_route_end = true;
        add_line(list, named);
    } else if (kind == KIND_NONE) {
        leave_out(list, "that object is not a character of the stage", "");
    } else if (!value_can_name(&list->spec, kind)) {
        leave_out(list, "it cannot name a ", kind_name(kind));
    } else if (named == list->owner && (list->spec.max == 1 || kind_appears(kind))) {
        leave_out(list, "it names its own object", "");
    } else if (is_full(list)) {
        leave_out(list, "the list is full", "");
    } else {
        key_list_add(&list->keys, named->placement.key);
    }
}

/* A name stands for every object that has it. */
static void add_linked(List *list, const Link *link)
{
    bool found = false;
    for (int i = 0; i < list->importer->object_count; i++) {
        if (link_names(link, &list->importer->objects[i])) {
            add_object(list, &list->importer->objects[i]);
            found = true;
        }
    }
    if (!found) {
        leave_out(list, link->number ? "its object is not in the map" : "no object is named ",
                  link->name);
    }
}

/* The text is one name, which may have spaces in it, or else several of one word each. */
static void add_names(List *list, const char *text)
{
    Link link = {0};
    importer_copy_name(link.name, text);
    if (importer_find_linked(list->importer, &link)) {
        add_linked(list, &link);
        return;
    }
    while (word_next(&text, link.name)) {
        add_linked(list, &link);
    }
}

void object_resolve_links(Importer *importer, MapObject *object)
{
    Design *design = &importer->design;
    Kind kind = (Kind)object->placement.kind;
    for (int option = 0; option < option_count(kind); option++) {
        List list = {importer, object, option_spec(kind, option), {0}};
        if (list.spec.type != VALUE_IDS) {
            continue;
        }
        if (option == path_option_of(kind)) {
            add_line(&list, object);
        }
        add_names(&list, design_text(design, object->placement.options[option]));
        for (int i = 0; i < object->link_count; i++) {
            if (object->links[i].option == option) {
                add_linked(&list, &object->links[i].link);
            }
        }
        design_set_links(design, design_placement(design, object->placement.key), option,
                         &list.keys);
        key_list_free(&list.keys);
    }
}
