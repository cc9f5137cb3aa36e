#include "links.h"

#include <kodama/sim/hints.h>
#include <kodama/sim/signals.h>
#include <kodama/stage/design_edit.h>

#include <stdlib.h>
#include <string.h>

static bool has_role(int32_t kind, int32_t roles)
{
    return kind_info((Kind)kind)->roles & roles;
}

bool kind_is_container(Kind kind)
{
    return kind_info(kind)->roles & ROLE_CONTAINER;
}

bool placement_is_inside(const Design *design, const DesignPlacement *placement)
{
    const DesignPlacement *parent = design_placement(design, placement->parent);
    return parent && kind_is_container((Kind)parent->kind) &&
           !has_role(placement->kind, ROLE_NEEDS_PARENT);
}

LinkType link_type_of_option(Kind kind, int option)
{
    if (option >= option_own_count(kind)) {
        return option == option_own_count(kind) + SIGNAL_OPTION_ON ? LINK_ON : LINK_OFF;
    }
    return kind_info(kind)->roles & ROLE_DOOR ? LINK_DOOR : LINK_PATH;
}

/* The kind's option that holds such links, or -1. */
static int option_of(Kind kind, LinkType type)
{
    for (int option = 0; option < option_count(kind); option++) {
        if (option_spec(kind, option).type == VALUE_IDS &&
            link_type_of_option(kind, option) == type) {
            return option;
        }
    }
    return -1;
}

static LinkType type_of(const Design *design, DesignLink link)
{
    const DesignPlacement *owner = design_placement(design, link.owner);
    if (link.option != PARENT_OPTION) {
        return link_type_of_option((Kind)owner->kind, link.option);
    }
    return has_role(owner->kind, ROLE_NEEDS_PARENT) ? LINK_ON
           : placement_is_inside(design, owner)     ? LINK_INSIDE
                                                    : LINK_PARENT;
}

/* A path runs through cells. Any other line joins the middles of what it links, which keeps those
 * of tall things off the floor. `slots` has one more than the slot of each placement, or 0. */
static Vec place_of(const Design *design, const Stage *stage, const int32_t *slots, LinkType type,
                    int32_t key)
{
    const DesignPlacement *placement = design_placement(design, key);
    if (!placement) {
        return vec(0, 0);
    }
    int32_t slot = slots[placement - design->placements] - 1;
    Cell cell = {int_clamp(placement->cell.x, -1, stage->columns),
                 int_clamp(placement->cell.y, -1, stage->rows)};
    return box_centre(slot < 0 || type == LINK_PATH || type == LINK_INSIDE
                          ? cell_box(cell)
                          : stage_place_box(stage, slot));
}

EditorLinks links_collect(const Design *design, const Stage *stage, const int32_t *keys)
{
    int32_t *slots = memory_array((size_t)design->head.placement_count, sizeof *slots);
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        const DesignPlacement *placement = design_placement(design, keys[slot]);
        if (placement) {
            slots[placement - design->placements] = slot + 1;
        }
    }
    EditorLinks links = {0};
    DesignLink *stored = design_all_links(design, &links.count);
    links.items = memory_array((size_t)links.count, sizeof *links.items);
    for (int i = 0; i < links.count; i++) {
        EditorLink link = {type_of(design, stored[i]), stored[i].owner, stored[i].named,
                           .stored = stored[i]};
        if (link.type == LINK_ON || link.type == LINK_OFF) {
            link.from = stored[i].named;
            link.to = stored[i].owner;
        } else if (link.type == LINK_PATH && stored[i].place > 0) {
            link.from = stored[i - 1].named;
        }
        link.start = place_of(design, stage, slots, link.type, link.from);
        link.end = place_of(design, stage, slots, link.type, link.to);
        links.items[i] = link;
    }
    free(stored);
    free(slots);
    return links;
}

void links_free(EditorLinks *links)
{
    free(links->items);
    *links = (EditorLinks){0};
}

const char *link_start_refusal(LinkType type, Kind kind)
{
    switch (type) {
    case LINK_ON:
    case LINK_OFF:
        return kind_sends_signal(kind) ? NULL : "editor:link_not_sender";
    case LINK_DOOR:
        return option_of(kind, type) >= 0 ? NULL : "editor:link_not_door";
    case LINK_INSIDE:
        return kind_appears(kind) && !(kind_info(kind)->roles & ROLE_BOSS)
                   ? NULL
                   : "editor:link_not_content";
    case LINK_PATH:
        return option_of(kind, type) >= 0 ? NULL : "editor:link_no_path";
    default:
        return kind != KIND_PLAYER ? NULL : "editor:link_not_child";
    }
}

const char *link_end_refusal(LinkType type, Kind kind)
{
    switch (type) {
    case LINK_ON:
    case LINK_OFF:
        return !kind_receives_signals(kind)             ? "editor:link_not_receiver"
               : type == LINK_OFF && kind_appears(kind) ? "editor:link_only_appears"
                                                        : NULL;
    case LINK_DOOR:
        return link_start_refusal(type, kind);
    case LINK_INSIDE:
        return kind_is_container(kind) ? NULL : "editor:link_not_container";
    case LINK_PATH:
        return kind == KIND_MARKER ? NULL : "editor:link_not_point";
    default:
        return NULL;
    }
}

