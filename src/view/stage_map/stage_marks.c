#include <kodama/view/stage_marks.h>

#include <kodama/view/phrases.h>
#include <kodama/view/text.h>

#include <stdio.h>

enum { SIDE = 17, PLATE_HEIGHT = 15, PADDING = 4, STEM = 16, LEG_STEM = 40, MOST_MOVES = 8 };

typedef enum { SHAPE_PLATE, SHAPE_SQUARE, SHAPE_OCTAGON, SHAPE_DIAMOND, SHAPE_TRIANGLE } Shape;

typedef struct {
    Shape shape;
    Color fill, ink;
    PhraseText sign;
} Badge;

static Badge hard_spot_badge(int window)
{
    Badge badge = window < VERY_TIGHT_WINDOW ? (Badge){.fill = COLOR_LACQUER, .ink = COLOR_WHITE}
                  : window < TIGHT_WINDOW    ? (Badge){.fill = COLOR_FLAME, .ink = COLOR_INK}
                                             : (Badge){.fill = COLOR_PAPER, .ink = COLOR_INK};
    snprintf(badge.sign.text, sizeof badge.sign.text, "%d", window);
    return badge;
}

static Badge badge_of(const Art *art, const StageMark *mark)
{
    char difficulty[sizeof(NumberText)];
    switch (mark->type) {
    case MARK_OBSTACLE:
        return (Badge){SHAPE_OCTAGON, COLOR_RED, COLOR_WHITE, {""}};
    case MARK_DEAD_END:
        return (Badge){SHAPE_SQUARE, COLOR_INK, COLOR_WHITE, {"X"}};
    case MARK_TRAP:
        return (Badge){SHAPE_TRIANGLE, COLOR_GOLD, COLOR_INK, {"!"}};
    case MARK_BLIND_SPOT:
        return (Badge){SHAPE_DIAMOND, COLOR_FROST, COLOR_INK, {"?"}};
    case MARK_LEG:
        snprintf(difficulty, sizeof difficulty, "%.1f", mark->difficulty);
        return (Badge){
            SHAPE_SQUARE, COLOR_NIGHT, COLOR_PAPER,
            phrase_fill(art, "mark:leg_sign", number_text(mark->index + 1).text, difficulty)};
    default:
        return hard_spot_badge(mark->window);
    }
}

Point stage_mark_size(const Art *art, const StageMark *mark)
{
    if (mark->type != MARK_HARD_SPOT && mark->type != MARK_LEG) {
        return (Point){SIDE, SIDE};
    }
    Badge badge = badge_of(art, mark);
    int width = text_measure(art, badge.sign.text, text_style(badge.ink, 0)).width;
    return (Point){int_max(PLATE_HEIGHT, width + 2 * PADDING), PLATE_HEIGHT};
}

static bool meets_any(Rect rect, const Rect *others, int count)
{
    for (int i = 0; i < count; i++) {
        if (rects_meet(rect, others[i])) {
            return true;
        }
    }
    return false;
}

Rect stage_mark_place(const Art *art, const StageMark *mark, Point tip, Rect room,
                      const Rect *taken, int taken_count)
{
    Point size = stage_mark_size(art, mark);
    int stem = mark->type == MARK_LEG ? LEG_STEM : STEM;
    Rect badge = {int_max(room.x, int_min(tip.x - size.x / 2, room.x + room.width - size.x)),
                  int_max(room.y, tip.y - stem - size.y), size.x, size.y};
    /* Badges stack upwards, or downwards where the top is near. */
    int step = badge.y - room.y >= 2 * SIDE ? -SIDE - 1 : SIDE + 1;
    for (int i = 0; i < MOST_MOVES && meets_any(badge, taken, taken_count); i++) {
        step = badge.y + step < room.y ? -step : step;
        badge.y += step;
    }
    return badge;
}

void stage_mark_draw_stem(DrawList *list, Rect badge, Point tip, int z)
{
    int middle = badge.y + badge.height / 2;
    Rect line = {tip.x, int_min(middle, tip.y), 1, int_abs(tip.y - middle)};
    draw_list_fill(list, (Rect){line.x - 1, line.y, 3, line.height}, COLOR_INK, z - 1);
    draw_list_fill(list, (Rect){tip.x - 2, tip.y - 2, 5, 5}, COLOR_INK, z - 1);
    draw_list_fill(list, line, COLOR_WHITE, z - 1);
    draw_list_fill(list, (Rect){tip.x - 1, tip.y - 1, 3, 3}, COLOR_WHITE, z - 1);
}

/* How far this row of the shape is from each side of its box. */
static int inset_of(Shape shape, int row, int height)
{
    int from_end = int_min(row, height - 1 - row);
    switch (shape) {
    case SHAPE_PLATE:
        return int_max(0, 2 - from_end);
    case SHAPE_OCTAGON:
        return int_max(0, height / 4 - from_end);
    case SHAPE_DIAMOND:
        return height / 2 - from_end;
    case SHAPE_TRIANGLE:
        return (height - 1 - row) / 2;
    default:
        return 0;
    }
}

void stage_mark_draw(const Art *art, DrawList *list, const StageMark *mark, Rect badge, int z)
{
    Badge look = badge_of(art, mark);
    for (int row = 0; row < badge.height; row++) {
        int inset = inset_of(look.shape, row, badge.height);
        Rect line = {badge.x + inset, badge.y + row, badge.width - 2 * inset, 1};
        draw_list_fill(list, line, look.ink, z);
        if (row > 0 && row < badge.height - 1 && line.width > 2) {
            draw_list_fill(list, (Rect){line.x + 1, line.y, line.width - 2, 1}, look.fill, z);
        }
    }
    Point middle = {badge.x + badge.width / 2, badge.y + badge.height / 2};
    if (look.shape == SHAPE_OCTAGON) {
        draw_list_fill(list, (Rect){badge.x + PADDING, middle.y - 1, badge.width - 2 * PADDING, 3},
                       look.ink, z);
    }
    TextStyle style = text_style(look.ink, z);
    style.align = ALIGN_CENTRE;
    int drop = look.shape == SHAPE_TRIANGLE ? 2 : 0;
    text_draw(art, list, look.sign.text, (Point){middle.x, middle.y - TEXT_CAP_HEIGHT / 2 + drop},
              style);
}
