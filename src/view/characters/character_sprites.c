#include "character_sprites.h"

#include "draw_position.h"
#include "folds.h"

#include <kodama/sim/hazards.h>
#include <kodama/view/colors.h>

#include <string.h>

enum {
    FLASH_TICKS = 6,
    WAKING_TICKS = 24,
    FLASH_REST_TICKS = TICKS_PER_SECOND / 3, /* so that quick blows do not strobe */
    PIECE_OVERHANG = 2 * CELL_ART_PX, /* how far a piece's picture may reach outside the box */
    SETTLED_TICKS = 10 * TICKS_PER_SECOND,
    RIPPLE_PX_PER_TICK = 6, /* a row of coins turns as a wave */
};

/* The poses whose animation follows the feet, and the speed that each was drawn for. */
static const struct {
    const char *pose;
    Fixed speed;
} GAITS[] = {{"walk", PX(2)}, {"run", PX(6)}};

static const int GIVE[] = {0, -1, -1, 0, 1, 2, 3, 4, 4, 2}; /* pixels, by the ticks left */
static const float STRUCK_SQUASH = 0.025F;                  /* for each tick left of the flash */

static const Vec ALERT_REACH = {2 * CELL + CELL / 2, CELL};

static const double SLOWEST_GAIT = 0.5;
static const double FASTEST_GAIT = 2.5;

static const char *const PIECE_NAMES[PIECE_COUNT] = {"first", "middle", "last"};

static const char GLOWING_POSE[] = "lit";
/* The glow has little red, because on a violet sky red would add up to the pink that means
 * danger. */
static const Color GLOW_COLOR = {170, 230, 60, 255};
static const Color KNOWN_BELL_COLOR = {150, 215, 255, 190};

void animate_pose(Animator *animator, const char *pose, const Character *character, const Run *run)
{
    if (run->hit_stop_ticks > 0) {
        return;
    }
    for (int i = 0; i < COUNT_OF(GAITS); i++) {
        if (strcmp(pose, GAITS[i].pose) != 0) {
            continue;
        }
        if (run->state != STATE_PLAYING) {
            return;
        }
        double pace = (double)int_abs(character->velocity.x) / GAITS[i].speed;
        pace = pace < SLOWEST_GAIT ? SLOWEST_GAIT : pace;
        animator_set_speed(animator, pace > FASTEST_GAIT ? FASTEST_GAIT : pace);
    }
    animator_advance(animator, 1);
}

void character_sprites_reset(CharacterSprites *sprites)
{
    sprites->count = 0;
    sprites->clock += 2; /* so nobody was seen on the tick before */
}

static void start_pose(CharacterSprite *sprite, const Art *art, Kind kind, const char *pose,
                       const char *theme, const Animation *variant)
{
    sprite->pose = pose;
    sprite->variant = variant;
    sprite->pose_ticks = 0;
    sprite->animator =
        animator_start(variant ? variant : art_themed(art, kind_name(kind), pose, theme));
    for (int i = 0; i < PIECE_COUNT; i++) {
        sprite->pieces[i] = art_animationf(art, "%s.%s.%s", kind_name(kind), pose, PIECE_NAMES[i]);
    }
}

static bool faces_hero_nearby(const World *world, const Character *character)
{
    Vec way = vec_sub(world_hero(world)->position, character->position);
    Fixed ahead = way.x * character->facing;
    return ahead > 0 && ahead < ALERT_REACH.x && int_abs(way.y) < ALERT_REACH.y;
}

