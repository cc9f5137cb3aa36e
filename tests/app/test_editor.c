/* The editor as a stage maker uses it. */

#include "gui_driver.h"

#include <kodama/editor/autosave.h>

#include <support/program.h>

#include <kodama/os/path.h>
#include <kodama/sim/hash.h>

#include <stdlib.h>

#define SKY ".,.,.,.,.,.,.,.\n"
#define WALK ".,P,.,.,.,.,.,G\n"
#define FLOOR "X,X,X,X,X,X,X,X\n"
#define PLAIN SKY SKY WALK FLOOR
#define THEIRS "# theirs\n" PLAIN
#define EDITED "X,.,.,.,.,.,.,.\n" SKY WALK FLOOR

enum { FADE_TICKS = 30, LONG_ENOUGH = 2 * TICKS_PER_SECOND, RANDOM_EVENTS = 600 };

static Editor *open_plain(Rig *rig)
{
    rig_write(rig, "mine.csv", PLAIN);
    return gui_open(rig, "mine.csv");
}

static Editor *open_and_edit(Rig *rig)
{
    Editor *editor = open_plain(rig);
    gui_click(rig, (Cell){0, 0});
    assert_true(rig_status(rig).unsaved);
    return editor;
}

static void take_kind(Rig *rig, Kind kind)
{
    gui_press(rig, VERB_BRUSH, TILE_COUNT + (int)kind, 0);
}

static const char *saved(Rig *rig)
{
    gui_key(rig, 's', WITH_CTRL);
    assert_false(rig_status(rig).unsaved);
    return gui_read(rig, "mine.csv");
}

RIG_TEST(each_tool_draws_and_each_gesture_is_one_step_to_undo)
{
    open_plain(rig);
    gui_press(rig, VERB_BRUSH, TILE_PLANK, 0);
    gui_drag(rig, (Cell){2, 0}, (Cell){5, 0}, MOUSE_LEFT);
    gui_key(rig, 'r', 0);
    gui_press(rig, VERB_BRUSH, TILE_ICE, 0);
    gui_drag(rig, (Cell){5, 2}, (Cell){4, 1}, MOUSE_LEFT);
    gui_key(rig, 'f', 0);
    gui_press(rig, VERB_BRUSH, TILE_WATER, 0);
    gui_click(rig, (Cell){6, 0});
    gui_key(rig, 'e', 0);
    gui_click(rig, (Cell){3, 3});
    gui_key(rig, 'b', 0);
    gui_key(rig, 'i', 0);
    gui_click(rig, (Cell){2, 0});
    gui_click(rig, (Cell){3, 3});
    const char *drawn = ".,.,T,T,T,T,~,~\n.,.,.,.,I,I,~,~\n.,P,.,.,I,I,~,~\nX,X,X,T,X,X,X,X\n"
                        "[characters]\nkind,x,y,parent,options\ngoal,7,2\n";
    assert_string_equal(saved(rig), drawn);
    for (int i = 0; i < 5; i++) {
        gui_key(rig, 'z', WITH_CTRL);
    }
    assert_string_equal(saved(rig), PLAIN);
    for (int i = 0; i < 5; i++) {
        gui_key(rig, 'y', WITH_CTRL);
    }
    assert_string_equal(saved(rig), drawn);
}

RIG_TEST(a_selection_moves_and_is_pasted)
{
    open_and_edit(rig);
    gui_key(rig, 's', 0);
    gui_drag(rig, (Cell){0, 0}, (Cell){1, 0}, MOUSE_LEFT);
    gui_drag(rig, (Cell){0, 0}, (Cell){2, 0}, MOUSE_LEFT);
    gui_key(rig, 'c', WITH_CTRL);
    gui_key(rig, 'v', WITH_CTRL);
    gui_click(rig, (Cell){6, 1});
    gui_drag(rig, (Cell){1, 1}, (Cell){0, 1}, MOUSE_LEFT);
    assert_string_equal(saved(rig), ".,.,X,.,.,.,.,.\n.,.,.,.,.,X,.,.\nP,.,.,.,.,.,.,G\n" FLOOR);
}

