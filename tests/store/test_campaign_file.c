#include <support/temp_folder.h>
#include <support/unit.h>

#include <kodama/store/campaign_file.h>

#include <stdlib.h>
#include <string.h>

#define HEAD(wrap) "[map]\ncolumns,7\nrows,2\nwrap," wrap "\n"
#define TILES "[tiles]\ncode,shape,art,on,speed\ng,ground,grass\np,path,road,,4\nx,thing,rock,,0\n"
#define PLACES(rows) "[places]\nplace,kind,x,y,art,after\n" rows
#define ROAD "[layer]\np,p,p,p,p,p,p\n"
#define TWO_STAGES "home,site,0,0,dais\na.csv,stage,2,0,gate\nb.csv,stage,4,0,gate\n"

static Campaign *parse(const char *text, Problems *problems)
{
    TempFolder folder = temp_folder_make();
    Campaign *campaign = campaign_load(temp_write(&folder, "map.csv", text), problems);
    temp_folder_remove(&folder);
    return campaign;
}

/* `cleared` and `open` have a letter for each place and for each cell of the first row. */
static void assert_ways(const char *text, const char *cleared, const char *open)
{
    Problems problems = {0};
    Campaign *campaign = parse(text, &problems);
    problems_print(&problems, stderr);
    assert_non_null(campaign);
    bool flags[MAP_MAX_PLACES] = {0};
    for (int i = 0; cleared[i]; i++) {
        flags[i] = cleared[i] == '+';
    }
    int *steps = campaign_open_ways(campaign, flags, flags);
    char found[MAP_MAX_SIDE] = {0};
    for (int x = 0; x < campaign->columns; x++) {
        found[x] = steps[x] >= 0 ? 'o' : '.';
    }
    assert_string_equal(found, open);
    free(steps);
    campaign_destroy(campaign);
}

static void assert_refused(const char *text, int line, const char *message)
{
    Problems problems = {0};
    assert_null(parse(text, &problems));
    if (!strstr(problems.items[0].message, message) || problems.items[0].line != line) {
        problems_print(&problems, stderr);
        fail_msg("expected \"%s\" on line %d", message, line);
    }
    problems_free(&problems);
}

TEST(the_way_is_open_up_to_the_first_stage_that_is_not_cleared)
{
    assert_ways(HEAD("none") TILES PLACES(TWO_STAGES) ROAD, "---", "ooo....");
    assert_ways(HEAD("none") TILES PLACES(TWO_STAGES) ROAD, "-+-", "ooooo..");
    assert_ways(HEAD("none") TILES PLACES(TWO_STAGES) ROAD, "-++", "ooooooo");
}

TEST(a_stage_added_below_a_cleared_one_cuts_no_save_off)
{
    assert_ways(HEAD("none") TILES PLACES(TWO_STAGES) ROAD, "--+", "ooooooo");
}

TEST(the_way_goes_round_an_edge_that_wraps_unless_a_place_waits_there)
{
    assert_ways(HEAD("x") TILES PLACES(TWO_STAGES) ROAD, "---", "ooo.ooo");
    assert_ways(HEAD("y") TILES PLACES(TWO_STAGES) ROAD, "---", "ooo....");
    assert_ways(HEAD("x") TILES PLACES(TWO_STAGES "cave,site,6,0,dais,b.csv\n") ROAD, "-+--",
                "ooooo..");
}

TEST(a_higher_layer_can_bar_a_path)
{
    assert_ways(HEAD("none") TILES PLACES(TWO_STAGES) ROAD "[layer]\n.,g,,,,x\n", "-++", "ooooo..");
}

