#include "storyboard.h"

#include <kodama/csv/csv.h>
#include <kodama/store/manifest.h>
#include <kodama/view/phrases.h>

#include <stdlib.h>
#include <string.h>

enum { TYPE, NAME, X, Y, TO_X, TO_Y, START, END, LOOK, COLUMNS };
enum { FARTHEST = 1000, LONGEST_PAGE_TICKS = 60 * TICKS_PER_SECOND };

static const char *const HEADER[COLUMNS] = {"row",  "name",  "x",   "y",   "to_x",
                                            "to_y", "start", "end", "look"};
static const char *const TYPES[ROW_TYPES] = {"page", "show", "say"};
static const char *const LOOKS[] = {"flip", "fade", "dissolve", "glow", "shadow"};

static int number_or(Csv *csv, int column, int min, int max, int fallback)
{
    if (*csv_cell(csv, column)) {
        csv_int(csv, column, min, max, &fallback);
    }
    return fallback;
}

static int read_look(Csv *csv, int column)
{
    int look = 0;
    for (const char *word = csv_cell(csv, column); *word; word += strspn(word, " ")) {
        size_t length = strcspn(word, " ");
        int bit = 0;
        while (bit < COUNT_OF(LOOKS) &&
               (strlen(LOOKS[bit]) != length || strncmp(word, LOOKS[bit], length) != 0)) {
            bit++;
        }
        if (bit == COUNT_OF(LOOKS)) {
            csv_error(csv, column, "\"%.*s\" is not flip, fade, dissolve, glow or shadow",
                      (int)length, word);
        }
        look |= 1 << bit;
        word += length;
    }
    return look;
}

static StoryboardRow read_row(Csv *csv, const int *columns, int page_ticks)
{
    int type = ROW_SAY;
    csv_choice(csv, columns[TYPE], TYPES, ROW_TYPES, &type);
    StoryboardRow row = {.type = (RowType)type, .look = read_look(csv, columns[LOOK])};
    row.from.x = number_or(csv, columns[X], -FARTHEST, FARTHEST, 0);
    row.from.y = number_or(csv, columns[Y], -FARTHEST, FARTHEST, 0);
    row.to.x = number_or(csv, columns[TO_X], -FARTHEST, FARTHEST, row.from.x);
    row.to.y = number_or(csv, columns[TO_Y], -FARTHEST, FARTHEST, row.from.y);
    if (type == ROW_PAGE) {
        csv_int(csv, columns[END], TICKS_PER_SECOND, LONGEST_PAGE_TICKS, &row.end);
    } else if (page_ticks == 0) {
        csv_error(csv, columns[TYPE], "a page must come first");
    } else {
        row.start = number_or(csv, columns[START], 0, page_ticks - 1, 0);
        row.end = number_or(csv, columns[END], row.start + 1, page_ticks, page_ticks);
    }
    return row;
}

void storyboard_add(Storyboard *storyboard, StoryboardRow row)
{
    storyboard->rows =
        array_reserve(storyboard->rows, &storyboard->capacity, storyboard->count + 1, sizeof row);
    storyboard->rows[storyboard->count++] = row;
}

const Animation *storyboard_find_animation(Storyboard *storyboard, const char *name,
                                           const Art *pictures, Art *art, Place place,
                                           Problems *problems)
{
    if (!art_hold_animation(art, &storyboard->kinds, name, problems)) {
        return NULL;
    }
    const Animation *animation = art_animation(pictures, name);
    animation = animation ? animation : art_animation(art, name);
    if (!animation) {
        problems_error(problems, place, "there is no animation \"%s\"", name);
    }
    return animation;
}

bool storyboard_read(Storyboard *storyboard, const char *path, const Art *pictures, Art *art,
                     Problems *problems)
{
    int columns[COLUMNS];
    int page_ticks = 0;
    Csv *csv = csv_open_asset(path, problems);
    bool goes_on = csv && csv_header(csv, HEADER, COLUMNS, COLUMNS, columns);
    while (goes_on && csv_next(csv)) {
        StoryboardRow row = read_row(csv, columns, page_ticks);
        const char *name = csv_cell(csv, columns[NAME]);
        page_ticks = row.type == ROW_PAGE ? row.end : page_ticks;
        if (storyboard->count >= STORYBOARD_MAX_ROWS || strlen(name) > PACK_MAX_TEXT_BYTES) {
            csv_error(csv, columns[NAME], "a story can have %d rows at most, of %d bytes each",
                      STORYBOARD_MAX_ROWS, PACK_MAX_TEXT_BYTES);
            goes_on = false;
        } else if (row.type == ROW_SHOW) {
            Place place = {path, csv_mark(csv).line, columns[NAME] + 1};
            row.animation =
                storyboard_find_animation(storyboard, name, pictures, art, place, problems);
            goes_on = row.animation;
        } else {
            row.words = string_copy(phrase_translate(art, phrase(art, name)));
        }
        storyboard_add(storyboard, row);
    }
    return csv_close(csv) && goes_on;
}

void storyboard_free(Storyboard *storyboard, Art *art)
{
    art_release(art, &storyboard->kinds);
    for (int i = 0; i < storyboard->count; i++) {
        free(storyboard->rows[i].words);
    }
    free(storyboard->rows);
}
