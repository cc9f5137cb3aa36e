/* The editor's files, on a machine that fails. */
#include "faults.h"
#include <editor/open_file.h>

#include <support/temp_folder.h>

#include <kodama/os/path.h>

#include <stdlib.h>
#include <string.h>

#define ASSETS PROJECT_DIR "/assets"

static const char STAGE[] = "# mine\n[stage]\nname,Old\n[tiles]\n.,.,.,.,.\nP,.,O,.,G\nX,X,X,X,X\n"
                            "[characters]\nkind,x,y,text\nsign,1,1,Hello\n[layer]\n.,cedar\n";

typedef struct {
    TempFolder folder;
    const char *path;
    char *edited; /* the file as it should be after `edit` */
} Fixture;

static bool holds(const char *path, const char *text)
{
    char *found = read_text(path);
    bool same = strcmp(found, text) == 0;
    free(found);
    return same;
}

static bool would_write(Document *document, const char *text)
{
    Written written = document_write(document, WRITE_CAREFULLY);
    bool same =
        written.bytes.size == strlen(text) && !memcmp(written.bytes.data, text, strlen(text));
    written_free(&written);
    return same;
}

/* One step that touches every part of the file. */
static bool edit(Document *document)
{
    const Input run = {.spans = (InputSpan[]){{60, BUTTON_RIGHT}}, .count = 1};
    Design *design = document_design(document);
    design->head.settings[STAGE_SETTING_NAME] = design_intern(design, "New, and longer");
    design_resize(design, (Margins){.top = 1, .right = 2});
    design_fill(design, PLANE_TILES, (Cell){6, 0}, TILE_SOLID, (Area){5, 0, 2, 4});
    design_place(design, KIND_WALKER, (Cell){3, 2});
    design_paint(design, design_add_layer(design), (Cell){2, 2}, design_intern(design, "maple"));
    design_move(design, PLANE_TILES, (Area){1, 2, 2, 1}, (Cell){0, -1});
    design_set_proof(document_design(document), &run);
    return document_commit(document);
}

static OpenFile open_stage(const Fixture *fixture)
{
    OpenFile file;
    Problems problems = {0};
    assert_true(open_file_open(&file, fixture->path, ASSETS, fixture->folder.path, &problems));
    problems_free(&problems);
    return file;
}

static int set_up(void **state)
{
    Fixture *fixture = *state = malloc(sizeof *fixture);
    fixture->folder = temp_folder_make();
    fixture->path = temp_write(&fixture->folder, "stage.csv", STAGE);
    OpenFile file = open_stage(fixture);
    assert_true(edit(file.document));
    assert_int_equal(open_file_save(&file), 0);
    open_file_close(&file);
    fixture->edited = read_text(fixture->path);
    temp_write(&fixture->folder, "stage.csv", STAGE);
    return 0;
}

static int tear_down(void **state)
{
    Fixture *fixture = *state;
    temp_folder_remove(&fixture->folder);
    free(fixture->edited);
    free(fixture);
    return 0;
}

TEST(a_stage_opens_whole_and_with_its_autosaved_edits_or_not_at_all)
{
    const Fixture *fixture = *state;
    OpenFile file = open_stage(fixture);
    assert_true(edit(file.document));
    assert_int_equal(open_file_autosave(&file), 0);
    open_file_close(&file);
    for (Faults faults = faults_begin(); faults_next(&faults);) {
        Problems problems = {0};
        faults_arm(&faults);
        bool opened = open_file_open(&file, fixture->path, ASSETS, fixture->folder.path, &problems);
        faults_disarm(&faults);
        faults_check_result(&faults, opened, &problems);
        if (opened) {
            EXPECT(&faults, file.recovered && would_write(file.document, fixture->edited));
            EXPECT(&faults, document_undo(file.document) && would_write(file.document, STAGE));
            open_file_close(&file);
        }
    }
}

TEST(edits_are_in_the_file_or_still_in_the_autosave_after_a_save)
{
    Fixture *fixture = *state;
    for (Faults faults = faults_begin(); faults_next(&faults);) {
        temp_write(&fixture->folder, "stage.csv", STAGE);
        OpenFile file = open_stage(fixture);
        assert_true(edit(file.document));
        faults_arm(&faults);
        FileError autosave_error = open_file_autosave(&file);
        FileError error = open_file_save(&file);
        faults_disarm(&faults);
        EXPECT(&faults, holds(fixture->path, error ? STAGE : fixture->edited));
        EXPECT(&faults, open_file_is_unsaved(&file) == (error != 0));
        EXPECT(&faults, !error || autosave_error || holds(file.autosave.path, fixture->edited));
        open_file_drop_autosave(&file);
        open_file_close(&file);
    }
}

TEST(another_programs_change_is_never_overlooked)
{
    Fixture *fixture = *state;
    OpenFile file = open_stage(fixture);
    temp_write(&fixture->folder, "stage.csv", fixture->edited);
    for (Faults faults = faults_begin(); faults_next(&faults);) {
        faults_arm(&faults);
        bool changed = open_file_has_changed(&file);
        faults_disarm(&faults);
        EXPECT(&faults, changed);
    }
    open_file_close(&file);
}

#define WITH_FIXTURE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_FIXTURE(a_stage_opens_whole_and_with_its_autosaved_edits_or_not_at_all),
        WITH_FIXTURE(edits_are_in_the_file_or_still_in_the_autosave_after_a_save),
        WITH_FIXTURE(another_programs_change_is_never_overlooked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
