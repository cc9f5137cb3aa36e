/* The proofs alone against random play, with no search in front of them: for every kind and every
 * tile, the hero never gets to a place that a proof has ruled out. `test_impossibility_property N`
 * tries N stages for each kind and tile.
 *
 * Each stage is a yard between a closed room and a cliff. The kind or tile on trial is put into the
 * yard, into the room, or on top of the cliff, and the proofs say how high and how far the hero can
 * get with it. Play goes on from cells that it has seldom been in, so it presses on those bounds.
 */
#include "sim/random_stage.h"
#include "solving.h"

#include "solver/impossibility.h"

#include <stdlib.h>
#include <string.h>

enum { QUICK_STAGES = 24, BURSTS = 150, BURSTS_IF_ONLY_WALLS = 20, BURST_TICKS = 50 };

enum {
    COLUMNS = 24,
    ROWS = 16,
    FLOOR = ROWS - 2, /* the row of feet that stand on the ground */
    ROOM_WALL = 3,    /* the column between the room and the yard */
    CLIFF = 20,       /* the first column of the cliff */
};

typedef enum { IN_THE_YARD, IN_THE_ROOM, ON_THE_CLIFF, SITE_COUNT } Site;

/* One of the two is on trial. */
typedef struct {
    Kind kind;
    Tile tile;
    bool is_gated; /* the room has a gate for a wall */
} Subject;

static void fill(Stage *stage, Cell first, Cell last, Tile tile)
{
    for (int32_t y = first.y; y <= last.y; y++) {
        for (int32_t x = first.x; x <= last.x; x++) {
            stage_set_tile(stage, (Cell){x, y}, tile);
        }
    }
}

static Cell random_cell(Random *random, Site site, int32_t cliff_top)
{
    int32_t height = random_range(random, 0, 1) ? 0 : random_range(random, 1, 3);
    if (site == IN_THE_ROOM) {
        return (Cell){random_range(random, 1, ROOM_WALL - 1), FLOOR - height};
    }
    if (site == ON_THE_CLIFF) {
        return (Cell){random_range(random, CLIFF, COLUMNS - 1), cliff_top - 1 - height};
    }
    return (Cell){random_range(random, ROOM_WALL + 2, CLIFF - 1), FLOOR - height};
}

static void add_character(Stage *stage, Random *random, Kind kind, Cell cell)
{
    Placement *placement = stage_place(stage, kind, cell);
    placement->facing = random_range(random, 0, 3) > 0 ? 1 : -1;
    for (int i = 0; i < MAX_OPTIONS; i++) {
        const OptionSpec *spec = &kind_info(kind)->options[i];
        if (spec->name && (spec->type == OPTION_CHOICE || random_range(random, 0, 1))) {
            placement->options[i] = random_option(stage, random, spec);
        }
    }
    if (random_range(random, 0, 9) == 0) {
        placement->parent = random_range(random, 0, stage->placement_count - 2);
    }
    stage->placement_count -= !stage_fits(stage, placement);
}

static Kind kind_named(const char *name)
{
    Kind kind = KIND_PLAYER;
    while (strcmp(kind_name(kind), name) != 0) {
        kind++;
    }
    return kind;
}

/* Adds a character of the kind anywhere, and returns a list of it; or an empty one. */
static LinkList add_linked(Stage *stage, Random *random, Kind kind, int32_t cliff_top)
{
    int32_t slot = stage->placement_count;
    Site site = (Site)random_range(random, 0, SITE_COUNT - 1);
    add_character(stage, random, kind, random_cell(random, site, cliff_top));
    return stage_add_links(stage, &slot, stage->placement_count - slot);
}

/* Gives the last character the others that its options name, and sometimes a sender. */
static void add_links(Stage *stage, Random *random, int32_t cliff_top)
{
    int32_t slot = stage->placement_count - 1;
    Kind kind = stage->placements[slot].kind;
    for (int i = 0; i < MAX_OPTIONS; i++) {
        const OptionSpec *spec = &kind_info(kind)->options[i];
        if (spec->type == OPTION_IDS && random_range(random, 0, 3) > 0) {
            Kind named = spec->choices ? kind_named(spec->choices[0]) : KIND_MARKER;
            LinkList list = add_linked(stage, random, named, cliff_top);
            stage->placements[slot].options[i] = list;
        }
    }
    if (kind_receives_signals(kind) && random_range(random, 0, 2) == 0) {
        const Kind senders[] = {KIND_SWITCH, KIND_ZONE, KIND_KEY, KIND_LANTERN};
        Kind sender = senders[random_range(random, 0, COUNT_OF(senders) - 1)];
        LinkList list = add_linked(stage, random, sender, cliff_top);
        Placement *receiver = &stage->placements[slot];
        *(random_range(random, 0, 2) ? &receiver->on : &receiver->off) = list;
    }
}

