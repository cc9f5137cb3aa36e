#include <kodama/view/animation.h>

#include <float.h>
#include <math.h>

/* Speeds such as 1/3 have no exact double; without this a frame could start one tick late. */
static const double TIME_TOLERANCE = 1e-6;

/* The time, at speed 1, from the start of the range to the start of a frame. */
static double time_until(const Animator *animator, int frame)
{
    double time = 0;
    for (int i = animator->first; i < frame; i++) {
        time += animator->animation->frames[i].duration;
    }
    return time;
}

static double range_time(const Animator *animator)
{
    return animator->animation ? time_until(animator, animator->last + 1) : 0;
}

static bool has_frame(const Animator *animator, int frame)
{
    return animator->animation && frame >= 0 && frame < animator->animation->frame_count;
}

Animator animator_start(const Animation *animation)
{
    return (Animator){
        .animation = animation,
        .last = animation ? animation->frame_count - 1 : 0,
        .speed = 1,
        .loops = animation && animation->loops,
    };
}

void animator_play(Animator *animator, const Animation *animation)
{
    if (animator->animation != animation) {
        *animator = animator_start(animation);
    }
}

void animator_advance(Animator *animator, double elapsed)
{
    if (!animator->animation || animator->held || !(elapsed > 0)) {
        return;
    }
    double total = range_time(animator);
    animator->time += elapsed * animator->speed;
    if (animator->time + TIME_TOLERANCE >= total) {
        double passes = floor((animator->time + TIME_TOLERANCE) / total);
        animator->time = animator->loops ? animator->time - passes * total : total;
    }
}

bool animator_set_speed(Animator *animator, double speed)
{
    if (!(speed > 0) || speed > FLT_MAX) {
        return false;
    }
    animator->speed = speed;
    return true;
}

bool animator_set_total_time(Animator *animator, double total)
{
    return total > 0 && animator_set_speed(animator, range_time(animator) / total);
}

double animator_total_time(const Animator *animator)
{
    return animator->animation ? range_time(animator) / animator->speed : 0;
}

bool animator_play_range(Animator *animator, int first, int last)
{
    if (!has_frame(animator, first) || !has_frame(animator, last) || first > last) {
        return false;
    }
    animator->first = first;
    animator->last = last;
    animator->time = 0;
    animator->held = false;
    return true;
}

bool animator_start_from(Animator *animator, int frame)
{
    if (!has_frame(animator, frame)) {
        return false;
    }
    if (frame < animator->first || frame > animator->last) {
        animator_play_range(animator, 0, animator->animation->frame_count - 1);
    }
    animator->time = time_until(animator, frame);
    animator->held = false;
    return true;
}

bool animator_hold(Animator *animator, int frame)
{
    if (!animator_start_from(animator, frame)) {
        return false;
    }
    animator->held = true;
    return true;
}

bool animator_ended(const Animator *animator)
{
    return !animator->animation || (!animator->loops && !animator->held &&
                                    animator->time + TIME_TOLERANCE >= range_time(animator));
}

int animator_frame(const Animator *animator)
{
    double left = animator->time + TIME_TOLERANCE;
    int frame = animator->first;
    while (frame < animator->last && left >= animator->animation->frames[frame].duration) {
        left -= animator->animation->frames[frame++].duration;
    }
    return frame;
}

void animator_draw(const Animator *animator, DrawList *list, Draw draw, Tags tags)
{
    if (!animator->animation) {
        return;
    }
    const Frame *frame = &animator->animation->frames[animator_frame(animator)];
    for (int i = 0; i < frame->layer_count; i++) {
        if ((frame->layers[i].tag & ~tags) == 0) {
            draw_list_add(list, frame->layers[i].sprite, draw);
        }
    }
}

void animation_draw(const Animation *animation, double time, DrawList *list, Draw draw)
{
    Animator animator = animator_start(animation);
    animator_advance(&animator, time);
    animator_draw(&animator, list, draw, NO_TAGS);
}
