/* The queue that distances are spread with. */
#include "solver/dice.h"
#include "solver/frontier.h"
#include "support/unit.h"

TEST(places_come_out_nearest_first_however_often_the_ring_turns)
{
    enum { PLACES = 20000 };
    static int32_t distances[PLACES];
    static bool taken[PLACES];
    Frontier *frontier = frontier_create();
    Dice dice = {1};
    int32_t added = 0;
    int32_t last = 0;
    for (int32_t count = 0; count < PLACES; count++) {
        for (int32_t more = dice_roll(&dice, added == count, 2); more > 0 && added < PLACES;
             more--) {
            int32_t longest = dice_chance(&dice, 50) ? 3 : FRONTIER_SPAN - 1;
            distances[added] = last + dice_roll(&dice, 0, longest);
            frontier_add(frontier, distances[added], added);
            added++;
        }
        int32_t place = frontier_take(frontier);
        assert_between(place, 0, added - 1);
        assert_false(taken[place]);
        assert_true(distances[place] >= last);
        assert_int_equal(frontier->distance, distances[place]);
        taken[place] = true;
        last = distances[place];
    }
    assert_true(last > 3 * FRONTIER_SPAN);
    assert_int_equal(frontier_take(frontier), FRONTIER_END);
    frontier_destroy(frontier);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(places_come_out_nearest_first_however_often_the_ring_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
