/* The app in a real window, with real keys, pads, sound and time. */
#pragma once

#include <kodama/app/app.h>

typedef enum {
    DESKTOP_PLAYED,
    DESKTOP_NOT_STARTED,  /* the cause is left in `problems` */
    DESKTOP_NOT_RECORDED, /* it played, but the launch's recording could not be saved */
} DesktopResult;

/* Plays until the player quits. Problems go to standard error as they arise. */
DesktopResult desktop_play(Launch launch, Problems *problems);

/* Shows the first few errors in a message box, if there is a display to see it on. */
void desktop_alert(const Problems *problems);
