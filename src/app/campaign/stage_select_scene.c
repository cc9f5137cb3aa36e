/* The stages of a pack that has no map, as a list. */

#include "campaign_medals.h"
#include "campaign_scenes.h"
#include "hub.h"
#include "preview.h"
#include "row_list.h"
#include "save_summary.h"

enum { NOTE_ROW = 17, MEDAL_WIDTH = 12 };

typedef struct {
    Hub hub;
    RowList rows;
    Preview preview;
    int cleared; /* how many were, at the last tick */
} StageSelect;

/* The stage that must be cleared first, or NOT_ON_MAP. One that cannot be played holds up none. */
static int blocker_of(const CampaignState *state, int place)
{
    int before = state->campaign->places[place].after;
    while (before >= 0 && !state->stages[before].name) {
        before = state->campaign->places[before].after;
    }
    bool is_open =
        campaign_state_has_cleared(state, before) || campaign_state_has_cleared(state, place);
    return is_open ? NOT_ON_MAP : before;
}

static bool is_hidden(const CampaignState *state, int place)
{
    return blocker_of(state, place) >= 0 || campaign_state_bells_lacking(state, place) > 0;
}

/* After a clear, the cursor goes on to the next stage that is waiting. */
static void follow_clears(StageSelect *select)
{
    const CampaignState *state = select->hub.state;
    int cleared = campaign_state_tally(state, &state->save).cleared;
    for (int i = select->rows.cursor + 1; cleared > select->cleared && i < select->rows.end; i++) {
        if (!campaign_state_has_cleared(state, i) && !is_hidden(state, i)) {
            select->rows.cursor = i;
            hub_go_to(&select->hub, i);
            break;
        }
    }
    select->cleared = cleared;
}

static void tick_backdrop(App *app, Scene *scene, Intent intent)
{
    (void)intent;
    StageSelect *select = (StageSelect *)scene;
    const CampaignState *state = select->hub.state;
    int place = select->hub.place;
    preview_tick(&select->preview, app->setup.art,
                 is_hidden(state, place) ? NULL : state->stages[place].path);
}

static void tick(App *app, Scene *scene, Intent intent)
{
    StageSelect *select = (StageSelect *)scene;
    Hub *hub = &select->hub;
    if (hub_tell_due_story(app, hub)) {
        return;
    }
    campaign_state_count_tick(hub->state);
    if (app->fade.darkness > 0) {
        follow_clears(select);
    }
    if (row_list_tick(app, &select->rows, intent)) {
        hub_go_to(hub, select->rows.cursor);
    }
    tick_backdrop(app, scene, intent);
    if ((intent.pressed & ACTION_CONFIRM) && blocker_of(hub->state, hub->place) >= 0) {
        cues_add(&app->cues, SOUND_MENU_ERROR);
    } else if (intent.pressed & ACTION_CONFIRM) {
        hub_enter_place(app, hub);
    } else if (intent.pressed & (ACTION_PAUSE | ACTION_BACK)) {
        hub_open_menu(app, hub, true);
    }
}

