#include "hub.h"

#include "campaign_medals.h"
#include "campaign_scenes.h"
#include "caves/caves_scene.h"
#include "leaving.h"
#include "options/options.h"
#include "play/play_scene.h"
#include "problems_card.h"
#include "question.h"
#include "save_summary.h"
#include "timed/timed_mode.h"
#include "village/village.h"

#include <kodama/stage/music.h>

#include <stdlib.h>

enum {
    ITEM_BACK,
    ITEM_WATCH,
    ITEM_ROUTE,
    ITEM_GHOST,
    ITEM_VILLAGE,
    ITEM_BAG,
    ITEM_EQUIPMENT,
    ITEM_STORY,
    ITEM_TIMED,
    ITEM_OPTIONS,
    ITEM_LEAVE
};
enum { FROM_LANTERN, FROM_START };

void hub_start(Hub *hub, CampaignState *state, int place, Problems *problems)
{
    const Pack *pack = state->pack;
    const char *music = pack->manifest.fields[PACK_MUSIC];
    hub->state = state;
    hub->uncleared = NOT_ON_MAP;
    hub->has_been_told = memory_array((size_t)state->campaign->place_count, sizeof(bool));
    hub->scene.pack_folder = pack->path;
    hub->scene.music = hub->music = music_find(
        pack->path, music ? music : "", art_folder(state->art),
        (Place){pack->manifest_path, pack->manifest.field_lines[PACK_MUSIC], 2}, problems);
    for (int i = 0; i < state->campaign->place_count; i++) {
        campaign_state_judge_best(state, i);
    }
    hub_go_to(hub, place);
}

void hub_release(Hub *hub)
{
    replay_free(&hub->watched);
    replay_free(&hub->route);
    free(hub->has_been_told);
    free(hub->music);
    campaign_state_destroy(hub->state);
}

bool hub_save(Scene *scene, Problems *problems)
{
    return campaign_state_try_write(((Hub *)scene)->state, problems);
}

void hub_go_to(Hub *hub, int place)
{
    hub->place = place;
    snprintf(hub->state->save.place, WORD_SIZE, "%s", hub->state->campaign->places[place].id);
    campaign_state_refresh_stage(hub->state, place);
}

static void start_stage(App *app, Scene *scene, int from)
{
    Hub *hub = (Hub *)scene;
    Problems problems = {0};
    campaign_state_refresh_stage(hub->state, hub->place);
    hub->uncleared = campaign_state_has_cleared(hub->state, hub->place) ? NOT_ON_MAP : hub->place;
    Scene *play = campaign_play_scene(app, hub->state, hub->place, from == FROM_LANTERN, &problems);
    app_enter_or_explain(app, play, &problems);
}

static bool tell(App *app, const Hub *hub, StoryTime when, int place)
{
    bool exists = story_exists(hub->state, when, place);
    if (exists) {
        app_enter(app, story_scene(app, hub->state, when, place));
    }
    return exists;
}

/* The start and the end count as seen only once they are over, so that a quit does not lose them.
 */
bool hub_tell_due_story(App *app, Hub *hub)
{
    CampaignState *state = hub->state;
    if (hub->story_on_show) {
        state->save.seen |= hub->story_on_show;
        hub->story_on_show = 0;
        campaign_state_write(state);
    }
    if (hub->starts_stage) {
        hub->starts_stage = false;
        start_stage(app, &hub->scene, FROM_START);
        return true;
    }
    int entered = hub->uncleared;
    hub->uncleared = NOT_ON_MAP;
    if (campaign_state_has_cleared(state, entered) && tell(app, hub, TOLD_AFTER, entered)) {
        return true;
    }
    if (!(state->save.seen & SEEN_OPENING) && tell(app, hub, TOLD_AT_START, NOT_ON_MAP)) {
        hub->story_on_show = SEEN_OPENING;
    } else if (!(state->save.seen & SEEN_ENDING) && campaign_state_is_won(state) &&
               tell(app, hub, TOLD_AT_END, NOT_ON_MAP)) {
        hub->story_on_show = SEEN_ENDING;
    } else if (!(state->save.seen & SEEN_TRUE_ENDING) && campaign_state_is_complete(state) &&
               tell(app, hub, TOLD_WITH_ALL_BELLS, NOT_ON_MAP)) {
        hub->story_on_show = SEEN_TRUE_ENDING;
    }
    return hub->story_on_show != 0;
}

