/* Reads atlases and animation files. */
#include "art_set.h"

#include <kodama/csv/csv.h>
#include <kodama/os/memory.h>
#include <kodama/os/path.h>
#include <kodama/sim/geometry.h>

#include <stdlib.h>
#include <string.h>

enum { MAX_ORIGIN = 8192, MAX_FRAMES = 256, MAX_LAYERS = 16 };
static const double MIN_DURATION = 0.01;
static const double MAX_DURATION = 100000;

enum { SPRITE, X, Y, WIDTH, HEIGHT, ORIGIN_X, ORIGIN_Y, ATLAS_COLUMNS };
static const char *const ATLAS_HEADER[] = {"sprite", "x",        "y",       "width",
                                           "height", "origin_x", "origin_y"};

const char *const ANIMATION_HEADER[ANIMATION_COLUMNS] = {"animation", "play", "duration", "layers"};

static bool is_new_name(const NameTable *table, Csv *csv, int column, const char *advice)
{
    const char *name = csv_cell(csv, column);
    if (!*name || strlen(name) >= ART_NAME_SIZE) {
        csv_error(csv, column, "a name needs 1 to %d letters", ART_NAME_SIZE - 1);
        return false;
    }
    if (name_table_find(table, name)) {
        csv_error(csv, column, "\"%s\" is already taken; %s", name, advice);
        return false;
    }
    return true;
}

NamedSprite *art_add_sprite(Art *art, const char *name)
{
    size_t size = strlen(name) + 1;
    NamedSprite *named = name_table_add(&art->sprites, name, sizeof *named + size);
    memcpy(named->name, name, size);
    return named;
}

static void read_span(Csv *csv, int start_column, int length_column, int limit, int *start,
                      int *length)
{
    int read = 0;
    if (csv_int(csv, start_column, 0, limit - 1, start) &&
        csv_int(csv, length_column, 0, MAX_ORIGIN, &read)) {
        if (*start + read > limit) {
            csv_error(csv, length_column, "the sprite ends at %d, past the picture's edge at %d",
                      *start + read, limit);
        } else {
            *length = read;
        }
    }
}

static bool is_empty(Rect rect)
{
    return rect.width == 0 || rect.height == 0;
}

static void read_sprite(Art *art, Csv *csv, const int *columns, ImageId id)
{
    const Image *image = images_get(art->images, id);
    if (!is_new_name(&art->sprites, csv, columns[SPRITE],
                     "a sprite's name is unique across atlases")) {
        return;
    }
    Sprite *sprite = &art_add_sprite(art, csv_cell(csv, columns[SPRITE]))->sprite;
    sprite->image = id;
    Rect *source = &sprite->source;
    read_span(csv, columns[X], columns[WIDTH], image->width, &source->x, &source->width);
    read_span(csv, columns[Y], columns[HEIGHT], image->height, &source->y, &source->height);
    csv_int(csv, columns[ORIGIN_X], -MAX_ORIGIN, MAX_ORIGIN, &sprite->origin.x);
    csv_int(csv, columns[ORIGIN_Y], -MAX_ORIGIN, MAX_ORIGIN, &sprite->origin.y);
    /* The code that repeats a sprite across an area counts on its having a size. */
    const Sprite *below = art_sprite_below(art, csv_cell(csv, columns[SPRITE]));
    if (below && !is_empty(below->source) && is_empty(*source) && !csv_has_errors(csv)) {
        csv_error(csv, columns[WIDTH],
                  "this sprite cannot be empty; to hide it, give it one clear pixel");
    }
}

ImageId art_add_image(Art *art, const char *picture, const char *table, ArtAllowance *allowance,
                      Problems *problems)
{
    ImageId id = allowance_load_image(allowance, art->images, picture, problems);
    art->atlases =
        array_reserve(art->atlases, &art->atlas_capacity, art->atlas_count + 1, sizeof(Atlas));
    art->atlases[art->atlas_count++] =
        (Atlas){id, string_copy(picture), table ? string_copy(table) : NULL, false};
    return id;
}

bool art_read_atlas(Art *art, const char *table, const char *picture, ArtAllowance *allowance,
                    Problems *problems)
{
    int columns[ATLAS_COLUMNS];
    Csv *csv = allowance_open_table(allowance, table, problems);
    if (csv && csv_header(csv, ATLAS_HEADER, ATLAS_COLUMNS, ATLAS_COLUMNS, columns)) {
        ImageId image = art_add_image(art, picture, table, allowance, problems);
        while (image != NO_IMAGE && allowance_next_row(allowance, csv)) {
            read_sprite(art, csv, columns, image);
        }
    }
    return csv_close(csv);
}

bool art_add_atlas(Art *art, const char *csv_path, Problems *problems)
{
    const char *dot = strrchr(path_name(csv_path), '.');
    int stem = (int)(dot ? (size_t)(dot - csv_path) : strlen(csv_path));
    char *picture = string_format("%.*s.png", stem, csv_path);
    bool added = art_read_atlas(art, csv_path, picture, NULL, problems);
    free(picture);
    return added;
}

