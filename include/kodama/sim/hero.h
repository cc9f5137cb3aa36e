/* The hero's state beyond that of any character. Every field is an int32_t, as in Character. */
#pragma once

#include <kodama/sim/character.h>

enum {
    HERO_HEARTS = 3,
    HERO_SAFE_TICKS = 90,
    MAX_CHARMS = 3,
    DOOR_ENTER_TICKS = 16, /* the world stands still for these, as in a hit-stop */
    FLARE_HEADS = 3,
    FLARE_TICKS = 10 * TICKS_PER_SECOND,
    FLARE_CHAIN_TICKS = 90, /* for which a blow keeps the count of heads, even on the ground */
};

typedef enum { SLASH_AHEAD, SLASH_UP, SLASH_DOWN } SlashAim;

/* Why the kodama would not be planted. */
typedef enum { REFUSAL_SPENT, REFUSAL_NO_SPACE } Refusal;

/* Where the hero last stood on a mount. */
typedef struct {
    Handle mount; /* empty once the hero has been on firm ground */
    Vec feet;     /* the mount's */
    int32_t facing;
} LastRide;

/* What a lantern keeps for a retry. */
typedef struct {
    int32_t coins, bells;
    int32_t bonus_coins; /* those of the coins that came from enemies or from the flare */
    int32_t abilities;   /* ABILITY_ bits */
    int32_t equipment;   /* EQUIPMENT_ bits */
} Belongings;

/* It is ready while the press that asked for it is held, and opens once the hero falls. */
typedef enum { LEAF_FOLDED, LEAF_READY, LEAF_OPEN } Leaf;

/* A pogo's shock, which runs along the ground. */
typedef struct {
    Vec front;
    int32_t ticks; /* left; 0 if there is none */
} Shock;

enum { SHOCK_COUNT = 2 };

static inline int32_t shock_heading(int index)
{
    return index == 0 ? -1 : 1;
}

/* What the amulets keep track of. It stays zero while none is worn. */
typedef struct {
    int32_t twin_spent;  /* the second plant has been made */
    int32_t catch_spent; /* a charm that came back has given back the dash */
    int32_t leaf;        /* Leaf */
    Shock shocks[SHOCK_COUNT];
    Handle spent_guardian; /* the last mount that took a hit for the hero */
    int32_t gallop_ticks;  /* left of the mount's dash */
    int32_t gallop_cooldown_ticks;
    int32_t chime_ticks; /* left until the next chime */
} AmuletState;

typedef struct {
    Belongings has;
    Cell firm_cell;            /* the last firm ground, where thorns put the hero back */
    int32_t coyote_ticks;      /* ticks left in which to jump after leaving a ledge */
    int32_t jump_buffer_ticks; /* ticks left in which an early press still counts */
    int32_t jumping;           /* it is rising from a jump, which releasing the button cuts short */
    int32_t stun_ticks;        /* left without control */
    int32_t holds_reins;       /* 0 or 1 */
    int32_t air_speed; /* top speed until it lands, after a dash-jump or a leap off a mount */
    Handle leapt_from; /* the mount that it left with the reins held, which keeps pace below */
    int32_t in_water;
    int32_t climbing;     /* it holds a ladder or a rope */
    int32_t regrab_ticks; /* left until it can take hold of one again */
    int32_t adrift; /* wind and currents move it: it has stirred since it was last put somewhere */
    int32_t slash_ticks; /* left until the next slash */
    int32_t slash_aim;   /* SlashAim */
    int32_t slash_buffer_ticks;
    int32_t slash_landed; /* it has met a character, and will not strike another */
    int32_t throw_ticks;
    int32_t dash_ticks;          /* left of the dash */
    int32_t dash_cooldown_ticks; /* ticks left until the next dash on the ground */
    int32_t dash_spent, plant_spent;
    int32_t door;       /* the slot of the door that it is stepping into, or 0 */
    int32_t door_spent; /* up has been held since it last tried a door */
    Handle stump;
    Handle charms[MAX_CHARMS];
    int32_t head_count; /* different enemies landed on or struck, toward the flare */
    Handle heads[FLARE_HEADS];
    int32_t flare_ticks;       /* left */
    int32_t chain_ticks;       /* left of FLARE_CHAIN_TICKS */
    Handle reined_mount;       /* whose reins it holds, or held as it left the mount for the air */
    int32_t beaten_while_hurt; /* enemies, since the last one that dropped a heart */
    LastRide last_ride;
    int32_t remount_ticks;      /* left until thorns may put it back on that mount again */
    int32_t burrow_in_reach;    /* the slot of one that would answer a whistle, or 0 */
    int32_t plant_buffer_ticks; /* left for which a press waits for the place in front to clear */
    AmuletState amulet;
} Hero;

/* Whether it swims or climbs, and so does not fall. */
static inline bool hero_is_held(const Hero *hero)
{
    return hero->in_water || hero->climbing;
}
