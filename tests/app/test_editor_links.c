/* Links, areas, paths and speech, as a stage maker makes them in the editor. */

#include "gui_driver.h"

#include <editor/fields.h>
#include <support/program.h>

#include <stdlib.h>
#include <string.h>

#define SKY ".,.,.,.,.,.,.,.,.,.,.,.\n"
#define GRID SKY SKY SKY "P,.,.,.,.,.,.,.,.,.,.,G\nX,X,X,X,X,X,X,X,X,X,X,X\n[characters]\n"

static Editor *open_with(Harness *harness, const char *characters)
{
    char *text = string_format(GRID "%s", characters);
    harness_write(harness, "mine.csv", text);
    free(text);
    return gui_open(harness, "mine.csv");
}

static void assert_saves(Harness *harness, const char *characters)
{
    gui_key(harness, 's', WITH_CTRL);
    assert_string_equal(strstr(gui_read(harness, "mine.csv"), "[characters]\n") +
                            strlen("[characters]\n"),
                        characters);
    gui_await_check(harness);
    assert_int_equal(gui_editor(harness)->checker.problems.error_count, 0);
}

static void take_link_tool(Harness *harness, LinkType type)
{
    gui_key(harness, 'k', 0);
    gui_press(harness, VERB_LINK_TYPE, (int)type, 0);
}

static void link_cells(Harness *harness, int from_x, int to_x)
{
    gui_click(harness, (Cell){from_x, 3});
    gui_click(harness, (Cell){to_x, 3});
}

static void choose(Harness *harness, Cell cell)
{
    gui_key(harness, 's', 0);
    gui_click(harness, cell);
}

static Point middle(const Editor *editor, int x, int y)
{
    return viewport_middle(&editor->viewport, (Cell){x, y});
}

static void shift_click(Harness *harness, int x)
{
    Point at = middle(gui_editor(harness), x, 3);
    gui_send(harness, (GuiEvent){GUI_PRESS, WITH_SHIFT, .at = at});
    gui_send(harness, (GuiEvent){GUI_RELEASE, WITH_SHIFT, .at = at});
}

static int field_of(Kind kind, const char *key)
{
    return FIELD_OPTION + option_find(kind, key);
}

#define AMBUSH                                                                 \
    "zone,3,3,,width=4,height=2,id=zone_3\ngate,2,3,,on=walker_5,off=zone_3\n" \
    "walker,5,3,,id=walker_5,on=zone_3\n"

APP_TEST(an_ambush_is_wired_by_clicking_and_each_link_is_one_step_to_undo)
{
    const char *plain = "zone,3,3,,width=4,height=2\ngate,2,3\nwalker,5,3\n";
    open_with(harness, plain);
    take_link_tool(harness, LINK_OFF);
    gui_drag(harness, (Cell){6, 2}, (Cell){2, 3}, MOUSE_LEFT);
    take_link_tool(harness, LINK_ON);
    link_cells(harness, 4, 5);
    link_cells(harness, 5, 2);
    assert_saves(harness, AMBUSH);
    for (int i = 0; i < 3; i++) {
        gui_key(harness, 'z', WITH_CTRL);
    }
    assert_saves(harness, plain);
}

APP_TEST(shift_keeps_the_sender_for_another_receiver)
{
    open_with(harness, "switch,2,3,,id=s\ngate,5,3\ngate,8,3\n");
    take_link_tool(harness, LINK_ON);
    gui_click(harness, (Cell){2, 3});
    shift_click(harness, 5);
    gui_click(harness, (Cell){8, 3});
    assert_saves(harness, "switch,2,3,,id=s\ngate,5,3,,on=s\ngate,8,3,,on=s\n");
}

APP_TEST(two_doors_are_paired_both_ways_or_with_shift_one_way)
{
    open_with(harness, "door,2,3,,id=a\ndoor,5,3,,id=b\ndoor,8,3\n");
    gui_key(harness, 'k', 0);
    link_cells(harness, 2, 5);
    gui_click(harness, (Cell){8, 3});
    shift_click(harness, 2);
    assert_saves(harness, "door,2,3,,id=a,to=b\ndoor,5,3,,id=b,to=a\ndoor,8,3,,to=a\n");
}

