/* Every kind of character. A line here names the vtable `<name>_class` in src/sim/kinds/<name>.c,
 * the constant `KIND_<ID>`, and the name that stage files and animations use.
 * The order is part of every hash: append. */
#pragma once

#define KIND_LIST(X)      \
    X(PLAYER, player)     \
    X(WALKER, walker)     \
    X(SPIKY, spiky)       \
    X(COIN, coin)         \
    X(LANTERN, lantern)   \
    X(GOAL, goal)         \
    X(PLATFORM, platform) \
    X(SIGN, sign)
