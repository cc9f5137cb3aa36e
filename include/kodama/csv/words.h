/* What the text of one cell means. Nothing here depends on the locale. Letter case, full-width
 * letters and digits, and the shape of a minus sign never matter. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Room for any name, code or number. */
enum { WORD_SIZE = 64 };

/* The plain lower-case spelling. False, with what fits, if it is too long. */
bool word_fold(const char *text, char word[WORD_SIZE]);

bool word_equals(const char *a, const char *b);

/* Narrows the span to leave out spaces of any width, and invisible marks, at both of its ends. */
void word_trim(const char **start, const char **end);

/* Copies the next of the words that `*text` lists with spaces, commas or plus signs between them,
 * and moves past it. False if there are no more. */
bool word_next(const char **text, char word[WORD_SIZE]);

/* Splits `key=value`, and returns the value. NULL if there is no equals sign. */
const char *word_split(const char *text, char key[WORD_SIZE]);

/* The index of the text among the names, or -1. */
int word_find(const char *text, const char *const *names, int count);

/* `12`, `+12`, `12.0`, `12,0` or `1.2E+01`. Never `1.000` or `1,000`, which may be a thousand. */
bool word_integer(const char *text, int64_t *value);

/* `0.5`, `0,5`, `.5`, `5e-1` or `50%`. */
bool word_number(const char *text, double *value);

/* Finds the name that a mistyped word was meant to be: start with {.typed = text}, offer every
 * name, then put suggestion_text at the end of the message. */
typedef struct {
    const char *typed;
    bool however_far; /* suggest the nearest name even if none is near */
    const char *best; /* NULL if no name is near */
    int distance;
    char text[WORD_SIZE * 4];
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *name);
void suggestion_offer_all(Suggestion *suggestion, const char *const *names, int count);

/* `; did you mean "walker"?`, or nothing. */
const char *suggestion_text(Suggestion *suggestion);

/* The same if one of the names is near, and otherwise `; write left or right`. */
const char *suggestion_among(Suggestion *suggestion, const char *const *names, int count);
