/* Loading and saving each sort of file, on a machine that fails. */
#include "faults.h"

#include <stage/reading.h>

#include <kodama/import/import.h>
#include <kodama/os/path.h>
#include <kodama/stage/proof.h>
#include <kodama/store/campaign_file.h>
#include <kodama/store/caves_file.h>
#include <kodama/store/input_file.h>
#include <kodama/store/save_file.h>

#include <stdlib.h>
#include <string.h>

#define SAMPLES PROJECT_DIR "/tests/"

static const char OLD[] = "what was there before\n";

static bool holds(const char *path, const char *text)
{
    char *found = read_text(path);
    bool same = strcmp(found, text) == 0;
    free(found);
    return same;
}

static void put(const char *path, const char *text)
{
    assert_int_equal(file_write(path, text, strlen(text)), 0);
}

static bool same_layers(const StageFile *a, const StageFile *b)
{
    bool same = a->layer_count == b->layer_count && a->decoration_count == b->decoration_count;
    for (int i = 0; same && i < a->layer_count; i++) {
        const StageLayer *one = &a->layers[i];
        const StageLayer *other = &b->layers[i];
        size_t size = (size_t)one->columns * (size_t)one->rows * sizeof *one->cells;
        same = !one->image == !other->image && one->columns == other->columns &&
               one->rows == other->rows && (!size || !memcmp(one->cells, other->cells, size));
    }
    return same;
}

static void load_stage(const char *path)
{
    Problems usual = {0};
    StageFile whole;
    assert_true(stage_file_load(&whole, path, ASSETS, &usual));
    for (Faults faults = faults_begin(); faults_next(&faults);) {
        Problems problems = {0};
        StageFile file;
        faults_arm(&faults);
        bool loaded = stage_file_load(&file, path, ASSETS, &problems);
        faults_disarm(&faults);
        if (loaded) {
            EXPECT(&faults, file.stage.hash == whole.stage.hash && same_layers(&file, &whole));
            EXPECT(&faults, !strcmp(file.name, whole.name) && !strcmp(file.author, whole.author));
            EXPECT(&faults, input_equal(&file.proof, &whole.proof));
            EXPECT(&faults, problems.warning_count == usual.warning_count);
        }
        faults_check_result(&faults, loaded, &problems);
        stage_file_free(&file);
    }
    stage_file_free(&whole);
    problems_free(&usual);
}

TEST(a_stage_is_whole_or_refused)
{
    load_stage(SAMPLES "stage/format1/stage.csv");
    load_stage(SAMPLES "import/resaved/full.libreoffice_semicolons.csv");
    load_stage(SAMPLES "import/resaved/grid.tiled.csv");
}

TEST(an_input_is_whole_or_refused)
{
    Input whole;
    assert_true(input_file_load(&whole, SAMPLES "stage/format1/input.csv", &(Problems){0}));
    for (Faults faults = faults_begin(); faults_next(&faults);) {
        Problems problems = {0};
        Input input;
        faults_arm(&faults);
        bool loaded = input_file_load(&input, SAMPLES "stage/format1/input.csv", &problems);
        faults_disarm(&faults);
        faults_check_result(&faults, loaded, &problems);
        EXPECT(&faults, loaded ? input_equal(&input, &whole) : input.count == 0);
        input_free(&input);
    }
    input_free(&whole);
}

/* Reads what it needs and writes the file at `path`. */
typedef bool Writing(const char *path, const void *context, Problems *problems);

/* After each round the file is as it was or as it should be, and has nothing beside it. */
static void write_whole_or_not_at_all(Writing *write, const void *context, const char *old)
{
    TempFolder folder = temp_folder_make();
    const char *path = temp_write(&folder, "file.csv", old);
    Problems usual = {0};
    if (!write(path, context, &usual)) {
        fail_msg("%s", take_problems(&usual));
    }
    problems_free(&usual);
    char *new = read_text(path);
    assert_string_not_equal(new, old);
    int files = temp_folder_count(&folder);
    put(path, old);
    for (Faults faults = faults_begin(); faults_next(&faults);) {
        Problems problems = {0};
        faults_arm(&faults);
        bool written = write(path, context, &problems);
        faults_disarm(&faults);
        faults_check_result(&faults, written, &problems);
        EXPECT(&faults, holds(path, written ? new : old));
        EXPECT(&faults, temp_folder_count(&folder) == files);
        if (written) {
            put(path, old);
        }
    }
    free(new);
    temp_folder_remove(&folder);
}

static bool copy_replay(const char *path, const void *source, Problems *problems)
{
    Replay replay;
    bool saved =
        replay_file_load(&replay, source, problems) && replay_file_save(&replay, path, problems);
    replay_free(&replay);
    return saved;
}

TEST(a_replay_is_loaded_and_saved_whole_or_not_at_all)
{
    write_whole_or_not_at_all(copy_replay, SAMPLES "stage/format1/replay.csv", OLD);
}

static const char EASY[] = "# mine\n[tiles]\n.,.,.\nP,.,G\nX,X,X\n";
static const Input RUN_RIGHT = {.spans = (InputSpan[]){{60, BUTTON_RIGHT}}, .count = 1};

static bool embed(const char *path, const void *proof, Problems *problems)
{
    return proof_embed(path, proof, NULL, problems);
}

