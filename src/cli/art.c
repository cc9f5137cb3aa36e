/* Apart from command.c, since decoding a picture takes SDL. */
#include "command.h"

#include <kodama/os/folders.h>
#include <kodama/platform/image_file.h>

#include <stdlib.h>

Art *command_load_art(Problems *problems)
{
    char *assets = folders_data("assets");
    if (!assets) {
        problems_error(problems, (Place){0}, "cannot find the game's assets folder");
        return NULL;
    }
    Art *art = art_load(assets, image_file_decode, problems);
    free(assets);
    return art;
}
