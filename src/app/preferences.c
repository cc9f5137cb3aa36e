#include "preferences.h"

#include <kodama/view/phrases.h>

void preferences_apply(App *app)
{
    const Settings *settings = app->setup.settings;
    controls_bind(app->setup.controls, &settings->bindings);
    int language = language_find(app->setup.art, settings->language);
    language_choose(app->setup.art, language >= 0 ? language : app->setup.system_language);
}

void preferences_keep(App *app)
{
    if (settings_equal(app->setup.settings, &app->kept_settings)) {
        return;
    }
    /* After a failure too, or it would be tried on every tick. */
    app->kept_settings = *app->setup.settings;
    Problems problems = {0};
    app->settings_unsaved =
        !settings_save(app->setup.settings, app->setup.settings_folder, &problems);
    problems_flush(&problems, app->setup.log);
}

void preferences_tick(App *app, Intent intent)
{
    const Scene *top = app->depth > 0 ? app->scenes[app->depth - 1] : NULL;
    controls_set_in_menu(app->setup.controls, top && !top->class->is_played);
    if (app_setting(app, SETTING_RUMBLE)) {
        controls_rumble(app->setup.controls, app->cues.rumble);
    }
    /* Not at each step of a slider that is being held. */
    if (!intent.held) {
        preferences_keep(app);
    }
}

void preferences_dress_view(const App *app, View *view)
{
    view_options(view)->shake = app_setting(app, SETTING_SHAKE);
    view_options(view)->flashes = app_setting(app, SETTING_FLASHES);
}

bool assist_allows_rewind(const App *app, const Playthrough *playthrough)
{
    return playthrough_is_free(playthrough) || app_setting(app, SETTING_REWIND);
}

bool assist_allows_show_me(const App *app, const Playthrough *playthrough)
{
    return playthrough_is_free(playthrough) || app_setting(app, SETTING_SHOW_ME);
}

int assist_speed(const App *app, const Scene *scene)
{
    bool slowed = scene->class->is_played && playthrough_state(scene->playthrough) == STATE_PLAYING;
    return slowed ? app_setting(app, SETTING_SPEED) : setting_info(SETTING_SPEED)->most;
}

Buttons assist_step(const App *app, Playthrough *playthrough)
{
    if (playthrough_state(playthrough) != STATE_PLAYING) {
        return 0;
    }
    if (app_setting(app, SETTING_SPEED) < setting_info(SETTING_SPEED)->most) {
        playthrough->helps |= HELP_SLOW;
    }
    return app_setting(app, SETTING_NO_DAMAGE) ? BUTTON_NO_DAMAGE : 0;
}
