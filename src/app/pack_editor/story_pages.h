/* What the list of a story's pages and the scene of one page both need. */
#pragma once

#include "pack_scene.h"
#include "text_card.h"

/* The times at which a page can be told, numbered in the order that a player comes to them. */
int story_moment_count(const Pack *pack);
int story_moment_of(const Pack *pack, int page);

/* False if no page can be told then, as after a site of the map. The page borrows its `place`. */
bool story_set_moment(const Pack *pack, int moment, ManifestPage *page);

/* Such as "Before The Bridge". */
PhraseText story_describe_moment(PackScene *scene, int page);

/* The game's pictures, and then the pack's: those at the top of its folder, and in story/. */
PathList story_list_pictures(const Art *art, const Pack *pack);

void story_ask_for_words(App *app, const ManifestPage *page, TextAnswer *answer, void *context);
