#include "requirements.h"

#include "measures.h"
#include "support/unit.h"

#include <kodama/csv/csv.h>
#include <kodama/os/memory.h>
#include <kodama/os/path.h>
#include <kodama/sim/game.h>

#include <stdlib.h>
#include <string.h>

enum { GOOD_RIDE_TICKS = 2 * TICKS_PER_SECOND, GOOD_STEER_TICKS = TICKS_PER_SECOND };
enum { STAGE, MEASURE, OF, LEAST, COLUMN_COUNT };

static const char *const MEASURE_NAMES[MEASURE_COUNT] = {"ride", "steer", "take", "mount", "event"};

static const char *subject_name(Measure measure, int subject)
{
    return measure == MEASURE_EVENT ? event_name((EventType)subject) : kind_name((Kind)subject);
}

static int find_subject(Measure measure, const char *name)
{
    if (measure != MEASURE_EVENT) {
        return kind_named(name) == KIND_NONE ? -1 : (int)kind_named(name);
    }
    for (EventType type = 0; type < EVENT_COUNT; type++) {
        if (strcmp(name, event_name(type)) == 0) {
            return (int)type;
        }
    }
    return -1;
}

/* Every row is checked, so that one for a stage that has gone does not lie there unused. */
static bool read_row(Csv *csv, const int *columns, const char *name, Requirements *required)
{
    const char *stage = csv_cell(csv, columns[STAGE]);
    char *path = string_format(STAGES "/%s.csv", stage);
    if (!file_exists(path)) {
        csv_error(csv, columns[STAGE], "there is no such stage");
    }
    free(path);
    int measure = 0;
    int least = 0;
    csv_choice(csv, columns[MEASURE], MEASURE_NAMES, MEASURE_COUNT, &measure);
    csv_int(csv, columns[LEAST], 1, INT32_MAX, &least);
    int subject = find_subject((Measure)measure, csv_cell(csv, columns[OF]));
    if (subject < 0) {
        csv_error(csv, columns[OF], "there is no such kind or event");
    }
    if (subject < 0 || strcmp(stage, name) != 0) {
        return false;
    }
    required->counts[measure][subject] = least;
    return true;
}

/* False if the table has no row for the stage. */
static bool read_table(const char *name, Requirements *required, Problems *problems)
{
    static const char *const NAMES[] = {"stage", "measure", "of", "least"};
    int columns[COLUMN_COUNT];
    bool listed = false;
    Csv *csv = csv_open(PROJECT_DIR "/tests/stages/requirements.csv", problems);
    if (csv && csv_header(csv, NAMES, COLUMN_COUNT, COLUMN_COUNT, columns)) {
        while (csv_next(csv)) {
            listed |= read_row(csv, columns, name, required);
        }
    }
    csv_close(csv);
    return listed;
}

Requirements requirements_of(const Shipped *shipped, Exit exit)
{
    Requirements required = {0};
    Problems problems = {0};
    bool listed = read_table(shipped->name, &required, &problems);
    Kind kind = shipped_is_example(shipped) ? kind_named(path_name(shipped->name)) : KIND_NONE;
    if (!listed && kind != KIND_NONE && (kind_info(kind)->roles & ROLE_MOUNT)) {
        required.counts[MEASURE_RIDE][kind] = GOOD_RIDE_TICKS;
        required.counts[MEASURE_STEER][kind] = GOOD_STEER_TICKS;
    }
    if (shipped_has_boss(shipped)) {
        required.counts[MEASURE_EVENT][EVENT_TRIUMPH] = 1;
    }
    Standards standards;
    standards_load(&standards, &problems);
    const Standard *standard = standards_find(&standards, shipped->name);
    if (standard) {
        required.hold = standard->hold;
        required.ticks = standard->type == STAGE_CHALLENGE ? 0 : SHORTEST_ROUTE_TICKS;
    }
    problems_print(&problems, stderr);
    assert_int_equal(problems.count, 0);
    return exit == EXIT_MAIN ? required : (Requirements){.exit = exit, .hold = required.hold};
}

/* `mounted` says, for each slot, whether the hero has stood on the character in it. */
static void count_tick(Requirements *shown, const Game *game, bool *mounted)
{
    const World *world = &game->world;
    const Character *support = world_find(world, world_hero(world)->support);
    if (support) {
        shown->counts[MEASURE_RIDE][support->kind]++;
        shown->counts[MEASURE_STEER][support->kind] += world->run.hero.holds_reins;
        shown->counts[MEASURE_MOUNT][support->kind] += !mounted[support - world->characters];
        mounted[support - world->characters] = true;
    }
    for (int32_t i = 0; i < game->events.count; i++) {
        shown->counts[MEASURE_EVENT][game->events.items[i].type]++;
    }
    shown->ticks++;
}

/* The most that could be required of the route. */
static Requirements measure_route(const Stage *stage, const Input *route)
{
    Requirements shown = {.hold = input_shortest_hold(route)};
    Game *game = game_create(stage, (Start){0});
    bool mounted[MAX_CHARACTERS] = {0};
    while (shown.ticks < input_ticks(route) && game->world.run.state == STATE_PLAYING) {
        game_step(game, input_held(route, shown.ticks));
        count_tick(&shown, game, mounted);
    }
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        bool is_gone = !world_find(&game->world, (Handle){slot, stage->start[slot].generation});
        shown.counts[MEASURE_TAKE][stage->placements[slot].kind] += is_gone;
    }
    shown.exit = game->world.run.exit;
    game_destroy(game);
    return shown;
}

char *requirements_check(const Requirements *required, const Stage *stage, const Input *route)
{
    Requirements shown = measure_route(stage, route);
    const int *events = shown.counts[MEASURE_EVENT];
    if (events[EVENT_HURT] > 0 || events[EVENT_RETRY] > 0) {
        return string_copy("the hero is hurt, or retries");
    }
    if (events[EVENT_CLEAR] == 0) {
        return string_copy("it does not clear the stage");
    }
    if (shown.exit != required->exit) {
        return string_copy("it leaves by the other exit");
    }
    if (shown.hold < required->hold) {
        return string_format("it holds buttons for %d ticks, not %d", shown.hold, required->hold);
    }
    if (shown.ticks < required->ticks) {
        return string_format("it lasts %d ticks, not %d", shown.ticks, required->ticks);
    }
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        for (int subject = 0; subject < MEASURE_SUBJECTS; subject++) {
            int count = shown.counts[measure][subject];
            int least = required->counts[measure][subject];
            if (count < least) {
                return string_format("\"%s %s\" comes to %d, not %d", MEASURE_NAMES[measure],
                                     subject_name(measure, subject), count, least);
            }
        }
    }
    return NULL;
}
