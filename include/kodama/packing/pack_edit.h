/* Changes to a pack that is a folder. Each reads its pack.csv afresh, makes the one change and
 * saves it, so what another program has saved meanwhile stays. After false the file is as it was.
 *
 * A stage is named by its path under the folder. */
#pragma once

#include <kodama/store/pack.h>

/* NULL or "" clears the field. A pack with no `id` is given the one that it has gone by. */
bool pack_set_field(const char *folder, PackField field, const char *text, Problems *problems);
bool pack_set_in_order(const char *folder, bool in_order, Problems *problems);

/* These three refuse a pack with a map. Taking a stage out deletes its story pages, and never its
 * file. */
bool pack_append_stage(const char *folder, const char *name, Problems *problems);
bool pack_move_stage(const char *folder, const char *name, int step, Problems *problems);
bool pack_take_out_stage(const char *folder, const char *name, Problems *problems);

/* Puts `page` in place of the one that says the same as `old`. If there is none, or `old` is NULL,
 * it is added; if `page` is NULL, the old one is deleted. Returns the page's index, or after a
 * deletion 0; -1 on failure. */
int pack_put_page(const char *folder, const ManifestPage *old, const ManifestPage *page,
                  Problems *problems);

/* Past the next page, or for -1 the one before, that is told at the same time. It returns as
 * pack_put_page does. */
int pack_move_page(const char *folder, const ManifestPage *page, int step, Problems *problems);

/* Whether two pages of the manifest are told at the same time. */
bool pack_tells_together(const Pack *pack, int page, int other);

/* Drops the difficulties that an export has noted, which editing would make stale. */
bool pack_forget_ratings(const char *folder, Problems *problems);
