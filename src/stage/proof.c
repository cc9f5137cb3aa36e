#include <kodama/stage/proof.h>

#include <kodama/csv/reader.h>
#include <kodama/csv/sections.h>
#include <kodama/csv/splice.h>
#include <kodama/stage/input_rows.h>

#include <limits.h>
#include <stdlib.h>

static bool is_set(const atomic_bool *cancel)
{
    return cancel && *cancel;
}

RunResult proof_play(const Stage *stage, const Input *proof, const atomic_bool *cancel)
{
    RunResult result = {0};
    int32_t ticks = int_min(input_ticks(proof), PROOF_MAX_TICKS);
    Game *game = game_create(stage, (Start){0});
    while (result.ticks < ticks && result.state != STATE_CLEARED && !is_set(cancel)) {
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
    Place place = {file->path, file->source.proof_line, 1};
    if (result.state != STATE_CLEARED && !is_set(cancel)) {
        const char *cause = result.state == STATE_DEAD ? "the hero dies" : "it ends too soon";
        problems_warn(problems, place,
                      "the proof no longer clears the stage: %s; for a new one, run kodama solve "
                      "with --embed",
                      result.ticks < input_ticks(&file->proof) ? "not in its first hour" : cause);
    }
}

/* The old rows go, and the comments and blank lines among them stay. */
static void replace_rows(Splice *splice, Csv *csv, int heading_line, const char *rows)
{
    while (csv_next(csv) && csv_mark(csv).line < heading_line) {
    }
    int first_line = csv->next.line;
    bool more = section_next(csv);
    splice_keep_until(splice, more ? csv_mark(csv).line : first_line);
    splice_add_rows(splice, rows, csv->separator);
    for (; more; more = section_next(csv)) {
        splice_keep_until(splice, csv_mark(csv).line);
        splice_drop_until(splice, csv->next.line);
    }
}

/* At the end, but inside the Markdown fence of a file that was pasted with one. */
static void add_section(Splice *splice, Csv *csv, const char *rows)
{
    int line = INT_MAX;
    while (csv_next_any(csv)) {
        if (csv_is_fence(csv) || (csv_count(csv) > 0 && !csv_is_comment(csv))) {
            line = csv_is_fence(csv) ? csv_mark(csv).line : INT_MAX;
        }
    }
    splice_keep_until(splice, line);
    splice_add_rows(splice, "[proof]\n", csv->separator);
    splice_add_rows(splice, rows, csv->separator);
}

/* The result's data is NULL if memory runs out. */
static Bytes with_proof(const StageFile *file, Bytes old, const Input *proof)
{
    Problems known = {0};
    CsvWriter rows = {0};
    input_rows_write(proof, &rows);
    Splice splice = splice_start(old);
    Csv *csv = rows.failed ? NULL : csv_open_memory(file->path, old.data, old.size, &known);
    if (csv) {
        csv->separator = file->source.separator;
        /* In a file with a section, rows without a heading would be taken for tiles. */
        if (file->source.bare_list_line > 0) {
            splice_keep_until(&splice, file->source.bare_list_line);
            splice_add_rows(&splice, "[characters]\n", csv->separator);
        }
        if (file->source.proof_line > 0) {
            replace_rows(&splice, csv, file->source.proof_line, rows.text);
        } else {
            add_section(&splice, csv, rows.text);
        }
        splice_keep_the_rest(&splice);
    }
    Bytes edited = {splice.result, (size_t)splice.size};
    if (!csv_close(csv) || splice.failed) {
        free(edited.data);
        edited = (Bytes){0};
    }
    csv_writer_free(&rows);
    problems_free(&known);
    return edited;
}

static bool reads_back(const StageFile *file, Bytes edited, const Input *proof, Problems *own)
{
    StageFile again;
    bool same = stage_file_parse(&again, file->path, edited.data, edited.size, NULL, own) &&
                again.stage.hash == file->stage.hash &&
                input_ticks(&again.proof) == input_ticks(proof) &&
                proof_play(&again.stage, &again.proof, NULL).state == STATE_CLEARED;
    stage_file_free(&again);
    return same;
}

/* Why the proof cannot go into the file, or NULL. */
static const char *edit(const char *path, Bytes old, const Input *proof, Bytes *edited,
                        Problems *own)
{
    StageFile file;
    if (!stage_file_parse(&file, path, old.data, old.size, NULL, own)) {
        return "the file now has errors";
    }
    const char *refusal = NULL;
    RunResult result = proof_play(&file.stage, proof, NULL);
    if (result.state != STATE_CLEARED) {
        refusal = result.ticks == PROOF_MAX_TICKS
                      ? "the run is longer than an hour"
                      : "the run does not clear the stage as it is saved now";
    } else {
        *edited = with_proof(&file, old, proof);
        if (!edited->data) {
            problems_out_of_memory(own, path);
        }
        if (!edited->data || !reads_back(&file, *edited, proof, own)) {
            refusal = "with it, the file would no longer read as the same stage";
        }
    }
    stage_file_free(&file);
    return refusal;
}

bool proof_embed(const char *path, const Input *proof, Problems *problems)
{
    FileStamp stamp = file_stamp(path);
    Bytes old;
    FileError error = file_read(path, CSV_MAX_BYTES, &old);
    if (error) {
        problems_file_error(problems, path, "open", error);
        return false;
    }
    Bytes edited = {0};
    Problems own = {0}; /* whoever asks for a proof has had the stage's warnings */
    const char *refusal = edit(path, old, proof, &edited, &own);
    if (!refusal && !file_stamp_equal(stamp, file_stamp(path))) {
        refusal = "another program has just saved the file";
    }
    error = refusal ? 0 : file_write(path, edited.data, edited.size);
    if (refusal && !problems_take_machine_error(problems, &own, path)) {
        problems_error(problems, (Place){.file = path}, "the proof was not written: %s", refusal);
        problems->file_failed = true;
    } else if (error) {
        problems_file_error(problems, path, "write", error);
    }
    problems_free(&own);
    free(edited.data);
    free(old.data);
    return !refusal && !error;
}
