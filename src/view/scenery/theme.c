#include "theme.h"

#include "art/art_overlay.h"
#include "art/art_set.h"
#include "recolor.h"

#include <kodama/os/path.h>

#include <stdlib.h>
#include <string.h>

enum { NAME_SIZE = 32 };

static const char THINGS_ATLAS[] = "sprites/things";
static const char BACKDROP_ATLAS[] = "sprites/backdrop";
static const char WALLS_ATLAS[] = "sprites/walls";
static const char ANIMATIONS[] = "animations/things";
static const char LANDMARK[] = "landmark_"; /* and its name, for its atlas and its animations */
static const char HOUR_SWAPS[] = "hour.swaps";

static int last_level(const Theme *theme)
{
    return theme->file.level_count - 1;
}

static char *path_in(const Theme *theme, int level, const char *name, const char *suffix)
{
    return string_format("%s/%s%s", theme->file.levels[level].folder, name, suffix);
}

static ArtAllowance *allowance_in(const Theme *theme, int level)
{
    theme->allowance->root = theme->file.levels[level].root;
    return theme->allowance;
}

/* NULL for the game's own files. */
static ArtAllowance *limits_of(const Theme *theme, int level)
{
    return theme->file.levels[level].is_own ? allowance_in(theme, level) : NULL;
}

static void add_set(Theme *theme, Art *set)
{
    theme->art = theme->sets[theme->set_count++] = set;
}

static bool has_atlas(const Theme *theme, int level, const char *name)
{
    char *table = path_in(theme, level, name, ".csv");
    char *picture = path_in(theme, level, name, ".png");
    bool is_there = file_exists(table) || file_exists(picture);
    free(table);
    free(picture);
    return is_there;
}

/* A level that gives only the picture has it cut as its base's was. */
static bool add_atlas(const Theme *theme, int level, const char *name, Problems *problems)
{
    char *picture = path_in(theme, level, name, ".png");
    char *table = path_in(theme, level, name, ".csv");
    char *table_name = string_format("%s.csv", path_name(name));
    const Atlas *below = file_exists(table) ? NULL : art_find_atlas(theme->art->under, table_name);
    bool ok =
        below ? art_repaint_atlas(theme->art, below, picture, allowance_in(theme, level), problems)
              : art_read_atlas(theme->art, table, picture, limits_of(theme, level), problems);
    free(table_name);
    free(table);
    free(picture);
    return ok;
}

bool theme_may_be_asked_for(const Theme *theme, const char *decoration)
{
    const StageFile *file = theme->only_for;
    for (int i = 0; file && i < file->decoration_count; i++) {
        if (strcmp(file->decorations[i], decoration) == 0) {
            return true;
        }
    }
    return !file;
}

static bool add_other_atlas(const Theme *theme, const char *stem, Problems *problems)
{
    bool is_landmark = strncmp(stem, LANDMARK, strlen(LANDMARK)) == 0;
    if (is_landmark && !theme_may_be_asked_for(theme, stem + strlen(LANDMARK))) {
        return true;
    }
    char *name = path_join("sprites", stem);
    char *animations =
        string_format("%s/animations/%s.csv", theme->file.levels[last_level(theme)].folder, stem);
    bool ok = add_atlas(theme, last_level(theme), name, problems) &&
              (!is_landmark || art_add_animations(theme->art, animations, problems));
    free(animations);
    free(name);
    return ok;
}

static bool add_other_atlases(const Theme *theme, const char *suffix, Problems *problems)
{
    char *folder = path_in(theme, last_level(theme), "sprites", "");
    PathList files = {0};
    FileError error = folder_list(folder, suffix, &files);
    if (error) {
        problems_file_error(problems, folder, "open", error);
    }
    bool ok = !error;
    for (int i = 0; ok && i < files.count; i++) {
        char *stem = path_stem(files.paths[i]);
        char *table = string_format("%s.csv", stem);
        ok = art_find_atlas(theme->art, table) || add_other_atlas(theme, stem, problems);
        free(table);
        free(stem);
    }
    path_list_free(&files);
    free(folder);
    return ok;
}

