#include "art_set.h"

#include <kodama/os/file.h>
#include <kodama/os/memory.h>
#include <kodama/os/path.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef bool (*AddFile)(Art *art, const char *path, Problems *problems);

static bool add_each(Art *art, const char *parent, const char *name, AddFile add,
                     Problems *problems)
{
    char *folder = path_join(parent, name);
    PathList files = {0};
    FileError error = folder_list(folder, ".csv", &files);
    if (error) {
        problems_file_error(problems, folder, "open", error);
    }
    bool ok = !error;
    for (int i = 0; i < files.count; i++) {
        /* The game's own set only notes the files of a kind, for kind_art.c to load. */
        Kind kind = art->folder ? kind_of_art_name(path_name(files.paths[i])) : KIND_NONE;
        if (kind != KIND_NONE) {
            art->kinds[kind].exist = true;
        } else {
            ok = add(art, files.paths[i], problems) && ok;
        }
    }
    path_list_free(&files);
    free(folder);
    return ok;
}

/* Reports it if `folder`/`subfolder` has no table with the picture's name. */
static void expect_table(const char *folder, const char *subfolder, const char *picture,
                         Problems *problems)
{
    const char *name = path_name(picture);
    char *path = string_format("%s/%s/%.*s.csv", folder, subfolder, (int)strcspn(name, "."), name);
    if (!file_exists(path)) {
        problems_file_error(problems, path, "open", ENOENT);
    }
    free(path);
}

/* The code asks for these atlases' sprites directly. */
static bool has_no_animations(const char *picture)
{
    return path_has_suffix(picture, "/font.png") || path_has_suffix(picture, "/editor.png");
}

/* A missing table would otherwise show only as a character that is not drawn, or as an error in
 * another file. Each picture shows which tables should be there. */
static bool has_every_table(const char *folder, Problems *problems)
{
    int errors_before = problems->error_count;
    char *sprites = path_join(folder, "sprites");
    PathList pictures = {0};
    FileError error = folder_list(sprites, ".png", &pictures);
    if (error) {
        problems_file_error(problems, sprites, "open", error);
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

bool art_add_folder(Art *art, const char *folder, Problems *problems)
{
    return has_every_table(folder, problems) &&
           add_each(art, folder, "sprites", art_add_atlas, problems) &&
           add_each(art, folder, "animations", art_add_animations, problems);
}

Art *art_load(const char *assets_folder, ImageDecoder decode, Problems *problems)
{
    Art *art = art_create(images_create(decode));
    art->folder = string_copy(assets_folder);
    if (!art_add_folder(art, assets_folder, problems) ||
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
    Art *art = memory_alloc(sizeof *art);
    art->images = images;
    return art;
}

static void free_animation(void *item)
{
    Animation *animation = item;
    for (int i = 0; i < animation->frame_count; i++) {
        free((void *)animation->frames[i].layers);
    }
    free((void *)animation->frames);
    free(animation);
}

static void free_set(Art *art)
{
    if (!art) {
        return;
    }
    glyph_cache_destroy(art->glyphs);
    for (int i = 0; i < art->atlas_count; i++) {
        images_remove(art->images, art->atlases[i].image);
        free(art->atlases[i].picture);
        free(art->atlases[i].table);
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

void art_destroy(Art *art)
{
    if (art && art->game) {
        art_release(art->game, &art->game_kinds);
    }
    for (Kind kind = KIND_PLAYER; art && kind < KIND_COUNT; kind++) {
        free_set(art->kinds[kind].art);
    }
    free_set(art);
}

Images *art_images(const Art *art)
{
    return art->images;
}

const char *art_folder(const Art *art)
{
    return art_game(art)->folder;
}

const Sprite *art_sprite_below(const Art *art, const char *name)
{
    const Sprite *sprite = NULL;
    for (const Art *set = art->under; set && !sprite; set = art_next_set(set)) {
        sprite = name_table_find(&set->sprites, name);
    }
    return sprite;
}

const Sprite *art_sprite(const Art *art, const char *name)
{
    const Sprite *sprite = name_table_find(&art->sprites, name);
    if (!sprite && art->common) {
        return name_table_find(&art->common->sprites, name);
    }
    return sprite ? sprite : art_sprite_below(art, name);
}

const Animation *art_animation(const Art *art, const char *name)
{
    const Animation *animation = NULL;
    for (; art && !animation; art = art_next_set(art)) {
        animation = name_table_find(&art->animations, name);
    }
    return animation;
}

const Sprite *art_spritef(const Art *art, const char *format, ...)
{
    char name[ART_NAME_SIZE];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);
    return length < ART_NAME_SIZE ? art_sprite(art, name) : NULL;
}

const Animation *art_animationf(const Art *art, const char *format, ...)
{
    char name[ART_NAME_SIZE];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);
    return length < ART_NAME_SIZE ? art_animation(art, name) : NULL;
}

const Animation *art_themed(const Art *art, const char *owner, const char *part, const char *theme)
{
    const Animation *own = theme ? art_animationf(art, "%s.%s.%s", owner, part, theme) : NULL;
    return own ? own : art_animationf(art, "%s.%s", owner, part);
}

void art_draw(const Art *art, const char *sprite, DrawList *list, Draw draw)
{
    const Sprite *found = art_sprite(art, sprite);
    if (found) {
        draw_list_add(list, *found, draw);
    }
}
