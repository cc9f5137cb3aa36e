/* Kinds of character, and what code outside the rules may know of one: its name, its code and the
 * options that a stage can give it. Its behaviour is private to src/sim/kinds/. */
#pragma once

#include <kodama/sim/geometry.h>
#include <kodama/sim/kind_list.h>

typedef enum {
    KIND_NONE, /* a free slot */
#define X(id, name) KIND_##id,
    KIND_LIST(X)
#undef X
        KIND_COUNT
} Kind;

/* The size of the arrays that hold a kind's options. No hash and no file depends on it, so if the
 * compiler finds a kind with more, raise it. */
enum { MAX_OPTIONS = 16 };

/* The value of an OPTION_COLUMN or OPTION_ROW that the stage does not give. */
#define OPTION_UNSET INT32_MIN

typedef enum {
    OPTION_NUMBER, /* a whole number from `min` to `max` */
    OPTION_COLUMN, /* an x inside the stage */
    OPTION_ROW,    /* a y inside the stage */
    OPTION_CHOICE, /* one of `choices`, stored as its index */
    OPTION_MOUNT,  /* the name or code of a kind with ROLE_MOUNT, stored as its Kind */
    OPTION_TEXT,   /* stored in Placement.text; the rules never read it */
    OPTION_LABEL,  /* a further text, stored as a number for stage_label */
    /* Other characters, by their ids, stored as a LinkList: see stage.h. It names at most `max` of
     * them, unless that is 0, and only those of the kinds in `choices`, unless that is NULL. */
    OPTION_IDS,
} OptionType;

/* A `key=value` cell of a stage. Every kind also takes `facing` and `id`, and one that receives
 * signals takes `on`, `off` and `needs`. */
typedef struct {
    const char *name;
    OptionType type;
    int32_t fallback, min, max;
    const char *const *choices; /* ends with NULL */
} OptionSpec;

enum {
    ROLE_ENEMY = 1 << 0,        /* harms the hero */
    ROLE_MOUNT = 1 << 1,        /* answers the reins; a burrow can send one out */
    ROLE_ENDS_STAGE = 1 << 2,   /* with one in the stage, the right edge does not clear it */
    ROLE_SPAWNED_ONLY = 1 << 3, /* made during play; a stage cannot place it */
    ROLE_NEEDS_PARENT = 1 << 4, /* watches its parent, and does not travel with it */
    ROLE_UNSEEN = 1 << 5,       /* has no picture */
    ROLE_SCENERY = 1 << 6,      /* drawn behind the other characters */
    ROLE_CHECKPOINT = 1 << 7,   /* a run can start here */
    ROLE_WAYPOINT = 1 << 8,     /* a hint: the route passes here */
    ROLE_PRIZE = 1 << 9,        /* optional, but the hero should be able to reach it */
    ROLE_BOSS = 1 << 10,        /* has an arena: see fight.h */
    ROLE_STATIONARY = 1 << 11,  /* it acts, but never leaves its place by itself */
    ROLE_PICKUP = 1 << 12,      /* the hero takes it */
    ROLE_SWITCHED = 1 << 13,    /* signals turn it on and off: it asks signal_is_on */
    ROLE_APPEARS = 1 << 14,     /* a signal can make it appear, as one can any enemy or pickup */
    ROLE_AREA = 1 << 15,        /* covers cells: its first options are AREA_OPTIONS */
    ROLE_MARKER = 1 << 16,      /* only names a place, which may be inside a wall */
    ROLE_DOOR = 1 << 17,        /* takes the hero to the character that its first option names */
    ROLE_WILD = 1 << 18,        /* a mount that is no ride until it has been struck */
    ROLE_KEY = 1 << 19,         /* once taken, it follows the hero to what it opens */
    ROLE_GHOST = 1 << 20,       /* passes through walls, and may start inside one */
    ROLE_FLOW = 1 << 21,        /* it is unseen, but the air or the water in its area shows it */
    ROLE_FLOOD = 1 << 22,       /* fills its area with water, as deep as its `as.flow.depth` */
    ROLE_CONTAINER = 1 << 23,   /* its children are inside it until its signal holds */
    ROLE_SPEAKS = 1 << 24, /* the view shows its text in pages, with the face that `who` names */
    ROLE_CAMERA = 1 << 25, /* its area directs the camera: see camera_zone.h */
    ROLE_JET = 1 << 26,    /* blows along a lane: see jet_in_slot in hazards.h */
};

/* The first options of a kind with ROLE_AREA. It covers `width` cells to the right and `height`
 * cells upward, its own cell included. */
enum { AREA_WIDTH, AREA_HEIGHT, FIRST_OPTION_AFTER_AREA };

#define AREA_OPTIONS(width, height)                                                      \
    [AREA_WIDTH] = {"width", OPTION_NUMBER, .fallback = (width), .min = 1, .max = 4096}, \
    [AREA_HEIGHT] = {"height", OPTION_NUMBER, .fallback = (height), .min = 1, .max = 4096}

/* The first option of a kind with ROLE_CONTAINER: the coins that it gives as it is opened. */
enum { CONTAINER_COINS };

typedef struct {
    const char *code; /* for a stage's grid; NULL if only its name will do */
    int32_t roles;
    Vec size;                   /* before options change it */
    const char *const *poses;   /* all that character_pose can answer; ends with NULL */
    const char *const *attacks; /* if it has several, each with its own sounds; ends with NULL */
    OptionSpec options[MAX_OPTIONS]; /* those in use come first, and have a name */
} KindInfo;

const char *kind_name(Kind kind);
const KindInfo *kind_info(Kind kind);
