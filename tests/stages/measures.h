/* What a stage of the campaign with no boss must measure up to, and the measures that need no
 * search. The `measures` suite and `./run bench` share them. */
#pragma once

#include <kodama/csv/words.h>
#include <kodama/stage/stage_file.h>

enum {
    MAX_MEASURED = 256,
    FAIR_HOLD = 8,
    SHORTEST_ROUTE_TICKS = 45 * TICKS_PER_SECOND,
    STRETCH_CELLS = 16,
    BELLS_IN_A_STAGE = 3,
};

typedef enum {
    STAGE_ORDINARY,
    STAGE_REST,      /* an ordinary one that may be easier than the one before it */
    STAGE_PUZZLE,    /* a rest that may also have few enemies */
    STAGE_CHALLENGE, /* it has no bells, and may be short and tight */
    STAGE_TYPE_COUNT
} StageType;

/* A row of measures.csv. */
typedef struct {
    char name[WORD_SIZE];
    Kind ride;
    int hold;
    int32_t teaches; /* ABILITY_ bits */
    StageType type;
} Standard;

typedef struct {
    Standard rows[MAX_MEASURED];
    int count;
} Standards;

/* The kind that kind_name calls so, or KIND_NONE. */
Kind kind_named(const char *name);

bool standards_load(Standards *standards, Problems *problems);

/* NULL if the stage has no row. */
const Standard *standards_find(const Standards *standards, const char *name);

/* The path of its stage file, from malloc. */
char *standard_stage_path(const Standard *standard);

/* Where a stretch of STRETCH_CELLS columns starts, and starts again; rows, in a stage that is
 * higher than wide. Coins and unseen marks do not tell two stretches apart. */
typedef struct {
    bool found;
    int first, second;
} Repeat;

Repeat stage_find_repeat(const Stage *stage);

/* Holding right, with jump down for one number of ticks and up for another. */
typedef struct {
    bool found;
    int jump_ticks, rest_ticks;
} Rhythm;

/* Plays each rhythm whose two parts are 1 to 60 ticks long, in steps of `step`, for up to three
 * minutes or until it has got no farther for twenty seconds. */
Rhythm stage_find_clearing_rhythm(const Stage *stage, int step);

/* The fewest ticks between two changes of buttons; INT32_MAX if they never change. */
int32_t input_shortest_hold(const Input *input);
