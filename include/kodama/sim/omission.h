/* Taking an ability or a kind out of a stage, to ask whether the stage needs it. */
#pragma once

#include <kodama/sim/stage.h>

/* One of the two is set. A zeroed Omission takes nothing out. */
typedef struct {
    int32_t ability; /* an ABILITY_ bit */
    Kind kind;
} Omission;

/* For going through all that can be named: the abilities, then the kinds. */
enum { OMISSION_COUNT = ABILITY_COUNT + KIND_COUNT - 1 };
Omission omission_at(int index);
int omission_index(Omission omission);

/* The name of the ability or the kind, or NULL if nothing is taken out. */
const char *omission_name(Omission omission);

/* Takes the marked slots out of a finished stage, but never the hero. Children lose their parent
 * and receivers their sender, so a gate stays shut. */
void stage_remove(Stage *stage, const bool goes[MAX_CHARACTERS]);

/* Removes the kind and whatever sends it out, or the ability and whatever teaches it. */
void stage_omit(Stage *stage, Omission omission);

/* Any number of them, each marked at its index for omission_at. */
typedef struct {
    bool has[OMISSION_COUNT];
} OmissionSet;

void stage_omit_set(Stage *stage, const OmissionSet *set);

/* Their names with the separator between, in a text from malloc. NULL if the set is empty. */
char *omission_set_names(const OmissionSet *set, const char *separator);
