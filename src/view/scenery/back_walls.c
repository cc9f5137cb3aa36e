/* A wall is cut from a pattern that repeats over the stage. Rock ends in a ragged edge, which is
 * the same pattern in strips of uneven length. A room ends in posts and beams. */

#include "back_walls.h"

#include "patch.h"

#include <kodama/view/colors.h>

enum {
    STRIP = 2,        /* the thickness of a strip of a ragged edge */
    RAGGED = 11,      /* the longest that noise makes one */
    FLARE = 12,       /* how much longer they are beside a roof or a floor, which rounds a mouth */
    SHADE = 3,        /* the depth of each band of shade along the rock */
    BAY_CELLS = 4,    /* from one post in a room's pattern to the next */
    ORNAMENT_LIFT = 2 /* in cells, from the floor */
};
enum { SEED_RAGGED = 80, SEED_ORNAMENT };

static const Color SHADE_COLOR = {8, 6, 20, 44};
static const Color RIM_TINT = {170, 170, 190, 255};

static const Cell WAYS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

bool back_walls_load(BackWalls *walls, const Theme *theme, Problems *problems)
{
    int errors = problems->error_count;
    walls->patterns[WALL_ROCK] = theme_sprite(theme, "wall.rock", problems);
    walls->patterns[WALL_ROOM] = theme_sprite(theme, "wall.room", problems);
    walls->post = theme_sprite(theme, "wall.post", problems);
    walls->beam = theme_sprite(theme, "wall.beam", problems);
    walls->wainscot = theme_sprite(theme, "wall.wainscot", problems);
    theme_sprite_set(theme, "wall.ornament", walls->ornaments, WALL_ORNAMENTS, problems);
    return problems->error_count == errors;
}

static Cell beside(Cell cell, Cell way)
{
    return (Cell){cell.x + way.x, cell.y + way.y};
}

static bool is_block(const SceneryFrame *frame, Cell cell)
{
    return tile_is_block(continued_tile(frame->stage, cell.x, cell.y));
}

static bool shows_backdrop(const BackWalls *walls, const SceneryFrame *frame, Cell cell)
{
    return back_wall_at(walls, cell) == WALL_NONE && !is_block(frame, cell);
}

/* `part` is in the stage, and lies within one cell. */
static void draw_part(const BackWalls *walls, const SceneryFrame *frame, WallType type, Rect part,
                      Color tint)
{
    Sprite sprite = *walls->patterns[type];
    Rect whole = sprite.source;
    sprite.source = rect_overlap(whole, (Rect){whole.x + floor_mod(part.x, whole.width),
                                               whole.y + floor_mod(part.y, whole.height),
                                               part.width, part.height});
    sprite.origin = (Point){0, 0};
    Draw draw = draw_at(part.x - frame->camera.x, part.y - frame->camera.y, walls->z);
    draw.tint = tint;
    draw_list_add(frame->list, sprite, draw);
}

/* The part of a cell that runs from `from` to `to` along its side on that way, and from `near` to
 * `far` inward from that side. */
static Rect along_side(Cell cell, Cell way, int from, int to, int near, int far)
{
    int start = way.x + way.y < 0 ? near : CELL_ART_PX - far;
    Point corner = {cell.x * CELL_ART_PX, cell.y * CELL_ART_PX};
    return way.x != 0 ? (Rect){corner.x + start, corner.y + from, far - near, to - from}
                      : (Rect){corner.x + from, corner.y + start, to - from, far - near};
}

static int flare_at(int distance)
{
    int left = int_max(0, CELL_ART_PX - distance);
    return FLARE * left * left / (CELL_ART_PX * CELL_ART_PX);
}

/* Spills the rock that lies on that way into an open cell. */
static void draw_ragged_edge(const BackWalls *walls, const SceneryFrame *frame, Cell cell, Cell way)
{
    Cell on = {way.y != 0, way.x != 0};
    Cell ends[] = {beside(cell, (Cell){-on.x, -on.y}), beside(cell, on)};
    int start = (on.x * cell.x + on.y * cell.y) * CELL_ART_PX;
    int seed = SEED_RAGGED + on.x * cell.y + on.y * cell.x;
    for (int at = 0; at < CELL_ART_PX; at += STRIP) {
        int noise = line_noise(start + at, 13, seed) * 2 + line_noise(start + at, 4, seed);
        int length = 1 + noise * RAGGED / (3 * NOISE_ONE);
        for (int i = 0; i < COUNT_OF(ends); i++) {
            int distance = i == 0 ? at : CELL_ART_PX - STRIP - at;
            if (!shows_backdrop(walls, frame, ends[i])) {
                length += flare_at(distance);
            } else if (back_wall_at(walls, beside(ends[i], way)) == WALL_NONE) {
                length = int_min(length, 1 + distance); /* an outer corner */
            }
        }
        length = int_min(length, CELL_ART_PX);
        draw_part(walls, frame, WALL_ROCK, along_side(cell, way, at, at + STRIP, 0, length),
                  COLOR_WHITE);
        draw_part(walls, frame, WALL_ROCK,
                  along_side(cell, way, at, at + STRIP, int_max(0, length - 2), length), RIM_TINT);
    }
}

