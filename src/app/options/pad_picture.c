#include "pad_picture.h"

#include "menu.h"

typedef struct {
    Rect rect;
    int radius; /* of its corners */
} Shape;

static const Shape SHELL[] = {
    {{5, 12, 122, 42}, 12}, {{0, 26, 34, 40}, 12}, {{98, 26, 34, 40}, 12}};
static const Shape DPAD_MIDDLE = {{24, 28, 7, 7}, 0};
static const Shape STICK_WELL = {{44, 32, 19, 19}, 9};

static const Shape PARTS[PART_COUNT] = {
    [PART_UP] = {{24, 20, 7, 8}, 0},
    [PART_DOWN] = {{24, 35, 7, 8}, 0},
    [PART_LEFT] = {{16, 28, 8, 7}, 0},
    [PART_RIGHT] = {{31, 28, 8, 7}, 0},
    [PART_NORTH] = {{100, 18, 9, 9}, 4},
    [PART_SOUTH] = {{100, 36, 9, 9}, 4},
    [PART_WEST] = {{91, 27, 9, 9}, 4},
    [PART_EAST] = {{109, 27, 9, 9}, 4},
    [PART_SELECT] = {{52, 21, 11, 5}, 2},
    [PART_START] = {{69, 21, 11, 5}, 2},
    [PART_LEFT_SHOULDER] = {{16, 6, 26, 5}, 2},
    [PART_RIGHT_SHOULDER] = {{90, 6, 26, 5}, 2},
    [PART_LEFT_TRIGGER] = {{21, 0, 16, 5}, 2},
    [PART_RIGHT_TRIGGER] = {{95, 0, 16, 5}, 2},
    [PART_STICK_RIGHT] = {{56, 39, 5, 5}, 2},
    [PART_STICK_DOWN] = {{51, 44, 5, 5}, 2},
};

/* How far a row is indented, if it lies `depth` rows from the top or the bottom. */
static int corner_inset(int radius, int depth)
{
    int rise = int_max(0, radius - depth);
    int run = radius;
    while (run * run + rise * rise > radius * radius + radius / 2) {
        run--;
    }
    return radius - run;
}

static void draw_shape(Point corner, Shape shape, Color color, DrawList *list)
{
    Rect rect = shape.rect;
    for (int y = 0; y < rect.height; y++) {
        int inset = corner_inset(shape.radius, int_min(y, rect.height - 1 - y));
        Rect row = {corner.x + rect.x + inset, corner.y + rect.y + y, rect.width - 2 * inset, 1};
        draw_list_fill(list, row, color, Z_HIGHLIGHT);
    }
}

void pad_picture_draw(Point corner, const Color colors[PART_COUNT], DrawList *list)
{
    for (int i = 0; i < COUNT_OF(SHELL); i++) {
        Rect rect = SHELL[i].rect;
        Shape outline = {{rect.x - 1, rect.y - 1, rect.width + 2, rect.height + 2},
                         SHELL[i].radius + 1};
        draw_shape(corner, outline, COLOR_DUSK, list);
    }
    for (int i = 0; i < COUNT_OF(SHELL); i++) {
        draw_shape(corner, SHELL[i], COLOR_INK, list);
    }
    draw_shape(corner, DPAD_MIDDLE, COLOR_DUSK, list);
    draw_shape(corner, STICK_WELL, COLOR_NIGHT, list);
    for (PadPart part = 0; part < PART_COUNT; part++) {
        draw_shape(corner, PARTS[part], colors[part], list);
    }
}
