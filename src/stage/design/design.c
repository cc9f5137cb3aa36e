#include "design_private.h"

#include <stdlib.h>

Design design_start(Texts *texts)
{
    Design design = {.texts = texts ? texts_share(texts) : texts_create()};
    for (int setting = 0; setting < STAGE_SETTING_COUNT; setting++) {
        design.head.settings[setting] = stage_setting_spec((StageSetting)setting)->fallback;
    }
    return design;
}

Design design_make(int32_t columns, int32_t rows)
{
    Design design = design_start(NULL);
    design_reshape(&design, PLANE_TILES, (Area){0, 0, columns, rows});
    return design;
}

void design_free(Design *design)
{
    free(design->placements);
    for (int plane = 0; plane < PLANE_COUNT; plane++) {
        free(design->cells[plane]);
    }
    free(design->proof);
    texts_release(design->texts);
    *design = (Design){0};
}

void design_set_proof(Design *design, const Input *proof)
{
    free(design->proof);
    design->proof = memory_array((size_t)proof->count, 2 * sizeof *design->proof);
    design->head.proof_count = proof->count;
    int32_t *next = design->proof;
    for (int i = 0; i < proof->count; i++) {
        *next++ = proof->spans[i].end_tick;
        *next++ = proof->spans[i].held;
    }
}

Input design_proof(const Design *design)
{
    Input proof = {0};
    const int32_t *span = design->proof;
    for (int i = 0; i < design->head.proof_count; i++, span += 2) {
        input_append(&proof, (Buttons)span[1], span[0] - input_ticks(&proof));
    }
    return proof;
}
