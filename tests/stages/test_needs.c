/* A stage needs what needs.csv says that it does. With that taken out, its stored route fails, and
 * a short search finds no other. */
#include "shipped.h"
#include "support/unit.h"

#include <kodama/csv/csv.h>
#include <kodama/sim/game.h>
#include <kodama/sim/omission.h>
#include <kodama/solver/solver.h>

#include <string.h>

enum { SEARCH_TICKS = 200000 };

static Omission omission_named(const char *name)
{
    for (int i = 0; i < OMISSION_COUNT; i++) {
        if (strcmp(name, omission_name(omission_at(i))) == 0) {
            return omission_at(i);
        }
    }
    fail_msg("\"%s\" is neither a kind nor an ability", name);
    return (Omission){0};
}

static bool stored_route_clears(const Shipped *shipped)
{
    Input route = shipped_route(shipped->name);
    Game *game = game_create(&shipped->file.stage, (Start){0});
    for (int32_t tick = 0; tick < input_ticks(&route); tick++) {
        game_step(game, input_held(&route, tick));
    }
    bool cleared = game->world.run.state == STATE_CLEARED;
    game_destroy(game);
    input_free(&route);
    return cleared;
}

static void check_row(const Csv *csv)
{
    Shipped shipped = shipped_open(csv_cell(csv, 0));
    assert_true(stored_route_clears(&shipped));
    for (int column = 1; column < csv_count(csv); column++) {
        stage_omit(&shipped.file.stage, omission_named(csv_cell(csv, column)));
    }
    Solution solution =
        solver_solve(&shipped.file.stage, (Start){0}, &(SolverOptions){.max_ticks = SEARCH_TICKS});
    if (solution.verdict == VERDICT_SOLVED || stored_route_clears(&shipped)) {
        fail_msg("%s can be cleared without %s", shipped.name, csv_cell(csv, 1));
    }
    solution_free(&solution);
    shipped_close(&shipped);
}

TEST(no_stage_is_cleared_without_what_it_needs)
{
    Problems problems = {0};
    Csv *csv = csv_open(PROJECT_DIR "/tests/stages/needs.csv", &problems);
    assert_true(csv && csv_next(csv));
    int rows = 0;
    for (; csv_next(csv); rows++) {
        check_row(csv);
    }
    csv_close(csv);
    assert_true(rows > 0 && problems.count == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_stage_is_cleared_without_what_it_needs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