static void add_patch(Stage *stage, Random *random, Tile tile, Cell corner)
{
    int32_t left =
        int_max(corner.x - random_range(random, 0, 2), corner.x > ROOM_WALL ? ROOM_WALL + 2 : 1);
    fill(stage, (Cell){left, corner.y - random_range(random, 0, 1)}, corner, tile);
}

static void add_gate(Stage *stage, Random *random, int32_t cliff_top)
{
    const Kind senders[] = {KIND_SWITCH, KIND_ZONE, KIND_KEY, KIND_COIN, KIND_LANTERN};
    fill(stage, (Cell){ROOM_WALL, FLOOR - 2}, (Cell){ROOM_WALL, FLOOR}, TILE_AIR);
    LinkList list = add_linked(stage, random,
                               senders[random_range(random, 0, COUNT_OF(senders) - 1)], cliff_top);
    stage_place(stage, KIND_GATE, (Cell){ROOM_WALL, FLOOR})->on = list;
}

static bool can_be_placed(Kind kind)
{
    return kind != KIND_PLAYER && !(kind_info(kind)->roles & ROLE_SPAWNED_ONLY);
}

static void draw_stage(Stage *stage, Random *random, Subject subject, Site site)
{
    assert_true(stage_init(stage, COLUMNS, ROWS));
    stage->abilities = random_range(random, 0, 1) ? 0 : random_range(random, 0, ABILITIES_DEFAULT);
    int32_t cliff_top = FLOOR - random_range(random, 3, 8);
    fill(stage, (Cell){0, 0}, (Cell){ROOM_WALL, FLOOR}, TILE_SOLID);
    fill(stage, (Cell){1, FLOOR - 4}, (Cell){ROOM_WALL - 1, FLOOR}, TILE_AIR);
    fill(stage, (Cell){CLIFF, cliff_top}, (Cell){COLUMNS - 1, FLOOR}, TILE_SOLID);
    fill(stage, (Cell){0, FLOOR + 1}, (Cell){COLUMNS - 1, FLOOR + 1}, TILE_SOLID);
    stage_place(stage, KIND_PLAYER, (Cell){ROOM_WALL + 1, FLOOR});

    /* Half of the stages have a second tile and kind, since some only help in pairs. */
    bool has_others = random_range(random, 0, 1);
    if (has_others) {
        Tile other = (Tile)random_range(random, 0, TILE_COUNT - 1);
        add_patch(stage, random, other, random_cell(random, IN_THE_YARD, cliff_top));
    }
    if (subject.kind == KIND_NONE) {
        add_patch(stage, random, subject.tile, random_cell(random, site, cliff_top));
        add_patch(stage, random, subject.tile, random_cell(random, IN_THE_YARD, cliff_top));
    } else {
        add_character(stage, random, subject.kind, random_cell(random, site, cliff_top));
        add_links(stage, random, cliff_top);
    }
    Kind other = (Kind)random_range(random, KIND_PLAYER, KIND_COUNT - 1);
    if (has_others && can_be_placed(other)) {
        Site other_site = (Site)random_range(random, 0, SITE_COUNT - 1);
        add_character(stage, random, other, random_cell(random, other_site, cliff_top));
    }
    if (subject.is_gated) {
        add_gate(stage, random, cliff_top);
    }
    stage_finish(stage);
    stage->edge_clears = false;
}

/* Whether a coin at any corner of the hero would be called out of its reach. */
static bool is_ruled_out(const Flood *flood, const Character *hero)
{
    Box box = character_box(hero);
    for (int corner = 0; flood && corner < 4; corner++) {
        Fixed x = corner & 1 ? box.right - 1 : box.left;
        Fixed y = corner & 2 ? box.bottom - 1 : box.top;
        if (!flood_touches(flood, (Box){x, y, x + 1, y + 1})) {
            return true;
        }
    }
    return false;
}

/* The first world in which the hero stood in each cell, the latest last. */
typedef struct {
    bool seen[ROWS][COLUMNS];
    uint8_t *snapshots[ROWS * COLUMNS + 1];
    int32_t count;
} Visits;

static void add_visit(Visits *visits, const Game *played)
{
    uint8_t *snapshot = memory_alloc(world_pack_bound(played->stage));
    world_pack(&played->world, played->stage, snapshot);
    visits->snapshots[visits->count++] = snapshot;
}

