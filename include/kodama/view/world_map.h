/* The picture of the campaign's map. It keeps no state: all that changes is in the WorldMapState.
 *
 * Places are in the map's pixels. On an axis that wraps they may lie outside it, however far. */
#pragma once

#include <kodama/store/campaign_file.h>
#include <kodama/store/outfit.h>
#include <kodama/view/art.h>
#include <kodama/view/charset.h>

enum { MAP_CELL_PX = 16 };

/* These are the figures' places in the charset. */
enum { FIGURE_COURIER, FIGURE_KODAMA, FIGURE_CAPED_COURIER };

typedef struct {
    int figure;
    Point at; /* the middle of the cell that it stands on */
    Heading heading;
    int stride;
    int lift;      /* above its shadow */
    Outfit outfit; /* for a courier */
} MapFigure;

typedef struct {
    int clock;
    Point focus; /* as near the middle of the view as the map's edges allow */
    /* These give, by `clock`, when the way to each cell opens and when each place is cleared, or
     * NOT_ON_MAP for never. Each event plays an animation of under a second. */
    const int *opens_at, *cleared_at;
    bool lanterns[MAP_MAX_PLACES];    /* for each place: its stage has a lantern to go on from */
    bool needs_bells[MAP_MAX_PLACES]; /* likewise: the save has too few to enter it */
    MapFigure figures[2];
    int figure_count;
} WorldMapState;

typedef struct WorldMap WorldMap;

/* Loads the art in assets/map; what that lacks is looked for in `art`, which is the pack's. It and
 * `campaign` must outlive it. NULL on failure, which includes a name in the campaign that the art
 * lacks. */
WorldMap *world_map_create(const Art *art, const Campaign *campaign, Problems *problems);
void world_map_destroy(WorldMap *world_map); /* NULL is fine */

void world_map_draw(const WorldMap *world_map, const WorldMapState *state, DrawList *list);

/* Draws one figure alone, with its feet at `draw.at`. */
void world_map_draw_figure(const WorldMap *world_map, MapFigure figure, Draw draw, DrawList *list);

static inline Point map_cell_middle(Cell cell)
{
    return (Point){cell.x * MAP_CELL_PX + MAP_CELL_PX / 2, cell.y * MAP_CELL_PX + MAP_CELL_PX / 2};
}