APP_TEST(a_wrong_pick_says_why_and_changes_nothing)
{
    static const struct {
        LinkType type;
        int from, to; /* with no second pick, 0 */
        const char *message;
    } PICKS[] = {
        {LINK_ON, 4, 0, "This sign sends no signal"},
        {LINK_ON, 2, 4, "No signal works this sign"},
        {LINK_ON, 2, 6, "linked already"},
        {LINK_ON, 8, 8, "cannot be linked to itself"},
        {LINK_ON, 2, 9, "no character there"},
        {LINK_OFF, 2, 8, "cannot turn it off"},
        {LINK_DOOR, 2, 0, "This switch is not a door"},
        {LINK_INSIDE, 8, 4, "This sign holds nothing"},
        {LINK_PATH, 6, 0, "This gate follows no path"},
        {LINK_PARENT, 2, 6, "its own parent"},
    };
    Editor *editor = open_with(harness, "switch,2,3,,id=s\nsign,4,3\ngate,6,3,s\nwalker,8,3\n");
    for (int i = 0; i < COUNT_OF(PICKS); i++) {
        take_link_tool(harness, PICKS[i].type);
        gui_click(harness, (Cell){PICKS[i].from, 3});
        if (PICKS[i].to) {
            gui_click(harness, (Cell){PICKS[i].to, 3});
        }
        assert_contains(editor->message.text, PICKS[i].message);
        assert_false(harness_status(harness).unsaved);
    }
}

APP_TEST(a_card_adds_senders_chooses_any_and_removes_one)
{
    open_with(harness, "switch,2,3,,id=a\nswitch,3,3,,id=b\ngate,4,3\n");
    choose(harness, (Cell){4, 3});
    for (int x = 2; x <= 3; x++) {
        gui_press(harness, VERB_AIM, field_of(KIND_GATE, "on"), 0);
        gui_click(harness, (Cell){x, 3});
    }
    gui_press(harness, VERB_STEP_FIELD, field_of(KIND_GATE, "needs"), 1);
    assert_saves(harness, "switch,2,3,,id=a\nswitch,3,3,,id=b\ngate,4,3,,on=a b,needs=any\n");
    gui_press(harness, VERB_UNLINK, 0, 0);
    assert_saves(harness, "switch,2,3,,id=a\nswitch,3,3,,id=b\ngate,4,3,,on=b,needs=any\n");
}

APP_TEST(a_card_shows_an_id_that_nobody_has_and_removes_it)
{
    open_with(harness, "switch,2,3,,id=a\ngate,4,3,,on=typo a\n");
    choose(harness, (Cell){4, 3});
    gui_press(harness, VERB_UNLINK, 0, 0);
    assert_saves(harness, "switch,2,3,,id=a\ngate,4,3,,on=a\n");
}

APP_TEST(the_right_button_on_a_line_removes_it_and_digs_nothing)
{
    Editor *editor = open_with(harness, "door,2,3,,id=a,to=b\ndoor,8,3,,id=b,to=a\n");
    gui_key(harness, 'k', 0);
    gui_drag(harness, (Cell){5, 4}, (Cell){5, 4}, MOUSE_RIGHT);
    assert_false(harness_status(harness).unsaved);
    Curve line;
    assert_true(link_curve_of(editor, &editor->links.items[0], &line));
    gui_send(harness, (GuiEvent){GUI_PRESS, .at = curve_point(line, 0.5F), .button = MOUSE_RIGHT});
    assert_saves(harness, "door,2,3,,id=a,\ndoor,8,3,,id=b,\n");
}

APP_TEST(links_follow_a_rename_and_a_delete_and_a_taken_id_is_refused)
{
    Editor *editor = open_with(harness, AMBUSH);
    choose(harness, (Cell){4, 2});
    gui_press(harness, VERB_TYPE_FIELD, FIELD_ID, 1);
    gui_type(harness, "walker_5");
    assert_contains(editor->message.text, "already that of a walker");
    gui_press(harness, VERB_TYPE_FIELD, FIELD_ID, 1);
    gui_type(harness, "great hall");
    choose(harness, (Cell){5, 3});
    gui_key(harness, GUI_DELETE, 0);
    assert_saves(harness, "zone,3,3,,width=4,height=2,id=great_hall\ngate,2,3,,,off=great_hall\n");
}

