/* The badges that show a review's findings on a map and in the editor. Each type has a shape and a
 * sign of its own, so that colour is never the only difference. */
#pragma once

#include <kodama/sim/stage.h>
#include <kodama/view/art.h>

typedef enum {
    MARK_OBSTACLE,
    MARK_DEAD_END,
    MARK_TRAP,
    MARK_HARD_SPOT,
    MARK_BLIND_SPOT,
    MARK_LEG,
    MARK_TYPE_COUNT
} MarkType;

/* A hard spot's badge is darker for a window under each of these. */
enum { TIGHT_WINDOW = 16, VERY_TIGHT_WINDOW = 8 };

typedef struct {
    MarkType type;
    Cell cell;
    int index;         /* in the review's list of such findings */
    int window;        /* of a hard spot */
    double difficulty; /* of a leg */
} StageMark;

Point stage_mark_size(const Art *art, const StageMark *mark);

/* Finds room for a badge that points at `tip`: inside `room`, and clear of those that are taken. */
Rect stage_mark_place(const Art *art, const StageMark *mark, Point tip, Rect room,
                      const Rect *taken, int taken_count);

/* The line from a badge to its tip lies just behind the badges of the same z. */
void stage_mark_draw_stem(DrawList *list, Rect badge, Point tip, int z);
void stage_mark_draw(const Art *art, DrawList *list, const StageMark *mark, Rect badge, int z);
