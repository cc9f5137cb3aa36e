#include "foreground.h"

#include <math.h>

enum {
    STRETCH = 400, /* each edge has at most one piece in this many pixels */
    PIECE_PERCENT = 80,
    CLEARANCE = 10,     /* between a piece and what it must not hide */
    HEADROOM_CELLS = 2, /* above a floor, where characters walk */
    FADE_DISTANCE = 32, /* from the hero, where a piece starts to fade */
    FADED_ALPHA = 70,
};
enum { SEED_PRESENT = 70, SEED_PLACE, SEED_FLIP };

static const double PARALLAX = 1.5;

bool foreground_load(Foreground *foreground, const Theme *theme, const StageFile *file,
                     Problems *problems)
{
    static const char *const NAMES[EDGE_COUNT] = {"foreground.top", "foreground.bottom"};
    foreground->wanted = true;
    for (int i = 0; i < file->layer_count; i++) {
        if (file->layers[i].z > 0 && file->layers[i].parallax_x > 1) {
            foreground->wanted = false;
        }
    }
    bool ok = true;
    for (int edge = 0; edge < EDGE_COUNT; edge++) {
        const Sprite **pieces = foreground->pieces[edge];
        ok = theme_sprite_set(theme, NAMES[edge], pieces, FOREGROUND_VARIANTS, problems) && ok;
    }
    return ok;
}

/* What rises from the bottom may cover only rock. What hangs from the top may cover empty sky too.
 */
static bool must_show(const AutoDecorations *auto_decorations, const Stage *stage, Edge edge,
                      Cell cell)
{
    Tile tile = continued_tile(stage, cell.x, cell.y);
    if (tile_is_rock(tile)) {
        return false;
    }
    if (edge == EDGE_BOTTOM || tile != TILE_AIR ||
        auto_decorations_is_occupied(auto_decorations, stage, cell)) {
        return true;
    }
    for (int down = 1; down <= HEADROOM_CELLS; down++) {
        if (continued_tile(stage, cell.x, cell.y + down) != TILE_AIR) {
            return true;
        }
    }
    return false;
}

/* How far apart two spans are; 0 if they meet. */
static int gap_between(int start, int length, int other_start, int other_length)
{
    return int_max(0, int_max(other_start - start - length, start - other_start - other_length));
}

/* Returns how far the piece may reach into the view. Every column that the piece crosses on its way
 * over the screen counts, so it keeps its height as it passes. So do cells just outside the view,
 * so it never jumps when they scroll in. */
static int allowed_depth(const AutoDecorations *auto_decorations, const SceneryFrame *frame,
                         Edge edge, int left, Rect size)
{
    double sweep = draw_list_width(frame->list) * (1 - 1 / PARALLAX);
    int first = (int)floor((left / PARALLAX - CLEARANCE) / CELL_ART_PX);
    int last = (int)floor(((left + size.width) / PARALLAX + sweep + CLEARANCE) / CELL_ART_PX);
    int edge_y = frame->camera.y + (edge == EDGE_BOTTOM ? TARGET_HEIGHT : 0);
    int reach = size.height + CLEARANCE;
    int depth = size.height;
    for (int y = floor_div(edge_y - reach, CELL_ART_PX); y * CELL_ART_PX < edge_y + reach; y++) {
        int gap = gap_between(edge_y, 0, y * CELL_ART_PX, CELL_ART_PX) - CLEARANCE;
        for (int x = first; x <= last && gap < depth; x++) {
            if (must_show(auto_decorations, frame->stage, edge, (Cell){x, y})) {
                depth = gap;
            }
        }
    }
    return depth;
}

/* The hero can jump anywhere, so a piece lets it show through. */
static uint8_t alpha_over_hero(const SceneryFrame *frame, Rect piece)
{
    const Character *hero = world_hero(frame->world);
    int width = fixed_to_px(hero->size.x) / STAGE_PX_PER_ART_PX;
    int height = fixed_to_px(hero->size.y) / STAGE_PX_PER_ART_PX;
    int left = fixed_to_px(hero->position.x) / STAGE_PX_PER_ART_PX - width / 2 - frame->camera.x;
    int top = fixed_to_px(hero->position.y) / STAGE_PX_PER_ART_PX - height - frame->camera.y;
    int gap = int_max(gap_between(piece.x, piece.width, left, width),
                      gap_between(piece.y, piece.height, top, height));
    return (uint8_t)(FADED_ALPHA +
                     (UINT8_MAX - FADED_ALPHA) * int_min(gap, FADE_DISTANCE) / FADE_DISTANCE);
}

static void draw_piece(const Foreground *foreground, const AutoDecorations *auto_decorations,
                       const SceneryFrame *frame, Edge edge, int stretch)
{
    int row = (int)edge;
    Sprite sprite = *foreground->pieces[edge][floor_mod(stretch, FOREGROUND_VARIANTS)];
    Rect size = sprite.source;
    int left =
        stretch * STRETCH + hash_place(stretch, row, SEED_PLACE, int_max(1, STRETCH - size.width));
    int depth = allowed_depth(auto_decorations, frame, edge, left, size);
    Rect place = {left - (int)floor(frame->camera.x * PARALLAX),
                  edge == EDGE_TOP ? depth - size.height : TARGET_HEIGHT - depth, size.width,
                  size.height};
    Draw draw = draw_at(place.x, place.y, Z_FOREGROUND);
    draw.flip_x = hash_place(stretch, row, SEED_FLIP, 2);
    draw.at.x += draw.flip_x ? size.width : 0;
    draw.tint.a = edge == EDGE_TOP ? alpha_over_hero(frame, place) : UINT8_MAX;
    sprite.origin = (Point){0, 0};
    draw_list_add(frame->list, sprite, draw);
}

void foreground_draw(const Foreground *foreground, const AutoDecorations *auto_decorations,
                     const SceneryFrame *frame)
{
    if (!foreground->wanted) {
        return;
    }
    int left = (int)floor(frame->camera.x * PARALLAX);
    for (int stretch = floor_div(left, STRETCH);
         stretch * STRETCH < left + draw_list_width(frame->list); stretch++) {
        for (int edge = 0; edge < EDGE_COUNT; edge++) {
            if (hash_place(stretch, edge, SEED_PRESENT, 100) < PIECE_PERCENT) {
                draw_piece(foreground, auto_decorations, frame, (Edge)edge, stretch);
            }
        }
    }
}
