/* The marks in what a sign or a speaker says. docs/makers/speech.md describes them.
 *
 *     Who goes there? | {who:hero} A courier. {lang:ja} だれじゃ？ | {who:hero} 飛脚です。
 *
 * `{lang:CODE}` starts the same text in another language. In a speaker's text `|` starts a page,
 * and `{who:NAME}` at the start of a page gives that page to someone else. */
#pragma once

#include <kodama/sim/stage.h>

#include <stddef.h>

/* A part of a text. It does not end in a zero. */
typedef struct {
    const char *start;
    size_t length;
} Passage;

typedef struct {
    Passage words;
    Passage who; /* as written; empty if the page is the speaker's own */
} ScriptPage;

/* The text in the language with this code, such as "pt-BR", or else in "pt". If it has neither,
 * this returns false and gives the text before the first language mark. */
bool script_in_language(const char *text, const char *code, Passage *passage);

/* Takes the first page that has any words off the passage. False if there is none. */
bool script_take_page(Passage *passage, ScriptPage *page);

/* Takes the next language's text off `*text`, whichever it is. False at the end. */
bool script_take_language(const char **text, Passage *passage);

/* The name of the face that a page shows, or NULL if it names nobody. */
const char *script_face(const Placement *speaker, ScriptPage page);

/* Every face's name. The list ends with NULL. */
const char *const *script_faces(void);
