/* Every kind of character. A line here names the vtable `<name>_class` in src/sim/kinds/<name>.c,
 * the constant `KIND_<ID>`, and the name that stage files and animations use. A boss has a folder
 * there, which it shares with what it sends out. The order is part of every hash: append. */
#pragma once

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
    X(BOULDER, boulder)