/* Returns the hurt, stunned, ridden or alert animation if one applies, or NULL. */
static const Animation *variant_of(const Art *art, const Game *game, const Character *character,
                                   const char *pose)
{
    const char *kind = kind_name((Kind)character->kind);
    if (character->hurt_ticks > 0) {
        /* A tame enemy must not wince in its wild shape, points and all. */
        return character->tame_ticks > 0 ? art_animationf(art, "%s.%s.hurt", kind, pose)
                                         : art_animationf(art, "%s.hurt", kind);
    }
    if (character->stun_ticks > 0) {
        /* A wild enemy's stunned pose has the flat top of one that has been won. */
        bool wild = kind_info((Kind)character->kind)->roles & ROLE_WILD;
        const Animation *stunned = wild ? NULL : art_animationf(art, "%s.stunned", kind);
        return stunned ? stunned : art_animationf(art, "%s.hurt", kind);
    }
    if (carrier_of(game, HERO_SLOT) == character) {
        return art_animationf(art, "%s.%s.ridden", kind, pose);
    }
    return faces_hero_nearby(&game->world, character)
               ? art_animationf(art, "%s.%s.alert", kind, pose)
               : NULL;
}

static void tick_sprite(CharacterSprites *sprites, const Art *art, const Game *game, int32_t slot)
{
    const World *world = &game->world;
    const Character *character = &world->characters[slot];
    const char *pose = character_pose(world, character);
    CharacterSprite *sprite = &sprites->items[slot];
    bool same = sprite->generation == character->generation;
    bool known = same && sprite->pose && sprite->seen_at == sprites->clock - 1;
    track_move(&sprite->track, draw_position_of(game, slot).pixel, !known);

    const Animation *variant = variant_of(art, game, character, pose);
    if (known && strcmp(pose, sprite->pose) == 0 && variant == sprite->variant) {
        animate_pose(&sprite->animator, pose, character, &world->run);
        sprite->pose_ticks++;
    } else {
        start_pose(sprite, art, (Kind)character->kind, pose, sprites->theme, variant);
    }
    /* A character that merely scrolls into view starts in the middle of its animation. */
    if (!known && (same || world_placement(world, game->stage, slot))) {
        sprite->pose_ticks =
            SETTLED_TICKS + sprites->clock + sprite->track.to.x / RIPPLE_PX_PER_TICK;
        animator_advance(&sprite->animator, sprite->pose_ticks);
    }
    bool struck = known && character->hurt_ticks > sprite->hurt_ticks;
    sprite->flash_ticks =
        known ? int_max(sprite->flash_ticks - 1, -FLASH_REST_TICKS) : -FLASH_REST_TICKS;
    if (struck && sprite->flash_ticks == -FLASH_REST_TICKS) {
        sprite->flash_ticks = FLASH_TICKS;
    }
    sprite->give_ticks = known ? int_max(sprite->give_ticks - 1, 0) : 0;
    if (carrier_of(game, HERO_SLOT) == character && events_include(&game->events, EVENT_MOUNT) &&
        !(kind_info((Kind)character->kind)->roles & ROLE_BOSS)) {
        sprite->give_ticks = COUNT_OF(GIVE) - 1;
    }
    sprite->hurt_ticks = character->hurt_ticks;
    sprite->generation = character->generation;
    sprite->seen_at = sprites->clock;
}

void character_sprites_tick(CharacterSprites *sprites, const Art *art, const Game *game, Box area)
{
    sprites->clock++;
    int32_t found = workspace_query(game->workspace, area, sprites->slots);
    sprites->count = 0;
    for (int32_t i = 0; i < found; i++) {
        int32_t slot = sprites->slots[i];
        if (slot != HERO_SLOT) {
            sprites->slots[sprites->count++] = slot;
            tick_sprite(sprites, art, game, slot);
        }
    }
}

Point character_sprites_feet(const CharacterSprites *sprites, const World *world, int32_t slot,
                             const Canvas *canvas)
{
    const CharacterSprite *sprite = &sprites->items[slot];
    return sprite->seen_at == sprites->clock ? canvas_between(canvas, sprite->track)
                                             : art_point(world->characters[slot].position);
}

int character_sprites_give(const CharacterSprites *sprites, const Game *game)
{
    const Character *mount = carrier_of(game, HERO_SLOT);
    return mount ? GIVE[sprites->items[mount - game->world.characters].give_ticks] : 0;
}