RIG_TEST(the_keys_alone_can_draw)
{
    open_plain(rig);
    gui_key(rig, 'w', 0);
    gui_key(rig, GUI_UP, WITH_SHIFT);
    gui_send(rig, (GuiEvent){GUI_KEY, .key = GUI_ENTER});
    gui_key(rig, GUI_RIGHT, 0);
    gui_send(rig, (GuiEvent){GUI_KEY_UP, .key = GUI_ENTER});
    assert_string_equal(saved(rig), ".,T,T,.,.,.,.,.\n" SKY WALK FLOOR);
}

RIG_TEST(every_tile_kind_and_decoration_has_a_place_in_the_palette)
{
    Editor *editor = open_plain(rig);
    for (int place = 0; place < TILE_COUNT + KIND_COUNT; place++) {
        Swatch swatch = palette_swatch(place);
        if (swatch.type == SWATCH_TILE ||
            (swatch.index != KIND_NONE && !(kind_info(swatch.index)->roles & ROLE_SPAWNED_ONLY))) {
            gui_press(rig, VERB_BRUSH, place, 0);
            assert_memory_equal(&editor->brush, &swatch, sizeof swatch);
        }
    }
    int count = 0;
    const char *const *names = editor_view_decorations(editor->view, &count);
    gui_key(rig, '2', 0);
    gui_press(rig, VERB_DECORATION, 0, 0);
    for (int i = 0; i < count; i++) {
        assert_string_equal(editor->decoration, names[i]);
        gui_key(rig, 'w', 0);
    }
    gui_click(rig, (Cell){1, 0});
    assert_contains(saved(rig), FLOOR "[layer],z,-1\n.,cedar,.,.,.,.,.,.\n");
}

RIG_TEST(a_characters_card_sets_its_options_and_its_parent)
{
    open_plain(rig);
    take_kind(rig, KIND_SWITCH);
    gui_click(rig, (Cell){3, 3});
    take_kind(rig, KIND_SIGN);
    gui_click(rig, (Cell){5, 2});
    gui_press(rig, VERB_TYPE_FIELD, FIELD_OPTION, 1);
    gui_type(rig, "やあ, you");
    gui_press(rig, VERB_AIM, FIELD_PARENT, 0);
    gui_click(rig, (Cell){3, 2});
    assert_contains(saved(rig), "switch,3,2,,id=switch_3\nsign,5,2,switch_3,\"text=やあ, you\"\n");
}

RIG_TEST(the_stage_page_names_and_resizes_and_refuses_a_bad_number)
{
    Editor *editor = open_plain(rig);
    gui_key(rig, '4', 0);
    gui_press(rig, VERB_TYPE_FIELD, (int)setting_field(STAGE_SETTING_NAME), 1);
    gui_type(rig, "=1+1");
    gui_press(rig, VERB_STEP_FIELD, FIELD_EDGE + EDGE_LEFT, -1);
    gui_press(rig, VERB_STEP_FIELD, (int)setting_field(STAGE_SETTING_THEME), 1);
    gui_press(rig, VERB_TYPE_FIELD, FIELD_ROWS, 1);
    gui_type(rig, "many");
    assert_contains(editor->message.text, "from 2 to 4096");
    assert_contains(saved(rig), "P,.,.,.,.,.,G\nX,X,X,X,X,X,X\n[stage]\nname,'=1+1\ntheme,caves\n");
}

RIG_TEST(one_key_plays_from_the_cursor_and_comes_back_with_a_trail)
{
    Editor *editor = open_and_edit(rig);
    gui_drag(rig, (Cell){4, 2}, (Cell){4, 2}, MOUSE_MIDDLE);
    gui_key(rig, GUI_TAB, 0);
    assert_scene(rig, "playtest");
    assert_int_equal(cell_of_feet(rig_hero(rig)).x, 4);
    rig_hold(rig, BUTTON_LEFT, 20);
    gui_key(rig, GUI_TAB, 0);
    assert_scene(rig, "editor");
    assert_true(editor->played.steps[editor->played.count - 1].feet.x < 3 * CELL);
    assert_string_equal(gui_read(rig, "mine.csv"), PLAIN);
}

RIG_TEST(the_rewind_button_restarts_a_playtest_where_it_began)
{
    open_and_edit(rig);
    gui_drag(rig, (Cell){4, 2}, (Cell){4, 2}, MOUSE_MIDDLE);
    gui_key(rig, GUI_TAB, 0);
    rig_hold(rig, BUTTON_LEFT, 20);
    assert_true(cell_of_feet(rig_hero(rig)).x < 4);
    rig_hold(rig, ACTION_REWIND, 1);
    assert_int_equal(cell_of_feet(rig_hero(rig)).x, 4);
}

