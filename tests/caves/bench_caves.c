/* `./run bench caves [--seeds N] [--floor N] [--drops N]`: makes the caves of seeds 1 to N, and
 * checks each file afresh. It exits with 1 if any check fails. */

#include "cave_checks.h"

#include <kodama/caves/caves.h>
#include <kodama/csv/words.h>

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MAX_SEEDS = 10000 };

typedef struct {
    int seeds, floor, drops;
} Request;

typedef struct {
    int different, connected, solved, escaped, attempts, side_rooms;
    uint64_t hashes[MAX_SEEDS];
    double seconds[MAX_SEEDS], routes[MAX_SEEDS], dangers[MAX_SEEDS];
} Tally;

static bool read_request(Request *request, int count, char **words)
{
    for (int i = 1; i < count; i += 2) {
        int *value = strcmp(words[i], "--seeds") == 0   ? &request->seeds
                     : strcmp(words[i], "--floor") == 0 ? &request->floor
                     : strcmp(words[i], "--drops") == 0 ? &request->drops
                                                        : NULL;
        int64_t number = 0;
        if (!value || i + 1 == count || !word_integer(words[i + 1], &number) || number < 1 ||
            number > CAVE_MAX_FLOOR) {
            return false;
        }
        *value = (int)number;
    }
    return true;
}

static int passes(bool passed, int seed, const char *failure)
{
    if (!passed) {
        printf("seed %d: %s\n", seed, failure);
    }
    return passed;
}

static void inspect(Tally *tally, const Request *request, int seed, const Stage *stage)
{
    bool is_new = true;
    for (int i = 0; i < seed - 1; i++) {
        is_new &= tally->hashes[i] != stage->hash;
    }
    tally->hashes[seed - 1] = stage->hash;
    tally->different += passes(is_new, seed, "the same as an earlier one");
    tally->connected += passes(cave_is_connected(stage), seed, "not connected");
    tally->solved += passes(cave_is_solved(stage), seed, "not solved");
    for (int i = 0; i < request->drops; i++) {
        Cell place = {0, 0};
        if (cave_is_solved_from_drop(stage, (uint32_t)(seed * MAX_SEEDS + i), &place)) {
            tally->escaped++;
        } else {
            printf("seed %d: no way on was found from %d,%d\n", seed, place.x, place.y);
        }
    }
}

static void measure(Tally *tally, const Request *request, int seed)
{
    Cave cave;
    StageFile file = {0};
    clock_t start = clock();
    CaveResult result = cave_generate(&cave, &(CaveRequest){.seed = seed, .floor = request->floor});
    tally->seconds[seed - 1] = (double)(clock() - start) / CLOCKS_PER_SEC;
    tally->routes[seed - 1] = (double)cave.route_ticks / TICKS_PER_SECOND;
    tally->dangers[seed - 1] = cave.danger;
    tally->attempts += cave.attempts;
    tally->side_rooms += cave.side_rooms;
    if (passes(result == CAVE_MADE && cave_loads_cleanly(&file, cave.file), seed,
               "no valid file")) {
        inspect(tally, request, seed, &file.stage);
    }
    stage_file_free(&file);
    cave_free(&cave);
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double print_spread(const char *name, double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare);
    printf("%-28s least %6.2f  median %6.2f  most %6.2f\n", name, values[0], values[count / 2],
           values[count - 1]);
    return values[count / 2];
}

int main(int count, char **words)
{
    Request request = {.seeds = 200, .floor = 1};
    if (!read_request(&request, count, words)) {
        fprintf(stderr, "usage: bench caves [--seeds N] [--floor N] [--drops N], each 1 to %d\n",
                CAVE_MAX_FLOOR);
        return 2;
    }
    static Tally tally;
    int seeds = request.seeds;
    for (int seed = 1; seed <= seeds; seed++) {
        measure(&tally, &request, seed);
    }
    printf("Seeds 1 to %d, floor %d: %d different, %d connected, %d solved; %d attempts, %d side "
           "rooms\n",
           seeds, request.floor, tally.different, tally.connected, tally.solved, tally.attempts,
           tally.side_rooms);
    if (request.drops > 0) {
        printf("Cleared from %d of %d random places\n", tally.escaped, seeds * request.drops);
    }
    double median = print_spread("processor seconds to make", tally.seconds, seeds);
    print_spread("seconds of the proved route", tally.routes, seeds);
    print_spread("danger", tally.dangers, seeds);
    return tally.different == seeds && tally.connected == seeds && tally.solved == seeds &&
                   tally.escaped == seeds * request.drops && median < 1
               ? 0
               : 1;
}
