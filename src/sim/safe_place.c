/* The search is breadth first, over the cells in which the hero fits. It goes up only straight
 * above its origin, and then only sideways and down. So it cannot get round a wall by a path that
 * no hero could take. */
#include "safe_place.h"

#include "character_class.h"
#include "water.h"

enum {
    RADIUS = 24, /* cells from the origin, in any direction */
    SPAN = 2 * RADIUS + 1,
    JUMP_CELLS = 3,
    HOVER_CELLS = 2, /* a lantern for riders hangs up to this far above its ground */
};

/* What the search knows of a cell. */
enum { BARRED = 1 << 0, DANGEROUS = 1 << 1, VISITED = 1 << 2 };

typedef struct {
    Terrain terrain;
    Cell centre;
    int32_t top, bottom; /* the rows that it may use */
    int32_t reach;       /* how many columns to either side of the centre it may use */
    int32_t way;         /* the side that it tries first: -1 or 1 */
    bool on_foot;        /* it may not cross a gap */
    uint8_t marks[SPAN][SPAN];
} Search;

bool character_is_barrier(const Character *character)
{
    int32_t roles = class_of(character)->info.roles;
    return (character->body & BODY_SOLID) && character->kind != KIND_PLAYER &&
           !(roles & (ROLE_ENEMY | ROLE_SPAWNED_ONLY));
}

bool character_is_threat(const Character *character)
{
    return (class_of(character)->info.roles & (ROLE_ENEMY | ROLE_SCENERY)) == ROLE_ENEMY;
}

static Box hero_box_at(Cell cell)
{
    return box_on_feet(cell_feet(cell), kind_info(KIND_PLAYER)->size);
}

/* How far the hero sinks from the cell before it stands. Not blocked if that is a cell or more. */
static TerrainHit ground_under(Terrain terrain, Cell cell)
{
    return terrain_sweep(terrain, hero_box_at(cell), SIDE_BOTTOM, CELL - 1, PLANKS_ALL);
}

Vec safe_place_feet(Terrain terrain, Cell place)
{
    return vec_add(cell_feet(place), vec(0, ground_under(terrain, place).distance));
}

static uint8_t *marks_of(Search *search, Cell cell)
{
    return &search->marks[cell.y - search->centre.y + RADIUS][cell.x - search->centre.x + RADIUS];
}

/* Marks each cell in which the hero would overlap the box. */
static void mark(Search *search, Box box, uint8_t flag)
{
    Cell centre = search->centre;
    int32_t last_x = int_min(fixed_to_cell(box.right), centre.x + RADIUS);
    int32_t last_y = int_min(fixed_to_cell(box.bottom) + 1, centre.y + RADIUS);
    for (int32_t y = int_max(fixed_to_cell(box.top) - 1, centre.y - RADIUS); y <= last_y; y++) {
        for (int32_t x = int_max(fixed_to_cell(box.left), centre.x - RADIUS); x <= last_x; x++) {
            Cell cell = {x, y};
            Box hero = hero_box_at(cell);
            if (flag == DANGEROUS && ground_under(search->terrain, cell).blocked) {
                hero.bottom = safe_place_feet(search->terrain, cell).y;
            }
            *marks_of(search, cell) |= box_overlaps(hero, box) ? flag : 0;
        }
    }
}

static void mark_character(Search *search, const Character *character)
{
    if (character_is_barrier(character)) {
        mark(search, character_box(character), BARRED);
    }
    if ((character->body & BODY_SOLID) || character_is_threat(character)) {
        mark(search, character_box(character), DANGEROUS);
    }
    if (class_of(character)->danger) {
        mark(search, class_of(character)->danger(character), DANGEROUS);
    }
}

/* Begins a search that covers only this cell. The caller widens it. */
static void begin(Search *search, Terrain terrain, Cell centre)
{
    *search = (Search){terrain, centre, .top = centre.y, .bottom = centre.y, .way = -1};
    const Character *characters = terrain.world ? terrain.world->characters : terrain.stage->start;
    int32_t count = terrain.world ? MAX_CHARACTERS : terrain.stage->placement_count;
    for (int32_t slot = HERO_SLOT + 1; slot < count; slot++) {
        if (character_alive(&characters[slot])) {
            mark_character(search, &characters[slot]);
        }
    }
}

static bool is_within(const Search *search, Cell cell)
{
    const Box *arena = terrain_arena(search->terrain);
    Fixed x = cell_feet(cell).x;
    return int_abs(cell.x - search->centre.x) <= search->reach &&
           int_abs(cell.y - search->centre.y) <= RADIUS && cell.y >= search->top &&
           cell.y <= search->bottom && (!arena || (x > arena->left && x < arena->right));
}

static bool is_passable(Search *search, Cell cell)
{
    Box hero = hero_box_at(cell);
    return is_within(search, cell) && !(*marks_of(search, cell) & BARRED) &&
           !terrain_overlaps(search->terrain, hero) &&
           !terrain_thorns_touch(search->terrain, hero) &&
           (!search->on_foot || terrain_holds(search->terrain, hero));
}

