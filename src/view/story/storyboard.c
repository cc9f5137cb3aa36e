#include "storyboard.h"

#include <kodama/csv/csv.h>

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
    (void)snprintf(row.key, sizeof row.key, "%s", csv_cell(csv, columns[NAME]));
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

static const Animation *find_animation(const Art *pictures, const Art *art, const char *name)
{
    const Animation *own = art_animation(pictures, name);
    return own ? own : art_animation(art, name);
}

bool storyboard_read(Storyboard *storyboard, const char *path, const Art *pictures, Art *art,
                     Problems *problems)
{
    int columns[COLUMNS];
    int page_ticks = 0;
    Csv *csv = csv_open_asset(path, problems);
    bool has_header = csv && csv_header(csv, HEADER, COLUMNS, COLUMNS, columns);
    bool has_art = true;
    while (has_header && has_art && csv_next(csv)) {
        storyboard->rows = array_reserve(storyboard->rows, &storyboard->capacity,
                                         storyboard->count + 1, sizeof *storyboard->rows);
        StoryboardRow *row = &storyboard->rows[storyboard->count++];
        *row = read_row(csv, columns, page_ticks);
        if (row->type == ROW_PAGE) {
            page_ticks = row->end;
        } else if (row->type == ROW_SHOW) {
            const char *name = csv_cell(csv, columns[NAME]);
            has_art = art_hold_animation(art, &storyboard->kinds, name, problems);
            row->animation = find_animation(pictures, art, name);
            if (has_art && !row->animation) {
                csv_error(csv, columns[NAME], "there is no animation \"%s\"", name);
            }
        }
    }
    return csv_close(csv) && has_art;
}

void storyboard_free(Storyboard *storyboard, Art *art)
{
    art_release(art, &storyboard->kinds);
    free(storyboard->rows);
}
