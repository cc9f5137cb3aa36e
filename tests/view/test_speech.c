/* Who speaks when, and what the box shows. */
#include "screen.h"
#include "shipped_art.h"

#include <kodama/os/file.h>
#include <kodama/stage/script.h>
#include <kodama/view/phrases.h>

#include <stdlib.h>
#include <string.h>

enum { TO_READ = 200 };

static void start(Screen *screen, const char *rows)
{
    sketch_init(&screen->sketch, 40, 10);
    sketch_put(&screen->sketch, 'P', 2, 8);
    char *sections = string_format("[characters]\n%s", rows);
    screen_start(screen, sections);
    free(sections);
}

/* Presses, and waits until the lines are out. */
static void press(Screen *screen, Buttons pressed)
{
    for (int tick = 0; tick < TO_READ && view_is_speaking(screen->view); tick++) {
        view_read(screen->view, screen->sketch.game, tick == 0 ? pressed : 0);
    }
    screen_draw(screen, 1);
}

static bool speaks_within(Screen *screen, Buttons held, int ticks)
{
    for (int tick = 0; tick < ticks && !view_is_speaking(screen->view); tick++) {
        screen_step(screen, held, 1);
    }
    press(screen, 0);
    return view_is_speaking(screen->view);
}

TEST(a_speaker_offers_to_talk_and_is_read_page_by_page_as_often_as_asked)
{
    Screen *screen = *state;
    start(screen, "speaker,3,8,,who=monk,text=Hello. | {who:hero} Farewell.\n");
    for (int again = 0; again < 2; again++) {
        assert_false(speaks_within(screen, 0, 30));
        assert_true(screen_says(screen, "Talk"));
        assert_true(speaks_within(screen, BUTTON_UP, 1));
        assert_true(screen_says(screen, "Hello.") && screen_find(screen, "face.monk"));
        press(screen, BUTTON_JUMP);
        assert_true(screen_says(screen, "Farewell.") && screen_find(screen, "face.hero"));
        press(screen, BUTTON_JUMP);
        assert_false(speaks_within(screen, BUTTON_UP, 10));
    }
}

TEST(lips_move_and_a_voice_sounds_only_while_words_come_out)
{
    Screen *screen = *state;
    start(screen, "speaker,3,8,,who=child,text=I have a good many things to tell you today.\n");
    screen_step(screen, 0, 2);
    screen_step(screen, BUTTON_UP, 1);
    int blips = 0;
    for (int tick = 0; tick < 16; tick++) {
        view_read(screen->view, screen->sketch.game, 0);
        const char *voice = view_sounds(screen->view).voice;
        blips += voice && strcmp(voice, "child") == 0;
    }
    screen_draw(screen, 1);
    assert_true(blips >= 3 && screen_find(screen, "speaker.child.talk"));
    assert_false(screen_says(screen, "today."));
    press(screen, 0);
    assert_true(screen_says(screen, "today.") && screen_find(screen, "speaker.child"));
    assert_null(view_sounds(screen->view).voice);
}

TEST(a_long_page_loses_no_word_and_a_speech_can_be_skipped)
{
    Screen *screen = *state;
#define FILLER "and then we walked on up the long and winding mountain road "
    start(screen, "voice,2,8,,text=" FILLER FILLER FILLER "home. | Two | Three\n");
    assert_true(speaks_within(screen, 0, 2));
    assert_false(screen_says(screen, "home."));
    press(screen, BUTTON_ATTACK);
    assert_true(screen_says(screen, "home."));
    press(screen, BUTTON_DASH);
    assert_false(view_is_speaking(screen->view));
}

TEST(a_signal_is_spoken_once_and_not_again_after_a_retry)
{
    Screen *screen = *state;
    start(screen, "coin,5,8,,id=gift\nvoice,30,8,,on=gift,text=Shiny!\n");
    assert_false(speaks_within(screen, 0, 30));
    assert_true(speaks_within(screen, BUTTON_RIGHT, 60));
    press(screen, BUTTON_JUMP);
    screen_step_until(screen, BUTTON_RETRY, EVENT_RETRY);
    screen_step_until(screen, BUTTON_RIGHT, EVENT_COIN);
    assert_false(speaks_within(screen, BUTTON_RIGHT, 60));
}

