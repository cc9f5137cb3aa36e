/* A stall of the village, or the courier's bag: shelves of wares, the courier in the chosen one,
 * and what it does. */

#include "village.h"

#include "campaign/save_summary.h"
#include "menu.h"
#include "shelves.h"

#include <kodama/sim/amulets.h>
#include <kodama/view/outfit_art.h>

#include <stdlib.h>

enum {
    BODY_WIDTH = 272,
    BOX = 26,
    COLUMN_STEP = 29,
    BAG_ROW_STEP = 27,
    STALL_ROW_STEP = 41, /* with room for a price */
    LEAST_SHELVES_HEIGHT = 2 * STALL_ROW_STEP,
    NOTE_GAP = 3,
    NOTE_LINES = 3,
    NAME_STEP = 13,
    NOTE_HEIGHT = NOTE_GAP + NAME_STEP + (NOTE_LINES - 1) * TEXT_LINE_HEIGHT + TEXT_CAP_HEIGHT,
    COURIER_X = BODY_WIDTH - 32,
    COURIER_FEET_Y = 72,
    COIN_STEP = 9,
    HOP_TICKS = 12,
    /* The button that turned the last page of a speech must not buy anything. */
    DEAF_TICKS = 20,
};

static const char *const TITLES[] = {[STALL_NONE] = "shop:bag",
                                     [STALL_HEARTS] = "shop:hearts",
                                     [STALL_AMULETS] = "shop:amulets",
                                     [STALL_CLOTHES] = "shop:clothes"};

typedef struct {
    Scene scene;
    CampaignState *state;
    Stall stall;
    Shelves shelves;
    int held_ticks;
    int hop_ticks;       /* left of the hop of what has just been bought or put on */
    const char *refusal; /* the key of why the last press did nothing, or NULL */
    Art *courier;        /* in the chosen clothes; NULL if they could not be loaded */
} Shop;

static Inventory *inventory_of(const Shop *shop)
{
    return &shop->state->save.inventory;
}

static Ware chosen_ware(const Shop *shop)
{
    return shelves_ware(&shop->shelves, shop->shelves.row, shop->shelves.column);
}

/* The bag keeps what has not been bought a secret. */
static bool is_on_show(const Shop *shop, Ware ware)
{
    return shop->stall != STALL_NONE || inventory_owns(inventory_of(shop), ware);
}

static void try_on(App *app, Shop *shop)
{
    Ware ware = chosen_ware(shop);
    Outfit outfit = inventory_of(shop)->outfit;
    if (is_on_show(shop, ware)) {
        outfit.hat = ware.type == WARE_HAT ? ware.index : outfit.hat;
        outfit.scarf = ware.type == WARE_SCARF ? ware.index : outfit.scarf;
    }
    Problems problems = {0};
    art_destroy(shop->courier);
    shop->courier = outfit_art_create(shop->state->art, outfit, &problems);
    problems_flush(&problems, app->setup.log);
}

/* The key of what choosing the ware does, or NULL. */
static const char *action_label(const Shop *shop, Ware ware)
{
    const Inventory *inventory = inventory_of(shop);
    if (!inventory_owns(inventory, ware)) {
        return is_on_show(shop, ware) ? "shop:buy" : NULL;
    }
    if (!inventory_wears(inventory, ware)) {
        return "shop:put_on";
    }
    return ware.type == WARE_AMULET ? "shop:take_off" : NULL;
}

/* Returns the key of why it could not be done, or NULL. */
static const char *buy_or_toggle(Inventory *inventory, Ware ware)
{
    switch (inventory_offer(inventory, ware)) {
    case OFFER_OWNED:
        return inventory_toggle(inventory, ware) ? NULL : "shop:no_room";
    case OFFER_NOT_YET:
        return "shop:not_yet";
    default:
        return inventory_buy(inventory, ware) ? NULL : "shop:too_dear";
    }
}

static void choose(App *app, Shop *shop, Ware ware)
{
    Save *save = &shop->state->save;
    campaign_state_catch_up(shop->state); /* another running game may have spent the coins */
    bool pays = !inventory_owns(&save->inventory, ware);
    shop->refusal = buy_or_toggle(&save->inventory, ware);
    if (shop->refusal) {
        cues_add(&app->cues, SOUND_MENU_ERROR);
        return;
    }
    /* A heart or an amulet would seem to do nothing while the equipment is stowed. */
    save->stowed &= ware.type != WARE_HEART && ware.type != WARE_AMULET;
    shop->hop_ticks = HOP_TICKS;
    cues_add(&app->cues, pays ? EVENT_BELL : SOUND_MENU_CONFIRM);
    shop->refusal = campaign_state_write(shop->state) ? NULL : "save:failed";
}

