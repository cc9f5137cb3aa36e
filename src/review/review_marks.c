#include <kodama/review/review_marks.h>

#include <kodama/os/memory.h>

static void add(MarkList *marks, StageMark mark)
{
    marks->items = array_reserve(marks->items, &marks->capacity, marks->count + 1, sizeof mark);
    marks->items[marks->count++] = mark;
}

MarkList review_marks(const Review *review)
{
    MarkList marks = {0};
    if (review->verdict != VERDICT_SOLVED && review->part == REVIEW_DONE) {
        add(&marks, (StageMark){MARK_OBSTACLE, .cell = review->obstacle.cell});
    }
    for (int i = 0; i < review->trap_count; i++) {
        const Trap *trap = &review->traps[i];
        add(&marks,
            (StageMark){trap->retry_frees ? MARK_TRAP : MARK_DEAD_END, trap->cell, .index = i});
    }
    for (int i = 0; i < review->hard_spot_count; i++) {
        const HardSpot *spot = &review->hard_spots[i];
        add(&marks, (StageMark){MARK_HARD_SPOT, spot->cell, i, .window = spot->window});
    }
    for (int i = 0; i < review->blind_spot_count; i++) {
        add(&marks, (StageMark){MARK_BLIND_SPOT, review->blind_spots[i].cell, .index = i});
    }
    for (int i = 0; i < review->leg_count && review_is_rated(review); i++) {
        const Leg *leg = &review->legs[i];
        add(&marks, (StageMark){MARK_LEG, leg->from, i, .difficulty = leg->difficulty});
    }
    return marks;
}
