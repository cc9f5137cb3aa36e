/* `kodama map`: the whole stage as one picture. */
#include "map.h"

#include "command.h"

#include <kodama/platform/image_file.h>
#include <kodama/platform/renderer.h>

#include <stdlib.h>

static bool render(void *renderer, const Images *images, DrawList *list, Image *frame,
                   Problems *problems)
{
    renderer_draw(renderer, images, list);
    return renderer_read(renderer, frame, problems);
}

bool map_save(const StageFile *file, MapMarks marks, const char *path, Problems *problems)
{
    Art *art = command_load_art(problems);
    Renderer *renderer = art ? renderer_create(NULL, false, problems) : NULL;
    Image picture = {0};
    bool saved = renderer &&
                 map_paint(&picture, art, file, marks, (MapRenderer){render, renderer}, problems) &&
                 image_file_save(&picture, 1, path, problems);
    free(picture.pixels);
    renderer_destroy(renderer);
    art_destroy(art);
    return saved;
}

static ExitCode run(const Arguments *arguments)
{
    const char *replay_path = arguments_text(arguments, "--replay");
    Problems problems = {0};
    Playback playback = {0};
    if (command_may_write(arguments, "-o", &problems) &&
        playback_load(&playback, arguments, replay_path, &problems)) {
        const Input *route = replay_path ? &playback.replay.input : &playback.file.proof;
        MapMarks marks = {.route = input_ticks(route) > 0 ? route : NULL, .start = playback.start};
        map_save(&playback.file, marks, arguments_text(arguments, "-o"), &problems);
    }
    playback_free(&playback);
    return command_finish(&problems);
}

const Command map_command = {
    .name = "map",
    .usage = "STAGE [--replay FILE] -o FILE.png",
    .summary = "Saves the whole stage as one picture, with the route drawn on it.",
    .min_files = 1,
    .max_files = 1,
    .flags = {{"--replay", FLAG_FILE, "the route: a replay or an input file (default: [proof])",
               false},
              {"-o", FLAG_FILE, "the PNG file to write", true}},
    .run = run,
};
