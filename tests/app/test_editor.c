/* The editor as a stage maker uses it. */

#include "gui_driver.h"

#include <kodama/editor/autosave.h>
#include <kodama/os/clock.h>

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

enum { FADE_TICKS = 30, LONG_ENOUGH = 2 * TICKS_PER_SECOND };
enum { RANDOM_EVENTS = 600, RANDOM_EDITS = 12 };

static Editor *open_plain(Harness *harness)
{
    harness_write(harness, "mine.csv", PLAIN);
    return gui_open(harness, "mine.csv");
}

static Editor *open_and_edit(Harness *harness)
{
    Editor *editor = open_plain(harness);
    gui_click(harness, (Cell){0, 0});
    assert_true(harness_status(harness).unsaved);
    return editor;
}

static const char *saved(Harness *harness)
{
    gui_key(harness, 's', WITH_CTRL);
    assert_false(harness_status(harness).unsaved);
    return gui_read(harness, "mine.csv");
}

APP_TEST(each_tool_draws_and_each_gesture_is_one_step_to_undo)
{
    open_plain(harness);
    gui_press(harness, VERB_BRUSH, TILE_PLANK, 0);
    gui_drag(harness, (Cell){2, 0}, (Cell){5, 0}, MOUSE_LEFT);
    gui_key(harness, 'r', 0);
    gui_press(harness, VERB_BRUSH, TILE_ICE, 0);
    gui_drag(harness, (Cell){5, 2}, (Cell){4, 1}, MOUSE_LEFT);
    gui_key(harness, 'f', 0);
    gui_press(harness, VERB_BRUSH, TILE_WATER, 0);
    gui_click(harness, (Cell){6, 0});
    gui_key(harness, 'e', 0);
    gui_click(harness, (Cell){3, 3});
    gui_key(harness, 'b', 0);
    gui_key(harness, 'i', 0);
    gui_click(harness, (Cell){2, 0});
    gui_click(harness, (Cell){3, 3});
    const char *drawn = ".,.,T,T,T,T,~,~\n.,.,.,.,I,I,~,~\n.,P,.,.,I,I,~,~\nX,X,X,T,X,X,X,X\n"
                        "[characters]\nkind,x,y,parent,options\ngoal,7,2\n";
    assert_string_equal(saved(harness), drawn);
    for (int i = 0; i < 5; i++) {
        gui_key(harness, 'z', WITH_CTRL);
    }
    assert_string_equal(saved(harness), PLAIN);
    for (int i = 0; i < 5; i++) {
        gui_key(harness, 'y', WITH_CTRL);
    }
    assert_string_equal(saved(harness), drawn);
}

APP_TEST(a_selection_moves_and_is_pasted)
{
    open_and_edit(harness);
    gui_key(harness, 's', 0);
    gui_drag(harness, (Cell){0, 0}, (Cell){1, 0}, MOUSE_LEFT);
    gui_drag(harness, (Cell){0, 0}, (Cell){2, 0}, MOUSE_LEFT);
    gui_key(harness, 'c', WITH_CTRL);
    gui_key(harness, 'v', WITH_CTRL);
    gui_click(harness, (Cell){6, 1});
    gui_drag(harness, (Cell){1, 1}, (Cell){0, 1}, MOUSE_LEFT);
    assert_string_equal(saved(harness),
                        ".,.,X,.,.,.,.,.\n.,.,.,.,.,X,.,.\nP,.,.,.,.,.,.,G\n" FLOOR);
}

APP_TEST(the_keys_alone_can_draw)
{
    open_plain(harness);
    gui_key(harness, 'w', 0);
    gui_key(harness, GUI_UP, WITH_SHIFT);
    gui_send(harness, (GuiEvent){GUI_KEY, .key = GUI_ENTER});
    gui_key(harness, GUI_RIGHT, 0);
    gui_send(harness, (GuiEvent){GUI_KEY_UP, .key = GUI_ENTER});
    assert_string_equal(saved(harness), ".,T,T,.,.,.,.,.\n" SKY WALK FLOOR);
}

