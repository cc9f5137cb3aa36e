#include "character_class.h"

bool stage_danger(const Stage *stage, int32_t slot, Box *reach)
{
    const Character *start = &stage->start[slot];
    if (class_of(start)->danger) {
        *reach = class_of(start)->danger(start);
    }
    return class_of(start)->danger != NULL;
}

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

Aid plain_walking_aid(const Placement *placement, const Character *start)
{
    (void)placement;
    (void)start;
    return (Aid){.type = AID_WALKS, .is_plain = true};
}

Aid roaming_aid(const Placement *placement, const Character *start)
{
    (void)placement;
    (void)start;
    return (Aid){.type = AID_ROAMS};
}

Aid wall_passing_aid(const Placement *placement, const Character *start)
{
    (void)placement;
    (void)start;
    return (Aid){.type = AID_PASSES_WALLS};
}

Aid area_aid(const Placement *placement, const Character *start)
{
    (void)start;
    return (Aid){.type = AID_ROAMS, .area = placement_area(placement)};
}

Box stage_place_box(const Stage *stage, int32_t slot)
{
    const Placement *placement = &stage->placements[slot];
    return kind_info(placement->kind)->roles & ROLE_AREA ? placement_area(placement)
                                                         : character_box(&stage->start[slot]);
}

Trigger stage_trigger(const Stage *stage, int32_t slot)
{
    const Character *start = &stage->start[slot];
    if ((start->body & BODY_ATTACHED) || bits_has(stage->appearing, slot)) {
        return TRIGGER_UNKNOWN;
    }
    return class_of(start)->info.roles & ROLE_PICKUP ? TRIGGER_HERO : class_of(start)->trigger;
}

bool world_has_lost_mount(const World *world, const Stage *stage, int32_t slot)
{
    return slot < stage->placement_count &&
           (kind_info(stage->placements[slot].kind)->roles & ROLE_MOUNT) &&
           (world->characters[slot].done & DONE_REMOVED) && !world_find(world, (Handle){slot, 1});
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