static bool offers_timed_runs(const CampaignState *state)
{
    return course_is_open(state, COURSE_WHOLE_GAME);
}

const char *hub_action_label(const Hub *hub)
{
    const CampaignState *state = hub->state;
    PlaceKind kind = state->campaign->places[hub->place].kind;
    if (campaign_state_bells_lacking(state, hub->place) > 0) {
        return NULL;
    }
    if (kind == PLACE_VILLAGE) {
        return "map:enter";
    }
    if (kind == PLACE_TIMED_RUNS) {
        return offers_timed_runs(state) ? "timed:title" : NULL;
    }
    if (kind != PLACE_STAGE) {
        return kind == PLACE_CAVES                              ? "caves:title"
               : story_exists(state, TOLD_ON_VISIT, hub->place) ? "map:remember"
                                                                : NULL;
    }
    if (!state->stages[hub->place].name) {
        return "map:why";
    }
    return campaign_state_resume(state, hub->place) ? "title:continue" : "menu:play";
}

static void enter_stage(App *app, Hub *hub)
{
    bool is_new = !campaign_state_has_cleared(hub->state, hub->place) &&
                  !hub->has_been_told[hub->place] && hub->state->stages[hub->place].name;
    if (campaign_state_resume(hub->state, hub->place)) {
        question_ask(app, &(Question){.title = "map:resume_title",
                                      .text = save_summary_name(hub->state, hub->place),
                                      .menu.labels = {"map:from_lantern", "map:from_start"},
                                      .asker = &hub->scene,
                                      .answer = start_stage});
    } else if (is_new && tell(app, hub, TOLD_BEFORE, hub->place)) {
        hub->has_been_told[hub->place] = hub->starts_stage = true;
    } else {
        start_stage(app, &hub->scene, FROM_START);
    }
}

static void enter_village(App *app, const Hub *hub)
{
    Problems problems = {0};
    app_enter_or_explain(app, village_scene(app, hub->state, &problems), &problems);
}

static void open_course(App *app, Scene *scene, int course)
{
    app_open_card(app, timed_run_card(((Hub *)scene)->state, (Course)course));
}

static void ask_for_course(App *app, Hub *hub)
{
    Question question = {.title = "timed:title", .asker = &hub->scene, .answer = open_course};
    for (Course course = COURSE_COUNT; course-- > 0;) {
        if (course_is_open(hub->state, course)) {
            question.menu.labels[course] = course_title(course);
            question.menu.cursor = (int)course;
        }
    }
    question_ask(app, &question);
}

void hub_enter_place(App *app, Hub *hub)
{
    PlaceKind kind = hub->state->campaign->places[hub->place].kind;
    bool is_open = hub_action_label(hub);
    cues_add(&app->cues, is_open ? SOUND_MENU_CONFIRM : SOUND_MENU_ERROR);
    if (is_open && kind == PLACE_STAGE) {
        enter_stage(app, hub);
    } else if (is_open && kind == PLACE_VILLAGE) {
        enter_village(app, hub);
    } else if (is_open && kind == PLACE_CAVES) {
        app_enter(app, caves_scene(app));
    } else if (is_open && kind == PLACE_TIMED_RUNS) {
        ask_for_course(app, hub);
    } else if (is_open) {
        tell(app, hub, TOLD_ON_VISIT, hub->place);
    }
}