TEST(each_fault_is_named_with_its_line)
{
    assert_refused("[map]\nformat,3\nsnow,yes\n", 2, "format 3 is newer");
    assert_refused("[map]\nwarp,x\n", 2, "did you mean \"wrap\"");
    assert_refused("[mapp]\n", 1, "did you mean \"[map]\"");
    assert_refused("[layer]\n", 1, "columns and rows before");
    assert_refused("", 0, "");
    assert_refused(HEAD("x") TILES ROAD, 0, "a stage under [places]");
    assert_refused(HEAD("x") TILES "p,path,road\n", 10, "a second tile");
    assert_refused(HEAD("x") TILES "q,path,road,,7\n", 10, "7");
    assert_refused(HEAD("x") TILES "q,ground,moss,p\n", 10, "only ground lies on ground");
    assert_refused(HEAD("x") TILES "[layer]\np,road\n", 11, "the code \"road\"");
    assert_refused(HEAD("x") TILES "[layer]\np,p,p,p,p,p,p,p\n", 11, "past the map's 7 columns");
    assert_refused(HEAD("x") TILES "[layer]\np\n\np\n", 13, "past the map's 2 rows");
    assert_refused(HEAD("x") TILES ROAD "[map]\nrows,9\n", 13, "before the first [layer]");
    assert_refused(HEAD("x") "companion,c.csv\n" TILES PLACES(TWO_STAGES) ROAD, 5, "\"c.csv\"");
    assert_refused(HEAD("x") "[sky]\ny,deep,shade,body,light\n0,red\n", 7, "not a colour");
    assert_refused(HEAD("x") TILES PLACES("../a.csv,stage,0,0,gate\n"), 12, "named like a file");
    assert_refused(HEAD("x") TILES PLACES("a.csv,stage,7,0,gate\n") ROAD, 12, "outside the map");
    assert_refused(HEAD("x") TILES PLACES("a.csv,stage,0,1,gate\n") ROAD, 12, "on no path");
    assert_refused(HEAD("x") TILES PLACES(TWO_STAGES "c.csv,stage,4,0,gate\n") ROAD, 15,
                   "shares its cell");
    assert_refused(HEAD("none") TILES PLACES("home,site,0,0,dais\nb.csv,stage,4,0,gate\n"
                                             "a.csv,stage,2,0,gate\n") ROAD,
                   13, "\"b.csv\" at 4,0 cannot be walked to");
}

static bool is_named(const MapPlace *place, const char *names)
{
    char stem[WORD_SIZE];
    (void)snprintf(stem, sizeof stem, "%.*s", (int)strcspn(place->id, "."), place->id);
    return strstr(names, stem) != NULL;
}

/* Each list names stages: `waiting` those that can be walked to and are not cleared. */
static void assert_waiting(const Campaign *campaign, const char *cleared, const char *left_secretly,
                           const char *waiting)
{
    bool clears[MAP_MAX_PLACES] = {0};
    bool secrets[MAP_MAX_PLACES] = {0};
    for (int i = 0; i < campaign->place_count; i++) {
        clears[i] = is_named(&campaign->places[i], cleared);
        secrets[i] = is_named(&campaign->places[i], left_secretly);
    }
    int *steps = campaign_open_ways(campaign, clears, secrets);
    for (int i = 0; i < campaign->place_count; i++) {
        const MapPlace *place = &campaign->places[i];
        bool waits = place->kind == PLACE_STAGE && !clears[i] &&
                     steps[campaign_cell(campaign, place->cell)] >= 0;
        assert_int_equal(waits, is_named(place, waiting));
    }
    free(steps);
}