/* Among the game's own files, a picture with no table means that the table has been lost. */
static bool add_whole_theme(const Theme *theme, Problems *problems)
{
    int level = last_level(theme);
    char *animations = path_in(theme, level, ANIMATIONS, ".csv");
    bool ok = add_atlas(theme, level, THINGS_ATLAS, problems) &&
              add_atlas(theme, level, BACKDROP_ATLAS, problems) &&
              add_atlas(theme, level, WALLS_ATLAS, problems) &&
              add_other_atlases(theme, ".csv", problems) &&
              add_other_atlases(theme, ".png", problems) &&
              art_add_animations(theme->art, animations, problems);
    free(animations);
    return ok;
}

/* A boss's night and day are whole pictures of their own, which no hour changes. */
static void keep_daylight_colors(Art *set)
{
    for (int i = 0; i < set->atlas_count; i++) {
        const char *name = path_name(set->atlases[i].picture);
        set->atlases[i].keeps_colors =
            word_equals(name, "backdrop_night.png") || word_equals(name, "backdrop_day.png");
    }
}

static bool add_hour(Theme *theme, int level, Hour hour, Problems *problems)
{
    char *name = string_format("hours/%s", STAGE_HOURS[hour]);
    bool ok = true;
    if (hour != HOUR_USUAL && (level == last_level(theme) || has_atlas(theme, level, name))) {
        add_set(theme, art_create_over(theme->art));
        ok = add_atlas(theme, level, name, problems);
        if (ok) {
            theme->art->atlases[0].keeps_colors = true;
        }
    }
    free(name);
    return ok;
}

static bool add_level(Theme *theme, Images *images, int level, Hour hour, Problems *problems)
{
    const ThemeLevel *own = &theme->file.levels[level];
    bool has_base = level < last_level(theme);
    recolor_sets(theme->sets, theme->set_count, own->changes, own->change_count);
    add_set(theme, has_base ? art_create_over(theme->art) : art_create(images));
    bool ok = has_base || own->is_own ? art_add_own_folder(theme->art, own->folder,
                                                           allowance_in(theme, level), problems)
                                      : add_whole_theme(theme, problems);
    keep_daylight_colors(theme->art);
    return ok && add_hour(theme, level, hour, problems);
}

static void report_missing(const Theme *theme, const char *table, const char *name,
                           const char *fault, Problems *problems)
{
    char *path = path_in(theme, last_level(theme), table, ".csv");
    problems_error(problems, (Place){.file = path}, "\"%s\" is %s; every theme needs it", name,
                   fault);
    free(path);
}

static bool swap_hour(const Theme *theme, Hour hour, Problems *problems)
{
    const Sprite *swaps = art_sprite(theme->art, HOUR_SWAPS);
    bool is_usable = swaps && swaps->source.height > 0 && swaps->source.width <= THEME_MAX_CHANGES;
    if (is_usable) {
        recolor_sets_by_table(theme->sets, theme->set_count, swaps);
    } else {
        char *table = string_format("hours/%s", STAGE_HOURS[hour]);
        report_missing(theme, table, HOUR_SWAPS, swaps ? "empty or too wide" : "missing", problems);
        free(table);
    }
    return is_usable;
}

/* Paper looks the same everywhere, unless a theme draws its own. */
static bool add_paper(const Theme *theme, ThemeSearch search, Problems *problems)
{
    if (!search.assets || art_sprite(theme->art, "paper.0")) {
        return true;
    }
    char *path = path_join(search.assets, "sprites/paper.csv");
    bool ok = art_add_atlas(theme->art, path, problems);
    free(path);
    return ok;
}

