/* Makes the imported characters keep the rules of a stage: one player, nobody in a wall, and
 * parents that exist and form no circle. */

#include "importer.h"

/* Where to try a character that is in a wall, likeliest first. */
static const Cell NUDGES[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {0, -2}, {-1, -1}, {1, -1}};

static int follow(const Importer *importer, const Link *link)
{
    for (int i = 0; (link->object || link->name[0]) && i < importer->object_count; i++) {
        const MapObject *character = &importer->objects[i];
        if (link->object ? character->object == link->object
                         : character->name[0] && word_equals(character->name, link->name)) {
            return i;
        }
    }
    return NO_OBJECT;
}

static bool is_cast(const MapObject *character)
{
    return character->placement.kind != KIND_NONE;
}

static void leave_out(Importer *importer, MapObject *character, const char *why)
{
    Placement *placement = &character->placement;
    importer_note(importer, character->place, "the %s at x = %d, y = %d was left out: %s",
                  kind_name(placement->kind), placement->cell.x, placement->cell.y, why);
    placement->kind = KIND_NONE;
}

static void read_route(Importer *importer, MapObject *character)
{
    int end = follow(importer, &character->route_end);
    Placement *placement = &character->placement;
    if (end == NO_OBJECT && character->route_end.object) {
        importer_note(importer, character->place,
                      "the %s's route was left out: there is no object %d",
                      kind_name(placement->kind), character->route_end.object);
    }
    for (int i = 0; i < MAX_OPTIONS; i++) {
        const OptionSpec *spec = &kind_info(placement->kind)->options[i];
        bool across = spec->type == OPTION_COLUMN;
        if (!across && spec->type != OPTION_ROW) {
            continue;
        }
        int32_t *value = &placement->options[i];
        if (end != NO_OBJECT) {
            Cell cell = importer->objects[end].placement.cell;
            importer->objects[end].is_route_end = true;
            *value = across ? cell.x : cell.y;
        }
        int32_t last = (across ? importer->stage.columns : importer->stage.rows) - 1;
        if (*value != OPTION_UNSET && (*value < 0 || *value > last)) {
            importer_note(importer, character->place,
                          "the %s's %s of %d was moved to the stage's edge",
                          kind_name(placement->kind), spec->name, *value);
            *value = int_clamp(*value, 0, last);
        }
    }
}

static void make_fit(Importer *importer, MapObject *character)
{
    Placement moved = character->placement;
    Cell cell = moved.cell;
    if (!stage_contains(&importer->stage, cell)) {
        leave_out(importer, character, "it is outside the map");
        return;
    }
    if (stage_fits(&importer->stage, &moved)) {
        return;
    }
    for (int i = 0; i < COUNT_OF(NUDGES); i++) {
        moved.cell = (Cell){cell.x + NUDGES[i].x, cell.y + NUDGES[i].y};
        if (stage_contains(&importer->stage, moved.cell) && stage_fits(&importer->stage, &moved)) {
            importer_note(
                importer, character->place,
                "the %s at x = %d, y = %d was inside a wall, and was moved to x = %d, y = %d",
                kind_name(moved.kind), cell.x, cell.y, moved.cell.x, moved.cell.y);
            character->placement.cell = moved.cell;
            return;
        }
    }
    leave_out(importer, character, "it is inside a wall");
}

static void admit(Importer *importer, MapObject *character, bool has_player)
{
    Kind kind = character->placement.kind;
    if (kind_info(kind)->roles & ROLE_SPAWNED_ONLY) {
        leave_out(importer, character, "that kind is only made during play");
    } else if (kind == KIND_PLAYER && has_player) {
        leave_out(importer, character, "a stage has only one");
    } else {
        read_route(importer, character);
        make_fit(importer, character);
    }
}

static bool descends_from(const Importer *importer, int index, int ancestor)
{
    while (index != NO_PARENT && index != ancestor) {
        index = importer->objects[index].placement.parent;
    }
    return index == ancestor;
}

static void adopt(Importer *importer, int child, int parent)
{
    MapObject *character = &importer->objects[child];
    const char *fault = NULL;
    if (parent == NO_OBJECT || !is_cast(&importer->objects[parent])) {
        fault = "that object is not a character of the stage";
    } else if (character->placement.kind == KIND_PLAYER ||
               character->placement.parent != NO_PARENT) {
        fault =
            character->placement.kind == KIND_PLAYER ? "the player has none" : "it has one already";
    } else if (descends_from(importer, parent, child)) {
        fault = "it would be circular";
    }
    if (fault) {
        importer_note(importer, character->place, "the %s's parent was left out: %s",
                      kind_name(character->placement.kind), fault);
    } else {
        character->placement.parent = parent;
        importer->objects[parent].is_parent = true;
    }
}

static void read_links(Importer *importer, int index)
{
    const MapObject *character = &importer->objects[index];
    if (character->parent.object || character->parent.name[0]) {
        adopt(importer, index, follow(importer, &character->parent));
    }
    /* People link a switch to its gate as often as a gate to its switch. */
    int other = follow(importer, &character->child);
    Kind kind = other == NO_OBJECT ? KIND_NONE : importer->objects[other].placement.kind;
    if (kind != KIND_NONE && kind_info(kind)->roles & ROLE_NEEDS_PARENT) {
        if (importer->objects[other].placement.parent != index) {
            adopt(importer, other, index);
        }
    } else if (character->child.object &&
               (other == NO_OBJECT || character->placement.parent != other)) {
        adopt(importer, index, other);
    }
}

static void report_unknown(Importer *importer, MapObject *character)
{
    if (character->is_route_end) {
        character->label[0] = '\0';
    } else if (character->label[0]) {
        Suggestion suggestion = {.typed = character->label};
        for (Meaning meaning = 0; meaning != NO_MEANING; meaning = meaning_next(meaning)) {
            suggestion_offer(&suggestion, meaning_name(meaning));
        }
        importer_note(importer, character->place,
                      "the object \"%s\" was left out: no kind has that name%s", character->label,
                      suggestion_text(&suggestion));
    }
}

void place_characters(Importer *importer)
{
    bool has_player = false;
    int count = 0;
    for (int i = 0; i < importer->object_count; i++) {
        MapObject *character = &importer->objects[i];
        if (is_cast(character)) {
            admit(importer, character, has_player);
        }
        has_player |= character->placement.kind == KIND_PLAYER;
        count += is_cast(character) && character->placement.kind != KIND_PLAYER;
        if (count > STAGE_MAX_PLACED) {
            problems_error(importer->problems, character->place,
                           "this character is past the limit of 4,000 that a stage may place "
                           "besides the hero");
            return;
        }
    }
    importer->import->character_count = count + 1;
    for (int i = 0; i < importer->object_count; i++) {
        if (is_cast(&importer->objects[i])) {
            read_links(importer, i);
        } else {
            report_unknown(importer, &importer->objects[i]);
        }
    }
}
