#include "glance.h"

#include "characters/draw_position.h"
#include "chase_wall.h"

#include <kodama/os/memory.h>
#include <kodama/view/camera.h>
#include <kodama/view/colors.h>
#include <kodama/view/panel.h>

#include <stdlib.h>
#include <string.h>

enum {
    GLANCE_TICKS = 110,
    /* A gate opens before the eye has found the window. So the window holds its first picture, and
     * then shows the rest slowly. */
    STILL_TICKS = 30,
    SLOWNESS = 2,
    FRAME_COUNT = (GLANCE_TICKS - STILL_TICKS) / SLOWNESS + 1,
    /* Room that is made beforehand, so that a glance allocates nothing in play. */
    FRAME_SPRITES = 128,
    SCENERY_SPRITES = 4096,
    FLOW_TICKS = 8, /* wind and water are scenery, which is painted again this often for them */
    UNROLL_TICKS = 5,
    SHADOW = 3,
    WIDTH = 112,
    HEIGHT = 96,
    BORDER = 4,
    MARGIN = 10,
    TOP = 42, /* under the HUD */
    ARROW = 5,
    ARROW_TICKS = 15,
    Z_GLANCE = Z_HUD - 1,
};

/* A thing whose middle is this near the edge of the view hardly shows. */
static const Fixed EDGE = CELL / 4;

struct GlancePicture {
    Images *images;
    ImageId scenery, window;
    CharacterSprites sprites;
    DrawList frames[FRAME_COUNT]; /* the characters, tick by tick */
    DrawList list;
    Pixel pixels[TARGET_WIDTH * TARGET_HEIGHT];
};

static void reserve(DrawList *list, int count)
{
    list->items = array_reserve(list->items, &list->capacity, count, sizeof *list->items);
}

void glance_prepare(Glance *glance, const Art *art)
{
    GlancePicture *picture = memory_alloc(sizeof *picture);
    picture->images = art_images(art);
    picture->scenery = images_add_blank(picture->images, WIDTH, HEIGHT);
    picture->window = images_add_blank(picture->images, WIDTH, HEIGHT);
    for (int i = 0; i < FRAME_COUNT; i++) {
        reserve(&picture->frames[i], FRAME_SPRITES);
    }
    reserve(&picture->list, SCENERY_SPRITES);
    glance->picture = picture;
}

void glance_free(Glance *glance)
{
    GlancePicture *picture = glance->picture;
    if (picture) {
        images_remove(picture->images, picture->scenery);
        images_remove(picture->images, picture->window);
        for (int i = 0; i < FRAME_COUNT; i++) {
            draw_list_free(&picture->frames[i]);
        }
        draw_list_free(&picture->list);
        free(picture);
    }
}

void glance_close(Glance *glance, bool is_retry)
{
    glance->ticks = 0;
    if (is_retry) {
        memset(glance->seen, 0, sizeof glance->seen);
    }
}

/* A way that opens, a ride that starts or a prize that appears. An enemy keeps its surprise. */
static bool is_an_opening(const Event *event)
{
    bool turns_on =
        event->type == EVENT_SIGNAL || event->type == EVENT_GATE || event->type == EVENT_APPEAR;
    if (!turns_on || event->value != 1 || event->slot <= HERO_SLOT) {
        return false;
    }
    int32_t roles = kind_info(event->kind)->roles;
    return (roles & ROLE_FLOW) || !(roles & (ROLE_UNSEEN | ROLE_ENEMY));
}

/* The foot of a tall thing is what counts. */
static Vec place_of(const Character *character)
{
    return vec(character->position.x, character->position.y - int_min(character->size.y / 2, CELL));
}

static bool is_in_view(Vec place, Box view)
{
    return box_overlaps(view, (Box){place.x, place.y, place.x + 1, place.y + 1});
}

/* Across or up and down, whichever the place lies farther outside the view. */
static Point way_to(Vec place, Box view)
{
    Vec beyond = vec_sub(place, vec(int_clamp(place.x, view.left, view.right - 1),
                                    int_clamp(place.y, view.top, view.bottom - 1)));
    return int_abs(beyond.x) >= int_abs(beyond.y) ? (Point){int_sign(beyond.x), 0}
                                                  : (Point){0, int_sign(beyond.y)};
}

/* About what the window would hide of the stage. */
static Box area_under_window(Box view, bool right)
{
    Fixed reach = (MARGIN + WIDTH + 2 * BORDER) * ART_PX;
    return (Box){right ? view.right - reach : view.left, view.top + TOP * ART_PX,
                 right ? view.right : view.left + reach,
                 view.top + (TOP + HEIGHT + 2 * BORDER) * ART_PX};
}

static bool has_enemy(const World *world, Box area)
{
    for (int32_t slot = 0; slot < MAX_CHARACTERS; slot++) {
        const Character *other = &world->characters[slot];
        if (character_alive(other) && (kind_info((Kind)other->kind)->roles & ROLE_ENEMY) &&
            box_overlaps(area, character_box(other))) {
            return true;
        }
    }
    return false;
}

