/* The leaf: a press of jump in the air opens it, and the hero glides for as long as that is held. A
 * jump that is held from the ground is a plain one. */
#include "amulets/amulets.h"
#include "collision/sweep.h"
#include "hero/hero.h"
#include "walking.h"

static const Fixed GLIDE_SPEED = PX(2);
static const Fixed BRAKE = PX(3);

/* An early press is meant as a jump from what the hero is about to land on. If the leaf opened, the
 * landing would come too late for it. */
static bool is_about_to_jump(Step *step, const Character *hero)
{
    int32_t ticks = hero_of(step)->jump_buffer_ticks;
    Fixed fall = ticks * int_min(hero->velocity.y + ticks * GRAVITY / 2, FASTEST_FALL);
    return ticks > 0 && sweep_body(step, hero, SIDE_BOTTOM, fall).blocked;
}

void leaf_glide(Step *step)
{
    const Hero *state = hero_of(step);
    Character *hero = step_hero(step);
    int32_t *leaf = &amulet_state(step)->leaf;
    if (!(step->held & BUTTON_JUMP) || state->stun_ticks > 0 || hero_is_held(state)) {
        *leaf = LEAF_FOLDED;
    } else if ((step->pressed & BUTTON_JUMP) && state->jump_buffer_ticks > 0) {
        *leaf = LEAF_READY;
    }
    bool falls = hero->velocity.y > 0;
    if (*leaf == LEAF_READY && falls && !is_about_to_jump(step, hero)) {
        *leaf = LEAF_OPEN;
        amulet_emit(step, AMULET_LEAF, hero->position);
    } else if (*leaf == LEAF_OPEN && !falls) {
        *leaf = LEAF_READY; /* for a dash or a bounce */
    }
    if (*leaf == LEAF_OPEN && hero->velocity.y > GLIDE_SPEED) {
        hero->velocity.y = int_approach(hero->velocity.y, GLIDE_SPEED, BRAKE);
    }
}

void leaf_fold_on_landing(Step *step)
{
    if (world_hero(step->world)->footing != FOOTING_AIR) {
        amulet_state(step)->leaf = LEAF_FOLDED;
    }
}
