/* A saved game's coins, what they have bought, and which of that is worn. */
#pragma once

#include <kodama/sim/world.h>
#include <kodama/store/outfit.h>

enum { MAX_COINS = 99999 };

typedef enum { WARE_HEART, WARE_AMULET, WARE_HAT, WARE_SCARF, WARE_TYPE_COUNT } WareType;

typedef struct {
    WareType type;
    int index; /* below ware_count */
} Ware;

int ware_count(WareType type);
const char *ware_name(Ware ware); /* in files, sprites and phrases */
int ware_price(Ware ware);        /* 0 for the clothes that the courier starts in */

/* A zeroed one is a new game's. Each set has a bit for each index. */
typedef struct {
    int32_t coins;
    int32_t bought[WARE_TYPE_COUNT];
    int32_t worn_amulets;
    Outfit outfit;
} Inventory;

void inventory_add_coins(Inventory *inventory, int32_t coins); /* keeps from 0 to MAX_COINS */

bool inventory_owns(const Inventory *inventory, Ware ware);
bool inventory_wears(const Inventory *inventory, Ware ware); /* a heart is, once it is owned */

/* Whether anything has been bought that can be put on or taken off. */
bool inventory_has_choice(const Inventory *inventory);

typedef enum {
    OFFER_OPEN,
    OFFER_OWNED,
    OFFER_NOT_YET, /* hearts are bought in their order */
    OFFER_TOO_DEAR,
} Offer;

Offer inventory_offer(const Inventory *inventory, Ware ware);

/* Pays for the ware, and wears it if there is room. False, with no change, unless it is on offer.
 */
bool inventory_buy(Inventory *inventory, Ware ware);

/* Puts a ware on, or takes an amulet off. False if it is not owned, or there is no room for it. */
bool inventory_toggle(Inventory *inventory, Ware ware);

/* The start with the hearts and the worn amulets added. */
Start inventory_equip(const Inventory *inventory, Start start);

static inline bool starts_have_same_purchases(Start a, Start b)
{
    return a.amulets == b.amulets && a.extra_hearts == b.extra_hearts;
}
