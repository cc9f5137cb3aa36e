#include <support/unit.h>

#include <kodama/app/map_walker.h>

#include <string.h>

enum { SIDE = 9, MIDDLE = 4, STEP_TICKS = 8 };

/* An open field of one tile. */
typedef struct {
    Campaign campaign;
    int16_t cells[SIDE * SIDE];
    int8_t place_cells[SIDE * SIDE];
    int open[SIDE * SIDE];
    MapWalker walker;
    Actions held;
} Field;

static void lay_out(Field *field, int speed)
{
    memset(field, 0, sizeof *field);
    field->campaign.columns = field->campaign.rows = SIDE;
    field->campaign.tiles[0].speed = speed;
    field->campaign.layers[0] = field->cells;
    field->campaign.place_cells = memset(field->place_cells, NOT_ON_MAP, sizeof field->place_cells);
    field->campaign.layer_count = 1;
    field->walker = map_walker_start((Cell){MIDDLE, MIDDLE});
}

static void hold(Field *field, Actions held, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        map_walker_tick(&field->walker, &field->campaign, field->open,
                        (Intent){held, held & ~field->held});
        field->held = held;
    }
}

#define assert_moved(field, across, down)                     \
    assert_int_equal((field).walker.cell.x - MIDDLE, across); \
    assert_int_equal((field).walker.cell.y - MIDDLE, down)

TEST(the_six_speeds_take_64_to_2_ticks_a_cell_and_scroll_evenly)
{
    static const int TICKS[] = {64, 32, 16, 8, 4, 2};
    for (int speed = 1; speed <= FASTEST_SPEED; speed++) {
        Field field;
        lay_out(&field, speed);
        int ticks = TICKS[speed - 1];
        int start = map_walker_position(&field.walker, 1).x;
        for (int tick = 1; tick <= 3 * ticks; tick++) {
            int before = map_walker_position(&field.walker, 1).x;
            hold(&field, BUTTON_RIGHT, 1);
            int gone = map_walker_position(&field.walker, 1).x - start;
            assert_int_equal(map_walker_position(&field.walker, 0).x, before);
            assert_true(2 * int_abs(gone * ticks - tick * MAP_CELL_PX) <= ticks);
        }
        assert_moved(field, 3, 0);
    }
}

TEST(the_newest_direction_wins_and_letting_go_falls_back)
{
    Field field;
    lay_out(&field, 4);
    hold(&field, BUTTON_RIGHT, STEP_TICKS);
    hold(&field, BUTTON_RIGHT | BUTTON_UP, 2 * STEP_TICKS);
    assert_moved(field, 1, -2);
    hold(&field, BUTTON_RIGHT, STEP_TICKS);
    assert_moved(field, 2, -2);
    hold(&field, BUTTON_DOWN, STEP_TICKS);
    hold(&field, BUTTON_DOWN | BUTTON_LEFT, STEP_TICKS);
    assert_moved(field, 1, -1);
}

TEST(opposite_directions_cancel_and_leave_any_other)
{
    Field field;
    lay_out(&field, 4);
    hold(&field, BUTTON_LEFT, STEP_TICKS);
    hold(&field, BUTTON_LEFT | BUTTON_RIGHT, 3 * STEP_TICKS);
    assert_moved(field, -1, 0);
    hold(&field, BUTTON_UP, STEP_TICKS);
    hold(&field, BUTTON_UP | BUTTON_LEFT | BUTTON_RIGHT, STEP_TICKS);
    assert_moved(field, -1, -2);
}

TEST(a_barred_direction_gives_way_to_the_one_before)
{
    Field field;
    lay_out(&field, 4);
    field.open[(MIDDLE - 1) * SIDE + MIDDLE + 1] = NOT_ON_MAP;
    hold(&field, BUTTON_RIGHT, STEP_TICKS);
    hold(&field, BUTTON_RIGHT | BUTTON_UP, 2 * STEP_TICKS);
    assert_moved(field, 2, -1);
}

TEST(a_tap_is_one_step_even_in_the_middle_of_another)
{
    Field field;
    lay_out(&field, 4);
    hold(&field, BUTTON_RIGHT, 1);
    hold(&field, BUTTON_DOWN, 1);
    hold(&field, 0, 5 * STEP_TICKS);
    assert_moved(field, 1, 1);
}

TEST(only_an_axis_that_wraps_can_be_walked_round)
{
    Field field;
    lay_out(&field, 4);
    field.campaign.wraps_x = true;
    hold(&field, BUTTON_LEFT, 2 * SIDE * STEP_TICKS);
    assert_int_equal(campaign_cell(&field.campaign, field.walker.cell), MIDDLE * SIDE + MIDDLE);
    hold(&field, BUTTON_UP, 2 * SIDE * STEP_TICKS);
    assert_moved(field, -2 * SIDE, -MIDDLE);
}

TEST(the_courier_halts_at_a_place_for_long_enough_to_stay)
{
    Field field;
    lay_out(&field, 4);
    field.place_cells[campaign_cell(&field.campaign, (Cell){MIDDLE + 1, MIDDLE})] = 0;
    hold(&field, BUTTON_RIGHT, 2 * STEP_TICKS);
    assert_moved(field, 1, 0);
    hold(&field, BUTTON_RIGHT, STEP_TICKS);
    assert_moved(field, 2, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_six_speeds_take_64_to_2_ticks_a_cell_and_scroll_evenly),
        cmocka_unit_test(the_newest_direction_wins_and_letting_go_falls_back),
        cmocka_unit_test(opposite_directions_cancel_and_leave_any_other),
        cmocka_unit_test(a_barred_direction_gives_way_to_the_one_before),
        cmocka_unit_test(a_tap_is_one_step_even_in_the_middle_of_another),
        cmocka_unit_test(only_an_axis_that_wraps_can_be_walked_round),
        cmocka_unit_test(the_courier_halts_at_a_place_for_long_enough_to_stay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