APP_TEST(every_tile_kind_and_decoration_has_a_place_in_the_palette)
{
    Editor *editor = open_plain(harness);
    for (int place = 0; place < TILE_COUNT + KIND_COUNT; place++) {
        Swatch swatch = palette_swatch(place);
        if (swatch.type == SWATCH_TILE ||
            (swatch.index != KIND_NONE && !(kind_info(swatch.index)->roles & ROLE_SPAWNED_ONLY))) {
            gui_press(harness, VERB_GROUP, palette_group(place), 0);
            gui_press(harness, VERB_BRUSH, place, 0);
            assert_memory_equal(&editor->brush, &swatch, sizeof swatch);
        }
    }
    int count = 0;
    const char *const *names = editor_view_decorations(editor->view, &count);
    gui_key(harness, '2', 0);
    gui_press(harness, VERB_DECORATION, 0, 0);
    for (int i = 0; i < count; i++) {
        assert_string_equal(editor->decoration, names[i]);
        gui_key(harness, 'w', 0);
    }
    gui_click(harness, (Cell){1, 0});
    assert_contains(saved(harness), FLOOR "[layer],z,-1\n.,cedar,.,.,.,.,.,.\n");
}

APP_TEST(a_characters_card_sets_its_options_and_its_parent)
{
    open_plain(harness);
    gui_take(harness, KIND_SWITCH);
    gui_click(harness, (Cell){3, 3});
    gui_take(harness, KIND_SIGN);
    gui_click(harness, (Cell){5, 2});
    gui_press(harness, VERB_TYPE_FIELD, FIELD_OPTION, 1);
    gui_type(harness, "やあ, you");
    gui_press(harness, VERB_AIM, FIELD_PARENT, 0);
    gui_click(harness, (Cell){3, 2});
    assert_contains(saved(harness),
                    "switch,3,2,,id=switch_3\nsign,5,2,switch_3,\"text=やあ, you\"\n");
}

APP_TEST(the_stage_page_names_and_resizes_and_refuses_a_bad_number)
{
    Editor *editor = open_plain(harness);
    gui_key(harness, '4', 0);
    gui_press(harness, VERB_TYPE_FIELD, (int)setting_field(STAGE_SETTING_NAME), 1);
    gui_type(harness, "=1+1");
    gui_press(harness, VERB_STEP_FIELD, FIELD_EDGE + EDGE_LEFT, -1);
    gui_press(harness, VERB_STEP_FIELD, (int)setting_field(STAGE_SETTING_THEME), 1);
    gui_press(harness, VERB_TYPE_FIELD, FIELD_ROWS, 1);
    gui_type(harness, "many");
    assert_contains(editor->message.text, "from 2 to 4096");
    assert_contains(saved(harness),
                    "P,.,.,.,.,.,G\nX,X,X,X,X,X,X\n[stage]\nname,'=1+1\ntheme,inn\n");
}

APP_TEST(one_key_plays_from_the_cursor_and_comes_back_with_its_path)
{
    Editor *editor = open_and_edit(harness);
    gui_drag(harness, (Cell){4, 2}, (Cell){4, 2}, MOUSE_MIDDLE);
    gui_key(harness, GUI_TAB, 0);
    assert_scene(harness, "playtest");
    assert_int_equal(cell_of_feet(harness_hero(harness)).x, 4);
    harness_hold(harness, BUTTON_LEFT, 20);
    gui_key(harness, GUI_TAB, 0);
    assert_scene(harness, "editor");
    assert_true(editor->played.steps[editor->played.count - 1].feet.x < 3 * CELL);
    assert_string_equal(gui_read(harness, "mine.csv"), PLAIN);
}

