#include "written_stage.h"

#include "harm.h"
#include "stage/reading.h"

#include <kodama/os/memory.h>
#include <kodama/sim/openings.h>

#include <stdlib.h>
#include <string.h>

enum { COLUMNS = 60, ROWS = 15, ROOF = 3, FLOOR = 9, HOLE_BOTTOM = 14 };

/* Under the floor's `.` is a pit, and under its `u` a hole with a bottom. */
static char code_at(const char *floor, int x, int y)
{
    const char *code = x < (int)strlen(floor) ? &floor[x] : "X";
    if (y < FLOOR) {
        return y == ROOF ? 'X' : '.';
    }
    if (*code == 'u') {
        return y == HOLE_BOTTOM ? 'X' : '.';
    }
    return *code;
}

void make_stage(Scenario *s, const char *floor, const char *rows)
{
    char grid[2 * COLUMNS * ROWS + 1] = "";
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        grid[2 * i] = code_at(floor, i % COLUMNS, i / COLUMNS);
        grid[2 * i + 1] = i % COLUMNS == COLUMNS - 1 ? '\n' : ',';
    }
    char *text = string_format("[tiles]\n%s[characters]\nplayer,2,8\n%s", grid, rows);
    StageFile file = read_stage(text);
    scenario_free(s);
    s->stage = file.stage;
    s->start.assists = ASSIST_NO_DAMAGE;
    file.stage = (Stage){0};
    stage_file_free(&file);
    free(text);
}

Character *placed_in(Scenario *s, Kind kind, int x)
{
    for (int32_t slot = 0; slot < s->stage.placement_count; slot++) {
        if (s->stage.placements[slot].kind == kind && s->stage.placements[slot].cell.x == x) {
            World *world = &game(s)->world;
            return world_find(world, (Handle){slot, 1}) ? &world->characters[slot] : NULL;
        }
    }
    fail_msg("no %s was placed at x = %d", kind_name(kind), x);
    return NULL;
}

bool gate_is_up(Scenario *s, int x)
{
    return placed_in(s, KIND_GATE, x)->size.y < CELL / 2;
}

bool gate_is_down(Scenario *s, int x)
{
    const Character *gate = placed_in(s, KIND_GATE, x);
    return gate->size.y == gate->as.gate.closed_height;
}

void run_to(Scenario *s, int x)
{
    int way = int_sign(cell_feet((Cell){x, 0}).x - hero(s)->position.x);
    HOLD_UNTIL(s, way > 0 ? RIGHT : LEFT, 900,
               way * (cell_feet((Cell){x, 0}).x - hero(s)->position.x) <= CELL / 4);
    HOLD_UNTIL(s, NOTHING, 120, hero(s)->velocity.x == 0);
}

void retry_once(Scenario *s)
{
    hold(s, NOTHING, 1);
    hold(s, RETRY, 1);
}

void beat(Scenario *s, Character *enemy)
{
    assert_non_null(enemy);
    Step step = step_make(&game(s)->world, &s->stage, game(s)->workspace, &game(s)->events);
    harm_defeat(&step, enemy);
}

void resume(Scenario *s)
{
    Openings openings = openings_of(game(s));
    Start start = s->start;
    start.lantern = game(s)->world.run.lantern;
    game_restart(game(s), start);
    openings_apply(&openings, game(s));
    openings_free(&openings);
}
