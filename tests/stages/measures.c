#include "measures.h"

#include <kodama/csv/csv.h>
#include <kodama/os/memory.h>
#include <kodama/sim/game.h>

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_BEAT = 60,
    RHYTHM_TICKS = 180 * TICKS_PER_SECOND,
    STUCK_TICKS = 20 * TICKS_PER_SECOND,
};

enum { STAGE, RIDE, HOLD, TEACHES, TYPE, COLUMN_COUNT };

Kind kind_named(const char *name)
{
    for (Kind kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        if (word_equals(name, kind_name(kind))) {
            return kind;
        }
    }
    return KIND_NONE;
}

static void read_standard(Csv *csv, const int *columns, Standard *standard)
{
    *standard = (Standard){0};
    if (!word_fold(csv_cell(csv, columns[STAGE]), standard->name)) {
        csv_error(csv, columns[STAGE], "the name is too long");
    }
    standard->ride = kind_named(csv_cell(csv, columns[RIDE]));
    if (standard->ride == KIND_NONE) {
        csv_error(csv, columns[RIDE], "the ride must be the name of a kind");
    }
    static const char *const TYPE_NAMES[STAGE_TYPE_COUNT] = {"ordinary", "rest", "puzzle",
                                                             "challenge"};
    int type = STAGE_ORDINARY;
    if (*csv_cell(csv, columns[TYPE])) {
        csv_choice(csv, columns[TYPE], TYPE_NAMES, STAGE_TYPE_COUNT, &type);
    }
    standard->type = (StageType)type;
    csv_int(csv, columns[HOLD], type == STAGE_CHALLENGE ? 1 : FAIR_HOLD, TICKS_PER_SECOND,
            &standard->hold);
    const char *teaches = csv_cell(csv, columns[TEACHES]);
    for (int i = 0; i < ABILITY_COUNT; i++) {
        standard->teaches |= word_equals(teaches, ability_name(i)) << i;
    }
    if (*teaches && !standard->teaches) {
        csv_error(csv, columns[TEACHES], "\"%s\" is not an ability", teaches);
    }
}

bool standards_load(Standards *standards, Problems *problems)
{
    static const char *const NAMES[] = {"stage", "ride", "hold", "teaches", "type"};
    int columns[COLUMN_COUNT];
    standards->count = 0;
    Csv *csv = csv_open(PROJECT_DIR "/tests/stages/measures.csv", problems);
    if (csv && csv_header(csv, NAMES, COLUMN_COUNT, COLUMN_COUNT, columns)) {
        while (csv_next(csv)) {
            if (standards->count == MAX_MEASURED) {
                csv_error(csv, CSV_NO_COLUMN, "there is room for %d stages", MAX_MEASURED);
                break;
            }
            read_standard(csv, columns, &standards->rows[standards->count++]);
        }
    }
    return csv_close(csv);
}

const Standard *standards_find(const Standards *standards, const char *name)
{
    for (int i = 0; i < standards->count; i++) {
        if (word_equals(name, standards->rows[i].name)) {
            return &standards->rows[i];
        }
    }
    return NULL;
}

char *standard_stage_path(const Standard *standard)
{
    return string_format(PROJECT_DIR "/stages/%s.csv", standard->name);
}

/* One line after another across the stage's long way, each cell as its tile and what stands in it.
 */
static int32_t *list_lines(const Stage *stage, bool vertical)
{
    int32_t *cells = memory_array((size_t)stage->columns * (size_t)stage->rows, sizeof *cells);
    int32_t x_stride = vertical ? 1 : stage->rows;
    int32_t y_stride = vertical ? stage->columns : 1;
    for (int32_t y = 0; y < stage->rows; y++) {
        for (int32_t x = 0; x < stage->columns; x++) {
            cells[x * x_stride + y * y_stride] = (int32_t)stage_tile(stage, (Cell){x, y});
        }
    }
    for (int32_t slot = HERO_SLOT + 1; slot < stage->placement_count; slot++) {
        const Placement *placement = &stage->placements[slot];
        if (placement->kind != KIND_COIN && !(kind_info(placement->kind)->roles & ROLE_UNSEEN)) {
            cells[placement->cell.x * x_stride + placement->cell.y * y_stride] +=
                (int32_t)placement->kind * TILE_COUNT;
        }
    }
    return cells;
}

Repeat stage_find_repeat(const Stage *stage)
{
    bool vertical = stage->rows > stage->columns;
    int lines = vertical ? stage->rows : stage->columns;
    size_t across = (size_t)(vertical ? stage->columns : stage->rows);
    int32_t *cells = list_lines(stage, vertical);
    Repeat repeat = {0};
    for (int second = 1; second + STRETCH_CELLS <= lines && !repeat.found; second++) {
        for (int first = 0; first < second && !repeat.found; first++) {
            if (memcmp(cells + (size_t)first * across, cells + (size_t)second * across,
                       STRETCH_CELLS * across * sizeof *cells) == 0) {
                repeat = (Repeat){true, first, second};
            }
        }
    }
    free(cells);
    return repeat;
}

static bool rhythm_clears(Game *game, int jump_ticks, int rest_ticks)
{
    game_restart(game, (Start){0});
    Vec best = world_hero(&game->world)->position;
    int last_gain = 0;
    for (int tick = 0; tick < RHYTHM_TICKS && tick - last_gain < STUCK_TICKS &&
                       game->world.run.state == STATE_PLAYING;
         tick++) {
        bool jumping = tick % (jump_ticks + rest_ticks) < jump_ticks;
        game_step(game, jumping ? BUTTON_RIGHT | BUTTON_JUMP : BUTTON_RIGHT);
        Vec feet = world_hero(&game->world)->position;
        if (feet.x > best.x || feet.y < best.y) {
            best = vec(int_max(best.x, feet.x), int_min(best.y, feet.y));
            last_gain = tick;
        }
    }
    return game->world.run.state == STATE_CLEARED;
}

Rhythm stage_find_clearing_rhythm(const Stage *stage, int step)
{
    Game *game = game_create(stage, (Start){0});
    Rhythm rhythm = {0};
    for (int jump = 1; jump <= LONGEST_BEAT && !rhythm.found; jump += step) {
        for (int rest = 1; rest <= LONGEST_BEAT && !rhythm.found; rest += step) {
            if (rhythm_clears(game, jump, rest)) {
                rhythm = (Rhythm){true, jump, rest};
            }
        }
    }
    game_destroy(game);
    return rhythm;
}

int32_t input_shortest_hold(const Input *input)
{
    int32_t shortest = INT32_MAX;
    int32_t last_change = 0;
    for (int i = 1; i < input->count; i++) {
        if (input->spans[i].held != input->spans[i - 1].held) {
            shortest = int_min(shortest, input->spans[i - 1].end_tick - last_change);
            last_change = input->spans[i - 1].end_tick;
        }
    }
    return shortest;
}