APP_TEST(the_rewind_button_restarts_a_playtest_where_it_began)
{
    open_and_edit(harness);
    gui_drag(harness, (Cell){4, 2}, (Cell){4, 2}, MOUSE_MIDDLE);
    gui_key(harness, GUI_TAB, 0);
    harness_hold(harness, BUTTON_LEFT, 20);
    assert_true(cell_of_feet(harness_hero(harness)).x < 4);
    harness_hold(harness, ACTION_REWIND, 1);
    assert_int_equal(cell_of_feet(harness_hero(harness)).x, 4);
}

APP_TEST(a_death_in_a_playtest_is_back_in_play_within_a_second)
{
    harness_write(harness, "pit.csv", DEADLY_STAGE);
    gui_open(harness, "pit.csv");
    gui_key(harness, GUI_TAB, 0);
    harness_hold_until_state(harness, BUTTON_LEFT, STATE_DEAD);
    assert_between(harness_hold_until_state(harness, 0, STATE_PLAYING), 1, TICKS_PER_SECOND);
    assert_scene(harness, "playtest");
}

APP_TEST(the_cursor_keeps_to_the_mouse_when_a_key_moves_the_stage)
{
    Editor *editor = gui_open(harness, "new.csv");
    gui_drag(harness, (Cell){8, 5}, (Cell){8, 5}, MOUSE_MIDDLE);
    gui_key(harness, GUI_PAGE_DOWN, 0);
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

APP_TEST(the_arcs_are_the_heros_own_jumps)
{
    Editor *editor = gui_open(harness, "new.csv");
    Cell cursor = {12, 10};
    gui_key(harness, 'j', 0);
    gui_drag(harness, cursor, cursor, MOUSE_MIDDLE);
    assert_int_equal(height_of(&editor->arcs[ARC_HOP], cursor), 1);
    assert_int_equal(height_of(&editor->arcs[ARC_JUMP], cursor), 3);
    assert_int_equal(height_of(&editor->arcs[ARC_PLANT], cursor), 6);
    const PathTrace *jump = &editor->arcs[ARC_JUMP];
    const PathTrace *dash = &editor->arcs[ARC_DASH];
    assert_between(cell_of_feet(jump->steps[jump->count - 1].feet).x - cursor.x, 5, 8);
    assert_true(dash->steps[dash->count - 1].feet.x > jump->steps[jump->count - 1].feet.x + CELL);
}

APP_TEST(an_image_that_cannot_be_loaded_is_an_error_in_the_check)
{
    harness_write(harness, "bad.png", "hello");
    harness_write(harness, "mine.csv", "P,G\nX,X\n[layer],image,bad.png\n");
    const Checker *checker = &gui_open(harness, "mine.csv")->checker;
    gui_await_check(harness);
    assert_int_equal(checker->problems.error_count, 1);
    assert_contains(checker->problems.items[0].message, "\"bad.png\" cannot be loaded");
}

APP_TEST(the_solver_and_check_follow_each_edit)
{
    Editor *editor = open_plain(harness);
    const Checker *checker = &editor->checker;
    gui_await_check(harness);
    assert_int_equal(checker->report.verdict, VERDICT_SOLVED);
    gui_key(harness, '5', 0);
    gui_press(harness, VERB_COMMAND, COMMAND_KEEP_PROOF, 0);
    gui_await_check(harness);
    assert_true(checker->report.is_the_proof);
    assert_contains(saved(harness), "[proof]\nticks,buttons\n");
    gui_key(harness, 'z', WITH_CTRL);

    gui_drag(harness, (Cell){7, 0}, (Cell){5, 0}, MOUSE_LEFT);
    gui_drag(harness, (Cell){5, 0}, (Cell){5, 2}, MOUSE_LEFT);
    gui_await_check(harness);
    assert_int_equal(checker->report.verdict, VERDICT_IMPOSSIBLE);
    assert_true(checker->locations[0].cell.x == 7 && checker->locations[0].cell.y == 2);

    gui_click(harness, (Cell){1, 1});
    gui_await_check(harness);
    assert_int_equal(checker->problems.error_count, 1);
    assert_true(checker->locations[0].cell.x == 1 && checker->locations[0].cell.y == 2);
    gui_key(harness, GUI_TAB, WITH_SHIFT);
    assert_scene(harness, "editor");
    assert_contains(editor->message.text, "inside a wall");
}

APP_TEST(closing_the_window_asks_about_unsaved_changes)
{
    Editor *editor = open_and_edit(harness);
    app_notice(harness->app, (Notices){.quit = true});
    assert_int_equal(editor->dialog.about, DIALOG_UNSAVED);
    gui_key(harness, GUI_ESCAPE, 0);
    harness_hold(harness, 0, FADE_TICKS);
    assert_scene(harness, "editor");
    app_notice(harness->app, (Notices){.quit = true});
    gui_key(harness, GUI_ENTER, 0);
    harness_hold(harness, 0, FADE_TICKS);
    assert_null(harness_status(harness).scene);
    assert_string_equal(gui_read(harness, "mine.csv"), EDITED);
}

APP_TEST(discarded_changes_are_not_offered_again)
{
    open_and_edit(harness);
    harness_hold(harness, 0, LONG_ENOUGH);
    gui_key(harness, GUI_ESCAPE, 0);
    gui_press(harness, VERB_ANSWER, 1, 0);
    harness_hold(harness, 0, FADE_TICKS);
    assert_null(harness_status(harness).scene);
    assert_int_equal(gui_open(harness, "mine.csv")->dialog.about, DIALOG_NONE);
    assert_string_equal(saved(harness), PLAIN);
}

APP_TEST(open_file_that_was_cut_off_is_offered_until_it_is_answered)
{
    open_and_edit(harness);
    app_notice(harness->app, (Notices){.quit = true});
    app_notice(harness->app, (Notices){.quit = true});
    assert_null(harness_status(harness).scene);
    assert_contains(gui_open(harness, "other.csv")->message.text, "mine.csv has unsaved work");
    assert_int_equal(gui_open(harness, "mine.csv")->dialog.about, DIALOG_RECOVER);
    assert_int_equal(gui_open(harness, "mine.csv")->dialog.about, DIALOG_RECOVER);
    gui_key(harness, GUI_ENTER, 0);
    assert_string_equal(saved(harness), EDITED);
    assert_int_equal(gui_open(harness, "mine.csv")->dialog.about, DIALOG_NONE);
}

/* Asked twice to close, it goes with its edits unsaved. */
static void cut_off(Harness *harness)
{
    app_notice(harness->app, (Notices){.quit = true});
    app_notice(harness->app, (Notices){.quit = true});
    assert_null(harness_status(harness).scene);
}

static void enter_my_stages(Harness *harness)
{
    harness_start(harness, NULL);
    harness_tap(harness, BUTTON_DOWN);
    harness_tap(harness, BUTTON_DOWN);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "stage list");
}

