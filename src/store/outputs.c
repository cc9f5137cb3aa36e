#include <kodama/store/outputs.h>

#include <kodama/csv/csv.h>
#include <kodama/os/path.h>
#include <kodama/stage/pack_folder.h>
#include <kodama/stage/stage_files.h>
#include <kodama/store/fingerprint.h>

#include <stdlib.h>

/* No file that Kodama writes is larger. */
enum { MAX_OLD_BYTES = 256 * 1024 * 1024 };

typedef enum {
    OLD_PICTURE,
    OLD_CLEARED_REPLAY,
    OLD_UNCLEARED_REPLAY,
    OLD_UNEDITED_STAGE,
    OLD_EDITED_STAGE,
    OLD_OTHER,
} OldFile;

void outputs_protect(Outputs *outputs, const char *path)
{
    if (path) {
        outputs->inputs = array_reserve(outputs->inputs, &outputs->input_capacity,
                                        outputs->input_count + 1, sizeof *outputs->inputs);
        outputs->inputs[outputs->input_count++] = string_copy(path);
    }
}

void outputs_protect_stage(Outputs *outputs, const StageFile *file)
{
    outputs_protect(outputs, file->path);
    for (int i = 0; i < file->layer_count; i++) {
        outputs_protect(outputs, file->layers[i].image);
    }
    PathList own = {0};
    stage_list_files(file, outputs->assets, &own);
    for (int i = 0; i < own.count; i++) {
        outputs_protect(outputs, own.paths[i]);
    }
    path_list_free(&own);
    static const char *const SHARED[] = {"sprites", "animations", "text"};
    char *pack = file->path ? pack_folder_of(file->path) : NULL;
    for (int i = 0; pack && i < COUNT_OF(SHARED); i++) {
        char *folder = path_join(pack, SHARED[i]);
        if (folder_exists(folder)) {
            outputs_protect(outputs, folder);
        }
        free(folder);
    }
    free(pack);
}

/* The game never reads assets/tiled, and people keep their own maps and stages in it. */
static bool is_asset(const char *path, const char *assets)
{
    char *tiled = path_join(assets, "tiled");
    bool inside = path_is_inside(path, assets) && !path_is_inside(path, tiled);
    free(tiled);
    return inside;
}

bool outputs_is_input(const Outputs *outputs, const char *path)
{
    /* A terminal or /dev/null may be both read and written, but has no contents to lose. */
    if (!file_exists(path) || (file_is_stream(path) && file_stamp(path).size == 0)) {
        return false;
    }
    for (int i = 0; i < outputs->input_count; i++) {
        const char *input = outputs->inputs[i];
        if (folder_exists(input) ? path_is_inside(path, input) : path_same_file(path, input)) {
            return true;
        }
    }
    return outputs->assets && is_asset(path, outputs->assets);
}

void outputs_free(Outputs *outputs)
{
    for (int i = 0; i < outputs->input_count; i++) {
        free(outputs->inputs[i]);
    }
    free(outputs->inputs);
    free(outputs->assets);
    *outputs = (Outputs){0};
}

static bool has_contents(const char *path)
{
    return file_exists(path) && !file_is_stream(path) && file_stamp(path).size > 0;
}

Bytes output_old_bytes(const char *path)
{
    Bytes bytes = {0};
    if (has_contents(path)) {
        file_read(path, MAX_OLD_BYTES, &bytes);
    }
    return bytes;
}

/* Rows of buttons with no [replay] section are not a replay: someone typed them. */
static OldFile identify_replay(Bytes bytes)
{
    Replay replay;
    Problems ignored = {0};
    OldFile old = OLD_OTHER;
    if (replay_file_parse(&replay, "", bytes.data, bytes.size, &ignored) &&
        replay.rules_version > 0) {
        old = replay.result.state == STATE_CLEARED ? OLD_CLEARED_REPLAY : OLD_UNCLEARED_REPLAY;
    }
    replay_free(&replay);
    problems_free(&ignored);
    return old;
}

static OldFile identify_stage(Bytes bytes, Output output)
{
    FingerprintState state = fingerprint_verify(bytes);
    if (state != FINGERPRINT_NONE) {
        return state == FINGERPRINT_MATCHES ? OLD_UNEDITED_STAGE : OLD_EDITED_STAGE;
    }
    return fingerprint_same_stage(output.path, bytes, output.unedited_text) ? OLD_UNEDITED_STAGE
                                                                            : OLD_OTHER;
}

