/* Makes a pack into one file for a friend: it checks the pack, proves and rates each stage, and
 * zips every file that is used. The pack's own files are only read, and the proofs go into the
 * zip's copies. A call blocks, and may run on any thread. */
#pragma once

#include <kodama/solver/solver.h>
#include <kodama/stage/stage_file.h>
#include <kodama/store/pack.h>

/* What was found of one stage. */
typedef struct {
    const StageFile *file;
    int number, count;        /* from 0, of the pack's stages */
    const Solution *solution; /* with the stage's own proof for its route, if that holds */
    bool had_proof;
    int difficulty; /* in tenths, or NOT_RATED */
} ExportedStage;

typedef struct {
    const char *assets;
    SolverOptions search; /* for each stage with no proof; its `cancel` stops the whole export */
    /* Called on the calling thread as each stage is done; may be NULL. */
    void (*on_stage)(void *context, const ExportedStage *stage);
    void *context;
} ExportOptions;

typedef enum {
    EXPORT_DONE,
    EXPORT_HAS_ERRORS, /* which a stage that cannot be beaten is too */
    EXPORT_UNPROVED,   /* no route was found for a stage, or the export was cancelled */
} ExportState;

typedef struct {
    ExportState state;
    Bytes zip;         /* only if it is done */
    PathList used;     /* the files that went into it */
    PathList left_out; /* the names of the pack's other files */
} Export;

/* Unless it is done, `problems` says why. */
Export pack_export(const Pack *pack, const ExportOptions *options, Problems *problems);
void export_free(Export *export);
