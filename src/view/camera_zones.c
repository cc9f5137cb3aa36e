#include "camera_zones.h"

#include "characters/draw_position.h"
#include "ease.h"

#include <kodama/sim/camera_zone.h>
#include <kodama/sim/path.h>
#include <kodama/sim/signals.h>

/* A blend's rate changes by one a tick, so one that is turned back halfway slows down first. */
enum { BLEND_TICKS = 36, TOP_RATE = 8, WHOLE = BLEND_TICKS * TOP_RATE };
enum { FULL_SHARE = WHOLE * WHOLE * WHOLE, PATH_EASE = 10 };

/* A running hero counts as being this far on, so the view opens before a room is left. */
enum { FORESIGHT_TICKS = 20 };

static const Fixed PATH_LEAD = 2 * CELL;

/* The hero stays this far inside the view: on a path, far enough to see what comes. */
static const Vec PATH_MARGIN = {3 * CELL, 3 * CELL / 2};
static const Vec LEAST_MARGIN = {PX(8), PX(12)};

/* A hero who leaves a zone for no other is still in it for this far, so that a step or a jump at
 * its edge does not swing the camera. */
static const Vec EDGE_SLACK = {CELL / 2, 3 * CELL / 2};

static bool is_zone(const Stage *stage, int32_t slot)
{
    return kind_info(stage->placements[slot].kind)->roles & ROLE_CAMERA;
}

static void find_zones(CameraZones *zones, const Stage *stage)
{
    for (int32_t slot = 1; slot < stage->placement_count; slot++) {
        if (is_zone(stage, slot)) {
            zones->first = zones->first ? zones->first : slot;
            zones->last = slot;
        }
    }
}

static bool is_over(const Game *game, int32_t slot, Box box)
{
    return box_overlaps(placement_area(&game->stage->placements[slot]), box) &&
           receiver_is_on(&game->world, game->stage, slot);
}

/* Where the middle of the hero is about to be, short of any wall. */
static Vec foreseen_middle(const Game *game)
{
    const Character *hero = world_hero(&game->world);
    const Character *mount = carrier_of(game, HERO_SLOT);
    Fixed speed = hero->velocity.x + (mount ? mount->velocity.x : 0);
    Vec at = box_centre(character_box(hero));
    for (int tick = 0; tick < FORESIGHT_TICKS; tick++) {
        Cell next = {fixed_to_cell(at.x + speed), fixed_to_cell(at.y)};
        if (!stage_contains(game->stage, next) ||
            tile_is_block(world_tile(&game->world, game->stage, next))) {
            break;
        }
        at.x += speed;
    }
    return at;
}

/* Of those that hold the middle of the hero, the smallest; or 0. */
static int32_t zone_of_hero(const CameraZones *zones, const Game *game)
{
    Vec middle = foreseen_middle(game);
    Box spot = {middle.x, middle.y, middle.x + 1, middle.y + 1};
    int32_t found = 0;
    int32_t least = INT32_MAX;
    for (int32_t slot = zones->first; slot <= zones->last; slot++) {
        const int32_t *options = game->stage->placements[slot].options;
        if (is_zone(game->stage, slot) && options[AREA_WIDTH] * options[AREA_HEIGHT] < least &&
            is_over(game, slot, spot)) {
            found = slot;
            least = options[AREA_WIDTH] * options[AREA_HEIGHT];
        }
    }
    bool stays = !found && zones->current &&
                 is_over(game, zones->current, box_grown(spot, EDGE_SLACK.x, EDGE_SLACK.y));
    return stays ? zones->current : found;
}

/* A room that fits is centred. A larger one shows a cell of each wall. */
static int within_room(int at, int view_size, Fixed from, Fixed to)
{
    int first = fixed_to_px(from) - CELL_PX;
    int last = fixed_to_px(to) + CELL_PX - view_size;
    return to - from < PX(view_size) ? (first + last) / 2 : int_clamp(at, first, last);
}

static Point showing_hero(Point at, const Game *game, Vec margin)
{
    Box hero = box_grown(character_box(world_hero(&game->world)), margin.x, margin.y);
    return (Point){
        int_clamp(at.x, fixed_to_px(hero.right) - CAMERA_WIDTH, fixed_to_px(hero.left)),
        int_clamp(at.y, fixed_to_px(hero.bottom) - CAMERA_HEIGHT, fixed_to_px(hero.top))};
}

/* The path runs through the markers alone, since the zone's own cell is only a corner. */
static Vec place_on_path(const Game *game, const Placement *zone)
{
    Path path = path_through(game->stage, zone, CAMERA_PATH);
    path.start = path.end = path_point(&path, 1);
    path.markers = (Links){path.markers.slots + 1, path.markers.count - 1};
    Vec hero = box_centre(character_box(world_hero(&game->world)));
    Vec feet = path_place(&path, path_nearest(&path, hero) + PATH_LEAD);
    return vec(feet.x, feet.y - CELL / 2);
}

