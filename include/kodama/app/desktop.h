/* The app in a real window, with real keys, pads, sound and time. */
#pragma once

#include <kodama/format/problems.h>

/* Plays until the player quits, from the title or, with a path, in that stage. Warnings go to
 * standard error as they arise; what stops the game from starting is left in `problems`. */
bool desktop_play(const char *stage_path, Problems *problems);

/* Shows the first few errors in a message box, if there is a display to see it on. */
void desktop_alert(const Problems *problems);
