#include <kodama/store/outfit.h>

const char *hat_name(int index)
{
    static const char *const NAMES[HAT_COUNT] = {"straw", "headband", "leaf",  "mushroom",
                                                 "fox",   "tengu",    "kabuto"};
    return NAMES[index];
}

const char *scarf_name(int index)
{
    static const char *const NAMES[SCARF_COUNT] = {"red",  "indigo", "moss", "wisteria",
                                                   "snow", "tiger",  "stars"};
    return NAMES[index];
}
