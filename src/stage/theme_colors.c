#include "theme_colors.h"

#include <stdlib.h>
#include <string.h>

enum { HEX_DIGITS = 6, HEX_BASE = 16, CHANNEL_BITS = 8, CHANNEL_MASK = 0xFF };
enum { NAME_COLUMN = 1, FIRST_COLOR_COLUMN = 2 };

static bool read_color(Csv *csv, int column, Rgb *color)
{
    char word[WORD_SIZE];
    word_fold(csv_cell(csv, column), word);
    const char *digits = word + (word[0] == '#');
    if (strlen(digits) != HEX_DIGITS || strspn(digits, "0123456789abcdef") != HEX_DIGITS) {
        csv_error(csv, column, "\"%s\" is no colour; write # and six hex digits, as in #e0a458",
                  csv_cell(csv, column));
        return false;
    }
    *color = (Rgb)strtoul(digits, NULL, HEX_BASE);
    return true;
}

static ColorChange *find_change(const ThemeLevel *level, Rgb from)
{
    for (int i = 0; i < level->change_count; i++) {
        if (level->changes[i].from == from) {
            return &level->changes[i];
        }
    }
    return NULL;
}

/* A later row wins, so one colour of a ramp can be set by itself. */
static bool add_change(ThemeLevel *level, ColorChange change, Csv *csv)
{
    ColorChange *slot = find_change(level, change.from);
    if (!slot && level->change_count == THEME_MAX_CHANGES) {
        csv_error(csv, CSV_NO_COLUMN, "a theme can change %d colours at most", THEME_MAX_CHANGES);
        return false;
    }
    if (!level->changes) {
        level->changes = memory_array(THEME_MAX_CHANGES, sizeof change);
    }
    *(slot ? slot : &level->changes[level->change_count++]) = change;
    return true;
}

void theme_read_recolor(ThemeLevel *level, Csv *csv)
{
    ColorChange change = {0};
    if (read_color(csv, 1, &change.from) && read_color(csv, 2, &change.to)) {
        add_change(level, change, csv);
    }
    csv_expect_end(csv, 3);
}

/* The colour at this one of `steps` even steps from the ramp's first colour to its last. */
static Rgb color_along(const ColorRamp *ramp, int step, int steps)
{
    int place = step * (ramp->count - 1);
    int index = steps > 0 ? place / steps : 0;
    Rgb share = steps > 0 ? (Rgb)(place % steps) : 0;
    if (share == 0) {
        return ramp->colors[index];
    }
    Rgb mixed = 0;
    for (int shift = 0; shift <= 2 * CHANNEL_BITS; shift += CHANNEL_BITS) {
        Rgb before = ramp->colors[index] >> shift & CHANNEL_MASK;
        Rgb after = ramp->colors[index + 1] >> shift & CHANNEL_MASK;
        mixed |= (before * ((Rgb)steps - share) + after * share) / (Rgb)steps << shift;
    }
    return mixed;
}

static bool read_ramp(ColorRamp *ramp, Csv *csv)
{
    *ramp = (ColorRamp){.count = csv_count(csv) - FIRST_COLOR_COLUMN};
    word_fold(csv_cell(csv, NAME_COLUMN), ramp->name);
    if (ramp->count < 1 || ramp->count > THEME_MAX_RAMP_COLORS) {
        csv_error(csv, CSV_NO_COLUMN,
                  "write a name and then 1 to %d colours, dark to light, as in "
                  "colors,rock,#301820,#e8c8a0",
                  THEME_MAX_RAMP_COLORS);
        return false;
    }
    bool ok = true;
    for (int i = 0; i < ramp->count; i++) {
        ok = read_color(csv, FIRST_COLOR_COLUMN + i, &ramp->colors[i]) && ok;
    }
    return ok;
}

static void add_ramp(ThemeFile *theme, const ColorRamp *ramp, Csv *csv)
{
    if (theme_ramp(theme, ramp->name)) {
        csv_error(csv, NAME_COLUMN, "\"%s\" has a row already", ramp->name);
    } else if (theme->ramp_count == THEME_MAX_RAMPS) {
        csv_error(csv, CSV_NO_COLUMN, "a theme can name %d ramps at most", THEME_MAX_RAMPS);
    } else {
        theme->ramps = memory_resize(theme->ramps, (size_t)theme->ramp_count + 1, sizeof *ramp);
        theme->ramps[theme->ramp_count++] = *ramp;
    }
}

static void report_unknown_ramp(const ThemeFile *theme, const char *name, Csv *csv)
{
    const char *names[THEME_MAX_RAMPS];
    for (int i = 0; i < theme->ramp_count; i++) {
        names[i] = theme->ramps[i].name;
    }
    Suggestion suggestion = {.typed = name};
    csv_error(csv, NAME_COLUMN, "the base has no colours named \"%s\"%s", name,
              suggestion_among(&suggestion, names, theme->ramp_count));
}

void theme_read_colors(ThemeFile *theme, ThemeLevel *level, bool has_base, Csv *csv)
{
    ColorRamp ramp;
    if (!read_ramp(&ramp, csv)) {
        return;
    }
    const ColorRamp *old = theme_ramp(theme, ramp.name);
    if (!has_base) {
        add_ramp(theme, &ramp, csv);
    } else if (!old) {
        report_unknown_ramp(theme, ramp.name, csv);
    } else {
        bool ok = true;
        for (int i = 0; ok && i < old->count; i++) {
            Rgb color = color_along(&ramp, i, old->count - 1);
            ok = add_change(level, (ColorChange){old->colors[i], color}, csv);
        }
    }
}

void theme_recolor_ramps(ThemeFile *theme, const ThemeLevel *level)
{
    for (int i = 0; i < theme->ramp_count; i++) {
        ColorRamp *ramp = &theme->ramps[i];
        for (int j = 0; j < ramp->count; j++) {
            const ColorChange *change = find_change(level, ramp->colors[j]);
            ramp->colors[j] = change ? change->to : ramp->colors[j];
        }
    }
}

const ColorRamp *theme_ramp(const ThemeFile *theme, const char *name)
{
    for (int i = 0; i < theme->ramp_count; i++) {
        if (word_equals(theme->ramps[i].name, name)) {
            return &theme->ramps[i];
        }
    }
    return NULL;
}
