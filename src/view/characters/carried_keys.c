#include "carried_keys.h"

#include "draw_position.h"

#include <kodama/sim/signals.h>

#include <math.h>

enum { FLIGHT_TICKS = 12, LOCK_HEIGHT = 26, PADLOCK_TICKS = 40, PADLOCK_FADE_TICKS = 10 };

/* From the hero's feet, when it faces right: behind its scarf, and below the kodama. */
static const FloatPoint FIRST_PLACE = {-32, -18};
static const float KEY_SPACING = 13;
static const float CATCHING_UP = 0.2F;
static const float BOB_HEIGHT = 2;
static const float BOB_RADIANS_PER_TICK = 0.09F;
static const float GRAVITY = 0.25F;

static FloatPoint place_in_line(const CarriedKeys *keys, const Game *game, Point hero, int index)
{
    float behind =
        (FIRST_PLACE.x - KEY_SPACING * (float)index) * (float)world_hero(&game->world)->facing;
    float bob = BOB_HEIGHT * sinf((float)keys->clock * BOB_RADIANS_PER_TICK + (float)index);
    return (FloatPoint){(float)hero.x + behind, (float)hero.y + FIRST_PLACE.y + bob};
}

static bool is_shown(const CarriedKeys *keys, int32_t slot)
{
    for (int i = 0; i < keys->count; i++) {
        if (keys->items[i].slot == slot) {
            return true;
        }
    }
    return false;
}

static void unlock(const CarriedKeys *keys, const Game *game, int32_t receiver, Effects *effects)
{
    const Character *lock = &game->world.characters[receiver];
    Point at = art_point(lock->position);
    if (kind_info((Kind)lock->kind)->roles & ROLE_DOOR) {
        at.y -= LOCK_HEIGHT;
        Particle *padlock = effects_play(effects, "signal.padlock", at);
        padlock->velocity = (FloatPoint){0.8F * (float)world_hero(&game->world)->facing, -3.5F};
        padlock->gravity = GRAVITY;
        padlock->spin = 9;
        padlock->life = PADLOCK_TICKS;
        padlock->fade_ticks = PADLOCK_FADE_TICKS;
    }
    effects_spray(effects, SPRAY_SPARKLES, 8, at, 1);
    for (int32_t i = 0; i < signal_sender_count(game->stage, receiver, SENDERS_ON); i++) {
        for (const CarriedKey *key = keys->items; key < keys->items + keys->count; key++) {
            if (key->slot == signal_sender(game->stage, receiver, SENDERS_ON, i)) {
                particle_throw(effects_play(effects, "key.carried", key->track.to), at,
                               FLIGHT_TICKS, GRAVITY);
            }
        }
    }
}

/* One that has just been taken starts where it lay. */
static void add_new_keys(CarriedKeys *keys, const Game *game, Point hero)
{
    const Stage *stage = game->stage;
    for (int32_t slot = 0; slot < stage->placement_count && keys->count < MAX_SHOWN_KEYS; slot++) {
        if (key_is_carried(&game->world, stage, slot) && !is_shown(keys, slot)) {
            FloatPoint place = place_in_line(keys, game, hero, keys->count);
            for (int i = 0; i < game->events.count; i++) {
                const Event *event = &game->events.items[i];
                if (event->type == EVENT_KEY && event->slot == slot) {
                    place = float_point_of(art_point(vec_sub(event->position, vec(0, CELL / 2))));
                }
            }
            CarriedKey *key = &keys->items[keys->count++];
            *key = (CarriedKey){.slot = slot, .place = place};
            track_move(&key->track, float_point_rounded(place), true);
        }
    }
}

void carried_keys_tick(CarriedKeys *keys, const Game *game, Track hero, Effects *effects)
{
    keys->clock++;
    for (int i = 0; i < game->events.count; i++) {
        if (game->events.items[i].type == EVENT_UNLOCK) {
            unlock(keys, game, game->events.items[i].slot, effects);
        }
    }
    int kept = 0;
    for (int i = 0; i < keys->count; i++) {
        CarriedKey key = keys->items[i];
        if (key_is_carried(&game->world, game->stage, key.slot)) {
            FloatPoint goal = place_in_line(keys, game, hero.to, kept);
            key.place.x += (goal.x - key.place.x) * CATCHING_UP;
            key.place.y += (goal.y - key.place.y) * CATCHING_UP;
            track_move(&key.track, float_point_rounded(key.place), false);
            keys->items[kept++] = key;
        }
    }
    keys->count = kept;
    add_new_keys(keys, game, hero.to);
}

void carried_keys_draw(const CarriedKeys *keys, const Canvas *canvas)
{
    for (int i = 0; i < keys->count; i++) {
        Point at = canvas_between(canvas, keys->items[i].track);
        animation_draw(art_animation(canvas->art, "key.carried"), keys->clock, canvas->list,
                       canvas_draw_at(canvas, at, Z_HERO - 1));
    }
}