TEST(the_forest_forks_and_joins_and_only_the_secret_exit_skips_the_ridge)
{
    Problems problems = {0};
    Campaign *campaign = campaign_load(PROJECT_DIR "/stages/map.csv", &problems);
    assert_int_equal(problems.count, 0);
    assert_waiting(campaign, "", "", "1-1");
    assert_waiting(campaign, "1-1", "", "1-2");
    assert_waiting(campaign, "1-1 1-2", "", "1-3");
    assert_waiting(campaign, "1-1 1-2 1-3", "", "1-5 1-6 1-x");
    assert_waiting(campaign, "1-1 1-2 1-3 1-5", "", "1-6 1-7 1-x");
    assert_waiting(campaign, "1-1 1-2 1-3 1-6", "", "1-5 1-7 1-x");
    assert_waiting(campaign, "1-1 1-2 1-3 1-6 1-7", "", "1-5 1-4 1-x");
    assert_waiting(campaign, "1-1 1-2 1-3 1-5", "1-5", "1-6 1-7 1-4 1-x");
    assert_waiting(campaign, "1-1 1-2 1-3 1-6 1-7 1-4", "", "1-5 1-x 2-1");
    assert_int_equal(campaign->places[campaign_find(campaign, "1-x.csv")].bells, 9);
    campaign_destroy(campaign);
}

#define TO_THE_CAVES "1-1 1-2 1-3 1-5 1-6 1-7 1-4 1-x "
#define TO_THE_FORK TO_THE_CAVES "2-1 2-2 2-3 "

TEST(the_caves_fork_and_join_and_only_the_secret_exit_skips_the_well)
{
    Problems problems = {0};
    Campaign *campaign = campaign_load(PROJECT_DIR "/stages/map.csv", &problems);
    assert_waiting(campaign, TO_THE_CAVES, "", "2-1");
    assert_waiting(campaign, TO_THE_CAVES "2-1", "", "2-2");
    assert_waiting(campaign, TO_THE_CAVES "2-1 2-2", "", "2-3");
    assert_waiting(campaign, TO_THE_FORK, "", "2-5 2-6 2-x");
    assert_waiting(campaign, TO_THE_FORK "2-5", "", "2-6 2-7 2-x");
    assert_waiting(campaign, TO_THE_FORK "2-6", "", "2-5 2-7 2-x");
    assert_waiting(campaign, TO_THE_FORK "2-5 2-7", "", "2-6 2-4 2-x");
    assert_waiting(campaign, TO_THE_FORK "2-6", "2-6", "2-5 2-7 2-4 2-x");
    assert_waiting(campaign, TO_THE_FORK "2-5 2-7 2-4", "", "2-6 2-x 3-1");
    assert_int_equal(campaign->places[campaign_find(campaign, "2-x.csv")].bells, 21);
    campaign_destroy(campaign);
}

#define TO_THE_SUMMIT TO_THE_FORK "2-5 2-6 2-7 2-4 2-x "
#define TO_THE_CROWS TO_THE_SUMMIT "3-1 3-2 3-3 "

TEST(the_summit_forks_and_joins_and_only_the_secret_exit_skips_the_avalanche)
{
    Problems problems = {0};
    Campaign *campaign = campaign_load(PROJECT_DIR "/stages/map.csv", &problems);
    assert_waiting(campaign, TO_THE_SUMMIT, "", "3-1");
    assert_waiting(campaign, TO_THE_SUMMIT "3-1", "", "3-2");
    assert_waiting(campaign, TO_THE_SUMMIT "3-1 3-2", "", "3-3");
    assert_waiting(campaign, TO_THE_CROWS, "", "3-5 3-6 3-x");
    assert_waiting(campaign, TO_THE_CROWS "3-5", "", "3-6 3-7 3-x");
    assert_waiting(campaign, TO_THE_CROWS "3-6", "", "3-5 3-7 3-x");
    assert_waiting(campaign, TO_THE_CROWS "3-6 3-7", "", "3-5 3-4 3-x");
    assert_waiting(campaign, TO_THE_CROWS "3-5", "3-5", "3-6 3-7 3-4 3-x");
    assert_int_equal(campaign->places[campaign_find(campaign, "3-x.csv")].bells, 33);
    assert_int_equal(campaign->dawn, campaign_find(campaign, "3-4.csv"));
    campaign_destroy(campaign);
}

#define TO_THE_BEACON TO_THE_CROWS "3-5 3-6 3-7 3-4 3-x "

