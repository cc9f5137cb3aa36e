/* The scenes that show a stage being played. */
#pragma once

#include "play_mode.h"

/* As playthrough_open, with the app's recorder if this is the stage to record. */
bool play_open_file(App *app, Playthrough *playthrough, const char *path, Problems *problems);

/* Takes over an open playthrough that has been given a mode. */
Scene *play_scene(App *app, const Playthrough *playthrough);

/* Shows a replay, which must outlive the scene. NULL on failure. */
Scene *replay_scene(App *app, const char *path, const Replay *replay, Problems *problems);

/* Enters that scene from a card, in place of any stage that the card lies over. */
void play_go_on_to(App *app, const Playthrough *playthrough);
