#include "character_class.h"

Aid stage_aid(const Stage *stage, int32_t slot)
{
    const Character *start = &stage->start[slot];
    const CharacterClass *class = class_of(start);
    if (!class->aid) {
        return (Aid){.type = AID_UNKNOWN};
    }
    Aid aid = class->aid(&stage->placements[slot], start);
    /* A child is taken wherever its parent goes. */
    if ((start->body & BODY_ATTACHED) && aid.type != AID_NONE && aid.type != AID_UNKNOWN) {
        aid.type = AID_PASSES_WALLS;
    }
    return aid;
}

Aid no_aid(const Placement *placement, const Character *start)
{
    (void)placement;
    (void)start;
    return (Aid){.type = AID_NONE};
}

Aid walking_aid(const Placement *placement, const Character *start)
{
    (void)placement;
    (void)start;
    return (Aid){.type = AID_WALKS};
}

Aid roaming_aid(const Placement *placement, const Character *start)
{
    (void)placement;
    (void)start;
    return (Aid){.type = AID_ROAMS};
}

int32_t stage_destination(const Stage *stage, int32_t slot)
{
    const Placement *placement = &stage->placements[slot];
    bool is_door = kind_info(placement->kind)->roles & ROLE_DOOR;
    Links to = stage_links(stage, is_door ? placement->options[0] : 0);
    return to.count > 0 ? to.slots[0] : 0;
}

int32_t character_resistance(const Character *character)
{
    const CharacterClass *class = class_of(character);
    return class->resistance ? class->resistance(character) : character->hit_points;
}

int32_t fight_seconds_to_wait(const Fight *fight)
{
    int32_t ticks = FIGHT_DEFEAT_TICKS;
    if (fight->state == FIGHT_NONE || fight->state == FIGHT_ENTRANCE) {
        ticks += FIGHT_ENTRANCE_TICKS;
    }
    ticks -= fight->state == FIGHT_ON ? 0 : fight->ticks;
    return ticks / TICKS_PER_SECOND + (fight->state == FIGHT_NONE);
}
