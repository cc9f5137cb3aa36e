/* Puts the map's objects into the design so that they obey the rules of a stage: there is one
 * player, nobody is in a wall, and parents exist and form no circle. */

#include "importer.h"

#include <kodama/stage/design_links.h>

#include <stdlib.h>
#include <string.h>

/* Where to try a character that is in a wall, likeliest first. */
static const Cell NUDGES[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {0, -2}, {-1, -1}, {1, -1}};

static Kind kind_of(const MapObject *object)
{
    return object ? (Kind)object->placement.kind : KIND_NONE;
}

static void leave_out(Importer *importer, MapObject *object, const char *why)
{
    Cell cell = object->placement.cell;
    importer_note(importer, object->place, "the %s at x = %d, y = %d was left out: %s",
                  kind_name(kind_of(object)), cell.x, cell.y, why);
    object->placement.kind = KIND_NONE;
}

/* Sets the options that name a column or a row from the object's route, and keeps them inside the
 * stage. */
static void set_route(Importer *importer, MapObject *object)
{
    Kind kind = kind_of(object);
    MapObject *end = importer_find_linked(importer, &object->route_end);
    if (!end && object->route_end.number) {
        importer_note(importer, object->place, "the %s's route was left out: there is no object %d",
                      kind_name(kind), object->route_end.number);
    }
    Area stage = design_area(&importer->design);
    for (int i = 0; i < option_count(kind); i++) {
        ValueSpec spec = option_spec(kind, i);
        bool is_column = spec.type == VALUE_COLUMN;
        if (!is_column && spec.type != VALUE_ROW) {
            continue;
        }
        int32_t *value = &object->placement.options[i];
        if (end) {
            end->is_route_end = true;
            *value = is_column ? end->placement.cell.x : end->placement.cell.y;
        }
        int32_t last = (is_column ? stage.columns : stage.rows) - 1;
        if (*value != OPTION_UNSET && (*value < 0 || *value > last)) {
            importer_note(importer, object->place,
                          "the %s's %s of %d was moved to the stage's edge", kind_name(kind),
                          spec.key, *value);
            *value = int_clamp(*value, 0, last);
        }
    }
}

static bool fits_at(const Stage *terrain, const MapObject *object, Cell cell)
{
    Placement placement = placement_make(kind_of(object), cell);
    placement.facing = object->placement.facing;
    for (int i = 0; i < option_own_count(placement.kind); i++) {
        bool is_list = option_spec(placement.kind, i).type == VALUE_IDS;
        placement.options[i] = is_list ? 0 : object->placement.options[i];
    }
    return stage_contains(terrain, cell) && stage_fits(terrain, &placement);
}

static void move_out_of_walls(Importer *importer, const Stage *terrain, MapObject *object)
{
    Cell cell = object->placement.cell;
    if (!stage_contains(terrain, cell)) {
        leave_out(importer, object, "it is outside the map");
        return;
    }
    if (fits_at(terrain, object, cell)) {
        return;
    }
    for (int i = 0; i < COUNT_OF(NUDGES); i++) {
        Cell moved = {cell.x + NUDGES[i].x, cell.y + NUDGES[i].y};
        if (fits_at(terrain, object, moved)) {
            importer_note(
                importer, object->place,
                "the %s at x = %d, y = %d was inside a wall, and was moved to x = %d, y = %d",
                kind_name(kind_of(object)), cell.x, cell.y, moved.x, moved.y);
            object->placement.cell = moved;
            return;
        }
    }
    leave_out(importer, object, "it is inside a wall");
}

static void place(Importer *importer, const Stage *terrain, MapObject *object)
{
    Design *design = &importer->design;
    if (kind_info(kind_of(object))->roles & ROLE_SPAWNED_ONLY) {
        leave_out(importer, object, "that kind is only made during play");
    } else if (kind_of(object) == KIND_PLAYER && design_player(design)) {
        leave_out(importer, object, "a stage has only one");
    } else {
        object_find_route_end(importer, object);
        set_route(importer, object);
        move_out_of_walls(importer, terrain, object);
    }
    if (kind_of(object) != KIND_NONE) {
        DesignPlacement *placed =
            design_add_placement(design, kind_of(object), object->placement.cell);
        object->placement.key = placed->key;
        *placed = object->placement;
        /* Its lists hold the map's names, which are no ids yet. */
        for (int i = 0; i < option_count(kind_of(object)); i++) {
            bool is_list = option_spec(kind_of(object), i).type == VALUE_IDS;
            placed->options[i] = is_list ? 0 : placed->options[i];
        }
    }
}

