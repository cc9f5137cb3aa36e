#include "command.h"

#include <kodama/os/game_folders.h>
#include <kodama/view/image_file.h>

#include <stdlib.h>

const Command *const COMMANDS[] = {
#define X(name) &name##_command,
    COMMAND_LIST(X)
#undef X
};
const int COMMAND_COUNT = COUNT_OF(COMMANDS);

ExitCode command_finish(Problems *problems)
{
    ExitCode code = problems->error_count > 0 ? EXIT_NO : EXIT_YES;
    if (problems->file_failed || problems->transient_error) {
        code = EXIT_TROUBLE;
    }
    problems_flush(problems, stderr);
    return code;
}

ExitCode worse_of(ExitCode a, ExitCode b)
{
    static const int WEIGHTS[] = {
        [EXIT_YES] = 0, [EXIT_UNKNOWN] = 1, [EXIT_NO] = 2, [EXIT_TROUBLE] = 3};
    return WEIGHTS[a] >= WEIGHTS[b] ? a : b;
}

bool command_load_stage(StageFile *file, const char *path, Problems *problems)
{
    char *assets = game_folders_data("assets");
    bool loaded = stage_file_load(file, path, assets, problems);
    if (loaded && !assets && file->layer_count > 0) {
        problems_warn(problems, (Place){.file = path},
                      "the game's assets folder was not found, so decorations were not checked");
    }
    free(assets);
    return loaded;
}

Art *command_load_art(Problems *problems)
{
    char *assets = game_folders_data("assets");
    if (!assets) {
        problems_error(problems, (Place){0}, "cannot find the game's assets folder");
        return NULL;
    }
    Art *art = art_load(assets, image_file_decode, problems);
    free(assets);
    return art;
}

bool command_save_picture(const Outputs *outputs, const char *path, const Image *image, int scale,
                          Problems *problems)
{
    Output output = {.path = path, .type = OUTPUT_PICTURE};
    return outputs_check(outputs, &output, 1, problems) &&
           image_file_save(image, scale, path, problems);
}

Outputs command_outputs(const Arguments *arguments)
{
    Outputs outputs = {.force = arguments_text(arguments, "--force"),
                       .assets = game_folders_data("assets")};
    for (int i = 0; i < arguments->file_count; i++) {
        outputs_protect(&outputs, arguments->files[i]);
    }
    return outputs;
}

bool playback_load(Playback *playback, const Arguments *arguments, const char *input_path,
                   Problems *problems)
{
    *playback = (Playback){.input_path = input_path};
    Replay *replay = &playback->replay;
    bool has_stage = command_load_stage(&playback->file, arguments->files[0], problems);
    bool has_input = !input_path || replay_file_load(replay, input_path, problems);
    if (!has_stage || !has_input) {
        return false;
    }
    stage_omit_set(&playback->file.stage, &replay->without);
    replay_warn_of_origin(replay, input_path, &playback->file.stage, problems);
    playback->start = replay_start(replay, &playback->file.stage);
    playback->ticks = arguments_count(arguments, "--ticks", input_ticks(&replay->input));
    return true;
}

void playback_protect(const Playback *playback, Outputs *outputs)
{
    outputs_protect_stage(outputs, &playback->file);
    outputs_protect(outputs, playback->input_path);
}

void playback_free(Playback *playback)
{
    stage_file_free(&playback->file);
    replay_free(&playback->replay);
}
