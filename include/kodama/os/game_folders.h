/* Where the game's files and the player's files are. The caller frees each result. */
#pragma once

/* A path under the folder that holds `assets/` and `stages/`: game_folders_data("assets/sprites").
 * That folder is found from the executable, never from the working folder: beside or above it, in
 * `../share/kodama`, or where a build folder's `data-folder.txt` says. NULL if there is none. */
char *game_folders_data(const char *name);

/* A path under the player's folder, which may not exist yet: KODAMA_HOME, or else the system's
 * usual one. NULL if the system names none. */
char *game_folders_player(const char *name);
