/* Options that name other characters: how they are read, refused, edited and written. */
#include "reading.h"

#include <kodama/stage/design_edit.h>
#include <kodama/stage/design_links.h>
#include <kodama/stage/document.h>

#include <stdlib.h>
#include <string.h>

#define LIST                                                                                 \
    "[tiles]\n.,.,.,.,.,.,.,.,.\n.,.,.,.,.,.,.,.,.\nP,.,.,.,.,.,.,.,.\nX,X,X,X,X,X,X,X,X\n[" \
    "characters]\n"
#define SENDERS "switch,2,2,,id=left\nswitch,3,2,,id=right\n"

static uint64_t hash_of(const char *text)
{
    StageFile file = read_stage(text);
    uint64_t hash = file.stage.hash;
    stage_file_free(&file);
    return hash;
}

static Document *open_text(const char *text)
{
    return document_open("mine.csv", (Bytes){(char *)text, strlen(text)}, ASSETS, &(Problems){0});
}

static void expect_saved(Document *document, const char *text)
{
    assert_true(document_commit(document));
    Written written = document_write(document, WRITE_CAREFULLY);
    assert_string_equal(written.bytes.data, text);
    written_free(&written);
    document_close(document);
}

TEST(a_list_means_the_same_however_it_is_typed)
{
    static const char *const TYPED[] = {
        LIST SENDERS "gate,6,2,,ON = Left   RIGHT \n",
        LIST SENDERS "gate,6,2,,\"on=left, right\"\n",
        LIST SENDERS "gate,6,2,,on=left+right,needs=All\n",
        LIST SENDERS "gate,6,2,on=left right,off=\n",
        LIST SENDERS "gate,6,2,,ｏｎ＝ｌｅｆｔ　ｒｉｇｈｔ\n",
        LIST "switch,2,2,,id=左\nswitch,3,2,,id=右\ngate,6,2,,on=左、右\n",
        LIST "kind,x,y,id,on=\nswitch,2,2,left\nswitch,3,2,right\ngate,6,2,,left right\n",
        LIST
        "switch,2,2,,id=old plate\nswitch,3,2,,id=New Plate\ngate,6,2,,on=old plate new plate\n",
    };
    uint64_t plain = hash_of(LIST SENDERS "gate,6,2,,on=left right\n");
    for (int i = 0; i < COUNT_OF(TYPED); i++) {
        assert_int_equal(hash_of(TYPED[i]), plain);
    }
    assert_int_not_equal(hash_of(LIST SENDERS "gate,6,2,,on=left\n"), plain);
    assert_int_not_equal(hash_of(LIST SENDERS "gate,6,2,,off=left right\n"), plain);
    assert_int_not_equal(hash_of(LIST SENDERS "gate,6,2,,on=left right,needs=any\n"), plain);
}

TEST(an_id_with_spaces_is_still_a_parent)
{
    assert_int_equal(hash_of(LIST "switch,2,2,,id=old plate\ngate,6,2,Old Plate\n"),
                     hash_of(LIST "switch,2,2\ngate,6,2,1\n"));
}

TEST(a_wrong_link_is_an_error_with_its_cell_and_what_to_write)
{
    assert_only_problem(
        LIST SENDERS "gate,6,2,,on=left rihgt\n",
        "error: cell E9: \"on\" names \"rihgt\", but no row has id=rihgt; did you mean \"right\"?");
    assert_only_problem(LIST "gate,6,2,,off=plate\n", "no row has id=plate; add that to the row");
    assert_only_problem(LIST "switch,2,2\ngate,6,2,,on=1\n", "takes ids, and 1 is a number");
    assert_only_problem(LIST "sign,2,2,,id=post\ngate,6,2,,on=post\n",
                        "error: cell E8: \"post\" is a sign, which sends no signal; name a switch");
    assert_only_problem(LIST SENDERS "spring,6,2,,on=left\n",
                        "error: cell E9: a spring cannot be switched on; signals work a gate");
    assert_only_problem(LIST SENDERS "door,6,2,,to=left\n",
                        "\"left\" is a switch; after to= name a door");
    assert_only_problem(LIST "door,6,2,,id=d,to=d\n", "is this door itself");
    assert_only_problem(LIST "walker,6,2,,id=w,on=w\n", "is this walker itself");
    assert_only_problem(LIST "door,2,2,,id=a\ndoor,4,2,,id=b\ndoor,6,2,,to=a b\n",
                        "takes no more than 1");
    assert_only_problem(LIST "door,6,2\n", "warning: cell A7: this door leads nowhere");
    assert_only_problem(LIST SENDERS "gate,6,2,,on=left,right\n",
                        "write \"right\" in the same cell");
}

TEST(renaming_a_sender_renames_it_in_every_list)
{
    Document *document = open_text(LIST SENDERS "gate,6,2,,on=LEFT right,off=left\n");
    Design *design = document_design(document);
    assert_true(design_set_option(design, design_find_id(design, "left"), "id", "west", NULL));
    expect_saved(document, LIST
                 "switch,2,2,,id=west\nswitch,3,2,,id=right\ngate,6,2,,on=west right,off=west\n");
}

TEST(removing_a_sender_takes_it_out_of_every_list_and_keeps_an_id_that_names_nothing)
{
    Document *document = open_text(LIST SENDERS "gate,6,2,,on=left typo right,off=left\n");
    Design *design = document_design(document);
    design_remove_placement(design, design_find_id(design, "left")->key);
    expect_saved(document, LIST "switch,3,2,,id=right\ngate,6,2,,on=typo right,\n");
}

TEST(linking_gives_each_sender_an_id_that_a_list_can_hold)
{
    Document *document = open_text(LIST "switch,2,2,,id=old plate\nswitch,3,2\ngate,6,2\n");
    Design *design = document_design(document);
    KeyList senders = {0};
    key_list_add(&senders, design_placement_at(design, (Cell){2, 2})->key);
    key_list_add(&senders, design_placement_at(design, (Cell){3, 2})->key);
    design_set_links(design, design_placement_at(design, (Cell){6, 2}),
                     option_find(KIND_GATE, "on"), &senders);
    key_list_free(&senders);
    expect_saved(
        document, LIST
        "switch,2,2,,id=old_plate\nswitch,3,2,,id=switch_3\ngate,6,2,,on=old_plate switch_3\n");
}

TEST(a_pasted_copy_is_linked_to_what_was_copied_with_it)
{
    Document *document = open_text(LIST SENDERS "gate,4,2,,on=left right\n");
    Design *design = document_design(document);
    Clip clip = design_copy(design, PLANE_TILES, (Area){3, 2, 2, 1});
    design_paste(design, PLANE_TILES, &clip, (Cell){6, 2});
    clip_free(&clip);
    expect_saved(document, LIST SENDERS
                 "gate,4,2,,on=left right\nswitch,6,2,,id=switch_5\ngate,7,2,,on=left switch_5\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_list_means_the_same_however_it_is_typed),
        cmocka_unit_test(an_id_with_spaces_is_still_a_parent),
        cmocka_unit_test(a_wrong_link_is_an_error_with_its_cell_and_what_to_write),
        cmocka_unit_test(renaming_a_sender_renames_it_in_every_list),
        cmocka_unit_test(
            removing_a_sender_takes_it_out_of_every_list_and_keeps_an_id_that_names_nothing),
        cmocka_unit_test(linking_gives_each_sender_an_id_that_a_list_can_hold),
        cmocka_unit_test(a_pasted_copy_is_linked_to_what_was_copied_with_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
