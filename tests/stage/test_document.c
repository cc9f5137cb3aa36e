/* What each edit does to the file's bytes. */

#include <support/program.h>
#include <support/unit.h>

#include <kodama/stage/document.h>

#include <stdlib.h>
#include <string.h>

#define ASSETS PROJECT_DIR "/assets"
#define GRID ".,.,.,.\n.,P,.,G\nX,X,X,X\n"

static Document *open_bytes(const char *bytes, size_t size)
{
    Problems problems = {0};
    Document *document = document_open("mine.csv", (Bytes){(char *)bytes, size}, ASSETS, &problems);
    problems_print(&problems, stderr);
    problems_free(&problems);
    assert_non_null(document);
    return document;
}

/* Defines `document` and `design`. */
#define OPEN(text)                                           \
    Document *document = open_bytes(text, sizeof(text) - 1); \
    Design *design = document_design(document)

static void expect_bytes(Document *document, const char *bytes, size_t size)
{
    Written written = document_write(document, WRITE_CAREFULLY);
    assert_string_equal(written.bytes.data, bytes);
    assert_int_equal(written.bytes.size, size);
    assert_memory_equal(written.bytes.data, bytes, size);
    assert_true(document_matches(document, written.bytes));
    written_free(&written);
    document_close(document);
}

#define EXPECT(text) expect_bytes(document, text, sizeof(text) - 1)

static DesignPlacement *placement_at(const Design *design, int x, int y)
{
    DesignPlacement *placement = design_placement_at(design, (Cell){x, y});
    assert_non_null(placement);
    return placement;
}

TEST(an_edit_changes_only_its_cell_in_the_files_own_spelling)
{
    OPEN("My title\r\n[stage];;\r\nmood;grim\r\n[Tiles]\n# note\r\n. "
         ";.;.;.;;\r\n.;p;.;G\r\nx;x;x;x");
    design_paint(design, PLANE_TILES, (Cell){2, 0}, TILE_SOLID);
    design_paint(design, PLANE_TILES, (Cell){3, 2}, TILE_ICE);
    EXPECT("My title\r\n[stage];;\r\nmood;grim\r\n[Tiles]\n# note\r\n. "
           ";.;x;.;;\r\n.;p;.;G\r\nx;x;x;I");
}

TEST(the_legends_codes_are_used_and_a_code_that_it_took_is_not)
{
    OPEN(GRID "[legend]\nT,thorns\nm,walker\n");
    design_paint(design, PLANE_TILES, (Cell){0, 0}, TILE_PLANK);
    design_paint(design, PLANE_TILES, (Cell){2, 0}, TILE_THORNS);
    design_place(design, KIND_WALKER, (Cell){3, 0});
    EXPECT("plank,.,T,m\n.,P,.,G\nX,X,X,X\n[legend]\nT,thorns\nm,walker\n");
}

TEST(a_grid_of_empty_cells_keeps_its_size_when_its_corner_is_erased)
{
    OPEN(",,\n,P,\nX,X,X\n");
    design_paint(design, PLANE_TILES, (Cell){2, 2}, TILE_AIR);
    EXPECT(",,\n,P,\nX,X,.\n");
}

TEST(a_grid_whose_last_minus_one_goes_still_means_the_same)
{
    OPEN("[tiles]\n-1,0,0\n0,0,0\n");
    design_paint(design, PLANE_TILES, (Cell){0, 0}, TILE_SOLID);
    EXPECT("[tiles]\nX,X,X\nX,X,X\n");
}

TEST(a_character_moves_to_the_list_when_a_cell_cannot_say_it)
{
    OPEN("```csv\n" GRID "```\n");
    int32_t key = design_place(design, KIND_SWITCH, (Cell){2, 1})->key;
    assert_true(design_set_parent(design, design_place(design, KIND_GATE, (Cell){0, 1})->key, key));
    assert_false(design_set_parent(design, key, placement_at(design, 0, 1)->key));
    EXPECT("```csv\n" GRID "[characters]\nkind,x,y,parent,options\nswitch,2,1,,id=switch_3\n"
           "gate,0,1,switch_3\n```\n");
}