static void tick(App *app, Scene *scene, Intent intent)
{
    Shop *shop = (Shop *)scene;
    shop->hop_ticks = int_max(0, shop->hop_ticks - 1);
    if (menu_goes_back(app, intent)) {
        scene->closing = true;
    } else if (shelves_move(&shop->shelves, menu_repeat(&shop->held_ticks, intent))) {
        shop->refusal = NULL;
        try_on(app, shop);
        cues_add(&app->cues, SOUND_MENU_MOVE);
    } else if ((intent.pressed & ACTION_CONFIRM) && scene->age > DEAF_TICKS &&
               action_label(shop, chosen_ware(shop))) {
        choose(app, shop, chosen_ware(shop));
    }
}

static void draw_icon(const Art *art, Ware ware, Draw draw, int age, DrawList *list)
{
    static const char *const PREFIXES[WARE_TYPE_COUNT] = {[WARE_HEART] = "amulet",
                                                          [WARE_AMULET] = "amulet",
                                                          [WARE_HAT] = "icon.hat",
                                                          [WARE_SCARF] = "icon.scarf"};
    const char *name = ware.type == WARE_HEART ? "heart" : ware_name(ware);
    animation_draw(art_animationf(art, "%s.%s", PREFIXES[ware.type], name), age, list, draw);
}

static void draw_box(Rect box, Color edge, Color inside, DrawList *list)
{
    draw_list_fill(list, (Rect){box.x + 1, box.y, box.width - 2, box.height}, edge, Z_HIGHLIGHT);
    draw_list_fill(list, (Rect){box.x, box.y + 1, box.width, box.height - 2}, edge, Z_HIGHLIGHT);
    draw_list_fill(list, (Rect){box.x + 1, box.y + 1, box.width - 2, box.height - 2}, inside,
                   Z_HIGHLIGHT);
}

static void draw_ware(const App *app, const Shop *shop, Ware ware, Point corner, DrawList *list)
{
    const Inventory *inventory = inventory_of(shop);
    Ware chosen = chosen_ware(shop);
    bool is_chosen = ware.type == chosen.type && ware.index == chosen.index;
    Color inside = inventory_wears(inventory, ware) ? COLOR_LACQUER
                   : is_on_show(shop, ware)         ? COLOR_DUSK
                                                    : COLOR_NIGHT;
    if (is_chosen) {
        draw_box((Rect){corner.x - 1, corner.y - 1, BOX + 2, BOX + 2}, COLOR_GOLD, COLOR_GOLD,
                 list);
    }
    draw_box((Rect){corner.x, corner.y, BOX, BOX}, is_chosen ? COLOR_PAPER : COLOR_INK, inside,
             list);

    int hop = is_chosen ? int_min(shop->hop_ticks, HOP_TICKS - shop->hop_ticks) : 0;
    Draw draw = draw_at(corner.x + BOX / 2, corner.y + BOX / 2 - hop, Z_WORDS);
    draw.tint = is_on_show(shop, ware) ? COLOR_WHITE : COLOR_INK;
    draw_icon(app->setup.art, ware, draw, shop->scene.age, list);

    Offer offer = inventory_offer(inventory, ware);
    if (shop->stall != STALL_NONE && offer != OFFER_OWNED) {
        menu_draw_text(app, number_text(ware_price(ware)).text,
                       (Point){corner.x + BOX / 2, corner.y + BOX + 3},
                       offer == OFFER_OPEN ? COLOR_GOLD : COLOR_QUIET, ALIGN_CENTRE, list);
    }
}

static char *ware_key(Ware ware, const char *suffix)
{
    switch (ware.type) {
    case WARE_HEART:
        return string_format("heart:%s%s", ware_name(ware), suffix);
    case WARE_AMULET:
        return string_format("amulet:%s%s", ware_name(ware), suffix);
    case WARE_HAT:
        return string_format("hat:%s%s", ware_name(ware), suffix);
    default:
        return string_format("scarf:%s%s", ware_name(ware), suffix);
    }
}

/* The phrase for a ware's name, or with the suffix "_about" for what it does. */
static PhraseText ware_phrase(const Art *art, Ware ware, const char *suffix)
{
    char *key = ware_key(ware, suffix);
    PhraseText text = phrase_fill(art, key, NULL);
    free(key);
    return text;
}

