/* Group fixtures that put the game's own Art in each test's state. */
#pragma once

#include <kodama/view/image_file.h>
#include <kodama/view/kind_art.h>

#define ASSETS PROJECT_DIR "/assets"

static inline int load_shipped_art(void **state)
{
    Problems problems = {0};
    *state = art_load(ASSETS, image_file_decode, &problems);
    if (*state) {
        art_hold_all(*state, &(ArtHold){0}, &problems);
    }
    problems_print(&problems, stderr);
    int failed = !*state || problems.count > 0;
    problems_free(&problems);
    return failed;
}

static inline int free_shipped_art(void **state)
{
    art_destroy(*state);
    return 0;
}
