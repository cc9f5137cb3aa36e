#include "random_stage.h"

#include "support/unit.h"

#include "character_class.h"

#include <kodama/sim/signals.h>

#include <string.h>

int32_t random_range(Random *random, int32_t low, int32_t high)
{
    random->state = random->state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return low + (int32_t)((random->state >> 33) % (uint32_t)(high - low + 1));
}

static bool chance(Random *random, int32_t percent)
{
    return random_range(random, 1, 100) <= percent;
}

static Cell random_cell(const Stage *stage, Random *random)
{
    int32_t x = random_range(random, 0, stage->columns - 1);
    return (Cell){x, random_range(random, 0, stage->rows - 2)};
}

/* Rolling ground with slopes and pits. */
static void lay_ground(Stage *stage, Random *random)
{
    int32_t level = stage->rows - 2;
    for (int32_t x = 0; x < stage->columns; x++) {
        int32_t slope = chance(random, 30) ? random_range(random, -1, 1) : 0;
        if (slope > 0 && level < stage->rows - 1) {
            stage_set_tile(stage, (Cell){x, level++}, TILE_SLOPE_DOWN);
        } else if (slope < 0 && level > 3) {
            stage_set_tile(stage, (Cell){x, level - 1}, TILE_SLOPE_UP);
        } else if (chance(random, 4)) {
            continue;
        }
        for (int32_t y = level; y < stage->rows; y++) {
            stage_set_tile(stage, (Cell){x, y}, TILE_SOLID);
        }
        level -= slope < 0 && level > 3;
    }
}

static void scatter_tiles(Stage *stage, Random *random)
{
    for (int32_t patches = random_range(random, 0, stage->columns); patches > 0; patches--) {
        Tile tile = (Tile)random_range(random, 0, TILE_COUNT - 1);
        Cell corner = random_cell(stage, random);
        int32_t width = random_range(random, 1, 4);
        int32_t height = random_range(random, 1, tile == TILE_WATER ? 4 : 2);
        for (int32_t i = 0; i < width * height; i++) {
            stage_set_tile(stage, (Cell){corner.x + i % width, corner.y + i / width}, tile);
        }
    }
}

static Kind random_kind(Random *random, int32_t roles)
{
    for (;;) {
        Kind kind = (Kind)random_range(random, KIND_PLAYER + 1, KIND_COUNT - 1);
        int32_t has = kind_info(kind)->roles;
        if ((has & roles) == roles && !(has & ROLE_SPAWNED_ONLY)) {
            return kind;
        }
    }
}

int32_t random_option(const Stage *stage, Random *random, const OptionSpec *spec)
{
    int32_t choices = 1;
    switch (spec->type) {
    case OPTION_NUMBER:
        return random_range(random, spec->min, int_min(spec->max, spec->min + 100));
    case OPTION_COLUMN:
        return random_range(random, 0, stage->columns - 1);
    case OPTION_ROW:
        return random_range(random, 0, stage->rows - 1);
    case OPTION_MOUNT:
        return (int32_t)random_kind(random, ROLE_MOUNT);
    case OPTION_CHOICE:
        while (spec->choices[choices]) {
            choices++;
        }
        return random_range(random, 0, choices - 1);
    default:
        return spec->fallback;
    }
}

static bool is_crowded(Stage *stage, int32_t slot)
{
    stage_finish(stage);
    const Character *self = &stage->start[slot];
    for (const Character *other = stage->start; other < stage->start + stage->placement_count;
         other++) {
        if (other == self) {
            continue;
        }
        /* Where two arenas overlap the lower slot's boss is fought, so slots would matter. */
        if (kind_info((Kind)self->kind)->roles & kind_info((Kind)other->kind)->roles & ROLE_BOSS) {
            return true;
        }
        bool may_overlap = self->kind != other->kind && !(self->body & other->body & BODY_SOLID);
        if (!may_overlap && box_overlaps(character_box(self), character_box(other))) {
            return true;
        }
    }
    return false;
}

static bool last_is_crowded(Stage *stage)
{
    return is_crowded(stage, stage->placement_count - 1);
}

