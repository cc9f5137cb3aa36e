/* Windows and difficulty on families of stages, each from its easiest member to its hardest. The
 * windows are compared with a brute force that shares no code with the review. */
#include "review/hard_spots.h"
#include "review/route.h"
#include "solver/solving.h"

#include <kodama/review/review.h>

#include <stdlib.h>

enum { FLOOR = 10, BRINK = 12, TOLERANCE = 2, LONGEST_FLIGHT = 150, HELD = 40 };

/* Enough for the route and the hard spots. The other parts are left out by cancelling. */
enum { TICKS = 6000000 };

static void cancel_after_hard_spots(void *cancel, const Review *review)
{
    *(atomic_bool *)cancel = review->part > REVIEW_HARD_SPOTS;
}

static Review review_of(Scenario *s)
{
    atomic_bool cancel = false;
    ReviewOptions options = {.max_ticks = TICKS,
                             .cancel = &cancel,
                             .on_progress = cancel_after_hard_spots,
                             .context = &cancel};
    Review review = review_stage(game(s)->stage, &options);
    assert_int_equal(review.verdict, VERDICT_SOLVED);
    assert_false(review.cut_short[REVIEW_HARD_SPOTS]);
    return review;
}

static void fill(Scenario *s, Cell first, Cell last, Tile tile)
{
    for (int y = first.y; y <= last.y; y++) {
        for (int x = first.x; x <= last.x; x++) {
            stage_set_tile(&s->stage, (Cell){x, y}, tile);
        }
    }
}

/* Ground, with a pit from the column BRINK on. */
static void draw_pit(Scenario *s, int width)
{
    STAGE(s, BRINK + width + 8, ".", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".P.", "X");
    place(s, KIND_GOAL, s->stage.columns - 1, FLOOR);
    s->stage.abilities = 0;
    fill(s, (Cell){BRINK, FLOOR + 1}, (Cell){BRINK + width - 1, FLOOR + 1}, TILE_AIR);
}

/* One take-off, as the brute force tries it. */
typedef struct {
    Buttons approach; /* held until it */
    int first, last;  /* ticks of the approach on which it may start */
    bool jumps;
    int least_x, most_x; /* in px, where the hero must stand afterwards */
    int known;           /* a window that has been found already */
} Question;

static bool lands(Game *played, const Question *question, int jump, int let_go)
{
    const Character *self = world_hero(&played->world);
    for (int tick = 0; tick < LONGEST_FLIGHT * (question->jumps ? 1 : 3); tick++) {
        game_step(played, (Buttons)((tick < jump ? JUMP : 0) | (tick < let_go ? RIGHT : 0)));
        bool is_there = x_of(self) >= question->least_x && x_of(self) <= question->most_x;
        if (played->world.run.state != STATE_PLAYING || self->position.y > (FLOOR + 2) * CELL) {
            return false;
        }
        if (self->footing != FOOTING_AIR && (is_there || (question->jumps && tick > 0))) {
            return is_there;
        }
    }
    return false;
}

/* The longest run of starts for any length of jump and any moment of letting go, with the changes
 * 8 ticks apart. */
static int brute_force(Scenario *s, const Game *from, Question question)
{
    const Stage *stage = game(s)->stage;
    Game *played = game_create_at(stage, &from->world);
    int count = question.last - question.first;
    size_t size = world_pack_bound(stage);
    uint8_t **snapshots = memory_array((size_t)count, sizeof *snapshots);
    uint8_t *packed = memory_alloc(size);
    for (int tick = 0; tick < question.last; tick++) {
        if (tick >= question.first) {
            snapshots[tick - question.first] =
                memory_copy(packed, world_pack(&played->world, stage, packed));
        }
        game_step(played, question.approach);
    }
    int best = question.known;
    for (int jump = question.jumps ? HELD : 0; jump >= 8 * question.jumps;
         jump -= jump == HELD ? 16 : 1) {
        for (int let_go = 1000; let_go >= (question.jumps ? 8 : 1000);
             let_go = int_min(let_go - 1, 48)) {
            int gap = int_abs(jump - let_go);
            /* Any longer run than the best holds one of these starts. */
            for (int start = best;
                 start < count && best < HARD_WINDOW && (gap == 0 || gap >= 8 || jump == HELD);
                 start += best + 1) {
                int run = 0;
                for (int way = 1; way >= -1; way -= 2) {
                    for (int at = start - (way < 0); at >= 0 && at < count && (way > 0 || run > 0);
                         at += way, run++) {
                        world_unpack(&played->world, stage, played->workspace, snapshots[at]);
                        if (!lands(played, &question, jump, let_go)) {
                            break;
                        }
                    }
                }
                best = int_max(best, run);
            }
        }
    }
    for (int i = 0; i < count; i++) {
        free(snapshots[i]);
    }
    free(snapshots);
    free(packed);
    game_destroy(played);
    return int_min(best, HARD_WINDOW);
}

