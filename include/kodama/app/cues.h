/* Which sounds a tick makes, how loud and from which side. A sound is an EventType, or one of the
 * menus' after those, and its file is assets/sounds/NAME.wav. */
#pragma once

#include <kodama/platform/audio.h>
#include <kodama/sim/events.h>
#include <kodama/view/draw_list.h>

enum { SOUND_MENU_MOVE = EVENT_COUNT, SOUND_MENU_CONFIRM, SOUND_MENU_BACK, SOUND_COUNT };

extern const char *const SOUND_NAMES[SOUND_COUNT];

/* Each sound at most once: twenty coins on one tick are no louder than the nearest of them. */
typedef struct {
    int count;
    Cue items[SOUND_COUNT];
} Cues;

/* At full volume, from the middle. */
void cues_add(Cues *cues, int sound);

/* `at` is where on the target the event happened. */
void cues_add_event(Cues *cues, const Event *event, Point at);
