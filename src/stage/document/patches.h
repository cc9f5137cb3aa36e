/* What writing does to the rows of a source. Each section adds its patches, in any order; the rows
 * that none names stay as they are. */
#pragma once

#include "row.h"

#include <kodama/stage/document.h>

/* Those for one row apply in this order. */
typedef enum {
    PATCH_INSERT,  /* before the row, in the section that is there */
    PATCH_SECTION, /* before the row, as part of a new section */
    PATCH_KEEP,
    PATCH_REPLACE,
    PATCH_DROP,
} PatchType;

typedef struct {
    PatchType type;
    int row, order;
    int text_at, text_size; /* in Patches.texts */
    Spot spot;
} Patch;

typedef struct {
    const Source *source;
    const Design *design;
    bool in_full; /* the grids take no spelling from the source */
    Patch *items;
    int count, capacity;
    Buffer texts; /* what is added here becomes the text of the next patch */
    int texts_taken;
} Patches;

void patches_add(Patches *patches, PatchType type, int row, Spot spot);

/* Frees the row. One of the source's is replaced only if it has changed. */
void patches_add_row(Patches *patches, PatchType type, int row, Row *cells, Spot spot);

/* A row of words, which ends with NULL. */
void patches_add_words(Patches *patches, PatchType type, int row, const char *const *words);

/* Where a section's next row goes. */
typedef struct {
    PatchType type;
    int row;
} Opening;

/* Starts the section if the source has none. */
Opening patches_open(Patches *patches, const SourceRows *section, const char *heading);

/* The file, in the source's encoding if that can spell it. Frees the patches. */
Written patches_apply(Patches *patches);

/* write_grid.c. `own` is the source's plane, or -1 for a new one. */
void write_grid(Patches *patches, int plane, int own, const int32_t *cells, Opening opening);

/* write_list.c. `in_grid` says for each actor that the grid holds it. */
void write_list(Patches *patches, const bool *in_grid);

/* write.c */
Written write_design(const Source *source, const Design *design, bool in_full);
