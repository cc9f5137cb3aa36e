/* Rock is a pattern of stones, cut to the tiles. Each whole stone is shaded by how far its centre
 * is from the air, so the ground is lit at its skin and fades to dark two cells in. */

#include "patch.h"

enum {
    MARGIN = 5, /* how far a pixel looks for the edge of its stone */
    MAP_SIDE = PATCH_SIDE + 2 * MARGIN,
    NOTCH = 2,    /* how deep a joint cuts into a wall or a ceiling */
    ROUNDING = 3, /* of an outer corner */
    CENTRE_BIAS = 128,
};

/* Depths, in pixels, at which a stone gets a step darker, or loses a feature. */
enum {
    DEPTH_BRIGHT = 24,
    DEPTH_MOSSY = 34,
    DEPTH_MID = 38,
    DEPTH_RIM = 50,
    DEPTH_DIM = 56,
    DEPTH_MAX = 60,
    DEPTH_STEP = 2,
};

enum { MOSSY_PERCENT = 40, SPECK_PERCENT = 4, DEPTH_MEMO_SIZE = 256 };
enum { SEED_MOSSY = 1, SEED_SPECK, SEED_SEAM, SEED_FOLD };

/* Seams of faint stones wind through the dark, so that a thick wall is seen to move. */
enum { SEAM_STEP = 26, FOLD_STEP = 110, FOLD_HEIGHT = 64, SEAM_FAINT = 84, SEAM_CLEAR = 196 };

/* The blue of a pixel in the pattern. */
enum { FACE_PLAIN, FACE_SHADED, FACE_LIT };

/* What a pixel is part of. A stone is known by its centre, counted from the patch's corner. */
typedef enum { PART_AIR, PART_JOINT, PART_STONE } RockPart;

typedef struct {
    int16_t part, x, y;
} RockPixel;

typedef struct {
    const Patch *patch;
    RockPixel map[MAP_SIDE][MAP_SIDE];
    struct {
        RockPixel stone;
        int depth;
    } memo[DEPTH_MEMO_SIZE];
} RockPainter;

static bool same_part(RockPixel a, RockPixel b)
{
    return a.part == b.part && a.x == b.x && a.y == b.y;
}

static RockPixel pixel_at(const RockPainter *painter, int x, int y)
{
    return painter->map[y + MARGIN][x + MARGIN];
}

/* The lower corners of an overhang are worn away; turf covers the upper ones. */
static bool is_worn_away(const Stage *stage, int x, int y)
{
    for (int down = 1; down <= ROUNDING; down++) {
        if (!is_rock(stage, x, y + down)) {
            int across = ROUNDING + 1 - down;
            return !is_rock(stage, x - across, y) || !is_rock(stage, x + across, y);
        }
    }
    return false;
}

static Color pattern_at(const Image *stones, int x, int y)
{
    return image_pixel(stones, floor_mod(x, stones->width), floor_mod(y, stones->height));
}

static RockPixel classify_pixel(const Patch *patch, int column, int row)
{
    const Stage *stage = patch->stage;
    int x = patch->corner.x + column;
    int y = patch->corner.y + row;
    if (!is_rock(stage, x, y) || is_worn_away(stage, x, y)) {
        return (RockPixel){.part = PART_AIR};
    }
    Color way = pattern_at(patch->stones, x, y);
    if (way.a > 0) {
        return (RockPixel){PART_STONE, (int16_t)(column + way.r - CENTRE_BIAS),
                           (int16_t)(row + way.g - CENTRE_BIAS)};
    }
    bool at_surface = !is_rock(stage, x, y + NOTCH) ||
                      (is_rock(stage, x, y - 2 * NOTCH) &&
                       (!is_rock(stage, x - NOTCH, y) || !is_rock(stage, x + NOTCH, y)));
    return (RockPixel){.part = at_surface ? PART_AIR : PART_JOINT};
}

/* The distance to the air, counted longer in the directions that less light comes from. */
static int measure_depth(const Stage *stage, int x, int y)
{
    static const struct {
        int x, y, tenths;
    } RAYS[] = {{0, -1, 10}, {-1, 0, 13}, {1, 0, 13}, {-1, -1, 16}, {1, -1, 16}, {0, 1, 20}};
    int depth = DEPTH_MAX;
    for (int i = 0; i < COUNT_OF(RAYS); i++) {
        for (int d = 0; d * RAYS[i].tenths / 10 < depth; d += DEPTH_STEP) {
            if (!is_rock(stage, x + RAYS[i].x * d, y + RAYS[i].y * d)) {
                depth = d * RAYS[i].tenths / 10;
            }
        }
    }
    return depth;
}

