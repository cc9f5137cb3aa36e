/* `kodama generate`: a cave from a seed. */

#include "arguments.h"

#include <kodama/caves/caves.h>
#include <kodama/store/fingerprint.h>

#include <stdlib.h>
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

static bool find_shape(const char *name, CaveShape *shape)
{
    for (int i = 0; i < CAVE_SHAPE_COUNT; i++) {
        if (strcmp(name, cave_shape_name((CaveShape)i)) == 0) {
            *shape = (CaveShape)i;
            return true;
        }
    }
    return false;
}

static bool read_shape(const Arguments *arguments, CaveShape *shape)
{
    const char *name = arguments_text(arguments, "--shape");
    if (name && !find_shape(name, shape)) {
        usage_error(arguments->command, "--shape needs mixed, rough or round, not \"%s\"", name);
        return false;
    }
    return true;
}

/* The number that follows the flag in a command line, if it is in range; otherwise 0. */
static int32_t number_after(const char *line, const char *flag, int32_t least, int32_t most)
{
    const char *at = strstr(line, flag);
    long value = at ? strtol(at + strlen(flag), NULL, 10) : 0;
    return value >= least && value <= most ? (int32_t)value : 0;
}

/* A cave with no fingerprint is from 0.1.0, or was kept in the game. Its first line holds the
 * command that makes it, so making it again shows whether it has been edited. */
static Cave remake_old_cave(const char *path)
{
    Cave cave = {0};
    Bytes old = output_old_bytes(path);
    char *line = old.data ? strstr(old.data, ": kodama generate --seed ") : NULL;
    if (line && fingerprint_verify(old) == FINGERPRINT_NONE) {
        line[strcspn(line, ",;\t\"\r\n")] = '\0';
        CaveRequest request = {
            .seed = number_after(line, "--seed", 0, CAVE_MAX_SEED),
            .floor = int_max(1, number_after(line, "--floor", 1, CAVE_MAX_FLOOR)),
            .rooms = number_after(line, "--rooms", CAVE_MIN_ROOMS, CAVE_MAX_ROOMS)};
        find_shape(strrchr(line, ' ') + 1, &request.shape);
        cave_generate(&cave, &request);
    }
    free(old.data);
    return cave;
}

static void print_summary(const char *path, const Cave *cave)
{
    printf("%s: written, %d x %d cells, %d rooms and %d side room%s; solved in %.1f s of play\n",
           path, cave->columns, cave->rows, cave->rooms, cave->side_rooms, plural(cave->side_rooms),
           (double)cave->route_ticks / TICKS_PER_SECOND);
}

/* False if the solver proved no cave. */
static bool generate(const CaveRequest *request, const Outputs *outputs, Output output,
                     Problems *problems)
{
    Cave cave;
    bool made = cave_generate(&cave, request) == CAVE_MADE;
    if (!made) {
        problems_error(problems, (Place){.file = output.path},
                       "the solver proved none of %d drafts; try another seed, or fewer rooms",
                       cave.attempts);
    } else {
        fingerprint_add(&cave.file);
        if (outputs_write(outputs, output, cave.file, problems)) {
            print_summary(output.path, &cave);
        }
    }
    cave_free(&cave);
    return made;
}

static ExitCode run(const Arguments *arguments)
{
    CaveRequest request = {.floor = 1};
    if (!read_number(arguments, "--seed", 0, CAVE_MAX_SEED, &request.seed) ||
        !read_number(arguments, "--floor", 1, CAVE_MAX_FLOOR, &request.floor) ||
        !read_number(arguments, "--rooms", CAVE_MIN_ROOMS, CAVE_MAX_ROOMS, &request.rooms) ||
        !read_shape(arguments, &request.shape)) {
        return EXIT_TROUBLE;
    }
    const char *path = arguments_text(arguments, "-o");
    Outputs outputs = command_outputs(arguments);
    Cave old = outputs.force ? (Cave){0} : remake_old_cave(path);
    Output output = {.path = path, .type = OUTPUT_STAGE, .unedited_text = old.file};
    Problems problems = {0};
    bool gave_up = outputs_check(&outputs, &output, 1, &problems) &&
                   !generate(&request, &outputs, output, &problems);
    cave_free(&old);
    outputs_free(&outputs);
    ExitCode code = command_finish(&problems);
    return gave_up ? EXIT_UNKNOWN : code;
}

const Command generate_command = {
    .name = "generate",
    .usage = "--seed N [--floor N] [--rooms N] [--shape NAME] -o STAGE [--force]",
    .summary = "Writes a cave that the solver has proved. The same seed gives the same file.",
    .flags =
        {
            {"--seed", FLAG_COUNT, "which cave: a number of up to 8 digits", true},
            {"--floor", FLAG_COUNT, "how deep in it, and so how hard (default: 1)", false},
            {"--rooms", FLAG_COUNT,
             "2 to 20 rooms from start to goal (default: 8 to 11, by the floor)", false},
            {"--shape", FLAG_NAME, "of the rooms: rough, round or mixed (default: mixed)", false},
            {"-o", FLAG_FILE, "the stage file to write", true},
            FORCE_FLAG,
        },
    .run = run,
};
