#include "ghost_choice.h"

#include "play_mode.h"
#include "preferences.h"

typedef enum { CHOICE_NONE, CHOICE_OWN, CHOICE_ROUTE } Choice;

static Choice choice_among(const App *app, GhostOffer offer)
{
    if (!app_setting(app, SETTING_GHOST)) {
        return CHOICE_NONE;
    }
    if (offer.route && app_setting(app, SETTING_ROUTE_GHOST)) {
        return CHOICE_ROUTE;
    }
    return offer.own ? CHOICE_OWN : CHOICE_NONE;
}

GhostOffer ghost_offer_of(const Playthrough *playthrough)
{
    return (GhostOffer){playthrough->ghost && !playthrough->mode->is_race,
                        playthrough->route_ghost != NULL};
}

const Ghost *ghost_choice_shown(const App *app, const Playthrough *playthrough)
{
    Choice choice = choice_among(app, ghost_offer_of(playthrough));
    if (playthrough->mode->is_race || choice == CHOICE_OWN) {
        return playthrough->ghost;
    }
    return choice == CHOICE_ROUTE ? playthrough->route_ghost : NULL;
}

const char *ghost_choice_label(const App *app, GhostOffer offer)
{
    const char *labels[] = {
        [CHOICE_NONE] = "pause:ghost_off",
        [CHOICE_OWN] = offer.route ? "pause:ghost_own" : "pause:ghost_on",
        [CHOICE_ROUTE] = "pause:ghost_route",
    };
    return offer.own || offer.route ? labels[choice_among(app, offer)] : NULL;
}

void ghost_choice_turn(App *app, GhostOffer offer)
{
    Choice now = choice_among(app, offer);
    Choice next = now == CHOICE_NONE && offer.own      ? CHOICE_OWN
                  : now != CHOICE_ROUTE && offer.route ? CHOICE_ROUTE
                                                       : CHOICE_NONE;
    int *values = app->setup.settings->values;
    values[SETTING_GHOST] = next != CHOICE_NONE;
    if (offer.route) {
        values[SETTING_ROUTE_GHOST] = next == CHOICE_ROUTE;
    }
}
