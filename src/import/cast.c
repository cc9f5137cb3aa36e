/* Makes the imported characters keep the rules of a stage: one player, nobody in a wall, and
 * parents that exist and form no circle. */

#include "draft.h"

/* Where to try a character that is in a wall, likeliest first. */
static const Cell NUDGES[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {0, -2}, {-1, -1}, {1, -1}};

static int follow(const Draft *draft, const Link *link)
{
    for (int i = 0; (link->object || link->name[0]) && i < draft->actor_count; i++) {
        const Actor *actor = &draft->actors[i];
        if (link->object ? actor->object == link->object
                         : actor->name[0] && word_equals(actor->name, link->name)) {
            return i;
        }
    }
    return NO_ACTOR;
}

static bool is_cast(const Actor *actor)
{
    return actor->placement.kind != KIND_NONE;
}

static void leave_out(Draft *draft, Actor *actor, const char *why)
{
    Placement *placement = &actor->placement;
    draft_note(draft, actor->place, "the %s at x = %d, y = %d was left out: %s",
               kind_name(placement->kind), placement->cell.x, placement->cell.y, why);
    placement->kind = KIND_NONE;
}

static void read_route(Draft *draft, Actor *actor)
{
    int end = follow(draft, &actor->route_end);
    Placement *placement = &actor->placement;
    if (end == NO_ACTOR && actor->route_end.object) {
        draft_note(draft, actor->place, "the %s's route was left out: there is no object %d",
                   kind_name(placement->kind), actor->route_end.object);
    }
    for (int i = 0; i < MAX_OPTIONS; i++) {
        const OptionSpec *spec = &kind_info(placement->kind)->options[i];
        bool across = spec->type == OPTION_COLUMN;
        if (!across && spec->type != OPTION_ROW) {
            continue;
        }
        int32_t *value = &placement->options[i];
        if (end != NO_ACTOR) {
            Cell cell = draft->actors[end].placement.cell;
            draft->actors[end].is_route_end = true;
            *value = across ? cell.x : cell.y;
        }
        int32_t last = (across ? draft->stage.columns : draft->stage.rows) - 1;
        if (*value != OPTION_UNSET && (*value < 0 || *value > last)) {
            draft_note(draft, actor->place, "the %s's %s of %d was moved to the stage's edge",
                       kind_name(placement->kind), spec->name, *value);
            *value = int_clamp(*value, 0, last);
        }
    }
}

static void make_fit(Draft *draft, Actor *actor)
{
    Placement moved = actor->placement;
    Cell cell = moved.cell;
    if (!stage_contains(&draft->stage, cell)) {
        leave_out(draft, actor, "it is outside the map");
        return;
    }
    if (stage_fits(&draft->stage, &moved)) {
        return;
    }
    for (int i = 0; i < COUNT_OF(NUDGES); i++) {
        moved.cell = (Cell){cell.x + NUDGES[i].x, cell.y + NUDGES[i].y};
        if (stage_contains(&draft->stage, moved.cell) && stage_fits(&draft->stage, &moved)) {
            draft_note(
                draft, actor->place,
                "the %s at x = %d, y = %d was inside a wall, and was moved to x = %d, y = %d",
                kind_name(moved.kind), cell.x, cell.y, moved.cell.x, moved.cell.y);
            actor->placement.cell = moved.cell;
            return;
        }
    }
    leave_out(draft, actor, "it is inside a wall");
}

static void admit(Draft *draft, Actor *actor, bool has_player)
{
    Kind kind = actor->placement.kind;
    if (kind_info(kind)->roles & ROLE_SPAWNED_ONLY) {
        leave_out(draft, actor, "that kind is only made during play");
    } else if (kind == KIND_PLAYER && has_player) {
        leave_out(draft, actor, "a stage has only one");
    } else {
        read_route(draft, actor);
        make_fit(draft, actor);
    }
}

static bool descends_from(const Draft *draft, int index, int ancestor)
{
    while (index != NO_PARENT && index != ancestor) {
        index = draft->actors[index].placement.parent;
    }
    return index == ancestor;
}

static void adopt(Draft *draft, int child, int parent)
{
    Actor *actor = &draft->actors[child];
    const char *fault = NULL;
    if (parent == NO_ACTOR || !is_cast(&draft->actors[parent])) {
        fault = "that object is not a character of the stage";
    } else if (actor->placement.kind == KIND_PLAYER || actor->placement.parent != NO_PARENT) {
        fault = actor->placement.kind == KIND_PLAYER ? "the player has none" : "it has one already";
    } else if (descends_from(draft, parent, child)) {
        fault = "it would be circular";
    }
    if (fault) {
        draft_note(draft, actor->place, "the %s's parent was left out: %s",
                   kind_name(actor->placement.kind), fault);
    } else {
        actor->placement.parent = parent;
        draft->actors[parent].is_parent = true;
    }
}

static void read_links(Draft *draft, int index)
{
    const Actor *actor = &draft->actors[index];
    if (actor->parent.object || actor->parent.name[0]) {
        adopt(draft, index, follow(draft, &actor->parent));
    }
    /* People link a switch to its gate as often as a gate to its switch. */
    int other = follow(draft, &actor->child);
    Kind kind = other == NO_ACTOR ? KIND_NONE : draft->actors[other].placement.kind;
    if (kind != KIND_NONE && kind_info(kind)->roles & ROLE_NEEDS_PARENT) {
        if (draft->actors[other].placement.parent != index) {
            adopt(draft, other, index);
        }
    } else if (actor->child.object && (other == NO_ACTOR || actor->placement.parent != other)) {
        adopt(draft, index, other);
    }
}

static void report_unknown(Draft *draft, Actor *actor)
{
    if (actor->is_route_end) {
        actor->label[0] = '\0';
    } else if (actor->label[0]) {
        Suggestion suggestion = {.typed = actor->label};
        for (Meaning meaning = 0; meaning != NO_MEANING; meaning = meaning_next(meaning)) {
            suggestion_offer(&suggestion, meaning_name(meaning));
        }
        draft_note(draft, actor->place, "the object \"%s\" was left out: no kind has that name%s",
                   actor->label, suggestion_text(&suggestion));
    }
}

void cast_settle(Draft *draft)
{
    bool has_player = false;
    int count = 0;
    for (int i = 0; i < draft->actor_count; i++) {
        Actor *actor = &draft->actors[i];
        if (is_cast(actor)) {
            admit(draft, actor, has_player);
        }
        has_player |= actor->placement.kind == KIND_PLAYER;
        count += is_cast(actor) && actor->placement.kind != KIND_PLAYER;
        if (count > STAGE_MAX_PLACED) {
            problems_error(draft->problems, actor->place,
                           "this character is past the limit of 4,000 that a stage may place "
                           "besides the hero");
            return;
        }
    }
    draft->import->character_count = count + 1;
    for (int i = 0; i < draft->actor_count; i++) {
        if (is_cast(&draft->actors[i])) {
            read_links(draft, i);
        } else {
            report_unknown(draft, &draft->actors[i]);
        }
    }
}
