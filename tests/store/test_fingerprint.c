/* Knowing that a stage from `import` or `generate` is unedited, whatever has saved it since. */

#include "support/unit.h"

#include <kodama/stage/document.h>
#include <kodama/store/fingerprint.h>

#include <stdlib.h>

/* Users' files hold fingerprints, so this one must match in every later release. */
#define FINGERPRINT                                                                           \
    "# Fingerprint 405c4359a0056650 lets import and generate see whether this file has been " \
    "edited"
#define STAGE                                                                    \
    "# Imported from a.tmx\n[stage]\nname,\"Grün, 2\"\n[tiles]\n.,.,.\nP,.,G\n" \
    "X,X,X\n[layer],z,-1,parallax,0.5\n.,.,.\n\"# a note, with a comma\"\n"

static Bytes bytes_of(const char *text)
{
    return (Bytes){(char *)text, strlen(text)};
}

TEST(a_stored_fingerprint_still_matches)
{
    assert_int_equal(fingerprint_verify(bytes_of(STAGE FINGERPRINT "\n")), FINGERPRINT_MATCHES);
    assert_int_equal(fingerprint_verify(bytes_of(STAGE)), FINGERPRINT_NONE);
    assert_int_equal(fingerprint_verify((Bytes){0}), FINGERPRINT_NONE);
}

TEST(saving_in_a_spreadsheet_is_no_edit)
{
    const char *const saved[] = {
        /* Excel in German: Windows-1252, semicolons, padded rows and a decimal comma. */
        "# Imported from a.tmx;;;;\r\n[stage];;;;\r\nname;Gr\xFCn, 2;;;\r\n[tiles];;;;\r\n"
        ".;.;.;;\r\nP;.;G;;\r\nX;X;X;;\r\n[layer];z;-1;parallax;0,5\r\n.;.;.;;\r\n"
        "# a note, with a comma;;;;\r\n" FINGERPRINT ";;;;\r\n;;;;\r\n",
        /* LibreOffice, with every text in quotes. */
        "\xEF\xBB\xBF\"# Imported from a.tmx\",,\n\"[stage]\",,\n\"name\",\"Grün, 2\",\n"
        "\"[tiles]\",,\n\".\",\".\",\".\"\n\"P\",\".\",\"G\"\n\"X\",\"X\",\"X\"\n"
        "\"[layer]\",\"z\",-1,\"parallax\",0.50\n\".\",\".\",\".\"\n\"# a note, with a comma\",,\n"
        "\"" FINGERPRINT "\",,",
    };
    for (int i = 0; i < COUNT_OF(saved); i++) {
        assert_int_equal(fingerprint_verify(bytes_of(saved[i])), FINGERPRINT_MATCHES);
    }
}

TEST(a_row_added_after_the_fingerprint_or_the_proof_is_an_edit)
{
    const char *const edited[] = {
        STAGE FINGERPRINT "\n# an idea\n",
        STAGE FINGERPRINT "\n[proof]\n60,right\n[characters]\ncoin,1,1\n",
        STAGE FINGERPRINT ",an idea\n",
    };
    for (int i = 0; i < COUNT_OF(edited); i++) {
        assert_int_not_equal(fingerprint_verify(bytes_of(edited[i])), FINGERPRINT_MATCHES);
    }
}

TEST(a_stage_with_no_fingerprint_is_the_same_only_if_replacing_it_loses_nothing)
{
#define SAME(old) fingerprint_same_stage("a.csv", bytes_of(old), bytes_of(today))
    const char *today = "# one\n[tiles]\n.,.,.\nP,(,G\nX,X,X\n# two\n" FINGERPRINT "\n";
    assert_true(SAME("# one\n[tiles]\n.,.,.\nP,/,G\nX,X,X\n[proof]\n# mine\n60,right\n"));
    assert_false(SAME("# one\n[tiles]\n.,.,.\nP,X,G\nX,X,X\n"));
    assert_false(SAME("# one\n[tiles]\n.,.,.\nP,/,G\nX,X,X\n# an idea\n"));
    assert_false(SAME("# one\n[stage]\nidea,more lava\n[tiles]\n.,.,.\nP,/,G\nX,X,X\n"));
    assert_false(SAME("# one\n[tiles]\n.,.,.\nP,/,G\nX,X,X\n[characters]\ndragon,1,1\n"));
    assert_false(SAME("a shopping list\n"));
}

static FingerprintState state_when_saved(Document *document)
{
    document_commit(document);
    Written written = document_write(document, WRITE_CAREFULLY);
    FingerprintState state = fingerprint_verify(written.bytes);
    written_free(&written);
    return state;
}

TEST(in_the_editor_a_proof_is_no_edit_and_a_painted_cell_is_one)
{
    Problems problems = {0};
    Document *document = document_open("a.csv", bytes_of(STAGE FINGERPRINT "\n"), NULL, &problems);
    Input proof = input_from_ticks((const Buttons[]){BUTTON_RIGHT, BUTTON_JUMP}, 2);
    design_set_proof(document_design(document), &proof);
    assert_int_equal(state_when_saved(document), FINGERPRINT_MATCHES);
    design_paint(document_design(document), PLANE_TILES, (Cell){1, 0}, TILE_SOLID);
    assert_int_equal(state_when_saved(document), FINGERPRINT_DIFFERS);
    document_undo(document);
    assert_int_equal(state_when_saved(document), FINGERPRINT_MATCHES);
    input_free(&proof);
    document_close(document);
    problems_free(&problems);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stored_fingerprint_still_matches),
        cmocka_unit_test(saving_in_a_spreadsheet_is_no_edit),
        cmocka_unit_test(a_row_added_after_the_fingerprint_or_the_proof_is_an_edit),
        cmocka_unit_test(
            a_stage_with_no_fingerprint_is_the_same_only_if_replacing_it_loses_nothing),
        cmocka_unit_test(in_the_editor_a_proof_is_no_edit_and_a_painted_cell_is_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
