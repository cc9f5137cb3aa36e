#include "preferences.h"

#include "play/play_mode.h"

#include <kodama/view/phrases.h>

void preferences_apply(App *app)
{
    const Settings *settings = app->setup.settings;
    controls_bind(app->setup.controls, &settings->bindings);
    int language = language_find(app->setup.art, settings->language);
    language_choose(app->setup.art, language >= 0 ? language : app->setup.system_language);
}

bool preferences_save(App *app, Problems *problems)
{
    const Settings *settings = app->setup.settings;
    app->tried_settings = *settings;
    app->settings_unsaved =
        !settings_equal(settings, &app->saved_settings) &&
        !settings_save(settings, &app->saved_settings, app->setup.settings_folder, problems);
    if (!app->settings_unsaved) {
        app->saved_settings = *settings;
    }
    return !app->settings_unsaved;
}

void preferences_tick(App *app, Intent intent)
{
    const Scene *top = app->depth > 0 ? app->scenes[app->depth - 1] : NULL;
    controls_set_in_menu(app->setup.controls, top && !top->class->is_played);
    if (app_setting(app, SETTING_RUMBLE)) {
        controls_rumble(app->setup.controls, app->cues.rumble);
    }
    /* Not at each step of a slider that is being held, nor on every tick after a failure. */
    if (!intent.held && !settings_equal(app->setup.settings, &app->tried_settings)) {
        Problems problems = {0};
        preferences_save(app, &problems);
        problems_flush(&problems, app->setup.log);
    }
}

void preferences_apply_to_view(const App *app, View *view)
{
    view_options(view)->shake = app_setting(app, SETTING_SHAKE);
    view_options(view)->flashes = app_setting(app, SETTING_FLASHES);
}

bool assist_allows_rewind(const App *app, const Playthrough *playthrough)
{
    return playthrough->mode->always_assists || app_setting(app, SETTING_REWIND);
}

bool assist_allows_show_me(const App *app, const Playthrough *playthrough)
{
    return playthrough->mode->always_assists || app_setting(app, SETTING_SHOW_ME);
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
