#include <support/unit.h>

#include <kodama/app/cues.h>
#include <kodama/sim/character.h>

#include <SDL.h>

static const Point MIDDLE = {TARGET_WIDTH / 2, TARGET_HEIGHT / 2};

static Cues hear(Event event, Point at)
{
    Cues cues = {0};
    cues_add_event(&cues, &event, at);
    return cues;
}

TEST(every_event_and_menu_has_a_sound_that_loads)
{
    for (int type = 0; type < EVENT_COUNT; type++) {
        assert_string_equal(SOUND_NAMES[type], event_name((EventType)type));
    }
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    Problems problems = {0};
    audio_close(audio_open(PROJECT_DIR "/assets", SOUND_NAMES, SOUND_COUNT, &problems));
    SDL_Quit();
    problems_print(&problems, stderr);
    assert_int_equal(problems.count, 0);
}

TEST(a_thing_is_heard_from_its_side_fades_at_the_edge_and_is_silent_off_screen)
{
    Event crash = {.type = EVENT_CRASH, .slot = 5};
    Cue middle = hear(crash, MIDDLE).items[0];
    Cue left = hear(crash, (Point){0, MIDDLE.y}).items[0];
    assert_true(middle.volume == 1 && middle.pan == 0 && middle.layer == SOUND_BACKGROUND);
    assert_true(left.volume > 0 && left.volume < 0.5F && left.pan < -0.5F);
    assert_int_equal(hear(crash, (Point){TARGET_WIDTH + 30, MIDDLE.y}).count, 0);
    assert_int_equal(hear(crash, (Point){MIDDLE.x, -30}).count, 0);
}

TEST(the_hero_is_heard_even_from_below_the_picture)
{
    Cues cues = hear((Event){.type = EVENT_DEATH, .slot = HERO_SLOT}, (Point){MIDDLE.x, 400});
    assert_int_equal(cues.count, 1);
    assert_true(cues.items[0].volume == 1 && cues.items[0].layer == SOUND_FOREGROUND);
}

TEST(a_hard_landing_is_louder_than_a_soft_one)
{
    assert_true(hear((Event){.type = EVENT_LAND, .value = PX(14)}, MIDDLE).items[0].volume >
                hear((Event){.type = EVENT_LAND, .value = PX(6)}, MIDDLE).items[0].volume);
}

TEST(a_crowd_makes_one_sound_and_that_is_the_nearest)
{
    Cues cues = {0};
    for (int slot = 1; slot < MAX_EVENTS; slot++) {
        Event event = {.type = EVENT_DEFEAT, .slot = slot};
        cues_add_event(&cues, &event, slot == 50 ? MIDDLE : (Point){5, 5});
    }
    assert_int_equal(cues.count, 1);
    assert_true(cues.items[0].volume == 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_event_and_menu_has_a_sound_that_loads),
        cmocka_unit_test(a_thing_is_heard_from_its_side_fades_at_the_edge_and_is_silent_off_screen),
        cmocka_unit_test(the_hero_is_heard_even_from_below_the_picture),
        cmocka_unit_test(a_hard_landing_is_louder_than_a_soft_one),
        cmocka_unit_test(a_crowd_makes_one_sound_and_that_is_the_nearest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