static int stone_depth(RockPainter *painter, RockPixel stone, Point centre)
{
    int slot = hash_place(stone.x, stone.y, 0, DEPTH_MEMO_SIZE);
    if (!same_part(painter->memo[slot].stone, stone)) {
        painter->memo[slot].stone = stone;
        painter->memo[slot].depth = measure_depth(painter->patch->stage, centre.x, centre.y);
    }
    return painter->memo[slot].depth;
}

/* Whether the pixel that far from (x, y) is outside its stone. */
static bool past_edge(const RockPainter *painter, int x, int y, int right, int down)
{
    return !same_part(pixel_at(painter, x, y), pixel_at(painter, x + right, y + down));
}

static Color deep_color(const RockPainter *painter, int x, int y, Point centre)
{
    int fold = line_noise(centre.x, FOLD_STEP, SEED_FOLD) * FOLD_HEIGHT / NOISE_ONE;
    int seam = line_noise(centre.y + fold, SEAM_STEP, SEED_SEAM);
    bool lit = seam > SEAM_CLEAR && past_edge(painter, x, y, -1, -2);
    return painter->patch->ramps->rock[ROCK_JOINT + (seam > SEAM_FAINT) + lit];
}

static Color stone_color(RockPainter *painter, int x, int y)
{
    const Patch *patch = painter->patch;
    RockPixel stone = pixel_at(painter, x, y);
    Point at = {patch->corner.x + x, patch->corner.y + y};
    Point centre = {patch->corner.x + stone.x, patch->corner.y + stone.y};
    int depth = stone_depth(painter, stone, centre);
    int tone = (depth < DEPTH_BRIGHT) + (depth < DEPTH_MID) + (depth < DEPTH_DIM);
    if (tone == 0) {
        return deep_color(painter, x, y, centre);
    }
    int face = pattern_at(patch->stones, at.x, at.y).b;
    int chip = line_noise(at.x, 3, centre.x + centre.y) * 3 / NOISE_ONE;

    bool shaded = past_edge(painter, x, y, 0, 1) || past_edge(painter, x, y, 1, 0) ||
                  (tone > 1 && past_edge(painter, x, y, 1, 2 + chip));
    bool lit = (depth < DEPTH_RIM && past_edge(painter, x, y, 0, -1)) ||
               (tone > 1 && past_edge(painter, x, y, -1, -1 - chip) && x < stone.x + 2);
    bool speck = tone > 1 && hash_place(floor_div(at.x, 2), at.y, SEED_SPECK, 100) < SPECK_PERCENT;
    if (shaded || (!lit && (speck || face == FACE_SHADED))) {
        tone--;
    } else if (lit || (tone > 1 && face == FACE_LIT)) {
        tone++;
    }
    if (depth < DEPTH_MOSSY && hash_place(centre.x, centre.y, SEED_MOSSY, 100) < MOSSY_PERCENT &&
        past_edge(painter, x, y, 0, -2 - chip)) {
        return patch->ramps->moss[int_max(MOSS_SHADOW, tone - 2)];
    }
    return patch->ramps->rock[ROCK_DEEP + tone];
}

static bool touches_rock(const RockPainter *painter, int x, int y)
{
    return pixel_at(painter, x - 1, y).part != PART_AIR ||
           pixel_at(painter, x + 1, y).part != PART_AIR ||
           pixel_at(painter, x, y - 1).part != PART_AIR ||
           pixel_at(painter, x, y + 1).part != PART_AIR;
}

static Color pixel_color(RockPainter *painter, int x, int y)
{
    const Color *rock = painter->patch->ramps->rock;
    switch (pixel_at(painter, x, y).part) {
    case PART_STONE:
        return stone_color(painter, x, y);
    case PART_JOINT:
        return rock[ROCK_JOINT];
    default:
        return touches_rock(painter, x, y) ? rock[ROCK_INK] : (Color){0};
    }
}

void rock_paint(const Patch *patch)
{
    RockPainter painter = {.patch = patch};
    for (int y = 0; y < MAP_SIDE; y++) {
        for (int x = 0; x < MAP_SIDE; x++) {
            painter.map[y][x] = classify_pixel(patch, x - MARGIN, y - MARGIN);
        }
    }
    for (int y = 0; y < PATCH_SIDE; y++) {
        for (int x = 0; x < PATCH_SIDE; x++) {
            patch->pixels[y * PATCH_SIDE + x] = pixel_color(&painter, x, y);
        }
    }
}