/* It takes the side toward the place, unless an enemy is there. False if neither side is free. */
static bool choose_side(Glance *glance, const World *world, Vec place, Box view)
{
    bool right = place.x > box_centre(view).x;
    if (has_enemy(world, area_under_window(view, right))) {
        right = !right;
        Box other = area_under_window(view, right);
        if (has_enemy(world, other) || box_overlaps(other, character_box(world_hero(world)))) {
            return false;
        }
    }
    glance->on_right = right;
    return true;
}

/* The player has that to watch, and the window might cover it. */
static bool a_way_opens_in_view(const Game *game, Box view)
{
    for (int i = 0; i < game->events.count; i++) {
        const Event *event = &game->events.items[i];
        if (is_an_opening(event) && (game->world.characters[event->slot].body & BODY_SOLID) &&
            is_in_view(place_of(&game->world.characters[event->slot]), view)) {
            return true;
        }
    }
    return false;
}

static void open_window(Glance *glance, Vec place)
{
    glance->picture->sprites.theme = glance->theme;
    glance->ticks = GLANCE_TICKS;
    glance->place = place;
    glance->has_scenery = false;
    glance->frame_count = 0;
    character_sprites_reset(&glance->picture->sprites);
}

/* The window's corner in the stage, in art pixels. */
static Point window_corner(const Glance *glance, const Stage *stage)
{
    Point middle = art_point(glance->place);
    return (Point){
        int_max(int_min(middle.x - WIDTH / 2, stage->columns * CELL_ART_PX - WIDTH), 0),
        int_min(int_max(middle.y - HEIGHT * 3 / 5, 0), stage->rows * CELL_ART_PX - HEIGHT)};
}

/* A lift soon does, and then the window holds its last picture. A gate only draws up. */
static bool has_left_window(const Glance *glance, const World *world)
{
    const Character *shown = &world->characters[glance->slot];
    return !(shown->body & BODY_STRETCHES) &&
           vec_longer_side(vec_sub(place_of(shown), glance->place)) > WIDTH * ART_PX / 2 - CELL / 2;
}

static void record_frame(Glance *glance, const Scenery *scenery, const Game *game, Canvas canvas)
{
    GlancePicture *picture = glance->picture;
    Vec at = glance->place;
    Box around = box_grown((Box){at.x, at.y, at.x, at.y}, WIDTH * ART_PX, HEIGHT * ART_PX);
    canvas.list = &picture->frames[glance->frame_count++];
    canvas.camera = window_corner(glance, game->stage);
    draw_list_clear(canvas.list);
    canvas.list->size = (Point){WIDTH, HEIGHT};
    character_sprites_tick(&picture->sprites, canvas.art, game, around);
    character_sprites_draw(&picture->sprites, game, &canvas);
    scenery_hide_secrets(scenery, canvas.camera, canvas.list, 0);
}

/* The window rolls up once the thing itself shows, and is gone before a door's iris closes. */
static void follow_subject(Glance *glance, const World *world, Box view)
{
    const Character *subject = &world->characters[glance->slot];
    Vec place = character_alive(subject) ? place_of(subject) : glance->place;
    if (world->run.hero.door != 0) {
        glance_close(glance, false);
    } else if (is_in_view(place, view)) {
        glance->ticks = int_min(glance->ticks, UNROLL_TICKS - 1);
    } else {
        glance->way = way_to(place, view);
    }
}

void glance_tick(Glance *glance, const Scenery *scenery, const Game *game, Box view, Canvas canvas)
{
    glance->ticks -= glance->ticks > 0;
    view = box_grown(view, -EDGE, -EDGE);
    for (const Event *event = game->events.items; event < game->events.items + game->events.count;
         event++) {
        if (!is_an_opening(event) || bits_has(glance->seen, event->slot)) {
            continue;
        }
        bits_add(glance->seen, event->slot);
        Vec place = place_of(&game->world.characters[event->slot]);
        /* In a chase the window would hide the way ahead. */
        if (glance->ticks < GLANCE_TICKS && !chase_is_on(game) && !is_in_view(place, view) &&
            !a_way_opens_in_view(game, view) && choose_side(glance, &game->world, place, view)) {
            open_window(glance, place);
            glance->slot = event->slot;
        }
    }
    if (glance->ticks > 0) {
        follow_subject(glance, &game->world, view);
    }
    if (glance->ticks > 0 && glance->ticks % FLOW_TICKS == 0 &&
        (kind_info(game->stage->placements[glance->slot].kind)->roles & ROLE_FLOW)) {
        glance->has_scenery = false;
    }
    if (glance->ticks > 0 && glance->frame_count < FRAME_COUNT &&
        !has_left_window(glance, &game->world)) {
        record_frame(glance, scenery, game, canvas);
    }
}

