#include "tables.h"

#include <kodama/csv/sections.h>

#include <stdlib.h>
#include <string.h>

enum { COLOUR_DIGITS = 6, NO_TINT = 0xFFFFFF };

static bool is_blank(const char *text)
{
    return !*text || word_equals(text, ".");
}

static bool next_row(Csv *csv, int count, int most)
{
    if (!section_next(csv)) {
        return false;
    }
    if (count == most) {
        csv_error(csv, CSV_NO_COLUMN, "this table can have %d rows at most", most);
        csv_give_up(csv);
    }
    return count < most;
}

static void read_word(Csv *csv, int column, const char *what, char word[WORD_SIZE])
{
    const char *text = csv_cell(csv, column);
    if (is_blank(text) || strlen(text) >= WORD_SIZE) {
        csv_error(csv, column, "%s needs 1 to %d letters", what, WORD_SIZE - 1);
    } else {
        snprintf(word, WORD_SIZE, "%s", text);
    }
}

static uint32_t read_colour(Csv *csv, int column)
{
    const char *text = csv_cell(csv, column);
    if (text[0] != '#' || strlen(text + 1) != COLOUR_DIGITS ||
        strspn(text + 1, "0123456789abcdefABCDEF") != COLOUR_DIGITS) {
        csv_error(csv, column, "\"%s\" is not a colour such as #ad7fa2", text);
        return 0;
    }
    return (uint32_t)strtoul(text + 1, NULL, 16);
}

static MapTime read_when(Csv *csv, int column)
{
    static const char *const TIMES[MAP_TIMES] = {"night", "day"};
    int when = MAP_ALWAYS;
    if (!is_blank(csv_cell(csv, column))) {
        csv_choice(csv, column, TIMES, MAP_TIMES, &when);
    }
    return (MapTime)when;
}

static int find_tile(const Campaign *campaign, const char *code)
{
    const int *tile = word_map_find(&campaign->tile_codes, code);
    return tile ? *tile : NOT_ON_MAP;
}

int campaign_read_tile(const Campaign *campaign, Csv *csv, int column)
{
    Suggestion suggestion = {.typed = csv_cell(csv, column)};
    if (is_blank(suggestion.typed)) {
        return NOT_ON_MAP;
    }
    int tile = find_tile(campaign, suggestion.typed);
    if (tile < 0) {
        for (int i = 0; i < campaign->tile_count; i++) {
            suggestion_offer(&suggestion, campaign->tiles[i].code);
        }
        csv_error(csv, column, "no row of [tiles] above has the code \"%s\"%s", suggestion.typed,
                  suggestion_text(&suggestion));
    }
    return tile;
}

int campaign_read_stage(const Campaign *campaign, Csv *csv, int column)
{
    const char *id = csv_cell(csv, column);
    if (is_blank(id)) {
        return NOT_ON_MAP;
    }
    int place = campaign_find(campaign, id);
    if (place < 0 || campaign->places[place].kind != PLACE_STAGE) {
        csv_error(csv, column, "no row of [places] above is the stage \"%s\"", id);
        return NOT_ON_MAP;
    }
    return place;
}

static void read_times(MapTile *tile, Csv *csv, int when_column, int tint_column)
{
    tile->when = read_when(csv, when_column);
    bool stands = tile->shape == SHAPE_THING || tile->shape == SHAPE_CLOUD;
    if (tile->when != MAP_ALWAYS && (!stands || tile->speed >= 0)) {
        csv_error(csv, when_column, "only a thing or a cloud with no speed can come and go");
    }
    tile->night_tint =
        is_blank(csv_cell(csv, tint_column)) ? NO_TINT : read_colour(csv, tint_column);
}

void campaign_read_tiles(Campaign *campaign, Csv *csv)
{
    enum { CODE, SHAPE, ART, ON, SPEED, WHEN, NIGHT_TINT, COLUMNS };
    static const char *const HEADER[] = {"code",  "shape", "art",       "on",
                                         "speed", "when",  "night_tint"};
    static const char *const SHAPES[] = {"ground", "path", "thing", "cloud"};
    int at[COLUMNS];
    if (!csv_header(csv, HEADER, COLUMNS, ON, at)) {
        csv_give_up(csv);
    }
    while (next_row(csv, campaign->tile_count, MAP_MAX_TILES)) {
        MapTile tile = {.speed = -1, .line = csv_mark(csv).line};
        int shape = SHAPE_THING;
        read_word(csv, at[CODE], "a code", tile.code);
        if (*tile.code && find_tile(campaign, tile.code) >= 0) {
            csv_error(csv, at[CODE], "a second tile with the code \"%s\"", tile.code);
        }
        csv_choice(csv, at[SHAPE], SHAPES, COUNT_OF(SHAPES), &shape);
        tile.shape = (MapShape)shape;
        read_word(csv, at[ART], "the art's name", tile.art);
        tile.under = campaign_read_tile(campaign, csv, at[ON]);
        if (tile.under >= 0 &&
            (shape != SHAPE_GROUND || campaign->tiles[tile.under].shape != SHAPE_GROUND)) {
            csv_error(csv, at[ON], "only ground lies on ground; put the rest in a later [layer]");
        }
        if (!is_blank(csv_cell(csv, at[SPEED]))) {
            csv_int(csv, at[SPEED], 0, FASTEST_SPEED, &tile.speed);
        }
        read_times(&tile, csv, at[WHEN], at[NIGHT_TINT]);
        word_map_put(&campaign->tile_codes, tile.code, campaign->tile_count);
        campaign->tiles[campaign->tile_count++] = tile;
    }
}

