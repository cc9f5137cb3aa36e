#include "boxes.h"

#include "draw_position.h"

#include <kodama/view/colors.h>

enum { Z_BOXES = Z_HUD - 1 };

static const Color HARM_COLOR = {255, 79, 167, 255};
static const Color TILE_COLOR = {255, 255, 255, 110};

static void fill(const Canvas *canvas, Rect rect, Color color)
{
    rect.x -= canvas->camera.x;
    rect.y -= canvas->camera.y;
    draw_list_fill(canvas->list, rect, color, Z_BOXES);
}

static void outline(const Canvas *canvas, Box box, Color sides, Color top)
{
    Point corner = art_point(vec(box.left, box.top));
    int width = art_px(box.right) - corner.x;
    int height = art_px(box.bottom) - corner.y;
    fill(canvas, (Rect){corner.x, corner.y + 1, 1, height - 2}, sides);
    fill(canvas, (Rect){corner.x + width - 1, corner.y + 1, 1, height - 2}, sides);
    fill(canvas, (Rect){corner.x, corner.y + height - 1, width, 1}, sides);
    fill(canvas, (Rect){corner.x, corner.y, width, 1}, top);
}

static void draw_character(const Canvas *canvas, const Character *character)
{
    Color plain = character->body & BODY_SOLID ? COLOR_PAPER : COLOR_GOLD;
    Color top = character->body & BODY_RIDEABLE ? COLOR_MOSS : plain;
    outline(canvas, character_box(character),
            character->body & BODY_HURTS_AT_SIDES ? HARM_COLOR : plain,
            character->body & BODY_HURTS_ON_TOP ? HARM_COLOR : top);
}

static void draw_tile(const Canvas *canvas, Tile tile, Cell cell)
{
    Box box = cell_box(cell);
    Point corner = art_point(vec(box.left, box.top));
    if (tile_is_block(tile)) {
        outline(canvas, box, TILE_COLOR, TILE_COLOR);
    } else if (tile_has(tile, TRAIT_ONE_WAY)) {
        fill(canvas, (Rect){corner.x, corner.y, CELL_ART_PX, 1}, COLOR_MOSS);
    } else if (tile_has(tile, TRAITS_THORNS)) {
        outline(canvas, tile_thorns_box(tile, cell), HARM_COLOR, HARM_COLOR);
    } else if (tile_is_slope(tile)) {
        for (int x = 0; x < CELL_ART_PX; x++) {
            int y = tile_has(tile, TRAIT_SLOPE_UP) ? CELL_ART_PX - 1 - x : x;
            fill(canvas, (Rect){corner.x + x, corner.y + y, 1, 1}, COLOR_PAPER);
        }
    }
}

void boxes_draw(const Game *game, const CharacterSprites *sprites, const Canvas *canvas)
{
    const World *world = &game->world;
    Cell first = {floor_div(canvas->camera.x, CELL_ART_PX),
                  floor_div(canvas->camera.y, CELL_ART_PX)};
    for (int32_t y = first.y; y <= first.y + TARGET_HEIGHT / CELL_ART_PX + 1; y++) {
        for (int32_t x = first.x; x <= first.x + draw_list_width(canvas->list) / CELL_ART_PX + 1;
             x++) {
            draw_tile(canvas, world_tile(world, game->stage, (Cell){x, y}), (Cell){x, y});
        }
    }
    for (int32_t i = 0; i < sprites->count; i++) {
        draw_character(canvas, &world->characters[sprites->slots[i]]);
    }
    draw_character(canvas, world_hero(world));
    Box blade;
    if (world_slash_box(world, &blade)) {
        outline(canvas, blade, COLOR_SKY, COLOR_SKY);
    }
}
