/* A stage that the player is in, kept in step with its file: the run, its past, the best run
 * before it, and what the solver has to say. */
#pragma once

#include "badge.h"
#include "recorder.h"
#include <kodama/store/best_run.h>
#include <kodama/store/file_watch.h>
#include <kodama/store/outfit.h>
#include <kodama/view/live_stage.h>

#include <kodama/app/app.h>
#include <kodama/sim/openings.h>

typedef struct PlayMode PlayMode;

/* "Show me": a search from where the hero is, and then its route in place of the player's buttons.
 */
typedef struct {
    RouteSearch *search;
    Input route;
    int32_t tick; /* of the route */
} Autoplay;

typedef struct {
    const AppSetup *setup;
    Recorder *recorder;   /* NULL if this stage is not being recorded */
    LiveStage live;       /* the last version of the file that had no errors */
    const PlayMode *mode; /* NULL for a replay */
    void *mode_state;     /* the mode's own */
    int32_t known_bells;  /* those that its save already has */
    Outfit outfit;
    bool has_file;
    Depth cave; /* which floor of the caves it is, if it is one */
    FileWatch watch;
    Problems errors; /* of the file as last saved */
    History history;
    int32_t time_before; /* the run's clock before the last tick */
    int rewind_ticks;    /* for which time has been running back */
    bool helped;         /* some of this run was not the player's */
    Helps helps;         /* the other assists that it has had; ask playthrough_helps */
    Autoplay autoplay;
    Badge badge;
    BestRun best;       /* before this run */
    Ghost *ghost;       /* of that; may be NULL */
    Ghost *route_ghost; /* of the stage's best route, if its mode offers that; or NULL */
    /* The key of a message for the player, such as "news:reloaded". */
    const char *news;
    bool news_is_bad;
    int news_ticks;
    /* Where the hero was before a reload that had no room for it there. That version may have been
     * only half written, so for a while the next one is offered the same place. */
    Vec lost_place;
    int lost_place_ticks;
} Playthrough;

/* After false there is nothing to close. The setup and the recorder must outlive it. */
bool playthrough_open(Playthrough *playthrough, const AppSetup *setup, Recorder *recorder,
                      const char *path, Problems *problems);
bool playthrough_open_text(Playthrough *playthrough, const AppSetup *setup, const char *name,
                           Bytes text, Problems *problems);
void playthrough_close(Playthrough *playthrough);

/* The hero stays dressed through restarts and reloads. */
void playthrough_dress(Playthrough *playthrough, Outfit outfit);

/* Begins a new run. */
void playthrough_restart(Playthrough *playthrough, Start start);

/* Gives up the run, and begins one whose clock and assists start from nothing. */
void playthrough_start_over(Playthrough *playthrough, Start start);

/* For a run that has just begun at a lantern. If that opens anything, the run has no replay. */
void playthrough_reopen(Playthrough *playthrough, const Openings *openings);

void playthrough_step(Playthrough *playthrough, Buttons held, Cues *cues);

/* In place of a step: the picture moves on, and the rules and the recording do not. */
void playthrough_idle(Playthrough *playthrough);

/* In place of a step, for each tick that the button is held: time runs back, faster and faster.
 * False if it can go no farther. */
bool playthrough_rewind(Playthrough *playthrough, Cues *cues);

/* Once a tick, paused or not. True if a new version of the stage is now in play. */
bool playthrough_follow_file(Playthrough *playthrough);

/* Shows a message for a moment. */
void playthrough_tell(Playthrough *playthrough, const char *news, bool is_bad);

/* Logs the problems and frees them. The player is told only of errors. */
void playthrough_report(Playthrough *playthrough, Problems *problems, const char *failure);

/* Writes the badge's route into the stage file. */
void playthrough_keep_proof(Playthrough *playthrough);

/* Whether its buttons alone give this run, from the stage's own start. */
bool playthrough_is_whole(const Playthrough *playthrough);

/* Whether it is whole and the player's own, and so may be the best run outside a saved game. */
bool playthrough_counts(const Playthrough *playthrough);

/* Keeps a run that has just cleared the stage, if it counts and is the fastest. */
void playthrough_offer_best(Playthrough *playthrough);

/* The assists that the run has had so far, for Replay.helps; 0 if none. Going back in time does not
 * take one back, and a run that goes on from a lantern keeps them as it keeps the clock. */
Helps playthrough_helps(const Playthrough *playthrough);

PlayState playthrough_state(const Playthrough *playthrough);

static inline bool autoplay_is_on(const Autoplay *autoplay)
{
    return autoplay->tick < input_ticks(&autoplay->route);
}

void autoplay_stop(Autoplay *autoplay);

/* Playing an hour of buttons in a crowded stage takes most of a minute. So such work is done in a
 * job, which is cancelled if the player closes the window meanwhile. */
void work_unless_closed(const AppSetup *setup, JobWork *work, void *context);
