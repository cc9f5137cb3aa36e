#include "scenario.h"

#include "manager.h"

#include <kodama/sim/hash.h>

#include <stdlib.h>
#include <string.h>

static Step step_of(Scenario *s)
{
    Game *running = game(s);
    return step_make(&running->world, &s->stage, running->workspace, &running->events);
}

static Character *spawn_coin(Step *step)
{
    Character coin = manager_prepare(step, KIND_COIN, vec(5 * CELL, -5 * CELL), 1);
    return manager_spawn(step, &coin);
}

SCENARIO(a_spawn_takes_the_first_free_slot)
{
    STAGE(s, 8, ".", "P.OOOO.", "X");
    Step step = step_of(s);
    manager_remove(&step, step_edit(&step, 4));
    manager_remove(&step, step_edit(&step, 2));
    assert_int_equal(step_slot(&step, spawn_coin(&step)), 2);
    assert_int_equal(step_slot(&step, spawn_coin(&step)), 4);
    assert_int_equal(step_slot(&step, spawn_coin(&step)), 5);
}

SCENARIO(a_handle_goes_stale_when_its_slot_is_freed_or_reused)
{
    STAGE(s, 8, ".", "P.O.", "X");
    Step step = step_of(s);
    Character *coin = the(s, KIND_COIN);
    Handle handle = handle_of(&step, coin);
    assert_ptr_equal(world_find(step.world, handle), coin);
    manager_remove(&step, coin);
    assert_null(world_find(step.world, handle));
    assert_ptr_equal(spawn_coin(&step), coin);
    assert_null(world_find(step.world, handle));
    assert_null(world_placement(step.world, &s->stage, handle.slot));
    assert_null(world_find(step.world, (Handle){0}));
}

SCENARIO(a_full_array_refuses_the_spawn_and_play_goes_on)
{
    STAGE(s, 20, ".", "P.......N.....A.", "X");
    Step step = step_of(s);
    while (spawn_coin(&step)) {
    }
    assert_int_equal(count(s, KIND_COIN), MAX_CHARACTERS - 3);
    hold(s, THROW | PLANT | RIGHT, 10);
    hold(s, NOTHING, 60);
    assert_int_equal(count(s, KIND_COIN), MAX_CHARACTERS - 3);
    assert_false(hero_state(s)->plant_spent);
    assert_true(x_of(hero(s)) > 60);
    manager_remove(&step, the(s, KIND_COIN));
    hold(s, NOTHING, 1);
    assert_int_equal(count(s, KIND_WALKER), 1);
}

SCENARIO(a_stage_places_4000_besides_the_hero)
{
    STAGE(s, 4, "P.", "X");
    for (int i = 0; i < STAGE_MAX_PLACED; i++) {
        place(s, KIND_COIN, 2, 0);
    }
    assert_null(stage_place(&s->stage, KIND_COIN, (Cell){2, 0}));
}

SCENARIO(characters_wake_by_their_distance_from_the_hero)
{
    STAGE(s, 60, ".", "P.", "X");
    place(s, KIND_WALKER, 20, 1);
    place(s, KIND_WALKER, 22, 1);
    hold(s, NOTHING, 10);
    assert_int_equal(x_of(nth(s, KIND_WALKER, 0)), 20 * 48 + 24 - 20);
    assert_int_equal(x_of(nth(s, KIND_WALKER, 1)), 22 * 48 + 24);

    STAGE(s, 600, ".", "P.", "X");
    s->stage.wake_cells = WAKE_ALL;
    place(s, KIND_WALKER, 590, 1);
    hold(s, NOTHING, 10);
    assert_int_equal(x_of(the(s, KIND_WALKER)), 590 * 48 + 24 - 20);
}

SCENARIO(a_stack_falls_asleep_as_one)
{
    for (int seat = -30; seat <= 30; seat += 60) {
        STAGE(s, 30, ".", ".....A.", "P....W.", "X");
        s->stage.wake_cells = 8;
        placed(s, KIND_WALKER)->facing = 1;
        set_option(placed(s, KIND_SPITTER), "delay", 1000);
        put(s, the(s, KIND_SPITTER), x_of(the(s, KIND_WALKER)) + seat, 104);
        hold(s, NOTHING, 300);
        assert_int_equal(x_of(the(s, KIND_SPITTER)) - x_of(the(s, KIND_WALKER)), seat);
        assert_between(x_of(the(s, KIND_WALKER)), 8 * 48, 10 * 48);
    }
}

SCENARIO(a_long_ferry_comes_back_with_its_child)
{
    STAGE(s, 50, ".", "P...O.", "XXX.M.");
    set_option(placed(s, KIND_PLATFORM), "to_x", 45);
    set_option(placed(s, KIND_PLATFORM), "speed", 12);
    set_parent(s, placed(s, KIND_COIN), placed(s, KIND_PLATFORM));
    HOLD_UNTIL(s, NOTHING, 200, x_of(the(s, KIND_COIN)) == 45 * 48 + 24);
    HOLD_UNTIL(s, NOTHING, 250, x_of(the(s, KIND_COIN)) == 4 * 48 + 24);
}

