"""A platform's track. It is beads and not a line, so that it does not look like a rope to stand on."""
from math import hypot

from actors.hazards.looks import CASTLE, CAVES, COAST, FOREST, SUMMIT
from actors.shapes import around, ball, stroke
from pixels.atlas import Atlas
from pixels.picture import Picture, outline, put, rect, stack

# From light to dark.
TONES = {FOREST: "etonm", CAVES: "IHGFO", COAST: "wedca", SUMMIT: "wsrqp", CASTLE: "wMLK2"}


def wheel(tones: str) -> Picture:
    rim = {(x, y): c for (x, y), c in ball(0, 0, 9, 9, tones[1:4]).items() if hypot(x + .5, y + .5) > 6.4}
    for x, y in around(6, 7):
        put(rim, stroke(tones[3], (0, 0, .8), (x, y, .8)))
    return outline(stack(rim, ball(0, 0, 3, 3, tones[:3])), tones[4])


def draw_all(atlas: Atlas) -> None:
    for theme, tones in TONES.items():
        bead = put(rect({}, -1, -1, 2, 2, tones[1]), {(-1, -1): tones[0]})
        atlas.animation(f"track.bead{theme}", [outline(bead, tones[4])])
        atlas.animation(f"track.stud{theme}",
                        [outline(rect(rect({}, -2, -2, 4, 4, tones[2]), -2, -2, 2, 2, tones[0]), tones[4])])
        atlas.animation(f"track.spoke{theme}", [rect(rect({}, -1, -1, 3, 3, tones[4]), -1, -1, 2, 2, tones[3])])
        atlas.animation(f"track.hub{theme}", [wheel(tones)])
