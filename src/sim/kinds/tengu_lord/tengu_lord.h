/* What the tengu lord's files share. The height at which he is placed is the deck: his flock flies
 * there, and all his own heights count from it. */
#pragma once

#include "boss.h"

typedef enum {
    TENGU_CIRCLING, /* on his way to the next attack */
    TENGU_WARNING,
    TENGU_ATTACKING,
    TENGU_WINDED, /* the opening that follows every attack */
    TENGU_DAZED,  /* second phase: his ward is burst, and the blade bites */
    TENGU_BOWED,  /* third phase: his ward is burst, but he wears the crown */
    TENGU_TAME,   /* the crown is off, and he can be ridden */
    TENGU_RAGING, /* after a wound */
} TenguState;

typedef enum { TENGU_FEATHERS, TENGU_GUST, TENGU_DIVE, TENGU_RAIN } TenguAttack;

/* His phases, by what he wears. */
enum { TENGU_BARE, TENGU_WARDED, TENGU_CROWNED };

static inline Fixed tengu_deck(const Step *step)
{
    return step->stage->start[step->world->run.fight.boss].position.y;
}

/* ---- attacks.c ---- */
TenguAttack tengu_next_attack(const Character *self);
bool tengu_is_diving(const Character *self);
void tengu_warn(Step *step, Character *self);
void tengu_attack(Step *step, Character *self);

/* ---- poses.c ---- */
extern const char *const TENGU_POSES[];
const char *tengu_pose(const World *world, const Character *self);

/* ---- site.c ---- */
void tengu_check_site(BossSite *site);

/* ---- sun.c ---- */
void tengu_move_sun(Fight *fight, const Character *self);

/* ---- white_crow.c ---- */
/* Sends out a crow for each perch that has lost its own. */
void flock_refill(Step *step);
/* Sends one to keep under the hero, for when the fight is won in mid-air. */
void flock_catch_hero(Step *step);

/* ---- feather.c ---- */
/* It waits for `ticks`, harmless. Then it flies at the hero, or drops. */
void feather_poise(Step *step, Vec place, int32_t facing, int32_t ticks);
void feather_hang(Step *step, Vec place, int32_t ticks);

/* ---- whirlwind.c ---- */
void whirlwind_raise(Step *step, const Character *lord, bool is_gale);
