#include "signal_links.h"

#include "draw_position.h"

#include <kodama/sim/signals.h>
#include <kodama/view/colors.h>
#include <kodama/view/text.h>

#include <math.h>

enum {
    SPARK_SPACING = 12,
    SHUT_TICKS_A_PIXEL = 4,
    MARK_RADIUS = 3,
    MARK_LIFT = 12,             /* over the sender, which clears the thorns round a switch */
    ARCH_SHARE = 10,            /* the string arches by this part of its width */
    LONGEST = 64 * CELL_ART_PX, /* a longer one would lead a player nowhere */
    MOST_STRINGS = 3,           /* to one receiver; more would be a tangle */
    MOST_LAMPS = 6,             /* more are counted in figures */
    LAMP_SPACING = 10,
    FLAME_TICKS = 24,
    Z_LINK = Z_FRONT_TILES + 1,
    Z_LAMP = Z_LINK + 2,
};

static const float FLAME_GRAVITY = 0.35F;

static void draw_diamond(const Canvas *canvas, Point place, int radius, Color color, int z)
{
    Point at = canvas_draw_at(canvas, place, z).at;
    for (int y = -radius; y <= radius; y++) {
        int half = radius - int_abs(y);
        draw_list_fill(canvas->list, (Rect){at.x - half, at.y + y, 2 * half + 1, 1}, color, z);
    }
}

static void draw_spark(const Canvas *canvas, Point place, int radius, Color color)
{
    draw_diamond(canvas, place, radius + 1, COLOR_INK, Z_LINK);
    draw_diamond(canvas, place, radius, color, Z_LINK + 1);
}

static Color color_of(bool holds)
{
    return holds ? COLOR_GOLD : COLOR_FROST;
}

/* Links end low on a gate, since a tall one's top may be out of view, and over a door. */
static Point socket_of(const Character *receiver, Point feet)
{
    int height = art_px(receiver->size.y);
    bool is_door = kind_info((Kind)receiver->kind)->roles & ROLE_DOOR;
    return (Point){feet.x,
                   feet.y - (is_door ? height - MARK_LIFT : int_min(2 * CELL_ART_PX, height / 2))};
}

static int32_t roles_at(const Stage *stage, int32_t slot)
{
    return kind_info(stage->placements[slot].kind)->roles;
}

static const Character *shown_receiver(const Game *game, int32_t slot)
{
    int32_t roles = roles_at(game->stage, slot);
    bool is_shown =
        (roles & ROLE_FLOW) || ((roles & ROLE_SWITCHED) && !(roles & (ROLE_UNSEEN | ROLE_SPEAKS)));
    return is_shown ? world_find(&game->world, (Handle){slot, 1}) : NULL;
}

static bool is_shown_sender(const Game *game, int32_t slot)
{
    const Character *sender = world_find(&game->world, (Handle){slot, 1});
    return slot != NO_SENDER && sender && !(sender->body & BODY_ARRIVING) &&
           !(roles_at(game->stage, slot) & (ROLE_UNSEEN | ROLE_KEY | ROLE_BOSS));
}

/* The sparks drift toward the receiver, and race there in gold while the signal holds. */
static void draw_link(const Canvas *canvas, Point from, Point to, bool holds)
{
    float across = (float)(to.x - from.x);
    float down = (float)(to.y - from.y);
    float length = hypotf(across, down);
    if (length > LONGEST) {
        return;
    }
    Color color = color_of(holds);
    int drift = holds ? canvas->clock : canvas->clock / SHUT_TICKS_A_PIXEL;
    for (int along = drift % SPARK_SPACING; (float)along < length; along += SPARK_SPACING) {
        float part = (float)along / length;
        float arch = 4 * part * (1 - part) * fabsf(across) / ARCH_SHARE;
        Point place = {from.x + (int)lroundf(across * part),
                       from.y + (int)lroundf(down * part - arch)};
        draw_spark(canvas, place, 1, color);
    }
}

/* One receiver as it is drawn. */
typedef struct {
    const CharacterSprites *sprites;
    const Game *game;
    const Canvas *canvas;
    int32_t slot;
    Point socket;
} Receiver;

/* How many lamps it has: none, unless it needs several signals. */
static int32_t lamp_count(const Stage *stage, int32_t slot)
{
    int32_t count = signal_sender_count(stage, slot, SENDERS_ON);
    return count > 1 && stage->placements[slot].needs == NEEDS_ALL ? count : 0;
}

/* They run down a gate, and across anything else. */
static Point lamp_place(const Receiver *receiver, int32_t index)
{
    int32_t count = lamp_count(receiver->game->stage, receiver->slot);
    int along = count > MOST_LAMPS || count == 0 ? 0 : (2 * index + 1 - count) * LAMP_SPACING / 2;
    Point at = receiver->socket;
    bool is_gate = receiver->game->world.characters[receiver->slot].body & BODY_STRETCHES;
    return is_gate ? (Point){at.x, at.y + along} : (Point){at.x + along, at.y};
}

