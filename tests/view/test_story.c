/* With a folder as its argument, this also saves pictures of the stories there. */
#include "story/storyboard.h"
#include "support/program.h"
#include "support/unit.h"

#include <support/packs.h>

#include <kodama/os/memory.h>
#include <kodama/platform/renderer.h>
#include <kodama/view/image_file.h>
#include <kodama/view/story.h>

#include <stdlib.h>

#define HEADER "row,name,x,y,to_x,to_y,start,end,look\n"

enum { PICTURE_TICKS = 140 };

static void save_picture(const Art *art, DrawList *list, char *path)
{
    Problems problems = {0};
    Renderer *renderer = renderer_create(NULL, false, &problems);
    assert_non_null(renderer);
    renderer_draw(renderer, art_images(art), list);
    assert_true(renderer_save(renderer, path, &problems));
    renderer_destroy(renderer);
    free(path);
}

/* Returns how many ticks it lasts. */
static int tell(StoryTime when, bool hurried, const char *folder)
{
    Problems problems = {0};
    Art *art = art_load(PROJECT_DIR "/assets", image_file_decode, &problems);
    bool chosen[PACK_MAX_PAGES];
    Pack *pack = open_games_pages(PROJECT_DIR "/stages", when, chosen);
    Story *story = art ? story_open(art, pack, chosen, &problems) : NULL;
    problems_print(&problems, stderr);
    assert_non_null(story);
    DrawList list = {0};
    int ticks = 0;
    for (; !story_is_over(story); ticks++) {
        draw_list_clear(&list);
        story_draw(story, &list);
        if (folder && ticks % PICTURE_TICKS == PICTURE_TICKS - 30) {
            save_picture(art, &list,
                         string_format("%s/%s-%04d.png", folder, STORY_TIME_NAMES[when], ticks));
        }
        if (hurried) {
            story_turn_page(story);
        }
        story_tick(story);
    }
    draw_list_free(&list);
    story_close(story);
    pack_close(pack);
    art_destroy(art);
    return ticks;
}

static void the_opening_is_short_and_the_ending_longer(void **state)
{
    assert_between(tell(TOLD_AT_START, false, *state), 15 * TICKS_PER_SECOND,
                   40 * TICKS_PER_SECOND);
    assert_between(tell(TOLD_AT_END, false, *state), 40 * TICKS_PER_SECOND, 120 * TICKS_PER_SECOND);
}

static void every_other_page_of_the_story_is_told(void **state)
{
    static const StoryTime TIMES[] = {TOLD_BEFORE, TOLD_AFTER, TOLD_WITH_ALL_BELLS};
    for (int i = 0; i < COUNT_OF(TIMES); i++) {
        assert_between(tell(TIMES[i], false, *state), 5 * TICKS_PER_SECOND, 90 * TICKS_PER_SECOND);
    }
}

TEST(a_hurried_player_is_through_the_opening_in_two_seconds)
{
    assert_between(tell(TOLD_AT_START, true, NULL), 4, 2 * TICKS_PER_SECOND);
}

TEST(a_faulty_script_names_the_cell_and_the_cause)
{
    static const struct {
        const char *text, *cause;
        int line, column;
    } CASES[] = {
        {HEADER "say,a:b,0,0\n", "a page must come first", 2, 1},
        {HEADER "page,a:b,,,,,,60\nshow,nothing\n", "no animation \"nothing\"", 3, 2},
        {HEADER "page,a:b,,,,,,60\nsay,a:b,,,,,,,flip flop\n", "\"flop\" is not", 3, 9},
        {HEADER "page,a:b,,,,,,60\nsay,a:b,,,,,30,30\n", "31", 3, 8},
    };
    TempFolder folder = temp_folder_make();
    Art *art = art_create(NULL);
    char *path = string_format("%s/story.csv", folder.path);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Storyboard storyboard = {0};
        Problems problems = {0};
        temp_write(&folder, "story.csv", CASES[i].text);
        assert_false(storyboard_read(&storyboard, path, art, art, &problems));
        assert_int_equal(problems.items[0].line, CASES[i].line);
        assert_int_equal(problems.items[0].column, CASES[i].column);
        assert_contains(problems.items[0].message, CASES[i].cause);
        storyboard_free(&storyboard, art);
        problems_free(&problems);
    }
    free(path);
    art_destroy(art);
    temp_folder_remove(&folder);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(the_opening_is_short_and_the_ending_longer,
                                  argc > 1 ? argv[1] : NULL),
        cmocka_unit_test_prestate(every_other_page_of_the_story_is_told, argc > 1 ? argv[1] : NULL),
        cmocka_unit_test(a_hurried_player_is_through_the_opening_in_two_seconds),
        cmocka_unit_test(a_faulty_script_names_the_cell_and_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
