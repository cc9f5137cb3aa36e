/* A design that is made from nothing, and the schema. */

#include "reading.h"

#include <kodama/stage/document.h>
#include <kodama/stage/leg_needs.h>

#include <stdlib.h>
#include <string.h>

static Design make_ground(void)
{
    Design design = design_make(6, 3);
    design_paint_area(&design, PLANE_TILES, (Area){0, 2, 6, 1}, TILE_SOLID);
    design_add_placement(&design, KIND_PLAYER, (Cell){0, 1});
    return design;
}

static void assert_writes(const Design *design, const char *expected)
{
    Bytes bytes = design_write(design);
    assert_string_equal(bytes.data, expected);
    assert_int_equal(bytes.size, strlen(expected));
    free(bytes.data);
}

/* Returns the design as the game reads it from its file. */
static StageFile assert_builds_as_it_reads(const Design *design)
{
    Problems problems = {0};
    StageFile read;
    StageFile built;
    bool sound = design_check(design, &read, "test.csv", ASSETS, &problems);
    char *told = take_problems(&problems);
    if (!sound) {
        fail_msg("%s", told);
    }
    design_build(design, &built, "test.csv", NULL);
    assert_int_equal(built.stage.hash, read.stage.hash);
    assert_true(input_equal(&built.proof, &read.proof));
    for (int setting = 0; setting < STAGE_SETTING_COUNT; setting++) {
        assert_int_equal(built.settings[setting].number, read.settings[setting].number);
        assert_string_equal(built.settings[setting].text, read.settings[setting].text);
    }
    stage_file_free(&built);
    free(told);
    return read;
}

TEST(a_new_design_is_written_as_a_tidy_file)
{
    Design design = make_ground();
    design_add_comment(&design, &design.head.comment_above, "Made by %s", "a test");
    design_add_comment(&design, &design.head.comment_above, "one, two\nthree");
    design_add_comment(&design, &design.head.comment_below, "The end");
    assert_true(design_set_setting(&design, STAGE_SETTING_NAME, " 1-2 ", NULL));
    assert_true(design_set_setting(&design, STAGE_SETTING_THEME, "Forest", NULL));
    design_add_placement(&design, KIND_COIN, (Cell){1, 0});
    design_add_placement(&design, KIND_GOAL, (Cell){5, 1})->listed = LISTED_NEW;
    DesignPlacement *lever = design_add_placement(&design, KIND_SWITCH, (Cell){2, 1});
    int32_t lever_key = lever->key;
    design_add_comment(&design, &lever->comment, "A way to open");
    assert_true(design_set_option(&design, lever, "mode", "latch", NULL));
    assert_true(design_set_option(&design, lever, "id", "lever", NULL));
    assert_true(design_set_parent(
        &design, design_add_placement(&design, KIND_GATE, (Cell){4, 1})->key, lever_key));
    int plane = design_add_layer(&design);
    design_layer(&design, plane)->parallax_x = parallax_from_number(0.35);
    design_set_cell(&design, plane, (Cell){1, 0}, design_intern(&design, "cedar"));
    design_set_cell(&design, plane, (Cell){0, 1}, design_intern(&design, "rock"));
    design_set_proof(&design, &(Input){.spans = (InputSpan[]){{90, BUTTON_RIGHT}}, .count = 1});
    assert_writes(&design, "# Made by a test\n"
                           "\"# one, two three\"\n"
                           "[stage]\nname,'1-2\ntheme,forest\n"
                           "[tiles]\n.,O,.,.,.,.\nP,.,.,.,.,.\nX,X,X,X,X,X\n"
                           "[characters]\nkind,x,y,parent,options\ngoal,5,1\n"
                           "# A way to open\nswitch,2,1,,id=lever,mode=latch\ngate,4,1,lever\n"
                           "[layer],z,-1,parallax,0.35,parallax_y,1\n.,cedar\nrock,.,.,.,.,.\n"
                           "# The end\n"
                           "[proof]\nticks,buttons\n90,right\n");
    StageFile file = assert_builds_as_it_reads(&design);
    assert_string_equal(file.name, "1-2");
    assert_true(file.layers[0].parallax_x == 0.35);
    assert_string_equal(file.decorations[stage_layer_cell(file.layers, 0, 1)], "rock");
    stage_file_free(&file);
    design_free(&design);
}