TEST(parents_by_number_follow_when_a_row_goes)
{
    OPEN(GRID "[characters]\ncoin,0,0\n# cap\nwalker,2,1,-1\ncoin,2,0,2\n");
    design_remove_placement(design, placement_at(design, 0, 0)->key);
    EXPECT(GRID "[characters]\n# cap\nwalker,2,1,-1\ncoin,2,0,1\n");
}

TEST(a_parent_whose_row_has_an_error_is_still_that_row_when_another_goes)
{
    OPEN(GRID "[characters]\ncoin,0,0\nswich,2,1\ngate,2,0,2\n");
    design_remove_placement(design, placement_at(design, 0, 0)->key);
    EXPECT(GRID "[characters]\nswich,2,1\ngate,2,0,1\n");
}

TEST(a_new_row_does_not_become_a_missing_parent)
{
    OPEN(GRID "[characters]\ngate,2,0,2\n");
    design_place(design, KIND_SIGN, (Cell){0, 0})->options[0] = design_intern(design, "a");
    EXPECT(GRID "[characters]\ngate,2,0,3\nsign,0,0,,text=a\n");
}

TEST(the_lists_own_columns_and_notes_are_kept)
{
    OPEN(GRID "[characters]\ny,x,kind,why,text\n1,0,sign,a note,Hi\n0,0,coin,,,id=c\n");
    placement_at(design, 0, 1)->options[0] = design_intern(design, "=1+1, \"ok\"");
    design_set_parent(design, placement_at(design, 0, 1)->key, placement_at(design, 0, 0)->key);
    EXPECT(GRID
           "[characters]\ny,x,kind,why,text,,parent\n1,0,sign,a note,\"'=1+1, \"\"ok\"\"\",,c\n"
           "0,0,coin,,,id=c\n");
}

TEST(text_that_looks_like_a_formula_stays_text_and_reads_back)
{
    static const char *const NAMES[] = {"=SUM(A1)", "+1", "-1", "@home", "'=x", "#1", "＝A1"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        OPEN("[stage]\nname,Old\n[tiles]\n" GRID);
        design->head.settings[STAGE_SETTING_NAME] = design_intern(design, NAMES[i]);
        Written written = document_write(document, WRITE_CAREFULLY);
        assert_contains(written.bytes.data, "name,'");
        Problems problems = {0};
        StageFile file;
        assert_true(stage_file_parse(&file, "mine.csv", written.bytes.data, written.bytes.size,
                                     ASSETS, &problems));
        assert_string_equal(file.name, NAMES[i]);
        stage_file_free(&file);
        problems_free(&problems);
        written_free(&written);
        document_close(document);
    }
}

TEST(a_legacy_encoding_is_kept_while_it_can_spell_the_text)
{
    OPEN("[stage]\nname,Gr\xFCn\n[tiles]\n" GRID);
    design->head.settings[STAGE_SETTING_AUTHOR] = design_intern(design, "Zoë");
    EXPECT("[stage]\nname,Gr\xFCn\nauthor,Zo\xEB\n[tiles]\n" GRID);
}

TEST(text_that_the_encoding_lacks_turns_the_file_to_utf8)
{
    OPEN("[stage]\nname,Gr\xFCn\n[tiles]\n" GRID);
    design->head.settings[STAGE_SETTING_AUTHOR] = design_intern(design, "木霊");
    EXPECT("\xEF\xBB\xBF[stage]\nname,Grün\nauthor,木霊\n[tiles]\n" GRID);
}

TEST(utf16_stays_utf16)
{
    OPEN("\xFF\xFEP\0\t\0.\0\r\0\n\0X\0\t\0X\0\r\0\n\0");
    design_place(design, KIND_GOAL, (Cell){1, 0});
    EXPECT("\xFF\xFEP\0\t\0G\0\r\0\n\0X\0\t\0X\0\r\0\n\0");
}