APP_TEST(my_stages_leads_to_work_that_was_never_saved_until_it_is)
{
    gui_open(harness, "elsewhere/never.csv");
    gui_click(harness, (Cell){5, 8});
    cut_off(harness);
    enter_my_stages(harness);
    harness_tap(harness, ACTION_CONFIRM);
    assert_stage(harness, "never.csv");
    assert_int_equal(gui_editor(harness)->dialog.about, DIALOG_RECOVER);
    gui_key(harness, GUI_ENTER, 0);
    gui_key(harness, 's', WITH_CTRL);
    assert_contains(gui_read(harness, "elsewhere/never.csv"), "\n.,.,.,.,.,X,.");
    gui_press(harness, VERB_COMMAND, COMMAND_LEAVE, 0);
    harness_hold(harness, 0, LONG_ENOUGH);
    harness_tap(harness, ACTION_CONFIRM);
    assert_stage(harness, "stage-1.csv");
}

APP_TEST(a_new_stage_does_not_take_the_name_of_an_unsaved_one)
{
    gui_open(harness, "own/stage-1.csv");
    gui_click(harness, (Cell){5, 8});
    cut_off(harness);
    enter_my_stages(harness);
    harness_tap(harness, BUTTON_DOWN);
    harness_tap(harness, ACTION_CONFIRM);
    assert_stage(harness, "stage-2.csv");
}

