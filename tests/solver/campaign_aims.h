/* What the campaign aims at, and whether its figures reach that. Nothing here searches. */
#pragma once

#include "campaign_figures.h"

typedef enum {
    AIM_WHOLE,
    AIM_FAIR,
    AIM_LONG_ENOUGH,
    AIM_IDEA,
    AIM_LIVELY,
    AIM_MIXED,
    AIM_ACTION,
    AIM_CURVE,
    AIM_COUNT
} Aim;

/* A row of the table. A zeroed one is empty, and its texts are from malloc. */
typedef struct {
    char *figures[AIM_COUNT]; /* NULL where the aim does not apply */
    char *misses[AIM_COUNT];  /* a line for each way in which it is missed; NULL if it is reached */
} Grades;

const char *aim_name(Aim aim); /* such as "Long enough" */

Grades grade_stage(const Figures *stage);

/* The stages are in the order of play. */
Grades grade_campaign(const Figures *stages, int count);

void grades_free(Grades *grades);