static void draw_row(App *app, void *context, RowPlace row, DrawList *list)
{
    CampaignState *state = context;
    const StageSummary *stage = &state->stages[row.index];
    StageRecord record = campaign_state_record(state, row.index);
    bool hidden = is_hidden(state, row.index);
    if (hidden || !stage->name) {
        row_draw_mark(app, hidden ? "?" : "!", row.picture, hidden ? COLOR_DUSK : COLOR_FLAME,
                      list);
    } else {
        thumbnail_draw(campaign_state_thumbnail(state, row.index), row.picture, Z_WORDS, list);
    }
    if (record.cleared) {
        animation_draw(art_animation(app->setup.art, "hud.flame"), 0, list,
                       draw_at(row.picture.x + THUMBNAIL_WIDTH - 2, row.words.y + 2, Z_NOTICE));
    }
    menu_draw_cut(app, save_summary_name(state, row.index).text, row.words,
                  hidden ? COLOR_QUIET : row.color, ROW_WORDS_WIDTH, 1, list);
    int medal_x = row.words.x + ROW_WORDS_WIDTH - MEDAL_WIDTH;
    row.words.y += TEXT_LINE_HEIGHT;
    row.words.x =
        hidden ? row.words.x : save_summary_draw_bells(app, state, row.index, row.words, list);
    MedalStanding standing = campaign_medals_standing(state, row.index);
    if (medal_times_exist(standing.times)) {
        Point at = {medal_x, row.words.y};
        medal_draw(app, medal_held(standing), at, 0, list);
    }
    int32_t best = record_leads_assisted(record) ? record.best_assisted : record.best;
    if (best > 0) {
        menu_draw_text(app, time_text(best).text, row.words, COLOR_QUIET, ALIGN_LEFT, list);
    }
}

static void draw_note(const App *app, const Hub *hub, Rect note, DrawList *list)
{
    const CampaignState *state = hub->state;
    const Art *art = app->setup.art;
    Point at = {note.x, note.y};
    int blocker = blocker_of(state, hub->place);
    int difficulty = state->pack->places[hub->place].difficulty;
    menu_draw_cut(app, save_summary_name(state, hub->place).text, at, COLOR_GOLD, note.width, 1,
                  list);
    at.y += NOTE_ROW;
    if (blocker >= 0) {
        PhraseText text =
            phrase_fill(art, "pack:opens_after", save_summary_name(state, blocker).text);
        menu_draw_cut(app, text.text, at, COLOR_QUIET, note.width, 1, list);
    } else {
        save_summary_draw_record(app, state, hub->place, at, list);
    }
    at.y += NOTE_ROW;
    MedalStanding standing = campaign_medals_standing(state, hub->place);
    if (medal_times_exist(standing.times)) {
        medal_draw_line(app, standing, at, note.width, hub->scene.age, list);
    } else if (difficulty != NOT_RATED) {
        PhraseText text = phrase_fill(art, "pack:difficulty", tenths_text(difficulty).text);
        menu_draw_cut(app, text.text, at, COLOR_QUIET, note.width, 1, list);
    }
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)blend;
    StageSelect *select = (StageSelect *)scene;
    CampaignState *state = select->hub.state;
    preview_draw(&select->preview, list);
    if (!scene_is_on_top(app, scene)) {
        return;
    }
    const char *title = phrase_translate(state->art, state->pack->title);
    Rect note = row_list_draw(app, &select->rows, title, draw_row, state, scene->age, list);
    draw_note(app, &select->hub, note, list);
    save_summary_draw_header(app, state, note.x - ROW_LIST_PADDING, scene->age, list);
    bool is_open = blocker_of(state, select->hub.place) < 0;
    menu_draw_hints(app, is_open ? hub_action_label(&select->hub) : NULL, "pack:menu", list);
}

static void release(Scene *scene)
{
    preview_close(&((StageSelect *)scene)->preview);
    hub_release(&((StageSelect *)scene)->hub);
}

static const SceneClass STAGE_SELECT = {
    .name = "stage select",
    .music = MUSIC_MAP,
    .fills_picture = true,
    .is_menu = true,
    .tick = tick,
    .draw = draw,
    .tick_covered = tick_backdrop,
    .save = hub_save,
    .release = release,
};

Scene *stage_select_scene(CampaignState *state, Problems *problems)
{
    StageSelect *select = scene_create(&STAGE_SELECT, sizeof *select);
    int place = int_max(0, campaign_find(state->campaign, state->save.place));
    hub_start(&select->hub, state, place, problems);
    select->rows = (RowList){.cursor = place, .end = state->campaign->place_count};
    select->cleared = campaign_state_tally(state, &state->save).cleared;
    return &select->hub.scene;
}
