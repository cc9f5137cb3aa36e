#include "collision/vicinity.h"

void vicinity_fill(Vicinity *vicinity, Box region, const int32_t *slots, int32_t count)
{
    while (vicinity->count > 0) {
        bits_remove(vicinity->listed, vicinity->slots[--vicinity->count]);
    }
    vicinity->region = region;
    vicinity->crowded = false;
    for (int32_t i = 0; i < count && !vicinity->crowded; i++) {
        vicinity_add(vicinity, slots[i]);
    }
}

void vicinity_add(Vicinity *vicinity, int32_t slot)
{
    if (vicinity->count == VICINITY_CAPACITY) {
        vicinity->crowded = true;
        return;
    }
    vicinity->slots[vicinity->count++] = slot;
    bits_add(vicinity->listed, slot);
}

void vicinity_remove(Vicinity *vicinity, int32_t slot)
{
    for (int32_t i = 0; bits_has(vicinity->listed, slot); i++) {
        if (vicinity->slots[i] == slot) {
            vicinity->slots[i] = vicinity->slots[--vicinity->count];
            bits_remove(vicinity->listed, slot);
        }
    }
}