TEST(slots_are_the_same_whether_a_design_is_built_or_written_and_read)
{
    Design design = make_ground();
    design_set_cell(&design, PLANE_TILES, (Cell){3, 0}, TILE_WATER);
    static const Cell CELLS[] = {{4, 1}, {3, 0}, {2, 0}, {4, 1}, {1, 0}};
    for (int i = 0; i < COUNT_OF(CELLS); i++) {
        design_add_placement(&design, i % 2 ? KIND_COIN : KIND_BELL, CELLS[i]);
    }
    StageFile file = assert_builds_as_it_reads(&design);
    stage_file_free(&file);
    int32_t keys[MAX_CHARACTERS];
    design_build(&design, &file, "test.csv", keys);
    assert_memory_equal(keys, ((const int32_t[]){1, 6, 4, 2, 3, 5}), 6 * sizeof *keys);
    stage_file_free(&file);
    design_free(&design);
}

TEST(a_wrong_design_still_builds_and_its_check_says_what_is_wrong)
{
    Design design = design_make(3, 2);
    design_paint_area(&design, PLANE_TILES, (Area){0, 1, 3, 1}, TILE_SOLID);
    design_add_placement(&design, KIND_WALKER, (Cell){-1, 0});
    StageFile file;
    design_build(&design, &file, "test.csv", NULL);
    assert_int_equal(file.stage.placement_count, 1);
    assert_int_equal(file.stage.placements[HERO_SLOT].kind, KIND_PLAYER);
    stage_file_free(&file);
    Problems problems = {0};
    assert_false(design_check(&design, NULL, "test.csv", ASSETS, &problems));
    char *told = take_problems(&problems);
    assert_contains(told, "6:2: error: cell B6: the walker's x of -1 is outside the stage");
    free(told);
    design_free(&design);
}

TEST(a_tileset_keeps_every_id_and_flip)
{
    static const uint32_t IDS[] = {0, 7 | LAYER_FLIP_X, LAYER_EMPTY,
                                   LAYER_INDEX_MASK | LAYER_FLIP_X | LAYER_FLIP_Y |
                                       LAYER_FLIP_DIAGONAL};
    Design design = design_make(4, 1);
    int plane = design_add_layer(&design);
    design_layer(&design, plane)->type = LAYER_TILESET;
    design_layer(&design, plane)->image = design_intern(&design, "ü.png");
    for (int x = 0; x < COUNT_OF(IDS); x++) {
        design_set_cell(&design, plane, (Cell){x, 0}, tileset_cell(IDS[x]));
        assert_int_equal(tileset_cell_id(design_cell(&design, plane, (Cell){x, 0})), IDS[x]);
    }
    assert_writes(&design, "\xEF\xBB\xBF[tiles]\n.,.,.,.\n"
                           "[layer],z,-1,image,ü.png,tile_width,24,tile_height,24\n"
                           "0,2147483655,.,4026531839\n");
    design_free(&design);
}

static void assert_refused(bool set, char *why_not, const char *expected)
{
    assert_false(set);
    assert_string_equal(why_not, expected);
    free(why_not);
}

TEST(a_value_that_the_reader_would_refuse_gives_its_message_and_changes_nothing)
{
    Design design = make_ground();
    assert_true(design_set_option(&design, design_player(&design), "id", "hero", NULL));
    DesignPlacement *raft = design_add_placement(&design, KIND_PLATFORM, (Cell){3, 1});
    const DesignPlacement before = *raft;
    char *why = NULL;
    bool set = design_set_setting(&design, STAGE_SETTING_ABILITIES, "slash dahs", &why);
    assert_refused(set, why, "unknown ability \"dahs\"; did you mean \"dash\"?");
    set = design_set_option(&design, raft, "speed", "99", &why);
    assert_refused(set, why, "99 is out of range; write a number from 1 to 12");
    set = design_set_option(&design, raft, "sped", "2", &why);
    assert_refused(set, why, "unknown option \"sped\" for a platform; did you mean \"speed\"?");
    set = design_set_option(&design, raft, "id", "Hero", &why);
    assert_refused(set, why, "the id \"Hero\" is already that of a player");
    assert_memory_equal(raft, &before, sizeof before);
    assert_int_equal(design.head.settings[STAGE_SETTING_ABILITIES], ABILITIES_DEFAULT);
    design_free(&design);
}