static Tags read_tag(Csv *csv, int column, int length)
{
    char tag[WORD_SIZE];
    (void)snprintf(tag, sizeof tag, "%.*s", length, csv_cell(csv, column));
    Suggestion suggestion = {.typed = tag};
    static const char *const OTHERS[] = {"flare", "glare"};
    for (int i = 0; i < EQUIPMENT_COUNT + COUNT_OF(OTHERS); i++) {
        const char *name = i < EQUIPMENT_COUNT ? equipment_name(i) : OTHERS[i - EQUIPMENT_COUNT];
        if (word_equals(tag, name)) {
            return 1 << i;
        }
        suggestion_offer(&suggestion, name);
    }
    csv_error(csv, column, "unknown tag \"%s\"%s", tag, suggestion_text(&suggestion));
    return NO_TAGS;
}

static FrameLayer read_layer(const Art *art, Csv *csv, int column)
{
    const char *cell = csv_cell(csv, column);
    const char *colon = strchr(cell, ':');
    const char *name = colon ? colon + 1 : cell;
    Tags tag = colon ? read_tag(csv, column, (int)(colon - cell)) : NO_TAGS;
    const Sprite *sprite = art_sprite(art, name);
    if (!sprite) {
        csv_error(csv, column, "no atlas has the sprite \"%s\"", name);
        return (FrameLayer){0};
    }
    return (FrameLayer){*sprite, tag, ((const NamedSprite *)sprite)->name};
}

static void read_play(Csv *csv, int column, Animation *animation)
{
    static const char *const PLAYS[] = {"once", "loop"};
    int loops = 0;
    if (!csv_choice(csv, column, PLAYS, COUNT_OF(PLAYS), &loops)) {
        return;
    }
    if (animation->frame_count == 0) {
        animation->loops = loops;
    } else if (animation->loops != (bool)loops) {
        csv_error(csv, column, "the animation's first frame says \"%s\"", PLAYS[animation->loops]);
    }
}

static bool has_room_for_frame(const Animation *animation, Csv *csv, const int *columns)
{
    int past_layers = columns[ANIMATION_LAYERS] + MAX_LAYERS;
    if (animation->frame_count == MAX_FRAMES) {
        csv_error(csv, CSV_NO_COLUMN, "an animation can have %d frames at most", MAX_FRAMES);
    } else if (csv_count(csv) > past_layers) {
        csv_error(csv, past_layers, "a frame can have %d layers at most", MAX_LAYERS);
    }
    return animation->frame_count < MAX_FRAMES && csv_count(csv) <= past_layers;
}

static void read_frame(const Art *art, Csv *csv, const int *columns, Animation *animation)
{
    Frame frame = {.duration = 1};
    read_play(csv, columns[ANIMATION_PLAY], animation);
    csv_number(csv, columns[ANIMATION_DURATION], MIN_DURATION, MAX_DURATION, &frame.duration);
    int first = columns[ANIMATION_LAYERS];
    FrameLayer *layers = memory_array((size_t)int_max(1, csv_count(csv) - first), sizeof *layers);
    for (int column = first; column < csv_count(csv); column++) {
        bool is_layer = column != columns[ANIMATION_NAME] && column != columns[ANIMATION_PLAY] &&
                        column != columns[ANIMATION_DURATION] && *csv_cell(csv, column);
        if (is_layer) {
            layers[frame.layer_count++] = read_layer(art, csv, column);
        }
    }
    if (frame.layer_count == 0) {
        csv_error(csv, first, "a frame needs at least one sprite");
    }
    frame.layers = layers;
    Frame *frames =
        memory_resize((void *)animation->frames, (size_t)animation->frame_count + 1, sizeof frame);
    frames[animation->frame_count++] = frame;
    animation->frames = frames;
}

bool art_read_animations(Art *art, const char *table, ArtAllowance *allowance, Problems *problems)
{
    int columns[ANIMATION_COLUMNS];
    Csv *csv = allowance_open_table(allowance, table, problems);
    if (csv && csv_header(csv, ANIMATION_HEADER, ANIMATION_COLUMNS, ANIMATION_COLUMNS, columns)) {
        Animation *current = NULL;
        while (allowance_next_row(allowance, csv)) {
            const char *name = csv_cell(csv, columns[ANIMATION_NAME]);
            if (!current || current != name_table_find(&art->animations, name)) {
                bool is_new = is_new_name(&art->animations, csv, columns[ANIMATION_NAME],
                                          "an animation's rows must be next to each other");
                current = is_new ? name_table_add(&art->animations, name, sizeof *current) : NULL;
            }
            if (current && has_room_for_frame(current, csv, columns)) {
                read_frame(art, csv, columns, current);
            }
        }
    }
    return csv_close(csv);
}

bool art_add_animations(Art *art, const char *csv_path, Problems *problems)
{
    return art_read_animations(art, csv_path, NULL, problems);
}