RIG_TEST(the_cursor_keeps_to_the_mouse_when_a_key_moves_the_stage)
{
    Editor *editor = gui_open(rig, "new.csv");
    gui_drag(rig, (Cell){8, 5}, (Cell){8, 5}, MOUSE_MIDDLE);
    gui_key(rig, GUI_PAGE_DOWN, 0);
    assert_true(editor->cursor.x > 8);
    assert_int_equal(editor->cursor.x, viewport_cell(&editor->viewport, editor->mouse).x);
}

static int32_t height_of(const PathTrace *arc, Cell from)
{
    Fixed top = cell_feet(from).y;
    for (int i = 0; i < arc->count; i++) {
        top = int_min(top, arc->steps[i].feet.y);
    }
    return (cell_feet(from).y - top) / CELL;
}

RIG_TEST(the_arcs_are_the_heros_own_jumps)
{
    Editor *editor = gui_open(rig, "new.csv");
    Cell cursor = {12, 10};
    gui_key(rig, 'j', 0);
    gui_drag(rig, cursor, cursor, MOUSE_MIDDLE);
    assert_int_equal(height_of(&editor->arcs[ARC_HOP], cursor), 1);
    assert_int_equal(height_of(&editor->arcs[ARC_JUMP], cursor), 3);
    assert_int_equal(height_of(&editor->arcs[ARC_PLANT], cursor), 6);
    const PathTrace *jump = &editor->arcs[ARC_JUMP];
    const PathTrace *dash = &editor->arcs[ARC_DASH];
    assert_between(cell_of_feet(jump->steps[jump->count - 1].feet).x - cursor.x, 5, 8);
    assert_true(dash->steps[dash->count - 1].feet.x > jump->steps[jump->count - 1].feet.x + CELL);
}

RIG_TEST(the_solver_and_check_follow_each_edit)
{
    Editor *editor = open_plain(rig);
    const Checker *checker = &editor->checker;
    gui_await_check(rig);
    assert_int_equal(checker->report.verdict, VERDICT_SOLVED);
    gui_key(rig, '5', 0);
    gui_press(rig, VERB_COMMAND, COMMAND_KEEP_PROOF, 0);
    gui_await_check(rig);
    assert_true(checker->report.is_the_proof);
    assert_contains(saved(rig), "[proof]\nticks,buttons\n");
    gui_key(rig, 'z', WITH_CTRL);

    gui_drag(rig, (Cell){7, 0}, (Cell){5, 0}, MOUSE_LEFT);
    gui_drag(rig, (Cell){5, 0}, (Cell){5, 2}, MOUSE_LEFT);
    gui_await_check(rig);
    assert_int_equal(checker->report.verdict, VERDICT_IMPOSSIBLE);
    assert_true(checker->locations[0].cell.x == 7 && checker->locations[0].cell.y == 2);

    gui_click(rig, (Cell){1, 1});
    gui_await_check(rig);
    assert_int_equal(checker->problems.error_count, 1);
    assert_true(checker->locations[0].cell.x == 1 && checker->locations[0].cell.y == 2);
    gui_key(rig, GUI_TAB, WITH_SHIFT);
    assert_scene(rig, "editor");
    assert_contains(editor->message.text, "inside a wall");
}

RIG_TEST(closing_the_window_asks_about_unsaved_changes)
{
    Editor *editor = open_and_edit(rig);
    app_notice(rig->app, (Notices){.quit = true});
    assert_int_equal(editor->dialog.about, DIALOG_UNSAVED);
    gui_key(rig, GUI_ESCAPE, 0);
    rig_hold(rig, 0, FADE_TICKS);
    assert_scene(rig, "editor");
    app_notice(rig->app, (Notices){.quit = true});
    gui_key(rig, GUI_ENTER, 0);
    rig_hold(rig, 0, FADE_TICKS);
    assert_null(rig_status(rig).scene);
    assert_string_equal(gui_read(rig, "mine.csv"), EDITED);
}

