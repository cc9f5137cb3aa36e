/* A file's errors, as the window shows them. Warnings are left to standard error. */
#pragma once

#include <kodama/view/art.h>

/* The error with this number, from 0, as text on the heap, such as "Line 3: ..."; NULL if there is
 * none. With no art it is in English. */
char *errors_describe(const Art *art, const Problems *problems, int number);

/* The first error as "file: message", on the heap. There must be one. */
char *errors_summary(const Problems *problems);

/* A panel at the top of the picture, with as many errors as leave the hero in view. */
void errors_draw(const Art *art, DrawList *list, const Problems *problems, const char *advice);
