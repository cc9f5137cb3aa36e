#include "recorder.h"

#include <kodama/store/outputs.h>

void recorder_take(Recorder *recorder, const StageFile *file, const History *history, Helps helps,
                   Problems *problems)
{
    bool cleared = history->result.state == STATE_CLEARED;
    if (history->result.ticks == 0 || (recorder->holds_clear && !cleared)) {
        return;
    }
    if (!history->replayable) {
        problems_warn(problems, (Place){.file = recorder->path},
                      "a reload carried the hero into a changed stage, so the run from there on "
                      "is not recorded; a retry begins one that is");
        return;
    }
    /* A reload may have given the stage other images since the game started. */
    Outputs outputs = {.force = recorder->force};
    outputs_protect_stage(&outputs, file);
    Replay replay;
    replay_make(&replay, &file->stage, history->start, &history->input);
    replay.helps = helps;
    recorder->failed = !outputs_write_replay(&outputs, recorder->path, &replay, problems);
    recorder->holds_clear =
        cleared || (recorder->failed && output_holds_cleared_replay(recorder->path));
    replay_free(&replay);
    outputs_free(&outputs);
}