RIG_TEST(discarded_changes_are_not_offered_again)
{
    open_and_edit(rig);
    rig_hold(rig, 0, LONG_ENOUGH);
    gui_key(rig, GUI_ESCAPE, 0);
    gui_press(rig, VERB_ANSWER, 1, 0);
    rig_hold(rig, 0, FADE_TICKS);
    assert_null(rig_status(rig).scene);
    assert_int_equal(gui_open(rig, "mine.csv")->dialog.about, DIALOG_NONE);
    assert_string_equal(saved(rig), PLAIN);
}

RIG_TEST(open_file_that_was_cut_off_is_offered_until_it_is_answered)
{
    open_and_edit(rig);
    app_notice(rig->app, (Notices){.quit = true});
    app_notice(rig->app, (Notices){.quit = true});
    assert_null(rig_status(rig).scene);
    assert_contains(gui_open(rig, "other.csv")->message.text, "mine.csv has unsaved work");
    assert_int_equal(gui_open(rig, "mine.csv")->dialog.about, DIALOG_RECOVER);
    assert_int_equal(gui_open(rig, "mine.csv")->dialog.about, DIALOG_RECOVER);
    gui_key(rig, GUI_ENTER, 0);
    assert_string_equal(saved(rig), EDITED);
    assert_int_equal(gui_open(rig, "mine.csv")->dialog.about, DIALOG_NONE);
}

/* Asked twice to close, it goes with its edits unsaved. */
static void cut_off(Rig *rig)
{
    app_notice(rig->app, (Notices){.quit = true});
    app_notice(rig->app, (Notices){.quit = true});
    assert_null(rig_status(rig).scene);
}

static void enter_my_stages(Rig *rig)
{
    rig_start(rig, NULL);
    rig_tap(rig, BUTTON_DOWN);
    rig_tap(rig, BUTTON_DOWN);
    rig_tap(rig, ACTION_CONFIRM);
    assert_scene(rig, "stage list");
}

RIG_TEST(my_stages_leads_to_work_that_was_never_saved_until_it_is)
{
    gui_open(rig, "elsewhere/never.csv");
    gui_click(rig, (Cell){5, 8});
    cut_off(rig);
    enter_my_stages(rig);
    rig_tap(rig, ACTION_CONFIRM);
    assert_stage(rig, "never.csv");
    assert_int_equal(gui_editor(rig)->dialog.about, DIALOG_RECOVER);
    gui_key(rig, GUI_ENTER, 0);
    gui_key(rig, 's', WITH_CTRL);
    assert_contains(gui_read(rig, "elsewhere/never.csv"), "\n.,.,.,.,.,X,.");
    gui_press(rig, VERB_COMMAND, COMMAND_LEAVE, 0);
    rig_hold(rig, 0, LONG_ENOUGH);
    rig_tap(rig, ACTION_CONFIRM);
    assert_stage(rig, "stage-1.csv");
}

RIG_TEST(a_new_stage_does_not_take_the_name_of_an_unsaved_one)
{
    gui_open(rig, "own/stage-1.csv");
    gui_click(rig, (Cell){5, 8});
    cut_off(rig);
    enter_my_stages(rig);
    rig_tap(rig, BUTTON_DOWN);
    rig_tap(rig, ACTION_CONFIRM);
    assert_stage(rig, "stage-2.csv");
}

RIG_TEST(an_autosaves_note_of_version_1_is_read_and_a_newer_one_is_not)
{
    rig_write(rig, "unsaved/a.csv", PLAIN);
    rig_write(rig, "unsaved/a.csv.txt", "kodama unsaved 2\n1f\n/stages/a.csv");
    assert_null(autosave_find_stage(rig->folder.path));
    rig_write(rig, "unsaved/a.csv.txt", "kodama unsaved 1\n1f\n/stages/a.csv");
    char *path = autosave_find_stage(rig->folder.path);
    assert_string_equal(path, "/stages/a.csv");
    free(path);
}

RIG_TEST(recovered_work_does_not_replace_a_newer_file_unasked)
{
    open_and_edit(rig);
    cut_off(rig);
    rig_write(rig, "mine.csv", THEIRS);
    Editor *editor = gui_open(rig, "mine.csv");
    gui_key(rig, GUI_ENTER, 0);
    assert_int_equal(editor->dialog.about, DIALOG_CHANGED);
    gui_key(rig, GUI_ESCAPE, 0);
    gui_key(rig, 's', WITH_CTRL);
    assert_string_equal(gui_read(rig, "mine.csv"), THEIRS);
    gui_press(rig, VERB_ANSWER, 1, 0);
    assert_string_equal(gui_read(rig, "mine.csv"), EDITED);
}

