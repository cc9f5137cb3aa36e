/* A few rows of stage, some buttons, and what must be true. The world is validated after every
 * tick. A scenario starts at the first call that needs it running; place things before that. */
#pragma once

#include "support/unit.h"

#include <kodama/sim/game.h>
#include <kodama/sim/hints.h>
#include <kodama/sim/signals.h>
#include <kodama/sim/snapshot.h>

enum {
    NOTHING = 0,
    LEFT = BUTTON_LEFT,
    RIGHT = BUTTON_RIGHT,
    UP = BUTTON_UP,
    DOWN = BUTTON_DOWN,
    JUMP = BUTTON_JUMP,
    ATTACK = BUTTON_ATTACK,
    THROW = BUTTON_THROW,
    DASH = BUTTON_DASH,
    PLANT = BUTTON_PLANT,
    RETRY = BUTTON_RETRY,
};

typedef struct {
    Stage stage;
    Start start;
    Game *game;
    int seen[EVENT_COUNT];      /* how often each event has happened */
    int last_tick[EVENT_COUNT]; /* and when last */
} Scenario;

#define SCENARIO(name)                    \
    static void name##_body(Scenario *s); \
    TEST(name)                            \
    {                                     \
        Scenario scenario = {0};          \
        name##_body(&scenario);           \
        scenario_free(&scenario);         \
    }                                     \
    static void name##_body(Scenario *s)

/* One code a cell. A short row goes on with its last code. Replaces any earlier stage. */
#define STAGE(s, columns, ...) scenario_draw(s, columns, (const char *const[]){__VA_ARGS__, NULL})
void scenario_draw(Scenario *s, int columns, const char *const *rows);
void scenario_free(Scenario *s);

Placement *place(Scenario *s, Kind kind, int x, int y);
/* For a test of what all enemies do: a tanuki in a disguise neither falls nor wounds. */
void place_undisguised(Scenario *s, Kind kind, int x, int y);
/* The first of the kind, counting from the top left. */
Placement *placed(Scenario *s, Kind kind);
void set_option(Placement *placement, const char *name, int32_t value);
void set_parent(Scenario *s, Placement *child, const Placement *parent);

/* The slot of the first placement of the kind. */
int32_t slot_of(Scenario *s, Kind kind);

/* A list of slots, for a placement's `on`, `off` or option of ids. */
#define LINKS(s, ...)                                            \
    stage_add_links(&(s)->stage, (const int32_t[]){__VA_ARGS__}, \
                    COUNT_OF(((int32_t[]){__VA_ARGS__})))

Game *game(Scenario *s);
void hold(Scenario *s, int buttons, int ticks);

/* Holds the buttons until the condition is true, and fails if that takes more ticks than `limit`.
 */
#define HOLD_UNTIL(s, buttons, limit, condition)            \
    for (int waited = 0; game(s), !(condition); waited++) { \
        assert_true(waited < (limit));                      \
        hold(s, buttons, 1);                                \
    }

/* Holds the buttons, and checks the condition after every tick. */
#define HOLD_WHILE(s, buttons, ticks, condition)       \
    for (int waited = 0; waited < (ticks); waited++) { \
        hold(s, buttons, 1);                           \
        assert_true(condition);                        \
    }

/* These may be changed, to set up what no stage can: an extreme speed, an exact place. */
Character *hero(Scenario *s);
Character *nth(Scenario *s, Kind kind, int index);
Character *the(Scenario *s, Kind kind);
void put(Scenario *s, Character *character, int x_px, int y_px);

/* Makes a wild enemy tame, as a blow would. Any other character stays as it is. */
Character *won(Scenario *s, Character *enemy);

Hero *hero_state(Scenario *s);
int count(Scenario *s, Kind kind);
int hearts(Scenario *s);
int tick(Scenario *s);
PlayState outcome(Scenario *s);
Tile tile_at(Scenario *s, int x, int y);
bool grounded(Scenario *s);
bool rides(Scenario *s, Kind kind);
bool poses(Scenario *s, const Character *character, const char *pose);

/* Only the test of the run itself says how fast that is, so that tuning it breaks no other. */
static inline Fixed run_speed(void)
{
    return hero_reach(0).speed;
}

/* The middle of its feet, in whole pixels. */
int x_of(const Character *character);
int y_of(const Character *character);

/* Holds the buttons until the hero stands again. Returns how far it rose, in pixels. */
int leap(Scenario *s, int buttons);
