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

enum { ANIMATION, PLAY, DURATION, LAYERS, ANIMATION_COLUMNS };
static const char *const ANIMATION_HEADER[] = {"animation", "play", "duration", "layers"};

/* The zeroed value of a new name in the cell; NULL, with an error, if it cannot be added. */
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
    void *value = name_table_add(table, name, value_size);
    if (!value) {
        csv_out_of_memory(csv);
    }
    return value;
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
    ImageId *atlases =
        array_reserve(art->atlases, &art->atlas_capacity, art->atlas_count + 1, sizeof *atlases);
    art->atlases = atlases ? atlases : art->atlases;
    ImageId id = NO_IMAGE;
    if (path && atlases) {
        id = images_load(art->images, path, problems);
        atlases[art->atlas_count++] = id;
    } else {
        problems_out_of_memory(problems, csv_path);
    }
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

static void read_layer(const Art *art, Csv *csv, int column, Frame *frame)
{
    const char *cell = csv_cell(csv, column);
    const char *colon = strchr(cell, ':');
    const char *name = colon ? colon + 1 : cell;
    Tags tag = colon ? read_tag(csv, column, (int)(colon - cell)) : NO_TAGS;
    const Sprite *sprite = art_sprite(art, name);
    if (!sprite) {
        csv_error(csv, column, "no atlas has the sprite \"%s\"", name);
    } else if (frame->layer_count == MAX_FRAME_LAYERS) {
        csv_error(csv, column, "a frame has at most %d layers", MAX_FRAME_LAYERS);
    } else {
        frame->layers[frame->layer_count++] = (FrameLayer){*sprite, tag};
    }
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
    read_play(csv, columns[PLAY], animation);
    csv_number(csv, columns[DURATION], MIN_DURATION, MAX_DURATION, &frame.duration);
    if (csv_count(csv) <= columns[LAYERS]) {
        csv_error(csv, columns[LAYERS], "a frame needs at least one sprite");
    }
    for (int column = columns[LAYERS]; column < csv_count(csv); column++) {
        bool is_layer = column != columns[ANIMATION] && column != columns[PLAY] &&
                        column != columns[DURATION] && *csv_cell(csv, column);
        if (is_layer) {
            read_layer(art, csv, column, &frame);
        }
    }
    Frame *frames =
        realloc((void *)animation->frames, (size_t)(animation->frame_count + 1) * sizeof frame);
    if (!frames) {
        csv_out_of_memory(csv);
        return;
    }
    animation->frames = frames;
    frames[animation->frame_count++] = frame;
}

bool art_add_animations(Art *art, const char *csv_path, Problems *problems)
{
    int columns[ANIMATION_COLUMNS];
    Csv *csv = csv_open_asset(csv_path, problems);
    if (csv && csv_header(csv, ANIMATION_HEADER, ANIMATION_COLUMNS, ANIMATION_COLUMNS, columns)) {
        Animation *current = NULL;
        while (csv_next(csv)) {
            if (!current || current != art_animation(art, csv_cell(csv, columns[ANIMATION]))) {
                current = add_name(&art->animations, csv, columns[ANIMATION], sizeof *current,
                                   "an animation's rows must be next to each other");
            }
            if (current) {
                read_frame(art, csv, columns, current);
            }
        }
    }
    return csv_close(csv);
}
