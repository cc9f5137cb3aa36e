/* The keys and values that follow `[layer]` in its row. */

#include "stage_reader.h"

#include <kodama/os/path.h>

#include <stdlib.h>
#include <string.h>

enum { MAX_PARALLAX = 4, MAX_TILE_SIZE = 4096 };

typedef enum {
    KEY_Z,
    KEY_PARALLAX,
    KEY_PARALLAX_X,
    KEY_PARALLAX_Y,
    KEY_REPEAT,
    KEY_IMAGE,
    KEY_NAME,
    KEY_TILE_SIZE,
    KEY_TILE_WIDTH,
    KEY_TILE_HEIGHT,
    KEY_MARGIN,
    KEY_SPACING,
    KEY_COUNT
} LayerKey;

static const char *const KEYS[KEY_COUNT] = {
    "z",    "parallax",  "parallax_x", "parallax_y",  "repeat", "image",
    "name", "tile_size", "tile_width", "tile_height", "margin", "spacing",
};

/* A spreadsheet turns yes and no into its own words. */
static const char *const REPEATS[] = {"x", "y",   "both", "no",   "false", "falsch",
                                      "0", "yes", "true", "wahr", "1"};
enum { REPEAT_Y = 1, REPEAT_BOTH, FIRST_REPEAT_NO, FIRST_REPEAT_YES = 7 };

static void read_repeat(Csv *csv, CsvValue value, DesignLayer *layer)
{
    int choice = value.text[0] ? word_find(value.text, REPEATS, COUNT_OF(REPEATS)) : 0;
    if (choice < 0) {
        csv_error(csv, value.column, "unknown value \"%s\"; write yes, no, x, y or both",
                  value.text);
    }
    layer->repeat_x = choice == 0 || choice == REPEAT_BOTH || choice >= FIRST_REPEAT_YES;
    layer->repeat_y = choice == REPEAT_Y || choice == REPEAT_BOTH;
}

static char *find_image(const StageReader *reader, const char *name)
{
    char *folder = path_folder(reader->path);
    char *path = path_find_under(folder, name);
    for (int i = 0; !path && i < reader->theme.level_count; i++) {
        const ThemeLevel *level = &reader->theme.levels[i];
        if (!level->is_own || path_is_inside(level->folder, level->root)) {
            path = path_find_under(level->folder, name);
        }
    }
    free(folder);
    return path;
}

static void read_image(StageReader *reader, CsvValue value, DesignLayer *layer)
{
    bool is_png = path_has_suffix(value.text, ".png");
    char *path = is_png ? find_image(reader, value.text) : NULL;
    if (!is_png) {
        csv_error(reader->csv, value.column, "the image \"%s\" is not a .png file", value.text);
    } else if (!path) {
        csv_error(reader->csv, value.column,
                  "there is no image \"%s\" in the theme, or in or under the stage's folder",
                  value.text);
    }
    layer->image = design_intern(&reader->design, value.text);
    layer->image_path = path ? texts_add(reader->design.texts, path) : 0;
    free(path);
}

static void read_parallax(Csv *csv, CsvValue value, int32_t *parallax)
{
    double number = 0;
    if (csv_value_number(csv, value, 0, MAX_PARALLAX, &number)) {
        *parallax = parallax_from_number(number);
    }
}

static void read_value(StageReader *reader, LayerKey key, CsvValue value, DesignLayer *layer)
{
    Csv *csv = reader->csv;
    switch (key) {
    case KEY_Z:
        csv_value_int(csv, value, -LAYER_MAX_Z, LAYER_MAX_Z, &layer->z);
        break;
    case KEY_PARALLAX:
    case KEY_PARALLAX_X:
        read_parallax(csv, value, &layer->parallax_x);
        layer->parallax_y = key == KEY_PARALLAX ? layer->parallax_x : layer->parallax_y;
        break;
    case KEY_PARALLAX_Y:
        read_parallax(csv, value, &layer->parallax_y);
        break;
    case KEY_REPEAT:
        read_repeat(csv, value, layer);
        break;
    case KEY_IMAGE:
        read_image(reader, value, layer);
        break;
    case KEY_TILE_SIZE:
    case KEY_TILE_WIDTH:
        csv_value_int(csv, value, 1, MAX_TILE_SIZE, &layer->tile_width);
        layer->tile_height = key == KEY_TILE_SIZE ? layer->tile_width : layer->tile_height;
        break;
    case KEY_TILE_HEIGHT:
        csv_value_int(csv, value, 1, MAX_TILE_SIZE, &layer->tile_height);
        break;
    case KEY_MARGIN:
    case KEY_SPACING:
        csv_value_int(csv, value, 0, MAX_TILE_SIZE,
                      key == KEY_MARGIN ? &layer->margin : &layer->spacing);
        break;
    default:
        layer->name = design_intern(&reader->design, value.text);
        break;
    }
}

static bool starts_a_pair(const char *text)
{
    char key[WORD_SIZE];
    return word_find(word_split(text, key) ? key : text, KEYS, KEY_COUNT) >= 0;
}

bool layer_key_takes_next(const char *key, const char *next)
{
    return word_equals(key, KEYS[KEY_NAME]) || !starts_a_pair(next);
}

static void report_unknown_key(Csv *csv, int column, const char *key)
{
    double number = 0;
    Suggestion suggestion = {.typed = key};
    csv_error(csv, column, "unknown layer key \"%s\"%s", key,
              word_number(key, &number) ? "; a fraction is written with a point, as in 0.5"
                                        : suggestion_among(&suggestion, KEYS, KEY_COUNT));
}

/* Takes `key,value` or `key=value` from the column on, and returns the column after it. */
static int collect_pair(Csv *csv, int column, CsvValue values[KEY_COUNT])
{
    char joined_key[WORD_SIZE];
    CsvValue value = {column, word_split(csv_cell(csv, column), joined_key)};
    const char *name = value.text ? joined_key : csv_cell(csv, column);
    int key = word_find(name, KEYS, KEY_COUNT);
    if (!value.text) {
        bool has_value = layer_key_takes_next(name, csv_cell(csv, column + 1));
        value = has_value ? csv_value(csv, column + 1) : (CsvValue){column, ""};
    }
    if (key < 0) {
        report_unknown_key(csv, column, name);
    } else if (values[key].text) {
        csv_error(csv, column, "a second \"%s\"", KEYS[key]);
    } else {
        values[key] = value;
    }
    return value.column + 1;
}

bool read_layer_heading(StageReader *reader, DesignLayer *layer)
{
    Csv *csv = reader->csv;
    CsvValue values[KEY_COUNT] = {{0}};
    for (int column = 1; column < csv_count(csv) && !csv_has_given_up(csv);) {
        column = csv_cell(csv, column)[0] ? collect_pair(csv, column, values) : column + 1;
    }
    /* In the order of the keys, so that one for an axis wins over one for both. */
    for (int key = 0; key < KEY_COUNT; key++) {
        if (values[key].text && key >= KEY_TILE_SIZE && !values[KEY_IMAGE].text) {
            csv_error(csv, values[key].column, "nothing reads %s in a layer with no image",
                      KEYS[key]);
        } else if (values[key].text) {
            read_value(reader, (LayerKey)key, values[key], layer);
        }
    }
    return values[KEY_IMAGE].text;
}
