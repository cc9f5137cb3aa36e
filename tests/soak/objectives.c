#include "objectives.h"

static const Objective OBJECTIVES[] = {
    {.to_see = "title", .script = ""},
    {.to_see = "options", .script = "UUC"},
    {.to_see = "controls", .script = "UUCC"},
    {.to_see = "a new binding", .script = "UUCC"},
    {.to_see = "picture", .script = "UUCDC"},
    {.to_see = "assist", .script = "UUCDDC"},
    {.to_see = "slots", .script = "C"},
    {.to_see = "opening", .script = "CC"},
    {.to_see = "ending", .script = "CC", .saves = SAVES_FINISHED},
    {.to_see = "map", .script = "CC", .saves = SAVES_MIDWAY},
    {.to_see = "question", .script = "CC", .saves = SAVES_DAMAGED},
    {.to_see = "stage list", .script = "DDC"},
    {.to_see = "packs", .script = "DDDC"},
    {.to_see = "pack editor", .script = "DDDCRCC"},
    {.to_see = "pack stages", .script = "DDDCRCCC"},
    {.to_see = "stage picker", .script = "DDDCRCCCUC"},
    {.to_see = "pack story", .script = "DDDCRCCDC"},
    {.to_see = "story page", .script = "DDDCRCCDCC"},
    {.to_see = "pack export", .script = "DDDCRCCUC"},
    {.to_see = "text", .script = "DDDCUUC"},
    {.to_see = "caves", .script = "DC"},
    {.to_see = "seed", .script = "DCDDDC"},
    {.to_see = "floor clear", .script = "DCC."},
    {.to_see = "run over", .script = "DCC.", .drops_hero = true},
    {.to_see = "editor", .script = "", .stage = "game/examples/walker.csv", .edits = true},
    {.to_see = "an unsaved edit", .script = "", .stage = "own/d.csv", .edits = true},
    {.to_see = "playtest", .script = "", .stage = "own/d.csv", .edits = true},
    {.to_see = "replay", .script = "", .stage = "game/examples/walker.csv", .watches = true},
    {.to_see = "pause", .script = "B", .stage = "own/d.csv"},
    {.to_see = "show me", .script = "BDDC", .stage = "own/a.csv"},
    {.to_see = "a guided run", .script = "BDDC.", .stage = "own/a.csv"},
    {.to_see = "stage clear", .script = "", .stage = "own/a.csv"},
    {.to_see = "a death", .script = "", .stage = "own/b.csv"},
    {.to_see = "play", .script = "", .stage = "game/examples/walker.csv"},
    {.to_see = "a rewind", .script = "", .stage = "game/examples/walker.csv"},
    {.to_see = "away", .script = "", .stage = "game/examples/things.csv"},
    {.to_see = "a pad", .script = "", .stage = "game/examples/moves.csv"},
    {.to_see = "broken stage", .script = "DDCUUC"},
    {.to_see = "a failed call", .script = ""},
};

const Objective *objectives_next(const Tally *tally)
{
    for (int i = 0; i < COUNT_OF(OBJECTIVES); i++) {
        if (!tally_has(tally, OBJECTIVES[i].to_see)) {
            return &OBJECTIVES[i];
        }
    }
    return NULL;
}
