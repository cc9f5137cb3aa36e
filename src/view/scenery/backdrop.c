#include "backdrop.h"

#include <kodama/view/colors.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { SPRITE, DEPTH, REPEAT, PARALLAX_X, PARALLAX_Y, SINK, DRIFT, COLUMN_COUNT };
enum { MAX_PARALLAX = 4, MAX_SINK = 10000, MAX_DRIFT = 16, MIN_REPEAT = 16 };
enum { SUN_SETS = 76, SUN_RISES = 44, MAX_SHEET_NAME = 128 };
enum { Z_BORDER = Z_BEHIND_TERRAIN + 1 };

/* The colour that continues a row of the sprite: its first pixel's, if the row has no hole. */
static Color edge_color(const Art *art, const Sprite *sprite, int row)
{
    const Image *image = images_get(art_images(art), sprite->image);
    Rect source = sprite->source;
    for (int x = source.x; x < source.x + source.width; x++) {
        if (image_pixel(image, x, source.y + row).a != UINT8_MAX) {
            return (Color){0};
        }
    }
    return image_pixel(image, source.x, source.y + row);
}

/* The look of the sprite NAME + `suffix`. It has no sprite if that is missing or cannot repeat. */
static SheetLook find_look(const Art *art, const Sheet *sheet, const char *name, const char *suffix)
{
    char whole[MAX_SHEET_NAME];
    (void)snprintf(whole, sizeof whole, "%s%s", name, suffix);
    const Sprite *sprite = art_sprite(art, *suffix ? whole : name);
    if (!sprite || sprite->source.width < MIN_REPEAT ||
        sprite->source.height < (sheet->repeats_upward ? MIN_REPEAT : 1)) {
        return (SheetLook){0};
    }
    /* A lone picture has no origin of its own, and stands in the view's bottom left corner. */
    Point origin = art_animation(art, whole) ? (Point){0, sprite->source.height - TARGET_HEIGHT}
                                             : sprite->origin;
    return (SheetLook){sprite, edge_color(art, sprite, 0),
                       edge_color(art, sprite, sprite->source.height - 1), origin};
}

static void read_sheet(void *into, const Art *art, Csv *csv, const int *columns)
{
    static const char *const DEPTHS[SHEET_DEPTH_COUNT] = {"far", "near"};
    static const char *const REPEATS[] = {"across", "both"};
    Sheet sheet = {0};
    int depth = SHEET_FAR;
    int repeat = 0;
    csv_choice(csv, columns[DEPTH], DEPTHS, SHEET_DEPTH_COUNT, &depth);
    csv_choice(csv, columns[REPEAT], REPEATS, COUNT_OF(REPEATS), &repeat);
    csv_number(csv, columns[PARALLAX_X], 0, MAX_PARALLAX, &sheet.parallax_x);
    csv_number(csv, columns[PARALLAX_Y], 0, MAX_PARALLAX, &sheet.parallax_y);
    csv_int(csv, columns[SINK], 0, MAX_SINK, &sheet.sink);
    csv_number(csv, columns[DRIFT], -MAX_DRIFT, MAX_DRIFT, &sheet.drift);
    sheet.depth = (SheetDepth)depth;
    sheet.repeats_upward = repeat == 1;

    const char *name = csv_cell(csv, columns[SPRITE]);
    if (!art_sprite(art, name)) {
        csv_error(csv, columns[SPRITE], "the theme has no sprite \"%s\"", name);
        return;
    }
    sheet.plain = find_look(art, &sheet, name, ".hour");
    sheet.plain = sheet.plain.sprite ? sheet.plain : find_look(art, &sheet, name, "");
    if (!sheet.plain.sprite) {
        csv_error(csv, columns[SPRITE], "\"%s\" is too small to repeat; it needs %d pixels", name,
                  MIN_REPEAT);
        return;
    }
    sheet.night = find_look(art, &sheet, name, ".night");
    sheet.day = find_look(art, &sheet, name, ".day");
    sheet.is_sun = strcmp(name, "backdrop.sun") == 0;
    Backdrop *backdrop = into;
    sheet.z = backdrop->count == 0 ? Z_SKY : Z_BACKDROP;
    backdrop->sheets[backdrop->count++] = sheet;
}

bool backdrop_load(Backdrop *backdrop, const Theme *theme, Problems *problems)
{
    static const char *const NAMES[COLUMN_COUNT] = {"sprite",     "depth", "repeat", "parallax_x",
                                                    "parallax_y", "sink",  "drift"};
    static const ThemeTable TABLE = {"backdrop.csv", NAMES,      COLUMN_COUNT,
                                     MAX_SHEETS,     read_sheet, false};
    backdrop->border = theme_sprite(theme, "border", problems);
    return theme_read_table(theme, &TABLE, backdrop, problems) && backdrop->border;
}

