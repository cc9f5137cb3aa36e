/* Every kind of character. A line here names the vtable `<name>_class` in src/sim/kinds/<name>.c,
 * the constant `KIND_<ID>`, and the name that stage files and animations use. A boss has a folder
 * there, which it shares with what it sends out.
 *
 * The order of the lines is part of every stage's hash, so add new ones at the end. */
#pragma once

#include <kodama/sim/geometry.h>
#include <kodama/sim/handle.h>

#define KIND_LIST(X)                  \
    X(PLAYER, player)                 \
    X(WALKER, walker)                 \
    X(SPIKY, spiky)                   \
    X(COIN, coin)                     \
    X(LANTERN, lantern)               \
    X(GOAL, goal)                     \
    X(PLATFORM, platform)             \
    X(SIGN, sign)                     \
    X(STUMP, stump)                   \
    X(CHARM, charm)                   \
    X(HOPPER, hopper)                 \
    X(FLYER, flyer)                   \
    X(CHARGER, charger)               \
    X(SPITTER, spitter)               \
    X(SEED, seed)                     \
    X(FLOATER, floater)               \
    X(GUARD, guard)                   \
    X(SPRING, spring)                 \
    X(SWITCH, switch)                 \
    X(GATE, gate)                     \
    X(BURROW, burrow)                 \
    X(HEART, heart)                   \
    X(BELL, bell)                     \
    X(SCROLL, scroll)                 \
    X(STRAW_CAPE, straw_cape)         \
    X(LONG_BLADE, long_blade)         \
    X(PIERCING_CHARM, piercing_charm) \
    X(WAYPOINT, waypoint)             \
    X(CATFISH, catfish)               \
    X(CATFISH_FRY, catfish_fry)       \
    X(CATFISH_RAFT, catfish_raft)     \
    X(CATFISH_SURGE, catfish_surge)   \
    X(CATFISH_IDOL, catfish_idol)     \
    X(TENGU_LORD, tengu_lord)         \
    X(WHITE_CROW, white_crow)         \
    X(FEATHER, feather)               \
    X(WHIRLWIND, whirlwind)           \
    X(SUNBEAM, sunbeam)               \
    X(BOAR_LORD, boar_lord)           \
    X(PIGLET, piglet)                 \
    X(TREMOR, tremor)                 \
    X(BOULDER, boulder)               \
    X(MARKER, marker)                 \
    X(ZONE, zone)                     \
    X(KEY, key)                       \
    X(DOOR, door)                     \
    X(MONKEY, monkey)                 \
    X(CHESTNUT, chestnut)             \
    X(BAT, bat)                       \
    X(WISP, wisp)                     \
    X(BRAZIER, brazier)               \
    X(WIND, wind)                     \
    X(UPDRAFT, updraft)               \
    X(CURRENT, current)               \
    X(WATERFALL, waterfall)           \
    X(FLOOD, flood)                   \
    X(POT, pot)                       \
    X(CHEST, chest)                   \
    X(SPEAKER, speaker)               \
    X(VOICE, voice)                   \
    X(CAMERA, camera)                 \
    X(CRAB, crab)                     \
    X(WEASEL, weasel)                 \
    X(ONI, oni)                       \
    X(FALLING_STONE, falling_stone)   \
    X(PENDULUM, pendulum)             \
    X(CRUSHER, crusher)               \
    X(PHANTOM_BLOCK, phantom_block)   \
    X(CHASE, chase)                   \
    X(LOOT, loot)                     \
    X(FIREBALL, fireball)             \
    X(KAPPA, kappa)                   \
    X(KOI, koi)                       \
    X(WAVE, wave)                     \
    X(BREAKER, breaker)               \
    X(BOAT, boat)                     \
    X(LIGHTNING, lightning)           \
    X(UMBRELLA, umbrella)             \
    X(DRIP, drip)                     \
    X(TANUKI, tanuki)                 \
    X(STEAM, steam)                   \
    X(GEYSER, geyser)                 \
    X(SCREEN, screen)                 \
    X(WHEEL, wheel)                   \
    X(CLOTH, cloth)                   \
    X(FLAME, flame)                   \
    X(FIRE, fire)                     \
    X(FOLD, fold)                     \
    X(TATAMI, tatami)                 \
    X(BONE_GIANT, bone_giant)         \
    X(GIANT_BONE, giant_bone)         \
    X(GIANT_RIB, giant_rib)           \
    X(GIANT_HAND, giant_hand)         \
    X(GIANT_EMBER, giant_ember)       \
    X(GIANT_TEAR, giant_tear)         \
    X(KETTLE_LORD, kettle_lord)       \
    X(GONG, gong)                     \
    X(TEA_DROP, tea_drop)             \
    X(TEA_CHESTS, tea_chests)         \
    X(PLUME, plume)                   \
    X(SEA_MONK, sea_monk)             \
    X(MONK_FIST, monk_fist)           \
    X(MONK_LADLE, monk_ladle)         \
    X(MONK_CROWN, monk_crown)         \
    X(MONK_BEAD, monk_bead)           \
    X(SKIFF, skiff)                   \
    X(FLUNG_STUMP, flung_stump)       \
    X(NOVICE, novice)

