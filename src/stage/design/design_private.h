/* What the reader, the builder and the writer need of a design, beyond design.h. */
#pragma once

#include "texts.h"

/* With no cells yet, and sharing the texts unless they are NULL. */
Design design_start(Texts *texts);

/* Makes the design a copy of the other. It is zeroed, or shares the other's texts. */
void design_assign(Design *design, const Design *other);

/* Makes a plane this large, with its first cell moved to `size.x`, `size.y`. */
void design_reshape(Design *design, int plane, Area size);
bool design_size_is_allowed(int32_t columns, int32_t rows);

DesignLayer design_layer_make(void);

/* Adds a copy at the end of the list, with a key of its own. */
DesignPlacement *design_append_placement(Design *design, DesignPlacement placement);

/* A stage has one player, and up to STAGE_MAX_PLACED others. */

/* Whether a code in the grid could say all of it. */
bool design_fits_a_cell(const Design *design, const DesignPlacement *placement);

/* Whether both are one stage, in whatever order they hold its characters. They share their texts.
 */
bool design_equals(const Design *a, const Design *b);

static inline size_t area_cell_count(Area area)
{
    return (size_t)area.columns * (size_t)area.rows;
}

/* An id for the placement, made from its kind, that nothing has. */
TextId design_unused_id(Design *design, const DesignPlacement *placement);