RIG_TEST(a_stage_of_the_games_is_saved_as_a_copy_unless_it_was_named_to_edit)
{
    rig_write(rig, "game/1-1.csv", PLAIN);
    enter_my_stages(rig);
    rig_tap(rig, BUTTON_RIGHT);
    rig_tap(rig, ACTION_CONFIRM);
    gui_click(rig, (Cell){0, 0});
    gui_key(rig, 's', WITH_CTRL);
    assert_string_equal(gui_read(rig, "game/1-1.csv"), PLAIN);
    assert_string_equal(gui_read(rig, "own/1-1-2.csv"), EDITED);
    gui_open(rig, "game/1-1.csv");
    gui_click(rig, (Cell){0, 0});
    gui_key(rig, 's', WITH_CTRL);
    assert_string_equal(gui_read(rig, "game/1-1.csv"), EDITED);
}

RIG_TEST(a_file_that_changes_under_no_edits_is_loaded_again)
{
    Editor *editor = open_plain(rig);
    rig_write(rig, "mine.csv", THEIRS);
    rig_hold(rig, 0, FADE_TICKS);
    assert_int_equal(editor->dialog.about, DIALOG_NONE);
    assert_string_equal(saved(rig), THEIRS);
}

RIG_TEST(loading_a_changed_file_over_edits_can_be_undone)
{
    Editor *editor = open_and_edit(rig);
    rig_write(rig, "mine.csv", THEIRS);
    rig_hold(rig, 0, FADE_TICKS);
    assert_int_equal(editor->dialog.about, DIALOG_CHANGED);
    gui_press(rig, VERB_ANSWER, 0, 0);
    assert_string_equal(saved(rig), THEIRS);
    gui_key(rig, 'z', WITH_CTRL);
    assert_string_equal(saved(rig), EDITED);
}

RIG_TEST(a_save_never_replaces_a_changed_file_unasked)
{
    Editor *editor = open_and_edit(rig);
    rig_write(rig, "mine.csv", THEIRS);
    gui_key(rig, 's', WITH_CTRL);
    assert_int_equal(editor->dialog.about, DIALOG_CHANGED);
    gui_press(rig, VERB_ANSWER, 2, 0);
    assert_string_equal(gui_read(rig, "mine.csv"), THEIRS);
    assert_string_equal(gui_read(rig, "mine-2.csv"), EDITED);
    rig_write(rig, "mine-2.csv", THEIRS);
    gui_key(rig, 's', WITH_CTRL);
    gui_press(rig, VERB_ANSWER, 1, 0);
    assert_string_equal(gui_read(rig, "mine-2.csv"), EDITED);
}

RIG_TEST(a_save_that_fails_keeps_the_work_and_offers_a_copy)
{
    Editor *editor = open_and_edit(rig);
    const char *path = temp_path(&rig->folder, "mine.csv");
    assert_int_equal(file_remove(path), 0);
    assert_int_equal(folder_make(path), 0);
    gui_key(rig, 's', WITH_CTRL);
    assert_int_equal(editor->dialog.about, DIALOG_NOT_SAVED);
    assert_true(rig_status(rig).unsaved);
    gui_key(rig, GUI_ENTER, 0);
    assert_string_equal(gui_read(rig, "mine-2.csv"), EDITED);
}

static int roll(uint64_t *dice, int sides)
{
    *dice = hash_add(*dice, 1);
    return (int)(*dice % (uint64_t)sides);
}

/* Anything but saving and leaving. Half of the mouse's places are on a control. */
static GuiEvent any_event(uint64_t *dice, const Editor *editor)
{
    static const char KEYS[] = "sbrfeizycxvaqwljtgn+-012345 ";
    GuiEvent event = {.type = (GuiEventType)roll(dice, GUI_TEXT + 1)};
    event.at.x = roll(dice, editor->viewport.size.x + 40) - 20;
    event.at.y = roll(dice, editor->viewport.size.y + 40) - 20;
    const Widget *widget = &editor->ui.widgets[roll(dice, editor->ui.count)];
    if (roll(dice, 2)) {
        event.at = (Point){(widget->rect.x + 2) * editor->viewport.scale,
                           (widget->rect.y + 2) * editor->viewport.scale};
    }
    event.button = roll(dice, 4) ? MOUSE_LEFT : (MouseButton)roll(dice, 3);
    event.wheel.y = roll(dice, 3) - 1;
    event.with = roll(dice, 3) ? 0 : roll(dice, 4);
    event.key = roll(dice, 3) ? KEYS[roll(dice, sizeof KEYS - 1)]
                              : GUI_ENTER + roll(dice, GUI_F1 - GUI_ENTER + 1);
    event.letter = (uint32_t) "7-="[roll(dice, 3)];
    return event;
}