TEST(the_town_forks_and_joins_and_only_the_secret_exit_skips_its_last_stage)
{
    Problems problems = {0};
    Campaign *campaign = campaign_load(PROJECT_DIR "/stages/map.csv", &problems);
    assert_waiting(campaign, TO_THE_BEACON, "", "4-1");
    assert_waiting(campaign, TO_THE_BEACON "4-1", "", "4-2");
    assert_waiting(campaign, TO_THE_BEACON "4-1 4-2", "", "4-3");
    assert_waiting(campaign, TO_THE_BEACON "4-1 4-2 4-3", "", "4-5 4-6 4-x");
    assert_waiting(campaign, TO_THE_BEACON "4-1 4-2 4-3 4-5", "", "4-6 4-7 4-x");
    assert_waiting(campaign, TO_THE_BEACON "4-1 4-2 4-3 4-6", "", "4-5 4-7 4-x");
    assert_waiting(campaign, TO_THE_BEACON "4-1 4-2 4-3 4-6 4-7", "", "4-5 4-4 4-x");
    assert_waiting(campaign, TO_THE_BEACON "4-1 4-2 4-3 4-5", "4-5", "4-6 4-7 4-4 4-x");
    assert_waiting(campaign, TO_THE_BEACON "4-1 4-2 4-3 4-6 4-7 4-4", "", "4-5 4-x 5-1");
    assert_int_equal(campaign->places[campaign_find(campaign, "4-x.csv")].bells, 45);
    campaign_destroy(campaign);
}

#define PAST_THE_TOWN TO_THE_BEACON "4-1 4-2 4-3 4-5 4-6 4-7 4-4 4-x "

TEST(the_coast_forks_and_joins_and_only_the_secret_exit_skips_its_last_stage)
{
    Problems problems = {0};
    Campaign *campaign = campaign_load(PROJECT_DIR "/stages/map.csv", &problems);
    assert_waiting(campaign, PAST_THE_TOWN, "", "5-1");
    assert_waiting(campaign, PAST_THE_TOWN "5-1", "", "5-2");
    assert_waiting(campaign, PAST_THE_TOWN "5-1 5-2", "", "5-3");
    assert_waiting(campaign, PAST_THE_TOWN "5-1 5-2 5-3", "", "5-5 5-6 5-x");
    assert_waiting(campaign, PAST_THE_TOWN "5-1 5-2 5-3 5-5", "", "5-6 5-7 5-x");
    assert_waiting(campaign, PAST_THE_TOWN "5-1 5-2 5-3 5-6", "", "5-5 5-7 5-x");
    assert_waiting(campaign, PAST_THE_TOWN "5-1 5-2 5-3 5-6 5-7", "", "5-5 5-4 5-x");
    assert_waiting(campaign, PAST_THE_TOWN "5-1 5-2 5-3 5-5", "5-5", "5-6 5-7 5-4 5-x");
    assert_waiting(campaign, PAST_THE_TOWN "5-1 5-2 5-3 5-6 5-7 5-4", "", "5-5 5-x 6-1");
    assert_int_equal(campaign->places[campaign_find(campaign, "5-x.csv")].bells, 60);
    campaign_destroy(campaign);
}

#define PAST_THE_COAST PAST_THE_TOWN "5-1 5-2 5-3 5-5 5-6 5-7 5-4 5-x "

