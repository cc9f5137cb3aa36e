#include "describe.h"

#include <kodama/caves/caves.h>

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *file;
    void (*describe)(FILE *out);
} PAGES[] = {
    {"kodama.6", describe_manual},
    {"kodama.bash", describe_bash},
    {"kodama.fish", describe_fish},
    {"_kodama", describe_zsh},
};

void put_escaped(FILE *out, const char *text, const Escape *escapes)
{
    for (; *text; text++) {
        const Escape *escape = escapes;
        while (escape->letter && escape->letter != *text) {
            escape++;
        }
        if (escape->letter) {
            fputs(escape->spelling, out);
        } else {
            fputc(*text, out);
        }
    }
}

void put_command_names(FILE *out)
{
    for (int i = 0; i < COMMAND_COUNT; i++) {
        if (COMMANDS[i]->name) {
            fprintf(out, " %s", COMMANDS[i]->name);
        }
    }
}

static void put_omissions(FILE *out)
{
    for (int i = 0; i < ABILITY_COUNT; i++) {
        fprintf(out, " %s", ability_name(i));
    }
    for (Kind kind = KIND_NONE + 1; kind < KIND_COUNT; kind++) {
        if (kind != KIND_PLAYER &&
            !(kind_info(kind)->roles & (ROLE_ENDS_STAGE | ROLE_SPAWNED_ONLY))) {
            fprintf(out, " %s", kind_name(kind));
        }
    }
}

void put_value_names(FILE *out, const Flag *flag)
{
    if (strcmp(flag->name, "--without") == 0) {
        put_omissions(out);
    } else if (strcmp(flag->name, "--shape") == 0) {
        for (CaveShape shape = 0; shape < CAVE_SHAPE_COUNT; shape++) {
            fprintf(out, " %s", cave_shape_name(shape));
        }
    }
}

int main(void)
{
    for (int i = 0; i < COUNT_OF(PAGES); i++) {
        FILE *out = fopen(PAGES[i].file, "w");
        if (out) {
            PAGES[i].describe(out);
        }
        if (!out || ferror(out) || fclose(out) != 0) {
            perror(PAGES[i].file);
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
