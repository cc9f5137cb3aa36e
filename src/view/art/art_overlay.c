#include "art_overlay.h"

#include "art_set.h"

#include <kodama/os/path.h>

#include <stdlib.h>
#include <string.h>

Art *art_create_over(const Art *under)
{
    Art *art = art_create(under->images);
    art->under = under;
    return art;
}

const Atlas *art_find_atlas(const Art *art, const char *table_name)
{
    for (const Art *set = art; set; set = art_next_set(set)) {
        for (int i = 0; i < set->atlas_count; i++) {
            const char *table = set->atlases[i].table;
            if (table && word_equals(path_name(table), table_name)) {
                return &set->atlases[i];
            }
        }
    }
    return NULL;
}

bool art_repaint_atlas(Art *art, const Atlas *atlas, const char *path, ArtAllowance *allowance,
                       Problems *problems)
{
    ImageId id = art_add_image(art, path, atlas->table, allowance, problems);
    const Image *image = images_get(art->images, id);
    const Image *old = images_get(art->images, atlas->image);
    if (image && (image->width != old->width || image->height != old->height)) {
        problems_error(problems, (Place){.file = path},
                       "this picture is %dx%d, but the atlas that it replaces is %dx%d; put the "
                       "table of its sprites beside it, as %s",
                       image->width, image->height, old->width, old->height,
                       path_name(atlas->table));
        return false;
    }
    for (const Art *set = art_next_set(art); image && set; set = art_next_set(set)) {
        for (const NameEntry *entry = name_table_first(&set->sprites); entry;
             entry = name_table_next(entry)) {
            const Sprite *below = entry->value;
            if (below->image == atlas->image && !name_table_find(&art->sprites, entry->name)) {
                art_add_sprite(art, entry->name)->sprite =
                    (Sprite){id, below->source, below->origin};
            }
        }
    }
    return image != NULL;
}

/* A picture of another size stands where the old one stood, with its middle at the same x. */
static Point origin_for(const Sprite *old, int width, int height)
{
    if (!old) {
        return (Point){width / 2, height};
    }
    return (Point){old->origin.x + (width - old->source.width) / 2,
                   old->origin.y + height - old->source.height};
}

static void add_lone_picture(Art *art, const char *path, const char *name, ArtAllowance *allowance,
                             Problems *problems)
{
    if (strlen(name) >= ART_NAME_SIZE) {
        problems_error(problems, (Place){.file = path}, "a name needs 1 to %d letters",
                       ART_NAME_SIZE - 1);
        return;
    }
    ImageId id = art_add_image(art, path, NULL, allowance, problems);
    const Image *image = images_get(art->images, id);
    if (image) {
        const Sprite *old = art_sprite(art, name);
        const Animation *animation = art_animation(art, name);
        old = !old && animation ? &animation->frames[0].layers[0].sprite : old;
        Point origin = origin_for(old, image->width, image->height);
        NamedSprite *named = name_table_find(&art->sprites, name);
        named = named ? named : art_add_sprite(art, name);
        named->sprite = (Sprite){id, {0, 0, image->width, image->height}, origin};
    }
}

static PathList list_files(const char *parent, const char *name, const char *suffix,
                           Problems *problems)
{
    char *folder = path_join(parent, name);
    PathList files = {0};
    FileError error = folder_exists(folder) ? folder_list(folder, suffix, &files) : 0;
    if (error) {
        problems_file_error(problems, folder, "open", error);
    }
    free(folder);
    return files;
}

/* Takes the picture with the table's name out of `pictures`, whatever the case of its suffix. */
static void add_atlas(Art *art, const char *table, NameTable *pictures, ArtAllowance *allowance,
                      Problems *problems)
{
    char *stem = path_stem(table);
    const char **picture = (const char **)name_table_find(pictures, stem);
    if (picture && *picture) {
        art_read_atlas(art, table, *picture, allowance, problems);
        *picture = NULL;
    } else {
        problems_error(problems, (Place){.file = table},
                       "there is no picture \"%s.png\" beside this table", stem);
    }
    free(stem);
}

/* Those that repaint a whole atlas are added first, so that a picture of one sprite wins. */
static void add_pictures(Art *art, const NameTable *pictures, bool whole_atlases,
                         ArtAllowance *allowance, Problems *problems)
{
    for (const NameEntry *entry = name_table_first(pictures); entry && !allowance->is_spent;
         entry = name_table_next(entry)) {
        const char *path = *(const char **)entry->value;
        char *table_name = string_format("%s.csv", entry->name);
        const Atlas *atlas = path ? art_find_atlas(art->under, table_name) : NULL;
        if (atlas && whole_atlases) {
            art_repaint_atlas(art, atlas, path, allowance, problems);
        } else if (path && !atlas && !whole_atlases) {
            add_lone_picture(art, path, entry->name, allowance, problems);
        }
        free(table_name);
    }
}

static void add_sprites(Art *art, const char *folder, ArtAllowance *allowance, Problems *problems)
{
    PathList tables = list_files(folder, "sprites", ".csv", problems);
    PathList files = list_files(folder, "sprites", ".png", problems);
    NameTable pictures = {0}; /* of paths, by their stems */
    for (int i = 0; i < files.count; i++) {
        char *stem = path_stem(files.paths[i]);
        if (!name_table_find(&pictures, stem)) {
            *(char **)name_table_add(&pictures, stem, sizeof(char *)) = files.paths[i];
        }
        free(stem);
    }
    for (int i = 0; i < tables.count && !allowance->is_spent; i++) {
        add_atlas(art, tables.paths[i], &pictures, allowance, problems);
    }
    add_pictures(art, &pictures, true, allowance, problems);
    add_pictures(art, &pictures, false, allowance, problems);
    name_table_free(&pictures, free);
    path_list_free(&files);
    path_list_free(&tables);
}

