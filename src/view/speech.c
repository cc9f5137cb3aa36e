#include "speech.h"

#include "chase_wall.h"

#include <kodama/sim/signals.h>
#include <kodama/view/phrases.h>
#include <kodama/view/text.h>

#include <string.h>

enum {
    PIXELS_A_TICK = 4,
    BLIP_TICKS = 5,
    LINGER_TICKS = 100, /* before a page turns by itself */
    /* Buttons that were being pressed for the game when a speech opened do not turn its page. */
    DEAF_TICKS = 15,
    TURN_BUTTONS = BUTTON_JUMP | BUTTON_ATTACK | BUTTON_UP,
    SKIP_BUTTON = BUTTON_DASH,
};

static const Vec TALKING_DISTANCE = {PX(72), PX(48)};

/* Nobody speaks unasked if an enemy is this near, or soon will be, or the hero would come back to
 * a blow. */
static const Vec QUIET_DISTANCE = {3 * CELL / 2, 2 * CELL};
enum { QUIET_TICKS = 45 };

/* What an area had to say is left for another visit, once the hero has gone this far from it. */
static const Fixed STALE_DISTANCE = 8 * CELL;

/* A boss has its last words once it has had time to fall. */
enum { LAST_WORDS_TICKS = FIGHT_DEFEAT_TICKS * 2 / 3 };

static int32_t roles_of(const Placement *placement)
{
    return kind_info(placement->kind)->roles;
}

static bool can_speak(const Stage *stage, int32_t slot)
{
    return (roles_of(&stage->placements[slot]) & ROLE_SPEAKS) && stage->placements[slot].text;
}

static bool is_on(const Game *game, int32_t slot)
{
    return receiver_is_on(&game->world, game->stage, slot);
}

static bool waits_for_signal(const Stage *stage, int32_t slot)
{
    return signal_sender_count(stage, slot, SENDERS_ON) > 0;
}

static void close_speech(Speech *speech)
{
    speech->speaker = 0;
    speech->blips = false;
}

void speech_interrupt(Speech *speech)
{
    close_speech(speech);
    memset(speech->due, 0, sizeof speech->due);
    speech->prompt_ticks = 0;
    speech->held_up = true;
}

void speech_reset(Speech *speech, const Game *game)
{
    const Stage *stage = game->stage;
    speech_interrupt(speech);
    speech->first = 0;
    for (int32_t slot = 1; slot < stage->placement_count; slot++) {
        if (can_speak(stage, slot)) {
            speech->first = speech->first ? speech->first : slot;
            speech->last = slot;
            if (waits_for_signal(stage, slot) && is_on(game, slot)) {
                bits_add(speech->said, slot);
            }
        }
    }
}

static bool find_page(const Speech *speech, SpeechContext context, int number, ScriptPage *page)
{
    const char *text = context.game->stage->placements[speech->speaker].text;
    Passage rest = stage_text_translate(context.art, text);
    bool found = true;
    for (int i = 0; found && i <= number; i++) {
        found = script_take_page(&rest, page);
    }
    return found;
}

/* Returns what follows the lines that the box holds, and gives their length. */
static const char *measure_lines(const Art *art, const char *text, int *length)
{
    *length = 0;
    for (int i = 0; i < SPEECH_LINES && *text; i++) {
        TextLine line = text_first_line(art, text, SPEECH_TEXT_WIDTH);
        *length += line.width;
        text = line.next;
    }
    return text;
}

static void show_lines(Speech *speech, SpeechContext context, const char *top)
{
    speech->top = top;
    speech->line_ticks = 0;
    speech->is_last = !*measure_lines(context.art, top, &speech->length) &&
                      !find_page(speech, context, speech->page_number + 1, &(ScriptPage){0});
}

static void open_page(Speech *speech, SpeechContext context, int number)
{
    ScriptPage page = {0};
    if (!find_page(speech, context, number, &page)) {
        close_speech(speech);
        return;
    }
    const Placement *placement = &context.game->stage->placements[speech->speaker];
    const char *face = script_face(placement, page);
    speech->face = face ? face : script_face(placement, (ScriptPage){0});
    speech->page_number = number;
    speech->language = language_chosen(context.art);
    stage_text_expand(context.names, page.words, speech->page, sizeof speech->page);
    show_lines(speech, context, speech->page);
}

static void open_speech(Speech *speech, SpeechContext context, int32_t slot)
{
    bits_add(speech->said, slot);
    bits_remove(speech->due, slot);
    speech->speaker = slot;
    speech->age = speech->prompt_ticks = 0;
    open_page(speech, context, 0);
}

