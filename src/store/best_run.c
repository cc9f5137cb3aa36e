#include <kodama/store/best_run.h>

#include <kodama/stage/proof.h>
#include <kodama/store/folder_lock.h>

#include <inttypes.h>
#include <stdlib.h>

enum { MAX_NAMES = 100 };

char *best_run_path(const char *folder, const Stage *stage, Exit exit, int number)
{
    const char *way = exit == EXIT_SECRET ? "-secret" : "";
    return number == 1
               ? string_format("%s/%016" PRIx64 "%s.csv", folder, stage->hash, way)
               : string_format("%s/%016" PRIx64 "%s-%d.csv", folder, stage->hash, way, number);
}

/* False if the file must be left alone. */
static bool read_run(BestRun *best, const char *path, const Stage *stage,
                     const atomic_bool *cancelled, Problems *own)
{
    Replay replay;
    bool ours = replay_file_load(&replay, path, own) && replay.stage_hash == stage->hash &&
                replay.rules_version > 0 && replay.rules_version <= RULES_VERSION &&
                replay.result.state == STATE_CLEARED && replay.result.time > 0 &&
                start_is_plain(replay.start);
    ReplayReport report = {0};
    ours = ours && input_ticks(&replay.input) <= PROOF_MAX_TICKS;
    if (ours) {
        replay_verify(&replay, stage, cancelled, &report);
    }
    RunResult now = report.result;
    bool as_recorded =
        now.state == STATE_CLEARED && now.time == replay.result.time && now.exit == best->exit;
    ours = ours && (as_recorded || replay.rules_version < RULES_VERSION);
    if (ours) {
        best->time = replay.result.time;
        best->helps = replay.helps;
    }
    if (as_recorded) {
        best->input = replay.input;
        replay.input = (Input){0};
    }
    replay_free(&replay);
    return ours;
}

/* Returns the path that the best run has or would have; NULL if there is none. */
static char *find(BestRun *best, const char *folder, const Stage *stage, Exit exit,
                  const atomic_bool *cancelled, Problems *problems)
{
    *best = (BestRun){.exit = exit};
    for (int number = 1; folder && number <= MAX_NAMES; number++) {
        char *path = best_run_path(folder, stage, exit, number);
        Problems own = {0};
        bool found = !file_exists(path) ||
                     (file_is_regular(path) && read_run(best, path, stage, cancelled, &own));
        bool unread = !found && problems_take_transient_error(problems, &own, path);
        problems_free(&own);
        if (found) {
            return path;
        }
        if (unread || is_cancelled(cancelled)) {
            free(path);
            return NULL;
        }
        problems_warn(problems, (Place){.file = path},
                      "this best run is damaged, or is from a newer Kodama; it is left as it is");
        free(path);
    }
    return NULL;
}

void best_run_load(BestRun *best, const char *folder, const Stage *stage, Exit exit,
                   const atomic_bool *cancelled, Problems *problems)
{
    free(find(best, folder, stage, exit, cancelled, problems));
}

void best_run_free(BestRun *best)
{
    input_free(&best->input);
    *best = (BestRun){0};
}

const Input *best_run_proof(const BestRun *best)
{
    static const Input NONE = {0};
    return (best->helps & HELP_NO_DAMAGE) ? &NONE : &best->input;
}

void best_run_save(const Replay *replay, const char *folder, const char *path, Problems *problems)
{
    if (folder_make_or_report(folder, problems)) {
        replay_file_save(replay, path, problems);
    }
}

/* It reads the folder again, since another window may have saved a run meanwhile. */
int32_t best_run_offer(const char *folder, const Stage *stage, const Input *run, Helps helps,
                       Problems *problems)
{
    FileLock *lock = folder ? folder_lock(folder) : NULL;
    Problems told_on_loading = {0};
    BestRun best;
    Replay replay = {0};
    if (folder && input_ticks(run) <= PROOF_MAX_TICKS) {
        replay_make(&replay, stage, (Start){0}, run);
    }
    char *path = find(&best, folder, stage, replay.result.exit, NULL, &told_on_loading);
    int32_t before = best.time;
    if (!path) {
        problems_take_transient_error(problems, &told_on_loading, folder);
    } else if (replay.result.state == STATE_CLEARED &&
               (before == 0 || replay.result.time < before)) {
        replay.helps = helps;
        best_run_save(&replay, folder, path, problems);
    }
    replay_free(&replay);
    best_run_free(&best);
    problems_free(&told_on_loading);
    free(path);
    file_unlock(lock);
    return before;
}
