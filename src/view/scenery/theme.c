#include "theme.h"

#include <kodama/os/file.h>
#include <kodama/os/memory.h>
#include <kodama/os/path.h>

#include <stdlib.h>
#include <string.h>

enum { NAME_SIZE = 32 };

static const char THINGS_ATLAS[] = "sprites/things.csv";
static const char BACKDROP_ATLAS[] = "sprites/backdrop.csv";
static const char WALLS_ATLAS[] = "sprites/walls.csv";
static const char LANDMARKS_ATLAS[] = "sprites/landmarks.csv";
static const char NIGHT_ATLAS[] = "sprites/backdrop_night.csv";
static const char DAY_ATLAS[] = "sprites/backdrop_day.csv";
static const char ANIMATIONS[] = "animations/things.csv";
static const char HOUR_SWAPS[] = "hour.swaps";

static bool add_file(const Theme *theme, const char *name,
                     bool (*add)(Art *, const char *, Problems *), Problems *problems)
{
    char *path = path_join(theme->folder, name);
    bool ok = add(theme->art, path, problems);
    free(path);
    return ok;
}

static bool add_atlas_if_there(Art *art, const char *path, Problems *problems)
{
    char *picture = string_format("%.*s.png", (int)(strlen(path) - strlen(".csv")), path);
    bool is_there = file_exists(path) || file_exists(picture);
    free(picture);
    return !is_there || art_add_atlas(art, path, problems);
}

static void report_missing(const Theme *theme, const char *file_name, const char *name,
                           Problems *problems)
{
    char *path = path_join(theme->folder, file_name);
    problems_error(problems, (Place){.file = path}, "\"%s\" is missing; every theme needs it",
                   name);
    free(path);
}

static bool add_hour(const Theme *theme, Hour hour, Problems *problems)
{
    char *atlas = string_format("hours/%s.csv", STAGE_HOURS[hour]);
    bool added = add_file(theme, atlas, art_add_atlas, problems);
    const Sprite *swaps = art_sprite(theme->art, HOUR_SWAPS);
    if (swaps) {
        art_swap_colors(theme->art, swaps);
    } else if (added) {
        report_missing(theme, atlas, HOUR_SWAPS, problems);
    }
    free(atlas);
    return added && swaps;
}

bool theme_load(Theme *theme, Images *images, const char *assets_folder, const char *name,
                Hour hour, Problems *problems)
{
    theme->folder = string_format("%s/themes/%s", assets_folder, name);
    theme->art = art_create(images);
    return add_file(theme, THINGS_ATLAS, art_add_atlas, problems) &&
           add_file(theme, BACKDROP_ATLAS, art_add_atlas, problems) &&
           add_file(theme, WALLS_ATLAS, art_add_atlas, problems) &&
           add_file(theme, LANDMARKS_ATLAS, add_atlas_if_there, problems) &&
           (hour == HOUR_USUAL || add_hour(theme, hour, problems)) &&
           add_file(theme, NIGHT_ATLAS, add_atlas_if_there, problems) &&
           add_file(theme, DAY_ATLAS, add_atlas_if_there, problems) &&
           add_file(theme, ANIMATIONS, art_add_animations, problems);
}

void theme_free(Theme *theme)
{
    art_destroy(theme->art);
    free(theme->folder);
    *theme = (Theme){0};
}

ImageId theme_load_image(const Theme *theme, const char *name, Problems *problems)
{
    char *path = path_join(theme->folder, name);
    ImageId image = images_load(art_images(theme->art), path, problems);
    free(path);
    return image;
}

const Sprite *theme_sprite(const Theme *theme, const char *name, Problems *problems)
{
    const Sprite *sprite = art_sprite(theme->art, name);
    if (!sprite) {
        report_missing(theme, THINGS_ATLAS, name, problems);
    }
    return sprite;
}

bool theme_sprite_set(const Theme *theme, const char *name, const Sprite **sprites, int count,
                      Problems *problems)
{
    bool ok = true;
    for (int i = 0; i < count; i++) {
        char numbered[NAME_SIZE];
        snprintf(numbered, sizeof numbered, "%s.%d", name, i);
        sprites[i] = theme_sprite(theme, numbered, problems);
        ok = ok && sprites[i];
    }
    return ok;
}

const Animation *theme_animation(const Theme *theme, const char *name, Problems *problems)
{
    const Animation *animation = art_animation(theme->art, name);
    if (!animation) {
        report_missing(theme, ANIMATIONS, name, problems);
    }
    return animation;
}

bool theme_read_table(const Theme *theme, const ThemeTable *table, void *into, Problems *problems)
{
    char *path = path_join(theme->folder, table->file_name);
    Csv *csv = csv_open_asset(path, problems);
    int columns[THEME_MAX_COLUMNS];
    int count = table->column_count;
    if (csv && csv_header(csv, table->column_names, count, count, columns)) {
        for (int row = 0; csv_next(csv); row++) {
            if (row == table->max_rows) {
                csv_error(csv, CSV_NO_COLUMN, "the table can have %d rows at most", row);
                break;
            }
            table->read_row(into, theme->art, csv, columns);
        }
    }
    bool ok = csv_close(csv);
    free(path);
    return ok;
}
