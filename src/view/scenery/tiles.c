#include "tiles.h"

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
    theme_sprite_set(theme, "thorns", tiles->thorns, TILE_VARIANTS, problems);
    theme_sprite_set(theme, "breakable", tiles->breakable, TILE_VARIANTS, problems);
    theme_sprite_set(theme, "crumbling", tiles->crumbling, TILE_VARIANTS, problems);
    tiles->crumbled = theme_sprite(theme, "crumbling.gone", problems);
    theme_sprite_set(theme, "ice", tiles->ice, COUNT_OF(tiles->ice), problems);
    for (int shape = 0; shape < POOL_SHAPE_COUNT; shape++) {
        tiles->water[shape] = theme_animation(theme, BODIES[shape], problems);
        tiles->water_surface[shape] = theme_animation(theme, SURFACES[shape], problems);
    }
    return problems->error_count == errors;
}

/* 1 for a tile like it on the left, plus 2 on the right, 4 above, and 8 for any block below. */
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

/* Water also fills what is open of the slopes, thorns and planks in it, or a pool has holes. */
static bool is_flooded(const Stage *stage, int x, int y)
{
    bool on_left = continued_tile(stage, x - 1, y) == TILE_WATER;
    bool on_right = continued_tile(stage, x + 1, y) == TILE_WATER;
    bool above = continued_tile(stage, x, y - 1) == TILE_WATER;
    switch (continued_tile(stage, x, y)) {
    case TILE_WATER:
        return true;
    case TILE_SLOPE_UP:
        return above || on_left;
    case TILE_SLOPE_DOWN:
        return above || on_right;
    case TILE_THORNS:
    case TILE_PLANK:
        return above || (on_left && on_right);
    default:
        return false;
    }
}

static void draw_water(const Tiles *tiles, const Scene *scene, Cell cell, Tile tile)
{
    PoolShape shape = tile == TILE_SLOPE_UP     ? POOL_SLOPE_UP
                      : tile == TILE_SLOPE_DOWN ? POOL_SLOPE_DOWN
                                                : POOL_FULL;
    bool covered = is_flooded(scene->stage, cell.x, cell.y - 1) ||
                   tile_is_block(continued_tile(scene->stage, cell.x, cell.y - 1));
    const Animation *water = covered ? tiles->water[shape] : tiles->water_surface[shape];
    /* The surface keeps in step, so that its waves join. */
    double time = scene->time + (covered ? scatter(cell.x, cell.y, SEED_RIPPLE, RIPPLE_PHASES) : 0);
    Draw draw = scene_draw_at(scene, cell, Z_DEPTH);
    draw.tint.a = DEPTH_ALPHA;
    animation_draw(water, time, scene->list, draw);
    draw.z = Z_FILM;
    draw.tint.a = FILM_ALPHA;
    animation_draw(water, time, scene->list, draw);
}

static void draw_crumbling(const Tiles *tiles, const Scene *scene, Cell cell, int variant)
{
    Cell source = continued_cell(scene->stage, cell);
    Draw draw = scene_draw_at(scene, cell, Z_BLOCKS);
    if (world_tile(scene->world, scene->stage, source) == TILE_AIR) {
        draw_list_add(scene->list, *tiles->crumbled, draw);
        return;
    }
    int shaking = world_cell_shaking(scene->world, source);
    if (shaking > 0) {
        draw.at.x += shaking / SHAKE_TICKS_A_SIDE % 2 ? 1 : -1;
        draw.at.y += shaking > CRUMBLE_SHAKE_TICKS / 2;
    }
    draw_list_add(scene->list, *tiles->crumbling[variant], draw);
}

/* Even and odd variants alternate like a chessboard, so that no two neighbours are alike. */
static int variant_at(Cell cell)
{
    return scatter(cell.x, cell.y, SEED_VARIANT, TILE_VARIANTS / 2) * 2 +
           floor_mod(cell.x + cell.y, 2);
}

static void draw_tile(const Tiles *tiles, const Scene *scene, Cell cell, Tile tile)
{
    const Stage *stage = scene->stage;
    int variant = variant_at(cell);
    Draw block = scene_draw_at(scene, cell, Z_BLOCKS);
    switch (tile) {
    case TILE_PLANK:
        plank_draw(&tiles->plank, scene, cell);
        break;
    case TILE_THORNS:
        draw_list_add(scene->list, *tiles->thorns[variant],
                      scene_draw_at(scene, cell, Z_FRONT_TILES));
        break;
    case TILE_BREAKABLE:
        if (world_tile(scene->world, stage, continued_cell(stage, cell)) == tile) {
            draw_list_add(scene->list, *tiles->breakable[variant], block);
        }
        break;
    case TILE_CRUMBLING:
        draw_crumbling(tiles, scene, cell, variant);
        break;
    case TILE_ICE:
        draw_list_add(scene->list,
                      *tiles->ice[neighbour_set(stage, cell, tile) * TILE_VARIANTS + variant],
                      block);
        break;
    default:
        break;
    }
}

void tiles_draw(const Tiles *tiles, const Scene *scene)
{
    Reach reach = {CELL_ART_PX, PLANK_MAX_ROPE * CELL_ART_PX, PLANK_MAX_DROP * CELL_ART_PX};
    CellRange cells = cells_in_view(scene, scene->camera, reach);
    /* Upward, so that icicles and outlines overlap the cell below them. */
    for (int y = cells.last.y; y >= cells.first.y; y--) {
        for (int x = cells.first.x; x <= cells.last.x; x++) {
            Tile tile = continued_tile(scene->stage, x, y);
            if (tile == TILE_AIR || tile == TILE_SOLID) {
                continue;
            }
            draw_tile(tiles, scene, (Cell){x, y}, tile);
            if (is_flooded(scene->stage, x, y)) {
                draw_water(tiles, scene, (Cell){x, y}, tile);
            }
        }
    }
}
