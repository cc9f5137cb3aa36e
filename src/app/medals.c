#include "medals.h"

#include <math.h>

enum {
    ICON_WIDTH = 14,
    ICON_MIDDLE = 5,
    TALLY_GAP = 10,
    LINE_HEIGHT = MENU_ROW_HEIGHT + 6,
    AWARD_HEIGHT = 2 * MENU_ROW_HEIGHT + 10,
    AWARD_WIDTH = 34,
    RULE_GAP = 8,
    DROP_TICKS = 8, /* the sound's first stroke comes as the medal lands */
};

static const float DROP_SCALE = 1.5F;

static const Color COLORS[MEDAL_COUNT] = {
    [MEDAL_BRONZE] = {217, 156, 79, 255},
    [MEDAL_SILVER] = {191, 201, 192, 255},
    [MEDAL_GOLD] = {248, 216, 120, 255},
};

static const char *const TIME_KEYS[MEDAL_COUNT] = {NULL, "medal:for_bronze", "medal:for_silver",
                                                   "medal:for_gold"};
static const char *const WON_KEYS[MEDAL_COUNT] = {NULL, "medal:won_bronze", "medal:won_silver",
                                                  "medal:won_gold"};

void medal_draw(const App *app, Medal medal, Point at, int age, DrawList *list)
{
    animation_draw(art_animationf(app->setup.art, "medal.%s", medal_name(medal)), age, list,
                   draw_at(at.x + ICON_MIDDLE, at.y + TEXT_CAP_HEIGHT / 2, Z_WORDS));
}

static PhraseText next_aim(const Art *art, MedalStanding standing)
{
    Medal held = medal_held(standing);
    if (held < MEDAL_GOLD) {
        Medal next = (Medal)(held + 1);
        return phrase_fill(art, standing.has_old_best ? "medal:old_best" : TIME_KEYS[next],
                           medal_time_text(standing.times, next).text);
    }
    const char *key = standing.route_time == 0              ? "medal:won_gold"
                      : standing.best < standing.route_time ? "medal:route_beaten"
                                                            : "medal:route";
    return phrase_fill(art, key, time_text(standing.route_time).text);
}

void medal_draw_line(const App *app, MedalStanding standing, Point at, int width, int age,
                     DrawList *list)
{
    medal_draw(app, medal_held(standing), at, age, list);
    menu_draw_cut(app, next_aim(app->setup.art, standing).text, (Point){at.x + ICON_WIDTH, at.y},
                  COLOR_PAPER, width - ICON_WIDTH, 1, list);
}

void medal_draw_tally(const App *app, MedalTally tally, Point at, int age, DrawList *list)
{
    int all = 0;
    for (int medal = 0; medal < MEDAL_COUNT; medal++) {
        all += tally.stages[medal];
    }
    for (int medal = MEDAL_GOLD; all > 0 && medal > MEDAL_NONE; medal--) {
        int count = tally.stages[medal];
        medal_draw(app, (Medal)medal, at, count > 0 ? age : 0, list);
        at.x += ICON_WIDTH;
        Color color = count > 0 ? COLOR_PAPER : COLOR_QUIET;
        at.x += menu_draw_cut(app, number_text(count).text, at, color, 0, 1, list).width;
        at.x += TALLY_GAP;
    }
}

int medal_award_height(const MedalAward *award)
{
    if (!medal_times_exist(award->standing.times)) {
        return 0;
    }
    return award->is_new ? AWARD_HEIGHT : LINE_HEIGHT;
}

void medal_award_tick(App *app, const MedalAward *award, int age)
{
    static const int SOUNDS[MEDAL_COUNT] = {0, SOUND_MEDAL_BRONZE, SOUND_MEDAL_SILVER,
                                            SOUND_MEDAL_GOLD};
    if (award->is_new && age == DROP_TICKS) {
        cues_add(&app->cues, SOUNDS[medal_held(award->standing)]);
    }
}

static void draw_new_medal(const App *app, MedalStanding standing, Rect row, int age,
                           DrawList *list)
{
    const Art *art = app->setup.art;
    Medal medal = medal_held(standing);
    float falling = 1 - fminf((float)age / DROP_TICKS, 1);
    Draw draw = draw_at(row.x + AWARD_WIDTH / 2 - 4, row.y + MENU_ROW_HEIGHT - 1, Z_NOTICE);
    if (age >= DROP_TICKS) {
        animation_draw(art_animation(art, "medal.burst"), age - DROP_TICKS, list, draw);
        Point at = {row.x + AWARD_WIDTH, row.y + 1};
        menu_draw_text(app, WON_KEYS[medal], at, COLORS[medal], ALIGN_LEFT, list);
        at.y += MENU_ROW_HEIGHT;
        if (medal < MEDAL_GOLD || standing.route_time > 0) {
            menu_draw_cut(app, next_aim(art, standing).text, at, COLOR_QUIET,
                          row.width - AWARD_WIDTH, 1, list);
        }
    }
    draw.scale_x = draw.scale_y = 1 + DROP_SCALE * falling * falling;
    draw.tint = color_faded(COLOR_WHITE, 1 - falling);
    animation_draw(art_animationf(art, "medal.%s.large", medal_name(medal)), age, list, draw);
}

void medal_award_draw(const App *app, const MedalAward *award, Rect row, int age, DrawList *list)
{
    int height = medal_award_height(award);
    if (height == 0) {
        return;
    }
    draw_list_fill(list, (Rect){row.x, row.y + height - RULE_GAP, row.width, 1}, COLOR_DUSK,
                   Z_HIGHLIGHT);
    if (age >= 0 && award->is_new) {
        draw_new_medal(app, award->standing, row, age, list);
    } else if (age >= 0) {
        medal_draw_line(app, award->standing, (Point){row.x, row.y - 1}, row.width, age, list);
    }
}
