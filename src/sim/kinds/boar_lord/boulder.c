/* A piece of the roof that the great boar has shaken loose. It trembles, falls, and bursts on
 * whatever it meets; so the stump is a shelter, and a slash breaks it. */
#include "enemy.h"
#include "harm.h"
#include "hero/hero.h"

static const Fixed GRAVITY = PX(0.4);
static const Fixed FASTEST_FALL = PX(11);

/* Whoever makes one sets its timer to how long it stays lodged. */
enum { LODGED, TREMBLING, FALLING };
enum { TREMBLE_TICKS = 55 };

static void update(Step *step, Character *self)
{
    if (self->state == FALLING) {
        self->velocity.y = int_min(self->velocity.y + GRAVITY, FASTEST_FALL);
    } else if (enemy_time_is_up(self)) {
        enemy_set_state(self, self->state + 1, TREMBLE_TICKS);
        if (self->state == TREMBLING) {
            step_emit(step, EVENT_CRACK, self, 0);
        }
    }
}

static void burst(Step *step, Character *self)
{
    step_emit(step, EVENT_CRASH, self, 0);
    harm_pop(step, self);
}

static void resolve(Step *step, Character *self)
{
    if (self->state != FALLING) {
        return;
    }
    Box box = character_box(self);
    if (box_overlaps(box, character_box(world_hero(step->world)))) {
        hero_take_hit(step, self->position.x);
    }
    if (step_has_body(step, box, NULL) || terrain_holds(step->terrain, box) ||
        box.top >= step->stage->rows * CELL) {
        burst(step, self);
    }
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    static const char *const POSES[] = {"lodged", "tremble", "fall"};
    return POSES[self->state];
}

const CharacterClass boulder_class = {
    .info.roles = ROLE_ENEMY | ROLE_SPAWNED_ONLY,
    .info.size = {PX(36), PX(40)},
    .info.poses = WORDS("lodged", "tremble", "fall"),
    .body = BODY_SHOT,
    .update = update,
    .resolve = resolve,
    .hurt = enemy_burst,
    .pose = pose,
};
