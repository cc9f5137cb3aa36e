/* One slot of the character manager. Every field is an int32_t, so the struct has no padding and
 * snapshots and hashes can treat it as a row of numbers on any system. */
#pragma once

#include <kodama/sim/geometry.h>
#include <kodama/sim/kind.h>

enum { MAX_CHARACTERS = 4096, SLOT_WORDS = MAX_CHARACTERS / 64, HERO_SLOT = 0 };

typedef enum { FOOTING_AIR, FOOTING_GROUND, FOOTING_CHARACTER } Footing;

/* How a character takes part in collision. */
enum {
    BODY_SOLID = 1 << 0,          /* blocks, and is blocked by, tiles and other solid bodies */
    BODY_LOOSE = 1 << 1,          /* stands on things, takes slopes, is carried and lifted */
    BODY_PUSHES = 1 << 2,         /* shoves bodies, and crushes those that cannot move */
    BODY_ANCHORED = 1 << 3,       /* cannot be shoved */
    BODY_RIDEABLE = 1 << 4,       /* the hero can ride on top of it */
    BODY_HURTS_AT_SIDES = 1 << 5, /* and from below */
    BODY_HURTS_ON_TOP = 1 << 6,
    BODY_NIMBLE = 1 << 7,           /* slips round corners and steps up onto heads */
    BODY_DROPPING = 1 << 8,         /* passes the plank under its feet on its next move */
    BODY_STRETCHES = 1 << 9,        /* its top stays put when it moves up or down */
    BODY_SHOT = 1 << 10,            /* not solid, but stopped by tiles */
    BODY_ATTACHED = 1 << 11,        /* keeps its place beside its parent */
    BODY_WAKES_ITSELF = 1 << 12,    /* its kind's `wakes` is asked, however far away it is */
    BODY_SHEDS_RIDERS = 1 << 13,    /* what lands on top of it slides off */
    BODY_ARRIVING = 1 << 14,        /* it is appearing, and neither acts nor can be met as yet */
    BODY_HARMLESS_BEHIND = 1 << 15, /* BODY_HURTS_AT_SIDES leaves out its back */
    BODY_AIRY = 1 << 16,  /* not solid, but a charm meets it, and a slash at any side of the hero */
    BODY_SPURS = 1 << 17, /* it spurs the mount that it has stolen */
    /* Its reins steer up and down too. Up or down takes them, and they then stay held. */
    BODY_STEERS_FREELY = 1 << 18,
    BODY_NEVER_CRUSHES = 1 << 20, /* with BODY_PUSHES: it stops at a body that cannot move */
    /* The hero rides within its box, and not on top. With the reins held, a jump is the mount's. */
    BODY_ENCLOSES_RIDER = 1 << 22,
};

/* What has happened for good to the character that the stage placed in a slot. These outlive the
 * character, and a lantern keeps them through a retry. */
enum {
    DONE_REMOVED = 1 << 0,   /* it was beaten, won, taken or lost. A retry brings it back */
    DONE_COLLECTED = 1 << 1, /* it is taken or beaten for good: a retry does not bring it back */
    DONE_LATCHED = 1 << 2,   /* it was lit, pressed down or set off */
    DONE_APPEARED = 1 << 3,  /* a signal made it appear */
    DONE_UNLOCKED = 1 << 4,  /* the hero has brought its key to it */
    DONE_BITS = 5,           /* how many of these there are; snapshots keep no more */
};

typedef struct {
    int32_t kind;       /* Kind; KIND_NONE in a free slot */
    int32_t generation; /* how many characters this slot has held */
    Vec position;       /* the middle of its feet */
    Vec velocity;       /* per tick, not counting what carries it */
    Vec size;
    int32_t facing; /* -1 left, 1 right */
    int32_t body;   /* BODY_ flags */
    int32_t hit_points;
    int32_t footing; /* Footing */
    Handle support;  /* what it stands on, with FOOTING_CHARACTER */
    Handle parent;
    Handle thief;             /* the enemy that last stole this mount: see enemy_thief */
    int32_t hurt_ticks;       /* left until it can be hurt again */
    int32_t tame_ticks;       /* left until a wild enemy that has been won turns wild again */
    int32_t stun_ticks;       /* left for which an enemy is stunned, and does nothing by itself */
    int32_t harmless_ticks;   /* left for which its touch does not hurt the hero */
    int32_t attack_ticks;     /* left of the attack that a mount's rider asked for */
    int32_t done;             /* DONE_ flags */
    int32_t kept;             /* those flags as they were at the last lantern */
    int32_t extra_hit_points; /* that a boss's `hits` adds to its kind's; it may be below 0 */
    int32_t is_on;            /* whether its `on` or `off` had it on at the start of the tick */
    int32_t signal_ticks; /* left of an arrival, or of acting however far away; see also ambush.c */
    Vec drift; /* per tick: how far wind and moving water carry it, on top of its velocity */
    /* The rest belongs to the character's kind. */
    int32_t state;
    int32_t timer;
    union {
        /* An initializer zeroes a union's first member, so that member must cover all of it. */
        int32_t as_numbers[sizeof(KindFields) / sizeof(int32_t)];
        KindFields as;
    };
} Character;

static inline bool character_alive(const Character *character)
{
    return character->kind != KIND_NONE;
}

static inline Box character_box(const Character *character)
{
    return box_on_feet(character->position, character->size);
}
