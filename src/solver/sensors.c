#include "sensors.h"

#include "neighbours.h"

#include <kodama/sim/signals.h>

/* How many ticks ahead each sensor looks. */
enum { BRINK_TICKS = 2, WALL_TICKS = 6, FLOOR_TICKS = 12, SLASH_TICKS = 4 };

static const Fixed SHORT_DROP = 4 * CELL;
static const Fixed SLASH_REACH = CELL;
static const Fixed HAND_HEIGHT = PX(66);
static const Fixed JUST_AHEAD = PX(220);

static Tile tile_at(const Sensors *sensors, Fixed x, Fixed y)
{
    return world_tile(sensors->world, sensors->stage, (Cell){fixed_to_cell(x), fixed_to_cell(y)});
}

static bool is_on_slope(const Character *hero)
{
    return hero->footing == FOOTING_GROUND && hero->position.y % CELL != 0;
}

static bool is_at_brink(const Sensors *sensors)
{
    const Character *hero = sensors->hero;
    if (hero->footing != FOOTING_GROUND || is_on_slope(hero)) {
        return false;
    }
    Vec soon = vec(hero->position.x + BRINK_TICKS * hero->velocity.x, hero->position.y);
    Fixed toe = soon.x + hero->facing * hero->size.x / 2;
    Fixed heel = soon.x - hero->facing * hero->size.x / 2;
    return tile_has(tile_at(sensors, toe, soon.y - 1), TRAIT_HURTS) ||
           (sensors->slow_hand && !tile_is_floor(tile_at(sensors, heel, soon.y)) &&
            !tile_is_floor(tile_at(sensors, toe, soon.y)));
}

Tile sensors_tile_below(const Sensors *sensors, Fixed depth)
{
    return tile_at(sensors, sensors->hero->position.x, sensors->hero->position.y + depth);
}

Tile sensors_tile_ahead(const Sensors *sensors)
{
    const Character *hero = sensors->hero;
    if (is_on_slope(hero)) {
        return TILE_AIR;
    }
    Fixed x =
        hero->position.x + hero->facing * (hero->size.x / 2 + 1) + WALL_TICKS * hero->velocity.x;
    Tile low = tile_at(sensors, x, hero->position.y - CELL / 2);
    return tile_is_block(low) ? low : tile_at(sensors, x, hero->position.y - hero->size.y);
}

/* Whether up would take hold of a ladder or a rope, or down go through the top of a ladder. */
static bool is_at_ladder(const Sensors *sensors)
{
    Vec feet = sensors->hero->position;
    return stage_has(sensors->stage, TRAIT_CLIMBABLE) &&
           (tile_has(tile_at(sensors, feet.x, feet.y - HAND_HEIGHT), TRAIT_CLIMBABLE) ||
            tile_has(tile_at(sensors, feet.x, feet.y), TRAIT_CLIMBABLE));
}

int32_t sensors_read(const Sensors *sensors, const NavGrid *grid)
{
    const Hero *state = &sensors->world->run.hero;
    bool standing = sensors->hero->footing != FOOTING_AIR;
    return (standing ? SENSED_STANDING : 0) | (sensors->hero->velocity.y > 0 ? SENSED_FALLING : 0) |
           (is_at_brink(sensors) ? SENSED_BRINK : 0) |
           (standing && tile_is_block(sensors_tile_ahead(sensors)) ? SENSED_WALL : 0) |
           (state->in_water ? SENSED_WATER : 0) | (is_at_ladder(sensors) ? SENSED_LADDER : 0) |
           (state->dash_ticks > 0 ? SENSED_DASHING : 0) |
           (standing && nav_grid_door_at(grid, cell_of_feet(sensors->hero->position)) ? SENSED_DOOR
                                                                                      : 0);
}

static bool is_worth_striking(const Sensors *sensors, int32_t slot)
{
    const Character *other = &sensors->world->characters[slot];
    int32_t roles = kind_info((Kind)other->kind)->roles;
    return roles & ROLE_CONTAINER ? !signal_holds(sensors->world, slot)
                                  : (roles & ROLE_ENEMY) && other->tame_ticks == 0 &&
                                        other != world_find(sensors->world, sensors->hero->support);
}

Target sensors_target(const Sensors *sensors)
{
    const Character *hero = sensors->hero;
    const Hero *state = &sensors->world->run.hero;
    if (!(state->has.abilities & ABILITY_SLASH) || state->slash_ticks > SLASH_TICKS) {
        return (Target){0};
    }
    Box box = character_box(hero);
    int32_t slots[MAX_CHARACTERS];
    int32_t count = workspace_query(sensors->workspace,
                                    box_grown(box, 2 * SLASH_REACH, 2 * SLASH_REACH), slots);
    for (int32_t i = 0; i < count; i++) {
        const Character *other = &sensors->world->characters[slots[i]];
        if (!is_worth_striking(sensors, slots[i])) {
            continue;
        }
        Vec closing = vec_sub(other->velocity, hero->velocity);
        Box soon =
            box_moved(character_box(other), vec(SLASH_TICKS * closing.x, SLASH_TICKS * closing.y));
        if (box_overlaps(soon, box_grown(box, SLASH_REACH, 0))) {
            return (Target){other, SLASH_AHEAD};
        }
        bool is_below = soon.bottom > box.bottom;
        if (box_overlaps(soon, box_grown(box, 0, SLASH_REACH)) &&
            !(is_below && hero->footing != FOOTING_AIR)) {
            return (Target){other, is_below ? SLASH_DOWN : SLASH_UP};
        }
    }
    return (Target){0};
}

bool sensors_floor(const Sensors *sensors)
{
    const Character *hero = sensors->hero;
    for (Fixed depth = 0; depth <= SHORT_DROP; depth += CELL) {
        Tile tile = tile_at(sensors, hero->position.x + FLOOR_TICKS * hero->velocity.x,
                            hero->position.y + depth);
        if (!tile_has(tile, TRAIT_EMPTY)) {
            return !tile_has(tile, TRAIT_HURTS);
        }
    }
    return false;
}

bool sensors_body(const Sensors *sensors, int32_t way)
{
    Neighbours near = neighbours_find(sensors->stage, sensors->world, JUST_AHEAD);
    for (int32_t i = 0; i < near.count; i++) {
        Vec gap =
            vec_sub(sensors->world->characters[near.slots[i]].position, sensors->hero->position);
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
