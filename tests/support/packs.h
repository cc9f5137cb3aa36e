/* For suites that link kodama_store. */
#pragma once

#include "unit.h"

#include <kodama/store/pack.h>

/* Whether a file under the root is a stage, and not a pack's map, story or the like. */
static inline bool is_stage_under(const char *root, const char *path)
{
    return pack_file_role(path, path + strlen(root) + 1) == ROLE_OF_STAGE;
}

/* The game's own pack. `chosen` gets, for each of its pages, whether it is told at that time. */
static inline Pack *open_games_pages(const char *folder, StoryTime when,
                                     bool chosen[PACK_MAX_PAGES])
{
    Pack *pack = pack_open_trusted(folder, &(Problems){0});
    assert_non_null(pack);
    for (int i = 0; i < pack->manifest.page_count; i++) {
        chosen[i] = pack->manifest.pages[i].when == when;
    }
    return pack;
}
