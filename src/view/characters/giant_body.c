#include "giant_body.h"

#include "draw_position.h"

#include <kodama/sim/bone_giant.h>
#include <kodama/view/colors.h>

#include <math.h>

/* His body is behind a stage's nearest layer, so that blinds can hang in front of it. */
enum { Z_BODY = Z_LAYER - Z_STEP - 10, Z_ARM = Z_BODY + 1, Z_MARK = Z_PROPS + 2 };

/* In art pixels. The places are from his chin, or from a hand's feet. */
static const Point SHOULDER = {112, 22};
static const Point WRIST = {36, -22};
static const Point EYE = {21, -61};
static const Point ELBOW = {96, 26}; /* from the wrist */
enum { LEAST_ELBOW = 196, LIMB_LENGTH = 128, GAZE = 5, GAZE_DISTANCE = 16, DASH = 6 };

enum { MOTES = 56, MOTE_SPACING = 9, MOTE_RADIUS = 86 };
static const float MOTE_SPEED = 0.03F; /* radians a tick */
static const float MOTE_FLARE = 1.5F;  /* by which each one circles wider than the last */
static const float GOLDEN_ANGLE = 2.4F;
static const float DEGREES_PER_RADIAN = 57.29578F;

static const Color DANGER_COLOR = {255, 79, 167, 255};

static void stamp(const Canvas *canvas, const char *part, Draw draw)
{
    animation_draw(art_animationf(canvas->art, "bone_giant.%s", part), canvas->clock, canvas->list,
                   draw);
}

/* A limb is drawn pointing right, and is stretched to reach. */
static void draw_limb(const Canvas *canvas, const char *part, Point from, Point to)
{
    Draw draw = canvas_draw_at(canvas, from, Z_ARM);
    float across = (float)(to.x - from.x);
    float down = (float)(to.y - from.y);
    draw.scale_x = hypotf(across, down) / LIMB_LENGTH;
    draw.rotation = atan2f(down, across) * DEGREES_PER_RADIAN;
    draw.flip_y = across < 0;
    stamp(canvas, part, draw);
}

static void draw_arm(const Canvas *canvas, Point chin, Point hand, int side)
{
    Point shoulder = {chin.x + side * SHOULDER.x, chin.y + SHOULDER.y};
    Point wrist = {hand.x + side * WRIST.x, hand.y + WRIST.y};
    Point elbow = {chin.x + side * int_max(side * (wrist.x - chin.x) + ELBOW.x, LEAST_ELBOW),
                   (3 * wrist.y + shoulder.y) / 4 - ELBOW.y};
    draw_limb(canvas, "upper_arm", shoulder, elbow);
    draw_limb(canvas, "forearm", elbow, wrist);
}

/* The small bones that fill out the whirl. */
static void draw_motes(const Canvas *canvas, Point floor, float spread)
{
    for (int i = 0; i < MOTES; i++) {
        float angle = (float)canvas->clock * MOTE_SPEED + (float)i * GOLDEN_ANGLE;
        float radius = spread * (MOTE_RADIUS + MOTE_FLARE * (float)i);
        Point at = {floor.x + (int)(radius * sinf(angle)),
                    floor.y + CELL_ART_PX - i * MOTE_SPACING + (int)(radius * cosf(angle) / 8)};
        Draw draw = canvas_draw_at(canvas, at, Z_BODY);
        draw.tint = color_faded(COLOR_WHITE, 0.65F + 0.35F * cosf(angle));
        animation_draw(art_animationf(canvas->art, "bone_giant.mote.%d", i % 3),
                       canvas->clock + 5 * i, canvas->list, draw);
    }
}

