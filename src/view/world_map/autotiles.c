/* Ground and paths. The art of each is a sheet of 4 by 4 squares, one for each way of joining, and
 * a square is a pattern that repeats every few cells, so that edges wander instead of repeating.
 *
 * A piece of ground is drawn where four cells meet, and its square is picked by which of them hold
 * it. That rounds corners, and leaves room outside a cell for a shadow or a shore. A piece of path
 * is drawn on its cell, and its square is picked by the sides on which it goes on. */
#include "map_frame.h"

enum { SQUARES_ACROSS = 4, SIDES = 4, ALL_JOINED = 15 };

static void paint_piece(const MapFrame *map_frame, int tile, int joins, Cell cell, int offset)
{
    const Animation *art = map_frame->world_map->tiles[tile].items[0];
    Sprite piece = frame_at(art, map_frame->state->clock)->layers[0].sprite;
    int side = piece.source.width / SQUARES_ACROSS;
    piece.source.x += joins % SQUARES_ACROSS * side + modulo(cell.x * MAP_CELL_PX, side);
    piece.source.y += joins / SQUARES_ACROSS * side + modulo(cell.y * MAP_CELL_PX, side);
    piece.source.width = piece.source.height = MAP_CELL_PX;
    piece.origin = (Point){0, 0};
    Draw draw = draw_at(cell.x * MAP_CELL_PX + offset - map_frame->view.x,
                        cell.y * MAP_CELL_PX + offset - map_frame->view.y, Z_GROUND);
    draw.tint = tile_tint(map_frame, tile);
    draw_list_add(map_frame->list, piece, draw);
}

static int tile_of_shape(const Campaign *campaign, int layer, Cell cell, MapShape shape)
{
    int tile = campaign_tile(campaign, layer, cell);
    return tile >= 0 && campaign->tiles[tile].shape == shape ? tile : NOT_ON_MAP;
}

/* Past an edge that does not wrap, the ground goes on as it is. */
static int ground_at(const Campaign *campaign, int layer, Cell cell)
{
    cell.x = campaign->wraps_x ? cell.x : int_clamp(cell.x, 0, campaign->columns - 1);
    cell.y = campaign->wraps_y ? cell.y : int_clamp(cell.y, 0, campaign->rows - 1);
    return tile_of_shape(campaign, layer, cell, SHAPE_GROUND);
}

/* A tile comes after the one that it lies on, so taking the latest first goes from the top down. */
static void paint_corner(const MapFrame *map_frame, int layer, Cell cell)
{
    const Campaign *campaign = map_frame->world_map->campaign;
    int tops[SIDES];
    for (int i = 0; i < SIDES; i++) {
        tops[i] = ground_at(campaign, layer, (Cell){cell.x + i % 2, cell.y + i / 2});
    }
    struct {
        int tile, joins;
    } pile[MAP_MAX_TILES];
    int depth = 0;
    for (int joins = 0; joins != ALL_JOINED; depth++) {
        int tile = int_max(int_max(tops[0], tops[1]), int_max(tops[2], tops[3]));
        if (tile < 0) {
            break;
        }
        joins = 0;
        for (int i = 0; i < SIDES; i++) {
            joins |= (tops[i] == tile) << i;
            tops[i] = tops[i] == tile ? campaign->tiles[tile].under : tops[i];
        }
        pile[depth].tile = tile;
        pile[depth].joins = joins;
    }
    while (depth-- > 0) {
        paint_piece(map_frame, pile[depth].tile, pile[depth].joins, cell, MAP_CELL_PX / 2);
    }
}

static void paint_path(const MapFrame *map_frame, int layer, Cell cell)
{
    static const Cell BESIDE[SIDES] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    int tile = tile_of_shape(map_frame->world_map->campaign, layer, cell, SHAPE_PATH);
    if (tile < 0 || ticks_since_opened(map_frame, cell) < 0) {
        return;
    }
    int joins = 0;
    for (int i = 0; i < SIDES; i++) {
        Cell next = {cell.x + BESIDE[i].x, cell.y + BESIDE[i].y};
        joins |= (ticks_since_opened(map_frame, next) >= 0) << i;
    }
    paint_piece(map_frame, tile, joins, cell, 0);
}

static void paint_cells(const MapFrame *map_frame, int layer,
                        void (*paint)(const MapFrame *map_frame, int layer, Cell cell))
{
    Rect view = map_frame->view;
    for (int y = floor_div(view.y, MAP_CELL_PX) - 1; y * MAP_CELL_PX < view.y + view.height; y++) {
        for (int x = floor_div(view.x, MAP_CELL_PX) - 1; x * MAP_CELL_PX < view.x + view.width;
             x++) {
            paint(map_frame, layer, (Cell){x, y});
        }
    }
}

void paint_ground(const MapFrame *map_frame, int layer)
{
    paint_cells(map_frame, layer, paint_corner);
}

void paint_paths(const MapFrame *map_frame, int layer)
{
    paint_cells(map_frame, layer, paint_path);
}
