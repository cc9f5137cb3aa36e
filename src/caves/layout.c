#include "layout.h"

#include "corridor.h"
#include "stock.h"
#include "themes.h"

enum {
    START_ROW = 48,
    START_COLUMN = 70,
    USUAL_ROOMS = 8, /* on the first floor; one more on every fourth */
    TRIES = 30,      /* to place one room */
    TURN_DROP = 12,  /* the least that the way falls where it turns back */
    SIDE_ROOMS = 2,
    PLUG_HEIGHT = 3,
};

typedef struct {
    Cavern *cavern, *spare;
    Chance *chance;
    int32_t last;             /* the piece that the way has got to */
    int32_t uses[MAX_THEMES]; /* by theme */
} Layout;

static int32_t weight_of(const Layout *layout, int32_t index)
{
    const Cavern *cavern = layout->cavern;
    const Theme *theme = &THEMES[index];
    const Theme *last = cavern->pieces[layout->last].theme;
    bool affordable = theme->danger == 0 || cavern->danger + theme->danger <= stock_budget(cavern);
    if (theme->first_floor > cavern->order.floor || theme == last || !affordable) {
        return 0;
    }
    /* A floor shows off what is new on it, and the way seldom goes long without a ride. */
    int32_t weight = theme->weight * (theme->first_floor == cavern->order.floor ? 3 : 1);
    weight *= theme->is_ride && !last->is_ride ? 6 : 1;
    return layout->uses[index] > 0 ? 1 : weight * 100;
}

static int32_t draw_theme(Layout *layout)
{
    int32_t total = 0;
    for (int32_t i = 0; i < THEME_COUNT; i++) {
        total += weight_of(layout, i);
    }
    int32_t roll = chance_roll(layout->chance, 1, total);
    int32_t index = 0;
    while ((roll -= weight_of(layout, index)) > 0) {
        index++;
    }
    return index;
}

/* `sink` asks for a lower end, to pass under what was in the way before. */
static Corridor plan_slopes(Chance *chance, Cell from, int32_t heading, int32_t sink)
{
    int32_t first = chance_roll(chance, 3, 6);
    int32_t second = chance_roll(chance, 3, 6);
    int32_t dip = chance_roll(chance, int_min(sink + 2 - first, first - 2), first - 2);
    int32_t fall = chance_roll(chance, int_min(sink + 2 - second, second - 2), second - 2);
    Cell waypoint = cell_moved(from, heading * first, dip);
    return (Corridor){from, cell_moved(waypoint, heading * second, fall), heading, waypoint,
                      .has_shaft = false};
}

static Corridor plan_shaft(Chance *chance, Cell from, int32_t heading, int32_t drop, bool turns)
{
    Cell waypoint = cell_moved(from, heading * (SHAFT_LEG + chance_roll(chance, 0, 1)), 0);
    int32_t across = turns ? -SHAFT_LEG : SHAFT_WIDTH - 1 + SHAFT_LEG;
    return (Corridor){from, cell_moved(waypoint, heading * across, drop), heading, waypoint,
                      .has_shaft = true};
}

static Corridor plan_corridor(Layout *layout, bool turns, int32_t tries)
{
    Chance *chance = layout->chance;
    const Piece *last = &layout->cavern->pieces[layout->last];
    Cell from = cell_moved(last->exit, last->heading, 0);
    if (turns) {
        return plan_shaft(chance, from, last->heading, TURN_DROP + tries, true);
    }
    bool climbed = last->exit.y < last->entry.y - HEADROOM;
    if (tries >= TRIES / 3 || chance_of(chance, climbed ? 40 : 8)) {
        int32_t drop = chance_roll(chance, 7, 10) + tries / 2;
        return plan_shaft(chance, from, last->heading, drop, false);
    }
    if (!climbed && chance_of(chance, 22)) {
        int32_t rise = chance_roll(chance, 7, 12);
        return plan_shaft(chance, from, last->heading, -rise, false);
    }
    return plan_slopes(chance, from, last->heading, tries);
}

/* A room at the corridor's far end, and then the corridor. After false the cavern is as it was. */
static bool attach(Layout *layout, Corridor corridor, int32_t from_piece, const Theme *theme,
                   Kind prize)
{
    Cavern *cavern = layout->cavern;
    int32_t heading = int_sign(corridor.to.x - corridor.waypoint.x);
    corridor.joins[0] = from_piece;
    corridor.joins[1] = cavern->newest + 1;
    *layout->spare = *cavern;
    if (room_build(cavern, layout->chance, theme, cell_moved(corridor.to, heading, 0), heading,
                   prize) &&
        corridor_dig(cavern, layout->chance, &corridor)) {
        return true;
    }
    *cavern = *layout->spare;
    return false;
}

