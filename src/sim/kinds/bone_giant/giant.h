/* What the bone giant's files share. The boss itself is his skull. It decides everything in its
 * `resolve`, and on the next tick each of his parts works out its own place from that. */
#pragma once

#include "boss.h"

#include <kodama/sim/bone_giant.h>

typedef enum {
    GIANT_SLEEPING,
    GIANT_WAKING,
    GIANT_CHANGING, /* into the next form */
    GIANT_GLARING,
    GIANT_WARNING,
    GIANT_STRIKING,
    GIANT_OFFERING, /* his hand lies on the floor */
    GIANT_LIFTING,
    GIANT_OPEN,
    GIANT_REELING,
    GIANT_BEATEN,
} GiantState;

/* In the order of his class's `attacks`. */
typedef enum {
    GIANT_SLAM,
    GIANT_SWEEP,
    GIANT_FROST,
    GIANT_WEEP,
    GIANT_BITE,
    GIANT_COLLAPSE,
} GiantAttack;

enum {
    GIANT_ROUNDS = 3, /* in each form, each with its own attacks and its own place for the ember */
    GIANT_RIBS = 8,
    GIANT_AIMED_TICKS = 36,    /* at the end of a warning, in which his aim stays where it is */
    GIANT_LUNGE_TICKS = 14,    /* of a bite, before the jaws close */
    GIANT_SHAKING_TICKS = 100, /* of the floor, before it falls */
};

#define GIANT_STOREY PX(120) /* from one rib, or one ring of the whirl, to the next */
#define GIANT_MOUTH PX(24)   /* above the chin */

static inline Vec giant_place(const Character *giant, Fixed across, Fixed up)
{
    return vec_add(giant->as.giant.home, vec(across, -up));
}

static inline bool giant_is_at(const Character *giant, GiantState state, GiantAttack attack)
{
    return giant->state == (int32_t)state && giant->as.giant.attack == (int32_t)attack;
}

static inline bool giant_is_making(const Character *giant, GiantAttack attack)
{
    return giant_is_at(giant, GIANT_WARNING, attack) || giant_is_at(giant, GIANT_STRIKING, attack);
}

/* ---- bone_giant.c ---- */
int32_t giant_round(const Character *giant);
void giant_wound(Step *step, Character *giant);

/* ---- attacks.c ---- */
/* Announces one, with the `!` at this x and just above the hero. */
void giant_warn(Step *step, const Character *self, GiantAttack attack, Fixed x);
void giant_begin_attack(Step *step, Character *self);
void giant_take_aim(Step *step, Character *self);
void giant_strike(Step *step, Character *self);
/* Ends a round of attacks, and gives the hero a way to the ember. */
void giant_tire(Step *step, Character *self);
bool giant_has_snapped(const Character *self);
void giant_mark(const World *world, const Character *self, GiantFigure *figure);

/* ---- parts.c ---- */
void part_spawn(Step *step, const Character *giant, Kind kind, int32_t index, Vec feet);
/* The giant whose part it is. If he has gone, the part goes too, and this is NULL. */
const Character *part_owner(Step *step, Character *self);
/* Covers one part in `ease` of the way to the place, but goes no faster than `most`. */
void part_head_for(Character *self, Vec place, int32_t ease, Fixed most);
/* Makes it a platform that the hero can also jump up through. Call it once its velocity is set. */
void part_bear(Step *step, Character *self, bool bears);

/* ---- the parts' own files ---- */
void floor_lay(Step *step, const Character *giant, Fixed depth);
void ribs_spawn(Step *step, const Character *giant);
void whirl_spawn(Step *step, const Character *giant);
Vec ember_place(const Character *giant);
void ember_set_free(Step *step, const Character *giant);
