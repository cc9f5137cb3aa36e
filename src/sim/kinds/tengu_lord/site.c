/* What the tengu lord needs of a stage. */
#include "tengu_lord.h"

enum { SKY_COLUMNS = 13, SKY_ROWS = 7, FLOCK_ROWS = 3 };

static bool is_sky(const BossSite *site, Cell cell)
{
    return site_is_open(site, (Cell){cell.x, cell.y + FLOCK_ROWS}, SKY_ROWS + FLOCK_ROWS);
}

static bool has_ledge(const BossSite *site)
{
    for (Cell cell = {site->arena.first.x, site->cell.y}; cell.x <= site->arena.last.x; cell.x++) {
        if (site_has_floor(site, cell) && site_is_open(site, cell, 2)) {
            return true;
        }
    }
    return false;
}

void tengu_check_site(BossSite *site)
{
    const int32_t weapons = ABILITY_SLASH | ABILITY_THROW;
    site_require(site, site_span(site, is_sky) >= SKY_COLUMNS,
                 "open air 13 cells wide, from 7 cells above its feet to 3 below");
    site_require(site, has_ledge(site), "a ledge in its arena, level with its feet");
    site_require(site, (site->abilities & weapons) == weapons,
                 "the abilities slash and throw, to wound it");
    site_require(site, site->abilities & ABILITY_DASH, "the ability dash, to pass its gale");
}
