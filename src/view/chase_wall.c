/* The wall fills the air behind the terrain, so that rock and ledges stand out against it. A film
 * of its colour lies in front of all that it has swallowed. */
#include "chase_wall.h"

#include "characters/draw_position.h"

#include <kodama/sim/splitmix.h>
#include <kodama/view/chase_element.h>
#include <kodama/view/colors.h>

#include <string.h>

typedef struct {
    const char *name, *theme;
    Color film;
} Element;

/* The first is for any other theme too. */
static const Element ELEMENTS[] = {
    {"fire", "forest", {255, 150, 50, 255}}, {"water", "caves", {90, 170, 235, 255}},
    {"wave", "coast", {60, 120, 210, 255}},  {"snow", "summit", {240, 244, 255, 255}},
    {"steam", "town", {255, 226, 208, 255}},
};

enum {
    PATTERN = 96, /* the pictures of the front and of the body repeat at this length */
    BODY_SET_BACK = 40,
    FRONT_REACH = 24,  /* how far the front's picture reaches past the line that hurts */
    FRINGE = 22,       /* how much of that picture shows along the sides */
    FADE_RETREAT = 60, /* it draws back this far as it dies down */
    CREST_REACH = 200, /* how far a crest may overhang */
    FILM_BANDS = 4,
    FILM_BAND = 12,
    TAPER_BANDS = 12,
    TAPER_BAND = 4,
    GLOW_BANDS = 8,
    GLOW_BAND = 7,
    MOTES = 44,
    Z_FRINGE = Z_PROPS + 1,
    Z_WALL = Z_PROPS + 2,
};

static const float FILM_OPACITY = 0.06F;
static const float FRONT_FILM_OPACITY = 0.4F;
static const float GLOW_OPACITY = 0.09F;

typedef struct {
    const Canvas *canvas;
    const Element *element;
    float strength;
} Wall;

static const Element *element_of(const Chase *chase, const char *theme)
{
    for (int i = 0; i < COUNT_OF(ELEMENTS); i++) {
        if (chase->element ? strcmp(chase->element, ELEMENTS[i].name) == 0
                           : theme && strcmp(theme, ELEMENTS[i].theme) == 0) {
            return &ELEMENTS[i];
        }
    }
    return &ELEMENTS[0];
}

const char *chase_element(const Chase *chase, const char *theme)
{
    return element_of(chase, theme)->name;
}

/* The rectangle, with the side that lies this way moved out by `by`. */
static Rect stretched(Rect rect, Cell way, int by)
{
    return (Rect){rect.x - (way.x < 0 ? by : 0), rect.y - (way.y < 0 ? by : 0),
                  rect.width + (way.x != 0 ? by : 0), rect.height + (way.y != 0 ? by : 0)};
}

static const Animation *picture_of(const Wall *wall, const char *part)
{
    return art_animationf(wall->canvas->art, "chase.%s.%s", wall->element->name, part);
}

/* Repeats a picture from `draw.at` over what shows of `clip`, along each axis that `repeats` has.
 */
static void repeat(const Wall *wall, const char *part, Draw draw, Cell repeats, Rect clip)
{
    const Canvas *canvas = wall->canvas;
    const Animation *picture = picture_of(wall, part);
    Point origin = draw.at;
    clip = rect_overlap(clip, draw_list_target(canvas->list));
    if (clip.width <= 0 || clip.height <= 0) {
        return;
    }
    Point first = {floor_div(clip.x - origin.x, PATTERN), floor_div(clip.y - origin.y, PATTERN)};
    int first_item = canvas->list->count;
    draw.tint = color_faded(COLOR_WHITE, wall->strength);
    for (int y = 0; y <= repeats.y * (clip.height / PATTERN + 1); y++) {
        for (int x = 0; x <= repeats.x * (clip.width / PATTERN + 1); x++) {
            draw.at = (Point){origin.x + repeats.x * (first.x + x) * PATTERN,
                              origin.y + repeats.y * (first.y + y) * PATTERN};
            animation_draw(picture, canvas->clock, canvas->list, draw);
        }
    }
    draw_list_clip(canvas->list, first_item, clip);
}

