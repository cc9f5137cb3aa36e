/* Pad mappings in SDL's text format, and the two files of them in the player's folder. */
#pragma once

#include <kodama/csv/problems.h>
#include <kodama/platform/joysticks.h>

void pad_mappings_load(const char *folder, Problems *problems);

/* Gives the mapping to SDL and saves it. Returns false if either fails. */
bool pad_mappings_add(const Joystick *joystick, const PadMapping *mapping, const char *folder,
                      Problems *problems);
