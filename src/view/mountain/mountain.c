#include "painting.h"

#include <math.h>

enum {
    FOOT_PX = 5,       /* below the middle of a cell */
    GATE_DEPTH_PX = 7, /* a place's art stands this far behind whoever is on it */
    /* How far from the view, in cells, a thing may stand and still reach into it. */
    REACH_ACROSS = 6,
    REACH_ABOVE = 3,
    REACH_BELOW = 8,
    FLOURISH_TICKS = 48,
};

static const float SWAY_PX = 4;
static const float SWAY_TICKS = 70;

static int ticks_since(const Painting *painting, int time)
{
    return time < 0 ? -1 : painting->moment->clock - time;
}

int painting_open_ticks(const Painting *painting, Cell cell)
{
    int index = campaign_cell(painting->mountain->campaign, cell);
    return index < 0 ? -1 : ticks_since(painting, painting->moment->opens_at[index]);
}

static Draw standing_at(const Painting *painting, Point middle)
{
    int y = middle.y + FOOT_PX - painting->view.y;
    return draw_at(middle.x - painting->view.x, y, Z_STANDING + y);
}

static void paint_thing(const Painting *painting, int layer, Cell cell)
{
    const Campaign *campaign = painting->mountain->campaign;
    int tile = campaign_tile(campaign, layer, cell);
    MapShape shape = tile < 0 ? SHAPE_GROUND : campaign->tiles[tile].shape;
    if (shape != SHAPE_THING && shape != SHAPE_CLOUD) {
        return;
    }
    int seed = campaign_cell(campaign, cell);
    const Animation *art = look_pick(&painting->mountain->tiles[tile], seed);
    double time = (double)painting->moment->clock + scatter(seed + 1);
    Draw draw = standing_at(painting, map_cell_middle(cell));
    if (shape == SHAPE_CLOUD) {
        draw.at.x += (int)lround(SWAY_PX * sin(time / SWAY_TICKS));
        paint_cloud(painting, art, cell.y * MAP_CELL_PX, draw);
    } else {
        animation_draw(art, time, painting->list, draw);
    }
}

static void paint_flourish(const Painting *painting, const Look *look, Cell cell, int ticks)
{
    if (ticks >= 0 && ticks < FLOURISH_TICKS) {
        Draw draw = standing_at(painting, map_cell_middle(cell));
        draw.z = Z_MIST;
        animation_draw(look_pick(look, cell.x + cell.y), ticks, painting->list, draw);
    }
}

static void paint_place(const Painting *painting, Cell cell)
{
    const Mountain *mountain = painting->mountain;
    int place = campaign_place_at(mountain->campaign, cell);
    int open_ticks = painting_open_ticks(painting, cell);
    paint_flourish(painting, place < 0 ? &mountain->spark : &mountain->burst, cell, open_ticks);
    if (place < 0) {
        return;
    }
    int cleared_ticks = ticks_since(painting, painting->moment->cleared_at[place]);
    PlaceState state = open_ticks < 0 ? PLACE_SHUT : PLACE_OPEN;
    Draw draw = standing_at(painting, map_cell_middle(cell));
    draw.z -= GATE_DEPTH_PX;
    animation_draw(mountain->places[place][cleared_ticks < 0 ? state : PLACE_CLEARED],
                   painting->moment->clock, painting->list, draw);
    if (painting->moment->lanterns[place]) {
        draw.z = Z_MIST;
        animation_draw(mountain->lantern.variants[0], painting->moment->clock, painting->list,
                       draw);
    }
    paint_flourish(painting, &mountain->burst, cell, cleared_ticks);
}

static void paint_standing(const Painting *painting)
{
    Rect view = painting->view;
    Cell first = {floor_div(view.x, MAP_CELL_PX) - REACH_ACROSS,
                  floor_div(view.y, MAP_CELL_PX) - REACH_ABOVE};
    Cell last = {floor_div(view.x + view.width, MAP_CELL_PX) + REACH_ACROSS,
                 floor_div(view.y + view.height, MAP_CELL_PX) + REACH_BELOW};
    for (Cell cell = first; cell.y <= last.y; cell.y++) {
        for (cell.x = first.x; cell.x <= last.x; cell.x++) {
            for (int layer = 0; layer < painting->mountain->campaign->layer_count; layer++) {
                paint_thing(painting, layer, cell);
            }
            if (campaign_step_ticks(painting->mountain->campaign, cell) > 0) {
                paint_place(painting, cell);
            }
        }
    }
}

void mountain_draw_figure(const Mountain *mountain, Figure figure, Draw draw, DrawList *list)
{
    animation_draw(mountain->shadow.variants[0], 0, list, draw);
    draw.at.y -= figure.lift;
    draw_list_add(list,
                  charset_sprite(mountain->charset, figure.figure, figure.heading, figure.stride),
                  draw);
}

/* Where the view starts on one axis. A map that is smaller than it stands in its middle. */
static int view_start(int focus, int view_size, int cells, bool wraps)
{
    int spare = cells * MAP_CELL_PX - view_size;
    int centred = focus - view_size / 2;
    if (wraps) {
        return centred;
    }
    return spare < 0 ? spare / 2 : int_clamp(centred, 0, spare);
}

void mountain_draw(const Mountain *mountain, const MountainMoment *moment, DrawList *list)
{
    const Campaign *campaign = mountain->campaign;
    Rect view = {.width = draw_list_width(list), .height = TARGET_HEIGHT};
    view.x = view_start(moment->focus.x, view.width, campaign->columns, campaign->wraps_x);
    view.y = view_start(moment->focus.y, view.height, campaign->rows, campaign->wraps_y);
    Painting painting = {mountain, moment, view, list};
    paint_sea(&painting);
    for (int layer = 0; layer < campaign->layer_count; layer++) {
        paint_ground(&painting, layer);
        paint_paths(&painting, layer);
    }
    paint_standing(&painting);
    for (int i = 0; i < moment->figure_count; i++) {
        Figure figure = moment->figures[i];
        mountain_draw_figure(mountain, figure, standing_at(&painting, figure.at), list);
    }
    paint_mist(&painting);
}
