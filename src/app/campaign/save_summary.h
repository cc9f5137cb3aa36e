/* What the map, the list and the slot screen say about a saved game. */
#pragma once

#include "campaign_state.h"
#include "menu.h"

/* "1-2  The Kodama's Wood", or a site's name. */
PhraseText save_summary_name(const CampaignState *state, int place);

/* Stages cleared and bells found, or the coins, from `at` rightward. Each returns where it ends. */
int save_summary_draw_tally(const App *app, Tally tally, Point at, int age, DrawList *list);
int save_summary_draw_coins(const App *app, const Save *save, Point at, DrawList *list);

/* Leftward from `at`. */
void save_summary_draw_equipment(const App *app, const Save *save, Point at, DrawList *list);

/* Along so much of the top: the tally, the equipment, and why the last save failed if it did. */
void save_summary_draw_header(const App *app, const CampaignState *state, int width, int age,
                              DrawList *list);

/* A stage's bells, from `at` rightward. Returns where what follows them goes. */
int save_summary_draw_bells(const App *app, const CampaignState *state, int place, Point at,
                            DrawList *list);

/* One line: its bells and best times, or why it cannot be entered. */
void save_summary_draw_record(const App *app, const CampaignState *state, int place, Point at,
                              DrawList *list);

/* The panel at the foot of the map. `shown` runs from 0, out of sight, to 1. `action` is the key of
 * what confirming does, or NULL. */
void save_summary_draw_place(const App *app, const CampaignState *state, int place,
                             const char *action, float shown, DrawList *list);
