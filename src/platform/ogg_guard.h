/* What is checked of a stranger's Ogg file before libvorbis sees it. Each function returns why the
 * file is refused, or NULL. */
#pragma once

#include <kodama/os/file.h>

extern const char OGG_DAMAGED[];

/* That every page is there and intact, and that no second sound is chained to the first. It cuts
 * off whatever else follows the last page, such as a tag. */
const char *ogg_guard_pages(Bytes *file);

/* That the Vorbis headers ask for little memory. A kilobyte of them can ask for gigabytes. */
const char *ogg_guard_headers(Bytes file);
