/* What `kodama check` says of a stage's look, music, speech and camera. */
#include "kodama.h"

#include "support/temp_folder.h"

#include <kodama/os/memory.h>

#include <stdlib.h>

#define GRID "[tiles]\n.,.,.,.\nP,.,.,G\nX,X,X,X\n"

static void assert_check(TempFolder *folder, const char *rows, int code, const char *message)
{
    char *text = string_format("%s\n" GRID, rows);
    const char *path = temp_write(folder, "stages/stage.csv", text);
    assert_says(RUN(code, "check", path), "", message);
    /* None of these keeps a stage from being played. */
    assert_says(RUN(0, "sim", path, "--ticks", "1"), "player", "");
    free(text);
}

TEST(music_must_be_a_whole_file_in_the_stages_folder_or_one_of_the_games_pieces)
{
    TempFolder folder = temp_folder_make();
    Bytes ogg;
    assert_int_equal(file_read(PROJECT_DIR "/assets/music/jingles/clear.ogg", 1 << 20, &ogg), 0);
    temp_write_bytes(&folder, "stages/tunes/good.ogg", ogg.data, ogg.size);
    temp_write_bytes(&folder, "stages/cut.ogg", ogg.data, ogg.size / 2);
    temp_write_bytes(&folder, "outside.ogg", ogg.data, ogg.size);
    temp_write(&folder, "stages/words.ogg", "la la la");
    assert_check(&folder, "[stage]\nmusic,tunes\\good.ogg", 0, "");
    assert_check(&folder, "[stage]\nmusic,Summit", 0, "");
    assert_check(&folder, "[stage]\nmusic,none", 0, "");
    assert_check(&folder, "[stage]\nmusic,gone.ogg", 0,
                 ":2:1: warning: there is no music \"gone.ogg\"");
    assert_check(&folder, "[stage]\nmusic,../outside.ogg", 0, "in or under the stage's folder");
    assert_check(&folder, "[stage]\nmusic,cut.ogg", 1, "cut short");
    assert_check(&folder, "[stage]\nmusic,words.ogg", 1, "not an Ogg file");
    assert_check(&folder, "[stage]\nmusic,../music/boss", 0, "one of: none, boss, ");
    assert_check(&folder, "[stage]\nboss_music,cut.ogg", 1, "cut short");
    assert_check(&folder, "[stage]\nambience,gone.ogg", 0, "there is no ambience");
    free(ogg.data);
    temp_folder_remove(&folder);
}

TEST(a_stored_stage_with_a_note_under_a_new_key_still_opens)
{
    TempFolder folder = temp_folder_make();
    assert_check(&folder, "[stage]\nweather,rian", 0, "did you mean \"rain\"");
    assert_check(&folder, "[stage]\nmusic,something calm", 0, "warning: unknown music");
    assert_check(&folder, "[stage]\nhour,night,late\nhour,noon", 0, "warning");
    temp_folder_remove(&folder);
}

TEST(a_room_too_large_to_hold_an_unknown_face_and_a_mute_voice_are_warnings)
{
    TempFolder folder = temp_folder_make();
    assert_check(&folder, "[characters]\ncamera,0,1,,width=14", 0,
                 "the 4:3 view holds only 13 by 9");
    assert_check(&folder, "[characters]\nvoice,1,1,,text=Hi {lang:ja} {who:monc} Yo", 0,
                 "did you mean \"monk\"");
    assert_check(&folder, "[characters]\nvoice,1,1,,text= | ", 0, "nothing to say");
    temp_folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            music_must_be_a_whole_file_in_the_stages_folder_or_one_of_the_games_pieces),
        cmocka_unit_test(a_stored_stage_with_a_note_under_a_new_key_still_opens),
        cmocka_unit_test(a_room_too_large_to_hold_an_unknown_face_and_a_mute_voice_are_warnings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
