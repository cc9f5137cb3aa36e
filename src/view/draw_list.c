#include <kodama/view/draw_list.h>

#include <kodama/os/memory.h>
#include <kodama/sim/geometry.h>
#include <kodama/view/colors.h>

#include <math.h>
#include <stdlib.h>

Draw draw_at(int x, int y, int z)
{
    return (Draw){.at = {x, y}, .z = z, .scale_x = 1, .scale_y = 1, .tint = COLOR_WHITE};
}

static int scaled(int length, float scale)
{
    return (int)lroundf((float)length * scale);
}

Rect draw_bounds(Sprite sprite, Draw draw)
{
    Point rest = {sprite.source.width - sprite.origin.x, sprite.source.height - sprite.origin.y};
    int left = scaled(draw.flip_x ? rest.x : sprite.origin.x, draw.scale_x);
    int right = scaled(draw.flip_x ? sprite.origin.x : rest.x, draw.scale_x);
    int above = scaled(draw.flip_y ? rest.y : sprite.origin.y, draw.scale_y);
    int below = scaled(draw.flip_y ? sprite.origin.y : rest.y, draw.scale_y);
    return (Rect){draw.at.x - left, draw.at.y - above, left + right, above + below};
}

static bool shows(const DrawList *list, Sprite sprite, Draw draw)
{
    Rect rect = draw_bounds(sprite, draw);
    if (rect.width <= 0 || rect.height <= 0 || draw.tint.a == 0) {
        return false;
    }
    if (draw.rotation != 0) {
        int reach = abs(rect.x - draw.at.x) + abs(rect.y - draw.at.y) + rect.width + rect.height;
        rect = (Rect){draw.at.x - reach, draw.at.y - reach, 2 * reach, 2 * reach};
    }
    return rect.x < draw_list_width(list) && rect.y < draw_list_height(list) &&
           rect.x + rect.width > 0 && rect.y + rect.height > 0;
}

void draw_list_add(DrawList *list, Sprite sprite, Draw draw)
{
    if (!shows(list, sprite, draw)) {
        return;
    }
    list->items = array_reserve(list->items, &list->capacity, list->count + 1, sizeof *list->items);
    list->items[list->count] = (DrawItem){sprite, draw, list->count};
    list->count++;
}

void draw_list_fill(DrawList *list, Rect rect, Color color, int z)
{
    Draw draw = draw_at(rect.x, rect.y, z);
    draw.tint = color;
    draw_list_add(list, (Sprite){NO_IMAGE, {0, 0, rect.width, rect.height}, {0, 0}}, draw);
}

void draw_list_clip(DrawList *list, int first, Rect clip)
{
    for (int i = first; i < list->count; i++) {
        Sprite *sprite = &list->items[i].sprite;
        Draw draw = list->items[i].draw;
        Rect rect = draw_bounds(*sprite, draw);
        Rect kept = rect_overlap(rect, clip);
        Point cut = {kept.x - rect.x, kept.y - rect.y};
        cut.x = draw.flip_x ? rect.width - kept.width - cut.x : cut.x;
        cut.y = draw.flip_y ? rect.height - kept.height - cut.y : cut.y;
        sprite->source = (Rect){sprite->source.x + cut.x, sprite->source.y + cut.y,
                                int_max(kept.width, 0), int_max(kept.height, 0)};
        sprite->origin.x -= cut.x;
        sprite->origin.y -= cut.y;
    }
}

void draw_list_merge(DrawList *list, const DrawList *other, Point corner, float scale)
{
    for (int i = 0; i < other->count; i++) {
        Draw draw = other->items[i].draw;
        draw.at = (Point){corner.x + scaled(draw.at.x, scale), corner.y + scaled(draw.at.y, scale)};
        draw.scale_x *= scale;
        draw.scale_y *= scale;
        draw_list_add(list, other->items[i].sprite, draw);
    }
}

static int compare_items(const void *left, const void *right)
{
    const DrawItem *a = left;
    const DrawItem *b = right;
    if (a->draw.z != b->draw.z) {
        return a->draw.z < b->draw.z ? -1 : 1;
    }
    return a->order - b->order;
}

void draw_list_sort(DrawList *list)
{
    if (list->count > 0) {
        qsort(list->items, (size_t)list->count, sizeof *list->items, compare_items);
    }
}

void draw_list_clear(DrawList *list)
{
    list->count = 0;
}

void draw_list_free(DrawList *list)
{
    free(list->items);
    *list = (DrawList){0};
}
