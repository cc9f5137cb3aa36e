/* The options of a design that name other characters: `on`, `off`, and those of OPTION_IDS.
 *
 * Such an option is kept as the text that lists the ids, so one that names nothing is not lost
 * when the file is written again. Removing, renaming and pasting characters keep the lists right.
 */
#pragma once

#include <kodama/stage/design.h>

/* A zeroed KeyList is empty. */
typedef struct {
    int32_t *keys;
    int count, capacity;
} KeyList;

void key_list_add(KeyList *list, int32_t key);
void key_list_free(KeyList *list);

/* Those that the option names, in order, with 0 for an id that nobody has. */
KeyList design_links(const Design *design, const DesignPlacement *placement, int option);

/* Makes the option name just these, and passes over any key of 0. Each gets an id that a list can
 * hold, if it has none. value_can_name says which kinds the reader will accept there. */
void design_set_links(Design *design, DesignPlacement *placement, int option, const KeyList *list);

enum { PARENT_OPTION = -1 };

/* One id in one list, or one parent. */
typedef struct {
    int32_t owner, named; /* keys; `named` is 0 for an id that nobody has */
    int option;           /* the owner's, or PARENT_OPTION */
    int place;            /* in its list */
} DesignLink;

/* Every link of the design, on the heap. Those of one list follow each other in order. */
DesignLink *design_all_links(const Design *design, int *count);

/* Changes an id, and every list that names it. With 0, the lists lose it. */
void design_rename(Design *design, DesignPlacement *placement, TextId id);