static void turn_page(Speech *speech, SpeechContext context)
{
    const char *rest = measure_lines(context.art, speech->top, &(int){0});
    if (*rest) {
        show_lines(speech, context, rest);
    } else {
        open_page(speech, context, speech->page_number + 1);
    }
}

int speech_revealed(const Speech *speech)
{
    return speech->line_ticks * PIXELS_A_TICK;
}

static int ticks_to_reveal(const Speech *speech)
{
    return speech->length / PIXELS_A_TICK + 1;
}

/* The speaker's lips move while its own words come out. */
static void animate_speaker(const Speech *speech, SpeechContext context, int32_t slot, int age)
{
    const Placement *placement = &context.game->stage->placements[slot];
    const char *own = script_face(placement, (ScriptPage){0});
    bool talks = speech->speaker == slot && strcmp(speech->face, own) == 0 &&
                 speech_revealed(speech) < speech->length;
    Animator *animator = &context.sprites->items[slot].animator;
    *animator = animator_start(art_animationf(context.art, "%s.%s%s", kind_name(placement->kind),
                                              own, talks ? ".talk" : ""));
    animator_advance(animator, age);
}

/* A turn first brings out the rest of the lines. */
static void advance(Speech *speech, SpeechContext context, bool turns, bool skips)
{
    int32_t slot = speech->speaker;
    bool is_out = speech->line_ticks >= ticks_to_reveal(speech);
    speech->blips = !is_out && speech->line_ticks % BLIP_TICKS == 0;
    speech->age++;
    speech->line_ticks++;
    if (skips) {
        close_speech(speech);
    } else if (speech->language != language_chosen(context.art)) {
        open_page(speech, context, speech->page_number);
    } else if (turns && is_out) {
        turn_page(speech, context);
    } else if (turns) {
        speech->line_ticks = ticks_to_reveal(speech);
    }
    animate_speaker(speech, context, slot, speech->age);
}

void speech_read(Speech *speech, SpeechContext context, Buttons pressed)
{
    pressed = speech->age < DEAF_TICKS ? 0 : pressed;
    speech->held_up = true;
    advance(speech, context, pressed & TURN_BUTTONS, pressed & SKIP_BUTTON);
}

/* On something firm, and in no move that a pause would spoil. */
static bool hero_is_at_rest(const Game *game)
{
    const Run *run = &game->world.run;
    const Character *hero = world_hero(&game->world);
    const Character *support = world_find(&game->world, hero->support);
    bool stands =
        hero->footing == FOOTING_GROUND || (hero->footing == FOOTING_CHARACTER && support &&
                                            !(kind_info((Kind)support->kind)->roles & ROLE_MOUNT) &&
                                            support->velocity.x == 0 && support->velocity.y == 0);
    return stands && run->state == STATE_PLAYING && run->hit_stop_ticks == 0 &&
           run->hero.stun_ticks == 0 && run->hero.dash_ticks == 0 &&
           run->fight.state != FIGHT_ENTRANCE;
}

static bool is_quiet(const Game *game, const CharacterSprites *sprites)
{
    const World *world = &game->world;
    Box around = box_grown(character_box(world_hero(world)), QUIET_DISTANCE.x, QUIET_DISTANCE.y);
    for (int32_t i = 0; i < sprites->count; i++) {
        const Character *other = &world->characters[sprites->slots[i]];
        int32_t roles = kind_info((Kind)other->kind)->roles;
        Box now = character_box(other);
        Fixed travel = other->velocity.x * QUIET_TICKS;
        Box swept = {now.left + int_min(travel, 0), now.top, now.right + int_max(travel, 0),
                     now.bottom};
        /* A won wisp never leaves the hero's side, and would hush everyone for good. */
        bool is_companion = other->kind == KIND_WISP && signal_holds(world, sprites->slots[i]);
        /* A boss that looms behind the action is near a hero who merely stands in its arena. */
        bool looms = (roles & ROLE_SCENERY) && world->run.fight.ticks < TICKS_PER_SECOND / 2;
        if ((roles & ROLE_ENEMY) && !is_companion && !looms && box_overlaps(around, swept)) {
            return false;
        }
    }
    return world->crumbling.count == 0 && !chase_is_on(game);
}

