#include "pad_setup.h"

#include "menu.h"
#include "scene_stack.h"

#include <kodama/view/panel.h>

enum {
    BANNER_TICKS = 6 * TICKS_PER_SECOND,
    /* Some mice and keyboards pose as joysticks, so a mere tap must not interrupt the game. */
    HOLD_TICKS = TICKS_PER_SECOND,
    BANNER_WIDTH = 288,
    BANNER_HEIGHT = 34,
    BANNER_TOP = 30, /* below the hearts */
    BANNER_PADDING = 8,
};

/* The editor's picture has another size, and no use for a pad. */
static bool can_offer(const App *app)
{
    return !app->fade.leaving && !stack_base(app)->class->fills_window &&
           !scene_is_pad_setup(stack_top(app));
}

void pad_offer_tick(App *app)
{
    PadOffer *offer = &app->pad_offer;
    offer->ticks_left = int_max(0, offer->ticks_left - 1);
    const Joysticks *joysticks = controls_joysticks(app->setup.controls);
    int first_unseen = offer->first_unseen_id;
    for (int i = 0; i < joysticks_count(joysticks) && can_offer(app); i++) {
        const Joystick *joystick = joysticks_at(joysticks, i);
        offer->first_unseen_id = int_max(offer->first_unseen_id, joystick->id + 1);
        bool is_pressed = joystick->input.type == RAW_BUTTON && !joystick->released;
        if (joystick->is_mapped) {
            continue;
        }
        if (joystick->id >= first_unseen || (is_pressed && joystick->held_ticks == 1)) {
            offer->joystick_id = joystick->id;
            offer->ticks_left = BANNER_TICKS;
        }
        if (is_pressed && joystick->held_ticks == HOLD_TICKS) {
            offer->ticks_left = 0;
            cues_add(&app->cues, SOUND_MENU_CONFIRM);
            app_open_card(app, pad_setup_card(joystick->id));
        }
    }
}

void pad_offer_draw(const App *app, DrawList *list)
{
    const Art *art = app->setup.art;
    const Joystick *joystick =
        joysticks_find(controls_joysticks(app->setup.controls), app->pad_offer.joystick_id);
    if (app->pad_offer.ticks_left == 0 || !joystick || joystick->is_mapped || !can_offer(app)) {
        return;
    }
    Point at = {draw_list_middle(list), BANNER_TOP + BANNER_PADDING};
    Rect frame = {at.x - BANNER_WIDTH / 2, BANNER_TOP, BANNER_WIDTH, BANNER_HEIGHT};
    panel_draw(art, list, PANEL_MENU, frame, COLOR_WHITE, Z_NOTICE);
    TextStyle style = text_style(COLOR_PAPER, Z_NOTICE + 1);
    style.align = ALIGN_CENTRE;
    style.max_width = BANNER_WIDTH - 2 * BANNER_PADDING;
    style.max_lines = 1;
    text_draw(art, list, phrase_fill(art, "pad:unknown", joystick->name).text, at, style);
    style.color = COLOR_GOLD;
    at.y += TEXT_LINE_HEIGHT;
    text_draw(art, list, phrase(art, "pad:offer"), at, style);
}
