/* The one place that decides whether a command may replace a file. Every file that a user names as
 * an output is written through it. docs/makers/command-line.md gives the rules.
 *
 *     Outputs outputs = {.force = force};
 *     outputs_protect(&outputs, input_path);
 *     Output output = {.path = path, .type = OUTPUT_PICTURE};
 *     if (outputs_check(&outputs, &output, 1, problems)) {
 *         ... the long work ...
 *         outputs_write(&outputs, output, png, problems);
 *     }
 *     outputs_free(&outputs);
 *
 * A refusal is an error that names the file and sets Problems.file_failed. */
#pragma once

#include <kodama/stage/stage_file.h>
#include <kodama/store/replay_file.h>

typedef enum {
    OUTPUT_PICTURE,
    OUTPUT_CLEARED_REPLAY,
    OUTPUT_UNCLEARED_REPLAY,
    OUTPUT_STAGE, /* from `import` or `generate` */
    OUTPUT_PACK,
} OutputType;

typedef struct {
    const char *path; /* NULL for an output that was not asked for */
    OutputType type;
    /* Stages from 0.1.0 have no fingerprint. One counts as unedited if it says the same as this
     * text, which may be empty. */
    Bytes unedited_text;
} Output;

/* What one command may write. A zeroed Outputs has no inputs and no --force. */
typedef struct {
    bool force;
    char **inputs;
    int input_count, input_capacity;
    char *assets; /* the assets folder, on the heap; or NULL */
} Outputs;

/* Names a file that the command reads, so that nothing replaces it by any of its names. A folder
 * stands for every file under it. NULL is ignored. */
void outputs_protect(Outputs *outputs, const char *path);

/* The same for a stage's file, its images, music and theme, and its pack's art and words. */
void outputs_protect_stage(Outputs *outputs, const StageFile *file);

bool outputs_is_input(const Outputs *outputs, const char *path);

/* Whether all of the outputs can be written, each to a file of its own. It changes nothing, so call
 * it before any long work and before the first write. */
bool outputs_check(const Outputs *outputs, const Output *list, int count, Problems *problems);

/* Each checks again, since the file may have changed during the work, and then writes it. */
bool outputs_write(const Outputs *outputs, Output output, Bytes bytes, Problems *problems);
bool outputs_write_replay(const Outputs *outputs, const char *path, const Replay *replay,
                          Problems *problems);

void outputs_free(Outputs *outputs);

/* The bytes that writing to the path would destroy. There are none for a new file, for a stream,
 * and for a file that cannot be read. */
Bytes output_old_bytes(const char *path);

bool output_holds_cleared_replay(const char *path);

/* Whether the file has the signature of a PNG picture, and something after it. */
bool starts_as_png(Bytes file);
