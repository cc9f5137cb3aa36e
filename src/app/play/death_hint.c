#include "death_hint.h"

#include "menu.h"
#include "preferences.h"

enum {
    SHOWN_TICKS = 4 * TICKS_PER_SECOND,
    DEATHS_WHEN_STUCK = 3,
    TOP = 38, /* under the HUD's two rows */
    LINE_STEP = 13,
};

void death_hint_tick(DeathHint *hint, const Game *game)
{
    hint->ticks = int_max(hint->ticks - 1, 0);
    if (events_include(&game->events, EVENT_DEATH)) {
        int32_t lantern = game->world.run.lantern;
        *hint = (DeathHint){lantern, lantern == hint->lantern ? hint->deaths + 1 : 1, SHOWN_TICKS};
    }
}

static void draw_line(const App *app, const char *key, Actions action, int y, DrawList *list)
{
    char name[CONTROL_NAME_SIZE];
    PhraseText line = phrase_fill(app->setup.art, key, menu_control_name(app, action, name));
    menu_draw_text(app, line.text, (Point){draw_list_middle(list), y}, COLOR_PAPER, ALIGN_CENTRE,
                   list);
}

void death_hint_draw(const DeathHint *hint, const App *app, const Playthrough *playthrough,
                     DrawList *list)
{
    if (hint->ticks == 0) {
        return;
    }
    int y = TOP;
    if (assist_allows_rewind(app, playthrough)) {
        draw_line(app, "over:rewind", ACTION_REWIND, y, list);
        y += LINE_STEP;
    }
    if (hint->deaths >= DEATHS_WHEN_STUCK) {
        draw_line(app, assist_allows_show_me(app, playthrough) ? "over:show_me" : "over:assists",
                  ACTION_PAUSE, y, list);
    }
}
