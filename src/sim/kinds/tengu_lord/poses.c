/* Which picture shows each thing that the tengu lord does. */
#include "tengu_lord.h"

/* The poses that he strikes in every phase have a name for each. */
#define IN_EACH_PHASE(pose) pose, pose "_warded", pose "_crowned"

const char *const TENGU_POSES[] = {"wait",
                                   "unfurl",
                                   IN_EACH_PHASE("hover"),
                                   IN_EACH_PHASE("warn_feathers"),
                                   IN_EACH_PHASE("warn_gust"),
                                   "warn_dive",
                                   "warn_rain",
                                   IN_EACH_PHASE("sweep"),
                                   "dive",
                                   IN_EACH_PHASE("winded"),
                                   "dazed",
                                   "bowed",
                                   "tame",
                                   "ridden",
                                   "rage",
                                   "defeat",
                                   NULL};

const char *tengu_pose(const World *world, const Character *self)
{
    static const char *const FIGHT_POSES[] = {
        [FIGHT_NONE] = "wait", [FIGHT_ENTRANCE] = "unfurl", [FIGHT_DEFEAT] = "defeat"};
    static const char *const WARNINGS[][FIGHT_PHASES] = {
        [TENGU_FEATHERS] = {IN_EACH_PHASE("warn_feathers")},
        [TENGU_GUST] = {IN_EACH_PHASE("warn_gust")},
        [TENGU_DIVE] = {[TENGU_WARDED] = "warn_dive"},
        [TENGU_RAIN] = {[TENGU_CROWNED] = "warn_rain"},
    };
    static const char *const POSES[][FIGHT_PHASES] = {
        [TENGU_CIRCLING] = {IN_EACH_PHASE("hover")}, [TENGU_ATTACKING] = {IN_EACH_PHASE("sweep")},
        [TENGU_WINDED] = {IN_EACH_PHASE("winded")},  [TENGU_DAZED] = {[TENGU_WARDED] = "dazed"},
        [TENGU_BOWED] = {[TENGU_CROWNED] = "bowed"}, [TENGU_TAME] = {[TENGU_CROWNED] = "tame"},
        [TENGU_RAGING] = {"rage", "rage", "rage"},
    };
    FightState state = boss_fight_state(world, self);
    if (state != FIGHT_ON) {
        return FIGHT_POSES[state];
    }
    if (self->state == TENGU_WARNING) {
        return WARNINGS[tengu_next_attack(self)][boss_phase(self)];
    }
    if (tengu_is_diving(self)) {
        return "dive";
    }
    return enemy_is_ridden(world, self) ? "ridden" : POSES[self->state][boss_phase(self)];
}