static bool load(Theme *theme, Images *images, ThemeSearch search, const char *name, Hour hour,
                 const StageFile *only_for, Problems *problems)
{
    *theme = (Theme){.allowance = memory_alloc(sizeof *theme->allowance)};
    bool ok = theme_file_load(&theme->file, name, search, problems);
    theme->only_for = ok && !theme->file.levels[0].is_own ? only_for : NULL;
    for (int level = last_level(theme); ok && level >= 0; level--) {
        ok = add_level(theme, images, level, hour, problems) &&
             (level < last_level(theme) || add_paper(theme, search, problems));
    }
    return ok && (hour == HOUR_USUAL || swap_hour(theme, hour, problems));
}

bool theme_load(Theme *theme, Images *images, ThemeSearch search, const char *name, Hour hour,
                Problems *problems)
{
    return load(theme, images, search, name, hour, NULL, problems);
}

bool theme_load_for_stage(Theme *theme, Images *images, const char *assets_folder,
                          const StageFile *file, Problems *problems)
{
    return load(theme, images, (ThemeSearch){file->path, assets_folder}, file->theme,
                stage_look(file).hour, file, problems);
}

bool theme_load_assets(Theme *theme, Images *images, const char *assets_folder, const char *name,
                       Problems *problems)
{
    *theme =
        (Theme){.file = {.levels = {{.folder = path_join(assets_folder, name)}}, .level_count = 1}};
    add_set(theme, art_create(images));
    return art_add_folder(theme->art, theme->file.levels[0].folder, problems);
}

void theme_free(Theme *theme)
{
    for (int i = 0; i < theme->set_count; i++) {
        art_destroy(theme->sets[i]);
    }
    theme_file_free(&theme->file);
    free(theme->allowance);
    *theme = (Theme){0};
}

/* If no level has the file, this is where the last base should have it. */
static char *find_file(const Theme *theme, const char *name, int *level)
{
    char *path = theme_file_path(&theme->file, name, level);
    *level = path ? *level : last_level(theme);
    return path ? path : path_in(theme, *level, name, "");
}

ImageId theme_load_image(const Theme *theme, const char *name, Problems *problems)
{
    int level = 0;
    char *path = find_file(theme, name, &level);
    ImageId image =
        allowance_load_image(limits_of(theme, level), art_images(theme->art), path, problems);
    free(path);
    return image;
}

const Sprite *theme_sprite(const Theme *theme, const char *name, Problems *problems)
{
    const Sprite *sprite = art_sprite(theme->art, name);
    if (!sprite || sprite->source.width == 0 || sprite->source.height == 0) {
        report_missing(theme, THINGS_ATLAS, name, sprite ? "empty" : "missing", problems);
        return NULL;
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
        report_missing(theme, ANIMATIONS, name, "missing", problems);
    }
    return animation;
}

static bool read_rows(const Theme *theme, const ThemeTable *table, int level, void *into,
                      Problems *problems)
{
    char *path = path_in(theme, level, table->file_name, "");
    Csv *csv = allowance_open_table(limits_of(theme, level), path, problems);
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
    free(path);
    return csv_close(csv);
}

bool theme_read_table(const Theme *theme, const ThemeTable *table, void *into, Problems *problems)
{
    int nearest = 0;
    free(find_file(theme, table->file_name, &nearest));
    bool ok = true;
    for (int level = table->adds_to_base ? last_level(theme) : nearest; ok && level >= nearest;
         level--) {
        int found = level;
        free(find_file(theme, table->file_name, &found));
        ok = found != level || read_rows(theme, table, level, into, problems);
    }
    return ok;
}

AnimationSize animation_size(const Animation *animation)
{
    AnimationSize size = {0};
    for (int i = 0; i < animation->frame_count; i++) {
        int64_t area = 0;
        for (int j = 0; j < animation->frames[i].layer_count; j++) {
            Sprite sprite = animation->frames[i].layers[j].sprite;
            Point past = {sprite.source.width - sprite.origin.x,
                          sprite.source.height - sprite.origin.y};
            size.side = int_max(size.side, int_max(int_max(sprite.origin.x, sprite.origin.y),
                                                   int_max(past.x, past.y)));
            area += (int64_t)sprite.source.width * sprite.source.height;
        }
        size.area = area > size.area ? area : size.area;
    }
    return size;
}