TEST(growing_at_the_top_left_moves_characters_options_and_layers)
{
    OPEN("[tiles]\n" GRID "[layer]\n.,rock\n[characters]\nplatform,2,0,,to_x=3,to_y=1,width=1\n");
    assert_true(design_resize(design, (Margins){.left = 1, .top = 1}));
    EXPECT("[tiles]\n.,.,.,.,.\n.,.,.,.,.\n.,.,P,.,G\n.,X,X,X,X\n[layer]\n.\n.,.,rock\n"
           "[characters]\nplatform,3,1,,to_x=4,to_y=2,width=1\n");
}

TEST(cutting_keeps_the_comments_and_the_player)
{
    OPEN("O,.,.\n# sky\nP,.,G\nX,X,X\n");
    assert_false(design_resize(design, (Margins){.left = -2}));
    assert_false(design_resize(design, (Margins){.right = STAGE_MAX_SIDE}));
    assert_true(design_resize(design, (Margins){.left = -1, .top = -1}));
    EXPECT("# sky\nP,G\nX,X\n");
}

TEST(what_cannot_be_read_is_kept_until_it_is_painted_over)
{
    OPEN("wlaker,oops,.\nP,.,G\nX,X,X\n[characters]\ndragon,1,1\n");
    design_paint(design, PLANE_TILES, (Cell){1, 0}, TILE_AIR);
    EXPECT("wlaker,.,.\nP,.,G\nX,X,X\n[characters]\ndragon,1,1\n");
}

TEST(a_layers_heading_changes_in_place)
{
    OPEN("[tiles]\nP;G\nX;X\n[layer];z=-3;parallax;0,5;repeat\n.;rock\n");
    DesignLayer *layer = &design->head.layers[0];
    layer->z = 2;
    layer->parallax_x = layer->parallax_y = PARALLAX_ONE / 4;
    layer->repeat_y = true;
    layer->name = design_intern(design, "-far");
    EXPECT("[tiles]\nP;G\nX;X\n[layer];z=2;parallax;0,25;repeat;both;name;'-far\n.;rock\n");
}

TEST(a_pasted_pair_gets_ids_of_its_own)
{
    OPEN(GRID "[characters]\nwalker,0,1,,id=cap\ncoin,0,0,cap\n");
    Clip clip = design_copy(design, PLANE_TILES, (Area){0, 0, 1, 2});
    design_paste(design, PLANE_TILES, &clip, (Cell){2, 0});
    clip_free(&clip);
    EXPECT(GRID "[characters]\nwalker,0,1,,id=cap\ncoin,0,0,cap\nwalker,2,1,,id=walker_5\n"
                "coin,2,0,walker_5\n");
}

TEST(another_version_of_the_file_is_one_step_to_undo)
{
    OPEN(GRID);
    design_paint(design, PLANE_TILES, (Cell){0, 0}, TILE_WATER);
    assert_true(document_commit(document));
    int version = document_version(document);
    Problems problems = {0};
    assert_false(document_replace(document, (Bytes){"PK\3\4", 4}, &problems));
    assert_int_equal(problems.error_count, 1);
    assert_true(document_replace(document, (Bytes){"P;G\nX;X\n", 8}, &problems));
    problems_free(&problems);
    assert_true(document_commit(document));
    assert_false(document_commit(document));
    assert_true(document_undo(document));
    assert_int_equal(document_version(document), version);
    EXPECT("~,.,.,.\n.,P,.,G\nX,X,X,X\n");
}

TEST(a_proof_takes_the_place_of_the_old_one)
{
    OPEN("P;G\nX;X\n[proof]\n# mine\n5;left\n");
    Input proof = {0};
    input_append(&proof, BUTTON_RIGHT, 30);
    design_set_proof(document_design(document), &proof);
    input_free(&proof);
    assert_int_not_equal(design->head.proof_count, 0);
    EXPECT("P;G\nX;X\n[proof]\n# mine\nticks;buttons\n30;right\n");
}

