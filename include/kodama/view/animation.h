/* Animations, and the controller that plays one. Time is in ticks.
 *
 *     Animator run = animator_start(art_animation(art, "player.run"));
 *     animator_advance(&run, 1);
 *     animator_draw(&run, list, draw_at(x, y, Z_HERO), TAG_FLARE);
 *
 * An Animator is a plain value. One with no animation, such as a zeroed one, draws nothing and has
 * ended. */
#pragma once

#include <kodama/sim/gear.h>
#include <kodama/view/draw_list.h>

/* Which optional layers show: the EQUIPMENT_ bits, TAG_FLARE, and TAG_GLARE, which is off for
 * a player who wants no flashes. */
typedef int32_t Tags;
enum {
    NO_TAGS = 0,
    TAG_FLARE = 1 << EQUIPMENT_COUNT,
    TAG_GLARE = TAG_FLARE << 1,
};

typedef struct {
    Sprite sprite;
    Tags tag;         /* NO_TAGS if it always shows */
    const char *name; /* the sprite's, by which a pack or a theme replaces it */
} FrameLayer;

typedef struct {
    double duration; /* above zero */
    int layer_count;
    const FrameLayer *layers; /* back to front */
} Frame;

typedef struct {
    bool loops;
    int frame_count; /* at least one */
    const Frame *frames;
} Animation;

typedef struct {
    const Animation *animation;
    int first, last; /* the frames in play */
    double time;     /* since the start of `first`, at speed 1 */
    double speed;
    bool loops; /* starts as the animation's own; free to change */
    bool held;
} Animator;

/* Plays all the frames, from the first, at speed 1. NULL is fine. */
Animator animator_start(const Animation *animation);

/* Starts the animation, unless it is already the one in play. */
void animator_play(Animator *animator, const Animation *animation);

void animator_advance(Animator *animator, double elapsed);

/* The two setters return false and change nothing for a value of zero or less. The total time is
 * that of one pass through the frames in play. */
bool animator_set_speed(Animator *animator, double speed);
bool animator_set_total_time(Animator *animator, double total);
double animator_total_time(const Animator *animator);

/* These return false and change nothing if the animation has no such frame. Frames count from 0,
 * and a range includes both ends. */
bool animator_start_from(Animator *animator, int frame);
bool animator_hold(Animator *animator, int frame);
bool animator_play_range(Animator *animator, int first, int last);

/* Whether its last frame's time is up; that frame stays on show. A loop or a hold never ends. */
bool animator_ended(const Animator *animator);

int animator_frame(const Animator *animator);

void animator_draw(const Animator *animator, DrawList *list, Draw draw, Tags tags);

/* Draws the animation as it is `time` after its start, for callers that keep no Animator. */
void animation_draw(const Animation *animation, double time, DrawList *list, Draw draw);