static bool is_near_hero(const Game *game, int32_t slot, Fixed distance)
{
    const Placement *placement = &game->stage->placements[slot];
    Box hero = box_grown(character_box(world_hero(&game->world)), distance, distance);
    return (roles_of(placement) & ROLE_AREA) && box_overlaps(placement_area(placement), hero);
}

static void note_cue(Speech *speech, const Game *game, int32_t slot)
{
    bool is_wired = waits_for_signal(game->stage, slot);
    if ((is_wired || is_near_hero(game, slot, 0)) && is_on(game, slot)) {
        bits_add(speech->due, slot);
    } else if (!is_wired && (!is_on(game, slot) || !is_near_hero(game, slot, STALE_DISTANCE))) {
        bits_remove(speech->due, slot);
    }
}

/* Returns the first speaker that is due, or 0. */
static int32_t note_cues(Speech *speech, const Game *game)
{
    int32_t first_due = 0;
    for (int32_t slot = speech->last; slot >= speech->first; slot--) {
        if (can_speak(game->stage, slot) && !bits_has(speech->said, slot)) {
            note_cue(speech, game, slot);
        }
        first_due = bits_has(speech->due, slot) ? slot : first_due;
    }
    return first_due;
}

/* A boss that clears the stage never sends its signal, so whoever waits for it speaks during its
 * defeat. Returns that speaker, or 0. */
static int32_t last_words_due(const Speech *speech, const Game *game)
{
    const Fight *fight = &game->world.run.fight;
    if (fight->state != FIGHT_DEFEAT || fight->ticks < LAST_WORDS_TICKS ||
        game->world.run.state != STATE_PLAYING) {
        return 0;
    }
    for (int32_t slot = speech->first; slot <= speech->last; slot++) {
        if (can_speak(game->stage, slot) && !bits_has(speech->said, slot) &&
            signal_sender_count(game->stage, slot, SENDERS_ON) == 1 &&
            signal_sender(game->stage, slot, SENDERS_ON, 0) == fight->boss) {
            return slot;
        }
    }
    return 0;
}

static int32_t speaker_in_reach(const Game *game, const CharacterSprites *sprites)
{
    const World *world = &game->world;
    int32_t nearest = 0;
    Fixed least = TALKING_DISTANCE.x;
    for (int32_t i = 0; i < sprites->count; i++) {
        int32_t slot = sprites->slots[i];
        const Placement *placement = world_placement(world, game->stage, slot);
        Vec apart = vec_sub(world->characters[slot].position, world_hero(world)->position);
        if (placement && can_speak(game->stage, slot) && !(roles_of(placement) & ROLE_UNSEEN) &&
            int_abs(apart.x) < least && int_abs(apart.y) < TALKING_DISTANCE.y &&
            is_on(game, slot)) {
            nearest = slot;
            least = int_abs(apart.x);
        }
    }
    /* Up belongs to a door first. */
    return nearest && !world_door_in_reach(world, game->stage, game->workspace) ? nearest : 0;
}

void speech_tick(Speech *speech, SpeechContext context)
{
    const Game *game = context.game;
    if (!speech->first) {
        return;
    }
    Buttons held = (Buttons)game->world.run.held;
    bool asks = (held & BUTTON_UP) && !speech->held_up && !(held & BUTTON_ATTACK) &&
                !game->world.run.hero.climbing && !world_steers_freely(&game->world);
    speech->held_up = held & BUTTON_UP;
    speech->blips = false;
    int32_t due = context.speaks_unasked ? note_cues(speech, game) : 0;
    if (speech->speaker) {
        bool is_over =
            game->world.run.state != STATE_PLAYING || game->world.run.fight.state == FIGHT_ENTRANCE;
        advance(speech, context, speech->line_ticks > ticks_to_reveal(speech) + LINGER_TICKS,
                is_over);
        return;
    }
    bool is_at_rest = hero_is_at_rest(game);
    int32_t near = is_at_rest ? speaker_in_reach(game, context.sprites) : 0;
    speech->near = near ? near : speech->near;
    speech->prompt_ticks = int_approach(speech->prompt_ticks, near ? BUBBLE_TICKS : 0, 1);
    int32_t last_words = context.speaks_unasked ? last_words_due(speech, game) : 0;
    if (last_words) {
        open_speech(speech, context, last_words);
    } else if (near && asks) {
        open_speech(speech, context, near);
    } else if (due && is_at_rest && is_quiet(game, context.sprites) &&
               game->world.run.fight.state != FIGHT_DEFEAT) {
        open_speech(speech, context, due);
    }
}
