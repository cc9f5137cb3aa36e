#include "errands.h"

static const Errand ERRANDS[] = {
    {.sight = "title", .script = ""},
    {.sight = "options", .script = "UUC"},
    {.sight = "controls", .script = "UUCC"},
    {.sight = "a new binding", .script = "UUCC"},
    {.sight = "picture", .script = "UUCDC"},
    {.sight = "assist", .script = "UUCDDC"},
    {.sight = "slots", .script = "C"},
    {.sight = "opening", .script = "CC"},
    {.sight = "ending", .script = "CC", .saves = SAVES_FINISHED},
    {.sight = "map", .script = "CC", .saves = SAVES_MIDWAY},
    {.sight = "question", .script = "CC", .saves = SAVES_DAMAGED},
    {.sight = "stage list", .script = "DDC"},
    {.sight = "caves", .script = "DC"},
    {.sight = "seed", .script = "DCDDDC"},
    {.sight = "floor clear", .script = "DCC."},
    {.sight = "run over", .script = "DCC.", .trips = true},
    {.sight = "editor", .script = "", .stage = "game/examples/walker.csv", .edits = true},
    {.sight = "an unsaved edit", .script = "", .stage = "own/d.csv", .edits = true},
    {.sight = "playtest", .script = "", .stage = "own/d.csv", .edits = true},
    {.sight = "replay", .script = "", .stage = "game/examples/walker.csv", .watches = true},
    {.sight = "pause", .script = "B", .stage = "own/d.csv"},
    {.sight = "show me", .script = "BDDC", .stage = "own/a.csv"},
    {.sight = "a guided run", .script = "BDDC.", .stage = "own/a.csv"},
    {.sight = "stage clear", .script = "", .stage = "own/a.csv"},
    {.sight = "game over", .script = "", .stage = "own/b.csv"},
    {.sight = "play", .script = "", .stage = "game/examples/walker.csv"},
    {.sight = "a rewind", .script = "", .stage = "game/examples/walker.csv"},
    {.sight = "away", .script = "", .stage = "game/examples/things.csv"},
    {.sight = "a pad", .script = "", .stage = "game/examples/moves.csv"},
    {.sight = "broken stage", .script = "DDCUUC"},
    {.sight = "a failed call", .script = ""},
};

const Errand *errands_next(const Tally *tally)
{
    for (int i = 0; i < COUNT_OF(ERRANDS); i++) {
        if (!tally_has(tally, ERRANDS[i].sight)) {
            return &ERRANDS[i];
        }
    }
    return NULL;
}