/* The tightest window of the take-offs in these columns. */
static int window_in(const Review *review, int first_x, int last_x)
{
    for (int i = 0; i < review->hard_spot_count; i++) {
        if (review->hard_spots[i].cell.x >= first_x && review->hard_spots[i].cell.x <= last_x) {
            return review->hard_spots[i].window;
        }
    }
    return HARD_WINDOW;
}

typedef struct {
    double first, last;
    int members;
} Family;

static void add_member(Family *family, Scenario *s, int expected, int last_x)
{
    Review review = review_of(s);
    int window = window_in(&review, 0, last_x);
    print_message("window %d, by brute force %d; difficulty %.1f\n", window, expected,
                  review.difficulty);
    assert_between(window, int_max(expected - TOLERANCE, 0), expected + TOLERANCE);
    assert_true(review.difficulty >= family->last);
    family->first = family->members++ == 0 ? review.difficulty : family->first;
    family->last = review.difficulty;
    review_free(&review);
}

static Question running_jump(int first_column, int last_column)
{
    return (Question){
        RIGHT, 30, 110, true, first_column * CELL_PX - 16, (last_column + 1) * CELL_PX + 16, 0};
}

SCENARIO(wider_gaps_have_the_windows_of_brute_force_and_rate_harder)
{
    Family family = {0};
    for (int width = 2; width <= 7; width++) {
        draw_pit(s, width);
        add_member(&family, s, brute_force(s, game(s), running_jump(BRINK + width, 99)), BRINK);
    }
    assert_true(family.first < 0.5 && family.last > 3);
}

SCENARIO(narrower_pillars_likewise)
{
    Family family = {0};
    for (int width = 4; width >= 1; width--) {
        draw_pit(s, 8 + width);
        fill(s, (Cell){BRINK + 4, FLOOR + 1}, (Cell){BRINK + 3 + width, FLOOR + 1}, TILE_SOLID);
        add_member(&family, s, brute_force(s, game(s), running_jump(BRINK + 4, BRINK + 3 + width)),
                   BRINK);
    }
    assert_true(family.last > family.first);
}

SCENARIO(lower_roofs_likewise)
{
    Family family = {0};
    for (int height = 6; height >= 3; height--) {
        draw_pit(s, 4);
        fill(s, (Cell){0, 0}, (Cell){s->stage.columns - 1, FLOOR - height}, TILE_SOLID);
        add_member(&family, s, brute_force(s, game(s), running_jump(BRINK + 4, 99)), BRINK);
    }
    assert_true(family.last > family.first);
}

SCENARIO(gates_that_shut_sooner_likewise)
{
    enum { SWITCH = 3, GATE = 15 };
    Family family = {0};
    for (int stay = 112; stay >= 72; stay -= 10) {
        draw_pit(s, 0);
        fill(s, (Cell){0, 0}, (Cell){s->stage.columns - 1, FLOOR - 4}, TILE_SOLID);
        set_option(place(s, KIND_SWITCH, SWITCH, FLOOR), "stay", stay);
        Placement *gate = place(s, KIND_GATE, GATE, FLOOR);
        set_parent(s, gate, placed(s, KIND_SWITCH));
        const Character *plate = the(s, KIND_SWITCH);
        HOLD_UNTIL(s, RIGHT, 60,
                   character_box(hero(s)).left + run_speed() >= character_box(plate).right);
        Question dawdle = {NOTHING, 0, 60, false, (GATE + 1) * CELL_PX + 16, 9999, 0};
        add_member(&family, s, brute_force(s, game(s), dawdle), GATE);
    }
    assert_true(family.last > family.first);
}