RIG_TEST(whatever_is_pressed_undo_leads_back_to_the_file)
{
    static const Point WINDOWS[] = {{640, 480}, {320, 240}, {1280, 720}};
    const char *seed = getenv("KODAMA_SEED");
    uint64_t dice = seed ? strtoull(seed, NULL, 10) : 1;
    Editor *editor = open_plain(rig);
    Document *document = editor->file.document;
    for (int i = 0; i < RANDOM_EVENTS; i++) {
        app_set_window(rig->app, WINDOWS[i * COUNT_OF(WINDOWS) / RANDOM_EVENTS]);
        gui_send(rig, any_event(&dice, editor));
        rig->app->fade = (Fade){0};
        if (rig->app->depth > 1) {
            gui_key(rig, GUI_TAB, 0);
        }
    }
    editor_end_gesture(editor);
    Written written = document_write(document, WRITE_CAREFULLY);
    assert_true(document_matches(document, written.bytes));
    written_free(&written);
    int steps = 0;
    while (document_undo(document)) {
        steps++;
    }
    assert_true(steps > 2);
    written = document_write(document, WRITE_CAREFULLY);
    assert_string_equal(written.bytes.data, PLAIN);
    written_free(&written);
}

/* Leaves an editor running, with a block in that cell autosaved. */
static App *edit_aside(Rig *rig, Cell cell)
{
    assert_int_equal(gui_open(rig, "mine.csv")->dialog.about, DIALOG_NONE);
    gui_click(rig, cell);
    rig_hold(rig, 0, LONG_ENOUGH);
    App *running = rig->app;
    rig->app = NULL;
    return running;
}

static int count_autosaves(Rig *rig)
{
    PathList files = {0};
    folder_list(temp_path(&rig->folder, "unsaved"), ".csv", &files);
    int count = files.count;
    path_list_free(&files);
    return count;
}

RIG_TEST(a_second_editor_neither_offers_nor_deletes_the_autosave_of_a_running_one)
{
    rig_write(rig, "mine.csv", PLAIN);
    App *first = edit_aside(rig, (Cell){0, 0});
    assert_null(autosave_find_stage(rig->folder.path));
    Editor *second = gui_open(rig, "mine.csv");
    assert_int_equal(second->dialog.about, DIALOG_NONE);
    assert_string_equal(second->message.text, "");
    gui_click(rig, (Cell){1, 0});
    rig_hold(rig, 0, LONG_ENOUGH);
    assert_int_equal(count_autosaves(rig), 2);
    saved(rig);
    assert_int_equal(count_autosaves(rig), 1);

    app_destroy(first);
    assert_int_equal(gui_open(rig, "mine.csv")->dialog.about, DIALOG_RECOVER);
    gui_key(rig, GUI_ENTER, 0);
    gui_press(rig, VERB_ANSWER, 1, 0);
    assert_string_equal(saved(rig), EDITED);
}

RIG_TEST(the_work_of_two_editors_that_both_ended_is_offered_in_turn)
{
    rig_write(rig, "mine.csv", PLAIN);
    App *first = edit_aside(rig, (Cell){1, 0});
    app_destroy(edit_aside(rig, (Cell){0, 0}));
    app_destroy(first);
    Editor *editor = gui_open(rig, "mine.csv");
    gui_press(rig, VERB_ANSWER, 1, 0);
    assert_int_equal(editor->dialog.about, DIALOG_RECOVER);
    gui_key(rig, GUI_ENTER, 0);
    assert_string_equal(saved(rig), EDITED);
    assert_int_equal(count_autosaves(rig), 0);
}

