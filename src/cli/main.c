/* Picks the command, and answers --help and --version. */

#include "arguments.h"
#include "json_line.h"
#include "stage_paths.h"

#include <kodama/csv/words.h>
#include <kodama/os/path.h>
#include <kodama/os/terminal.h>
#include <kodama/sim/world.h>

#include <errno.h>
#include <string.h>

enum { FLAG_HELP_COLUMN = 18 };

/* NULL finds the command that has no name, which is the game itself. */
static const Command *find_command(const char *name)
{
    for (int i = 0; i < COMMAND_COUNT; i++) {
        const char *own = COMMANDS[i]->name;
        if (name && own ? strcmp(name, own) == 0 : name == own) {
            return COMMANDS[i];
        }
    }
    return NULL;
}

static void print_flags(const Command *command, int indent)
{
    for (int i = 0; i < flag_count(command); i++) {
        const Flag *flag = &command->flags[i];
        int width = printf("%*s%s%s", indent, "", flag->name, flag_placeholder(flag)) - indent;
        printf("%*s%s\n", int_max(FLAG_HELP_COLUMN - width, 1), "", flag->help);
    }
}

static void print_overview(void)
{
    puts("Kodama: an action game in which every head is a platform. Stages are CSV files.\n\n"
         "usage:");
    for (int i = 0; i < COMMAND_COUNT; i++) {
        fputs("  ", stdout);
        usage_print(COMMANDS[i], stdout);
        printf("\n      %s\n", COMMANDS[i]->summary);
        if (!COMMANDS[i]->name) {
            print_flags(COMMANDS[i], 6);
        }
    }
    puts("  kodama COMMAND --help\n  kodama --version\n\n"
         "Exit codes: 0 yes; 1 a file has errors, a replay does not clear the stage, or no route\n"
         "exists; 2 wrong usage, or a file cannot be opened or written; 3 the solver stopped with\n"
         "no answer. KODAMA_HOME names the folder for your saves, settings, best runs and stages.");
}

static ExitCode print_help(const Command *command)
{
    if (!command || !command->name) {
        print_overview();
        return EXIT_YES;
    }
    fputs("usage: ", stdout);
    usage_print(command, stdout);
    printf("\n\n%s\n\n", command->summary);
    print_flags(command, 2);
    return EXIT_YES;
}

static ExitCode run(const Command *command, char **words, int count)
{
    if (!command->run) {
        fputs("kodama: " NO_SDL_ERROR "\n", stderr);
        return EXIT_TROUBLE;
    }
    Arguments arguments;
    Parsed parsed = arguments_parse(&arguments, command, words, count);
    if (parsed == PARSED_HELP) {
        return print_help(command);
    }
    if (parsed != PARSED_RUN) {
        return EXIT_TROUBLE;
    }
    Problems problems = {0};
    Mount *zip = arguments.file_count > 0 ? mount_zip_above(arguments.files[0], &problems) : NULL;
    ExitCode code = command_finish(&problems);
    code = code == EXIT_YES ? command->run(&arguments) : code;
    mount_remove(zip);
    return code;
}

static ExitCode refuse_command(const char *word)
{
    Suggestion suggestion = {.typed = word};
    for (int i = 0; i < COMMAND_COUNT; i++) {
        if (COMMANDS[i]->name) {
            suggestion_offer(&suggestion, COMMANDS[i]->name);
        }
    }
    usage_error(NULL, "\"%s\" is neither a command nor a file%s", word,
                suggestion_text(&suggestion));
    return EXIT_TROUBLE;
}

static ExitCode dispatch(char **words, int count)
{
    const char *first = count > 0 ? words[0] : "";
    const Command *named = find_command(first);
    if (named) {
        return run(named, words + 1, count - 1);
    }
    if (strcmp(first, "--version") == 0) {
        printf("kodama %s (stage format %d, rules %d)\n", KODAMA_VERSION, STAGE_FORMAT_VERSION,
               RULES_VERSION);
        return EXIT_YES;
    }
    if (strcmp(first, "help") == 0 || strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0) {
        return print_help(count > 1 ? find_command(words[1]) : NULL);
    }
    const Command *unnamed = find_command(NULL);
    bool may_be_a_stage = count == 0 || first[0] == '-' || strchr(first, '.') ||
                          path_name(first) != first || file_exists(first) || folder_exists(first);
    return unnamed && may_be_a_stage ? run(unnamed, words, count) : refuse_command(first);
}

int main(int argc, char **argv)
{
    terminal_start(&argc, &argv);
    json_use_allocator();
    ExitCode code = dispatch(argv + 1, argc - 1);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "kodama: cannot write the results: %s\n", file_error_text(errno));
        return EXIT_TROUBLE;
    }
    return (int)code;
}
