/* Changes colours in the atlases of a theme's sets or an outfit's, once, as they load. */
#pragma once

#include <kodama/stage/theme_file.h>
#include <kodama/view/art.h>

/* For a theme's own changes to its base. A translucent pixel keeps its alpha. */
void recolor_sets(Art *const *sets, int set_count, const ColorChange *changes, int change_count);

/* For an hour or a scarf. The table has two rows, in which each colour stands over the one that
 * takes its place, and is no wider than THEME_MAX_CHANGES. Atlases that keep their colours are left
 * alone. */
void recolor_sets_by_table(Art *const *sets, int set_count, const Sprite *table);
