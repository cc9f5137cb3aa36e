#include "draw_position.h"

#include <kodama/sim/hazards.h>

#include <stddef.h>

/* A child can stand under its own parent, so a chain of carriers may be a circle. */
enum { MAX_CARRIERS = 8 };
enum { RIM_SINK_PERCENT = 59 }; /* two, less the square root of two */

/* Over this height the lowering fades out, so that a jump off a slope starts with no jolt. */
static const Fixed SINK_FADE_HEIGHT = PX(64);

static Fixed surface_in(Tile tile, Cell cell, Fixed x)
{
    Box box = cell_box(cell);
    if (tile_is_slope(tile)) {
        return tile_has(tile, TRAIT_SLOPE_UP) ? box.bottom - (x - box.left)
                                              : box.top + (x - box.left);
    }
    return tile_is_level_floor(tile) ? box.top : NO_GROUND;
}

Fixed ground_below(const Game *game, Vec point, Fixed reach)
{
    Cell cell = {fixed_to_cell(point.x), fixed_to_cell(point.y - 1)};
    for (; cell.y <= fixed_to_cell(point.y + reach); cell.y++) {
        Fixed surface = surface_in(world_tile(&game->world, game->stage, cell), cell, point.x);
        if (surface >= point.y && surface <= point.y + reach) {
            return surface;
        }
    }
    return NO_GROUND;
}

static Fixed slope_sink(const Game *game, const Character *character)
{
    if (!(character->body & BODY_LOOSE)) {
        return 0;
    }
    Vec feet = character->position;
    Fixed half = character->size.x / 2;
    Fixed from = feet.y - FIXED_ONE;
    Fixed reach = SINK_FADE_HEIGHT + half;
    Fixed middle = ground_below(game, vec(feet.x, from), reach);
    Fixed rest = int_min(ground_below(game, vec(feet.x - half, from), reach),
                         ground_below(game, vec(feet.x + half - 1, from), reach));
    /* A greater drop than a slope could make is a ledge. */
    if (middle == NO_GROUND || rest >= middle || middle - rest > int_min(half + 1, CELL - 1)) {
        return 0;
    }
    Fixed height = int_clamp(rest - feet.y, 0, SINK_FADE_HEIGHT);
    if (height < FIXED_ONE) {
        return middle - feet.y;
    }
    return (middle - rest) * (SINK_FADE_HEIGHT - height) / SINK_FADE_HEIGHT;
}

/* A wheel's rim meets a slope sooner than the middle of its feet would. */
static Vec ground_offset(const Game *game, const Character *character)
{
    Fixed sink = slope_sink(game, character);
    Vec rim;
    if (!wheel_rim_offset(character, &rim)) {
        return vec(0, sink);
    }
    return rim.x != 0 || rim.y != 0 ? rim : vec(0, sink * RIM_SINK_PERCENT / 100);
}

const Character *carrier_of(const Game *game, int32_t slot)
{
    const World *world = &game->world;
    const Character *character = &world->characters[slot];
    if (character->footing == FOOTING_CHARACTER) {
        return world_find(world, character->support);
    }
    bool travels = world_placement(world, game->stage, slot) &&
                   !(kind_info((Kind)character->kind)->roles & ROLE_NEEDS_PARENT);
    return travels ? world_find(world, character->parent) : NULL;
}

DrawPosition draw_position_of(const Game *game, int32_t slot)
{
    const Character *character = &game->world.characters[slot];
    DrawPosition position = {character->position, {0, 0}};
    for (int i = 0; i < MAX_CARRIERS; i++) {
        const Character *carrier = carrier_of(game, (int32_t)(character - game->world.characters));
        if (!carrier) {
            break;
        }
        position.pixel.x += art_px(character->position.x - carrier->position.x);
        position.pixel.y += art_px(character->position.y - carrier->position.y);
        character = carrier;
    }
    Vec offset = ground_offset(game, character);
    position.feet = vec_add(position.feet, offset);
    position.pixel.x += art_px(character->position.x + offset.x);
    position.pixel.y += art_px(character->position.y + offset.y);
    return position;
}
