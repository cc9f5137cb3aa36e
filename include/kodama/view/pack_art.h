/* A pack's own art and words, laid over the game's. docs/makers/themes.md describes the files.
 *
 *     Art *art = art_open_pack(game, "packs/dunes", problems);
 *     ... art_animation(art, "walker.walk") ... phrase_translate(art, title) ...
 *     art_destroy(art);
 *
 * The result can be used wherever the game's Art can. It shares the game's images, font and chosen
 * language, so the game's must outlive it. A pack's Art may be given as `game`: the new one then
 * takes nothing from that pack. */
#pragma once

#include <kodama/view/art.h>

/* Reads the pack's sprites/, animations/ and text/, any of which may be missing. NULL on failure,
 * with every cause in `problems`. */
Art *art_open_pack(Art *game, const char *pack_folder, Problems *problems);

/* The same with text/ alone, which is all that a list of titles needs. */
Art *art_open_pack_words(Art *game, const char *pack_folder, Problems *problems);

/* The Art of the pack that a stage belongs to. A folder with no pack.csv may keep anything under
 * those three names, so there a fault is only a warning, and the game's own art is used. */
Art *art_open_for_stage(Art *game, const char *stage_path, Problems *problems);

/* Reports what art_open_for_stage would. It loads the game's art only if the pack has some. */
void art_check_for_stage(const char *assets_folder, const char *stage_path, Problems *problems);
