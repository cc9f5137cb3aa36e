#include "planks.h"

enum {
    END_INSET = 5, /* from the end of a deck to its post or rope */
    BRACED_ROWS = 2,
    MAX_SHELF = 2, /* the most planks that a bracket holds by itself */
    MAX_COUNTED = 32,
    LOOSE_ROPE = 3, /* the cells in which a rope with no ceiling fades into the haze */
    NOTHING = -1,
    Z_SUPPORTS = Z_BEHIND_TERRAIN - 1,
    Z_DECK = Z_TERRAIN + 1,
};

static bool is_plank(const Stage *stage, int x, int y)
{
    return tile_look(continued_tile(stage, x, y)) == LOOK_PLANK;
}

/* How many cells from this one to the first that can bear a load, going up (-1) or down (1). */
static int distance_to_support(const Stage *stage, Cell cell, int way, int limit)
{
    for (int distance = 1; distance <= limit; distance++) {
        int y = cell.y + distance * way;
        Tile tile = continued_tile(stage, cell.x, y);
        if (tile_is_firm_floor(tile) || y >= stage->rows) {
            return distance;
        }
        if (tile_is_slope(tile)) {
            return distance + (way > 0);
        }
        if (tile_is_block(tile)) {
            break;
        }
    }
    return NOTHING;
}

static int drop_below(const Stage *stage, int x, int y)
{
    return is_plank(stage, x, y) ? distance_to_support(stage, (Cell){x, y}, 1, PLANK_MAX_DROP)
                                 : NOTHING;
}

/* How many planks lie in a row to the left (-1) or right (1) of this one. */
static int planks_beside(const Stage *stage, Cell cell, int side)
{
    int count = 0;
    while (count < MAX_COUNTED && is_plank(stage, cell.x + (count + 1) * side, cell.y)) {
        count++;
    }
    return count;
}

static bool is_shelf(const Stage *stage, Cell cell)
{
    int left = planks_beside(stage, cell, -1);
    int right = planks_beside(stage, cell, 1);
    return left + right < MAX_SHELF &&
           (tile_is_rock(continued_tile(stage, cell.x - left - 1, cell.y)) ||
            tile_is_rock(continued_tile(stage, cell.x + right + 1, cell.y)));
}

/* Whether a trestle's bay, which is two columns wide, starts at this plank. */
static bool starts_bay(const Stage *stage, Cell cell)
{
    int left = planks_beside(stage, cell, -1);
    return floor_mod(left < MAX_COUNTED ? left : cell.x, 2) == 0;
}

static void draw_post(const PlankLooks *looks, DrawList *list, Draw draw, int x, int drop)
{
    draw.at.x += x;
    for (int row = 0; row < drop; row++, draw.at.y += CELL_ART_PX) {
        draw_list_add(list, *looks->post, draw);
    }
}

/* The diagonals of two columns and two rows make one cross. */
static void draw_braces(const PlankLooks *looks, const SceneryFrame *frame, Cell cell, int drop)
{
    for (int row = 0; row < int_min(drop, BRACED_ROWS); row++) {
        Draw draw = frame_draw_at(frame, (Cell){cell.x, cell.y + row}, Z_SUPPORTS);
        draw.flip_x = starts_bay(frame->stage, cell) == (row % 2 == 1);
        draw.at.x += draw.flip_x ? CELL_ART_PX : 0;
        draw_list_add(frame->list, *looks->brace, draw);
    }
}

static void draw_trestle(const PlankLooks *looks, const SceneryFrame *frame, Cell cell, int drop)
{
    int left_drop = drop_below(frame->stage, cell.x - 1, cell.y);
    int right_drop = drop_below(frame->stage, cell.x + 1, cell.y);
    Draw draw = frame_draw_at(frame, cell, Z_SUPPORTS);
    draw_braces(looks, frame, cell, drop);
    if (left_drop == NOTHING) {
        draw_post(looks, frame->list, draw, 2, drop);
    } else if (starts_bay(frame->stage, cell)) {
        draw_post(looks, frame->list, draw, 0, int_max(drop, left_drop));
    }
    if (right_drop == NOTHING) {
        draw_post(looks, frame->list, draw, CELL_ART_PX - 2, drop);
    }
}

static void draw_rope(const PlankLooks *looks, const SceneryFrame *frame, Cell cell, int x)
{
    int rise = distance_to_support(frame->stage, cell, -1, PLANK_MAX_ROPE);
    for (int row = 1; row <= (rise == NOTHING ? LOOSE_ROPE : rise); row++) {
        Draw draw = frame_draw_at(frame, (Cell){cell.x, cell.y - row}, Z_SUPPORTS);
        draw.at.x += x;
        if (rise == NOTHING) {
            draw.tint.a = (uint8_t)(UINT8_MAX * (LOOSE_ROPE + 1 - row) / LOOSE_ROPE);
        }
        draw_list_add(frame->list, *looks->rope, draw);
    }
}

/* Holds up the left (-1) or right (1) side of a plank, if it is an end. */
static void draw_end_support(const PlankLooks *looks, const SceneryFrame *frame, Cell cell,
                             int side)
{
    Tile beside = continued_tile(frame->stage, cell.x + side, cell.y);
    if (tile_is_rock(beside)) {
        Draw draw = frame_draw_at(frame, cell, Z_SUPPORTS);
        draw.flip_x = side > 0;
        draw.at.x += side > 0 ? CELL_ART_PX : 0;
        draw_list_add(frame->list, *looks->bracket, draw);
    } else if (tile_look(beside) != LOOK_PLANK && !is_shelf(frame->stage, cell)) {
        draw_rope(looks, frame, cell, side > 0 ? CELL_ART_PX - END_INSET : END_INSET);
    }
}

void plank_draw(const PlankLooks *looks, const SceneryFrame *frame, Cell cell)
{
    const Stage *stage = frame->stage;
    int drop = drop_below(stage, cell.x, cell.y);
    if (drop == NOTHING || is_shelf(stage, cell)) {
        draw_end_support(looks, frame, cell, -1);
        draw_end_support(looks, frame, cell, 1);
    } else {
        draw_trestle(looks, frame, cell, drop);
    }
    int joined = is_plank(stage, cell.x - 1, cell.y) + is_plank(stage, cell.x + 1, cell.y) * 2;
    draw_list_add(frame->list, *looks->decks[joined], frame_draw_at(frame, cell, Z_DECK));
}
