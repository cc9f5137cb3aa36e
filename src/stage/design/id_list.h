/* Going through the ids that a VALUE_IDS lists. */
#pragma once

#include <kodama/csv/word_map.h>
#include <kodama/stage/design_links.h>

/* From each id of the design to its placement's key. */
WordMap id_map_of(const Design *design);

typedef struct {
    const WordMap *ids;
    const char *rest;
    char id[WORD_SIZE];
    int32_t key; /* of the one with that id, or 0 */
} IdList;

/* Moves on to the next id of `rest`. False if there are no more. */
bool id_list_next(IdList *list);

/* As design_links, for a caller that has many lists to look up. */
KeyList id_list_keys(const WordMap *ids, const char *text);
