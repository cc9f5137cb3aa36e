/* The rules, as a pure function: a Start and a list of Buttons give the same World everywhere.
 *
 * A World holds no pointers and no floats, and nothing else holds game state. A Workspace only
 * makes a tick fast. Most callers want the Game of game.h, which bundles the two. */
#pragma once

#include <kodama/sim/amulets.h>
#include <kodama/sim/buttons.h>
#include <kodama/sim/cell_set.h>
#include <kodama/sim/events.h>
#include <kodama/sim/fight.h>
#include <kodama/sim/hero.h>
#include <kodama/sim/stage.h>

#include <stddef.h>

/* Raised whenever the same buttons could give another result. */
enum { RULES_VERSION = 2 };

/* How a run begins. All zero is the stage's own start. */
typedef struct {
    int32_t lantern;   /* the slot of the lantern to start at, or 0 */
    int32_t abilities; /* on top of the stage's */
    int32_t equipment;
    int32_t assists;
    int32_t amulets;      /* AMULET_ bits */
    int32_t extra_hearts; /* on top of HERO_HEARTS, up to MAX_EXTRA_HEARTS */
} Start;

/* Whether the run has anything from the shop, which no stage may need. */
static inline bool start_has_purchases(Start start)
{
    return start.amulets || start.extra_hearts;
}

static inline bool start_is_plain(Start start)
{
    return !start.lantern && !start.abilities && !start.equipment && !start.assists &&
           !start_has_purchases(start);
}

typedef enum { STATE_PLAYING, STATE_CLEARED, STATE_DEAD } PlayState;

const char *play_state_name(PlayState state);

/* The way in which a stage is cleared. Only a goal that says so is the secret one. */
typedef enum { EXIT_MAIN, EXIT_SECRET, EXIT_COUNT } Exit;

extern const char *const EXIT_NAMES[EXIT_COUNT + 1]; /* ends with NULL */

enum { MAX_CRUMBLING = 32, CRUMBLE_SHAKE_TICKS = 30 };

/* A crumbling cell that is shaking, or is gone and waits to come back. */
typedef struct {
    Cell cell;
    int32_t age; /* ticks since it was stepped on; 0 in an unused entry */
} Crumble;

typedef struct {
    int32_t count;
    Crumble cells[MAX_CRUMBLING]; /* the oldest first */
} Crumbling;

/* How the hero came to a lantern. If its place is unsafe, this tells a retry where to look. */
typedef struct {
    Vec feet;       /* when the hero last touched it */
    Cell firm_cell; /* the last firm ground before that */
} LanternVisit;

/* The state that belongs to no slot and no cell. Every field is an int32_t, as in Character. */
typedef struct {
    int32_t tick;    /* counts on through deaths and retries */
    int32_t state;   /* PlayState */
    int32_t exit;    /* Exit, once the stage is cleared */
    int32_t held;    /* the last tick's Buttons */
    int32_t pressed; /* presses made during a hit-stop */
    int32_t hit_stop_ticks;
    int32_t beat_ticks; /* played since the last retry, in a stage that keeps a beat */
    int32_t assists;
    int32_t retries;
    int32_t lantern; /* the slot of the last lantern touched, or 0 */
    Belongings kept; /* as they were at that lantern */
    LanternVisit visit;
    Hero hero;
    Fight fight;
    int32_t amulets, extra_hearts; /* as in the Start */
} Run;

typedef struct {
    Run run;
    Character characters[MAX_CHARACTERS];
    Crumbling crumbling;
    CellSet gone;      /* the cells that are broken or have crumbled away, and secrets found */
    CellSet kept_gone; /* those that were gone at the last lantern */
    /* Indexes of the characters, so that no tick or snapshot costs the array's capacity. */
    uint64_t live[SLOT_WORDS];
    uint64_t touched[SLOT_WORDS]; /* slots that may differ from the stage's start */
} World;

/* The spatial indexes and the buffers that a tick works in. It never changes a result. */
typedef struct Workspace Workspace;

Workspace *workspace_create(void);
void workspace_destroy(Workspace *workspace);

/* Indexes the world afresh. Call it after world_init, or after overwriting the world. */
void workspace_rebuild(Workspace *workspace, const World *world);

void world_init(World *world, const Stage *stage, Start start);

/* Plays one tick, and allocates nothing. Once the hero is dead only BUTTON_RETRY does anything, and
 * once the stage is cleared nothing does. */
void world_step(World *world, const Stage *stage, Buttons held, Workspace *workspace,
                Events *events);

/* The first broken invariant, such as a body inside a solid, or NULL. For tests. */
const char *world_validate(const World *world, const Stage *stage);

/* The hero keeps its slot when it dies. */
static inline const Character *world_hero(const World *world)
{
    return &world->characters[HERO_SLOT];
}

/* How many hearts the hero has when it is unhurt. */
static inline int32_t world_full_hearts(const World *world)
{
    return HERO_HEARTS + world->run.extra_hearts;
}

/* Whether the hero wears the amulet with this AMULET_ bit. */
static inline bool world_wears(const World *world, int32_t amulet)
{
    return world->run.amulets & amulet;
}

/* How many heads in a row light the flare. */
static inline int32_t world_flare_heads(const World *world)
{
    return FLARE_HEADS - world_wears(world, AMULET_EMBER);
}

/* Whether the twin amulet has its second plant to give. */
static inline bool world_has_twin_plant(const World *world)
{
    return world_wears(world, AMULET_TWIN) && !world->run.hero.amulet.twin_spent;
}

/* The mount that would take a hit for the hero just now, or NULL. */
const Character *world_guardian(const World *world);

/* The first live slot at or after `slot`, or -1. */
int32_t world_next_live(const World *world, int32_t slot);

/* NULL if the handle is empty or stale. */
static inline const Character *world_find(const World *world, Handle handle)
{
    const Character *character = &world->characters[handle.slot];
    bool current = character->generation == handle.generation && character_alive(character);
    return current ? character : NULL;
}

/* Whether it is the hero, and rides inside its mount. Only the mount can be thrown then. */
static inline bool body_is_enclosed(const World *world, const Character *body)
{
    const Character *mount = body == world_hero(world) ? world_find(world, body->support) : NULL;
    return mount && (mount->body & BODY_ENCLOSES_RIDER);
}

/* The stage's row for a character, with its options and text; NULL for one made during play. */
const Placement *world_placement(const World *world, const Stage *stage, int32_t slot);

/* The tile as it is now: air where one has been broken or has crumbled. */
Tile world_tile(const World *world, const Stage *stage, Cell cell);

/* Ticks for which a crumbling cell has been shaking, up to CRUMBLE_SHAKE_TICKS; otherwise 0. */
int32_t world_cell_shaking(const World *world, Cell cell);

/* What the character is doing, as one of its kind's poses: the animation is `<kind>.<pose>`. */
const char *character_pose(const World *world, const Character *character);

/* Where the hero's blade cuts on this tick. False if it does not. */
bool world_slash_box(const World *world, Box *box);

/* Writes the slots of the characters that overlap the box, in rising order, and returns how many
 * there are. `slots` must hold MAX_CHARACTERS. The cost depends on how many are near the box, and
 * not on the stage's size. */
int32_t workspace_query(const Workspace *workspace, Box box, int32_t *slots);

/* Whether the hero holds reins that steer up and down too, so that up means nothing else. */
bool world_steers_freely(const World *world);
