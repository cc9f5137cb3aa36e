/* The showcase mixes many enemies, and its stored route keeps moving from start to goal. */
#include "shipped.h"
#include "support/unit.h"

#include <kodama/sim/game.h>

#include <stdlib.h>

static const char *const SHOWCASE = "examples/showcase";
static const Fixed ONE_PLACE = CELL * 3 / 2;

typedef struct {
    Vec feet;
    bool strikes; /* a blow lands on this tick */
} Moment;

static bool is_same_place(Vec a, Vec b)
{
    return vec_longer_side(vec_sub(a, b)) <= ONE_PLACE;
}

/* The most ticks for which the hero stays near a place where it has been, and lands no blow. */
static int32_t longest_stay(const Stage *stage, const Input *route)
{
    int32_t ticks = (int32_t)input_ticks(route);
    Moment *moments = calloc((size_t)ticks, sizeof *moments);
    assert_non_null(moments);
    Game *game = game_create(stage, (Start){0});
    for (int32_t tick = 0; tick < ticks; tick++) {
        game_step(game, input_held(route, tick));
        moments[tick] =
            (Moment){world_hero(&game->world)->position, events_include(&game->events, EVENT_HIT)};
    }
    int32_t longest = 0;
    for (int32_t first = 0; first < ticks; first++) {
        int32_t end = first;
        while (end < ticks && !moments[end].strikes &&
               is_same_place(moments[first].feet, moments[end].feet)) {
            end++;
        }
        longest = int_max(longest, end - first);
    }
    game_destroy(game);
    free(moments);
    return longest;
}

TEST(the_showcase_mixes_at_least_eight_kinds_of_enemy)
{
    Shipped showcase = shipped_open(SHOWCASE);
    const Stage *stage = &showcase.file.stage;
    bool seen[KIND_COUNT] = {0};
    int kinds = 0;
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        Kind kind = stage->placements[slot].kind;
        kinds += !seen[kind] && (kind_info(kind)->roles & ROLE_ENEMY);
        seen[kind] = true;
    }
    assert_true(kinds >= 8);
    shipped_close(&showcase);
}

TEST(the_route_never_stays_in_one_place_for_over_a_second_without_a_blow)
{
    Shipped showcase = shipped_open(SHOWCASE);
    Input route = shipped_route(SHOWCASE);
    int32_t stay = longest_stay(&showcase.file.stage, &route);
    print_message("The longest stay is %d ticks.\n", stay);
    assert_true(stay <= TICKS_PER_SECOND);
    input_free(&route);
    shipped_close(&showcase);
}

TEST(hopping_on_the_spot_counts_as_staying)
{
    Shipped showcase = shipped_open(SHOWCASE);
    Input route = {0};
    for (int hop = 0; hop < 3; hop++) {
        input_append(&route, BUTTON_JUMP, 1);
        input_append(&route, 0, 39);
    }
    assert_int_equal(longest_stay(&showcase.file.stage, &route), input_ticks(&route));
    input_free(&route);
    shipped_close(&showcase);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_showcase_mixes_at_least_eight_kinds_of_enemy),
        cmocka_unit_test(the_route_never_stays_in_one_place_for_over_a_second_without_a_blow),
        cmocka_unit_test(hopping_on_the_spot_counts_as_staying),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
