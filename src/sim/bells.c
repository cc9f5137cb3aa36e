#include <kodama/sim/bells.h>

static bool comes_before(const Stage *stage, int32_t slot, int32_t other)
{
    Cell a = stage->placements[slot].cell;
    Cell b = stage->placements[other].cell;
    return a.x != b.x ? a.x < b.x : a.y < b.y;
}

Bells bells_of(const Stage *stage)
{
    Bells bells = {0};
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        if (stage->placements[slot].kind != KIND_BELL) {
            continue;
        }
        int32_t rank = bells.count;
        while (rank > 0 && comes_before(stage, slot, bells.slots[rank - 1])) {
            rank--;
        }
        if (rank < MAX_NUMBERED_BELLS) {
            bells.count = int_min(bells.count + 1, MAX_NUMBERED_BELLS);
            for (int32_t i = bells.count - 1; i > rank; i--) {
                bells.slots[i] = bells.slots[i - 1];
            }
            bells.slots[rank] = slot;
        }
    }
    return bells;
}

int32_t bells_bit(const Bells *bells, int32_t slot)
{
    for (int32_t i = 0; i < bells->count; i++) {
        if (bells->slots[i] == slot) {
            return 1 << i;
        }
    }
    return 0;
}

int32_t bells_taken(const Bells *bells, const World *world)
{
    int32_t taken = 0;
    for (int32_t i = 0; i < bells->count; i++) {
        taken |= world->characters[bells->slots[i]].done & DONE_COLLECTED ? 1 << i : 0;
    }
    return taken;
}