APP_TEST(an_autosaves_note_of_version_1_is_read_and_a_newer_one_is_not)
{
    harness_write(harness, "unsaved/a.csv", PLAIN);
    harness_write(harness, "unsaved/a.csv.txt", "kodama unsaved 2\n1f\n/stages/a.csv");
    assert_null(autosave_find_stage(harness->folder.path));
    harness_write(harness, "unsaved/a.csv.txt", "kodama unsaved 1\n1f\n/stages/a.csv");
    char *path = autosave_find_stage(harness->folder.path);
    assert_string_equal(path, "/stages/a.csv");
    free(path);
}

APP_TEST(recovered_work_does_not_replace_a_newer_file_unasked)
{
    open_and_edit(harness);
    cut_off(harness);
    harness_write(harness, "mine.csv", THEIRS);
    Editor *editor = gui_open(harness, "mine.csv");
    gui_key(harness, GUI_ENTER, 0);
    assert_int_equal(editor->dialog.about, DIALOG_CHANGED);
    gui_key(harness, GUI_ESCAPE, 0);
    gui_key(harness, 's', WITH_CTRL);
    assert_string_equal(gui_read(harness, "mine.csv"), THEIRS);
    gui_press(harness, VERB_ANSWER, 1, 0);
    assert_string_equal(gui_read(harness, "mine.csv"), EDITED);
}

APP_TEST(a_stage_of_the_games_is_saved_as_a_copy_unless_it_was_named_to_edit)
{
    harness_write(harness, "game/1-1.csv", PLAIN);
    enter_my_stages(harness);
    harness_tap(harness, BUTTON_RIGHT);
    harness_tap(harness, ACTION_CONFIRM);
    gui_click(harness, (Cell){0, 0});
    gui_key(harness, 's', WITH_CTRL);
    assert_string_equal(gui_read(harness, "game/1-1.csv"), PLAIN);
    assert_string_equal(gui_read(harness, "own/1-1-2.csv"), EDITED);
    gui_open(harness, "game/1-1.csv");
    gui_click(harness, (Cell){0, 0});
    gui_key(harness, 's', WITH_CTRL);
    assert_string_equal(gui_read(harness, "game/1-1.csv"), EDITED);
}

APP_TEST(a_file_that_changes_under_no_edits_is_loaded_again)
{
    Editor *editor = open_plain(harness);
    harness_write(harness, "mine.csv", THEIRS);
    harness_hold(harness, 0, FADE_TICKS);
    assert_int_equal(editor->dialog.about, DIALOG_NONE);
    assert_string_equal(saved(harness), THEIRS);
}

APP_TEST(loading_a_changed_file_over_edits_can_be_undone)
{
    Editor *editor = open_and_edit(harness);
    harness_write(harness, "mine.csv", THEIRS);
    harness_hold(harness, 0, FADE_TICKS);
    assert_int_equal(editor->dialog.about, DIALOG_CHANGED);
    gui_press(harness, VERB_ANSWER, 0, 0);
    assert_string_equal(saved(harness), THEIRS);
    gui_key(harness, 'z', WITH_CTRL);
    assert_string_equal(saved(harness), EDITED);
}

