/* What laying out a text must know about Unicode's letters. */
#pragma once

#include <kodama/view/glyphs.h>

Script script_of(uint32_t letter);

/* An accent or the like, which belongs to the letter before it. */
bool letter_is_mark(uint32_t letter);

/* A joiner, a variation selector or the like, which has no picture. */
bool letter_is_unseen(uint32_t letter);

/* Whether a line may end between the two with no space there. */
bool letters_may_part(uint32_t before, uint32_t after);
