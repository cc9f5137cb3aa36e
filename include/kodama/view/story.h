/* A story told in pages, each a picture with figures that move and a line under it. The pages come
 * from assets/story/NAME.csv, which docs/programmers/assets.md describes. */
#pragma once

#include <kodama/view/art.h>

typedef struct Story Story;

/* Returns NULL on failure, with the cause in `problems`. The art must outlive the story. */
Story *story_open(Art *art, const char *name, Problems *problems);
void story_close(Story *story); /* NULL is fine */

/* A page turns by itself when its time is up. */
void story_tick(Story *story);
void story_turn_page(Story *story);
bool story_is_over(const Story *story);

void story_draw(const Story *story, DrawList *list);
