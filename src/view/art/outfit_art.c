#include <kodama/view/outfit_art.h>

#include "art_overlay.h"
#include "art_set.h"
#include "scenery/recolor.h"

#include <stdlib.h>

enum { TURN_TICKS = 144 }; /* a whole number of breaths, and of strides */

static bool has_own_hero(const Art *art)
{
    return art_animation(art, "player.idle") != art_animation(art_game(art), "player.idle");
}

/* A hat's atlas has the scarf in shades of its own, and a table of swaps for each scarf. */
static bool add_outfit(Art *worn, const char *table, const char *scarf, Problems *problems)
{
    if (!art_add_own_atlas(worn, table, problems)) {
        return false;
    }
    const Sprite *swaps = art_spritef(worn, "scarf.%s", scarf);
    if (!swaps || swaps->source.height != 2 || swaps->source.width > THEME_MAX_CHANGES) {
        problems_error(problems, (Place){.file = table},
                       "this atlas needs a sprite \"scarf.%s\", 2 pixels high and at most %d wide",
                       scarf, THEME_MAX_CHANGES);
        return false;
    }
    recolor_sets_by_table(&worn, 1, swaps);
    return true;
}

Art *outfit_art_create(const Art *art, Outfit outfit, Problems *problems)
{
    Art *worn = art_create_over(art);
    if (outfit_is_own(outfit) || has_own_hero(art)) {
        return worn;
    }
    char *table = string_format("%s/outfits/%s.csv", art_folder(art), hat_name(outfit.hat));
    if (!add_outfit(worn, table, scarf_name(outfit.scarf), problems)) {
        art_destroy(worn);
        worn = NULL;
    }
    free(table);
    return worn;
}

void outfit_draw(const Art *worn, int clock, Tags equipment, DrawList *list, Draw draw)
{
    const char *name = clock / TURN_TICKS % 2 == 0 ? "player.idle" : "player.run";
    Animator animator = animator_start(art_animation(worn, name));
    animator_advance(&animator, clock % TURN_TICKS);
    animator_draw(&animator, list, draw, equipment);
}
