/* The flare, which the hero lights by landing on or striking three different enemies in a row. */
#include "amulets/amulets.h"
#include "hero/hero.h"
#include "manager.h"

#include <string.h>

void hero_count_head(Step *step, Handle enemy, Box box)
{
    Hero *hero = hero_of(step);
    for (int i = 0; i < FLARE_HEADS; i++) {
        if (handle_equals(hero->heads[i], enemy)) {
            return;
        }
    }
    hero->heads[hero->head_count++ % FLARE_HEADS] = enemy;
    step_emit_at(step, EVENT_HEAD, step_hero(step), vec(box_centre(box).x, box.top),
                 hero->head_count);
    if (hero->head_count >= world_flare_heads(step->world)) {
        ember_note_flare(step);
        hero->flare_ticks = FLARE_TICKS;
        step_emit(step, EVENT_FLARE, step_hero(step), 0);
    }
}

void hero_forget_heads(Hero *hero)
{
    if (hero->chain_ticks == 0) {
        hero->head_count = 0;
        memset(hero->heads, 0, sizeof hero->heads);
    }
}

void hero_gain_coins(Step *step, int32_t count, bool is_bonus)
{
    Hero *hero = hero_of(step);
    int32_t extra = hero->flare_ticks > 0 ? count : 0;
    hero->has.coins += count + extra;
    hero->has.bonus_coins += (is_bonus ? count : 0) + extra;
}