/* What stands is squashed by a landing, and what flies is pressed down. A blow squeezes either. */
static Draw deformed(const CharacterSprite *sprite, const Character *character, Draw draw)
{
    int give = GIVE[sprite->give_ticks];
    float height = (float)int_max(art_px(character->size.y), 1);
    float squash = character->footing == FOOTING_AIR ? 0 : (float)give / height;
    draw.at.y += character->footing == FOOTING_AIR ? give : 0;
    if (sprite->flash_ticks > 0 && !(kind_info((Kind)character->kind)->roles & ROLE_BOSS)) {
        squash -= STRUCK_SQUASH * (float)sprite->flash_ticks;
    }
    draw.scale_x = 1 + squash;
    draw.scale_y = 1 - squash;
    return draw;
}

static void draw_piece(const CharacterSprite *sprite, int piece, const Canvas *canvas, Draw draw,
                       Rect clip)
{
    int first_item = canvas->list->count;
    animation_draw(sprite->pieces[piece], sprite->pose_ticks, canvas->list, draw);
    draw_list_clip(canvas->list, first_item, clip);
}

static int piece_at(int index, int count)
{
    if (index == count - 1) {
        return PIECE_LAST;
    }
    return index == 0 ? PIECE_FIRST : PIECE_MIDDLE;
}

/* The first piece keeps to the left half and the last to the right, so one cell has both ends. */
static void draw_row(const CharacterSprite *sprite, int width, const Canvas *canvas, Draw draw)
{
    int middle = draw.at.x;
    int left = middle - width / 2;
    int count = int_max((width + CELL_ART_PX - 1) / CELL_ART_PX, 2);
    for (int i = 0; i < count; i++) {
        int piece = piece_at(i, count);
        int start = piece == PIECE_LAST ? left + width - CELL_ART_PX : left + i * CELL_ART_PX;
        int from = piece == PIECE_LAST ? int_max(start, middle) : start - PIECE_OVERHANG;
        int to = piece == PIECE_FIRST ? int_min(start + CELL_ART_PX, middle)
                                      : start + CELL_ART_PX + PIECE_OVERHANG;
        draw.at.x = start + CELL_ART_PX / 2;
        draw_piece(sprite, piece, canvas, draw,
                   (Rect){from, 0, to - from, draw_list_height(canvas->list)});
    }
}

/* The pieces hang from the feet, and vanish where they rise past the top. */
static void draw_column(const CharacterSprite *sprite, int full_height, int top,
                        const Canvas *canvas, Draw draw)
{
    int bottom = draw.at.y;
    int count = (full_height + CELL_ART_PX - 1) / CELL_ART_PX;
    for (int i = 0; i < count; i++) {
        draw.at.y = bottom - (count - 1 - i) * CELL_ART_PX;
        Rect clip = {0, top, draw_list_width(canvas->list), bottom - top + PIECE_OVERHANG};
        draw_piece(sprite, piece_at(i, count), canvas, draw, clip);
    }
}

static void draw_pieces(const CharacterSprite *sprite, const Game *game, int32_t slot,
                        const Canvas *canvas, Draw draw)
{
    const Character *character = &game->world.characters[slot];
    if (character->body & BODY_STRETCHES) {
        bool placed = world_placement(&game->world, game->stage, slot) != NULL;
        Fixed full_height = (placed ? &game->stage->start[slot] : character)->size.y;
        int top = art_px(character_box(character).top) - canvas->camera.y;
        draw_column(sprite, art_px(full_height), top, canvas, draw);
    } else {
        draw_row(sprite, art_px(character->size.x), canvas, draw);
    }
}

/* One whose box is a whole area is its picture, repeated in each cell. */
static void draw_cells(const CharacterSprite *sprite, Vec size, const Canvas *canvas, Draw draw)
{
    Point first = {draw.at.x - art_px(size.x - CELL) / 2, draw.at.y};
    for (int y = 0; y < size.y / CELL; y++) {
        for (int x = 0; x < size.x / CELL; x++) {
            draw.at = (Point){first.x + x * CELL_ART_PX, first.y - y * CELL_ART_PX};
            animator_draw(&sprite->animator, canvas->list, draw, NO_TAGS);
        }
    }
}

