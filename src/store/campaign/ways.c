/* Where things are on the map, and how far one can walk. */
#include <kodama/store/campaign_file.h>

#include <stdlib.h>

enum { SLOWEST_STEP_TICKS = 64 };

static int fit(int value, int size, bool wraps)
{
    if (wraps) {
        return (value % size + size) % size;
    }
    return value >= 0 && value < size ? value : NOT_ON_MAP;
}

int campaign_cell(const Campaign *campaign, Cell cell)
{
    int x = fit(cell.x, campaign->columns, campaign->wraps_x);
    int y = fit(cell.y, campaign->rows, campaign->wraps_y);
    return x < 0 || y < 0 ? NOT_ON_MAP : y * campaign->columns + x;
}

int campaign_tile(const Campaign *campaign, int layer, Cell cell)
{
    int index = campaign_cell(campaign, cell);
    return index < 0 ? NOT_ON_MAP : campaign->layers[layer][index];
}

int campaign_place_at(const Campaign *campaign, Cell cell)
{
    int index = campaign_cell(campaign, cell);
    return index < 0 ? NOT_ON_MAP : campaign->place_cells[index];
}

int campaign_find(const Campaign *campaign, const char *id)
{
    for (int i = 0; i < campaign->place_count; i++) {
        if (word_equals(campaign->places[i].id, id)) {
            return i;
        }
    }
    return NOT_ON_MAP;
}

int campaign_village(const Campaign *campaign)
{
    for (int i = 0; i < campaign->place_count; i++) {
        if (campaign->places[i].kind == PLACE_VILLAGE) {
            return i;
        }
    }
    return NOT_ON_MAP;
}

int campaign_last_stage(const Campaign *campaign)
{
    int last = campaign->place_count - 1;
    while (last >= 0 &&
           (campaign->places[last].kind != PLACE_STAGE || campaign->places[last].bells > 0)) {
        last--;
    }
    return last;
}

int campaign_step_ticks(const Campaign *campaign, Cell cell)
{
    for (int layer = campaign->layer_count - 1; layer >= 0; layer--) {
        int tile = campaign_tile(campaign, layer, cell);
        int speed = tile < 0 ? -1 : campaign->tiles[tile].speed;
        if (speed >= 0) {
            return speed == 0 ? 0 : SLOWEST_STEP_TICKS >> (speed - 1);
        }
    }
    return 0;
}

typedef struct {
    const Campaign *campaign;
    const bool *cleared, *left_secretly;
    int *steps, *queue;
    int queued;
} FloodFill;

static const Cell SIDES[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

static bool is_shut(const FloodFill *fill, const MapPlace *place)
{
    const bool *done = place->exit == EXIT_SECRET ? fill->left_secretly : fill->cleared;
    return place->after >= 0 && !done[place->after];
}

static void reach(FloodFill *fill, Cell cell, int steps)
{
    const Campaign *campaign = fill->campaign;
    int index = campaign_cell(campaign, cell);
    if (index < 0 || fill->steps[index] >= 0 || campaign_step_ticks(campaign, cell) == 0) {
        return;
    }
    int at = campaign_place_at(campaign, cell);
    const MapPlace *place = at < 0 ? NULL : &campaign->places[at];
    if (place && steps > 0 && is_shut(fill, place)) {
        return;
    }
    fill->steps[index] = steps;
    if (!place || place->kind != PLACE_STAGE || fill->cleared[at]) {
        fill->queue[fill->queued++] = index;
    }
}

/* Returns how many open cells are beside this one, and sets `last` to one of them. */
static int count_open_sides(const FloodFill *fill, Cell cell, Cell *last)
{
    int count = 0;
    for (int i = 0; i < COUNT_OF(SIDES); i++) {
        Cell beside = {cell.x + SIDES[i].x, cell.y + SIDES[i].y};
        int index = campaign_cell(fill->campaign, beside);
        if (index >= 0 && fill->steps[index] >= 0) {
            *last = beside;
            count++;
        }
    }
    return count;
}

/* Shuts a path back to its last fork or place, if it ends in this cell. */
static void shut_dead_end(FloodFill *fill, Cell cell)
{
    Cell next = cell;
    for (int index = campaign_cell(fill->campaign, cell);
         index >= 0 && fill->steps[index] >= 0 && campaign_place_at(fill->campaign, cell) < 0 &&
         count_open_sides(fill, cell, &next) == 1;
         index = campaign_cell(fill->campaign, cell)) {
        fill->steps[index] = NOT_ON_MAP;
        cell = next;
    }
}

/* A path that leads only to a secret place would give it away. */
static void hide_secret_paths(FloodFill *fill)
{
    for (int i = 0; i < fill->campaign->place_count; i++) {
        const MapPlace *place = &fill->campaign->places[i];
        for (int side = 0; side < COUNT_OF(SIDES); side++) {
            if (place->exit == EXIT_SECRET && is_shut(fill, place) && !fill->cleared[i]) {
                shut_dead_end(fill,
                              (Cell){place->cell.x + SIDES[side].x, place->cell.y + SIDES[side].y});
            }
        }
    }
}

/* Cleared stages are starts too, so that a stage added below one does not cut an old save off. */
int *campaign_open_ways(const Campaign *campaign, const bool *cleared, const bool *left_secretly)
{
    size_t count = (size_t)campaign->columns * (size_t)campaign->rows;
    FloodFill fill = {campaign,
                      cleared,
                      left_secretly,
                      memory_array(count, sizeof(int)),
                      memory_array(count, sizeof(int)),
                      0};
    for (size_t i = 0; i < count; i++) {
        fill.steps[i] = NOT_ON_MAP;
    }
    for (int i = 0; i < campaign->place_count; i++) {
        if (i == 0 || cleared[i]) {
            reach(&fill, campaign->places[i].cell, 0);
        }
    }
    for (int next = 0; next < fill.queued; next++) {
        int index = fill.queue[next];
        for (int i = 0; i < COUNT_OF(SIDES); i++) {
            Cell beside = {index % campaign->columns + SIDES[i].x,
                           index / campaign->columns + SIDES[i].y};
            reach(&fill, beside, fill.steps[index] + 1);
        }
    }
    hide_secret_paths(&fill);
    free(fill.queue);
    return fill.steps;
}
