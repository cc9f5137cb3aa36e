#include <kodama/store/inventory.h>

#include "name_set.h"

#include <kodama/sim/amulets.h>

static const char *heart_name(int index)
{
    static const char *const NAMES[MAX_EXTRA_HEARTS] = {"fourth", "fifth", "sixth"};
    return NAMES[index];
}

typedef struct {
    NameSet names;
    const int *prices;
} Catalogue;

/* The prices are in the order of the names. */
static const int HEART_PRICES[MAX_EXTRA_HEARTS] = {100, 250, 400};
static const int AMULET_PRICES[AMULET_COUNT] = {350, 150, 250, 100, 300, 150, 100, 200, 150, 60};
static const int HAT_PRICES[HAT_COUNT] = {0, 30, 50, 80, 120, 160, 250};
static const int SCARF_PRICES[SCARF_COUNT] = {0, 20, 20, 40, 40, 80, 150};

static const Catalogue CATALOGUES[WARE_TYPE_COUNT] = {
    [WARE_HEART] = {{heart_name, MAX_EXTRA_HEARTS}, HEART_PRICES},
    [WARE_AMULET] = {{amulet_name, AMULET_COUNT}, AMULET_PRICES},
    [WARE_HAT] = {{hat_name, HAT_COUNT}, HAT_PRICES},
    [WARE_SCARF] = {{scarf_name, SCARF_COUNT}, SCARF_PRICES},
};

NameSet ware_names(WareType type)
{
    return CATALOGUES[type].names;
}

int ware_count(WareType type)
{
    return CATALOGUES[type].names.count;
}

const char *ware_name(Ware ware)
{
    return CATALOGUES[ware.type].names.name(ware.index);
}

int ware_price(Ware ware)
{
    return CATALOGUES[ware.type].prices[ware.index];
}

void inventory_add_coins(Inventory *inventory, int32_t coins)
{
    inventory->coins += int_clamp(coins, -inventory->coins, MAX_COINS - inventory->coins);
}

bool inventory_owns(const Inventory *inventory, Ware ware)
{
    return ware_price(ware) == 0 || (inventory->bought[ware.type] >> ware.index & 1);
}

bool inventory_wears(const Inventory *inventory, Ware ware)
{
    switch (ware.type) {
    case WARE_AMULET:
        return inventory->worn_amulets >> ware.index & 1;
    case WARE_HAT:
        return inventory->outfit.hat == ware.index;
    case WARE_SCARF:
        return inventory->outfit.scarf == ware.index;
    default:
        return inventory_owns(inventory, ware);
    }
}

bool inventory_has_choice(const Inventory *inventory)
{
    const int32_t *bought = inventory->bought;
    return bought[WARE_AMULET] || bought[WARE_HAT] || bought[WARE_SCARF];
}

Offer inventory_offer(const Inventory *inventory, Ware ware)
{
    if (inventory_owns(inventory, ware)) {
        return OFFER_OWNED;
    }
    if (ware.type == WARE_HEART && ware.index > 0 &&
        !inventory_owns(inventory, (Ware){WARE_HEART, ware.index - 1})) {
        return OFFER_NOT_YET;
    }
    return inventory->coins < ware_price(ware) ? OFFER_TOO_DEAR : OFFER_OPEN;
}

bool inventory_buy(Inventory *inventory, Ware ware)
{
    if (inventory_offer(inventory, ware) != OFFER_OPEN) {
        return false;
    }
    inventory->coins -= ware_price(ware);
    inventory->bought[ware.type] |= 1 << ware.index;
    inventory_toggle(inventory, ware);
    return true;
}

static bool toggle_amulet(Inventory *inventory, int index)
{
    int32_t worn = inventory->worn_amulets ^ (1 << index);
    bool fits = __builtin_popcount((unsigned)worn) <= MAX_WORN_AMULETS;
    if (fits) {
        inventory->worn_amulets = worn;
    }
    return fits;
}

bool inventory_toggle(Inventory *inventory, Ware ware)
{
    if (!inventory_owns(inventory, ware)) {
        return false;
    }
    if (ware.type == WARE_AMULET) {
        return toggle_amulet(inventory, ware.index);
    }
    if (ware.type == WARE_HAT) {
        inventory->outfit.hat = ware.index;
    } else if (ware.type == WARE_SCARF) {
        inventory->outfit.scarf = ware.index;
    }
    return true;
}

Start inventory_equip(const Inventory *inventory, Start start)
{
    start.amulets = inventory->worn_amulets;
    start.extra_hearts = __builtin_popcount((unsigned)inventory->bought[WARE_HEART]);
    return start;
}
