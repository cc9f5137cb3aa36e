/* A stage file's [proof]: buttons that clear the stage from its own start. */
#pragma once

#include <kodama/sim/game.h>
#include <kodama/stage/stage_file.h>

/* Only so much of a proof is played, so that no file can keep `check` busy for long. */
enum { PROOF_MAX_TICKS = 60 * 60 * TICKS_PER_SECOND };

/* Plays the buttons from the stage's own start, and with no assist, whatever they ask for. If
 * memory runs out, the result has no ticks. */
RunResult proof_play(const Stage *stage, const Input *proof);

/* Warns if the file has a proof that does not clear the stage. */
void proof_check(const StageFile *file, Problems *problems);

/* Writes the rows under the file's [proof], in place of any that are there, and in the file's own
 * encoding, separator and line ends. No other byte changes, and the file is replaced in one step.
 * It refuses unless the buttons clear the stage as the file has it now. */
bool proof_embed(const char *path, const Input *proof, Problems *problems);
