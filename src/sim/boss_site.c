#include "boss_site.h"

void site_require(BossSite *site, bool met, const char *need)
{
    if (!met && site->needs_to_skip-- == 0) {
        site->unmet_need = need;
    }
}

bool site_is_open(const BossSite *site, Cell foot, int32_t height)
{
    for (Cell cell = foot; cell.y > foot.y - height; cell.y--) {
        Tile tile = stage_tile(site->stage, cell);
        if (!stage_contains(site->stage, cell) ||
            (tile_is_block(tile) &&
             (!tile_has(tile, TRAIT_BREAKS) || tile_has(tile, TRAIT_HARD)))) {
            return false;
        }
    }
    return true;
}

bool site_has_floor(const BossSite *site, Cell cell)
{
    Tile below = stage_tile(site->stage, (Cell){cell.x, cell.y + 1});
    return tile_is_level_floor(below);
}

int32_t site_span(const BossSite *site, bool (*suits)(const BossSite *site, Cell cell))
{
    Cell left = site->cell;
    Cell right = site->cell;
    while (left.x >= site->arena.first.x && suits(site, left)) {
        left.x--;
    }
    while (right.x <= site->arena.last.x && suits(site, right)) {
        right.x++;
    }
    return int_max(right.x - left.x - 1, 0);
}

const char *boss_unmet_need(const Stage *stage, int32_t slot, int index)
{
    Box arena = fight_arena(stage, slot);
    BossSite site = {
        .stage = stage,
        .cell = stage->placements[slot].cell,
        .arena = {{arena.left / CELL, arena.top / CELL},
                  {arena.right / CELL - 1, arena.bottom / CELL - 1}},
        .abilities = stage->abilities,
        .needs_to_skip = index,
    };
    for (int32_t other = 0; other < stage->placement_count; other++) {
        site.abilities |= stage_aid(stage, other).teaches;
    }
    const CharacterClass *class = class_of(&stage->start[slot]);
    if (class->check_site) {
        class->check_site(&site);
    }
    return site.unmet_need;
}
