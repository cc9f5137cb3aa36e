/* The sea of clouds, and the mist that passes over the mountain. Their colours go by the map's
 * rows, so that they change as one climbs, and by the time of day. */
#include "map_frame.h"

#include <kodama/view/colors.h>

enum {
    SWELL_PX = 24,      /* between rows of the sea */
    SWELL_REACH = 2,    /* rows outside the view that reach into it */
    SLOWEST_DRIFT = 14, /* ticks to a pixel */
    DRIFT_CHOICES = 8,
    MIST_SPACING_X = 560,
    MIST_SPACING_Y = 88,
    MIST_DRIFT = 5,
};

static const float MIST_OPACITY = 0.2F;

static uint8_t mix(uint32_t from, uint32_t to, int shift, int part, int whole)
{
    int a = (int)(from >> shift & UINT8_MAX);
    int b = (int)(to >> shift & UINT8_MAX);
    return (uint8_t)(a + (b - a) * part / whole);
}

static Color blend(uint32_t from, uint32_t to, int part, int whole)
{
    return (Color){mix(from, to, 16, part, whole), mix(from, to, 8, part, whole),
                   mix(from, to, 0, part, whole), UINT8_MAX};
}

static uint32_t packed(Color color)
{
    return (uint32_t)color.r << 16 | (uint32_t)color.g << 8 | color.b;
}

Color tile_tint(const MapFrame *map_frame, int tile)
{
    const MapTile *own = &map_frame->world_map->campaign->tiles[tile];
    float day = (float)map_frame->dawn / DAWN_TICKS;
    Color tint = blend(own->night_tint, packed(COLOR_WHITE), map_frame->dawn, DAWN_TICKS);
    return own->when == MAP_ALWAYS ? tint : color_faded(tint, own->when == MAP_DAY ? day : 1 - day);
}

static bool has_sky(const MapFrame *map_frame)
{
    return map_frame->world_map->campaign->skies[MAP_DAY].count > 0;
}

static uint32_t tone_at(const Campaign *campaign, const MapSkies *skies, int y, int tone)
{
    int height = campaign->rows * MAP_CELL_PX;
    int last = skies->count - 1;
    y = campaign->wraps_y ? modulo(y, height) : y;
    int next = 0;
    while (next <= last && skies->items[next].row * MAP_CELL_PX <= y) {
        next++;
    }
    bool round_the_edge = next == 0 || next > last;
    const MapSky *from = &skies->items[round_the_edge ? last : next - 1];
    const MapSky *to = &skies->items[round_the_edge ? 0 : next];
    if (round_the_edge && !campaign->wraps_y) {
        from = to = next == 0 ? to : from;
    }
    int part = modulo(y - from->row * MAP_CELL_PX, height);
    int whole = modulo((to->row - from->row) * MAP_CELL_PX - 1, height) + 1;
    return packed(blend(from->tones[tone], to->tones[tone], part, whole));
}

static Color sky_tone(const MapFrame *map_frame, int y, int tone)
{
    const Campaign *campaign = map_frame->world_map->campaign;
    return blend(tone_at(campaign, &campaign->skies[MAP_NIGHT], y, tone),
                 tone_at(campaign, &campaign->skies[MAP_DAY], y, tone), map_frame->dawn,
                 DAWN_TICKS);
}

void paint_cloud(const MapFrame *map_frame, const Animation *cloud, int y, Draw draw)
{
    uint8_t opacity = draw.tint.a;
    const Frame *frame = frame_at(cloud, map_frame->state->clock);
    for (int tone = 0; tone < int_min(frame->layer_count, SKY_TONES); tone++) {
        draw.tint = has_sky(map_frame) ? sky_tone(map_frame, y, tone) : COLOR_WHITE;
        draw.tint.a = opacity;
        draw_list_add(map_frame->list, frame->layers[tone].sprite, draw);
    }
}

void paint_sea(const MapFrame *map_frame)
{
    Rect view = map_frame->view;
    if (!has_sky(map_frame)) {
        return;
    }
    int last = floor_div(view.y + view.height, SWELL_PX) + SWELL_REACH;
    for (int row = floor_div(view.y, SWELL_PX) - SWELL_REACH; row <= last; row++) {
        const Animation *swell = pick_variant(&map_frame->world_map->sea, row);
        int width = int_max(swell->frames[0].layers[0].sprite.source.width, MAP_CELL_PX);
        int pace = SLOWEST_DRIFT - hash_seed(row + 1) % DRIFT_CHOICES;
        int shift = hash_seed(row * 3) + map_frame->state->clock / pace;
        for (int x = modulo(shift - view.x, width) - width; x < view.width; x += width) {
            paint_cloud(map_frame, swell, row * SWELL_PX,
                        draw_at(x, row * SWELL_PX - view.y, Z_SEA));
        }
    }
}

/* The mist is nearer than the ground, so it scrolls a quarter faster. */
void paint_mist(const MapFrame *map_frame)
{
    Rect view = map_frame->view;
    if (!has_sky(map_frame)) {
        return;
    }
    int top = view.y + view.y / 4;
    int left = view.x + view.x / 4 - map_frame->state->clock / MIST_DRIFT;
    for (int row = floor_div(top, MIST_SPACING_Y); (row - 1) * MIST_SPACING_Y < top + view.height;
         row++) {
        int y = row * MIST_SPACING_Y - top;
        for (int x = modulo(hash_seed(row) - left, MIST_SPACING_X) - MIST_SPACING_X;
             x < view.width + MIST_SPACING_X; x += MIST_SPACING_X) {
            Draw draw = draw_at(x, y, Z_MIST);
            draw.tint = color_faded(sky_tone(map_frame, view.y + y, SKY_TONES - 1), MIST_OPACITY);
            animation_draw(pick_variant(&map_frame->world_map->mist, row), 0, map_frame->list,
                           draw);
        }
    }
}
