/* What happened during one tick. Sound and effects answer events, and never reach back into the
 * rules. An event's name is also the name of its sound. */
#pragma once

#include <kodama/sim/kind.h>

#include <stddef.h>

#define EVENT_LIST(X)                                                                         \
    X(JUMP, jump)                                                                             \
    X(LAND, land)      /* on the ground or a thing; value: the speed of the fall */           \
    X(MOUNT, mount)    /* on a mount; value: the heads toward the flare */                    \
    X(REINS, reins)    /* the hero takes them */                                              \
    X(DROP, drop)      /* through a plank */                                                  \
    X(HURT, hurt)      /* the hero loses a heart or the cape */                               \
    X(RETURN, return ) /* thorns put the hero back; at the new place */                       \
    X(DEATH, death)                                                                           \
    X(RETRY, retry) /* the world has started again */                                         \
    X(CLEAR, clear)                                                                           \
    X(COIN, coin)                                                                             \
    X(LANTERN, lantern) /* one is lit */                                                      \
    X(DEFEAT, defeat)   /* a character is beaten or crushed; value: its facing */             \
    X(TAME, tame)       /* a wild enemy is won */                                             \
    X(STEAL, steal)     /* an enemy has taken a mount */                                      \
    X(LEAP, leap)       /* a blow has sent the hero up again */                               \
    X(ROUSE, rouse)     /* it is about to turn wild again */                                  \
    X(SURGE, surge)     /* a chase begins; at its front */                                    \
    X(ROAR, roar)       /* it is on its way; at its front. value: how near, to 100 */         \
    X(SLASH, slash)                                                                           \
    X(POGO, pogo)                                                                             \
    X(THROW, throw)                                                                           \
    X(DASH, dash)                                                                             \
    X(PLANT, plant)   /* at the stump */                                                      \
    X(REFUSE, refuse) /* to plant; where the stump was wanted; value: a Refusal */            \
    X(HIT, hit)       /* a blow lands; at the point of impact */                              \
    X(BLOCK, block)   /* a blow is turned; at the point of impact */                          \
    X(POP, pop)       /* a shot or a stump vanishes */                                        \
    X(WARN, warn)     /* an attack is announced; value: see event_attack */                   \
    X(ATTACK, attack) /* it leaps, swoops, charges, spits or shoves */                        \
    X(CRASH, crash)   /* something heavy meets a wall */                                      \
    X(BREAK, break)   /* a cell is gone, at its middle; value: its Tile */                    \
    X(CRACK, crack)   /* a crumbling cell starts to give way */                               \
    X(SPLASH, splash) /* into or out of water; at the surface */                              \
    X(GRAB, grab)     /* the hero takes hold of a ladder or a rope */                         \
    X(CLIMB, climb)   /* and climbs another rung */                                           \
    X(SWELL, swell)   /* a flow is about to start; at its point nearest the hero */           \
    X(FLOW, flow)     /* it starts, or goes on; likewise */                                   \
    X(SECRET, secret) /* the hero has found one */                                            \
    X(OPEN, open)     /* a container; value: the coins that it gave */                        \
    X(SPRING, spring)                                                                         \
    X(SWITCH, switch) /* value: 1 pressed, 0 released */                                      \
    X(GATE, gate)     /* one starts to move */                                                \
    X(EMERGE, emerge) /* a burrow sends out a mount */                                        \
    X(HEART, heart)                                                                           \
    X(BELL, bell)                                                                             \
    X(EQUIP, equip)       /* value: the EQUIPMENT_ bit */                                     \
    X(LEARN, learn)       /* value: the ABILITY_ bit */                                       \
    X(RECHARGE, recharge) /* by a blow; value: the ABILITY_ bits that came back */            \
    X(HEAD, head)         /* one more counts toward the flare, at its top; value: how many */ \
    X(MOUNT_ATTACK, mount_attack) /* a mount starts the one that its rider asks for */        \
    X(STUN, stun)                 /* the hero stuns an enemy */                               \
    X(WHISTLE, whistle)           /* the hero calls a burrow's mount back */                  \
    X(FLARE, flare)                                                                           \
    X(ARENA, arena)       /* one closes behind the hero */                                    \
    X(ENTRANCE, entrance) /* a boss shows itself */                                           \
    X(PHASE, phase)       /* a boss begins its second or third; value: 1 or 2 */              \
    X(TRIUMPH, triumph)   /* a boss takes its last blow */                                    \
    X(SIGNAL, signal)     /* a receiver is switched, at its middle; value: 1 on, 0 off */     \
    X(KEY, key)           /* one is taken */                                                  \
    X(UNLOCK, unlock)     /* the hero brings a key to what it opens */                        \
    X(LOCKED, locked)     /* the hero tries a door that does not open */                      \
    X(ENTER, enter)       /* the hero steps into a door */                                    \
    X(DOOR, door)         /* and comes out of this one */                                     \
    X(APPEAR, appear)     /* a character starts to appear; value: 1 the first time */         \
    X(ARRIVE, arrive)     /* it is all there */                                               \
    X(AMULET, amulet)     /* one acts, at that place; value: its AMULET_ bit */

typedef enum {
#define X(id, name) EVENT_##id,
    EVENT_LIST(X)
#undef X
        EVENT_COUNT
} EventType;

typedef struct {
    EventType type;
    Kind kind;    /* of the character that it happened to; KIND_NONE for a cell */
    int32_t slot; /* of that character, which may be gone by now; -1 for a cell */
    Vec position; /* that character's feet, unless the list says otherwise */
    int32_t value;
} Event;

enum { MAX_EVENTS = 128 };

/* The events of one tick. If there are too many, the later ones are dropped, but some places are
 * kept for the hero's. */
typedef struct {
    int32_t count;
    Event items[MAX_EVENTS];
} Events;

const char *event_name(EventType type);

/* Which of its kind's `attacks` an EVENT_WARN or EVENT_ATTACK is about, or NULL. */
static inline const char *event_attack(const Event *event)
{
    bool named = (event->type == EVENT_WARN || event->type == EVENT_ATTACK) && event->value > 0;
    const char *const *attacks = named ? kind_info(event->kind)->attacks : NULL;
    return attacks ? attacks[event->value - 1] : NULL;
}

static inline bool events_include(const Events *events, EventType type)
{
    for (int32_t i = 0; i < events->count; i++) {
        if (events->items[i].type == type) {
            return true;
        }
    }
    return false;
}