/* Returns the flood that the hero got out of, or NULL. The game is left at that tick. */
static const Flood *play_burst(Game *played, Random *random, Visits *visits, Flood *const floods[2])
{
    const Character *hero = world_hero(&played->world);
    Buttons held = (Buttons)random_range(random, 0, BUTTON_RETRY - 1) | BUTTON_JUMP;
    bool retries = random_range(random, 0, 9) == 0;
    for (int i = 0; i < BURST_TICKS && played->world.run.state == STATE_PLAYING; i++) {
        held = random_buttons(random, held);
        game_step(played, retries && i == 0 ? BUTTON_RETRY : held);
        for (int j = 0; j < 2 && played->world.run.state != STATE_DEAD; j++) {
            if (is_ruled_out(floods[j], hero)) {
                return floods[j];
            }
        }
        Cell cell = cell_of_feet(hero->position);
        bool is_held_up = hero->footing != FOOTING_AIR || played->world.run.hero.in_water;
        if (is_held_up && stage_contains(played->stage, cell) && !visits->seen[cell.y][cell.x]) {
            visits->seen[cell.y][cell.x] = true;
            add_visit(visits, played);
        }
    }
    return NULL;
}

/* Returns whether the proof with gravity ruled anything out. */
static bool try_stage(Subject subject, int seed)
{
    Random random = {(uint64_t)seed * (KIND_COUNT + TILE_COUNT) + subject.kind + subject.tile};
    Stage stage;
    draw_stage(&stage, &random, subject, (Site)(seed % SITE_COUNT));
    Game *origin = game_create(&stage, (Start){0});
    Game *played = game_create(&stage, (Start){0});
    Task task = {.stage = &stage, .origin = &origin->world};
    Flood *floods[] = {impossibility_flood(&task, false), impossibility_flood(&task, true)};
    bool proved = floods[1] != NULL;
    Visits visits = {0};
    add_visit(&visits, played);
    for (int i = 0; i < (proved ? BURSTS : BURSTS_IF_ONLY_WALLS); i++) {
        int32_t from =
            random_range(&random, random_range(&random, 0, visits.count - 1), visits.count - 1);
        world_unpack(&played->world, &stage, played->workspace, visits.snapshots[from]);
        const Flood *broken = play_burst(played, &random, &visits, floods);
        if (broken) {
            Cell cell = cell_of_feet(world_hero(&played->world)->position);
            fail_msg("%s, seed %d: the hero got to %d,%d, which the proof %s gravity rules out",
                     subject.kind ? kind_name(subject.kind) : tile_name(subject.tile), seed, cell.x,
                     cell.y, broken == floods[1] ? "with" : "without");
        }
    }
    while (visits.count > 0) {
        free(visits.snapshots[--visits.count]);
    }
    flood_destroy(floods[0]);
    flood_destroy(floods[1]);
    game_destroy(origin);
    game_destroy(played);
    stage_free(&stage);
    return proved;
}

static int count_proofs(Subject subject, int stages)
{
    int proofs = 0;
    for (int seed = 1; seed <= stages; seed++) {
        proofs += try_stage(subject, seed);
    }
    return proofs;
}

static void no_kind_takes_the_hero_to_a_place_that_is_ruled_out(void **state)
{
    int stages = *(int *)*state;
    int tried = 0;
    int proofs = 0;
    for (Kind kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        if (can_be_placed(kind)) {
            proofs += count_proofs((Subject){.kind = kind}, stages);
            tried += stages;
        }
    }
    print_message("gravity ruled places out in %d of %d stages\n", proofs, tried);
    assert_true(proofs > tried / 3);
}

/* The room's wall is a gate, so the proofs rest on whether its sender can be reached. */
static void no_gate_that_is_called_a_wall_ever_opens(void **state)
{
    int stages = *(int *)*state;
    assert_true(count_proofs((Subject){.kind = KIND_NONE, .tile = TILE_AIR, .is_gated = true},
                             8 * stages) > stages);
}

static void no_tile_takes_the_hero_to_a_place_that_is_ruled_out(void **state)
{
    int stages = *(int *)*state;
    int proofs = 0;
    for (Tile tile = TILE_AIR; tile < TILE_COUNT; tile++) {
        proofs += count_proofs((Subject){.tile = tile}, stages);
    }
    print_message("gravity ruled places out in %d of %d stages\n", proofs, TILE_COUNT * stages);
    assert_true(proofs > TILE_COUNT * stages / 3);
}

int main(int argc, char **argv)
{
    int stages = argc > 1 ? (int)strtol(argv[1], NULL, 10) : QUICK_STAGES;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(no_kind_takes_the_hero_to_a_place_that_is_ruled_out, &stages),
        cmocka_unit_test_prestate(no_gate_that_is_called_a_wall_ever_opens, &stages),
        cmocka_unit_test_prestate(no_tile_takes_the_hero_to_a_place_that_is_ruled_out, &stages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
