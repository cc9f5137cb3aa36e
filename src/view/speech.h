/* What speakers and voices say: who speaks when, and which page is open.
 *
 * None of it is in the World. A player's game stands still while a speech is open, and those ticks
 * are not played, so a replay and its time are the same in every language. Where the game goes on
 * regardless, as in a replay, the pages turn by themselves. */
#pragma once

#include "bubble.h"
#include "characters/character_sprites.h"
#include "text/stage_text.h"

enum { SPEECH_LINES = 3, SPEECH_TEXT_WIDTH = 236, SPEECH_OPEN_TICKS = 6 };

typedef struct {
    int32_t speaker; /* the slot whose speech is open, or 0 */
    int language;    /* that the page is in */
    int page_number;
    const char *face;
    char page[PAGE_TEXT_SIZE];
    const char *top; /* the first of its lines in the box; a long page fills the box again */
    int length;      /* of those lines together, in pixels */
    int line_ticks;  /* for which they have been there */
    int age;         /* of the speech */
    bool blips;      /* the last tick made a sound */
    bool is_last;    /* nothing follows these lines */

    int32_t first, last;       /* the range of slots that can speak; both 0 if none can */
    uint64_t said[SLOT_WORDS]; /* these never speak unasked again */
    uint64_t due[SLOT_WORDS];  /* these wait for the hero to be at rest */
    int32_t near;              /* the speaker that the prompt is over */
    int prompt_ticks;
    bool held_up;
} Speech;

/* What every step needs. */
typedef struct {
    const Art *art;
    const ButtonNames *names;
    const Game *game;
    CharacterSprites *sprites;
    bool speaks_unasked;
} SpeechContext;

/* For a new run, which is taken to be past whatever is on already. It starts zeroed, and keeps what
 * has been said. */
void speech_reset(Speech *speech, const Game *game);

/* Closes the open speech and forgets those that are due, as after a retry or a rewind. */
void speech_interrupt(Speech *speech);

/* After a step of the game. */
void speech_tick(Speech *speech, SpeechContext context);

/* In place of one, while a speech is open. */
void speech_read(Speech *speech, SpeechContext context, Buttons pressed);

/* How many pixels of the open lines have come out. */
int speech_revealed(const Speech *speech);

/* speech_box.c. `hero` is on the target, and `footer` is as in ViewOptions. */
void speech_draw(const Speech *speech, const Art *faces, const ButtonNames *names, int footer,
                 Rect hero, const Canvas *canvas);
void speech_draw_prompt(const Speech *speech, const ButtonNames *names, const Game *game,
                        Obstacles *obstacles, const Canvas *canvas);
