#include "flows.h"

#include <kodama/os/memory.h>
#include <kodama/sim/flow.h>
#include <kodama/view/colors.h>

#include <math.h>
#include <stdlib.h>

enum { FULL_LULL = 16, SWELLING_LULL = 10 };
enum { MOTE_TICKS = 36, SOCK_SPACING = 8, LONGEST_FLOOR = 5 };
enum { SEED_PHASE = 80, SEED_CHANCE, SEED_X, SEED_Y, SEED_KIND, SEEDS_A_MOTE = 8 };
enum { FALL_ALPHA = 215, FILM_ALPHA = 70, TIDEMARK_ALPHA = 150 };
enum { VEIL_LAYERS = 5, VEIL_INSET = 4 };
/* Streaks are above the darkness of a dark stage, so that no flow comes as a surprise. */
enum { Z_FLOW = Z_CHARACTERS - 2, Z_FOAM = Z_FRONT_TILES - 1 };

static const Color VEIL = {225, 240, 255, 5};

/* One flow, as it is drawn. Lengths are art pixels. */
typedef struct {
    const Flows *art;
    const SceneryFrame *frame;
    Flow flow;
    FlowPhase phase;
    float strength; /* from 0, still, to 1 */
    Rect area;
    int seed;
} ShownFlow;

bool flows_load(Flows *flows, const Theme *theme, Problems *problems)
{
    const struct {
        const char *name;
        const Animation **into;
    } wanted[] = {
        {"flow.mote", &flows->mote},
        {"flow.bubble", &flows->bubble},
        {"flow.vent", &flows->vent},
        {"flow.sock.still", &flows->socks[FLOW_STILL]},
        {"flow.sock.swelling", &flows->socks[FLOW_SWELLING]},
        {"flow.sock.running", &flows->socks[FLOW_RUNNING]},
        {"flow.fall", &flows->fall},
        {"flow.fall_edge", &flows->fall_edge},
        {"flow.fall_crest", &flows->fall_crest},
        {"flow.foam", &flows->foam},
        {"flow.trickle", &flows->trickle},
        {"flow.tidemark", &flows->tidemark},
    };
    int errors = problems->error_count;
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        *wanted[i].into = theme_animation(theme, wanted[i].name, problems);
    }
    for (int i = 0; i < 2 * STREAK_LENGTHS; i++) {
        const char *way = i % 2 ? "up" : "right";
        char *streak = string_format("flow.streak.%s.%d", way, i / 2);
        char *ripple = string_format("flow.ripple.%s.%d", way, i / 2);
        flows->streaks[i % 2][i / 2] = theme_animation(theme, streak, problems);
        flows->ripples[i % 2][i / 2] = theme_animation(theme, ripple, problems);
        free(streak);
        free(ripple);
    }
    return problems->error_count == errors;
}

void flows_tick(Flows *flows, const World *world, const Stage *stage, bool at_once)
{
    static const int LULLS[] = {[FLOW_STILL] = FULL_LULL, [FLOW_SWELLING] = SWELLING_LULL};
    for (int32_t slot = 0; stage->has_flows && slot < stage->placement_count; slot++) {
        Flow flow;
        if (world_flow(world, stage, slot, &flow)) {
            flows->lulls[slot] = (uint8_t)int_approach(
                flows->lulls[slot], LULLS[world->characters[slot].state], at_once ? FULL_LULL : 1);
        }
    }
}

static int to_art(Fixed length)
{
    return floor_div(fixed_to_px(length), STAGE_PX_PER_ART_PX);
}

static Rect art_rect(Box box)
{
    return (Rect){to_art(box.left), to_art(box.top), to_art(box.right - box.left),
                  to_art(box.bottom - box.top)};
}

static Cell cell_at(Point place)
{
    return (Cell){floor_div(place.x, CELL_ART_PX), floor_div(place.y, CELL_ART_PX)};
}

static Draw draw_in_stage(const SceneryFrame *frame, Point place, int z)
{
    return draw_at(place.x - frame->camera.x, place.y - frame->camera.y, z);
}

static bool is_blocked(const SceneryFrame *frame, Point place)
{
    return tile_is_block(world_tile(frame->world, frame->stage, cell_at(place)));
}

