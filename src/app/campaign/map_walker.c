#include <kodama/app/map_walker.h>

#include <math.h>

/* Long enough to let go of the key and stay at a place, instead of running past it. */
enum { HALT_TICKS = 10 };

static const Actions BUTTONS[HEADING_COUNT] = {BUTTON_UP, BUTTON_RIGHT, BUTTON_DOWN, BUTTON_LEFT};
static const Cell AHEAD[HEADING_COUNT] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

Hiker hiker_start(Cell cell)
{
    Cell beside = {cell.x - 1, cell.y};
    return (Hiker){.cell = cell, .from = beside, .behind = beside, .heading = HEADING_DOWN};
}

static void note_directions(Hiker *hiker, Intent intent)
{
    Actions known = 0;
    int kept = 0;
    for (int i = 0; i < hiker->held_count; i++) {
        Heading heading = hiker->held[i];
        if (intent.held & ~intent.pressed & BUTTONS[heading]) {
            hiker->held[kept++] = heading;
            known |= BUTTONS[heading];
        }
    }
    for (int heading = 0; heading < HEADING_COUNT; heading++) {
        if (intent.held & ~known & BUTTONS[heading]) {
            hiker->held[kept++] = (Heading)heading;
        }
    }
    hiker->held_count = kept;
    if (intent.pressed & ACTIONS_THAT_MOVE) {
        hiker->tapped = intent.pressed & ACTIONS_THAT_MOVE;
        hiker->rest_ticks = 0;
    }
}

/* Fills in the directions that count, the strongest first, and returns how many. */
static int list_wishes(const Hiker *hiker, Actions held, Heading wishes[HEADING_COUNT])
{
    int count = 0;
    for (int i = hiker->held_count - 1; i >= 0; i--) {
        if (!(held & BUTTONS[(hiker->held[i] + 2) % HEADING_COUNT])) {
            wishes[count++] = hiker->held[i];
        }
    }
    for (int heading = 0; hiker->held_count == 0 && heading < HEADING_COUNT; heading++) {
        if (hiker->tapped == BUTTONS[heading]) {
            wishes[count++] = (Heading)heading;
        }
    }
    return count;
}

static void set_out(Hiker *hiker, const Campaign *campaign, const int *open, Actions held)
{
    Heading wishes[HEADING_COUNT];
    int count = list_wishes(hiker, held, wishes);
    hiker->tapped = 0;
    hiker->heading = count > 0 ? wishes[0] : hiker->heading;
    for (int i = 0; i < count; i++) {
        Cell next = {hiker->cell.x + AHEAD[wishes[i]].x, hiker->cell.y + AHEAD[wishes[i]].y};
        int index = campaign_cell(campaign, next);
        if (index >= 0 && open[index] >= 0) {
            hiker->behind = hiker->from;
            hiker->from = hiker->cell;
            hiker->cell = next;
            hiker->heading = wishes[i];
            hiker->step_ticks = hiker->ticks_left = campaign_step_ticks(campaign, next);
            return;
        }
    }
}

bool hiker_tick(Hiker *hiker, const Campaign *campaign, const int *open, Intent intent)
{
    note_directions(hiker, intent);
    if (hiker->rest_ticks > 0) {
        hiker->rest_ticks--;
    } else if (hiker->ticks_left == 0) {
        set_out(hiker, campaign, open, intent.held);
    }
    if (hiker->ticks_left == 0) {
        hiker->walked_ticks = hiker->step_ticks = 0;
        return false;
    }
    hiker->walked_ticks++;
    hiker->ticks_left--;
    if (hiker->ticks_left == 0 && campaign_place_at(campaign, hiker->cell) >= 0) {
        hiker->rest_ticks = HALT_TICKS;
        hiker->tapped = 0;
    }
    return hiker->ticks_left == 0;
}

static Point between(const Hiker *hiker, Cell from, Cell to, float blend)
{
    Point at = map_cell_middle(to);
    if (hiker->step_ticks > 0) {
        float left = ((float)hiker->ticks_left + 1 - blend) / (float)hiker->step_ticks;
        int pixels = (int)lroundf(left * MAP_CELL_PX);
        at.x += (from.x - to.x) * pixels;
        at.y += (from.y - to.y) * pixels;
    }
    return at;
}

Point hiker_position(const Hiker *hiker, float blend)
{
    return between(hiker, hiker->from, hiker->cell, blend);
}

Point hiker_follower(const Hiker *hiker, float blend, Heading *heading)
{
    *heading = HEADING_DOWN;
    for (int i = 0; hiker->step_ticks > 0 && i < HEADING_COUNT; i++) {
        if (hiker->from.x - hiker->behind.x == AHEAD[i].x &&
            hiker->from.y - hiker->behind.y == AHEAD[i].y) {
            *heading = (Heading)i;
        }
    }
    return between(hiker, hiker->behind, hiker->from, blend);
}
