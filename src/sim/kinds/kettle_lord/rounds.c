/* The order of the kettle lord's forms: those that walk, those that fly, and then several in one
 * ride. The last is always his own. */
#include "kettle.h"

static const KettleRound ROUNDS[] = {
    {.gong_count = 1, .forms = {FORM_MUSHROOM}},
    {.gong_count = 1, .forms = {FORM_FROG}},
    {.gong_count = 1, .forms = {FORM_BOAR}},
    {.gong_count = 1, .forms = {FORM_CROW}},
    {.gong_count = 1, .forms = {FORM_LANTERN}},
    {.gong_count = 1, .forms = {FORM_UMBRELLA}},
    {3, {FORM_BOAR, FORM_FROG, FORM_CROW}, .has_decoy = true, .decoy = FORM_UMBRELLA},
    {3, {FORM_LANTERN, FORM_MUSHROOM, FORM_UMBRELLA}, .has_decoy = true, .decoy = FORM_FROG},
    {1, {FORM_KETTLE}, .has_decoy = true, .decoy = FORM_BOAR},
};

const KettleRound *kettle_round(const Character *self)
{
    int32_t full = boss_full_health(self);
    bool is_last = self->hit_points <= 1 && boss_phase(self) == FIGHT_PHASES - 1;
    int32_t round = (full - self->hit_points) * COUNT_OF(ROUNDS) / full;
    return &ROUNDS[is_last ? COUNT_OF(ROUNDS) - 1 : int_min(round, COUNT_OF(ROUNDS) - 1)];
}
