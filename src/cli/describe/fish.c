#include "describe.h"

static const Escape QUOTED[] = {{'\\', "\\\\"}, {'\'', "\\'"}, {0, NULL}};

static void put_description(FILE *out, const char *text)
{
    fputs(" -d '", out);
    put_escaped(out, text, QUOTED);
    fputs("'\n", out);
}

static void put_condition(FILE *out, const Command *command)
{
    if (command->name) {
        fprintf(out, "complete -c kodama -n '__kodama_runs %s'", command->name);
    } else {
        fputs("complete -c kodama -n 'not __kodama_runs", out);
        put_command_names(out);
        fputc('\'', out);
    }
}

static void put_flag(FILE *out, const Flag *flag)
{
    bool is_long = flag->name[1] == '-';
    fprintf(out, " %s %s", is_long ? "-l" : "-s", flag->name + (is_long ? 2 : 1));
    if (flag->type != FLAG_SWITCH) {
        fputs(flag->type == FLAG_FILE ? " -rF" : " -x", out);
    }
    if (flag_takes_name(flag)) {
        fputs(" -a '", out);
        put_value_names(out, flag);
        fputc('\'', out);
    }
    put_description(out, flag->help);
}

void describe_fish(FILE *out)
{
    fputs("# Completion of kodama for fish.\n"
          "function __kodama_runs\n"
          "    set -l words (commandline -opc)\n"
          "    contains -- \"$words[2]\" $argv\n"
          "end\n"
          "complete -c kodama -s h -l help -d 'show the usage'\n"
          "complete -c kodama -n __fish_use_subcommand -l version -d 'show the version'\n",
          out);
    for (int i = 0; i < COMMAND_COUNT; i++) {
        const Command *command = COMMANDS[i];
        if (command->name) {
            fprintf(out, "complete -c kodama -n __fish_use_subcommand -a %s", command->name);
            put_description(out, command->summary);
        }
        if (command->max_files == 0) {
            put_condition(out, command);
            fputs(" -f\n", out);
        }
        for (int j = 0; j < flag_count(command); j++) {
            put_condition(out, command);
            put_flag(out, &command->flags[j]);
        }
    }
}
