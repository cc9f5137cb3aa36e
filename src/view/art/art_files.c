/* Reads atlases and animation files. */
#include "art_set.h"

#include <kodama/csv/csv.h>
#include <kodama/os/memory.h>
#include <kodama/os/path.h>
#include <kodama/sim/geometry.h>

#include <stdlib.h>
#include <string.h>

enum { MAX_ORIGIN = 8192 };
static const double MIN_DURATION = 0.01;
static const double MAX_DURATION = 100000;

enum { SPRITE, X, Y, WIDTH, HEIGHT, ORIGIN_X, ORIGIN_Y, ATLAS_COLUMNS };
static const char *const ATLAS_HEADER[] = {"sprite", "x",        "y",       "width",
                                           "height", "origin_x", "origin_y"};

const char *const ANIMATION_HEADER[ANIMATION_COLUMNS] = {"animation", "play", "duration", "layers"};

/* Adds the cell's name to the table and returns its zeroed value, or reports an error and returns
 * NULL. */
static void *add_name(NameTable *table, Csv *csv, int column, size_t value_size, const char *advice)
{
    const char *name = csv_cell(csv, column);
    if (!*name || strlen(name) >= ART_NAME_SIZE) {
        csv_error(csv, column, "a name needs 1 to %d letters", ART_NAME_SIZE - 1);
        return NULL;
    }
    if (name_table_find(table, name)) {
        csv_error(csv, column, "\"%s\" is already taken; %s", name, advice);
        return NULL;
    }
    return name_table_add(table, name, value_size);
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

static void read_sprite(Art *art, Csv *csv, const int *columns, ImageId id)
{
    const Image *image = images_get(art->images, id);
    Sprite *sprite = add_name(&art->sprites, csv, columns[SPRITE], sizeof *sprite,
                              "a sprite's name is unique across atlases");
    if (!sprite) {
        return;
    }
    sprite->image = id;
    Rect *source = &sprite->source;
    read_span(csv, columns[X], columns[WIDTH], image->width, &source->x, &source->width);
    read_span(csv, columns[Y], columns[HEIGHT], image->height, &source->y, &source->height);
    csv_int(csv, columns[ORIGIN_X], -MAX_ORIGIN, MAX_ORIGIN, &sprite->origin.x);
    csv_int(csv, columns[ORIGIN_Y], -MAX_ORIGIN, MAX_ORIGIN, &sprite->origin.y);
}

static ImageId load_atlas_image(Art *art, const char *csv_path, Problems *problems)
{
    const char *dot = strrchr(path_name(csv_path), '.');
    int stem = (int)(dot ? (size_t)(dot - csv_path) : strlen(csv_path));
    char *path = string_format("%.*s.png", stem, csv_path);
    ImageId id = images_load(art->images, path, problems);
    art->atlases =
        array_reserve(art->atlases, &art->atlas_capacity, art->atlas_count + 1, sizeof id);
    art->atlases[art->atlas_count++] = id;
    free(path);
    return id;
}

bool art_add_atlas(Art *art, const char *csv_path, Problems *problems)
{
    int columns[ATLAS_COLUMNS];
    Csv *csv = csv_open_asset(csv_path, problems);
    if (csv && csv_header(csv, ATLAS_HEADER, ATLAS_COLUMNS, ATLAS_COLUMNS, columns)) {
        ImageId image = load_atlas_image(art, csv_path, problems);
        while (image != NO_IMAGE && csv_next(csv)) {
            read_sprite(art, csv, columns, image);
        }
    }
    return csv_close(csv);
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
    return (FrameLayer){*sprite, tag};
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

static void read_frame(const Art *art, Csv *csv, const int *columns, Animation *animation)
{
    Frame frame = {.duration = 1};
    read_play(csv, columns[ANIMATION_PLAY], animation);
    csv_number(csv, columns[ANIMATION_DURATION], MIN_DURATION, MAX_DURATION, &frame.duration);
    int first = columns[ANIMATION_LAYERS];
    if (csv_count(csv) <= first) {
        csv_error(csv, first, "a frame needs at least one sprite");
    }
    FrameLayer *layers = memory_array((size_t)int_max(1, csv_count(csv) - first), sizeof *layers);
    for (int column = first; column < csv_count(csv); column++) {
        bool is_layer = column != columns[ANIMATION_NAME] && column != columns[ANIMATION_PLAY] &&
                        column != columns[ANIMATION_DURATION] && *csv_cell(csv, column);
        if (is_layer) {
            layers[frame.layer_count++] = read_layer(art, csv, column);
        }
    }
    frame.layers = layers;
    Frame *frames =
        memory_resize((void *)animation->frames, (size_t)animation->frame_count + 1, sizeof frame);
    frames[animation->frame_count++] = frame;
    animation->frames = frames;
}

bool art_add_animations(Art *art, const char *csv_path, Problems *problems)
{
    int columns[ANIMATION_COLUMNS];
    Csv *csv = csv_open_asset(csv_path, problems);
    if (csv && csv_header(csv, ANIMATION_HEADER, ANIMATION_COLUMNS, ANIMATION_COLUMNS, columns)) {
        Animation *current = NULL;
        while (csv_next(csv)) {
            if (!current || current != art_animation(art, csv_cell(csv, columns[ANIMATION_NAME]))) {
                current = add_name(&art->animations, csv, columns[ANIMATION_NAME], sizeof *current,
                                   "an animation's rows must be next to each other");
            }
            if (current) {
                read_frame(art, csv, columns, current);
            }
        }
    }
    return csv_close(csv);
}
