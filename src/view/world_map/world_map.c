#include "map_frame.h"

#include <math.h>

enum {
    FOOT_PX = 5,       /* below the middle of a cell */
    GATE_DEPTH_PX = 7, /* a place's art stands this far behind whoever is on it */
    /* How far from the view, in cells, a thing may stand and still reach into it. */
    REACH_ACROSS = 6,
    REACH_ABOVE = 3,
    REACH_BELOW = 8,
    ONE_SHOT_TICKS = 48,
};

static const float SWAY_PX = 4;
static const float SWAY_TICKS = 70;

static int ticks_since(const MapFrame *map_frame, int time)
{
    return time < 0 ? -1 : map_frame->state->clock - time;
}

int ticks_since_opened(const MapFrame *map_frame, Cell cell)
{
    int index = campaign_cell(map_frame->world_map->campaign, cell);
    return index < 0 ? -1 : ticks_since(map_frame, map_frame->state->opens_at[index]);
}

static Draw standing_at(const MapFrame *map_frame, Point middle)
{
    int y = middle.y + FOOT_PX - map_frame->view.y;
    return draw_at(middle.x - map_frame->view.x, y, Z_STANDING + y);
}

static void paint_thing(const MapFrame *map_frame, int layer, Cell cell)
{
    const Campaign *campaign = map_frame->world_map->campaign;
    int tile = campaign_tile(campaign, layer, cell);
    MapShape shape = tile < 0 ? SHAPE_GROUND : campaign->tiles[tile].shape;
    if (shape != SHAPE_THING && shape != SHAPE_CLOUD) {
        return;
    }
    int seed = campaign_cell(campaign, cell);
    const Animation *art = pick_variant(&map_frame->world_map->tiles[tile], seed);
    double time = (double)map_frame->state->clock + hash_seed(seed + 1);
    Draw draw = standing_at(map_frame, map_cell_middle(cell));
    draw.tint = tile_tint(map_frame, tile);
    if (shape == SHAPE_CLOUD) {
        draw.at.x += (int)lround(SWAY_PX * sin(time / SWAY_TICKS));
        paint_cloud(map_frame, art, cell.y * MAP_CELL_PX, draw);
    } else {
        animation_draw(art, time, map_frame->list, draw);
    }
}

static void paint_one_shot(const MapFrame *map_frame, const Variants *variants, Cell cell,
                           int ticks)
{
    if (ticks >= 0 && ticks < ONE_SHOT_TICKS) {
        Draw draw = standing_at(map_frame, map_cell_middle(cell));
        draw.z = Z_MIST;
        animation_draw(pick_variant(variants, cell.x + cell.y), ticks, map_frame->list, draw);
    }
}

static void paint_place(const MapFrame *map_frame, Cell cell)
{
    const WorldMap *world_map = map_frame->world_map;
    int place = campaign_place_at(world_map->campaign, cell);
    int open_ticks = ticks_since_opened(map_frame, cell);
    paint_one_shot(map_frame, place < 0 ? &world_map->spark : &world_map->burst, cell, open_ticks);
    if (place < 0 || (open_ticks < 0 && world_map->campaign->places[place].exit == EXIT_SECRET)) {
        return;
    }
    int cleared_ticks = ticks_since(map_frame, map_frame->state->cleared_at[place]);
    PlaceState way =
        open_ticks < 0 || map_frame->state->needs_bells[place] ? PLACE_SHUT : PLACE_OPEN;
    Draw draw = standing_at(map_frame, map_cell_middle(cell));
    draw.z -= GATE_DEPTH_PX;
    animation_draw(world_map->places[place][cleared_ticks < 0 ? way : PLACE_CLEARED],
                   map_frame->state->clock, map_frame->list, draw);
    if (map_frame->state->lanterns[place]) {
        draw.z = Z_MIST;
        animation_draw(world_map->lantern.items[0], map_frame->state->clock, map_frame->list, draw);
    }
    paint_one_shot(map_frame, &world_map->burst, cell, cleared_ticks);
}

static void paint_standing(const MapFrame *map_frame)
{
    Rect view = map_frame->view;
    Cell first = {floor_div(view.x, MAP_CELL_PX) - REACH_ACROSS,
                  floor_div(view.y, MAP_CELL_PX) - REACH_ABOVE};
    Cell last = {floor_div(view.x + view.width, MAP_CELL_PX) + REACH_ACROSS,
                 floor_div(view.y + view.height, MAP_CELL_PX) + REACH_BELOW};
    for (Cell cell = first; cell.y <= last.y; cell.y++) {
        for (cell.x = first.x; cell.x <= last.x; cell.x++) {
            for (int layer = 0; layer < map_frame->world_map->campaign->layer_count; layer++) {
                paint_thing(map_frame, layer, cell);
            }
            if (campaign_step_ticks(map_frame->world_map->campaign, cell) > 0) {
                paint_place(map_frame, cell);
            }
        }
    }
}

static void draw_dressed(const Art *art, MapFigure figure, Draw draw, DrawList *list)
{
    static const char *const WAYS[HEADING_COUNT] = {"up", "right", "down", "left"};
    const char *way = WAYS[figure.heading];
    const char *cape = figure.figure == FIGURE_CAPED_COURIER ? ".caped" : "";
    const char *scarf = scarf_name(figure.outfit.scarf);
    const char *hat = hat_name(figure.outfit.hat);
    animation_draw(art_animationf(art, "courier%s.%s.%s", cape, scarf, way), figure.stride, list,
                   draw);
    animation_draw(art_animationf(art, "hat.%s.%s", hat, way), figure.stride, list, draw);
}

void world_map_draw_figure(const WorldMap *world_map, MapFigure figure, Draw draw, DrawList *list)
{
    animation_draw(world_map->shadow.items[0], 0, list, draw);
    draw.at.y -= figure.lift;
    if (figure.figure == FIGURE_KODAMA || outfit_is_own(figure.outfit)) {
        draw_list_add(
            list, charset_sprite(world_map->charset, figure.figure, figure.heading, figure.stride),
            draw);
    } else {
        draw_dressed(world_map->art, figure, draw, list);
    }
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

void world_map_draw(const WorldMap *world_map, const WorldMapState *state, DrawList *list)
{
    const Campaign *campaign = world_map->campaign;
    Rect view = {.width = draw_list_width(list), .height = TARGET_HEIGHT};
    view.x = view_start(state->focus.x, view.width, campaign->columns, campaign->wraps_x);
    view.y = view_start(state->focus.y, view.height, campaign->rows, campaign->wraps_y);
    MapFrame map_frame = {world_map, state, view, list, 0};
    int won_ticks = ticks_since(&map_frame, state->cleared_at[campaign->dawn]);
    map_frame.dawn = int_clamp(won_ticks, 0, DAWN_TICKS);
    paint_sea(&map_frame);
    for (int layer = 0; layer < campaign->layer_count; layer++) {
        paint_ground(&map_frame, layer);
        paint_paths(&map_frame, layer);
    }
    paint_standing(&map_frame);
    for (int i = 0; i < state->figure_count; i++) {
        MapFigure figure = state->figures[i];
        world_map_draw_figure(world_map, figure, standing_at(&map_frame, figure.at), list);
    }
    paint_mist(&map_frame);
}
