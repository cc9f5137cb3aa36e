/* For KODAMA_SDL=OFF: in place of all that would draw, a refusal that says why. */
#include "../command.h"
#include "../map.h"

#include <kodama/app/desktop.h>

#define LEFT_OUT .usage = "...", .summary = "Left out of this build, which has no SDL."

const Command play_command = {LEFT_OUT};
const Command edit_command = {.name = "edit", LEFT_OUT};
const Command shot_command = {.name = "shot", LEFT_OUT};
const Command map_command = {.name = "map", LEFT_OUT};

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

DesktopResult desktop_play(Launch launch, Problems *problems)
{
    refuse(launch.stage_path, problems);
    return DESKTOP_NOT_STARTED;
}
