/* How the list of packs looks: their titles, and beside them the chosen one's cover and figures.
 * The rows that are actions come after the packs. */
#pragma once

#include "pack_catalog.h"
#include "row_list.h"

enum { PACK_ROW_NEW, PACK_ROW_OPEN_FOLDER, PACK_ACTION_ROWS };

void pack_rows_draw(App *app, PackCatalog *catalog, int cursor, int row_count, bool chooses_more,
                    int age, DrawList *list);