static void answer_menu(App *app, Scene *scene, int item)
{
    Hub *hub = (Hub *)scene;
    Problems problems = {0};
    if (item == ITEM_WATCH || item == ITEM_ROUTE) {
        const char *path = hub->state->stages[hub->place].path;
        const Replay *run = item == ITEM_WATCH ? &hub->watched : &hub->route;
        app_enter_or_explain(app, replay_scene(app, path, run, &problems), &problems);
    } else if (item == ITEM_VILLAGE) {
        enter_village(app, hub);
    } else if (item == ITEM_BAG) {
        app_open_card(app, shop_card(app, hub->state, STALL_NONE));
    } else if (item == ITEM_EQUIPMENT) {
        hub->state->save.stowed = !hub->state->save.stowed;
    } else if (item == ITEM_STORY) {
        app_enter(app, story_so_far_scene(app, hub->state));
    } else if (item == ITEM_TIMED) {
        ask_for_course(app, hub);
    } else if (item == ITEM_OPTIONS) {
        app_open_card(app, options_card());
    } else if (item == ITEM_LEAVE) {
        app_leave(app);
    }
}

static const char *turn_ghost(App *app, Scene *scene, int item)
{
    if (item != ITEM_GHOST) {
        return NULL;
    }
    GhostOffer offer = ((Hub *)scene)->ghosts;
    ghost_choice_turn(app, offer);
    return ghost_choice_label(app, offer);
}

/* A pack that tells its story at sites needs no item for it. */
static bool offers_story(const CampaignState *state)
{
    const Pack *pack = state->pack;
    bool has_told = false;
    for (int i = 0; i < pack->manifest.page_count; i++) {
        StoryTime when = pack->manifest.pages[i].when;
        has_told |= campaign_state_has_cleared(state, pack->page_places[i]) ||
                    (when == TOLD_AT_START && !campaign_has_map(state->campaign));
    }
    return has_told;
}

/* The menu leads there from anywhere, once the map would let the courier in. */
static bool knows_village(const CampaignState *state)
{
    int village = campaign_village(state->campaign);
    if (village < 0 || campaign_state_bells_lacking(state, village) > 0) {
        return false;
    }
    const MapPlace *place = &state->campaign->places[village];
    return place->after < 0 || campaign_state_exit_record(state, place->after, place->exit).cleared;
}

static bool has_gear(const Save *save)
{
    return !start_is_plain(
        inventory_equip(&save->inventory, (Start){.equipment = save->equipment}));
}

void hub_open_menu(App *app, Hub *hub, bool is_at_place)
{
    CampaignState *state = hub->state;
    const char *equipment = state->save.stowed ? "map:wear" : "map:stow";
    replay_free(&hub->watched);
    bool has_best = is_at_place && campaign_state_load_best(state, hub->place, &hub->watched);
    replay_free(&hub->route);
    bool has_route = is_at_place && campaign_medals_load_route(state, hub->place, &hub->route);
    hub->ghosts = (GhostOffer){has_best, has_route};
    cues_add(&app->cues, SOUND_MENU_PAUSE);
    PhraseText warning = {0};
    if (state->failure && !campaign_state_write(state)) {
        warning = phrase_fill(app->setup.art, "map:unsaved", state->failure);
    }
    question_ask(
        app, &(Question){
                 .title = state->is_games_own ? "map:title" : "pack:menu",
                 .text = warning,
                 .menu.labels = {"pause:resume", has_best ? "map:watch" : NULL,
                                 has_route ? "map:watch_route" : NULL,
                                 has_route ? ghost_choice_label(app, hub->ghosts) : NULL,
                                 knows_village(state) ? "map:to_village" : NULL,
                                 inventory_has_choice(&state->save.inventory) ? "shop:bag" : NULL,
                                 has_gear(&state->save) ? equipment : NULL,
                                 offers_story(state) ? "pack:story" : NULL,
                                 offers_timed_runs(state) ? "timed:title" : NULL, "options:title",
                                 state->is_games_own ? "map:to_title" : "pack:leave"},
                 .asker = &hub->scene,
                 .turn = turn_ghost,
                 .answer = answer_menu});
}
