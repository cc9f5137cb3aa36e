/* Seeded stages with a planted trap, and their twins in which it is mended. `test_traps N` tries N
 * pairs. */
#include "sim/random_stage.h"
#include "solver/solving.h"

#include <kodama/review/review.h>

#include <stdlib.h>

enum { QUICK_PAIRS = 10, ROWS = 22, TICKS = 3000000 };

typedef enum {
    DEEP_PIT,         /* its twin has planks up one side */
    PIT_WITH_LANTERN, /* a dead end; likewise */
    PIT_UNDER_PLANKS, /* which only a player who drops through finds */
    ONLY_MOUNT,       /* its twin has a burrow */
    KEY_LEFT_BEHIND,  /* a dead end below a drop; its twin has a ladder back */
    PLANT_COUNT,
} Plant;

typedef struct {
    Stage *stage;
    Random random;
    int32_t x, floor;        /* the next column, and the row of feet on its ground */
    int32_t first_x, last_x; /* the columns of the trap */
} Builder;

static void fill(Stage *stage, Cell first, Cell last, Tile tile)
{
    for (int32_t y = first.y; y <= last.y; y++) {
        for (int32_t x = first.x; x <= last.x; x++) {
            stage_set_tile(stage, (Cell){x, y}, tile);
        }
    }
}

static void add_ground(Builder *b, int32_t width, int32_t floor)
{
    fill(b->stage, (Cell){b->x, floor + 1}, (Cell){b->x + width - 1, ROWS - 1}, TILE_SOLID);
    b->x += width;
}

/* Steps and pits that kill, which a player can cross both ways. */
static void add_terrain(Builder *b, int32_t pieces)
{
    for (int32_t i = 0; i < pieces; i++) {
        b->x += random_range(&b->random, 0, 1) * random_range(&b->random, 2, 3);
        b->floor = int_clamp(b->floor + random_range(&b->random, -2, 2), int_min(b->floor, 5),
                             int_max(b->floor, 9));
        add_ground(b, random_range(&b->random, 4, 8), b->floor);
    }
}

static void add_pit(Builder *b, Plant plant, bool is_mended)
{
    int32_t width = random_range(&b->random, 2, 4);
    int32_t bottom = b->floor + random_range(&b->random, 5, 9);
    b->first_x = b->x;
    b->last_x = b->x + width - 1;
    add_ground(b, width, bottom);
    if (plant == PIT_WITH_LANTERN) {
        stage_place(b->stage, KIND_LANTERN, (Cell){b->last_x, bottom});
    }
    if (plant == PIT_UNDER_PLANKS) {
        fill(b->stage, (Cell){b->first_x, b->floor + 1}, (Cell){b->last_x, b->floor + 1},
             TILE_PLANK);
    }
    for (int32_t y = bottom - 1; is_mended && y > b->floor + 1; y -= 2) {
        stage_set_tile(b->stage, (Cell){b->first_x, y}, TILE_PLANK);
    }
}

static void add_thorn_ride(Builder *b, bool is_mended)
{
    int32_t width = random_range(&b->random, 12, 18);
    b->first_x = 0;
    b->last_x = b->x;
    fill(b->stage, (Cell){b->x, b->floor + 1}, (Cell){b->x + width - 1, b->floor + 1}, TILE_THORNS);
    stage_place(b->stage, is_mended ? KIND_BURROW : KIND_WALKER,
                (Cell){b->x + random_range(&b->random, 1, 3), b->floor + 1});
    add_ground(b, width, b->floor + 1);
}

static void add_key_and_drop(Builder *b, bool is_mended)
{
    int32_t key = b->stage->placement_count;
    stage_place(b->stage, KIND_COIN, (Cell){b->x - 2, b->floor - 3});
    int32_t top = b->floor;
    b->floor += random_range(&b->random, 5, 7);
    b->first_x = b->x;
    b->last_x = b->x + 7;
    if (is_mended) {
        fill(b->stage, (Cell){b->x, top + 1}, (Cell){b->x, b->floor}, TILE_LADDER);
    }
    stage_place(b->stage, KIND_LANTERN, (Cell){b->x + 5, b->floor});
    stage_place(b->stage, KIND_GATE, (Cell){b->x + 8, b->floor})->parent = key;
    fill(b->stage, (Cell){b->x + 8, 0}, (Cell){b->x + 8, b->floor - 4}, TILE_SOLID);
    add_ground(b, 9, b->floor);
}

