/* `kodama map`: the whole stage as one picture. */
#include "map.h"

#include "command.h"

#include <stdlib.h>

bool map_save(const StageFile *file, MapMarks marks, const Outputs *outputs, const char *path,
              Problems *problems)
{
    Art *art = command_load_art(problems);
    Image picture = {0};
    bool saved = art && stage_map_paint(&picture, art, file, marks, problems) &&
                 command_save_picture(outputs, path, &picture, 1, problems);
    free(picture.pixels);
    art_destroy(art);
    return saved;
}

static ExitCode run(const Arguments *arguments)
{
    const char *replay_path = arguments_text(arguments, "--replay");
    Output output = {.path = arguments_text(arguments, "-o"), .type = OUTPUT_PICTURE};
    Outputs outputs = command_outputs(arguments);
    Problems problems = {0};
    Playback playback;
    bool loaded = playback_load(&playback, arguments, replay_path, &problems);
    playback_protect(&playback, &outputs);
    if (outputs_check(&outputs, &output, 1, &problems) && loaded) {
        const Input *route = replay_path ? &playback.replay.input : &playback.file.proof;
        MapMarks marks = {.route = input_ticks(route) > 0 ? route : NULL, .start = playback.start};
        map_save(&playback.file, marks, &outputs, output.path, &problems);
    }
    playback_free(&playback);
    outputs_free(&outputs);
    return command_finish(&problems);
}

const Command map_command = {
    .name = "map",
    .usage = "STAGE [--replay FILE] -o FILE.png [--force]",
    .summary = "Saves the whole stage as one picture, with the route drawn on it.",
    .min_files = 1,
    .max_files = 1,
    .flags = {{"--replay", FLAG_FILE, "the route: a replay or an input file (default: [proof])",
               false},
              {"-o", FLAG_FILE, "the PNG file to write", true},
              FORCE_FLAG},
    .run = run,
};
