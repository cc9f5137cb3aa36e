#include "recorder.h"

void recorder_take(Recorder *recorder, const Stage *stage, const History *history, Helps helps,
                   Problems *problems)
{
    bool cleared = history->result.state == STATE_CLEARED;
    if (history->result.ticks == 0 || (recorder->has_cleared && !cleared)) {
        return;
    }
    if (!history->replayable) {
        problems_warn(problems, (Place){.file = recorder->path},
                      "a reload carried the hero into a changed stage, so the run from there on "
                      "is not recorded; a retry begins one that is");
        return;
    }
    Replay replay;
    if (replay_make(&replay, stage, history->start, &history->input)) {
        replay.helps = helps;
        recorder->failed = !replay_file_save(&replay, recorder->path, problems);
    } else {
        problems_out_of_memory(problems, recorder->path);
        recorder->failed = true;
    }
    recorder->has_cleared = cleared;
    replay_free(&replay);
}
