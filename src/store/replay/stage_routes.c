#include <kodama/store/stage_routes.h>

#include <kodama/os/path.h>

#include <stdlib.h>
#include <string.h>

/* Times from here up are rounded to the coarse step, and shorter ones to a second. */
enum { COARSE_FROM_SECONDS = 30, COARSE_STEP_SECONDS = 5 };

static const int PERCENT_OF_ROUTE[MEDAL_COUNT] = {
    [MEDAL_GOLD] = 105, [MEDAL_SILVER] = 140, [MEDAL_BRONZE] = 200};

static int32_t round_up(int32_t ticks)
{
    int32_t seconds = ticks > COARSE_FROM_SECONDS * TICKS_PER_SECOND ? COARSE_STEP_SECONDS : 1;
    int32_t step = seconds * TICKS_PER_SECOND;
    return (ticks + step - 1) / step * step;
}

MedalTimes medal_times_from(int32_t route_time)
{
    MedalTimes times = {0};
    int32_t better = 0;
    for (int medal = MEDAL_GOLD; route_time > 0 && medal > MEDAL_NONE; medal--) {
        int32_t ticks = (route_time * PERCENT_OF_ROUTE[medal] + 99) / 100;
        times.ticks[medal] = better = round_up(int_max(ticks, better + 1));
    }
    return times;
}

Medal medal_for(MedalTimes times, int32_t time)
{
    int medal = time > 0 ? MEDAL_GOLD : MEDAL_NONE;
    while (medal > MEDAL_NONE && time > times.ticks[medal]) {
        medal--;
    }
    return (Medal)medal;
}

const char *medal_name(Medal medal)
{
    static const char *const NAMES[MEDAL_COUNT] = {"none", "bronze", "silver", "gold"};
    return NAMES[medal];
}

TimeText medal_time_text(MedalTimes times, Medal medal)
{
    TimeText time = time_text(times.ticks[medal]);
    time.text[strcspn(time.text, ".")] = '\0';
    return time;
}

char *stage_route_path(const char *stage_path, RouteKind kind)
{
    char *stem = path_stem(stage_path);
    char *path = string_format("%.*sroutes/%s%s.csv", (int)(path_name(stage_path) - stage_path),
                               stage_path, stem, kind == ROUTE_GOLD ? ".gold" : "");
    free(stem);
    return path;
}

static bool has_help(const Replay *replay)
{
    char *omitted = omission_set_names(&replay->without, " ");
    bool found = omitted || replay->helps || replay->start.assists;
    free(omitted);
    for (int i = 0; i < replay->input.count; i++) {
        found |= (replay->input.spans[i].held & BUTTON_NO_DAMAGE) != 0;
    }
    return found;
}

const char *stage_route_misfit(const Replay *replay, uint64_t stage_hash)
{
    int32_t ticks = input_ticks(&replay->input);
    if (replay->stage_hash == 0) {
        return "does not say which stage it was made for";
    }
    if (replay->stage_hash != stage_hash || replay->rules_version != RULES_VERSION) {
        return "was made for another version of the stage or of the rules";
    }
    if (has_help(replay) || !start_is_plain(replay->start)) {
        return "has an assist, or does not start as the stage does";
    }
    if (ticks > ROUTE_MAX_TICKS) {
        return "is longer than half an hour";
    }
    bool clears = replay->result.state == STATE_CLEARED && replay->result.time > 0 &&
                  replay->result.time <= ticks;
    return clears ? NULL : "does not clear the stage";
}

const char *stage_route_fault(const Replay *replay, const Stage *stage)
{
    const char *misfit = stage_route_misfit(replay, stage->hash);
    if (misfit) {
        return misfit;
    }
    ReplayReport report;
    replay_verify(replay, stage, NULL, &report);
    if (report.result.state != STATE_CLEARED || report.result.time != replay->result.time) {
        return "does not clear the stage in the time that it gives";
    }
    return report.result.exit == EXIT_MAIN ? NULL : "leaves by the secret exit";
}

bool stage_route_save(const Stage *stage, const Input *input, const char *path, Problems *problems)
{
    Replay replay;
    replay_make(&replay, stage, (Start){0}, input);
    replay.mark_count = 0;
    char *folder = path_folder(path);
    folder_make(folder);
    bool saved = replay_file_save(&replay, path, problems);
    free(folder);
    replay_free(&replay);
    return saved;
}