SCENARIO(a_switch_comes_up_on_time_however_far_the_hero_has_run)
{
    STAGE(s, 60, ".", "PK.", "X");
    set_option(placed(s, KIND_SWITCH), "stay", 300);
    HOLD_UNTIL(s, RIGHT, 330, s->seen[EVENT_SWITCH] == 2);
    assert_true(x_of(hero(s)) > 35 * 48);
}

static size_t packed_size(Scenario *s)
{
    uint8_t *bytes = malloc(world_pack_bound(&s->stage));
    size_t size = world_pack(&game(s)->world, &s->stage, bytes);
    free(bytes);
    return size;
}

SCENARIO(a_snapshot_keeps_a_lone_field_of_any_size_however_far_into_its_struct_it_is)
{
    static const int32_t VALUES[] = {1, -128, 128, 1 << 15, -(1 << 23) - 1, INT32_MAX, INT32_MIN};
    STAGE(s, 4, ".", "P.", "X");
    World *world = &game(s)->world;
    uint8_t *bytes = malloc(world_pack_bound(&s->stage));
    for (int i = 0; i < COUNT_OF(VALUES) * MAX_CRUMBLING; i++) {
        Crumbling crumbling = {.count = MAX_CRUMBLING};
        crumbling.cells[i % MAX_CRUMBLING].age = VALUES[i / MAX_CRUMBLING];
        world->crumbling = crumbling;
        world_pack(world, &s->stage, bytes);
        world->crumbling = (Crumbling){.count = 1};
        world_unpack(world, &s->stage, game(s)->workspace, bytes);
        assert_memory_equal(&world->crumbling, &crumbling, sizeof crumbling);
    }
    free(bytes);
}

SCENARIO(a_snapshot_costs_only_what_has_changed)
{
    size_t sizes[2];
    for (int crowded = 0; crowded < 2; crowded++) {
        STAGE(s, 4000, ".", "P...W.", "X");
        for (int x = 100; crowded && x < 4000; x++) {
            place(s, KIND_WALKER, x, 1);
        }
        hold(s, NOTHING, 20);
        sizes[crowded] = packed_size(s);
    }
    assert_int_equal(sizes[0], sizes[1]);
    assert_between(sizes[0], 1, 64);
}

SCENARIO(the_hash_sees_every_field_of_the_state)
{
    STAGE(s, 8, ".", "P...W.", "X");
    hold(s, NOTHING, 1);
    World *world = &game(s)->world;
    uint64_t hash = world_hash(world, &s->stage);
    uint8_t *const parts[] = {(uint8_t *)&world->run, (uint8_t *)the(s, KIND_WALKER)};
    const size_t sizes[] = {sizeof(Run), sizeof(Character)};
    for (int part = 0; part < 2; part++) {
        for (size_t byte = 0; byte < sizes[part]; byte += sizeof(int32_t)) {
            parts[part][byte] ^= 1;
            assert_int_not_equal(world_hash(world, &s->stage), hash);
            parts[part][byte] ^= 1;
        }
    }
}

/* Hashes the struct as it would be with a new field of this value before each of its own. */
static void assert_a_new_field_counts_only_once_it_is_set(const void *fields, size_t size)
{
    uint64_t hash = hash_fields(HASH_SEED, fields, size);
    uint8_t *grown = malloc(size + sizeof(int32_t));
    for (size_t at = 0; at <= size; at += sizeof(int32_t)) {
        for (int32_t value = 0; value <= 1; value++) {
            memcpy(grown, fields, at);
            memcpy(grown + at, &value, sizeof value);
            memcpy(grown + at + sizeof value, (const uint8_t *)fields + at, size - at);
            uint64_t grown_hash = hash_fields(HASH_SEED, grown, size + sizeof value);
            assert_int_equal(grown_hash == hash, value == 0);
        }
    }
    free(grown);
}

SCENARIO(a_new_field_anywhere_in_the_run_or_in_a_character_changes_no_hash_while_it_is_zero)
{
    STAGE(s, 12, "........F.", ".", "PO.L.", "X");
    hold(s, RIGHT, 20);
    hold(s, RIGHT | JUMP | ATTACK, 3);
    assert_a_new_field_counts_only_once_it_is_set(&game(s)->world.run, sizeof(Run));
    assert_a_new_field_counts_only_once_it_is_set(the(s, KIND_FLYER), sizeof(Character));
}

