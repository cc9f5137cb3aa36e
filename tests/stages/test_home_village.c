/* The campaign's own village. */
#include "shipped.h"

#include <support/unit.h>

#include <kodama/sim/game.h>
#include <kodama/sim/speaker.h>

#include <stdlib.h>
#include <string.h>

enum { LONGEST_WALK_TICKS = 10 * TICKS_PER_SECOND };

TEST(the_village_has_nothing_to_collect_and_no_way_to_fall_out)
{
    Shipped village = shipped_open("village");
    const Stage *stage = &village.file.stage;
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        Kind kind = stage->placements[slot].kind;
        assert_true(kind != KIND_COIN && kind != KIND_BELL);
    }
    for (int32_t x = 0; x < stage->columns; x++) {
        assert_int_equal(stage_tile(stage, (Cell){x, stage->rows - 1}), TILE_SOLID);
    }
    shipped_close(&village);
}

TEST(a_short_walk_with_no_jump_passes_every_stall)
{
    Shipped village = shipped_open("village");
    const Stage *stage = &village.file.stage;
    Game *game = game_create(stage, (Start){0});
    bool passed[STALL_CLOTHES + 1] = {false};
    for (int tick = 0; tick < LONGEST_WALK_TICKS; tick++) {
        game_step(game, BUTTON_LEFT);
        Cell here = cell_of_feet(world_hero(&game->world)->position);
        for (int32_t slot = 0; slot < stage->placement_count; slot++) {
            const Placement *keeper = &stage->placements[slot];
            if (keeper->kind == KIND_SPEAKER && keeper->cell.x == here.x &&
                keeper->cell.y == here.y && !keeper->options[SPEAKER_AFTER]) {
                passed[keeper->options[SPEAKER_SELLS]] = true;
            }
        }
    }
    assert_true(passed[STALL_HEARTS] && passed[STALL_AMULETS] && passed[STALL_CLOTHES]);
    game_destroy(game);
    shipped_close(&village);
}

static bool has_speaker(const Shipped *shipped)
{
    const Stage *stage = &shipped->file.stage;
    bool found = false;
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        found |= stage->placements[slot].kind == KIND_SPEAKER;
    }
    return found && shipped_is_campaign(shipped);
}

static void expect_in_village(const Shipped *shipped, void *context)
{
    const Stage *village = context;
    char *file = string_format("%s.csv", shipped->name);
    int count = 0;
    for (int32_t slot = 0; slot < village->placement_count; slot++) {
        const Placement *speaker = &village->placements[slot];
        const char *after = speaker->kind == KIND_SPEAKER
                                ? stage_label(village, speaker->options[SPEAKER_AFTER])
                                : NULL;
        count += after && strcmp(after, file) == 0;
    }
    free(file);
    if (count == 0) {
        fail_msg("nobody comes to the village after %s", shipped->name);
    }
}

TEST(each_stage_with_a_villager_sends_someone_home)
{
    Shipped village = shipped_open("village");
    shipped_for_each(has_speaker, expect_in_village, &village.file.stage);
    shipped_close(&village);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_village_has_nothing_to_collect_and_no_way_to_fall_out),
        cmocka_unit_test(a_short_walk_with_no_jump_passes_every_stall),
        cmocka_unit_test(each_stage_with_a_villager_sends_someone_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