TEST(a_proof_is_embedded_whole_or_not_at_all)
{
    write_whole_or_not_at_all(embed, &RUN_RIGHT, EASY);
}

static bool copy_save(const char *path, const void *source, Problems *problems)
{
    Save save;
    SaveState state = save_file_load(&save, source, problems);
    bool written = state == SAVE_VALID && save_file_write(&save, path, problems);
    save_free(&save);
    return written;
}

TEST(a_save_is_loaded_and_written_whole_or_not_at_all)
{
    write_whole_or_not_at_all(copy_save, SAMPLES "store/saves/format-1.csv",
                              "[save]\nformat,1\n[end]\n");
}

TEST(a_save_that_cannot_be_read_just_now_is_not_called_damaged)
{
    for (Faults faults = faults_begin(); faults_next(&faults);) {
        Problems problems = {0};
        Save save;
        faults_arm(&faults);
        SaveState found = save_file_load(&save, SAMPLES "store/saves/format-1.csv", &problems);
        faults_disarm(&faults);
        EXPECT(&faults, found == SAVE_VALID || found == SAVE_UNREAD);
        faults_check_result(&faults, found == SAVE_VALID, &problems);
        save_free(&save);
    }
}

static bool copy_records(const char *path, const void *source, Problems *problems)
{
    CaveRecords records;
    return caves_file_load(&records, source, problems) == SAVE_VALID &&
           caves_file_write(&records, &(CaveRecords){0}, path, problems);
}

TEST(the_caves_records_are_loaded_and_written_whole_or_not_at_all)
{
    char *sample = read_text(SAMPLES "store/saves/caves-format-1.csv");
    char *old = string_format("%s# as it was\n", sample);
    write_whole_or_not_at_all(copy_records, SAMPLES "store/saves/caves-format-1.csv", old);
    free(old);
    free(sample);
}

static bool import(const char *path, const void *source, Problems *problems)
{
    Import made;
    const char *const sources[] = {source};
    bool saved = import_read(&made, sources, 1, path, ASSETS, problems) &&
                 import_save(&made, true, problems);
    import_free(&made);
    return saved;
}

TEST(an_import_is_saved_whole_or_not_at_all)
{
    write_whole_or_not_at_all(import, SAMPLES "import/resaved/grid.tiled.csv", OLD);
    write_whole_or_not_at_all(import, ASSETS "/tiled/starter.tmx", OLD);
    write_whole_or_not_at_all(import, SAMPLES "import/resaved/full.tiled.tmx", OLD);
}

TEST(an_import_never_loses_a_picture_or_a_packed_layer_to_a_fault)
{
    static const char MAP[] =
        "<map orientation='orthogonal' width='2' height='2' tilewidth='24' tileheight='24'>"
        "<tileset firstgid='1' source='" ASSETS "/tiled/kodama_tiles.tsx'/>"
        "<tileset firstgid='500' name='own' tilewidth='24' tileheight='24' tilecount='2' "
        "columns='2'><image source='" ASSETS "/map/charset.png' width='48' height='24'/></tileset>"
        "<imagelayer name='sky'><image source='" ASSETS "/icon.png'/></imagelayer>"
        "<layer name='trim' width='2' height='2'><data encoding='csv'>500,0,0,501</data></layer>"
        "<layer name='tiles' width='2' height='2'><data encoding='base64' compression='zlib'>"
        "eJxjYIAARigGAAAcAAM=</data></layer>"
        "<objectgroup><object id='1' type='player' x='12' y='24'><point/></object>"
        "<object id='2' type='sign' x='36' y='24'><properties><property name='text' value='Hi'/>"
        "<property name='odd' value='1'/></properties><point/></object></objectgroup></map>";
    TempFolder folder = temp_folder_make();
    write_whole_or_not_at_all(import, temp_write(&folder, "map.tmx", MAP), OLD);
    temp_folder_remove(&folder);
}

TEST(the_campaigns_map_is_whole_or_refused)
{
    Campaign *whole = campaign_load(PROJECT_DIR "/stages/map.csv", &(Problems){0});
    assert_non_null(whole);
    for (Faults faults = faults_begin(); faults_next(&faults);) {
        Problems problems = {0};
        faults_arm(&faults);
        Campaign *campaign = campaign_load(PROJECT_DIR "/stages/map.csv", &problems);
        faults_disarm(&faults);
        faults_check_result(&faults, campaign, &problems);
        EXPECT(&faults, !campaign || (campaign->layer_count == whole->layer_count &&
                                      campaign->place_count == whole->place_count));
        campaign_destroy(campaign);
    }
    campaign_destroy(whole);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stage_is_whole_or_refused),
        cmocka_unit_test(an_input_is_whole_or_refused),
        cmocka_unit_test(a_replay_is_loaded_and_saved_whole_or_not_at_all),
        cmocka_unit_test(a_proof_is_embedded_whole_or_not_at_all),
        cmocka_unit_test(a_save_is_loaded_and_written_whole_or_not_at_all),
        cmocka_unit_test(a_save_that_cannot_be_read_just_now_is_not_called_damaged),
        cmocka_unit_test(the_caves_records_are_loaded_and_written_whole_or_not_at_all),
        cmocka_unit_test(an_import_is_saved_whole_or_not_at_all),
        cmocka_unit_test(an_import_never_loses_a_picture_or_a_packed_layer_to_a_fault),
        cmocka_unit_test(the_campaigns_map_is_whole_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
