#include "art_set.h"

#include <kodama/os/file.h>
#include <kodama/os/memory.h>
#include <kodama/os/path.h>
#include <kodama/sim/kind.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef bool (*AddFile)(Art *art, const char *path, Problems *problems);

typedef enum { COMMON_FILES = 1, BOSSES_FILES = 2, ALL_FILES = COMMON_FILES | BOSSES_FILES } Files;

/* A boss's files are named for its kind. */
static Files sort_of(const char *path)
{
    const char *name = path_name(path);
    for (Kind kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        size_t length = strlen(kind_name(kind));
        if ((kind_info(kind)->roles & ROLE_BOSS) && strncmp(name, kind_name(kind), length) == 0 &&
            name[length] == '.') {
            return BOSSES_FILES;
        }
    }
    return COMMON_FILES;
}

static bool add_each(Art *art, const char *parent, const char *name, AddFile add, Files wanted,
                     Problems *problems)
{
    char *folder = path_join(parent, name);
    if (!folder) {
        problems_out_of_memory(problems, parent);
        return false;
    }
    PathList files = {0};
    FileError error = folder_list(folder, ".csv", &files);
    if (error) {
        problems_file_error(problems, folder, "open", error);
    }
    bool ok = !error;
    for (int i = 0; i < files.count; i++) {
        if (sort_of(files.paths[i]) & wanted) {
            ok = add(art, files.paths[i], problems) && ok;
        }
    }
    path_list_free(&files);
    free(folder);
    return ok;
}

/* The file of the same name as `sibling`, in `folder`/`sort`. */
static void expect_table(const char *folder, const char *sort, const char *sibling,
                         Problems *problems)
{
    const char *name = path_name(sibling);
    char *path = string_format("%s/%s/%.*s.csv", folder, sort, (int)strcspn(name, "."), name);
    if (!path) {
        problems_out_of_memory(problems, folder);
    } else if (!file_exists(path)) {
        problems_file_error(problems, path, "open", ENOENT);
    }
    free(path);
}

/* Sprites that only the code asks for, by name. */
static bool has_no_animations(const char *picture)
{
    return path_has_suffix(picture, "/font.png") || path_has_suffix(picture, "/editor.png");
}

/* A table that has gone would otherwise show only as a figure that is not drawn, or as an error in
 * another file. Its picture tells that it should be there. */
static bool has_every_table(const char *folder, Problems *problems)
{
    int errors_before = problems->error_count;
    char *sprites = path_join(folder, "sprites");
    PathList pictures = {0};
    FileError error = sprites ? folder_list(sprites, ".png", &pictures) : ENOMEM;
    if (error) {
        problems_file_error(problems, sprites ? sprites : folder, "open", error);
    }
    for (int i = 0; i < pictures.count; i++) {
        expect_table(folder, "sprites", pictures.paths[i], problems);
        if (!has_no_animations(pictures.paths[i])) {
            expect_table(folder, "animations", pictures.paths[i], problems);
        }
    }
    path_list_free(&pictures);
    free(sprites);
    return problems->error_count == errors_before;
}

static bool add_files(Art *art, const char *folder, Files wanted, Problems *problems)
{
    return has_every_table(folder, problems) &&
           add_each(art, folder, "sprites", art_add_atlas, wanted, problems) &&
           add_each(art, folder, "animations", art_add_animations, wanted, problems);
}

bool art_add_folder(Art *art, const char *folder, Problems *problems)
{
    return add_files(art, folder, ALL_FILES, problems);
}

bool art_add_bosses(Art *art, Problems *problems)
{
    if (art->bosses == BOSSES_FAILED) {
        problems_error(problems, (Place){.file = art->folder},
                       "the bosses' pictures could not be loaded earlier; start the game again");
    } else if (art->bosses == BOSSES_WAITING) {
        bool added = add_files(art, art->folder, BOSSES_FILES, problems);
        art->bosses = added ? BOSSES_THERE : BOSSES_FAILED;
    }
    return art->bosses == BOSSES_THERE;
}

Art *art_load(const char *assets_folder, ImageDecoder decode, Problems *problems)
{
    Art *art = art_load_common(assets_folder, decode, problems);
    if (art && !art_add_bosses(art, problems)) {
        art_destroy(art);
        return NULL;
    }
    return art;
}

Art *art_load_common(const char *assets_folder, ImageDecoder decode, Problems *problems)
{
    Images *images = images_create(decode);
    char *folder = string_copy(assets_folder);
    Art *art = images && folder ? art_create(images) : NULL;
    if (!art) {
        problems_out_of_memory(problems, assets_folder);
        images_destroy(images);
        free(folder);
        return NULL;
    }
    art->folder = folder;
    art->bosses = BOSSES_WAITING;
    if (!add_files(art, folder, COMMON_FILES, problems) ||
        !languages_load(&art->languages, assets_folder, problems)) {
        art_destroy(art);
        return NULL;
    }
    for (int letter = ' '; letter <= '~'; letter++) {
        art->ascii[letter] = art_spritef(art, "font.%d", letter);
    }
    return art;
}

Art *art_create(Images *images)
{
    Art *art = calloc(1, sizeof *art);
    if (art) {
        art->images = images;
    }
    return art;
}

static void free_animation(void *animation)
{
    free((void *)((Animation *)animation)->frames);
    free(animation);
}

void art_destroy(Art *art)
{
    if (!art) {
        return;
    }
    glyph_cache_destroy(art->glyphs);
    for (int i = 0; i < art->atlas_count; i++) {
        images_remove(art->images, art->atlases[i]);
    }
    if (art->folder) {
        images_destroy(art->images);
    }
    name_table_free(&art->sprites, free);
    name_table_free(&art->animations, free_animation);
    languages_free(&art->languages);
    free(art->atlases);
    free(art->folder);
    free(art);
}

Images *art_images(const Art *art)
{
    return art->images;
}

const char *art_folder(const Art *art)
{
    return art->folder;
}

const Sprite *art_sprite(const Art *art, const char *name)
{
    return name_table_find(&art->sprites, name);
}

const Animation *art_animation(const Art *art, const char *name)
{
    return name_table_find(&art->animations, name);
}

PRINTF_LIKE(2, 0)
static void *find_formatted(const NameTable *table, const char *format, va_list arguments)
{
    char name[ART_NAME_SIZE];
    int length = vsnprintf(name, sizeof name, format, arguments);
    return length >= 0 && length < ART_NAME_SIZE ? name_table_find(table, name) : NULL;
}

const Sprite *art_spritef(const Art *art, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const Sprite *sprite = find_formatted(&art->sprites, format, arguments);
    va_end(arguments);
    return sprite;
}

const Animation *art_animationf(const Art *art, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const Animation *animation = find_formatted(&art->animations, format, arguments);
    va_end(arguments);
    return animation;
}

void art_draw(const Art *art, const char *sprite, DrawList *list, Draw draw)
{
    const Sprite *found = art_sprite(art, sprite);
    if (found) {
        draw_list_add(list, *found, draw);
    }
}