bool starts_as_png(Bytes file)
{
    static const char SIGNATURE[] = "\x89PNG\r\n\x1A\n";
    return file.size > strlen(SIGNATURE) && memcmp(file.data, SIGNATURE, strlen(SIGNATURE)) == 0;
}

static OldFile identify(Output output)
{
    Bytes bytes = output_old_bytes(output.path);
    OldFile old = OLD_OTHER;
    if (starts_as_png(bytes)) {
        old = OLD_PICTURE;
    } else if (bytes.size > 0 && bytes.size <= CSV_MAX_BYTES) {
        old = output.type == OUTPUT_STAGE ? identify_stage(bytes, output) : identify_replay(bytes);
    }
    free(bytes.data);
    return old;
}

bool output_holds_cleared_replay(const char *path)
{
    return identify((Output){.path = path, .type = OUTPUT_CLEARED_REPLAY}) == OLD_CLEARED_REPLAY;
}

#define USE_FORCE "; name another file, or add --force to replace it"

/* Why the old file may be replaced only with --force, or NULL. */
static const char *needs_force(OldFile old, OutputType type)
{
    if (type == OUTPUT_PICTURE) {
        return old == OLD_PICTURE ? NULL : "this file exists and is not a PNG picture" USE_FORCE;
    }
    if (type == OUTPUT_PACK) {
        return "this file exists" USE_FORCE;
    }
    if (type != OUTPUT_STAGE) {
        bool is_replay = old == OLD_CLEARED_REPLAY || old == OLD_UNCLEARED_REPLAY;
        return is_replay ? NULL : "this file exists and is not a replay" USE_FORCE;
    }
    if (old == OLD_EDITED_STAGE) {
        return "this stage has been edited since it was imported or generated" USE_FORCE;
    }
    return old == OLD_UNEDITED_STAGE
               ? NULL
               : "this file exists, and nothing shows that it is an unedited stage from import or "
                 "generate" USE_FORCE;
}

/* Why the output may not be written, or NULL. */
static const char *find_refusal(const Outputs *outputs, Output output)
{
    if (outputs_is_input(outputs, output.path)) {
        return "the command reads this file, so it is never written over; name another file";
    }
    if (!has_contents(output.path)) {
        return NULL;
    }
    OldFile old = identify(output);
    if (old == OLD_CLEARED_REPLAY && output.type == OUTPUT_UNCLEARED_REPLAY) {
        return "this replay cleared its stage, so it is kept in place of a run that did not";
    }
    return outputs->force ? NULL : needs_force(old, output.type);
}

static bool check_one(const Outputs *outputs, const Output *list, int index, Problems *problems)
{
    const char *path = list[index].path;
    const char *refusal = find_refusal(outputs, list[index]);
    for (int i = 0; i < index; i++) {
        if (list[i].path && path_same_target(list[i].path, path)) {
            refusal = "two outputs name the same file; give each its own";
        }
    }
    FileError error = refusal ? 0 : file_check_write(path);
    if (refusal) {
        problems_error(problems, (Place){.file = path}, "%s", refusal);
        problems->file_failed = true;
    } else if (error) {
        problems_file_error(problems, path, "write", error);
    }
    return !refusal && !error;
}

bool outputs_check(const Outputs *outputs, const Output *list, int count, Problems *problems)
{
    bool allowed = true;
    for (int i = 0; i < count; i++) {
        allowed &= !list[i].path || check_one(outputs, list, i, problems);
    }
    return allowed;
}

bool outputs_write(const Outputs *outputs, Output output, Bytes bytes, Problems *problems)
{
    if (!outputs_check(outputs, &output, 1, problems)) {
        return false;
    }
    FileError error = file_write(output.path, bytes.data, bytes.size);
    if (error) {
        problems_file_error(problems, output.path, "write", error);
    }
    return !error;
}

bool outputs_write_replay(const Outputs *outputs, const char *path, const Replay *replay,
                          Problems *problems)
{
    bool cleared = replay->result.state == STATE_CLEARED;
    Output output = {.path = path,
                     .type = cleared ? OUTPUT_CLEARED_REPLAY : OUTPUT_UNCLEARED_REPLAY};
    return outputs_check(outputs, &output, 1, problems) && replay_file_save(replay, path, problems);
}
