#include "tiles.h"

#include <kodama/os/memory.h>
#include <kodama/sim/flow.h>

#include <stdlib.h>

enum {
    DEPTH_ALPHA = 135,
    FILM_ALPHA = 40,
    SHAKE_TICKS_A_SIDE = 3,
    SEED_VARIANT = 30,
    SEED_RIPPLE,
    RIPPLE_PHASES = 240
};
enum { JOINED_BELOW = 8 };
/* Most of the water is behind what is in it, and only a film is in front, so that everything keeps
 * the colour that says what it is. */
enum { Z_BLOCKS = Z_TERRAIN + 2, Z_DEPTH = Z_PROPS - 1, Z_FILM = Z_FRONT_TILES - 1 };

static const Sprite *load_part(Tile tile, const char *part, const Theme *theme, Problems *problems)
{
    char *name = string_format("%s.%s", tile_name(tile), part);
    const Sprite *sprite = theme_sprite(theme, name, problems);
    free(name);
    return sprite;
}

static void load_sprites(TileSprites *sprites, Tile tile, const Theme *theme, Problems *problems)
{
    *sprites = (TileSprites){0};
    if (tile_look(tile) == LOOK_SPRITE || tile_look(tile) == LOOK_JOINED ||
        tile_look(tile) == LOOK_COLUMN) {
        int count = tile_look(tile) == LOOK_JOINED ? COUNT_OF(sprites->whole) : TILE_VARIANTS;
        theme_sprite_set(theme, tile_name(tile), sprites->whole, count, problems);
    }
    if (tile_has(tile, TRAIT_CRUMBLES)) {
        sprites->gone = load_part(tile, "gone", theme, problems);
    }
    if (tile_look(tile) == LOOK_COLUMN) {
        sprites->top = load_part(tile, "top", theme, problems);
        sprites->bottom = load_part(tile, "bottom", theme, problems);
    }
}

bool tiles_load(Tiles *tiles, const Theme *theme, Problems *problems)
{
    static const char *const BODIES[POOL_SHAPE_COUNT] = {"water.body", "water.body.slope_up",
                                                         "water.body.slope_down"};
    static const char *const SURFACES[POOL_SHAPE_COUNT] = {
        "water.surface", "water.surface.slope_up", "water.surface.slope_down"};
    int errors = problems->error_count;
    theme_sprite_set(theme, "plank", tiles->plank.decks, COUNT_OF(tiles->plank.decks), problems);
    tiles->plank.post = theme_sprite(theme, "plank.post", problems);
    tiles->plank.brace = theme_sprite(theme, "plank.brace", problems);
    tiles->plank.bracket = theme_sprite(theme, "plank.bracket", problems);
    tiles->plank.rope = theme_sprite(theme, "plank.rope", problems);
    for (Tile tile = TILE_AIR; tile < TILE_COUNT; tile++) {
        load_sprites(&tiles->sprites[tile], tile, theme, problems);
    }
    for (int shape = 0; shape < POOL_SHAPE_COUNT; shape++) {
        tiles->water[shape] = theme_animation(theme, BODIES[shape], problems);
        tiles->water_surface[shape] = theme_animation(theme, SURFACES[shape], problems);
    }
    return problems->error_count == errors;
}

/* Returns 1 for the same tile on the left, plus 2 on the right, 4 above, and 8 for any block
 * below. */
static int neighbour_set(const Stage *stage, Cell cell, Tile tile)
{
    static const Cell WAYS[] = {{-1, 0}, {1, 0}, {0, -1}};
    int set = 0;
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        set |= (continued_tile(stage, cell.x + WAYS[i].x, cell.y + WAYS[i].y) == tile) << i;
    }
    bool has_footing = tile_is_block(continued_tile(stage, cell.x, cell.y + 1));
    return has_footing ? set | JOINED_BELOW : set;
}

static bool is_water(const Stage *stage, int x, int y)
{
    return tile_look(continued_tile(stage, x, y)) == LOOK_WATER;
}

