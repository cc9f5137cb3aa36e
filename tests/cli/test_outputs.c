/* Which files a command may replace, as people run the commands. */

#include "kodama.h"

#include <kodama/os/memory.h>
#include <kodama/os/path.h>

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define OLD_RELEASE PROJECT_DIR "/tests/cli/from-0.1.0/"
#define PICTURE_A PROJECT_DIR "/assets/icon.png"
#define PICTURE_B PROJECT_DIR "/assets/tiled/kodama_tiles.png"

#define GRID ".,.,.,.,.\nP,.,.,.,G\nX,X,X,X,X\n"
#define MAP(scenery_cells)                                                                 \
    "<map width='4' height='3' tilewidth='16' tileheight='16'>"                            \
    "<properties><property name='author' value='Grün'/></properties>"                     \
    "<tileset firstgid='1' source='set.tsx'/>"                                             \
    "<layer name='bg' parallaxx='0.5' parallaxy='0.5'><data encoding='csv'>" scenery_cells \
    ",0,0,0,0,0,0,0,0</data></layer>"                                                      \
    "<layer name='ground'><data encoding='csv'>0,0,0,0,0,0,0,0,1,1,1,1</data></layer>"     \
    "<objectgroup><object type='player' x='8' y='32'/><object type='goal' x='56' y='32'/>" \
    "</objectgroup></map>"
#define TILESET "<tileset tilewidth='16' tileheight='16'><image source='tiles.png'/></tileset>"

#define GENERATE(seed) "generate", "--rooms=2", "--seed", seed
#define READ_BY_IT "the command reads this file"

/* Each test runs in stages/ of a folder of its own, with a Tiled map in ../art. */
static TempFolder folder;

static int count_files(void)
{
    return temp_folder_count(&(TempFolder){.path = "."});
}

static void put_bytes(const char *path, const char *data, size_t size)
{
    char *parent = path_folder(path);
    assert_int_equal(folder_make(parent), 0);
    assert_int_equal(file_write(path, data, size), 0);
    free(parent);
}

static void put(const char *path, const char *text)
{
    put_bytes(path, text, strlen(text));
}

static Bytes bytes_of(const char *path)
{
    Bytes bytes;
    assert_int_equal(file_read(path, INT32_MAX, &bytes), 0);
    return bytes;
}

static void copy(const char *from, const char *name)
{
    Bytes bytes = bytes_of(from);
    put_bytes(name, bytes.data, bytes.size);
    free(bytes.data);
}

static bool same_bytes(const char *path, const char *other)
{
    Bytes first = bytes_of(path);
    Bytes second = bytes_of(other);
    bool same = bytes_equal(first, second);
    free(first.data);
    free(second.data);
    return same;
}

static void assert_holds(const char *path, const char *part)
{
    char *text = read_text(path);
    assert_contains(text, part);
    free(text);
}

