/* What the rules tell a tool that looks for routes, so that it need know no kind by name. The rules
 * never read any of this. Each bound errs on the generous side: proofs rest on them. */
#pragma once

#include <kodama/sim/world.h>

/* How a character can help the hero to go where it could not go alone. Each type also covers all
 * that the character makes, throws or sends out. */
typedef enum {
    /* It may do anything, even take the hero through a wall, so nothing is proved of its stage.
     * This is assumed of every kind that has no `aid`. */
    AID_UNKNOWN,
    AID_NONE,
    AID_FOOTHOLD,     /* it can be stood on, and does not leave `area` unless it is shoved */
    AID_LAUNCH,       /* it throws what touches it, at most to the top of `area` */
    AID_WALKS,        /* it goes sideways or down, and rises only if something lifts it */
    AID_ROAMS,        /* it goes in any direction, but walls stop it */
    AID_PASSES_WALLS, /* it goes anywhere, but walls still stop a hero that it carries */
} AidType;

typedef struct {
    AidType type;
    Box area;
    int32_t teaches; /* ABILITY_ bits */
    /* With AID_WALKS: it is one body, which sends out nothing to stand on, and which throws the
     * hero no higher than a jump from its top would. */
    bool is_plain;
} Aid;

Aid stage_aid(const Stage *stage, int32_t slot);

/* What the character covers as the stage starts: its area if it has one, and otherwise its box. */
Box stage_place_box(const Stage *stage, int32_t slot);

/* What must happen before a sender's signal can hold. */
typedef enum {
    TRIGGER_UNKNOWN,
    TRIGGER_HERO, /* the hero has touched its place, or has taken it from afar as a rider can */
    TRIGGER_BODY, /* some solid body has touched its place */
} Trigger;

Trigger stage_trigger(const Stage *stage, int32_t slot);

/* How far beyond its own box a hero can put its stump; and take a pickup, on the right mount. */
enum { STUMP_REACH = 3 * CELL, FETCH_REACH = 4 * CELL };

/* Whether a mount was placed in this slot, and is gone. */
bool world_has_lost_mount(const World *world, const Stage *stage, int32_t slot);

/* All that a trap can crush or throw, from where it starts. False if its kind does not say. */
bool stage_danger(const Stage *stage, int32_t slot, Box *reach);

/* Whether every retry at this lantern starts at the lantern itself. If not, one may start on any
 * ground nearby that no wall parts from it, or on ground where the hero has stood. */
bool stage_lantern_is_safe(const Stage *stage, int32_t slot);

/* The most that the hero can do alone between two footholds. After going `x` sideways, its feet are
 * no higher above the last foothold than `rise`, nor than `(range - x) * fall / speed`. */
typedef struct {
    Fixed rise, range;
    Fixed speed, fall; /* a tick */
} Reach;

Reach hero_reach(int32_t abilities);

/* The slot of the character to which the one in this slot takes the hero, or 0. It does so while
 * it is on, when the hero presses up in front of it. The hero comes out with its feet in the
 * `area` of that other one's aid. */
int32_t stage_destination(const Stage *stage, int32_t slot);

/* The seconds of a boss's entrance and defeat that are still to be sat through. */
int32_t fight_seconds_to_wait(const Fight *fight);

/* How far the character is from being beaten, in steps that a player would call progress. */
int32_t character_resistance(const Character *character);
