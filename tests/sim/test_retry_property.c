/* Retries and returns from thorns in seeded stages, which are strewn with lanterns and gates. */
#include "random_stage.h"

#include "character_class.h"
#include "collision/terrain.h"
#include "support/unit.h"

#include <kodama/sim/game.h>
#include <kodama/sim/signals.h>

#include <stdlib.h>

enum { STAGES = 400, VISITS = 8, TICKS_A_VISIT = 50, EXTRA_LANTERNS = 5, EXTRA_GATES = 2 };

/* Rows above the stage, through which the hero can get over a wall. */
enum { SKY_ROWS = 30 };

typedef struct {
    int seed;
    Random random;
    Stage stage;
    Game *game;
    bool opened[MAX_CHARACTERS]; /* gates that were open for good when a lantern was last touched */
    int retries, moved, kept_open, returns;
} Check;

#define CHECK(check, condition)                                                        \
    if (!(condition)) {                                                                \
        fail_msg("seed %d, tick %d: %s", (check)->seed, (check)->game->world.run.tick, \
                 #condition);                                                          \
    }

static Placement *try_place(Check *check, Kind kind)
{
    Stage *stage = &check->stage;
    int32_t x = random_range(&check->random, 0, stage->columns - 1);
    Placement placement =
        placement_make(kind, (Cell){x, random_range(&check->random, 0, stage->rows - 2)});
    return stage_fits(stage, &placement) ? stage_place(stage, kind, placement.cell) : NULL;
}

static void make_stage(Check *check)
{
    Stage *stage = &check->stage;
    random_stage(stage, &check->random);
    for (int i = 0; i < EXTRA_LANTERNS; i++) {
        try_place(check, KIND_LANTERN);
    }
    for (int i = 0; i < EXTRA_GATES; i++) {
        int32_t parent = random_range(&check->random, 0, stage->placement_count - 1);
        Placement *gate = try_place(check, KIND_GATE);
        if (gate) {
            gate->parent = parent;
        }
    }
    stage_finish(stage);
}

static bool meets_kind(const World *world, Box box, Kind kind)
{
    for (int32_t slot = 0; slot >= 0; slot = world_next_live(world, slot + 1)) {
        const Character *other = &world->characters[slot];
        if (other->kind == (int32_t)kind && box_overlaps(box, character_box(other))) {
            return true;
        }
    }
    return false;
}

static bool meets_body_or_enemy(const World *world, Box box)
{
    for (int32_t slot = 1; (slot = world_next_live(world, slot)) >= 0; slot++) {
        const Character *other = &world->characters[slot];
        bool harms = (class_of(other)->info.roles & (ROLE_ENEMY | ROLE_SCENERY)) == ROLE_ENEMY;
        if (((other->body & BODY_SOLID) || harms) && box_overlaps(box, character_box(other))) {
            return true;
        }
    }
    return false;
}

static bool meets_danger(const World *world, Box box)
{
    for (int32_t slot = 1; (slot = world_next_live(world, slot)) >= 0; slot++) {
        const Character *other = &world->characters[slot];
        if (class_of(other)->danger && box_overlaps(box, class_of(other)->danger(other))) {
            return true;
        }
    }
    return false;
}

static bool is_safe(const Check *check, Vec feet)
{
    const World *world = &check->game->world;
    Terrain terrain = world_terrain(world, &check->stage);
    Box box = box_on_feet(feet, world_hero(world)->size);
    return !terrain_overlaps(terrain, box) && terrain_holds(terrain, box) &&
           !terrain_thorns_touch(terrain, box) &&
           !tile_has(terrain_tile_at(terrain, feet), TRAIT_CRUMBLES | TRAIT_BURNS) &&
           !meets_body_or_enemy(world, box) && !meets_kind(world, box, KIND_SPRING) &&
           !meets_danger(world, box);
}

static bool is_open(const Check *check, Cell cell)
{
    const Stage *stage = &check->stage;
    const World *world = &check->game->world;
    return cell.x >= 0 && cell.x < stage->columns && cell.y >= -SKY_ROWS && cell.y < stage->rows &&
           !tile_is_block(world_tile(world, stage, cell)) &&
           !meets_kind(world, box_grown(cell_box(cell), -CELL / 3, -CELL / 3), KIND_GATE);
}

/* Whether a path past no block and no shut gate leads there from where the hero has been. */
static bool is_on_the_heros_side(const Check *check, Cell place)
{
    const Stage *stage = &check->stage;
    const Run *run = &check->game->world.run;
    int cells = stage->columns * (stage->rows + SKY_ROWS);
    bool *seen = calloc((size_t)cells, sizeof *seen);
    Cell *queue = calloc((size_t)cells + 3, sizeof *queue);
    int count = 0;
    queue[count++] = stage->placements[run->lantern].cell;
    queue[count++] = cell_of_feet(run->visit.feet);
    queue[count++] = run->visit.firm_cell;
    bool found = false;
    for (int head = 0; head < count && !found; head++) {
        Cell cell = queue[head];
        found = cell.x == place.x && cell.y == place.y;
        const Cell next[] = {
            {cell.x, cell.y + 1}, {cell.x - 1, cell.y}, {cell.x + 1, cell.y}, {cell.x, cell.y - 1}};
        for (int i = 0; i < COUNT_OF(next); i++) {
            int index = (next[i].y + SKY_ROWS) * stage->columns + next[i].x;
            if (is_open(check, next[i]) && !seen[index]) {
                seen[index] = true;
                queue[count++] = next[i];
            }
        }
    }
    free(queue);
    free(seen);
    return found;
}

static void check_place(Check *check)
{
    const World *world = &check->game->world;
    Vec feet = world_hero(world)->position;
    Vec start = check->stage.start[HERO_SLOT].position;
    Vec lantern = check->stage.start[world->run.lantern].position;
    check->retries++;
    if (feet.x == lantern.x && feet.y == lantern.y && (feet.x != start.x || feet.y != start.y)) {
        CHECK(check, is_safe(check, feet));
        return;
    }
    bool is_there = feet.x == lantern.x && feet.y == lantern.y;
    CHECK(check, is_there || !is_safe(check, lantern));
    if (feet.x == start.x && feet.y == start.y) {
        return;
    }
    check->moved++;
    CHECK(check, is_safe(check, feet));
    CHECK(check, is_on_the_heros_side(check, world->run.hero.firm_cell));
}

/* It knows the kinds, where the rules go by flags. */
static bool is_open_for_good(const Check *check, int32_t gate)
{
    int32_t slot = check->stage.placements[gate].parent;
    const World *world = &check->game->world;
    if (check->stage.placements[gate].kind != KIND_GATE || slot == NO_PARENT) {
        return false;
    }
    const Character *parent = world_find(world, (Handle){slot, 1});
    /* What has yet to come out of its pot is not beaten, unless it was before a retry. */
    if (receiver_is_awaited(world, &check->stage, slot)) {
        return world->characters[slot].done & DONE_REMOVED;
    }
    /* Some enemies live on when they are beaten. */
    if (parent && (parent->done & DONE_REMOVED)) {
        return true;
    }
    if (parent && (parent->kind == KIND_ZONE || parent->kind == KIND_BRAZIER ||
                   parent->kind == KIND_CHASE || parent->kind == KIND_POT ||
                   parent->kind == KIND_CHEST || parent->kind == KIND_LIGHTNING)) {
        return class_of(parent)->signal(parent) &&
               class_of(parent)->latches(&check->stage.placements[slot]);
    }
    return !parent || (parent->kind == KIND_SWITCH && character_pose(world, parent)[0] == 'd' &&
                       class_of(parent)->latches(&check->stage.placements[slot]));
}

static void check_gates(Check *check)
{
    for (int32_t slot = 0; slot < check->stage.placement_count; slot++) {
        if (check->stage.placements[slot].kind == KIND_GATE) {
            CHECK(check,
                  check->opened[slot] == (check->game->world.characters[slot].size.y < CELL));
            check->kept_open += check->opened[slot];
        }
    }
}

/* The hero can touch a lantern and then a gate's key in one tick. */
static bool key_came_after_lantern(const Check *check, int32_t gate)
{
    int32_t slot = check->stage.placements[gate].parent;
    const Events *events = &check->game->events;
    for (int32_t i = 0; i < events->count && slot != NO_PARENT; i++) {
        const Character *key = &check->game->world.characters[slot];
        if (events->items[i].slot == slot && (key->done & ~key->kept & DONE_COLLECTED)) {
            return true;
        }
    }
    return false;
}

/* What the run keeps is overwritten whenever the hero touches a lantern, so this marks it first.
 * Only a retry reads it. */
static void step(Check *check, Buttons held)
{
    World *world = &check->game->world;
    int32_t coins = world->run.kept.coins;
    world->run.kept.coins = -1;
    game_step(check->game, held);
    if (world->run.kept.coins == -1) {
        world->run.kept.coins = coins;
    } else {
        for (int32_t slot = 0; slot < check->stage.placement_count; slot++) {
            check->opened[slot] |=
                is_open_for_good(check, slot) && !key_came_after_lantern(check, slot);
        }
    }
    if (events_include(&check->game->events, EVENT_RETURN)) {
        check->returns++;
        CHECK(check, !meets_body_or_enemy(world, character_box(world_hero(world))));
    }
}

/* Takes the hero to some character, plays there for a moment, and retries. */
static void visit(Check *check)
{
    const World *world = &check->game->world;
    Buttons held = 0;
    for (int tick = 0; tick < TICKS_A_VISIT; tick++) {
        if (tick % 10 == 0 && world->run.state == STATE_PLAYING) {
            int32_t last = check->stage.placement_count - 1;
            int32_t first = tick % 20 ? 0 : int_max(0, last - EXTRA_LANTERNS - EXTRA_GATES);
            game_move_hero(check->game,
                           check->stage.start[random_range(&check->random, first, last)].position);
        }
        held = random_buttons(&check->random, held) & (Buttons)~BUTTON_RETRY;
        step(check, held);
    }
    game_step(check->game, BUTTON_RETRY);
    if (world->run.state == STATE_PLAYING && world->run.lantern != 0) {
        check_place(check);
        check_gates(check);
    }
}

TEST(a_retry_is_safe_and_near_and_keeps_just_the_gates_that_were_open_at_the_lantern)
{
    int retries = 0;
    int moved = 0;
    int kept_open = 0;
    int returns = 0;
    for (int seed = 1; seed <= STAGES; seed++) {
        Check check = {.seed = seed, .random = {(uint64_t)seed}};
        make_stage(&check);
        check.game = game_create(&check.stage, random_purchases((uint64_t)seed));
        for (int i = 0; i < VISITS; i++) {
            visit(&check);
        }
        retries += check.retries;
        moved += check.moved;
        kept_open += check.kept_open;
        returns += check.returns;
        game_destroy(check.game);
        stage_free(&check.stage);
    }
    print_message("%d retries, %d of them moved; %d gates kept open; %d returns from thorns\n",
                  retries, moved, kept_open, returns);
    assert_true(moved > STAGES && kept_open > STAGES / 4 && returns > STAGES / 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_retry_is_safe_and_near_and_keeps_just_the_gates_that_were_open_at_the_lantern),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
