/* The code names only what music is for. assets/music/uses.csv says which piece each use has. */
#pragma once

#include <kodama/csv/problems.h>
#include <kodama/sim/kind.h>

#define MUSIC_USE_LIST(X)                                   \
    X(TITLE, title)                                         \
    X(OPENING, opening)                                     \
    X(MAP, map)                                             \
    X(MENU, menu) /* the lists of stages, and the editor */ \
    X(CAVES_MENU, caves_menu)                               \
    X(BOSS, boss) /* for one with no row of its own */      \
    X(ENDING, ending)                                       \
    X(CLEARED, cleared) /* this and the next are jingles */ \
    X(GAME_OVER, game_over)

typedef enum {
    MUSIC_UNCHANGED, /* what was playing goes on */
#define X(id, name) MUSIC_##id,
    MUSIC_USE_LIST(X)
#undef X
        MUSIC_USE_COUNT
} MusicUse;

typedef struct {
    char *uses[MUSIC_USE_COUNT];
    char *bosses[KIND_COUNT];
} MusicTable;

/* Every problem is only a warning, and a use that has no row is silent. */
MusicTable music_table_load(const char *assets, Problems *problems);
void music_table_free(MusicTable *table);

/* The name of a piece or a jingle, or "" for silence. */
const char *music_for(const MusicTable *table, MusicUse use);
const char *music_for_boss(const MusicTable *table, Kind boss);
