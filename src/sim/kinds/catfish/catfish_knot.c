/* The catfish's weak point: the knot at the end of one whisker. Lightning guards it until the
 * catfish's own fry have carried the hero up. */
#include "catfish.h"
#include "harm.h"
#include "hero/hero.h"
#include "manager.h"

static const Vec KNOT = {PX(150), PX(332)}; /* ahead of its feet, and above them */
static const Fixed KNOT_RADIUS = PX(26);
static const Fixed CARRIED_HEIGHT = 3 * CELL;

enum { REEL_TICKS = 50 };

static Box knot_of(const Character *self)
{
    Vec knot = vec_add(self->position, vec(self->facing * KNOT.x, -KNOT.y));
    return box_grown((Box){knot.x, knot.y, knot.x, knot.y}, KNOT_RADIUS, KNOT_RADIUS);
}

/* Notes how high the fry have carried the hero. That lasts through jumps and while on the stump,
 * until the hero lands on anything else or in the water. */
static void watch_hero(Step *step, Character *self)
{
    const Character *hero = world_hero(step->world);
    const Character *mount = hero_mount(step->world);
    int32_t *carried = &self->as.catfish.carried;
    if (mount && handle_equals(mount->parent, handle_of(step, self))) {
        bool high = self->position.y - hero->position.y >= CARRIED_HEIGHT;
        if (high && *carried != CARRIED_HIGH) {
            /* The lightning goes out. */
            step_emit_at(step, EVENT_SWITCH, self, box_centre(knot_of(self)), 0);
        }
        *carried = int_max(*carried, high ? CARRIED_HIGH : CARRIED_LOW);
    } else if (hero_of(step)->in_water ||
               (hero->footing != FOOTING_AIR && !hero_is_on_stump(step->world))) {
        *carried = CARRIED_NOT;
    }
}

static void strike_knot(Step *step, Character *self)
{
    step_emit_at(step, catfish_is_bare(self) ? EVENT_HIT : EVENT_BLOCK, self,
                 box_centre(knot_of(self)), 0);
    if (!catfish_is_bare(self)) {
        return;
    }
    fry_dismiss(step, self);
    bool turning_point = boss_wound(step, self);
    self->as.catfish.turn = turning_point ? 0 : self->as.catfish.turn + 1;
    enemy_set_state(self, CATFISH_REELING,
                    self->hit_points > 0 ? REEL_TICKS : FIGHT_DEFEAT_TICKS / 2);
}

static bool is_surfaced(const Character *self)
{
    return self->state != CATFISH_WAITING && self->hit_points > 0;
}

/* The knot lies outside the catfish's box, so `hurt` is never called for it. The catfish therefore
 * looks for the blade and for charms itself. */
void catfish_resolve_blows(Step *step, Character *self)
{
    Hero *hero = hero_of(step);
    Box blade;
    if (catfish_is_open(self)) {
        watch_hero(step, self);
    }
    if (catfish_is_open(self) && !hero->slash_landed && world_slash_box(step->world, &blade) &&
        box_overlaps(blade, knot_of(self))) {
        hero->slash_landed = true;
        strike_knot(step, self);
    }
    for (int i = 0; i < MAX_CHARMS && is_surfaced(self); i++) {
        Character *charm = manager_find(step, hero->charms[i]);
        if (charm && catfish_is_open(self) && box_overlaps(character_box(charm), knot_of(self))) {
            harm_pop(step, charm);
            strike_knot(step, self);
        } else if (charm && box_overlaps(character_box(charm), character_box(self))) {
            step_emit_at(step, EVENT_BLOCK, self, charm->position, 0);
            harm_pop(step, charm);
        }
    }
}

/* A pogo misses it, because bouncing on its head would be a way over the wave. */
BlowResult catfish_hurt(Step *step, Character *self, Blow blow)
{
    Box blade;
    bool at_knot = catfish_is_open(self) && world_slash_box(step->world, &blade) &&
                   box_overlaps(blade, knot_of(self));
    return blow.type == BLOW_SLASH && is_surfaced(self) && !at_knot ? BLOW_BLOCKED : BLOW_MISSED;
}