static Exit read_exit(Csv *csv, int column, int after_column)
{
    int exit = EXIT_MAIN;
    if (*csv_cell(csv, column)) {
        csv_choice(csv, column, EXIT_NAMES, EXIT_COUNT, &exit);
    }
    if (exit == EXIT_SECRET && !*csv_cell(csv, after_column)) {
        csv_error(csv, column, "name under \"after\" the stage whose secret exit leads here");
    }
    return (Exit)exit;
}

void campaign_read_places(Campaign *campaign, Csv *csv)
{
    enum { ID, KIND, X, Y, ART, AFTER, NAME, FILE_NAME, EXIT, BELLS, COLUMNS };
    static const char *const HEADER[] = {"place", "kind", "x",    "y",    "art",
                                         "after", "name", "file", "exit", "bells"};
    static const char *const KINDS[] = {"site", "stage", "caves", "village", "timed_runs"};
    int at[COLUMNS];
    if (!csv_header(csv, HEADER, COLUMNS, AFTER, at)) {
        csv_give_up(csv);
    }
    while (next_row(csv, campaign->place_count, MAP_MAX_PLACES)) {
        MapPlace place = {.line = csv_mark(csv).line};
        int kind = PLACE_STAGE;
        read_word(csv, at[ID], "a place", place.id);
        if (*place.id && campaign_find(campaign, place.id) >= 0) {
            csv_error(csv, at[ID], "a second place called \"%s\"", place.id);
        } else if (strpbrk(place.id, "/\\:[")) {
            csv_error(csv, at[ID], "a place is named like a file, with no / \\ : or [");
        }
        memcpy(place.file, place.id, sizeof place.file);
        if (*csv_cell(csv, at[FILE_NAME])) {
            read_word(csv, at[FILE_NAME], "a file's name", place.file);
            if (strpbrk(place.file, "\\:") || strchr("./", place.file[0]) ||
                strstr(place.file, "/.")) {
                csv_error(csv, at[FILE_NAME], "give a file in the pack, such as stages/a.csv");
            }
        }
        csv_choice(csv, at[KIND], KINDS, COUNT_OF(KINDS), &kind);
        place.kind = (PlaceKind)kind;
        if (kind == PLACE_VILLAGE && campaign_village(campaign) >= 0) {
            csv_error(csv, at[KIND], "a map can have only one village");
        }
        csv_int(csv, at[X], 0, MAP_MAX_SIDE - 1, &place.cell.x);
        csv_int(csv, at[Y], 0, MAP_MAX_SIDE - 1, &place.cell.y);
        read_word(csv, at[ART], "the art's name", place.art);
        place.after = campaign_read_stage(campaign, csv, at[AFTER]);
        place.exit = read_exit(csv, at[EXIT], at[AFTER]);
        if (*csv_cell(csv, at[NAME])) {
            read_word(csv, at[NAME], "a name", place.name);
        }
        if (*csv_cell(csv, at[BELLS])) {
            csv_int(csv, at[BELLS], 0, MAP_MAX_BELLS, &place.bells);
        }
        campaign_add_place(campaign, &place);
    }
}

static bool add_sky(MapSkies *skies, const MapSky *sky, Csv *csv, int row_column)
{
    if (skies->count == MAP_MAX_SKIES) {
        csv_error(csv, CSV_NO_COLUMN,
                  "this table can have %d rows at most, for each of night and day", MAP_MAX_SKIES);
        csv_give_up(csv);
    } else if (skies->count > 0 && sky->row <= skies->items[skies->count - 1].row) {
        csv_error(csv, row_column, "y must be more than the %d of the row above",
                  skies->items[skies->count - 1].row);
    } else {
        skies->items[skies->count++] = *sky;
        return true;
    }
    return false;
}

void campaign_read_skies(Campaign *campaign, Csv *csv)
{
    enum { Y, FIRST_TONE, WHEN = FIRST_TONE + SKY_TONES, COLUMNS };
    static const char *const HEADER[] = {"y", "deep", "shade", "body", "light", "when"};
    int at[COLUMNS];
    if (!csv_header(csv, HEADER, COLUMNS, WHEN, at)) {
        csv_give_up(csv);
    }
    while (section_next(csv)) {
        MapSky sky = {0};
        bool has_row = csv_int(csv, at[Y], 0, MAP_MAX_SIDE - 1, &sky.row);
        for (int i = 0; i < SKY_TONES; i++) {
            sky.tones[i] = read_colour(csv, at[FIRST_TONE + i]);
        }
        MapTime when = read_when(csv, at[WHEN]);
        bool fits =
            has_row && (when == MAP_DAY || add_sky(&campaign->skies[MAP_NIGHT], &sky, csv, at[Y]));
        if (fits && when != MAP_NIGHT) {
            add_sky(&campaign->skies[MAP_DAY], &sky, csv, at[Y]);
        }
    }
}
