#include <kodama/app/map_walker.h>

#include <math.h>

/* Long enough to let go of the key and stay at a place, instead of running past it. */
enum { HALT_TICKS = 10 };

static const Actions BUTTONS[HEADING_COUNT] = {BUTTON_UP, BUTTON_RIGHT, BUTTON_DOWN, BUTTON_LEFT};
static const Cell AHEAD[HEADING_COUNT] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

MapWalker map_walker_start(Cell cell)
{
    Cell beside = {cell.x - 1, cell.y};
    return (MapWalker){.cell = cell, .from = beside, .behind = beside, .heading = HEADING_DOWN};
}

static void note_directions(MapWalker *walker, Intent intent)
{
    Actions known = 0;
    int kept = 0;
    for (int i = 0; i < walker->held_count; i++) {
        Heading heading = walker->held[i];
        if (intent.held & ~intent.pressed & BUTTONS[heading]) {
            walker->held[kept++] = heading;
            known |= BUTTONS[heading];
        }
    }
    for (int heading = 0; heading < HEADING_COUNT; heading++) {
        if (intent.held & ~known & BUTTONS[heading]) {
            walker->held[kept++] = (Heading)heading;
        }
    }
    walker->held_count = kept;
    if (intent.pressed & ACTIONS_THAT_MOVE) {
        walker->tapped = intent.pressed & ACTIONS_THAT_MOVE;
        walker->rest_ticks = 0;
    }
}

/* Fills in the directions that count, the strongest first, and returns how many. */
static int list_directions(const MapWalker *walker, Actions held, Heading directions[HEADING_COUNT])
{
    int count = 0;
    for (int i = walker->held_count - 1; i >= 0; i--) {
        if (!(held & BUTTONS[(walker->held[i] + 2) % HEADING_COUNT])) {
            directions[count++] = walker->held[i];
        }
    }
    for (int heading = 0; walker->held_count == 0 && heading < HEADING_COUNT; heading++) {
        if (walker->tapped == BUTTONS[heading]) {
            directions[count++] = (Heading)heading;
        }
    }
    return count;
}

static void start_moving(MapWalker *walker, const Campaign *campaign, const int *open, Actions held)
{
    Heading directions[HEADING_COUNT];
    int count = list_directions(walker, held, directions);
    walker->tapped = 0;
    walker->heading = count > 0 ? directions[0] : walker->heading;
    for (int i = 0; i < count; i++) {
        Cell next = {walker->cell.x + AHEAD[directions[i]].x,
                     walker->cell.y + AHEAD[directions[i]].y};
        int index = campaign_cell(campaign, next);
        if (index >= 0 && open[index] >= 0) {
            walker->behind = walker->from;
            walker->from = walker->cell;
            walker->cell = next;
            walker->heading = directions[i];
            walker->step_ticks = walker->ticks_left = campaign_step_ticks(campaign, next);
            return;
        }
    }
}

bool map_walker_tick(MapWalker *walker, const Campaign *campaign, const int *open, Intent intent)
{
    note_directions(walker, intent);
    if (walker->rest_ticks > 0) {
        walker->rest_ticks--;
    } else if (walker->ticks_left == 0) {
        start_moving(walker, campaign, open, intent.held);
    }
    if (walker->ticks_left == 0) {
        walker->walked_ticks = walker->step_ticks = 0;
        return false;
    }
    walker->walked_ticks++;
    walker->ticks_left--;
    if (walker->ticks_left == 0 && campaign_place_at(campaign, walker->cell) >= 0) {
        walker->rest_ticks = HALT_TICKS;
        walker->tapped = 0;
    }
    return walker->ticks_left == 0;
}

static Point between(const MapWalker *walker, Cell from, Cell to, float blend)
{
    Point at = map_cell_middle(to);
    if (walker->step_ticks > 0) {
        float left = ((float)walker->ticks_left + 1 - blend) / (float)walker->step_ticks;
        int pixels = (int)lroundf(left * MAP_CELL_PX);
        at.x += (from.x - to.x) * pixels;
        at.y += (from.y - to.y) * pixels;
    }
    return at;
}

Point map_walker_position(const MapWalker *walker, float blend)
{
    return between(walker, walker->from, walker->cell, blend);
}

Point map_walker_follower(const MapWalker *walker, float blend, Heading *heading)
{
    *heading = HEADING_DOWN;
    for (int i = 0; walker->step_ticks > 0 && i < HEADING_COUNT; i++) {
        if (walker->from.x - walker->behind.x == AHEAD[i].x &&
            walker->from.y - walker->behind.y == AHEAD[i].y) {
            *heading = (Heading)i;
        }
    }
    return between(walker, walker->behind, walker->from, blend);
}
