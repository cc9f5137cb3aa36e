#include "town_dangers.h"

#include "draw_position.h"
#include "tracks.h"

#include <kodama/sim/hazards.h>

enum {
    Z_RAIL = Z_PROPS,
    Z_COLUMN = Z_CHARACTERS - 2,
    Z_WELL = Z_CHARACTERS - 1,
    Z_FRAME = Z_CHARACTERS + 1,
    RATTLE_TICKS = 3,
    WELL_RIM = 12,
};

static void stamp(const Canvas *canvas, const char *kind, const char *part, Point place, int z)
{
    animation_draw(art_animationf(canvas->art, "%s.%s", kind, part), canvas->clock, canvas->list,
                   canvas_draw_at(canvas, place, z));
}

static void draw_geyser(const Canvas *canvas, Box column, Point crest)
{
    Point foot = art_point(vec(box_centre(column).x, column.bottom));
    int first_item = canvas->list->count;
    for (int y = foot.y - WELL_RIM; y > crest.y + WELL_RIM; y -= CELL_ART_PX) {
        stamp(canvas, "geyser", "column", (Point){foot.x, y}, Z_COLUMN);
    }
    stamp(canvas, "geyser", "column", (Point){foot.x, crest.y + CELL_ART_PX}, Z_COLUMN);
    int top = canvas_draw_at(canvas, crest, 0).at.y;
    int height = foot.y - crest.y - WELL_RIM;
    draw_list_clip(canvas->list, first_item, (Rect){0, top, draw_list_width(canvas->list), height});
    stamp(canvas, "geyser", "well", foot, Z_WELL);
}

/* A level screen runs in a groove at its foot, and any other beside a post. */
static void draw_rail(const Canvas *canvas, Screen screen)
{
    Box lane = screen.lane;
    Fixed length = screen.is_level ? lane.right - lane.left : lane.bottom - lane.top;
    for (Fixed along = CELL / 2; along < length; along += CELL) {
        Vec place = screen.is_level ? vec(lane.left + along, lane.bottom - 2 * ART_PX)
                                    : vec(box_centre(lane).x, lane.top + along);
        stamp(canvas, "screen", screen.is_level ? "rail" : "post", art_point(place), Z_RAIL);
    }
}

static void draw_screen(const Canvas *canvas, Screen screen, Vec size, Point feet)
{
    Point extent = art_point(size);
    Point first = {feet.x - (extent.x - CELL_ART_PX) / 2, feet.y};
    Point last = {first.x + extent.x - CELL_ART_PX, feet.y - extent.y + CELL_ART_PX};
    for (int y = first.y; y >= last.y; y -= CELL_ART_PX) {
        stamp(canvas, "screen", "left", (Point){first.x, y}, Z_FRAME);
        stamp(canvas, "screen", "right", (Point){last.x, y}, Z_FRAME);
    }
    for (int x = first.x; x <= last.x; x += CELL_ART_PX) {
        stamp(canvas, "screen", "bottom", (Point){x, first.y}, Z_FRAME);
        stamp(canvas, "screen", "top", (Point){x, last.y}, Z_FRAME);
    }
    int shake = screen.rattles ? canvas->clock / RATTLE_TICKS % 2 * 4 - 2 : 0;
    stamp(canvas, "screen", screen.mode, (Point){feet.x + shake, feet.y - extent.y / 2}, Z_FRAME);
}

void town_dangers_draw(const CharacterSprites *sprites, const Game *game, const Canvas *canvas)
{
    const World *world = &game->world;
    Box view = box_in_view(canvas);
    for (int32_t slot = 0; slot < game->stage->placement_count; slot++) {
        Box column;
        Screen screen;
        if (geyser_well(world, slot, &column) && box_overlaps(column, view)) {
            draw_geyser(canvas, column, character_sprites_feet(sprites, world, slot, canvas));
        } else if (screen_in_slot(world, slot, &screen) && box_overlaps(screen.lane, view)) {
            draw_rail(canvas, screen);
            draw_screen(canvas, screen, world->characters[slot].size,
                        character_sprites_feet(sprites, world, slot, canvas));
        }
    }
}