/* Water also fills what is open of the slopes, thorns and planks in it, or a pool has holes. */
static bool is_flooded(const Stage *stage, int x, int y)
{
    Tile tile = continued_tile(stage, x, y);
    if (tile_has(tile, TRAIT_EMPTY | TRAIT_BLOCK | TRAIT_LIQUID)) {
        return is_water(stage, x, y);
    }
    if (tile_has(tile, TRAIT_CLIMBABLE)) {
        return stage_is_wet_climb(stage, continued_cell(stage, (Cell){x, y}));
    }
    /* A slope is open on one side only. */
    bool on_left = tile_has(tile, TRAIT_SLOPE_DOWN) || is_water(stage, x - 1, y);
    bool on_right = tile_has(tile, TRAIT_SLOPE_UP) || is_water(stage, x + 1, y);
    return is_water(stage, x, y - 1) || (on_left && on_right);
}

enum { DRY = INT32_MAX, COVERED = INT32_MIN };

/* The row of pixels from which the cell holds water, or DRY. */
static int water_top(const SceneryFrame *frame, Cell cell)
{
    if (is_flooded(frame->stage, cell.x, cell.y)) {
        return cell.y * CELL_ART_PX;
    }
    if (frame->stage->first_flood == 0) {
        return DRY;
    }
    /* Below the stage a flood goes on as the tiles do. */
    Cell within = continued_cell(frame->stage, cell);
    Fixed level = flood_level_in(frame->world, frame->stage, within);
    return level == NO_WATER ? DRY : fixed_to_px(level) / STAGE_PX_PER_ART_PX;
}

/* Where the surface is whose picture reaches into the cell. It may be in the cell above. */
static int surface_over(const SceneryFrame *frame, Cell cell)
{
    int top = water_top(frame, cell);
    if (top > cell.y * CELL_ART_PX) {
        return top;
    }
    Cell above = {cell.x, cell.y - 1};
    int higher = water_top(frame, above);
    if (higher <= above.y * CELL_ART_PX ||
        tile_is_block(continued_tile(frame->stage, above.x, above.y))) {
        return COVERED;
    }
    return int_min(top, higher);
}

/* Draws the part of the water's picture that is between these rows of the stage. */
static void draw_water_part(const Animation *water, double time, const SceneryFrame *frame,
                            Point corner, int from, int to)
{
    int first = frame->list->count;
    Draw draw = draw_at(corner.x - frame->camera.x, corner.y - frame->camera.y, Z_DEPTH);
    draw.tint.a = DEPTH_ALPHA;
    animation_draw(water, time, frame->list, draw);
    draw.z = Z_FILM;
    draw.tint.a = FILM_ALPHA;
    animation_draw(water, time, frame->list, draw);
    draw_list_clip(frame->list, first,
                   (Rect){draw.at.x, from - frame->camera.y, CELL_ART_PX, to - from});
}

static void draw_water(const Tiles *tiles, const SceneryFrame *frame, Cell cell, Tile tile)
{
    int surface = surface_over(frame, cell);
    if (surface == DRY) {
        return;
    }
    PoolShape shape = tile_has(tile, TRAIT_SLOPE_UP)     ? POOL_SLOPE_UP
                      : tile_has(tile, TRAIT_SLOPE_DOWN) ? POOL_SLOPE_DOWN
                                                         : POOL_FULL;
    Point corner = {cell.x * CELL_ART_PX, cell.y * CELL_ART_PX};
    int bottom = corner.y + CELL_ART_PX;
    int deep = surface == COVERED ? corner.y : int_min(surface + CELL_ART_PX, bottom);
    if (surface != COVERED) {
        /* The surface keeps in step, so that its waves join. Its shapes fit only a full cell. */
        draw_water_part(tiles->water_surface[surface == corner.y ? shape : POOL_FULL], frame->time,
                        frame, (Point){corner.x, surface}, corner.y, deep);
    }
    if (deep < bottom) {
        double time = frame->time + hash_place(cell.x, cell.y, SEED_RIPPLE, RIPPLE_PHASES);
        draw_water_part(tiles->water[shape], time, frame, corner, deep, bottom);
    }
}