APP_TEST(a_pasted_ambush_is_wired_to_its_own_copy_and_stays_so_in_a_mirror)
{
    open_with(harness, AMBUSH);
    gui_key(harness, 's', 0);
    gui_drag(harness, (Cell){6, 1}, (Cell){2, 3}, MOUSE_LEFT);
    gui_key(harness, 'c', WITH_CTRL);
    gui_key(harness, 'x', 0);
    gui_key(harness, 'v', WITH_CTRL);
    gui_click(harness, (Cell){9, 2});
    gui_key(harness, 's', WITH_CTRL);
    assert_contains(gui_read(harness, "mine.csv"),
                    "zone,2,3,,width=4,height=2,id=zone_3,facing=left\n"
                    "gate,6,3,,on=walker_5,off=zone_3,facing=left\n"
                    "walker,3,3,,id=walker_5,on=zone_3,facing=right\n"
                    "zone,8,3,,id=zone_6,width=4,height=2\ngate,7,3,,on=walker_8,off=zone_6\n"
                    "walker,10,3,,id=walker_8,on=zone_6\n");
}

APP_TEST(a_mirror_turns_slopes_and_where_a_platform_goes)
{
    harness_write(harness, "mine.csv",
                  SKY "P,/,.,.\nX,X,X,X\n[characters]\nplatform,3,0,,to_x=5\n");
    gui_open(harness, "mine.csv");
    gui_key(harness, 'a', WITH_CTRL);
    gui_key(harness, 'x', 0);
    const Design *design = editor_design(gui_editor(harness));
    assert_int_equal(design_cell(design, PLANE_TILES, (Cell){10, 1}), TILE_SLOPE_DOWN);
    assert_int_equal(placement_destination(design_placement_at(design, (Cell){8, 0})).x, 6);
}

APP_TEST(a_thing_is_put_inside_a_pot_and_moves_with_it)
{
    open_with(harness, "pot,2,3,,id=p\nheart,5,3\n");
    take_link_tool(harness, LINK_INSIDE);
    link_cells(harness, 5, 2);
    gui_take(harness, KIND_KEY);
    gui_click(harness, (Cell){2, 3});
    gui_key(harness, 's', 0);
    gui_drag(harness, (Cell){2, 3}, (Cell){4, 3}, MOUSE_LEFT);
    assert_saves(harness, "pot,4,3,,id=p\nheart,4,3,p\nkey,4,3,p\n");
}

APP_TEST(a_click_on_a_pot_links_the_key_that_is_in_it)
{
    open_with(harness, "pot,2,3,,id=p\nkey,2,3,p,id=k\ngate,5,3\n");
    take_link_tool(harness, LINK_ON);
    link_cells(harness, 2, 5);
    assert_saves(harness, "pot,2,3,,id=p\nkey,2,3,p,id=k\ngate,5,3,,on=k\n");
}

static void drag_control(Harness *harness, Verb verb, int what, Point to)
{
    Rect rect = gui_find(harness, verb, what, 0);
    Point from = {rect.x + rect.width / 2, rect.y + rect.height / 2};
    gui_send(harness, (GuiEvent){GUI_PRESS, .at = from});
    gui_send(harness, (GuiEvent){GUI_MOVE, .at = to});
    gui_send(harness, (GuiEvent){GUI_RELEASE, .at = to});
}

APP_TEST(an_area_is_dragged_out_over_anything_and_resized_by_its_edges)
{
    Editor *editor = open_with(harness, "gate,2,3\n");
    gui_take(harness, KIND_ZONE);
    gui_drag(harness, (Cell){4, 1}, (Cell){2, 3}, MOUSE_LEFT);
    assert_saves(harness, "gate,2,3\nzone,2,3,,width=3,height=3\n");
    drag_control(harness, VERB_AREA_EDGES, 1 << EDGE_LEFT | 1 << EDGE_BOTTOM, middle(editor, 0, 5));
    assert_saves(harness, "gate,2,3\nzone,1,4,,width=4,height=4\n");
    drag_control(harness, VERB_AREA_EDGES, 1 << EDGE_TOP, middle(editor, 3, 9));
    gui_key(harness, '1', 0);
    gui_press(harness, VERB_GROUP, GROUP_TILES, 0);
    gui_press(harness, VERB_BRUSH, TILE_ICE, 0);
    gui_key(harness, GUI_ESCAPE, 0);
    gui_click(harness, (Cell){1, 4});
    assert_saves(harness, "gate,2,3\nzone,1,4,,width=4\n");
}

