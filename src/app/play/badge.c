#include "badge.h"

#include "overlays.h"

#include <kodama/view/phrases.h>

/* The badge says "checking" for this long, since most searches end sooner and "unknown" would
 * flash. */
enum { PATIENT_TICKS = TICKS_PER_SECOND, PULSE_TICKS = 40, NEWS_TICKS = 8 * TICKS_PER_SECOND };

void badge_open(Badge *badge, const StageFile *file, const Input *run)
{
    badge_close(badge);
    badge->shown = true;
    if (input_ticks(run) > 0) {
        badge_take_run(badge, file, run, false);
    } else {
        badge->search = route_search_stage(&file->stage, &file->proof);
    }
}

void badge_close(Badge *badge)
{
    route_search_cancel(&badge->search);
    input_free(&badge->found.route);
    *badge = (Badge){0};
}

void badge_tick(Badge *badge, const StageFile *file)
{
    badge->age += badge->age < INT32_MAX;
    if (badge->search && route_search_finish(&badge->search, &badge->found)) {
        badge->in_file = input_equal(&badge->found.route, &file->proof);
        badge->age = 0;
    }
}

void badge_take_run(Badge *badge, const StageFile *file, const Input *run, bool helped)
{
    bool wanted = !helped || badge->found.verdict != VERDICT_SOLVED;
    if (badge->shown && wanted) {
        Input copy = input_copy(run);
        badge_close(badge);
        *badge = (Badge){.shown = true,
                         .found = {.verdict = VERDICT_SOLVED, .route = copy},
                         .by_player = !helped,
                         .in_file = input_equal(run, &file->proof)};
    }
}

const char *badge_text(const Badge *badge)
{
    static const char *const TEXTS[] = {[VERDICT_UNKNOWN] = "badge:unknown",
                                        [VERDICT_SOLVED] = "badge:solved",
                                        [VERDICT_IMPOSSIBLE] = "badge:impossible"};
    if (!badge->shown) {
        return NULL;
    }
    return badge->search && badge->age < PATIENT_TICKS ? "badge:checking"
                                                       : TEXTS[badge->found.verdict];
}

const char *badge_keep_label(const Badge *badge)
{
    if (badge->found.verdict != VERDICT_SOLVED || badge->in_file) {
        return NULL;
    }
    return badge->by_player ? "badge:keep_run" : "badge:keep_route";
}

void badge_draw(const Badge *badge, const Art *art, DrawList *list)
{
    const Color colors[] = {[VERDICT_UNKNOWN] = COLOR_GOLD,
                            [VERDICT_SOLVED] = COLOR_MOSS,
                            [VERDICT_IMPOSSIBLE] = COLOR_FLAME};
    if (!badge->shown) {
        return;
    }
    const RouteSearchResult *found = &badge->found;
    Color lamp = colors[found->verdict];
    if (badge->search) {
        int phase = int_abs(badge->age % PULSE_TICKS - PULSE_TICKS / 2);
        lamp = color_faded(lamp, (float)phase * 2 / PULSE_TICKS);
    }
    const char *verdict = phrase(art, badge_text(badge));
    PhraseText stuck = phrase_fill(art, "badge:stuck", verdict, number_text(found->farthest.x).text,
                                   number_text(found->farthest.y).text);
    bool is_news = !badge->search && found->verdict != VERDICT_SOLVED && badge->age < NEWS_TICKS;
    overlay_draw_tag(art, is_news ? stuck.text : verdict, lamp, list);
}