static bool has_path(const Stage *stage, const Placement *zone)
{
    return stage_links(stage, zone->options[CAMERA_PATH]).count > 0;
}

static Point corner_for(ZoneBlend *blend, const Game *game, Point following, bool at_once)
{
    const Placement *zone = &game->stage->placements[blend->slot];
    if (!has_path(game->stage, zone)) {
        Box room = placement_area(zone);
        return (Point){within_room(following.x, CAMERA_WIDTH, room.left, room.right),
                       within_room(following.y, CAMERA_HEIGHT, room.top, room.bottom)};
    }
    Vec goal = place_on_path(game, zone);
    blend->middle = at_once ? goal
                            : vec(ease(blend->middle.x, goal.x, PATH_EASE),
                                  ease(blend->middle.y, goal.y, PATH_EASE));
    Point corner = {fixed_to_px(blend->middle.x) - CAMERA_WIDTH / 2,
                    fixed_to_px(blend->middle.y) - CAMERA_HEIGHT / 2};
    return showing_hero(corner, game, PATH_MARGIN);
}

/* Out of FULL_SHARE. It starts and ends slowly, and two that trade places add up to the whole. */
static int64_t share_of(const ZoneBlend *blend)
{
    return (int64_t)blend->progress * blend->progress * (3 * WHOLE - 2 * blend->progress);
}

static void advance(ZoneBlend *blend, bool rises, bool at_once)
{
    blend->rate = int_approach(blend->rate, rises ? TOP_RATE : -TOP_RATE, 1);
    blend->progress = at_once ? rises * WHOLE : int_clamp(blend->progress + blend->rate, 0, WHOLE);
    blend->rate = blend->progress % WHOLE == 0 ? 0 : blend->rate;
}

/* The zone's own blend, or else the one that has the least say. */
static ZoneBlend *blend_for(CameraZones *zones, int32_t slot)
{
    ZoneBlend *weakest = zones->blends;
    for (ZoneBlend *blend = zones->blends; blend < zones->blends + CAMERA_BLENDS; blend++) {
        if (blend->slot == slot && blend->progress > 0) {
            return blend;
        }
        weakest = blend->progress < weakest->progress ? blend : weakest;
    }
    *weakest = (ZoneBlend){.slot = slot};
    return weakest;
}

static int in_art_pixels(int64_t length)
{
    return floor_div((int)length, STAGE_PX_PER_ART_PX) * STAGE_PX_PER_ART_PX;
}

void camera_frame_zones(Camera *camera, const Game *game, bool at_once)
{
    CameraZones *zones = &camera->zones;
    if (at_once) {
        find_zones(zones, game->stage);
    }
    if (!zones->first) {
        return;
    }
    zones->current = zone_of_hero(zones, game);
    const ZoneBlend *rising = zones->current ? blend_for(zones, zones->current) : NULL;
    Point from = camera->at;
    int64_t across = 0;
    int64_t down = 0;
    int64_t shares = 0;
    for (ZoneBlend *blend = zones->blends; blend < zones->blends + CAMERA_BLENDS; blend++) {
        bool is_new = blend->progress == 0;
        advance(blend, blend == rising, at_once);
        if (blend->progress > 0) {
            Point to = camera_clamp(game->stage, corner_for(blend, game, from, is_new));
            across += (to.x - from.x) * share_of(blend);
            down += (to.y - from.y) * share_of(blend);
            shares += share_of(blend);
        }
    }
    if (shares > 0) {
        shares = shares > FULL_SHARE ? shares : FULL_SHARE;
        Point at = {from.x + in_art_pixels(across / shares), from.y + in_art_pixels(down / shares)};
        camera->at = camera_clamp(game->stage, showing_hero(at, game, LEAST_MARGIN));
    }
}

int camera_widen_zones(const Camera *camera, const Stage *stage, int left, int width)
{
    int64_t shift = 0;
    for (int i = 0; i < CAMERA_BLENDS; i++) {
        const ZoneBlend *blend = &camera->zones.blends[i];
        const Placement *zone = &stage->placements[blend->slot];
        if (blend->progress > 0 && !has_path(stage, zone)) {
            Box room = placement_area(zone);
            int to = within_room(left * STAGE_PX_PER_ART_PX, width * STAGE_PX_PER_ART_PX, room.left,
                                 room.right);
            shift += (floor_div(to, STAGE_PX_PER_ART_PX) - left) * share_of(blend);
        }
    }
    /* It still shows all that the 4:3 view does. */
    int spare = (width - TARGET_WIDTH) / 2;
    return left + int_clamp((int)(shift / FULL_SHARE), -spare, spare);
}