static bool is_wet(const SceneryFrame *frame, Point place)
{
    Fixed level = flood_level_in(frame->world, frame->stage, cell_at(place));
    return tile_has(stage_tile(frame->stage, cell_at(place)), TRAIT_LIQUID) ||
           (level != NO_WATER && place.y >= to_art(level));
}

/* The corners of the area's own cells that lie in the view, or within `margin` of it. */
static Rect corners_in_view(const SceneryFrame *frame, Rect area, int margin)
{
    Rect view = {frame->camera.x - margin - CELL_ART_PX, frame->camera.y - margin - CELL_ART_PX,
                 draw_list_width(frame->list) + 2 * margin + CELL_ART_PX,
                 draw_list_height(frame->list) + 2 * margin + CELL_ART_PX};
    Rect part = rect_overlap(area, view);
    Point skip = {floor_mod(area.x - part.x, CELL_ART_PX), floor_mod(area.y - part.y, CELL_ART_PX)};
    return (Rect){part.x + skip.x, part.y + skip.y, part.width - skip.x, part.height - skip.y};
}

/* Steps through those corners, row by row. Start with `*index` at 0. */
static bool next_corner(Rect corners, int *index, Point *corner)
{
    int columns = (corners.width + CELL_ART_PX - 1) / CELL_ART_PX;
    if (columns <= 0) {
        return false;
    }
    *corner = (Point){corners.x + *index % columns * CELL_ART_PX,
                      corners.y + *index / columns * CELL_ART_PX};
    ++*index;
    return corner->y < corners.y + corners.height;
}

/* ---- Wind, updrafts and currents ---- */

static int speed_of(const ShownFlow *shown)
{
    return fixed_to_px(vec_longer_side(shown->flow.velocity));
}

/* The art pixels that a mote travels in its life. It outruns what the flow carries, to be seen to
 * move beside it. */
static int travel_of(const ShownFlow *shown)
{
    int speed = speed_of(shown);
    return MOTE_TICKS * (shown->flow.velocity.y < 0 ? speed + 4 : 2 * speed + 2) / 4;
}

/* Each cell sends out one mote after another, and keeps no state: its number is the seed. */
static void draw_mote(const ShownFlow *shown, Point corner)
{
    const SceneryFrame *frame = shown->frame;
    Cell cell = {(corner.x - shown->area.x) / CELL_ART_PX,
                 (corner.y - shown->area.y) / CELL_ART_PX};
    int clock = (int)frame->time + hash_place(cell.x, cell.y, shown->seed + SEED_PHASE, MOTE_TICKS);
    int seed = shown->seed + clock / MOTE_TICKS * SEEDS_A_MOTE;
    int age = clock % MOTE_TICKS;
    bool in_water = shown->flow.medium == MEDIUM_WATER;
    bool is_upright = shown->flow.velocity.y != 0;
    int percent = (is_upright || in_water ? 45 : 26) + 4 * speed_of(shown);
    float presence = shown->strength * (float)percent + 6 -
                     (float)hash_place(cell.x, cell.y, seed + SEED_CHANCE, 100);
    Point way = {int_sign(shown->flow.velocity.x), int_sign(shown->flow.velocity.y)};
    int along = travel_of(shown) * (2 * age - MOTE_TICKS) / (2 * MOTE_TICKS);
    Point place = {corner.x + 2 + hash_place(cell.x, cell.y, seed + SEED_X, 20) + way.x * along,
                   corner.y + 4 + hash_place(cell.x, cell.y, seed + SEED_Y, 18) + way.y * along};
    if (presence <= 0 || !rect_contains(shown->area, place) || is_blocked(frame, place) ||
        is_wet(frame, place) != in_water) {
        return;
    }
    Draw draw = draw_in_stage(frame, place, Z_FLOW);
    draw.tint = color_faded(COLOR_WHITE, fminf(1, presence / 6));
    draw.flip_x = way.x < 0;
    bool is_streak = hash_place(cell.x, cell.y, seed + SEED_KIND, 3) > 0 && shown->strength > 0;
    if (!is_streak) {
        draw.tint = color_faded(draw.tint, fminf(1, (float)int_min(age, MOTE_TICKS - age) / 5));
        animation_draw(in_water ? shown->art->bubble : shown->art->mote, clock, frame->list, draw);
        return;
    }
    int length = int_min(speed_of(shown) / (way.y < 0 && !in_water ? 5 : 3), STREAK_LENGTHS - 1);
    draw.flip_y = way.y > 0;
    animation_draw((in_water ? shown->art->ripples : shown->art->streaks)[is_upright][length], age,
                   frame->list, draw);
}

