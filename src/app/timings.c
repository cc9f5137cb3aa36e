#include "timings.h"

#include <kodama/os/clock.h>
#include <kodama/view/text.h>

static const int64_t PERIOD_NS = NS_PER_SECOND / 2;

enum { MARGIN = 4, TOP = 34 };

static double mean_ms(int64_t total_ns, int count)
{
    return 1000.0 * (double)total_ns / NS_PER_SECOND / int_max(1, count);
}

void timings_end_frame(Timings *timings, int64_t now_ns)
{
    TimingSums *sums = &timings->sums;
    sums->frames++;
    if (now_ns - timings->since_ns < PERIOD_NS) {
        return;
    }
    snprintf(
        timings->text, sizeof timings->text, "%.0f fps\ntick %.2f ms\ndraw %.2f ms\n%d sprites",
        1000 / mean_ms(now_ns - timings->since_ns, sums->frames),
        mean_ms(sums->tick_ns, sums->ticks), mean_ms(sums->draw_ns, sums->frames), sums->sprites);
    *sums = (TimingSums){0};
    timings->since_ns = now_ns;
}

void timings_draw(const Timings *timings, const Art *art, const Game *game, DrawList *list)
{
    TextStyle style = text_style(COLOR_PAPER, Z_OVERLAY + 1);
    style.align = ALIGN_RIGHT;
    style.edge = EDGE_OUTLINE;
    Point corner = {draw_list_width(list) - MARGIN, TOP};
    int lines = text_draw(art, list, timings->text, corner, style).lines;
    if (game) {
        /* In the numbers that a stage file uses. */
        Cell cell = cell_of_feet(world_hero(&game->world)->position);
        char text[64];
        snprintf(text, sizeof text, "x %d, y %d", cell.x, cell.y);
        text_draw(art, list, text, (Point){corner.x, corner.y + lines * TEXT_LINE_HEIGHT}, style);
    }
}