SCENARIO(a_stages_hash_leaves_out_every_option_that_is_at_its_default)
{
    for (Kind kind = KIND_PLAYER + 1; kind < KIND_COUNT; kind++) {
        STAGE(s, 4, ".", "P.", "X");
        const Placement *placement = place(s, kind, 2, 1);
        stage_finish(&s->stage);
        /* This is all that may go into it, however many options, kinds and tiles there are. */
        const int32_t numbers[] = {4,
                                   3,
                                   s->stage.abilities,
                                   WAKE_DEFAULT,
                                   2,
                                   0,
                                   0,
                                   0,
                                   0,
                                   0,
                                   0,
                                   0,
                                   0,
                                   1,
                                   1,
                                   1,
                                   1,
                                   KIND_PLAYER,
                                   0,
                                   1,
                                   1,
                                   NO_PARENT,
                                   (int32_t)kind,
                                   2,
                                   1,
                                   placement->facing,
                                   NO_PARENT};
        uint64_t expected = HASH_SEED;
        for (int i = 0; i < COUNT_OF(numbers); i++) {
            expected = hash_add(expected, (uint32_t)numbers[i]);
        }
        assert_int_equal(s->stage.hash, expected);
    }
}

static uint64_t stage_hash_with(Scenario *s, int change)
{
    STAGE(s, 12, ".", "P..M...?W.", "X");
    Placement *platform = placed(s, KIND_PLATFORM);
    stage_set_tile(&s->stage, (Cell){11, 0}, change == 1 ? TILE_PLANK : TILE_AIR);
    set_option(platform, "speed", change == 2 ? 3 : 2);
    platform->facing = change == 3 ? -1 : 1;
    placed(s, KIND_WALKER)->parent = change == 4 ? 1 : NO_PARENT;
    placed(s, KIND_WALKER)->cell.x += change == 5;
    s->stage.abilities ^= change == 6;
    s->stage.wake_cells += change == 7;
    placed(s, KIND_SIGN)->text = change == 8 ? calloc(1, 1) : NULL;
    return game(s)->stage->hash;
}

SCENARIO(a_stages_hash_covers_what_the_rules_read_and_no_text)
{
    uint64_t plain = stage_hash_with(s, 0);
    for (int change = 1; change <= 7; change++) {
        assert_int_not_equal(stage_hash_with(s, change), plain);
    }
    assert_int_equal(stage_hash_with(s, 8), plain);
}

SCENARIO(the_default_start_is_the_leftmost_place_to_stand)
{
    STAGE(s, 5, ".", ".", ".^.", ".X");
    Cell start = stage_default_start(&s->stage);
    assert_true(start.x == 2 && start.y == 2);
    STAGE(s, 5, ".X", ".X");
    start = stage_default_start(&s->stage);
    assert_true(start.x == 1 && start.y == -1);
}

SCENARIO(a_wide_character_beside_a_wall_is_moved_aside)
{
    STAGE(s, 12, ".", "P.XR..XRX.", "X");
    assert_true(stage_fits(&s->stage, &s->stage.placements[1]));
    assert_false(stage_fits(&s->stage, &s->stage.placements[2]));
    assert_int_equal(character_box(the(s, KIND_CHARGER)).left, 3 * CELL);
}

TEST(codes_of_tiles_and_kinds_all_differ_and_suit_a_spreadsheet)
{
    const char *codes[TILE_COUNT + KIND_COUNT - 1];
    for (int i = 0; i < TILE_COUNT + KIND_COUNT - 1; i++) {
        const char *code = i < TILE_COUNT ? tile_code(i) : kind_info(i - TILE_COUNT + 1)->code;
        codes[i] = code;
        assert_true(!code || !strchr("=+-@#", code[0]));
        for (int earlier = 0; code && earlier < i; earlier++) {
            assert_true(!codes[earlier] || strcmp(codes[earlier], code) != 0);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spawn_takes_the_first_free_slot),
        cmocka_unit_test(a_handle_goes_stale_when_its_slot_is_freed_or_reused),
        cmocka_unit_test(a_full_array_refuses_the_spawn_and_play_goes_on),
        cmocka_unit_test(a_stage_places_4000_besides_the_hero),
        cmocka_unit_test(characters_wake_by_their_distance_from_the_hero),
        cmocka_unit_test(a_stack_falls_asleep_as_one),
        cmocka_unit_test(a_long_ferry_comes_back_with_its_child),
        cmocka_unit_test(a_switch_comes_up_on_time_however_far_the_hero_has_run),
        cmocka_unit_test(
            a_snapshot_keeps_a_lone_field_of_any_size_however_far_into_its_struct_it_is),
        cmocka_unit_test(a_snapshot_costs_only_what_has_changed),
        cmocka_unit_test(the_hash_sees_every_field_of_the_state),
        cmocka_unit_test(
            a_new_field_anywhere_in_the_run_or_in_a_character_changes_no_hash_while_it_is_zero),
        cmocka_unit_test(a_stages_hash_leaves_out_every_option_that_is_at_its_default),
        cmocka_unit_test(a_stages_hash_covers_what_the_rules_read_and_no_text),
        cmocka_unit_test(the_default_start_is_the_leftmost_place_to_stand),
        cmocka_unit_test(a_wide_character_beside_a_wall_is_moved_aside),
        cmocka_unit_test(codes_of_tiles_and_kinds_all_differ_and_suit_a_spreadsheet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
