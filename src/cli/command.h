/* What every command shares. A command is one file that defines a Command, and one line in
 * COMMAND_LIST. main parses the arguments by the command's table, and answers --help from it;
 * describe/ writes the man page and the shells' completion from it too. */
#pragma once

#include <kodama/stage/stage_file.h>
#include <kodama/store/outputs.h>
#include <kodama/view/art.h>

/* A line here names `const Command <name>_command`. */
#define COMMAND_LIST(X) \
    X(play)             \
    X(edit)             \
    X(check)            \
    X(sim)              \
    X(solve)            \
    X(review)           \
    X(routes)           \
    X(pack)             \
    X(import)           \
    X(generate)         \
    X(shot)             \
    X(map)              \
    X(sprites)          \
    X(replay)

typedef enum {
    EXIT_YES = 0,
    EXIT_NO = 1,      /* a file has errors, or no route exists */
    EXIT_TROUBLE = 2, /* wrong usage, or a file cannot be opened or written */
    EXIT_UNKNOWN = 3, /* the solver stopped with no answer */
} ExitCode;

enum { MAX_FLAGS = 16, MAX_NAMES = 64, ANY_NUMBER_OF_FILES = INT32_MAX };

typedef enum {
    FLAG_SWITCH,
    FLAG_FILE,
    FLAG_NAME,
    FLAG_NAMES,  /* a name, and it can be given several times; a command has one such at most */
    FLAG_COUNT,  /* a whole number from 0 */
    FLAG_NUMBER, /* any number from 0 */
} FlagType;

typedef struct {
    const char *name; /* with its dashes */
    FlagType type;
    const char *help;
    bool required;
} Flag;

typedef struct Command Command;

typedef struct {
    const Command *command;
    char **files;
    int file_count;
    const char *values[MAX_FLAGS]; /* in the order of the command's flags; NULL if not given */
    const char *names[MAX_NAMES];  /* every value of its FLAG_NAMES */
    int name_count;
} Arguments;

struct Command {
    const char *name;  /* NULL for the one that runs when no command is named */
    const char *usage; /* what follows the name */
    const char *summary;
    int min_files, max_files;
    Flag flags[MAX_FLAGS];
    ExitCode (*run)(const Arguments *arguments); /* NULL if this build leaves it out */
};

#define X(name) extern const Command name##_command;
COMMAND_LIST(X)
#undef X

extern const Command *const COMMANDS[];
extern const int COMMAND_COUNT;

#define NO_SDL_ERROR "this build has no SDL, so it cannot open a window or draw a picture"

/* A flag's value ("" for a switch), or NULL if it was not given. */
const char *arguments_text(const Arguments *arguments, const char *flag);
int32_t arguments_count(const Arguments *arguments, const char *flag, int32_t fallback);

/* Prints the problems on standard error, frees them, and says how to exit. */
ExitCode command_finish(Problems *problems);

/* Trouble outweighs a no, and a no outweighs no answer. */
ExitCode worse_of(ExitCode a, ExitCode b);

static inline const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

/* Loads a stage with the game's own assets. */
bool command_load_stage(StageFile *file, const char *path, Problems *problems);

/* The game's own art, or NULL. */
Art *command_load_art(Problems *problems);

/* As a PNG file, with each pixel `scale` times as wide and high. */
bool command_save_picture(const Outputs *outputs, const char *path, const Image *image, int scale,
                          Problems *problems);

/* What a command that writes files is given. Its inputs so far are the files among its arguments
 * and the game's assets. */
Outputs command_outputs(const Arguments *arguments);

#define FORCE_FLAG                                                                         \
    {                                                                                      \
        "--force", FLAG_SWITCH, "replace even a file that is not an earlier output", false \
    }

/* What `STAGE [--input FILE] [--ticks N]` asks for. */
typedef struct {
    StageFile file;
    const char *input_path; /* or NULL */
    Replay replay;
    Start start;
    int32_t ticks;
} Playback;

#define PLAYBACK_FLAGS                                                                        \
    {"--input", FLAG_FILE, "the buttons to hold: rows of ticks,buttons, or a replay", false}, \
    {                                                                                         \
        "--ticks", FLAG_COUNT, "how many ticks to run (default: as many as the input holds)", \
            false                                                                             \
    }

/* The stage is the first file; `input_path` may be NULL. playback_free is safe either way. */
bool playback_load(Playback *playback, const Arguments *arguments, const char *input_path,
                   Problems *problems);
void playback_protect(const Playback *playback, Outputs *outputs);
void playback_free(Playback *playback);