static int32_t other_than_fallback(Design *design, const ValueSpec *spec)
{
    switch (spec->type) {
    case VALUE_IDS:
        return design_intern(design, "one two");
    case VALUE_TEXT:
        return design_intern(design, value_is_leg_needs(spec) ? "walker plant" : "=Other, \"ü\"");
    case VALUE_THEME:
        return design_intern(design, "caves");
    case VALUE_LIMIT:
        return spec->fallback == spec->no_limit ? 1 : spec->no_limit;
    case VALUE_CHOICE:
        return (spec->fallback + 1) % value_choice_count(spec);
    case VALUE_FLAGS:
        return spec->fallback ^ 1;
    case VALUE_COLUMN:
    case VALUE_ROW:
        return 1;
    case VALUE_MOUNT:
        return spec->fallback == KIND_HOPPER ? KIND_WALKER : KIND_HOPPER;
    case VALUE_NUMBER:
        break;
    }
    return spec->fallback == spec->min ? spec->max : spec->min;
}

/* The edit has changed something, and the saved file says all of it. */
static void assert_saved(Document *document, const char *key)
{
    assert_true(document_commit(document));
    Written written = document_write(document, WRITE_QUICKLY);
    assert_contains(written.bytes.data, key);
    assert_true(document_matches(document, written.bytes));
    written_free(&written);
}

TEST(every_setting_is_saved_read_and_handed_to_the_game)
{
    for (StageSetting setting = 0; setting < STAGE_SETTING_COUNT; setting++) {
        Document *document = document_open("test.csv", (Bytes){0}, ASSETS, &(Problems){0});
        Design *design = document_design(document);
        const ValueSpec *spec = stage_setting_spec(setting);
        design->head.settings[setting] = other_than_fallback(design, spec);
        assert_saved(document, spec->key);
        StageFile file = assert_builds_as_it_reads(design);
        ValueText room;
        assert_string_equal(file.settings[setting].text,
                            design_value_text(design, spec, design->head.settings[setting], &room));
        stage_file_free(&file);
        document_close(document);
    }
}

TEST(every_option_of_every_kind_is_saved_and_read)
{
    Document *document = document_open("test.csv", (Bytes){0}, ASSETS, &(Problems){0});
    Design *design = document_design(document);
    for (Kind kind = KIND_PLAYER + 1; kind < KIND_COUNT; kind++) {
        for (int i = 0; i < option_count(kind); i++) {
            ValueSpec spec = option_spec(kind, i);
            int32_t value = other_than_fallback(design, &spec);
            design_add_placement(design, kind, (Cell){9, 5})->options[i] = value;
            assert_saved(document, spec.key);
            assert_true(document_undo(document));
        }
    }
    document_close(document);
}

TEST(the_manual_lists_every_setting)
{
    Bytes page;
    assert_int_equal(file_read(PROJECT_DIR "/docs/makers/stage-format.md", SIZE_MAX, &page), 0);
    const char *table = strstr(page.data, "## [stage]");
    assert_non_null(table);
    for (StageSetting setting = 0; setting < STAGE_SETTING_COUNT; setting++) {
        char *key = string_format("`%s`", stage_setting_spec(setting)->key);
        assert_contains(table, key);
        free(key);
    }
    free(page.data);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_design_is_written_as_a_tidy_file),
        cmocka_unit_test(slots_are_the_same_whether_a_design_is_built_or_written_and_read),
        cmocka_unit_test(a_wrong_design_still_builds_and_its_check_says_what_is_wrong),
        cmocka_unit_test(a_tileset_keeps_every_id_and_flip),
        cmocka_unit_test(
            a_value_that_the_reader_would_refuse_gives_its_message_and_changes_nothing),
        cmocka_unit_test(every_setting_is_saved_read_and_handed_to_the_game),
        cmocka_unit_test(every_option_of_every_kind_is_saved_and_read),
        cmocka_unit_test(the_manual_lists_every_setting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
