#include "map_marks.h"

#include "characters/draw_position.h"

#include <kodama/view/colors.h>

enum { BEAD_RADIUS = 2, HURT_RADIUS = 5, END_RADIUS = 11, CROSS_REACH = 6 };

static const Color REACHED = {90, 230, 255, 64};
static const Color REACHED_EDGE = {90, 230, 255, 210};
static const Color RIDING = {255, 130, 220, 255};

/* A route is drawn twice: all its dark edges first, so that no edge cuts across a line. */
typedef struct {
    MapPicture map;
    bool edges;
} Pen;

static uint8_t mix(uint8_t under, uint8_t over, uint8_t alpha)
{
    return (uint8_t)(under + (over - under) * alpha / UINT8_MAX);
}

static void fill(Image *picture, Rect rect, Color color)
{
    for (int y = int_max(rect.y, 0); y < int_min(rect.y + rect.height, picture->height); y++) {
        for (int x = int_max(rect.x, 0); x < int_min(rect.x + rect.width, picture->width); x++) {
            Color *pixel = &picture->pixels[y * picture->width + x];
            *pixel = (Color){mix(pixel->r, color.r, color.a), mix(pixel->g, color.g, color.a),
                             mix(pixel->b, color.b, color.a), UINT8_MAX};
        }
    }
}

static bool borders_the_unreached(const Stage *stage, const bool *reached, int x, int y)
{
    return stage_contains(stage, (Cell){x, y}) && !reached[y * stage->columns + x];
}

void map_marks_paint_reached(MapPicture map, const Stage *stage, const bool *reached)
{
    Image *picture = map.picture;
    int side = CELL_ART_PX / map.shrink;
    for (int i = 0; i < stage->columns * stage->rows; i++) {
        if (!reached[i]) {
            continue;
        }
        int x = i % stage->columns;
        int y = i / stage->columns;
        Rect cell = {x * side, (y + map.headroom) * side, side, side};
        fill(picture, cell, REACHED);
        for (int way = -1; way <= 1; way += 2) {
            int inset = way > 0 ? side - 1 : 0;
            if (borders_the_unreached(stage, reached, x + way, y)) {
                fill(picture, (Rect){cell.x + inset, cell.y, 1, side}, REACHED_EDGE);
            }
            if (borders_the_unreached(stage, reached, x, y + way)) {
                fill(picture, (Rect){cell.x, cell.y + inset, side, 1}, REACHED_EDGE);
            }
        }
    }
}

static void dot(Pen pen, Point at, Color color)
{
    if (pen.edges) {
        fill(pen.map.picture, (Rect){at.x - 2, at.y - 2, 4, 4}, COLOR_INK);
    } else {
        fill(pen.map.picture, (Rect){at.x - 1, at.y - 1, 2, 2}, color);
    }
}

static void line(Pen pen, Point from, Point to, Color color)
{
    int steps = int_max(1, int_max(int_abs(to.x - from.x), int_abs(to.y - from.y)));
    for (int i = 0; i <= steps; i++) {
        dot(pen,
            (Point){from.x + (to.x - from.x) * i / steps, from.y + (to.y - from.y) * i / steps},
            color);
    }
}

static void ring(Pen pen, Point centre, int radius, Color color)
{
    for (int y = -radius; y <= radius; y++) {
        for (int x = -radius; x <= radius; x++) {
            int square = x * x + y * y;
            if (square < radius * radius && square >= (radius - 1) * (radius - 1)) {
                dot(pen, (Point){centre.x + x, centre.y + y}, color);
            }
        }
    }
}

static void cross(Pen pen, Point at, Color color)
{
    for (int way = -CROSS_REACH; way <= CROSS_REACH; way += 2 * CROSS_REACH) {
        line(pen, (Point){at.x - CROSS_REACH, at.y - way}, (Point){at.x + CROSS_REACH, at.y + way},
             color);
    }
}

/* The route runs at the hero's knee, clear of the ground, and stays above the bottom so that a fall
 * out of the stage shows. */
static Point hero_point(MapPicture map, const Game *game)
{
    Point feet = draw_position_of(game, HERO_SLOT).pixel;
    int y = floor_div(feet.y - CELL_ART_PX / 3 + map.headroom * CELL_ART_PX, map.shrink);
    return (Point){feet.x / map.shrink, int_min(y, map.picture->height - CROSS_REACH - 2)};
}

static void trace(Pen pen, Game *game, const Input *route)
{
    const Run *run = &game->world.run;
    Point last = hero_point(pen.map, game);
    for (int32_t tick = 0; tick < input_ticks(route) && run->state != STATE_CLEARED; tick++) {
        game_step(game, input_held(route, tick));
        Point now = hero_point(pen.map, game);
        const Events *events = &game->events;
        bool put_back = events_include(events, EVENT_RETRY) || events_include(events, EVENT_RETURN);
        bool rides = world_hero(&game->world)->footing == FOOTING_CHARACTER;
        line(pen, put_back || events_include(events, EVENT_DOOR) ? now : last, now,
             rides ? RIDING : COLOR_GOLD);
        if (events_include(events, EVENT_DEATH)) {
            cross(pen, now, COLOR_RED);
        } else if (events_include(events, EVENT_HURT)) {
            ring(pen, put_back ? last : now, HURT_RADIUS, COLOR_RED);
        } else if (pen.map.shrink == 1 && run->state == STATE_PLAYING &&
                   run->tick % TICKS_PER_SECOND == 0) {
            ring(pen, now, BEAD_RADIUS, COLOR_PAPER);
        }
        last = now;
    }
    ring(pen, last, END_RADIUS, run->state == STATE_CLEARED ? COLOR_MOSS : COLOR_RED);
}

void map_marks_paint_route(MapPicture map, Game *game, Start start, const Input *route)
{
    for (int pass = 0; pass < 2; pass++) {
        game_restart(game, start);
        trace((Pen){map, pass == 0}, game, route);
    }
}
