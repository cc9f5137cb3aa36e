/* The reach that stage makers count on. "With ease" is a plain recipe that works over a wide range
 * of timings; "never" is a search over every way of pressing the buttons that could matter. */
#include "scenario.h"

#include <stdlib.h>
#include <string.h>

enum { EDGE = 12, FLOOR = 8, ROWS = 20, EASE_TICKS = 6 };

/* Ground up to EDGE, then a wall or a gap, then ground again. */
static void draw(Scenario *s, int abilities, int wall, int gap)
{
    scenario_free(s);
    assert_true(stage_init(&s->stage, EDGE + gap + 12, ROWS));
    place(s, KIND_PLAYER, EDGE - 6, FLOOR - 1);
    s->stage.abilities = abilities;
    for (int x = 0; x < s->stage.columns; x++) {
        for (int y = x < EDGE ? FLOOR : FLOOR - wall; y < ROWS; y++) {
            stage_set_tile(&s->stage, (Cell){x, y},
                           x >= EDGE && x < EDGE + gap ? TILE_AIR : TILE_SOLID);
        }
    }
}

static bool is_across(Scenario *s, int wall, int gap)
{
    return grounded(s) && y_of(hero(s)) == (FLOOR - wall) * 48 &&
           character_box(hero(s)).right > (EDGE + gap) * CELL;
}

/* Runs, jumps `early` ticks before the last moment, and uses the one extra move as it comes down.
 */
static bool crosses(Scenario *s, int abilities, int wall, int gap, int early)
{
    draw(s, abilities, wall, gap);
    int last_x = EDGE * 48 + (gap > 0 ? 16 + 5 * 6 : -16 - 6 * 6);
    HOLD_UNTIL(s, RIGHT, 100, x_of(hero(s)) + 6 * early >= last_x);
    hold(s, RIGHT | JUMP, wall > 0 ? 22 + early % 4 : 46 - early % 4);
    if (abilities & ABILITY_PLANT) {
        hold(s, RIGHT | PLANT, 1);
        hold(s, RIGHT, gap > 0 ? 8 : 2);
    } else if (abilities & ABILITY_DASH) {
        hold(s, RIGHT | JUMP | DASH, 1);
    }
    hold(s, RIGHT | JUMP, 70);
    return is_across(s, wall, gap);
}

static void assert_easy(Scenario *s, int abilities, int wall, int gap)
{
    for (int early = 0; early < EASE_TICKS; early++) {
        assert_true(crosses(s, abilities, wall, 0, early));
        assert_true(crosses(s, abilities, 0, gap, early));
    }
}

/* A breadth-first search, tick by tick, that holds right. Of the states that agree in all but how
 * far right and how high they are it keeps the best, which can do all that the others can. */
typedef struct {
    uint64_t key;
    Fixed score;
    uint8_t bytes[160];
} State;

enum { MAX_STATES = 1 << 16, SEARCH_TICKS = 150 };

typedef struct {
    State *states;
    int32_t *index;
    int count;
} Frontier;

static uint64_t key_of(Scenario *s)
{
    const Hero *moves = hero_state(s);
    const Character *body = hero(s);
    const int32_t parts[] = {floor_div(body->position.y, PX(12)),
                             floor_div(body->velocity.y, PX(1)),
                             body->footing,
                             body->velocity.x / PX(3),
                             moves->dash_ticks,
                             moves->dash_spent,
                             moves->plant_spent,
                             moves->coyote_ticks,
                             moves->air_speed,
                             moves->dash_cooldown_ticks > 0,
                             moves->jumping,
                             game(s)->world.run.held & JUMP};
    uint64_t key = 0;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        key = (key + (uint32_t)parts[i]) * UINT64_C(0x9e3779b97f4a7c15);
    }
    return key;
}

static void keep(Frontier *frontier, Scenario *s, uint8_t *buffer)
{
    State state = {key_of(s), hero(s)->position.x - hero(s)->position.y, {0}};
    uint64_t at = state.key >> 47;
    while (frontier->index[at] && frontier->states[frontier->index[at] - 1].key != state.key) {
        at = (at + 1) % (2 * MAX_STATES);
    }
    if (!frontier->index[at]) {
        assert_true(frontier->count < MAX_STATES);
        frontier->index[at] = ++frontier->count;
    } else if (frontier->states[frontier->index[at] - 1].score >= state.score) {
        return;
    }
    size_t size = world_pack(&game(s)->world, &s->stage, buffer);
    assert_true(size <= sizeof state.bytes);
    memcpy(state.bytes, buffer, size);
    frontier->states[frontier->index[at] - 1] = state;
}