static void try_place(Stage *stage, Random *random, Kind kind)
{
    Placement *placement = stage_place(stage, kind, random_cell(stage, random));
    placement->facing = chance(random, 50) ? -1 : 1;
    for (int i = 0; i < MAX_OPTIONS; i++) {
        const OptionSpec *spec = &kind_info(kind)->options[i];
        if (spec->name && chance(random, 60)) {
            placement->options[i] = random_option(stage, random, spec);
        }
    }
    if (chance(random, kind_info(kind)->roles & ROLE_NEEDS_PARENT ? 90 : 8)) {
        placement->parent = random_range(random, 0, stage->placement_count - 2);
    }
    if (!stage_fits(stage, placement) || last_is_crowded(stage)) {
        stage->placement_count--;
    }
}

/* With at most this many characters. */
static void fill(Stage *stage, Random *random, int32_t most)
{
    lay_ground(stage, random);
    scatter_tiles(stage, random);
    stage->wake_cells = chance(random, 30) ? random_range(random, 1, 10) : WAKE_DEFAULT;
    Placement *player = stage_place(stage, KIND_PLAYER, random_cell(stage, random));
    if (!stage_fits(stage, player)) {
        player->cell = stage_default_start(stage);
    }
    for (int32_t tries = random_range(random, 0, most); tries > 0; tries--) {
        try_place(stage, random, random_kind(random, chance(random, 40) ? ROLE_ENEMY : 0));
    }
    stage_finish(stage);
}

void random_stage(Stage *stage, Random *random)
{
    int32_t columns = random_range(random, 5, 50);
    assert_true(stage_init(stage, columns, random_range(random, 6, 20)));
    fill(stage, random, 2 * columns);
}

void random_long_stage(Stage *stage, Random *random)
{
    int32_t columns = random_range(random, 60, 450);
    assert_true(stage_init(stage, columns, random_range(random, 10, 40)));
    fill(stage, random, 300);
    stage->wake_cells = chance(random, 25) ? WAKE_ALL : stage->wake_cells;
    stage_finish(stage);
}

/* A slot whose kind passes the test, or 0 if a few tries find none. */
static int32_t random_slot(const Stage *stage, Random *random, bool (*test)(Kind kind))
{
    for (int tries = 0; tries < 30; tries++) {
        int32_t slot = random_range(random, 0, stage->placement_count - 1);
        if (test(stage->placements[slot].kind)) {
            return slot;
        }
    }
    return 0;
}

static bool is_door(Kind kind)
{
    return kind_info(kind)->roles & ROLE_DOOR;
}

/* These are the senders that random play sets off most. */
static bool is_zone_or_key(Kind kind)
{
    return kind_sends_signal(kind) && (kind_info(kind)->roles & (ROLE_AREA | ROLE_KEY));
}

static LinkList random_senders(Stage *stage, Random *random)
{
    int32_t slots[3];
    int32_t count = chance(random, 60) ? 1 : random_range(random, 2, COUNT_OF(slots));
    for (int32_t i = 0; i < count; i++) {
        slots[i] =
            random_slot(stage, random, chance(random, 50) ? is_zone_or_key : kind_sends_signal);
    }
    return stage_add_links(stage, slots, count);
}

/* Random play stays near the start, so this is where it will meet a thing. */
static void place_near_hero(Stage *stage, Random *random, Kind kind)
{
    Cell cell = stage->placements[HERO_SLOT].cell;
    cell.x = int_clamp(cell.x + random_range(random, -1, 4), 0, stage->columns - 1);
    cell.y = int_max(cell.y, 0);
    while (cell.y < stage->rows - 1 &&
           !tile_is_block(stage_tile(stage, (Cell){cell.x, cell.y + 1}))) {
        cell.y++;
    }
    if (!stage_fits(stage, stage_place(stage, kind, cell)) || last_is_crowded(stage)) {
        stage->placement_count--;
    }
}

void random_hunt(Stage *stage, Random *random)
{
    static const Kind PARTS[] = {KIND_WALKER, KIND_MONKEY, KIND_BAT, KIND_WISP, KIND_BRAZIER};
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        place_near_hero(stage, random, PARTS[i]);
    }
    stage_finish(stage);
}

