#include "scenario.h"

#include "wild.h"

#include <string.h>

void scenario_free(Scenario *s)
{
    game_destroy(s->game);
    stage_free(&s->stage);
    *s = (Scenario){0};
}

static void draw_cell(Scenario *s, char code, Cell cell)
{
    /* A sketch draws its slopes as they look. */
    int written = code == '/' ? '(' : code == '\\' ? ')' : code;
    if (code == 'p') { /* paper's own code has two letters */
        stage_set_tile(&s->stage, cell, TILE_PAPER);
        return;
    }
    for (Tile tile = 0; tile < TILE_COUNT; tile++) {
        if (tile_code(tile)[0] == written && !tile_code(tile)[1]) {
            stage_set_tile(&s->stage, cell, tile);
            return;
        }
    }
    for (Kind kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        if (kind_info(kind)->code && kind_info(kind)->code[0] == code) {
            Placement *placement = kind == KIND_PLAYER ? &s->stage.placements[HERO_SLOT]
                                                       : place(s, kind, cell.x, cell.y);
            placement->cell = cell;
            return;
        }
    }
    fail_msg("unknown code %c", code);
}

void scenario_draw(Scenario *s, int columns, const char *const *rows)
{
    scenario_free(s);
    int row_count = 0;
    while (rows[row_count]) {
        row_count++;
    }
    assert_true(stage_init(&s->stage, columns, row_count));
    place(s, KIND_PLAYER, 0, 0);
    for (int y = 0; y < row_count; y++) {
        int last = (int)strlen(rows[y]) - 1;
        for (int x = 0; x < columns; x++) {
            draw_cell(s, rows[y][int_min(x, last)], (Cell){x, y});
        }
    }
}

Placement *place(Scenario *s, Kind kind, int x, int y)
{
    assert_null(s->game);
    Placement *placement = stage_place(&s->stage, kind, (Cell){x, y});
    assert_non_null(placement);
    return placement;
}

Placement *placed(Scenario *s, Kind kind)
{
    int index = 0;
    while (s->stage.placements[index].kind != kind) {
        assert_true(++index < s->stage.placement_count);
    }
    return &s->stage.placements[index];
}

void set_option(Placement *placement, const char *name, int32_t value)
{
    const OptionSpec *options = kind_info(placement->kind)->options;
    for (int i = 0; i < MAX_OPTIONS; i++) {
        if (options[i].name && strcmp(options[i].name, name) == 0) {
            placement->options[i] = value;
            return;
        }
    }
    fail_msg("unknown option %s", name);
}

int32_t slot_of(Scenario *s, Kind kind)
{
    return (int32_t)(placed(s, kind) - s->stage.placements);
}

void set_parent(Scenario *s, Placement *child, const Placement *parent)
{
    child->parent = (int32_t)(parent - s->stage.placements);
}

Game *game(Scenario *s)
{
    if (!s->game) {
        stage_finish(&s->stage);
        s->game = game_create(&s->stage, s->start);
        assert_non_null(s->game);
    }
    return s->game;
}

void hold(Scenario *s, int buttons, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        game_step(game(s), (Buttons)buttons);
        const char *fault = world_validate(&s->game->world, &s->stage);
        if (fault) {
            fail_msg("tick %d: %s", tick(s), fault);
        }
        for (int e = 0; e < s->game->events.count; e++) {
            s->seen[s->game->events.items[e].type]++;
            s->last_tick[s->game->events.items[e].type] = tick(s);
        }
    }
}

Character *hero(Scenario *s)
{
    return &game(s)->world.characters[HERO_SLOT];
}

Character *nth(Scenario *s, Kind kind, int index)
{
    World *world = &game(s)->world;
    int32_t slot = world_next_live(world, 0);
    while (slot >= 0 && (world->characters[slot].kind != (int32_t)kind || index-- > 0)) {
        slot = world_next_live(world, slot + 1);
    }
    if (slot < 0) {
        fail_msg("tick %d: there is no such %s", tick(s), kind_name(kind));
    }
    return &world->characters[int_max(slot, 0)];
}

Character *the(Scenario *s, Kind kind)
{
    return nth(s, kind, 0);
}

void put(Scenario *s, Character *character, int x_px, int y_px)
{
    World *world = &game(s)->world;
    long slot = character - world->characters;
    character->position = vec(PX(x_px), PX(y_px));
    character->footing = FOOTING_AIR;
    character->support = (Handle){0};
    world->touched[slot / 64] |= UINT64_C(1) << (slot % 64);
    workspace_rebuild(s->game->workspace, world);
}

Character *won(Scenario *s, Character *enemy)
{
    if (class_of(enemy)->info.roles & ROLE_WILD) {
        Game *running = game(s);
        Step step = step_make(&running->world, &s->stage, running->workspace, &running->events);
        wild_win(&step, step_edit(&step, step_slot(&step, enemy)));
    }
    return enemy;
}

Hero *hero_state(Scenario *s)
{
    return &game(s)->world.run.hero;
}

int count(Scenario *s, Kind kind)
{
    const World *world = &game(s)->world;
    int found = 0;
    for (int32_t slot = 0; slot >= 0; slot = world_next_live(world, slot + 1)) {
        found += world->characters[slot].kind == (int32_t)kind;
    }
    return found;
}

int hearts(Scenario *s)
{
    return hero(s)->hit_points;
}

int tick(Scenario *s)
{
    return game(s)->world.run.tick;
}

PlayState outcome(Scenario *s)
{
    return (PlayState)game(s)->world.run.state;
}

Tile tile_at(Scenario *s, int x, int y)
{
    return world_tile(&game(s)->world, &s->stage, (Cell){x, y});
}

bool grounded(Scenario *s)
{
    return hero(s)->footing == FOOTING_GROUND;
}

bool rides(Scenario *s, Kind kind)
{
    const Character *support = world_find(&game(s)->world, hero(s)->support);
    return support && support->kind == (int32_t)kind;
}

bool poses(Scenario *s, const Character *character, const char *pose)
{
    return strcmp(character_pose(&game(s)->world, character), pose) == 0;
}

int x_of(const Character *character)
{
    return fixed_to_px(character->position.x);
}

int y_of(const Character *character)
{
    return fixed_to_px(character->position.y);
}

int leap(Scenario *s, int buttons)
{
    Fixed start = hero(s)->position.y;
    Fixed highest = start;
    int ticks = 0;
    do {
        assert_true(ticks++ < 300);
        hold(s, buttons, 1);
        highest = int_min(highest, hero(s)->position.y);
    } while (hero(s)->footing == FOOTING_AIR);
    return fixed_to_px(start - highest);
}

void place_undisguised(Scenario *s, Kind kind, int x, int y)
{
    enum { AS_ITSELF = 3 };
    Placement *placement = place(s, kind, x, y);
    if (kind == KIND_TANUKI) {
        set_option(placement, "as", AS_ITSELF);
    }
}
