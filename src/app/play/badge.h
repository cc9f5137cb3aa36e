/* Whether the stage in play can be beaten, for its author, and the run that shows it. */
#pragma once

#include "route_search.h"

#include <kodama/stage/stage_file.h>
#include <kodama/view/art.h>

/* A zeroed Badge is not on show. */
typedef struct {
    bool shown;
    int age; /* ticks since it last changed */
    RouteSearch *search;
    RouteSearchResult found;
    bool by_player; /* the finding's route is a run that was played */
    bool in_file;   /* and it is the file's [proof] already */
} Badge;

/* Shows the badge. Unless a run that clears the stage is known (it may be empty), a search begins;
 * the file must outlive that. */
void badge_open(Badge *badge, const StageFile *file, const Input *run);
void badge_close(Badge *badge);

void badge_tick(Badge *badge, const StageFile *file);

/* These buttons have cleared the stage from its start. A run that was helped does not take the
 * place of a route that is known already. */
void badge_take_run(Badge *badge, const StageFile *file, const Input *run, bool helped);

const char *badge_text(const Badge *badge); /* a key; NULL if it is not on show */

/* What a menu calls keeping the proof in the file; NULL if there is nothing new to keep. */
const char *badge_keep_label(const Badge *badge);

void badge_draw(const Badge *badge, const Art *art, DrawList *list);