/* A warning flickers and a shield gleams. With flashes off, each holds one frame. */
static bool is_gleaming(const char *pose)
{
    return strcmp(pose, "warn") == 0 || strcmp(pose, "block") == 0;
}

/* Stars circle over a stunned enemy. Near the end they go, and it shakes itself awake. */
static Draw draw_stun(const Character *character, const Canvas *canvas, Draw draw)
{
    if (character->stun_ticks <= WAKING_TICKS) {
        draw.at.x += character->stun_ticks / 2 % 2 ? 1 : -1;
        return draw;
    }
    Draw stars = draw_at(draw.at.x, draw.at.y - art_px(character->size.y), Z_EFFECTS);
    animation_draw(art_animation(canvas->art, "fx.stun"), canvas->clock, canvas->list, stars);
    return draw;
}

static void draw_sprite(const CharacterSprite *sprite, const Game *game, int32_t slot,
                        const Canvas *canvas)
{
    const Character *character = &game->world.characters[slot];
    int32_t roles = kind_info((Kind)character->kind)->roles;
    if ((roles & ROLE_UNSEEN) || fold_draw(character, canvas)) {
        return;
    }
    if (cloth_wraps_hero(character)) {
        Draw bands = canvas_draw_at(canvas, draw_position_of(game, HERO_SLOT).pixel, Z_HERO + 1);
        animation_draw(art_animation(canvas->art, "cloth.bands"), canvas->clock, canvas->list,
                       bands);
    }
    /* What can hurt or carry the hero is in front of what cannot. */
    bool acts = roles & (ROLE_ENEMY | ROLE_MOUNT | ROLE_SPAWNED_ONLY);
    Point feet = canvas_between(canvas, sprite->track);
    /* A boss's hand is in front of the boss, whichever slot it has taken. */
    int prop_z = Z_PROPS + ((roles & ROLE_SPAWNED_ONLY) != 0);
    Draw draw = canvas_draw_at(canvas, feet, roles & ROLE_SCENERY ? prop_z : Z_CHARACTERS + acts);
    draw.shines = (roles & ROLE_SCENERY) && acts; /* or the dark would hide it */
    if ((roles & ROLE_AREA) && vec_longer_side(character->size) > CELL) {
        draw_cells(sprite, character->size, canvas, draw);
        return;
    }
    if (sprite->pieces[PIECE_MIDDLE]) {
        draw_pieces(sprite, game, slot, canvas, draw);
        return;
    }
    if (canvas->known_bells && (bells_bit(canvas->bells, slot) & canvas->known_bells)) {
        draw.tint = KNOWN_BELL_COLOR;
    }
    draw = character->kind == KIND_SUNBEAM ? canvas_soften(canvas, draw) : draw;
    draw = deformed(sprite, character, draw);
    draw = character->stun_ticks > 0 ? draw_stun(character, canvas, draw) : draw;
    draw.flip_x = acts && character->facing < 0;
    if (canvas->no_flashes && is_gleaming(sprite->pose)) {
        const Animation *gleam = sprite->animator.animation;
        animation_draw(gleam, gleam && !gleam->loops ? SETTLED_TICKS : 0, canvas->list, draw);
    } else {
        animator_draw(&sprite->animator, canvas->list, draw,
                      canvas->no_flashes ? NO_TAGS : TAG_GLARE);
    }
    if (sprite->flash_ticks > 0 && !canvas->no_flashes) {
        draw.additive = true;
        draw.tint = color_faded(COLOR_WHITE, (float)sprite->flash_ticks / FLASH_TICKS);
        animator_draw(&sprite->animator, canvas->list, draw, NO_TAGS);
    }
    if (strcmp(sprite->pose, GLOWING_POSE) == 0) {
        canvas_glow(canvas, (Point){feet.x, feet.y - CELL_ART_PX * 3 / 4}, GLOW_COLOR);
    }
}

void character_sprites_draw(const CharacterSprites *sprites, const Game *game, const Canvas *canvas)
{
    for (int32_t i = 0; i < sprites->count; i++) {
        draw_sprite(&sprites->items[sprites->slots[i]], game, sprites->slots[i], canvas);
    }
}