TEST(the_castle_forks_and_joins_and_only_the_secret_exit_skips_its_last_stage)
{
    Problems problems = {0};
    Campaign *campaign = campaign_load(PROJECT_DIR "/stages/map.csv", &problems);
    assert_waiting(campaign, PAST_THE_COAST, "", "6-1");
    assert_waiting(campaign, PAST_THE_COAST "6-1", "", "6-2");
    assert_waiting(campaign, PAST_THE_COAST "6-1 6-2", "", "6-3");
    assert_waiting(campaign, PAST_THE_COAST "6-1 6-2 6-3", "", "6-5 6-6 6-x");
    assert_waiting(campaign, PAST_THE_COAST "6-1 6-2 6-3 6-5", "", "6-6 6-7 6-x");
    assert_waiting(campaign, PAST_THE_COAST "6-1 6-2 6-3 6-6", "", "6-5 6-7 6-x");
    assert_waiting(campaign, PAST_THE_COAST "6-1 6-2 6-3 6-6 6-7", "", "6-5 6-4 6-x");
    assert_waiting(campaign, PAST_THE_COAST "6-1 6-2 6-3 6-5", "6-5", "6-6 6-7 6-4 6-x");
    assert_waiting(campaign, PAST_THE_COAST "6-1 6-2 6-3 6-6 6-7 6-4", "", "6-5 6-x");
    assert_int_equal(campaign->places[campaign_find(campaign, "6-x.csv")].bells, 75);
    campaign_destroy(campaign);
}

static bool is_open_after(const Campaign *campaign, const char *cleared, Cell cell)
{
    bool clears[MAP_MAX_PLACES] = {0};
    for (int i = 0; i < campaign->place_count; i++) {
        clears[i] = is_named(&campaign->places[i], cleared);
    }
    int *steps = campaign_open_ways(campaign, clears, clears);
    bool is_open = steps[campaign_cell(campaign, cell)] >= 0;
    free(steps);
    return is_open;
}

TEST(the_tengu_lord_alone_opens_the_way_down_the_far_side)
{
    Problems problems = {0};
    Campaign *campaign = campaign_load(PROJECT_DIR "/stages/map.csv", &problems);
    const MapPlace *town = campaign->places;
    while (!is_named(town, "4-1")) {
        town++;
    }
    assert_false(is_open_after(campaign, TO_THE_CROWS "3-5 3-6 3-7 3-x", town->cell));
    assert_true(is_open_after(campaign, "3-4", town->cell));
    campaign_destroy(campaign);
}

static int dawn_of(const char *text)
{
    Problems problems = {0};
    Campaign *campaign = parse(text, &problems);
    int dawn = campaign->dawn;
    campaign_destroy(campaign);
    return dawn;
}

TEST(day_breaks_after_the_last_stage_unless_the_map_names_another)
{
    assert_int_equal(dawn_of(HEAD("none") TILES PLACES(TWO_STAGES) ROAD), 2);
    assert_int_equal(dawn_of(HEAD("none") "dawn,a.csv\n" TILES PLACES(TWO_STAGES) ROAD), 1);
    assert_refused(HEAD("none") "dawn,home\n" TILES PLACES(TWO_STAGES) ROAD, 5, "\"home\"");
}

TEST(a_layer_can_hold_the_last_tile_that_a_map_may_have)
{
    char *text = string_copy(HEAD("none") PLACES(TWO_STAGES) "[tiles]\ncode,shape,art,on,speed\n");
    for (int i = 0; i < MAP_MAX_TILES; i++) {
        char *more = i < MAP_MAX_TILES - 1 ? string_format("%st%d,thing,rock\n", text, i)
                                           : string_format("%sP,path,road,,4\n" ROAD, text);
        free(text);
        text = more;
    }
    assert_ways(text, "-+-", "ooooo..");
    free(text);
}

#define SKY(rows) "[sky]\ny,deep,shade,body,light,when\n" rows
#define SKY_ROW(y, when) y ",#000000,#000000,#000000,#000000," when "\n"
#define TIMED_TILES(row) "[tiles]\ncode,shape,art,on,speed,when,night_tint\np,path,road,,4\n" row

