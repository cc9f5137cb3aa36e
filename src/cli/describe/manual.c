#include "describe.h"

static const Escape ROFF[] = {{'\\', "\\e"}, {'-', "\\-"}, {'\'', "\\(aq"}, {0, NULL}};

static const char DESCRIPTION[] =
    ".SH DESCRIPTION\n"
    "Kodama is a side-scrolling action game.\n"
    "You ride your enemies, and your companion, a tree spirit, plants itself\n"
    "as a stump wherever you need a step.\n"
    "Each stage is one CSV file, and Kodama can prove that yours can be beaten.\n"
    ".PP\n"
    "The arrows move, X jumps, Z slashes, C plants the stump and Esc pauses.\n"
    "The options screen shows every key and pad button, and changes them.\n"
    ".PP\n"
    "Results go to standard output, and problems to standard error.\n"
    "Options and files come in any order, and every word after \\fB\\-\\-\\fR is a file.\n"
    "Every command takes \\fB\\-\\-help\\fR.\n";

static const char ENDING[] =
    ".SH WRITING FILES\n"
    "A picture replaces a picture, and a replay replaces a replay.\n"
    "A stage from \\fBimport\\fR or \\fBgenerate\\fR replaces one that either of them wrote,\n"
    "unless more than its [proof] has been edited since.\n"
    "To replace any other file, add \\fB\\-\\-force\\fR.\n"
    ".PP\n"
    "Even then, no file that the command reads is replaced,\n"
    "and a replay that cleared its stage is not replaced by one that did not.\n"
    "A command that may not write a file exits with 2 and changes nothing.\n"
    ".SH EXIT STATUS\n"
    ".TP\n.B 0\nYes; there may be warnings.\n"
    ".TP\n.B 1\nNo: a file has errors, a replay does not clear the stage, or no route exists.\n"
    ".TP\n.B 2\nWrong usage, or a file cannot be opened or written.\n"
    ".TP\n.B 3\nThe solver stopped with no answer.\n"
    ".SH ENVIRONMENT\n"
    ".TP\n.B KODAMA_HOME\nThe folder for saves, settings, replays and your own stages.\n"
    ".TP\n.B XDG_DATA_HOME\nWithout \\fBKODAMA_HOME\\fR, that folder is \\fIkodama\\fR in this "
    "one.\n"
    ".SH FILES\n"
    ".TP\n.I ~/.local/share/kodama\nThat folder, if neither variable is set.\n"
    ".TP\n.I share/kodama\nUnder the prefix: the game's stages, art and music.\n"
    "Copy \\fIstages/template.csv\\fR to start a stage, or \\fIassets/tiled\\fR to draw one in "
    "Tiled.\n"
    ".TP\n.I share/doc/kodama\nUnder the prefix: the whole manual.\n"
    ".SH EXAMPLES\n"
    "Check a stage, prove that it can be beaten, and watch the route:\n"
    ".PP\n.RS\n.nf\n"
    "kodama check mine.csv\n"
    "kodama solve mine.csv \\-o route.csv\n"
    "kodama replay mine.csv route.csv \\-\\-watch\n"
    ".fi\n.RE\n";

/* `\&` keeps a full stop at its start from being read as a request. */
static void put_line(FILE *out, const char *text)
{
    fputs("\\&", out);
    put_escaped(out, text, ROFF);
    fputc('\n', out);
}

static void put_usage(FILE *out, const Command *command)
{
    fprintf(out, "\\fBkodama%s%s\\fR\n", command->name ? " " : "",
            command->name ? command->name : "");
    put_line(out, command->usage);
}

static void put_command(FILE *out, const Command *command)
{
    fprintf(out, ".SS %s\n", command->name ? command->name : "With no command");
    put_line(out, command->summary);
    for (int i = 0; i < flag_count(command); i++) {
        const Flag *flag = &command->flags[i];
        fputs(".TP\n\\fB", out);
        put_escaped(out, flag->name, ROFF);
        fprintf(out, "\\fI%s\\fR\n", flag_placeholder(flag));
        put_line(out, flag->help);
    }
}

void describe_manual(FILE *out)
{
    fputs(".TH KODAMA 6 " KODAMA_RELEASE_DATE " \"Kodama " KODAMA_VERSION "\" Games\n"
          ".nh\n.ad l\n"
          ".SH NAME\nkodama \\- an action game in which every head is a platform\n"
          ".SH SYNOPSIS\n.PD 0\n",
          out);
    for (int i = 0; i < COMMAND_COUNT; i++) {
        fputs(".HP\n", out);
        put_usage(out, COMMANDS[i]);
    }
    fputs(".HP\n\\fBkodama \\-\\-help\\fR | \\fB\\-\\-version\\fR\n.PD\n", out);
    fputs(DESCRIPTION, out);
    fputs(".SH COMMANDS\n", out);
    for (int i = 0; i < COMMAND_COUNT; i++) {
        put_command(out, COMMANDS[i]);
    }
    fputs(ENDING, out);
}
