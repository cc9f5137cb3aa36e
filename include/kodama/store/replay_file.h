/* A replay: how a run started, its buttons, and enough about its course to tell on which tick
 * another playing of it goes its own way. docs/makers/replays.md describes the file.
 *
 *     replay_make(&replay, stage, start, &input);   replay_file_save(&replay, path, problems);
 *     replay_file_load(&replay, path, problems);    replay_verify(&replay, stage, ...);
 *
 * A plain input file loads as a replay that has only its buttons. */
#pragma once

#include <kodama/os/job.h>
#include <kodama/sim/game.h>
#include <kodama/sim/omission.h>
#include <kodama/store/cave_depth.h>
#include <kodama/store/input_file.h>
#include <kodama/store/plain_name.h>

enum {
    REPLAY_FORMAT_VERSION = 1,
    REPLAY_HASH_INTERVAL = TICKS_PER_SECOND,
    /* Later ticks have no marks, so that the file stays within the size that can be read. */
    REPLAY_MAX_MARKED_TICKS = 5 * 60 * 60 * TICKS_PER_SECOND,
    NO_TICK = -1,
};

/* Two short hashes of a run up to one tick. The world's covers the stage's hash, so any edit
 * changes it from tick 0. The hero's does not, so it shows where an edit first matters. */
typedef struct {
    uint16_t hero, world;
    uint64_t hash; /* world_hash, at each interval and on the last tick; otherwise 0 */
} TickMark;

/* The assists that a player had during a run. They are only a record: playing it needs none. */
typedef int32_t Helps;

enum {
    HELP_NO_DAMAGE = 1 << 0,
    HELP_SLOW = 1 << 1,
    HELP_REWIND = 1 << 2,
    HELP_SHOW_ME = 1 << 3,
    HELP_COUNT = 4,
};

/* What files call the help `1 << index`. */
const char *help_name(int index);

/* A zeroed Replay is empty. */
typedef struct {
    Input input;
    Start start; /* in the stage that it was made for; replay_start fits it to another version */
    Cell lantern_cell;
    Helps helps;           /* for the caller to set after replay_make */
    int32_t rules_version; /* 0 if the file does not say */
    uint64_t stage_hash;   /* likewise */
    RunResult result;      /* as recorded */
    TickMark *marks;       /* from tick 0 */
    int mark_count, mark_capacity;
    /* Only a shared run has these three. */
    Depth cave; /* if the stage is a floor of the caves */
    PlainName player, stage_name;
    /* The caller sets this too. To play the replay, first give it to stage_omit_set. */
    OmissionSet without;
} Replay;

/* Plays the buttons, and keeps them up to the tick that clears the stage. */
void replay_make(Replay *replay, const Stage *stage, Start start, const Input *input);
void replay_free(Replay *replay);

/* On failure the replay is left empty. */
bool replay_file_load(Replay *replay, const char *path, Problems *problems);
bool replay_file_parse(Replay *replay, const char *path, const char *bytes, size_t size,
                       Problems *problems);
bool replay_file_save(const Replay *replay, const char *path, Problems *problems);

/* Whether it was made for this version of the stage, and under these rules. */
bool replay_is_current(const Replay *replay, const Stage *stage);

/* An edit can shift every slot, so in another version of the stage the lantern is the one in the
 * same cell. If that has gone, the run begins at the stage's own start. */
Start replay_start(const Replay *replay, const Stage *stage);

/* Warns if the replay was made for another version of the stage or of the rules. */
void replay_warn_of_origin(const Replay *replay, const char *path, const Stage *stage,
                           Problems *problems);

typedef struct {
    RunResult result;
    int32_t retries;
    Cell last_cell; /* of the hero */
    uint64_t hash;  /* of the last state */
    /* The first tick after which each is not as recorded, or NO_TICK. The whole world is compared
     * only if the replay is current, since its hash depends on the stage and on the rules. */
    int32_t hero_differs, world_differs;
} ReplayReport;

/* Plays the replay through deaths and retries, or until it is cancelled. */
void replay_verify(const Replay *replay, const Stage *stage, const atomic_bool *cancelled,
                   ReplayReport *report);

/* A number of ticks as a time, such as "1:07.25". */
typedef struct {
    char text[24];
} TimeText;

TimeText time_text(int32_t ticks);