APP_TEST(a_path_is_laid_by_clicking_and_its_points_go_with_its_follower)
{
    Editor *editor = open_with(harness, "platform,2,1\n");
    take_link_tool(harness, LINK_PATH);
    gui_click(harness, (Cell){2, 1});
    gui_click(harness, (Cell){6, 1});
    gui_click(harness, (Cell){9, 2});
    gui_key(harness, GUI_ESCAPE, 0);
    gui_key(harness, 's', 0);
    gui_drag(harness, (Cell){9, 2}, (Cell){9, 0}, MOUSE_LEFT);
    drag_control(harness, VERB_SPLIT_LEG, 0, middle(editor, 4, 2));
    assert_saves(harness, "platform,2,1,,path=marker_6 marker_4 marker_5\nmarker,6,1,,id=marker_4\n"
                          "marker,9,0,,id=marker_5\nmarker,4,2,,id=marker_6\n");
    gui_key(harness, GUI_ESCAPE, 0);
    gui_click(harness, (Cell){2, 1});
    gui_key(harness, GUI_DELETE, 0);
    assert_saves(harness, "");
}

APP_TEST(a_path_takes_no_more_points_than_the_reader_would)
{
    Editor *editor = open_with(harness, "platform,2,1\n");
    int most = option_spec(KIND_PLATFORM, option_find(KIND_PLATFORM, "path")).max;
    take_link_tool(harness, LINK_PATH);
    gui_click(harness, (Cell){2, 1});
    for (int i = 0; i <= most; i++) {
        gui_click(harness, (Cell){6 + i % 2, 1});
    }
    assert_contains(editor->message.text, "as many points as it can take");
    assert_int_equal(editor->links.count, most);
}

APP_TEST(the_minimap_can_be_dragged_with_the_link_tool_in_hand)
{
    Editor *editor = gui_open(harness, "new.csv");
    gui_key(harness, 'k', 0);
    Point origin = editor->viewport.origin;
    Rect map = gui_find(harness, VERB_MINIMAP, 0, 0);
    drag_control(harness, VERB_MINIMAP, 0, (Point){map.x + map.width, map.y});
    assert_true(editor->viewport.origin.x < origin.x);
}

static void type_on(Harness *harness, const char *text)
{
    for (; *text; text++) {
        gui_send(harness, (GuiEvent){GUI_TEXT, .letter = (uint32_t)*text});
    }
}

APP_TEST(the_text_box_writes_pages_replies_and_translations)
{
    Editor *editor = open_with(harness, "speaker,3,3\n");
    int japanese = language_count(editor->ui.art) - 1;
    choose(harness, (Cell){3, 3});
    gui_press(harness, VERB_TYPE_FIELD, field_of(KIND_SPEAKER, "text"), 1);
    type_on(harness, "Halt");
    gui_press(harness, VERB_TEXT_BOX, TEXT_BOX_REPLY, 0);
    type_on(harness, "No");
    gui_press(harness, VERB_TEXT_BOX, TEXT_BOX_LANGUAGE, japanese);
    type_on(harness, "Mate");
    gui_key(harness, GUI_HOME, 0);
    gui_key(harness, GUI_DOWN, 0);
    type_on(harness, "Go | ");
    gui_press(harness, VERB_TEXT_BOX, TEXT_BOX_LANGUAGE, japanese);
    gui_type(harness, "!");
    assert_saves(harness, "speaker,3,3,,text=Halt | Go | {who:hero} No {lang:ja} Mate!\n");
}

static int64_t brightness_of_look(const Editor *editor)
{
    Sprite picture;
    assert_true(look_preview_picture(editor->look_preview, &picture));
    const Color *pixels = images_edit(art_images(editor->ui.art), picture.image)->pixels;
    int64_t sum = 0;
    for (int i = 0; i < picture.source.width * picture.source.height; i++) {
        sum += pixels[i].g;
    }
    return sum;
}