/* Paints the list, and keeps the window's worth of it from `corner` on. */
static void paint_into(GlancePicture *picture, ImageId image, Point corner)
{
    draw_list_sort(&picture->list);
    painter_paint(picture->pixels, picture->images, &picture->list);
    Color *colors = images_edit(picture->images, image)->pixels;
    int pitch = draw_list_width(&picture->list);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        colors[i] =
            pixel_to_color(picture->pixels[(corner.y + i / WIDTH) * pitch + corner.x + i % WIDTH]);
    }
    draw_list_clear(&picture->list);
}

/* It is cut from a whole frame, so that the backdrop lies as it will when the hero gets there. */
static void paint_scenery(GlancePicture *picture, Scenery *scenery, const Game *game, Point corner)
{
    Point wanted = {(corner.x - (TARGET_WIDTH - WIDTH) / 2) * STAGE_PX_PER_ART_PX,
                    (corner.y - (TARGET_HEIGHT - HEIGHT) / 2) * STAGE_PX_PER_ART_PX};
    Point clamped = camera_clamp(game->stage, wanted);
    Point camera = {floor_div(clamped.x, STAGE_PX_PER_ART_PX),
                    floor_div(clamped.y, STAGE_PX_PER_ART_PX)};
    picture->list.size = (Point){0, 0};
    scenery_draw_still(scenery, &game->world, camera, &picture->list);
    paint_into(picture, picture->scenery,
               (Point){int_clamp(corner.x - camera.x, 0, TARGET_WIDTH - WIDTH),
                       int_clamp(corner.y - camera.y, 0, TARGET_HEIGHT - HEIGHT)});
}

void glance_paint(Glance *glance, Scenery *scenery, const Game *game)
{
    GlancePicture *picture = glance->picture;
    if (glance->ticks == 0) {
        return;
    }
    if (!glance->has_scenery) {
        paint_scenery(picture, scenery, game, window_corner(glance, game->stage));
        glance->has_scenery = true;
    }
    int shown = int_max(GLANCE_TICKS - glance->ticks - STILL_TICKS, 0) / SLOWNESS;
    picture->list.size = (Point){WIDTH, HEIGHT};
    draw_list_add(&picture->list, (Sprite){picture->scenery, {0, 0, WIDTH, HEIGHT}, {0, 0}},
                  draw_at(0, 0, Z_PROPS - 1));
    draw_list_merge(&picture->list, &picture->frames[int_min(shown, glance->frame_count - 1)],
                    (Point){0, 0}, 1);
    paint_into(picture, picture->window, (Point){0, 0});
}

/* It stands outside the frame, and points the way. */
static void draw_arrow(const Glance *glance, Rect frame, const Canvas *canvas)
{
    Point way = glance->way;
    int out = canvas->clock / ARROW_TICKS % 2;
    Point root = {frame.x + frame.width / 2 + way.x * (frame.width / 2 + 1 + out),
                  frame.y + frame.height / 2 + way.y * (frame.height / 2 + 1 + out)};
    for (int edge = 1; edge >= 0; edge--) {
        for (int i = 0; i < ARROW; i++) {
            int half = ARROW - 1 - i;
            Point reach = {(way.x ? 0 : half) + edge, (way.x ? half : 0) + edge};
            Rect bar = {root.x + way.x * i - reach.x, root.y + way.y * i - reach.y, 2 * reach.x + 1,
                        2 * reach.y + 1};
            draw_list_fill(canvas->list, bar, edge ? COLOR_INK : COLOR_GOLD, Z_GLANCE);
        }
    }
}

static Rect frame_on(bool right, const Canvas *canvas)
{
    int width = WIDTH + 2 * BORDER;
    return (Rect){right ? draw_list_width(canvas->list) - MARGIN - width : MARGIN, TOP, width,
                  HEIGHT + 2 * BORDER};
}

void glance_draw(Glance *glance, Obstacles *obstacles, const Canvas *canvas)
{
    if (glance->ticks == 0 || !glance->has_scenery) {
        return;
    }
    /* It changes sides to keep off the hero, and then stays there. */
    glance->on_right ^= rects_meet(frame_on(glance->on_right, canvas), obstacles->rects[0]);
    Rect frame = frame_on(glance->on_right, canvas);
    obstacles_add(obstacles, frame);
    int open = int_min(int_min(glance->ticks, GLANCE_TICKS + 1 - glance->ticks), UNROLL_TICKS);
    int height = HEIGHT * open / UNROLL_TICKS;
    int hidden = (HEIGHT - height) / 2;
    frame = (Rect){frame.x, frame.y + hidden, frame.width, height + 2 * BORDER};
    draw_list_fill(canvas->list,
                   (Rect){frame.x + SHADOW, frame.y + SHADOW, frame.width, frame.height},
                   color_faded(COLOR_INK, 0.6F), Z_GLANCE);
    panel_draw(canvas->art, canvas->list, PANEL_BUBBLE, frame, COLOR_WHITE, Z_GLANCE);
    draw_list_add(canvas->list,
                  (Sprite){glance->picture->window, {0, hidden, WIDTH, height}, {0, 0}},
                  draw_at(frame.x + BORDER, frame.y + BORDER, Z_GLANCE));
    draw_arrow(glance, frame, canvas);
}