/* Where a pattern starts: on the side of the rectangle that lies this way, and along that side at
 * the stage's corner, so that it does not slide as the view moves. */
static Point origin_on(const Wall *wall, Rect rect, Cell way)
{
    Point camera = wall->canvas->camera;
    return (Point){way.x == 0 ? -camera.x : rect.x + (way.x > 0) * rect.width,
                   way.y == 0 ? -camera.y : rect.y + (way.y > 0) * rect.height};
}

static void draw_edge(const Wall *wall, Rect rect, Cell way, int z)
{
    Point origin = origin_on(wall, rect, way);
    Draw draw = draw_at(origin.x, origin.y, z);
    draw.flip_x = way.x < 0;
    draw.flip_y = way.y > 0;
    draw.shines = z == Z_WALL;
    repeat(wall, way.x != 0 ? "front" : "top", draw, (Cell){way.x == 0, way.y == 0},
           stretched(rect, way, FRONT_REACH));
}

static void fill(const Wall *wall, Rect rect, float opacity)
{
    draw_list_fill(wall->canvas->list, rect_overlap(rect, draw_list_target(wall->canvas->list)),
                   color_faded(wall->element->film, opacity * wall->strength), Z_EFFECTS - 1);
}

/* The rectangle, with both of the sides that run this way moved in. */
static Rect narrowed(Rect rect, Cell way, int by)
{
    return stretched(stretched(rect, (Cell){way.y, way.x}, -by), (Cell){-way.y, -way.x}, -by);
}

/* This copy of the front licks over the rock, and shows in the dark. It and the film fade out
 * toward the wall's sides, which would otherwise be cut square across the rock. */
static void draw_film(const Wall *wall, Rect rect, Cell way)
{
    int breadth = way.x != 0 ? rect.height : rect.width;
    int step = int_min(TAPER_BAND, breadth / (2 * TAPER_BANDS));
    for (int band = 0; band < TAPER_BANDS; band++) {
        float opacity = FRONT_FILM_OPACITY * (float)(band + 1) / TAPER_BANDS;
        Wall faint = {wall->canvas, wall->element, wall->strength * opacity};
        Rect inner = narrowed(rect, way, band * step);
        if (band == TAPER_BANDS - 1) {
            draw_edge(&faint, inner, way, Z_EFFECTS - 1);
            break;
        }
        int rest = breadth - (2 * band + 1) * step;
        draw_edge(&faint, stretched(inner, (Cell){way.y, way.x}, -rest), way, Z_EFFECTS - 1);
        draw_edge(&faint, stretched(inner, (Cell){-way.y, -way.x}, -rest), way, Z_EFFECTS - 1);
    }
    for (int band = 1; band <= FILM_BANDS; band++) {
        Rect film = stretched(rect, way, -band * FILM_BAND);
        fill(wall, narrowed(film, way, band * step * TAPER_BANDS / FILM_BANDS), FILM_OPACITY);
    }
}

/* An element may have one great crest, which curls over a level front. It is as high as the view,
 * and stands on the bottom of the view or of the leg. */
static void draw_crest(const Wall *wall, Rect rect, Cell way)
{
    const Animation *crest = picture_of(wall, "crest");
    if (!crest || way.x == 0) {
        return;
    }
    DrawList *list = wall->canvas->list;
    Rect shown = rect_overlap(rect, (Rect){rect.x, 0, rect.width, draw_list_height(list)});
    Draw draw = draw_at(origin_on(wall, rect, way).x, shown.y + shown.height, Z_WALL);
    draw.flip_x = way.x < 0;
    draw.tint = color_faded(COLOR_WHITE, wall->strength);
    int first_item = list->count;
    animation_draw(crest, wall->canvas->clock, list, draw);
    draw_list_clip(list, first_item,
                   stretched(stretched(rect, way, CREST_REACH), (Cell){0, -1}, FRINGE));
}

