#include <kodama/stage/proof.h>

#include <kodama/csv/csv.h>
#include <kodama/stage/document.h>

#include <stdlib.h>

RunResult proof_play(const Stage *stage, const Input *proof, const atomic_bool *cancel)
{
    RunResult result = {0};
    int32_t ticks = int_min(input_ticks(proof), PROOF_MAX_TICKS);
    Game *game = game_create(stage, (Start){0});
    while (result.ticks < ticks && result.state != STATE_CLEARED && !is_cancelled(cancel)) {
        run_step(&result, game, input_held(proof, result.ticks) & (Buttons)~BUTTON_NO_DAMAGE);
    }
    game_destroy(game);
    return result;
}

void proof_check(const StageFile *file, const atomic_bool *cancel, Problems *problems)
{
    if (input_ticks(&file->proof) == 0) {
        return;
    }
    RunResult result = proof_play(&file->stage, &file->proof, cancel);
    Place place = {file->path, file->proof_line, 1};
    if (result.state != STATE_CLEARED && !is_cancelled(cancel)) {
        const char *cause = result.state == STATE_DEAD ? "the hero dies" : "it ends too soon";
        problems_warn(problems, place,
                      "the proof no longer clears the stage: %s; for a new one, run kodama solve "
                      "with --embed",
                      result.ticks < input_ticks(&file->proof) ? "not in its first hour" : cause);
    }
}

/* Why the buttons are no proof of the file, or NULL. */
static const char *find_objection(const char *path, Bytes bytes, const Input *proof,
                                  const atomic_bool *cancel)
{
    Problems unseen = {0}; /* whoever asks for a proof has had the stage's warnings */
    StageFile file;
    const char *objection = "the file now has errors";
    if (stage_file_parse(&file, path, bytes.data, bytes.size, NULL, &unseen)) {
        RunResult result = proof_play(&file.stage, proof, cancel);
        objection = result.state == STATE_CLEARED ? NULL
                    : is_cancelled(cancel)        ? "it was interrupted"
                    : result.ticks == PROOF_MAX_TICKS
                        ? "the run is longer than an hour"
                        : "the run does not clear the stage as it is saved now";
    }
    stage_file_free(&file);
    problems_free(&unseen);
    return objection;
}

/* For a file with no errors. False if the result would read as another stage. */
static bool write_with_proof(const char *path, Bytes bytes, const Input *proof, Written *written)
{
    Problems none = {0};
    Document *document = document_open(path, bytes, NULL, &none);
    design_set_proof(document_design(document), proof);
    *written = document_write(document, WRITE_QUICKLY);
    bool reads_back = document_matches(document, written->bytes);
    document_close(document);
    return reads_back;
}

static bool refuse(const char *path, const char *refusal, Problems *problems)
{
    problems_error(problems, (Place){.file = path}, "the proof was not written: %s", refusal);
    problems->file_failed = true;
    return false;
}

bool proof_add(const char *path, const Input *proof, const atomic_bool *cancel, Bytes *bytes,
               Problems *problems)
{
    Bytes old;
    *bytes = (Bytes){0};
    FileError error = file_read(path, CSV_MAX_BYTES, &old);
    if (error) {
        problems_file_error(problems, path, "open", error);
        return false;
    }
    Written written = {0};
    const char *refusal = find_objection(path, old, proof, cancel);
    if (!refusal && !write_with_proof(path, old, proof, &written)) {
        refusal = "with it, the file would no longer read as the same stage";
    }
    if (!refusal) {
        *bytes = written.bytes;
        written.bytes = (Bytes){0};
    }
    written_free(&written);
    free(old.data);
    return !refusal || refuse(path, refusal, problems);
}

bool proof_embed(const char *path, const Input *proof, const atomic_bool *cancel,
                 Problems *problems)
{
    FileStamp stamp = file_stamp(path);
    Bytes bytes;
    bool is_ready = proof_add(path, proof, cancel, &bytes, problems) &&
                    (file_stamp_equal(stamp, file_stamp(path)) ||
                     refuse(path, "another program has just saved the file", problems));
    FileError error = is_ready ? file_write(path, bytes.data, bytes.size) : 0;
    if (error) {
        problems_file_error(problems, path, "write", error);
    }
    free(bytes.data);
    return is_ready && !error;
}