static Builder draw_stage(Stage *stage, int seed, bool is_mended)
{
    Builder b = {stage, {(uint64_t)seed}, 0, 7, 0, 0};
    Plant plant = (Plant)(seed % PLANT_COUNT);
    assert_true(stage_init(stage, 120, ROWS));
    stage->abilities = ABILITY_SLASH;
    stage_place(stage, KIND_PLAYER, (Cell){1, b.floor});
    add_ground(&b, 5, b.floor);
    add_terrain(&b, random_range(&b.random, 0, 4));
    if (random_range(&b.random, 0, 1)) {
        stage_place(stage, KIND_LANTERN, (Cell){b.x - 3, b.floor});
    }
    if (plant == ONLY_MOUNT) {
        add_thorn_ride(&b, is_mended);
    } else if (plant == KEY_LEFT_BEHIND) {
        add_key_and_drop(&b, is_mended);
    } else {
        add_pit(&b, plant, is_mended);
    }
    add_ground(&b, 4, b.floor);
    add_terrain(&b, random_range(&b.random, 0, 3));
    stage_place(stage, KIND_GOAL, (Cell){b.x - 1, b.floor});
    stage_finish(stage);
    return b;
}

static void cancel_after_traps(void *cancel, const Review *review)
{
    *(atomic_bool *)cancel = review->part > REVIEW_TRAPS;
}

static Review review_of(const Stage *stage, int64_t ticks)
{
    atomic_bool cancel = false;
    ReviewOptions options = {.max_ticks = ticks,
                             .cancel = &cancel,
                             .on_progress = cancel_after_traps,
                             .context = &cancel};
    Review review = review_stage(stage, &options);
    assert_int_equal(review.verdict, VERDICT_SOLVED);
    return review;
}

static void assert_leads_there_alive(const Stage *stage, const Trap *trap)
{
    Game *played = play_route(stage, (Start){0}, &trap->route);
    assert_int_equal(played->world.run.state, STATE_PLAYING);
    Cell cell = cell_of_feet(world_hero(&played->world)->position);
    assert_true(int_abs(cell.x - trap->cell.x) <= 1 && cell.y == trap->cell.y);
    game_destroy(played);
}

static bool finds_planted_trap(int seed, int64_t ticks)
{
    Stage stage;
    Builder b = draw_stage(&stage, seed, false);
    Plant plant = (Plant)(seed % PLANT_COUNT);
    bool is_dead_end = plant == PIT_WITH_LANTERN || plant == KEY_LEFT_BEHIND;
    Review review = review_of(&stage, ticks);
    bool found = false;
    for (const Trap *trap = review.traps; trap < review.traps + review.trap_count; trap++) {
        assert_leads_there_alive(&stage, trap);
        found |= trap->cell.x >= b.first_x && trap->cell.x <= b.last_x &&
                 trap->retry_frees != is_dead_end &&
                 (trap->lost_mount != 0) == (plant == ONLY_MOUNT);
    }
    if (!found) {
        print_message("seed %d: the trap of type %d was missed\n", seed, plant);
    }
    review_free(&review);
    stage_free(&stage);
    return found;
}

static void planted_traps_are_found(void **state)
{
    int pairs = *(int *)*state;
    int found = 0;
    for (int seed = 0; seed < pairs; seed++) {
        found += finds_planted_trap(seed, pairs == QUICK_PAIRS ? TICKS : REVIEW_TICKS);
    }
    print_message("%d of %d planted traps were found\n", found, pairs);
    assert_true(found * 100 >= pairs * 95);
}

static void their_mended_twins_have_no_dead_end(void **state)
{
    int pairs = *(int *)*state;
    int traps = 0;
    for (int seed = 0; seed < pairs; seed++) {
        Stage stage;
        draw_stage(&stage, seed, true);
        Review review = review_of(&stage, pairs == QUICK_PAIRS ? TICKS : REVIEW_TICKS);
        assert_false(review.cut_short[REVIEW_TRAPS]);
        assert_int_equal(review_dead_end_count(&review), 0);
        traps += review.trap_count;
        review_free(&review);
        stage_free(&stage);
    }
    print_message("the %d twins were said to have %d traps\n", pairs, traps);
}

static void a_search_too_short_for_a_long_stage_calls_nothing_a_trap(void **state)
{
    (void)state;
    StageFile file = load_stage(PROJECT_DIR "/stages/examples/showcase.csv");
    Review review = review_of(&file.stage, TICKS);
    assert_int_equal(review.trap_count, 0);
    assert_true(review.cut_short[REVIEW_TRAPS]);
    review_free(&review);
    stage_file_free(&file);
}

int main(int argc, char **argv)
{
    int pairs = argc > 1 ? (int)strtol(argv[1], NULL, 10) : QUICK_PAIRS;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(planted_traps_are_found, &pairs),
        cmocka_unit_test_prestate(their_mended_twins_have_no_dead_end, &pairs),
        cmocka_unit_test(a_search_too_short_for_a_long_stage_calls_nothing_a_trap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
