#include "command.h"

#include <kodama/os/folders.h>

#include <stdlib.h>

ExitCode command_finish(Problems *problems)
{
    ExitCode code = problems->error_count > 0 ? EXIT_NO : EXIT_YES;
    if (problems->file_failed) {
        code = EXIT_TROUBLE;
    }
    problems_print(problems, stderr);
    problems_free(problems);
    return code;
}

bool command_load_stage(StageFile *file, const char *path, Problems *problems)
{
    char *assets = folders_data("assets");
    bool loaded = stage_file_load(file, path, assets, problems);
    if (loaded && !assets && file->layer_count > 0) {
        problems_warn(problems, (Place){.file = path},
                      "the game's assets folder was not found, so decorations were not checked");
    }
    free(assets);
    return loaded;
}

bool playback_load(Playback *playback, const Arguments *arguments, Problems *problems)
{
    *playback = (Playback){0};
    const char *input_path = arguments_text(arguments, "--input");
    bool has_stage = command_load_stage(&playback->file, arguments->files[0], problems);
    bool has_input = !input_path || input_file_load(&playback->input, input_path, problems);
    playback->ticks = arguments_count(arguments, "--ticks", input_ticks(&playback->input));
    return has_stage && has_input;
}

void playback_free(Playback *playback)
{
    stage_file_free(&playback->file);
    input_free(&playback->input);
}
