#include "save_summary.h"

#include "campaign_medals.h"

#include <kodama/os/path.h>
#include <kodama/view/panel.h>

#include <ctype.h>
#include <stdlib.h>

enum {
    PANEL_WIDTH = 264,
    PANEL_HEIGHT = 46,
    SITE_PANEL_HEIGHT = 29,
    PANEL_MARGIN = 4,
    PADDING_X = 13,
    PADDING_Y = 11,
    SECOND_ROW = 17,
    MEDAL_ROW = 15,
    ICON_STEP = 12,
    ICON_MIDDLE = 5,
    EQUIPMENT_STEP = 22,
    EQUIPMENT_FOOT = 15,
    PLATE_PADDING = 6,
    GAP = 10,
    MOST_BELLS_IN_A_ROW = 4,
    LONGEST_NUMBER = 5,
};

static const float PLATE_OPACITY = 0.5F;
static const float STOWED_OPACITY = 0.35F;

PhraseText save_summary_name(const CampaignState *state, int place)
{
    const StageSummary *stage = &state->stages[place];
    const char *name = stage->path ? stage->name : state->campaign->places[place].name;
    char *number = stage->path ? path_stem(stage->path) : NULL;
    /* A file's name is worth showing only if it is a number, such as 1-2, or there is no other. */
    if (number && name &&
        (!isdigit((unsigned char)number[0]) || strlen(number) > LONGEST_NUMBER ||
         strcmp(number, name) == 0)) {
        number[0] = '\0';
    }
    PhraseText text;
    snprintf(text.text, sizeof text.text, "%s%s%s", number ? number : "",
             number && *number && name ? "  " : "", name ? phrase_translate(state->art, name) : "");
    free(number);
    return text;
}

static void draw_icon(const App *app, const char *name, Point text_at, int age, DrawList *list)
{
    animation_draw(art_animation(app->setup.art, name), age, list,
                   draw_at(text_at.x + ICON_MIDDLE, text_at.y + TEXT_CAP_HEIGHT / 2, Z_WORDS));
}

static int draw_words(const App *app, const char *text, Point at, Color color, DrawList *list)
{
    return at.x +
           text_draw(app->setup.art, list, text, at, menu_text_style(color, ALIGN_LEFT)).width;
}

static int draw_count(const App *app, int count, int all, Point at, DrawList *list)
{
    char text[32];
    snprintf(text, sizeof text, "%d/%d", count, all);
    at.x += ICON_STEP + 2;
    return draw_words(app, text, at, count > 0 && count == all ? COLOR_GOLD : COLOR_PAPER, list);
}

int save_summary_draw_tally(const App *app, Tally tally, Point at, int age, DrawList *list)
{
    draw_icon(app, "hud.flame", at, age, list);
    at.x = draw_count(app, tally.cleared, tally.stages, at, list) + GAP;
    if (tally.all_bells == 0) {
        return at.x - GAP;
    }
    draw_icon(app, "hud.bell", at, age, list);
    return draw_count(app, tally.bells, tally.all_bells, at, list);
}

int save_summary_draw_coins(const App *app, const Save *save, Point at, DrawList *list)
{
    draw_icon(app, "hud.coin", at, 0, list);
    at.x += ICON_STEP + 2;
    return draw_words(app, number_text(save->inventory.coins).text, at, COLOR_PAPER, list);
}

void save_summary_draw_equipment(const App *app, const Save *save, Point at, DrawList *list)
{
    static const char *const PICTURES[EQUIPMENT_COUNT] = {"straw_cape.idle", "long_blade.idle",
                                                          "piercing_charm.idle"};
    at.x -= EQUIPMENT_STEP / 2;
    for (int i = EQUIPMENT_COUNT - 1; i >= 0; i--) {
        if (save->equipment & (1 << i)) {
            Draw draw = draw_at(at.x, at.y + EQUIPMENT_FOOT, Z_WORDS);
            draw.tint = color_faded(COLOR_WHITE, save->stowed ? STOWED_OPACITY : 1);
            animation_draw(art_animation(app->setup.art, PICTURES[i]), 0, list, draw);
            at.x -= EQUIPMENT_STEP;
        }
    }
}

static void draw_plate(Rect rect, DrawList *list)
{
    Color shade = color_faded(COLOR_INK, PLATE_OPACITY);
    draw_list_fill(list, (Rect){rect.x + 1, rect.y, rect.width - 2, rect.height}, shade, Z_PANEL);
    draw_list_fill(list, (Rect){rect.x, rect.y + 1, rect.width, rect.height - 2}, shade, Z_PANEL);
}

void save_summary_draw_header(const App *app, const CampaignState *state, int width, int age,
                              DrawList *list)
{
    Point at = {2 * PANEL_MARGIN, PANEL_MARGIN + PLATE_PADDING};
    Rect plate = {PANEL_MARGIN, PANEL_MARGIN, 0, TEXT_CAP_HEIGHT + 2 * PLATE_PADDING};
    plate.width =
        save_summary_draw_tally(app, campaign_state_tally(state, &state->save), at, age, list) + 1;
    if (state->pack->village_path) {
        plate.width =
            save_summary_draw_coins(app, &state->save, (Point){plate.width + GAP, at.y}, list) + 1;
    }
    draw_plate(plate, list);
    bool has_room = plate.width + EQUIPMENT_COUNT * EQUIPMENT_STEP < width;
    save_summary_draw_equipment(
        app, &state->save,
        (Point){width - PANEL_MARGIN, has_room ? at.y : TARGET_HEIGHT - 2 * EQUIPMENT_FOOT}, list);
    if (state->failure) {
        TextStyle style = menu_text_style(COLOR_FLAME, ALIGN_LEFT);
        style.max_width = width - 2 * at.x;
        plate.y += plate.height + PANEL_MARGIN;
        PhraseText text = phrase_fill(app->setup.art, "save:failed_because", state->failure);
        TextSize size = text_draw(app->setup.art, list, text.text,
                                  (Point){at.x, plate.y + PLATE_PADDING}, style);
        draw_plate((Rect){plate.x, plate.y, size.width + at.x, size.height + 2 * PLATE_PADDING},
                   list);
    }
}

