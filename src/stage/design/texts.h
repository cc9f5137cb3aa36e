/* The texts that some designs share, each kept once and for good, so that any earlier state of a
 * document can name them. */
#pragma once

#include <kodama/stage/design.h>

Texts *texts_create(void);

/* Each user releases them, and the last frees them. */
Texts *texts_share(Texts *texts);
void texts_release(Texts *texts); /* NULL is fine */

/* A text that is not empty, exactly as it is. */
TextId texts_add(Texts *texts, const char *text);

/* No id is higher. */
int texts_count(const Texts *texts);