static void edit(const char *name, const char *old, const char *new)
{
    char *text = read_text(name);
    assert_contains(text, old);
    const char *at = strstr(text, old);
    char *edited = string_format("%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
    put(name, edited);
    free(edited);
    free(text);
}

static int enter_folder(void **state)
{
    (void)state;
    folder = temp_folder_make();
    assert_int_equal(folder_make(temp_path(&folder, "stages")), 0);
    assert_int_equal(chdir(temp_path(&folder, "stages")), 0);
    put("stage.csv", GRID);
    put("other.csv", GRID);
    put("../art/level.tmx", MAP("1,0,0,0"));
    put("../art/set.tsx", TILESET);
    copy(PICTURE_A, "../art/tiles.png");
    setenv("KODAMA_HOME", temp_path(&folder, "home"), 1);
    return 0;
}

static int leave_folder(void **state)
{
    (void)state;
    int result = chdir("/");
    temp_folder_remove(&folder);
    return result;
}

#define SUCCEEDS(...) assert_says(RUN(0, __VA_ARGS__), "", "")

/* The command exits with 2, names the file, and changes neither it nor its folder. */
static void assert_refused(const char *path, const char *reason, const char *const *words)
{
    FileStamp before = file_stamp(path);
    int count = count_files();
    Outcome outcome = kodama_run(2, (Program){.words = words});
    char *start = string_format("%s: error: ", path);
    assert_contains(outcome.err, start);
    assert_string_equal(outcome.out, "");
    assert_says(outcome, "", reason);
    assert_true(file_stamp_equal(before, file_stamp(path)));
    assert_int_equal(count_files(), count);
    free(start);
}

#define REFUSED(path, reason, ...) assert_refused(path, reason, WORDS(KODAMA, __VA_ARGS__, path))

TEST(no_command_replaces_an_unrelated_stage)
{
    REFUSED("other.csv", "--force", "shot", "stage.csv", "-o");
    REFUSED("other.csv", "--force", "map", "stage.csv", "-o");
    REFUSED("other.csv", "--force", "solve", "stage.csv", "-o");
    REFUSED("other.csv", "--force", "solve", "stage.csv", "-o", "run.csv", "--embed", "--map");
    REFUSED("other.csv", "--force", GENERATE("1"), "-o");
    REFUSED("other.csv", "--force", "import", "../art/level.tmx", "-o");
    REFUSED("other.csv", "--force", "stage.csv", "--record");
    assert_true(same_bytes("stage.csv", "other.csv"));
}

TEST(force_lets_any_output_replace_a_file_of_another_sort)
{
    SUCCEEDS("solve", "stage.csv", "--force", "-o", "other.csv");
    assert_holds("other.csv", "[replay]");
    REFUSED("other.csv", "not a PNG picture", "map", "stage.csv", "-o");
    SUCCEEDS("map", "stage.csv", "--force", "-o", "other.csv");
    assert_holds("other.csv", "PNG");
    REFUSED("other.csv", "not a replay", "solve", "stage.csv", "-o");
    SUCCEEDS("import", "../art/level.tmx", "--force", "-o", "other.csv");
    assert_holds("other.csv", "[tiles]");
    SUCCEEDS("shot", "stage.csv", "--force", "-o", "other.csv");
    assert_holds("other.csv", "PNG");
    SUCCEEDS(GENERATE("1"), "--force", "-o", "other.csv");
    assert_holds("other.csv", "Cave 1");
}

TEST(a_picture_replaces_a_picture_a_replay_a_replay_and_anything_an_empty_file)
{
    copy(PICTURE_A, "old.png");
    put("run.csv", "");
    SUCCEEDS("solve", "stage.csv", "-o", "run.csv", "--map", "old.png");
    assert_false(same_bytes("old.png", PICTURE_A));
    put("stage.csv", ".,.,.,.,.,.\nP,.,.,.,.,G\nX,X,X,X,X,X\n");
    SUCCEEDS("solve", "stage.csv", "-o", "run.csv");
    SUCCEEDS("replay", "stage.csv", "run.csv");
}

TEST(buttons_that_someone_typed_are_not_a_replay)
{
    put("typed.csv", "[input]\nticks,buttons\n60,right\n");
    REFUSED("typed.csv", "not a replay", "solve", "stage.csv", "-o");
}

TEST(an_input_is_never_replaced_by_any_of_its_names)
{
    assert_int_equal(symlink("stage.csv", "soft.csv"), 0);
    assert_int_equal(link("stage.csv", "hard.csv"), 0);
    assert_int_equal(symlink(".", "here"), 0);
    const char *const names[] = {"stage.csv",      "../stages/stage.csv",
                                 "soft.csv",       "hard.csv",
                                 "here/stage.csv", temp_path(&folder, "stages/stage.csv")};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        REFUSED(names[i], READ_BY_IT, "shot", "stage.csv", "--force", "-o");
        REFUSED(names[i], READ_BY_IT, "map", "stage.csv", "--force", "-o");
        REFUSED(names[i], READ_BY_IT, "solve", "stage.csv", "--force", "-o");
        REFUSED(names[i], READ_BY_IT, "solve", "stage.csv", "--force", "--map");
        REFUSED(names[i], READ_BY_IT, "import", "stage.csv", "--force", "-o");
        REFUSED(names[i], READ_BY_IT, "stage.csv", "--force", "--record");
    }
}

TEST(the_buttons_that_a_command_plays_are_never_replaced)
{
    SUCCEEDS("solve", "stage.csv", "-o", "run.csv");
    REFUSED("run.csv", READ_BY_IT, "shot", "stage.csv", "--input", "run.csv", "--force", "-o");
    REFUSED("run.csv", READ_BY_IT, "map", "stage.csv", "--replay", "run.csv", "--force", "-o");
}