static bool is_dry_floor(const SceneryFrame *frame, Point corner)
{
    Cell cell = cell_at(corner);
    return tile_has(stage_tile(frame->stage, cell), TRAIT_EMPTY) &&
           tile_is_wall(stage_tile(frame->stage, (Cell){cell.x, cell.y + 1})) &&
           floor_mod(corner.y, CELL_ART_PX) == 0;
}

/* One stands at the start of each floor in the wind, and more along a long one. */
static bool has_sock(const ShownFlow *shown, Point corner)
{
    int run = 0;
    for (Point at = corner;
         at.x >= shown->area.x && run <= LONGEST_FLOOR && is_dry_floor(shown->frame, at);
         at.x -= CELL_ART_PX) {
        run++;
    }
    bool is_long = run > LONGEST_FLOOR;
    return is_long ? corner.x / CELL_ART_PX % SOCK_SPACING == 0 : run == 1;
}

static void draw_sock(const ShownFlow *shown, Point corner)
{
    const SceneryFrame *frame = shown->frame;
    if (has_sock(shown, corner)) {
        Draw draw = draw_in_stage(
            frame, (Point){corner.x + CELL_ART_PX / 2, corner.y + CELL_ART_PX}, Z_PROPS - 2);
        draw.flip_x = shown->flow.velocity.x < 0;
        animation_draw(shown->art->socks[shown->phase], frame->time + corner.x, frame->list, draw);
    }
}

/* A pale veil over moving air shows its edges. It is in layers, so that those are soft. */
static void draw_veil(const ShownFlow *shown)
{
    Rect area = shown->area;
    bool is_upright = shown->flow.velocity.y != 0;
    for (int i = 0; i < VEIL_LAYERS && shown->strength > 0; i++) {
        int inset = i * VEIL_INSET;
        Rect layer = {area.x + inset - shown->frame->camera.x,
                      area.y + inset - shown->frame->camera.y, area.width - 2 * inset,
                      area.height - (is_upright ? 1 : 2) * inset};
        layer = rect_overlap(layer, draw_list_target(shown->frame->list));
        if (layer.width > 0 && layer.height > 0) {
            draw_list_fill(shown->frame->list, layer, color_faded(VEIL, shown->strength),
                           Z_PROPS - 3);
        }
    }
}

static void draw_stream(const ShownFlow *shown)
{
    if (shown->flow.medium == MEDIUM_AIR) {
        draw_veil(shown);
    }
    Rect corners = corners_in_view(shown->frame, shown->area, travel_of(shown) / 2 + CELL_ART_PX);
    Point corner;
    for (int i = 0; next_corner(corners, &i, &corner);) {
        draw_mote(shown, corner);
        if (shown->flow.medium == MEDIUM_AIR && shown->flow.velocity.x != 0) {
            draw_sock(shown, corner);
        } else if (shown->flow.medium == MEDIUM_AIR && is_dry_floor(shown->frame, corner)) {
            Draw draw = draw_in_stage(shown->frame, corner, Z_TERRAIN + 1);
            animation_draw(shown->art->vent, shown->strength > 0 ? shown->frame->time : 0,
                           shown->frame->list, draw);
        }
    }
}

/* ---- Waterfalls ---- */

static void draw_falling_water(const ShownFlow *shown, Point corner, double time, Draw draw)
{
    DrawList *list = shown->frame->list;
    animation_draw(shown->art->fall, time + corner.x * 5, list, draw);
    if (corner.x == shown->area.x) {
        animation_draw(shown->art->fall_edge, time, list, draw);
    }
    if (corner.x + CELL_ART_PX == shown->area.x + shown->area.width) {
        draw.at.x += CELL_ART_PX;
        draw.flip_x = true;
        animation_draw(shown->art->fall_edge, time + CELL_ART_PX / 2.0, list, draw);
    }
}

