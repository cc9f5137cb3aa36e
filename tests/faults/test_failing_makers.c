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
} Desk;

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
    design->head.name = design_intern(design, "New, and longer");
    design_resize(design, (Margins){.top = 1, .right = 2});
    design_fill(design, PLANE_TILES, (Cell){6, 0}, TILE_SOLID, (Area){5, 0, 2, 4});
    design_put_actor(design, KIND_WALKER, (Cell){3, 2});
    design_paint(design, design_add_layer(design), (Cell){2, 2}, design_intern(design, "maple"));
    design_move(design, PLANE_TILES, (Area){1, 2, 2, 1}, (Cell){0, -1});
    document_set_proof(document, &run);
    return document_commit(document);
}

static Work open_work(const Desk *desk)
{
    Work work;
    Problems problems = {0};
    assert_true(work_open(&work, desk->path, ASSETS, desk->folder.path, &problems));
    problems_free(&problems);
    return work;
}

static int set_up(void **state)
{
    Desk *desk = *state = malloc(sizeof *desk);
    desk->folder = temp_folder_make();
    desk->path = temp_write(&desk->folder, "stage.csv", STAGE);
    Work work = open_work(desk);
    assert_true(edit(work.document));
    assert_int_equal(work_save(&work), 0);
    work_close(&work);
    desk->edited = read_text(desk->path);
    temp_write(&desk->folder, "stage.csv", STAGE);
    return 0;
}

static int tear_down(void **state)
{
    Desk *desk = *state;
    temp_folder_remove(&desk->folder);
    free(desk->edited);
    free(desk);
    return 0;
}

TEST(a_stage_opens_whole_and_with_its_spare_edits_or_not_at_all)
{
    const Desk *desk = *state;
    Work work = open_work(desk);
    assert_true(edit(work.document));
    assert_int_equal(work_spare(&work), 0);
    work_close(&work);
    for (Faults faults = faults_begin(AT_EVERY_SITE); faults_next(&faults);) {
        Problems problems = {0};
        faults_arm(&faults);
        bool opened = work_open(&work, desk->path, ASSETS, desk->folder.path, &problems);
        faults_disarm(&faults);
        faults_judge(&faults, opened, &problems);
        if (opened) {
            EXPECT(&faults, work.recovered && would_write(work.document, desk->edited));
            EXPECT(&faults, document_undo(work.document) && would_write(work.document, STAGE));
            work_close(&work);
        }
    }
}

TEST(edits_are_in_the_file_or_still_in_the_spare_after_a_save)
{
    Desk *desk = *state;
    for (Faults faults = faults_begin(AT_EVERY_SITE); faults_next(&faults);) {
        temp_write(&desk->folder, "stage.csv", STAGE);
        Work work = open_work(desk);
        assert_true(edit(work.document));
        faults_arm(&faults);
        FileError spare_error = work_spare(&work);
        FileError error = work_save(&work);
        faults_disarm(&faults);
        EXPECT(&faults, holds(desk->path, error ? STAGE : desk->edited));
        EXPECT(&faults, work_is_unsaved(&work) == (error != 0));
        EXPECT(&faults, !error || spare_error || holds(work.spare_path, desk->edited));
        work_drop_spare(&work);
        work_close(&work);
    }
}

TEST(another_programs_change_is_never_overlooked)
{
    Desk *desk = *state;
    Work work = open_work(desk);
    temp_write(&desk->folder, "stage.csv", desk->edited);
    for (Faults faults = faults_begin(AT_EVERY_CALL); faults_next(&faults);) {
        faults_arm(&faults);
        bool changed = work_file_has_changed(&work);
        faults_disarm(&faults);
        EXPECT(&faults, changed);
    }
    work_close(&work);
}

#define AT_A_DESK(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_A_DESK(a_stage_opens_whole_and_with_its_spare_edits_or_not_at_all),
        AT_A_DESK(edits_are_in_the_file_or_still_in_the_spare_after_a_save),
        AT_A_DESK(another_programs_change_is_never_overlooked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
