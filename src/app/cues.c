#include <kodama/app/cues.h>

#include <kodama/sim/character.h>
#include <kodama/view/chase_element.h>

#include <math.h>
#include <stdlib.h>

/* In the target's pixels. A thing is heard while any of it may show, and fades on its way out. */
enum { HEARING_MARGIN = 24, FADE_WIDTH = 96 };

static const float WIDEST_PAN = 0.7F;
static const float SOFTEST_LANDING = 0.35F;
static const float SLAM_RUMBLE = 0.6F; /* of a crash's */
static const Fixed HARDEST_FALL = PX(14);

/* Half of the run's animation. */
enum { STRIDE_TICKS = 12 };
static const Fixed SLOWEST_RUN = PX(3);

const char *const SOUND_NAMES[SOUND_COUNT] = {
#define X(id, name) #name,
    EVENT_LIST(X) SOUND_LIST(X)
#undef X
};

static bool outranks(Cue a, Cue b)
{
    return a.layer == b.layer ? a.volume > b.volume : a.layer == SOUND_FOREGROUND;
}

static void add(Cues *cues, Cue cue)
{
    for (int i = 0; i < cues->count; i++) {
        if (cues->items[i].sound == cue.sound) {
            cues->items[i] = outranks(cue, cues->items[i]) ? cue : cues->items[i];
            return;
        }
    }
    cues->items[cues->count++] = cue;
}

void cues_add(Cues *cues, int sound)
{
    add(cues, (Cue){.sound = sound, .layer = SOUND_FOREGROUND, .volume = 1});
}

/* What happens to the hero, or only ever at the hero's touch. */
static bool is_the_heros(const Event *event)
{
    switch (event->type) {
    case EVENT_CLEAR:
    case EVENT_COIN:
    case EVENT_LANTERN:
    case EVENT_PLANT:
    case EVENT_MOUNT_ATTACK:
    case EVENT_STUN:
    case EVENT_HEART:
    case EVENT_BELL:
    case EVENT_KEY:
    case EVENT_UNLOCK:
    case EVENT_LOCKED:
    case EVENT_ENTER:
    case EVENT_DOOR:
    case EVENT_EQUIP:
    case EVENT_LEARN:
        return true;
    default:
        return event->slot == HERO_SLOT;
    }
}

static float within(float value, float low, float high)
{
    return fmaxf(low, fminf(value, high));
}

static float nearness(Point at)
{
    int inside = int_min(int_min(at.x, TARGET_WIDTH - at.x), int_min(at.y, TARGET_HEIGHT - at.y));
    return within((float)(inside + HEARING_MARGIN) / FADE_WIDTH, 0, 1);
}

static float pan(Point at)
{
    return WIDEST_PAN * within(2 * (float)at.x / TARGET_WIDTH - 1, -1, 1);
}

static const char *source_of(const Event *event)
{
    if (event->type == EVENT_AMULET) {
        return amulet_name(__builtin_ctz((unsigned)event->value));
    }
    if (event_attack(event)) {
        return event_attack(event);
    }
    return event->kind == KIND_NONE ? NULL : kind_name(event->kind);
}

void cues_add_event(Cues *cues, const Event *event, Point at)
{
    bool by_boss = event->kind != KIND_NONE && (kind_info(event->kind)->roles & ROLE_BOSS);
    bool foreground = by_boss || is_the_heros(event);
    Cue cue = {
        .sound = (int)event->type,
        .source = source_of(event),
        .layer = foreground ? SOUND_FOREGROUND : SOUND_BACKGROUND,
        .volume = foreground ? 1 : nearness(at),
        .pan = pan(at),
    };
    if (event->type == EVENT_LAND) {
        cue.volume *= within((float)event->value / (float)HARDEST_FALL, SOFTEST_LANDING, 1);
    }
    if (cue.volume > 0) {
        add(cues, cue);
        cues_add_rumble(cues, event->type, cue.volume);
    }
}

/* Counting the world's ticks needs no memory, so it stays right through a retry or a reload. */
static bool foot_falls(const World *world)
{
    const Character *hero = world_hero(world);
    return world->run.state == STATE_PLAYING && hero->footing == FOOTING_GROUND &&
           abs(hero->velocity.x) >= SLOWEST_RUN && world->run.tick % STRIDE_TICKS == 0;
}

/* As if on the 4:3 target, so that what shows at the side of a wider one is heard too. */
static Point locate(const View *view, Vec place)
{
    Point at = view_locate(view, place);
    return (Point){at.x * TARGET_WIDTH / view_width(view), at.y};
}

static void add_end_of_flare(Cues *cues, const Run *run)
{
    if (run->state != STATE_PLAYING || run->hit_stop_ticks > 0) {
        return;
    }
    if (run->hero.flare_ticks == VIEW_FLARE_LOW_TICKS) {
        cues_add(cues, SOUND_FLARE_LOW);
    } else if (run->hero.flare_ticks == 1) {
        cues_add(cues, SOUND_FLARE_OUT);
    }
}

void cues_add_view(Cues *cues, const View *view)
{
    ViewSounds sounds = view_sounds(view);
    if (sounds.voice) {
        add(cues, (Cue){.sound = SOUND_VOICE,
                        .source = sounds.voice,
                        .layer = SOUND_BACKGROUND,
                        .volume = 1});
    }
    if (sounds.thunder) {
        add(cues, (Cue){.sound = SOUND_THUNDER, .layer = SOUND_BACKGROUND, .volume = 1});
    }
}

/* A chase is heard, and felt, from far beyond the view, by how near it is to the hero. */
static void add_chase(Cues *cues, const Event *event, const char *element, Point at)
{
    float volume = powf((float)event->value / CHASE_FULL, 2);
    add(cues, (Cue){.sound = (int)event->type,
                    .source = element,
                    .layer = SOUND_BACKGROUND,
                    .volume = volume,
                    .pan = pan(at)});
    cues_add_rumble(cues, event->type, volume);
}

void cues_add_game(Cues *cues, const Game *game, const View *view, const ThemeFile *theme)
{
    const Character *hero = world_hero(&game->world);
    const Character *mount = world_find(&game->world, hero->support);
    for (int i = 0; i < game->events.count; i++) {
        Event event = game->events.items[i];
        if (event.type == EVENT_MOUNT && mount) {
            event.kind = (Kind)mount->kind; /* it is the one underfoot that speaks */
        }
        Chase chase;
        if ((event.type == EVENT_SURGE || event.type == EVENT_ROAR) &&
            chase_in_slot(&game->world, game->stage, event.slot, &chase)) {
            add_chase(cues, &event, chase_element(&chase, theme_style(theme)),
                      locate(view, event.position));
        } else {
            cues_add_event(cues, &event, locate(view, event.position));
        }
    }
    for (int i = 0; i < cues->count; i++) {
        cues->items[i].theme = theme_style(theme);
    }
    if (view_hero_slammed(view)) {
        cues_add(cues, SOUND_SLAM);
        cues_add_rumble(cues, EVENT_CRASH, SLAM_RUMBLE);
    }
    add_end_of_flare(cues, &game->world.run);
    cues_add_view(cues, view);
    if (foot_falls(&game->world)) {
        /* In the background, so that running does not hush an enemy's warning. */
        add(cues, (Cue){.sound = SOUND_STEP,
                        .source = theme_footsteps(theme),
                        .layer = SOUND_BACKGROUND,
                        .volume = 1,
                        .pan = pan(locate(view, hero->position))});
    }
}