static void draw_fall_cell(const ShownFlow *shown, Point corner)
{
    const SceneryFrame *frame = shown->frame;
    Point top = {corner.x + CELL_ART_PX / 2, corner.y};
    if (is_blocked(frame, top) || is_wet(frame, top)) {
        return;
    }
    /* Its frames are drawn to move one art pixel a tick. */
    double time = frame->time * (speed_of(shown) + 2) / 3;
    float flow = fmaxf(0, 2 * shown->strength - 1);
    Draw draw = draw_in_stage(frame, corner, Z_PROPS - 2);
    if (flow < 1) {
        Draw trickle = draw;
        trickle.tint = color_faded(COLOR_WHITE, fminf(1, 0.3F + 2 * shown->strength));
        animation_draw(shown->art->trickle, time + corner.x * 5, frame->list, trickle);
    }
    draw.tint.a = (uint8_t)(flow * FALL_ALPHA);
    draw_falling_water(shown, corner, time, draw);
    /* The film wets the props, and stays behind the characters so that they keep their colours. */
    draw.z = Z_FLOW;
    draw.tint.a = (uint8_t)(flow * FILM_ALPHA);
    draw_falling_water(shown, corner, time, draw);
    draw.tint = color_faded(COLOR_WHITE, flow);
    if (corner.y == shown->area.y || is_blocked(frame, (Point){top.x, top.y - 1})) {
        draw.z = Z_PROPS - 1;
        animation_draw(shown->art->fall_crest, frame->time + corner.x, frame->list, draw);
    }
    for (int down = 1; down <= CELL_ART_PX; down++) {
        Point below = {top.x, top.y + down};
        if (is_blocked(frame, below) || is_wet(frame, below)) {
            draw.z = Z_FOAM;
            draw.at.y += down;
            animation_draw(shown->art->foam, frame->time + corner.x / 3.0, frame->list, draw);
            break;
        }
    }
}

/* ---- Floods ---- */

/* A line shows how high it can rise, and bubbles tell that it is about to. */
static void draw_flood(const Flows *flows, const SceneryFrame *frame, int32_t slot)
{
    const Character *flood = world_find(frame->world, (Handle){slot, 1});
    Rect area = art_rect(placement_area(&frame->stage->placements[slot]));
    int depth = flood ? to_art(flood->as.flow.depth) : area.height;
    Rect corners = corners_in_view(frame, area, 0);
    Point corner;
    for (int i = 0; next_corner(corners, &i, &corner);) {
        if (depth == area.height || is_blocked(frame, corner)) {
            continue;
        }
        if (corner.y == area.y && !is_wet(frame, corner)) {
            Draw draw = draw_in_stage(frame, corner, Z_PROPS - 2);
            draw.tint.a = TIDEMARK_ALPHA;
            animation_draw(flows->tidemark, frame->time, frame->list, draw);
        }
        bool is_lowest = corner.y + CELL_ART_PX == area.y + area.height - depth;
        if (flood->state == FLOW_SWELLING && is_lowest) {
            Draw draw = draw_in_stage(frame, (Point){corner.x, corner.y + CELL_ART_PX}, Z_FOAM);
            animation_draw(flows->foam, frame->time + corner.x / 3.0, frame->list, draw);
        }
    }
}

void flows_draw(const Flows *flows, const SceneryFrame *frame)
{
    const Stage *stage = frame->stage;
    for (int32_t slot = stage->first_flood; slot != 0; slot = stage->lists[slot].next_flood) {
        draw_flood(flows, frame, slot);
    }
    for (int32_t slot = 0; stage->has_flows && slot < stage->placement_count; slot++) {
        ShownFlow shown = {.art = flows, .frame = frame, .seed = slot * MAX_CHARACTERS};
        if (!world_flow(frame->world, stage, slot, &shown.flow)) {
            continue;
        }
        const Character *source = &frame->world->characters[slot];
        shown.phase = flows->lulls[slot] == 0 ? FLOW_RUNNING : (FlowPhase)source->state;
        shown.strength = 1 - (float)flows->lulls[slot] / FULL_LULL;
        shown.area = art_rect(flow_area(source));
        if (shown.flow.medium != MEDIUM_WATERFALL) {
            draw_stream(&shown);
            continue;
        }
        Rect corners = corners_in_view(frame, shown.area, CELL_ART_PX);
        Point corner;
        for (int i = 0; next_corner(corners, &i, &corner);) {
            draw_fall_cell(&shown, corner);
        }
    }
}