/* False, with an error, if there are too many. */
static bool place_all(Importer *importer)
{
    StageFile terrain;
    design_build(&importer->design, &terrain, importer->import->path, NULL);
    int count = 0;
    for (int i = 0; i < importer->object_count && count <= STAGE_MAX_PLACED; i++) {
        MapObject *object = &importer->objects[i];
        if (kind_of(object) != KIND_NONE) {
            place(importer, &terrain.stage, object);
        }
        count += kind_of(object) != KIND_NONE && kind_of(object) != KIND_PLAYER;
        if (count > STAGE_MAX_PLACED) {
            problems_error(importer->problems, object->place,
                           "this character is past the limit of 4,000 that a stage may place "
                           "besides the hero");
        }
    }
    importer->import->character_count = count + 1;
    stage_file_free(&terrain);
    return count <= STAGE_MAX_PLACED;
}

/* The key of the placed object's parent, or 0. */
static int32_t parent_key(const Importer *importer, const MapObject *object)
{
    return design_placement(&importer->design, object->placement.key)->parent;
}

static void set_parent(Importer *importer, const MapObject *child, const MapObject *parent)
{
    const char *fault = NULL;
    if (kind_of(parent) == KIND_NONE) {
        fault = "that object is not a character of the stage";
    } else if (kind_of(child) == KIND_PLAYER) {
        fault = "the player has none";
    } else if (parent_key(importer, child) != 0) {
        fault = "it has one already";
    } else if (!design_set_parent(&importer->design, child->placement.key, parent->placement.key)) {
        fault = "it would be circular";
    }
    if (fault) {
        importer_note(importer, child->place, "the %s's parent was left out: %s",
                      kind_name(kind_of(child)), fault);
    }
}

static bool is_parent_of(const Importer *importer, const MapObject *parent, const MapObject *child)
{
    return kind_of(parent) != KIND_NONE && parent_key(importer, child) == parent->placement.key;
}

static void follow_links(Importer *importer, const MapObject *object)
{
    if (link_is_set(&object->parent)) {
        set_parent(importer, object, importer_find_linked(importer, &object->parent));
    }
    /* People link a switch to its gate as often as a gate to its switch. */
    const MapObject *other = importer_find_linked(importer, &object->child);
    bool other_needs_parent =
        kind_of(other) != KIND_NONE && kind_info(kind_of(other))->roles & ROLE_NEEDS_PARENT;
    const MapObject *child = other_needs_parent ? other : object;
    const MapObject *parent = other_needs_parent ? object : other;
    if (kind_of(other) != KIND_NONE && kind_info(kind_of(other))->roles & ROLE_DOOR) {
        importer_note(importer, object->place,
                      "the %s's link to a door was left out; give the door a property named on",
                      kind_name(kind_of(object)));
    } else if (link_is_set(&object->child) && !is_parent_of(importer, parent, child)) {
        set_parent(importer, child, parent);
    }
}

/* The id of what is linked to is its name in the map, if that will do. Any other id has a dot in it
 * and no such name has, so the two never clash. */
static void name_linked(Importer *importer, const MapObject *object, int number)
{
    Design *design = &importer->design;
    DesignPlacement *placed = design_placement(design, object->placement.key);
    if (!placed || !placed->id) {
        return;
    }
    if (strpbrk(object->name, ".'\n") ||
        !design_set_option(design, placed, "id", object->name, NULL)) {
        char *id = string_format("%s.%d", kind_name(kind_of(object)), number);
        design_rename(design, placed, design_intern(design, id));
        free(id);
    }
}

static void report_unknown(Importer *importer, MapObject *object)
{
    if (object->is_route_end) {
        object->label[0] = '\0';
    } else if (object->label[0]) {
        Suggestion suggestion = {.typed = object->label};
        for (Meaning meaning = 0; meaning != NO_MEANING; meaning = meaning_next(meaning)) {
            suggestion_offer(&suggestion, meaning_name(meaning));
        }
        importer_note(importer, object->place,
                      "the object \"%s\" was left out: no kind has that name%s", object->label,
                      suggestion_text(&suggestion));
    }
}

void place_characters(Importer *importer)
{
    if (!place_all(importer)) {
        return;
    }
    for (int i = 0; i < importer->object_count; i++) {
        MapObject *object = &importer->objects[i];
        if (kind_of(object) != KIND_NONE) {
            follow_links(importer, object);
            object_resolve_links(importer, object);
        }
    }
    for (int i = 0; i < importer->object_count; i++) {
        if (kind_of(&importer->objects[i]) == KIND_NONE) {
            report_unknown(importer, &importer->objects[i]);
        }
        name_linked(importer, &importer->objects[i], i + 1);
    }
}
