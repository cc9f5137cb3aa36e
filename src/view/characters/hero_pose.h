/* Which pose the hero is drawn in. The rules name the move. Where they say no more than "idle", the
 * view adds what follows a move, how the hero stands, and its habits. */
#pragma once

#include <kodama/sim/game.h>
#include <kodama/view/draw_list.h>

/* A landing shows in the hero's body from this speed on. */
enum { FIRM_FALL = PX(5) };

/* Something that the hero does after standing still for a while. */
typedef struct {
    const char *pose;
    const char *kodama_pose; /* NULL unless the kodama joins in */
    Point perch;             /* where it does so, from the feet of a hero who faces right */
} Habit;

/* A zeroed HeroPose is that of a hero who has just arrived. */
typedef struct {
    const char *move;       /* the rules' pose, as of the last tick */
    const char *recovery;   /* the pose that ends the last move, or NULL */
    const char *shown_over; /* the only pose of the rules that the recovery replaces */
    int recovery_ticks;     /* left */
    Fixed speed;            /* across, as of the last tick */
    Fixed fallen;           /* in this fall so far */
    bool slammed;           /* it landed from a great height in this tick */
    int push_ticks;         /* for which the hero has steered and got nowhere */
    int still_ticks;
    int next_habit;
    const Habit *habit; /* NULL if there is none now */
    int overhang;       /* art pixels by which a teetering hero is past the edge, to the right */
} HeroPose;

const char *hero_pose_tick(HeroPose *pose, const Game *game);