/* Even and odd variants alternate like a chessboard, so that no two neighbours are alike. */
static int variant_at(Cell cell)
{
    return hash_place(cell.x, cell.y, SEED_VARIANT, TILE_VARIANTS / 2) * 2 +
           floor_mod(cell.x + cell.y, 2);
}

/* Thorns are behind the characters, because they would hide most of a small one that wades there.
 */
static int z_of(Tile tile)
{
    if (tile_has(tile, TRAITS_THORNS)) {
        return Z_CHARACTERS - 2;
    }
    /* The editor's hatching of secret rock leaves what is hidden there in plain view. */
    if (tile_has(tile, TRAIT_HIDES)) {
        return Z_PROPS - 1;
    }
    return tile_is_floor(tile) ? Z_BLOCKS : Z_FRONT_TILES;
}

static void draw_sprite(const TileSprites *sprites, const SceneryFrame *frame, Cell cell, Tile tile)
{
    int set = tile_look(tile) == LOOK_JOINED ? neighbour_set(frame->stage, cell, tile) : 0;
    Draw draw = frame_draw_at(frame, cell, z_of(tile));
    int shaking = tile_has(tile, TRAIT_CRUMBLES)
                      ? world_cell_shaking(frame->world, continued_cell(frame->stage, cell))
                      : 0;
    if (shaking > 0) {
        draw.at.x += shaking / SHAKE_TICKS_A_SIDE % 2 ? 1 : -1;
        draw.at.y += shaking > CRUMBLE_SHAKE_TICKS / 2;
    }
    draw_list_add(frame->list, *sprites->whole[set * TILE_VARIANTS + variant_at(cell)], draw);
}

/* It is behind the terrain, so that the turf at its ends grows in front of it. */
static void draw_column(const TileSprites *sprites, const SceneryFrame *frame, Cell cell, Tile tile)
{
    Tile below = continued_tile(frame->stage, cell.x, cell.y + 1);
    bool dangles = below != tile && !tile_is_floor(below);
    draw_list_add(frame->list, dangles ? *sprites->bottom : *sprites->whole[variant_at(cell)],
                  frame_draw_at(frame, cell, Z_PROPS));
    if (continued_tile(frame->stage, cell.x, cell.y - 1) != tile ||
        stage_has_landing(frame->stage, cell)) {
        draw_list_add(frame->list, *sprites->top, frame_draw_at(frame, cell, Z_BLOCKS));
    }
}

static void draw_tile(const Tiles *tiles, const SceneryFrame *frame, Cell cell, Tile tile)
{
    const TileSprites *sprites = &tiles->sprites[tile];
    if (tile_has(tile, TRAITS_REMOVABLE) &&
        world_tile(frame->world, frame->stage, continued_cell(frame->stage, cell)) != tile) {
        if (sprites->gone) {
            draw_list_add(frame->list, *sprites->gone, frame_draw_at(frame, cell, Z_BLOCKS));
        }
    } else if (tile_look(tile) == LOOK_PLANK) {
        plank_draw(&tiles->plank, frame, cell);
    } else if (tile_look(tile) == LOOK_COLUMN) {
        draw_column(sprites, frame, cell, tile);
    } else if (sprites->whole[0]) {
        draw_sprite(sprites, frame, cell, tile);
    }
}

void tiles_draw(const Tiles *tiles, const SceneryFrame *frame)
{
    Extent reach = {CELL_ART_PX, PLANK_MAX_ROPE * CELL_ART_PX, PLANK_MAX_DROP * CELL_ART_PX};
    CellRange cells = cells_in_view(frame, frame->camera, reach);
    /* Rows are drawn from the bottom up, so that icicles and outlines overlap the cell below
     * them. */
    for (int y = cells.last.y; y >= cells.first.y; y--) {
        for (int x = cells.first.x; x <= cells.last.x; x++) {
            Tile tile = continued_tile(frame->stage, x, y);
            bool is_bare = tile_look(tile) == LOOK_NONE && frame->stage->first_flood == 0;
            if (is_bare || tile_is_rock(tile)) {
                continue;
            }
            draw_tile(tiles, frame, (Cell){x, y}, tile);
            draw_water(tiles, frame, (Cell){x, y}, tile);
        }
    }
}
