/* A review's findings as the marks that a map and the editor draw. */
#pragma once

#include <kodama/review/review.h>
#include <kodama/view/stage_marks.h>

typedef struct {
    StageMark *items; /* from malloc; the gravest first */
    int count, capacity;
} MarkList;

/* The review may be under way. */
MarkList review_marks(const Review *review);

/* Whether it has got far enough to know the difficulty of the stage and its legs. */
static inline bool review_is_rated(const Review *review)
{
    return review->verdict == VERDICT_SOLVED && review->part > REVIEW_HARD_SPOTS;
}
