#include "music.h"

#include <stdlib.h>

/* These are relative to the effects, which must be heard over the music. */
static const float PIECE_VOLUME = 0.6F;
static const float JINGLE_VOLUME = 0.75F;

static const LoopType PIECE = {
    .folder = "music", .fade_in_seconds = 0.7F, .fade_out_seconds = 0.35F, .is_music = true};
static const float JINGLE_FADE_SECONDS = 0.2F;

/* The layer outlasts a leap from one head to the next, with a plant and a dash in it. */
static const float LAYER_LINGER_SECONDS = 2;
static const float LAYER_FADE_IN_SECONDS = 0.5F;
static const float LAYER_FADE_OUT_SECONDS = 1.5F;

Music music_open(const char *assets, Voices *voices, Problems *problems)
{
    return (Music){
        .piece = loop_player_open(&PIECE, assets),
        .gain = 1,
        .jingles = sound_bank_load(assets, JINGLES_FOLDER, problems),
        .voices = voices,
    };
}

void music_close(Music *music)
{
    loop_player_close(&music->piece);
    sound_bank_free(&music->jingles);
    free(music->jingle);
}

static void update_jingle(Music *music, const char *wanted, SoundBank *pack_jingles,
                          Problems *problems)
{
    if (is_same_name(music->jingle, wanted)) {
        return;
    }
    free(music->jingle);
    music->jingle = NULL;
    if (!wanted) {
        voices_fade_out(music->voices, JINGLE_VOICE, JINGLE_FADE_SECONDS);
        return;
    }
    music->jingle = string_copy(wanted);
    sound_bank_expect(&music->jingles, wanted, problems);
    Take *take = sound_bank_pick(pack_jingles, wanted);
    take = take ? take : sound_bank_pick(&music->jingles, wanted);
    if (take) {
        voices_start(music->voices, JINGLE_VOICE, take, JINGLE_VOLUME * music->gain, 0);
    }
}

static void update_layer(Music *music, Soundtrack wanted, float seconds)
{
    if (wanted.is_riding) {
        music->linger_seconds = LAYER_LINGER_SECONDS;
    } else if (music->linger_seconds > 0) {
        music->linger_seconds -= seconds;
    }
    music->layer_level =
        fade_toward(music->layer_level, music->linger_seconds > 0 ? 1 : 0,
                    seconds / LAYER_FADE_IN_SECONDS, seconds / LAYER_FADE_OUT_SECONDS);
}

void music_update(Music *music, Soundtrack wanted, SoundBank *pack_jingles, float seconds,
                  Problems *problems)
{
    update_jingle(music, wanted.jingle, pack_jingles, problems);
    update_layer(music, wanted, seconds);
    bool waits = music->jingle && voices_is_playing(music->voices, JINGLE_VOICE);
    LoopGoal goal = {
        wanted.piece, waits ? 0 : wanted.volume, {PIECE_VOLUME * music->gain, music->layer_level}};
    loop_player_update(&music->piece, goal, seconds, problems);
}