TEST(a_boss_speaks_after_its_entrance_and_again_before_its_defeat_clears_the_stage)
{
    Screen *screen = *state;
    start(screen, "boar_lord,14,8,,id=lord,then=clear\n"
                  "voice,6,8,,width=18,who=boar,text=Halt!\n"
                  "voice,14,8,,who=boar,on=lord,text=Pass.\n");
    World *world = &screen->sketch.game->world;
    assert_false(speaks_within(screen, BUTTON_RIGHT, 40));
    assert_int_equal(world->run.fight.state, FIGHT_ENTRANCE);
    assert_true(speaks_within(screen, 0, FIGHT_ENTRANCE_TICKS));
    assert_int_equal(world->run.fight.state, FIGHT_ON);
    assert_true(screen_says(screen, "Halt!") && screen_find(screen, "face.boar"));
    press(screen, BUTTON_JUMP);
    assert_false(speaks_within(screen, 0, 10));

    world->run.fight.state = FIGHT_DEFEAT;
    world->run.fight.ticks = 0;
    assert_true(speaks_within(screen, 0, FIGHT_DEFEAT_TICKS));
    assert_true(screen_says(screen, "Pass.") && world->run.state == STATE_PLAYING);
    press(screen, BUTTON_JUMP);
    assert_false(speaks_within(screen, 0, FIGHT_DEFEAT_TICKS));
    assert_int_equal(world->run.state, STATE_CLEARED);
}

TEST(a_resumed_game_does_not_say_what_its_lantern_had_said)
{
    Screen *screen = *state;
    start(screen, "lantern,9,8,,id=rest\nvoice,9,7,,on=rest,text=A rest at last.\n");
    game_restart(screen->sketch.game, (Start){.lantern = 1});
    view_reset(screen->view, screen->sketch.game);
    assert_false(speaks_within(screen, 0, 60));
}

TEST(nobody_speaks_unasked_until_the_hero_has_landed_and_is_clear_of_enemies)
{
    Screen *screen = *state;
    start(screen, "coin,2,5,,id=high\nvoice,30,8,,on=high,text=Well done.\n"
                  "spitter,0,8,,delay=3600\n");
    screen_step_until(screen, BUTTON_JUMP, EVENT_COIN);
    assert_false(speaks_within(screen, 0, 120));
    screen_step(screen, BUTTON_RIGHT, 6);
    assert_true(speaks_within(screen, BUTTON_RIGHT | BUTTON_JUMP, 120));
    assert_int_equal(sketch_hero(&screen->sketch)->footing, FOOTING_GROUND);
}

TEST(a_hint_that_is_switched_off_before_the_hero_lands_is_not_given)
{
    Screen *screen = *state;
    start(screen, "coin,2,4,,id=high\nvoice,2,6,,height=1,off=high,text=Try for that coin.\n");
    screen_step_until(screen, BUTTON_JUMP, EVENT_COIN);
    assert_false(speaks_within(screen, 0, 120));
}

TEST(a_mount_that_walks_away_does_not_hush_the_advice_about_it)
{
    Screen *screen = *state;
    start(screen, "voice,2,8,,text=Land on its cap.\nwalker,5,8,,facing=right\n");
    assert_true(speaks_within(screen, 0, 5));
}

TEST(a_wisp_that_trails_the_hero_hushes_nobody)
{
    Screen *screen = *state;
    start(screen, "wisp,3,8,,id=flame\nvoice,30,8,,on=flame,text=It likes you.\n");
    screen_step_until(screen, BUTTON_ATTACK, EVENT_TAME);
    assert_true(speaks_within(screen, 0, 120));
}

TEST(pages_turn_by_themselves_if_the_game_goes_on)
{
    Screen *screen = *state;
    start(screen, "voice,2,8,,text=One | Two\n");
    screen_step(screen, 0, 150);
    assert_true(screen_says(screen, "Two"));
    screen_step(screen, 0, 150);
    assert_false(view_is_speaking(screen->view));
}

TEST(a_speech_and_a_sign_follow_the_language_even_while_open)
{
    Screen *screen = *state;
    start(screen, "voice,2,8,,text=One | Two {lang:ja} Ichi | Ni\n"
                  "sign,2,8,,text=Left | right {lang:ja} Hidari\n");
    assert_true(speaks_within(screen, 0, 2));
    press(screen, BUTTON_JUMP);
    for (int i = 0; i < language_count(screen->art); i++) {
        if (strcmp(language_code(screen->art, i), "ja") == 0) {
            language_choose(screen->art, i);
        }
    }
    press(screen, 0);
    bool page_changed = screen_says(screen, "Ni");
    press(screen, BUTTON_JUMP);
    screen_step(screen, 0, 10);
    bool sign_changed = screen_says(screen, "Hidari");
    language_choose(screen->art, 0);
    screen_draw(screen, 1);
    assert_true(page_changed && sign_changed);
    assert_true(screen_says(screen, "Left | right") && !screen_says(screen, "Hidari"));
}

