#include "describe.h"

static const char START[] =
    "    local word=$2 before=$3 flags='' files='' values='' numbers='' takes_files=''\n"
    "    # Bash splits --flag=value into three words.\n"
    "    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}\n"
    "    case ${COMP_WORDS[1]} in\n";

static const char CHOOSE[] =
    "    esac\n"
    "    COMPREPLY=()\n"
    "    if [[ \"$numbers \" == *\" $before \"* ]]; then\n"
    "        return\n"
    "    elif [[ $values ]]; then\n"
    "        mapfile -t COMPREPLY < <(compgen -W \"$values\" -- \"$word\")\n"
    "    elif [[ $word == -* ]]; then\n"
    "        ((COMP_CWORD == 1)) && flags+=' --version'\n"
    "        mapfile -t COMPREPLY < <(compgen -W \"$flags --help\" -- \"$word\")\n"
    "    elif ((COMP_CWORD == 1)); then\n"
    "        mapfile -t COMPREPLY < <(compgen -W \"$commands\" -- \"$word\")\n"
    "        ((${#COMPREPLY[@]} > 0)) || compopt -o default\n"
    "    elif [[ $takes_files || \"$files \" == *\" $before \"* ]]; then\n"
    "        compopt -o default\n"
    "    fi\n"
    "}\n"
    "complete -F _kodama kodama\n";

enum { ANY_TYPE = ~0 };

/* `types` has a bit for each FlagType. */
static void put_flags(FILE *out, const char *variable, const Command *command, int types)
{
    fprintf(out, " %s='", variable);
    for (int i = 0; i < flag_count(command); i++) {
        if (types & 1 << command->flags[i].type) {
            fprintf(out, " %s", command->flags[i].name);
        }
    }
    fputc('\'', out);
}

static void put_case(FILE *out, const Command *command)
{
    fprintf(out, "    %s)", command->name ? command->name : "*");
    put_flags(out, "flags", command, ANY_TYPE);
    put_flags(out, "files", command, 1 << FLAG_FILE);
    put_flags(out, "numbers", command, 1 << FLAG_COUNT | 1 << FLAG_NUMBER);
    fputs(command->max_files > 0 ? " takes_files=yes\n" : "\n", out);
    for (int i = 0; i < flag_count(command); i++) {
        if (flag_takes_name(&command->flags[i])) {
            fprintf(out, "        [[ $before == %s ]] && values='", command->flags[i].name);
            put_value_names(out, &command->flags[i]);
            fputs(" '\n", out);
        }
    }
    fputs("        ;;\n", out);
}

void describe_bash(FILE *out)
{
    fputs("# Completion of kodama for bash.\n_kodama() {\n    local commands='", out);
    put_command_names(out);
    fprintf(out, "'\n%s", START);
    for (int i = 0; i < COMMAND_COUNT; i++) {
        if (COMMANDS[i]->name) {
            put_case(out, COMMANDS[i]);
        }
    }
    put_case(out, &play_command);
    fputs(CHOOSE, out);
}
