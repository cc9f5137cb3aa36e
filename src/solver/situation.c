#include "situation.h"

#include "neighbours.h"
#include "senses.h"

/* How many ticks it is worth spending to come one tick nearer. */
enum { GREED = 4, COMPANY_CELLS = 3, WATCHED_CELLS = 40, ROUND_CELLS = 3 };

static const Fixed FAST = PX(7);

int64_t record_rank(const Record *record, int estimate)
{
    return (int64_t)GREED * record->left[estimate] + record->cost;
}

void record_assess(Record *record, const Guide *guide, const World *world)
{
    uint64_t chapter = guide_chapter(guide, world, record->bearing.leg);
    record->chapter_ticks = chapter == record->chapter ? record->chapter_ticks : 0;
    record->chapter = chapter;
    record->left[GUIDED] = guide_advise(guide, world, record->bearing.leg).left;
    record->left[DIRECT] =
        field_distance(&guide->direct, &guide->chart, world_hero(world)->position);
}

/* Characters made in play take whichever slot is free, so they are told apart only by kind. */
static int32_t identity_of(const Stage *stage, const World *world, int32_t slot)
{
    return world_placement(world, stage, slot) ? slot : -world->characters[slot].kind;
}

static uint64_t mix_cell(uint64_t hash, Cell cell)
{
    return mix(hash, (int64_t)cell.y * 2 * STAGE_MAX_SIDE + cell.x);
}

/* What a character is doing, and which way. */
static uint64_t mix_bearing(uint64_t hash, const Character *character)
{
    return mix(hash, (int64_t)character->state * 2 + (character->facing > 0));
}

static int32_t seat_for(uint64_t variety)
{
    return MERIT_SEATS + (int32_t)(variety % (SEAT_COUNT - MERIT_SEATS));
}

static int32_t moves_left(const Hero *hero)
{
    return hero->dash_spent + 2 * hero->plant_spent;
}

static uint64_t flight_key(uint64_t key, const World *world)
{
    const Character *hero = world_hero(world);
    int32_t climb = hero->velocity.y < -FAST ? 0 : hero->velocity.y < FAST / 2 ? 1 : 2;
    int32_t drift = int_sign(hero->velocity.x) * (int_abs(hero->velocity.x) > FAST ? 2 : 1);
    key = mix(mix(key, climb), drift);
    return mix(mix(key, moves_left(&world->run.hero)), hero->footing);
}

/* Being near a ride is a different place from being there alone. */
static int32_t company_of(const Stage *stage, const World *world, const Neighbours *near)
{
    for (int32_t i = 0; i < near->count && near->distances[i] <= COMPANY_CELLS * CELL; i++) {
        if (!(world->characters[near->slots[i]].body & BODY_STRETCHES)) {
            return identity_of(stage, world, near->slots[i]);
        }
    }
    return HERO_SLOT;
}

static int64_t lateness(const World *world, const Record *record)
{
    return (HERO_HEARTS - world_hero(world)->hit_points) * PATIENCE_TICKS - record->ticks;
}

static Claim hero_claim(const Stage *stage, const World *world, const Record *record,
                        const Neighbours *near)
{
    const Character *hero = world_hero(world);
    const Character *carrier = hero_carrier(world);
    Claim claim = {.key = mix_cell(record->chapter, cell_of_feet(hero->position))};
    if (carrier) {
        claim.type = PLACE_RIDE;
        claim.key =
            mix_bearing(mix(claim.key, identity_of(stage, world, hero->support.slot)), carrier);
    } else if (hero->footing == FOOTING_GROUND || world->run.hero.in_water) {
        claim.type = PLACE_FOOT;
        claim.key = mix(claim.key, company_of(stage, world, near));
    } else {
        claim.type = PLACE_AIR;
        claim.key = flight_key(claim.key, world);
    }
    claim.key = mix(claim.key, claim.type);

    uint64_t variety = mix((uint64_t)hero->facing, hero->position.x / (CELL / 2));
    for (int32_t i = 0; i < int_min(near->count, 2); i++) {
        variety = mix_cell(variety, cell_of_feet(world->characters[near->slots[i]].position));
    }
    claim.variety_seat = seat_for(variety);

    /* Farther on, higher up and rising faster, in px. */
    int64_t poise = (int64_t)record->left[GUIDED] * (CELL_PX / TICKS_A_CELL) +
                    (hero->position.y + 3 * hero->velocity.y) / FIXED_ONE;
    int32_t wounds = (HERO_HEARTS - hero->hit_points) * CELL_PX;
    claim.merits[SEAT_CHEAPEST] = record_rank(record, GUIDED);
    claim.merits[SEAT_BEST_POISED] = poise + wounds;
    claim.merits[SEAT_QUICKEST] = (int64_t)record->chapter_ticks + record->left[GUIDED] + wounds;
    claim.merits[SEAT_LATEST] = lateness(world, record);
    return claim;
}

static Claim thing_claim(const Stage *stage, const World *world, const Record *record, int32_t slot)
{
    const Character *thing = &world->characters[slot];
    const Character *hero = world_hero(world);
    uint64_t key = mix(mix(record->chapter, PLACE_THING), identity_of(stage, world, slot));
    const Character *carrier = hero_carrier(world);
    if (carrier && carrier != thing && !((carrier->body | thing->body) & BODY_RIDEABLE)) {
        /* Two things that keep their own time meet only when their rounds fall into step. */
        Cell cell = cell_of_feet(carrier->position);
        key =
            mix_bearing(mix_cell(key, (Cell){cell.x / ROUND_CELLS, cell.y / ROUND_CELLS}), carrier);
    }
    Vec way = vec_sub(thing->position, hero->position);
    return (Claim){
        .key = mix_bearing(mix_cell(key, cell_of_feet(thing->position)), thing),
        .type = PLACE_THING,
        .variety_seat = seat_for(mix_cell(0, cell_of_feet(hero->position))),
        .merits = {record_rank(record, GUIDED), vec_both_sides(way) / CELL,
                   record->left[GUIDED] / TICKS_A_CELL, lateness(world, record)},
    };
}

int32_t situation_claims(const Stage *stage, const World *world, const Record *record,
                         bool with_things, Claim *claims)
{
    Neighbours near = neighbours_find(stage, world, WATCHED_CELLS * CELL);
    int32_t count = 0;
    claims[count++] = hero_claim(stage, world, record, &near);
    for (int32_t i = 0; i < near.count && with_things && claims[0].type != PLACE_AIR; i++) {
        claims[count++] = thing_claim(stage, world, record, near.slots[i]);
    }
    return count;
}