void backdrop_lift_near_sheets(Backdrop *backdrop, double parallax, int z)
{
    for (int i = 0; i < backdrop->count; i++) {
        Sheet *sheet = &backdrop->sheets[i];
        if (sheet->depth == SHEET_NEAR && sheet->parallax_x > parallax) {
            sheet->z = int_max(sheet->z, z + 1);
        }
    }
}

/* Where the first of the copies that are `period` apart must start, to cover 0. */
static int first_copy(int start, int period)
{
    return -floor_mod(-start, period);
}

static void draw_row(const Sheet *sheet, Sprite sprite, float opacity, const SceneryFrame *frame,
                     int top)
{
    int width = sprite.source.width;
    double shift = fmod(frame->time * sheet->drift, width) - frame->camera.x * sheet->parallax_x;
    for (int x = first_copy((int)floor(shift) - sprite.origin.x, width);
         x < draw_list_width(frame->list); x += width) {
        Draw draw = draw_at(x + sprite.origin.x, top + sprite.origin.y, sheet->z);
        draw.tint = color_faded(draw.tint, opacity);
        draw_list_add(frame->list, sprite, draw);
    }
}

static void fill_rows(const SceneryFrame *frame, int top, int bottom, Color color, int z)
{
    if (color.a > 0 && top < bottom) {
        draw_list_fill(frame->list, (Rect){0, top, draw_list_width(frame->list), bottom - top},
                       color, z);
    }
}

static void draw_look(const Sheet *sheet, const SheetLook *look, float opacity,
                      const SceneryFrame *frame)
{
    Sprite sprite = *look->sprite;
    sprite.origin = look->origin;
    int height = sprite.source.height;
    int top = -sprite.origin.y;
    double fall = int_max(0, resting_camera_y(frame->stage) - frame->camera.y) * sheet->parallax_y;
    if (sheet->repeats_upward) {
        for (int y = first_copy(top + (int)fall, height); y < TARGET_HEIGHT; y += height) {
            draw_row(sheet, sprite, opacity, frame, y);
        }
        return;
    }
    /* The sheet sinks more slowly as it nears its limit, so the horizon stays in view on a stage of
     * any height. */
    top += fall > 0 ? (int)(fall * sheet->sink / (fall + sheet->sink)) : 0;
    if (sheet->is_sun) {
        float daylight = frame->daylight;
        top -= (int)(daylight * (float)(daylight < 0 ? SUN_SETS : SUN_RISES));
    }
    fill_rows(frame, 0, top, color_faded(look->above, opacity), sheet->z);
    draw_row(sheet, sprite, opacity, frame, top);
    fill_rows(frame, top + height, TARGET_HEIGHT, color_faded(look->below, opacity), sheet->z);
}

/* The night's or the day's picture fades in over the plain one. */
static void draw_sheet(const Sheet *sheet, const SceneryFrame *frame)
{
    float daylight = frame->daylight;
    const SheetLook *other = daylight < 0 ? &sheet->night : &sheet->day;
    float share = other->sprite ? fabsf(daylight) : 0;
    if (share < 1 || sheet->is_sun) {
        draw_look(sheet, &sheet->plain, 1, frame);
    }
    if (other->sprite && share > 0) {
        draw_look(sheet, other, share, frame);
    }
}

/* The edges of a stage are walls. Where the view is wider than the stage, this shows them. */
static void draw_borders(const Sprite *border, const SceneryFrame *frame)
{
    int width = frame->stage->columns * CELL_ART_PX;
    if (width >= draw_list_width(frame->list)) {
        return;
    }
    int height = border->source.height;
    int climb = resting_camera_y(frame->stage) - frame->camera.y;
    for (int y = first_copy(climb, height); y < TARGET_HEIGHT; y += height) {
        Draw draw = draw_at(-frame->camera.x, y + border->origin.y, Z_BORDER);
        draw_list_add(frame->list, *border, draw);
        draw.at.x += width;
        draw.flip_x = true;
        draw_list_add(frame->list, *border, draw);
    }
}

void backdrop_draw(const Backdrop *backdrop, const SceneryFrame *frame)
{
    for (int i = 0; i < backdrop->count; i++) {
        draw_sheet(&backdrop->sheets[i], frame);
    }
    draw_borders(backdrop->border, frame);
}