/* What a kind remembers besides the `state` and `timer` that every character has. A flyer reads its
 * own as `self->as.flyer.height`. A struct can be of any size, but holds only int32_t numbers. */
typedef union {
    struct {
        Handle mount;
        int32_t waited_ticks;      /* for which the hero has waited for a mount that is stuck */
        Fixed left_end, right_end; /* of where that mount has been */
        int32_t visit;             /* whether the hero has yet to come, is here, or has left */
    } burrow;
    struct {
        Fixed momentum;
    } charger;
    struct {
        Fixed momentum;
        int32_t climbing;      /* see slopes_launch */
        int32_t turning_ticks; /* for which the hero has been behind it */
    } crab;
    struct {
        Fixed momentum;
        int32_t climbing;
        int32_t afloat;
        int32_t dart_spent; /* until it lands */
    } weasel;
    struct {
        int32_t waited_ticks;   /* for which the hero has kept out of its reach */
        int32_t standing_ticks; /* left until a tame one sits down */
    } oni;
    struct {
        int32_t grips, side;     /* see surface.h */
        Fixed roll;              /* in the air, its speed to the right */
        Fixed low_end, high_end; /* of the surface that it touches */
        int32_t spin;            /* the way that it means to turn: 1 clockwise, or -1 */
        int32_t steering;        /* the direction that was held on the last tick */
    } wheel;
    struct {
        Vec home;
        int32_t weave, whole; /* in ticks of level flight */
        int32_t sway_ticks;
        int32_t struggles; /* that the hero has made in its grip */
    } cloth;
    struct {
        int32_t pace_ticks; /* from one cell to the next */
    } fire;
    struct {
        Vec hinge;
        Fixed length;
        int32_t upright; /* or on its way up */
    } fold;
    struct {
        Fixed speed;
    } tatami;
    struct {
        Vec home;
        Vec aim;         /* the velocity of a lunge or a dart */
        int32_t leaping; /* it is on its way up out of the water */
        int32_t wet;     /* see water_note_crossing */
    } kappa;
    struct {
        Fixed home_x;
        Fixed lip_y; /* of the waterfall that it last climbed */
        int32_t wet, leaping, climbing;
        int32_t has_swum;
        int32_t stranded;   /* it has touched land since it last swam */
        int32_t dive_ticks; /* for which it has been steered down */
        int32_t kick_spent; /* until it swims again */
    } koi;
    struct {
        Fixed end_x; /* of its breakers' way */
    } wave;
    struct {
        Fixed height, full_height, speed;
        Fixed range;         /* that it has yet to roll */
        Fixed run_up;        /* the length of land on which it would lose its full height */
        int32_t swept_ticks; /* for which it has carried the hero */
    } breaker;
    struct {
        Fixed home_x;
    } boat;
    struct {
        Box area, column;
        Vec target;
    } lightning;
    struct {
        Vec home;
    } floater;
    struct {
        Box area;            /* from its feet */
        int32_t is_periodic; /* it comes and goes */
        Fixed depth;         /* of a flood's water, above the bottom of its area */
    } flow;
    struct {
        Fixed height, left_end, right_end; /* of its patrol */
        Fixed dive_end;                    /* the height to which it pulls out of a dive */
    } flyer;
    struct {
        Fixed closed_height;
    } gate;
    struct {
        int32_t uneasy_ticks; /* for which the hero has been behind it */
    } guard;
    struct {
        int32_t afloat;
        Fixed leap_speed;        /* sideways */
        int32_t tongue_out;      /* in half cells */
        int32_t tongue_is_spent; /* it has struck something, and is on its way back */
    } hopper;
    struct {
        Vec home, far_end;
        /* The rest is for one on a track. Its place is at `distance`, unless it has been held up.
         */
        Box bounds;
        Fixed length, distance, last_distance;
        Fixed lag; /* that it has to make up, to be in step with others on the track */
        int32_t is_called, has_set_off; /* of a lift: ever; with its present rider */
        int32_t yielding_ticks;         /* left for which a lift backs away from the hero */
    } platform;
    struct {
        Box lane; /* from where it hangs down to the ground */
    } stone;
    struct {
        Vec hub;
        Box reach;
        Fixed length;      /* of the chain that is paid out */
        int32_t lag_ticks; /* that it has lost against a stump, and has yet to make up */
    } pendulum;
    struct {
        Box lane; /* all that it passes through */
        Vec home;
        Fixed speed;
    } crusher;
    struct {
        int32_t side;               /* that it blows toward */
        Fixed length, clear, reach; /* at most; up to what is in its way; now */
    } jet;
    struct {
        Box lane;             /* from the foot of its well to the top of its column */
        int32_t is_spent;     /* its lid has made this eruption's throw */
        int32_t pinned_ticks; /* for which its lid has lain on the hero */
    } geyser;
    struct {
        Vec home, way; /* to its far end */
        int32_t mode;
        int32_t is_out;       /* it is at its far end, or is bound there */
        int32_t pinned_ticks; /* for which it has pressed on the hero */
    } screen;
    struct {
        Fixed momentum;
        Fixed owed; /* the height that it has yet to lose for its speed; below 0, to gain */
        Fixed lift; /* the upward speed that steam or a rebound has given it */
        int32_t afloat;
        int32_t twirls;     /* its attack is the one for the ground */
        int32_t drips_left; /* the side of its last drip */
    } umbrella;
    struct {
        int32_t guise;
        int32_t beat;    /* how many it has sounded in a row */
        Fixed hero_fall; /* the hero's speed on the last tick */
        int32_t afloat;
    } tanuki;
    struct {
        Fixed distance;      /* of its front, along its way */
        Fixed halt_distance; /* to which it falls back */
        Fixed hero_distance; /* where the hero last was in its way */
        Vec hero_feet;       /* on the last tick */
        int32_t age_ticks;
    } chase;
    struct {
        Fixed range; /* that it has yet to fly */
    } seed;
    struct {
        Vec perch;    /* where it last sat on the ground */
        Handle mount; /* that it is leaping at */
        Handle loot;  /* the mount that it has stolen, and how it found that mount */
        Vec loot_place;
        int32_t loot_facing;
        int32_t mischief_ticks; /* left of a theft, or until the next */
        int32_t has_run;        /* since its last lob */
        int32_t afloat;
        Fixed tumble_x, tumble_speed;
    } monkey;
    struct {
        Handle thrower;
    } chestnut;
    struct {
        Vec roost;
        int32_t hangs;  /* there is rock above its roost */
        int32_t swoops; /* made since it left */
        Vec dive;       /* from the start of the swoop to the hero's head */
        int32_t dive_ticks;
        int32_t touch_ticks; /* for which the hero has overlapped it */
        Fixed pace;          /* of the hero's mount, as the swoop started */
    } bat;
    struct {
        Handle brazier; /* that it is going to light */
        int32_t angle;  /* on its orbit behind the hero */
    } wisp;
    struct {
        Fixed momentum;
        int32_t turn;           /* attacks made in this phase */
        int32_t bucks;          /* that the present rider has survived */
        int32_t patience_ticks; /* for which it will still bear a rider */
    } boar;
    struct {
        int32_t turn;    /* attacks made in this phase */
        int32_t strokes; /* that are left of this attack */
        Fixed goal_x;    /* where it swims to */
        int32_t carried; /* how high its fry have carried the hero: a CARRIED_ value */
    } catfish;
    struct {
        Vec place;      /* where it is spat to */
        int32_t manner; /* FryManner */
        int32_t life_ticks;
    } fry;
    struct {
        Fixed bed; /* it harms the hero down to here */
        int32_t roll_ticks;
        Handle breaker; /* the stump that has broken it */
    } surge;
    struct {
        int32_t turn;   /* attacks begun in this phase, less one */
        Fixed goal_x;   /* where he flies to; while he is tame, where the sunbeam is */
        int32_t seated; /* the hero has got onto him since he became tame */
    } tengu;
    struct {
        Fixed floor_y;
        Vec goal; /* where he flies to; in an opening, where the gong is */
        Handle gong;
        int32_t form;          /* KettleForm */
        int32_t gongs_rung;    /* in this round */
        int32_t decoy_is_over; /* likewise */
        int32_t bears_hero, was_mounted;
        int32_t beat_ticks; /* of the frog's crouch, or of the geyser */
    } kettle;
    struct {
        int32_t manner; /* PlumeManner */
    } plume;
    struct {
        int32_t dashed_through;
    } whirlwind;
    struct {
        int32_t perch; /* counted from the left */
    } white_crow;
    struct {
        Fixed sea_y, goal_x;
        int32_t has_launched; /* his skiffs */
        int32_t turn;         /* rounds made in this phase */
        int32_t stroke;       /* attacks begun in this round */
        Handle skiff;         /* that his fist was last raised over */
        int32_t ring_angle;   /* of his first bead */
        int32_t bolt_ticks;   /* left of a marking and its strike */
        Fixed bolt_x;
        Vec bolt_target;
        int32_t progress; /* of the hero toward the next wound, for the solver */
    } monk;
    struct {
        Handle skiff;  /* under the fist */
        Fixed goal_y;  /* of the ladle */
        int32_t index; /* of a bead on the ring */
    } monk_part;
    struct {
        Vec home;    /* the middle of his floor */
        Vec aim;     /* the feet of the hand or the jaws that strike */
        Fixed level; /* at which the hero last stood */
        int32_t is_assembled;
        int32_t form;         /* GiantForm */
        int32_t turn;         /* attacks begun in this round */
        int32_t attack, side; /* the last GiantAttack, and the side that it came from */
        int32_t clock;        /* of his breath */
        int32_t angle, spin;  /* of the whirl */
        int32_t nearness;     /* of the hero to the ember, for the solver */
    } giant;
    struct {
        int32_t index; /* among those of its kind */
    } giant_part;
    struct {
        Box area; /* from its feet */
    } zone;
    struct {
        int32_t lock; /* what keeps it shut, if anything */
    } door;
} KindFields;