/* His trunk swells and fades where it stood, as the motes fly out of it. */
static void draw_whirl(const Canvas *canvas, const GiantFigure *figure)
{
    Point floor = art_point(figure->home);
    float spread = (float)figure->scattering / GIANT_WHOLLY;
    if (figure->scattering < GIANT_WHOLLY) {
        Point chin = {floor.x, floor.y - art_px(GIANT_RISEN_CHIN)};
        Draw draw = canvas_draw_at(canvas, chin, Z_BODY);
        draw.scale_x = 1 + spread;
        draw.tint = color_faded(COLOR_WHITE, 1 - spread);
        stamp(canvas, "body", draw);
    }
    draw_motes(canvas, floor, spread);
}

static void draw_eyes(const Canvas *canvas, const GiantFigure *figure, Point chin, Point hero)
{
    Point gaze = {int_clamp((hero.x - chin.x) / GAZE_DISTANCE, -GAZE, GAZE),
                  int_clamp((hero.y - chin.y - EYE.y) / GAZE_DISTANCE, -GAZE / 2, GAZE)};
    for (int side = -1; side <= 1; side += 2) {
        Point at = {chin.x + side * EYE.x + gaze.x, chin.y + EYE.y + gaze.y};
        stamp(canvas, figure->mark == GIANT_MARK_NONE ? "eye" : "burning_eye",
              canvas_draw_at(canvas, at, Z_PROPS + 1));
    }
}

static void draw_mark(const Canvas *canvas, const GiantFigure *figure)
{
    Box box = figure->marked;
    Point corner = canvas_draw_at(canvas, art_point(vec(box.left, box.top)), 0).at;
    Rect area = {corner.x, corner.y, art_px(box.right - box.left), art_px(box.bottom - box.top)};
    Color edge = color_faded(DANGER_COLOR, figure->aimed ? 1 : 0.55F);
    draw_list_fill(canvas->list, area, color_faded(DANGER_COLOR, figure->aimed ? 0.24F : 0.1F),
                   Z_MARK);
    if (figure->mark == GIANT_MARK_JAWS) {
        Draw draw = draw_at(area.x + area.width / 2, area.y + area.height, Z_EFFECTS);
        draw.tint.a = edge.a;
        stamp(canvas, "jaws", draw);
        return;
    }
    bool upright = figure->mark == GIANT_MARK_COLUMN;
    int length = upright ? area.height : area.width;
    for (int at = canvas->clock % (2 * DASH) - DASH; at < length; at += 2 * DASH) {
        for (int far = 0; far <= 1; far++) {
            Rect dash = upright ? (Rect){area.x + far * (area.width - 2), area.y + at, 2, DASH}
                                : (Rect){area.x + at, area.y + far * (area.height - 2), DASH, 2};
            draw_list_fill(canvas->list, rect_overlap(dash, area), edge, Z_MARK);
        }
    }
}

static void draw_giant(const CharacterSprites *sprites, const World *world, int32_t slot,
                       const GiantFigure *figure, const Canvas *canvas)
{
    Point chin = character_sprites_feet(sprites, world, slot, canvas);
    if (figure->form != GIANT_SCATTERED) {
        stamp(canvas, "body", canvas_draw_at(canvas, chin, Z_BODY));
        for (int i = 0; i < COUNT_OF(figure->hands); i++) {
            if (figure->hands[i] != 0) {
                draw_arm(canvas, chin,
                         character_sprites_feet(sprites, world, figure->hands[i], canvas),
                         2 * i - 1);
            }
        }
    } else if (world->run.fight.state != FIGHT_DEFEAT) {
        draw_whirl(canvas, figure);
    }
    if (figure->stares) {
        draw_eyes(canvas, figure, chin, art_point(box_centre(character_box(world_hero(world)))));
    }
    if (figure->mark != GIANT_MARK_NONE) {
        draw_mark(canvas, figure);
    }
}

void giant_bodies_draw(const CharacterSprites *sprites, const Game *game, const Canvas *canvas)
{
    for (int32_t slot = 0; slot < game->stage->placement_count; slot++) {
        GiantFigure figure;
        if (giant_in_slot(&game->world, slot, &figure)) {
            draw_giant(sprites, &game->world, slot, &figure, canvas);
        }
    }
}
