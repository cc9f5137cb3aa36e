/* The part of command.h that needs SDL, which a build can leave out. */
#include "command.h"

#include <kodama/os/game_folders.h>
#include <kodama/view/image_file.h>

#include <stdlib.h>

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
