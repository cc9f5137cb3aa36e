/* What `kodama check` says of a maker's own music and sounds. The game only warns of a file that it
 * cannot play, and goes on. Here that is an error. */

#include <kodama/platform/audio.h>

#include "pack_sounds.h"
#include "stream.h"

#include <kodama/csv/words.h>
#include <kodama/os/path.h>
#include <kodama/stage/music.h>

#include <stdlib.h>
#include <string.h>

static void check_track(OwnTrack track, Problems *problems)
{
    Problems causes = {0};
    char *layer = track.is_piece ? music_ride_layer(track.path) : NULL;
    stream_close(stream_open(track.path, layer, &causes));
    for (int i = 0; i < causes.count; i++) {
        problems_error(problems, track.place, "the %s \"%s\": %s",
                       track.is_piece ? "music" : "ambience", path_name(causes.items[i].file),
                       causes.items[i].message);
    }
    problems_free(&causes);
    free(layer);
}

void audio_check_file(const char *path, Place place, Problems *problems)
{
    check_track((OwnTrack){path, place, .is_piece = true}, problems);
}

void audio_check_music(const StageFile *file, const char *assets, Problems *problems)
{
    stage_check_music(file, assets, problems);
    OwnTrack tracks[STAGE_TRACK_COUNT];
    int count = stage_own_tracks(file, tracks);
    for (int i = 0; i < count; i++) {
        check_track(tracks[i], problems);
    }
}

/* The two parts of NAME.SOURCE, and of NAME.SOURCE.THEME. The source may be "". */
typedef struct {
    char sound[WORD_SIZE], source[WORD_SIZE];
} NameParts;

static NameParts split_name(const char *name)
{
    NameParts parts;
    size_t length = strcspn(name, ".");
    const char *rest = name + length + (name[length] != '\0');
    snprintf(parts.sound, WORD_SIZE, "%.*s", (int)length, name);
    snprintf(parts.source, WORD_SIZE, "%.*s", (int)strcspn(rest, "."), rest);
    return parts;
}

/* A source is a kind, a theme, or whatever else one of the game's own sounds names there. */
static bool is_source(const SoundBank *game, const char *source, const char *assets,
                      const char *pack_folder)
{
    bool is_known = !*source;
    for (Kind kind = KIND_NONE + 1; kind < KIND_COUNT; kind++) {
        is_known |= strcmp(source, kind_name(kind)) == 0;
    }
    for (int i = 0; i < game->count && !is_known; i++) {
        is_known = strcmp(source, split_name(game->takes[i].name).source) == 0;
    }
    const char *const roots[] = {assets, pack_folder};
    for (int i = 0; i < COUNT_OF(roots) && !is_known; i++) {
        char *theme = string_format("%s/themes/%s", roots[i], source);
        is_known = folder_exists(theme);
        free(theme);
    }
    return is_known;
}

static void check_name(const Take *take, const SoundBank *game, const char *assets,
                       const char *pack_folder, Problems *problems)
{
    NameParts parts = split_name(take->name);
    Suggestion suggestion = {.typed = parts.sound};
    bool is_known = false;
    for (int i = 0; i < game->count; i++) {
        is_known |= strcmp(parts.sound, game->takes[i].name) == 0;
        if (!strchr(game->takes[i].name, '.')) {
            suggestion_offer(&suggestion, game->takes[i].name);
        }
    }
    if (!is_known) {
        problems_warn(problems, (Place){.file = take->path},
                      "the game has no sound \"%s\" for this to replace%s", parts.sound,
                      suggestion_text(&suggestion));
    } else if (!is_source(game, parts.source, assets, pack_folder)) {
        problems_warn(problems, (Place){.file = take->path},
                      "\"%s\" is no kind, attack, theme or speaker, so this is never played",
                      parts.source);
    }
}

static void check_bank(const SoundBank *own, const char *inner, const char *assets,
                       const char *pack_folder, Problems *problems)
{
    SoundBank game = sound_bank_list(assets, inner, problems);
    for (int i = 0; i < own->count; i++) {
        if (own->takes[i].path) {
            check_name(&own->takes[i], &game, assets, pack_folder, problems);
        }
    }
    sound_bank_free(&game);

    PathList files = {0};
    folder_list(own->folder, "", &files);
    for (int i = 0; i < files.count; i++) {
        static const char *const OTHER_FORMATS[] = {".wav", ".mp3", ".flac", ".opus", ".m4a"};
        for (int format = 0; format < COUNT_OF(OTHER_FORMATS); format++) {
            if (path_has_suffix(files.paths[i], OTHER_FORMATS[format])) {
                problems_warn(problems, (Place){.file = files.paths[i]},
                              "only Ogg Vorbis is played; export this as an .ogg file");
            }
        }
    }
    path_list_free(&files);
}

void audio_check_pack(const char *pack_folder, const char *assets, Problems *problems)
{
    Problems causes = {0};
    PackSounds sounds = pack_sounds_load(pack_folder, &causes);
    check_bank(&sounds.effects, EFFECTS_FOLDER, assets, pack_folder, problems);
    check_bank(&sounds.jingles, JINGLES_FOLDER, assets, pack_folder, problems);
    for (int i = 0; i < causes.count; i++) {
        problems_error(problems, (Place){.file = causes.items[i].file}, "%s",
                       causes.items[i].message);
    }
    problems_free(&causes);
    pack_sounds_free(&sounds);
}
