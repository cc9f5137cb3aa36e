#include <kodama/store/shared_run.h>

#include <kodama/csv/sections.h>

#include <stdlib.h>
#include <string.h>

bool shared_run_is_file(const char *path)
{
    static const char *const HEADINGS[] = {"[replay]"};
    Problems ignored = {0};
    Csv *csv = file_is_regular(path) ? csv_open(path, &ignored) : NULL;
    bool is_run = csv && csv_next(csv) && section_find(csv_cell(csv, 0), HEADINGS, 1) == 0;
    csv_close(csv);
    problems_free(&ignored);
    return is_run;
}

bool shared_run_is_whole(Start start, const Input *input)
{
    return !start.lantern && !start.abilities && input_ticks(input) <= SHARED_RUN_MAX_TICKS;
}

static bool omits_anything(const Replay *run)
{
    char *names = omission_set_names(&run->without, " ");
    bool omits = names != NULL;
    free(names);
    return omits;
}

static bool is_unharmable(const Replay *run)
{
    Buttons held = 0;
    for (int i = 0; i < run->input.count; i++) {
        held |= run->input.spans[i].held;
    }
    return (held & BUTTON_NO_DAMAGE) || (run->start.assists & ASSIST_NO_DAMAGE);
}

SharedRunVerdict shared_run_verify(Replay *run, const Stage *stage, const atomic_bool *cancelled)
{
    if (run->stage_hash != 0 && run->stage_hash != stage->hash) {
        return SHARED_RUN_OTHER_STAGE;
    }
    if (input_ticks(&run->input) > SHARED_RUN_MAX_TICKS) {
        return SHARED_RUN_TOO_LONG;
    }
    if (!shared_run_is_whole(run->start, &run->input) || omits_anything(run)) {
        return SHARED_RUN_NOT_WHOLE;
    }
    ReplayReport report;
    replay_verify(run, stage, cancelled, &report);
    bool keeps_time = run->result.time == 0 || run->result.time == report.result.time;
    if (report.result.state != STATE_CLEARED || !keeps_time) {
        bool has_other_rules = run->rules_version != 0 && run->rules_version != RULES_VERSION;
        return has_other_rules ? SHARED_RUN_OTHER_RULES : SHARED_RUN_FALSE;
    }
    input_cut(&run->input, report.result.ticks);
    run->result = report.result;
    run->helps |= is_unharmable(run) ? HELP_NO_DAMAGE : 0;
    run->stage_hash = stage->hash;
    return SHARED_RUN_VERIFIED;
}

const char *shared_run_refusal(SharedRunVerdict verdict)
{
    static const char *const REFUSALS[SHARED_RUN_VERDICT_COUNT] = {
        [SHARED_RUN_OTHER_STAGE] = "it was made for another stage, or another version of this one",
        [SHARED_RUN_NOT_WHOLE] = "it does not play the whole stage as it is, from the start",
        [SHARED_RUN_TOO_LONG] = "it is over an hour long",
        [SHARED_RUN_OTHER_RULES] =
            "it was made with another version of Kodama, and plays differently in this one",
        [SHARED_RUN_FALSE] = "its buttons do not clear the stage in the time that it gives",
    };
    return REFUSALS[verdict];
}

/* Windows refuses the most. With no dot in it, no name is hidden or is a device's, as NUL.x is. */
static char *file_stem(const Replay *run)
{
    int32_t seconds = run->result.time / TICKS_PER_SECOND;
    char *stem = string_format("%s - %s - %dm%02ds%02d",
                               *run->stage_name.text ? run->stage_name.text : "Stage",
                               run->player.text, (int)(seconds / 60), (int)(seconds % 60),
                               (int)(run->result.time % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND));
    for (char *letter = stem; *letter; letter++) {
        if (strchr("<>:\"/\\|?*.", *letter) || (letter == stem && strchr("-~", *letter))) {
            *letter = '_';
        }
    }
    return stem;
}

static char *free_path(const Replay *run, const char *folder)
{
    char *stem = file_stem(run);
    char *path = string_format("%s/%s.csv", folder, stem);
    for (int copy = 2; file_exists(path) || folder_exists(path); copy++) {
        free(path);
        path = string_format("%s/%s (%d).csv", folder, stem, copy);
    }
    free(stem);
    return path;
}

char *shared_run_export(const Replay *run, const char *folder, Problems *problems)
{
    if (!folder) {
        problems_error(problems, (Place){.file = "kodama"},
                       "there is nowhere to keep runs; set KODAMA_HOME to a new folder");
        return NULL;
    }
    char *path = folder_make_or_report(folder, problems) ? free_path(run, folder) : NULL;
    if (path && !replay_file_save(run, path, problems)) {
        free(path);
        return NULL;
    }
    return path;
}