static bool extend_way(Layout *layout, bool turns, bool ends)
{
    int32_t theme = draw_theme(layout);
    for (int32_t tries = 0; tries < TRIES; tries++) {
        Corridor corridor = plan_corridor(layout, turns, tries);
        if (attach(layout, corridor, layout->last, ends ? &SHRINE : &THEMES[theme], KIND_NONE)) {
            layout->last = layout->cavern->newest - 1;
            layout->uses[theme]++;
            return true;
        }
    }
    return false;
}

/* The way in is bricked up, with coins to be seen behind it. */
static bool branch_off(Layout *layout, Mark mark, const Theme *theme, Kind prize)
{
    Cavern *cavern = layout->cavern;
    int32_t heading = mark.to.x - mark.cell.x;
    Cell mouth = mark.to;
    Corridor corridor = plan_slopes(layout->chance, mouth, heading, 0);
    if (!attach(layout, corridor, mark.piece, theme, prize)) {
        return false;
    }
    cavern->pieces[cavern->newest].is_aside = cavern->pieces[cavern->newest - 1].is_aside = true;
    for (int32_t h = 0; h < PLUG_HEIGHT; h++) {
        cavern_set(cavern, cell_moved(mark.cell, 0, -h), TILE_AIR);
        cavern_set(cavern, cell_moved(mouth, 0, -h), TILE_BREAKABLE);
    }
    for (int32_t h = PLUG_HEIGHT; h < 2 * HEADROOM; h++) {
        cavern_set(cavern, cell_moved(mouth, 0, -h), TILE_SOLID);
    }
    cavern_put(cavern, KIND_COIN, mark.cell, 0);
    cavern_put(cavern, KIND_COIN, cell_moved(mouth, heading, -1), 0);
    return true;
}

/* Returns the piece that the side room leaves, or NO_PIECE. It leaves `taken` only if it must. */
static int32_t add_side_room(Layout *layout, const Theme *theme, Kind prize, int32_t taken)
{
    const Cavern *cavern = layout->cavern;
    int32_t count = cavern->mark_count;
    int32_t first = chance_roll(layout->chance, 0, count);
    for (int32_t i = 0; i < 2 * count; i++) {
        Mark mark = cavern->marks[(first + i) % count];
        if (mark.type == MARK_BRANCH && (mark.piece != taken || i >= count) &&
            branch_off(layout, mark, theme, prize)) {
            return mark.piece;
        }
    }
    return NO_PIECE;
}

/* The first three floors have one of each. A cape is lost to a blow, so it comes round most. */
static Kind equipment_for(const CaveOrder *order)
{
    static const Kind ROUND[] = {KIND_STRAW_CAPE, KIND_LONG_BLADE, KIND_PIERCING_CHARM};
    bool is_cape = order->floor > 3 && order->floor % 4 != 0;
    return is_cape ? KIND_STRAW_CAPE : ROUND[(order->seed + order->floor) % 3];
}

/* False if a cave that is long enough to turn back has no place for one. */
static bool add_side_rooms(Layout *layout, bool has_turned)
{
    const Kind prizes[SIDE_ROOMS] = {equipment_for(&layout->cavern->order), KIND_BELL};
    int32_t theme = chance_roll(layout->chance, 0, SIDE_THEME_COUNT - 1);
    int32_t taken = NO_PIECE;
    for (int32_t i = 0; i < SIDE_ROOMS; i++) {
        taken =
            add_side_room(layout, &SIDE_THEMES[(theme + i) % SIDE_THEME_COUNT], prizes[i], taken);
        if (taken == NO_PIECE) {
            return i > 0 || !has_turned;
        }
    }
    return true;
}

bool layout_dig(Cavern *cavern, Cavern *spare, Chance *chance)
{
    Layout layout = {.cavern = cavern, .spare = spare, .chance = chance, .last = 1};
    int32_t rooms = cavern->order.rooms ? cavern->order.rooms : USUAL_ROOMS + cavern->level / 4;
    if (!room_build(cavern, chance, &ENTRANCE, (Cell){START_COLUMN, START_ROW}, 1, KIND_NONE)) {
        return false;
    }
    bool has_turned = false;
    for (int32_t i = 1, until_turn = chance_roll(chance, 2, 3); i < rooms; i++, until_turn--) {
        bool ends = i == rooms - 1;
        if (until_turn == 0 || !extend_way(&layout, false, ends)) {
            if (!extend_way(&layout, true, ends)) {
                return false;
            }
            has_turned = true;
            until_turn = chance_roll(chance, 2, 3);
        }
    }
    return add_side_rooms(&layout, has_turned);
}
