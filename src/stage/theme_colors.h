/* The rows of a theme.csv that recolour its base. */
#pragma once

#include <kodama/csv/csv.h>
#include <kodama/stage/theme_file.h>

/* `recolor,OLD,NEW`. */
void theme_read_recolor(ThemeLevel *level, Csv *csv);

/* `colors,NAME,DARKEST,...,LIGHTEST`. In a theme with no base it names a ramp, and in any other it
 * recolours the base's. */
void theme_read_colors(ThemeFile *theme, ThemeLevel *level, bool has_base, Csv *csv);

/* Call this after the level's last row, so that the level above finds each ramp as it now looks. */
void theme_recolor_ramps(ThemeFile *theme, const ThemeLevel *level);