static bool shows_own_sprite(const Art *art, const Animation *animation)
{
    for (int i = 0; i < animation->frame_count; i++) {
        for (int j = 0; j < animation->frames[i].layer_count; j++) {
            if (name_table_find(&art->sprites, animation->frames[i].layers[j].name)) {
                return true;
            }
        }
    }
    return false;
}

static Animation with_own_sprites(const Art *art, Animation animation)
{
    Frame *frames = memory_copy(animation.frames, (size_t)animation.frame_count * sizeof *frames);
    for (int i = 0; i < animation.frame_count; i++) {
        FrameLayer *layers =
            memory_copy(frames[i].layers, (size_t)frames[i].layer_count * sizeof *layers);
        for (int j = 0; j < frames[i].layer_count; j++) {
            const NamedSprite *own = name_table_find(&art->sprites, layers[j].name);
            layers[j].sprite = own ? own->sprite : layers[j].sprite;
        }
        frames[i].layers = layers;
    }
    animation.frames = frames;
    return animation;
}

static void copy_changed_animations(Art *art)
{
    for (const Art *set = art_next_set(art); set; set = art_next_set(set)) {
        for (const NameEntry *entry = name_table_first(&set->animations); entry;
             entry = name_table_next(entry)) {
            const Animation *below = entry->value;
            if (shows_own_sprite(art, below) && art_animation(art, entry->name) == below) {
                *(Animation *)name_table_add(&art->animations, entry->name, sizeof *below) =
                    with_own_sprites(art, *below);
            }
        }
    }
}

/* A lone picture with a new name is also an animation of that name, with one frame. */
static void add_stills(Art *art)
{
    for (int i = 0; i < art->atlas_count; i++) {
        char *name = path_stem(art->atlases[i].picture);
        const NamedSprite *named = name_table_find(&art->sprites, name);
        bool is_wanted = !art->atlases[i].table && !name_table_find(&art->animations, name) &&
                         !art_sprite_below(art, name);
        if (named && is_wanted) {
            FrameLayer layer = {named->sprite, NO_TAGS, named->name};
            Frame frame = {1, 1, memory_copy(&layer, sizeof layer)};
            const Animation *old = art_animation(art, name);
            *(Animation *)name_table_add(&art->animations, name, sizeof(Animation)) =
                (Animation){!old || old->loops, 1, memory_copy(&frame, sizeof frame)};
        }
        free(name);
    }
}

bool art_add_own_folder(Art *art, const char *folder, ArtAllowance *allowance, Problems *problems)
{
    int errors_before = problems->error_count;
    add_sprites(art, folder, allowance, problems);
    bool has_sprites = problems->error_count == errors_before;
    PathList tables = list_files(folder, "animations", ".csv", problems);
    for (int i = 0; has_sprites && i < tables.count && !allowance->is_spent; i++) {
        art_read_animations(art, tables.paths[i], allowance, problems);
    }
    path_list_free(&tables);
    bool ok = problems->error_count == errors_before && !allowance->is_spent;
    if (ok) {
        add_stills(art);
        copy_changed_animations(art);
    }
    return ok;
}

bool art_add_own_atlas(Art *art, const char *csv_path, Problems *problems)
{
    bool ok = art_add_atlas(art, csv_path, problems);
    if (ok) {
        copy_changed_animations(art);
    }
    return ok;
}

static NameTable find_animated_sprites(const Art *art)
{
    NameTable names = {0};
    for (const NameEntry *entry = name_table_first(&art->animations); entry;
         entry = name_table_next(entry)) {
        const Animation *animation = entry->value;
        for (int i = 0; i < animation->frame_count; i++) {
            for (int j = 0; j < animation->frames[i].layer_count; j++) {
                const char *name = animation->frames[i].layers[j].name;
                if (!name_table_find(&names, name) && strcmp(name, entry->name) != 0) {
                    name_table_add(&names, name, 1);
                }
            }
        }
    }
    return names;
}

static void warn_of_unused(const Art *art, const char *path, const char *name, Problems *problems)
{
    enum { MAX_SUGGESTIONS = 10 }; /* each compares the name with every sprite's */
    Suggestion suggestion = {.typed = name};
    bool suggests = problems->warning_count < MAX_SUGGESTIONS;
    for (const Art *set = art_next_set(art); set && suggests; set = art_next_set(set)) {
        for (const NameEntry *entry = name_table_first(&set->sprites); entry;
             entry = name_table_next(entry)) {
            suggestion_offer(&suggestion, entry->name);
        }
    }
    problems_warn(problems, (Place){.file = path},
                  "this picture replaces no sprite, and no animation shows it%s",
                  suggestion_text(&suggestion));
}

void art_warn_of_unused_pictures(const Art *art, Problems *problems)
{
    NameTable animated = find_animated_sprites(art);
    for (int i = 0; i < art->atlas_count; i++) {
        const Atlas *atlas = &art->atlases[i];
        char *name = path_stem(atlas->picture);
        if (!atlas->table && !name_table_find(&animated, name) && !art_sprite_below(art, name) &&
            !art_animation(art->under, name)) {
            warn_of_unused(art, atlas->picture, name, problems);
        }
        free(name);
    }
    name_table_free(&animated, free);
}
