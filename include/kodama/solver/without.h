/* Takes something out of a stage, to ask whether the stage needs it. Each function changes the
 * stage in place, and is false if memory runs out. */
#pragma once

#include <kodama/sim/stage.h>

/* `ability` is an ABILITY_ bit. Whatever teaches it goes too. */
bool stage_remove_ability(Stage *stage, int32_t ability);

/* Whatever sends the kind out goes too. Children lose their parent, so a gate stays shut. */
bool stage_remove_kind(Stage *stage, Kind kind);
