#include "obstacle_report.h"

#include <stdio.h>

static void print_gate(const Stage *stage, const Obstacle *obstacle)
{
    static const char *const TROUBLES[][2] = {
        [GATE_SENDER_BEHIND] = {"never opens", "is behind it"},
        [GATE_SENDER_NOT_REACHED] = {"stays shut", "was never reached"},
        [GATE_SHUTS_TOO_SOON] = {"shuts too soon", "does not hold it open for long enough"},
        [GATE_SENDER_NOT_WORKED] = {"stays shut", "was reached, but never gave its signal"},
    };
    const Placement *sender = &stage->placements[obstacle->sender];
    printf("  the %s at %d,%d ", kind_name(stage->placements[obstacle->gate].kind),
           obstacle->cell.x, obstacle->cell.y);
    if (obstacle->trouble == GATE_HAS_NO_SENDER) {
        puts("never opens: nothing is linked to it");
    } else {
        printf("%s: its %s at %d,%d %s\n", TROUBLES[obstacle->trouble][0], kind_name(sender->kind),
               sender->cell.x, sender->cell.y, TROUBLES[obstacle->trouble][1]);
    }
}

void obstacle_print(const Stage *stage, const Obstacle *obstacle)
{
    Cell cell = obstacle->cell;
    switch (obstacle->cause) {
    case OBSTACLE_WALL:
        if (obstacle->size > 0) {
            printf("  the wall at %d,%d is %d high, and the hero reaches %d here\n", cell.x, cell.y,
                   obstacle->size, obstacle->reach);
        } else {
            printf("  the wall at %d,%d leaves no opening of the 2 cells that the hero needs\n",
                   cell.x, cell.y);
        }
        break;
    case OBSTACLE_GAP:
        printf("  the gap at %d,%d is %d wide, and no way over it was found\n", cell.x, cell.y,
               obstacle->size);
        break;
    case OBSTACLE_LOW_ROOF:
        printf("  the roof at %d,%d is too low: the hero needs 2 cells\n", cell.x, cell.y);
        break;
    case OBSTACLE_GATE:
        print_gate(stage, obstacle);
        break;
    case OBSTACLE_OTHER:
        break;
    }
}

json_t *json_of_obstacle(const Obstacle *obstacle)
{
    return json_pack("{s:o,s:s}", "cell", json_of_cell(obstacle->cell), "cause",
                     obstacle_cause_name(obstacle->cause));
}