int save_summary_draw_bells(const App *app, const CampaignState *state, int place, Point at,
                            DrawList *list)
{
    int count = state->stages[place].bell_count;
    StageRecord record = campaign_state_record(state, place);
    if (count > MOST_BELLS_IN_A_ROW) {
        draw_icon(app, "hud.bell", at, 0, list);
        return draw_count(app, int_min(record_bell_count(record), count), count, at, list) + GAP;
    }
    for (int bell = 0; bell < count; bell++, at.x += ICON_STEP) {
        draw_icon(app, record.bells >> bell & 1 ? "hud.bell" : "hud.bell_empty", at, 0, list);
    }
    return at.x + (count > 0 ? GAP : 0);
}

void save_summary_draw_record(const App *app, const CampaignState *state, int place, Point at,
                              DrawList *list)
{
    const Art *art = app->setup.art;
    const StageSummary *summary = &state->stages[place];
    StageRecord record = campaign_state_record(state, place);
    if (campaign_state_bells_lacking(state, place) > 0) {
        draw_icon(app, "hud.bell_empty", at, 0, list);
        at.x += ICON_STEP + 2;
        draw_words(app,
                   phrase_fill(art, "map:needs_bells",
                               number_text(state->campaign->places[place].bells).text)
                       .text,
                   at, COLOR_QUIET, list);
        return;
    }
    if (!summary->name) {
        const char *fault = summary->stamp.changed_ns ? "map:broken" : "map:missing";
        draw_words(app, phrase_fill(art, fault, path_name(summary->path)).text, at, COLOR_FLAME,
                   list);
        return;
    }
    at.x = save_summary_draw_bells(app, state, place, at, list);
    if (record.best > 0) {
        PhraseText best = phrase_fill(art, "map:best", time_text(record.best).text);
        at.x = draw_words(app, best.text, at, COLOR_PAPER, list) + GAP;
    }
    /* There is room for two times, so the secret exit's takes the place of an assisted one. */
    StageRecord secret = campaign_state_exit_record(state, place, EXIT_SECRET);
    if (secret.best > 0) {
        PhraseText best = phrase_fill(art, "map:best_secret", time_text(secret.best).text);
        draw_words(app, best.text, at, COLOR_SKY, list);
    } else if (record_leads_assisted(record)) {
        PhraseText best =
            phrase_fill(art, "map:best_assisted", time_text(record.best_assisted).text);
        draw_words(app, best.text, at, COLOR_PAPER, list);
    } else if (!record.cleared) {
        const char *status =
            campaign_state_resume(state, place) ? "map:lantern_lit" : "map:uncleared";
        draw_words(app, phrase(art, status), at, COLOR_QUIET, list);
    }
}

void save_summary_draw_place(const App *app, const CampaignState *state, int place,
                             const char *action, float shown, DrawList *list)
{
    const Art *art = app->setup.art;
    bool has_record = state->stages[place].path || campaign_state_bells_lacking(state, place) > 0;
    Rect panel = {draw_list_middle(list) - PANEL_WIDTH / 2, TARGET_HEIGHT, PANEL_WIDTH,
                  has_record ? PANEL_HEIGHT : SITE_PANEL_HEIGHT};
    MedalStanding standing = campaign_medals_standing(state, place);
    panel.height += medal_times_exist(standing.times) ? MEDAL_ROW : 0;
    panel.y -= (int)((float)(panel.height + PANEL_MARGIN) * shown * (2 - shown));
    panel_draw(art, list, PANEL_MENU, panel, COLOR_WHITE, Z_PANEL);

    Point at = {panel.x + PADDING_X, panel.y + PADDING_Y};
    TextStyle style = menu_text_style(COLOR_GOLD, ALIGN_LEFT);
    style.max_width = panel.width - 2 * PADDING_X;
    style.max_lines = 1;
    if (action) {
        char key[CONTROL_NAME_SIZE];
        char hint[PHRASE_SIZE];
        snprintf(hint, sizeof hint, "%s %s", menu_control_name(app, ACTION_CONFIRM, key),
                 phrase(art, action));
        style.max_width -= GAP + text_draw(art, list, hint, (Point){at.x + style.max_width, at.y},
                                           menu_text_style(COLOR_PAPER, ALIGN_RIGHT))
                                     .width;
    }
    text_draw(art, list, save_summary_name(state, place).text, at, style);
    if (has_record) {
        save_summary_draw_record(app, state, place, (Point){at.x, at.y + SECOND_ROW}, list);
    }
    if (medal_times_exist(standing.times)) {
        medal_draw_line(app, standing, (Point){at.x, at.y + SECOND_ROW + MEDAL_ROW},
                        panel.width - 2 * PADDING_X, state->save.played_ticks, list);
    }
}
