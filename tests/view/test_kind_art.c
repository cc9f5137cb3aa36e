/* Which art is in memory, as stages and stories come and go. */
#include <support/unit.h>

#include <support/packs.h>

#include <kodama/view/image_file.h>
#include <kodama/view/kind_art.h>
#include <kodama/view/story.h>
#include <kodama/view/view.h>

#include <stdlib.h>

#define ASSETS PROJECT_DIR "/assets"

static int set_up(void **state)
{
    *state = art_load(ASSETS, image_file_decode, &(Problems){0});
    return !*state;
}

static int tear_down(void **state)
{
    art_destroy(*state);
    return 0;
}

static bool has_art(const Art *art, Kind kind)
{
    return art_animationf(art, "%s.%s", kind_name(kind), kind_info(kind)->poses[0]) != NULL;
}

static int count_loaded_bosses(const Art *art)
{
    int count = 0;
    for (Kind kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        count += (kind_info(kind)->roles & ROLE_BOSS) && has_art(art, kind);
    }
    return count;
}

static void hold_a_stage_with(Art *art, ArtHold *hold, Kind kind)
{
    Placement placement = {.kind = kind};
    for (int i = 0; i < MAX_OPTIONS; i++) {
        placement.options[i] = kind_info(kind)->options[i].fallback;
    }
    Stage stage = {.placements = &placement, .placement_count = 1};
    assert_true(art_hold_stage(art, hold, &stage, &(Problems){0}));
}

TEST(whatever_a_stage_places_has_its_art_and_brings_one_boss_at_most)
{
    Art *art = *state;
    for (Kind kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        if (kind_info(kind)->roles & (ROLE_UNSEEN | ROLE_SPAWNED_ONLY)) {
            continue;
        }
        bool is_common = has_art(art, kind);
        ArtHold hold = {0};
        hold_a_stage_with(art, &hold, kind);
        assert_true(has_art(art, kind));
        assert_between(count_loaded_bosses(art), 0, is_common ? 0 : 1);
        art_release(art, &hold);
        assert_int_equal(count_loaded_bosses(art), 0);
    }
}

TEST(a_bosss_art_stays_until_its_last_view_has_gone)
{
    static const char TEXT[] =
        "[tiles]\n.,.,.,.,.,.,.,.\n.,.,.,.,.,.,.,.\n.,.,.,.,.,.,.,.\n"
        "P,.,.,.,.,.,.,.\nX,X,X,X,X,X,X,X\n[characters]\nkind,x,y\nboar_lord,5,3\n";
    Art *art = *state;
    Problems problems = {0};
    StageFile file;
    assert_true(stage_file_parse(&file, "stage.csv", TEXT, strlen(TEXT), ASSETS, &problems));
    View *first = view_create(art, &file, &problems);
    View *second = view_create(art, &file, &problems);
    view_destroy(first);
    assert_true(has_art(art, KIND_BOAR_LORD) && has_art(art, KIND_PIGLET));
    assert_int_equal(count_loaded_bosses(art), 1);
    view_destroy(second);
    assert_false(has_art(art, KIND_BOAR_LORD));
    stage_file_free(&file);
    problems_free(&problems);
}

TEST(a_story_holds_the_bosses_that_it_shows_while_it_is_open)
{
    bool chosen[PACK_MAX_PAGES];
    Pack *pack = open_games_pages(PROJECT_DIR "/stages", TOLD_AT_END, chosen);
    Story *story = story_open(*state, pack, chosen, &(Problems){0});
    assert_non_null(story);
    assert_true(count_loaded_bosses(*state) > 0);
    story_close(story);
    pack_close(pack);
    assert_int_equal(count_loaded_bosses(*state), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_a_stage_places_has_its_art_and_brings_one_boss_at_most),
        cmocka_unit_test(a_bosss_art_stays_until_its_last_view_has_gone),
        cmocka_unit_test(a_story_holds_the_bosses_that_it_shows_while_it_is_open),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
