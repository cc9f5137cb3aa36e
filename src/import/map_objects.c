/* The map's objects and their options, as a reader finds them. */

#include "importer.h"

MapObject *importer_add_object(Importer *importer, Place place, Kind kind, Cell cell)
{
    if (importer->object_count == MAX_OBJECTS) {
        if (!importer_has_failed(importer)) {
            problems_error(importer->problems, place,
                           "the map is past the limit of 16,384 objects and characters, of which "
                           "a stage may place 4,000");
        }
        return NULL;
    }
    importer->objects = array_reserve(importer->objects, &importer->object_capacity,
                                      importer->object_count + 1, sizeof *importer->objects);
    MapObject *object = &importer->objects[importer->object_count++];
    *object = (MapObject){.placement = design_placement_make(kind, cell),
                          .place = importer_keep_place(importer, place)};
    /* The list keeps objects in the map's order, which is then the order of their slots. */
    object->placement.listed = kind == KIND_PLAYER ? 0 : LISTED_NEW;
    if (kind != KIND_NONE) {
        importer->layers_behind = importer->design.head.layer_count;
    }
    return object;
}

/* A column or a row is in the map's own cells. It may lie outside the stage, until
 * place_characters moves it to the edge. */
static bool read_coordinate(const char *text, int32_t origin, int32_t *value)
{
    int64_t number = 0;
    if (!word_integer(text, &number) || number - origin < -STAGE_MAX_SIDE ||
        number - origin > STAGE_MAX_SIDE) {
        return false;
    }
    *value = (int32_t)(number - origin);
    return true;
}

void importer_set_option(Importer *importer, MapObject *object, const char *key, const char *value)
{
    DesignPlacement *placement = &object->placement;
    Kind kind = (Kind)placement->kind;
    int index = option_find(kind, key);
    if (index < 0 && !word_equals(key, "facing")) {
        importer_note(importer, object->place,
                      "the property \"%s\" was left out: a %s has no such option", key,
                      kind_name(kind));
        return;
    }
    ValueSpec spec = index < 0 ? (ValueSpec){.type = VALUE_CHOICE} : option_spec(kind, index);
    bool is_set = false;
    if (spec.type == VALUE_COLUMN || spec.type == VALUE_ROW) {
        int32_t origin = spec.type == VALUE_COLUMN ? importer->origin.x : importer->origin.y;
        is_set = read_coordinate(value, origin, &placement->options[index]);
    } else {
        is_set = design_set_option(&importer->design, placement, key, value, NULL);
    }
    if (!is_set && spec.type == VALUE_NUMBER) {
        importer_note(importer, object->place,
                      "the %s's %s of \"%s\" was left out: it is a whole number from %d to %d",
                      kind_name(kind), key, value, spec.min, spec.max);
    } else if (!is_set) {
        importer_note(importer, object->place,
                      "the %s's %s of \"%s\" was left out: it is not a value that the option takes",
                      kind_name(kind), key, value);
    }
}