static void draw_leg(void *context, ChaseLeg leg)
{
    const Wall *wall = context;
    Cell way = leg.heading;
    Point corner = canvas_draw_at(wall->canvas, art_point(vec(leg.box.left, leg.box.top)), 0).at;
    Rect rect = {corner.x, corner.y, art_px(leg.box.right) - art_px(leg.box.left),
                 art_px(leg.box.bottom) - art_px(leg.box.top)};
    rect = stretched(rect, way, (int)((wall->strength - 1) * FADE_RETREAT));
    Rect body = stretched(rect, way, -BODY_SET_BACK);
    const Cell others[] = {{way.y, way.x}, {-way.y, -way.x}, {-way.x, -way.y}};
    for (int i = 0; i < COUNT_OF(others) && rect.width > 0 && rect.height > 0; i++) {
        draw_edge(wall, stretched(stretched(rect, way, -FRINGE), others[i], FRINGE / 2), others[i],
                  Z_FRINGE);
    }
    Point origin = origin_on(wall, rect, way);
    repeat(wall, "body", draw_at(origin.x, origin.y, Z_WALL), (Cell){1, 1}, body);
    draw_edge(wall, rect, way, Z_WALL);
    draw_crest(wall, rect, way);
    draw_film(wall, rect, way);
}

/* The side of the view that it will come from takes on its colour. */
static void draw_glow(const Wall *wall, Cell heading, float nearness)
{
    Rect screen = draw_list_target(wall->canvas->list);
    int across = heading.x != 0 ? screen.width : screen.height;
    for (int band = 1; band <= GLOW_BANDS; band++) {
        int depth = (int)((float)(band * band * GLOW_BAND) * nearness / GLOW_BANDS);
        fill(wall, stretched(screen, heading, depth - across), GLOW_OPACITY * nearness);
    }
}

/* Sparks, spray or snow blow across the view ahead of it. Each has a course of its own that depends
 * only on the clock, so nothing need be kept. */
static void draw_motes(const Wall *wall, Cell heading, float nearness)
{
    const Canvas *canvas = wall->canvas;
    Rect screen = draw_list_target(canvas->list);
    Point extent = heading.x != 0 ? (Point){screen.width, screen.height}
                                  : (Point){screen.height, screen.width};
    for (int i = 0; i < (int)(MOTES * nearness * nearness); i++) {
        int life = 40 + (int)(splitmix(1, i) % 30);
        int time = canvas->clock + (int)(splitmix(2, i) % 100);
        uint64_t chance = splitmix((uint64_t)i, time / life);
        int age = time % life;
        int along = age * extent.x * (30 + (int)(chance % 60)) / (100 * life);
        int aside = (int)(chance / 64 % (uint64_t)extent.y) + age * ((int)(chance % 9) - 5) / 8;
        along = heading.x + heading.y < 0 ? extent.x - along : along;
        Draw draw =
            heading.x != 0 ? draw_at(along, aside, Z_EFFECTS) : draw_at(aside, along, Z_EFFECTS);
        draw.tint =
            color_faded(COLOR_WHITE, wall->strength * 4 * (float)(life - age) / (float)life);
        animation_draw(picture_of(wall, "mote"), time, canvas->list, draw);
    }
}

bool chase_is_on(const Game *game)
{
    for (int32_t slot = 0; slot < game->stage->placement_count; slot++) {
        Chase chase;
        if (chase_in_slot(&game->world, game->stage, slot, &chase) && chase.nearness > 0) {
            return true;
        }
    }
    return false;
}

void chase_walls_draw(const Game *game, const char *theme, const Canvas *canvas)
{
    for (int32_t slot = 0; slot < game->stage->placement_count; slot++) {
        Chase chase;
        if (chase_in_slot(&game->world, game->stage, slot, &chase) && chase.strength > 0) {
            Wall wall = {canvas, element_of(&chase, theme), (float)chase.strength / CHASE_FULL};
            chase_visit_legs(&game->world, game->stage, slot, draw_leg, &wall);
            draw_glow(&wall, chase.heading, (float)chase.nearness / CHASE_FULL);
            draw_motes(&wall, chase.heading, (float)chase.nearness / CHASE_FULL);
        }
    }
}
