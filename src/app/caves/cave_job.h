/* The cave generator on a thread of its own, so that play goes on while a floor is made. */
#pragma once

#include <kodama/caves/caves.h>
#include <kodama/store/caves_file.h>

typedef struct Dig Dig;

Dig *dig_start(Depth depth); /* NULL if it cannot start */

bool dig_is_for(const Dig *dig, Depth depth); /* NULL is fine */
bool dig_has_ended(const Dig *dig);           /* one that could not start has */

/* Waits for it, destroys it, and hands over what it made. */
CaveResult dig_finish(Dig **dig, Cave *cave);

/* Stops it, and waits the moment that this takes. NULL is fine. */
void dig_cancel(Dig **dig);