void random_ride(Stage *stage, Random *random)
{
    static const Kind MOUNTS[] = {KIND_WALKER,  KIND_HOPPER,  KIND_FLYER, KIND_CHARGER,
                                  KIND_SPITTER, KIND_FLOATER, KIND_GUARD};
    static const Kind FOES[] = {KIND_SPIKY, KIND_GUARD, KIND_FLYER, KIND_CRAB};
    Placement *hero = &stage->placements[HERO_SLOT];
    Cell under = hero->cell;
    hero->cell.y -= 2;
    if (hero->cell.y >= 0 && stage_fits(stage, hero) && !is_crowded(stage, HERO_SLOT)) {
        Kind kind = MOUNTS[random_range(random, 0, COUNT_OF(MOUNTS) - 1)];
        if (!stage_fits(stage, stage_place(stage, kind, under)) || last_is_crowded(stage)) {
            stage->placement_count--;
        }
    } else {
        hero->cell = under;
    }
    for (int i = 0; i < COUNT_OF(FOES); i++) {
        place_near_hero(stage, random, FOES[i]);
    }
    stage_finish(stage);
}

/* Every path gets a few markers of its own. */
static void lay_paths(Stage *stage, Random *random)
{
    for (int32_t slot = stage->placement_count - 1; slot > HERO_SLOT; slot--) {
        for (int i = 0; i < MAX_OPTIONS; i++) {
            const OptionSpec *spec = &kind_info(stage->placements[slot].kind)->options[i];
            if (spec->type != OPTION_IDS || strcmp(spec->name, "path") != 0 || chance(random, 25)) {
                continue;
            }
            int32_t markers[4];
            int32_t count = random_range(random, 1, COUNT_OF(markers));
            for (int32_t n = 0; n < count; n++) {
                markers[n] = stage->placement_count;
                stage_place(stage, KIND_MARKER, random_cell(stage, random));
            }
            /* A path can change where its follower starts. */
            Placement *placement = &stage->placements[slot];
            Placement before = *placement;
            placement->options[i] = stage_add_links(stage, markers, count);
            if (!stage_fits(stage, placement) || is_crowded(stage, slot)) {
                *placement = before;
            }
        }
    }
}

void random_hazards(Stage *stage, Random *random)
{
    static const Kind PARTS[] = {KIND_PLATFORM, KIND_FALLING_STONE, KIND_PENDULUM,
                                 KIND_CRUSHER,  KIND_PHANTOM_BLOCK, KIND_STEAM,
                                 KIND_GEYSER,   KIND_SCREEN};
    for (int i = 0; i < 4 * COUNT_OF(PARTS); i++) {
        try_place(stage, random, PARTS[i % COUNT_OF(PARTS)]);
    }
    try_place(stage, random, KIND_CHASE);
    stage_finish(stage);
}

void random_wiring(Stage *stage, Random *random)
{
    static const Kind PARTS[] = {KIND_ZONE, KIND_KEY, KIND_DOOR, KIND_DOOR, KIND_GATE};
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        if (chance(random, 60)) {
            place_near_hero(stage, random, PARTS[i]);
        }
    }
    lay_paths(stage, random);
    for (int32_t slot = HERO_SLOT + 1; slot < stage->placement_count; slot++) {
        Placement *placement = &stage->placements[slot];
        int32_t far = is_door(placement->kind) ? random_slot(stage, random, is_door) : 0;
        if (far != 0 && far != slot) {
            placement->options[0] = stage_add_links(stage, &far, 1);
        }
        if (kind_receives_signals(placement->kind) &&
            chance(random, kind_appears(placement->kind) ? 20 : 50)) {
            placement->on = chance(random, 75) ? random_senders(stage, random) : 0;
            placement->off = chance(random, 40) ? random_senders(stage, random) : 0;
            placement->needs = chance(random, 50) ? NEEDS_ANY : NEEDS_ALL;
        }
    }
    stage_finish(stage);
}

Buttons random_buttons(Random *random, Buttons last)
{
    /* Percent a tick that a button goes down, and that it comes up, in the order of the bits. */
    static const int32_t ODDS[][2] = {{2, 6},  {4, 3},  {1, 20}, {3, 6}, {8, 7},
                                      {3, 50}, {2, 50}, {2, 50}, {3, 50}};
    Buttons held = random_range(random, 1, 1500) == 1 ? BUTTON_RETRY : 0;
    for (int i = 0; i < COUNT_OF(ODDS); i++) {
        bool down = last & (1 << i);
        held |= (Buttons)((down != chance(random, ODDS[i][down])) << i);
    }
    return held;
}

Start random_purchases(uint64_t seed)
{
    Random random = {seed};
    if (random_range(&random, 0, 1)) {
        return (Start){0};
    }
    int32_t amulets = random_range(&random, 0, AMULETS_ALL);
    return (Start){.amulets = amulets, .extra_hearts = random_range(&random, 0, MAX_EXTRA_HEARTS)};
}
