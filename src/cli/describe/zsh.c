#include "describe.h"

static const Escape QUOTED[] = {
    {'\'', "'\\''"}, {'[', "\\["}, {']', "\\]"}, {':', "\\:"}, {0, NULL}};

static void put_flag(FILE *out, const Flag *flag)
{
    bool takes_equals = flag->type != FLAG_SWITCH && flag->name[1] == '-';
    fprintf(out, " \\\n        '%s%s%s[", flag->type == FLAG_NAMES ? "*" : "", flag->name,
            takes_equals ? "=" : "");
    put_escaped(out, flag->help, QUOTED);
    fputc(']', out);
    if (flag->type == FLAG_FILE) {
        fputs(":file:_files", out);
    } else if (flag_takes_name(flag)) {
        fputs(":name:(", out);
        put_value_names(out, flag);
        fputc(')', out);
    } else if (flag->type != FLAG_SWITCH) {
        fputs(":number: ", out);
    }
    fputc('\'', out);
}

static void put_flags(FILE *out, const Command *command)
{
    fputs("    _arguments -S '(- *)--help[show the usage]'", out);
    for (int i = 0; i < flag_count(command); i++) {
        put_flag(out, &command->flags[i]);
    }
}

void describe_zsh(FILE *out)
{
    fputs("#compdef kodama\n\nlocal -a commands=(\n", out);
    for (int i = 0; i < COMMAND_COUNT; i++) {
        if (COMMANDS[i]->name) {
            fprintf(out, "    '%s:", COMMANDS[i]->name);
            put_escaped(out, COMMANDS[i]->summary, QUOTED);
            fputs("'\n", out);
        }
    }
    fputs(")\n\ncase $CURRENT:$words[2] in\n"
          "2:|2:[^-]*)\n"
          "    _describe command commands\n"
          "    _files -g '*.(#i)(csv|tsv|txt)(-.)' ;;\n",
          out);
    for (int i = 0; i < COMMAND_COUNT; i++) {
        if (COMMANDS[i]->name) {
            fprintf(out, "*:%s)\n    shift words\n    ((CURRENT--))\n", COMMANDS[i]->name);
            put_flags(out, COMMANDS[i]);
            fputs(COMMANDS[i]->max_files > 0 ? " \\\n        '*:file:_files' ;;\n" : " ;;\n", out);
        }
    }
    fputs("*)\n", out);
    put_flags(out, &play_command);
    fputs(" \\\n        '(- *)--version[show the version]' ':stage:_files' ;;\nesac\n", out);
}
