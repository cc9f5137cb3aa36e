/* The table of kinds, generated from the list. */
#include "boss.h"
#include "character_class.h"

#define X(id, name) [KIND_##id] = &name##_class,
const CharacterClass *const KIND_CLASSES[KIND_COUNT] = {KIND_LIST(X)};
#undef X

const char *kind_name(Kind kind)
{
#define X(id, name) #name,
    static const char *const NAMES[] = {"none", KIND_LIST(X)};
#undef X
    return NAMES[kind];
}

const KindInfo *kind_info(Kind kind)
{
    return &KIND_CLASSES[kind]->info;
}

const char *character_pose(const World *world, const Character *character)
{
    return class_of(character)->pose(world, character);
}

Light character_light(const World *world, const Character *character)
{
    const CharacterClass *class = class_of(character);
    return class->light ? class->light(world, character) : (Light){0};
}

Light glimmer(const World *world, const Character *self)
{
    (void)world;
    (void)self;
    return (Light){.radius = 3 * CELL / 2};
}

bool always_latches(const Placement *placement)
{
    (void)placement;
    return true;
}

const char *state_pose(const World *world, const Character *self)
{
    (void)world;
    return class_of(self)->info.poses[self->state];
}

const char *idle_pose(const World *world, const Character *self)
{
    (void)world;
    (void)self;
    return "idle";
}

Placement placement_make(Kind kind, Cell cell)
{
    const KindInfo *info = kind_info(kind);
    Placement placement = {
        .kind = kind,
        .cell = cell,
        .facing = info->roles & ROLE_ENEMY ? -1 : 1,
        .parent = NO_PARENT,
    };
    for (int i = 0; i < MAX_OPTIONS; i++) {
        placement.options[i] = info->options[i].fallback;
    }
    return placement;
}

Character character_make(const Stage *stage, const Placement *placement, Vec feet)
{
    const CharacterClass *class = KIND_CLASSES[placement->kind];
    Character character = {
        .kind = (int32_t)placement->kind,
        .position = feet,
        .size = class->info.size,
        .facing = placement->facing,
        .body = class->body,
        .hit_points = class->hit_points,
    };
    if (class->info.roles & ROLE_BOSS) {
        boss_set_health(placement, &character);
    }
    if (class->setup) {
        class->setup(stage, placement, &character);
    }
    return character;
}
