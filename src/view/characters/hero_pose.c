#include "hero_pose.h"

#include "draw_position.h"

#include <string.h>

enum {
    LAND_TICKS = 7,
    HARD_LAND_TICKS = 16,
    BOUNCE_TICKS = 12,
    SHEATHE_TICKS = 14,
    SKID_TICKS = 10,
    PUSH_DELAY_TICKS = 4, /* a turn passes through a standstill too */
    HABIT_TICKS = 2 * TICKS_PER_SECOND,
    HABIT_PERIOD_TICKS = 4 * TICKS_PER_SECOND,
    DOZE_TICKS = 6 * HABIT_PERIOD_TICKS,
};

static const Fixed GREAT_HEIGHT = 5 * CELL;
static const Fixed SKID_SPEED = PX(5);
static const Fixed TOE = PX(4); /* from the middle of the feet */

static const Habit HABITS[] = {
    {.pose = "tip_hat"}, {"hold_kodama", "cheer", {17, -22}}, {.pose = "study_blade"},
    {.pose = "stretch"}, {"wear_kodama", "cheer", {0, -40}},
};
static const Habit DOZE = {"doze", "asleep", {0, -30}};

static bool is(const char *pose, const char *name)
{
    return pose && strcmp(pose, name) == 0;
}

static void recover(HeroPose *pose, const char *recovery, const char *shown_over, int ticks)
{
    pose->recovery = recovery;
    pose->shown_over = shown_over;
    pose->recovery_ticks = ticks;
}

static void follow_moves(HeroPose *pose, const char *move, const Game *game)
{
    pose->recovery_ticks = int_max(pose->recovery_ticks - 1, 0);
    if (is(move, "idle") && (is(pose->move, "slash") || is(pose->move, "slash_up"))) {
        recover(pose, "sheathe", "idle", SHEATHE_TICKS);
    } else if (is(move, "idle") && !is(pose->move, "idle") && pose->speed >= SKID_SPEED) {
        recover(pose, "skid", "idle", SKID_TICKS);
    } else if (is(move, "rise") && is(pose->move, "pogo")) {
        recover(pose, "bounce", "rise", BOUNCE_TICKS);
    }
    pose->move = move;
    pose->speed = int_abs(world_hero(&game->world)->velocity.x);
}

static void follow_fall(HeroPose *pose, const Game *game)
{
    const Character *hero = world_hero(&game->world);
    pose->slammed = false;
    for (int i = 0; i < game->events.count; i++) {
        const Event *event = &game->events.items[i];
        if (event->type == EVENT_LAND && event->slot == HERO_SLOT && event->value >= FIRM_FALL) {
            pose->slammed = pose->fallen >= GREAT_HEIGHT;
            recover(pose, pose->slammed ? "land_hard" : "land", "idle",
                    pose->slammed ? HARD_LAND_TICKS : LAND_TICKS);
        }
    }
    bool falls = hero->footing == FOOTING_AIR && hero->velocity.y >= FIRM_FALL;
    pose->fallen = falls ? int_min(pose->fallen + hero->velocity.y, GREAT_HEIGHT) : 0;
}

static bool has_floor_at(const Game *game, Fixed x)
{
    const Character *thing = carrier_of(game, HERO_SLOT);
    if (thing && x >= character_box(thing).left && x < character_box(thing).right) {
        return true;
    }
    /* A box rests on a slope by its corner, so the floor may lie a little lower. */
    return ground_below(game, vec(x, world_hero(&game->world)->position.y), CELL / 2) != NO_GROUND;
}

/* How far the toes reach past an edge, in art pixels to the right; 0 if they do not. */
static int overhang_of(const Game *game)
{
    const Character *hero = world_hero(&game->world);
    for (int way = -1; way <= 1; way += 2) {
        Fixed toe = hero->position.x + way * TOE;
        Fixed heel = hero->position.x - way * (hero->size.x / 2 - 1);
        if (!has_floor_at(game, heel)) {
            continue;
        }
        int past = 0;
        while (past * ART_PX < hero->size.x && !has_floor_at(game, toe - way * past * ART_PX)) {
            past++;
        }
        if (past > 0) {
            return way * past;
        }
    }
    return 0;
}

/* Returns NULL for a hero who merely stands. */
static const char *stance_of(HeroPose *pose, const Game *game)
{
    int32_t held = game->world.run.held;
    if (pose->push_ticks == PUSH_DELAY_TICKS) {
        return "push";
    }
    if (held & (BUTTON_UP | BUTTON_DOWN)) {
        return held & BUTTON_DOWN ? "crouch" : "look_up";
    }
    if (pose->recovery_ticks > 0 && is(pose->shown_over, "idle")) {
        return pose->recovery;
    }
    if (pose->speed > 0) {
        return NULL;
    }
    pose->overhang = overhang_of(game);
    if (pose->overhang != 0) {
        return pose->overhang * world_hero(&game->world)->facing > 0 ? "teeter" : "teeter_back";
    }
    return NULL;
}

static const Habit *habit_of(HeroPose *pose, const Hero *hero)
{
    bool has_kodama = (hero->has.abilities & ABILITY_PLANT) && !hero->plant_spent;
    int phase = pose->still_ticks % HABIT_PERIOD_TICKS - (HABIT_PERIOD_TICKS - HABIT_TICKS);
    if (pose->still_ticks == DOZE_TICKS) {
        return &DOZE;
    }
    if (phase != 0) {
        return phase > 0 ? pose->habit : NULL;
    }
    const Habit *habit;
    do {
        habit = &HABITS[pose->next_habit];
        pose->next_habit = (pose->next_habit + 1) % COUNT_OF(HABITS);
    } while (habit->kodama_pose && !has_kodama);
    return habit;
}

const char *hero_pose_tick(HeroPose *pose, const Game *game)
{
    const Run *run = &game->world.run;
    const Character *hero = world_hero(&game->world);
    const char *move = character_pose(&game->world, hero);
    follow_moves(pose, move, game);
    follow_fall(pose, game);

    bool idle = is(move, "idle");
    bool steers = !(run->held & BUTTON_LEFT) != !(run->held & BUTTON_RIGHT);
    pose->push_ticks = idle && steers ? int_min(pose->push_ticks + 1, PUSH_DELAY_TICKS) : 0;
    pose->overhang = 0;
    const char *stance = idle ? stance_of(pose, game) : NULL;
    bool rests = idle && !stance && pose->speed == 0 && run->fight.state != FIGHT_ON;
    pose->still_ticks = rests ? int_min(pose->still_ticks + 1, DOZE_TICKS) : 0;
    pose->habit = habit_of(pose, &run->hero);

    if (idle && (stance || pose->habit)) {
        return stance ? stance : pose->habit->pose;
    }
    if (is(move, "throw") && hero->footing == FOOTING_AIR) {
        return "throw_air";
    }
    return pose->recovery_ticks > 0 && is(pose->shown_over, move) ? pose->recovery : move;
}
