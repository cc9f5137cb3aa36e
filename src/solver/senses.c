#include "senses.h"

#include "chart.h"
#include "neighbours.h"

/* How far ahead it looks for each. */
enum { BRINK_TICKS = 2, WALL_TICKS = 6, FLOOR_TICKS = 12 };

static const Fixed SHORT_DROP = 4 * CELL;
static const Fixed JUST_AHEAD = PX(220);

static Tile tile_at(const Senses *senses, Fixed x, Fixed y)
{
    return world_tile(senses->world, senses->stage, (Cell){fixed_to_cell(x), fixed_to_cell(y)});
}

static bool is_on_slope(const Character *hero)
{
    return hero->footing == FOOTING_GROUND && hero->position.y % CELL != 0;
}

static bool is_at_brink(const Senses *senses)
{
    const Character *hero = senses->hero;
    if (hero->footing != FOOTING_GROUND || is_on_slope(hero)) {
        return false;
    }
    Vec soon = vec(hero->position.x + BRINK_TICKS * hero->velocity.x, hero->position.y);
    Fixed toe = soon.x + hero->facing * hero->size.x / 2;
    Fixed heel = soon.x - hero->facing * hero->size.x / 2;
    return tile_has(tile_at(senses, toe, soon.y - 1), TRAIT_HURTS) ||
           (senses->slow_hand && !tile_is_floor(tile_at(senses, heel, soon.y)) &&
            !tile_is_floor(tile_at(senses, toe, soon.y)));
}

Tile senses_tile_below(const Senses *senses, Fixed depth)
{
    return tile_at(senses, senses->hero->position.x, senses->hero->position.y + depth);
}

Tile senses_tile_ahead(const Senses *senses)
{
    const Character *hero = senses->hero;
    if (is_on_slope(hero)) {
        return TILE_AIR;
    }
    Fixed x =
        hero->position.x + hero->facing * (hero->size.x / 2 + 1) + WALL_TICKS * hero->velocity.x;
    Tile low = tile_at(senses, x, hero->position.y - CELL / 2);
    return tile_is_block(low) ? low : tile_at(senses, x, hero->position.y - hero->size.y);
}

int32_t senses_cues(const Senses *senses)
{
    const Hero *state = &senses->world->run.hero;
    bool standing = senses->hero->footing != FOOTING_AIR;
    return (standing ? CUE_STANDING : 0) | (senses->hero->velocity.y > 0 ? CUE_FALLING : 0) |
           (is_at_brink(senses) ? CUE_BRINK : 0) |
           (standing && tile_is_block(senses_tile_ahead(senses)) ? CUE_WALL : 0) |
           (state->in_water ? CUE_WATER : 0) | (state->dash_ticks > 0 ? CUE_DASHING : 0);
}

bool senses_floor(const Senses *senses)
{
    const Character *hero = senses->hero;
    for (Fixed depth = 0; depth <= SHORT_DROP; depth += CELL) {
        Tile tile = tile_at(senses, hero->position.x + FLOOR_TICKS * hero->velocity.x,
                            hero->position.y + depth);
        if (!tile_has(tile, TRAIT_EMPTY)) {
            return !tile_has(tile, TRAIT_HURTS);
        }
    }
    return false;
}

bool senses_body(const Senses *senses, int32_t way)
{
    Neighbours near = neighbours_find(senses->stage, senses->world, JUST_AHEAD);
    for (int32_t i = 0; i < near.count; i++) {
        Vec gap =
            vec_sub(senses->world->characters[near.slots[i]].position, senses->hero->position);
        if (gap.x * way > 0 && gap.y < CELL / 2 && gap.y > -2 * CELL) {
            return true;
        }
    }
    return false;
}

const Character *hero_carrier(const World *world)
{
    const Character *support = world_find(world, world_hero(world)->support);
    return support != world_find(world, world->run.hero.stump) ? support : NULL;
}
