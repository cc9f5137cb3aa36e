/* What the hero can do and what it carries, each as a set of bits. */
#pragma once

enum {
    ABILITY_SLASH = 1 << 0,
    ABILITY_THROW = 1 << 1,
    ABILITY_DASH = 1 << 2,
    ABILITY_PLANT = 1 << 3,
    ABILITY_COUNT = 4,
    ABILITIES_DEFAULT = ABILITY_SLASH | ABILITY_THROW | ABILITY_DASH | ABILITY_PLANT,
};

enum {
    EQUIPMENT_CAPE = 1 << 0,  /* takes one hit */
    EQUIPMENT_BLADE = 1 << 1, /* a longer slash */
    EQUIPMENT_CHARM = 1 << 2, /* thrown charms pierce */
    EQUIPMENT_COUNT = 3,
};

enum { ASSIST_NO_DAMAGE = 1 << 0, ASSIST_COUNT = 1 };

/* The names of the ability, the piece of equipment and the assist `1 << index`. */
const char *ability_name(int index);
const char *equipment_name(int index);
const char *assist_name(int index);