static void assert_reads(const char *text, const char *code, const char *expected)
{
    Passage passage;
    script_in_language(text, code, &passage);
    assert_int_equal(passage.length, strlen(expected));
    assert_memory_equal(passage.start, expected, passage.length);
}

TEST(a_language_falls_back_to_its_family_and_then_to_the_first_text)
{
    const char *text = "Hi {lang:pt} Ola\n{ LANG = pt_BR }Oi{lang:de}";
    assert_reads(text, "pt-BR", "Oi");
    assert_reads(text, "pt-PT", "Ola");
    assert_reads(text, "de", "Hi");
    assert_reads("{lang:ja} Hai", "en", "Hai");
    assert_reads("A {lang:ja and {up}", "ja", "A {lang:ja and {up}");
}

TEST(every_face_has_a_portrait_a_name_and_a_voice)
{
    const Art *art = *state;
    for (const char *const *face = script_faces(); *face; face++) {
        assert_non_null(art_animationf(art, "face.%s", *face));
        assert_non_null(art_animationf(art, "face.%s.talk", *face));
        char *key = string_format("speech:who_%s", *face);
        char *sound = string_format(ASSETS "/sounds/voice.%s.ogg", *face);
        assert_string_not_equal(phrase(art, key), key);
        assert_true(file_exists(sound));
        free(key);
        free(sound);
    }
}

TEST(every_speaker_has_a_body_and_can_be_a_voice)
{
    const Art *art = *state;
    for (const char *const *who = kind_info(KIND_SPEAKER)->poses; *who; who++) {
        assert_non_null(art_animationf(art, "speaker.%s.talk", *who));
        const char *const *face = script_faces();
        while (*face && strcmp(*face, *who) != 0) {
            face++;
        }
        assert_non_null(*face);
    }
}

static void assert_starts_with(const char *const *choices, const char *words)
{
    for (; *words; choices++) {
        size_t length = strcspn(words, " ");
        assert_true(*choices && strlen(*choices) == length);
        assert_memory_equal(*choices, words, length);
        words += length + (words[length] == ' ');
    }
}

TEST(faces_keep_the_places_that_the_hashes_of_stages_hold)
{
    (void)state;
    assert_starts_with(
        kind_info(KIND_SPEAKER)->poses,
        "elder maiden woodcutter granny child monk "
        "shepherd hunter bamboo_cutter miller watchman "
        "lamplighter ferryman gem_cutter miner shrine_keeper well_digger "
        "lantern_maker stone_carver porter ice_cutter stargazer mountain_guide weaver");
    assert_starts_with(
        script_faces(),
        "kodama hero elder maiden woodcutter granny child monk "
        "shepherd hunter bamboo_cutter miller watchman boar "
        "lamplighter ferryman gem_cutter miner shrine_keeper well_digger catfish "
        "lantern_maker stone_carver porter ice_cutter stargazer mountain_guide weaver tengu");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_SCREEN(a_speaker_offers_to_talk_and_is_read_page_by_page_as_often_as_asked),
        ON_SCREEN(lips_move_and_a_voice_sounds_only_while_words_come_out),
        ON_SCREEN(a_long_page_loses_no_word_and_a_speech_can_be_skipped),
        ON_SCREEN(a_signal_is_spoken_once_and_not_again_after_a_retry),
        ON_SCREEN(a_boss_speaks_after_its_entrance_and_again_before_its_defeat_clears_the_stage),
        ON_SCREEN(a_resumed_game_does_not_say_what_its_lantern_had_said),
        ON_SCREEN(nobody_speaks_unasked_until_the_hero_has_landed_and_is_clear_of_enemies),
        ON_SCREEN(a_hint_that_is_switched_off_before_the_hero_lands_is_not_given),
        ON_SCREEN(a_mount_that_walks_away_does_not_hush_the_advice_about_it),
        ON_SCREEN(a_wisp_that_trails_the_hero_hushes_nobody),
        ON_SCREEN(pages_turn_by_themselves_if_the_game_goes_on),
        ON_SCREEN(a_speech_and_a_sign_follow_the_language_even_while_open),
        cmocka_unit_test(a_language_falls_back_to_its_family_and_then_to_the_first_text),
        cmocka_unit_test(every_face_has_a_portrait_a_name_and_a_voice),
        cmocka_unit_test(every_speaker_has_a_body_and_can_be_a_voice),
        cmocka_unit_test(faces_keep_the_places_that_the_hashes_of_stages_hold),
    };
    return cmocka_run_group_tests(tests, load_shipped_art, free_shipped_art);
}
