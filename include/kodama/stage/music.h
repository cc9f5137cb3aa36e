/* What the settings `music`, `boss_music` and `ambience` name. Each is resolved to a track: the
 * name of one of the game's own, the path of a maker's .ogg file, or "" for silence. */
#pragma once

#include <kodama/stage/stage_file.h>

/* Resolves a value such as `forest`, `none` or `music/tune.ogg`, whose file must be in or under
 * `folder`. The result is on the heap. It is NULL if the value is empty, and NULL with a warning at
 * `place` if it names nothing. With no `assets`, any name is taken for one of the game's pieces. */
char *music_find(const char *folder, const char *name, const char *assets, Place place,
                 Problems *problems);

bool music_is_own_file(const char *track); /* false of NULL */

/* The path of PIECE.ride.ogg, on the heap, if it lies beside the file PIECE.ogg. Otherwise NULL. */
char *music_ride_layer(const char *piece_path);

/* The track that a theme names, from its folder or its pack; or NULL. `problems` may be NULL. */
char *theme_find_track(const ThemeFile *theme, ThemeKey key, Problems *problems);

/* Sets the file's three tracks from its settings, or else its theme's. One that names nothing gets
 * its default. */
void stage_find_music(StageFile *file, const char *assets);

/* Warns of each setting that names nothing. */
void stage_check_music(const StageFile *file, const char *assets, Problems *problems);

enum { STAGE_TRACK_COUNT = 3 };

typedef struct {
    const char *path;
    Place place;   /* of its setting */
    bool is_piece; /* so it may have a ride layer */
} OwnTrack;

/* Lists the tracks that are a maker's files, and returns how many there are. */
int stage_own_tracks(const StageFile *file, OwnTrack tracks[STAGE_TRACK_COUNT]);
