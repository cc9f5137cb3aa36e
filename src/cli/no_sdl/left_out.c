/* For KODAMA_SDL=OFF: in place of all that would draw, a refusal that says why. */
#include "../command.h"
#include "../map.h"

#include <kodama/app/desktop.h>
#include <kodama/os/path.h>
#include <kodama/platform/audio.h>
#include <kodama/stage/music.h>

#include <stdlib.h>

#define LEFT_OUT .usage = "...", .summary = "Left out of this build, which has no SDL."

const Command play_command = {LEFT_OUT};
const Command edit_command = {.name = "edit", LEFT_OUT};
const Command shot_command = {.name = "shot", LEFT_OUT};
const Command map_command = {.name = "map", LEFT_OUT};
const Command sprites_command = {.name = "sprites", LEFT_OUT};

static void refuse(const char *file, Problems *problems)
{
    problems_error(problems, (Place){.file = file}, NO_SDL_ERROR);
    problems->file_failed = true;
}

bool map_save(const StageFile *file, MapMarks marks, const Outputs *outputs, const char *path,
              Problems *problems)
{
    (void)file, (void)marks, (void)outputs;
    refuse(path, problems);
    return false;
}

void audio_check_file(const char *path, Place place, Problems *problems)
{
    (void)place;
    problems_warn(problems, (Place){.file = path},
                  "this build has no SDL, so it cannot tell whether this can be played");
}

void audio_check_music(const StageFile *file, const char *assets, Problems *problems)
{
    stage_check_music(file, assets, problems);
    OwnTrack tracks[STAGE_TRACK_COUNT];
    int count = stage_own_tracks(file, tracks);
    for (int i = 0; i < count; i++) {
        audio_check_file(tracks[i].path, tracks[i].place, problems);
    }
}

void audio_check_pack(const char *pack_folder, const char *assets, Problems *problems)
{
    (void)assets;
    char *sounds = path_join(pack_folder, "sounds");
    if (folder_exists(sounds)) {
        audio_check_file(sounds, (Place){0}, problems);
    }
    free(sounds);
}

DesktopResult desktop_play(Launch launch, Problems *problems)
{
    refuse(launch.stage_path, problems);
    return DESKTOP_NOT_STARTED;
}
