/* SDL2_mixer's own fades are not used for a piece: starting or freeing one during such a fade
 * sleeps until the fade is over, which would stall the game. */

#include "music.h"

#include <kodama/os/path.h>
#include <kodama/stage/music.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* These are relative to the effects, which must be heard over the music. */
static const float PIECE_VOLUME = 0.6F;
static const float JINGLE_VOLUME = 0.75F;

static const float FADE_OUT_SECONDS = 0.35F;
static const float FADE_IN_SECONDS = 0.7F;
static const float JINGLE_FADE_SECONDS = 0.2F;

Music music_open(const char *assets, Voices *voices, Problems *problems)
{
    return (Music){
        .assets = string_copy(assets),
        .gain = 1,
        .jingles = sound_bank_load(assets, "music/jingles", problems),
        .voices = voices,
    };
}

void music_stop_piece(Music *music)
{
    Mix_FreeMusic(music->stream);
    free(music->file.data);
    free(music->piece);
    music->stream = NULL;
    music->file = (Bytes){0};
    music->piece = NULL;
}

void music_close(Music *music)
{
    music_stop_piece(music);
    sound_bank_free(&music->jingles);
    free(music->jingle);
    free(music->assets);
}

static void start_piece(Music *music, const char *piece, Problems *problems)
{
    music->piece = string_copy(piece);
    char *path = path_has_suffix(piece, ".ogg")
                     ? string_copy(piece)
                     : string_format("%s/music/%s.ogg", music->assets, piece);
    if (ogg_file_read(path, &music->file, problems)) {
        SDL_RWops *source = SDL_RWFromConstMem(music->file.data, (int)music->file.size);
        music->stream = source ? Mix_LoadMUSType_RW(source, MUS_OGG, SDL_TRUE) : NULL;
        if (!music->stream || Mix_PlayMusic(music->stream, -1) != 0) {
            ogg_file_warn(path, Mix_GetError(), problems);
        }
    }
    free(path);
}

static bool same_name(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static void update_jingle(Music *music, const char *wanted, Problems *problems)
{
    if (same_name(music->jingle, wanted)) {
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
    Take *take = sound_bank_pick(&music->jingles, wanted);
    if (take) {
        voices_start(music->voices, JINGLE_VOICE, take, JINGLE_VOLUME * music->gain, 0);
    }
}

void music_update(Music *music, Soundtrack wanted, float seconds, Problems *problems)
{
    update_jingle(music, wanted.jingle, problems);
    float goal =
        music->jingle && voices_is_playing(music->voices, JINGLE_VOICE) ? 0 : wanted.volume;
    if (same_name(music->piece, wanted.piece)) {
        music->level = fmaxf(music->level - seconds / FADE_OUT_SECONDS,
                             fminf(goal, music->level + seconds / FADE_IN_SECONDS));
    } else if (music->level > 0 && music->stream) {
        music->level = fmaxf(0, music->level - seconds / FADE_OUT_SECONDS);
    } else {
        music_stop_piece(music);
        music->level = goal; /* a piece opens on a downbeat, which a fade would blunt */
    }
    Mix_VolumeMusic((int)(MIX_MAX_VOLUME * PIECE_VOLUME * music->level * music->gain));
    if (wanted.piece && !music->piece) {
        start_piece(music, wanted.piece, problems);
    }
    if (music->level > 0) {
        Mix_ResumeMusic();
    } else {
        Mix_PauseMusic();
    }
}

void audio_check_file(const char *path, Place place, Problems *problems)
{
    Problems causes = {0};
    if (!ogg_file_check(path, &causes)) {
        problems_error(problems, place, "the music \"%s\": %s", path_name(path),
                       causes.items[0].message);
    }
    problems_free(&causes);
}

void audio_check_music(const StageFile *file, const char *assets, Problems *problems)
{
    stage_check_music(file, assets, problems);
    OwnTrack tracks[STAGE_TRACK_COUNT];
    int count = stage_own_tracks(file, tracks);
    for (int i = 0; i < count; i++) {
        audio_check_file(tracks[i].path, tracks[i].place, problems);
    }
}