APP_TEST(the_stage_page_shows_the_look_as_it_is_changed)
{
    Editor *editor = open_with(harness, "");
    gui_key(harness, '4', 0);
    int64_t light = brightness_of_look(editor);
    gui_press(harness, VERB_STEP_FIELD, (int)setting_field(STAGE_SETTING_DARKNESS), -1);
    assert_between(brightness_of_look(editor), 1, light * 3 / 4);
}

APP_TEST(everything_in_the_palette_has_a_picture_and_a_tip_in_each_language)
{
    Editor *editor = open_with(harness, "");
    Art *art = editor->setup.art;
    DrawList list = {.size = {CELL_PX, CELL_PX}};
    for (int place = palette_step(0, 1); place != 0; place = palette_step(place, 1)) {
        Swatch swatch = palette_swatch(place);
        language_choose(art, 0);
        PhraseText english = palette_page_tip(editor, swatch);
        language_choose(art, language_count(art) - 1);
        if (!strchr(english.text, '\n') ||
            strcmp(english.text, palette_page_tip(editor, swatch).text) == 0 ||
            !editor_view_draw_swatch(editor->view, swatch, (Rect){0, 0, CELL_PX, CELL_PX}, 0,
                                     &list)) {
            fail_msg("%s lacks its picture or a tip", palette_name(editor, swatch));
        }
    }
    draw_list_free(&list);
}

APP_TEST(a_long_card_can_be_read_to_its_end_in_the_smallest_window)
{
    Editor *editor = open_with(harness, "switch,1,3,,id=s\nplatform,2,1,,off=s\n");
    choose(harness, (Cell){2, 1});
    app_set_window(harness->app, (Point){TARGET_WIDTH, TARGET_HEIGHT});
    harness_hold(harness, 0, 1);
    assert_true(editor->card.y + editor->card.height <= TARGET_HEIGHT - STATUS_BAR);
    gui_send(harness, (GuiEvent){GUI_WHEEL, .at = {editor->card.x + 1, editor->card.y + 1},
                                 .wheel = {0, -10}});
    gui_press(harness, VERB_UNLINK, 0, 0);
    assert_int_equal(editor->links.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_ambush_is_wired_by_clicking_and_each_link_is_one_step_to_undo),
        cmocka_unit_test(shift_keeps_the_sender_for_another_receiver),
        cmocka_unit_test(two_doors_are_paired_both_ways_or_with_shift_one_way),
        cmocka_unit_test(a_wrong_pick_says_why_and_changes_nothing),
        cmocka_unit_test(a_card_adds_senders_chooses_any_and_removes_one),
        cmocka_unit_test(a_card_shows_an_id_that_nobody_has_and_removes_it),
        cmocka_unit_test(the_right_button_on_a_line_removes_it_and_digs_nothing),
        cmocka_unit_test(links_follow_a_rename_and_a_delete_and_a_taken_id_is_refused),
        cmocka_unit_test(a_pasted_ambush_is_wired_to_its_own_copy_and_stays_so_in_a_mirror),
        cmocka_unit_test(a_mirror_turns_slopes_and_where_a_platform_goes),
        cmocka_unit_test(a_thing_is_put_inside_a_pot_and_moves_with_it),
        cmocka_unit_test(a_click_on_a_pot_links_the_key_that_is_in_it),
        cmocka_unit_test(an_area_is_dragged_out_over_anything_and_resized_by_its_edges),
        cmocka_unit_test(a_path_is_laid_by_clicking_and_its_points_go_with_its_follower),
        cmocka_unit_test(a_path_takes_no_more_points_than_the_reader_would),
        cmocka_unit_test(the_minimap_can_be_dragged_with_the_link_tool_in_hand),
        cmocka_unit_test(the_text_box_writes_pages_replies_and_translations),
        cmocka_unit_test(the_stage_page_shows_the_look_as_it_is_changed),
        cmocka_unit_test(everything_in_the_palette_has_a_picture_and_a_tip_in_each_language),
        cmocka_unit_test(a_long_card_can_be_read_to_its_end_in_the_smallest_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
