#include "scenario.h"

#include <kodama/sim/path.h>

#include <math.h>

/* From cell (1, 5), 4 cells to the right, and then 3 up. Its way back is 5 cells long. */
static Path corner(Scenario *s)
{
    STAGE(s, 10, "P.", ".", ".", ".", ".", ".", "X");
    int32_t first = s->stage.placement_count;
    place(s, KIND_MARKER, 5, 5);
    place(s, KIND_MARKER, 5, 2);
    Links markers = stage_links(&s->stage, LINKS(s, first, first + 1));
    return (Path){&s->stage, cell_feet((Cell){1, 5}), markers, .loops = false};
}

static void assert_at(Vec place, Cell cell)
{
    assert_int_equal(place.x, cell_feet(cell).x);
    assert_int_equal(place.y, cell_feet(cell).y);
}

SCENARIO(a_path_turns_at_its_markers_and_stops_at_its_ends)
{
    Path path = corner(s);
    assert_int_equal(path_length(&path), 7 * CELL);
    assert_at(path_place(&path, -CELL), (Cell){1, 5});
    assert_at(path_place(&path, 3 * CELL), (Cell){4, 5});
    assert_at(path_place(&path, 6 * CELL), (Cell){5, 3});
    assert_at(path_place(&path, 9 * CELL), (Cell){5, 2});
    assert_int_equal(path_nearest(&path, cell_feet((Cell){9, 3})), 6 * CELL);
}

SCENARIO(a_loop_goes_round_again_either_way)
{
    Path path = corner(s);
    path.loops = true;
    assert_int_equal(path_length(&path), 12 * CELL);
    assert_at(path_place(&path, 15 * CELL), (Cell){4, 5});
    assert_at(path_place(&path, -5 * CELL), (Cell){5, 2});
}

TEST(an_angle_is_true_to_a_tenth_of_a_pixel_at_eight_cells)
{
    for (int32_t angle = -ANGLE_TURN; angle <= ANGLE_TURN; angle += 37) {
        double radians = angle * 2 * acos(-1) / ANGLE_TURN;
        Vec way = vec_at_angle(angle, 8 * CELL);
        assert_true(fabs(way.x - 8 * CELL * sin(radians)) < PX(0.1));
        assert_true(fabs(way.y + 8 * CELL * cos(radians)) < PX(0.1));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_turns_at_its_markers_and_stops_at_its_ends),
        cmocka_unit_test(a_loop_goes_round_again_either_way),
        cmocka_unit_test(an_angle_is_true_to_a_tenth_of_a_pixel_at_eight_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