TEST(an_image_of_the_stage_is_never_replaced)
{
    SUCCEEDS("import", "../art/level.tmx", "-o", "level.csv");
    REFUSED("tiles.png", READ_BY_IT, "map", "level.csv", "--force", "-o");
    REFUSED("tiles.png", READ_BY_IT, "shot", "level.csv", "-o");
    REFUSED("tiles.png", READ_BY_IT, "solve", "level.csv", "--map");
    REFUSED("tiles.png", READ_BY_IT, "level.csv", "--force", "--record");
}

TEST(the_games_own_art_and_the_players_files_are_never_replaced)
{
    /* A copy of the program finds the assets beside it, so the project's own are not at stake. */
    copy(KODAMA, "game/kodama");
    assert_int_equal(chmod("game/kodama", S_IRWXU), 0);
    assert_int_equal(folder_make("game/assets/themes/forest"), 0);
    copy(PICTURE_A, "game/assets/sprites/hero.png");
    assert_refused("game/assets/sprites/hero.png", READ_BY_IT,
                   WORDS("game/kodama", "map", "stage.csv", "-o", "game/assets/sprites/hero.png"));
    put("../home/settings.csv", "music,20\n");
    REFUSED("../home/settings.csv", READ_BY_IT, "stage.csv", "--force", "--record");
    Outcome checked = RUN(0, "check", "--json", "stage.csv");
    char *best_run =
        string_format("../home/replays/%.16s.csv", json_at(checked.out, "stage_hash") + 1);
    assert_int_equal(folder_make("../home/replays"), 0);
    SUCCEEDS("solve", "stage.csv", "-o", best_run);
    REFUSED(best_run, READ_BY_IT, "stage.csv", "--record");
    free(best_run);
    outcome_free(&checked);
}

TEST(a_file_that_the_map_names_is_never_replaced)
{
    put("../art/coin.tx", "<template><object type='coin'/></template>");
    edit("../art/level.tmx", "<object ", "<object template='coin.tx' x='16' y='32'/><object ");
    /* No layer shows the tileset's picture now, so the import does not even open it. */
    edit("../art/level.tmx", "1,0,0,0", "0,0,0,0");
    const char *const names[] = {"../art/level.tmx", "../art/set.tsx", "../art/tiles.png",
                                 "../art/coin.tx"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        REFUSED(names[i], READ_BY_IT, "import", "../art/level.tmx", "--force", "-o");
    }
}

TEST(two_outputs_cannot_name_one_file)
{
    assert_int_equal(symlink("out", "link"), 0);
    REFUSED("./out", "the same file", "solve", "stage.csv", "--force", "-o", "out", "--map");
    REFUSED("link", "the same file", "solve", "stage.csv", "--force", "-o", "out", "--map");
    REFUSED("tiles.png", "the same file", "import", "../art/level.tmx", "--force", "-o");
}

TEST(one_refused_frame_stops_all_the_frames)
{
    put("0000010.png", "notes");
    assert_refused(
        "./0000010.png", "--force",
        WORDS(KODAMA, "shot", "stage.csv", "--ticks=10", "--every=5", "--frames", "-o", "."));
}

TEST(an_output_that_cannot_be_written_is_told_before_the_work)
{
    REFUSED("none/run.csv", "cannot write", "solve", "stage.csv", "-o");
    REFUSED("../art", "cannot write", "solve", "stage.csv", "--map");
    REFUSED("../art", "cannot write", "import", "../art/level.tmx", "-o");
    REFUSED("none/run.csv", "cannot write", "stage.csv", "--record");
    REFUSED("stage.csv/run.csv", "cannot write", "stage.csv", "--record");
}

TEST(standard_output_is_added_to_and_never_replaced)
{
    put("log", "earlier lines\n");
    const char *append = "\"$0\" solve stage.csv -o /dev/stdout >> \"$1\"";
    assert_says(kodama_run(0, (Program){.words = WORDS("sh", "-c", append, KODAMA, "log")}), "",
                "");
    char *log = read_text("log");
    assert_ptr_equal(strstr(log, "earlier lines\nstage.csv: solved"), log);
    assert_contains(log, "[replay]");
    free(log);
    assert_refused("/dev/stdout", READ_BY_IT, WORDS("sh", "-c", append, KODAMA, "stage.csv"));
    assert_true(same_bytes("stage.csv", "other.csv"));
    SUCCEEDS("map", "stage.csv", "-o", "/dev/null");
}