static bool expand(Scenario *s, const Frontier *from, Frontier *to, uint8_t *buffer, int wall,
                   int gap)
{
    const int choices[] = {NOTHING, JUMP, JUMP | DASH, DASH, PLANT};
    to->count = 0;
    memset(to->index, 0, sizeof(int32_t) * 2 * MAX_STATES);
    for (int i = 0; i < from->count * COUNT_OF(choices); i++) {
        int buttons = choices[i % COUNT_OF(choices)];
        world_unpack(&game(s)->world, &s->stage, s->game->workspace,
                     from->states[i / COUNT_OF(choices)].bytes);
        const Hero *moves = hero_state(s);
        if (((buttons & DASH) && (!(moves->has.abilities & ABILITY_DASH) || moves->dash_spent)) ||
            ((buttons & PLANT) &&
             (!(moves->has.abilities & ABILITY_PLANT) || moves->plant_spent))) {
            continue;
        }
        game_step(s->game, (Buttons)(RIGHT | buttons));
        if (is_across(s, wall, gap)) {
            return true;
        }
        if (y_of(hero(s)) < (FLOOR + 4) * 48) {
            keep(to, s, buffer);
        }
    }
    return false;
}

static bool can_cross(Scenario *s, int abilities, int wall, int gap)
{
    draw(s, abilities, wall, gap);
    HOLD_UNTIL(s, RIGHT, 100, x_of(hero(s)) >= (EDGE - 1) * 48);
    uint8_t *buffer = malloc(world_pack_bound(&s->stage));
    Frontier frontiers[2];
    for (int i = 0; i < 2; i++) {
        frontiers[i] = (Frontier){calloc(MAX_STATES, sizeof(State)),
                                  calloc(2 * MAX_STATES, sizeof(int32_t)), 0};
    }
    keep(&frontiers[0], s, buffer);
    bool found = false;
    for (int tick = 0; tick < SEARCH_TICKS && !found; tick++) {
        found = expand(s, &frontiers[tick % 2], &frontiers[1 - tick % 2], buffer, wall, gap);
    }
    for (int i = 0; i < 2; i++) {
        free(frontiers[i].states);
        free(frontiers[i].index);
    }
    free(buffer);
    return found;
}

/* Each "never" has a twin just inside it, which shows that the search can find a way. */

SCENARIO(jump_alone_takes_wall_3_and_gap_6_and_never_wall_4_or_gap_9)
{
    assert_easy(s, 0, 3, 6);
    assert_true(can_cross(s, 0, 3, 0) && can_cross(s, 0, 0, 7));
    assert_false(can_cross(s, 0, 4, 0));
    assert_false(can_cross(s, 0, 0, 9));
}

SCENARIO(jump_and_dash_take_wall_3_and_gap_9_and_never_wall_4)
{
    assert_easy(s, ABILITY_DASH, 3, 9);
    assert_false(can_cross(s, ABILITY_DASH, 4, 0));
}

SCENARIO(jump_and_plant_take_wall_6_and_gap_12_and_never_wall_7)
{
    assert_easy(s, ABILITY_PLANT, 6, 12);
    assert_true(can_cross(s, ABILITY_PLANT, 6, 0));
    assert_false(can_cross(s, ABILITY_PLANT, 7, 0));
}

SCENARIO(everything_takes_wall_6_and_gap_12_and_never_wall_7_or_gap_26)
{
    assert_easy(s, ABILITIES_DEFAULT, 6, 12);
    assert_false(can_cross(s, ABILITIES_DEFAULT, 7, 0));
    assert_true(can_cross(s, ABILITIES_DEFAULT, 0, 22));
    assert_false(can_cross(s, ABILITIES_DEFAULT, 0, 26));
}

SCENARIO(a_walker_as_a_step_beats_a_wall_of_4)
{
    draw(s, 0, 4, 0);
    placed(s, KIND_PLAYER)->cell = (Cell){EDGE - 3, FLOOR - 2};
    place(s, KIND_WALKER, EDGE - 3, FLOOR - 1)->facing = 1;
    hold(s, NOTHING, 30);
    leap(s, RIGHT | JUMP);
    assert_true(is_across(s, 4, 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jump_alone_takes_wall_3_and_gap_6_and_never_wall_4_or_gap_9),
        cmocka_unit_test(jump_and_dash_take_wall_3_and_gap_9_and_never_wall_4),
        cmocka_unit_test(jump_and_plant_take_wall_6_and_gap_12_and_never_wall_7),
        cmocka_unit_test(everything_takes_wall_6_and_gap_12_and_never_wall_7_or_gap_26),
        cmocka_unit_test(a_walker_as_a_step_beats_a_wall_of_4),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