static void draw_senders(const Receiver *receiver, SenderList list)
{
    const Game *game = receiver->game;
    int32_t count = signal_sender_count(game->stage, receiver->slot, list);
    for (int32_t i = 0; i < count; i++) {
        int32_t slot = signal_sender(game->stage, receiver->slot, list, i);
        bool holds = signal_holds(&game->world, slot);
        bool is_enemy = roles_at(game->stage, slot) & ROLE_ENEMY;
        /* Strings to several enemies would hide the fight. */
        bool has_string = count <= (is_enemy ? 1 : MOST_STRINGS);
        if (!is_shown_sender(game, slot) || (is_enemy && holds)) {
            continue;
        }
        Point from =
            character_sprites_feet(receiver->sprites, &game->world, slot, receiver->canvas);
        /* A lantern's box is far taller than its picture. */
        Fixed height = roles_at(game->stage, slot) & ROLE_CHECKPOINT
                           ? CELL + CELL / 2
                           : game->world.characters[slot].size.y;
        from.y -= art_px(height) + MARK_LIFT;
        draw_spark(receiver->canvas, from, MARK_RADIUS, color_of(holds));
        if (has_string) {
            Point to = list == SENDERS_ON ? lamp_place(receiver, i) : receiver->socket;
            draw_link(receiver->canvas, from, to, holds);
            draw_spark(receiver->canvas, to, MARK_RADIUS, color_of(holds));
        }
    }
}

static void draw_lamps(const Receiver *receiver)
{
    const Game *game = receiver->game;
    const Canvas *canvas = receiver->canvas;
    int32_t count = lamp_count(game->stage, receiver->slot);
    int32_t held = 0;
    for (int32_t i = 0; i < count; i++) {
        bool holds =
            signal_holds(&game->world, signal_sender(game->stage, receiver->slot, SENDERS_ON, i));
        held += holds;
        if (count <= MOST_LAMPS) {
            Point at = lamp_place(receiver, i);
            draw_diamond(canvas, at, MARK_RADIUS + 2, COLOR_INK, Z_LAMP);
            draw_diamond(canvas, at, MARK_RADIUS + 1, color_of(holds), Z_LAMP);
            draw_diamond(canvas, at, MARK_RADIUS - 1, holds ? COLOR_PAPER : COLOR_INK, Z_LAMP);
        }
    }
    if (count > MOST_LAMPS) {
        char text[sizeof "-2147483648/-2147483648"];
        (void)snprintf(text, sizeof text, "%d/%d", (int)held, (int)count);
        TextStyle style = text_style(COLOR_GOLD, Z_LAMP);
        style.align = ALIGN_CENTRE;
        style.edge = EDGE_OUTLINE;
        text_draw(canvas->art, canvas->list, text, canvas_draw_at(canvas, receiver->socket, 0).at,
                  style);
    }
}

void signal_links_draw(const CharacterSprites *sprites, const Game *game, const Canvas *canvas)
{
    const Stage *stage = game->stage;
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        const Character *character = shown_receiver(game, slot);
        if (!character) {
            continue;
        }
        Point feet = character_sprites_feet(sprites, &game->world, slot, canvas);
        Receiver receiver = {sprites, game, canvas, slot, socket_of(character, feet)};
        draw_senders(&receiver, SENDERS_ON);
        draw_senders(&receiver, SENDERS_OFF);
        if (receiver_is_on(&game->world, stage, slot)) {
            continue;
        }
        draw_lamps(&receiver);
        /* A door's padlock is part of its own picture. */
        if (receiver_takes_key(stage, slot) && !(roles_at(stage, slot) & ROLE_DOOR)) {
            Point at = {feet.x, feet.y - CELL_ART_PX / 2};
            animation_draw(art_animation(canvas->art, "signal.padlock"), 0, canvas->list,
                           canvas_draw_at(canvas, at, Z_LINK));
        }
    }
}

void signal_links_reset(SignalLinks *links, const Game *game)
{
    *links = (SignalLinks){0};
    FOR_EACH_BIT (slot, game->stage->heard, SLOT_WORDS) {
        if (signal_holds(&game->world, slot)) {
            bits_add(links->held, slot);
        }
    }
}

void signal_links_tick(SignalLinks *links, const CharacterSprites *sprites, const Game *game,
                       Effects *effects)
{
    const Stage *stage = game->stage;
    FOR_EACH_WIRED (slot, stage) {
        const Character *receiver = shown_receiver(game, slot);
        for (int32_t i = 0; receiver && i < signal_sender_count(stage, slot, SENDERS_ON); i++) {
            int32_t sender = signal_sender(stage, slot, SENDERS_ON, i);
            const CharacterSprite *sprite = &sprites->items[sender];
            int32_t roles = roles_at(stage, sender);
            if (bits_has(stage->heard, sender) && !bits_has(links->held, sender) &&
                signal_holds(&game->world, sender) && (roles & (ROLE_ENEMY | ROLE_PICKUP)) &&
                !(roles & ROLE_KEY) && sprite->seen_at >= sprites->clock - 1) {
                Point from = {sprite->track.to.x, sprite->track.to.y - CELL_ART_PX};
                Point to = socket_of(receiver, art_point(receiver->position));
                particle_throw(effects_play(effects, "signal.flame", from), to, FLAME_TICKS,
                               FLAME_GRAVITY);
            }
        }
    }
    signal_links_reset(links, game);
}
