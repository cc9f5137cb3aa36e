"""The brazier, 20x36: an iron basket on three legs, which only a wisp can light. Blue with gold marks a switch."""
from math import pi

from actors.shapes import flame, stroke
from pixels.atlas import Atlas
from pixels.picture import Picture, grid, moved, outline, recolour, stack

RIM = -26

BASKET = moved(grid("""
y...y...yy...y...y
yyyyyyyyyyyyyyyytt
.c1c1vvvvvvvu1b1b.
.c1c1vvvwxvvu1b1b.
..ccdvvwwxxvubbb..
..c1cvvxwwxvub1b..
...c1uvvxxvuu1b...
....ttyyyyttto....
"""), -9, RIM - 1)
LOGS = stack(stroke("n", (-5, RIM - 3, 1.1), (3, RIM + 1, 1.1)), stroke("o", (5, RIM - 3, 1.1), (-2, RIM + 1, 1.1)))
STREAMER = moved(grid("""
ww.
.ww
ww.
.ww
.e.
"""), -1, -11)


def stand() -> Picture:
    legs = [outline(stroke(colour, (top, RIM + 7, .9), (foot, -1, .9))) for colour, top, foot in
            (("b", 0, 0), ("c", 3, -7), ("d", -3, 7))]
    return stack(*legs, outline(stroke("y", (-2, -14, .9), (2, -14, .9))), outline(STREAMER), outline(LOGS),
                 outline(BASKET))


def ghost_flame(width: float, height: float, phase: float) -> Picture:
    return moved(recolour(flame(width, height, phase), "ysr", "wxv"), 0, RIM)


def draw_all(atlas: Atlas) -> None:
    # The dotted outline of a flame says what it lacks.
    edge = [point for point, c in outline(ghost_flame(10, 15, 0), "#").items() if c == "#"]
    rims = [{point: "x" for point in edge if sum(point) % 2 == n} for n in range(2)]
    atlas.animation("brazier.cold", [stack(rim, stand()) for rim in rims], 24)
    atlas.animation("brazier.burning", [stack(outline(ghost_flame(15, 22, n * pi / 3), "u"), stand())
                                        for n in range(6)], 5)
