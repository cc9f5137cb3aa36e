/* `kodama replay`: whether a replay clears a stage, and where it first differs from its recording.
 */
#include "command.h"
#include "json_line.h"

#include <kodama/app/desktop.h>

#include <stdlib.h>

static void print_differences(const Replay *replay, const Stage *stage, const ReplayReport *report)
{
    if (report->world_differs != NO_TICK && report->world_differs != report->hero_differs) {
        printf("The state first differs from the recording at tick %d (%s).\n",
               (int)report->world_differs, time_text(report->world_differs).text);
    }
    if (report->hero_differs != NO_TICK) {
        printf("The hero's course first differs from the recording at tick %d (%s).\n",
               (int)report->hero_differs, time_text(report->hero_differs).text);
    } else if (replay->mark_count > 0 &&
               (!replay_is_current(replay, stage) || report->world_differs != NO_TICK)) {
        printf("The hero's course is as recorded, up to tick %d.\n",
               (int)int_min(replay->mark_count - 1, report->result.ticks));
    }
}

static void print_report(const char *path, const Playback *playback, const ReplayReport *report)
{
    RunResult now = report->result;
    RunResult then = playback->replay.result;
    if (now.state == STATE_CLEARED) {
        printf("%s: clears the stage in %s", path, time_text(now.time).text);
    } else {
        printf("%s: does not clear the stage; it ends with the hero %sat %d,%d", path,
               now.state == STATE_DEAD ? "dead " : "", (int)report->last_cell.x,
               (int)report->last_cell.y);
    }
    printf(" (%d ticks", (int)now.ticks);
    if (report->retries > 0) {
        printf(", %d %s", (int)report->retries, report->retries == 1 ? "retry" : "retries");
    }
    puts(")");
    if (start_has_purchases(playback->start)) {
        puts("It is played with amulets or extra hearts, so it is no proof of the stage.");
    } else if (!start_is_plain(playback->start)) {
        puts("It starts at a lantern, or with abilities, equipment or assists of its own.");
    }
    char *without = omission_set_names(&playback->replay.without, " or ");
    if (without) {
        printf("It was made and is played without %s, so it says nothing of the whole stage.\n",
               without);
    }
    free(without);
    if (playback->replay.helps != 0) {
        fputs("It was played with assists:", stdout);
        for (int i = 0; i < HELP_COUNT; i++) {
            if (playback->replay.helps & (1 << i)) {
                printf(" %s", help_name(i));
            }
        }
        puts(".");
    }
    if (then.state == STATE_CLEARED && (now.state != STATE_CLEARED || now.time != then.time)) {
        printf("When it was recorded, it cleared the stage in %s.\n", time_text(then.time).text);
    }
    print_differences(&playback->replay, &playback->file.stage, report);
}

static json_t *json_of_tick(int32_t tick)
{
    return tick == NO_TICK ? json_null() : json_integer(tick);
}

static void print_json(const Replay *replay, const ReplayReport *report)
{
    int32_t recorded_time = replay->result.state == STATE_CLEARED ? replay->result.time : NO_TICK;
    json_t *line = json_object();
    json_object_set_new(line, "state", json_string(play_state_name(report->result.state)));
    json_object_set_new(line, "ticks", json_integer(report->result.ticks));
    json_object_set_new(line, "time", json_integer(report->result.time));
    json_object_set_new(line, "recorded_time", json_of_tick(recorded_time));
    json_object_set_new(line, "retries", json_integer(report->retries));
    char *without = omission_set_names(&replay->without, " ");
    if (without) {
        json_object_set_new(line, "without", json_string(without));
    }
    free(without);
    json_object_set_new(line, "hash", json_of_hash(report->hash));
    json_object_set_new(line, "hero_differs", json_of_tick(report->hero_differs));
    json_object_set_new(line, "world_differs", json_of_tick(report->world_differs));
    json_print_line(line);
}

static ExitCode verify(const Arguments *arguments, const Playback *playback, Problems *problems)
{
    ReplayReport report;
    replay_verify(&playback->replay, &playback->file.stage, NULL, &report);
    command_finish(problems);
    if (arguments_text(arguments, "--json")) {
        print_json(&playback->replay, &report);
    } else {
        print_report(arguments->files[1], playback, &report);
    }
    return report.result.state == STATE_CLEARED ? EXIT_YES : EXIT_NO;
}

static ExitCode run(const Arguments *arguments)
{
    Problems problems = {0};
    Playback playback;
    bool loaded = playback_load(&playback, arguments, arguments->files[1], &problems);
    ExitCode code = loaded ? verify(arguments, &playback, &problems) : command_finish(&problems);
    if (loaded && arguments_text(arguments, "--watch")) {
        fflush(stdout);
        Launch launch = {.stage_path = arguments->files[0], .replay = &playback.replay};
        code = desktop_play(launch, &problems) == DESKTOP_PLAYED ? code : EXIT_TROUBLE;
        command_finish(&problems);
    }
    playback_free(&playback);
    return code;
}

const Command replay_command = {
    .name = "replay",
    .usage = "STAGE REPLAY [--watch] [--json]",
    .summary = "Verifies that a replay clears the stage, or shows it.",
    .min_files = 2,
    .max_files = 2,
    .flags = {{"--watch", FLAG_SWITCH, "also show it in a window", false},
              {"--json", FLAG_SWITCH, "print the result as one line of JSON", false}},
    .run = run,
};
