/* A story told in pages, each a picture with a line under it. The pages are those of a pack's
 * [story], which docs/makers/pack-file.md describes. */
#pragma once

#include <kodama/store/pack.h>
#include <kodama/view/art.h>

typedef struct Story Story;

/* `chosen` says, for each page of the pack's manifest, whether to tell it. Returns NULL on failure,
 * with the cause in `problems`. The art, which is the pack's, must outlive the story. */
Story *story_open(Art *art, const Pack *pack, const bool *chosen, Problems *problems);
void story_close(Story *story); /* NULL is fine */

/* A storyboard's page turns by itself when its time is up. Any other waits for the reader. */
void story_tick(Story *story);
void story_turn_page(Story *story);
bool story_is_over(const Story *story);

void story_draw(const Story *story, DrawList *list);