TEST(a_stage_may_come_through_a_pipe_and_its_route_leave_through_one)
{
    const char *line = "cat stage.csv | \"$0\" solve /dev/stdin -o /dev/fd/3 3>&1 >/dev/null | cat";
    assert_says(kodama_run(0, (Program){.words = WORDS("sh", "-c", line, KODAMA)}), "[replay]", "");
}

TEST(a_second_import_replaces_its_own_stage_and_keeps_the_proof)
{
    SUCCEEDS("import", "../art/level.tmx", "-o", "level.csv");
    SUCCEEDS("solve", "level.csv", "--embed");
    edit("level.csv", "[proof]\n", "[proof]\n# my run, at last\n");
    char *before = read_text("level.csv");
    for (int i = 0; i < 2; i++) {
        put("../art/level.tmx", i == 0 ? MAP("0,2,0,0") : MAP("0,0,3,0"));
        SUCCEEDS("import", "../art/level.tmx", "-o", "level.csv");
        assert_holds("level.csv", i == 0 ? "\n.,1" : "\n.,.,2");
        assert_holds("level.csv", "my run, at last");
        assert_holds("level.csv", strstr(before, "at last\n") + strlen("at last"));
    }
    edit("../art/level.tmx", "0,0,0,0,0,0,0,0,1,1,1,1", "0,0,1,0,0,0,1,0,1,1,1,1");
    assert_says(RUN(0, "import", "../art/level.tmx", "-o", "level.csv"), "",
                "proof no longer clears");
    free(before);
}

TEST(any_edit_to_an_imported_stage_is_kept_until_force_is_given)
{
    const char *const edits[][2] = {
        {"X,X,X,X", "X,X,.,X"},
        {"X,X,X,X", "\nX,X,X,X"},
        {"Grün", "Grüner"},
        {"bg", "hills"},
        {"0.5", "0.25"},
        {"[tiles]\n", "# an idea\n[tiles]\n"},
        {"[proof]", "[characters]\ncoin,1,1\n[proof]"},
    };
    SUCCEEDS("import", "../art/level.tmx", "-o", "level.csv");
    SUCCEEDS("solve", "level.csv", "--embed");
    copy(PICTURE_B, "../art/tiles.png");
    for (size_t i = 0; i < sizeof edits / sizeof *edits; i++) {
        copy("level.csv", "edited.csv");
        edit("edited.csv", edits[i][0], edits[i][1]);
        REFUSED("edited.csv", "has been edited", "import", "../art/level.tmx", "-o");
        assert_true(same_bytes("tiles.png", PICTURE_A));
    }
    SUCCEEDS("import", "../art/level.tmx", "--force", "-o", "edited.csv");
    assert_holds("edited.csv", "[proof]");
}

TEST(a_second_import_brings_its_copy_of_a_picture_up_to_date)
{
    SUCCEEDS("import", "../art/level.tmx", "-o", "level.csv");
    copy(PICTURE_B, "../art/tiles.png");
    assert_says(RUN(0, "import", "../art/level.tmx", "-o", "level.csv"), "tiles.png: a copy of",
                "");
    assert_true(same_bytes("tiles.png", PICTURE_B));
    /* So does the first import of another map that has the same tileset. */
    copy(PICTURE_A, "../art/tiles.png");
    put("../art/next.tmx", MAP("0,0,0,1"));
    SUCCEEDS("import", "../art/next.tmx", "-o", "next.csv");
    assert_true(same_bytes("tiles.png", PICTURE_A));
    assert_false(file_exists("tiles-2.png"));
}

TEST(an_import_never_replaces_a_picture_that_is_not_its_copy)
{
    copy(PICTURE_B, "tiles.png");
    SUCCEEDS("import", "../art/level.tmx", "--force", "-o", "level.csv");
    assert_true(same_bytes("tiles.png", PICTURE_B) && same_bytes("tiles-2.png", PICTURE_A));
    copy(PROJECT_DIR "/assets/tiled/kodama_characters.png", "../art/tiles.png");
    SUCCEEDS("import", "../art/level.tmx", "-o", "level.csv");
    assert_true(same_bytes("tiles.png", PICTURE_B) &&
                same_bytes("tiles-2.png", "../art/tiles.png"));
    assert_false(file_exists("tiles-3.png"));
}

