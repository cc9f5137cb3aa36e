/* The vtable of a kind of character. Any function but `pose` may be NULL.
 *
 * A tick calls `update` on every character that is awake, then moves the bodies, then calls
 * `resolve`, `bump` and `touch`. So `update` states an intent, by setting the velocity, and never
 * changes a position. A kind with neither `update` nor `resolve` costs nothing until it is met. */
#pragma once

#include "side.h"

#include <kodama/sim/flow.h>
#include <kodama/sim/hints.h>
#include <kodama/sim/light.h>

#include <stddef.h>

typedef struct BossSite BossSite;
typedef struct Step Step;

/* Something that a body met as it moved, or that met it. */
typedef struct {
    Side side;        /* the side of this character that it is on */
    Character *other; /* NULL for a tile or the stage's edge */
    bool moving;      /* this character ran into it, and not the other way round */
    bool landing;     /* it has just become what this character stands on */
    Fixed speed;      /* of a landing */
} Contact;

typedef enum {
    BLOW_SLASH,
    BLOW_POGO,
    BLOW_CHARM,
    BLOW_SEED,
    BLOW_RETURNED_SEED, /* one that a slash has knocked back */
    BLOW_RAM,           /* a charging boar */
    BLOW_CLAW,          /* a wild enemy's claw, sickle or club */
    BLOW_SHIELD,        /* harmless, but it stops shots */
    BLOW_MOUNT,         /* the attack of a mount under the reins */
} BlowType;

typedef struct {
    BlowType type;
    int32_t direction; /* -1 leftward, 1 rightward, 0 from above or below */
} Blow;

typedef enum { BLOW_MISSED, BLOW_LANDED, BLOW_BLOCKED } BlowResult;

/* How a kind is carried by moving air and water: see drift.h. */
typedef struct {
    int32_t percent[MEDIUM_COUNT]; /* of a flow's speed that it takes on; below 0 goes against it */
    int32_t standing_percent;      /* of that, while it stands on something */
    Fixed sink_speed;              /* its own fall in an updraft: a faster updraft lifts it */
} Drifting;

typedef struct {
    KindInfo info;
    int32_t body; /* BODY_ flags */
    int32_t hit_points;
    int32_t attack_ticks;     /* the length of its `attack` */
    const Drifting *drifting; /* NULL for what suits its body: see drift.h */
    bool keeps_beat;          /* it reads Run.beat_ticks, which otherwise stands still */

    /* Applies the options to a character that is about to start. */
    void (*setup)(const Stage *stage, const Placement *placement, Character *self);
    void (*update)(Step *step, Character *self);
    /* Called once every body has moved. */
    void (*resolve)(Step *step, Character *self);
    void (*bump)(Step *step, Character *self, Contact contact);
    /* Called while the hero overlaps it. A solid body gets `bump` instead. */
    void (*touch)(Step *step, Character *self);
    BlowResult (*hurt)(Step *step, Character *self, Blow blow);
    /* A mount's attack, which starts when its rider attacks with the reins held. It is called once
     * every body has moved, on each of `attack_ticks` ticks, with an `age` that counts from 0. See
     * mount_attack.h. */
    void (*attack)(Step *step, Character *self, int32_t age);
    /* Called when it is crushed or falls out of the stage. Without this, it is removed. */
    void (*perish)(Step *step, Character *self);
    /* Called when a spring or the like has thrown it. */
    void (*launched)(Step *step, Character *self);
    /* For a mount that steam carries: called on each tick that it is in a jet. */
    void (*blown)(Step *step, Character *self, Side toward);
    /* For one with BODY_WAKES_ITSELF: whether it acts on a tick when the characters in `area`
     * do. */
    bool (*wakes)(const Character *self, Box area);
    /* Whether its signal holds: see wiring.h. An enemy's or a pickup's does once it is gone. */
    bool (*signal)(const Character *self);
    /* Whether one that is placed with these options can set DONE_LATCHED. */
    bool (*latches)(const Placement *placement);
    /* Called after a retry has put it back as it started, so that it can catch up with the DONE_
     * flags that were kept. One with an `on` or an `off` is also called as a run starts. */
    void (*restore)(const World *world, const Stage *stage, Character *self);
    /* Where it would soon crush or throw a hero that was put there. Enemies need not say. */
    Box (*danger)(const Character *self);
    const char *(*pose)(const World *world, const Character *self);
    /* How fast its top carries what stands there sideways, while it stays where it is. */
    Fixed (*belt_speed)(const Character *self);
    /* The light that it gives in a dark stage. */
    Light (*light)(const World *world, const Character *self);
    /* For one that moves the air or the water in its area: see flow_source.h. */
    Flow (*flow)(const Placement *placement);
    /* For one with ROLE_ENDS_STAGE. Without this, it is the main exit. */
    Exit (*exit)(const Placement *placement);
    /* A boss says what it needs of its stage: see boss_site.h. */
    void (*check_site)(BossSite *site);

    /* For the solver: see hints.h. Without `aid`, no stage with this kind is called impossible.
     * Without `resistance`, hit points are the measure. */
    Aid (*aid)(const Placement *placement, const Character *start);
    int32_t (*resistance)(const Character *self);
    Trigger trigger; /* of its `signal`; a pickup need not say */
} CharacterClass;

#define X(id, name) extern const CharacterClass name##_class;
KIND_LIST(X)
#undef X

extern const CharacterClass *const KIND_CLASSES[KIND_COUNT];

static inline const CharacterClass *class_of(const Character *character)
{
    return KIND_CLASSES[character->kind];
}

/* A list for KindInfo.poses or OptionSpec.choices. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* The `pose` of a kind that has only one, "idle". */
const char *idle_pose(const World *world, const Character *self);

/* The `light` of a kind that must be found in the dark, and lights little else. */
Light glimmer(const World *world, const Character *self);

/* The `pose` of a kind whose poses are in the order of its states. */
const char *state_pose(const World *world, const Character *self);

/* The `latches` of a kind that does, whatever its options. */
bool always_latches(const Placement *placement);

/* Values for `aid`, which answer AID_NONE, AID_WALKS, AID_ROAMS and AID_PASSES_WALLS. */
Aid no_aid(const Placement *placement, const Character *start);
Aid walking_aid(const Placement *placement, const Character *start);
Aid plain_walking_aid(const Placement *placement, const Character *start); /* with `is_plain` */
Aid roaming_aid(const Placement *placement, const Character *start);
Aid wall_passing_aid(const Placement *placement, const Character *start);

/* The `aid` of an area that carries bodies: AID_ROAMS, from all that it covers. */
Aid area_aid(const Placement *placement, const Character *start);

/* A character as it starts, before it is given a slot. */
Character character_make(const Stage *stage, const Placement *placement, Vec feet);