/* As 0.1.0 named and wrote it: with no lock, and a hash of the stage's whole path in its name. */
static void write_old_autosave(Rig *rig, const char *text, size_t size)
{
    rig_write(rig, "mine.csv", PLAIN);
    char *stage = path_resolve(temp_path(&rig->folder, "mine.csv"));
    uint64_t hash = HASH_SEED;
    for (const char *at = stage; *at; at++) {
        hash = hash_add(hash, (unsigned char)*at);
    }
    char *name = string_format("unsaved/mine-%08x.csv", (unsigned)hash);
    char *note_name = string_format("%s.txt", name);
    char *note = string_format("kodama unsaved 1\n1f\n%s", stage);
    temp_write_bytes(&rig->folder, name, text, size);
    temp_write(&rig->folder, note_name, note);
    free(stage);
    free(name);
    free(note_name);
    free(note);
}

RIG_TEST(an_autosave_of_0_1_0_is_offered)
{
    write_old_autosave(rig, EDITED, strlen(EDITED));
    enter_my_stages(rig);
    rig_tap(rig, ACTION_CONFIRM);
    assert_int_equal(gui_editor(rig)->dialog.about, DIALOG_RECOVER);
    gui_key(rig, GUI_ENTER, 0);
    gui_press(rig, VERB_ANSWER, 1, 0);
    assert_string_equal(saved(rig), EDITED);
}

RIG_TEST(an_autosave_that_cannot_be_read_is_set_aside_and_not_written_over)
{
    write_old_autosave(rig, "\0\0\0\0\0\0\0", 7);
    assert_int_equal(gui_open(rig, "mine.csv")->dialog.about, DIALOG_NONE);
    assert_null(autosave_find_stage(rig->folder.path));
    PathList aside = {0};
    folder_list(temp_path(&rig->folder, "unsaved"), ".damaged", &aside);
    assert_int_equal(aside.count, 1);
    path_list_free(&aside);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_tool_draws_and_each_gesture_is_one_step_to_undo),
        cmocka_unit_test(a_selection_moves_and_is_pasted),
        cmocka_unit_test(the_keys_alone_can_draw),
        cmocka_unit_test(every_tile_kind_and_decoration_has_a_place_in_the_palette),
        cmocka_unit_test(a_characters_card_sets_its_options_and_its_parent),
        cmocka_unit_test(the_stage_page_names_and_resizes_and_refuses_a_bad_number),
        cmocka_unit_test(one_key_plays_from_the_cursor_and_comes_back_with_a_trail),
        cmocka_unit_test(the_rewind_button_restarts_a_playtest_where_it_began),
        cmocka_unit_test(the_cursor_keeps_to_the_mouse_when_a_key_moves_the_stage),
        cmocka_unit_test(the_arcs_are_the_heros_own_jumps),
        cmocka_unit_test(the_solver_and_check_follow_each_edit),
        cmocka_unit_test(closing_the_window_asks_about_unsaved_changes),
        cmocka_unit_test(discarded_changes_are_not_offered_again),
        cmocka_unit_test(open_file_that_was_cut_off_is_offered_until_it_is_answered),
        cmocka_unit_test(my_stages_leads_to_work_that_was_never_saved_until_it_is),
        cmocka_unit_test(a_new_stage_does_not_take_the_name_of_an_unsaved_one),
        cmocka_unit_test(an_autosaves_note_of_version_1_is_read_and_a_newer_one_is_not),
        cmocka_unit_test(recovered_work_does_not_replace_a_newer_file_unasked),
        cmocka_unit_test(a_stage_of_the_games_is_saved_as_a_copy_unless_it_was_named_to_edit),
        cmocka_unit_test(a_file_that_changes_under_no_edits_is_loaded_again),
        cmocka_unit_test(loading_a_changed_file_over_edits_can_be_undone),
        cmocka_unit_test(a_save_never_replaces_a_changed_file_unasked),
        cmocka_unit_test(a_save_that_fails_keeps_the_work_and_offers_a_copy),
        cmocka_unit_test(whatever_is_pressed_undo_leads_back_to_the_file),
        cmocka_unit_test(a_second_editor_neither_offers_nor_deletes_the_autosave_of_a_running_one),
        cmocka_unit_test(the_work_of_two_editors_that_both_ended_is_offered_in_turn),
        cmocka_unit_test(an_autosave_of_0_1_0_is_offered),
        cmocka_unit_test(an_autosave_that_cannot_be_read_is_set_aside_and_not_written_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