static void draw_piece(const BackWalls *walls, const SceneryFrame *frame, const Sprite *sprite,
                       Cell corner)
{
    draw_list_add(frame->list, *sprite, frame_draw_at(frame, corner, walls->z + 1));
}

static bool is_room(const BackWalls *walls, const SceneryFrame *frame, Cell cell)
{
    return back_wall_at(walls, cell) == WALL_ROOM && !is_block(frame, cell);
}

/* A window or a picture hangs in the middle of most bays, where the wall round it is free. */
static void draw_ornament(const BackWalls *walls, const SceneryFrame *frame, Cell floor_cell)
{
    Cell corner = {floor_cell.x, floor_cell.y + 1 - ORNAMENT_LIFT};
    for (int y = corner.y - 2; y <= floor_cell.y; y++) {
        if (!is_room(walls, frame, (Cell){corner.x - 1, y}) ||
            !is_room(walls, frame, (Cell){corner.x, y})) {
            return;
        }
    }
    int bay = floor_div(corner.x, BAY_CELLS) + hash_place(0, corner.y, SEED_ORNAMENT, BAY_CELLS);
    int choice = floor_mod(bay, WALL_ORNAMENTS + 1);
    if (choice < WALL_ORNAMENTS) {
        draw_piece(walls, frame, walls->ornaments[choice], corner);
    }
}

static void draw_timbers(const BackWalls *walls, const SceneryFrame *frame, Cell cell)
{
    Cell below = {cell.x, cell.y + 1};
    if (!is_room(walls, frame, below)) {
        draw_piece(walls, frame, walls->wainscot, below);
    }
    bool on_floor =
        is_block(frame, below) && continued_tile(frame->stage, cell.x, cell.y) == TILE_AIR;
    if (on_floor && floor_mod(cell.x, BAY_CELLS) == BAY_CELLS / 2) {
        draw_ornament(walls, frame, cell);
    }
    if (!is_room(walls, frame, (Cell){cell.x, cell.y - 1})) {
        draw_piece(walls, frame, walls->beam, cell);
    }
    if (!is_room(walls, frame, (Cell){cell.x - 1, cell.y})) {
        draw_piece(walls, frame, walls->post, cell);
    }
    if (!is_room(walls, frame, (Cell){cell.x + 1, cell.y})) {
        draw_piece(walls, frame, walls->post, (Cell){cell.x + 1, cell.y});
    }
}

/* The rock casts shade on the wall behind it, and most from above. */
static void draw_shade(const BackWalls *walls, const SceneryFrame *frame, Cell cell, Cell way)
{
    for (int band = 1; band <= 2 - way.y * 2; band++) {
        Rect rect = along_side(cell, way, 0, CELL_ART_PX, 0, band * SHADE);
        rect.x -= frame->camera.x;
        rect.y -= frame->camera.y;
        draw_list_fill(frame->list, rect, SHADE_COLOR, walls->z + 2);
    }
}

static void draw_cell(const BackWalls *walls, const SceneryFrame *frame, Cell cell)
{
    WallType type = back_wall_at(walls, cell);
    bool blocked = is_block(frame, cell);
    WallType behind = type;
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        Cell next = beside(cell, WAYS[i]);
        WallType other = back_wall_at(walls, next);
        if (blocked) {
            /* A block's edge has chinks, and a block may break. */
            behind = behind == WALL_NONE ? other : behind;
        } else if (type == WALL_NONE && other == WALL_ROCK) {
            draw_ragged_edge(walls, frame, cell, WAYS[i]);
        } else if (type != WALL_NONE &&
                   tile_is_rock(continued_tile(frame->stage, next.x, next.y))) {
            draw_shade(walls, frame, cell, WAYS[i]);
        }
    }
    if (behind != WALL_NONE) {
        draw_part(walls, frame, behind, along_side(cell, WAYS[0], 0, CELL_ART_PX, 0, CELL_ART_PX),
                  COLOR_WHITE);
    }
    if (type == WALL_ROOM && !blocked) {
        draw_timbers(walls, frame, cell);
    }
}

void back_walls_draw(const BackWalls *walls, const SceneryFrame *frame)
{
    if (!walls->cells) {
        return;
    }
    Extent reach = {CELL_ART_PX, ORNAMENT_LIFT * CELL_ART_PX, 0};
    CellRange cells = cells_in_view(frame, frame->camera, reach);
    for (int y = cells.first.y; y <= cells.last.y; y++) {
        for (int x = cells.first.x; x <= cells.last.x; x++) {
            draw_cell(walls, frame, (Cell){x, y});
        }
    }
}

void back_walls_draw_rock(const BackWalls *walls, const SceneryFrame *frame, Cell cell)
{
    Rect whole = {cell.x * CELL_ART_PX, cell.y * CELL_ART_PX, CELL_ART_PX, CELL_ART_PX};
    draw_part(walls, frame, WALL_ROCK, whole, COLOR_WHITE);
}