static bool list_has(const KeyList *list, int32_t key)
{
    for (int i = 0; i < list->count; i++) {
        if (list->keys[i] == key) {
            return true;
        }
    }
    return false;
}

/* A path may come back to a point, but a signal is heard once. A door leads to one place. */
static const char *add_to_list(Design *design, LinkType type, DesignPlacement *owner, int32_t named,
                               int place)
{
    int option = option_of((Kind)owner->kind, type);
    KeyList list = type == LINK_DOOR ? (KeyList){0} : design_links(design, owner, option);
    bool by_parent =
        type == LINK_ON && owner->parent == named && has_role(owner->kind, ROLE_NEEDS_PARENT);
    bool is_there = type != LINK_PATH && (by_parent || list_has(&list, named));
    if (!is_there) {
        place = int_min(place, list.count);
        key_list_add(&list, named);
        memmove(&list.keys[place + 1], &list.keys[place],
                (size_t)(list.count - 1 - place) * sizeof *list.keys);
        list.keys[place] = named;
        design_set_links(design, owner, option, &list);
    }
    key_list_free(&list);
    return is_there ? "editor:link_exists" : NULL;
}

const char *links_add(Design *design, LinkType type, int32_t from, int32_t to)
{
    DesignPlacement *start = design_placement(design, from);
    DesignPlacement *end = design_placement(design, to);
    if (type == LINK_PARENT || type == LINK_INSIDE) {
        if (!design_set_parent(design, from, to)) {
            return "editor:parent_circle";
        }
        start->cell = type == LINK_INSIDE ? end->cell : start->cell;
        return NULL;
    }
    if (from == to) {
        return "editor:link_to_itself";
    }
    return type == LINK_ON || type == LINK_OFF ? add_to_list(design, type, end, from, INT32_MAX)
                                               : add_to_list(design, type, start, to, INT32_MAX);
}

bool links_path_is_full(const Design *design, int32_t owner)
{
    const DesignPlacement *placement = design_placement(design, owner);
    int option = option_of((Kind)placement->kind, LINK_PATH);
    KeyList points = design_links(design, placement, option);
    int most = option_spec((Kind)placement->kind, option).max;
    bool is_full = most > 0 && points.count >= most;
    key_list_free(&points);
    return is_full;
}

int32_t links_add_point(Design *design, int32_t owner, int place, Cell cell)
{
    if (links_path_is_full(design, owner) || !design_has_room_for(design, KIND_MARKER) ||
        !area_contains(design_area(design), cell)) {
        return 0;
    }
    int32_t point = design_add_placement(design, KIND_MARKER, cell)->key;
    add_to_list(design, LINK_PATH, design_placement(design, owner), point, place);
    return point;
}

/* Of these points, removes each that nothing names any more. */
static void remove_spare_points(Design *design, KeyList *points)
{
    int count = 0;
    DesignLink *links = design_all_links(design, &count);
    for (int point = 0; point < points->count; point++) {
        const DesignPlacement *placement = design_placement(design, points->keys[point]);
        bool is_needed = !placement || placement->kind != KIND_MARKER;
        for (int i = 0; i < count && !is_needed; i++) {
            is_needed = links[i].named == placement->key;
        }
        if (!is_needed) {
            design_remove_placement(design, placement->key);
        }
    }
    free(links);
}

void links_remove(Design *design, DesignLink link)
{
    DesignPlacement *owner = design_placement(design, link.owner);
    if (link.option == PARENT_OPTION) {
        /* What comes out of a container should not stay hidden in its cell. */
        design_move_placement(design, owner, (Cell){0, -placement_is_inside(design, owner)});
        owner->parent = 0;
        return;
    }
    KeyList list = design_links(design, owner, link.option);
    list.keys[link.place] = 0;
    design_set_links(design, owner, link.option, &list);
    key_list_free(&list);
    remove_spare_points(design, &(KeyList){&link.named, 1, 1});
}

void links_clear_path(Design *design, int32_t owner)
{
    DesignPlacement *placement = design_placement(design, owner);
    int option = placement ? option_of((Kind)placement->kind, LINK_PATH) : -1;
    if (option >= 0) {
        KeyList points = design_links(design, placement, option);
        placement->options[option] = 0;
        remove_spare_points(design, &points);
        key_list_free(&points);
    }
}

void links_move_placement(Design *design, DesignPlacement *placement, Cell by)
{
    for (int i = 0; i < design->head.placement_count; i++) {
        DesignPlacement *other = &design->placements[i];
        if (other->parent == placement->key && placement_is_inside(design, other)) {
            design_move_placement(design, other, by);
        }
    }
    design_move_placement(design, placement, by);
}

void links_remove_with_path(Design *design, int32_t key)
{
    links_clear_path(design, key);
    design_remove_placement(design, key);
}
