/* A marked column glows under a cloud, and sparks stand on whatever the bolt would strike. With
 * flashes off nothing flickers, the sky stays as it is, and the bolt is dim. */
#include "lightning_bolts.h"

#include "characters/draw_position.h"

#include <kodama/sim/hazards.h>
#include <kodama/view/colors.h>

enum {
    BOLT_LENGTH = 96, /* at which its picture repeats */
    CLOUD_SPACING = 24,
    CLOUD_MARGIN = 30, /* from the top of the view, which keeps it clear of the hearts */
    DASH = 6,
    Z_COLUMN = Z_PROPS + 1,
};

static const Color EDGE_COLOR = {255, 84, 140, 255};
static const Color CHARGE_COLOR = {255, 236, 170, 255};
static const float CHARGE_OPACITY = 0.26F;
static const float SKY_FLASH_OPACITY = 0.3F;
static const float GATHERING = 5; /* the cloud is all there after a fifth of the warning */

/* Each kind that makes lightning has the pictures in its own atlas. */
static void stamp(const Canvas *canvas, const char *kind, const char *part, Draw draw)
{
    animation_draw(art_animationf(canvas->art, "%s.%s", kind, part),
                   canvas->no_flashes ? 0 : canvas->clock, canvas->list, draw);
}

/* Its dashed edges run downward, as the bolt will. */
static void draw_column(const Canvas *canvas, Rect column, float progress)
{
    Rect shown = rect_overlap(column, draw_list_target(canvas->list));
    draw_list_fill(canvas->list, shown, color_faded(CHARGE_COLOR, CHARGE_OPACITY * progress),
                   Z_COLUMN);
    int first = shown.y - 2 * DASH + canvas->clock % (2 * DASH);
    for (int y = first; y < shown.y + shown.height; y += 2 * DASH) {
        for (int side = 0; side <= 1; side++) {
            Rect dash = {column.x + side * (column.width - 2), y, 2, DASH};
            draw_list_fill(canvas->list, rect_overlap(dash, shown), EDGE_COLOR, Z_COLUMN);
        }
    }
}

static void draw_cloud(const Canvas *canvas, const char *kind, Rect column, int y, float opacity)
{
    for (int x = CLOUD_SPACING / 2; x < column.width; x += CLOUD_SPACING) {
        Draw draw = draw_at(column.x + x, y + x / CLOUD_SPACING % 2 * 3, Z_EFFECTS + 1);
        draw.tint = color_faded(COLOR_WHITE, opacity < 1 ? opacity : 1);
        stamp(canvas, kind, "cloud", draw);
    }
}

static void draw_bolt(const Canvas *canvas, const char *kind, Point target, int top, float left)
{
    Draw draw = draw_at(target.x, target.y, Z_EFFECTS);
    draw.tint = color_faded(COLOR_WHITE, left < 0.5F ? 2 * left : 1);
    draw.shines = true;
    draw = canvas_soften(canvas, draw);
    stamp(canvas, kind, "burst", draw);
    int first_item = canvas->list->count;
    for (; draw.at.y > top; draw.at.y -= BOLT_LENGTH) {
        stamp(canvas, kind, "bolt", draw);
    }
    Rect screen = draw_list_target(canvas->list);
    draw_list_clip(canvas->list, first_item, (Rect){0, top, screen.width, screen.height});
    if (!canvas->no_flashes) {
        draw_list_fill(canvas->list, screen,
                       color_faded(COLOR_WHITE, SKY_FLASH_OPACITY * left * left), Z_COLUMN);
    }
}

static void draw_lightning(const Canvas *canvas, const char *kind, const Lightning *lightning)
{
    Box box = lightning->column;
    Point corner = canvas_draw_at(canvas, art_point(vec(box.left, box.top)), 0).at;
    Point target = canvas_draw_at(canvas, art_point(lightning->target), 0).at;
    Rect column = {corner.x, corner.y, art_px(box.right - box.left), art_px(box.bottom - box.top)};
    if (!rects_meet(column, draw_list_target(canvas->list))) {
        return;
    }
    float progress = (float)lightning->progress / LIGHTNING_DONE;
    int cloud_y = int_max(column.y, int_min(CLOUD_MARGIN, target.y - CELL_ART_PX));
    if (lightning->strikes) {
        draw_bolt(canvas, kind, target, cloud_y, 1 - progress);
        draw_cloud(canvas, kind, column, cloud_y, 1 - progress);
        return;
    }
    draw_column(canvas, column, progress);
    draw_cloud(canvas, kind, column, cloud_y, GATHERING * progress);
    Draw sparks = draw_at(target.x, target.y, Z_EFFECTS);
    sparks.shines = true;
    stamp(canvas, kind, "sparks", sparks);
}

void lightning_bolts_draw(const Game *game, const Canvas *canvas)
{
    for (int32_t slot = 0; slot < game->stage->placement_count; slot++) {
        Lightning lightning;
        if (lightning_in_slot(&game->world, slot, &lightning) ||
            sea_monk_lightning(&game->world, slot, &lightning)) {
            const char *kind = kind_name(game->stage->placements[slot].kind);
            draw_lightning(canvas, kind, &lightning);
        }
    }
}