TEST(two_maps_stop_sharing_a_copy_once_their_pictures_differ)
{
    put("../twin/level.tmx", MAP("1,0,0,0"));
    put("../twin/set.tsx", TILESET);
    copy(PICTURE_A, "../twin/tiles.png");
    SUCCEEDS("import", "../art/level.tmx", "-o", "level.csv");
    SUCCEEDS("import", "../twin/level.tmx", "-o", "twin.csv");
    copy(PICTURE_B, "../twin/tiles.png");
    SUCCEEDS("import", "../twin/level.tmx", "-o", "twin.csv");
    assert_holds("twin.csv", "image,tiles-2.png");
    assert_true(same_bytes("tiles.png", PICTURE_A) && same_bytes("tiles-2.png", PICTURE_B));
}

TEST(a_cave_replaces_a_cave_unless_that_was_edited)
{
    SUCCEEDS(GENERATE("1"), "-o", "cave.csv");
    SUCCEEDS(GENERATE("2"), "-o", "cave.csv");
    edit("cave.csv", "Cave 2", "My cave");
    REFUSED("cave.csv", "has been edited", GENERATE("2"), "-o");
}

TEST(a_cave_from_the_first_release_is_replaced_unless_it_was_edited)
{
    copy(OLD_RELEASE "cave.csv", "cave.csv");
    SUCCEEDS(GENERATE("1"), "-o", "cave.csv");
    copy(OLD_RELEASE "cave.csv", "cave.csv");
    edit("cave.csv", "X,.", "X,X");
    REFUSED("cave.csv", "--force", GENERATE("1"), "-o");
}

TEST(an_import_from_the_first_release_is_replaced_only_by_the_same_stage)
{
    copy(OLD_RELEASE "level.csv", "level.csv");
    copy(PICTURE_B, "tiles.png");
    edit("level.csv", "[tiles]", "# an idea\n[tiles]");
    REFUSED("level.csv", "--force", "import", "../art/level.tmx", "-o");
    copy(OLD_RELEASE "level.csv", "level.csv");
    put("../art/level.tmx", MAP("0,2,0,0"));
    REFUSED("level.csv", "--force", "import", "../art/level.tmx", "-o");
    put("../art/level.tmx", MAP("1,0,0,0"));
    SUCCEEDS("import", "../art/level.tmx", "-o", "level.csv");
    assert_holds("level.csv", "[proof]");
    assert_true(same_bytes("tiles.png", PICTURE_A));
    assert_false(file_exists("tiles-2.png"));
}

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, enter_folder, leave_folder)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_FOLDER(no_command_replaces_an_unrelated_stage),
        IN_FOLDER(force_lets_any_output_replace_a_file_of_another_sort),
        IN_FOLDER(a_picture_replaces_a_picture_a_replay_a_replay_and_anything_an_empty_file),
        IN_FOLDER(buttons_that_someone_typed_are_not_a_replay),
        IN_FOLDER(an_input_is_never_replaced_by_any_of_its_names),
        IN_FOLDER(the_buttons_that_a_command_plays_are_never_replaced),
        IN_FOLDER(an_image_of_the_stage_is_never_replaced),
        IN_FOLDER(the_games_own_art_and_the_players_files_are_never_replaced),
        IN_FOLDER(a_file_that_the_map_names_is_never_replaced),
        IN_FOLDER(two_outputs_cannot_name_one_file),
        IN_FOLDER(one_refused_frame_stops_all_the_frames),
        IN_FOLDER(an_output_that_cannot_be_written_is_told_before_the_work),
        IN_FOLDER(standard_output_is_added_to_and_never_replaced),
        IN_FOLDER(a_stage_may_come_through_a_pipe_and_its_route_leave_through_one),
        IN_FOLDER(a_second_import_replaces_its_own_stage_and_keeps_the_proof),
        IN_FOLDER(any_edit_to_an_imported_stage_is_kept_until_force_is_given),
        IN_FOLDER(a_second_import_brings_its_copy_of_a_picture_up_to_date),
        IN_FOLDER(an_import_never_replaces_a_picture_that_is_not_its_copy),
        IN_FOLDER(two_maps_stop_sharing_a_copy_once_their_pictures_differ),
        IN_FOLDER(a_cave_replaces_a_cave_unless_that_was_edited),
        IN_FOLDER(a_cave_from_the_first_release_is_replaced_unless_it_was_edited),
        IN_FOLDER(an_import_from_the_first_release_is_replaced_only_by_the_same_stage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
