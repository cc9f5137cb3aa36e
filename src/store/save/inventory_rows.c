/* The [inventory] of a save. */
#include "keys.h"

#include <kodama/csv/sections.h>

enum { VALUE = 1 };

/* The first rows are the sets of what has been bought, in the order of WareType. */
enum { KEY_COINS = WARE_TYPE_COUNT, KEY_WORN_AMULETS, KEY_HAT, KEY_SCARF, KEY_COUNT };

static const char *const KEYS[KEY_COUNT] = {"hearts", "amulets",      "hats",     "scarves",
                                            "coins",  "worn_amulets", "worn_hat", "worn_scarf"};

static void wear(Inventory *inventory, WareType type, int32_t worn, Csv *csv)
{
    for (Ware ware = {type, 0}; ware.index < ware_count(type); ware.index++) {
        if ((worn >> ware.index & 1) && !inventory_toggle(inventory, ware)) {
            csv_error(csv, VALUE, "\"%s\" is worn, but %s", ware_name(ware),
                      inventory_owns(inventory, ware) ? "there is no room for it"
                                                      : "no row above has bought it");
        }
    }
}

static void read_worn(Inventory *inventory, WareType type, Csv *csv)
{
    wear(inventory, type, name_set_read(csv, VALUE, ware_names(type)), csv);
}

void inventory_rows_read(Inventory *inventory, Csv *csv)
{
    while (section_next(csv)) {
        int key = -1;
        csv_choice(csv, 0, KEYS, KEY_COUNT, &key);
        if (key == KEY_COINS) {
            csv_int(csv, VALUE, 0, MAX_COINS, &inventory->coins);
        } else if (key == KEY_WORN_AMULETS) {
            read_worn(inventory, WARE_AMULET, csv);
        } else if (key == KEY_HAT || key == KEY_SCARF) {
            read_worn(inventory, key == KEY_HAT ? WARE_HAT : WARE_SCARF, csv);
        } else if (key >= 0) {
            inventory->bought[key] = name_set_read(csv, VALUE, ware_names((WareType)key));
        }
    }
}

void inventory_rows_write(const Inventory *inventory, CsvWriter *writer)
{
    csv_write_int_row(writer, KEYS[KEY_COINS], inventory->coins);
    for (int type = 0; type < WARE_TYPE_COUNT; type++) {
        name_set_write_row(writer, KEYS[type], inventory->bought[type], ware_names((WareType)type));
    }
    name_set_write_row(writer, KEYS[KEY_WORN_AMULETS], inventory->worn_amulets,
                       ware_names(WARE_AMULET));
    csv_write_text_row(writer, KEYS[KEY_HAT], hat_name(inventory->outfit.hat));
    csv_write_text_row(writer, KEYS[KEY_SCARF], scarf_name(inventory->outfit.scarf));
}