static const char *status_label(const Shop *shop, Ware ware)
{
    const Inventory *inventory = inventory_of(shop);
    if (ware.type != WARE_HEART && inventory_wears(inventory, ware)) {
        return "shop:worn";
    }
    return inventory_owns(inventory, ware) ? "shop:owned" : "";
}

static void draw_note(const App *app, const Shop *shop, Point at, DrawList *list)
{
    const Art *art = app->setup.art;
    Ware ware = chosen_ware(shop);
    Point below = {at.x, at.y + NAME_STEP};
    if (!is_on_show(shop, ware)) {
        menu_draw_cut(app, phrase(art, "shop:in_the_village"), below, COLOR_QUIET, BODY_WIDTH,
                      NOTE_LINES, list);
        return;
    }
    menu_draw_cut(app, ware_phrase(art, ware, "").text, at, COLOR_GOLD, BODY_WIDTH, 1, list);
    menu_draw_text(app, status_label(shop, ware), (Point){at.x + BODY_WIDTH, at.y}, COLOR_MOSS,
                   ALIGN_RIGHT, list);
    if (shop->refusal) {
        PhraseText why = phrase_fill(art, shop->refusal, number_text(MAX_WORN_AMULETS).text);
        menu_draw_cut(app, why.text, below, COLOR_FLAME, BODY_WIDTH, NOTE_LINES, list);
    } else {
        menu_draw_cut(app, ware_phrase(art, ware, "_about").text, below, COLOR_PAPER, BODY_WIDTH,
                      NOTE_LINES, list);
    }
}

static void draw(App *app, Scene *scene, float blend, DrawList *list)
{
    (void)blend;
    const Shop *shop = (Shop *)scene;
    const Shelves *shelves = &shop->shelves;
    int row_step = shop->stall == STALL_NONE ? BAG_ROW_STEP : STALL_ROW_STEP;
    int height = int_max(shelves->count * row_step, LEAST_SHELVES_HEIGHT);
    Rect body = menu_draw_card(app, scene, TITLES[shop->stall],
                               (Point){BODY_WIDTH, height + NOTE_HEIGHT}, list);
    int top = body.y + (height - shelves->count * row_step) / 2;
    for (int row = 0; row < shelves->count; row++) {
        int left = body.x + (SHELF_LENGTH - shelves->rows[row].count) * COLUMN_STEP / 2;
        for (int column = 0; column < shelves->rows[row].count; column++) {
            draw_ware(app, shop, shelves_ware(shelves, row, column),
                      (Point){left + column * COLUMN_STEP, top + row * row_step}, list);
        }
    }
    const Save *save = &shop->state->save;
    save_summary_draw_coins(app, save, (Point){body.x + COURIER_X - 2 * COIN_STEP, body.y + 2},
                            list);
    if (shop->courier) {
        Draw courier = draw_at(body.x + COURIER_X, body.y + COURIER_FEET_Y, Z_WORDS);
        courier.flip_x = true;
        outfit_draw(shop->courier, scene->age, save_start(save).equipment, list, courier);
    }
    draw_note(app, shop, (Point){body.x, body.y + height + NOTE_GAP}, list);
    menu_draw_hints(app, action_label(shop, chosen_ware(shop)), "menu:back", list);
}

/* A stall opens on something to buy, and the bag on something to put on. */
static void choose_first_useful(Shop *shop)
{
    Shelves *shelves = &shop->shelves;
    for (int row = shelves->count - 1; row >= 0; row--) {
        for (int column = shelves->rows[row].count - 1; column >= 0; column--) {
            if (inventory_owns(inventory_of(shop), shelves_ware(shelves, row, column)) ==
                (shop->stall == STALL_NONE)) {
                shelves->row = row;
                shelves->column = column;
            }
        }
    }
}

static void release(Scene *scene)
{
    art_destroy(((Shop *)scene)->courier);
}

static const SceneClass SHOP = {.name = "shop", .tick = tick, .draw = draw, .release = release};

Scene *shop_card(App *app, CampaignState *state, Stall stall)
{
    Shop *shop = scene_create(&SHOP, sizeof *shop);
    shop->scene.hears_music = true;
    shop->state = state;
    shop->stall = stall;
    shop->shelves = shelves_of(stall);
    choose_first_useful(shop);
    try_on(app, shop);
    cues_add(&app->cues, SOUND_MENU_PAUSE);
    return &shop->scene;
}
