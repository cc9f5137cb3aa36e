/* The links between a design's characters, as a stage maker thinks of them: each runs from one
 * character to another. What can be linked follows from roles and options, so a new kind needs
 * nothing here. */
#pragma once

#include <kodama/stage/design_links.h>

typedef enum {
    LINK_ON,     /* from a sender to a receiver */
    LINK_OFF,    /* likewise */
    LINK_DOOR,   /* from a door to where it leads */
    LINK_INSIDE, /* from a thing to its container */
    LINK_PATH,   /* from what follows a path to its first point, and on from each point */
    LINK_PARENT, /* from a child to its parent */
    LINK_TYPE_COUNT
} LinkType;

typedef struct {
    LinkType type;
    int32_t from, to; /* keys; one is 0 if the file names an id that nobody has */
    DesignLink stored;
    Vec start, end; /* of its line */
} EditorLink;

/* A zeroed one is empty. */
typedef struct {
    EditorLink *items;
    int count;
} EditorLinks;

/* `stage` was built from the design, and `keys` has the key of each of its slots. */
EditorLinks links_collect(const Design *design, const Stage *stage, const int32_t *keys);
void links_free(EditorLinks *links);

/* For an option of VALUE_IDS. */
LinkType link_type_of_option(Kind kind, int option);

/* Why a kind cannot be at that end of a link, as the key of a phrase whose {1} is the kind's name.
 * NULL if it can. */
const char *link_start_refusal(LinkType type, Kind kind);
const char *link_end_refusal(LinkType type, Kind kind);

/* Both ends must be of kinds that can be there. Returns the key of a phrase, with nothing changed,
 * if these two cannot be linked. A path gets its new point last. */
const char *links_add(Design *design, LinkType type, int32_t from, int32_t to);

/* A point that no other path runs through goes with it. */
void links_remove(Design *design, DesignLink link);
void links_clear_path(Design *design, int32_t owner);
void links_remove_with_path(Design *design, int32_t key); /* a character, and its own points */

bool links_path_is_full(const Design *design, int32_t owner);

/* Puts a new point in the owner's path, before the one at `place` or else last. Returns its key, or
 * 0 if there is no room. */
int32_t links_add_point(Design *design, int32_t owner, int place, Cell cell);

bool kind_is_container(Kind kind);
bool placement_is_inside(const Design *design, const DesignPlacement *placement);

/* As design_move_placement, and what is inside it comes along. */
void links_move_placement(Design *design, DesignPlacement *placement, Cell by);