APP_TEST(a_save_never_replaces_a_changed_file_unasked)
{
    Editor *editor = open_and_edit(harness);
    harness_write(harness, "mine.csv", THEIRS);
    gui_key(harness, 's', WITH_CTRL);
    assert_int_equal(editor->dialog.about, DIALOG_CHANGED);
    gui_press(harness, VERB_ANSWER, 2, 0);
    assert_string_equal(gui_read(harness, "mine.csv"), THEIRS);
    assert_string_equal(gui_read(harness, "mine-2.csv"), EDITED);
    harness_write(harness, "mine-2.csv", THEIRS);
    gui_key(harness, 's', WITH_CTRL);
    gui_press(harness, VERB_ANSWER, 1, 0);
    assert_string_equal(gui_read(harness, "mine-2.csv"), EDITED);
}

APP_TEST(a_save_that_fails_keeps_the_work_and_offers_a_copy)
{
    Editor *editor = open_and_edit(harness);
    const char *path = temp_path(&harness->folder, "mine.csv");
    assert_int_equal(file_remove(path), 0);
    assert_int_equal(folder_make(path), 0);
    gui_key(harness, 's', WITH_CTRL);
    assert_int_equal(editor->dialog.about, DIALOG_NOT_SAVED);
    assert_true(harness_status(harness).unsaved);
    gui_key(harness, GUI_ENTER, 0);
    assert_string_equal(gui_read(harness, "mine-2.csv"), EDITED);
}

static int roll(uint64_t *random, int sides)
{
    *random = hash_add(*random, 1);
    return (int)(*random % (uint64_t)sides);
}

/* Anything but saving and leaving. A third of the mouse's places are on a control, and a third on
 * the stage, which is too small to be hit by chance. */
static GuiEvent any_event(uint64_t *random, const Editor *editor)
{
    static const char KEYS[] = "sbrfeikzycxvaqwljtgn+-012345 ";
    GuiEvent event = {.type = (GuiEventType)roll(random, GUI_TEXT + 1)};
    event.at.x = roll(random, editor->viewport.size.x + 40) - 20;
    event.at.y = roll(random, editor->viewport.size.y + 40) - 20;
    const Widget *widget = &editor->ui.widgets[roll(random, editor->ui.count)];
    Rect stage = viewport_rect(&editor->viewport, design_area(editor_design(editor)));
    int target = roll(random, 3);
    if (target == 0) {
        event.at = (Point){(widget->rect.x + 2) * editor->viewport.scale,
                           (widget->rect.y + 2) * editor->viewport.scale};
    } else if (target == 1) {
        event.at.x = stage.x + roll(random, stage.width);
        event.at.y = stage.y + roll(random, stage.height);
    }
    event.button = roll(random, 4) ? MOUSE_LEFT : (MouseButton)roll(random, 3);
    event.wheel.y = roll(random, 3) - 1;
    event.with = roll(random, 3) ? 0 : roll(random, 4);
    event.key = roll(random, 3) ? KEYS[roll(random, sizeof KEYS - 1)]
                                : GUI_ENTER + roll(random, GUI_F1 - GUI_ENTER + 1);
    event.letter = (uint32_t) "7-="[roll(random, 3)];
    return event;
}

