/* `kodama generate`: a cave from a seed. */

#include "arguments.h"

#include <kodama/caves/caves.h>

#include <string.h>

/* False, with a usage error, if the flag is given and out of range. */
static bool read_number(const Arguments *arguments, const char *flag, int32_t least, int32_t most,
                        int32_t *value)
{
    *value = arguments_count(arguments, flag, *value);
    if (arguments_text(arguments, flag) && (*value < least || *value > most)) {
        usage_error(arguments->command, "%s needs a whole number from %d to %d, not %d", flag,
                    least, most, *value);
        return false;
    }
    return true;
}

static bool read_shape(const Arguments *arguments, CaveShape *shape)
{
    const char *name = arguments_text(arguments, "--shape");
    for (int i = 0; name && i < CAVE_SHAPE_COUNT; i++) {
        if (strcmp(name, cave_shape_name((CaveShape)i)) == 0) {
            *shape = (CaveShape)i;
            return true;
        }
    }
    if (name) {
        usage_error(arguments->command, "--shape needs mixed, rough or round, not \"%s\"", name);
    }
    return !name;
}

static void print_summary(const char *path, const Cave *cave)
{
    printf("%s: written, %d x %d cells, %d rooms and %d side room%s; solved in %.1f s of play\n",
           path, cave->columns, cave->rows, cave->rooms, cave->side_rooms, plural(cave->side_rooms),
           (double)cave->route_ticks / TICKS_PER_SECOND);
}

static ExitCode run(const Arguments *arguments)
{
    CaveOrder order = {.floor = 1};
    if (!read_number(arguments, "--seed", 0, CAVE_MAX_SEED, &order.seed) ||
        !read_number(arguments, "--floor", 1, CAVE_MAX_FLOOR, &order.floor) ||
        !read_number(arguments, "--rooms", CAVE_MIN_ROOMS, CAVE_MAX_ROOMS, &order.rooms) ||
        !read_shape(arguments, &order.shape)) {
        return EXIT_TROUBLE;
    }
    const char *path = arguments_text(arguments, "-o");
    Problems problems = {0};
    Cave cave;
    CaveResult result = cave_generate(&cave, &order);
    if (result == CAVE_NONE_PROVED) {
        problems_error(&problems, (Place){.file = path},
                       "the solver proved none of %d drafts; try another seed, or fewer rooms",
                       cave.drafts);
    } else if (result != CAVE_MADE) {
        problems_out_of_memory(&problems, path);
    } else if (csv_writer_save(&cave.file, path, &problems)) {
        print_summary(path, &cave);
    }
    cave_free(&cave);
    ExitCode code = command_finish(&problems);
    return result == CAVE_NONE_PROVED ? EXIT_UNKNOWN : code;
}

const Command generate_command = {
    .name = "generate",
    .usage = "--seed N [--floor N] [--rooms N] [--shape NAME] -o STAGE",
    .summary = "Writes a cave that the solver has proved. The same seed gives the same file.",
    .flags =
        {
            {"--seed", FLAG_COUNT, "which cave: a number of up to 8 digits", true},
            {"--floor", FLAG_COUNT, "how deep in it, and so how hard (default: 1)", false},
            {"--rooms", FLAG_COUNT,
             "2 to 20 rooms from start to goal (default: 8 to 11, by the floor)", false},
            {"--shape", FLAG_NAME, "of the rooms: rough, round or mixed (default: mixed)", false},
            {"-o", FLAG_FILE, "the stage file to write", true},
        },
    .run = run,
};