TEST(the_night_and_the_day_each_have_their_own_sky_in_order)
{
    Problems problems = {0};
    Campaign *campaign = parse(HEAD("x") SKY(SKY_ROW("1", "night") SKY_ROW("0", "day")
                                                 SKY_ROW("2", "")) TILES PLACES(TWO_STAGES) ROAD,
                               &problems);
    const MapSkies *skies = campaign->skies;
    assert_true(skies[MAP_NIGHT].count == 2 && skies[MAP_NIGHT].items[0].row == 1);
    assert_true(skies[MAP_DAY].count == 2 && skies[MAP_DAY].items[0].row == 0);
    campaign_destroy(campaign);
    assert_refused(HEAD("x") SKY(SKY_ROW("1", "day") SKY_ROW("1", "")), 8, "more than the 1");
    assert_refused(HEAD("x") SKY(SKY_ROW("1", "night")) TILES PLACES(TWO_STAGES) ROAD, 0,
                   "one for the day");
}

TEST(what_comes_and_goes_with_the_day_cannot_change_the_way)
{
    assert_refused(HEAD("x") TIMED_TILES("g,ground,grass,,,day\n"), 8, "come and go");
    assert_refused(HEAD("x") TIMED_TILES("x,thing,rock,,0,night\n"), 8, "come and go");
    assert_refused(HEAD("x") TIMED_TILES("x,thing,rock,,,,blue\n"), 8, "not a colour");
}

TEST(the_sample_of_format_1_is_read)
{
    Problems problems = {0};
    Campaign *campaign = campaign_load(PROJECT_DIR "/tests/store/saves/map-1.csv", &problems);
    assert_int_equal(problems.count, 0);
    assert_true(campaign->wraps_x && !campaign->wraps_y);
    assert_int_equal(campaign->companion, 0);
    assert_string_equal(campaign->places[0].file, "1-1.csv");
    assert_string_equal(campaign->places[1].file, "boar.csv");
    assert_int_equal(campaign->places[2].after, 1);
    assert_string_equal(campaign->places[2].name, "A cave mouth");
    assert_int_equal(campaign_step_ticks(campaign, (Cell){2, 1}), 8);
    assert_int_equal(campaign->skies[MAP_NIGHT].items[0].tones[0], 0xc4aed0);
    assert_memory_equal(&campaign->skies[MAP_NIGHT], &campaign->skies[MAP_DAY], sizeof(MapSkies));
    campaign_destroy(campaign);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_way_is_open_up_to_the_first_stage_that_is_not_cleared),
        cmocka_unit_test(a_stage_added_below_a_cleared_one_cuts_no_save_off),
        cmocka_unit_test(the_way_goes_round_an_edge_that_wraps_unless_a_place_waits_there),
        cmocka_unit_test(a_higher_layer_can_bar_a_path),
        cmocka_unit_test(each_fault_is_named_with_its_line),
        cmocka_unit_test(the_forest_forks_and_joins_and_only_the_secret_exit_skips_the_ridge),
        cmocka_unit_test(the_caves_fork_and_join_and_only_the_secret_exit_skips_the_well),
        cmocka_unit_test(the_summit_forks_and_joins_and_only_the_secret_exit_skips_the_avalanche),
        cmocka_unit_test(the_town_forks_and_joins_and_only_the_secret_exit_skips_its_last_stage),
        cmocka_unit_test(the_coast_forks_and_joins_and_only_the_secret_exit_skips_its_last_stage),
        cmocka_unit_test(the_castle_forks_and_joins_and_only_the_secret_exit_skips_its_last_stage),
        cmocka_unit_test(the_tengu_lord_alone_opens_the_way_down_the_far_side),
        cmocka_unit_test(day_breaks_after_the_last_stage_unless_the_map_names_another),
        cmocka_unit_test(a_layer_can_hold_the_last_tile_that_a_map_may_have),
        cmocka_unit_test(the_night_and_the_day_each_have_their_own_sky_in_order),
        cmocka_unit_test(what_comes_and_goes_with_the_day_cannot_change_the_way),
        cmocka_unit_test(the_sample_of_format_1_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