static void press_anything_and_undo(Harness *harness, const char *stage)
{
    static const Point WINDOWS[] = {{640, 480}, {320, 240}, {1280, 720}};
    const char *seed = getenv("KODAMA_SEED");
    uint64_t random = seed ? strtoull(seed, NULL, 10) : 1;
    harness_write(harness, "mine.csv", stage);
    Editor *editor = gui_open(harness, "mine.csv");
    Document *document = editor->file.document;
    /* Every new control changes the walk, so it goes on until it has made enough edits. */
    for (int i = 0; i < RANDOM_EVENTS || document_version(document) < RANDOM_EDITS; i++) {
        assert_true(i < RANDOM_EVENTS * RANDOM_EDITS);
        app_set_window(harness->app,
                       WINDOWS[i * COUNT_OF(WINDOWS) / RANDOM_EVENTS % COUNT_OF(WINDOWS)]);
        gui_send(harness, any_event(&random, editor));
        harness->app->fade = (Fade){0};
        if (harness->app->depth > 1) {
            gui_key(harness, GUI_TAB, 0);
        }
        /* A dialog would swallow hundreds of events. */
        if (editor->dialog.about != DIALOG_NONE && roll(&random, 4) == 0) {
            gui_key(harness, GUI_ESCAPE, 0);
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
    assert_string_equal(written.bytes.data, stage);
    written_free(&written);
}

APP_TEST(whatever_is_pressed_undo_leads_back_to_the_file)
{
    press_anything_and_undo(harness, PLAIN);
}

APP_TEST(so_it_does_among_links_areas_and_paths)
{
    press_anything_and_undo(
        harness,
        PLAIN "[characters]\nzone,2,2,,id=z,width=4,height=3\n"
              "gate,3,2,,off=z,on=k typo\npot,4,2,,id=p\nkey,4,2,p,id=k\ndoor,5,2,,id=a,to=b\n"
              "door,0,2,,id=b,to=a\nspeaker,6,2,,text=One | "
              "Two\nplatform,1,0,,path=m\nmarker,6,0,,id=m\n");
}

/* Leaves an editor running, with a block in that cell autosaved. */
static App *edit_aside(Harness *harness, Cell cell)
{
    assert_int_equal(gui_open(harness, "mine.csv")->dialog.about, DIALOG_NONE);
    gui_click(harness, cell);
    harness_hold(harness, 0, LONG_ENOUGH);
    App *running = harness->app;
    harness->app = NULL;
    return running;
}

static int count_autosaves(Harness *harness)
{
    PathList files = {0};
    folder_list(temp_path(&harness->folder, "unsaved"), ".csv", &files);
    int count = files.count;
    path_list_free(&files);
    return count;
}

APP_TEST(a_second_editor_neither_offers_nor_deletes_the_autosave_of_a_running_one)
{
    harness_write(harness, "mine.csv", PLAIN);
    App *first = edit_aside(harness, (Cell){0, 0});
    assert_null(autosave_find_stage(harness->folder.path));
    Editor *second = gui_open(harness, "mine.csv");
    assert_int_equal(second->dialog.about, DIALOG_NONE);
    assert_string_equal(second->message.text, "");
    gui_click(harness, (Cell){1, 0});
    harness_hold(harness, 0, LONG_ENOUGH);
    assert_int_equal(count_autosaves(harness), 2);
    saved(harness);
    assert_int_equal(count_autosaves(harness), 1);

    app_destroy(first);
    assert_int_equal(gui_open(harness, "mine.csv")->dialog.about, DIALOG_RECOVER);
    gui_key(harness, GUI_ENTER, 0);
    gui_press(harness, VERB_ANSWER, 1, 0);
    assert_string_equal(saved(harness), EDITED);
}

APP_TEST(the_work_of_two_editors_that_both_ended_is_offered_in_turn)
{
    harness_write(harness, "mine.csv", PLAIN);
    App *first = edit_aside(harness, (Cell){1, 0});
    app_destroy(edit_aside(harness, (Cell){0, 0}));
    app_destroy(first);
    Editor *editor = gui_open(harness, "mine.csv");
    gui_press(harness, VERB_ANSWER, 1, 0);
    assert_int_equal(editor->dialog.about, DIALOG_RECOVER);
    gui_key(harness, GUI_ENTER, 0);
    assert_string_equal(saved(harness), EDITED);
    assert_int_equal(count_autosaves(harness), 0);
}

/* As 0.1.0 named and wrote it: with no lock, and a hash of the stage's whole path in its name. */
static void write_old_autosave(Harness *harness, const char *text, size_t size)
{
    harness_write(harness, "mine.csv", PLAIN);
    char *stage = path_resolve(temp_path(&harness->folder, "mine.csv"));
    uint64_t hash = HASH_SEED;
    for (const char *at = stage; *at; at++) {
        hash = hash_add(hash, (unsigned char)*at);
    }
    char *name = string_format("unsaved/mine-%08x.csv", (unsigned)hash);
    char *note_name = string_format("%s.txt", name);
    char *note = string_format("kodama unsaved 1\n1f\n%s", stage);
    temp_write_bytes(&harness->folder, name, text, size);
    temp_write(&harness->folder, note_name, note);
    free(stage);
    free(name);
    free(note_name);
    free(note);
}

APP_TEST(an_autosave_of_0_1_0_is_offered)
{
    write_old_autosave(harness, EDITED, strlen(EDITED));
    enter_my_stages(harness);
    harness_tap(harness, ACTION_CONFIRM);
    assert_int_equal(gui_editor(harness)->dialog.about, DIALOG_RECOVER);
    gui_key(harness, GUI_ENTER, 0);
    gui_press(harness, VERB_ANSWER, 1, 0);
    assert_string_equal(saved(harness), EDITED);
}

APP_TEST(an_autosave_that_cannot_be_read_is_set_aside_and_not_written_over)
{
    write_old_autosave(harness, "\0\0\0\0\0\0\0", 7);
    assert_int_equal(gui_open(harness, "mine.csv")->dialog.about, DIALOG_NONE);
    assert_null(autosave_find_stage(harness->folder.path));
    PathList aside = {0};
    folder_list(temp_path(&harness->folder, "unsaved"), ".damaged", &aside);
    assert_int_equal(aside.count, 1);
    path_list_free(&aside);
}

/* The whole proof takes most of a minute to play, so the limit only tells a wait from none. */
APP_TEST(closing_does_not_wait_for_a_long_proof)
{
    enum { MOST_BYTES = 1 << 16, LIMIT_SECONDS = 10 };
    Bytes stage;
    assert_int_equal(
        file_read(PROJECT_DIR "/tests/samples/faults/long_proof.csv", MOST_BYTES, &stage), 0);
    harness_write(harness, "mine.csv", stage.data);
    free(stage.data);
    const Editor *editor = gui_open(harness, "mine.csv");
    for (int tick = 0; tick < LONG_ENOUGH && !editor->checker.running; tick++) {
        harness_hold(harness, 0, 1);
    }
    assert_non_null(editor->checker.running);
    int64_t began = clock_now_ns();
    /* This closes the editor and starts the badge, and the title then closes that. */
    harness_start(harness, "mine.csv");
    assert_string_equal(harness_status(harness).badge, "checking");
    harness_start(harness, NULL);
    assert_true(clock_now_ns() - began < LIMIT_SECONDS * NS_PER_SECOND);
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
        cmocka_unit_test(one_key_plays_from_the_cursor_and_comes_back_with_its_path),
        cmocka_unit_test(the_rewind_button_restarts_a_playtest_where_it_began),
        cmocka_unit_test(a_death_in_a_playtest_is_back_in_play_within_a_second),
        cmocka_unit_test(the_cursor_keeps_to_the_mouse_when_a_key_moves_the_stage),
        cmocka_unit_test(the_arcs_are_the_heros_own_jumps),
        cmocka_unit_test(an_image_that_cannot_be_loaded_is_an_error_in_the_check),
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
        cmocka_unit_test(so_it_does_among_links_areas_and_paths),
        cmocka_unit_test(a_second_editor_neither_offers_nor_deletes_the_autosave_of_a_running_one),
        cmocka_unit_test(the_work_of_two_editors_that_both_ended_is_offered_in_turn),
        cmocka_unit_test(an_autosave_of_0_1_0_is_offered),
        cmocka_unit_test(an_autosave_that_cannot_be_read_is_set_aside_and_not_written_over),
        cmocka_unit_test(closing_does_not_wait_for_a_long_proof),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
