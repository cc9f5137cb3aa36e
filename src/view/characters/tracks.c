#include "tracks.h"

#include "draw_position.h"
#include "jets.h"
#include "town_dangers.h"

#include <kodama/sim/hazards.h>
#include <kodama/view/colors.h>

static const Fixed BEAD_SPACING = CELL / 3;
static const Fixed LINK_SPACING = PX(10);

enum { Z_TRACK = Z_BEHIND_TERRAIN + 2, Z_CHAIN = Z_CHARACTERS - 2, Z_LANDING = Z_CHAIN };
enum { TOOTH = 4, TOOTH_TICKS = 12 };

static const Color LANDING_COLOR = {255, 84, 140, 255};

typedef struct {
    const CharacterSprites *sprites;
    const Canvas *canvas;
    Box view; /* with a margin */
} Pen;

static const Animation *part_of(const Pen *pen, const char *owner, const char *part)
{
    return art_themed(pen->canvas->art, owner, part, pen->sprites->theme);
}

static void stamp(const Pen *pen, const Animation *picture, Vec place, int z)
{
    animation_draw(picture, pen->canvas->clock, pen->canvas->list,
                   canvas_draw_at(pen->canvas, art_point(place), z));
}

/* Evenly from one place up to the other. */
static void stamp_line(const Pen *pen, const Animation *picture, Vec from, Vec to, Fixed spacing,
                       int z)
{
    Box ends = box_around((Box){from.x, from.y, from.x, from.y}, (Box){to.x, to.y, to.x, to.y});
    Vec way = vec_sub(to, from);
    int64_t count = box_overlaps(ends, pen->view) ? (vec_length(way) + spacing / 2) / spacing : 0;
    for (int64_t i = 0; i < count; i++) {
        stamp(pen, picture,
              vec_add(from, vec((Fixed)(way.x * i / count), (Fixed)(way.y * i / count))), z);
    }
}

/* Where the middle of its picture is, which between ticks is not where the rules have it. */
static Vec middle_of(const Pen *pen, const Game *game, int32_t slot)
{
    Point feet = character_sprites_feet(pen->sprites, &game->world, slot, pen->canvas);
    return vec(feet.x * ART_PX, feet.y * ART_PX - game->world.characters[slot].size.y / 2);
}

static void draw_ring(const Pen *pen, const Animation *bead, Vec hub, Fixed radius)
{
    int32_t count = 6 * radius / BEAD_SPACING;
    for (int32_t i = 0; i < count; i++) {
        stamp(pen, bead, vec_add(hub, vec_at_angle(i * ANGLE_TURN / count, radius)), Z_TRACK);
    }
}

static void draw_track(const Pen *pen, const Path *track, Vec platform)
{
    const Vec lift = {0, -CELL / 2};
    const Animation *bead = part_of(pen, "track", "bead");
    if (track->radius > 0) {
        Vec hub = vec_add(track->start, lift);
        draw_ring(pen, bead, hub, track->radius);
        stamp_line(pen, part_of(pen, "track", "spoke"), hub, platform, ART_PX * 2, Z_TRACK);
        stamp(pen, part_of(pen, "track", "hub"), hub, Z_TRACK + 1);
        return;
    }
    for (int32_t point = 0; point <= path_leg_count(track); point++) {
        Vec place = vec_add(path_point(track, point), lift);
        if (point > 0) {
            Vec last = vec_add(path_point(track, point - 1), lift);
            stamp_line(pen, bead, last, place, BEAD_SPACING, Z_TRACK);
        }
        stamp(pen, part_of(pen, "track", "stud"), place, Z_TRACK + 1);
    }
}

static void draw_chain(const Pen *pen, const Game *game, Pivot pivot, Vec weight)
{
    Vec roof = vec(pivot.hub.x, pivot.hub.y - CELL / 2);
    Cell above = {fixed_to_cell(roof.x), fixed_to_cell(roof.y - 1)};
    if (tile_is_floor(stage_tile(game->stage, above))) {
        stamp(pen, part_of(pen, "pendulum", "hanger"), pivot.hub, Z_CHAIN);
    }
    if (pivot.circles) {
        draw_ring(pen, part_of(pen, "pendulum", "bead"), pivot.hub, pivot.length);
    }
    stamp_line(pen, part_of(pen, "pendulum", "link"), pivot.hub, weight, LINK_SPACING, Z_CHAIN);
    stamp(pen, part_of(pen, "pendulum", "hub"), pivot.hub, Z_CHAIN);
}

/* A glow in the colour of thorns, and a row of teeth that rise and sink along it. */
static void draw_landing(const Canvas *canvas, Box quake)
{
    Point left = canvas_draw_at(canvas, art_point(vec(quake.left, quake.bottom)), 0).at;
    int width = art_px(quake.right - quake.left);
    for (int rise = 1; rise <= 3; rise++) {
        draw_list_fill(canvas->list, (Rect){left.x, left.y - rise * TOOTH, width, rise * TOOTH},
                       color_faded(LANDING_COLOR, 0.16F), Z_LANDING);
    }
    draw_list_fill(canvas->list, (Rect){left.x - 1, left.y - 1, width + 2, 4}, COLOR_INK,
                   Z_LANDING);
    draw_list_fill(canvas->list, (Rect){left.x, left.y, width, 2}, LANDING_COLOR, Z_LANDING);
    for (int i = 0; i < width / (2 * TOOTH); i++) {
        int height = TOOTH - (i + canvas->clock / TOOTH_TICKS) % 2;
        int middle = left.x + width % (2 * TOOTH) / 2 + (2 * i + 1) * TOOTH;
        for (int row = 1; row <= height; row++) {
            int half = height - row;
            draw_list_fill(canvas->list, (Rect){middle - half, left.y - row, 2 * half + 1, 1},
                           LANDING_COLOR, Z_LANDING);
        }
    }
}

Box box_in_view(const Canvas *canvas)
{
    Point corner = canvas->camera;
    Box view = {corner.x * ART_PX, corner.y * ART_PX,
                (corner.x + draw_list_width(canvas->list)) * ART_PX,
                (corner.y + draw_list_height(canvas->list)) * ART_PX};
    return box_grown(view, 2 * CELL, 2 * CELL);
}

void tracks_draw(const CharacterSprites *sprites, const Game *game, const Canvas *canvas)
{
    Pen pen = {sprites, canvas, box_in_view(canvas)};
    for (int32_t slot = 0; slot < game->stage->placement_count; slot++) {
        Path track;
        Pivot pivot;
        if (platform_track(game->stage, slot, &track) &&
            world_placement(&game->world, game->stage, slot) &&
            box_overlaps(path_bounds(&track), pen.view)) {
            draw_track(&pen, &track, middle_of(&pen, game, slot));
        } else if (pendulum_pivot(&game->world, game->stage, slot, &pivot) &&
                   box_overlaps(box_on_feet(pivot.hub, vec(0, 0)),
                                box_grown(pen.view, pivot.length, pivot.length))) {
            draw_chain(&pen, game, pivot, middle_of(&pen, game, slot));
        }
    }
    jets_draw(sprites, game, canvas);
    town_dangers_draw(sprites, game, canvas);
    for (int32_t i = 0; i < sprites->count; i++) {
        Box quake;
        if (oni_landing(&game->world, game->stage, sprites->slots[i], &quake)) {
            draw_landing(canvas, quake);
        }
    }
}
