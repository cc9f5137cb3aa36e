/* The picture of one game: scenery, characters, effects and the HUD. It reads the game and never
 * changes it.
 *
 *     view_reset(view, game);
 *     each tick:  game_step(game, held); view_tick(view, game);
 *     each frame: view_draw(view, game, alpha, &list);
 *
 * Go on with both game_step and view_tick after the hero has died or cleared the stage: the view
 * plays out the death or the victory. */
#pragma once

#include <kodama/sim/game.h>
#include <kodama/stage/stage_file.h>
#include <kodama/store/outfit.h>
#include <kodama/view/art.h>
#include <kodama/view/ghost.h>

/* How long a death or a victory takes to play out; a retry or a card can follow then. */
enum { VIEW_DEATH_TICKS = 45, VIEW_VICTORY_TICKS = 90 };

/* With this much left, a flare is seen and heard to run out. */
enum { VIEW_FLARE_LOW_TICKS = 2 * TICKS_PER_SECOND };

typedef struct View View;

/* Free to change at any time, through view_options. */
typedef struct {
    bool hud;            /* with the banners and the signs' bubbles; starts on */
    bool shake;          /* starts on */
    bool flashes;        /* without them, blows and sparks are dim and nothing blinks; starts on */
    bool unasked_speech; /* starts on */
    bool boxes;          /* the rules' boxes, over the picture; starts off */
    int footer; /* rows at the foot of the target that are covered; a boss's bar goes above */
    int32_t known_bells;   /* found in earlier runs, as in sim/bells.h; they show as found */
    int32_t earlier_coins; /* the HUD counts them with those of the run */
} ViewOptions;

/* `art` is from art_load; it and `file` must outlive the view. NULL on failure, with the cause in
 * `problems`. */
View *view_create(Art *art, const StageFile *file, Problems *problems);
void view_destroy(View *view); /* NULL is fine */

/* The art and words of the stage's pack, which the view opens for itself. */
const Art *view_art(const View *view);

ViewOptions *view_options(View *view);

/* Dresses the hero, at any time. On failure it stays as it was, with the cause in `problems`. */
bool view_dress(View *view, Outfit outfit, Problems *problems);

/* Borrows the letters that the stage's signs need from the system's fonts, which would otherwise
 * stall the frame in which the hero first reads one. */
void view_prepare_texts(const View *view);

/* Sets what signs and banners call one button, such as TEXT_KEY("Space"). The name is copied. */
void view_name_button(View *view, Buttons button, const char *name);

/* Starts afresh on the game as it stands: before the first tick, and after any change to the game
 * other than a step. A retry is a step. */
void view_reset(View *view, const Game *game);

void view_tick(View *view, const Game *game);

/* Whether a speech is open. To let the player read it, call view_read with the buttons that have
 * just gone down, in place of both game_step and view_tick. Otherwise its pages turn by themselves.
 */
bool view_is_speaking(const View *view);
int32_t view_speaker(const View *view); /* its slot, or 0 */
void view_read(View *view, const Game *game, Buttons pressed);

/* Call this in place of view_tick after the game has been rewound. */
void view_tick_back(View *view, const Game *game);

/* From now on, draws the ghost as it was between two ticks of its run. NULL hides it. */
void view_show_ghost(View *view, const Ghost *ghost, int32_t from_time, int32_t to_time);

/* Adds a frame to the list. `alpha` runs from 0, the tick before the last, to 1, the last. */
void view_draw(View *view, const Game *game, float alpha, DrawList *list);

/* Returns where on the target a place in the stage is, as of the last tick. */
Point view_locate(const View *view, Vec place);

/* Whether the hero landed from a great height in the last tick. */
bool view_hero_slammed(const View *view);

/* Returns the width of the target that the view was last drawn on. */
int view_width(const View *view);

/* What is to be heard of the last tick that the rules know nothing of. */
typedef struct {
    const char *voice; /* the face whose voice made a sound, or NULL */
    bool thunder;
    bool sheltered; /* the hero is out of the weather */
} ViewSounds;

ViewSounds view_sounds(const View *view);