TEST(a_problem_is_traced_to_its_cell)
{
    OPEN("# top\n" GRID "[characters]\nwalker,2,2\n");
    design_resize(design, (Margins){.top = 2});
    design_paint(design, PLANE_TILES, (Cell){1, 2}, TILE_SOLID);
    Written written = document_write(document, WRITE_QUICKLY);
    Problems problems = {0};
    StageFile file;
    stage_file_parse(&file, "mine.csv", written.bytes.data, written.bytes.size, ASSETS, &problems);
    assert_int_equal(problems.count, 2);
    Cell hero = written_locate(&written, &problems.items[0]).cell;
    Cell walker = written_locate(&written, &problems.items[1]).cell;
    assert_true(hero.x == 1 && hero.y == 3 && walker.x == 2 && walker.y == 4);
    problems_free(&problems);
    written_free(&written);
    document_close(document);
}

TEST(a_typed_grid_is_saved_as_it_was_typed)
{
    OPEN("....\n.p.G\nxxxx\n");
    design_paint(design, PLANE_TILES, (Cell){2, 1}, TILE_SLOPE_UP);
    design_place(design, KIND_CATFISH_IDOL, (Cell){3, 0});
    assert_true(design_resize(design, (Margins){.left = 1, .top = 1}));
    EXPECT(".....\n.....\n..p(G\n.xxxx\n[characters]\nkind,x,y,parent,options\ncatfish_idol,4,1\n");
}

TEST(a_grid_with_spaces_keeps_them)
{
    OPEN("  . . . .\n  . P . G\n  X X X X\n");
    design_place(design, KIND_COIN, (Cell){2, 0});
    EXPECT("  . . O .\n  . P . G\n  X X X X\n");
}

TEST(a_setting_in_one_cell_stays_in_one_cell)
{
    OPEN("[stage]\nabilities=none\n[tiles]\n" GRID);
    design->head.settings[STAGE_SETTING_ABILITIES] = 1;
    EXPECT("[stage]\nabilities=slash\n[tiles]\n" GRID);
}

TEST(a_name_that_a_spreadsheet_would_take_for_a_date_is_marked_as_text)
{
    OPEN(GRID);
    design->head.settings[STAGE_SETTING_NAME] = design_intern(design, "1-1");
    EXPECT(GRID "[stage]\nname,'1-1\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edit_changes_only_its_cell_in_the_files_own_spelling),
        cmocka_unit_test(the_legends_codes_are_used_and_a_code_that_it_took_is_not),
        cmocka_unit_test(a_grid_of_empty_cells_keeps_its_size_when_its_corner_is_erased),
        cmocka_unit_test(a_grid_whose_last_minus_one_goes_still_means_the_same),
        cmocka_unit_test(a_character_moves_to_the_list_when_a_cell_cannot_say_it),
        cmocka_unit_test(parents_by_number_follow_when_a_row_goes),
        cmocka_unit_test(a_parent_whose_row_has_an_error_is_still_that_row_when_another_goes),
        cmocka_unit_test(a_new_row_does_not_become_a_missing_parent),
        cmocka_unit_test(the_lists_own_columns_and_notes_are_kept),
        cmocka_unit_test(text_that_looks_like_a_formula_stays_text_and_reads_back),
        cmocka_unit_test(a_legacy_encoding_is_kept_while_it_can_spell_the_text),
        cmocka_unit_test(text_that_the_encoding_lacks_turns_the_file_to_utf8),
        cmocka_unit_test(utf16_stays_utf16),
        cmocka_unit_test(growing_at_the_top_left_moves_characters_options_and_layers),
        cmocka_unit_test(cutting_keeps_the_comments_and_the_player),
        cmocka_unit_test(what_cannot_be_read_is_kept_until_it_is_painted_over),
        cmocka_unit_test(a_layers_heading_changes_in_place),
        cmocka_unit_test(a_pasted_pair_gets_ids_of_its_own),
        cmocka_unit_test(another_version_of_the_file_is_one_step_to_undo),
        cmocka_unit_test(a_proof_takes_the_place_of_the_old_one),
        cmocka_unit_test(a_problem_is_traced_to_its_cell),
        cmocka_unit_test(a_typed_grid_is_saved_as_it_was_typed),
        cmocka_unit_test(a_grid_with_spaces_keeps_them),
        cmocka_unit_test(a_setting_in_one_cell_stays_in_one_cell),
        cmocka_unit_test(a_name_that_a_spreadsheet_would_take_for_a_date_is_marked_as_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