/* For a cell that is passable. Under water will do only for a search that began there. */
static bool is_safe(Search *search, Cell cell)
{
    Terrain terrain = search->terrain;
    bool stays_dry = !terrain_is_wet(terrain, box_centre(cell_box(search->centre)));
    return !(*marks_of(search, cell) & DANGEROUS) && ground_under(terrain, cell).blocked &&
           !tile_has(terrain_tile(terrain, (Cell){cell.x, cell.y + 1}),
                     TRAIT_CRUMBLES | TRAIT_BURNS) &&
           !(stays_dry && terrain_is_wet(terrain, box_centre(cell_box(cell))));
}

static bool find_from(Search *search, Cell origin, Cell *place)
{
    Cell queue[SPAN * SPAN] = {origin};
    *marks_of(search, origin) |= VISITED;
    for (int32_t head = 0, count = 1; head < count; head++) {
        Cell cell = queue[head];
        if (is_safe(search, cell)) {
            *place = cell;
            return true;
        }
        const Cell neighbours[] = {{cell.x, cell.y + 1},
                                   {cell.x + search->way, cell.y},
                                   {cell.x - search->way, cell.y},
                                   {cell.x, cell.x == origin.x ? cell.y - 1 : cell.y}};
        for (int i = 0; i < COUNT_OF(neighbours); i++) {
            Cell next = neighbours[i];
            if (is_passable(search, next) && !(*marks_of(search, next) & VISITED)) {
                *marks_of(search, next) |= VISITED;
                queue[count++] = next;
            }
        }
    }
    return false;
}

/* Searches from the first of these cells in which the hero fits. */
static bool find(Search *search, const Cell *origins, int count, Cell *place)
{
    for (int i = 0; i < count; i++) {
        if (is_passable(search, origins[i])) {
            return find_from(search, origins[i], place);
        }
    }
    return false;
}

/* The side of a cell on which the hero was, or else from which it came. */
static int32_t side_of_visit(const Stage *stage, LanternVisit visit, Cell cell, bool by_feet)
{
    Fixed middle = cell_feet(cell).x;
    const Fixed clues[] = {by_feet ? visit.feet.x : middle, cell_feet(visit.firm_cell).x,
                           stage->start[HERO_SLOT].position.x};
    for (int i = 0; i < COUNT_OF(clues); i++) {
        if (clues[i] != middle) {
            return int_sign(clues[i] - middle);
        }
    }
    return -1;
}

/* It keeps to the heights at which the hero has been. Higher ground may be a short cut, and lower
 * ground may be a hole with no way out. */
static bool find_near(Terrain terrain, LanternVisit visit, Cell centre, Cell *place)
{
    Search search;
    Cell touched = cell_of_feet(visit.feet);
    Cell firm = visit.firm_cell;
    begin(&search, terrain, centre);
    search.top = int_clamp(int_min(touched.y, firm.y), centre.y - JUMP_CELLS, centre.y - 1);
    search.bottom = int_max(centre.y + HOVER_CELLS, firm.y + JUMP_CELLS);
    search.reach = RADIUS;
    search.way = side_of_visit(terrain.stage, visit, centre, false);
    int32_t side = side_of_visit(terrain.stage, visit, touched, true);
    const Cell origins[] = {
        centre, touched, {touched.x + side, touched.y}, {touched.x, touched.y - 1}};
    return find(&search, origins, COUNT_OF(origins), place);
}

bool safe_place_for_retry(const World *world, const Stage *stage, Cell *place)
{
    Terrain terrain = world_terrain(world, stage);
    LanternVisit visit = world->run.visit;
    Cell firm = visit.firm_cell;
    return find_near(terrain, visit, stage->placements[world->run.lantern].cell, place) ||
           find_near(terrain, (LanternVisit){cell_feet(firm), firm}, firm, place);
}

bool safe_place_along_ground(const World *world, const Stage *stage, int32_t way, Cell *place)
{
    Search search;
    Cell firm = world->run.hero.firm_cell;
    begin(&search, world_terrain(world, stage), firm);
    search.reach = RADIUS;
    search.way = way;
    search.on_foot = true;
    const Cell origins[] = {firm, {firm.x + way, firm.y}};
    return find(&search, origins, COUNT_OF(origins), place);
}

/* The first safe place at the lantern or at most `depth` cells below it, as the stage starts. */
static bool find_below(const Stage *stage, int32_t lantern, int32_t depth, Cell *place)
{
    Search search;
    Cell cell = stage->placements[lantern].cell;
    begin(&search, stage_terrain(stage), cell);
    search.bottom += depth;
    return find(&search, &cell, 1, place);
}

LanternVisit safe_place_guess_visit(const Stage *stage, int32_t lantern)
{
    LanternVisit visit = {stage->start[lantern].position, stage->placements[HERO_SLOT].cell};
    find_below(stage, lantern, RADIUS, &visit.firm_cell);
    return visit;
}

bool stage_lantern_is_safe(const Stage *stage, int32_t slot)
{
    Cell cell;
    return find_below(stage, slot, 0, &cell) &&
           !tile_has(stage_tile(stage, (Cell){cell.x, cell.y + 1}), TRAIT_BREAKS);
}
