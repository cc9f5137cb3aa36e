/* A stage file's [proof]: buttons that clear the stage from its own start. */
#pragma once

#include <kodama/os/job.h>
#include <kodama/sim/game.h>
#include <kodama/stage/stage_file.h>

/* Only so much of a proof is played, so that no file can keep `check` busy for long. */
enum { PROOF_MAX_TICKS = 60 * 60 * TICKS_PER_SECOND };

/* Plays the buttons from the stage's own start, and with no assist, whatever they ask for. It stops
 * early once `cancel` is set, which any thread may do. `cancel` may be NULL. */
RunResult proof_play(const Stage *stage, const Input *proof, const atomic_bool *cancel);

/* Warns if the file has a proof that does not clear the stage. Once cancelled, it says nothing. */
void proof_check(const StageFile *file, const atomic_bool *cancel, Problems *problems);

/* The file's bytes with that proof in them, as proof_embed would write them, for the caller to
 * free. */
bool proof_add(const char *path, const Input *proof, const atomic_bool *cancel, Bytes *bytes,
               Problems *problems);

/* Writes the rows under the file's [proof], in place of any that are there, and in the file's own
 * encoding, separator and line ends. No other byte changes, and the file is replaced in one step.
 * It refuses unless the buttons clear the stage as the file has it now, and if it is cancelled. */
bool proof_embed(const char *path, const Input *proof, const atomic_bool *cancel,
                 Problems *problems);