/* The hero waits at the brink, or waits farther back and then runs. */
static void add_platform_member(Family *family, Scenario *s, int nearest, int speed)
{
    draw_pit(s, nearest + 9);
    s->stage.wake_cells = WAKE_ALL;
    Placement *platform = place(s, KIND_PLATFORM, BRINK + nearest, FLOOR + 1);
    set_option(platform, "to_x", BRINK + nearest + 7);
    set_option(platform, "width", 2);
    set_option(platform, "speed", speed);
    Question jump = running_jump(BRINK + 2, BRINK + nearest + 7);
    jump.first = 60;
    for (int wait = 0; wait < 2 * (30 + 7 * CELL_PX / speed); wait += 4) {
        game_restart(game(s), (Start){0});
        hold(s, NOTHING, wait);
        jump.known = brute_force(s, game(s), jump);
    }
    game_restart(game(s), (Start){0});
    HOLD_UNTIL(s, RIGHT, 200, x_of(hero(s)) >= BRINK * CELL_PX - CELL_PX / 2);
    jump.approach = NOTHING;
    jump.first = 10;
    jump.last = 450;
    jump.known = brute_force(s, game(s), jump);
    add_member(family, s, jump.known, BRINK);
}

SCENARIO(farther_and_faster_platforms_likewise)
{
    Family farther = {0};
    Family faster = {0};
    for (int i = 0; i < 3; i++) {
        add_platform_member(&farther, s, 5 + i, 6);
    }
    for (int i = 0; i < 3; i++) {
        add_platform_member(&faster, s, 7, 4 + 4 * i);
    }
    assert_true(farther.last > farther.first);
}

SCENARIO(a_stepping_stone_is_used_even_if_a_route_can_leap_over_it)
{
    draw_pit(s, 7);
    fill(s, (Cell){BRINK + 2, FLOOR + 1}, (Cell){BRINK + 4, FLOOR + 1}, TILE_SOLID);
    Review review = review_of(s);
    assert_true(window_in(&review, 0, 99) >= 20);
    review_free(&review);
}

SCENARIO(a_dash_widens_a_window)
{
    draw_pit(s, 7);
    s->stage.abilities = ABILITY_DASH;
    Review review = review_of(s);
    assert_true(window_in(&review, 0, 99) >= 20);
    review_free(&review);
}

SCENARIO(a_jump_pressed_before_the_landing_is_not_a_window_of_one_tick)
{
    draw_pit(s, 0);
    Route route = {0};
    /* With a press every other tick, each jump after the first is waiting as the hero lands. */
    for (int tick = 0; game(s)->world.run.state == STATE_PLAYING && tick < 400; tick++) {
        bool is_falling = hero(s)->velocity.y > 0 || tick == 0;
        Buttons held = (Buttons)(RIGHT | (is_falling && tick % 2 == 1 ? 0 : JUMP));
        route_append(&route, &held, 1);
        hold(s, held, 1);
    }
    assert_int_equal(game(s)->world.run.state, STATE_CLEARED);
    Review review = {0};
    Reviewer reviewer = {.stage = &s->stage,
                         .options = &(ReviewOptions){0},
                         .review = &review,
                         .floors = floors_find(&s->stage),
                         .game = game(s)};
    reviewer_begin(&reviewer, REVIEW_HARD_SPOTS, 100);
    Moves moves = moves_find(&reviewer, &route, 0);
    Rating rating = hard_spots_rate(&reviewer, &moves);
    assert_true(moves.count >= 2);
    for (int i = 0; i < rating.count; i++) {
        assert_true(rating.spots[i].window >= 20);
    }
    rating_free(&rating);
    free(moves.items);
    floors_free(&reviewer.floors);
    route_free(&route);
}

SCENARIO(a_hard_spots_route_makes_the_jump)
{
    draw_pit(s, 6);
    Review review = review_of(s);
    assert_int_equal(review.hard_spot_count, 1);
    Game *played = play_route(&s->stage, (Start){0}, &review.hard_spots[0].route);
    assert_int_equal(world_hero(&played->world)->footing, FOOTING_GROUND);
    assert_true(x_of(world_hero(&played->world)) > (BRINK + 5) * CELL_PX);
    game_destroy(played);
    review_free(&review);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wider_gaps_have_the_windows_of_brute_force_and_rate_harder),
        cmocka_unit_test(narrower_pillars_likewise),
        cmocka_unit_test(lower_roofs_likewise),
        cmocka_unit_test(gates_that_shut_sooner_likewise),
        cmocka_unit_test(farther_and_faster_platforms_likewise),
        cmocka_unit_test(a_stepping_stone_is_used_even_if_a_route_can_leap_over_it),
        cmocka_unit_test(a_dash_widens_a_window),
        cmocka_unit_test(a_jump_pressed_before_the_landing_is_not_a_window_of_one_tick),
        cmocka_unit_test(a_hard_spots_route_makes_the_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
